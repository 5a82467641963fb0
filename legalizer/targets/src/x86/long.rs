//! Scalars of several words that a float register can hold: `s128`, and on i386 `s64`.
//!
//! Such a value is either a float in one register or an integer in several. Its type does not say which, so these hooks
//! look at what makes it and at what reads it.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, Opcode, Operand, Operation, Reg, Regs, Type, TypeClass};
use gisel_legalizer::rules::Action;
use gisel_legalizer::{Context, Replacement, Rewritten, done};

use super::slot::Slot;

/// How many copies in a row are looked through.
const MAX_COPIES: u32 = 16;

pub(super) fn access_long(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_float = if op.opcode() == G_STORE { is_made_whole(b, op.reg(0), MAX_COPIES) } else { is_read_whole(b) };
    if is_float { Ok(Replacement::Keep) } else { b.perform(Action::Split(super::word(b)), op) }
}

pub(super) fn join_long(b: &Context<'_>, op: &Operation) -> Rewritten {
    if !is_read_whole(b) {
        return Ok(Replacement::Keep);
    }
    done(Slot::holding(b, &op.all_regs().collect::<Regs>()).load(op.ty(), 0))
}

pub(super) fn cut_long(b: &Context<'_>, op: &Operation) -> Rewritten {
    if !is_made_whole(b, op.reg(0), MAX_COPIES) {
        return Ok(Replacement::Keep);
    }
    done(Slot::holding(b, &[op.reg(0)]).load_row(op.ty(), op.results().len()))
}

/// The source of a copy, or of a cast between a double and the `xmm` register that holds it.
fn moved(f: &Function, inst: Inst, word: Type) -> Option<Reg> {
    let cast = || {
        let (source, result) = (f.source_reg(inst, 0)?, f.results(inst).next()?);
        let shape = (f.opcode(inst), f.ty(result).bits(), f.ty(source).bits());
        matches!(shape, (G_TRUNC, 64, 128) | (G_ANYEXT, 128, 64)).then_some(source)
    };
    f.copied_from(inst).or_else(|| cast().filter(|_| word == Type::S32))
}

fn takes_apart(opcode: Opcode) -> bool {
    matches!(opcode, G_STORE | G_UNMERGE_VALUES | G_TRUNC | G_ANYEXT | G_ZEXT | G_SEXT)
}

fn is_made_whole(b: &Context<'_>, x: Reg, copies: u32) -> bool {
    let Some(def) = b.read(|f| f.def(x)) else { return false };
    match b.read(|f| moved(f, def, super::word(b))) {
        Some(source) => copies > 0 && is_made_whole(b, source, copies - 1),
        None => uses_float_register(b, def),
    }
}

/// Whether the result of the instruction at hand is read from a float register, and by nothing that wants its words.
fn is_read_whole(b: &Context<'_>) -> bool {
    let mut work: Vec<Reg> = b.read(|f| f.results(b.inst()).collect());
    let mut readers = Vec::new();
    b.read(|f| {
        while let Some(x) = work.pop() {
            for user in f.readers(x) {
                if moved(f, user, super::word(b)).is_some() { work.extend(f.results(user)) } else { readers.push(user) }
            }
        }
    });
    let wants_words = |&inst: &Inst| takes_apart(b.read(|f| f.opcode(inst)));
    !readers.iter().any(wants_words) && readers.iter().any(|&inst| uses_float_register(b, inst))
}

/// On x86-64 a libcall takes and returns its quads in `xmm`.
fn is_passed_in_xmm(b: &Context<'_>, opcode: Opcode, types: &[Type]) -> bool {
    super::word(b) == Type::S64 && b.config().libcall(opcode, types).is_some()
}

/// Whether an instruction that has a long operand keeps it in a float register.
fn uses_float_register(b: &Context<'_>, inst: Inst) -> bool {
    let op = b.read(|f| f.operation(inst));
    match op.opcode() {
        COPY => b.read(|f| {
            let is_float = |name: &str| ["xmm", "fp", "st"].iter().any(|bank| name.starts_with(bank));
            f.operands(inst).iter().any(|operand| matches!(*operand, Operand::Phys(name, _) if is_float(f.text(name))))
        }),
        TARGET => b.read(|f| matches!(f.opcode_name(inst), "G_FILD" | "G_FIST")),
        opcode => {
            let all = op.results().iter().copied().chain(op.all_regs().map(|x| b.ty(x)));
            let types: Vec<Type> = all.take(opcode.type_count()).collect();
            // The long operand of a conversion may be its integer.
            let mut long = (0..types.len()).filter(|&at| types[at].bits() > super::word(b).bits()).peekable();
            long.peek().is_some()
                && long.all(|at| opcode.type_class(at) == TypeClass::Float)
                && (b.is_native(opcode, &types) || is_passed_in_xmm(b, opcode, &types))
        }
    }
}
