//! Which physical registers instructions access, and which are live into the second half of a block that was split.
//!
//! A long block may be split thousands of times, each time near its start. So its accesses to physical registers are
//! indexed once, and each split only drops those that have stayed behind in the first half.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Function;
use crate::{Block, Inst, Operand, RegFlags, Symbol};

/// A block with fewer instructions is searched again at its next split.
const INDEXED_FROM: usize = 64;

/// A read or a write of a physical register.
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

        // What a successor needs and the block does not touch passes through it.
        let is_untouched = |name: &Symbol| index.by_register.get(name).is_none_or(VecDeque::is_empty);
        let live_outs = self.normal_successors(tail).flat_map(|next| self.live_in_symbols(next)).copied();
        for name in live_outs.filter(is_untouched) {
            if !live_ins.contains(&name) {
                live_ins.push(name);
            }
        }
        if self.insts(tail).nth(INDEXED_FROM).is_some() {
            self.body.access_index = Some(index);
        }
        live_ins
    }

    /// [`Function::live_ins`] as symbols.
    #[doc(hidden)]
    pub fn live_in_symbols(&self, block: Block) -> &[Symbol] {
        &self.body.blocks[block.index()].live_ins
    }

    /// The successors of a block but its landing pad, which gets its registers from the unwinder.
    #[doc(hidden)]
    pub fn normal_successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.successors(block).filter(|&next| !self.is_landing_pad(next))
    }

    /// The index of `tail`, if `head` had one and no new access has come into that part.
    fn index_after_split(&mut self, head: Block, tail: Block) -> Option<AccessIndex> {
        let mut index = self.body.access_index.take_if(|index| index.block == head)?;
        let is_in_tail = |inst: Inst| self.block_of(inst) == Some(tail);
        let is_new_access = |new: Inst| is_in_tail(new) && self.physical_accesses(new).next().is_some();
        if self.insts_since(index.first_unseen).any(is_new_access) {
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
        let accesses =
            self.insts(block).flat_map(|inst| self.physical_accesses(inst).map(move |access| (inst, access)));
        for (position, (inst, (name, is_write))) in accesses.enumerate() {
            by_register.entry(name).or_default().push_back(Access { inst, position, is_write });
        }
        AccessIndex { block, first_unseen: self.inst_capacity(), by_register }
    }

    /// The physical registers that an instruction reads and then those that it writes, each with whether it is written.
    pub(super) fn physical_accesses(&self, inst: Inst) -> impl Iterator<Item = (Symbol, bool)> {
        let reads = self.physical_reads(inst).map(|name| (name, false));
        reads.chain(self.physical_writes(inst).map(|name| (name, true)))
    }

    /// The physical registers whose values an instruction needs. A debug value needs none.
    #[doc(hidden)]
    pub fn physical_reads(&self, inst: Inst) -> impl Iterator<Item = Symbol> {
        let is_read = move |flags: RegFlags| !flags.intersects(RegFlags::DEF | RegFlags::UNDEF) && !self.is_debug(inst);
        self.physical_operands(inst, is_read)
    }

    /// The physical registers that an instruction names as written.
    #[doc(hidden)]
    pub fn physical_writes(&self, inst: Inst) -> impl Iterator<Item = Symbol> {
        self.physical_operands(inst, |flags| flags.contains(RegFlags::DEF))
    }

    fn physical_operands(&self, inst: Inst, wanted: impl Fn(RegFlags) -> bool) -> impl Iterator<Item = Symbol> {
        self.operands(inst).iter().filter_map(move |&operand| match operand {
            Operand::Phys(name, flags) if wanted(flags) && self.text(name) != "noreg" => Some(name),
            _ => None,
        })
    }

    /// An instruction has just moved, or has got or lost a physical register. The index is void if it may have left
    /// that out. A newer instruction is looked at in the next split.
    #[cold]
    pub(super) fn forget_accesses_of(&mut self, inst: Inst) {
        let block = self.block_of(inst).filter(|_| !self.is_debug(inst));
        self.body.access_index.take_if(|index| block == Some(index.block) && inst.index() < index.first_unseen);
    }

    fn is_landing_pad(&self, block: Block) -> bool {
        let attributes = self.body.blocks[block.index()].label.and_then(|label| self.text(label).rsplit_once('('));
        attributes.is_some_and(|(_, list)| list.split([',', ' ', ')']).any(|word| word == "landing-pad"))
    }
}
