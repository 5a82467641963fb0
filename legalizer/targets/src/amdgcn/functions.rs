//! Exponentials, logarithms and powers of singles, from the hardware's base-2 forms.

use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_10, LOG2_E, LOG10_2};

use gisel_legalizer::mir::FloatPredicate::*;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Flags, Operation, Reg};
use gisel_legalizer::{Context, Refusal, Rewritten, done};

use super::floats::{FINITE, flushes, is_class};
use super::{S32, S64, intrinsics as i};

/// `x * factor` as a rounded product and what that lacks.
fn long_product(b: &Context<'_>, x: Reg, factor: f64) -> (Reg, Reg) {
    let head = f64::from(factor as f32);
    let product = b.binary(G_FMUL, x, head);
    (product, b.fma(x, f64::from((factor - head) as f32), b.fma(x, head, b.fneg(product))))
}

/// The instruction flushes a subnormal result, so that one is computed larger and scaled down.
fn exp2(b: &Context<'_>, x: Reg) -> Result<Reg, Refusal> {
    if flushes(b, 32) {
        return Ok(i::amdgcn_exp2(b, [S32], x)?[0]);
    }
    let is_tiny = b.fcmp(Olt, x, -126.0);
    let raised = i::amdgcn_exp2(b, [S32], b.binary(G_FADD, x, b.choose(S32, is_tiny, 64.0, 0.0)))?[0];
    Ok(b.binary(G_FMUL, raised, b.choose(S32, is_tiny, 2f64.powi(-64), 1.0)))
}

/// The instruction flushes a subnormal operand.
fn log2(b: &Context<'_>, x: Reg) -> Result<Reg, Refusal> {
    if flushes(b, 32) {
        return Ok(i::amdgcn_log(b, [S32], x)?[0]);
    }
    let is_tiny = b.fcmp(Olt, x, f64::from(f32::MIN_POSITIVE));
    let logarithm = i::amdgcn_log(b, [S32], b.binary(G_FMUL, x, b.choose(S32, is_tiny, 2f64.powi(32), 1.0)))?[0];
    Ok(b.binary(G_FSUB, logarithm, b.choose(S32, is_tiny, 32.0, 0.0)))
}

/// A half has so few digits that a rough single gives them all.
pub(super) fn in_rough_single(b: &Context<'_>, op: &Operation) -> Rewritten {
    let single = Operation::new(op.opcode(), &[S32], [b.fresize(S32, op.reg(0))]).with_flags(op.flags() | Flags::AFN);
    done(b.fresize(op.ty(), b.emit(&single)[0]))
}

/// The whole part of the base-2 exponent is taken out exactly, so that its size costs no accuracy.
pub(super) fn exponential(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let factor = match op.opcode() {
        G_FEXP2 => return done(exp2(b, x)?),
        G_FEXP => LOG2_E,
        _ => LOG2_10,
    };
    if op.flags().contains(Flags::AFN) {
        return done(exp2(b, b.binary(G_FMUL, x, f64::from(factor as f32)))?);
    }
    let (head, tail) = long_product(b, x, factor);
    let whole = b.unary(G_INTRINSIC_ROUNDEVEN, head);
    let fraction = i::amdgcn_exp2(b, [S32], b.binary(G_FADD, b.binary(G_FSUB, head, whole), tail))?[0];
    let value = b.apply(G_FLDEXP, S32, &[fraction, b.freeze(b.apply(G_FPTOSI, S32, &[whole]))]);
    let value = b.choose(S32, b.fcmp(Olt, head, -160.0), 0.0, value);
    done(b.choose(S32, b.fcmp(Ogt, head, 130.0), f64::INFINITY, value))
}

pub(super) fn logarithm(b: &Context<'_>, op: &Operation) -> Rewritten {
    let binary = log2(b, op.reg(0))?;
    let factor = match op.opcode() {
        G_FLOG2 => return done(binary),
        G_FLOG => LN_2,
        _ => LOG10_2,
    };
    if op.flags().contains(Flags::AFN) {
        return done(b.binary(G_FMUL, binary, f64::from(factor as f32)));
    }
    let (head, tail) = long_product(b, binary, factor);
    done(b.select(is_class(b, binary, FINITE), b.binary(G_FADD, head, tail), binary))
}

/// `c[0] + x (c[1] + x (…))`, in doubles.
pub(super) fn polynomial(b: &Context<'_>, x: Reg, coefficients: impl DoubleEndedIterator<Item = f64>) -> Reg {
    let mut from_the_top = coefficients.rev();
    let top = b.constant(S64, from_the_top.next().unwrap_or_default());
    from_the_top.fold(top, |value, coefficient| b.fma(value, x, coefficient))
}

/// The base-2 logarithm of a positive finite single, as a double. With `m` near 1,
/// `ln m = 2 (s + s^3 / 3 + s^5 / 5 + …)` for `s = (m - 1) / (m + 1)`.
fn long_log2(b: &Context<'_>, x: Reg) -> Reg {
    const TERMS: u32 = 7;
    let parts = b.emit(&Operation::new(G_FFREXP, &[S64, S32], [b.fresize(S64, x)]));
    let is_low = b.zext(S32, b.fcmp(Olt, parts[0], FRAC_1_SQRT_2));
    let near_one = b.apply(G_FLDEXP, S64, &[parts[0], is_low]);
    let exponent = b.apply(G_SITOFP, S64, &[b.sub(parts[1], is_low)]);
    let s = b.binary(G_FDIV, b.binary(G_FADD, near_one, -1.0), b.binary(G_FADD, near_one, 1.0));
    let series = polynomial(b, b.binary(G_FMUL, s, s), (0..TERMS).map(|n| 2.0 * LOG2_E / f64::from(2 * n + 1)));
    b.fma(s, series, exponent)
}

/// `2^exponent` as a single, for a finite double. Its whole part is taken out exactly.
fn exp2_of_double(b: &Context<'_>, exponent: Reg) -> Result<Reg, Refusal> {
    let whole = b.unary(G_INTRINSIC_ROUNDEVEN, b.fresize(S32, exponent));
    let fraction = b.fresize(S32, b.binary(G_FSUB, exponent, b.fresize(S64, whole)));
    let scale = b.freeze(b.apply(G_FPTOSI, S32, &[whole]));
    Ok(b.apply(G_FLDEXP, S32, &[i::amdgcn_exp2(b, [S32], fraction)?[0], scale]))
}

/// `2^(y log2 |x|)`, with the legacy product in which zero times anything is zero, and then the sign.
pub(super) fn power(b: &Context<'_>, op: &Operation) -> Rewritten {
    const NEGATIVE_FINITE: i64 = 0x18;
    let [x, exponent] = op.regs();
    let is_whole = op.opcode() == G_FPOWI;
    let y = if is_whole { b.apply(G_SITOFP, S32, &[exponent]) } else { exponent };
    let rough_log = log2(b, b.fabs(x))?;
    let rough_exponent = i::amdgcn_fmul_legacy(b, [S32], y, rough_log)?[0];
    let mut size = exp2(b, rough_exponent)?;
    if !op.flags().contains(Flags::AFN) {
        // The rounding of the exponent to a single grows with it. Where the result is a number, take a double.
        let long_y = if is_whole { b.apply(G_SITOFP, S64, &[exponent]) } else { b.fresize(S64, y) };
        let close = exp2_of_double(b, b.binary(G_FMUL, long_y, long_log2(b, b.fabs(x))))?;
        let are_finite = b.and(is_class(b, rough_log, FINITE), is_class(b, y, FINITE));
        size = b.select(b.and(are_finite, b.fcmp(Olt, b.fabs(rough_exponent), 200.0)), close, size);
    }
    if is_whole {
        return done(b.binary(G_FCOPYSIGN, size, b.and(x, b.shl(exponent, 31))));
    }
    let has_fraction = |y: Reg| b.fcmp(Une, b.unary(G_INTRINSIC_TRUNC, y), y);
    let is_odd = b.and(b.not(has_fraction(y)), has_fraction(b.binary(G_FMUL, y, 0.5)));
    let signed = b.select(is_odd, b.binary(G_FCOPYSIGN, size, x), size);
    done(b.choose(S32, b.and(is_class(b, x, NEGATIVE_FINITE), has_fraction(y)), 0x7fc0_0000, signed))
}
