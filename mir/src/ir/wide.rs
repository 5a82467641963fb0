//! Two's complement integers of any width.

use std::cmp::Ordering;
use std::{fmt, ops};

use num_bigint::BigUint;

/// A bit pattern of a fixed width, stored inline up to 128 bits. Arithmetic wraps.
///
/// Both operands of a binary operation must have the same width.
///
/// ```
/// use gisel_mir::WideInt;
///
/// let top = WideInt::bit_at(200, 199);
/// assert!(top.is_negative());
/// assert!((&top + &top).is_zero());
/// assert_eq!(WideInt::signed(8, -1).zext(16).to_u64(), Some(255));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WideInt {
    bits: u32,
    value: Repr,
}

/// `Small` exactly when the width is at most 128. Bits above the width are zero.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(u128),
    Big(BigUint),
}

fn small_mask(bits: u32) -> u128 {
    u128::MAX.checked_shr(128 - bits).unwrap_or(0)
}

fn big_mask(bits: u32) -> BigUint {
    (BigUint::from(1u8) << bits) - 1u8
}

impl WideInt {
    /// The low `bits` bits of `value`, zero-extended.
    pub fn new(bits: u32, value: u128) -> Self {
        WideInt {
            bits,
            value: if bits <= 128 { Repr::Small(value & small_mask(bits)) } else { Repr::Big(value.into()) },
        }
    }

    /// The low `bits` bits of `value`, sign-extended.
    pub fn signed(bits: u32, value: i128) -> Self {
        if bits <= 128 { Self::new(bits, value as u128) } else { Self::new(128, value as u128).sext(bits) }
    }

    /// Zero.
    pub fn zero(bits: u32) -> Self {
        Self::new(bits, 0)
    }

    /// All ones.
    pub fn ones(bits: u32) -> Self {
        Self::low_mask(bits, bits)
    }

    /// The `count` lowest bits set.
    pub fn low_mask(bits: u32, count: u32) -> Self {
        if count <= 128 { Self::new(bits, small_mask(count)) } else { Self::from_big(bits, big_mask(count)) }
    }

    /// Only the bit at `index` set.
    pub fn bit_at(bits: u32, index: u32) -> Self {
        Self::new(bits, 1).shl(index)
    }

    /// The most negative value: only the sign bit set.
    pub fn signed_min(bits: u32) -> Self {
        Self::bit_at(bits, bits - 1)
    }

    /// The most positive value.
    pub fn signed_max(bits: u32) -> Self {
        Self::low_mask(bits, bits - 1)
    }

    /// Reads a decimal or `0x` hexadecimal number with an optional minus sign, wrapping it to the width.
    pub fn parse(bits: u32, text: &str) -> Option<Self> {
        let magnitude = text.strip_prefix('-').unwrap_or(text);
        let (digits, radix) = magnitude.strip_prefix("0x").map_or((magnitude, 10), |digits| (digits, 16));
        if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let value = match u128::from_str_radix(digits, radix) {
            Ok(value) => Self::new(bits, value),
            Err(_) => Self::from_big(bits, BigUint::parse_bytes(digits.as_bytes(), radix)?),
        };
        Some(if magnitude.len() < text.len() { -&value } else { value })
    }

    /// The value whose bytes, least significant first, are `bytes`.
    pub fn from_le_bytes(bits: u32, bytes: &[u8]) -> Self {
        if bytes.len() <= 16 {
            return Self::new(bits, bytes.iter().rev().fold(0, |value, &byte| value << 8 | u128::from(byte)));
        }
        Self::from_big(bits, BigUint::from_bytes_le(bytes))
    }

    /// The bytes of the value, least significant first, padded with zero bits to a whole byte.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        let mut bytes = match &self.value {
            Repr::Small(value) => value.to_le_bytes().to_vec(),
            Repr::Big(value) => value.to_bytes_le(),
        };
        bytes.resize(self.bits.div_ceil(8) as usize, 0);
        bytes
    }

    fn from_big(bits: u32, mut value: BigUint) -> Self {
        if bits <= 128 {
            let low = value.iter_u64_digits().take(2).rev().fold(0, |low, digit| low << 64 | u128::from(digit));
            return Self::new(bits, low);
        }
        if value.bits() > u64::from(bits) {
            value &= big_mask(bits);
        }
        WideInt { bits, value: Repr::Big(value) }
    }

    fn big(&self) -> BigUint {
        match &self.value {
            Repr::Small(value) => (*value).into(),
            Repr::Big(value) => value.clone(),
        }
    }

    #[inline]
    fn zip(&self, other: &Self, small: fn(u128, u128) -> u128, big: fn(&BigUint, &BigUint) -> BigUint) -> Self {
        debug_assert_eq!(self.bits, other.bits, "operands of different widths");
        match (&self.value, &other.value) {
            (Repr::Small(a), Repr::Small(b)) => Self::new(self.bits, small(*a, *b)),
            (Repr::Big(a), Repr::Big(b)) => Self::from_big(self.bits, big(a, b)),
            _ => Self::from_big(self.bits, big(&self.big(), &other.big())),
        }
    }

    /// The width.
    pub fn bits(&self) -> u32 {
        self.bits
    }

    /// The unsigned value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        match &self.value {
            Repr::Small(value) => Some(*value),
            Repr::Big(value) => value.try_into().ok(),
        }
    }

    /// The unsigned value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.to_u128()?.try_into().ok()
    }

    /// The unsigned value, if it is below `limit`.
    pub fn below(&self, limit: u32) -> Option<u32> {
        self.to_u128().filter(|&value| value < limit.into()).map(|value| value as u32)
    }

    /// The signed value, if it fits.
    pub fn to_i64(&self) -> Option<i64> {
        match self.value {
            Repr::Small(value) => (((value << (128 - self.bits)) as i128) >> (128 - self.bits)).try_into().ok(),
            Repr::Big(_) if self.bits - self.sign_bits() < 64 => self.zext(64).to_i64(),
            Repr::Big(_) => None,
        }
    }

    /// The bit at `index`; false beyond the width.
    pub fn bit(&self, index: u32) -> bool {
        match &self.value {
            Repr::Small(value) => value.checked_shr(index).is_some_and(|rest| rest & 1 == 1),
            Repr::Big(value) => value.bit(index.into()),
        }
    }

    /// Whether no bit is set.
    pub fn is_zero(&self) -> bool {
        self.to_u128() == Some(0)
    }

    /// Whether every bit is set.
    pub fn is_ones(&self) -> bool {
        self.count_ones() == self.bits
    }

    /// Whether the sign bit is set.
    pub fn is_negative(&self) -> bool {
        self.bit(self.bits - 1)
    }

    /// The exponent, if the value is a power of two.
    pub fn exact_log2(&self) -> Option<u32> {
        (self.count_ones() == 1).then(|| self.trailing_zeros())
    }

    /// The number of set bits.
    pub fn count_ones(&self) -> u32 {
        match &self.value {
            Repr::Small(value) => value.count_ones(),
            Repr::Big(value) => value.count_ones() as u32,
        }
    }

    /// The number of zeros above the highest set bit.
    pub fn leading_zeros(&self) -> u32 {
        match &self.value {
            Repr::Small(value) => value.leading_zeros() - (128 - self.bits),
            Repr::Big(value) => self.bits - value.bits() as u32,
        }
    }

    /// The number of zeros below the lowest set bit.
    pub fn trailing_zeros(&self) -> u32 {
        match &self.value {
            Repr::Small(value) => value.trailing_zeros().min(self.bits),
            Repr::Big(value) => value.trailing_zeros().map_or(self.bits, |count| count as u32),
        }
    }

    /// The number of leading bits that equal the sign bit, itself included.
    pub fn sign_bits(&self) -> u32 {
        if self.is_negative() { (!self).leading_zeros() } else { self.leading_zeros() }
    }

    /// The value at another width: zero-extended or truncated.
    pub fn zext(&self, bits: u32) -> Self {
        match &self.value {
            Repr::Small(value) => Self::new(bits, *value),
            Repr::Big(value) => Self::from_big(bits, value.clone()),
        }
    }

    /// The value at another width: sign-extended or truncated.
    pub fn sext(&self, bits: u32) -> Self {
        if self.is_negative() { !&(!self).zext(bits) } else { self.zext(bits) }
    }

    /// The `bits` bits that start at `offset`.
    pub fn extract(&self, offset: u32, bits: u32) -> Self {
        match &self.value {
            Repr::Small(value) => Self::new(bits, value.checked_shr(offset).unwrap_or(0)),
            Repr::Big(value) => {
                // Only the digits that matter are copied, so that cutting a value into parts is linear.
                let digits = value.iter_u64_digits().skip(offset as usize / 64).take(bits as usize / 64 + 2);
                let bytes: Vec<u8> = digits.flat_map(u64::to_le_bytes).collect();
                Self::from_big(bits, BigUint::from_bytes_le(&bytes) >> (offset % 64))
            }
        }
    }

    /// The value with `high` placed above it.
    pub fn concat(&self, high: &Self) -> Self {
        let bits = self.bits + high.bits;
        &self.zext(bits) | &high.zext(bits).shl(self.bits)
    }

    /// The value repeated, or cut, to fill `bits` bits.
    pub fn repeat(&self, bits: u32) -> Self {
        let mut value = self.clone();
        while value.bits < bits {
            value = value.concat(&value);
        }
        value.zext(bits)
    }

    /// Shifts left; by the width or more gives zero.
    pub fn shl(&self, count: u32) -> Self {
        match &self.value {
            Repr::Small(value) => Self::new(self.bits, value.checked_shl(count).unwrap_or(0)),
            Repr::Big(value) => Self::from_big(self.bits, value << count.min(self.bits)),
        }
    }

    /// Shifts right, filling with zeros.
    pub fn lshr(&self, count: u32) -> Self {
        self.extract(count, self.bits)
    }

    /// Shifts right, filling with the sign.
    pub fn ashr(&self, count: u32) -> Self {
        if self.is_negative() { !&(!self).lshr(count) } else { self.lshr(count) }
    }

    /// The magnitude of the signed value.
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The unsigned quotient and remainder, unless the divisor is zero.
    pub fn div_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        (!divisor.is_zero())
            .then(|| (self.zip(divisor, |a, b| a / b, |a, b| a / b), self.zip(divisor, |a, b| a % b, |a, b| a % b)))
    }

    /// Compares as unsigned numbers.
    pub fn cmp_unsigned(&self, other: &Self) -> Ordering {
        match (&self.value, &other.value) {
            (Repr::Small(a), Repr::Small(b)) => a.cmp(b),
            _ => self.big().cmp(&other.big()),
        }
    }

    /// Compares as signed numbers.
    pub fn cmp_signed(&self, other: &Self) -> Ordering {
        other.is_negative().cmp(&self.is_negative()).then_with(|| self.cmp_unsigned(other))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $small:expr, $big:expr;)*) => {$(
        impl ops::$name for &WideInt {
            type Output = WideInt;
            fn $method(self, other: Self) -> WideInt {
                self.zip(other, $small, $big)
            }
        }
    )*};
}

operators! {
    Add add u128::wrapping_add, |a, b| a + b;
    Mul mul u128::wrapping_mul, |a, b| a * b;
    BitAnd bitand |a, b| a & b, |a, b| a & b;
    BitOr bitor |a, b| a | b, |a, b| a | b;
    BitXor bitxor |a, b| a ^ b, |a, b| a ^ b;
}

impl ops::Sub for &WideInt {
    type Output = WideInt;
    fn sub(self, other: Self) -> WideInt {
        !&(&!self + other)
    }
}

impl ops::Not for &WideInt {
    type Output = WideInt;
    fn not(self) -> WideInt {
        self ^ &WideInt::ones(self.bits)
    }
}

impl ops::Neg for &WideInt {
    type Output = WideInt;
    fn neg(self) -> WideInt {
        &WideInt::zero(self.bits) - self
    }
}

/// The signed decimal value, as MIR prints constants.
impl fmt::Display for WideInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_negative() { "-" } else { "" }, self.abs().big())
    }
}

impl fmt::LowerHex for WideInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.big(), f)
    }
}

impl fmt::Debug for WideInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "i{} {self:#x}", self.bits)
    }
}
