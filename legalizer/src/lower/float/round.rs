//! Rounding to whole numbers. Every lowering keeps the sign of a zero.
//!
//! `G_FRINT` and `G_FNEARBYINT` round ties to even, as they do in the default environment.

use gisel_mir::FloatPredicate::{Oeq, Oge, Ogt, Olt};

use super::fields::Fields;
use super::format_of;
use crate::prelude::*;

/// It selects between the truncation and its neighbour. Adding 0 or 1 would lose the sign of a zero.
pub(crate) fn by_trunc(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let format = format_of(ty)?;
    let whole = b.unary(G_INTRINSIC_TRUNC, x);
    done(match op.opcode() {
        G_FFLOOR => b.select(b.fcmp(Olt, x, whole), b.fadd(whole, -1.0), whole),
        G_FCEIL => b.select(b.fcmp(Ogt, x, whole), b.fadd(whole, 1.0), whole),
        G_INTRINSIC_ROUND => {
            let outward = b.fadd(whole, b.fcopysign(b.constant(ty, 1.0), x));
            b.select(b.fcmp(Oge, b.fabs(b.fsub(x, whole)), 0.5), outward, whole)
        }
        // From this power of two on there are no fractions, so adding it rounds.
        _ => {
            let magnitude = b.fabs(x);
            let large = b.float_constant(ty, &format.power_of_two(format.fraction_bits() as i32));
            b.select(b.fcmp(Olt, magnitude, large), b.fcopysign(b.fsub(b.fadd(magnitude, large), large), x), whole)
        }
    })
}

/// From 2^(digits - 1) on there are no fractions, so adding that rounds. A magnitude that is already so large has zero
/// added, which quiets a NaN. The addition must round to the format: the x87's does not.
pub(crate) fn by_addition(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let format = format_of(ty)?;
    let magnitude = b.fabs(x);
    let large = b.float_constant(ty, &format.power_of_two(format.fraction_bits() as i32));
    let addend = b.select(b.fcmp(Olt, magnitude, large), large, 0.0);
    done(b.fcopysign(b.fsub(b.fadd(magnitude, addend), addend), x))
}

/// Adds to the pattern what should carry into the whole part, and clears the fraction.
pub(crate) fn by_integers(b: &Context<'_>, op: &Operation) -> Rewritten {
    let fields = Fields::new(b, op.ty())?;
    let bits = fields.bits(op.reg(0));
    let ty = fields.ty;
    let bias = fields.format.bias();
    let magnitude = fields.magnitude(bits);
    let exponent = b.sub(fields.exponent_field(bits), bias);
    let fraction = b.lshr(b.constant(ty, WideInt::low_mask(ty.element_bits(), fields.fraction_bits)), exponent);
    let half = fields.with_field(bias - 1);
    let directed = |outward: Reg| (b.select(outward, fraction, 0), b.and(outward, b.ne(magnitude, 0)));
    // What to add, and whether a magnitude below one becomes one.
    let (addend, reaches_one) = match op.opcode() {
        G_INTRINSIC_TRUNC => (b.constant(ty, 0), b.ne(bits, bits)),
        G_FFLOOR => directed(b.slt(bits, 0)),
        G_FCEIL => directed(b.sge(bits, 0)),
        G_INTRINSIC_ROUND => (b.add(b.lshr(fraction, 1), 1), b.uge(magnitude, half)),
        // From one to two, the lowest whole digit is the hidden one. The odd bias stands in for it.
        _ => (b.add(b.lshr(fraction, 1), b.zext(ty, b.ne(b.and(bits, b.add(fraction, 1)), 0))), b.ugt(magnitude, half)),
    };
    let rounded = b.and(b.add(bits, addend), b.not(fraction));
    let small = b.or(b.and(bits, fields.sign_bit()), b.choose(ty, reaches_one, fields.with_field(bias), 0));
    let unchanged = b.choose(ty, b.ugt(magnitude, fields.infinity()), fields.quiet_nan(), bits);
    let large = b.select(b.sge(exponent, fields.fraction_bits), unchanged, rounded);
    done(fields.float(b.select(b.slt(exponent, 0), small, large)))
}

/// `lround(x) = fptosi(round(x))`, and `lrint(x) = fptosi(rint(x))`.
pub(crate) fn lower_to_integer(b: &Context<'_>, op: &Operation) -> Rewritten {
    let rounding = if matches!(op.opcode(), G_LROUND | G_LLROUND) { G_INTRINSIC_ROUND } else { G_FRINT };
    done(b.apply(G_FPTOSI, op.ty(), &[b.unary(rounding, op.reg(0))]))
}

/// The fraction of an infinity is zero, not the NaN that subtraction gives.
pub(crate) fn lower_modf(b: &Context<'_>, op: &Operation) -> Rewritten {
    format_of(op.ty())?;
    let x = op.reg(0);
    let whole = b.unary(G_INTRINSIC_TRUNC, x);
    done((b.fcopysign(b.choose(op.ty(), b.fcmp(Oeq, x, whole), 0.0, b.fsub(x, whole)), x), whole))
}
