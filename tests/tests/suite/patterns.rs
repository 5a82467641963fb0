use std::time::Duration;

use gisel_check::{PatternChecker, PatternVerdict, Validation, Validator, configurations};
use gisel_legalizer::mir::Type;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::{Options, Target, default_rules, rules};

use crate::{function, legalizer, parsed, toy_legalizer, toy_with};

const LIMIT: Duration = Duration::from_secs(20);

/// Each wrong pattern, and the same made right.
const PLANTED: [[&str; 2]; 10] = [
    ["G_ICMP(sgt, G_ADD(x, 1), x) => 1 if x.width > 1", "G_ICMP(sgt, nsw G_ADD(x, 1), x) => 1 if x.width > 1"],
    ["G_UREM(x, c: const) => G_AND(x, c) if is_pow2(c)", "G_UREM(x, c: const) => G_AND(x, c - 1) if is_pow2(c)"],
    ["G_ADD(x, x) => G_SHL(x, 1)", "G_ADD(x, x) => G_SHL(x, 1) if x.width > 1"],
    ["G_ADD(x, y) => nuw G_ADD(y, x)", "nuw G_ADD(x, y) => nuw G_ADD(y, x)"],
    ["G_SDIV(x, 4) => G_ASHR(x, 2) if x.width > 3", "exact G_SDIV(x, 4) => G_ASHR(x, 2) if x.width > 3"],
    [
        "G_SELECT(c, x, 0) => G_AND(G_SEXT(c), x) if c.width == 1",
        "G_SELECT(c, x, 0) => G_AND(G_SEXT(c), G_FREEZE(x)) if c.width == 1",
    ],
    ["G_SUB(x, c: const) => keep_flags G_ADD(x, -c)", "G_SUB(x, c: const) => G_ADD(x, -c)"],
    ["G_AND(x, c: const) => x if has_zeros(x, c)", "G_AND(x, c: const) => x if has_zeros(x, ~c)"],
    ["G_FADD(x, 0) => x for [s16]", "nsz nnan G_FADD(x, 0) => x for [s16]"],
    [
        "G_FSHL(x, x, n) => G_ROTR(x, G_SUB(0, n)) if n.type == x.type",
        "G_FSHL(x, x, n) => G_ROTR(x, G_SUB(0, n)) if n.type == x.type && is_pow2(x.width)",
    ],
];

fn verdict(text: &str, is_proof: bool) -> PatternVerdict {
    let table = rules::compile_text("planted.td", text).unwrap_or_else(|errors| panic!("{errors}"));
    let target = Target::new(table);
    let checker = PatternChecker::new(&target, &[Options::new("toy")]).unwrap().with_types(&[1, 7, 8, 16], &[2]);
    let pattern = table.patterns().find(|pattern| !pattern.is_semantics()).unwrap();
    if is_proof { checker.prove(pattern, LIMIT).unwrap() } else { checker.test(pattern) }
}

fn check_planted(is_proof: bool) {
    for [wrong, right] in PLANTED {
        let found = verdict(&format!("combine {wrong};"), is_proof);
        assert!(matches!(found, PatternVerdict::Wrong(..)), "{wrong}: {found:?}");
        assert_eq!(verdict(&format!("combine {right};"), is_proof), PatternVerdict::Right, "{right}");
    }
}

#[test]
fn the_interpreter_refutes_planted_patterns() {
    check_planted(false);
}

#[test]
#[ignore = "needs z3"]
fn the_prover_refutes_planted_patterns_and_proves_them_mended() {
    check_planted(true);
}

#[test]
#[ignore = "needs z3"]
fn the_prover_finds_the_one_constant_that_is_wrong() {
    let text = "combine G_XOR(x, c: const) => G_XOR(x, if c == 0x7a31 then 0 else c) for [s16];";
    assert_eq!(verdict(text, false), PatternVerdict::Right);
    assert!(matches!(verdict(text, true), PatternVerdict::Wrong(..)));
}

#[test]
#[ignore = "needs z3"]
fn a_pattern_that_cannot_apply_is_not_proved() {
    for text in ["combine G_ADD(x, c: const) => x if c > 3 && c < 2;", "combine G_ADD(x, _) => x if x.width < 1;"] {
        assert!(matches!(verdict(text, true), PatternVerdict::NeverApplies(_)), "{text}");
    }
}

/// `cargo xtask prove` takes them all.
#[test]
#[ignore = "needs z3"]
fn a_sample_of_the_built_in_patterns_is_proved() {
    let target = gisel_targets::riscv::target();
    let configurations = [Options::new("riscv64").with_features("+m,+zbb")];
    let checker = PatternChecker::new(&target, &configurations).unwrap().with_types(&[1, 8], &[2]);
    let subjects = ["G_SHL", "G_ROTL", "G_CTLZ", "G_SADDSAT", "G_SELECT", "G_AND", "G_ICMP", "G_UAVGCEIL"];
    let sample =
        target.table().patterns().chain(default_rules().patterns()).filter(|own| subjects.contains(&own.subject()));
    let verdicts: Vec<_> =
        sample.map(|pattern| (pattern.to_string(), checker.prove(pattern, LIMIT).unwrap())).collect();
    assert!(verdicts.len() > 30 && verdicts.iter().all(|verdict| verdict.1 == PatternVerdict::Right), "{verdicts:?}");
}

#[test]
#[ignore = "a long run"]
fn no_default_pattern_fails_on_the_interpreter() {
    let targets = [(gisel_targets::riscv::target(), "riscv64"), (gisel_targets::aarch64::target(), "aarch64")];
    let checkers = targets.each_ref().map(|(target, triple)| {
        PatternChecker::new(target, &configurations(target.table(), &Options::new(triple))).unwrap()
    });
    for pattern in default_rules().patterns() {
        let mut verdicts = checkers.iter().map(|checker| checker.test(pattern));
        let where_it_applies = verdicts.find(|verdict| !matches!(verdict, PatternVerdict::NeverApplies(_)));
        assert_eq!(where_it_applies, Some(PatternVerdict::Right), "{pattern}");
    }
}

fn legalized(target: &Target, lines: &str) -> String {
    let mut legalizer = toy_legalizer(target);
    let mut code = parsed(&legalizer, lines);
    legalizer.legalize(&mut code).unwrap();
    code.to_string()
}

#[test]
fn a_rewrite_needs_all_that_it_emits() {
    let code = "%0:_(s16) = COPY $r0\n%1:_(s16) = COPY $r1\n%2:_(s16) = G_ABDS %0, %1\n$r0 = COPY %2";
    let with = |legal: &str| legalized(&toy_with(&format!("def {legal} : Rules {{ legal for [s16]; }}")), code);
    assert!(with("G_SMIN, G_SMAX").contains("G_SMIN"));
    assert!(!with("G_SMIN").contains("G_SMIN"));
}

#[test]
fn combines_that_undo_each_other_end() {
    let target = toy_with("combine G_XOR(x, -1) => G_SUB(-1, x); combine G_SUB(-1, x) => G_XOR(x, -1);");
    let mut legalizer = toy_legalizer(&target);
    let before = function(&legalizer, [Type::S16], |b, [x]| b.not(x));
    let mut after = before.clone();
    legalizer.combine(&mut after).unwrap();
    assert_eq!(after.all_insts().count(), before.all_insts().count());
    assert!(matches!(Validator::new(&target, legalizer.config()).compare(&before, &after), Validation::Equal(_)));
}

#[test]
fn a_step_names_its_pattern() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+m");
    let path = gisel_check::Explanation::new(&mut legalizer, G_UAVGFLOOR, &[Type::S32]).unwrap();
    assert!(path.steps()[0].1.to_string().contains("lowerings.td:"), "{}", path.steps()[0].1);
}
