//! The last touches on a legal function, chiefly the sharing of values that were computed twice.

use std::hash::{Hash, Hasher};

use gisel_mir::{Block, Flags, Inst, Properties};
use rustc_hash::FxHasher;

use super::Pass;
use crate::prelude::*;

/// A slot of the table of pure instructions: a hash of what is computed, and the first to compute it.
pub(super) type Numbered = Option<(u32, Inst)>;

/// The slot of the first instruction with this hash that fits, or else an empty one.
#[inline(always)]
fn find(table: &[Numbered], hash: u32, mut fits: impl FnMut(Inst) -> bool) -> usize {
    let mut slot = hash as usize & (table.len() - 1);
    while table[slot].is_some_and(|(other, inst)| other != hash || !fits(inst)) {
        slot = (slot + 1) & (table.len() - 1);
    }
    slot
}

#[cold]
fn grown(table: &[Numbered]) -> Vec<Numbered> {
    let mut larger = vec![None; 8 * table.len()];
    for &(hash, inst) in table.iter().flatten() {
        let slot = find(&larger, hash, |_| false);
        larger[slot] = Some((hash, inst));
    }
    larger
}

/// What the pass added to a block.
#[derive(Clone, Copy, Default)]
struct Added {
    /// How many instructions could repeat another.
    pure: u32,
    has_constant: bool,
    has_machine_code: bool,
}

fn is_constant(opcode: Opcode) -> bool {
    matches!(opcode, G_CONSTANT | G_IMPLICIT_DEF)
}

fn is_pure(opcode: Opcode) -> bool {
    let impure = Properties::SIDE_EFFECTS | Properties::LOADS | Properties::STORES | Properties::CONVERGENT;
    opcode.is_generic() && !opcode.is(impure) && !matches!(opcode, G_PHI | G_CONSTANT_FOLD_BARRIER)
}

impl Pass<'_> {
    pub(super) fn tidy(&mut self) {
        let function = &*self.function;
        let mut added = vec![Added::default(); function.block_capacity()];
        for inst in function.insts_since(self.original) {
            let Some(block) = function.block_of(inst) else { continue };
            let (added, opcode) = (&mut added[block.index()], function.opcode(inst));
            added.pure += u32::from(is_pure(opcode));
            added.has_constant |= is_constant(opcode);
            added.has_machine_code |= opcode == TARGET;
        }
        let mut next = function.blocks().next();
        while let Some(block) = next {
            let added = added[block.index()];
            if added.pure > 1 || added.has_constant {
                self.share_values(block, added);
            }
            if self.made_calls && added.has_machine_code {
                self.protect_physical_registers(block);
                self.keep_live_ins(block);
            }
            next = self.function.next_block(block);
        }
        if self.made_calls {
            crate::calls::make_tail_calls(self.function, self.machine, self.original);
        }
    }

    /// Replaces each new instruction that repeats an earlier one of its block. Of the input's, only constants count.
    fn share_values(&mut self, block: Block, Added { mut pure, has_constant, .. }: Added) {
        let mut table = std::mem::take(&mut self.scratch.numbering);
        table.clear();
        table.resize((2 * pure as usize + 8).next_power_of_two(), None);
        let (mut next, mut count) = (self.function.insts(block).next(), 0);
        while let Some(inst) = next.filter(|_| pure > 0) {
            next = self.function.next(inst);
            if inst.index() >= self.original && is_pure(self.function.opcode(inst)) {
                pure -= 1;
            } else if !has_constant || !is_constant(self.function.opcode(inst)) {
                continue;
            }
            let Some(hash) = self.value_hash(inst) else { continue };
            if 2 * count >= table.len() {
                table = grown(&table);
            }
            let slot = find(&table, hash, |earlier| self.share(earlier, inst));
            count += usize::from(table[slot].is_none());
            table[slot].get_or_insert((hash, inst));
        }
        self.scratch.numbering = table;
    }

    #[inline(always)]
    fn value_hash(&self, inst: Inst) -> Option<u32> {
        let function = &*self.function;
        let (results, sources) = function.operands(inst).split_at(function.result_count(inst));
        let result = results.first()?.reg().filter(|&result| function.reg_class(result).is_none())?;
        let mut hasher = FxHasher::default();
        (function.opcode(inst).index(), function.ty(result)).hash(&mut hasher);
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
        let is_alike = function.opcode(earlier) == function.opcode(inst)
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
