//! Conversions between formats, and to and from integers.

use gisel_mir::{FloatFormat, FloatPredicate};

use super::fields::{Fields, Normal, Rounding};
use super::format_of;
use crate::lower::integer::arithmetic::negate_by_mask;
use crate::lower::integer::is_signed;
use crate::lower::retype::extended;
use crate::prelude::*;

/// An unsigned value that has been widened is also a signed one, and more machines convert those.
pub(crate) fn widen_unsigned(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Rewritten {
    let (signed, types) = if index == 0 { (G_FPTOSI, [to, b.ty(op.reg(0))]) } else { (G_SITOFP, [op.ty(), to]) };
    let opcode = if !b.is_native(op.opcode(), &types) && b.is_native(signed, &types) { signed } else { op.opcode() };
    done(extended(b, &op.clone().with_opcode(opcode), index, to, Extension::Zero))
}

/// Takes the value apart as sign, exponent and significand, and rounds those into the other format.
pub(crate) fn lower_format(b: &Context<'_>, op: &Operation) -> Rewritten {
    let from = Fields::new(b, b.ty(op.reg(0)))?;
    let to = Fields::new(b, op.ty())?;
    let bits = from.bits(op.reg(0));
    if (from.format, to.format) == (FloatFormat::BFloat, FloatFormat::Single) {
        let wide = b.shl(b.anyext(to.ty, bits), 16);
        return done(b.choose(to.ty, b.ugt(to.magnitude(wide), to.infinity()), to.quiet_nan(), wide));
    }
    let rounding = match op.sources().get(1).and_then(|mode| mode.imm()) {
        Some(0) => Rounding::TowardZero,
        None | Some(1) => Rounding::TiesToEven,
        Some(2) => Rounding::Up,
        Some(3) => Rounding::Down,
        Some(4) => Rounding::TiesAway,
        Some(other) => return refuse(format!("{other} is not a static rounding mode")),
    };
    let may_underflow = to.format.bias() <= from.format.bias() + from.fraction_bits;
    let is_negative = b.slt(bits, 0);
    let finite = to.pack(from.unpack(bits), is_negative, rounding, may_underflow);
    let mut magnitude = to.unless_special(&from, bits, finite);
    // A value that only passes through the x87 on its way to a caller must come back with its bits.
    if from.format == FloatFormat::X87 || to.format == FloatFormat::X87 {
        magnitude = b.or(magnitude, nan_payload(b, &from, &to, bits));
    }
    done(to.float(to.signed(is_negative, magnitude)))
}

/// The top of a NaN's fraction, at its place in another format. It is zero for any other value.
fn nan_payload(b: &Context<'_>, from: &Fields<'_, '_>, to: &Fields<'_, '_>, bits: Reg) -> Reg {
    let kept = from.fraction_bits.min(to.fraction_bits);
    let top = b.lshr(b.zext_inreg(bits, from.fraction_bits), from.fraction_bits - kept);
    let payload = b.shl(b.zext(to.ty, top), to.fraction_bits - kept);
    b.select(b.ugt(from.magnitude(bits), from.infinity()), payload, 0)
}

/// The magnitude, shifted until its leading one is on top, is a significand, and the shift gives the exponent.
pub(crate) fn lower_from_integer(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let to = Fields::new(b, op.ty())?;
    let signed = is_signed(op.opcode());
    if b.bits(x) == 1 {
        return done(b.choose(op.ty(), x, if signed { -1.0 } else { 1.0 }, 0.0));
    }
    let (magnitude, is_negative) = if signed { (b.unary(G_ABS, x), b.slt(x, 0)) } else { (x, b.ne(x, x)) };
    let zeros = b.zext(to.exponent_type(), b.unary(G_CTLZ_ZERO_UNDEF, magnitude));
    let number = Normal { exponent: b.sub_from(b.bits(x) - 1, zeros), significand: b.shl(magnitude, zeros) };
    let rounded = to.signed(is_negative, to.pack(number, is_negative, Rounding::TiesToEven, false));
    done(to.float(b.select(b.ne(x, 0), rounded, 0)))
}

/// Shifts the significand to its place.
pub(crate) fn lower_to_integer(b: &Context<'_>, op: &Operation) -> Rewritten {
    let from = Fields::new(b, b.ty(op.reg(0)))?;
    let ty = op.ty();
    let bits = from.bits(op.reg(0));
    let exponent = b.sub(from.exponent_field(bits), from.format.bias());
    let digits = from.with_hidden_bit(bits);
    let small = b.zext(ty, b.select(b.sge(exponent, 0), b.lshr(digits, b.sub_from(from.fraction_bits, exponent)), 0));
    let magnitude = match ty.element_bits() > from.fraction_bits + 1 {
        true => {
            let is_large = b.sgt(exponent, from.fraction_bits);
            let large = b.shl(b.zext(ty, digits), b.sub(exponent, from.fraction_bits));
            b.select(is_large, large, small)
        }
        false => small,
    };
    done(if is_signed(op.opcode()) { negate_by_mask(b, magnitude, b.sext(ty, b.slt(bits, 0))) } else { magnitude })
}

/// 2^`exponent`, or infinity if the format has no such number.
fn power_of_two(b: &Context<'_>, ty: Type, format: FloatFormat, exponent: u32, is_negative: bool) -> Reg {
    let pattern = format.power_of_two(exponent.min(format.bias() + 1) as i32);
    b.float_constant(ty, &if is_negative { &pattern | &WideInt::signed_min(format.bits()) } else { pattern })
}

/// The plain conversion is poison beyond the bounds, so a value is clamped before it, or replaced after it.
pub(crate) fn lower_saturating(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let float = b.ty(op.reg(0));
    let format = format_of(float)?;
    let signed = is_signed(op.opcode());
    // The integers end just below 2^digits.
    let digits = ty.element_bits() - u32::from(signed);
    let convert = |x: Reg| b.apply(if signed { G_FPTOSI } else { G_FPTOUI }, ty, &[x]);
    let least = || if signed { power_of_two(b, float, format, digits, true) } else { b.constant(float, 0.0) };
    // These give the bound for a NaN.
    let can_clamp =
        digits <= format.bias() && [G_FMINIMUMNUM, G_FMAXIMUMNUM].iter().all(|&op| b.is_native(op, &[float]));
    let clamp_below = || b.binary(G_FMAXIMUMNUM, x, least());

    let value = if can_clamp && digits <= format.fraction_bits().min(52) + 1 {
        let most = ((1u64 << digits) - 1) as f64;
        convert(b.binary(G_FMINIMUMNUM, clamp_below(), most))
    } else {
        let floor = if signed { WideInt::signed_min(digits + 1) } else { WideInt::zero(digits) };
        let low = match can_clamp {
            true => convert(clamp_below()),
            false => b.select(b.fcmp(FloatPredicate::Ogt, x, least()), convert(x), floor),
        };
        let is_too_large = b.fcmp(FloatPredicate::Oge, x, power_of_two(b, float, format, digits, false));
        b.choose(ty, is_too_large, WideInt::low_mask(ty.element_bits(), digits), low)
    };
    // So far a NaN gives the least integer.
    done(if signed { b.select(b.fcmp(FloatPredicate::Ord, x, x), value, 0) } else { value })
}

/// A value below 2^(bits - 1) converts as a signed one. A greater one is brought below that first: a float by
/// subtracting 2^(bits - 1), and an integer by halving it, or by adding 2^bits afterwards where that is exact.
pub(crate) fn by_signed(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    if op.opcode() == G_FPTOUI {
        let limit = power_of_two(b, b.ty(x), format_of(b.ty(x))?, ty.element_bits() - 1, false);
        let large = b.xor(b.apply(G_FPTOSI, ty, &[b.fsub(x, limit)]), WideInt::signed_min(ty.element_bits()));
        return done(b.select(b.fcmp(FloatPredicate::Olt, x, limit), b.apply(G_FPTOSI, ty, &[x]), large));
    }
    let format = format_of(ty)?;
    let bits = b.bits(x);
    let small = b.apply(G_SITOFP, ty, &[x]);
    let large = match bits.checked_sub(format.fraction_bits() + 1) {
        None | Some(0) => b.fadd(small, power_of_two(b, ty, format, bits, false)),
        Some(1 | 2) => return lower_from_integer(b, op),
        // The bit that halving drops is kept in the lowest, where it can still break a tie.
        Some(_) => {
            let half = b.apply(G_SITOFP, ty, &[b.or(b.lshr(x, 1), b.and(x, 1))]);
            b.fadd(half, half)
        }
    };
    done(b.select(b.slt(x, 0), large, small))
}
