//! Reductions of all lanes to one value.

use super::{require_fixed, scalable};
use crate::lower::integer::is_signed;
use crate::prelude::*;

fn step(op: &Operation) -> Opcode {
    op.opcode().reduced_by().unwrap_or(G_ADD)
}

fn vector(op: &Operation) -> Reg {
    op.reg(op.sources().len() - 1)
}

/// Whether it has a start value, and must go through the lanes in order.
fn is_ordered(op: &Operation) -> bool {
    op.sources().len() == 2
}

fn combine(b: &Context<'_>, op: &Operation, x: Reg, y: Reg) -> Reg {
    b.build(&Operation::new(step(op), &[b.ty(x)], [x, y]).with_flags(op.flags() & gisel_mir::Flags::NSZ))[0]
}

/// Halves the list until one value is left, as a vector unit would.
fn tree(b: &Context<'_>, op: &Operation, mut values: Regs) -> Reg {
    while values.len() > 1 {
        values = values
            .chunks(2)
            .map(|pair| pair.get(1).map_or(pair[0], |&second| combine(b, op, pair[0], second)))
            .collect();
    }
    values[0]
}

/// The result may be wider than the lanes, with unspecified bits above them.
fn finish(b: &Context<'_>, op: &Operation, value: Reg) -> Rewritten {
    done(if b.bits(value) == op.ty().bits() { value } else { b.anyext(op.ty(), value) })
}

fn reduced(b: &Context<'_>, op: &Operation, x: Reg) -> Reg {
    if b.ty(x).is_vector() { b.emit(&op.clone().with_source(0, x).with_results(&[b.ty(x).element()]))[0] } else { x }
}

/// Applies the scalar operation to the lanes: as a tree, or from the start value in order.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    if b.ty(vector(op)).is_scalable() {
        let start = is_ordered(op).then(|| op.reg(0));
        return finish(b, op, scalable::reduce(b, vector(op), start, |x, y| combine(b, op, x, y))?);
    }
    if b.bits(vector(op)) == 1 && b.read(|f| f.packed_in(vector(op))).is_some() {
        return finish(b, op, of_mask(b, step(op), super::build::packed(b, vector(op))));
    }
    let lanes = b.lanes(vector(op));
    let value = match is_ordered(op) {
        true => lanes.iter().fold(op.reg(0), |total, &lane| combine(b, op, total, lane)),
        false => tree(b, op, lanes),
    };
    finish(b, op, value)
}

/// A reduction of single bits asks whether all are set, whether any is, or whether an odd number are.
fn of_mask(b: &Context<'_>, step: Opcode, mask: Reg) -> Reg {
    match step {
        G_AND | G_MUL | G_UMIN | G_SMAX => b.eq(mask, -1),
        G_OR | G_UMAX | G_SMIN => b.ne(mask, 0),
        _ => {
            let padded = b.bits(mask).next_power_of_two();
            let halves = (0..padded.ilog2()).rev().map(|stage| 1u32 << stage);
            let start = b.extend_inreg(Extension::Zero, b.anyext(b.natural(Type::scalar(padded)), mask), b.bits(mask));
            b.bit_of(halves.fold(start, |bits, half| b.xor(bits, b.lshr(bits, half))))
        }
    }
}

/// Combines the pieces lane by lane, and reduces what is left. An ordered reduction takes one piece after another.
pub(crate) fn fewer(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let mut chunks = b.chunks(vector(op), lanes);
    if is_ordered(op) {
        let next = |sum: Reg, &x: &Reg| {
            if b.ty(x).is_vector() {
                b.emit(&op.clone().with_source(0, sum).with_source(1, x))[0]
            } else {
                combine(b, op, sum, x)
            }
        };
        return done(chunks.iter().fold(op.reg(0), next));
    }
    let leftover = chunks.last().copied().filter(|&last| b.ty(last) != b.ty(chunks[0]));
    chunks.truncate(chunks.len() - usize::from(leftover.is_some()));
    let most = reduced(b, op, tree(b, op, chunks));
    finish(b, op, leftover.map_or(most, |rest| combine(b, op, most, reduced(b, op, rest))))
}

/// Pads with a value that changes nothing. For a minimum, a maximum, `and` and `or`, any lane is one.
pub(crate) fn more(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    require_fixed(b.ty(vector(op)))?;
    let mut all = b.lanes(vector(op));
    let ty = b.ty(all[0]);
    let neutral = match step(op) {
        G_ADD | G_XOR => b.constant(ty, 0),
        G_MUL => b.constant(ty, 1),
        G_FADD | G_FMUL if ty.float_format().is_none() => return refuse("the lanes are not floats"),
        G_FADD => b.constant(ty, -0.0),
        G_FMUL => b.constant(ty, 1.0),
        _ => all[0],
    };
    all.resize(lanes as usize, neutral);
    done(b.emit(&op.clone().with_source(op.sources().len() - 1, b.build_vector(&all))))
}

/// Reduces wider lanes, extended so that the operation keeps its low bits.
pub(crate) fn widen(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let extension = match step(op) {
        G_ADD | G_MUL | G_AND | G_OR | G_XOR => Extension::Any,
        G_SMIN | G_SMAX | G_UMIN | G_UMAX => Extension::of(is_signed(step(op))),
        // Each step of a float reduction rounds to the narrow format.
        _ => return lower(b, op),
    };
    finish(b, op, reduced(b, op, b.resize(extension, to, vector(op))))
}
