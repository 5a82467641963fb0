//! Operations that clamp in place of wrapping.

use super::is_signed;
use crate::lower::retype::{extended, retyped};
use crate::prelude::*;

/// `x` clamped to the range of a signed or unsigned integer of `bits` bits. It is read in the same way.
pub(crate) fn clamp(b: &Context<'_>, signed: bool, x: Reg, bits: u32) -> Reg {
    let wide = b.bits(x);
    match signed {
        true => b.smax(b.smin(x, WideInt::low_mask(wide, bits - 1)), WideInt::signed_min(bits).sext(wide)),
        false => b.umin(x, WideInt::low_mask(wide, bits)),
    }
}

/// In a wider type the result is exact, and is clamped to the narrow range.
pub(crate) fn widen(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let opcode = op.opcode();
    let bits = op.ty().element_bits();
    let signed = is_signed(op.opcode());
    if opcode == G_USUBSAT {
        return done(extended(b, op, 0, to, Extension::Zero));
    }
    if matches!(opcode, G_USHLSAT | G_SSHLSAT) || b.is_native(opcode, &[to]) {
        // At the top of the wide type, a value saturates where it did.
        let spare = to.element_bits() - bits;
        let move_up = |x| b.shl(b.anyext(to, x), spare);
        let move_down = |ty, x| b.trunc(ty, b.shr(signed, x, spare));
        return done(retyped(b, op, (0, to), move_up, move_down));
    }
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(signed), to, x));
    let exact = if opcode == G_SSUBSAT { b.sub(x, y) } else { b.add(x, y) };
    done(b.trunc(op.ty(), clamp(b, signed, exact, bits)))
}

/// What saturates in a wider type also does in the narrow one, so the wide result is clamped again.
pub(crate) fn widen_conversion(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let narrowed = |ty: Type, x| b.trunc(ty, clamp(b, is_signed(op.opcode()), x, ty.element_bits()));
    done(retyped(b, op, (0, to), |x| x, narrowed))
}

/// An exponent that is too large for the narrow type has the effect of the largest that fits.
pub(crate) fn narrow_exponent(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let narrowed = |x: Reg| b.trunc(to, clamp(b, true, x, to.element_bits()));
    done(retyped(b, op, (1, to), narrowed, |_, x| x))
}
