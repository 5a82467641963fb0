//! Undoing the changes of one pass, at a cost that follows the changes and not the size of the function.
//!
//! The arenas only grow, so what is new is cut off. An old entry is noted before it changes. Use lists change too
//! often for that, and are built again.

use super::instructions::{InstData, Link};
use super::registers::RegData;
use super::{BlockData, Frame, Function};
use crate::text::Header;
use crate::{Block, Inst, Operand, Reg};

/// An entry of an arena, as it was before a change.
#[derive(Clone, Copy)]
enum Change {
    Inst(Inst, InstData),
    Operand(usize, Operand),
    Reg(Reg, RegData),
}

/// The lengths of the arenas at the checkpoint, all zero if there is none, and the changes below them since.
#[derive(Clone, Default)]
pub(super) struct Journal {
    insts: usize,
    operands: usize,
    regs: usize,
    changes: Vec<Change>,
}

impl Journal {
    #[inline]
    pub(super) fn note_inst(&mut self, inst: Inst, old: InstData) {
        if inst.index() < self.insts {
            self.changes.push(Change::Inst(inst, old));
        }
    }

    #[inline]
    pub(super) fn note_operand(&mut self, slot: usize, old: Operand) {
        if slot < self.operands {
            self.changes.push(Change::Operand(slot, old));
        }
    }

    #[inline]
    pub(super) fn note_reg(&mut self, reg: Reg, old: RegData) {
        if reg.index() < self.regs {
            self.changes.push(Change::Reg(reg, old));
        }
    }
}

/// The small parts of a function, which are copied whole. Reusing one reuses its memory.
#[doc(hidden)]
#[derive(Default)]
pub struct Checkpoint {
    order: Vec<Link>,
    blocks: Vec<BlockData>,
    end_blocks: (Option<Block>, Option<Block>),
    frame: Frame,
    header: Header,
    spare_changes: Vec<Change>,
}

impl Function {
    /// Starts to note changes, until [`Function::roll_back`] or [`Function::release`].
    #[doc(hidden)]
    pub fn checkpoint(&mut self, checkpoint: &mut Checkpoint) {
        let body = &mut self.body;
        checkpoint.order.clone_from(&body.order);
        checkpoint.blocks.clone_from(&body.blocks);
        checkpoint.end_blocks = (body.first_block, body.last_block);
        checkpoint.frame.clone_from(&body.frame);
        checkpoint.header.clone_from(&body.header);
        body.journal = Journal {
            insts: body.insts.len(),
            operands: body.operands.len(),
            regs: body.regs.len(),
            changes: std::mem::take(&mut checkpoint.spare_changes),
        };
    }

    /// Keeps the changes since the checkpoint.
    #[doc(hidden)]
    pub fn release(&mut self, checkpoint: &mut Checkpoint) {
        checkpoint.spare_changes = std::mem::take(&mut self.body.journal).changes;
        checkpoint.spare_changes.clear();
        checkpoint.header = Header::default();
    }

    /// Undoes the changes since the checkpoint, and gives the function as it had become.
    #[doc(hidden)]
    pub fn roll_back(&mut self, checkpoint: &mut Checkpoint) -> Function {
        let journal = std::mem::take(&mut self.body.journal);
        let changed = self.clone();
        let body = &mut self.body;
        for change in journal.changes.into_iter().rev() {
            match change {
                Change::Inst(inst, old) => body.insts[inst.index()] = old,
                Change::Operand(slot, old) => body.operands[slot] = old,
                Change::Reg(reg, old) => body.regs[reg.index()] = old,
            }
        }
        body.insts.truncate(journal.insts);
        body.operands.truncate(journal.operands);
        body.regs.truncate(journal.regs);
        body.phi_index.clear();
        body.access_index = None;
        body.order.clone_from(&checkpoint.order);
        body.blocks.clone_from(&checkpoint.blocks);
        (body.first_block, body.last_block) = checkpoint.end_blocks;
        body.frame = std::mem::take(&mut checkpoint.frame);
        body.header = std::mem::take(&mut checkpoint.header);
        self.rebuild_use_lists();
        changed
    }
}
