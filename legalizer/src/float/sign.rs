//! Sign operations, constants, and operations that are a few others in a row.

use crate::prelude::*;

pub(crate) fn lower_constant(b: &Context<'_>, op: &Operation) -> Rewritten {
    let Some(pattern) = b.read(|f| f.operand_value(op.sources()[0])) else {
        return refuse("the constant is malformed");
    };
    done(b.constant(op.ty().as_integers(), pattern))
}

pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (x, bits) = (b.as_integers(op.reg(0)), op.ty().element_bits());
    let magnitude = || b.and(x, WideInt::signed_max(bits));
    done(match op.opcode() {
        G_FNEG => b.xor(x, WideInt::signed_min(bits)),
        G_FABS => magnitude(),
        _ => {
            let sign = b.as_integers(op.reg(1));
            let moved = match b.bits(sign).checked_sub(bits) {
                Some(excess) => b.trunc(b.ty(x), b.lshr(sign, excess)),
                None => b.shl(b.anyext(b.ty(x), sign), bits - b.bits(sign)),
            };
            let moved = if b.ty(moved) == b.ty(x) { moved } else { b.splat(b.ty(x), moved) };
            b.or(magnitude(), b.and(moved, WideInt::signed_min(bits)))
        }
    })
}

pub(crate) fn lower_composite(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (x, ty) = (op.reg(0), op.ty());
    super::format_of(ty)?;
    let flagged = |opcode: Opcode, sources: &[Reg]| {
        b.emit(&Operation::new(opcode, &[ty], sources.iter().copied()).with_flags(op.flags()))[0]
    };
    match op.opcode() {
        G_FSUB => done(flagged(G_FADD, &[x, b.fneg(op.reg(1))])),
        G_FMAD => done(flagged(G_FADD, &[b.fmul(x, op.reg(1)), op.reg(2)])),
        G_FCANONICALIZE if b.is_native(G_FMINIMUMNUM, &[ty]) => done(flagged(G_FMINIMUMNUM, &[x, x])),
        G_FCANONICALIZE => done(flagged(G_FMUL, &[x, b.constant(ty, 1.0)])),
        G_FSINCOS => done((b.unary(G_FSIN, x), b.unary(G_FCOS, x))),
        _ => {
            let exponent = b.apply(G_SITOFP, b.ty(op.reg(1)).with_element(ty), &[op.reg(1)]);
            done(flagged(G_FPOW, &[x, if b.ty(exponent) == ty { exponent } else { b.splat(ty, exponent) }]))
        }
    }
}
