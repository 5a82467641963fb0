use fastrand::Rng;
use gisel_check::Interpreter;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operand, Reg, Type, WideInt};

use crate::{function, legalizer};

/// A random expression that is never poison. It is built unfolded, so that the analysis does not judge its own work.
fn expression(b: &Builder<'_>, random: &mut Rng, inputs: [Reg; 2], ty: Type, depth: u32) -> Reg {
    let bits = ty.bits();
    let constant = |value: u128| b.constant(ty, WideInt::new(bits, value));
    let kind = random.u32(if depth == 0 { 0..2 } else { 1..12 });
    let (number, position) = (random.u128(..) >> random.u32(0..128), random.u32(0..bits));
    let other = Type::scalar(random.choice([1, 5, 8, 16, 32, 65, 128, 200]).unwrap());
    let binary = [G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ROTL, G_UMULH];
    let lists =
        [&binary[..], &[G_SHL, G_LSHR, G_ASHR], &[G_ZEXT, G_SEXT], &[G_CTLZ, G_CTTZ, G_CTPOP], &[G_UDIV, G_UREM]];
    let [binary, shift, extension, count, division] = lists.map(|list| *random.choice(list).unwrap());
    let mut operand = |ty| Operand::from(expression(b, random, inputs, ty, depth - 1));
    match kind {
        0 => b.sext(ty, inputs[number as usize % 2]),
        1 => constant(number),
        2..=5 => b.raw(binary, ty, &[operand(ty), operand(ty)]),
        6 => b.raw(shift, ty, &[operand(ty), constant(position.into()).into()]),
        7 if other.bits() != bits => {
            b.raw(if other.bits() < bits { extension } else { G_TRUNC }, ty, &[operand(other)])
        }
        8 if position > 0 => b.raw(G_SEXT_INREG, ty, &[operand(ty), Operand::Imm(position.into())]),
        9 => b.raw(count, ty, &[operand(ty)]),
        10 => b.raw(division, ty, &[operand(ty), constant(number | 1).into()]),
        _ => b.raw(G_SELECT, ty, &[operand(Type::S1), operand(ty), operand(ty)]),
    }
}

#[test]
fn what_is_known_holds_on_the_evaluator() {
    let legalizer = legalizer("-mtriple=riscv32");
    let interpreter = Interpreter::new(legalizer.target(), legalizer.config());
    let mut partly_known = 0;
    for seed in 0..6000 {
        let mut random = Rng::with_seed(seed);
        let ty = Type::scalar(random.choice([1, 8, 16, 32, 65, 128, 200]).unwrap());
        let mut root = None;
        let code =
            function(&legalizer, [Type::S128; 2], |b, inputs| *root.insert(expression(b, &mut random, inputs, ty, 3)));
        let known = code.known_bits(root.unwrap());
        let mask = known.zeros() | known.ones();
        partly_known += u32::from(!mask.is_zero() && !(!&mask).is_zero());
        for _ in 0..8 {
            let arguments = [(); 2].map(|()| WideInt::signed(128, random.i128(..) >> random.u32(0..128)));
            let value = interpreter.call(&code, &arguments).unwrap().remove(0);
            let sign_bits = value.leading_zeros().max((!&value).leading_zeros());
            let holds = &value & &mask == *known.ones() && sign_bits >= known.sign_bits();
            assert!(holds, "{known:?} does not hold of {value:?} in\n{code}");
        }
    }
    assert!(partly_known > 500, "{partly_known}");
}
