//! No call may stand inside the sequence of another, between its frame setup and the call itself.

use gisel_mir::{Inst, Properties};
use gisel_rules::CallSequence;

use crate::Refusal;
use crate::prelude::*;

/// The frame setup of the call sequence that the instruction being rewritten stands in.
///
/// The search goes both ways in step, and ends at the nearer call. So all searches together take about linear time,
/// in whichever order the calls are made.
pub(super) fn enclosing_setup(b: &Context<'_>) -> Option<Inst> {
    let destroy = b.subtarget().marker(CallSequence::Destroy);
    // Where one opcode does both, it is also an ordinary instruction, and marks nothing.
    let setup = b.subtarget().marker(CallSequence::Setup).filter(|&setup| destroy != Some(setup))?;
    b.read(|f| {
        let is_marker = |inst: Inst| {
            let marks = |properties: Properties| properties.intersects(Properties::CALL | Properties::CALL_FRAME);
            f.opcode(inst) == TARGET && f.properties(inst).is_some_and(marks)
        };
        let is_setup = |marker: Inst| f.opcode_name(marker) == setup;
        let mut later = f.insts_after_across_splits(b.inst());
        let mut may_be_outside = true;
        for earlier in f.insts_before_across_splits(b.inst()) {
            if is_marker(earlier) {
                return is_setup(earlier).then_some(earlier);
            }
            // An enclosing sequence would have its call before any other setup, and before the end.
            if may_be_outside {
                let next = later.next()?;
                if is_marker(next) && is_setup(next) {
                    return None;
                }
                may_be_outside = !is_marker(next);
            }
        }
        None
    })
}

/// Moves the setup of an enclosing call sequence down past the instruction being rewritten.
pub(super) fn leave_call_sequence(b: &Context<'_>) -> Result<(), Refusal> {
    let Some(setup) = enclosing_setup(b) else { return Ok(()) };
    let stack_pointer = b.subtarget().machine.stack_pointer.as_deref();
    b.edit(|f| {
        let is_stack_pointer =
            |operand: &Operand| matches!(*operand, Operand::Phys(name, _) if Some(f.text(name)) == stack_pointer);
        let uses_stack = |inst: Inst| f.operands(inst).iter().any(is_stack_pointer);
        if f.insts_before_across_splits(b.inst()).take_while(|&inst| inst != setup).any(uses_stack) {
            return refuse("it needs a call inside another call's sequence, after that has begun to fill the stack");
        }
        // The instruction may be on one arm of the branch, which the outer call is not.
        if f.block_of(setup) != f.block_of(b.inst()) {
            return refuse("it needs a call inside another call's sequence, after a branch in that");
        }
        f.move_inst(setup, f.after(b.inst()));
        Ok(())
    })
}
