use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Operand, Operation, Type};
use gisel_legalizer::{Cause, Hook, LegalizeError, done, refuse};
use pretty_assertions::assert_eq;

use crate::{function, parsed, toy_legalizer, toy_with};

/// The error for an `s8` product after an `s32` sum. The function must be as it came, and the legalizer usable.
fn failure(rules: &str, hook: Hook) -> LegalizeError {
    let mut legalizer = toy_legalizer(&toy_with(rules).with_hook("mine", hook));
    let mut product = function(&legalizer, [Type::S32], |b, [x]| b.mul(b.trunc(Type::S8, b.add(x, x)), 3));
    let before = product.to_string();
    let error = legalizer.legalize(&mut product).unwrap_err();
    assert_eq!(product.to_string(), before);
    assert!(error.half_legalized().is_some_and(|partial| partial.to_string() != before));
    legalizer.legalize(&mut function(&legalizer, [Type::S32], |b, [x]| b.add(x, x))).unwrap();
    error
}

#[test]
fn a_refusal_names_the_function_the_instruction_the_rules_and_the_reason() {
    let error = failure("def G_MUL : Rules { widen type0 to s16 for [s8]; custom mine; }", |_, _| refuse("not today"));
    let expected = "cannot legalize `f`: not today\n  %4:_(s8) = G_MUL %2, %3\n    \
                    G_MUL s8: widen type0 to s16 (toy.td:1)\n    G_MUL s16: custom mine (toy.td:1)\n  \
                    help: if the machine can do it, add `def G_MUL : Rules { legal for [s16]; }` before toy.td:1; \
                    if not, a `custom` rule";
    assert_eq!((error.cause(), &*error.to_string()), (Cause::Refused, expected));
}

#[test]
fn a_loop_prints_its_cycle() {
    let error =
        failure("def G_MUL : Rules { widen type0 to s16 for [s8]; narrow type0 to s8 for [s16]; }", |_, _| done(()));
    let steps: Vec<String> = error.steps().iter().map(|step| step.action().to_string()).collect();
    assert_eq!(
        (error.cause(), steps.join(", ")),
        (Cause::Loop, "widen type0 to s16, narrow type0 to s8, widen type0 to s16".to_owned())
    );
}

#[test]
fn a_vector_that_the_target_cannot_make_is_named() {
    let mut legalizer = crate::legalizer("-mtriple=riscv64");
    let body = "%x:_(s32) = G_CONSTANT i32 1\n%v:_(<2 x s32>) = G_BUILD_VECTOR %x, %x\n$v8 = COPY %v";
    let error = legalizer.legalize(&mut parsed(&legalizer, body)).unwrap_err();
    assert_eq!(error.cause(), Cause::NoLegalType);
    assert_eq!(error.reason(), "`$v8` needs a whole <2 x s32>, which has no legal form");
    assert!(error.help().unwrap().contains("def G_BUILD_VECTOR : Rules { legal for [(v2s32, s32)]; }"), "{error}");
}

#[test]
fn an_intrinsic_with_no_legal_type_is_named() {
    let mut legalizer = crate::legalizer("-mtriple=riscv32");
    let body = "%x:_(s32) = COPY $x10\n%w:_(s64) = G_ZEXT %x\n\
                G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.mystery), %w";
    let error = legalizer.legalize(&mut parsed(&legalizer, body)).unwrap_err().to_string();
    assert!(error.contains("`llvm.mystery`") && error.contains("s64") && !error.contains("loop"), "{error}");
}

#[test]
fn a_misspelt_opcode_is_not_legal() {
    let mut legalizer = toy_legalizer(&toy16::target());
    let mut function = parsed(&legalizer, "%x:_(s16) = COPY $r0\n%y:_(s16) = G_ADDD %x, %x\n$r0 = COPY %y");
    assert!(legalizer.legalize(&mut function).unwrap_err().reason().contains("did you mean `G_ADD`"));
}

#[test]
fn a_hook_that_leaves_bad_code_fails_its_own_function() {
    let rule = "def G_MUL : Rules { custom mine; }";
    let hooks: [Hook; 3] = [
        |b, _| done(b.constant(Type::S16, 0)),
        |b, op| done(b.apply(G_ADD, op.ty(), &[op.reg(0), b.constant(Type::S32, 1)])),
        |b, op| done(b.emit(&Operation::new(G_SHL, &[op.ty()], [op.reg(0)]))),
    ];
    for hook in hooks {
        let error = failure(rule, hook);
        assert!(error.cause() == Cause::Refused && error.to_string().contains("custom mine (toy.td:1)"), "{error}");
    }
}

#[test]
fn the_builder_the_verifier_and_the_pass_all_enforce_an_immarg() {
    let mut legalizer = toy_legalizer(&toy16::target());
    function(&legalizer, [Type::S16], |b, [x]| {
        let error = toy16::intrinsics::toy_rotate(b, [Type::S16], x, 4).unwrap_err().to_string();
        assert_eq!(error, "llvm.toy.rotate: argument 1 is 4; allowed: 1 to 3");
        assert!(b.intrinsic(&toy16::intrinsics::ALL[0], &[Type::S16], &[Operand::from(x); 2]).is_err());
        x
    });
    for argument in ["0", "%x"] {
        let body = format!(
            "%x:_(s16) = COPY $r0\n%y:_(s16) = G_INTRINSIC intrinsic(@llvm.toy.rotate), %x, {argument}\n$r0 = COPY %y"
        );
        let mut call = parsed(&legalizer, &body);
        assert!(call.verify(legalizer.target().table().instructions()).unwrap_err().is_bad_intrinsic_call());
        assert_eq!(legalizer.legalize(&mut call).unwrap_err().cause(), Cause::BadIntrinsicCall);
    }
}

#[test]
fn check_legal_tells_before_from_after() {
    let mut legalizer = toy_legalizer(&toy16::target());
    let mut sum = function(&legalizer, [Type::S16], |b, [x]| b.smin(x, 3));
    assert_eq!(legalizer.check_legal(&sum).unwrap_err().cause(), Cause::NotLegal);
    legalizer.legalize(&mut sum).unwrap();
    legalizer.check_legal(&sum).unwrap();
}

#[test]
fn a_failure_undoes_every_kind_of_change() {
    let mut legalizer = crate::toy_legalizer(&crate::toy_with("def G_CTPOP : Rules { unsupported; }"));
    // A forwarded copy, a dead instruction, a widening in place, a loop and a stack slot all come before the refusal.
    let before = crate::parsed(
        &legalizer,
        "%a:_(s16) = COPY $r0\n%b:_(s16) = COPY %a\n%dead:_(s16) = G_ADD %a, %a\n%c:_(s8) = G_TRUNC %b(s16)
         %d:_(s8) = nsw G_ADD %c, %c\n%e:_(s256) = G_ZEXT %d(s8)\n%f:_(s256) = G_SHL %e, %e\n%g:_(s256) = G_UDIV %f, %e
         %h:_(s16) = G_TRUNC %g(s256)\n%i:_(s16) = G_CTPOP %h(s16)\n$r0 = COPY %i",
    );
    let mut after = before.clone();
    legalizer.legalize(&mut after).unwrap_err();
    assert_eq!(after.to_string(), before.to_string());
    let uses = |f: &gisel_legalizer::mir::Function| {
        f.regs().map(|reg| (f.def(reg), f.use_count(reg), f.users(reg).collect::<Vec<_>>())).collect::<Vec<_>>()
    };
    assert_eq!(uses(&after), uses(&before));
}
