//! Taking floats apart with integer operations, and putting them together with rounding.
//!
//! All formats are handled in IEEE's layout, with a hidden leading bit. An x87 value is converted to and from it.

use gisel_mir::FloatFormat;

use super::format_of;
use crate::Refusal;
use crate::prelude::*;

/// The direction of a rounding, by the numbers of `G_INTRINSIC_FPTRUNC_ROUND`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rounding {
    TowardZero,
    TiesToEven,
    Up,
    Down,
    TiesAway,
}

/// A number that is not zero: `significand` has its leading one in its top bit, whose weight is 2^`exponent`.
#[derive(Clone, Copy)]
pub(super) struct Normal {
    pub(super) exponent: Reg,
    pub(super) significand: Reg,
}

/// One float type, as integers.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a, 'f> {
    b: &'a Context<'f>,
    float: Type,
    pub(super) format: FloatFormat,
    /// The integer type of the IEEE layout.
    pub(super) ty: Type,
    pub(super) fraction_bits: u32,
}

impl<'a, 'f> Fields<'a, 'f> {
    pub(super) fn new(b: &'a Context<'f>, float: Type) -> Result<Self, Refusal> {
        let format = format_of(float)?;
        let ty = float.with_element_bits(1 + format.exponent_bits() + format.fraction_bits());
        Ok(Fields { b, float, format, ty, fraction_bits: format.fraction_bits() })
    }

    pub(super) fn bits(&self, x: Reg) -> Reg {
        let b = self.b;
        let x = self.b.as_integers(x);
        match self.format {
            FloatFormat::X87 => b.or(b.zext_inreg(b.trunc(self.ty, x), 63), b.shl(b.trunc(self.ty, b.lshr(x, 64)), 63)),
            _ => x,
        }
    }

    pub(super) fn float(&self, bits: Reg) -> Reg {
        let b = self.b;
        let ty = self.float;
        if self.format != FloatFormat::X87 {
            return b.bitcast(ty, bits);
        }
        let leading = b.zext(ty, b.ne(self.exponent_field(bits), 0));
        let fraction = b.zext(ty, b.zext_inreg(bits, 63));
        let sign_and_exponent = b.zext(ty, b.lshr(bits, 63));
        let above_fraction = b.or(b.shl(sign_and_exponent, 1), leading);
        b.or(fraction, b.shl(above_fraction, 63))
    }

    pub(super) fn sign_bit(&self) -> WideInt {
        WideInt::signed_min(self.ty.element_bits())
    }

    /// The pattern with this exponent field and a fraction of zero.
    pub(super) fn with_field(&self, field: u32) -> WideInt {
        WideInt::new(self.ty.element_bits(), field.into()).shl(self.fraction_bits)
    }

    pub(super) fn infinity(&self) -> WideInt {
        self.with_field(2 * self.format.bias() + 1)
    }

    pub(super) fn quiet_nan(&self) -> WideInt {
        &self.infinity() | &WideInt::bit_at(self.ty.element_bits(), self.fraction_bits - 1)
    }

    pub(super) fn magnitude(&self, bits: Reg) -> Reg {
        self.b.zext_inreg(bits, self.ty.element_bits() - 1)
    }

    /// The type in which exponents are computed.
    pub(super) fn exponent_type(&self) -> Type {
        self.b.natural(self.ty.with_element_bits(32))
    }

    pub(super) fn exponent_field(&self, bits: Reg) -> Reg {
        self.b.zext(self.exponent_type(), self.b.lshr(self.magnitude(bits), self.fraction_bits))
    }

    /// The pattern of a magnitude with a sign.
    pub(super) fn signed(&self, is_negative: Reg, magnitude: Reg) -> Reg {
        self.b.or(magnitude, self.b.shl(self.b.anyext(self.ty, is_negative), self.ty.element_bits() - 1))
    }

    /// The fraction with the hidden bit set above it.
    pub(super) fn with_hidden_bit(&self, bits: Reg) -> Reg {
        self.b.or(self.b.zext_inreg(bits, self.fraction_bits), self.with_field(1))
    }

    /// A finite magnitude, normalized. For zero the result is poison.
    pub(super) fn unpack(&self, bits: Reg) -> Normal {
        let b = self.b;
        let field = self.exponent_field(bits);
        let spare = self.format.exponent_bits();
        let is_subnormal = b.eq(field, 0);
        let raw = b.select(is_subnormal, b.zext_inreg(bits, self.fraction_bits), self.with_hidden_bit(bits));
        let zeros = b.zext(self.exponent_type(), b.unary(G_CTLZ_ZERO_UNDEF, raw));
        // A subnormal number has the exponent of the least normal one.
        let biased = b.or(field, b.zext(b.ty(field), is_subnormal));
        let of_top_bit = b.add(biased, i64::from(spare) - i64::from(self.format.bias()));
        let exponent = b.sub(of_top_bit, zeros);
        Normal { exponent, significand: b.shl(raw, zeros) }
    }

    /// The magnitude nearest to a number in the given direction. It may be subnormal only if `may_underflow`.
    pub(super) fn pack(
        &self,
        Normal { exponent, significand }: Normal,
        is_negative: Reg,
        rounding: Rounding,
        may_underflow: bool,
    ) -> Reg {
        let b = self.b;
        let precision = self.fraction_bits + 1;
        let bias = self.format.bias();
        let width = b.bits(significand).max(precision + 2);
        let mut digits = b.shl(b.anyext(self.ty.with_element_bits(width), significand), width - b.bits(significand));
        // The leading one adds one to the field. So does a rounding that carries out of the fraction.
        let mut field = b.add(exponent, bias - 1);
        if may_underflow {
            let shift = b.umin(b.smax(b.neg(field), 0), precision + 1);
            let kept = b.lshr(digits, shift);
            digits = b.or(kept, b.zext(b.ty(digits), b.ne(b.shl(kept, shift), digits)));
            field = b.smax(field, 0);
        }
        let kept = b.lshr(digits, width - precision);
        let rest = b.shl(digits, precision);
        let goes_out = match rounding {
            Rounding::TowardZero => b.constant(b.ty(is_negative), 0),
            Rounding::Up => b.not(is_negative),
            Rounding::Down => is_negative,
            _ => b.constant(b.ty(is_negative), 1),
        };
        let rounds_out = match rounding {
            Rounding::TiesToEven => b.ugt(b.or(rest, b.and(kept, 1)), WideInt::signed_min(width)),
            Rounding::TiesAway => b.slt(rest, 0),
            _ => b.and(goes_out, b.ne(rest, 0)),
        };
        let truncated = b.add(b.shl(b.zext(self.ty, field), self.fraction_bits), b.zext(self.ty, kept));
        let finite = b.add(truncated, b.zext(self.ty, rounds_out));
        b.select(b.sgt(exponent, bias), b.sub_from(self.infinity(), b.zext(self.ty, b.not(goes_out))), finite)
    }

    /// `finite`, unless the magnitude of `bits`, in the format of `from`, is zero, infinity or NaN.
    pub(super) fn unless_special(&self, from: &Fields<'_, '_>, bits: Reg, finite: Reg) -> Reg {
        let b = self.b;
        let magnitude = from.magnitude(bits);
        let special = b.choose(self.ty, b.eq(magnitude, from.infinity()), self.infinity(), self.quiet_nan());
        b.select(b.uge(magnitude, from.infinity()), special, b.select(b.ne(magnitude, 0), finite, 0))
    }
}
