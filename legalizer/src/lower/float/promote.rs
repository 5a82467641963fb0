//! Computing in a wider format, without rounding twice.
//!
//! A sum, product, quotient or root that is rounded first to at least `2p + 2` digits and then to `p` is rounded
//! right. Single has that many for half and `bf16`, double for single, and quad for double.

use gisel_mir::{FloatFormat, FloatPredicate, TypeClass};

use super::format_of;
use gisel_rules::Method;
use gisel_rules::table::Role;

use crate::lower::retype::{no_such_action, retyped, type_at};
use crate::prelude::*;

/// `x` in the format of the lanes of `ty`.
pub(super) fn convert(b: &Context<'_>, ty: Type, x: Reg) -> Reg {
    let to = b.ty(x).with_element(ty);
    match to.element_bits().cmp(&b.bits(x)) {
        std::cmp::Ordering::Equal => x,
        std::cmp::Ordering::Less => b.apply(G_FPTRUNC, to, &[x]),
        std::cmp::Ordering::Greater => b.apply(G_FPEXT, to, &[x]),
    }
}

/// `op(x) = fptrunc(op(fpext(x)))`
fn promoted(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Regs {
    retyped(b, op, (index, to), |x| convert(b, to, x), |ty, x| convert(b, ty, x))
}

/// Promotes the operation, unless that would change its result.
pub(crate) fn widen(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Rewritten {
    let from = type_at(b, op, index).unwrap_or(to);
    let narrow = format_of(from)?;
    let wide = format_of(to)?;
    let is_strict = op.opcode() != op.opcode().relaxed() && b.subtarget().machine.has_fp_environment;
    match (op.opcode().relaxed(), index) {
        // These read the bits of the narrow format, or round to it on the way.
        (G_FCONSTANT, _) => super::sign::lower_constant(b, op),
        (G_FNEG | G_FABS | G_FCOPYSIGN, _) => super::sign::lower(b, op),
        (G_FMAD, _) => b
            .apply_first_pattern(Role::Lowering(Method::Usual), op)
            .map_or_else(|| no_such_action("widen", op, index), done),
        (G_IS_FPCLASS, _) => super::compare::lower_class(b, op),
        // The extension would quiet a signalling NaN.
        (G_FMINNUM_IEEE | G_FMAXNUM_IEEE, _) if !op.flags().contains(gisel_mir::Flags::NNAN) => {
            super::compare::lower_min_max(b, op)
        }
        (G_FMA, _) if !is_strict => lower_fma(b, op),
        (G_FMA, _) if narrow != FloatFormat::Half || wide.bits() < 64 => {
            refuse(format!("computing {from} in {to} would round twice"))
        }
        (G_FPEXT, 1) => done(convert(b, op.ty(), convert(b, to, op.reg(0)))),
        (G_FPTRUNC | G_INTRINSIC_FPTRUNC_ROUND, 0) => no_such_action("widen, without rounding twice,", op, index),
        // An integer that is too long to be exact in the wide format is infinite in half.
        (G_SITOFP | G_UITOFP, _) if narrow != FloatFormat::Half && b.bits(op.reg(0)) > wide.fraction_bits() + 1 => {
            super::convert::lower_from_integer(b, op)
        }
        (G_FADD | G_FSUB | G_FMUL | G_FDIV | G_FSQRT, _) if wide.fraction_bits() < 2 * narrow.fraction_bits() + 3 => {
            refuse(format!("computing {from} in {to} would round twice"))
        }
        _ if is_strict => super::strict::widen(b, op, to),
        // The wide result must not be subnormal where the narrow one is not zero.
        (G_FLDEXP, _) if wide.bias() == narrow.bias() => super::scale::lower_ldexp(b, op),
        _ => done(promoted(b, op, index, to)),
    }
}

/// A single has the exponent of a `bf16` and more than twice its digits, so it can stand in for one.
pub(crate) fn bf16_by_single(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_bf16 = |index: &usize| {
        op.opcode().type_class(*index) == TypeClass::Float
            && type_at(b, op, *index).is_some_and(|ty| ty.element() == Type::BF16)
    };
    let Some(index) = (0..op.opcode().type_count()).find(is_bf16) else { return refuse("it has no `bf16` type") };
    let to = type_at(b, op, index).unwrap_or(Type::S32).with_element_bits(32);
    match op.opcode() {
        opcode if opcode != opcode.relaxed() && b.subtarget().machine.has_fp_environment => {
            refuse("no strict operation converts a bf16")
        }
        G_FPEXT if op.ty() == to => super::convert::lower_format(b, op),
        G_FPTRUNC | G_INTRINSIC_FPTRUNC_ROUND => super::convert::lower_format(b, op),
        opcode if opcode.reduced_by().is_some() => crate::lower::vector::reduce::lower(b, op),
        _ => widen(b, op, index, to),
    }
}

/// The product is exact in the wide format. The sum is rounded to odd, which makes the second rounding the right one.
pub(crate) fn lower_fma(b: &Context<'_>, op: &Operation) -> Rewritten {
    let format = format_of(op.ty())?;
    let wide = match format {
        FloatFormat::Half | FloatFormat::BFloat | FloatFormat::Single => Type::S64,
        FloatFormat::Double => Type::S128,
        _ => return refuse(format!("no format holds the product of two of {}", op.ty().element())),
    };
    let [x, y, addend] = op.regs().map(|x| convert(b, wide, x));
    let product = b.fmul(x, y);
    let sum = b.fadd(product, addend);
    if format == FloatFormat::Half {
        // A sum of halves that double cannot hold is nowhere near a tie.
        return done(convert(b, op.ty(), sum));
    }
    let part = b.fsub(sum, product);
    let error = b.fadd(b.fsub(product, b.fsub(sum, part)), b.fsub(addend, part));
    let is_inexact = b.zext(b.ty(sum), b.fcmp(FloatPredicate::One, error, 0.0));
    let went_out = b.and(b.lshr(b.xor(error, sum), wide.bits() - 1), is_inexact);
    done(convert(b, op.ty(), b.or(b.sub(sum, went_out), is_inexact)))
}
