//! The last touches on a legal function, chiefly the sharing of values that were computed twice.

use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};

use gisel_mir::{Block, Flags, Inst, Properties};
use rustc_hash::{FxHashMap, FxHasher};

use super::Pass;
use crate::prelude::*;

/// The pure instructions seen so far in a block, by a hash of what they compute.
pub(super) type Numbering = FxHashMap<u64, Inst>;

/// A table that grew past this is dropped, since clearing it for each small block would not be linear.
const LARGE_TABLE: usize = 512;

impl Pass<'_> {
    pub(super) fn tidy(&mut self) {
        let mut is_changed = vec![false; self.function.block_capacity()];
        for block in self.function.insts_since(self.original).filter_map(|inst| self.function.block_of(inst)) {
            is_changed[block.index()] = true;
        }
        let blocks: Vec<Block> = self.function.blocks().filter(|block| is_changed[block.index()]).collect();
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
        if self.scratch.numbering.capacity() > LARGE_TABLE {
            self.scratch.numbering = Numbering::default();
        }
        self.scratch.numbering.clear();
        let mut next = self.function.insts(block).next();
        while let Some(inst) = next {
            next = self.function.next(inst);
            let Some(hash) = self.value_hash(inst) else { continue };
            match self.scratch.numbering.entry(hash) {
                Entry::Vacant(entry) => _ = entry.insert(inst),
                Entry::Occupied(entry) => {
                    let earlier = *entry.get();
                    self.share(earlier, inst);
                }
            }
        }
    }

    #[inline]
    fn value_hash(&self, inst: Inst) -> Option<u64> {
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
        let ty = function.ty(function.results(inst).next()?);
        let mut hasher = FxHasher::default();
        (opcode, ty).hash(&mut hasher);
        for &source in function.sources(inst) {
            match source {
                Operand::Reg(source) => source.reg().hash(&mut hasher),
                Operand::Int(_, value) => value.hash(&mut hasher),
                other => other.hash(&mut hasher),
            }
        }
        Some(hasher.finish())
    }

    fn share(&mut self, earlier: Inst, inst: Inst) {
        let function = &mut *self.function;
        let is_plain = |reg| function.reg_class(reg).is_none();
        let pairs: smallvec::SmallVec<[(Reg, Reg); 4]> =
            function.results(inst).zip(function.results(earlier)).collect();
        if function.opcode(earlier) == function.opcode(inst)
            && function.sources(earlier) == function.sources(inst)
            && function.result_count(earlier) == function.result_count(inst)
            && pairs.iter().all(|&(a, b)| function.ty(a) == function.ty(b) && is_plain(a) && is_plain(b))
        {
            let flags: Flags = function.flags(earlier) & function.flags(inst);
            function.set_flags(earlier, flags);
            pairs.into_iter().for_each(|(old, new)| function.replace_uses(old, new));
            function.erase(inst);
        }
    }
}
