//! Arithmetic on integers of any size. Small ones take a quicker way, which gives the same values.

use gisel_mir::{Type, WideInt};
use num_bigint::{BigInt, Sign};

use super::value::{LargeInt, Value};
use crate::table::Builtin;

/// A result with more bits has no value.
const MAX_BITS: u64 = 4 * Type::MAX_SCALAR_BITS as u64;

fn normalized(value: BigInt) -> Option<Value> {
    match i64::try_from(&value) {
        Ok(small) => Some(Value::Int(small)),
        Err(_) => (value.bits() <= MAX_BITS).then(|| Value::Large(LargeInt(value.into()))),
    }
}

impl Value {
    /// The number that these bits are when read as unsigned.
    pub(crate) fn unsigned(bits: &WideInt) -> Value {
        match bits.to_u64().and_then(|small| i64::try_from(small).ok()) {
            Some(small) => Value::Int(small),
            None => normalized(BigInt::from_bytes_le(Sign::Plus, &bits.to_le_bytes())).unwrap_or(Value::Unknown),
        }
    }

    fn as_big(&self) -> Option<BigInt> {
        match self {
            Value::Int(small) => Some((*small).into()),
            Value::Large(large) => Some((*large.0).clone()),
            _ => None,
        }
    }

    /// The integer in two's complement, in the fewest bits that hold it.
    pub(crate) fn to_signed_bits(&self) -> Option<WideInt> {
        let bytes = self.as_big()?.to_signed_bytes_le();
        let bits = WideInt::from_le_bytes(8 * bytes.len() as u32, &bytes);
        Some(bits.sext(bits.bits() - bits.sign_bits() + 1))
    }

    /// The low bits of the integer.
    pub(crate) fn wrapped(&self, bits: u32) -> Option<WideInt> {
        match *self {
            Value::Int(small) => Some(WideInt::signed(bits, small.into())),
            _ => Some(self.to_signed_bits()?.sext(bits)),
        }
    }

    /// The integer in `bits` bits, if it fits them as a signed or as an unsigned number.
    pub(crate) fn fitted(&self, bits: u32) -> Option<WideInt> {
        let (needed, is_negative) = match *self {
            Value::Int(small @ 0..) => (64 - small.leading_zeros(), false),
            _ => self.to_signed_bits().map(|exact| (exact.bits(), exact.is_negative()))?,
        };
        let has_spare_sign = !is_negative && matches!(self, Value::Large(_));
        self.wrapped(bits).filter(|_| needed - u32::from(has_spare_sign) <= bits)
    }
}

fn bit_count(value: &BigInt) -> Option<u64> {
    u64::try_from(value).ok().filter(|&count| count <= MAX_BITS)
}

pub(super) fn apply(builtin: Builtin, arguments: &[Value]) -> Option<Value> {
    match arguments {
        [x] => unary(builtin, &x.as_big()?),
        [x, y] => binary(builtin, &x.as_big()?, &y.as_big()?),
        _ => None,
    }
}

fn unary(builtin: Builtin, x: &BigInt) -> Option<Value> {
    let is_positive = x.sign() == Sign::Plus;
    normalized(match builtin {
        Builtin::IsPow2 => return Some(Value::Bool(is_positive && x.magnitude().count_ones() == 1)),
        Builtin::Ones => (BigInt::from(1) << bit_count(x)?) - 1,
        Builtin::Log2 if is_positive => (x.bits() - 1).into(),
        Builtin::CountOnes if x.sign() != Sign::Minus => x.magnitude().count_ones().into(),
        Builtin::TrailingZeros => x.trailing_zeros()?.into(),
        Builtin::NextPow2 if is_positive => BigInt::from(1) << (x - 1u8).bits(),
        Builtin::PreviousPow2 if is_positive => BigInt::from(1) << (x.bits() - 1),
        _ => return None,
    })
}

fn binary(builtin: Builtin, x: &BigInt, y: &BigInt) -> Option<Value> {
    let low_bits = || Some(x & ((BigInt::from(1) << bit_count(y)?) - 1u8));
    normalized(match builtin {
        Builtin::Less => return Some(Value::Bool(x < y)),
        Builtin::LessOrEqual => return Some(Value::Bool(x <= y)),
        Builtin::Greater => return Some(Value::Bool(x > y)),
        Builtin::GreaterOrEqual => return Some(Value::Bool(x >= y)),
        Builtin::Add => x + y,
        Builtin::Subtract => x - y,
        Builtin::Multiply => x * y,
        Builtin::Divide => x.checked_div(y)?,
        Builtin::Remainder => x - x.checked_div(y)? * y,
        Builtin::BitAnd => x & y,
        Builtin::BitOr => x | y,
        Builtin::BitXor => x ^ y,
        Builtin::ShiftLeft => x << bit_count(y)?,
        Builtin::ShiftRight => x >> bit_count(y)?,
        Builtin::Min => x.min(y).clone(),
        Builtin::Max => x.max(y).clone(),
        Builtin::LeadingZeros => y - low_bits()?.bits(),
        // The top one of the low bits has a negative weight.
        Builtin::Signed if x.bit(bit_count(y)?.checked_sub(1)?) => low_bits()? - (BigInt::from(1) << bit_count(y)?),
        Builtin::Signed => low_bits()?,
        _ => return None,
    })
}
