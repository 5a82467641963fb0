//! The map of widened values: a truncation is built only for a user that needs it, and nothing sees a value without one.

use gisel_check::RewriteValidator;
use gisel_legalizer::mir::Function;
use gisel_legalizer::{Legalizer, Options, Target, done, rules};

use crate::parsed;

const RULES: &str = "
    def G_ADD, G_AND, G_CONSTANT, G_BRCOND : Rules { legal for [s32]; }
    def G_TRUNC : Rules { legal; }";

fn target_with(more: &str) -> Target {
    Target::new(rules::compile_text("t.td", &format!("{more}\n{RULES}")).unwrap())
}

/// The function, validated step by step, and how many instructions the pass made on the way.
fn legalized(target: &Target, lines: &str) -> (Function, usize) {
    let mut legalizer = Legalizer::new(target, &Options::new("t")).unwrap();
    let mut function = parsed(&legalizer, lines);
    let given = function.inst_capacity();
    legalizer.legalize_observed(&mut function, &mut RewriteValidator::new(target)).unwrap();
    function.verify(target.table().instructions()).unwrap();
    let made = function.inst_capacity() - given;
    (function, made)
}

const BYTE: &str = "%w:_(s32) = COPY $r0\n%x0:_(s8) = G_TRUNC %w\n";

#[test]
fn a_chain_of_widenings_builds_nothing() {
    let chain: String = (0..20).map(|at| format!("%x{}:_(s8) = G_ADD %x{at}, %x{at}\n", at + 1)).collect();
    let (_, made) = legalized(&target_with(""), &format!("{BYTE}{chain}%r:_(s32) = G_ANYEXT %x20\n$r0 = COPY %r"));
    assert_eq!(made, 0);
}

#[test]
fn a_value_that_stays_narrow_gets_one_truncation_however_many_are_waiting() {
    let values: String = (1..=20).map(|at| format!("%x{at}:_(s8) = G_ADD %x0, %x0\n")).collect();
    let users: String = (1..=20).map(|at| format!("$a{at} = COPY %x{at}\n$b{at} = COPY %x{at}\n")).collect();
    let (function, made) = legalized(&target_with(""), &format!("{BYTE}{values}{users}"));
    assert_eq!((made, function.to_string().matches("G_TRUNC").count()), (20, 20));
}

#[test]
fn a_hook_finds_every_value_defined() {
    let target = target_with("def G_SUB : Rules { custom look; }").with_hook("look", |b, op| {
        b.read(|f| f.verify(&Default::default())).unwrap();
        done(op.reg(0))
    });
    let lines =
        "%a:_(s8) = G_ADD %x0, %x0\n%b:_(s8) = G_AND %a, %x0\n%c:_(s8) = G_SUB %a, %a\n$r0 = COPY %b\n$r1 = COPY %c";
    let mut legalizer = Legalizer::new(&target, &Options::new("t")).unwrap();
    legalizer.legalize(&mut parsed(&legalizer, &format!("{BYTE}{lines}"))).unwrap();
}

#[test]
fn the_half_legalized_function_of_an_error_is_well_formed() {
    let mut legalizer =
        Legalizer::new(&target_with("def G_FSIN : Rules { unsupported; }"), &Options::new("t")).unwrap();
    let lines = "%a:_(s8) = G_ADD %x0, %x0\n%s:_(s32) = G_FSIN %w\n$r0 = COPY %a\n$r1 = COPY %s";
    let error = legalizer.legalize(&mut parsed(&legalizer, &format!("{BYTE}{lines}"))).unwrap_err();
    error.half_legalized().unwrap().verify(&Default::default()).unwrap();
}

#[test]
fn a_rule_sees_the_branch_of_a_comparison_that_was_widened() {
    let target = target_with(
        r#"def G_ICMP : Rules { widen type0 to s32 if type0 == s1; legal if read_as("branch"); unsupported; }"#,
    );
    let compare = "%w:_(s32) = COPY $r0\n%v:_(s32) = COPY $r1\n%c:_(s1) = G_ICMP intpred(eq), %w, %v\n";
    legalized(&target, &format!("{compare}G_BRCOND %c, %bb.1\nbb.1:\n$r0 = COPY %w"));
    let mut legalizer = Legalizer::new(&target, &Options::new("t")).unwrap();
    assert!(legalizer.legalize(&mut parsed(&legalizer, &format!("{compare}$r0 = COPY %c"))).is_err());
}
