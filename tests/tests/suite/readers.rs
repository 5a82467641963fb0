use std::time::{Duration, Instant};

use gisel_legalizer::mir::{Module, decode_text};
use gisel_legalizer::rules;
use pretty_assertions::assert_eq;

use crate::{TOY16, legalizer};

pub const RICH: &str = include_str!("../../data/rich.mir");

fn legalized(text: &str) -> String {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let mut module = Module::parse_with(text, legalizer.config().target_info()).unwrap();
    module.functions_mut().iter_mut().try_for_each(|function| legalizer.legalize(function)).unwrap();
    let function = &module.functions()[0];
    function.all_insts().map(|inst| format!("{}\n", function.opcode_name(inst))).collect()
}

pub fn as_people_save_it(text: &str, comment: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.replace('\n', "  \n"),
        text.trim_end().to_owned(),
        text.replace('\n', "\n\n"),
        text.replace(", ", ",\t").replace(" = ", "\t=\t"),
        text.replace(";\n", &format!("; {comment} größer\n"))
            .replace("\n    %", &format!("\n    {comment} größer\n    %")),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes), utf16(text, u16::to_be_bytes)])
        .collect()
}

#[test]
fn mir_gives_the_same_however_it_is_saved() {
    let text = include_str!("../../../samples/average.mir");
    for bytes in as_people_save_it(text, ";") {
        assert_eq!(legalized(&decode_text(&bytes).unwrap()), legalized(text));
    }
}

#[test]
fn a_function_is_the_same_in_every_style_of_yaml() {
    let styles = include_str!("../../data/yaml-styles.mir");
    let module = Module::parse(styles).unwrap();
    assert_eq!(module.functions().len(), styles.matches("\n---").count());
    for function in module.functions().iter().chain(Module::parse(&module.to_string()).unwrap().functions()) {
        let lines: Vec<String> = function.all_insts().map(|inst| function.display_inst(inst)).collect();
        assert_eq!(lines, ["%0:_(p0) = G_FRAME_INDEX %stack.0", "$x10 = COPY %0(p0)"], "{function}");
        assert!(function.name().starts_with("in ") && function.name().ends_with(" style"), "{function}");
        assert_eq!(function.stack_objects()[0].size(), 16, "{function}");
    }
}

#[test]
fn a_shuffle_of_scalars_as_llvm_21_wrote_it_is_legalized() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let body = "%a:_(s32) = COPY $x10\n%b:_(s32) = COPY $x11\n%v:_(<2 x s32>) = G_SHUFFLE_VECTOR %a, %b, shufflemask(1, 0)\n\
                %r:_(s32) = G_SHUFFLE_VECTOR %v, %v, shufflemask(2)\n$x10 = COPY %r";
    let mut function = crate::parsed(&legalizer, body);
    legalizer.legalize(&mut function).unwrap();
    assert!(function.to_string().contains("$x10 = COPY %b"), "{function}");
}

#[test]
fn rules_give_the_same_however_they_are_saved() {
    let rules_of = |text: &str| {
        let table = rules::compile_text("toy.td", text).unwrap();
        table.all_rules().map(|rule| rule.text().to_owned()).collect::<Vec<_>>()
    };
    for bytes in as_people_save_it(TOY16, "//") {
        assert_eq!(rules_of(&decode_text(&bytes).unwrap()), rules_of(TOY16));
    }
}

#[test]
fn what_is_not_understood_passes_through() {
    assert_eq!(Module::parse(RICH).unwrap().to_string(), RICH);
}

#[test]
fn debug_locations_and_values_survive() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let mut function = Module::parse_with(RICH, legalizer.config().target_info()).unwrap().functions()[0].clone();
    legalizer.legalize(&mut function).unwrap();
    let text = function.to_string();
    assert!(
        text.lines().filter(|line| line.contains("G_ADD")).all(|line| line.ends_with("debug-location !7")),
        "{text}"
    );
    assert!(
        text.contains("DBG_VALUE %") && text.contains("volatile store (s32) into %ir.out + 4, basealign 8, !tbaa !3"),
        "{text}"
    );
}

#[test]
fn newer_type_spellings_are_printed_back_and_bf16_is_not_half() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+zfh");
    let body = "%p:_(p0) = COPY $x10\n%n:_(i32) = COPY $x11\n%f:_(f32) = G_SITOFP %n\n%x:_(bf16) = G_FPTRUNC %f\n\
                %y:_(bf16) = G_FADD %x, %x\n%z:_(s16) = G_BITCAST %y\nG_STORE %z, %p :: (store (s16))\nG_STORE %y, %p :: (store (s8))";
    let before = crate::parsed(&legalizer, body);
    let mut after = before.clone();
    legalizer.legalize(&mut after).unwrap();
    let text = after.to_string();
    assert!(
        text.contains("%n:_(i32) = COPY") && text.contains("%f:_(f32) = G_SITOFP") && text.contains("(s32) = G_FADD"),
        "{text}"
    );
    let outcome = gisel_check::Validator::new(legalizer.target(), legalizer.config()).compare(&before, &after);
    assert!(matches!(outcome, gisel_check::Validation::Equal(_)), "{outcome:?}");
}

#[test]
fn bad_mir_is_refused_with_its_place_and_cause() {
    let nested = format!("%x:_(s32) = G_FOO {}", "(".repeat(100_000));
    let lines = [
        "%x:_(s4000000000) = G_IMPLICIT_DEF",
        "%x:_(<4000000 x s8>) = G_IMPLICIT_DEF",
        "%40000000000:_(s8) = G_IMPLICIT_DEF",
        "%x:_(s8) = G_ADD %y, %y",
        "%x:_(s8) = G_IMPLICIT_DEF\n    %y:_(s16) = G_ADD %x, %x",
        "%x:_(s8) = G_IMPLICIT_DEF\n    %y:_(s8) = G_ZEXT %x",
        "%x:_(s8) = G_IMPLICIT_DEF\n    %x:_(s8) = G_IMPLICIT_DEF",
        "%y:_(s8) = G_FREEZE %x\n    %x:_(s8) = G_IMPLICIT_DEF",
        "%p:_(p0) = COPY $x10\n    %x:_(s8) = G_LOAD %p",
        "G_BR %bb.7",
        &nested,
    ];
    let problem = |line: &str| match Module::parse(&format!("---\nname: f\nbody: |\n  bb.0:\n    {line}\n")) {
        Err(error) => format!("{error}\n"),
        Ok(module) => module.functions()[0]
            .verify(&Default::default())
            .map_or_else(|error| format!("{:?} {}\n", error.position(), error.problem()), |()| "accepted\n".to_owned()),
    };
    expect_test::expect_file!["../../mir-errors.out"].assert_eq(&lines.map(problem).concat());
}

fn mutated(rng: &mut fastrand::Rng, seed: &[u8]) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..bytes.len());
        let (end, from) = ((at + rng.usize(1..12)).min(bytes.len()), rng.usize(..seed.len()));
        let new = match rng.u8(..6) {
            0 => vec![rng.u8(..)],
            1 => Vec::new(),
            2 => [&b"0"[..], b"-1", b"4294967295", b"18446744073709551616", b"65536", "é".as_bytes(), b"\"", b"\n"]
                [rng.usize(..8)]
            .to_vec(),
            _ => seed[from..(from + rng.usize(1..20)).min(seed.len())].to_vec(),
        };
        bytes.splice(at..if rng.bool() { end } else { at + 1 }, new);
    }
    bytes
}

/// The most memory that the process has held, in kilobytes, where the system tells.
fn peak_memory() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}

/// Tries 1,500 mutations, or as many as fit in `GISEL_FUZZ_SECONDS`. Some must be read and some refused.
/// It prints the most time and memory that one input took, for a long run to be judged by.
pub fn mutate(seeds: &[&[u8]], mut read: impl FnMut(&[u8]) -> bool) {
    let seconds = std::env::var("GISEL_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (mut rng, end, mut counts) =
        (fastrand::Rng::with_seed(seconds), Instant::now() + Duration::from_secs(seconds), [0; 2]);
    let (mut slowest, mut greediest, mut peak) = (Duration::ZERO, 0, peak_memory());
    while counts[0] + counts[1] < 1500 || Instant::now() < end {
        let seed = seeds[rng.usize(..seeds.len())];
        let (bytes, start) = (mutated(&mut rng, seed), Instant::now());
        match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&bytes))) {
            Ok(is_read) => counts[usize::from(is_read)] += 1,
            Err(_) => panic!("on this input:\n{}", String::from_utf8_lossy(&bytes)),
        }
        slowest = slowest.max(start.elapsed());
        let earlier = std::mem::replace(&mut peak, peak_memory());
        greediest = greediest.max(peak.saturating_sub(earlier));
    }
    println!("{} refused, {} read; at most {slowest:?} and {greediest} kB more for one", counts[0], counts[1]);
    assert!(counts[0] > 0 && counts[1] > 0);
}

/// Whatever is read must also verify, legalize and print with no panic.
pub fn use_module(legalizer: &mut gisel_legalizer::Legalizer, mut module: Module) {
    for function in module.functions_mut() {
        if function.verify(legalizer.target().table().instructions()).is_ok() {
            let _ = legalizer.legalize(function);
        }
    }
    assert!(module.to_string().matches("body: |\n").count() >= module.functions().len());
}

#[test]
fn mutated_mir_never_panics() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+m");
    let seeds = [
        RICH,
        include_str!("../../data/yaml-styles.mir"),
        include_str!("../../mir/riscv/phi.mir"),
        include_str!("../../mir/riscv/memory.mir"),
        include_str!("../../mir/riscv/vectors.mir"),
    ];
    mutate(&seeds.map(str::as_bytes), |bytes| {
        let module = decode_text(bytes).and_then(|text| Module::parse_with(&text, legalizer.config().target_info()));
        module.map(|module| use_module(&mut legalizer, module)).is_ok()
    });
}

#[test]
fn mutated_rules_never_panic() {
    mutate(&[TOY16.as_bytes(), include_bytes!("../../../rules/targets/defaults/values.td")], |bytes| {
        let Ok(table) =
            rules::compile_text("toy.td", &String::from_utf8_lossy(bytes)).map_err(|errors| errors.to_string())
        else {
            return false;
        };
        if let Ok(mut legalizer) =
            gisel_legalizer::Legalizer::new(&toy16::target().with_table(table), &rules::Options::new("toy16"))
        {
            use_module(&mut legalizer, Module::parse(RICH).unwrap());
        }
        true
    });
}
