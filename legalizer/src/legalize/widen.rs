//! The commonest rewrite: a widening that only extends operands and truncates results.
//!
//! As in LLVM, the instruction stays and gets new operands. An observer is shown a copy of what it was.

use gisel_mir::{Builder, Flags, Function, Inst, OperandKind, RegFlags};
use gisel_rules::{Action, Decision};
use smallvec::SmallVec;

use crate::actions::operand_extension;
use crate::prelude::*;
use crate::rewriter::{Outcome, Phase, Record, Rewriter};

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

/// Widens the operands of one type index, and says whether that is all that the action takes.
#[inline]
pub(super) fn widen_operands(
    r: &mut Rewriter<'_>,
    inst: Inst,
    decision: Decision,
    index: usize,
    to: Type,
) -> Outcome<bool> {
    if index == 0 && widen_condition(r, inst, decision, to)? {
        return Ok(true);
    }
    let function = &*r.function;
    let opcode = function.opcode(inst);
    let sources = function.sources(inst);
    let Some(extension) = operand_extension(function, r.config.subtarget(), opcode, sources, index, to) else {
        return Ok(false);
    };
    let Some(narrow) = narrow_operands(r, inst, index, to) else { return Ok(false) };
    let widened = Some((index, function.ty(narrow[0].1)));
    let record = Record { widened, ..r.record(inst, Some(decision))? };
    let before = r.is_watched().then(|| r.function.operation(inst));
    let mark = r.mark(inst);

    let (results, sources) = narrow.split_at(narrow.partition_point(|&(at, _)| at < function.result_count(inst)));
    extend_sources(r, inst, sources, extension, to);
    let first_truncation = r.function.inst_capacity();
    truncate_results(r, inst, results, to);
    r.function.set_flags(inst, r.function.flags(inst) - Flags::INTEGER_POISON);
    if let Some(before) = before {
        r.report_widening(inst, &before, decision, mark, first_truncation)?;
    }

    r.scratch.history.push(record, r.function.inst_capacity());
    for &(_, source) in sources {
        if let (0, Some(def)) = (r.function.use_count(source), r.function.def(source)) {
            r.erase_if_dead(def);
        }
    }
    if r.phase == Phase::Artifacts {
        results.iter().for_each(|&(_, result)| r.requeue_users(result));
    }
    r.queue(first_truncation..r.function.inst_capacity());
    r.scratch.work.push(inst);
    r.queue(mark.first_inst..first_truncation);
    Ok(true)
}

/// Widens the result of a comparison together with its one reader, if the rule of that asks for the same type.
/// The truncation and the extension between the two would fold, so the register only changes its type.
#[inline]
fn widen_condition(r: &mut Rewriter<'_>, compare: Inst, decision: Decision, to: Type) -> Outcome<bool> {
    let Some(condition) = Condition::of(r.function, compare, to) else { return Ok(false) };
    let readers_decision = r.decision(condition.reader);
    if readers_decision.action() != Action::Widen(condition.index, to) {
        return Ok(false);
    }
    let narrow = r.function.ty(condition.value);
    r.function.set_type(condition.value, to);
    if r.is_watched() {
        report_condition(r, compare, &condition, narrow, [decision, readers_decision])?;
    }
    for (inst, index, decision) in [(compare, 0, decision), (condition.reader, condition.index, readers_decision)] {
        let record = Record { widened: Some((index, narrow)), ..r.record(inst, Some(decision))? };
        r.scratch.history.push(record, r.function.inst_capacity());
    }
    r.scratch.work.push(compare);
    Ok(true)
}

/// Shows the two steps one after the other, with the truncation between them for that long.
#[cold]
fn report_condition(
    r: &mut Rewriter<'_>,
    compare: Inst,
    condition: &Condition,
    narrow: Type,
    decisions: [Decision; 2],
) -> Outcome<()> {
    let &Condition { value, reader, .. } = condition;
    let position = r.function.result_count(reader);
    let old_compare = r.function.operation(compare).with_results(&[narrow.plain()]);
    let wide_operand = r.function.operands(reader)[position];
    let mark = r.mark(compare);
    let after = r.function.after(compare);
    let b = Builder::replacing(r.function, compare);
    b.move_to(after);
    let truncated = b.apply(G_TRUNC, narrow, &[value]);
    drop(b);
    let truncation = r.function.def(truncated).expect("it was just made");

    r.function.set_operand(reader, position, truncated.into());
    let first = r.report_widening(compare, &old_compare, decisions[0], mark, mark.first_inst);
    let old_reader = r.function.operation(reader);
    r.function.set_operand(reader, position, wide_operand);
    let mark = r.mark(reader);
    let both = first.and_then(|()| r.report_widening(reader, &old_reader, decisions[1], mark, mark.first_inst));
    r.function.erase(truncation);
    both
}

/// The operands of a type index, if they are plain integers that `to` is wider than.
#[inline]
fn narrow_operands(r: &Rewriter<'_>, inst: Inst, index: usize, to: Type) -> Option<NarrowOperands> {
    let function = &*r.function;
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
fn extend_sources(r: &mut Rewriter<'_>, inst: Inst, sources: &[(usize, Reg)], extension: Extension, to: Type) {
    let b = Builder::replacing(r.function, inst);
    for &(at, source) in sources {
        let wide = b.resize(extension, to, source);
        b.edit(|f| f.set_operand(inst, at, wide.into()));
    }
}

/// Each old result becomes the truncation of a new one, so its users stay as they are.
#[inline]
fn truncate_results(r: &mut Rewriter<'_>, inst: Inst, results: &[(usize, Reg)], to: Type) {
    if results.is_empty() {
        return;
    }
    let after = r.function.after(inst);
    let b = Builder::replacing(r.function, inst);
    b.move_to(after);
    for &(at, result) in results {
        let wide = b.edit(|f| f.new_reg(to));
        b.edit(|f| f.set_operand(inst, at, Operand::flagged(wide, RegFlags::DEF)));
        b.define(result, G_TRUNC, &[wide.into()]);
    }
}
