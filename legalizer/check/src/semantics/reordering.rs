//! How far apart two orders of a float reduction can end.
//!
//! The bound is worked out in quad precision, whose range holds that of every format.

use gisel_legalizer::mir::op::G_FADD;
use gisel_legalizer::mir::{FloatFormat, Opcode, WideInt};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use super::choice::{quad_of_f64, to_quad};

/// The bound for a reduction of `lanes` by `G_FADD` or `G_FMUL`. It is infinite if some order leaves the normal range.
///
/// Each rounding is off by at most half a unit of its result. So the error of a sum is relative to the sum of the
/// magnitudes, and that of a product to their product.
pub(super) fn error_bound(step: Opcode, format: FloatFormat, lanes: &[&WideInt]) -> Quad {
    let magnitudes: Vec<Quad> = lanes.iter().map(|lane| to_quad(format, lane).abs()).collect();
    if magnitudes.iter().any(|magnitude| magnitude.is_nan()) {
        return Quad::ZERO;
    }
    let finite = || magnitudes.iter().copied().filter(|magnitude| magnitude.is_finite());
    let one = quad_of_f64(1.0);
    let multiply = |product: Quad, factor: Quad| (product * factor).value;

    // The greatest and the least that a partial result can be in any order. A sum that underflows is exact.
    let (greatest, least, scale) = if step == G_FADD {
        let sum = finite().fold(Quad::ZERO, |sum, term| (sum + term).value);
        (sum, one, sum)
    } else {
        let greatest = finite().filter(|&factor| factor > one).fold(one, multiply);
        let least = finite().filter(|&factor| factor < one && !factor.is_zero()).fold(one, multiply);
        (greatest, least, finite().fold(one, multiply))
    };
    let max_exponent = format.bias() as i32;
    if greatest >= one.scalbn(max_exponent) || least <= one.scalbn(2 - max_exponent) {
        return Quad::INFINITY;
    }

    // (1 + unit)^lanes - 1
    let unit = (-f64::from(format.fraction_bits())).exp2();
    let relative = (lanes.len() as f64 * unit.ln_1p()).exp_m1();
    multiply(scale, quad_of_f64(relative))
}
