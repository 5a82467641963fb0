//! Operations that move lanes or combine them.

pub(crate) mod build;
pub(crate) mod container;
pub(crate) mod element;
pub(crate) mod intrinsics;
pub(crate) mod predicated;
pub(crate) mod reduce;
pub(crate) mod scalable;
pub(crate) mod shuffle;
pub(crate) mod slot;
pub(crate) mod spill;

use gisel_mir::TypeClass;

use crate::prelude::*;

/// Whether an opcode only moves lanes, and so works on any type that holds their bits.
pub(crate) fn moves_lanes(opcode: Opcode) -> bool {
    matches!(opcode, G_BUILD_VECTOR | G_CONCAT_VECTORS | G_SPLAT_VECTOR | G_SHUFFLE_VECTOR | G_VECTOR_COMPRESS)
        || matches!(
            opcode,
            G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT | G_EXTRACT_SUBVECTOR | G_INSERT_SUBVECTOR | G_UNMERGE_VALUES
        )
}

/// The same operation on lanes of the element of `to`. Indexes and masks stay as they are.
fn with_other_lanes(b: &Context<'_>, op: &Operation, to: Type, convert: impl Fn(Type, Reg) -> Reg) -> Rewritten {
    let mut new = op.clone();
    for at in 0..op.sources().len() {
        if op.source_type_index(at).is_some_and(|index| op.opcode().type_class(index) == TypeClass::Any) {
            new.sources_mut()[at] = convert(b.ty(op.reg(at)).with_element(to), op.reg(at)).into();
        }
    }
    new.results_mut().iter_mut().for_each(|result| *result = result.with_element(to));
    done(b.emit(&new).iter().zip(op.results()).map(|(&value, &ty)| convert(ty, value)).collect::<Regs>())
}

/// Lanes that are only moved may have any bits above them.
pub(crate) fn widen_lanes(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    // A scalable mask is not stored as lanes, so its wide form must be one that compares back.
    let extension = if op.ty().is_scalable() && op.ty().element_bits() == 1 { Extension::Zero } else { Extension::Any };
    with_other_lanes(b, op, to, |ty, x| b.resize(extension, ty, x))
}

pub(crate) fn recast_lanes(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    with_other_lanes(b, op, to, |ty, x| b.bitcast(ty, x))
}

fn require_fixed(ty: Type) -> Result<(), crate::Refusal> {
    if ty.is_scalable() { refuse(format!("{ty} has no fixed number of lanes")) } else { Ok(()) }
}
