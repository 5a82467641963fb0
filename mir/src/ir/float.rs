//! Floating-point formats and their bit patterns.

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

use crate::WideInt;

/// A binary floating-point format.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum FloatFormat {
    /// IEEE binary16.
    Half,
    /// The upper half of binary32.
    BFloat,
    /// IEEE binary32.
    Single,
    /// IEEE binary64.
    Double,
    /// The x87 80-bit format, whose integer bit is stored.
    X87,
    /// IEEE binary128.
    Quad,
}

impl FloatFormat {
    pub(crate) const ALL: [FloatFormat; 6] =
        [Self::Half, Self::BFloat, Self::Single, Self::Double, Self::X87, Self::Quad];

    /// The format that a scalar of unknown kind has in a float operation.
    pub const fn of_width(bits: u32) -> Option<Self> {
        match bits {
            16 => Some(Self::Half),
            32 => Some(Self::Single),
            64 => Some(Self::Double),
            80 => Some(Self::X87),
            128 => Some(Self::Quad),
            _ => None,
        }
    }

    /// The format that LLVM IR has this name for.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    /// The width of a value.
    pub const fn bits(self) -> u32 {
        1 + self.exponent_bits() + self.exponent_shift()
    }

    /// The width of the exponent field.
    pub const fn exponent_bits(self) -> u32 {
        match self {
            Self::Half => 5,
            Self::BFloat | Self::Single => 8,
            Self::Double => 11,
            Self::X87 | Self::Quad => 15,
        }
    }

    /// The number of bits after the binary point.
    pub const fn fraction_bits(self) -> u32 {
        match self {
            Self::Half => 10,
            Self::BFloat => 7,
            Self::Single => 23,
            Self::Double => 52,
            Self::X87 => 63,
            Self::Quad => 112,
        }
    }

    /// The position of the exponent field.
    pub const fn exponent_shift(self) -> u32 {
        self.fraction_bits() + matches!(self, Self::X87) as u32
    }

    /// The exponent bias, which is also the largest exponent of a finite value.
    pub const fn bias(self) -> u32 {
        (1 << (self.exponent_bits() - 1)) - 1
    }

    /// The name of the type in LLVM IR.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::BFloat => "bfloat",
            Self::Single => "float",
            Self::Double => "double",
            Self::X87 => "x86_fp80",
            Self::Quad => "fp128",
        }
    }

    /// The pattern of 2^`exponent`, which must be a normal number or one step above them, giving infinity.
    pub fn power_of_two(self, exponent: i32) -> WideInt {
        let field = (self.bias() as i32 + exponent) as u128;
        WideInt::new(self.bits(), field << self.exponent_shift() | u128::from(self == Self::X87) << 63)
    }

    /// The pattern of positive infinity.
    pub fn infinity(self) -> WideInt {
        self.power_of_two(self.bias() as i32 + 1)
    }

    /// The pattern of the default quiet NaN.
    pub fn quiet_nan(self) -> WideInt {
        &self.infinity() | &WideInt::bit_at(self.bits(), self.fraction_bits() - 1)
    }

    /// The pattern of the value nearest to `value`.
    pub fn encode(self, value: f64) -> WideInt {
        fn to<F: Float>(value: f64) -> u128
        where
            Double: FloatConvert<F>,
        {
            Double::from_bits(value.to_bits().into()).convert(&mut false).value.to_bits()
        }
        let pattern = match self {
            Self::Half => to::<Half>(value),
            Self::BFloat => to::<BFloat>(value),
            Self::Single => to::<Single>(value),
            Self::Double => value.to_bits().into(),
            Self::X87 => to::<X87DoubleExtended>(value),
            Self::Quad => to::<Quad>(value),
        };
        WideInt::new(self.bits(), pattern)
    }
}
