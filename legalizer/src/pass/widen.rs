//! The commonest rewrite: a widening that only extends operands and truncates results.
//!
//! As in LLVM, the instruction stays and gets new operands. An observer is shown a copy of what it was.

use gisel_mir::{Builder, Flags, Function, Inst, OperandKind, RegFlags};
use gisel_rules::{Action, Verdict};
use smallvec::SmallVec;

use super::failure::Outcome;
use super::rewrite::{Mark, Record};
use super::{Pass, Phase};
use crate::actions::operand_extension;
use crate::prelude::*;

/// Operands by position, with the registers that they have before the widening.
type NarrowOperands = SmallVec<[(usize, Reg); 4]>;

/// The result of a scalar comparison that only one branch or select reads, as its first operand.
struct Condition {
    value: Reg,
    reader: Inst,
    /// The type index of the condition in the reader.
    index: usize,
}

impl Condition {
    #[inline]
    fn of(function: &Function, compare: Inst, to: Type) -> Option<Condition> {
        let value = function.results(compare).next().filter(|_| matches!(function.opcode(compare), G_ICMP | G_FCMP))?;
        let mut users = function.readers(value);
        let reader = users.next().filter(|_| users.next().is_none())?;
        let index = match function.opcode(reader) {
            G_BRCOND => 0,
            G_SELECT if function.source_reg(reader, 0) == Some(value) => 1,
            _ => return None,
        };
        let is_plain = function.ty(value) == Type::S1 && function.reg_class(value).is_none();
        let is_free = !function.is_in_bundle(compare) && !function.is_in_bundle(reader);
        (is_plain && is_free && to.is_scalar() && to.bits() > 1).then_some(Condition { value, reader, index })
    }
}

impl Pass<'_> {
    /// Widens the operands of one type index, and says whether that is all that the action takes.
    #[inline]
    pub(super) fn widen_operands(&mut self, inst: Inst, verdict: Verdict, index: usize, to: Type) -> Outcome<bool> {
        if index == 0 && self.widen_condition(inst, verdict, to)? {
            return Ok(true);
        }
        let function = &*self.function;
        let opcode = function.opcode(inst);
        let sources = function.sources(inst);
        let Some(extension) = operand_extension(function, self.config.subtarget(), opcode, sources, index, to) else {
            return Ok(false);
        };
        let Some(narrow) = self.narrow_operands(inst, index, to) else { return Ok(false) };
        let widened = Some((index, function.ty(narrow[0].1)));
        let record = Record { widened, ..self.record(inst, Some(verdict))? };
        let before = self.is_watched().then(|| self.function.operation(inst));
        let mark = self.mark(inst);

        let (results, sources) = narrow.split_at(narrow.partition_point(|&(at, _)| at < function.result_count(inst)));
        self.extend_sources(inst, sources, extension, to);
        let first_truncation = self.function.inst_capacity();
        self.truncate_results(inst, results, to);
        self.function.set_flags(inst, self.function.flags(inst) - Flags::INTEGER_POISON);
        if let Some(before) = before {
            self.report_widening(inst, &before, verdict, mark, first_truncation)?;
        }

        self.scratch.history.push(record, self.function.inst_capacity());
        for &(_, source) in sources {
            if let (0, Some(def)) = (self.function.use_count(source), self.function.def(source)) {
                self.erase_if_dead(def);
            }
        }
        if self.phase == Phase::Artifacts {
            results.iter().for_each(|&(_, result)| self.requeue_users(result));
        }
        self.queue(first_truncation..self.function.inst_capacity());
        self.scratch.work.push(inst);
        self.queue(mark.first_inst..first_truncation);
        Ok(true)
    }

    /// Widens the result of a comparison together with its one reader, if the rule of that asks for the same type.
    /// The truncation and the extension between the two would fold, so the register only changes its type.
    #[inline]
    fn widen_condition(&mut self, compare: Inst, verdict: Verdict, to: Type) -> Outcome<bool> {
        let Some(condition) = Condition::of(self.function, compare, to) else { return Ok(false) };
        let readers_verdict = self.verdict(condition.reader);
        if readers_verdict.action() != Action::Widen(condition.index, to) {
            return Ok(false);
        }
        let narrow = self.function.ty(condition.value);
        self.function.set_type(condition.value, to);
        if self.is_watched() {
            self.report_condition(compare, &condition, narrow, [verdict, readers_verdict])?;
        }
        for (inst, index, verdict) in [(compare, 0, verdict), (condition.reader, condition.index, readers_verdict)] {
            let record = Record { widened: Some((index, narrow)), ..self.record(inst, Some(verdict))? };
            self.scratch.history.push(record, self.function.inst_capacity());
        }
        self.scratch.work.push(compare);
        Ok(true)
    }

    /// Shows the two steps one after the other, with the truncation between them for that long.
    #[cold]
    fn report_condition(
        &mut self,
        compare: Inst,
        condition: &Condition,
        narrow: Type,
        verdicts: [Verdict; 2],
    ) -> Outcome<()> {
        let &Condition { value, reader, .. } = condition;
        let position = self.function.result_count(reader);
        let old_compare = self.function.operation(compare).with_results(&[narrow.plain()]);
        let wide_operand = self.function.operands(reader)[position];
        let mark = self.mark(compare);
        let after = self.function.after(compare);
        let b = Builder::replacing(self.function, compare);
        b.move_to(after);
        let truncated = b.apply(G_TRUNC, narrow, &[value]);
        drop(b);
        let truncation = self.function.def(truncated).expect("it was just made");

        self.function.set_operand(reader, position, truncated.into());
        let first = self.report_widening(compare, &old_compare, verdicts[0], mark, mark.first_inst);
        let old_reader = self.function.operation(reader);
        self.function.set_operand(reader, position, wide_operand);
        let mark = self.mark(reader);
        let both = first.and_then(|()| self.report_widening(reader, &old_reader, verdicts[1], mark, mark.first_inst));
        self.function.erase(truncation);
        both
    }

    /// The operands of a type index, if they are plain integers that `to` is wider than.
    #[inline]
    fn narrow_operands(&self, inst: Inst, index: usize, to: Type) -> Option<NarrowOperands> {
        let function = &*self.function;
        let opcode = function.opcode(inst);
        let result_count = function.result_count(inst);
        let mut narrow = NarrowOperands::new();
        for (at, operand) in function.operands(inst).iter().enumerate() {
            let Some(reg) = operand.reg() else { continue };
            if opcode.operand_kind(result_count, at) == Some(OperandKind::Typed(index)) {
                let element = function.ty(reg).element();
                let is_integer = element.is_scalar() && element != Type::BF16 && function.reg_class(reg).is_none();
                if !is_integer || element.bits() >= to.element_bits() {
                    return None;
                }
                narrow.push((at, reg));
            }
        }
        (!narrow.is_empty() && to.element().is_scalar() && !function.is_in_bundle(inst)).then_some(narrow)
    }

    #[inline]
    fn extend_sources(&mut self, inst: Inst, sources: &[(usize, Reg)], extension: Extension, to: Type) {
        let b = Builder::replacing(self.function, inst);
        for &(at, source) in sources {
            let wide = b.resize(extension, to, source);
            b.edit(|f| f.set_operand(inst, at, wide.into()));
        }
    }

    /// Each old result becomes the truncation of a new one, so its users stay as they are.
    #[inline]
    fn truncate_results(&mut self, inst: Inst, results: &[(usize, Reg)], to: Type) {
        if results.is_empty() {
            return;
        }
        let after = self.function.after(inst);
        let b = Builder::replacing(self.function, inst);
        b.move_to(after);
        for &(at, result) in results {
            let wide = b.edit(|f| f.new_reg(to));
            b.edit(|f| f.set_operand(inst, at, Operand::flagged(wide, RegFlags::DEF)));
            b.define(result, G_TRUNC, &[wide.into()]);
        }
    }

    /// Shows the new code beside a copy of the old instruction, which holds the old results for that long.
    #[cold]
    pub(super) fn report_widening(
        &mut self,
        inst: Inst,
        before: &Operation,
        verdict: Verdict,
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

        let exchange_results = |function: &mut gisel_mir::Function| {
            for (at, &(definition, position)) in definitions.iter().enumerate() {
                let of_copy = function.operands(copy)[at];
                let of_new_code = function.operands(definition)[position];
                function.set_operand(copy, at, of_new_code);
                function.set_operand(definition, position, of_copy);
            }
        };
        exchange_results(self.function);
        let observed = self.report(copy, Some(verdict), mark, (Some(inst), created), &values);
        exchange_results(self.function);
        self.function.erase(copy);
        observed.map_err(|problem| super::Failure::new(crate::Cause::Rejected, inst, Some(verdict), problem))
    }
}
