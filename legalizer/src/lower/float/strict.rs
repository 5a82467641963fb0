//! Strict operations, which follow the rounding mode and raise exactly their own exceptions.
//!
//! An ordinary instruction does both too, but later passes may merge, move or erase it. Reading its operands from
//! volatile memory and writing its result there *pins* it between its neighbours.

use gisel_mir::{FloatPredicate, MemFlags, MemOperand};

use crate::Refusal;
use crate::lower::vector::slot::VectorSlot;
use crate::prelude::*;

/// The mask of `G_IS_FPCLASS` for both kinds of NaN.
const NAN_CLASSES: i64 = 3;

fn types(b: &Context<'_>, op: &Operation) -> Vec<Type> {
    (0..op.opcode().type_count()).filter_map(|index| crate::lower::retype::type_at(b, op, index)).collect()
}

fn volatile(access: MemOperand) -> MemOperand {
    access.with_flags(access.flags() | MemFlags::VOLATILE)
}

/// One ordinary instruction, which cannot start before a volatile load or end after a volatile store.
fn pinned(b: &Context<'_>, op: &Operation) -> Result<Reg, Refusal> {
    let x = op.reg(0);
    let ty = op.ty();
    let (slot, align) = b.temporary(ty.bytes().max(b.ty(x).bytes()))?;
    b.store_with(x, slot, volatile(b.access_at(slot, MemOperand::store(b.ty(x), align))));
    let reloaded =
        b.load_with(Extension::Any, b.ty(x), slot, volatile(b.access_at(slot, MemOperand::load(b.ty(x), align))));
    let result = b.emit(&op.clone().with_source(0, reloaded))[0];
    b.store_with(result, slot, volatile(b.access_at(slot, MemOperand::store(ty, align))));
    Ok(result)
}

/// The ordinary instruction, pinned in place if the machine has a rounding mode or exceptions.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let relaxed = op.clone().with_opcode(op.opcode().relaxed());
    if !b.subtarget().machine.has_fp_environment {
        return done(b.emit(&relaxed));
    }
    // x - y is x + -y in every rounding mode, and a negation raises nothing.
    if op.opcode() == G_STRICT_FSUB && b.is_selected(G_STRICT_FADD, &[op.ty()]) {
        return done(b.emit(&op.clone().with_opcode(G_STRICT_FADD).with_source(1, b.fneg(op.reg(1)))));
    }
    if op.ty().is_scalable() || !b.is_selected(relaxed.opcode(), &types(b, op)) {
        return refuse(format!("it can only be pinned in place as a {} that is legal", relaxed.opcode()));
    }
    done(pinned(b, &relaxed)?)
}

/// `x` in another format, by a pinned instruction or a libcall. A half is extended by way of a single.
fn convert(b: &Context<'_>, to: Type, x: Reg) -> Result<Reg, Refusal> {
    let is_two_steps = b.bits(x) == 16 && to.element_bits() > 32;
    let x = if is_two_steps { convert(b, to.with_element_bits(32), x)? } else { x };
    let opcode = if to.element_bits() > b.bits(x) { G_FPEXT } else { G_FPTRUNC };
    let op = Operation::new(opcode, &[to], [x]);
    if b.subtarget().machine.has_stack && !to.is_scalable() && b.is_selected(opcode, &[to, b.ty(x)]) {
        return pinned(b, &op);
    }
    call(b, &op).or_else(|_| refuse(format!("no legal instruction and no libcall converts {} to {to}", b.ty(x))))
}

/// A conversion has no other form that is known to round in the current mode, and to raise only its own exceptions.
fn pinned_if_legal(b: &Context<'_>, op: &Operation) -> Result<Reg, Refusal> {
    let (to, from) = (op.ty(), b.ty(op.reg(0)));
    if !b.is_selected(op.opcode(), &[to, from]) {
        return refuse(format!(
            "it can only be pinned in place as a {} from {from} to {to} that is legal",
            op.opcode()
        ));
    }
    pinned(b, op)
}

/// An extension keeps the integer's value, and makes an unsigned one a signed one.
fn from_integer(b: &Context<'_>, opcode: Opcode, to: Type, x: Reg) -> Result<Reg, Refusal> {
    let is_usable = |wide: &Type| wide.bits() > b.bits(x) && b.is_selected(G_SITOFP, &[to, *wide]);
    let op = match [Type::S32, Type::S64].into_iter().find(is_usable) {
        Some(wide) if !b.is_selected(opcode, &[to, b.ty(x)]) => {
            Operation::new(G_SITOFP, &[to], [b.resize(Extension::of(opcode == G_SITOFP), wide, x)])
        }
        _ => Operation::new(opcode, &[to], [x]),
    };
    pinned_if_legal(b, &op)
}

fn call(b: &Context<'_>, op: &Operation) -> Result<Reg, Refusal> {
    match crate::calls::libcall(b, op)? {
        crate::Replacement::Values(values) => Ok(values[0]),
        _ => refuse("the libcall gives no value"),
    }
}

/// A constrained intrinsic, lane by lane. Each is defined to behave as its function in libm does, so that is called.
/// A half goes through a single, where rounding to an integer is exact.
pub(crate) fn constrained(b: &Context<'_>, op: &Operation, opcode: Opcode) -> Rewritten {
    let plain = Operation::new(opcode, op.results(), op.all_regs());
    if b.read(|f| f.check_operation(&plain)).is_err() {
        return refuse("its operands do not fit the intrinsic");
    }
    if !b.subtarget().machine.has_fp_environment {
        return done(b.emit(&plain));
    }
    let (ty, operands) = (op.ty(), Regs::from_iter(op.all_regs()));
    if [ty, b.ty(operands[0])].iter().any(|ty| ty.element() == Type::BF16) {
        return refuse("no strict operation converts a bf16");
    }
    let lane = ty.element();
    let scalar = |operands: Regs| match opcode {
        G_FPEXT | G_FPTRUNC => convert(b, lane, operands[0]),
        G_SITOFP | G_UITOFP => from_integer(b, opcode, lane, operands[0]),
        G_FPTOSI | G_FPTOUI => pinned_if_legal(b, &Operation::new(opcode, &[lane], operands)),
        _ if lane.bits() == 16 => {
            let singles = operands.iter().map(|&x| convert(b, Type::S32, x)).collect::<Result<Regs, _>>()?;
            convert(b, lane, call(b, &Operation::new(opcode, &[Type::S32], singles))?)
        }
        _ => call(b, &Operation::new(opcode, &[lane], operands)),
    };
    if !ty.is_vector() {
        return done(scalar(operands)?);
    }
    let inputs = operands.iter().map(|&x| VectorSlot::holding(b, x)).collect::<Result<Vec<_>, _>>()?;
    let output = VectorSlot::empty(b, ty)?;
    let mut outcome = Ok(());
    b.for_each_lane(ty, |at| {
        outcome = scalar(inputs.iter().map(|x| x.get(at)).collect()).map(|lane| output.set(at, lane))
    });
    outcome.and_then(|()| done(output.reload()))
}

/// `llvm.experimental.constrained.fcmp`, or if it `signals` `fcmps`. The only exception is "invalid": for a signalling
/// NaN, and in the second for any NaN.
///
/// An ordinary comparison may raise that or not, so it gets no NaN. A strict operation that is not read raises it.
pub(crate) fn compare(b: &Context<'_>, op: &Operation, signals: bool) -> Rewritten {
    let &[_, Operand::Reg(x), Operand::Reg(y), Operand::Text(name), ..] = op.sources() else {
        return refuse("its operands do not fit the intrinsic");
    };
    let (x, y) = (x.reg(), y.reg());
    let ty = b.ty(x);
    let is_named = |own: &FloatPredicate| b.read(|f| f.text(name).trim_matches(['!', '"']) == own.name());
    let fits = ty == b.ty(y) && op.results() == [ty.with_element_bits(1)] && ty.float_format().is_some();
    let Some(predicate) = FloatPredicate::ALL.into_iter().find(is_named).filter(|_| fits) else {
        return refuse("its operands do not fit the intrinsic");
    };
    if !b.subtarget().machine.has_fp_environment {
        return done(b.fcmp(predicate, x, y));
    }
    let zero = b.constant(ty, 0.0);
    let is_nan = |value: Reg| b.raw(G_IS_FPCLASS, op.ty(), &[value.into(), Operand::Imm(NAN_CLASSES)]);
    let (x_is_nan, y_is_nan) = (is_nan(x), is_nan(y));
    let unordered = b.or(x_is_nan, y_is_nan);
    if signals {
        // Infinity times zero is invalid.
        b.apply(G_STRICT_FMUL, ty, &[b.select(unordered, b.constant(ty, f64::INFINITY), zero), zero]);
    } else {
        // An addition of zeros and NaNs is invalid only if one of those signals.
        b.apply(G_STRICT_FADD, ty, &[b.select(x_is_nan, x, zero), b.select(y_is_nan, y, zero)]);
    }
    let ordered_answer = b.fcmp(predicate, b.select(unordered, zero, x), b.select(unordered, zero, y));
    done(if predicate.accepts(None) {
        b.or(ordered_answer, unordered)
    } else {
        b.and(ordered_answer, b.not(unordered))
    })
}

/// Rounding twice in one direction is rounding once, and the conversions raise what the narrow operation would.
pub(super) fn widen(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let mut wide = op.clone().with_results(&[to]);
    for at in (0..op.sources().len()).filter(|&at| op.source_type_index(at) == Some(0)) {
        wide.sources_mut()[at] = convert(b, to, op.reg(at))?.into();
    }
    done(convert(b, op.ty(), b.emit(&wide)[0])?)
}
