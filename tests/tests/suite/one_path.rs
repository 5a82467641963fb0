//! What the pass makes of a function depends on that function alone: not on who watches, nor on what came before.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Flags, Function, Inst, Module, Operation, Type};
use gisel_legalizer::rules::{Decision, LegalizerInfo};
use gisel_legalizer::{Cause, Legalizer, Observer, Options, Rewrite, Target, default_rules, done, rules};
use pretty_assertions::assert_eq;

use crate::{function, legalizer, parsed, toy_legalizer, toy_with};

const MACHINES: [&str; 5] = [
    "-mtriple=riscv32",
    "-mtriple=riscv64 -mattr=+m,+d,+zbb,+v",
    "-mtriple=aarch64",
    "-mtriple=x86_64",
    "-mtriple=amdgcn -mcpu=gfx900",
];

/// The functions of the regression corpus, which has every opcode.
fn corpus(legalizer: &Legalizer) -> Vec<Function> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mir/opcodes")).unwrap();
    let mut paths: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().unwrap() == "mir");
    paths.sort();
    let read =
        |path| Module::parse_with(&std::fs::read_to_string(path).unwrap(), legalizer.config().target_info()).unwrap();
    let functions: Vec<Function> = paths.iter().flat_map(|path| read(path).functions().to_vec()).collect();
    assert!(functions.len() > 1000);
    functions
}

/// Functions that differ only in what the rules must ask about: a flag, or the value of a constant.
fn near_twins(legalizer: &Legalizer, random: &mut fastrand::Rng) -> Vec<Function> {
    let opcodes = [G_SHL, G_ROTL, G_MUL, G_UDIV, G_SREM, G_FDIV, G_FMINIMUM, G_FLOG2];
    let mut twin = || {
        let opcode = random.choice(opcodes).unwrap();
        let ty = random.choice([Type::S16, Type::S32, Type::S64]).unwrap();
        let flags = random.choice(["nnan", "afn", "arcp", "exact", ""]).and_then(Flags::from_word).unwrap_or_default();
        let constant = random.choice([None, Some(0), Some(1), Some(8), Some(33), Some(-1)]).unwrap();
        function(legalizer, [ty], |b: &Builder<'_>, [x]| {
            let operands = [x, constant.map_or(x, |value| b.constant(ty, value))];
            let operands = if opcode == G_FLOG2 { &operands[..1] } else { &operands };
            b.emit(&Operation::new(opcode, &[ty], operands.iter().copied()).with_flags(flags))[0]
        })
    };
    (0..600).map(|_| twin()).collect()
}

#[test]
fn a_cached_decision_is_the_uncached_one_in_any_order() {
    for (seed, flags) in (0..).zip(MACHINES) {
        let legalizer = legalizer(flags);
        let mut random = fastrand::Rng::with_seed(seed);
        let functions = [corpus(&legalizer), near_twins(&legalizer, &mut random)].concat();
        let is_subject = |function: &Function, inst| function.opcode(inst).is_generic();
        let mut subjects: Vec<(&Function, Inst)> = Vec::new();
        for function in &functions {
            subjects
                .extend(function.all_insts().filter(|&inst| is_subject(function, inst)).map(|inst| (function, inst)));
        }
        let new_info = || LegalizerInfo::new(legalizer.config().clone(), Some(default_rules()));
        let summary = |decision: Decision| (decision.action(), decision.rule().map(ToString::to_string));
        let uncached = |&(function, inst): &(&Function, Inst)| summary(new_info().decide_for(function, inst));
        let mut cases: Vec<_> = subjects.iter().map(|subject| (subject, uncached(subject))).collect();
        for _ in 0..3 {
            random.shuffle(&mut cases);
            let mut info = new_info();
            for (&(function, inst), expected) in cases.iter().map(|(subject, expected)| (*subject, expected)) {
                assert_eq!(
                    &summary(info.decide_for(function, inst)),
                    expected,
                    "{flags}: {}",
                    function.display_inst(inst)
                );
            }
        }
    }
}

struct Counter(usize);

impl Observer for Counter {
    fn observe(&mut self, _: &Rewrite<'_>) -> Result<(), String> {
        self.0 += 1;
        Ok(())
    }
}

#[test]
fn neither_an_observer_nor_the_order_of_functions_changes_the_output() {
    for flags in MACHINES {
        let (mut plain, mut watched) = (legalizer(flags), legalizer(flags));
        let functions = corpus(&plain);
        let mut counter = Counter(0);
        let outcome = |result: Result<(), gisel_legalizer::LegalizeError>, function: &Function| {
            result.map(|()| function.to_string()).map_err(|error| error.to_string())
        };
        let forwards: Vec<_> = functions.iter().cloned().map(|mut f| outcome(plain.legalize(&mut f), &f)).collect();
        for (mut function, expected) in functions.into_iter().zip(forwards).rev() {
            let result = watched.legalize_observed(&mut function, &mut counter);
            assert_eq!(outcome(result, &function), expected, "{flags}");
        }
        assert!(counter.0 > 1000);
    }
}

fn legalizer_of(rules: &str) -> Legalizer {
    Legalizer::new(&Target::new(rules::compile_text("t.td", rules).unwrap()), &Options::new("t")).unwrap()
}

#[test]
fn legality_queries_nest_to_any_depth() {
    let rules = "def G_XOR : Rules { legal if type0 == s2000 || legal(G_XOR, s(type0.bits + 1)); unsupported; }";
    for widths in [[8, 1999], [1999, 8]] {
        let mut legalizer = legalizer_of(rules);
        for bits in widths {
            let body = format!("%x:_(s{bits}) = COPY $r0\n%y:_(s{bits}) = G_XOR %x, %x\n$r0 = COPY %y");
            legalizer.legalize(&mut parsed(&legalizer, &body)).unwrap();
        }
    }
}

#[test]
fn a_cycle_of_legality_queries_is_an_error_that_shows_it() {
    let mut legalizer = legalizer_of(
        "def G_AND : Rules { legal if legal(G_OR, type0); }\ndef G_OR : Rules { legal if legal(G_AND, type0); }",
    );
    let body = "%x:_(s32) = COPY $r0\n%y:_(s32) = G_AND %x, %x\n$r0 = COPY %y";
    let error = legalizer.legalize(&mut parsed(&legalizer, body)).unwrap_err();
    assert_eq!(error.cause(), Cause::Loop);
    assert!(error.reason().ends_with("G_OR s32 -> G_AND s32 -> G_OR s32"), "{error}");
    assert!(error.to_string().contains("t.td:1"), "{error}");
}

#[test]
fn an_instruction_in_a_bundle_is_never_rewritten() {
    let mut legalizer = toy_legalizer(&toy_with(""));
    let bundled =
        |opcode: &str| format!("%x:_(s16) = COPY $r0\nBUNDLE {{\n%y:_(s16) = {opcode} %x, %x\nNOP\n}}\n$r0 = COPY %y");
    let mut legal = parsed(&legalizer, &bundled("G_ADD"));
    legalizer.legalize(&mut legal).unwrap();
    assert!(legal.all_insts().any(|inst| legal.opcode(inst) == G_ADD && legal.is_in_bundle(inst)));
    let error = legalizer.legalize(&mut parsed(&legalizer, &bundled("G_SMIN"))).unwrap_err();
    assert_eq!(error.reason(), "an instruction in a bundle must be legal as it stands");
}

#[test]
fn a_hook_has_the_helpers_of_the_lowerings() {
    let target = toy_with("def G_BITREVERSE : Rules { custom look; }").with_hook("look", |b, op| {
        assert_eq!((b.word(), b.natural(Type::S8)), (Type::S16, Type::S16));
        let (slot, _) = b.temporary(2)?;
        b.store(op.reg(0), slot, 2);
        done(b.load(op.ty(), slot, 2))
    });
    let mut legalizer = toy_legalizer(&target);
    let mut function = function(&legalizer, [Type::S16], |b, [x]| b.unary(G_BITREVERSE, x));
    legalizer.legalize(&mut function).unwrap();
    assert!(function.to_string().contains("G_FRAME_INDEX"));
}
