//! For a machine whose only comparison is part of its branch: `Machine<fused_compares = true>`.
//!
//! Afterwards each `G_ICMP` stands right before the one `G_BRCOND` that reads it, and a selector takes the pair as one
//! instruction. It is the last step, so lowerings need not know of it.

use gisel_mir::{Function, Inst};

use super::Pass;
use crate::lower::integer::select::compare_by_branch;
use crate::prelude::*;
use crate::rewriter::Outcome;

/// Whether an instruction is a comparison that is not yet one half of such a pair.
pub(super) fn is_lone_compare(function: &Function, inst: Inst) -> bool {
    let is_only_read_by = |branch: Inst| {
        let condition = function.source_reg(branch, 0).filter(|_| function.opcode(branch) == G_BRCOND);
        condition.is_some_and(|x| function.def(x) == Some(inst) && function.use_count(x) == 1)
    };
    function.opcode(inst) == G_ICMP
        && !function.is_erased(inst)
        && !function.code_after(inst).next().is_some_and(is_only_read_by)
}

impl Pass<'_, '_> {
    pub(super) fn fuse_compares(&mut self) -> Outcome<()> {
        // Branches go first, so that a comparison which only they read dies. Making a value of one may bring more.
        loop {
            for branch in self.all_where(|f, inst| f.opcode(inst) == G_BRCOND) {
                let function = &*self.r.function;
                let compare = function.source_reg(branch, 0).and_then(|condition| function.def(condition));
                let follows_branch =
                    function.code_before(branch).next().is_some_and(|previous| function.is_terminator(previous));
                if let Some(compare) = compare.filter(|&def| is_lone_compare(function, def) && !follows_branch) {
                    self.r.rewrite(branch, None, |b| with_own_comparison(b, compare))?;
                }
            }
            self.drain()?;
            let lone = self.all_where(is_lone_compare);
            if lone.is_empty() {
                return Ok(());
            }
            for compare in lone {
                self.r.rewrite(compare, None, |b| as_value(b, &b.read(|f| f.operation(compare))))?;
            }
            self.drain()?;
            self.combine_artifacts()?;
        }
    }

    fn all_where(&self, test: impl Fn(&Function, Inst) -> bool) -> Vec<Inst> {
        self.r.function.all_insts().filter(|&inst| test(self.r.function, inst)).collect()
    }
}

/// The branch, with a copy of its comparison right before it.
fn with_own_comparison(b: &Context<'_>, compare: Inst) -> Rewritten {
    let (compare, branch) = b.read(|f| (f.operation(compare), f.operation(b.inst())));
    b.emit(&branch.with_source(0, b.emit(&compare)[0]));
    done(())
}

fn is_carry_in(function: &Function, compare: Inst) -> bool {
    let mut users = function.results(compare).flat_map(|answer| function.users(answer));
    users.any(|user| matches!(function.opcode(user), G_UADDE | G_USUBE | G_SADDE | G_SSUBE))
}

/// True or false, as a phi after a branch on the comparison.
fn as_value(b: &Context<'_>, op: &Operation) -> Rewritten {
    let sets_flags = || {
        let by_carry = [G_UADDO, G_USUBO].into_iter().any(|opcode| b.is_native(opcode, &[b.word()]));
        by_carry || b.is_native(G_PHI, &[Type::S1]) || b.is_native(G_TRUNC, &[Type::S1])
    };
    if op.ty() == Type::S1 && b.read(|f| is_carry_in(f, b.inst())) && !sets_flags() {
        return refuse("only a branch can read a comparison, so nothing sets the carry: add G_UADDO or G_USUBO");
    }
    compare_by_branch(b, op)
}
