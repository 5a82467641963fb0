//! The rounding mode, which is a field of two bits in the control word of the x87, and again in `mxcsr`.
//!
//! The field counts: to nearest, down, up, toward zero. C counts: toward zero, to nearest, up, down.

use gisel_legalizer::mir::{Operation, Reg, Type};
use gisel_legalizer::{Context, Rewritten, done};

use super::features;
use super::slot::Slot;

const C_BY_FIELD: [u32; 4] = [1, 3, 2, 0];
const FIELD_BY_C: [u32; 4] = [3, 0, 2, 1];

/// For each control register: what stores it, what loads it, its type, and the lowest bit of the field.
const X87: (&str, &str, Type, u32) = ("G_FNSTCW16", "G_FLDCW16", Type::S16, 10);
const SSE: (&str, &str, Type, u32) = (
    "G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.x86.sse.stmxcsr),",
    "G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.x86.sse.ldmxcsr),",
    Type::S32,
    13,
);

/// The entry of a table at the low two bits of `index`.
fn look_up(b: &Context<'_>, table: [u32; 4], index: Reg) -> Reg {
    let packed = table.iter().rev().fold(0, |packed, entry| packed << 2 | entry);
    b.and(b.lshr(b.constant(Type::S32, packed), b.shl(b.and(b.zext(Type::S32, index), 3), 1)), 3)
}

pub(super) fn get_rounding(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (slot, (store, _, ty, at)) = (Slot::new(b, 4), X87);
    b.parse(&format!("{store} %0 :: (store ({ty}))"), &[slot.address])?;
    done(b.zext(op.ty(), look_up(b, C_BY_FIELD, b.lshr(slot.load(ty, 0), at))))
}

pub(super) fn set_rounding(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (slot, field) = (Slot::new(b, 4), look_up(b, FIELD_BY_C, op.reg(0)));
    for (store, load, ty, at) in [X87].into_iter().chain(b.config().has(features::SSE).then_some(SSE)) {
        b.parse(&format!("{store} %0 :: (store ({ty}))"), &[slot.address])?;
        let control = b.or(b.and(slot.load(ty, 0), !(3 << at)), b.shl(b.trunc(ty, field), at));
        b.store(control, slot.address, slot.align);
        b.parse(&format!("{load} %0 :: (load ({ty}))"), &[slot.address])?;
    }
    done(())
}
