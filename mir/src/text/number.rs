//! Float constants as LLVM IR spells them.

use std::fmt::Write;

use crate::{FloatFormat, WideInt};

pub(crate) fn parse_float(format: FloatFormat, text: &str) -> Option<WideInt> {
    let Some(hex) = text.strip_prefix("0x") else {
        return text.parse().ok().filter(|value: &f64| value.is_finite()).map(|value| format.encode(value));
    };
    let digits = hex.strip_prefix(['H', 'R', 'K', 'L']).unwrap_or(hex);
    let value = u128::from_str_radix(digits, 16).ok()?;
    let pattern = match (format, hex.as_bytes()[0]) {
        (FloatFormat::Half, b'H') | (FloatFormat::BFloat, b'R') | (FloatFormat::X87, b'K') => value,
        // The low half is written first.
        (FloatFormat::Quad, b'L') => value.rotate_left(64),
        _ if digits.len() < hex.len() => return None,
        (FloatFormat::Double, _) => value,
        // A conversion would quiet a signalling NaN.
        _ if f64::from_bits(value.try_into().ok()?).is_nan() => return nan_from_double(format, value as u64),
        _ => return Some(format.encode(f64::from_bits(value.try_into().ok()?))),
    };
    Some(WideInt::new(format.bits(), pattern))
}

/// The NaN whose payload starts as that of a double does, unless the format has no room for all that is set.
fn nan_from_double(format: FloatFormat, double: u64) -> Option<WideInt> {
    let payload = WideInt::new(52, double.into());
    let fraction = match 52u32.checked_sub(format.fraction_bits()) {
        Some(dropped) => (payload.trailing_zeros() >= dropped).then(|| payload.lshr(dropped).zext(format.bits()))?,
        None => payload.zext(format.bits()).shl(format.fraction_bits() - 52),
    };
    let sign = WideInt::new(format.bits(), (double >> 63).into()).shl(format.bits() - 1);
    Some(&(&format.infinity() | &fraction) | &sign)
}

pub(super) fn write_float(out: &mut String, format: FloatFormat, pattern: &WideInt) {
    let bits = pattern.to_u128().unwrap_or_default();
    let _ = match format {
        FloatFormat::Half => write!(out, "half 0xH{bits:04X}"),
        FloatFormat::BFloat => write!(out, "bfloat 0xR{bits:04X}"),
        FloatFormat::X87 => write!(out, "x86_fp80 0xK{bits:020X}"),
        FloatFormat::Quad => write!(out, "fp128 0xL{:032X}", bits.rotate_left(64)),
        FloatFormat::Double => write!(out, "double {}", double(bits as u64)),
        FloatFormat::Single if f32::from_bits(bits as u32).is_nan() => {
            write!(out, "float 0x{:016X}", bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29)
        }
        FloatFormat::Single => write!(out, "float {}", double(f64::from(f32::from_bits(bits as u32)).to_bits())),
    };
}

/// Decimal if six places say the value exactly, and otherwise its bits.
fn double(bits: u64) -> String {
    let decimal = format!("{:.6e}", f64::from_bits(bits));
    match decimal.split_once('e') {
        Some((digits, exponent)) if decimal.parse().map(f64::to_bits) == Ok(bits) => {
            format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
        }
        _ => format!("0x{bits:016X}"),
    }
}

pub(super) fn write_offset(out: &mut String, offset: i64) {
    if offset != 0 {
        out.extend([if offset < 0 { " - " } else { " + " }, itoa::Buffer::new().format(offset.unsigned_abs())]);
    }
}
