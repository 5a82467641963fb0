//! What no instruction does on a scalable vector. It has no fixed number of lanes, so they go through a stack slot.

use gisel_mir::{MemOperand, TypeClass};

use super::slot::{VectorSlot, from_lanes};
use crate::Refusal;
use crate::prelude::*;

/// A lane-wise operation as a loop over the lanes. A vector's booleans may have another form than a scalar's, so the
/// scalar operation takes and gives single bits.
pub(crate) fn by_lanes(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_boolean = |index: Option<usize>| index.is_some_and(|at| op.opcode().type_class(at) == TypeClass::Boolean);
    let mut inputs = Vec::new();
    for (at, source) in op.sources().iter().enumerate() {
        if let Some(vector) = source.reg().filter(|&reg| b.ty(reg).is_vector()) {
            inputs.push((at, VectorSlot::holding(b, vector)?));
        }
    }
    let outputs = op.results().iter().map(|&ty| VectorSlot::empty(b, ty)).collect::<Result<Vec<_>, _>>()?;
    b.for_each_lane(op.ty(), |index| {
        let mut scalar = op.clone();
        for (at, slot) in &inputs {
            let lane = slot.get(index);
            let lane = if is_boolean(op.source_type_index(*at)) { b.bit_of(lane) } else { lane };
            scalar.sources_mut()[*at] = lane.into();
        }
        for (at, ty) in scalar.results_mut().iter_mut().enumerate() {
            *ty = if is_boolean(op.result_type_index(at)) { Type::S1 } else { ty.element() };
        }
        for (at, (slot, lane)) in outputs.iter().zip(b.build(&scalar)).enumerate() {
            let ty = op.results()[at];
            let widened = || b.resize(b.boolean_extension(ty), ty, lane);
            slot.set(index, if is_boolean(op.result_type_index(at)) { widened() } else { lane });
        }
    });
    done(outputs.iter().map(VectorSlot::reload).collect::<Regs>())
}

/// A load or a store of a vector that is too short for any register. A longer one goes through a stack slot, and only the
/// lanes of the short one are copied between that and the memory.
pub(crate) fn padded_access(b: &Context<'_>, op: &Operation, lanes: u32) -> Rewritten {
    let value = (op.opcode() == G_STORE).then(|| op.reg(0));
    let address = op.reg(op.sources().len() - 1);
    let ty = value.map_or(op.ty(), |value| b.ty(value));
    let lane = ty.element();
    let has_addresses = lane.bits() >= 8 && lane.bits().is_power_of_two();
    let is_whole = |memory: &&MemOperand| memory.ty().bits() == ty.bits() && !memory.is_atomic();
    let Some(memory) = op.memory().first().filter(is_whole).filter(|_| has_addresses) else {
        return refuse("only a plain access of lanes that are whole bytes can be padded");
    };
    let of_lane = memory.elsewhere(lane, memory.align().min(lane.bytes().into()));
    let lane_at = |index: Reg| b.ptr_add(address, b.shl(b.zext(b.offset_type(address), index), lane.bytes().ilog2()));
    if let Some(value) = value {
        let slot = VectorSlot::holding(b, b.with_lanes(value, lanes))?;
        b.for_each_lane(ty, |index| b.store_with(slot.get(index), lane_at(index), of_lane));
        return done(());
    }
    let slot = VectorSlot::empty(b, ty.with_lanes(lanes))?;
    b.for_each_lane(ty, |index| slot.set(index, b.load_with(Extension::Any, lane, lane_at(index), of_lane)));
    done(b.with_lanes(slot.reload(), ty.lanes()))
}

pub(super) fn step_vector(b: &Context<'_>, ty: Type, step: WideInt) -> Rewritten {
    done(from_lanes(b, ty, |index| b.mul(b.zext(ty, index), b.constant(ty.element(), step)))?)
}

/// A fixed part may reach past the end of a scalable vector. The result is then poison, so the slot only needs room.
pub(super) fn subvector(b: &Context<'_>, op: &Operation) -> Rewritten {
    let whole = op.reg(0);
    let first = op.imm(op.sources().len() - 1) as u32;
    let new = (op.opcode() == G_INSERT_SUBVECTOR).then(|| op.reg(1));
    let part = new.map_or(op.ty(), |new| b.ty(new));
    let slot = VectorSlot::with_room(b, b.ty(whole), first + part.lanes())?;
    if !b.read(|f| f.is_undefined(whole)) {
        slot.set_part(0, whole);
    }
    let Some(new) = new else { return done(slot.get_part(first, part)) };
    slot.set_part(first, new);
    done(slot.reload())
}

pub(super) fn concat(b: &Context<'_>, op: &Operation) -> Rewritten {
    let slot = VectorSlot::empty(b, op.ty())?;
    (0..).zip(op.all_regs()).for_each(|(at, piece)| slot.set_part(at * b.ty(piece).lanes(), piece));
    done(slot.reload())
}

/// A bitcast is a store and a load.
pub(super) fn bitcast(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (slot, align) = b.temporary_for(op.ty())?;
    b.store(op.reg(0), slot, align);
    done(b.load(op.ty(), slot, align))
}

/// Combines the lanes in order, from `start` or else from the first.
pub(super) fn reduce(
    b: &Context<'_>,
    vector: Reg,
    start: Option<Reg>,
    combine: impl Fn(Reg, Reg) -> Reg,
) -> Result<Reg, Refusal> {
    let slot = VectorSlot::holding(b, vector)?;
    if let Some(start) = start {
        return Ok(b.fold_lanes(b.ty(vector), start, |index, total| combine(total, slot.get(index))));
    }
    let first = b.constant(b.lane_index_type(), 0);
    let others = b.add(b.lane_count(b.ty(vector)), -1);
    let [_, total] = b.repeat_times(others, [first, slot.get(first)], |[index, total]| {
        let next = b.add(index, 1);
        [next, combine(total, slot.get(next))]
    });
    Ok(total)
}

/// Each chosen lane goes to the next free place, which never lies past the lane itself.
pub(super) fn compress(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [vector, mask, rest] = op.regs();
    let lanes = VectorSlot::holding(b, vector)?;
    let chosen = VectorSlot::holding(b, b.freeze(mask))?;
    let result = VectorSlot::holding(b, rest)?;
    b.fold_lanes(op.ty(), b.constant(b.lane_index_type(), 0), |index, next| {
        let is_chosen = b.bit_of(chosen.get(index));
        result.set(next, b.select(is_chosen, lanes.get(index), result.get(next)));
        b.add(next, b.zext(b.ty(next), is_chosen))
    });
    done(result.reload())
}
