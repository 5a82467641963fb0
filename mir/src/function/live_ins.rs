//! The physical registers that are live into the second half of a block that was split.
//!
//! A long block may be split thousands of times, each time near its start. So its accesses to physical registers are
//! indexed once, and each split only drops those that have stayed behind in the first half.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Function;
use crate::{Block, Inst, Operand, RegFlags, Symbol, op};

/// A block with fewer instructions is searched again at its next split.
const INDEXED_FROM: usize = 64;

/// A write of a physical register, or a read by a copy or a return.
#[derive(Clone, Copy)]
struct Access {
    inst: Inst,
    /// Its place among all accesses of the block.
    position: usize,
    is_write: bool,
}

/// The accesses of one block to each physical register, in order.
#[derive(Clone)]
pub(super) struct AccessIndex {
    block: Block,
    /// Instructions from this index on are newer than the index.
    first_unseen: usize,
    by_register: FxHashMap<Symbol, VecDeque<Access>>,
}

impl Function {
    /// The live-ins of `tail`, which has just been split off `head` with its successors.
    pub(super) fn live_ins_after_split(&mut self, head: Block, tail: Block) -> Vec<Symbol> {
        let index = self.index_after_split(head, tail).unwrap_or_else(|| self.index_accesses(tail));
        let first_accesses = index.by_register.iter().filter_map(|(&name, all)| Some((name, *all.front()?)));
        let mut read_first: Vec<(Symbol, Access)> = first_accesses.filter(|first| !first.1.is_write).collect();
        read_first.sort_by_key(|first| first.1.position);
        let mut live_ins: Vec<Symbol> = read_first.into_iter().map(|first| first.0).collect();

        // What a successor needs and the block does not touch passes through it. A landing pad gets its registers
        // from the unwinder.
        let is_untouched = |name: &Symbol| index.by_register.get(name).is_none_or(VecDeque::is_empty);
        for successor in self.successors(tail).filter(|&next| !self.is_landing_pad(next)) {
            for name in &self.body.blocks[successor.index()].live_ins {
                if is_untouched(name) && !live_ins.contains(name) {
                    live_ins.push(*name);
                }
            }
        }
        if self.insts(tail).nth(INDEXED_FROM).is_some() {
            self.body.access_index = Some(index);
        }
        live_ins
    }

    /// The index of `tail`, if `head` had one and no new access has come into that part.
    fn index_after_split(&mut self, head: Block, tail: Block) -> Option<AccessIndex> {
        let mut index = self.body.access_index.take_if(|index| index.block == head)?;
        let is_in_tail = |inst: Inst| self.block_of(inst) == Some(tail);
        if self.insts_since(index.first_unseen).any(|new| is_in_tail(new) && self.accesses(new).next().is_some()) {
            return None;
        }
        for accesses in index.by_register.values_mut() {
            while accesses.front().is_some_and(|first| !is_in_tail(first.inst)) {
                accesses.pop_front();
            }
        }
        Some(AccessIndex { block: tail, first_unseen: self.inst_capacity(), ..index })
    }

    fn index_accesses(&self, block: Block) -> AccessIndex {
        let mut by_register = FxHashMap::<Symbol, VecDeque<Access>>::default();
        let accesses = self.insts(block).flat_map(|inst| self.accesses(inst).map(move |access| (inst, access)));
        for (position, (inst, (name, is_write))) in accesses.enumerate() {
            by_register.entry(name).or_default().push_back(Access { inst, position, is_write });
        }
        AccessIndex { block, first_unseen: self.inst_capacity(), by_register }
    }

    /// The register of each [`Access`] of an instruction, and whether it is written.
    fn accesses(&self, inst: Inst) -> impl Iterator<Item = (Symbol, bool)> {
        self.operands(inst).iter().rev().filter_map(move |&operand| {
            let Operand::Phys(name, flags) = operand else { return None };
            let is_write = flags.contains(RegFlags::DEF);
            let is_access = is_write || self.opcode(inst) == op::COPY || self.is_return(inst);
            (is_access && self.text(name) != "noreg").then_some((name, is_write))
        })
    }

    /// An instruction has moved, or has got or lost a physical register.
    #[cold]
    pub(super) fn forget_accesses_of(&mut self, inst: Inst) {
        if !self.opcode(inst).is_generic() && !self.is_debug(inst) {
            self.body.access_index = None;
        }
    }

    fn is_landing_pad(&self, block: Block) -> bool {
        let attributes = self.body.blocks[block.index()].label.and_then(|label| self.text(label).rsplit_once('('));
        attributes.is_some_and(|(_, list)| list.split([',', ' ', ')']).any(|word| word == "landing-pad"))
    }
}
