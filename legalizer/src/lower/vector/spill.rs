//! Vectors whose lanes get in and out through a stack slot.

use super::require_fixed;
use crate::Refusal;
use crate::prelude::*;

/// A slot for a vector, which lies there as its lanes do, one after another.
fn slot_for(b: &Context<'_>, vector: Type) -> Result<(Reg, u64), Refusal> {
    require_fixed(vector)?;
    if !vector.is_vector() || !vector.element_bits().is_multiple_of(8) {
        return refuse("only lanes of whole bytes have addresses");
    }
    b.temporary(vector.bytes())
}

/// The address of a piece of the slot, and its alignment.
fn piece(b: &Context<'_>, (slot, align): (Reg, u64), offset: u32) -> (Reg, u64) {
    (b.ptr_add(slot, offset), 1 << (align | u64::from(offset)).trailing_zeros())
}

/// Stores each lane, and loads the vector.
pub(crate) fn build_vector(b: &Context<'_>, op: &Operation) -> Rewritten {
    let slot = slot_for(b, op.ty())?;
    for (index, lane) in (0..).zip(op.all_regs()).filter(|lane| !b.read(|f| f.is_undefined(lane.1))) {
        let (address, align) = piece(b, slot, index * op.ty().element().bytes());
        b.store(lane, address, align);
    }
    done(b.load(op.ty(), slot.0, slot.1))
}

/// Stores the vector, and loads each piece.
pub(crate) fn unmerge(b: &Context<'_>, op: &Operation) -> Rewritten {
    let vector = op.reg(0);
    let part = op.ty();
    let slot = slot_for(b, b.ty(vector))?;
    if part.element() != b.ty(vector).element() {
        return refuse("the pieces are not whole lanes");
    }
    b.store(vector, slot.0, slot.1);
    let load = |index: u32| {
        let (address, align) = piece(b, slot, index * part.bytes());
        b.load(part, address, align)
    };
    done((0..op.results().len() as u32).map(load).collect::<Regs>())
}
