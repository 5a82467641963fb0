//! Address arithmetic.

use crate::prelude::*;

/// The same arithmetic on the address as an integer.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let address = b.as_integers(op.reg(0));
    let ty = op.ty().as_integers();
    let value = match op.opcode() {
        G_PTR_ADD => b.add(address, b.sext(ty, op.reg(1))),
        // A short mask leaves the high bits as they are.
        G_PTRMASK if b.bits(op.reg(1)) < ty.element_bits() => b.and(address, b.not(b.zext(ty, b.not(op.reg(1))))),
        G_PTRMASK => b.and(address, b.trunc(ty, op.reg(1))),
        _ => {
            let signed_spaces = &b.subtarget().machine.signed_address_spaces;
            let is_signed = b.ty(op.reg(0)).address_space().is_some_and(|space| signed_spaces.contains(&space));
            b.resize(Extension::of(is_signed), ty, address)
        }
    };
    done(b.bitcast(op.ty(), value))
}
