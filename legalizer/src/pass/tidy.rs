//! The last touches on a legal function, chiefly the sharing of values that were computed twice.

use std::hash::{Hash, Hasher};

use gisel_mir::{Block, Flags, Inst, Properties};
use rustc_hash::FxHasher;

use super::Pass;
use crate::prelude::*;

/// A slot of the table of pure instructions: a hash of a block and of what is computed, and the first to compute it.
pub(super) type Numbered = Option<(u32, Inst)>;

impl Pass<'_> {
    pub(super) fn tidy(&mut self) {
        let mut is_changed = vec![false; self.function.block_capacity()];
        for block in self.function.insts_since(self.original).filter_map(|inst| self.function.block_of(inst)) {
            is_changed[block.index()] = true;
        }
        let blocks: Vec<Block> = self.function.blocks().filter(|block| is_changed[block.index()]).collect();
        if !blocks.is_empty() {
            self.scratch.numbering.clear();
            self.scratch.numbering.resize((self.function.inst_capacity() * 5 / 4).next_power_of_two(), None);
        }
        for block in blocks {
            self.share_values(block);
            if self.made_calls {
                self.protect_physical_registers(block);
                self.keep_live_ins(block);
            }
        }
        if self.made_calls {
            crate::calls::make_tail_calls(self.function, self.machine, self.original);
        }
    }

    /// Replaces each new instruction that repeats an earlier one of its block.
    fn share_values(&mut self, block: Block) {
        let (mut next, mask) = (self.function.insts(block).next(), self.scratch.numbering.len() - 1);
        while let Some(inst) = next {
            next = self.function.next(inst);
            let Some(hash) = self.value_hash(block, inst) else { continue };
            let mut slot = hash as usize & mask;
            while let Some((other, earlier)) = self.scratch.numbering[slot] {
                if other == hash && self.share(earlier, inst) {
                    break;
                }
                slot = (slot + 1) & mask;
            }
            self.scratch.numbering[slot].get_or_insert((hash, inst));
        }
    }

    #[inline(always)]
    fn value_hash(&self, block: Block, inst: Inst) -> Option<u32> {
        let (function, opcode) = (&*self.function, self.function.opcode(inst));
        let impure = Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES | Properties::CONVERGENT;
        let is_candidate = inst.index() >= self.original || matches!(opcode, G_CONSTANT | G_IMPLICIT_DEF);
        if !is_candidate
            || !opcode.is_generic()
            || opcode.properties().intersects(impure)
            || matches!(opcode, G_PHI | G_CONSTANT_FOLD_BARRIER)
        {
            return None;
        }
        let (results, sources) = function.operands(inst).split_at(function.result_count(inst));
        let result = results.first()?.reg().filter(|&result| function.reg_class(result).is_none())?;
        let mut hasher = FxHasher::default();
        ((block.index() as u64) << 16 | opcode.index() as u64, function.ty(result)).hash(&mut hasher);
        for &source in sources {
            match source {
                Operand::Reg(source) => source.reg().hash(&mut hasher),
                Operand::Int(_, value) => value.hash(&mut hasher),
                other => other.hash(&mut hasher),
            }
        }
        Some(hasher.finish() as u32)
    }

    /// Gives the users of `inst` the results of `earlier`, if the two are alike.
    fn share(&mut self, earlier: Inst, inst: Inst) -> bool {
        let function = &mut *self.function;
        let is_plain = |reg| function.reg_class(reg).is_none();
        let fits = |(a, b)| function.ty(a) == function.ty(b) && is_plain(a) && is_plain(b);
        let is_alike = function.block_of(earlier) == function.block_of(inst)
            && function.opcode(earlier) == function.opcode(inst)
            && function.sources(earlier) == function.sources(inst)
            && function.result_count(earlier) == function.result_count(inst)
            && function.results(inst).zip(function.results(earlier)).all(fits);
        if is_alike {
            let flags: Flags = function.flags(earlier) & function.flags(inst);
            function.set_flags(earlier, flags);
            for at in 0..function.result_count(inst) {
                if let (Some(old), Some(new)) =
                    (function.operands(inst)[at].reg(), function.operands(earlier)[at].reg())
                {
                    function.replace_uses(old, new);
                }
            }
            function.erase(inst);
        }
        is_alike
    }
}
