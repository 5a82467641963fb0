//! The rounding mode, which is two bits of `fpcr`. They count from "to nearest", and C from the mode before that.

use gisel_legalizer::mir::{Operation, Type};
use gisel_legalizer::{Context, Rewritten, done};

use super::intrinsics;

const FIELD: u32 = 22;

pub(super) fn get_rounding(b: &Context<'_>, op: &Operation) -> Rewritten {
    let control = b.trunc(Type::S32, intrinsics::aarch64_get_fpcr(b, [Type::S64])?[0]);
    done(b.zext(op.ty(), b.and(b.add(b.lshr(control, FIELD), 1), 3)))
}

pub(super) fn set_rounding(b: &Context<'_>, op: &Operation) -> Rewritten {
    let field = b.shl(b.and(b.sub(b.anyext(Type::S64, op.reg(0)), 1), 3), FIELD);
    intrinsics::aarch64_set_fpcr(
        b,
        [],
        b.or(b.and(intrinsics::aarch64_get_fpcr(b, [Type::S64])?[0], !(3i64 << FIELD)), field),
    )?;
    done(())
}
