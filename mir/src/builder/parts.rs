//! Cutting scalars into parts and merging them, least significant first.

use super::{Builder, short_list};
use crate::op::*;
use crate::{Extension, Operand, Reg, RegFlags, Regs, Type};

impl Builder<'_> {
    /// `G_MERGE_VALUES` of scalars of one type. One part is itself.
    #[track_caller]
    pub fn merge(&self, parts: &[Reg]) -> Reg {
        self.require_one_type("merge", parts);
        let ty = Type::scalar(self.bits(parts[0]) * parts.len() as u32);
        if parts.len() == 1 {
            return parts[0];
        }
        self.unmerged_from(ty, parts).unwrap_or_else(|| self.apply(G_MERGE_VALUES, ty, parts))
    }

    /// The value of type `ty` that `parts` were cut from, if they are all of its parts in order.
    /// An undefined part matches any.
    #[doc(hidden)]
    pub fn unmerged_from(&self, ty: Type, parts: &[Reg]) -> Option<Reg> {
        self.read(|f| {
            let Some((G_UNMERGE_VALUES, unmerge)) = f.defined_by(parts[0]) else { return None };
            let whole = f.source_reg(unmerge, 0).filter(|&whole| f.ty(whole).plain() == ty)?;
            f.results(unmerge).zip(parts).all(|(cut, &part)| cut == part || f.is_undefined(part)).then_some(whole)
        })
    }

    /// Cuts a scalar into parts of type `part`. The extension fills the top of a last part that is not full.
    pub fn split(&self, x: Reg, part: Type, extension: Extension) -> Regs {
        let bits = self.bits(x);
        let part_bits = part.bits();
        let count = bits.div_ceil(part_bits);
        if count == 1 {
            // A `bf16` of the part's width is not yet of its type.
            return Regs::from_slice(&[self.as_integers(self.resize(extension, part, x))]);
        }
        // An extension of a narrower value is cut where that value ends, so that nothing is done twice.
        if let Some((inner @ (G_ZEXT | G_SEXT), source)) = self.producer(x)
            && (extension == Extension::Any || extension.opcode() == inner || inner == G_ZEXT)
        {
            return self.split_into(source, part, Extension::made_by(inner), count as usize);
        }
        let mut parts = self.unmerge(self.anyext(Type::scalar(count * part_bits), x), part);
        let top = count as usize - 1;
        parts[top] = self.extend_inreg(extension, parts[top], bits - top as u32 * part_bits);
        parts
    }

    /// [`Builder::split`], extended or cut to exactly `count` parts.
    pub fn split_into(&self, x: Reg, part: Type, extension: Extension, count: usize) -> Regs {
        let mut parts = self.split(x, part, extension);
        if parts.len() < count {
            let fill = match extension {
                Extension::Any => self.undefined(part),
                Extension::Zero => self.constant(part, 0),
                Extension::Sign => self.sign_mask(parts[parts.len() - 1]),
            };
            parts.resize(count, fill);
        }
        parts.truncate(count);
        parts
    }

    /// The scalar of type `ty` whose low bits are `parts`: the inverse of [`Builder::split`].
    pub fn merge_parts(&self, ty: Type, parts: &[Reg]) -> Reg {
        let needed = ty.bits().div_ceil(self.bits(parts[0])) as usize;
        self.anyext(ty, self.merge(&parts[..needed.min(parts.len())]))
    }

    /// `G_UNMERGE_VALUES`: a scalar in equal parts, or a vector in lanes or in shorter vectors.
    pub fn unmerge(&self, x: Reg, part: Type) -> Regs {
        if self.ty(x) == part {
            return Regs::from_slice(&[x]);
        }
        self.fold_unmerge(x, part).unwrap_or_else(|| {
            let count = (self.ty(x).bits() / part.bits()) as usize;
            let part = if self.keeps_kinds && part.element() == self.ty(x).element() {
                part.with_element(self.type_for_copy(x))
            } else {
                part
            };
            self.edit(|f| {
                let parts = f.new_regs(std::iter::repeat_n(part, count));
                let results = parts.clone().map(|reg| Operand::flagged(reg, RegFlags::DEF));
                f.insert(self.position(), self.head(G_UNMERGE_VALUES), results, Some(x.into()), &[]);
                short_list(parts)
            })
        })
    }

    /// The results of [`Builder::unmerge`], if the definition of `x` gives them more directly.
    #[doc(hidden)]
    pub fn fold_unmerge(&self, x: Reg, part: Type) -> Option<Regs> {
        let (opcode, def) = self.read(|f| f.defined_by(x))?;
        let ty = self.ty(x);
        let count = (ty.bits() / part.bits()) as usize;
        if opcode == G_IMPLICIT_DEF {
            return Some(smallvec::smallvec![self.undefined(part); count]);
        }
        if ty.is_vector() {
            return self.fold_vector_unmerge(x, part);
        }
        let source = || self.read(|f| f.source_reg(def, 0));
        match opcode {
            _ if !ty.is_scalar() || !part.is_scalar() => None,
            G_CONSTANT => {
                let value = self.constant_of(x)?;
                Some(
                    (0..count as u32)
                        .map(|at| self.constant(part, value.extract(at * part.bits(), part.bits())))
                        .collect(),
                )
            }
            G_MERGE_VALUES => {
                let pieces = self.read(|f| f.source_regs(def).collect::<Regs>());
                let piece = self.bits(source()?);
                match (piece % part.bits(), part.bits() % piece) {
                    (0, _) => Some(pieces.iter().flat_map(|&piece| self.unmerge(piece, part)).collect()),
                    (_, 0) => Some(pieces.chunks(pieces.len() / count).map(|group| self.merge(group)).collect()),
                    _ => None,
                }
            }
            G_ZEXT | G_SEXT => Some(self.split_into(source()?, part, Extension::made_by(opcode), count)),
            // Cutting the source would extend it again, unless it has fewer parts or needs no extension.
            G_ANYEXT if self.bits(source()?) <= ty.bits() - part.bits() => {
                Some(self.split_into(source()?, part, Extension::Any, count))
            }
            G_TRUNC if self.bits(source()?).is_multiple_of(part.bits()) => {
                Some(self.split_into(source()?, part, Extension::Any, count))
            }
            _ => None,
        }
    }
}
