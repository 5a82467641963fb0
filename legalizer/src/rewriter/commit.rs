//! One rewrite: building a replacement, checking it, showing it to the observer, and putting it in place.

use std::ops::Range;

use gisel_mir::{Block, Function, Inst, InstructionSet, Reg, near_names};
use gisel_rules::{Action, Decision, Pattern};

use super::Rewriter;
use super::failure::{Failure, Outcome};
use super::history::Record;
use super::layout::{NO_LAYOUT, depends_on_layout};
use super::unspecified::freeze_reread_operands;
use crate::{Cause, Context, Replacement, Rewritten};

/// How many instructions the pass may make in one function, beyond a hundred for each that it had.
const MAX_GROWTH: usize = 8_000_000;

/// The state of the function before a replacement was built.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    /// The block, and the instruction before the new code.
    pub(crate) start: (Block, Option<Inst>),
    pub(crate) first_inst: usize,
    first_reg: usize,
    /// The pattern that has built it since.
    pub(super) pattern: Option<&'static Pattern>,
}

impl Rewriter<'_> {
    pub(crate) fn rewrite(
        &mut self,
        inst: Inst,
        decision: Option<Decision>,
        build: impl FnOnce(&Context<'_>) -> Rewritten,
    ) -> Outcome<()> {
        let is_hook = decision.is_some_and(|decision| matches!(decision.action(), Action::Custom(_)));
        self.settle_all_widened();
        let former = (is_hook && self.is_watched).then(|| self.before_edit(inst));
        let (mark, replacement) = self.build(inst, decision, build)?;
        if let (Some(former), Some(decision), Replacement::Keep) = (former, decision, &replacement)
            && former.is_edited_by_hook(self.function, inst)
        {
            self.report_edit(inst, &former, decision)?;
        }
        if matches!(replacement, Replacement::Keep) && self.function.inst_capacity() == mark.first_inst {
            return Ok(());
        }
        if decision.is_some_and(|decision| {
            matches!(decision.action(), Action::Lower(_) | Action::Rewrite(_) | Action::Custom(_))
        }) {
            freeze_reread_operands(self, inst, mark.start, mark.first_inst);
        }
        self.commit(inst, decision, &replacement, mark)
    }

    #[inline(always)]
    pub(crate) fn mark(&self, inst: Inst) -> Mark {
        let block = self.function.block_of(inst).expect("the instruction is in a block");
        Mark {
            start: (block, self.function.previous(inst)),
            first_inst: self.function.inst_capacity(),
            first_reg: self.function.regs().len(),
            pattern: None,
        }
    }

    /// The record of one more rewrite of `inst`.
    #[inline(always)]
    pub(crate) fn record(&self, inst: Inst, decision: Option<Decision>) -> Outcome<Record> {
        self.scratch.history.next_record(inst, decision).ok_or_else(|| Failure::too_deep(inst, decision))
    }

    /// Builds new code before `inst`. Nothing reads it yet.
    #[inline(always)]
    pub(crate) fn build(
        &mut self,
        inst: Inst,
        decision: Option<Decision>,
        build: impl FnOnce(&Context<'_>) -> Rewritten,
    ) -> Outcome<(Mark, Replacement)> {
        let mark = self.mark(inst);
        let b = Context::new(self.function, inst, &self.target.hooks, self.config, self.info);
        let built = build(&b);
        let mark = Mark { pattern: b.pattern.get(), ..mark };
        drop(b);
        if let Some(cycle) = self.info.take_cycle() {
            return Err(Failure::new(Cause::Loop, inst, decision, cycle));
        }
        Ok((mark, built.map_err(|refusal| Failure::new(refusal.cause, inst, decision, refusal))?))
    }

    /// Erases what was built since `mark`.
    pub(crate) fn discard(&mut self, mark: Mark) {
        self.function.insts_since(mark.first_inst).rev().for_each(|new| self.function.erase(new));
    }

    /// Checks what was built since `mark`, puts it in place and queues it.
    pub(crate) fn commit(
        &mut self,
        inst: Inst,
        decision: Option<Decision>,
        replacement: &Replacement,
        mark: Mark,
    ) -> Outcome<()> {
        let record = Record { pattern: mark.pattern, ..self.record(inst, decision)? };
        if self.function.inst_capacity() > MAX_GROWTH + 100 * self.original {
            let reason = format!("it grows by more than {MAX_GROWTH} instructions");
            return Err(Failure::new(Cause::TooLarge, inst, decision, reason));
        }
        let refused = |problem: &str| Failure::new(Cause::Refused, inst, decision, problem);
        if self.function.is_in_bundle(inst) {
            return Err(refused("an instruction in a bundle must be legal as it stands"));
        }
        let is_of_input = inst.index() < self.original;
        if !self.function.layout().is_stated() && depends_on_layout(self.function, inst, mark.first_inst, is_of_input) {
            return Err(Failure::new(Cause::Unsupported, inst, decision, NO_LAYOUT));
        }
        if let Some(action @ (Action::Custom(_) | Action::Rewrite(_) | Action::Emit(_))) =
            decision.map(|decision| decision.action())
        {
            let maker = match action {
                Action::Emit(_) => "rule",
                _ if mark.pattern.is_some() => "pattern",
                _ => "hook",
            };
            self.check_output(maker, mark.first_inst).map_err(|problem| refused(&problem))?;
        }
        if let Replacement::Values(values) = replacement {
            if !can_replace_results(self.function, inst, values) {
                return Err(refused("the new values do not have the types of the results"));
            }
            if self.is_watched {
                self.report_replacement(inst, decision, mark, values)?;
            }
            self.replace(inst, values, mark.first_reg);
        }
        self.scratch.history.push(record, self.function.inst_capacity());
        self.queue(mark.first_inst..self.function.inst_capacity());
        Ok(())
    }

    /// Puts new instructions on top of the worklist, but for those that nothing reads.
    #[inline(always)]
    pub(crate) fn queue(&mut self, created: Range<usize>) {
        for new in self.function.insts_since(created.start).take(created.len()).rev() {
            self.erase_if_dead(new);
            self.scratch.work.push(new);
        }
    }

    fn check_output(&self, maker: &str, first_inst: usize) -> Result<(), String> {
        let function = &*self.function;
        let instructions = self.target.table().instructions();
        function.insts_since(first_inst).filter(|&new| function.block_of(new).is_some()).try_for_each(|new| {
            function
                .verify_inst(new, instructions)
                .map_err(|error| error.problem().to_owned())
                .and_then(|()| check_spelling(function, new, instructions))
                .map_err(|problem| format!("the {maker} made `{}`: {problem}", function.display_inst(new)))
        })
    }
}

fn can_replace_results(function: &Function, inst: Inst, values: &[Reg]) -> bool {
    let fits = |old: Reg, new: Reg| function.ty(old).has_same_bits(function.ty(new));
    let results = &function.operands(inst)[..function.result_count(inst)];
    results.len() == values.len()
        && results.iter().zip(values).all(|(old, &new)| old.reg().is_some_and(|old| fits(old, new)))
}

/// An undeclared instruction on generic registers, with nearly the name of a declared one, is a misspelt pseudo.
fn check_spelling(function: &Function, inst: Inst, declared: &InstructionSet) -> Result<(), String> {
    if function.properties(inst).is_some() {
        return Ok(());
    }
    let mut regs = function.operands(inst).iter().filter_map(|operand| operand.reg()).peekable();
    let is_generic = regs.peek().is_some() && regs.all(|reg| function.reg_class(reg).is_none());
    if !is_generic {
        return Ok(());
    }
    let counts = (function.result_count(inst), function.sources(inst).len());
    let alike = declared.pseudos().iter().filter(|pseudo| pseudo.operand_counts() == counts);
    let name = function.opcode_name(inst);
    match near_names(name, alike.map(|pseudo| pseudo.name())).first() {
        Some(near) => Err(format!("the target declares no `{name}`; did you mean `{near}`?")),
        None => Ok(()),
    }
}
