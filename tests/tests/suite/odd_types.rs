//! Each opcode on types that no compiler would give it. What the verifier lets through is legalized or refused.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use fastrand::Rng;
use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::{Module, Opcode, OperandKind, Properties};

use crate::{legalizer, parsed};

const TYPES: &str = "s1,s3,s8,s16,s24,s32,s32,s64,s64,s65,s80,s128,bf16,f32,p0,p0,p1,p3,<2 x s1>,<4 x s1>,<4 x s8>,\
    <3 x s5>,<2 x s16>,<3 x s16>,<2 x s32>,<4 x s32>,<2 x s64>,<2 x p0>,<2 x bf16>,<vscale x 2 x s1>,\
    <vscale x 4 x s8>,<vscale x 2 x s32>,<vscale x 2 x p0>";

fn pick<'a>(rng: &mut Rng, list: &'a str) -> &'a str {
    rng.choice(list.split(',').collect::<Vec<_>>()).unwrap()
}

fn access(rng: &mut Rng, opcode: Opcode, own: &str) -> String {
    let ty = if rng.bool() { own } else { pick(rng, TYPES) };
    let rest = format!("{}({ty}){}", pick(rng, ",,seq_cst "), if rng.u8(..3) == 0 { ", align 1" } else { "" });
    match (opcode.is(Properties::LOADS), opcode.is(Properties::STORES)) {
        _ if opcode.name().starts_with("G_MEM") && opcode.is(Properties::LOADS) => {
            format!(" :: (store {rest}), (load {rest})")
        }
        (false, false) => String::new(),
        (loads, stores) => format!(" :: ({}{}{rest})", "load ".repeat(loads.into()), "store ".repeat(stores.into())),
    }
}

/// A function that loads the sources of one instruction, and stores its results.
fn text(rng: &mut Rng, opcode: Opcode) -> String {
    let first = pick(rng, TYPES);
    let types = [first; 4].map(|same| if rng.u8(..3) == 0 { same } else { pick(rng, TYPES) });
    let mut count = |(least, is_open): (usize, bool)| least + if is_open { rng.usize(..4) } else { 0 };
    let (result_count, source_count) = (count(opcode.result_count()), count(opcode.source_count()));
    let (mut before, mut after, mut results, mut sources) = (String::new(), String::new(), Vec::new(), Vec::new());
    for at in 0..result_count {
        let ty = if let Some(OperandKind::Typed(index)) = opcode.result_kind(at) { types[index] } else { first };
        results.push(format!("%r{at}:_({ty})"));
        after += &format!("    G_STORE %r{at}, %p :: (store ({ty}))\n");
    }
    for at in 0..source_count {
        sources.push(match opcode.source_kind(at) {
            Some(OperandKind::Typed(index)) => {
                let (ty, number) = (types[index], pick(rng, "0,1,5,-1"));
                before += &match rng.u8(..6) {
                    0 => format!("    %x{at}:_({ty}) = G_IMPLICIT_DEF\n"),
                    1 if ty.starts_with('s') => format!("    %x{at}:_({ty}) = G_CONSTANT i{} {number}\n", &ty[1..]),
                    _ => format!("    %x{at}:_({ty}) = G_LOAD %p :: (load ({ty}))\n"),
                };
                format!("%x{at}")
            }
            Some(OperandKind::Predicate) => pick(rng, "intpred(slt),intpred(eq),floatpred(one)").to_owned(),
            Some(OperandKind::Integer) => pick(rng, "i32 7,i64 -1,i1 true").to_owned(),
            Some(OperandKind::Float) => pick(rng, "float 1.0,double 2.0,half 0xH3C00").to_owned(),
            Some(OperandKind::Other) => format!("shufflemask({}, 1)", pick(rng, "0,3,undef")),
            _ => pick(rng, "0,0,1,2,7,16,32,100,-1").to_owned(),
        });
    }
    let results = if results.is_empty() { String::new() } else { results.join(", ") + " = " };
    let subject = format!("{results}{opcode} {}{}", sources.join(", "), access(rng, opcode, types[0]));
    format!("---\nname: f\nbody: |\n  bb.0:\n    %p:_(p0) = G_IMPLICIT_DEF\n{before}    {subject}\n{after}")
}

/// Whether the verifier took it. What is legalized must verify too.
fn try_text(legalizer: &mut Legalizer, text: &str) -> bool {
    let Ok(mut module) = Module::parse_with(text, legalizer.config().target_info()) else { return false };
    let (function, instructions) = (&mut module.functions_mut()[0], legalizer.target().table().instructions());
    let is_taken = function.verify(instructions).is_ok();
    if is_taken && legalizer.legalize(function).is_ok() {
        function.verify(instructions).unwrap_or_else(|error| panic!("the result is malformed: {error}"));
    }
    is_taken
}

#[test]
fn mutated_types_never_panic() {
    let seconds = std::env::var("GISEL_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let all_flags = include_str!("../../configurations.txt").lines().filter(|line| line.starts_with('-'));
    let mut machines: Vec<_> = all_flags.map(|flags| (flags, legalizer(flags))).collect();
    let opcodes: Vec<Opcode> = Opcode::all().filter(|opcode| opcode.is_generic()).collect();
    let (mut rng, end) = (Rng::with_seed(seconds), Instant::now() + Duration::from_secs(seconds));
    let (mut taken, mut faults) = (0, BTreeMap::new());
    while taken < 3000 || Instant::now() < end {
        let (opcode, machine) = (opcodes[rng.usize(..opcodes.len())], rng.usize(..machines.len()));
        let (text, (flags, machine)) = (text(&mut rng, opcode), &mut machines[machine]);
        match catch_unwind(AssertUnwindSafe(|| try_text(machine, &text))) {
            Ok(is_taken) => taken += usize::from(is_taken),
            Err(_) => {
                *machine = legalizer(flags);
                faults.entry(opcode.name()).or_insert(format!("# flags: {flags}\n{text}"));
            }
        }
    }
    println!("{taken} were taken by the verifier");
    assert!(faults.is_empty(), "{}", faults.into_values().collect::<String>());
}

#[test]
fn what_has_no_semantics_is_named() {
    let legalizer = legalizer("-mtriple=riscv32");
    for (line, problem) in [
        ("%r:_(<4 x s8>) = G_LOAD %p :: (load (s1))", "the memory must have a bit for each lane"),
        ("%r:_(s32) = G_VECREDUCE_ADD %p", "type 1 must be an integer, not p0"),
        ("%r:_(p0) = G_FNEG %p", "type 0 must be a float, not p0"),
        ("%r:_(s8), %q:_(p0) = G_INDEXED_LOAD %p, %i, 0 :: (load (s32))", "the memory is wider than the register"),
    ] {
        let function = parsed(&legalizer, &format!("%p:_(p0) = COPY $x10\n%i:_(s32) = COPY $x11\n{line}"));
        let error = function.verify(legalizer.target().table().instructions()).unwrap_err();
        assert_eq!(error.problem(), problem);
    }
}

#[test]
fn a_pointer_may_leave_its_vector_under_another_address_space() {
    let mut legalizer = legalizer("-mtriple=aarch64");
    let body = "%a:_(p0) = COPY $x1\n%v:_(<2 x p1>) = G_LOAD %a :: (load (<2 x p1>))\n\
                %i:_(s64) = COPY $x0\n%p:_(p0) = G_EXTRACT_VECTOR_ELT %v, %i\n$x0 = COPY %p";
    let (mut function, instructions) = (parsed(&legalizer, body), legalizer.target().table().instructions());
    function.verify(instructions).unwrap();
    legalizer.legalize(&mut function).unwrap();
    function.verify(instructions).unwrap();
}
