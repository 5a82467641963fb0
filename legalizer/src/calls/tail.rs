//! Turning a call that only a return follows into a jump.

use gisel_mir::{Builder, Function, Inst, ParseError, RegFlags, Symbol, Template};
use gisel_rules::{CallSequence, Config};

use super::sequence::{Fields, attach, overwritten, written_registers};
use crate::prelude::*;

/// A call that may become a jump, and that has no argument on the stack.
pub(crate) struct TailCandidate {
    pub(super) setup: Option<Inst>,
    pub(super) call: Inst,
    pub(super) fields: Fields<'static>,
    /// The registers that it reads.
    pub(super) arguments: Vec<String>,
    /// How many of those hold arguments. The call sequence itself writes the rest.
    pub(super) passed: usize,
    /// The callee's register mask.
    pub(super) preserved: String,
}

/// Instructions from `first_new` on were made by the pass.
pub(crate) fn make_tail_calls(
    function: &mut Function,
    config: &Config,
    candidates: &[TailCandidate],
    first_new: usize,
) {
    if candidates.is_empty() {
        return;
    }
    let subtarget = config.subtarget();
    let Ok(own) = config.convention(function.declaration().calling_convention()) else { return };
    if own.settings.pops_arguments || !can_leave_by_jump(function, config) {
        return;
    }
    let plain_return = subtarget.marker(CallSequence::Return);
    for candidate in candidates {
        let is_indirect = matches!(candidate.fields.callee, Some(Operand::Reg(_)));
        let sequence = if is_indirect { CallSequence::IndirectTailCall } else { CallSequence::TailCall };
        // The callee must preserve all that the function must, and may use no more stack above the return address.
        let fits =
            candidate.preserved == own.settings.preserved && candidate.fields.size <= own.settings.reserved_stack;
        if let Some(jump) = subtarget.sequence(own, sequence).filter(|_| fits)
            && let Some(spent) = up_to_return(function, candidate.call, first_new)
            && let Some(&ret) = spent.last().filter(|&&ret| Some(function.opcode_name(ret)) == plain_return)
            && hands_results_back(function, candidate, &spent, ret)
        {
            replace(function, config, candidate, jump, &spent);
        }
    }
}

/// A callee may not see the caller's frame, and does not extend a result as the caller may have promised.
fn can_leave_by_jump(function: &Function, config: &Config) -> bool {
    let declaration = function.declaration();
    let stack_pointer = config.subtarget().machine.stack_pointer.as_deref();
    let is_special = |inst: Inst| match *function.operands(inst) {
        // A dynamic allocation need not have a stack object.
        [_, Operand::Phys(name, _)] if Some(function.text(name)) == stack_pointer => true,
        [value, Operand::Phys(..)] | [Operand::Phys(..), value] => {
            value.reg().is_some_and(|reg| function.ty(reg).is_scalable())
        }
        _ => false,
    };
    // With scalable vectors among its parameters or results, a function has a convention that preserves more.
    let has_scalable_values = declaration.header().is_some_and(|header| header.contains("<vscale"));
    declaration.attribute("disable-tail-calls") != Some("true")
        && declaration.attribute("no_caller_saved_registers").is_none()
        && declaration.result_extension() == Extension::Any
        && function.stack_objects().is_empty()
        && function.fixed_objects().all(|object| object.offset >= 0)
        && function.property("exposesReturnsTwice").is_none_or(|value| value != "true")
        && !has_scalable_values
        && !function.all_insts().any(|inst| function.opcode(inst) == COPY && is_special(inst))
}

/// The instructions after a call, if they only move its results and then return.
fn up_to_return(function: &Function, call: Inst, first_new: usize) -> Option<Vec<Inst>> {
    function.block_of(call)?;
    let mut spent = Vec::new();
    for inst in std::iter::successors(function.next(call), |&inst| function.next(inst)) {
        spent.push(inst);
        match function.opcode(inst) {
            _ if function.is_call(inst) || function.is_in_bundle(inst) => return None,
            TARGET if function.is_return(inst) => return Some(spent),
            TARGET if inst.index() >= first_new => {}
            COPY | DBG_VALUE | DBG_VALUE_LIST => {}
            _ => return None,
        }
    }
    None
}

fn implicit_registers(function: &Function, inst: Inst, flags: RegFlags) -> impl Iterator<Item = Symbol> + '_ {
    function.sources(inst).iter().filter_map(move |operand| match *operand {
        Operand::Phys(name, found) if found & (RegFlags::IMPLICIT | RegFlags::DEF) == flags | RegFlags::IMPLICIT => {
            Some(name)
        }
        _ => None,
    })
}

/// The physical register that a copy writes, and its value.
fn written(function: &Function, inst: Inst) -> Option<(Symbol, Reg)> {
    match (function.opcode(inst), function.operands(inst)) {
        (COPY, &[Operand::Phys(name, _), value]) => Some((name, value.reg()?)),
        _ => None,
    }
}

/// Whether each register that the return reads comes straight from the same register after the call.
fn hands_results_back(function: &Function, candidate: &TailCandidate, spent: &[Inst], ret: Inst) -> bool {
    let call = candidate.call;
    let results: Vec<(Symbol, Reg)> = spent.iter().filter_map(|&inst| written(function, inst)).collect();
    let is_result = |&(name, value): &(Symbol, Reg)| {
        let read = function.def(value).filter(|read| spent.contains(read));
        read.is_some_and(|read| matches!(*function.sources(read), [Operand::Phys(from, _)] if from == name))
    };
    // These libcalls return their first argument.
    let is_first_argument = |result: &(Symbol, Reg)| {
        let earlier = std::iter::successors(function.previous(call), |&inst| function.previous(inst));
        let arguments = earlier.take(candidate.arguments.len()).filter_map(|inst| written(function, inst));
        matches!(function.callee(call), Some("memcpy" | "memmove" | "memset"))
            && arguments.last().as_ref() == Some(result)
            && implicit_registers(function, call, RegFlags::DEF).any(|name| name == result.0)
    };
    let returned: Vec<Symbol> = implicit_registers(function, ret, RegFlags::empty()).collect();
    let pops_stack = matches!(function.sources(ret), [Operand::Imm(1..)]) || candidate.fields.popped > 0;
    !pops_stack
        && function.source_regs(ret).next().is_none()
        && returned.iter().all(|&name| results.iter().any(|result| result.0 == name))
        && results.iter().all(|result| returned.contains(&result.0) && (is_result(result) || is_first_argument(result)))
}

fn replace(
    function: &mut Function,
    config: &Config,
    candidate: &TailCandidate,
    jump: &Result<Template, ParseError>,
    spent: &[Inst],
) {
    let first_new = function.inst_capacity();
    // The register that held the address may have been replaced since.
    let callee = match candidate.fields.callee {
        Some(Operand::Reg(_)) => function.source_regs(candidate.call).next().map(Operand::from),
        named => named,
    };
    let fields = Fields { callee, global_base: None, ..candidate.fields };
    let b = Builder::replacing(function, candidate.call);
    let arguments: Vec<&str> = candidate.arguments.iter().map(|name| &**name).collect();
    let mut preparation = fields.emit(&b, jump).map(|emitted| emitted.insts).unwrap_or_default();
    let last = preparation.pop();
    let written = b.read(|f| written_registers(f, &preparation));
    let jump = last.filter(|_| overwritten(config.subtarget(), &arguments[..candidate.passed], &written).is_none());
    jump.into_iter().for_each(|jump| attach(&b, jump, arguments.iter().copied(), RegFlags::empty()));
    drop(b);
    if jump.is_none() {
        return function.insts_since(first_new).rev().for_each(|inst| function.erase(inst));
    }
    spent.iter().rev().copied().chain([candidate.call]).chain(candidate.setup).for_each(|inst| function.erase(inst));
    function.set_property("frameInfo.hasTailCall", "true");
}
