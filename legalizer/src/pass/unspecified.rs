//! Each reader of an unspecified value may see other bits. A lowering that reads an operand twice counts on their being
//! the same: `((x ^ y) & mask) ^ y` is `x` only if both `y` are one value.

use gisel_mir::{Builder, Inst, Properties};

use super::Pass;
use super::rewrite::Mark;
use crate::prelude::*;

impl Pass<'_> {
    /// Freezes each unspecified operand of `inst` that its lowering, which was built since `mark`, reads more than once.
    #[inline]
    pub(super) fn freeze_reread_operands(&mut self, inst: Inst, mark: Mark) {
        let opcode = self.function.opcode(inst);
        if !opcode.is(Properties::LANEWISE) || opcode == G_FREEZE {
            return;
        }
        let unspecified: Regs = self.function.source_regs(inst).filter(|&x| self.is_unspecified(x)).collect();
        unspecified.into_iter().for_each(|x| self.freeze_if_reread(x, mark));
    }

    /// Nothing depends on the high bits of an extension that the pass has made.
    fn is_unspecified(&self, x: Reg) -> bool {
        match self.function.defined_by(x) {
            Some((G_ANYEXT, def)) => def.index() < self.original,
            Some((opcode, _)) => opcode == G_IMPLICIT_DEF,
            None => false,
        }
    }

    #[cold]
    fn freeze_if_reread(&mut self, x: Reg, Mark { start, first_inst: first_new, .. }: Mark) {
        let function = &*self.function;
        let reads_of = |new: Inst| {
            let operands = function.operands(new).iter().enumerate();
            operands.filter(move |(_, operand)| operand.reg() == Some(x)).map(move |(at, _)| (new, at))
        };
        let placed = function.insts_since(first_new).filter(|&new| function.block_of(new).is_some());
        let reads: Vec<(Inst, usize)> = placed.flat_map(reads_of).collect();
        if reads.len() < 2 {
            return;
        }
        let (block, previous) = start;
        let at = match previous {
            Some(previous) if function.opcode(previous) != G_PHI => function.after(previous),
            _ => self.function.after_phis(block),
        };
        let frozen = Builder::at(self.function, at).freeze(x);
        reads.into_iter().for_each(|(reader, at)| self.function.set_operand(reader, at, frozen.into()));
    }
}
