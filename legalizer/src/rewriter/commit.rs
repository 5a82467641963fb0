//! One rewrite: building a replacement, checking it, showing it to the observer, and putting it in place.

use std::ops::Range;

use gisel_mir::op::G_PHI;
use gisel_mir::{Block, Builder, Function, Inst, InstructionSet, Operation, Reg, near_names};
use gisel_rules::{Action, Decision, Pattern};

use super::Rewriter;
use super::failure::{Failure, Outcome};
use super::history::Record;
use super::layout::{NO_LAYOUT, depends_on_layout};
use super::unspecified::freeze_reread_operands;
use crate::{Cause, Context, Replacement, Rewrite, Rewritten, Step};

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
    pattern: Option<&'static Pattern>,
}

impl Rewriter<'_> {
    pub(crate) fn rewrite(
        &mut self,
        inst: Inst,
        decision: Option<Decision>,
        build: impl FnOnce(&Context<'_>) -> Rewritten,
    ) -> Outcome<()> {
        let is_hook = decision.is_some_and(|decision| matches!(decision.action(), Action::Custom(_)));
        let before = (is_hook && self.is_watched()).then(|| self.function.operation(inst));
        let (mark, replacement) = self.build(inst, decision, build)?;
        if let (Some(before), Some(decision), Replacement::Keep) = (before, decision, &replacement) {
            self.report_edit(inst, &before, decision, mark)?;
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

    /// Shows an instruction that its hook has kept, but has edited or put more code before.
    #[cold]
    fn report_edit(&mut self, inst: Inst, before: &Operation, decision: Decision, mark: Mark) -> Outcome<()> {
        let function = &*self.function;
        if function.is_erased(inst) || function.is_terminator(inst) || function.opcode(inst) == G_PHI {
            return Ok(());
        }
        let after = function.operation(inst);
        let is_edited =
            after.sources() != before.sources() || after.memory() != before.memory() || after.flags() != before.flags();
        if after.results() != before.results() || !(is_edited || function.inst_capacity() > mark.first_inst) {
            return Ok(());
        }
        self.report_widening(inst, before, decision, mark, self.function.inst_capacity())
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
            if self.is_watched() {
                let created = mark.first_inst..self.function.inst_capacity();
                let observed = self.report(inst, decision, mark, (None, created), values);
                observed.map_err(|problem| Failure::new(Cause::Rejected, inst, decision, problem))?;
            }
            self.replace(inst, values, mark.first_reg);
        }
        self.scratch.history.push(record, self.function.inst_capacity());
        self.queue(mark.first_inst..self.function.inst_capacity());
        Ok(())
    }

    /// Puts new instructions on top of the worklist, but for those that nothing reads.
    #[inline]
    pub(crate) fn queue(&mut self, created: Range<usize>) {
        for new in self.function.insts_since(created.start).take(created.len()).rev() {
            self.erase_if_dead(new);
            self.scratch.work.push(new);
        }
    }

    #[inline]
    pub(crate) fn is_watched(&self) -> bool {
        self.observer.is_some() || tracing::enabled!(tracing::Level::DEBUG)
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

    /// Shows the new code beside a copy of the old instruction, which holds the old results for that long.
    #[cold]
    pub(crate) fn report_widening(
        &mut self,
        inst: Inst,
        before: &Operation,
        decision: Decision,
        mark: Mark,
        first_truncation: usize,
    ) -> Outcome<()> {
        let function = &mut *self.function;
        let created = mark.first_inst..function.inst_capacity();
        let truncations: Vec<Inst> = function.insts_since(first_truncation).collect();
        let definition_of = |at: usize| {
            let result = function.operands(inst)[at].reg();
            let truncation = truncations.iter().find(|&&truncation| function.source_reg(truncation, 0) == result);
            truncation.map_or((inst, at), |&truncation| (truncation, 0))
        };
        let definitions: Vec<(Inst, usize)> = (0..before.results().len()).map(definition_of).collect();

        let end = function.after(truncations.last().copied().unwrap_or(inst));
        let b = Builder::replacing(function, inst);
        b.move_to(end);
        let values = b.emit(before);
        drop(b);
        let copy = function.insts_since(created.end).next().expect("the copy was just made");

        let exchange_results = |function: &mut Function| {
            for (at, &(definition, position)) in definitions.iter().enumerate() {
                let of_copy = function.operands(copy)[at];
                let of_new_code = function.operands(definition)[position];
                function.set_operand(copy, at, of_new_code);
                function.set_operand(definition, position, of_copy);
            }
        };
        exchange_results(self.function);
        let observed = self.report(copy, Some(decision), mark, (Some(inst), created), &values);
        exchange_results(self.function);
        self.function.erase(copy);
        observed.map_err(|problem| Failure::new(Cause::Rejected, inst, Some(decision), problem))
    }

    /// Traces a rewrite, and gives the observer's objection to it.
    #[cold]
    pub(crate) fn report(
        &mut self,
        inst: Inst,
        decision: Option<Decision>,
        mark: Mark,
        (reused, created): (Option<Inst>, Range<usize>),
        values: &[Reg],
    ) -> Result<(), String> {
        let function = &*self.function;
        let step =
            decision.map(|decision| Step { query: self.info.query(function, inst), decision, lowering: mark.pattern });
        if let Some(step) = &step {
            tracing::debug!(instruction = function.display_inst(inst), "{step}");
        }
        let config = self.config;
        let rewrite = Rewrite { function, config, inst, start: mark.start, reused, created, values, step };
        self.observer.as_mut().map_or(Ok(()), |observer| observer.observe(&rewrite))
    }
}

fn can_replace_results(function: &Function, inst: Inst, values: &[Reg]) -> bool {
    // A `bf16` and an `s16` hold the same bits.
    let bits_of = |reg| (function.ty(reg).as_integers(), function.ty(reg).address_space());
    let fits = |old: Reg, new: Reg| function.ty(old) == function.ty(new) || bits_of(old) == bits_of(new);
    let results = &function.operands(inst)[..function.result_count(inst)];
    results.len() == values.len()
        && results.iter().zip(values).all(|(old, &new)| old.reg().is_some_and(|old| fits(old, new)))
}

/// An undeclared instruction on generic registers, with nearly the name of a declared one, is a misspelt pseudo.
fn check_spelling(function: &Function, inst: Inst, declared: &InstructionSet) -> Result<(), String> {
    let mut regs = function.operands(inst).iter().filter_map(|operand| operand.reg()).peekable();
    let is_generic = regs.peek().is_some() && regs.all(|reg| function.reg_class(reg).is_none());
    if !is_generic || function.properties(inst).is_some() {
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
