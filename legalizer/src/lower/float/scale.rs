//! Operations on the exponent, and the exact remainder.

use super::fields::{Fields, Normal, Rounding};
use crate::lower::integer::saturate::clamp;
use crate::prelude::*;

/// `ldexp(m * 2^e, n) = m * 2^(e + n)`, which is rounded if it underflows.
pub(crate) fn lower_ldexp(b: &Context<'_>, op: &Operation) -> Rewritten {
    let fields = Fields::new(b, op.ty())?;
    let bits = fields.bits(op.reg(0));
    let scale = op.reg(1);
    // Twenty bits reach from the least number of any format to beyond the greatest.
    let scale = b.sext(fields.exponent_type(), if b.bits(scale) > 20 { clamp(b, true, scale, 20) } else { scale });
    let scale = if b.ty(scale).same_shape(op.ty()) { scale } else { b.splat(fields.exponent_type(), scale) };
    let number = fields.unpack(bits);
    let is_negative = b.slt(bits, 0);
    let exact = Normal { exponent: b.add(number.exponent, scale), ..number };
    let scaled = fields.pack(exact, is_negative, Rounding::TiesToEven, true);
    done(fields.float(fields.signed(is_negative, fields.unless_special(&fields, bits, scaled))))
}

/// `1.f * 2^e = 0.1f * 2^(e + 1)`. A zero, an infinity and a NaN are their own fraction, with an exponent of zero.
pub(crate) fn lower_frexp(b: &Context<'_>, op: &Operation) -> Rewritten {
    let fields = Fields::new(b, op.ty())?;
    let bits = fields.bits(op.reg(0));
    let number = fields.unpack(bits);
    let magnitude = fields.magnitude(bits);
    let digits = b.lshr(b.shl(number.significand, 1), fields.format.exponent_bits() + 1);
    let fraction = b.or(b.or(digits, fields.with_field(fields.format.bias() - 1)), b.and(bits, fields.sign_bit()));
    let is_ordinary = b.and(b.ne(magnitude, 0), b.ult(magnitude, fields.infinity()));
    let exponent = b.sext(op.results()[1], b.select(is_ordinary, b.add(number.exponent, 1), 0));
    let unchanged = b.choose(fields.ty, b.ugt(magnitude, fields.infinity()), fields.quiet_nan(), bits);
    done((fields.float(b.select(is_ordinary, fraction, unchanged)), exponent))
}

/// Long division of the significands, one round for each step between the exponents.
pub(crate) fn lower_remainder(b: &Context<'_>, op: &Operation) -> Rewritten {
    if op.ty().is_vector() {
        return done(crate::lower::retype::on_pieces(b, op, 1));
    }
    let fields = Fields::new(b, op.ty())?;
    let [x_bits, y_bits] = op.regs().map(|x| b.freeze(fields.bits(x)));
    let [x_size, y_size] = [x_bits, y_bits].map(|bits| fields.magnitude(bits));
    let [x, y] = [x_size, y_size].map(|size| fields.unpack(b.umax(size, 1)));
    let divisor = b.lshr(y.significand, 1);
    let [_, _, rest] =
        b.repeat([b.sub(x.exponent, y.exponent), b.lshr(x.significand, 1), divisor], |[rounds, trial, _]| {
            let rest = b.select(b.ult(trial, divisor), trial, b.sub(trial, divisor));
            ([b.sub(rounds, 1), b.shl(rest, 1), rest], b.sgt(rounds, 0))
        });
    let zeros = b.zext(fields.exponent_type(), b.unary(G_CTLZ_ZERO_UNDEF, rest));
    let number = Normal { exponent: b.sub(b.add(y.exponent, 1), zeros), significand: b.shl(rest, zeros) };
    let is_negative = b.slt(x_bits, 0);
    let reduced = b.select(b.ne(rest, 0), fields.pack(number, is_negative, Rounding::TowardZero, true), 0);
    let is_invalid = b.or(b.or(b.uge(x_size, fields.infinity()), b.ugt(y_size, fields.infinity())), b.eq(y_size, 0));
    let size = b.choose(fields.ty, is_invalid, fields.quiet_nan(), b.select(b.ult(x_size, y_size), x_size, reduced));
    done(fields.float(fields.signed(is_negative, size)))
}
