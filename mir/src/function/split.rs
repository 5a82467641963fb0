//! Splitting a block, in time that does not grow with the code after the cut or with the phis of its successors.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Function, Position};
use crate::{Block, Inst, Operand, op};

/// A phi with more operands than this gets an index.
const INDEXED_FROM: usize = 32;

/// A block with more successors and phis of successors than this has a wide branch.
const WIDE_BRANCH: usize = 64;

/// For each long phi, its number of operands when it was indexed, and the positions of each block among them.
pub(crate) type PhiIndex = FxHashMap<Inst, (usize, FxHashMap<Block, SmallVec<[usize; 1]>>)>;

impl Function {
    /// Moves everything from `at` on into a new block, which takes over the successors and their phis.
    /// The old block is left with no successor. Returns the old block and the new one.
    pub fn split_block(&mut self, at: Position) -> (Block, Block) {
        if let Position::Before(inst) = at {
            self.isolate_wide_branch(inst);
        }
        self.split_at(at)
    }

    /// Each split must tell the phis of all successors. Where those are many, the terminators after `inst` get a block
    /// of their own, so that further splits of the code before them have one successor and no phi.
    fn isolate_wide_branch(&mut self, inst: Inst) {
        let block = self.block_of(inst).expect("the position is in a block");
        let phis = |next: Block| self.insts(next).take_while(|&inst| self.opcode(inst) == op::G_PHI).map(drop);
        let mut to_tell = self.successors(block).flat_map(|next| phis(next).chain([()]));
        if to_tell.nth(WIDE_BRANCH).is_none() || self.is_terminator(inst) {
            return;
        }
        drop(to_tell);
        let is_branch =
            |&last: &Inst| matches!(self.opcode(last), op::G_BR | op::G_BRCOND | op::G_BRJT | op::G_BRINDIRECT);
        let cut = self.insts(block).rev().take_while(is_branch).last().map_or(Position::End(block), Position::Before);
        // The edge of an invoke or of a target's own branch starts earlier.
        if cut == self.before_terminators(block) {
            let (head, tail) = self.split_at(cut);
            self.add_successor(head, tail);
        }
    }

    fn split_at(&mut self, at: Position) -> (Block, Block) {
        let (head, first) = match at {
            Position::Before(inst) => (self.block_of(inst).expect("the position is in a block"), Some(inst)),
            Position::End(block) => (block, None),
        };
        let tail = self.insert_block_after(head);
        if let Some(first) = first {
            self.move_rest(first, head, tail);
        }
        let old = &mut self.body.blocks[head.index()];
        let moved = (std::mem::take(&mut old.successors), std::mem::take(&mut old.successors_inferred));
        let new = &mut self.body.blocks[tail.index()];
        (new.successors, new.successors_inferred) = moved;
        self.body.blocks[tail.index()].live_ins = self.live_ins_after_split(head, tail);
        let phis = self.successors(tail).flat_map(|next| self.insts(next).take_while(|&i| self.opcode(i) == op::G_PHI));
        for phi in phis.collect::<Vec<_>>() {
            for index in self.take_positions(phi, head, tail) {
                self.set_operand(phi, index, tail.into());
            }
        }
        (head, tail)
    }

    /// The positions of `old` among a phi's operands, which will be those of `new`.
    fn take_positions(&mut self, phi: Inst, old: Block, new: Block) -> SmallVec<[usize; 1]> {
        let mut index = std::mem::take(&mut self.body.phi_index);
        let operands = self.operands(phi);
        let is_old = |&at: &usize| operands[at] == Operand::Block(old);
        let positions = if operands.len() < INDEXED_FROM {
            (0..operands.len()).filter(is_old).collect()
        } else {
            let (count, by_block) = index.entry(phi).or_default();
            if *count != operands.len() || !by_block.get(&old).is_some_and(|known| known.iter().all(is_old)) {
                by_block.clear();
                *count = operands.len();
                let blocks = operands.iter().enumerate().filter_map(|(at, operand)| Some((at, operand.block()?)));
                blocks.for_each(|(at, block)| by_block.entry(block).or_default().push(at));
            }
            let positions = by_block.remove(&old).unwrap_or_default();
            by_block.insert(new, positions.clone());
            positions
        };
        self.body.phi_index = index;
        positions
    }
}
