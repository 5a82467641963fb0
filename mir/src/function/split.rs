//! Splitting a block, in time that does not grow with the code after the cut or with the phis of its successors.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Function, Position};
use crate::{Block, Inst, Operand, RegFlags, Symbol, op};

/// A phi with more operands than this gets an index.
const INDEXED_FROM: usize = 32;

/// For each long phi, its number of operands when it was indexed, and the positions of each block among them.
pub(crate) type PhiIndex = FxHashMap<Inst, (usize, FxHashMap<Block, SmallVec<[usize; 1]>>)>;

impl Function {
    /// Moves everything from `at` on into a new block, which takes over the successors and their phis.
    /// The old block is left with no successor. Returns the old block and the new one.
    pub fn split_block(&mut self, at: Position) -> (Block, Block) {
        let (head, first) = match at {
            Position::Before(inst) => (self.block_of(inst).expect("the position is in a block"), Some(inst)),
            Position::End(block) => (block, None),
        };
        let tail = self.insert_block_after(head);
        let is_tail_shorter = first.is_none_or(|first| self.move_rest(first, head, tail));
        let old = &mut self.body.blocks[head.index()];
        let moved = (std::mem::take(&mut old.successors), std::mem::take(&mut old.successors_inferred));
        let may_be_live = is_tail_shorter || self.may_leave_registers(head);
        let live_ins = if may_be_live { self.registers_read_on_entry(tail) } else { Vec::new() };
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

    /// Whether a physical register may hold a value at the end of a block.
    fn may_leave_registers(&self, block: Block) -> bool {
        let writes = |operand: &Operand| matches!(operand, Operand::Phys(_, flags) if flags.contains(RegFlags::DEF));
        Some(block) == self.entry()
            || self.live_ins(block).next().is_some()
            || self.insts(block).any(|inst| self.operands(inst).iter().any(writes))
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
