//! The arguments and the expected results of a `.wast` file, as bits.

use gisel_legalizer::mir::{FloatFormat, WideInt};
use wast::core::{NanPattern, V128Pattern, WastArgCore, WastRetCore};
use wast::{WastArg, WastRet};

/// A reference is its number plus one, and null is zero.
pub(crate) fn argument(argument: &WastArg<'_>) -> Option<WideInt> {
    let WastArg::Core(argument) = argument else { return None };
    Some(match argument {
        WastArgCore::I32(value) => WideInt::signed(32, (*value).into()),
        WastArgCore::I64(value) => WideInt::signed(64, (*value).into()),
        WastArgCore::F32(value) => WideInt::new(32, value.bits.into()),
        WastArgCore::F64(value) => WideInt::new(64, value.bits.into()),
        WastArgCore::V128(value) => WideInt::from_le_bytes(128, &value.to_le_bytes()),
        WastArgCore::RefNull(_) => WideInt::zero(32),
        WastArgCore::RefExtern(number) => WideInt::new(32, u128::from(*number) + 1),
        WastArgCore::RefHost(_) => return None,
    })
}

/// A canonical NaN has only the quiet bit of its fraction set, and an arithmetic one at least that. Either has any sign.
fn is_float<T>(pattern: &NanPattern<T>, bits_of: impl Fn(&T) -> u64, format: FloatFormat, found: &WideInt) -> bool {
    let magnitude = found & &WideInt::signed_max(found.bits());
    match pattern {
        NanPattern::Value(value) => found.to_u64() == Some(bits_of(value)),
        NanPattern::CanonicalNan => magnitude == format.quiet_nan(),
        NanPattern::ArithmeticNan => &magnitude & &format.quiet_nan() == format.quiet_nan(),
    }
}

fn is_single(pattern: &NanPattern<wast::token::F32>, found: &WideInt) -> bool {
    found.bits() == 32 && is_float(pattern, |value| value.bits.into(), FloatFormat::Single, found)
}

fn is_double(pattern: &NanPattern<wast::token::F64>, found: &WideInt) -> bool {
    found.bits() == 64 && is_float(pattern, |value| value.bits, FloatFormat::Double, found)
}

fn each_lane<T>(lanes: &[T], found: &WideInt, matches: impl Fn(&T, &WideInt) -> bool) -> bool {
    let bits = 128 / lanes.len() as u32;
    found.bits() == 128 && (0..).zip(lanes).all(|(index, lane)| matches(lane, &found.extract(index * bits, bits)))
}

fn is_integer<T: Copy + Into<i64>>(expected: &T, found: &WideInt) -> bool {
    found.bits() as usize == 8 * size_of::<T>() && found.to_i64() == Some((*expected).into())
}

/// Whether a result is one that the file allows. It is `None` if the front end has no such values.
pub(crate) fn matches(expected: &WastRet<'_>, found: &WideInt) -> Option<bool> {
    let WastRet::Core(expected) = expected else { return None };
    Some(match expected {
        WastRetCore::I32(value) => is_integer(value, found),
        WastRetCore::I64(value) => is_integer(value, found),
        WastRetCore::F32(pattern) => is_single(pattern, found),
        WastRetCore::F64(pattern) => is_double(pattern, found),
        WastRetCore::V128(V128Pattern::I8x16(lanes)) => each_lane(lanes, found, is_integer),
        WastRetCore::V128(V128Pattern::I16x8(lanes)) => each_lane(lanes, found, is_integer),
        WastRetCore::V128(V128Pattern::I32x4(lanes)) => each_lane(lanes, found, is_integer),
        WastRetCore::V128(V128Pattern::I64x2(lanes)) => each_lane(lanes, found, is_integer),
        WastRetCore::V128(V128Pattern::F32x4(lanes)) => each_lane(lanes, found, is_single),
        WastRetCore::V128(V128Pattern::F64x2(lanes)) => each_lane(lanes, found, is_double),
        WastRetCore::RefNull(_) => found.is_zero(),
        WastRetCore::RefExtern(Some(number)) => found.to_u64() == Some(u64::from(*number) + 1),
        WastRetCore::RefExtern(None) | WastRetCore::RefFunc(None) => !found.is_zero(),
        _ => return None,
    })
}
