//! The first look at a function, which erases dead code and finds what may need work.

use gisel_mir::op::*;
use gisel_mir::{Function, Inst};

use super::{Glance, Pass, is_abstract_call};

impl Pass<'_> {
    /// The instructions that may need work, with definitions before their users except through phis.
    pub(super) fn triage(&mut self) -> Vec<Inst> {
        for reg in self.function.regs().rev() {
            if let (0, Some(def)) = (self.function.use_count(reg), self.function.def(reg)) {
                self.erase_if_dead(def);
            }
        }
        let (mut order, function, glance) = (std::mem::take(&mut self.scratch.order), &*self.function, &*self.glance);
        order.clear();
        for block in function.reverse_postorder() {
            let mut next = function.insts(block).next();
            while let Some(inst) = next {
                let length = order.len() + usize::from(may_need_work(function, glance, inst));
                order.push(inst);
                order.truncate(length);
                next = function.next(inst);
            }
        }
        order
    }
}

#[inline(always)]
pub(super) fn may_need_work(function: &Function, glance: &Glance, inst: Inst) -> bool {
    match function.opcode(inst) {
        opcode if opcode.is_generic() => !glance.knows(function, inst),
        COPY => function.operands(inst).iter().all(|operand| operand.reg().is_some()),
        opcode => is_abstract_call(opcode),
    }
}
