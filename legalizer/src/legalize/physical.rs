//! Keeping the values in physical registers clear of the calls that the pass made, which clobber them.

use gisel_mir::{Block, Builder, Inst, Position, RegFlags};
use gisel_rules::WideCopy;

use super::liveness::InputLiveness;
use crate::prelude::*;
use crate::rewriter::Rewriter;

/// The type at which a copy must be made, if it is of a scalar that is too narrow for its physical register.
#[inline]
pub(super) fn wider_copy(r: &Rewriter<'_>, copy: Inst) -> Option<WideCopy> {
    let function = &*r.function;
    let ([Operand::Phys(name, _), value] | [value, Operand::Phys(name, _)]) = *function.operands(copy) else {
        return None;
    };
    let least = r.config.subtarget().wide_copy(function.text(name))?;
    let ty = function.ty(value.reg().filter(|&reg| function.reg_class(reg).is_none())?);
    (ty.is_scalar() && ty.bits() < least.ty.bits() && !function.is_in_bundle(copy)).then_some(least)
}

/// Makes a copy to or from a physical register at a wider type.
#[cold]
pub(super) fn widen_copy(r: &mut Rewriter<'_>, copy: Inst, WideCopy { ty, is_float, .. }: WideCopy) {
    let [extend, truncate] = if is_float { [G_FPEXT, G_FPTRUNC] } else { [G_ANYEXT, G_TRUNC] };
    let first_new = r.function.inst_capacity();
    let [to, from] = [0, 1].map(|at| r.function.operands(copy)[at]);
    let b = Builder::replacing(r.function, copy);
    match (to.reg(), from.reg()) {
        (Some(narrow), _) => {
            let wide = b.edit(|f| f.new_reg(ty));
            b.move_to(b.read(|f| f.after(copy)));
            b.edit(|f| f.set_operand(copy, 0, Operand::flagged(wide, RegFlags::DEF)));
            b.define(narrow, truncate, &[wide.into()]);
        }
        (_, Some(narrow)) => {
            let wide = b.apply(extend, ty, &[narrow]);
            b.edit(|f| f.set_operand(copy, 1, wide.into()));
        }
        _ => {}
    }
    drop(b);
    r.scratch.history.add_unrecorded(r.function.inst_capacity());
    r.scratch.work.extend(r.function.insts_since(first_new));
}

/// Between two machine instructions of the input, reads of physical registers
/// move before the first new call, and writes after the last.
pub(super) fn protect_physical_registers(r: &mut Rewriter<'_>, block: Block) {
    let mut first_call = None;
    let mut writes = Vec::new();
    let mut clobbered = 0;
    let mut next = r.function.insts(block).next();
    while let Some(inst) = next {
        next = r.function.next(inst);
        let is_new = inst.index() >= r.original;
        let function = &mut *r.function;
        let has_physical = || function.operands(inst).iter().any(|operand| matches!(operand, Operand::Phys(..)));
        match (function.opcode(inst), function.operands(inst)) {
            (TARGET, _) if is_new && has_physical() && !function.is_terminator(inst) => {
                (first_call, clobbered) = (first_call.or(Some(inst)), writes.len());
            }
            (COPY, _) if function.is_in_bundle(inst) => {}
            (COPY, [Operand::Phys(..), _]) if !is_new => writes.push(inst),
            (COPY, &[_, Operand::Phys(name, _)]) if !is_new => {
                let is_written =
                    |&write: &Inst| matches!(function.operands(write)[0], Operand::Phys(other, _) if other == name);
                if let Some(call) = first_call.filter(|_| !writes.iter().any(is_written)) {
                    function.move_inst(inst, Position::Before(call));
                }
            }
            (opcode, _) if function.is_terminator(inst) || (opcode == TARGET && !is_new && has_physical()) => {
                sink(r, &writes[..if clobbered > 0 { writes.len() } else { 0 }], Position::Before(inst));
                (first_call, clobbered) = (None, 0);
                writes.clear();
            }
            _ => {}
        }
    }
    sink(r, &writes[..if clobbered > 0 { writes.len() } else { 0 }], Position::End(block));
}

/// A value of the input in a physical register.
#[derive(Clone, Copy)]
struct Held<'f> {
    register: &'f str,
    /// The instruction that put it there. A live-in has none.
    writer: Option<Inst>,
}

/// A value that a new call would clobber before a machine instruction or a later block reads its register is saved
/// where it is written, and restored where it is read.
pub(super) fn save_across_calls(r: &mut Rewriter<'_>, liveness: &InputLiveness, block: Block) {
    let lost = clobbered_reads(r, liveness, block).into_iter().filter_map(|(value, read_at)| {
        let ty = r.config.argument_register_type(value.register)?;
        Some((value.register.to_owned(), ty, value.writer, read_at))
    });
    for (register, ty, writer, read_at) in lost.collect::<Vec<_>>() {
        let written_at = match writer {
            Some(writer) => r.function.after(writer),
            None => r.function.after_phis(block),
        };
        let b = Builder::at(r.function, written_at);
        let saved = b.copy_from(ty, &register);
        b.move_to(read_at);
        b.copy_to(&register, saved);
    }
}

/// Each value that the input reads after a new call, with the place where it must be back in its register.
fn clobbered_reads<'f>(r: &'f Rewriter<'_>, liveness: &InputLiveness, block: Block) -> Vec<(Held<'f>, Position)> {
    let function = &*r.function;
    let whole = |name: &str| r.target.semantics().register(name).0;
    let overlaps = |value: &Held<'_>, name: &str| whole(value.register) == whole(name);
    let live_in = |name| Held { register: function.text(name), writer: None };
    let mut intact = Vec::from_iter(liveness.live_ins(function, block).map(live_in));
    let mut clobbered = Vec::new();
    let mut reads = Vec::new();
    for inst in function.insts(block).filter(|&inst| !function.opcode(inst).is_generic()) {
        let is_call = function.opcode(inst) == TARGET && function.is_call(inst);
        if inst.index() >= r.original {
            if is_call {
                clobbered.append(&mut intact);
            }
            continue;
        }
        for name in function.physical_reads(inst) {
            let value = clobbered.iter().rfind(|value| overlaps(value, function.text(name)));
            reads.extend(value.map(|&value| (value, Position::Before(inst))));
        }
        if is_call {
            intact.clear();
            clobbered.clear();
        }
        for register in function.physical_writes(inst).map(|name| function.text(name)) {
            clobbered.retain(|value| !overlaps(value, register));
            intact.retain(|value| value.register != register);
            intact.push(Held { register, writer: Some(inst) });
        }
    }
    clobbered.retain(|value| liveness.live_outs(function, block).any(|name| overlaps(value, function.text(name))));
    reads.extend(clobbered.into_iter().map(|value| (value, function.before_terminators(block))));
    reads
}

fn sink(r: &mut Rewriter<'_>, copies: &[Inst], to: Position) {
    for &copy in copies {
        if let Some(source) = r.function.source_reg(copy, 0) {
            r.function.set_operand(copy, 1, Operand::flagged(source, RegFlags::empty()));
            r.function.move_inst(copy, to);
        }
    }
}
