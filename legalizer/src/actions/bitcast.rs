//! `bitcast`: moving the same bits as another type.

use super::phi;
use crate::lower::retype::{no_such_action, retyped, type_at};
use crate::lower::vector::{build, element};
use crate::prelude::*;

/// An operation that only moves bits gives the same bits at any type of the same size.
pub(super) fn bitcast(b: &Context<'_>, op: &Operation, index: usize, to: Type) -> Rewritten {
    let opcode = op.opcode();
    let from = type_at(b, op, index).unwrap_or(to);
    let recast = |op: &Operation| done(retyped(b, op, (index, to), |x| b.bitcast(to, x), |ty, x| b.bitcast(ty, x)));
    match (opcode, index) {
        (G_PHI, _) => phi::converted(b, op, |x| b.bitcast(to, x), |x| b.bitcast(from, x)),
        (G_IMPLICIT_DEF, _) if from.address_space().is_none() && to.address_space().is_none() => {
            done(b.apply(G_BITCAST, from, &[b.undefined(to)]))
        }
        (G_CONSTANT | G_ATOMIC_CMPXCHG | G_ATOMIC_CMPXCHG_WITH_SUCCESS, 0) if to.is_vector() => {
            refuse(format!("{opcode} works on scalars and pointers"))
        }
        (G_SELECT, 0) if b.ty(op.reg(0)).is_vector() && !from.same_shape(to) => {
            refuse("the condition is for each lane")
        }
        (
            G_AND
            | G_OR
            | G_XOR
            | G_FREEZE
            | G_CONSTANT_FOLD_BARRIER
            | G_SELECT
            | G_IMPLICIT_DEF
            | G_CONSTANT
            | G_VAARG,
            0,
        ) => recast(op),
        (G_ICMP | G_SCMP | G_UCMP, 1) if from.same_shape(to) => recast(op),
        (G_LOAD | G_STORE | G_ATOMIC_CMPXCHG | G_ATOMIC_CMPXCHG_WITH_SUCCESS | G_ATOMICRMW_XCHG, 0) => {
            match op.memory() {
                [memory] if memory.ty().bits() == to.bits() => recast(&op.clone().with_memory(&[memory.part(0, to)])),
                _ => refuse("the access extends or truncates"),
            }
        }
        (G_EXTRACT_VECTOR_ELT, 1) | (G_INSERT_VECTOR_ELT, 0) if to.is_vector() && !from.same_shape(to) => {
            element::bitcast(b, op, to)
        }
        (G_CONCAT_VECTORS | G_BUILD_VECTOR, 0) if !from.same_shape(to) => build::bitcast(b, op, to),
        _ if crate::lower::vector::moves_lanes(opcode) && from.same_shape(to) => {
            crate::lower::vector::recast_lanes(b, op, to)
        }
        _ => no_such_action("bitcast", op, index),
    }
}
