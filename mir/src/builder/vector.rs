//! Building vectors and taking them apart.

use super::{Builder, Value, checks};
use crate::op::*;
use crate::{Reg, Regs, Type};

impl Builder<'_> {
    /// `G_BUILD_VECTOR` of these lanes, or `G_CONCAT_VECTORS` of these vectors, all of one type. One piece is itself.
    #[track_caller]
    pub fn build_vector(&self, pieces: &[Reg]) -> Reg {
        self.require_one_type("build_vector", pieces);
        let piece = self.ty(pieces[0]);
        let ty = piece.with_lanes(piece.lanes() * pieces.len() as u32);
        if pieces.len() == 1 {
            return pieces[0];
        }
        let opcode = if piece.is_vector() { G_CONCAT_VECTORS } else { G_BUILD_VECTOR };
        self.unmerged_from(ty, pieces).unwrap_or_else(|| self.apply(opcode, ty, pieces))
    }

    /// The vector of type `ty` with `x` in every lane.
    pub fn splat(&self, ty: Type, x: Reg) -> Reg {
        if ty.is_scalable() {
            self.apply(G_SPLAT_VECTOR, ty, &[x])
        } else {
            self.build_vector(&Regs::from_elem(x, ty.lanes() as usize))
        }
    }

    /// The value that all lanes which are not undefined have, if there is one.
    pub fn splatted(&self, lanes: &[Reg]) -> Option<Reg> {
        let mut defined = lanes.iter().copied().filter(|&lane| !self.read(|f| f.is_undefined(lane)));
        let first = defined.next()?;
        let constant = self.constant_of(first);
        defined.all(|lane| lane == first || (constant.is_some() && self.constant_of(lane) == constant)).then_some(first)
    }

    /// The lanes of a fixed vector. A scalar is its own one lane.
    pub fn lanes(&self, x: Reg) -> Regs {
        self.unmerge(x, self.ty(x).element())
    }

    /// Cuts a vector into pieces of `lanes` lanes. The last is shorter if they do not divide it.
    pub fn chunks(&self, x: Reg, lanes: u32) -> Regs {
        let ty = self.ty(x);
        if ty.lanes().is_multiple_of(lanes) {
            return self.unmerge(x, ty.with_lanes(lanes));
        }
        self.lanes(x).chunks(lanes as usize).map(|chunk| self.build_vector(chunk)).collect()
    }

    /// The vector of these pieces in order, which may differ in length: the inverse of [`Builder::chunks`].
    pub fn concat(&self, pieces: &[Reg]) -> Reg {
        if pieces.iter().all(|&piece| self.ty(piece) == self.ty(pieces[0])) {
            return self.build_vector(pieces);
        }
        self.build_vector(&pieces.iter().flat_map(|&piece| self.lanes(piece)).collect::<Regs>())
    }

    /// `x` cut to its first `lanes` lanes, or padded to that many with undefined ones.
    pub fn with_lanes(&self, x: Reg, lanes: u32) -> Reg {
        let ty = self.ty(x);
        if ty.lanes().is_multiple_of(lanes) {
            return self.unmerge(x, ty.with_lanes(lanes))[0];
        }
        let whole = lanes.is_multiple_of(ty.lanes()) && !self.is_built_from_pieces(x);
        let mut pieces = if whole { Regs::from_slice(&[x]) } else { self.lanes(x) };
        let piece = self.ty(pieces[0]);
        pieces.resize((lanes / piece.lanes()) as usize, self.undefined(piece));
        self.build_vector(&pieces)
    }

    fn is_built_from_pieces(&self, x: Reg) -> bool {
        matches!(self.producer(x), Some((G_BUILD_VECTOR, _)))
    }

    /// `G_EXTRACT_VECTOR_ELT`.
    #[track_caller]
    pub fn extract_lane(&self, vector: Reg, index: impl Value) -> Reg {
        self.require(|| checks::is_class("extract_lane", self.ty(vector), self.ty(vector).is_vector(), "a vector"));
        let index = index.into_reg(self, self.index_type());
        self.apply(G_EXTRACT_VECTOR_ELT, self.ty(vector).element(), &[vector, index])
    }

    /// `G_INSERT_VECTOR_ELT`.
    #[track_caller]
    pub fn insert_lane(&self, vector: Reg, lane: Reg, index: impl Value) -> Reg {
        self.require(|| checks::same_type("insert_lane", self.ty(vector).element(), self.ty(lane)));
        self.apply(G_INSERT_VECTOR_ELT, self.ty(vector), &[vector, lane, index.into_reg(self, self.index_type())])
    }

    fn index_type(&self) -> Type {
        self.read(|f| f.layout().index_type(f.layout().stack_pointer()))
    }

    /// `G_SHUFFLE_VECTOR`. The mask numbers the lanes of `x` and then of `y`; -1 is an undefined lane.
    #[track_caller]
    pub fn shuffle(&self, x: Reg, y: Reg, mask: &[i32]) -> Reg {
        self.require_one_type("shuffle", &[x, y]);
        let operand = self.edit(|f| f.mask_operand(mask));
        self.raw(G_SHUFFLE_VECTOR, self.ty(x).with_lanes(mask.len() as u32), &[x.into(), y.into(), operand])
    }

    pub(super) fn fold_vector_unmerge(&self, x: Reg, part: Type) -> Option<Regs> {
        let (opcode, def) = self.read(|f| f.defined_by(x)).filter(|_| part.element() == self.ty(x).element())?;
        let sources = || self.read(|f| f.source_regs(def).collect::<Regs>());
        let regroup = |pieces: &[Reg], piece_lanes: u32| {
            pieces.chunks((part.lanes() / piece_lanes) as usize).map(|group| self.build_vector(group)).collect()
        };
        match opcode {
            G_BUILD_VECTOR if !part.is_vector() => Some(sources()),
            G_BUILD_VECTOR => Some(regroup(&sources(), 1)),
            G_BUILD_VECTOR_TRUNC => {
                let lanes = || sources().iter().map(|&lane| self.trunc(part.element(), lane)).collect();
                (!part.is_vector()).then(lanes)
            }
            G_CONCAT_VECTORS => {
                let pieces = sources();
                let lanes = self.ty(pieces[0]).lanes();
                match (lanes % part.lanes(), part.lanes() % lanes) {
                    (0, _) => Some(pieces.iter().flat_map(|&piece| self.unmerge(piece, part)).collect()),
                    (_, 0) => Some(regroup(&pieces, lanes)),
                    _ if part.is_scalable() => None,
                    _ => Some(regroup(&pieces.iter().flat_map(|&piece| self.lanes(piece)).collect::<Regs>(), 1)),
                }
            }
            _ => None,
        }
    }
}
