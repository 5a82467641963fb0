//! Extensions, truncations and bitcasts, folded wherever the definition is known.

use super::{Builder, checks};
use crate::op::*;
use crate::{Extension, Opcode, Reg, Type};

/// How many fields of one value a truncation looks past.
const MAX_FIELDS: usize = 16;

impl Builder<'_> {
    /// `x` with lanes as wide as those of `ty`: extended, truncated or as it is.
    #[inline]
    #[track_caller]
    pub fn resize(&self, extension: Extension, ty: Type, x: Reg) -> Reg {
        let from = self.ty(x);
        let is_cast = from.element_bits() != ty.element_bits();
        self.require(|| checks::is_class("resize", from, !is_cast || from.element().is_scalar(), "integers"));
        let to = from.with_element_bits(ty.element_bits());
        let opcode = if to.element_bits() < from.element_bits() { G_TRUNC } else { extension.opcode() };
        if to.element_bits() == from.element_bits() { x } else { self.cast(opcode, to, x) }
    }

    /// [`Builder::resize`] with zeros.
    pub fn zext(&self, ty: Type, x: Reg) -> Reg {
        self.resize(Extension::Zero, ty, x)
    }

    /// [`Builder::resize`] with the sign.
    pub fn sext(&self, ty: Type, x: Reg) -> Reg {
        self.resize(Extension::Sign, ty, x)
    }

    /// [`Builder::resize`] with unspecified bits.
    pub fn anyext(&self, ty: Type, x: Reg) -> Reg {
        self.resize(Extension::Any, ty, x)
    }

    /// The low bits of `x`.
    pub fn trunc(&self, ty: Type, x: Reg) -> Reg {
        self.anyext(ty, x)
    }

    /// `x` with all but its low `bits` bits replaced as the extension says.
    pub fn extend_inreg(&self, extension: Extension, x: Reg, bits: u32) -> Reg {
        match extension {
            Extension::Any => x,
            Extension::Zero => self.zext_inreg(x, bits),
            Extension::Sign => self.sext_inreg(x, bits),
        }
    }

    /// The extension that gives a boolean the target's form for `ty`.
    pub fn boolean_extension(&self, ty: Type) -> Extension {
        self.read(|f| f.layout().boolean_form(ty)).extension()
    }

    /// The boolean `x` in the target's form, with lanes as wide as those of `ty`.
    pub fn resize_boolean(&self, ty: Type, x: Reg) -> Reg {
        self.resize(self.boolean_extension(self.ty(x)), ty, x)
    }

    pub(super) fn cast(&self, opcode: Opcode, ty: Type, x: Reg) -> Reg {
        self.fold_cast(opcode, ty, x).unwrap_or_else(|| self.apply(opcode, ty, &[x]))
    }

    /// The value of `G_ANYEXT`, `G_ZEXT`, `G_SEXT` or `G_TRUNC` of `x`, if the definition of `x` gives it more directly.
    #[doc(hidden)]
    pub fn fold_cast(&self, opcode: Opcode, ty: Type, x: Reg) -> Option<Reg> {
        if let Some(wide) = self.read(|f| f.truncated_from(x)) {
            return Some(self.cast_truncated(opcode, ty, wide, self.bits(x)));
        }
        let (inner, def) = self.read(|f| f.defined_by(x))?;
        let source = || self.read(|f| f.source_reg(def, 0));
        let extension = Extension::made_by(opcode);
        let from = self.bits(x);
        match (opcode, inner) {
            (_, G_CONSTANT | G_BUILD_VECTOR | G_SPLAT_VECTOR) => self.cast_constant(opcode, ty, x),
            (G_ANYEXT | G_TRUNC, G_IMPLICIT_DEF) => Some(self.undefined(ty)),
            (_, G_IMPLICIT_DEF) => Some(self.constant(ty, 0)),
            (_, COPY) => {
                let source = self.read(|f| f.copied_from(def).filter(|&source| f.reg_class(source).is_none()))?;
                // One step only: a longer chain of copies is the driver's to remove.
                self.read(|f| f.defined_by(source)).filter(|def| def.0 != COPY)?;
                self.fold_cast(opcode, ty, source)
            }
            (G_TRUNC, G_OR) => Some(self.anyext(ty, self.without_high_fields(x, ty.element_bits())?)),
            (G_ANYEXT | G_TRUNC, G_ANYEXT | G_ZEXT | G_SEXT) | (G_ZEXT | G_SEXT, G_ZEXT) | (G_SEXT, G_SEXT) => {
                Some(self.resize(Extension::made_by(inner), ty, source()?))
            }
            (G_ZEXT | G_SEXT, G_ANYEXT) => Some(self.resize(extension, ty, source()?)),
            (G_TRUNC, G_MERGE_VALUES) => {
                let part = self.bits(source()?);
                let count = ty.bits().div_ceil(part) as usize;
                let parts: crate::Regs = self.read(|f| f.source_regs(def).take(count).collect());
                (count < (from / part) as usize).then(|| self.trunc(ty, self.merge(&parts)))
            }
            _ => None,
        }
    }

    /// A cast of the low `bits` bits of `wide`.
    fn cast_truncated(&self, opcode: Opcode, ty: Type, wide: Reg, bits: u32) -> Reg {
        if opcode == G_ZEXT && bits == 1 && self.is_narrow_boolean(wide, ty) {
            return self.zext(ty, wide);
        }
        // What was cut may be a `bf16` of the very width that is wanted.
        let whole = if self.ty(wide) == ty { wide } else { self.as_integers(self.anyext(ty, wide)) };
        self.extend_inreg(Extension::made_by(opcode), whole, bits)
    }

    /// Whether `x` is a comparison, a carry or an overflow that is 0 or 1, and narrower than `ty`.
    fn is_narrow_boolean(&self, x: Reg, ty: Type) -> bool {
        let is_boolean = |f: &crate::Function| match f.defined_by(x) {
            Some((G_ICMP | G_FCMP, _)) => true,
            Some((opcode, _)) => {
                opcode.type_count() == 2
                    && opcode.type_class(1) == crate::TypeClass::Boolean
                    && f.result_index(x) == Some(1)
            }
            None => false,
        };
        self.bits(x) < ty.element_bits()
            && self.boolean_extension(self.ty(x)) == Extension::Zero
            && self.read(is_boolean)
    }

    /// `low`, if `x` is `low | high << n | …` with no `n` below `bits`. A load in pieces is put together so.
    fn without_high_fields(&self, x: Reg, bits: u32) -> Option<Reg> {
        self.read(|f| {
            let defined_as = |opcode, reg| f.defined_by(reg).filter(|def| def.0 == opcode).map(|def| def.1);
            let low_operand = |&value: &Reg| {
                let or = defined_as(G_OR, value)?;
                let shift = defined_as(G_SHL, f.source_reg(or, 1)?)?;
                f.source_reg(or, 0)
                    .filter(|_| f.source_reg(shift, 1).and_then(|n| f.constant_i64(n)) >= Some(bits.into()))
            };
            std::iter::successors(low_operand(&x), low_operand).take(MAX_FIELDS).last()
        })
    }

    #[inline]
    fn cast_constant(&self, opcode: Opcode, ty: Type, x: Reg) -> Option<Reg> {
        // A boolean stays 0 or 1, and other small values are cheapest with their sign.
        let zeros = opcode == G_ZEXT || (opcode == G_ANYEXT && self.bits(x) == 1);
        Some(match self.read(|f| f.constant_i64(x)) {
            Some(value) if value >= 0 || !zeros => self.constant(ty, value),
            _ if zeros => self.constant(ty, self.constant_of(x)?),
            _ => self.constant(ty, self.constant_of(x)?.sext(ty.element_bits())),
        })
    }

    /// The bits of `x` as another type of the same size. Pointers go through integers.
    #[track_caller]
    pub fn bitcast(&self, ty: Type, x: Reg) -> Reg {
        self.require(|| checks::equal("bitcast", "size", [ty, self.ty(x)], ty.bits() == self.ty(x).bits()));
        self.with_kind(ty, self.plain_bitcast(ty.plain(), x))
    }

    fn plain_bitcast(&self, ty: Type, x: Reg) -> Reg {
        let from = self.ty(x);
        match (self.producer(x), from.address_space(), ty.address_space()) {
            _ if from == ty => x,
            (Some((G_INTTOPTR | G_PTRTOINT | G_BITCAST, source)), ..) if self.ty(source) == ty => source,
            (Some((G_INTTOPTR, source)), ..) if self.ty(source) == from.as_integers() => self.plain_bitcast(ty, source),
            (_, Some(_), _) => self.plain_bitcast(ty, self.apply(G_PTRTOINT, from.as_integers(), &[x])),
            (_, _, Some(_)) => self.apply(G_INTTOPTR, ty, &[self.plain_bitcast(ty.as_integers(), x)]),
            (Some((G_BITCAST, source)), ..) => self.plain_bitcast(ty, source),
            _ if self.read(|f| f.is_undefined(x)) => self.undefined(ty),
            _ => self.apply(G_BITCAST, ty, &[x]),
        }
    }

    /// On a big-endian machine, `x` with the bytes of each lane reversed. After a load or a bitcast from bytes, and before
    /// a store or a bitcast to bytes, it makes the memory little-endian on any machine.
    pub fn little_endian(&self, x: Reg) -> Reg {
        if !self.read(|f| f.layout().is_big_endian()) || self.bits(x) <= 8 {
            return x;
        }
        let ty = self.type_for_copy(x);
        self.bitcast(ty, self.unary(G_BSWAP, self.bitcast(self.ty(x).as_integers(), x)))
    }

    /// `x` with integers in place of pointers.
    pub fn as_integers(&self, x: Reg) -> Reg {
        self.bitcast(self.ty(x).as_integers(), x)
    }
}
