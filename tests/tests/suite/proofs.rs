use std::time::Duration;

use gisel_check::{Claim, Proof, Validation, Validator};
use gisel_legalizer::done;
use gisel_legalizer::mir::Type;
use gisel_legalizer::mir::op::*;

use crate::{function, legalizer, toy_legalizer, toy_with};

const LIMIT: Duration = Duration::from_secs(120);

#[test]
#[ignore = "needs z3"]
fn legalizations_are_proved() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+m,+a");
    for (opcode, bits) in
        [(G_ADD, 65), (G_MUL, 16), (G_ASHR, 64), (G_SSUBSAT, 33), (G_CTLZ, 7), (G_STORE, 24), (G_ATOMICRMW_ADD, 8)]
    {
        let claim = Claim::new(&mut legalizer, opcode, &[Type::scalar(bits)]).unwrap();
        assert_eq!(
            claim.prove(&Validator::new(legalizer.target(), legalizer.config()), LIMIT).unwrap(),
            Proof::Proved,
            "{opcode}"
        );
    }
}

#[test]
#[ignore = "needs z3"]
fn a_difference_on_one_input_in_two_to_the_64_is_found() {
    let legalizer = legalizer("-mtriple=toy16");
    let before = function(&legalizer, [Type::S64], |_, [x]| x);
    let after =
        function(&legalizer, [Type::S64], |b, [x]| b.choose(Type::S64, b.eq(x, 0x1234_5678_9abc_def1_u64), 0, x));
    let validator = Validator::new(legalizer.target(), legalizer.config());
    assert!(matches!(validator.compare(&before, &after), Validation::Equal(_)));
    let Proof::Counterexample(difference) = validator.prove(&before, &after, LIMIT).unwrap() else {
        panic!("it is not found")
    };
    assert!(difference.to_string().ends_with("given parameter 0 = 0x123456789abcdef1"), "{difference}");
}

#[test]
#[ignore = "needs z3"]
fn a_wrong_hook_has_a_counterexample() {
    let target = toy_with("def G_ABS : Rules { custom mine; }").with_hook("mine", |b, op| {
        done(b.choose(op.ty(), b.eq(op.reg(0), 12345), 0, b.smax(op.reg(0), b.neg(op.reg(0)))))
    });
    let mut legalizer = toy_legalizer(&target);
    let claim = Claim::new(&mut legalizer, G_ABS, &[Type::S16]).unwrap();
    assert!(matches!(
        claim.prove(&Validator::new(&target, legalizer.config()), LIMIT).unwrap(),
        Proof::Counterexample(_)
    ));
}
