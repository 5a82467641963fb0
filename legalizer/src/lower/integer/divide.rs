//! Division and remainders.

use super::{is_signed, saturate};
use crate::prelude::*;

/// The results that the opcode has, of a quotient and a remainder.
fn pick(op: &Operation, quotient: impl FnOnce() -> Reg, remainder: impl FnOnce() -> Reg) -> Rewritten {
    match op.opcode() {
        G_UDIV | G_SDIV => done(quotient()),
        G_UREM | G_SREM => done(remainder()),
        _ => done((quotient(), remainder())),
    }
}

/// Restoring division. The dividend shifts out at the top while the quotient shifts in at the bottom.
pub(crate) fn by_loop(b: &Context<'_>, op: &Operation) -> Rewritten {
    let bits = op.ty().bits();
    let word = b.word();
    if op.ty().is_vector() {
        return refuse("a loop divides one lane at a time");
    }
    let ty = super::rotate::in_whole_words(b, op.ty());
    let dividend = b.shl(b.anyext(ty, op.reg(0)), ty.bits() - bits);
    let divisor = b.zext(ty, op.reg(1));
    let rounds = b.constant(b.counter(word, bits), bits);
    let [quotient, remainder, _] = b.repeat([dividend, b.constant(ty, 0), rounds], |[digits, remainder, rounds]| {
        // The remainder has fewer bits than there were rounds, so doubling it cannot overflow.
        let trial = b.or(b.shl(remainder, 1), b.lshr(digits, ty.bits() - 1));
        let (reduced, is_less) = b.with_overflow(G_USUBO, trial, divisor, None);
        let digits = b.or(b.shl(digits, 1), b.zext(ty, b.not(is_less)));
        let left = b.sub(rounds, 1);
        ([digits, b.select(is_less, trial, reduced), left], b.ne(left, 0))
    });
    pick(op, || b.trunc(op.ty(), quotient), || b.trunc(op.ty(), remainder))
}

/// The quotient is a multiplication by the reciprocal, or a shift. The remainder is `x - quotient * divisor`.
pub(crate) fn by_constant(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let Some(divisor) = b.constant_of(y) else { return refuse("the divisor is not a constant") };
    if divisor.is_zero() {
        return done(b.undefined(op.ty()));
    }
    let quotient =
        || if is_signed(op.opcode()) { divide_signed(b, x, &divisor) } else { divide_unsigned(b, x, &divisor) };
    pick(op, quotient, || match (op.opcode(), divisor.exact_log2()) {
        (G_UREM, Some(0)) => b.constant(op.ty(), 0),
        (G_UREM, Some(log)) => b.zext_inreg(x, log),
        (_, Some(log)) => b.sub(x, b.shl(quotient(), log)),
        (_, None) => b.sub(x, b.mul(quotient(), y)),
    })
}

/// With `log` the ceiling of the divisor's logarithm, the reciprocal `2^(bits + log) / divisor`, rounded up, has one
/// bit more than the type. Its top bit contributes `x`, which is averaged in so that nothing overflows.
fn divide_unsigned(b: &Context<'_>, x: Reg, divisor: &WideInt) -> Reg {
    if let Some(log) = divisor.exact_log2() {
        return b.lshr(x, log);
    }
    let log = divisor.bits() - divisor.leading_zeros();
    let high = b.umulh(x, reciprocal(divisor, divisor.bits() + log));
    b.lshr(b.add(b.lshr(b.sub(x, high), 1), high), log - 1)
}

/// The low bits of `2^power / divisor`, rounded up. The divisor is no power of two.
fn reciprocal(divisor: &WideInt, power: u32) -> WideInt {
    let (floor, _) =
        WideInt::bit_at(power + 1, power).div_rem(&divisor.zext(power + 1)).expect("the divisor is not zero");
    (&floor + &WideInt::new(power + 1, 1)).zext(divisor.bits())
}

/// As for unsigned numbers, with one bit less. The shift rounds down, so one is added for a negative `x`.
fn divide_signed(b: &Context<'_>, x: Reg, divisor: &WideInt) -> Reg {
    let bits = divisor.bits();
    let magnitude = divisor.abs();
    let quotient = match magnitude.exact_log2() {
        Some(0) => x,
        // A negative dividend is first moved up, since the shift rounds down.
        Some(log) => b.ashr(b.add(x, b.lshr(b.sign_mask(x), bits - log)), log),
        None => {
            let log = bits - magnitude.leading_zeros();
            let high = b.smulh(x, reciprocal(&magnitude, bits + log - 1));
            let rounded_down = b.ashr(b.add(high, x), log - 1);
            b.sub(rounded_down, b.sign_mask(x))
        }
    };
    if divisor.is_negative() { b.neg(quotient) } else { quotient }
}

/// `(x << scale) / y`, in a type that holds the shifted `x`. It rounds toward negative infinity.
pub(crate) fn lower_fixed(b: &Context<'_>, op: &Operation) -> Rewritten {
    let bits = op.ty().element_bits();
    let signed = is_signed(op.opcode());
    let Some(scale) = u32::try_from(op.imm(2)).ok().filter(|&scale| scale <= bits) else {
        return refuse("the scale is out of range");
    };
    let wide = op.ty().with_element_bits(bits + scale + u32::from(signed));
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(signed), wide, x));
    let x = b.shl(x, scale);
    let quotient = match signed {
        false => b.udiv(x, y),
        true => {
            let toward_zero = b.sdiv(x, y);
            let went_up = b.and(b.ne(b.mul(toward_zero, y), x), b.slt(b.xor(x, y), 0));
            b.sub(toward_zero, b.zext(b.ty(x), went_up))
        }
    };
    let saturates = matches!(op.opcode(), G_SDIVFIXSAT | G_UDIVFIXSAT);
    done(b.trunc(op.ty(), if saturates { saturate::clamp(b, signed, quotient, bits) } else { quotient }))
}
