//! Vectors that are shorter than a register.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, Operation, Reg, Type};
use gisel_legalizer::{Context, Rewritten, done};

/// A vector of 64 bits that starts with the lanes of `x`, which has no more bits than that.
fn padded(b: &Context<'_>, x: Reg) -> Reg {
    let (ty, half) = (b.ty(x), b.ty(x).with_lanes(64 / b.bits(x)));
    let whole = b.read(|f| match f.defined_by(x) {
        Some((G_UNMERGE_VALUES, def)) if f.result_index(x) == Some(0) => f.source_reg(def, 0),
        _ => None,
    });
    match whole.filter(|&whole| b.ty(whole).element() == ty.element() && matches!(b.ty(whole).bits(), 64 | 128)) {
        _ if ty == half => x,
        Some(whole) => b.with_lanes(whole, half.lanes()),
        None if ty.bits() == 32 => b.bitcast(half, b.build_vector(&[b.bitcast(Type::S32, x), b.undefined(Type::S32)])),
        None => {
            let mut lanes = b.lanes(x);
            lanes.resize(half.lanes() as usize, b.undefined(ty.element()));
            b.build_vector(&lanes)
        }
    }
}

/// Extends a short vector, or truncates to one, in the low lanes of whole registers.
pub(super) fn cast_short(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (mut x, ty, extension) = (op.reg(0), op.ty(), Extension::made_by(op.opcode()));
    if op.opcode() != G_TRUNC {
        let doubled = b.resize(extension, Type::scalar(2 * b.bits(x)), padded(b, x));
        return done(b.resize(extension, ty, b.with_lanes(doubled, ty.lanes())));
    }
    while b.bits(x) > ty.element_bits() {
        if b.ty(x).bits() < 128 {
            let low = padded(b, x);
            x = b.build_vector(&[low, b.undefined(b.ty(low))]);
        }
        x = b.apply(G_TRUNC, b.ty(x).with_element_bits(b.bits(x) / 2), &[x]);
    }
    done(b.with_lanes(x, ty.lanes()))
}
