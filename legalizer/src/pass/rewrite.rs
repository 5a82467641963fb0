//! One rewrite: building a replacement, checking it, showing it to the observer, and putting it in place.

use std::ops::Range;

use gisel_mir::op::G_PHI;
use gisel_mir::{Block, Function, Inst, InstructionSet, Operation, Reg, Type, near_names};
use gisel_rules::{Action, Pattern, Verdict};

use super::Pass;
use super::failure::{Failure, Outcome};
use super::layout::{NO_LAYOUT, depends_on_layout};
use crate::{Cause, Context, Replacement, Rewrite, Rewritten, Step};

/// How many rewrites may follow from one another.
pub(super) const MAX_DEPTH: u32 = 160;

/// How many instructions the pass may make in one function, beyond a hundred for each that it had.
const MAX_GROWTH: usize = 8_000_000;

/// A rewrite that was done.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub(super) inst: Inst,
    /// `None` for a combine of artifacts, and for call lowering.
    pub(super) verdict: Option<Verdict>,
    pub(super) pattern: Option<&'static Pattern>,
    /// The type index that was widened in place, and the type that it had.
    pub(super) widened: Option<(usize, Type)>,
    /// The index of the record that made `inst`.
    pub(super) maker: u32,
    /// How many rewrites led to `inst`.
    pub(super) depth: u32,
}

/// The maker of an instruction that no rule made.
const NO_RECORD: u32 = u32::MAX;

/// Where each instruction came from. It serves the limit on depth and the errors, and decides no code.
#[derive(Default)]
pub(super) struct History {
    records: Vec<Record>,
    /// For each instruction, the index of the record that made it or last changed it.
    makers: Vec<u32>,
}

impl History {
    pub(super) fn restart(&mut self, inst_count: usize) {
        self.records.clear();
        self.makers.clear();
        self.add_unrecorded(inst_count);
    }

    fn maker(&self, inst: Inst) -> u32 {
        self.makers.get(inst.index()).copied().unwrap_or(NO_RECORD)
    }

    /// The rewrites that led to an instruction, the latest first. Each comes with itself and all that was done after it.
    pub(super) fn ancestry(&self, inst: Inst) -> impl Iterator<Item = (&Record, &[Record])> {
        let record = |index: u32| Some((self.records.get(index as usize)?, &self.records[index as usize..]));
        std::iter::successors(record(self.maker(inst)), move |later| record(later.0.maker))
    }

    /// No rule made the instructions below the index `end` that have no maker yet.
    pub(super) fn add_unrecorded(&mut self, end: usize) {
        self.makers.resize(end, NO_RECORD);
    }

    /// The record made all instructions below the index `end` that have no maker yet.
    #[inline]
    pub(super) fn push(&mut self, record: Record, end: usize) {
        let index = self.records.len() as u32;
        self.makers.resize(end, index);
        if record.widened.is_some() {
            self.makers[record.inst.index()] = index;
        }
        self.records.push(record);
    }
}

/// The state of the function before a replacement was built.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    /// The block, and the instruction before the new code.
    pub(super) start: (Block, Option<Inst>),
    pub(super) first_inst: usize,
    first_reg: usize,
    /// The pattern that has built it since.
    pattern: Option<&'static Pattern>,
}

impl Pass<'_> {
    pub(super) fn rewrite(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        build: impl FnOnce(&Context<'_>) -> Rewritten,
    ) -> Outcome<()> {
        let is_hook = verdict.is_some_and(|verdict| matches!(verdict.action(), Action::Custom(_)));
        let before = (is_hook && self.is_watched()).then(|| self.function.operation(inst));
        let (mark, replacement) = self.build(inst, verdict, build)?;
        if let (Some(before), Some(verdict), Replacement::Keep) = (before, verdict, &replacement) {
            self.report_edit(inst, &before, verdict, mark)?;
        }
        if matches!(replacement, Replacement::Keep) && self.function.inst_capacity() == mark.first_inst {
            return Ok(());
        }
        if verdict.is_some_and(|verdict| {
            matches!(verdict.action(), Action::Lower(_) | Action::Rewrite(_) | Action::Custom(_))
        }) {
            self.freeze_reread_operands(inst, mark);
        }
        self.commit(inst, verdict, &replacement, mark)
    }

    /// Shows an instruction that its hook has kept, but has edited or put more code before.
    #[cold]
    fn report_edit(&mut self, inst: Inst, before: &Operation, verdict: Verdict, mark: Mark) -> Outcome<()> {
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
        self.report_widening(inst, before, verdict, mark, self.function.inst_capacity())
    }

    #[inline(always)]
    pub(super) fn mark(&self, inst: Inst) -> Mark {
        let block = self.function.block_of(inst).expect("the instruction is in a block");
        Mark {
            start: (block, self.function.previous(inst)),
            first_inst: self.function.inst_capacity(),
            first_reg: self.function.regs().len(),
            pattern: None,
        }
    }

    /// The record of one more rewrite of `inst`, unless too many have led to it.
    #[inline(always)]
    pub(super) fn record(&self, inst: Inst, verdict: Option<Verdict>) -> Outcome<Record> {
        let maker = self.scratch.history.maker(inst);
        let depth = self.scratch.history.records.get(maker as usize).map_or(0, |maker| maker.depth + 1);
        if depth > MAX_DEPTH {
            return Err(Failure::too_deep(inst, verdict));
        }
        Ok(Record { inst, verdict, pattern: None, widened: None, maker, depth })
    }

    /// Builds new code before `inst`. Nothing reads it yet.
    #[inline(always)]
    pub(super) fn build(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        build: impl FnOnce(&Context<'_>) -> Rewritten,
    ) -> Outcome<(Mark, Replacement)> {
        let mark = self.mark(inst);
        let b = Context::new(self.function, inst, &self.target.hooks, self.config, self.oracle);
        let built = build(&b);
        let mark = Mark { pattern: b.pattern.get(), ..mark };
        drop(b);
        if let Some(cycle) = self.oracle.take_cycle() {
            return Err(Failure::new(Cause::Loop, inst, verdict, cycle));
        }
        Ok((mark, built.map_err(|refusal| Failure::new(refusal.cause, inst, verdict, refusal))?))
    }

    /// Erases what was built since `mark`.
    pub(super) fn discard(&mut self, mark: Mark) {
        self.function.insts_since(mark.first_inst).rev().for_each(|new| self.function.erase(new));
    }

    /// Checks what was built since `mark`, puts it in place and queues it.
    pub(super) fn commit(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        replacement: &Replacement,
        mark: Mark,
    ) -> Outcome<()> {
        let record = Record { pattern: mark.pattern, ..self.record(inst, verdict)? };
        if self.function.inst_capacity() > MAX_GROWTH + 100 * self.original {
            let reason = format!("it grows by more than {MAX_GROWTH} instructions");
            return Err(Failure::new(Cause::TooLarge, inst, verdict, reason));
        }
        let refused = |problem: &str| Failure::new(Cause::Refused, inst, verdict, problem);
        if self.function.is_in_bundle(inst) {
            return Err(refused("an instruction in a bundle must be legal as it stands"));
        }
        let is_of_input = inst.index() < self.original;
        if !self.function.layout().is_stated() && depends_on_layout(self.function, inst, mark.first_inst, is_of_input) {
            return Err(Failure::new(Cause::Unsupported, inst, verdict, NO_LAYOUT));
        }
        if let Some(action @ (Action::Custom(_) | Action::Rewrite(_) | Action::Emit(_))) =
            verdict.map(|verdict| verdict.action())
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
                let observed = self.report(inst, verdict, mark, (None, created), values);
                observed.map_err(|problem| Failure::new(Cause::Rejected, inst, verdict, problem))?;
            }
            self.replace(inst, values, mark.first_reg);
        }
        self.scratch.history.push(record, self.function.inst_capacity());
        self.queue(mark.first_inst..self.function.inst_capacity());
        Ok(())
    }

    /// Puts new instructions on top of the worklist, but for those that nothing reads.
    #[inline]
    pub(super) fn queue(&mut self, created: Range<usize>) {
        for new in self.function.insts_since(created.start).take(created.len()).rev() {
            self.erase_if_dead(new);
            self.scratch.work.push(new);
        }
    }

    #[inline]
    pub(super) fn is_watched(&self) -> bool {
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

    /// Traces a rewrite, and gives the observer's objection to it.
    #[cold]
    pub(super) fn report(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        mark: Mark,
        (reused, created): (Option<Inst>, Range<usize>),
        values: &[Reg],
    ) -> Result<(), String> {
        let function = &*self.function;
        let step =
            verdict.map(|verdict| Step { query: self.oracle.query(function, inst), verdict, lowering: mark.pattern });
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
