use gisel_check::{RewriteValidator, Validation, Validator};
use gisel_legalizer::mir::Type;
use gisel_legalizer::{Cause, done};

use crate::{function, legalizer, parsed, toy_legalizer, toy_with};

/// Compares two bodies that make `%r` from `%x` and `%y`.
fn compare(before: &str, after: &str) -> Validation {
    let legalizer = legalizer("-mtriple=riscv32 -mattr=+d,+zfh");
    let [before, after] = [before, after].map(|body| {
        parsed(&legalizer, &format!("%x:_(s32) = COPY $x10\n%y:_(s32) = COPY $x11\n{body}\n$x10 = COPY %r"))
    });
    Validator::new(legalizer.target(), legalizer.config()).compare(&before, &after)
}

#[track_caller]
fn refines_one_way(loose: &str, strict: &str) {
    assert!(matches!(compare(loose, strict), Validation::Equal(_)));
    assert!(matches!(compare(strict, loose), Validation::Different(_)));
}

#[test]
fn poison_excuses_the_output_and_not_the_reverse() {
    refines_one_way("%r:_(s32) = nsw G_ADD %x, %y", "%r:_(s32) = G_ADD %x, %y");
    refines_one_way("%r:_(s32) = disjoint G_OR %x, %y", "%r:_(s32) = G_OR %x, %y");
    refines_one_way(
        "%r:_(s32) = G_SHL %x, %y",
        "%m:_(s32) = G_CONSTANT i32 31\n%n:_(s32) = G_AND %y, %m\n%r:_(s32) = G_SHL %x, %n",
    );
}

#[test]
fn unspecified_bits_are_varied() {
    refines_one_way("%t:_(s8) = G_TRUNC %x\n%r:_(s32) = G_ANYEXT %t", "%t:_(s8) = G_TRUNC %x\n%r:_(s32) = G_ZEXT %t");
    refines_one_way("%r:_(s32) = G_IMPLICIT_DEF", "%r:_(s32) = G_CONSTANT i32 0");
}

#[test]
fn new_undefined_behaviour_is_a_difference() {
    refines_one_way("%q:_(s32) = G_UDIV %x, %y\n%r:_(s32) = COPY %x", "%r:_(s32) = COPY %x");
}

#[test]
fn memory_and_calls_are_compared() {
    let store =
        |value: &str| format!("%p:_(p0) = COPY $x12\nG_STORE {value}, %p :: (store (s32))\n%r:_(s32) = COPY %x");
    let call =
        |value: &str| format!("$x10 = COPY {value}\nPseudoCALL @g, csr_ilp32_lp64, implicit $x10\n%r:_(s32) = COPY %x");
    for body in [&store as &dyn Fn(&str) -> String, &call] {
        assert!(matches!(compare(&body("%x"), &body("%x")), Validation::Equal(_)));
        assert!(matches!(compare(&body("%x"), &body("%y")), Validation::Different(_)));
    }
}

#[test]
fn a_half_fma_that_rounds_twice_is_caught() {
    let inputs = "%z:_(s32) = COPY $x12\n%a:_(s16) = G_TRUNC %x\n%b:_(s16) = G_TRUNC %y\n%c:_(s16) = G_TRUNC %z";
    let twice = "%A:_(s32) = G_FPEXT %a\n%B:_(s32) = G_FPEXT %b\n%C:_(s32) = G_FPEXT %c\n%F:_(s32) = G_FMA %A, %B, %C\n%f:_(s16) = G_FPTRUNC %F";
    let [before, after] =
        ["%f:_(s16) = G_FMA %a, %b, %c", twice].map(|body| format!("{inputs}\n{body}\n%r:_(s32) = G_ANYEXT %f"));
    assert!(matches!(compare(&before, &after), Validation::Different(_)));
}

#[test]
fn what_cannot_be_run_is_skipped_with_its_reason() {
    let outcome = compare("%r:_(s32) = G_INTRINSIC intrinsic(@llvm.mystery), %x", "%r:_(s32) = COPY %x");
    assert_eq!(outcome, Validation::Skipped("llvm.mystery has no semantics".to_owned()));
}

#[test]
fn a_wrong_hook_is_named_as_it_happens() {
    let target =
        toy_with("def G_SMAX : Rules { custom mine; }").with_hook("mine", |b, op| done(b.umax(op.reg(0), op.reg(1))));
    let mut legalizer = toy_legalizer(&target);
    let mut larger = function(&legalizer, [Type::S16; 2], |b, [x, y]| b.smax(x, y));
    let error = legalizer.legalize_observed(&mut larger, &mut RewriteValidator::new(&target)).unwrap_err();
    assert_eq!(error.cause(), Cause::Rejected);
    assert!(
        error.reason().starts_with("`custom mine` at toy.td:1 changes the behaviour of %2:_(s16) = G_SMAX %0, %1"),
        "{error}"
    );
}

#[test]
fn a_merge_whose_parts_change_late_still_waits_for_its_users() {
    let mut legalizer = crate::legalizer("-mtriple=riscv64");
    let body = "%p:_(p0) = COPY $x10\n%x:_(s320) = G_LOAD %p :: (load (s320), align 8)\n\
                %byte:_(s8) = G_LOAD %p :: (load (s8))\n%bit:_(s1) = G_TRUNC %byte\n%y:_(s320) = G_ANYEXT %bit\n\
                %high:_(s320) = G_UMULH %y, %x\nG_STORE %high, %p :: (store (s320), align 8)";
    let mut function = crate::parsed(&legalizer, body);
    legalizer.legalize(&mut function).unwrap();
    legalizer.check_legal(&function).unwrap();
}

#[test]
fn an_unspecified_operand_leaves_the_exceptions_unspecified() {
    let scaled = |extension: &str| {
        format!("%b:_(s8) = G_TRUNC %y\n%n:_(s32) = {extension} %b\n%r:_(s32) = G_STRICT_FLDEXP %x, %n(s32)")
    };
    refines_one_way(&scaled("G_ANYEXT"), &scaled("G_SEXT"));
}
