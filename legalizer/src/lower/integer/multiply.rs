//! Multiplication: its low halves, high halves and overflow.

use super::arithmetic::with_flag;
use super::{is_signed, saturate};
use crate::prelude::*;

/// The exact product of the sources, in a type of at least twice their width.
fn multiply_extended(b: &Context<'_>, op: &Operation, wide: Type) -> Reg {
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(is_signed(op.opcode())), wide, x));
    b.mul(x, y)
}

fn doubled(ty: Type) -> Type {
    ty.with_element_bits(2 * ty.element_bits())
}

/// Long multiplication. A part that is known to be zero adds nothing, since the builder folds it.
pub(crate) fn narrow(b: &Context<'_>, op: &Operation, part: Type) -> Rewritten {
    let [xs, ys] = op.regs().map(|x| b.split(x, part, Extension::Any));
    let count = xs.len();
    let zero = b.constant(part, 0);
    let mut sums = Regs::from_elem(zero, count);
    for (row, &y) in ys.iter().enumerate() {
        let mut carry = zero;
        for (column, &x) in (row..count).zip(&xs) {
            let low = b.mul(x, y);
            if column == count - 1 {
                sums[column] = b.add(b.add(sums[column], low), carry);
                break;
            }
            // A product and two more parts always fit in two parts.
            let (first, first_carry) = b.with_overflow(G_UADDO, low, sums[column], None);
            let (second, second_carry) = b.with_overflow(G_UADDO, first, carry, None);
            sums[column] = second;
            carry = b.add(b.add(b.umulh(x, y), b.zext(part, first_carry)), b.zext(part, second_carry));
        }
    }
    done(b.merge_parts(op.ty(), &sums))
}

/// Adds `x`, shifted, for each set bit of `y`. The loop counts its rounds, so that its length depends on no value.
pub(crate) fn by_loop(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ty = b.natural(op.ty());
    let [x, y] = op.regs().map(|x| b.anyext(ty, x));
    let rounds = b.constant(b.counter(b.word(), ty.element_bits()), op.ty().element_bits());
    let word = if ty.is_scalar() && ty.bits() > b.word().bits() { b.word() } else { ty };
    if ty.is_scalar() && !b.shifts_by(G_LSHR, word, Some(word.bits() - 1)) {
        // With no quick way to the right, the bits of `y` are taken from the top.
        let y = b.shl(y, ty.bits() - op.ty().bits());
        let step = |[sum, y]: [Reg; 2]| [b.add(b.add(sum, sum), b.select(b.slt(y, 0), x, 0)), b.add(y, y)];
        return done(b.trunc(op.ty(), b.repeat_times(rounds, [b.constant(ty, 0), y], step)[0]));
    }
    let [sum, ..] = b.repeat([b.constant(ty, 0), x, y, rounds], |[sum, x, y, rounds]| {
        let addend = b.and(x, b.sext(ty, b.bit_of(y)));
        let left = b.sub(rounds, 1);
        ([b.add(sum, addend), b.shl(x, 1), b.lshr(y, 1), left], b.ne(left, 0))
    });
    done(b.trunc(op.ty(), sum))
}

/// The signed digits of a number, each a position and whether it subtracts, from the lowest. A run of ones is written
/// as the bit above it less its lowest, which gives the fewest digits.
fn signed_digits(value: &WideInt) -> Vec<(u32, bool)> {
    let mut digits = Vec::new();
    let mut carry = false;
    for position in 0..value.bits() {
        if value.bit(position) != carry {
            carry = position + 1 < value.bits() && value.bit(position + 1);
            digits.push((position, carry));
        }
    }
    digits
}

/// Horner's rule on the signed digits of the constant, so that all shifts together are no longer than the highest.
pub(crate) fn by_constant(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let Some((x, factor)) = [(x, y), (y, x)].into_iter().find_map(|(x, y)| Some((x, b.constant_of(y)?))) else {
        return refuse("neither operand is a constant");
    };
    let digits = signed_digits(&factor);
    let highest = digits.last().map_or(0, |digit| digit.0);
    let add_digit = |(sum, above): (Reg, u32), &(position, subtracts): &(u32, bool)| {
        let shifted = b.shl(sum, above - position);
        (if subtracts { b.sub(shifted, x) } else { b.add(shifted, x) }, position)
    };
    let (sum, lowest) = digits.iter().rev().fold((b.constant(op.ty(), 0), highest), add_digit);
    done(b.shl(sum, lowest))
}

/// At twice the width the product is exact.
pub(crate) fn by_doubling(b: &Context<'_>, op: &Operation) -> Rewritten {
    if op.results().len() == 2 { widen_overflow(b, op, doubled(op.ty())) } else { widen_high(b, op, doubled(op.ty())) }
}

/// `mulh(x, y) = (ext(x) * ext(y)) >> bits`
pub(crate) fn widen_high(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let bits = op.ty().element_bits();
    let wide = to.element_bits();
    if wide >= 2 * bits {
        return done(b.trunc(op.ty(), b.lshr(multiply_extended(b, op, to), bits)));
    }
    // With one factor at the top of the wide type, the high half is the one wanted.
    let x = b.shl(b.anyext(to, op.reg(0)), wide - bits);
    done(b.trunc(op.ty(), b.binary(op.opcode(), x, b.resize(Extension::of(is_signed(op.opcode())), to, op.reg(1)))))
}

/// The product overflows if it does so in the wide type, or if it is not the extension of its own low bits.
pub(crate) fn widen_overflow(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let bits = op.ty().element_bits();
    let extension = Extension::of(is_signed(op.opcode()));
    let [x, y] = op.regs().map(|x| b.resize(extension, to, x));
    let (value, wide_flag) = match to.element_bits() >= 2 * bits {
        true => (b.mul(x, y), b.ne(x, x)),
        false => b.with_overflow(op.opcode(), x, y, None),
    };
    let flag = match extension {
        Extension::Sign => b.ne(value, b.sext_inreg(value, bits)),
        _ => b.ne(b.lshr(value, bits), 0),
    };
    with_flag(b, op, b.trunc(op.ty(), value), b.or(wide_flag, flag))
}

/// The low half of the product, and a test of the high half.
pub(crate) fn lower_overflow(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let word = b.word().bits();
    if op.opcode() == G_UMULO && op.ty().is_scalar() && op.ty().bits() > word {
        return match op.ty().bits().next_multiple_of(2 * word) {
            bits if bits == op.ty().bits() => overflow_by_halves(b, op),
            bits => widen_overflow(b, op, Type::scalar(bits)),
        };
    }
    // The product fits if its high half only extends its low half.
    let low = b.mul(x, y);
    let overflows = match is_signed(op.opcode()) {
        true => b.ne(b.smulh(x, y), b.sign_mask(low)),
        false => b.ne(b.umulh(x, y), 0),
    };
    with_flag(b, op, low, overflows)
}

/// `x * y = x0 * y0 + (x1 * y0 + x0 * y1) * 2^half + x1 * y1 * 2^bits`. It overflows if the last term is not zero.
/// If it is, then so is one of the middle two, and their sum cannot carry.
fn overflow_by_halves(b: &Context<'_>, op: &Operation) -> Rewritten {
    let half = Type::scalar(op.ty().bits() / 2);
    let [xs, ys] = op.regs().map(|x| b.split(x, half, Extension::Zero));
    let lowest = b.unmerge(b.mul(b.zext(op.ty(), xs[0]), b.zext(op.ty(), ys[0])), half);
    let (first, first_overflows) = b.with_overflow(G_UMULO, xs[1], ys[0], None);
    let (second, second_overflows) = b.with_overflow(G_UMULO, xs[0], ys[1], None);
    let (high, carries) = b.with_overflow(G_UADDO, lowest[1], b.add(first, second), None);
    let are_both_high = b.and(b.ne(xs[1], 0), b.ne(ys[1], 0));
    let overflows = b.reduce(G_OR, &[are_both_high, first_overflows, second_overflows, carries]);
    with_flag(b, op, b.merge(&[lowest[0], high]), overflows)
}

/// Long multiplication of the halves of the operands, of which only the upper two columns are kept.
pub(crate) fn lower_high(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [x, y] = op.regs();
    let bits = op.ty().element_bits();
    if is_signed(op.opcode()) {
        // Read as unsigned, a negative factor is 2^bits too large.
        return done(b.sub(b.sub(b.umulh(x, y), b.and(b.sign_mask(x), y)), b.and(b.sign_mask(y), x)));
    }
    if bits % 2 == 1 {
        return widen_high(b, op, op.ty().with_element_bits(bits + 1));
    }
    // Products of halves cannot overflow, even with another half added.
    let half = bits / 2;
    let [(x0, x1), (y0, y1)] = [x, y].map(|x| (b.zext_inreg(x, half), b.lshr(x, half)));
    let first = b.add(b.mul(x1, y0), b.lshr(b.mul(x0, y0), half));
    let second = b.add(b.mul(x0, y1), b.zext_inreg(first, half));
    done(b.add(b.add(b.mul(x1, y1), b.lshr(first, half)), b.lshr(second, half)))
}

/// `(x * y) >> scale`, at twice the width. It rounds toward negative infinity.
pub(crate) fn lower_fixed(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ty = op.ty();
    let signed = is_signed(op.opcode());
    if !(0..=ty.element_bits().into()).contains(&op.imm(2)) {
        return refuse("the scale is out of range");
    }
    let scaled = b.shr(signed, multiply_extended(b, op, doubled(ty)), op.imm(2));
    let saturates = matches!(op.opcode(), G_SMULFIXSAT | G_UMULFIXSAT);
    done(b.trunc(ty, if saturates { saturate::clamp(b, signed, scaled, ty.element_bits()) } else { scaled }))
}
