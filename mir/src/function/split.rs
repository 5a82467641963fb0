//! Splitting a block, in time that does not grow with the code after the cut or with the phis of its successors.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Function, Position};
use crate::{Block, Inst, Operand, RegFlags, Symbol, op};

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
        let is_tail_shorter = first.is_none_or(|first| self.move_rest(first, head, tail));
        let old = &mut self.body.blocks[head.index()];
        let moved = (std::mem::take(&mut old.successors), std::mem::take(&mut old.successors_inferred));
        // A long tail is not searched if the head changes no register: what enters the one then enters the other.
        let live_ins = match is_tail_shorter || self.may_set_registers(head) {
            true => self.registers_read_on_entry(tail),
            false => self.body.blocks[head.index()].live_ins.clone(),
        };
        let new = &mut self.body.blocks[tail.index()];
        (new.successors, new.successors_inferred) = moved;
        new.live_ins = live_ins;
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

    /// Whether the registers that hold a value at the end of a block may be others than its live-ins.
    fn may_set_registers(&self, block: Block) -> bool {
        let has_live_ins = self.live_ins(block).next().is_some();
        // A read may be the last one.
        let is_change = |operand: &Operand| matches!(operand, Operand::Phys(_, flags) if has_live_ins || flags.contains(RegFlags::DEF));
        Some(block) == self.entry() || self.insts(block).any(|inst| self.operands(inst).iter().any(is_change))
    }

    /// The physical registers that a copy or a return of `block` reads before the block writes them.
    fn registers_read_on_entry(&self, block: Block) -> Vec<Symbol> {
        let mut read = Vec::new();
        let mut written = Vec::new();
        for inst in self.insts(block).filter(|&inst| !self.opcode(inst).is_generic()) {
            let passes_values = self.opcode(inst) == op::COPY || self.is_return(inst);
            for &operand in self.operands(inst).iter().rev() {
                match operand {
                    Operand::Phys(name, _) if written.contains(&name) || self.text(name) == "noreg" => {}
                    Operand::Phys(name, flags) if flags.contains(RegFlags::DEF) => written.push(name),
                    Operand::Phys(name, _) if passes_values && !read.contains(&name) => read.push(name),
                    _ => {}
                }
            }
        }
        read
    }
}
