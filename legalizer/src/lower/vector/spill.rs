//! Vectors whose lanes get in and out through a stack slot, and floats whose words do.

use gisel_mir::MemOperand;

use super::require_fixed;
use crate::Refusal;
use crate::prelude::*;

/// A slot for a value that is cut into pieces of one type.
fn slot_for(b: &Context<'_>, whole: Type, piece: Type) -> Result<(Reg, u64), Refusal> {
    require_fixed(whole)?;
    if !piece.element_bits().is_multiple_of(8) {
        return refuse("only pieces of whole bytes have addresses");
    }
    if whole.is_vector() && piece.element() != whole.element() {
        return refuse("the pieces are not whole lanes");
    }
    // An access that is not aligned enough would be split, and its pieces merged here again.
    let natural = whole.bytes().next_power_of_two();
    let address = b.config().layout().stack_pointer();
    let is_whole_at = |align: u32| b.is_native_access(G_LOAD, [whole, address], MemOperand::load(whole, align.into()));
    let usual = natural.min(b.config().layout().stack_align());
    if b.subtarget().machine.has_stack && !is_whole_at(usual) && is_whole_at(natural) {
        return Ok((b.stack_slot(whole.bytes().into(), natural.into()), natural.into()));
    }
    b.temporary(whole.bytes())
}

/// The address of a piece of the slot, and its alignment. Lanes lie one after another in either byte order.
fn piece(b: &Context<'_>, (slot, align): (Reg, u64), (whole, ty): (Type, Type), index: u32) -> (Reg, u64) {
    let is_reversed = !whole.is_vector() && b.is_big_endian();
    let offset = if is_reversed { whole.bytes() - (index + 1) * ty.bytes() } else { index * ty.bytes() };
    (b.ptr_add(slot, offset), 1 << (align | u64::from(offset)).trailing_zeros())
}

/// Stores each piece, and loads the whole.
pub(crate) fn merge(b: &Context<'_>, op: &Operation) -> Rewritten {
    let part = b.ty(op.reg(0));
    let slot = slot_for(b, op.ty(), part)?;
    for (index, value) in (0..).zip(op.all_regs()).filter(|own| !b.read(|f| f.is_undefined(own.1))) {
        let (address, align) = piece(b, slot, (op.ty(), part), index);
        b.store(value, address, align);
    }
    done(b.load(op.ty(), slot.0, slot.1))
}

/// Stores the whole, and loads each piece.
pub(crate) fn unmerge(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (whole, part) = (b.ty(op.reg(0)), op.ty());
    let slot = slot_for(b, whole, part)?;
    b.store(op.reg(0), slot.0, slot.1);
    let load = |index: u32| {
        let (address, align) = piece(b, slot, (whole, part), index);
        b.load(part, address, align)
    };
    done((0..op.results().len() as u32).map(load).collect::<Regs>())
}
