//! Blocks and the control-flow graph.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::{Function, Position};
use crate::{Block, Flags, Inst, Location, Operand, Symbol, op};

const ADDRESS_TAKEN: &str = "ir-block-address-taken %ir-block.";

#[derive(Clone, Default)]
pub(crate) struct BlockData {
    pub(super) first: Option<Inst>,
    pub(super) last: Option<Inst>,
    /// The mark that its instructions have, and the block whose instructions have it as their mark.
    /// Until a split exchanges marks, both are the block itself.
    pub(super) mark: Option<Block>,
    pub(super) marked: Option<Block>,
    /// The last phi when the phis were last walked.
    known_phi: Option<Inst>,
    previous: Option<Block>,
    next: Option<Block>,
    /// It was inserted after another, and so may hold the rest of that one's code.
    is_inserted: bool,
    /// The number in the text that was read.
    pub(crate) number: Option<u32>,
    /// What follows the number in the label: `.entry (align 4)`.
    pub(crate) label: Option<Symbol>,
    /// Each with its probability, if one was given.
    pub(crate) successors: SmallVec<[(Block, Option<u32>); 2]>,
    /// The text had no `successors:` line, so none is printed and a reader infers them again.
    pub(crate) successors_inferred: bool,
    pub(crate) live_ins: Vec<Symbol>,
}

/// Walks a linked list from both ends. It has ended when `first` is `None`.
struct Walk<T, F> {
    first: Option<T>,
    last: Option<T>,
    neighbours: F,
}

impl<T: Copy + Eq, F: Fn(T) -> (Option<T>, Option<T>)> Iterator for Walk<T, F> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let first = self.first?;
        self.first = if self.first == self.last { None } else { (self.neighbours)(first).1 };
        Some(first)
    }
}

impl<T: Copy + Eq, F: Fn(T) -> (Option<T>, Option<T>)> DoubleEndedIterator for Walk<T, F> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        let last = self.first.and(self.last)?;
        if self.first == self.last {
            self.first = None;
        }
        self.last = (self.neighbours)(last).0;
        Some(last)
    }
}

impl Function {
    /// How many blocks were ever made; [`Block::index`] is below it.
    #[doc(hidden)]
    pub fn block_capacity(&self) -> usize {
        self.body.blocks.len()
    }

    /// The first block.
    pub fn entry(&self) -> Option<Block> {
        self.body.first_block
    }

    /// The blocks in layout order. `.rev()` walks them backwards.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + '_ {
        let neighbours = |block: Block| (self.body.blocks[block.index()].previous, self.next_block(block));
        Walk { first: self.body.first_block, last: self.body.last_block, neighbours }
    }

    /// The instructions of a block. `.rev()` walks them backwards.
    #[inline]
    pub fn insts(&self, block: Block) -> impl DoubleEndedIterator<Item = Inst> + '_ {
        let data = &self.body.blocks[block.index()];
        Walk { first: data.first, last: data.last, neighbours: |inst| (self.previous(inst), self.next(inst)) }
    }

    /// The instructions of all blocks, in layout order.
    pub fn all_insts(&self) -> impl DoubleEndedIterator<Item = Inst> + '_ {
        self.blocks().flat_map(|block| self.insts(block))
    }

    /// The block that control reaches by running off the end of `block`.
    pub fn next_block(&self, block: Block) -> Option<Block> {
        self.body.blocks[block.index()].next
    }

    /// The blocks that `block` may go to.
    pub fn successors(&self, block: Block) -> impl DoubleEndedIterator<Item = Block> + '_ {
        self.body.blocks[block.index()].successors.iter().map(|edge| edge.0)
    }

    /// Records that `from` may go to `to`.
    pub fn add_successor(&mut self, from: Block, to: Block) {
        let edges = &mut self.body.blocks[from.index()].successors;
        if edges.iter().all(|edge| edge.0 != to) {
            edges.iter_mut().for_each(|edge| edge.1 = None);
            edges.push((to, None));
            self.new_edges.iter_mut().for_each(|new_edges| new_edges.push((from, to)));
        }
    }

    /// [`Function::add_successor`] for many blocks, in linear time.
    pub fn add_successors(&mut self, from: Block, targets: impl IntoIterator<Item = Block>) {
        let edges = &mut self.body.blocks[from.index()].successors;
        let mut known: rustc_hash::FxHashSet<Block> = edges.iter().map(|edge| edge.0).collect();
        edges.iter_mut().for_each(|edge| edge.1 = None);
        for to in targets.into_iter().filter(|&to| known.insert(to)) {
            edges.push((to, None));
            self.new_edges.iter_mut().for_each(|new_edges| new_edges.push((from, to)));
        }
    }

    /// Records that `from` no longer goes to `to`. The phis of `to` are the caller's to mend.
    pub fn remove_successor(&mut self, from: Block, to: Block) {
        let data = &mut self.body.blocks[from.index()];
        data.successors.retain(|edge| edge.0 != to);
        data.successors.iter_mut().for_each(|edge| edge.1 = None);
        data.successors_inferred = false;
    }

    /// The physical registers that hold values on entry to a block.
    pub fn live_ins(&self, block: Block) -> impl Iterator<Item = &str> + '_ {
        self.body.blocks[block.index()].live_ins.iter().map(|&name| self.text(name))
    }

    /// Records that a physical register holds a value on entry to a block.
    pub fn add_live_in(&mut self, block: Block, register: &str) {
        let name = self.intern(register);
        let live_ins = &mut self.body.blocks[block.index()].live_ins;
        if !live_ins.contains(&name) {
            live_ins.push(name);
        }
    }

    /// Lets the address of a block be taken, by [`Builder::block_address`](crate::Builder::block_address) or in an
    /// initializer, under a label that no other block of the function has.
    pub fn take_address(&mut self, block: Block, label: &str) {
        let mut text = format!(" ({ADDRESS_TAKEN}");
        crate::text::write_name(&mut text, label);
        self.body.blocks[block.index()].label = Some(self.intern(&(text + ")")));
    }

    /// The label under which the address of a block is taken.
    pub fn address_label(&self, block: Block) -> Option<Cow<'_, str>> {
        crate::text::leading_name(self.text(self.body.blocks[block.index()].label?).split_once(ADDRESS_TAKEN)?.1)
    }

    /// The function and the label that the operand of a `G_BLOCK_ADDR` names.
    pub fn addressed_block(&self, operand: Operand) -> Option<Location> {
        let Operand::Text(text) = operand else { return None };
        let (function, label) = self.text(text).strip_prefix("blockaddress(@")?.split_once(", %ir-block.")?;
        let [function, label] = [function, label].map(crate::text::leading_name);
        Some(Location::Block { function: function?.into(), label: label?.into() })
    }

    /// A new empty block at the end of the function.
    pub fn append_block(&mut self) -> Block {
        let block = self.unplaced_block();
        self.place_block(block, self.body.last_block);
        block
    }

    /// A new empty block just after `block`.
    pub fn insert_block_after(&mut self, block: Block) -> Block {
        let new = self.unplaced_block();
        self.place_block(new, Some(block));
        self.body.blocks[new.index()].is_inserted = true;
        new
    }

    /// The instructions before one, the nearest first, in its block and in the blocks that this may be split off from.
    #[doc(hidden)]
    pub fn insts_before_across_splits(&self, inst: Inst) -> impl Iterator<Item = Inst> + '_ {
        let split_from = |block: &Block| {
            let data = &self.body.blocks[block.index()];
            data.previous.filter(|_| data.is_inserted)
        };
        let earlier_blocks = std::iter::successors(self.block_of(inst), split_from).skip(1);
        let in_own_block = std::iter::successors(self.previous(inst), |&inst| self.previous(inst));
        in_own_block.chain(earlier_blocks.flat_map(|block| self.insts(block).rev()))
    }

    /// The instructions after one, in its block and in the blocks that may be split off from that.
    #[doc(hidden)]
    pub fn insts_after_across_splits(&self, inst: Inst) -> impl Iterator<Item = Inst> + '_ {
        let split_off =
            |&block: &Block| self.next_block(block).filter(|next| self.body.blocks[next.index()].is_inserted);
        let later_blocks = std::iter::successors(self.block_of(inst), split_off).skip(1);
        let in_own_block = std::iter::successors(self.next(inst), |&inst| self.next(inst));
        in_own_block.chain(later_blocks.flat_map(|block| self.insts(block)))
    }

    /// Moves a block to the end of the function. Control must not fall into it or out of it.
    pub fn move_block_to_end(&mut self, block: Block) {
        self.unplace_block(block);
        self.place_block(block, self.body.last_block);
    }

    pub(crate) fn unplaced_block(&mut self) -> Block {
        self.body.blocks.push(BlockData::default());
        Block::new(self.body.blocks.len() - 1)
    }

    pub(crate) fn place_block(&mut self, block: Block, previous: Option<Block>) {
        let body = &mut self.body;
        let next = match previous {
            Some(previous) => body.blocks[previous.index()].next.replace(block),
            None => body.first_block.replace(block),
        };
        match next {
            Some(next) => body.blocks[next.index()].previous = Some(block),
            None => body.last_block = Some(block),
        }
        let data = &mut body.blocks[block.index()];
        (data.previous, data.next) = (previous, next);
    }

    /// Takes an empty block out of the layout.
    pub(super) fn unplace_block(&mut self, block: Block) {
        let body = &mut self.body;
        let data = &mut body.blocks[block.index()];
        let previous = data.previous.take();
        let next = data.next.take();
        match previous {
            Some(previous) => body.blocks[previous.index()].next = next,
            None => body.first_block = next,
        }
        match next {
            Some(next) => body.blocks[next.index()].previous = previous,
            None => body.last_block = previous,
        }
    }

    /// The position after a block's phis and labels.
    pub fn after_phis(&mut self, block: Block) -> Position {
        let data = &self.body.blocks[block.index()];
        let is_phi = |inst: &Inst| self.opcode(*inst) == op::G_PHI;
        let mut known_phi = data.known_phi.filter(|phi| self.block_of(*phi) == Some(block) && is_phi(phi));
        let mut next = known_phi.or(data.first);
        while let Some(inst) = next.filter(|inst| is_phi(inst) || matches!(self.opcode_name(*inst), "PHI" | "EH_LABEL"))
        {
            (known_phi, next) = (Some(inst).filter(is_phi).or(known_phi), self.next(inst));
        }
        self.body.blocks[block.index()].known_phi = known_phi;
        next.map_or(Position::End(block), Position::Before)
    }

    /// The position at the end of a block at which `value` can be converted for a phi.
    ///
    /// That is before an invoke, so that its landing pad has the result too, unless the invoke itself gives the value.
    #[doc(hidden)]
    pub fn before_edges(&self, block: Block, value: crate::Reg) -> Position {
        let at = self.before_terminators(block);
        let Position::Before(first) = at else { return at };
        let mut rest = std::iter::successors(Some(first), |&inst| self.next(inst));
        let is_defined_later =
            self.opcode(first) == op::G_INVOKE_REGION_START && rest.any(|inst| self.def(value) == Some(inst));
        if !is_defined_later {
            return at;
        }
        let branches = self.insts(block).rev().take_while(|&inst| self.is_terminator(inst));
        branches.last().map_or(Position::End(block), Position::Before)
    }

    /// The position before a block's terminators.
    pub fn before_terminators(&self, block: Block) -> Position {
        // An invoke has ordinary instructions after the terminator that opens it. Its block has a successor,
        // the landing pad, that no branch names.
        let mut at = Position::End(block);
        let mut branches = self.insts(block).rev().take_while(|&inst| self.is_terminator(inst));
        let mut in_invoke =
            self.successors(block).nth(1).is_some() && branches.all(|inst| self.opcode(inst) == op::G_BR);
        for inst in self.insts(block).rev() {
            in_invoke |= self.opcode(inst) == op::TARGET && self.opcode_name(inst) == "EH_LABEL";
            if self.opcode(inst) == op::G_INVOKE_REGION_START {
                return Position::Before(inst);
            }
            let heads_bundle = || {
                self.next(inst)
                    .is_some_and(|next| at == Position::Before(next) && self.flags(next).contains(Flags::BUNDLED))
            };
            if self.is_terminator(inst) || heads_bundle() {
                at = Position::Before(inst);
            } else if !in_invoke {
                break;
            }
        }
        at
    }

    /// Every block, each after those that dominate it. Unreachable blocks come last.
    pub fn reverse_postorder(&self) -> Vec<Block> {
        let mut seen = vec![false; self.block_capacity()];
        let mut order = Vec::with_capacity(seen.len());
        let mut stack = Vec::with_capacity(seen.len());
        for root in self.blocks() {
            let start = order.len();
            if !std::mem::replace(&mut seen[root.index()], true) {
                stack.push((root, self.successors(root)));
            }
            while let Some((block, successors)) = stack.last_mut() {
                match successors.rfind(|next| !std::mem::replace(&mut seen[next.index()], true)) {
                    Some(next) => stack.push((next, self.successors(next))),
                    None => {
                        order.push(*block);
                        stack.pop();
                    }
                }
            }
            order[start..].reverse();
        }
        order
    }
}
