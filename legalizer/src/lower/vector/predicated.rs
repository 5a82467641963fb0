//! The `llvm.vp` intrinsics. Each ends with a mask and a length, and a lane is *active* if it is set in the one and lies
//! below the other. An inactive lane of a result is poison, so most are the plain operation on all lanes.

use gisel_mir::{FloatPredicate, IntPredicate, OperandKind, Properties};

use super::intrinsics::{as_count, first_set_lane, lane_numbers, reverse};
use super::slot::VectorSlot;
use crate::Refusal;
use crate::lower::memory::intrinsics::{Addressing, masked};
use crate::prelude::*;

const BAD_OPERANDS: &str = "its operands do not fit the intrinsic";

/// `name` follows `llvm.vp.`.
pub(crate) fn lower(b: &Context<'_>, op: &Operation, name: &str) -> Rewritten {
    let regs: Regs = op.all_regs().collect();
    let Some((&length, regs)) = regs.split_last().filter(|last| b.ty(*last.0).is_scalar()) else {
        return refuse(BAD_OPERANDS);
    };
    let immediates: Vec<i64> = op.sources().iter().filter_map(|source| source.imm()).collect();
    if let ("splice", &[x, y, _, first_length], &[offset], &[ty]) = (name, regs, &immediates[..], op.results()) {
        let fits = ty.is_vector() && b.ty(x) == ty.plain() && b.ty(y) == ty.plain() && b.ty(first_length).is_scalar();
        return if fits { done(splice(b, [x, y], offset, first_length)?) } else { refuse(BAD_OPERANDS) };
    }
    let (mask, operands) = match (name, regs) {
        ("select" | "merge", [mask, operands @ ..]) | (_, [operands @ .., mask]) if b.bits(*mask) == 1 => {
            (*mask, operands)
        }
        _ => return refuse(BAD_OPERANDS),
    };
    let shape = b.ty(mask);
    let fits = |ty: Type| ty.same_shape(shape) || !ty.is_vector();
    if !op.results().iter().copied().chain(operands.iter().map(|&x| b.ty(x))).all(fits) {
        return refuse(BAD_OPERANDS);
    }
    let active = || active_lanes(b, mask, length);
    let result = op.results().first().map(|ty| ty.plain()).filter(|ty| ty.same_shape(shape));
    let is_result = |x: Reg| Some(b.ty(x)) == result;

    match (name, operands, result) {
        ("select", &[x, y], _) if is_result(x) && is_result(y) => done(b.select(mask, x, y)),
        ("merge", &[x, y], _) if is_result(x) && is_result(y) => done(b.select(active(), x, y)),
        ("splat", &[lane], Some(ty)) if b.ty(lane) == ty.element() => done(b.splat(ty, lane)),
        ("reverse", &[x], Some(ty)) if is_result(x) && ty.is_vector() => done(reverse(b, x, within(b, ty, length))?),
        ("cttz.elts", &[x], _) if b.ty(x).is_vector() && matches!(op.results(), [ty] if ty.is_scalar()) => {
            let is_set = b.select(mask, b.ne(x, 0), b.constant(shape, 0));
            done(b.zext(op.ty(), first_set_lane(b, is_set, within(b, shape, length))?))
        }

        ("load", &[at], Some(ty)) => masked(b, [b.undefined(ty), at, active()], Addressing::Consecutive, false),
        ("gather", &[at], Some(ty)) => masked(b, [b.undefined(ty), at, active()], Addressing::Scattered, false),
        ("strided.load", &[at, stride], Some(ty)) if b.ty(stride).is_scalar() => {
            masked(b, [b.undefined(ty), at, active()], Addressing::Strided(stride), false)
        }
        ("store", &[data, at], None) => masked(b, [data, at, active()], Addressing::Consecutive, true),
        ("scatter", &[data, at], None) => masked(b, [data, at, active()], Addressing::Scattered, true),
        ("strided.store", &[data, at, stride], None) if b.ty(stride).is_scalar() => {
            masked(b, [data, at, active()], Addressing::Strided(stride), true)
        }
        _ => match (Opcode::of_predicated_intrinsic(name), operands) {
            (Some(opcode), &[start, vector]) if opcode.reduced_by().is_some() => {
                reduce(b, op, opcode, [start, vector, active()])
            }
            (Some(opcode), _) if opcode.is(Properties::LANEWISE) && result.is_some() => {
                let mut plain = plain_operation(b, op, opcode, operands)?;
                if matches!(opcode, G_SDIV | G_UDIV | G_SREM | G_UREM) {
                    // An inactive lane must not divide by zero.
                    let divisor = b.select(active(), operands[1], b.constant(b.ty(operands[1]), 1));
                    plain = plain.with_source(1, divisor);
                }
                done(b.build(&plain))
            }
            _ => refuse("no lowering is known for this intrinsic"),
        },
    }
}

/// A length as an index that stays within a slot for `vector`. A greater one is undefined behaviour.
fn within(b: &Context<'_>, vector: Type, length: Reg) -> Reg {
    b.umin(b.zext(b.lane_index_type(), length), b.lane_count(vector))
}

/// The first `length` lanes of `x` and then those of `y`, from `offset` lanes after the start of `x` or before its end.
fn splice(b: &Context<'_>, [x, y]: [Reg; 2], offset: i64, length: Reg) -> Result<Reg, Refusal> {
    let (ty, length) = (b.ty(x), within(b, b.ty(x), length));
    let (both, second) = (VectorSlot::with_room(b, ty, 2 * ty.lanes())?, VectorSlot::holding(b, y)?);
    both.set_part(0, x);
    b.for_each_lane(ty, |index| both.set(b.add(length, index), second.get(index)));
    let distance = b.umin(length, offset.unsigned_abs().min(u32::MAX.into()));
    Ok(both.get_from(if offset < 0 { b.sub(length, distance) } else { distance }, ty))
}

/// A lane of the mask that lies past the length may be poison, so it is selected and not masked.
fn active_lanes(b: &Context<'_>, mask: Reg, length: Reg) -> Reg {
    let length = as_count(b, length);
    let numbers = lane_numbers(b, b.ty(mask), b.ty(length));
    let is_below = b.ult(numbers, b.splat(b.ty(numbers), length));
    match b.constant_of(mask) {
        Some(known) if !known.is_zero() => is_below,
        _ => b.select(is_below, mask, b.constant(b.ty(mask), 0)),
    }
}

/// The same operation with no mask. An immediate that the opcode does not take only allows more poison.
fn plain_operation(b: &Context<'_>, op: &Operation, opcode: Opcode, operands: &[Reg]) -> Result<Operation, Refusal> {
    let mut registers = operands.iter().copied();
    let source = |at: usize| match opcode.source_kind(at) {
        Some(OperandKind::Predicate) => predicate(b, op, opcode),
        Some(OperandKind::Immediate) => op.sources().iter().copied().find(|source| source.imm().is_some()),
        _ => registers.next().map(Operand::from),
    };
    let Some(sources) = (0..opcode.source_count().0).map(source).collect::<Option<Vec<_>>>() else {
        return refuse("an operand is missing, or its predicate is in metadata that is not known");
    };
    let plain = Operation::new(opcode, op.results(), sources).with_flags(op.flags());
    if registers.next().is_some() || b.read(|f| f.check_operation(&plain)).is_err() {
        return refuse(BAD_OPERANDS);
    }
    Ok(plain)
}

/// The predicate is a string of metadata, such as `!"ult"`.
fn predicate(b: &Context<'_>, op: &Operation, opcode: Opcode) -> Option<Operand> {
    let text =
        op.sources().iter().find_map(|source| if let Operand::Text(text) = *source { Some(text) } else { None })?;
    let name = b.read(|f| f.text(text).trim_matches(['!', '"']).to_owned());
    match opcode {
        G_ICMP => IntPredicate::ALL.into_iter().find(|own| own.name() == name).map(Operand::IntPredicate),
        _ => FloatPredicate::ALL.into_iter().find(|own| own.name() == name).map(Operand::FloatPredicate),
    }
}

/// An inactive lane becomes a value that changes nothing. For a minimum, a maximum, `and` and `or`, the start is one.
fn reduce(b: &Context<'_>, op: &Operation, opcode: Opcode, [start, vector, active]: [Reg; 3]) -> Rewritten {
    let (ty, step) = (b.ty(vector), opcode.reduced_by().unwrap_or(G_ADD));
    let is_float = matches!(step, G_FADD | G_FMUL);
    let fits = ty.same_shape(b.ty(active)) && ty.element().is_scalar() && b.ty(start) == ty.element();
    if !fits || op.results().len() != 1 || op.ty().plain() != b.ty(start) || (is_float && ty.float_format().is_none()) {
        return refuse(BAD_OPERANDS);
    }
    let neutral = match step {
        G_ADD | G_XOR => b.constant(ty, 0),
        G_MUL => b.constant(ty, 1),
        G_FADD => b.constant(ty, -0.0),
        G_FMUL => b.constant(ty, 1.0),
        _ => b.splat(ty, start),
    };
    let lanes = b.select(active, vector, neutral);
    let apply = |opcode: Opcode, sources: &[Reg]| b.apply(opcode, b.ty(start), sources);
    done(match (ty.is_vector(), is_float) {
        (false, _) => apply(step, &[start, lanes]),
        (true, true) => apply(opcode, &[start, lanes]),
        (true, false) => apply(step, &[start, apply(opcode, &[lanes])]),
    })
}
