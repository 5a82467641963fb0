//! The first look at a function, which erases dead code and finds what may need work.

use gisel_mir::op::*;
use gisel_mir::{Function, Inst};
use gisel_rules::{Action, Oracle};

use super::artifacts::is_artifact;
use super::replace::is_unused;
use super::{Pass, is_abstract_call};

impl Pass<'_> {
    /// The instructions that may need work, with definitions before their users except through phis.
    pub(super) fn triage(&mut self) -> Vec<Inst> {
        let (mut order, mut unused) = (std::mem::take(&mut self.scratch.order), Vec::new());
        let (function, oracle) = (&*self.function, &mut *self.oracle);
        order.clear();
        for block in function.reverse_postorder() {
            let mut next = function.insts(block).next();
            while let Some(inst) = next {
                if is_unused(function, inst) {
                    unused.push(inst);
                }
                if may_need_work(function, oracle, inst) {
                    order.push(inst);
                }
                next = function.next(inst);
            }
        }
        unused.iter().rev().for_each(|&inst| self.erase_if_dead(inst));
        order
    }
}

#[inline(always)]
fn may_need_work(function: &Function, oracle: &mut Oracle, inst: Inst) -> bool {
    match function.opcode(inst) {
        COPY => function.operands(inst).iter().all(|operand| operand.reg().is_some()),
        opcode if !opcode.is_generic() => is_abstract_call(opcode),
        // A rewrite of its source may let an artifact fold, or change what a rule says of a constant.
        opcode if is_artifact(opcode) && !matches!(opcode, G_CONSTANT | G_IMPLICIT_DEF) => true,
        opcode => oracle.reads_constants(opcode) || !matches!(oracle.judge(function, inst).action(), Action::Legal),
    }
}
