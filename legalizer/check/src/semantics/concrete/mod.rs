//! The concrete model of bits.

mod float;

use gisel_legalizer::mir::{FloatFormat, WideInt};

use crate::semantics::bits::{Binary, Bits, FloatOp};

impl Bits for WideInt {
    fn literal(value: WideInt) -> Self {
        value
    }

    fn width(&self) -> u32 {
        self.bits()
    }

    fn known(&self) -> Option<&WideInt> {
        Some(self)
    }

    fn binary(&self, op: Binary, y: &Self) -> Self {
        let x = self;
        let zero = || WideInt::zero(self.bits());
        match op {
            Binary::And => x & y,
            Binary::Or => x | y,
            Binary::Xor => x ^ y,
            Binary::Add => x + y,
            Binary::Sub => x - y,
            Binary::Mul => x * y,
            Binary::Udiv => x.div_rem(y).map_or_else(|| WideInt::ones(x.bits()), |result| result.0),
            Binary::Urem => x.div_rem(y).map_or_else(|| x.clone(), |result| result.1),
            Binary::Shl => y.below(x.bits()).map_or_else(zero, |amount| x.shl(amount)),
            Binary::Lshr => y.below(x.bits()).map_or_else(zero, |amount| x.lshr(amount)),
            Binary::Ashr => x.ashr(y.below(x.bits()).unwrap_or(x.bits() - 1)),
            Binary::Eq => Self::flag(x == y),
            Binary::Ult => Self::flag(x.cmp_unsigned(y).is_lt()),
            Binary::Slt => Self::flag(x.cmp_signed(y).is_lt()),
        }
    }

    fn slice(&self, offset: u32, width: u32) -> Self {
        self.extract(offset, width)
    }

    fn below_of(&self, high: &Self) -> Self {
        self.concat(high)
    }

    fn extend(&self, signed: bool, width: u32) -> Self {
        if signed { self.sext(width) } else { self.zext(width) }
    }

    fn pick(&self, if_set: &Self, if_clear: &Self) -> Self {
        (if self.bit(0) { if_set } else { if_clear }).clone()
    }

    fn float(op: FloatOp, format: FloatFormat, arguments: &[Self]) -> Self {
        float::apply(op, format, arguments)
    }
}
