//! The commonest rewrite, a plain widening, done without making a new instruction.

use gisel_mir::{Builder, Flags, Inst, OperandKind, RegFlags};
use gisel_rules::Action;

use super::{Pass, Record};
use crate::actions::plain_widening;
use crate::prelude::*;

impl Pass<'_> {
    /// Gives an instruction of the input wider operands, if that is all that widening it means.
    pub(super) fn widen_in_place(&mut self, inst: Inst, index: usize, to: Type) -> bool {
        if inst.index() >= self.original || !to.is_scalar() {
            return false;
        }
        if index == 0 && self.widen_condition(inst, to) {
            return true;
        }
        let Some(extension) = plain_widening(self.function, self.machine, inst, index, to) else { return false };
        let (opcode, first_source) = (self.function.opcode(inst), self.function.result_count(inst));
        let mut changed = smallvec::SmallVec::<[(usize, Reg); 4]>::new();
        for (at, operand) in self.function.operands(inst).iter().enumerate() {
            let kind = at.checked_sub(first_source).map_or_else(|| opcode.result_kind(at), |at| opcode.source_kind(at));
            let Some(old) = operand.reg().filter(|_| kind == Some(OperandKind::Typed(index))) else { continue };
            let ty = self.function.ty(old);
            if !ty.is_scalar() || ty.bits() >= to.bits() || ty == Type::BF16 {
                return false;
            }
            changed.push((at, old));
        }
        self.save();
        let first_inst = self.function.inst_capacity();
        for &(at, old) in &changed {
            if at < first_source {
                self.widen_result(inst, old, to)
            } else {
                self.widen_source(inst, (at, old), extension, to)
            }
        }
        self.function.set_flags(inst, self.function.flags(inst) - Flags::INTEGER_POISON);
        self.scratch.work.push(inst);
        if self.function.inst_capacity() > first_inst {
            self.queue(Record { inst, verdict: None, depth: 0 }, first_inst);
        }
        true
    }

    fn widen_source(&mut self, inst: Inst, (at, old): (usize, Reg), extension: Extension, to: Type) {
        let wide = Builder::replacing(self.function, inst).resize(extension, to, old);
        self.function.set_operand(inst, at, wide.into());
        if let Some(def) = self.function.def(old).filter(|_| self.function.use_count(old) == 0) {
            self.erase_if_dead(def);
        }
    }

    fn widen_result(&mut self, inst: Inst, old: Reg, to: Type) {
        let wide = self.function.new_reg(to);
        self.function.set_operand(inst, 0, Operand::flagged(wide, RegFlags::DEF));
        let (after, b) = (self.function.after(inst), Builder::replacing(self.function, inst));
        b.move_to(after);
        b.define(old, G_TRUNC, &[wide.into()]);
    }

    /// Changes the type of a comparison's result if its one reader, a branch or a select, would extend it to `to` again.
    fn widen_condition(&mut self, inst: Inst, to: Type) -> bool {
        let function = &*self.function;
        let (G_ICMP | G_FCMP, Some(result)) = (function.opcode(inst), function.results(inst).next()) else {
            return false;
        };
        let mut users = function.users(result);
        let (Some(user), None) = (users.next(), users.next()) else { return false };
        drop(users);
        let index = match function.opcode(user) {
            G_BRCOND => 0,
            G_SELECT if function.source_reg(user, 0) == Some(result) => 1,
            _ => return false,
        };
        let ty = function.ty(result);
        let is_narrower = ty.is_scalar() && ty.bits() < to.bits() && function.reg_class(result).is_none();
        if !is_narrower || !matches!(self.action(user), Action::Widen(at, wide) if (at, wide) == (index, to)) {
            return false;
        }
        self.save();
        self.function.set_type(result, to);
        self.scratch.work.push(inst);
        true
    }
}
