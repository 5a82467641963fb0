//! Singles and doubles on the x87.
//!
//! It rounds one only as it stores it, and it changes the bits of a signalling NaN as it loads them. So each result goes
//! through memory, and an operand is loaded apart from any integer with the same bits.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Inst, Operand, Operation, Reg, Type};
use gisel_legalizer::{Context, Replacement, Rewritten, done};

use super::slot::Slot;

pub(super) fn through_memory(b: &Context<'_>, op: &Operation) -> Rewritten {
    let shares_operand = op.all_regs().any(|x| is_shared(b, x));
    let must_store = matches!(op.ty().bits(), 32 | 64) && !is_settled(b, op);
    if !shares_operand && !must_store {
        return Ok(Replacement::Keep);
    }
    let sources = op.sources().iter().map(|source| source.reg().map_or(*source, |x| own_copy(b, x).into()));
    let result =
        b.emit(&Operation::new(op.opcode(), op.results(), sources.collect::<Vec<Operand>>()).with_flags(op.flags()))[0];
    done(if must_store { reloaded(b, result) } else { result })
}

/// A value that only the x87 reads.
pub(super) fn own_copy(b: &Context<'_>, x: Reg) -> Reg {
    if is_shared(b, x) { reloaded(b, x) } else { x }
}

fn reloaded(b: &Context<'_>, x: Reg) -> Reg {
    Slot::holding(b, &[x]).load(b.ty(x), 0)
}

fn users(b: &Context<'_>, x: Reg) -> Vec<Inst> {
    b.read(|f| f.readers(x).collect())
}

/// Whether the result of the instruction at hand can stay on the x87: it is only stored, or is exact and stays there.
fn is_settled(b: &Context<'_>, op: &Operation) -> bool {
    let result = b.read(|f| f.results(b.inst()).next()).expect("a float operation has a result");
    let is_settled =
        |user| b.read(|f| f.opcode(user)) == G_STORE || (op.opcode() == G_FCONSTANT && reads_on_x87(b, user));
    users(b, result).into_iter().all(is_settled)
}

/// Whether a single may also be needed in an integer register. [`super::long`] tells doubles from pairs of words.
fn is_shared(b: &Context<'_>, x: Reg) -> bool {
    let can_be_made_there = b.read(|f| match f.defined_by(x) {
        Some((COPY, copy)) => names_x87_register(b, copy),
        def => matches!(def, Some((G_LOAD | G_FCONSTANT, _))),
    });
    b.ty(x).plain() == Type::S32 && !(can_be_made_there && users(b, x).into_iter().all(|user| reads_on_x87(b, user)))
}

fn names_x87_register(b: &Context<'_>, copy: Inst) -> bool {
    b.read(|f| {
        f.operands(copy)
            .iter()
            .any(|operand| matches!(*operand, Operand::Phys(name, _) if f.text(name).starts_with("fp")))
    })
}

fn reads_on_x87(b: &Context<'_>, user: Inst) -> bool {
    let op = b.read(|f| f.operation(user));
    match op.opcode() {
        G_FADD | G_FSUB | G_FMUL | G_FDIV | G_FSQRT | G_FABS | G_FCMP => true,
        G_FPEXT => matches!(op.ty().bits(), 64 | 80),
        TARGET => b.read(|f| f.opcode_name(user) == "G_FIST"),
        COPY => names_x87_register(b, user),
        _ => false,
    }
}
