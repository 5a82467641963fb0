//! The algebra of bit strings in which semantics are written. It has a concrete and a symbolic model.

use gisel_legalizer::mir::{FloatFormat, WideInt};

/// Operations on two strings of one width, as SMT-LIB defines them. The comparisons give one bit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Binary {
    And,
    Or,
    Xor,
    Add,
    Sub,
    Mul,
    Udiv,
    Urem,
    Shl,
    Lshr,
    Ashr,
    Eq,
    Ult,
    Slt,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Rounding {
    TowardZero,
    TiesToEven,
    Up,
    Down,
    TiesAway,
}

/// The operations of IEEE 754 that round. Any NaN may stand for a NaN result.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum FloatOp {
    Add,
    Sub,
    Mul,
    Div,
    Fma,
    Sqrt,
    /// C's `fmod`.
    Rem,
    Whole(Rounding),
    Convert(FloatFormat, Rounding),
    /// From a signed integer.
    FromInteger,
    /// Toward zero, to a signed integer of this width. It is unspecified if that cannot hold it.
    ToInteger(u32),
    /// Times two to the power of a signed 32-bit integer.
    Scale,
    /// A function of the C library on doubles, by name.
    Library(&'static str),
    /// An operation that rounds in this direction.
    Directed(Arithmetic, Rounding),
    /// The [`EXCEPTION_BITS`] exceptions that it raises then.
    Raised(Arithmetic, Rounding),
}

/// From the lowest: invalid, division by zero, overflow, underflow and inexact.
pub(crate) const EXCEPTION_BITS: u32 = 5;

/// The operations that a strict opcode can ask for, and the conversions that it may be promoted through.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Arithmetic {
    Add,
    Sub,
    Mul,
    Div,
    Fma,
    Sqrt,
    Rem,
    Scale,
    Convert(FloatFormat),
}

impl FloatOp {
    /// The width of the result, for operands of this format.
    pub(crate) fn result_bits(self, format: FloatFormat) -> u32 {
        match self {
            FloatOp::Convert(to, _) | FloatOp::Directed(Arithmetic::Convert(to), _) => to.bits(),
            FloatOp::ToInteger(width) => width,
            FloatOp::Raised(..) => EXCEPTION_BITS,
            _ => format.bits(),
        }
    }
}

impl Rounding {
    /// In the order of the numbers that `G_SET_ROUNDING` and `G_INTRINSIC_FPTRUNC_ROUND` give them.
    pub(crate) const ALL: [Rounding; 5] =
        [Rounding::TowardZero, Rounding::TiesToEven, Rounding::Up, Rounding::Down, Rounding::TiesAway];
}

macro_rules! binaries {
    ($($method:ident $op:ident;)*) => {$(
        fn $method(&self, other: &Self) -> Self {
            self.binary(Binary::$op, other)
        }
    )*};
}

pub(crate) trait Bits: Clone {
    fn literal(value: WideInt) -> Self;
    fn width(&self) -> u32;
    /// The value, if it depends on no variable.
    fn known(&self) -> Option<&WideInt>;
    fn binary(&self, op: Binary, other: &Self) -> Self;
    fn slice(&self, offset: u32, width: u32) -> Self;
    /// `high` above `self`.
    fn below_of(&self, high: &Self) -> Self;
    fn extend(&self, signed: bool, width: u32) -> Self;
    /// `self` is one bit.
    fn pick(&self, if_set: &Self, if_clear: &Self) -> Self;
    fn float(op: FloatOp, format: FloatFormat, arguments: &[Self]) -> Self;

    binaries! {
        and And; or Or; xor Xor; plus Add; minus Sub; times Mul; udiv Udiv; urem Urem;
        shift_left Shl; shift_right Lshr; shift_signed Ashr; equals Eq; ult Ult; slt Slt;
    }

    fn number(width: u32, value: i128) -> Self {
        Self::literal(WideInt::signed(width, value))
    }

    fn flag(value: bool) -> Self {
        Self::number(1, value.into())
    }

    /// A number as wide as `self`.
    fn like(&self, value: i128) -> Self {
        Self::number(self.width(), value)
    }

    fn invert(&self) -> Self {
        self.xor(&self.like(-1))
    }

    fn negate(&self) -> Self {
        self.like(0).minus(self)
    }

    fn differs(&self, other: &Self) -> Self {
        self.equals(other).invert()
    }

    fn any(&self) -> Self {
        self.differs(&self.like(0))
    }

    fn sign(&self) -> Self {
        self.slice(self.width() - 1, 1)
    }

    fn less(&self, signed: bool, other: &Self) -> Self {
        if signed { self.slt(other) } else { self.ult(other) }
    }

    /// Extended or cut to `width`.
    fn resize(&self, signed: bool, width: u32) -> Self {
        match width.cmp(&self.width()) {
            std::cmp::Ordering::Less => self.slice(0, width),
            std::cmp::Ordering::Equal => self.clone(),
            std::cmp::Ordering::Greater => self.extend(signed, width),
        }
    }

    /// Whether the unsigned value is at least `limit`.
    fn reaches(&self, limit: u32) -> Self {
        let wide = self.resize(false, self.width().max(32));
        wide.ult(&wide.like(limit.into())).invert()
    }

    /// Whether the value is certainly zero.
    fn is_clear(&self) -> bool {
        self.known().is_some_and(WideInt::is_zero)
    }

    /// The strings in a row, the first lowest.
    fn concat(pieces: &[Self]) -> Self {
        match pieces {
            [only] => only.clone(),
            _ => Self::concat(&pieces[..pieces.len() / 2]).below_of(&Self::concat(&pieces[pieces.len() / 2..])),
        }
    }
}
