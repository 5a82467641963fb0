//! Reading a range of bits through scalar artifacts, from the values that they were made of.
//!
//! This legalizes any mix of odd widths in code that is linear in the bits read.

use gisel_mir::{Function, Inst};

use crate::prelude::*;

/// How many artifacts deep one slice looks. Those below get their own turn.
pub(super) const MAX_DEPTH: u32 = 16;

/// The artifacts to look through.
pub(super) type ArtifactSet = rustc_hash::FxHashSet<Inst>;

pub(super) fn sees_through(function: &Function, inst: Inst) -> bool {
    let is_scalar = |reg: Option<Reg>| reg.is_some_and(|reg| function.ty(reg).is_scalar());
    matches!(function.opcode(inst), G_TRUNC | G_ANYEXT | G_ZEXT | G_SEXT | G_MERGE_VALUES | G_UNMERGE_VALUES)
        && is_scalar(function.source_reg(inst, 0))
        && is_scalar(function.results(inst).next())
}

/// The results of the cast or unmerge at hand, with no use of the artifacts in `artifacts`.
pub(super) fn read_through(b: &Context<'_>, artifacts: &ArtifactSet) -> Regs {
    let op = b.read(|f| f.operation(b.inst()));
    let source = op.reg(0);
    let ty = op.ty();
    let slicer = Slicer { b, artifacts, ty: Type::scalar(ty.bits()) };
    if op.opcode() != G_UNMERGE_VALUES {
        let count = b.bits(source).min(ty.bits());
        let value = b.extend_inreg(Extension::made_by(op.opcode()), slicer.bits(source, 0, count), count);
        return Regs::from_slice(&[value]);
    }
    let results: Regs = b.read(|f| f.results(b.inst()).collect());
    let part = |(index, &result): (usize, &Reg)| match b.read(|f| f.use_count(result)) {
        0 => b.undefined(ty),
        _ => b.bitcast(ty, slicer.bits(source, index as u32 * ty.bits(), ty.bits())),
    };
    results.iter().enumerate().map(part).collect()
}

struct Slicer<'a, 'f> {
    b: &'a Context<'f>,
    artifacts: &'a ArtifactSet,
    ty: Type,
}

impl Slicer<'_, '_> {
    /// A value whose low `count` bits are those of `x` from `offset` on. The others are unspecified.
    fn bits(&self, x: Reg, offset: u32, count: u32) -> Reg {
        let b = self.b;
        let Some((opcode, def)) = b.read(|f| f.defined_by(x)).filter(|def| self.artifacts.contains(&def.1)) else {
            return self.bits_of_leaf(x, offset, count);
        };
        let source = b.read(|f| f.source_reg(def, 0)).expect("an artifact has a source");
        match opcode {
            G_TRUNC => self.bits(source, offset, count),
            G_UNMERGE_VALUES => {
                self.bits(source, b.read(|f| f.result_index(x)).unwrap_or(0) as u32 * b.bits(x) + offset, count)
            }
            G_MERGE_VALUES => self.bits_of_merge(def, b.bits(source), offset, count),
            _ => self.bits_of_extension(Extension::made_by(opcode), source, offset, count),
        }
    }

    fn bits_of_merge(&self, merge: Inst, width: u32, offset: u32, count: u32) -> Reg {
        let b = self.b;
        let end = offset + count;
        let piece = |index: u32| {
            let from = offset.max(index * width);
            let to = end.min((index + 1) * width);
            let source = b.read(|f| f.source_reg(merge, index as usize)).expect("the bits are within the merge");
            let value = self.bits(source, from - index * width, to - from);
            b.shl(if to < end { b.zext_inreg(value, to - from) } else { value }, from - offset)
        };
        b.reduce(G_OR, &(offset / width..end.div_ceil(width)).map(piece).collect::<Regs>())
    }

    fn bits_of_extension(&self, extension: Extension, source: Reg, offset: u32, count: u32) -> Reg {
        let b = self.b;
        let width = self.b.bits(source);
        match extension {
            _ if offset + count <= width => self.bits(source, offset, count),
            _ if offset < width => b.extend_inreg(extension, self.bits(source, offset, width - offset), width - offset),
            Extension::Any => b.undefined(self.ty),
            Extension::Zero => b.constant(self.ty, 0),
            Extension::Sign => b.sext_inreg(self.bits(source, width - 1, 1), 1),
        }
    }

    fn bits_of_leaf(&self, x: Reg, offset: u32, count: u32) -> Reg {
        let b = self.b;
        let whole = self.b.ty(x);
        if whole.bits() <= self.ty.bits() {
            return b.lshr(b.anyext(self.ty, x), offset);
        }
        // A value in a register too wide to shift, such as a float register, gives up its words one by one.
        let word = b.word();
        if whole.bits() > word.bits() && whole.bits().is_multiple_of(word.bits()) {
            let words =
                &b.unmerge(x, word)[(offset / word.bits()) as usize..(offset + count).div_ceil(word.bits()) as usize];
            return b.anyext(self.ty, b.lshr(b.merge(words), offset % word.bits()));
        }
        b.trunc(self.ty, b.lshr(x, offset))
    }
}
