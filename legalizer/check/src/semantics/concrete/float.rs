//! Bit-exact floats, on `rustc_apfloat`.

use gisel_legalizer::mir::{FloatFormat, WideInt};
use num_bigint::BigUint;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status, StatusAnd};

use crate::semantics::bits::{Arithmetic, EXCEPTION_BITS, FloatOp, Rounding};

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
        FloatOp::Convert(to, rounding) => convert(format, to, mode(rounding), &arguments[0]).value,
        FloatOp::Directed(op, rounding) => directed(op, format, mode(rounding), arguments).value,
        FloatOp::Raised(op, rounding) => {
            WideInt::new(EXCEPTION_BITS, directed(op, format, mode(rounding), arguments).status.bits().into())
        }
        FloatOp::Library(name) => library(name, arguments),
        _ => in_format!(format, F => arithmetic::<F>(op, arguments)),
    }
}

fn convert(from: FloatFormat, to: FloatFormat, round: Round, x: &WideInt) -> StatusAnd<WideInt> {
    // Quad holds every value of every other format.
    let exact: Quad = in_format!(from, F => decode::<F>(x).convert(&mut false).value);
    in_format!(to, F => exact.convert_r(round, &mut false).map(encode::<F>))
}

/// The result in a rounding mode, with the exceptions that it raises.
fn directed(op: Arithmetic, format: FloatFormat, round: Round, arguments: &[WideInt]) -> StatusAnd<WideInt> {
    let floats = &arguments[..if op == Arithmetic::Scale { 1 } else { arguments.len() }];
    let has_signalling = floats.iter().any(|x| in_format!(format, F => decode::<F>(x).is_signaling()));
    let mut result = match op {
        Arithmetic::Convert(to) => convert(format, to, round, &arguments[0]),
        _ => in_format!(format, F => directed_in::<F>(op, round, arguments).map(encode)),
    };
    if has_signalling {
        result.status = Status::INVALID_OP;
    }
    result
}

fn directed_in<F: Float>(op: Arithmetic, round: Round, arguments: &[WideInt]) -> StatusAnd<F> {
    let at = |index: usize| decode::<F>(&arguments[index]);
    let x = at(0);
    match op {
        Arithmetic::Add => x.add_r(at(1), round),
        Arithmetic::Sub => x.sub_r(at(1), round),
        Arithmetic::Mul => x.mul_r(at(1), round),
        Arithmetic::Div => x.div_r(at(1), round),
        Arithmetic::Fma => x.mul_add_r(at(1), at(2), round),
        Arithmetic::Sqrt => square_root(x, round),
        Arithmetic::Scale => scaled(x, arguments[1].to_i64().unwrap_or_default() as i32, round),
        _ => {
            let value = remainder(x, at(1));
            let is_invalid = value.is_nan() && !x.is_nan() && !at(1).is_nan();
            if is_invalid { Status::INVALID_OP } else { Status::OK }.and(value)
        }
    }
}

/// Scaling is exact unless it leaves the range. As in `rustc_apfloat`'s own operations, a result that is rounded
/// back into the normal range is only inexact.
fn scaled<F: Float>(x: F, exponent: i32, round: Round) -> StatusAnd<F> {
    let value = x.scalbn_r(exponent, round);
    let is_exact = !x.is_finite_non_zero() || (value.is_finite() && value.scalbn(-exponent).bitwise_eq(x));
    let status = match value {
        _ if is_exact => Status::OK,
        _ if value.is_infinite() => Status::OVERFLOW | Status::INEXACT,
        _ if value.is_normal() => Status::INEXACT,
        _ => Status::UNDERFLOW | Status::INEXACT,
    };
    status.and(value)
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
        FloatOp::Sqrt => square_root(at(0), Round::NearestTiesToEven).value,
        FloatOp::Whole(rounding) => at(0).round_to_integral(mode(rounding)).value,
        FloatOp::Scale => at(0).scalbn(arguments[1].to_i64().unwrap_or_default() as i32),
        FloatOp::ToInteger(width) => return to_integer(at(0), width),
        _ => {
            let magnitude: F = nearest(&BigUint::from_bytes_le(&arguments[0].abs().to_le_bytes()), 0);
            if arguments[0].is_negative() { -magnitude } else { magnitude }
        }
    })
}

/// A finite magnitude as a whole number times a power of two.
fn digits<F: Float>(x: F) -> (BigUint, i32) {
    let exponent = if x.is_zero() { 0 } else { x.ilogb() - (F::PRECISION as i32 - 1) };
    (x.abs().scalbn(-exponent).to_u128(128).value.into(), exponent)
}

fn nearest<F: Float>(whole: &BigUint, exponent: i32) -> F {
    rounded(whole, exponent, false, Round::NearestTiesToEven).value
}

/// `whole` times two to the `exponent`, or a little more if `is_inexact`, as a float. It is not subnormal.
fn rounded<F: Float>(whole: &BigUint, exponent: i32, is_inexact: bool, round: Round) -> StatusAnd<F> {
    // With a few digits to spare, the lowest can stand for all that are dropped.
    let dropped = whole.bits().saturating_sub(F::PRECISION as u64 + 3);
    let sticky = is_inexact || whole.trailing_zeros().is_some_and(|zeros| zeros < dropped);
    let kept = u128::try_from(whole >> dropped).unwrap_or_default() | u128::from(sticky);
    F::from_u128_r(kept, round).map(|value| value.scalbn(exponent + dropped as i32))
}

fn square_root<F: Float>(x: F, round: Round) -> StatusAnd<F> {
    if x.is_negative() && !x.is_zero() && !x.is_nan() {
        return Status::INVALID_OP.and(F::NAN);
    }
    if !x.is_finite_non_zero() {
        return Status::OK.and(x);
    }
    let (whole, exponent) = digits(x);
    let shift = F::PRECISION as i32 + 8 + ((exponent - F::PRECISION as i32) & 1);
    let square = whole << shift;
    let root = square.sqrt();
    rounded(&root, (exponent - shift) / 2, &root * &root != square, round)
}

fn remainder<F: Float>(x: F, y: F) -> F {
    if !x.is_finite() || y.is_nan() || y.is_zero() {
        return F::NAN;
    }
    if x.abs() < y.abs() {
        return x;
    }
    let (top, top_exponent) = digits(x);
    let (bottom, exponent) = digits(y);
    nearest::<F>(&((top << (top_exponent - exponent)) % bottom), exponent).copy_sign(x)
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
