//! Moving a half between the two register files through the stack, for an llc that cannot copy it.

use gisel_legalizer::mir::op::TARGET;
use gisel_legalizer::mir::{Function, Inst, Opcode, Operand, Operation, Reg, Type, TypeClass};
use gisel_legalizer::{Context, Replacement, Rewritten, done};

fn is_float(opcode: Opcode, type_index: usize) -> bool {
    opcode.is_generic() && type_index < opcode.type_count() && opcode.type_class(type_index) == TypeClass::Float
}

/// Whether it is a copy to or from a float register.
fn is_float_copy(f: &Function, inst: Inst) -> bool {
    f.operands(inst).iter().any(|operand| matches!(operand, Operand::Phys(name, _) if f.text(*name).ends_with("_h")))
}

/// Every pseudo that reads sixteen bits reads them as a float.
fn reads_as_float(f: &Function, user: Inst, half: Reg) -> bool {
    let op = f.operation(user);
    let is_float_source = |at: usize| op.source_type_index(at).is_some_and(|index| is_float(op.opcode(), index));
    (op.opcode() == TARGET || is_float_copy(f, user))
        || op.sources().iter().enumerate().any(|(at, source)| source.reg() == Some(half) && is_float_source(at))
}

/// llc gives a load and a store whichever register file the other side uses.
fn reloaded(b: &Context<'_>, half: Reg) -> Reg {
    let slot = b.stack_slot(2, 2);
    b.store(half, slot, 2);
    b.load(Type::S16, slot, 2)
}

pub(super) fn half_from_integer(b: &Context<'_>, op: &Operation) -> Rewritten {
    match b.read(|f| f.results(b.inst()).any(|half| f.readers(half).any(|user| reads_as_float(f, user, half)))) {
        true => done(reloaded(b, b.emit(op)[0])),
        false => Ok(Replacement::Keep),
    }
}

pub(super) fn half_to_integer(b: &Context<'_>, op: &Operation) -> Rewritten {
    match b.read(|f| f.def(op.reg(0)).is_some_and(|def| is_float(f.opcode(def), 0) || is_float_copy(f, def))) {
        true => done(b.emit(&op.clone().with_source(0, reloaded(b, op.reg(0))))),
        false => Ok(Replacement::Keep),
    }
}
