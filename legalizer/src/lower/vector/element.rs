//! Reading and writing one lane, at an index that may be a variable.

use super::scalable;
use super::slot::VectorSlot;
use crate::prelude::*;

/// The vector, the new lane if it is an insertion, and the index.
fn operands(op: &Operation) -> (Reg, Option<Reg>, Reg) {
    (op.reg(0), (op.opcode() == G_INSERT_VECTOR_ELT).then(|| op.reg(1)), op.reg(op.sources().len() - 1))
}

/// The index in a type that can count the lanes.
fn counting(b: &Context<'_>, index: Reg, vector: Reg) -> Reg {
    b.zext(b.counter(b.ty(index), b.ty(vector).lanes()), index)
}

/// A constant index names one piece of the vector, and a lane within that.
pub(crate) fn fewer(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let (vector, lane, index) = operands(op);
    if b.ty(vector).is_scalable() {
        return through_memory(b, op);
    }
    let Some(at) = b.constant_of(index).and_then(|index| index.below(b.ty(vector).lanes())) else {
        return if b.subtarget().machine.has_stack && b.constant_of(index).is_none() {
            through_memory(b, op)
        } else {
            lower(b, op)
        };
    };
    let mut chunks = b.chunks(vector, lanes);
    let which = (at / lanes) as usize;
    let chunk = chunks[which];
    let within = b.constant(b.ty(index), at % lanes);
    let Some(lane) = lane else {
        return done(if b.ty(chunk).is_vector() { b.extract_lane(chunk, within) } else { chunk });
    };
    chunks[which] = if b.ty(chunk).is_vector() { b.insert_lane(chunk, lane, within) } else { lane };
    done(b.concat(&chunks))
}

/// One compare and one select for each lane, which fold away if the index is a constant.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (vector, lane, index) = operands(op);
    if b.ty(vector).is_scalable() {
        return through_memory(b, op);
    }
    let mut lanes = b.lanes(vector);
    let index = counting(b, index, vector);
    done(match (lane, b.constant_of(index).map(|index| index.below(lanes.len() as u32))) {
        (_, Some(None)) => b.undefined(op.ty()),
        (None, Some(Some(at))) => lanes[at as usize],
        (Some(lane), Some(Some(at))) => {
            lanes[at as usize] = lane;
            b.build_vector(&lanes)
        }
        (None, None) => (1..lanes.len()).fold(lanes[0], |found, at| b.select(b.eq(index, at), lanes[at], found)),
        (Some(lane), None) => {
            b.build_vector(&(0..lanes.len()).map(|at| b.select(b.eq(index, at), lane, lanes[at])).collect::<Regs>())
        }
    })
}

/// Stores the vector in a stack slot, where the index is an offset.
pub(crate) fn through_memory(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (vector, lane, index) = operands(op);
    let spilled = VectorSlot::holding(b, vector)?;
    let ty = b.ty(vector);
    let last = ty.lanes() - 1;
    // An index out of range is only poison, so it must not lead outside the slot.
    let index = b.freeze(b.zext(b.lane_index_type(), index));
    let is_inside = b.constant_of(index).is_some_and(|index| index.below(ty.lanes()).is_some());
    let index = match () {
        () if is_inside => index,
        () if ty.is_scalable() => b.umin(index, b.add(b.lane_count(ty), -1)),
        () if ty.lanes().is_power_of_two() => b.and(index, last),
        () => b.umin(index, last),
    };
    let Some(lane) = lane else { return done(spilled.get(index)) };
    spilled.set(index, lane);
    done(spilled.reload())
}

/// Works on the same bits as lanes of another width. The first of those that share a wide lane is its lowest.
pub(crate) fn bitcast(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let (vector, lane, index) = operands(op);
    let ty = b.ty(vector);
    let cast = b.bitcast(to, vector);
    let old = ty.element_bits();
    let new = to.element_bits();
    let index = counting(b, counting(b, index, vector), cast);
    if b.is_big_endian()
        || !(old.max(new) / old.min(new)).is_power_of_two()
        || !old.max(new).is_multiple_of(old.min(new))
    {
        return refuse("the lanes do not nest by a power of two, with the first lowest");
    }
    if old > new {
        let at = |part: usize| b.add(b.shl(index, (old / new).ilog2()), part);
        let Some(lane) = lane else {
            let parts: Regs = (0..(old / new) as usize).map(|part| b.extract_lane(cast, at(part))).collect();
            return done(b.bitcast(op.ty(), b.merge(&parts)));
        };
        let parts = b.unmerge(b.as_integers(lane), to.element());
        let updated = parts.iter().enumerate().fold(cast, |cast, (part, &value)| b.insert_lane(cast, value, at(part)));
        return done(b.bitcast(ty, updated));
    }
    let outer = b.lshr(index, (new / old).ilog2());
    let wide = b.extract_lane(cast, outer);
    let shift = b.mul(b.zext(to.element(), b.and(index, new / old - 1)), old);
    let Some(lane) = lane else { return done(b.bitcast(op.ty(), b.trunc(ty, b.lshr(wide, shift)))) };
    let hole = b.not(b.shl(b.constant(to.element(), WideInt::low_mask(new, old)), shift));
    let placed = b.shl(b.zext(to, b.as_integers(lane)), shift);
    let updated = b.or(b.and(wide, hole), placed);
    done(b.bitcast(ty, b.insert_lane(cast, updated, outer)))
}

/// Each chosen lane goes to the next free place, which never lies past the lane itself.
pub(crate) fn lower_compress(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [vector, mask, rest] = op.regs();
    if op.ty().is_scalable() {
        return scalable::compress(b, op);
    }
    let counter = b.counter(b.word(), op.ty().lanes());
    let chosen = b.lanes(vector).into_iter().zip(b.lanes(b.freeze(mask)).into_iter().map(|lane| b.bit_of(lane)));
    let mut next = b.constant(counter, 0);
    let mut place = |is_chosen: Reg| {
        let after = b.add(next, b.zext(counter, is_chosen));
        std::mem::replace(&mut next, after)
    };
    if !b.subtarget().machine.has_stack {
        return done(chosen.fold(rest, |all, (lane, is_chosen)| {
            b.select(is_chosen, b.insert_lane(all, lane, place(is_chosen)), all)
        }));
    }
    let spilled = VectorSlot::holding(b, rest)?;
    for (lane, is_chosen) in chosen {
        let at = place(is_chosen);
        spilled.set(at, b.select(is_chosen, lane, spilled.get(at)));
    }
    done(spilled.reload())
}
