//! Fixed vectors on a scalable unit. Each lies in the first lanes of its [container](gisel_rules::Subtarget::container),
//! and an operation computes all lanes of that.
//!
//! A `G_INSERT_SUBVECTOR` puts a value in its container, and a `G_EXTRACT_SUBVECTOR` takes it out. The pass leaves both
//! to the end, the inserts first. Most of those then find a value that came out of a container, and the pair vanishes.

use gisel_mir::{Function, Inst};
use gisel_rules::{Action, Query, Subtarget};

use super::slot::VectorSlot;
use crate::prelude::*;

/// How many casts in a row are done on containers.
const MAX_CASTS: u32 = 8;

fn container_of(b: &Context<'_>, fixed: Type) -> Type {
    b.subtarget().container(fixed.plain()).unwrap_or(fixed)
}

/// Whether an insert or an extract of a subvector only puts a value in its container or takes it out.
pub(crate) fn is_move(function: &Function, subtarget: &Subtarget, inst: Inst) -> bool {
    let (whole, part) = match (function.opcode(inst), function.source_reg(inst, 0)) {
        (G_EXTRACT_SUBVECTOR, Some(whole)) => (whole, function.results(inst).next()),
        (G_INSERT_SUBVECTOR, Some(whole)) if function.is_undefined(whole) => (whole, function.source_reg(inst, 1)),
        _ => return false,
    };
    let container = part.and_then(|part| subtarget.container(function.ty(part)));
    container.is_some_and(|container| container.has_same_bits(function.ty(whole)))
        && function.sources(inst).last() == Some(&Operand::Imm(0))
}

pub(crate) fn put(b: &Context<'_>, x: Reg) -> Reg {
    let container = container_of(b, b.ty(x));
    match b.constant_of(x) {
        Some(lane) => b.constant(container, lane),
        None => put_in(b, container, x),
    }
}

/// `x` as the first lanes of a vector whose others are undefined.
pub(crate) fn put_in(b: &Context<'_>, container: Type, x: Reg) -> Reg {
    b.raw(G_INSERT_SUBVECTOR, container, &[b.undefined(container).into(), x.into(), Operand::Imm(0)])
}

pub(crate) fn take(b: &Context<'_>, fixed: Type, container: Reg) -> Reg {
    b.raw(G_EXTRACT_SUBVECTOR, fixed, &[container.into(), Operand::Imm(0)])
}

/// The same operation on containers.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    if b.subtarget().container(op.ty().plain()).is_none() {
        return refuse("the type has no container");
    }
    let mut whole = op.clone();
    whole.results_mut().iter_mut().for_each(|ty| *ty = container_of(b, *ty));
    let mask = whole.ty().with_element_bits(1);
    for source in whole.sources_mut() {
        *source = match source.reg() {
            Some(x) if b.ty(x).is_vector() => put(b, x).into(),
            Some(condition) if op.opcode() == G_SELECT => b.splat(mask, b.bit_of(condition)).into(),
            _ => *source,
        };
    }
    done(op.results().iter().zip(b.emit(&whole)).map(|(&fixed, container)| take(b, fixed, container)).collect::<Regs>())
}

/// A [move](is_move) that is left. Its lanes go through memory one by one.
pub(super) fn lower_move(b: &Context<'_>, op: &Operation) -> Rewritten {
    let index = |at: u32| b.constant(b.lane_index_type(), at);
    if op.opcode() == G_EXTRACT_SUBVECTOR {
        let is_fixed = accesses_container(b, G_STORE, op.ty());
        let slot = VectorSlot::holding(b, if is_fixed { take(b, op.ty(), op.reg(0)) } else { op.reg(0) })?;
        return done(b.build_vector(&(0..op.ty().lanes()).map(|at| slot.get(index(at))).collect::<Regs>()));
    }
    let x = op.reg(1);
    if let Some(container) = contained(b, x, MAX_CASTS) {
        return done(container);
    }
    let is_fixed = accesses_container(b, G_LOAD, b.ty(x));
    let lanes = b.lanes(x);
    let constants: Option<Vec<WideInt>> = lanes.iter().map(|&lane| b.constant_of(lane)).collect();
    if let Some(constants) = constants.filter(|_| is_fixed && b.bits(x) >= 8) {
        return done(put(b, b.load_pooled(b.ty(x), &constants)));
    }
    let slot = VectorSlot::empty(b, if is_fixed { b.ty(x) } else { op.ty() })?;
    let defined = (0..).zip(lanes).filter(|&(_, lane)| !b.read(|f| f.is_undefined(lane)));
    defined.for_each(|(at, lane)| slot.set(index(at), lane));
    done(if is_fixed { put(b, slot.reload()) } else { slot.reload() })
}

/// Whether a pattern of the target accesses such lanes in a container. Otherwise a slot must be scalable, which makes
/// the whole frame so.
fn accesses_container(b: &Context<'_>, opcode: Opcode, fixed: Type) -> bool {
    let stored = fixed.with_element_bits(fixed.element_bits().next_power_of_two().max(8));
    let access = gisel_mir::MemOperand::load(stored, stored.element().bytes().into());
    let query = Query::new(opcode, &[stored, b.config().layout().stack_pointer()]).with_memory(access);
    // To a query a `bf16` is an `s16`, but not to the pattern.
    fixed.element() != Type::BF16 && matches!(b.info.borrow_mut().decide(&query).action(), Action::Rewrite(_))
}

/// `x` in its container, if it came from one, or can be made in one.
fn contained(b: &Context<'_>, x: Reg, casts: u32) -> Option<Reg> {
    let container = container_of(b, b.ty(x));
    let (opcode, def) = b.read(|f| f.defined_by(x))?;
    let sources: Regs = b.read(|f| f.source_regs(def).collect());
    match opcode {
        G_IMPLICIT_DEF => Some(b.undefined(container)),
        G_EXTRACT_SUBVECTOR => b.read(|f| is_move(f, b.subtarget(), def)).then(|| sources[0]),
        G_BUILD_VECTOR => {
            b.splatted(&sources).filter(|&lane| b.ty(lane).is_scalar()).map(|lane| b.splat(container, lane))
        }
        // An odd width between two casts would have to stay, and no machine has it.
        G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC if casts > 0 && (opcode == G_TRUNC || b.bits(x).is_power_of_two()) => {
            Some(b.resize(Extension::made_by(opcode), container, contained(b, sources[0], casts - 1)?))
        }
        _ => None,
    }
}
