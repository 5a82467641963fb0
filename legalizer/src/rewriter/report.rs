//! Showing a rewrite to the trace and to the observer. The function is shown as it is.

use gisel_mir::op::G_PHI;
use gisel_mir::{Function, Inst, Operation, Reg, Regs};
use gisel_rules::Decision;

use super::commit::Mark;
use super::{Failure, Outcome, Rewriter};
use crate::{Cause, Observer, Rewrite, Step};

/// What an instruction was before it was edited in place.
pub(crate) struct Former {
    operation: Operation,
    results: Regs,
    mark: Mark,
}

impl Former {
    /// Whether a hook that has kept the instruction has changed its operands or put more code before it.
    pub(super) fn is_edited_by_hook(&self, function: &Function, inst: Inst) -> bool {
        if function.is_erased(inst) || function.is_terminator(inst) || function.opcode(inst) == G_PHI {
            return false;
        }
        let (before, after) = (&self.operation, function.operation(inst));
        let is_edited =
            after.sources() != before.sources() || after.memory() != before.memory() || after.flags() != before.flags();
        after.results() == before.results() && (is_edited || function.inst_capacity() > self.mark.first_inst)
    }
}

impl Rewriter<'_> {
    #[cold]
    pub(crate) fn before_edit(&self, inst: Inst) -> Box<Former> {
        let results = self.function.results(inst).collect();
        Box::new(Former { operation: self.function.operation(inst), results, mark: self.mark(inst) })
    }

    /// Shows an instruction that stays, with the code that was built for it.
    #[cold]
    pub(crate) fn report_edit(&mut self, inst: Inst, former: &Former, decision: Decision) -> Outcome<()> {
        let Former { operation, results, mark } = former;
        let created = mark.first_inst..self.function.inst_capacity();
        let (config, start) = (self.config, mark.start);
        let observed = self.function.with_former(inst, (operation, results), |function, old| {
            let step = Some(Step { query: self.info.query(function, old), decision, lowering: None });
            let rewrite =
                Rewrite { function, config, inst: old, start, edited: Some(inst), created, values: results, step };
            show(&mut self.observer, &rewrite)
        });
        observed.map_err(|problem| Failure::new(Cause::Rejected, inst, Some(decision), problem))
    }

    /// Shows the code that is about to take the place of an instruction.
    #[cold]
    pub(super) fn report_replacement(
        &mut self,
        inst: Inst,
        decision: Option<Decision>,
        mark: Mark,
        values: &[Reg],
    ) -> Outcome<()> {
        let (function, config) = (&*self.function, self.config);
        let step =
            decision.map(|decision| Step { query: self.info.query(function, inst), decision, lowering: mark.pattern });
        let created = mark.first_inst..function.inst_capacity();
        let rewrite = Rewrite { function, config, inst, start: mark.start, edited: None, created, values, step };
        show(&mut self.observer, &rewrite).map_err(|problem| Failure::new(Cause::Rejected, inst, decision, problem))
    }
}

/// Traces a rewrite, and gives the observer's objection to it.
fn show(observer: &mut Option<&mut dyn Observer>, rewrite: &Rewrite<'_>) -> Result<(), String> {
    if let Some(step) = &rewrite.step {
        tracing::debug!(instruction = rewrite.function.display_inst(rewrite.inst), "{step}");
    }
    observer.as_mut().map_or(Ok(()), |observer| observer.observe(rewrite))
}
