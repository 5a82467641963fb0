//! Operations that clamp in place of wrapping.

use super::is_signed;
use crate::prelude::*;
use crate::retype::{extended, retyped};

/// `x` clamped to the range of a signed or unsigned integer of `bits` bits. It is read in the same way.
pub(crate) fn clamp(b: &Context<'_>, signed: bool, x: Reg, bits: u32) -> Reg {
    let wide = b.bits(x);
    match signed {
        true => b.smax(b.smin(x, WideInt::low_mask(wide, bits - 1)), WideInt::signed_min(bits).sext(wide)),
        false => b.umin(x, WideInt::low_mask(wide, bits)),
    }
}

pub(crate) fn widen(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let (opcode, bits, signed) = (op.opcode(), op.ty().element_bits(), is_signed(op.opcode()));
    if opcode == G_USUBSAT {
        return done(extended(b, op, 0, to, Extension::Zero));
    }
    if matches!(opcode, G_USHLSAT | G_SSHLSAT) || b.is_native(opcode, &[to]) {
        // At the top of the wide type, a value saturates where it did.
        let spare = to.element_bits() - bits;
        return done(retyped(
            b,
            op,
            (0, to),
            |x| b.shl(b.anyext(to, x), spare),
            |ty, x| b.trunc(ty, b.shr(signed, x, spare)),
        ));
    }
    let [x, y] = op.regs().map(|x| b.resize(Extension::of(signed), to, x));
    done(b.trunc(op.ty(), clamp(b, signed, if opcode == G_SSUBSAT { b.sub(x, y) } else { b.add(x, y) }, bits)))
}

pub(crate) fn widen_conversion(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let narrowed = |ty: Type, x| b.trunc(ty, clamp(b, is_signed(op.opcode()), x, ty.element_bits()));
    done(retyped(b, op, (0, to), |x| x, narrowed))
}

/// An exponent that is too large for the narrow type has the effect of the largest that fits.
pub(crate) fn narrow_exponent(b: &Context<'_>, op: &Operation, to: Type) -> Rewritten {
    let narrowed = |x: Reg| b.trunc(to, clamp(b, true, x, to.element_bits()));
    done(retyped(b, op, (1, to), narrowed, |_, x| x))
}

pub(crate) fn lower_add_sub(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ([x, y], ty) = (op.regs(), op.ty());
    let checked =
        [(G_UADDSAT, G_UADDO), (G_USUBSAT, G_USUBO), (G_SADDSAT, G_SADDO)].iter().find(|pair| pair.0 == op.opcode());
    let (value, overflowed) = b.with_overflow(checked.map_or(G_SSUBO, |pair| pair.1), x, y, None);
    let limit = match op.opcode() {
        G_UADDSAT => b.constant(ty, -1),
        G_USUBSAT => b.constant(ty, 0),
        // The wrapped value has the wrong sign.
        _ => b.xor(b.sign_mask(value), WideInt::signed_min(ty.element_bits())),
    };
    done(b.select(overflowed, limit, value))
}

/// Clamps `y` to the room that `x` leaves.
pub(crate) fn by_min_max(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ([x, y], bits) = (op.regs(), op.ty().element_bits());
    let (least, most) = (WideInt::signed_min(bits), WideInt::signed_max(bits));
    done(match op.opcode() {
        G_UADDSAT => b.add(x, b.umin(b.not(x), y)),
        G_USUBSAT => b.sub(x, b.umin(x, y)),
        G_SADDSAT => b.add(x, b.smin(b.smax(b.sub_from(least, b.smin(x, 0)), y), b.sub_from(most, b.smax(x, 0)))),
        _ => b.sub(x, b.smin(b.smax(b.sub(b.smax(x, -1), most), y), b.sub(b.smin(x, -1), least))),
    })
}

/// A shift overflowed if shifting back does not give the value again.
pub(crate) fn lower_shift(b: &Context<'_>, op: &Operation) -> Rewritten {
    let ([x, amount], signed) = (op.regs(), is_signed(op.opcode()));
    let shifted = b.shl(x, amount);
    let limit = if signed { b.xor(b.sign_mask(x), WideInt::signed_max(b.bits(x))) } else { b.constant(op.ty(), -1) };
    done(b.select(b.ne(b.shr(signed, shifted, amount), x), limit, shifted))
}

pub(crate) fn lower_trunc(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = if op.opcode() == G_TRUNC_SSAT_U { b.smax(op.reg(0), 0) } else { op.reg(0) };
    done(b.trunc(op.ty(), clamp(b, op.opcode() == G_TRUNC_SSAT_S, x, op.ty().element_bits())))
}
