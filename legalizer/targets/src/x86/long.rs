//! Scalars of several words that a float register can hold: `s128`, and on i386 `s64`.
//!
//! Such a value is either a float in one register or an integer in several. Its type does not say which, so these hooks
//! look at what makes it and at what reads it.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, Opcode, Operand, Operation, Reg, Regs, Type, TypeClass};
use gisel_legalizer::rules::Action;
use gisel_legalizer::{Context, Replacement, Rewritten, done};

use super::features;
use super::slot::Slot;

/// How many copies in a row are looked through.
const MAX_COPIES: u32 = 16;

const LOAD_DOUBLE: &str = "%1:gr32(p0) = COPY {0}; %2:fr64(s64) = MOVSDrm_alt %1, 1, $noreg, 0, $noreg :: {memory}; \
                           %0:_(s64) = COPY %2";
const STORE_DOUBLE: &str = "%1:gr32(p0) = COPY {1}; %2:fr64(s64) = COPY {0}; \
                            MOVSDmr %1, 1, $noreg, 0, $noreg, %2 :: {memory}";

pub(super) fn access_long(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_float = if op.opcode() == G_STORE { is_made_whole(b, op.reg(0), MAX_COPIES) } else { is_read_whole(b) };
    if !is_float {
        return b.perform(Action::Split(super::word(b)), op);
    }
    if !needs_selected_access(b, op) {
        return Ok(Replacement::Keep);
    }
    b.perform(Action::Emit(if op.opcode() == G_STORE { STORE_DOUBLE } else { LOAD_DOUBLE }), op)
}

/// LLVM gives an access the float bank only next to a float operation. Next to a copy it takes a 64-bit integer
/// register, also on i386, which has none, and says nothing.
fn needs_selected_access(b: &Context<'_>, op: &Operation) -> bool {
    let is_store = op.opcode() == G_STORE;
    let value = if is_store { op.reg(0) } else { b.read(|f| f.results(b.inst()).next()).expect("a load has a result") };
    let is_double_in_sse = super::word(b) == Type::S32 && b.ty(value).bits() == 64 && b.config().has(features::SSE2);
    let is_next_to_copy = |f: &Function| {
        let is_copy = |inst: Inst| matches!(f.opcode(inst), COPY | G_TRUNC | G_ANYEXT);
        if is_store { f.def(value).is_some_and(is_copy) } else { f.readers(value).any(is_copy) }
    };
    is_double_in_sse && b.config().has(features::LLVM_SELECTOR) && b.read(is_next_to_copy)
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
    let wants_words = |&inst: &Inst| takes_apart(b.read(|f| f.opcode(inst))) || is_yet_to_be_narrowed(b, inst);
    !readers.iter().any(wants_words) && readers.iter().any(|&inst| uses_float_register(b, inst))
}

/// A load is decided once, so it must foresee the readers that will take its value apart.
fn is_yet_to_be_narrowed(b: &Context<'_>, inst: Inst) -> bool {
    let op = b.read(|f| f.operation(inst));
    let only_regroups = matches!(op.opcode(), G_BITCAST | G_MERGE_VALUES | G_BUILD_VECTOR | G_CONCAT_VECTORS);
    op.opcode().is_generic()
        && !only_regroups
        && !b.is_native(op.opcode(), &types_of(b, &op))
        && !uses_float_register(b, inst)
}

fn types_of(b: &Context<'_>, op: &Operation) -> Vec<Type> {
    let all = op.results().iter().copied().chain(op.all_regs().map(|x| b.ty(x)));
    all.take(op.opcode().type_count()).collect()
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
        TARGET => b.read(|f| matches!(f.opcode_name(inst), "G_FILD" | "G_FIST" | "MOVSDrm_alt" | "MOVSDmr")),
        opcode => {
            let types = types_of(b, &op);
            // The long operand of a conversion may be its integer.
            let mut long = (0..types.len()).filter(|&at| types[at].bits() > super::word(b).bits()).peekable();
            long.peek().is_some()
                && long.all(|at| opcode.type_class(at) == TypeClass::Float)
                && (b.is_native(opcode, &types) || is_passed_in_xmm(b, opcode, &types))
        }
    }
}
