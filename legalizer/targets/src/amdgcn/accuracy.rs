//! The error that each approximate lowering may add, as `docs/targets/amdgcn.md` states it.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Flags, FloatFormat, Operation};

/// The distance between neighbouring values of a format around `value`.
fn ulp(format: FloatFormat, value: f64) -> f64 {
    let exponent = value.abs().log2().floor().max(1.0 - f64::from(format.bias()));
    (exponent - f64::from(format.fraction_bits())).exp2()
}

/// The bound in units of the last place of a single, from the true value.
fn single_ulps(op: &Operation, exact: f64) -> f64 {
    // Where the exponent of 2 is rounded to a single, its error grows with it.
    let by_exponent = 1.0 + 1.5 * exact.abs().log2().abs().min(150.0);
    let is_rough = op.flags().contains(Flags::AFN) || op.ty().element_bits() == 16;
    match op.opcode() {
        G_FPOW | G_FPOWI | G_FEXP | G_FEXP10 if is_rough => by_exponent,
        G_FPOW | G_FPOWI | G_FEXP | G_FEXP10 | G_FDIV => 1.5,
        G_FLOG | G_FLOG10 => 2.0,
        _ => 1.0,
    }
}

pub(super) fn error_bound(op: &Operation, operands: &[f64], exact: f64) -> Option<f64> {
    let format = op.ty().float_format()?;
    let x = operands[0];
    let y = operands[operands.len() - 1];
    let is_subnormal = |value: f64| value != 0.0 && value.abs() < f64::from(f32::MIN_POSITIVE);
    let with_rounding = |error: f64| {
        // `exact` is itself rounded, and so is a result of 16 bits that was computed as a single.
        let of_result = if format.bits() == 16 { ulp(format, exact.abs() + error) } else { 0.0 };
        error + (ulp(format, exact) + of_result) / 2.0
    };
    Some(match op.opcode() {
        G_FREM if !op.flags().contains(Flags::AFN) => 0.0,
        G_FREM if (x / y).abs() < f64::from(format.fraction_bits().max(23) + 1).exp2() => 0.0,
        G_FREM if x.is_finite() && y.abs() > 0.0 => f64::INFINITY,
        G_FDIV if is_subnormal(1.0 / y) || is_subnormal(y) => f64::INFINITY,
        G_FSQRT if is_subnormal(x) => f64::INFINITY,
        G_FPTRUNC => ulp(format, exact),
        G_FSIN | G_FCOS | G_FSINCOS if op.flags().contains(Flags::AFN) => {
            with_rounding((x.abs() + 4.0) * (-23f64).exp2())
        }
        _ => with_rounding(single_ulps(op, exact) * ulp(FloatFormat::Single, exact)),
    })
}
