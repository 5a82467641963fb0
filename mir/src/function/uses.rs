//! Keeping the definition and the use list of each register in step with the operands.

use super::registers::RegData;
use super::{Body, Function};
use crate::ir::ids::Slot;
use crate::{Inst, Opcode, Operand, RegFlags, op};

/// Chains the operands that read one register. It has the index of its operand in the pool.
#[derive(Clone, Copy)]
pub(super) struct UseLink {
    pub(super) user: Inst,
    pub(super) previous: Option<Slot>,
    pub(super) next: Option<Slot>,
}

const _: () = assert!(size_of::<UseLink>() == 12);

/// How many links are made at once, ahead of their operands.
const LINKS_AHEAD: usize = 64;

/// The use lists, as one instruction changes them.
pub(super) struct UseLists<'b> {
    regs: &'b mut [RegData],
    links: &'b mut [UseLink],
    user: Inst,
    /// What each of its operands adds to [`Function::use_count`].
    weight: u32,
}

impl Body {
    /// The use lists for the operands of an instruction, and the pool of operands.
    #[inline(always)]
    pub(super) fn use_lists(&mut self, user: Inst, opcode: Opcode) -> (UseLists<'_>, &mut [Operand]) {
        let weight = u32::from(!matches!(opcode, op::DBG_VALUE | op::DBG_VALUE_LIST));
        (UseLists { regs: &mut self.regs, links: &mut self.uses, user, weight }, &mut self.operands)
    }

    /// Links the operands at the end of the pool, from the slot `first` on.
    #[inline(always)]
    pub(super) fn link_new_operands(&mut self, user: Inst, opcode: Opcode, first: usize) {
        if self.uses.len() < self.operands.len() {
            self.add_links(user);
        }
        let (mut lists, operands) = self.use_lists(user, opcode);
        for (slot, operand) in (first..).zip(&operands[first..]) {
            lists.link(slot, operand);
        }
    }

    #[cold]
    fn add_links(&mut self, user: Inst) {
        self.uses.resize(self.operands.len() + LINKS_AHEAD, UseLink { user, previous: None, next: None });
    }
}

impl UseLists<'_> {
    /// Records an operand as the definition or as the first use of its register.
    #[inline(always)]
    pub(super) fn link(&mut self, slot: usize, operand: &Operand) {
        let Operand::Reg(operand) = operand else { return };
        let data = &mut self.regs[operand.reg.index()];
        if operand.flags.contains(RegFlags::DEF) {
            data.def = Some(self.user);
            return;
        }
        data.use_count += self.weight;
        let next = data.first_use.replace(Slot::new(slot));
        self.links[slot] = UseLink { user: self.user, previous: None, next };
        if let Some(next) = next {
            self.links[next.index()].previous = Some(Slot::new(slot));
        }
    }

    #[inline(always)]
    pub(super) fn unlink(&mut self, slot: usize, operand: &Operand) {
        let Operand::Reg(operand) = operand else { return };
        let data = &mut self.regs[operand.reg.index()];
        if operand.flags.contains(RegFlags::DEF) {
            data.def.take_if(|def| *def == self.user);
            return;
        }
        data.use_count -= self.weight;
        let UseLink { previous, next, .. } = self.links[slot];
        match previous {
            Some(previous) => self.links[previous.index()].next = next,
            None => data.first_use = next,
        }
        if let Some(next) = next {
            self.links[next.index()].previous = previous;
        }
    }
}

impl Function {
    /// Finds every definition and use afresh, from the instructions that are in a block.
    pub(super) fn rebuild_use_lists(&mut self) {
        for data in &mut self.body.regs {
            (data.def, data.first_use, data.use_count) = (None, None, 0);
        }
        for inst in self.insts_since(0) {
            if self.is_erased(inst) {
                continue;
            }
            let slots = self.slots(inst);
            let (mut lists, operands) = self.body.use_lists(inst, self.opcode(inst));
            slots.for_each(|slot| lists.link(slot, &operands[slot]));
        }
    }
}
