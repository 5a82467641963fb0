use gisel_check::{FuzzRun, Fuzzer};
use gisel_legalizer::mir::Opcode;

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
fn every_opcode_is_right_on_riscv32() {
    let useful: usize = (0..)
        .zip(Opcode::all())
        .map(|(at, opcode)| useful_runs("-mtriple=riscv32 -mattr=+m", &[opcode], 8 * at..8 * at + 4))
        .sum();
    assert!(useful > 900, "{useful}");
}

#[test]
fn the_big_endian_example_backend_legalizes_all() {
    assert!(useful_runs("-mtriple=toy16 -mattr=+swap", &[], 0..200) > 140);
}
