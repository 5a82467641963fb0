use gisel_check::{FuzzRun, Fuzzer};
use gisel_legalizer::mir::Opcode;
use gisel_legalizer::mir::op::{G_INVOKE_REGION_START, G_VSCALE};

use crate::legalizer;

fn useful_runs(flags: &str, opcodes: &[Opcode], seeds: std::ops::Range<u64>) -> usize {
    let legalizer = legalizer(flags);
    let mut fuzzer = Fuzzer::new(legalizer.target(), legalizer.config().options()).unwrap().with_opcodes(opcodes);
    let is_useful = |&seed: &u64| match fuzzer.run(seed) {
        FuzzRun::Failed(finding) => panic!("{flags}\n{finding}"),
        outcome => matches!(outcome, FuzzRun::Useful),
    };
    seeds.filter(is_useful).count()
}

#[test]
fn every_configuration_survives_a_short_run() {
    for (line, flags) in
        (0..).zip(include_str!("../../configurations.txt").lines()).filter(|line| line.1.starts_with('-'))
    {
        assert!(useful_runs(flags, &[], 1000 * line..1000 * line + 30) >= 10, "{flags}");
    }
}

#[test]
fn every_configuration_survives_a_short_run_with_the_combiner() {
    for (line, flags) in
        (0..).zip(include_str!("../../configurations.txt").lines()).filter(|line| line.1.starts_with('-'))
    {
        let legalizer = legalizer(flags);
        let mut fuzzer = Fuzzer::new(legalizer.target(), legalizer.config().options()).unwrap().with_combiner();
        let is_useful = |&seed: &u64| match fuzzer.run(seed) {
            FuzzRun::Failed(finding) => panic!("{flags}\n{finding}"),
            outcome => matches!(outcome, FuzzRun::Useful),
        };
        assert!((1000 * line..1000 * line + 15).filter(is_useful).count() >= 3, "{flags}");
    }
}

#[test]
#[ignore = "a long run"]
fn every_opcode_is_right_on_riscv32() {
    let flags = "-mtriple=riscv32 -mattr=+m";
    let legalizer = legalizer(flags);
    let fuzzer = Fuzzer::new(legalizer.target(), legalizer.config().options()).unwrap();
    assert!(fuzzer.opcodes().len() > 230);
    let has_no_useful_run = |&(at, opcode): &(u64, Opcode)| {
        (0..8).all(|round| useful_runs(flags, &[opcode], 64 * at + 4 * round..64 * at + 4 * round + 4) == 0)
    };
    let idle: Vec<Opcode> =
        (0..).zip(fuzzer.opcodes().iter().copied()).filter(has_no_useful_run).map(|pair| pair.1).collect();
    // The machine has no scalable vectors.
    assert_eq!(idle, [G_VSCALE]);
}

#[test]
fn an_opcode_without_semantics_is_not_replaced_by_others() {
    assert_eq!(useful_runs("-mtriple=riscv32", &[G_INVOKE_REGION_START], 0..20), 0);
}

#[test]
fn the_big_endian_example_backend_legalizes_all() {
    assert!(useful_runs("-mtriple=toy16 -mattr=+swap", &[], 0..200) > 120);
    assert!(useful_runs("-mtriple=toy16 -mattr=+small", &[gisel_legalizer::mir::op::G_CTPOP], 0..20) > 10);
}
