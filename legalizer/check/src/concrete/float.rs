//! Bit-exact floats, on `rustc_apfloat`.

use gisel_legalizer::mir::{FloatFormat, WideInt};
use num_bigint::BigUint;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::meaning::bits::{FloatOp, Rounding};

macro_rules! in_format {
    ($format:expr, $name:ident => $body:expr) => {
        in_format!($format, $name => $body; Half Half, BFloat BFloat, Single Single, Double Double, X87 X87DoubleExtended)
    };
    ($format:expr, $name:ident => $body:expr; $($variant:ident $ty:ty),*) => {
        match $format {
            $(FloatFormat::$variant => { type $name = $ty; $body })*
            _ => { type $name = Quad; $body }
        }
    };
}

fn mode(rounding: Rounding) -> Round {
    match rounding {
        Rounding::TowardZero => Round::TowardZero,
        Rounding::TiesToEven => Round::NearestTiesToEven,
        Rounding::Up => Round::TowardPositive,
        Rounding::Down => Round::TowardNegative,
        Rounding::TiesAway => Round::NearestTiesToAway,
    }
}

fn decode<F: Float>(bits: &WideInt) -> F {
    F::from_bits(bits.to_u128().unwrap_or_default())
}

fn encode<F: Float>(value: F) -> WideInt {
    WideInt::new(F::BITS as u32, if value.is_nan() { F::NAN } else { value }.to_bits())
}

pub(super) fn apply(op: FloatOp, format: FloatFormat, arguments: &[WideInt]) -> WideInt {
    match op {
        // Quad holds every value of every other format.
        FloatOp::Convert(to, rounding) => {
            let exact: Quad = in_format!(format, F => decode::<F>(&arguments[0]).convert(&mut false).value);
            in_format!(to, F => encode::<F>(exact.convert_r(mode(rounding), &mut false).value))
        }
        FloatOp::Library(name) => library(name, arguments),
        _ => in_format!(format, F => arithmetic::<F>(op, arguments)),
    }
}

fn arithmetic<F: Float>(op: FloatOp, arguments: &[WideInt]) -> WideInt {
    let at = |index: usize| decode::<F>(&arguments[index]);
    encode(match op {
        FloatOp::Add => (at(0) + at(1)).value,
        FloatOp::Sub => (at(0) - at(1)).value,
        FloatOp::Mul => (at(0) * at(1)).value,
        FloatOp::Div => (at(0) / at(1)).value,
        FloatOp::Fma => at(0).mul_add(at(1), at(2)).value,
        FloatOp::Rem => remainder(at(0), at(1)),
        FloatOp::Sqrt => square_root(at(0)),
        FloatOp::Whole(rounding) => at(0).round_to_integral(mode(rounding)).value,
        FloatOp::Scale => at(0).scalbn(arguments[1].to_i64().unwrap_or_default() as i32),
        FloatOp::ToInteger(width) => return to_integer(at(0), width),
        _ => {
            let magnitude: F = rounded(&BigUint::from_bytes_le(&arguments[0].abs().to_le_bytes()), 0, false);
            if arguments[0].is_negative() { -magnitude } else { magnitude }
        }
    })
}

/// A finite magnitude as a whole number times a power of two.
fn digits<F: Float>(x: F) -> (BigUint, i32) {
    let exponent = if x.is_zero() { 0 } else { x.ilogb() - (F::PRECISION as i32 - 1) };
    (x.abs().scalbn(-exponent).to_u128(128).value.into(), exponent)
}

/// The float nearest to `whole` times two to the `exponent`, or to a little more if `is_inexact`. It is not subnormal.
fn rounded<F: Float>(whole: &BigUint, exponent: i32, is_inexact: bool) -> F {
    // With a few digits to spare, the lowest can stand for all that are dropped.
    let dropped = whole.bits().saturating_sub(F::PRECISION as u64 + 3);
    let sticky = is_inexact || whole.trailing_zeros().is_some_and(|zeros| zeros < dropped);
    let kept = u128::try_from(whole >> dropped).unwrap_or_default() | u128::from(sticky);
    F::from_u128(kept).value.scalbn(exponent + dropped as i32)
}

fn square_root<F: Float>(x: F) -> F {
    if x.is_negative() && !x.is_zero() {
        return F::NAN;
    }
    if !x.is_finite_non_zero() {
        return x;
    }
    let (whole, exponent) = digits(x);
    let shift = F::PRECISION as i32 + 8 + ((exponent - F::PRECISION as i32) & 1);
    let square = whole << shift;
    let root = square.sqrt();
    rounded(&root, (exponent - shift) / 2, &root * &root != square)
}

fn remainder<F: Float>(x: F, y: F) -> F {
    if !x.is_finite() || y.is_nan() || y.is_zero() {
        return F::NAN;
    }
    if x.abs() < y.abs() {
        return x;
    }
    let ((top, top_exponent), (bottom, exponent)) = (digits(x), digits(y));
    rounded::<F>(&((top << (top_exponent - exponent)) % bottom), exponent, false).copy_sign(x)
}

fn to_integer<F: Float>(x: F, width: u32) -> WideInt {
    let (whole, exponent) = digits(if x.is_finite() { x } else { F::ZERO });
    let whole = if exponent < 0 { whole >> -exponent } else { whole << exponent };
    let bytes = whole.to_bytes_le();
    let magnitude = WideInt::from_le_bytes(8 * bytes.len() as u32, &bytes).zext(width);
    if x.is_negative() { &WideInt::zero(width) - &magnitude } else { magnitude }
}

/// The host's functions stand in for the target's. Only that equal arguments give equal results is relied on.
fn library(name: &str, arguments: &[WideInt]) -> WideInt {
    let [x, y] = [0, 1].map(|at| f64::from_bits(arguments[at].to_u64().unwrap_or_default()));
    let value = match name {
        "pow" => x.powf(y),
        "atan2" => x.atan2(y),
        "exp" => x.exp(),
        "exp2" => x.exp2(),
        "exp10" => 10f64.powf(x),
        "log" => x.ln(),
        "log2" => x.log2(),
        "log10" => x.log10(),
        "sin" => x.sin(),
        "cos" => x.cos(),
        "tan" => x.tan(),
        "asin" => x.asin(),
        "acos" => x.acos(),
        "atan" => x.atan(),
        "sinh" => x.sinh(),
        "cosh" => x.cosh(),
        _ => x.tanh(),
    };
    WideInt::new(64, if value.is_nan() { f64::NAN } else { value }.to_bits().into())
}
