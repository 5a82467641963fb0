//! Low-level types: scalars, pointers and vectors.

use std::fmt;

use crate::FloatFormat;

/// The type of a virtual register: a scalar, a pointer, or a fixed or scalable vector of either.
///
/// Accessors are total: a scalar has one lane and is its own element.
///
/// ```
/// use gisel_mir::Type;
///
/// let vector = Type::vector(4, Type::S32);
/// assert_eq!((vector.lanes(), vector.bits()), (4, 128));
/// assert_eq!(vector.with_element_bits(1).to_string(), "<4 x s1>");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Type(u64);

/// What is known about how a scalar's bits are used.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum ScalarKind {
    /// Nothing: `s32`.
    Unknown,
    /// An integer: `i32`.
    Integer,
    /// A float: `f32`, `bf16`.
    Float(FloatFormat),
}

// From the low bit: element width (20 bits), address space (24), lanes (16), scalable (1), class (3).
const WIDTH: u64 = (1 << 20) - 1;
const SPACE_SHIFT: u32 = 20;
const LANES_SHIFT: u32 = 44;
const SCALABLE: u64 = 1 << 60;
const SHAPE: u64 = (0xffff << LANES_SHIFT) | SCALABLE;
const CLASS: u64 = 7 << 61;
const POINTER: u64 = 1 << 61;
const INTEGER: u64 = 2 << 61;
const FLOAT: u64 = 4 << 61;
const BFLOAT: u64 = 6 << 61;

impl Type {
    /// The widest scalar that the reader accepts.
    pub const MAX_SCALAR_BITS: u32 = 1 << 17;
    /// The most lanes that the reader accepts.
    pub const MAX_LANES: u32 = 1 << 15;
    /// The largest vector that the reader accepts, in bits.
    pub const MAX_VECTOR_BITS: u32 = 1 << 19;

    /// No type: what a register has when it only has a register class.
    pub const NONE: Type = Type(0);
    /// `s0`: a token, such as the one that says which threads take part in a convergent operation. It has no bits.
    pub const TOKEN: Type = Type(1 << SPACE_SHIFT);
    /// `s1`.
    pub const S1: Type = Type::scalar(1);
    /// `s8`.
    pub const S8: Type = Type::scalar(8);
    /// `s16`.
    pub const S16: Type = Type::scalar(16);
    /// `s32`.
    pub const S32: Type = Type::scalar(32);
    /// `s64`.
    pub const S64: Type = Type::scalar(64);
    /// `s128`.
    pub const S128: Type = Type::scalar(128);
    /// `bf16`.
    pub const BF16: Type = Type::float(FloatFormat::BFloat);

    /// A scalar of unknown kind.
    ///
    /// # Panics
    /// If `bits` is zero or 2^20 or more.
    pub const fn scalar(bits: u32) -> Type {
        assert!(bits > 0 && bits as u64 <= WIDTH, "scalar width out of range");
        Type(bits as u64)
    }

    /// [`Type::scalar`], if `bits` is from 1 to [`Type::MAX_SCALAR_BITS`].
    pub const fn try_scalar(bits: u32) -> Option<Type> {
        if bits > 0 && bits <= Self::MAX_SCALAR_BITS { Some(Type::scalar(bits)) } else { None }
    }

    /// A scalar that is known to be an integer.
    ///
    /// # Panics
    /// As [`Type::scalar`] does.
    pub const fn integer(bits: u32) -> Type {
        Type(Type::scalar(bits).0 | INTEGER)
    }

    /// A scalar that is known to be a float.
    pub const fn float(format: FloatFormat) -> Type {
        Type(format.bits() as u64 | if matches!(format, FloatFormat::BFloat) { BFLOAT } else { FLOAT })
    }

    /// A pointer of `bits` bits into an address space below 2^24.
    ///
    /// # Panics
    /// If the address space is not, and as [`Type::scalar`] does.
    pub const fn pointer(address_space: u32, bits: u32) -> Type {
        assert!(address_space < 1 << 24, "address space out of range");
        Type(Type::scalar(bits).0 | (address_space as u64) << SPACE_SHIFT | POINTER)
    }

    /// A fixed vector. One lane gives the element itself.
    pub const fn vector(lanes: u32, element: Type) -> Type {
        element.element().with_lanes(lanes)
    }

    /// A vector of `vscale * min_lanes` lanes.
    pub const fn scalable(min_lanes: u32, element: Type) -> Type {
        Type(element.0 | SCALABLE).with_lanes(min_lanes)
    }

    /// Whether the reader accepts it: see [`Type::MAX_SCALAR_BITS`] and the limits after it.
    pub const fn is_within_limits(self) -> bool {
        self.element_bits() <= Self::MAX_SCALAR_BITS
            && self.lanes() <= Self::MAX_LANES
            && self.bits() <= Self::MAX_VECTOR_BITS
    }

    /// A number that no other type has, for a hash.
    #[doc(hidden)]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// Whether this is [`Type::NONE`].
    pub const fn is_none(self) -> bool {
        self.0 == 0
    }

    /// Whether this is neither a pointer nor a vector.
    pub const fn is_scalar(self) -> bool {
        self.0 != 0 && self.0 & (SHAPE | POINTER) == 0
    }

    /// Whether this is a pointer, and not a vector of them.
    pub const fn is_pointer(self) -> bool {
        self.0 & (SHAPE | POINTER) == POINTER
    }

    /// Whether this is a fixed or scalable vector.
    pub const fn is_vector(self) -> bool {
        self.0 & SHAPE != 0
    }

    /// Whether this is a scalable vector.
    pub const fn is_scalable(self) -> bool {
        self.0 & SCALABLE != 0
    }

    /// Whether this is a vector with a known number of lanes.
    pub const fn is_fixed_vector(self) -> bool {
        self.is_vector() && !self.is_scalable()
    }

    /// The number of lanes; for a scalable vector, at a vscale of one.
    pub const fn lanes(self) -> u32 {
        if self.is_vector() { (self.0 >> LANES_SHIFT) as u32 & 0xffff } else { 1 }
    }

    /// The type of one lane.
    pub const fn element(self) -> Type {
        Type(self.0 & !SHAPE)
    }

    /// The width of one lane.
    pub const fn element_bits(self) -> u32 {
        (self.0 & WIDTH) as u32
    }

    /// The width of the whole value; for a scalable vector, at a vscale of one.
    pub const fn bits(self) -> u32 {
        self.element_bits().saturating_mul(self.lanes())
    }

    /// The bytes that the value takes in memory.
    pub const fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }

    /// The address space of a pointer or of a vector of pointers.
    pub const fn address_space(self) -> Option<u32> {
        if self.0 & POINTER != 0 { Some((self.0 >> SPACE_SHIFT) as u32 & 0xff_ffff) } else { None }
    }

    /// The same element in `lanes` lanes. A scalable vector stays one; otherwise one lane gives the element.
    ///
    /// # Panics
    /// If `lanes` is zero or 2^16 or more.
    pub const fn with_lanes(self, lanes: u32) -> Type {
        assert!(lanes > 0 && lanes <= 0xffff, "lane count out of range");
        if lanes == 1 && !self.is_scalable() {
            return self.element();
        }
        Type(self.0 & !(0xffff << LANES_SHIFT) | (lanes as u64) << LANES_SHIFT)
    }

    /// The same shape with the element of `other`.
    pub const fn with_element(self, other: Type) -> Type {
        Type(self.0 & SHAPE | other.element().0)
    }

    /// The same shape with scalar lanes of `bits` bits.
    pub const fn with_element_bits(self, bits: u32) -> Type {
        self.with_element(Type::scalar(bits))
    }

    /// The same shape and size with scalars in place of pointers.
    pub const fn as_integers(self) -> Type {
        self.with_element_bits(self.element_bits())
    }

    /// Whether a register of one type can stand for one of the other: they differ at most in kind, as `bf16` and `s16` do.
    pub fn has_same_bits(self, other: Type) -> bool {
        self.as_integers() == other.as_integers() && self.address_space() == other.address_space()
    }

    /// Whether both types have the same lanes.
    pub const fn same_shape(self, other: Type) -> bool {
        self.0 & SHAPE == other.0 & SHAPE
    }

    /// The kind of a scalar or of a vector's lanes.
    pub fn kind(self) -> ScalarKind {
        match self.0 & CLASS {
            INTEGER => ScalarKind::Integer,
            FLOAT | BFLOAT => self.float_format().map_or(ScalarKind::Unknown, ScalarKind::Float),
            _ => ScalarKind::Unknown,
        }
    }

    /// Whether its kind is a float that [`Type::plain`] forgets.
    pub(crate) const fn has_ieee_kind(self) -> bool {
        self.0 & CLASS == FLOAT
    }

    /// The same type with its kind forgotten: `s32` for `i32` and `f32`. A `bf16` stays one, since `s16` is half.
    pub const fn plain(self) -> Type {
        if self.0 & CLASS == BFLOAT { self } else { Type(self.0 & !(INTEGER | FLOAT)) }
    }

    /// The format in which a float operation reads the lanes, if their width has one.
    pub const fn float_format(self) -> Option<FloatFormat> {
        if self.0 & CLASS == BFLOAT { Some(FloatFormat::BFloat) } else { FloatFormat::of_width(self.element_bits()) }
    }

    pub(crate) fn write(self, out: &mut String) {
        if self.is_vector() {
            out.push_str(if self.is_scalable() { "<vscale x " } else { "<" });
            crate::text::push_number(out, self.lanes());
            out.push_str(" x ");
        }
        if self.0 & CLASS == BFLOAT {
            out.push('b');
        }
        out.push(match self.0 & CLASS {
            POINTER => 'p',
            INTEGER => 'i',
            FLOAT | BFLOAT => 'f',
            _ => 's',
        });
        crate::text::push_small_number(out, self.address_space().unwrap_or(self.element_bits()).into());
        if self.is_vector() {
            out.push('>');
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_none() {
            return f.pad("none");
        }
        let mut text = String::new();
        self.write(&mut text);
        f.pad(&text)
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

const _: () = assert!(size_of::<Type>() == 8);
