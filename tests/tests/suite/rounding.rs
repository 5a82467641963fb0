use gisel_check::{Validation, Validator};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Opcode, Type};

use crate::{function, toy_legalizer, toy_with};

fn check_every_half(rules: &str, opcodes: &[Opcode]) {
    let target = toy_with(rules);
    let mut legalizer = toy_legalizer(&target);
    for &opcode in opcodes {
        let before = function(&legalizer, [Type::S16], |b, [x]| b.unary(opcode, x));
        let mut after = before.clone();
        legalizer.legalize(&mut after).unwrap();
        assert!(after.called_symbols().is_empty() && after.all_insts().all(|inst| after.opcode(inst) != opcode));
        assert_eq!(
            Validator::new(&target, legalizer.config()).with_trials(1).compare(&before, &after),
            Validation::Equal(1 + 65536),
            "{opcode}"
        );
    }
}

/// `G_FRINT` and `G_FNEARBYINT` have the lowering of the last.
const ROUNDINGS: [Opcode; 5] = [G_INTRINSIC_TRUNC, G_FFLOOR, G_FCEIL, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN];

#[test]
#[ignore = "a long run"]
fn rounding_from_integers_is_exact_on_every_half() {
    // With 32-bit registers the sequence is short, and so is the test.
    let wide = "def G_CONSTANT, G_ADD, G_SUB, G_AND, G_OR : Rules { legal for [s32]; } \
                def G_LSHR : Rules { legal for [(s32, s32), (s16, s32)]; } def G_ICMP : Rules { legal for [(s16, s32)]; } \
                def G_TRUNC, G_ZEXT, G_ANYEXT : Rules { legal; }";
    check_every_half(wide, &ROUNDINGS);
}

#[test]
fn rounding_from_trunc_is_exact_on_every_half() {
    let floats = "def G_INTRINSIC_TRUNC, G_FADD, G_FSUB, G_FABS, G_FCONSTANT, G_FCOPYSIGN : Rules { legal; } \
                  def G_FCMP : Rules { legal for [(s16, s16)]; }";
    check_every_half(floats, &ROUNDINGS[1..]);
}
