//! For a machine whose only comparison is part of its branch: `Machine<fused_compares = true>`.
//!
//! Afterwards each `G_ICMP` stands right before the one `G_BRCOND` that reads it, and each `G_BRCOND` reads such a
//! comparison. A selector takes the pair as one instruction. It is the last step, so lowerings need not know of it.

use gisel_mir::{Function, Inst};

use super::Pass;
use super::failure::Outcome;
use crate::integer::predicate;
use crate::prelude::*;

/// Whether an instruction is one half of such a pair, or is neither a comparison nor a conditional branch.
pub(super) fn is_fused(function: &Function, inst: Inst) -> bool {
    let is_pair = |compare: Option<Inst>, branch: Option<Inst>| {
        let (Some(compare), Some(branch)) = (compare, branch) else { return false };
        let condition = function.source_reg(branch, 0).filter(|_| function.opcode(branch) == G_BRCOND);
        condition.is_some_and(|x| function.defined_by(x) == Some((G_ICMP, compare)) && function.use_count(x) == 1)
    };
    match function.opcode(inst) {
        G_ICMP => is_pair(Some(inst), function.next(inst)),
        G_BRCOND => is_pair(function.previous(inst), Some(inst)),
        _ => true,
    }
}

impl Pass<'_> {
    pub(super) fn fuse_compares(&mut self) -> Outcome<()> {
        // Branches go first, so that a comparison which only they read dies.
        for (opcode, rebuild) in [(G_BRCOND, with_own_comparison as crate::Hook), (G_ICMP, as_value)] {
            for inst in self.function.all_insts().collect::<Vec<_>>() {
                let is_due = self.function.opcode(inst) == opcode && !self.function.is_erased(inst);
                if is_due && !is_fused(self.function, inst) {
                    self.rewrite(inst, None, |b| rebuild(b, &b.read(|f| f.operation(inst))))?;
                    self.drain()?;
                }
            }
            self.combine_artifacts()?;
        }
        Ok(())
    }
}

/// The branch with a copy of its comparison, or with a test of its condition.
fn with_own_comparison(b: &Context<'_>, op: &Operation) -> Rewritten {
    let condition = op.reg(0);
    if b.read(|f| f.previous(b.inst()).is_some_and(|previous| f.is_terminator(previous))) {
        return refuse("a comparison cannot stand between two branches");
    }
    let own = match b.read(|f| f.defined_by(condition)) {
        Some((G_ICMP, compare)) => Some(b.emit(&b.read(|f| f.operation(compare)))[0]),
        _ => {
            let bit = b.zext(b.natural(b.ty(condition)), b.bit_of(condition));
            predicate::is_one(b, b.ty(condition), bit)
        }
    };
    let Some(own) = own else { return refuse("the machine has no comparison to branch on") };
    b.emit(&op.clone().with_source(0, own));
    done(())
}

/// True or false, as a phi after a branch on the comparison.
fn as_value(b: &Context<'_>, op: &Operation) -> Rewritten {
    if op.ty().is_vector() {
        return refuse("a branch cannot compare each lane");
    }
    let [yes, no] = [true, false].map(|answer| b.boolean(op.ty(), answer));
    done(b.branch_on(b.emit(op)[0]).choose(b, yes, no))
}
