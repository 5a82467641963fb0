//! The commonest rewrite: a widening that only extends operands and truncates results.
//!
//! As in LLVM, the instruction stays and gets new operands. Unlike there, no truncation is built: the result goes into
//! the [map of widened values](crate::rewriter::widened), from which the next widening takes it.

use gisel_mir::{Builder, Flags, Function, Inst, RegFlags, TypeClass};
use gisel_rules::Decision;

use crate::actions::operand_extension;
use crate::prelude::*;
use crate::rewriter::{Outcome, Record, Rewriter};

/// The positions of some operands, as a bit set.
#[derive(Clone, Copy)]
struct Positions(u32);

impl Iterator for Positions {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Widens the operands of one type index, and says whether that is all that the action takes.
#[inline(never)]
pub(super) fn widen_operands(
    r: &mut Rewriter<'_>,
    inst: Inst,
    decision: &Decision,
    index: usize,
    to: Type,
) -> Outcome<bool> {
    let function = &*r.function;
    let opcode = function.opcode(inst);
    let sources = function.sources(inst);
    let Some(extension) = operand_extension(function, r.config.subtarget(), opcode, sources, index, to) else {
        return Ok(false);
    };
    let Some((positions, from)) = narrow_operands(function, inst, index, to) else { return Ok(false) };
    let record = Record { widened: Some((index, from)), ..r.record(inst, Some(*decision))? };
    let former = r.is_watched.then(|| r.before_edit(inst));
    let first_new = r.function.inst_capacity();
    let is_condition = opcode.type_class(index) == TypeClass::Boolean;

    for at in positions {
        let narrow = r.function.operands(inst)[at].reg().expect("the operand is a register");
        if at < r.function.result_count(inst) {
            let wide = r.function.new_reg(to);
            r.function.set_operand(inst, at, Operand::flagged(wide, RegFlags::DEF));
            r.function.note_widened(narrow, wide);
        } else {
            let wide = at_hand(r.function, narrow, extension, to, is_condition)
                .unwrap_or_else(|| extend(r.function, inst, narrow, extension, to));
            r.function.set_operand(inst, at, wide.into());
            r.note_if_unused(narrow);
        }
    }
    if !is_condition {
        r.function.set_flags(inst, r.function.flags(inst) - Flags::INTEGER_POISON);
    }
    if let Some(former) = former {
        r.report_edit(inst, &former, *decision)?;
    }

    let end = r.function.inst_capacity();
    r.scratch.history.push(record, end);
    r.erase_noted();
    r.scratch.work.push(inst);
    r.queue(first_new..end);
    Ok(true)
}

/// The operands of a type index and their type, if they are plain integers that `to` is wider than.
#[inline]
fn narrow_operands(function: &Function, inst: Inst, index: usize, to: Type) -> Option<(Positions, Type)> {
    let operands = function.operands(inst);
    let results = function.result_count(inst);
    let positions = Positions(function.opcode(inst).typed_operands(index, results, operands.len() - results)?);
    let mut from = Type::NONE;
    for at in positions {
        from = function.ty(operands[at].reg().filter(|&reg| function.reg_class(reg).is_none())?);
    }
    let element = from.element();
    let is_integer = element.is_scalar() && element != Type::BF16;
    let is_wider = to.element().is_scalar() && element.bits() < to.element_bits();
    (is_integer && is_wider && !function.is_in_bundle(inst)).then_some((positions, from))
}

/// The value that `narrow` was truncated from, if it needs no more extension: a comparison is in the target's form.
#[inline]
fn at_hand(function: &Function, narrow: Reg, extension: Extension, to: Type, is_condition: bool) -> Option<Reg> {
    let wide = function.truncated_from(narrow).filter(|&wide| function.ty(wide).plain() == to)?;
    let is_comparison = || matches!(function.defined_by(wide), Some((G_ICMP | G_FCMP, _)));
    (extension == Extension::Any || (is_condition && is_comparison())).then_some(wide)
}

#[inline(never)]
fn extend(function: &mut Function, user: Inst, narrow: Reg, extension: Extension, to: Type) -> Reg {
    Builder::replacing(function, user).resize(extension, to, narrow)
}
