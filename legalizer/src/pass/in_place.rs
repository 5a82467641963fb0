//! The commonest rewrite, a plain widening, done without making a new instruction.

use gisel_mir::{Builder, Flags, Inst, OperandKind, RegFlags};

use super::{Pass, Record};
use crate::actions::plain_widening;
use crate::prelude::*;

impl Pass<'_> {
    /// Gives an instruction of the input wider operands, if that is all that widening it means.
    pub(super) fn widen_in_place(&mut self, inst: Inst, index: usize, to: Type) -> bool {
        let opcode = self.function.opcode(inst);
        let has_index = |kind: Option<OperandKind>| kind == Some(OperandKind::Typed(index));
        let (first_source, count) = (self.function.result_count(inst), self.function.operands(inst).len());
        let is_changed = |&at: &usize| {
            has_index(at.checked_sub(first_source).map_or_else(|| opcode.result_kind(at), |at| opcode.source_kind(at)))
        };
        let changed: smallvec::SmallVec<[usize; 4]> = (0..count.min(4)).filter(is_changed).collect();
        let is_narrower = |&at: &usize| {
            let ty = self.function.operands(inst)[at].reg().map_or(Type::NONE, |reg| self.function.ty(reg));
            ty.is_scalar() && ty.bits() < to.bits() && ty != Type::BF16
        };
        if inst.index() >= self.original || !to.is_scalar() || changed.is_empty() || !changed.iter().all(is_narrower) {
            return false;
        }
        let first_inst = self.function.inst_capacity();
        let Some(extension) = plain_widening(self.function, self.machine, inst, index, to) else { return false };
        self.save();
        for at in changed {
            let Some(old) = self.function.operands(inst)[at].reg() else { continue };
            if at >= first_source {
                let wide = Builder::replacing(self.function, inst).resize(extension, to, old);
                self.function.set_operand(inst, at, wide.into());
                self.function.def(old).into_iter().for_each(|def| self.erase_if_dead(def));
            } else {
                let wide = self.function.new_reg(to);
                self.function.set_operand(inst, at, Operand::flagged(wide, RegFlags::DEF));
                let (after, b) = (self.function.after(inst), Builder::replacing(self.function, inst));
                b.move_to(after);
                b.define(old, G_TRUNC, &[wide.into()]);
            }
        }
        self.function.set_flags(inst, self.function.flags(inst) - Flags::INTEGER_POISON);
        self.scratch.work.push(inst);
        self.queue(Record { inst, verdict: None, depth: 0 }, first_inst);
        true
    }
}
