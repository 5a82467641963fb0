//! The instruction that defines a value, and the constant that it is.

use crate::function::Function;
use crate::op::*;
use crate::{Inst, Opcode, Reg, WideInt};

/// How many definitions deep a question looks, which keeps its cost constant.
const DEPTH: u32 = 4;
/// How many operands of one definition it looks at.
const BREADTH: usize = 16;

impl Function {
    /// The definition of a register and its opcode.
    #[inline]
    pub fn defined_by(&self, reg: Reg) -> Option<(Opcode, Inst)> {
        self.def(reg).map(|def| (self.opcode(def), def))
    }

    /// The register at source `index`, if there is one.
    #[inline]
    pub fn source_reg(&self, inst: Inst, index: usize) -> Option<Reg> {
        self.sources(inst).get(index)?.reg()
    }

    /// The register that a `COPY` between virtual registers of one type reads.
    #[inline]
    pub fn copied_from(&self, copy: Inst) -> Option<Reg> {
        let &[to, from] = self.operands(copy) else { return None };
        let to = to.reg()?;
        let source = from.reg()?;
        let whole = matches!(from, crate::Operand::Reg(operand) if operand.subregister.is_none());
        let same = self.ty(to).plain() == self.ty(source).plain() && !self.ty(to).is_none();
        (self.opcode(copy) == COPY && whole && same).then_some(source)
    }

    /// The value of an integer constant, or of every lane of a constant splat, seen through copies and casts.
    #[inline]
    pub fn constant(&self, reg: Reg) -> Option<WideInt> {
        match self.defined_by(reg)?.0 {
            G_CONSTANT | COPY | G_TRUNC | G_ZEXT | G_SEXT | G_SPLAT_VECTOR | G_BUILD_VECTOR | G_MERGE_VALUES => {
                self.constant_within(reg, DEPTH)
            }
            _ => None,
        }
    }

    /// Whether [`Function::constant`] gives a value.
    #[inline]
    pub fn is_constant(&self, reg: Reg) -> bool {
        matches!(self.defined_by(reg), Some((G_CONSTANT, _))) || self.constant(reg).is_some()
    }

    /// The signed value of [`Function::constant`], if it fits.
    #[inline]
    pub fn constant_i64(&self, reg: Reg) -> Option<i64> {
        match self.defined_by(reg)? {
            (G_CONSTANT, def) => self.sources(def).first()?.imm(),
            _ => self.constant(reg)?.to_i64(),
        }
    }

    fn constant_within(&self, reg: Reg, depth: u32) -> Option<WideInt> {
        let (opcode, def) = self.defined_by(reg)?;
        let inner = |source: Reg| self.constant_within(source, depth.checked_sub(1)?);
        let bits = self.ty(reg).element_bits();
        match opcode {
            G_CONSTANT => self.operand_value(*self.sources(def).first()?),
            COPY => inner(self.copied_from(def)?),
            G_TRUNC | G_ZEXT | G_SPLAT_VECTOR => Some(inner(self.source_reg(def, 0)?)?.zext(bits)),
            G_SEXT => Some(inner(self.source_reg(def, 0)?)?.sext(bits)),
            G_BUILD_VECTOR => {
                let first = self.source_reg(def, 0)?;
                let value = inner(first)?;
                self.source_regs(def).all(|lane| lane == first || inner(lane).as_ref() == Some(&value)).then_some(value)
            }
            G_MERGE_VALUES if self.sources(def).len() <= BREADTH => {
                let mut parts = self.source_regs(def);
                let low = inner(parts.next()?)?;
                parts.try_fold(low, |low, part| Some(low.concat(&inner(part)?)))
            }
            _ => None,
        }
    }

    /// Whether a register is defined by `G_IMPLICIT_DEF`.
    #[inline]
    pub fn is_undefined(&self, reg: Reg) -> bool {
        matches!(self.defined_by(reg), Some((G_IMPLICIT_DEF, _)))
    }
}
