// Generated from rules/targets/mips.td by `gen-rules`. Edit that file, not this one.

//! The target's intrinsics, and a builder for each. An argument that must be an immediate is an `i64`.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{BadIntrinsicCall, Builder, Constraint, ImmArg, Intrinsic, Operand, Properties, Reg, Regs, Type};

type Built = Result<Regs, BadIntrinsicCall>;

/// A plain call is much quicker to compile than `into`, of which there would be thousands.
#[inline]
fn reg(reg: Reg) -> Operand {
    reg.into()
}

/// Every declaration, by name.
pub static ALL: &[Intrinsic] = &[
    Intrinsic::new("llvm.mips.absq.s.ph", "v2i16", "v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.absq.s.qb", "v4i8", "v4i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.absq.s.w", "i32", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.add.a.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.add.a.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.add.a.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.add.a.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addq.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addq.s.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addq.s.w", "i32", "i32 i32", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.addqh.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addqh.r.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addqh.r.w", "i32", "i32 i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addqh.w", "i32", "i32 i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.a.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.a.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.a.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.a.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adds.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addsc", "i32", "i32 i32", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.addu.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.addu.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addu.s.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.addu.s.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adduh.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.adduh.r.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addv.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addv.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addv.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addv.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.addvi.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x10), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.addvi.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x10), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.addvi.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x10), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.addvi.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x10), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.addwc", "i32", "i32 i32", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.and.v", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.andi.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.append", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.asub.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.asub.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.asub.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.asub.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.asub.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.asub.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.asub.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.asub.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ave.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.ave.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.ave.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.ave.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.ave.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.ave.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.ave.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.ave.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.aver.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.balign", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.bclr.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bclr.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bclr.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bclr.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bclri.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bclri.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bclri.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bclri.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.binsl.b", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsl.d", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsl.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsl.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsli.b", "v16i8", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.binsli.d", "v2i64", "v2i64 v2i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.binsli.h", "v8i16", "v8i16 v8i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.binsli.w", "v4i32", "v4i32 v4i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.binsr.b", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsr.d", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsr.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsr.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.binsri.b", "v16i8", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.binsri.d", "v2i64", "v2i64 v2i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.binsri.h", "v8i16", "v8i16 v8i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.binsri.w", "v4i32", "v4i32 v4i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.bitrev", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bmnz.v", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bmnzi.b", "v16i8", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.bmz.v", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bmzi.b", "v16i8", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.bneg.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bneg.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bneg.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bneg.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bnegi.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bnegi.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bnegi.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bnegi.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bnz.b", "i32", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bnz.d", "i32", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bnz.h", "i32", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bnz.v", "i32", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bnz.w", "i32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bposge32", "i32", "", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.bsel.v", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bseli.b", "v16i8", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.bset.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bset.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bset.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bset.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bseti.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bseti.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bseti.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bseti.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.bz.b", "i32", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bz.d", "i32", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bz.h", "i32", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bz.v", "i32", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.bz.w", "i32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ceq.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ceq.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ceq.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ceq.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ceqi.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.ceqi.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.ceqi.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.ceqi.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.cfcmsa", "i32", "i32", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.mips.cle.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.cle.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.cle.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.cle.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.cle.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.cle.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.cle.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.cle.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clei.s.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clei.s.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clei.s.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clei.s.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clei.u.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clei.u.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clei.u.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clei.u.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clt.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clt.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clt.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clt.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clt.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clt.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clt.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clt.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.clti.s.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clti.s.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clti.s.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clti.s.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clti.u.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clti.u.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clti.u.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.clti.u.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.cmp.eq.ph", "", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.cmp.le.ph", "", "v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.cmp.lt.ph", "", "v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.cmpgdu.eq.qb", "i32", "v4i8 v4i8", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.cmpgdu.le.qb", "i32", "v4i8 v4i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.cmpgdu.lt.qb", "i32", "v4i8 v4i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.cmpgu.eq.qb", "i32", "v4i8 v4i8", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.cmpgu.le.qb", "i32", "v4i8 v4i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.cmpgu.lt.qb", "i32", "v4i8 v4i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.cmpu.eq.qb", "", "v4i8 v4i8", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.cmpu.le.qb", "", "v4i8 v4i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.cmpu.lt.qb", "", "v4i8 v4i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.copy.s.b", "i32", "v16i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.copy.s.d", "i64", "v2i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.copy.s.h", "i32", "v8i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.copy.s.w", "i32", "v4i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.copy.u.b", "i32", "v16i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.copy.u.d", "i64", "v2i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.copy.u.h", "i32", "v8i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.copy.u.w", "i32", "v4i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ctcmsa", "", "i32 i32", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.mips.div.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.div.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.div.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.div.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.div.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.div.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.div.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.div.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dlsa", "i64", "i64 i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dotp.s.d", "v2i64", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dotp.s.h", "v8i16", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dotp.s.w", "v4i32", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dotp.u.d", "v2i64", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dotp.u.h", "v8i16", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dotp.u.w", "v4i32", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpa.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpadd.s.d", "v2i64", "v2i64 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpadd.s.h", "v8i16", "v8i16 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpadd.s.w", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpadd.u.d", "v2i64", "v2i64 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpadd.u.h", "v8i16", "v8i16 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpadd.u.w", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpaq.s.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpaq.sa.l.w", "i64", "i64 i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpaqx.s.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpaqx.sa.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpau.h.qbl", "i64", "i64 v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpau.h.qbr", "i64", "i64 v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpax.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dps.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsq.s.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpsq.sa.l.w", "i64", "i64 i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpsqx.s.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpsqx.sa.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.dpsu.h.qbl", "i64", "i64 v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsu.h.qbr", "i64", "i64 v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsub.s.d", "v2i64", "v2i64 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsub.s.h", "v8i16", "v8i16 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsub.s.w", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsub.u.d", "v2i64", "v2i64 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsub.u.h", "v8i16", "v8i16 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsub.u.w", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.dpsx.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.extp", "i32", "i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.extpdp", "i32", "i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.extr.r.w", "i32", "i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.extr.rs.w", "i32", "i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.extr.s.h", "i32", "i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.extr.w", "i32", "i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.fadd.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fadd.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcaf.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcaf.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fceq.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fceq.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fclass.d", "v2i64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fclass.w", "v4i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcle.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcle.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fclt.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fclt.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcne.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcne.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcor.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcor.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcueq.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcueq.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcule.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcule.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcult.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcult.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcun.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcun.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcune.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fcune.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fdiv.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fdiv.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexdo.h", "v8f16", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexdo.w", "v4f32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexp2.d", "v2f64", "v2f64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexp2.w", "v4f32", "v4f32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexupl.d", "v2f64", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexupl.w", "v4f32", "v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexupr.d", "v2f64", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fexupr.w", "v4f32", "v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffint.s.d", "v2f64", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffint.s.w", "v4f32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffint.u.d", "v2f64", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffint.u.w", "v4f32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffql.d", "v2f64", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffql.w", "v4f32", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffqr.d", "v2f64", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ffqr.w", "v4f32", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fill.b", "v16i8", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fill.d", "v2i64", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fill.h", "v8i16", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fill.w", "v4i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.flog2.d", "v2f64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.flog2.w", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmadd.d", "v2f64", "v2f64 v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmadd.w", "v4f32", "v4f32 v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmax.a.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmax.a.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmax.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmax.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmin.a.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmin.a.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmin.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmin.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmsub.d", "v2f64", "v2f64 v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmsub.w", "v4f32", "v4f32 v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmul.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fmul.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.frcp.d", "v2f64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.frcp.w", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.frint.d", "v2f64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.frint.w", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.frsqrt.d", "v2f64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.frsqrt.w", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsaf.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsaf.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fseq.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fseq.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsle.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsle.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fslt.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fslt.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsne.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsne.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsor.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsor.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsqrt.d", "v2f64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsqrt.w", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsub.d", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsub.w", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsueq.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsueq.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsule.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsule.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsult.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsult.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsun.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsun.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsune.d", "v2i64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.fsune.w", "v4i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftint.s.d", "v2i64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftint.s.w", "v4i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftint.u.d", "v2i64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftint.u.w", "v4i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftq.h", "v8i16", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftq.w", "v4i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftrunc.s.d", "v2i64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftrunc.s.w", "v4i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftrunc.u.d", "v2i64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ftrunc.u.w", "v4i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hadd.s.d", "v2i64", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hadd.s.h", "v8i16", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hadd.s.w", "v4i32", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hadd.u.d", "v2i64", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hadd.u.h", "v8i16", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hadd.u.w", "v4i32", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hsub.s.d", "v2i64", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hsub.s.h", "v8i16", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hsub.s.w", "v4i32", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hsub.u.d", "v2i64", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hsub.u.h", "v8i16", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.hsub.u.w", "v4i32", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvev.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvev.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvev.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvev.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvl.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvl.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvl.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvl.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvod.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvod.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvod.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvod.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvr.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvr.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvr.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ilvr.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.insert.b", "v16i8", "v16i8 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.insert.d", "v2i64", "v2i64 i32 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.insert.h", "v8i16", "v8i16 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.insert.w", "v4i32", "v4i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.insv", "i32", "i32 i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.insve.b", "v16i8", "v16i8 i32 v16i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.insve.d", "v2i64", "v2i64 i32 v2i64", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.insve.h", "v8i16", "v8i16 i32 v8i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.insve.w", "v4i32", "v4i32 i32 v4i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.lbux", "i32", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.ld.b", "v16i8", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.ld.d", "v2i64", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.ld.h", "v8i16", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.ld.w", "v4i32", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.ldi.b", "v16i8", "i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.mips.ldi.d", "v2i64", "i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.mips.ldi.h", "v8i16", "i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.mips.ldi.w", "v4i32", "i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.mips.ldr.d", "v2i64", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.ldr.w", "v4i32", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.lhx", "i32", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.lsa", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.lwx", "i32", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.madd", "i64", "i64 i32 i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.madd.q.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.madd.q.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maddr.q.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maddr.q.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maddu", "i64", "i64 i32 i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.maddv.b", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maddv.d", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maddv.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maddv.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maq.s.w.phl", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.maq.s.w.phr", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.maq.sa.w.phl", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.maq.sa.w.phr", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.max.a.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.a.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.a.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.a.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.max.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.maxi.s.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.maxi.s.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.maxi.s.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.maxi.s.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.maxi.u.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.maxi.u.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.maxi.u.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.maxi.u.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.min.a.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.a.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.a.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.a.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.min.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mini.s.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mini.s.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mini.s.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mini.s.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mini.u.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mini.u.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mini.u.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mini.u.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.mod.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mod.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mod.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mod.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mod.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mod.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mod.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mod.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.modsub", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.move.v", "v16i8", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msub", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msub.q.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msub.q.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msubr.q.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msubr.q.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msubu", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msubv.b", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msubv.d", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msubv.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.msubv.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mthlip", "i64", "i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.mul.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.mul.q.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mul.q.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mul.s.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.muleq.s.w.phl", "i32", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.muleq.s.w.phr", "i32", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.muleu.s.ph.qbl", "v2i16", "v4i8 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.muleu.s.ph.qbr", "v2i16", "v4i8 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.mulq.rs.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.mulq.rs.w", "i32", "i32 i32", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.mulq.s.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.mulq.s.w", "i32", "i32 i32", Properties::from_bits_retain(0x16), &[]),
    Intrinsic::new("llvm.mips.mulr.q.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mulr.q.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mulsa.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mulsaq.s.w.ph", "i64", "i64 v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.mult", "i64", "i32 i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.multu", "i64", "i32 i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.mips.mulv.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mulv.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mulv.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.mulv.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nloc.b", "v16i8", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nloc.d", "v2i64", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nloc.h", "v8i16", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nloc.w", "v4i32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nlzc.b", "v16i8", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nlzc.d", "v2i64", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nlzc.h", "v8i16", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nlzc.w", "v4i32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nor.v", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.nori.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.or.v", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.ori.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.packrl.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckev.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckev.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckev.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckev.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckod.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckod.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckod.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pckod.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pcnt.b", "v16i8", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pcnt.d", "v2i64", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pcnt.h", "v8i16", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pcnt.w", "v4i32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.pick.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.pick.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.mips.preceq.w.phl", "i32", "v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.preceq.w.phr", "i32", "v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.precequ.ph.qbl", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.precequ.ph.qbla", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.precequ.ph.qbr", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.precequ.ph.qbra", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.preceu.ph.qbl", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.preceu.ph.qbla", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.preceu.ph.qbr", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.preceu.ph.qbra", "v2i16", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.precr.qb.ph", "v4i8", "v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.precr.sra.ph.w", "v2i16", "i32 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.precr.sra.r.ph.w", "v2i16", "i32 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.precrq.ph.w", "v2i16", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.precrq.qb.ph", "v4i8", "v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.precrq.rs.ph.w", "v2i16", "i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.precrqu.s.qb.ph", "v4i8", "v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.prepend", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.raddu.w.qb", "i32", "v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.rddsp", "i32", "i32", Properties::from_bits_retain(0x2), L3),
    Intrinsic::new("llvm.mips.repl.ph", "v2i16", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.repl.qb", "v4i8", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sat.s.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sat.s.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sat.s.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sat.s.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sat.u.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sat.u.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sat.u.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sat.u.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.shf.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.shf.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.shf.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.shilo", "i64", "i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.shll.ph", "v2i16", "v2i16 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.shll.qb", "v4i8", "v4i8 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.shll.s.ph", "v2i16", "v2i16 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.shll.s.w", "i32", "i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.shra.ph", "v2i16", "v2i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.shra.qb", "v4i8", "v4i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.shra.r.ph", "v2i16", "v2i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.shra.r.qb", "v4i8", "v4i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.shra.r.w", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.shrl.ph", "v2i16", "v2i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.shrl.qb", "v4i8", "v4i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sld.b", "v16i8", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sld.d", "v2i64", "v2i64 v2i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sld.h", "v8i16", "v8i16 v8i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sld.w", "v4i32", "v4i32 v4i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sldi.b", "v16i8", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.sldi.d", "v2i64", "v2i64 v2i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.sldi.h", "v8i16", "v8i16 v8i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.sldi.w", "v4i32", "v4i32 v4i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.mips.sll.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sll.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sll.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sll.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.slli.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.slli.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.slli.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.slli.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.splat.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.splat.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.splat.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.splat.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.splati.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.splati.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.splati.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.splati.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.sra.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sra.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sra.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.sra.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srai.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srai.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srai.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srai.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srar.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srar.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srar.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srar.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srari.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srari.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srari.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srari.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srl.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srl.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srl.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srl.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srli.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srli.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srli.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srli.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srlr.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srlr.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srlr.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srlr.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.srlri.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srlri.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srlri.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.srlri.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.mips.st.b", "", "v16i8 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.st.d", "", "v2i64 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.st.h", "", "v8i16 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.st.w", "", "v4i32 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.str.d", "", "v2i64 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.str.w", "", "v4i32 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.subq.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subq.s.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subq.s.w", "i32", "i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.subqh.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subqh.r.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subqh.r.w", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subqh.w", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subs.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsus.u.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsus.u.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsus.u.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsus.u.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsuu.s.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsuu.s.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsuu.s.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subsuu.s.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subu.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.subu.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subu.s.ph", "v2i16", "v2i16 v2i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.mips.subu.s.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subuh.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subuh.r.qb", "v4i8", "v4i8 v4i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subv.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subv.d", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subv.h", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subv.w", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.subvi.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.subvi.d", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.subvi.h", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.subvi.w", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), L0).with_constraints(L1),
    Intrinsic::new("llvm.mips.vshf.b", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.vshf.d", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.vshf.h", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.vshf.w", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.wrdsp", "", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.mips.xor.v", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.mips.xori.b", "v16i8", "v16i8 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.thread.pointer", "anyptr", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.va_copy", "", "ptr ptr", Properties::from_bits_retain(0x1), &[]),
];

const L0: &[ImmArg] = &[ImmArg::new(1, &[])];
const L1: &[Constraint] = &[Constraint::Values("", 1, &[(0, 32)])];
const L2: &[ImmArg] = &[ImmArg::new(2, &[])];
const L3: &[ImmArg] = &[ImmArg::new(0, &[])];

#[doc = "`llvm.mips.absq.s.ph`"] #[inline] pub fn r#mips_absq_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[0], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.absq.s.qb`"] #[inline] pub fn r#mips_absq_s_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.absq.s.w`"] #[inline] pub fn r#mips_absq_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[2], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.add.a.b`"] #[inline] pub fn r#mips_add_a_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[3], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.add.a.d`"] #[inline] pub fn r#mips_add_a_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[4], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.add.a.h`"] #[inline] pub fn r#mips_add_a_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[5], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.add.a.w`"] #[inline] pub fn r#mips_add_a_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[6], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addq.ph`"] #[inline] pub fn r#mips_addq_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[7], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addq.s.ph`"] #[inline] pub fn r#mips_addq_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[8], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addq.s.w`"] #[inline] pub fn r#mips_addq_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[9], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addqh.ph`"] #[inline] pub fn r#mips_addqh_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[10], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addqh.r.ph`"] #[inline] pub fn r#mips_addqh_r_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[11], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addqh.r.w`"] #[inline] pub fn r#mips_addqh_r_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[12], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addqh.w`"] #[inline] pub fn r#mips_addqh_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[13], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.a.b`"] #[inline] pub fn r#mips_adds_a_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[14], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.a.d`"] #[inline] pub fn r#mips_adds_a_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[15], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.a.h`"] #[inline] pub fn r#mips_adds_a_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[16], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.a.w`"] #[inline] pub fn r#mips_adds_a_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[17], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.s.b`"] #[inline] pub fn r#mips_adds_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[18], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.s.d`"] #[inline] pub fn r#mips_adds_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[19], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.s.h`"] #[inline] pub fn r#mips_adds_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[20], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.s.w`"] #[inline] pub fn r#mips_adds_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[21], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.u.b`"] #[inline] pub fn r#mips_adds_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[22], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.u.d`"] #[inline] pub fn r#mips_adds_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[23], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.u.h`"] #[inline] pub fn r#mips_adds_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[24], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adds.u.w`"] #[inline] pub fn r#mips_adds_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[25], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addsc`"] #[inline] pub fn r#mips_addsc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[26], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addu.ph`"] #[inline] pub fn r#mips_addu_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[27], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addu.qb`"] #[inline] pub fn r#mips_addu_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[28], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addu.s.ph`"] #[inline] pub fn r#mips_addu_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[29], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addu.s.qb`"] #[inline] pub fn r#mips_addu_s_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[30], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adduh.qb`"] #[inline] pub fn r#mips_adduh_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[31], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.adduh.r.qb`"] #[inline] pub fn r#mips_adduh_r_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[32], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addv.b`"] #[inline] pub fn r#mips_addv_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[33], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addv.d`"] #[inline] pub fn r#mips_addv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[34], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addv.h`"] #[inline] pub fn r#mips_addv_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[35], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addv.w`"] #[inline] pub fn r#mips_addv_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[36], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.addvi.b`"] #[inline] pub fn r#mips_addvi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[37], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.addvi.d`"] #[inline] pub fn r#mips_addvi_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[38], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.addvi.h`"] #[inline] pub fn r#mips_addvi_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[39], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.addvi.w`"] #[inline] pub fn r#mips_addvi_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[40], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.addwc`"] #[inline] pub fn r#mips_addwc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[41], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.and.v`"] #[inline] pub fn r#mips_and_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[42], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.andi.b`"] #[inline] pub fn r#mips_andi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[43], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.append`"] #[inline] pub fn r#mips_append(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[44], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.asub.s.b`"] #[inline] pub fn r#mips_asub_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[45], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.asub.s.d`"] #[inline] pub fn r#mips_asub_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[46], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.asub.s.h`"] #[inline] pub fn r#mips_asub_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[47], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.asub.s.w`"] #[inline] pub fn r#mips_asub_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[48], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.asub.u.b`"] #[inline] pub fn r#mips_asub_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[49], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.asub.u.d`"] #[inline] pub fn r#mips_asub_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[50], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.asub.u.h`"] #[inline] pub fn r#mips_asub_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[51], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.asub.u.w`"] #[inline] pub fn r#mips_asub_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[52], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.s.b`"] #[inline] pub fn r#mips_ave_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[53], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.s.d`"] #[inline] pub fn r#mips_ave_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[54], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.s.h`"] #[inline] pub fn r#mips_ave_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[55], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.s.w`"] #[inline] pub fn r#mips_ave_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[56], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.u.b`"] #[inline] pub fn r#mips_ave_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[57], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.u.d`"] #[inline] pub fn r#mips_ave_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[58], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.u.h`"] #[inline] pub fn r#mips_ave_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[59], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ave.u.w`"] #[inline] pub fn r#mips_ave_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[60], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.s.b`"] #[inline] pub fn r#mips_aver_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[61], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.s.d`"] #[inline] pub fn r#mips_aver_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[62], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.s.h`"] #[inline] pub fn r#mips_aver_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[63], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.s.w`"] #[inline] pub fn r#mips_aver_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[64], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.u.b`"] #[inline] pub fn r#mips_aver_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[65], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.u.d`"] #[inline] pub fn r#mips_aver_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[66], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.u.h`"] #[inline] pub fn r#mips_aver_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[67], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.aver.u.w`"] #[inline] pub fn r#mips_aver_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[68], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.balign`"] #[inline] pub fn r#mips_balign(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[69], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.bclr.b`"] #[inline] pub fn r#mips_bclr_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[70], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bclr.d`"] #[inline] pub fn r#mips_bclr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[71], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bclr.h`"] #[inline] pub fn r#mips_bclr_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[72], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bclr.w`"] #[inline] pub fn r#mips_bclr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[73], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bclri.b`"] #[inline] pub fn r#mips_bclri_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[74], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bclri.d`"] #[inline] pub fn r#mips_bclri_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[75], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bclri.h`"] #[inline] pub fn r#mips_bclri_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[76], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bclri.w`"] #[inline] pub fn r#mips_bclri_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[77], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.binsl.b`"] #[inline] pub fn r#mips_binsl_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[78], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsl.d`"] #[inline] pub fn r#mips_binsl_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[79], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsl.h`"] #[inline] pub fn r#mips_binsl_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[80], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsl.w`"] #[inline] pub fn r#mips_binsl_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[81], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsli.b`"] #[inline] pub fn r#mips_binsli_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[82], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.binsli.d`"] #[inline] pub fn r#mips_binsli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[83], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.binsli.h`"] #[inline] pub fn r#mips_binsli_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[84], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.binsli.w`"] #[inline] pub fn r#mips_binsli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[85], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.binsr.b`"] #[inline] pub fn r#mips_binsr_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[86], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsr.d`"] #[inline] pub fn r#mips_binsr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[87], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsr.h`"] #[inline] pub fn r#mips_binsr_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[88], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsr.w`"] #[inline] pub fn r#mips_binsr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[89], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.binsri.b`"] #[inline] pub fn r#mips_binsri_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[90], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.binsri.d`"] #[inline] pub fn r#mips_binsri_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[91], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.binsri.h`"] #[inline] pub fn r#mips_binsri_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[92], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.binsri.w`"] #[inline] pub fn r#mips_binsri_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[93], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.bitrev`"] #[inline] pub fn r#mips_bitrev(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[94], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bmnz.v`"] #[inline] pub fn r#mips_bmnz_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[95], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.bmnzi.b`"] #[inline] pub fn r#mips_bmnzi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[96], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.bmz.v`"] #[inline] pub fn r#mips_bmz_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[97], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.bmzi.b`"] #[inline] pub fn r#mips_bmzi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[98], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.bneg.b`"] #[inline] pub fn r#mips_bneg_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[99], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bneg.d`"] #[inline] pub fn r#mips_bneg_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[100], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bneg.h`"] #[inline] pub fn r#mips_bneg_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[101], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bneg.w`"] #[inline] pub fn r#mips_bneg_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[102], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bnegi.b`"] #[inline] pub fn r#mips_bnegi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[103], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bnegi.d`"] #[inline] pub fn r#mips_bnegi_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[104], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bnegi.h`"] #[inline] pub fn r#mips_bnegi_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[105], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bnegi.w`"] #[inline] pub fn r#mips_bnegi_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[106], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bnz.b`"] #[inline] pub fn r#mips_bnz_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[107], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bnz.d`"] #[inline] pub fn r#mips_bnz_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[108], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bnz.h`"] #[inline] pub fn r#mips_bnz_h(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[109], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bnz.v`"] #[inline] pub fn r#mips_bnz_v(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[110], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bnz.w`"] #[inline] pub fn r#mips_bnz_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[111], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bposge32`"] #[inline] pub fn r#mips_bposge32(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[112], &results, &[]) }
#[doc = "`llvm.mips.bsel.v`"] #[inline] pub fn r#mips_bsel_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[113], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.bseli.b`"] #[inline] pub fn r#mips_bseli_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[114], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.bset.b`"] #[inline] pub fn r#mips_bset_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[115], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bset.d`"] #[inline] pub fn r#mips_bset_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[116], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bset.h`"] #[inline] pub fn r#mips_bset_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[117], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bset.w`"] #[inline] pub fn r#mips_bset_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[118], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.bseti.b`"] #[inline] pub fn r#mips_bseti_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[119], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bseti.d`"] #[inline] pub fn r#mips_bseti_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[120], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bseti.h`"] #[inline] pub fn r#mips_bseti_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[121], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bseti.w`"] #[inline] pub fn r#mips_bseti_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[122], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.bz.b`"] #[inline] pub fn r#mips_bz_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[123], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bz.d`"] #[inline] pub fn r#mips_bz_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[124], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bz.h`"] #[inline] pub fn r#mips_bz_h(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[125], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bz.v`"] #[inline] pub fn r#mips_bz_v(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[126], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.bz.w`"] #[inline] pub fn r#mips_bz_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[127], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ceq.b`"] #[inline] pub fn r#mips_ceq_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[128], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ceq.d`"] #[inline] pub fn r#mips_ceq_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[129], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ceq.h`"] #[inline] pub fn r#mips_ceq_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[130], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ceq.w`"] #[inline] pub fn r#mips_ceq_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[131], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ceqi.b`"] #[inline] pub fn r#mips_ceqi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[132], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.ceqi.d`"] #[inline] pub fn r#mips_ceqi_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[133], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.ceqi.h`"] #[inline] pub fn r#mips_ceqi_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[134], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.ceqi.w`"] #[inline] pub fn r#mips_ceqi_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[135], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.cfcmsa`"] #[inline] pub fn r#mips_cfcmsa(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[136], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.mips.cle.s.b`"] #[inline] pub fn r#mips_cle_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[137], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cle.s.d`"] #[inline] pub fn r#mips_cle_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[138], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cle.s.h`"] #[inline] pub fn r#mips_cle_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[139], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cle.s.w`"] #[inline] pub fn r#mips_cle_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[140], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cle.u.b`"] #[inline] pub fn r#mips_cle_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[141], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cle.u.d`"] #[inline] pub fn r#mips_cle_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[142], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cle.u.h`"] #[inline] pub fn r#mips_cle_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[143], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cle.u.w`"] #[inline] pub fn r#mips_cle_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[144], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clei.s.b`"] #[inline] pub fn r#mips_clei_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[145], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clei.s.d`"] #[inline] pub fn r#mips_clei_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[146], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clei.s.h`"] #[inline] pub fn r#mips_clei_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[147], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clei.s.w`"] #[inline] pub fn r#mips_clei_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[148], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clei.u.b`"] #[inline] pub fn r#mips_clei_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[149], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clei.u.d`"] #[inline] pub fn r#mips_clei_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[150], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clei.u.h`"] #[inline] pub fn r#mips_clei_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[151], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clei.u.w`"] #[inline] pub fn r#mips_clei_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[152], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clt.s.b`"] #[inline] pub fn r#mips_clt_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[153], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clt.s.d`"] #[inline] pub fn r#mips_clt_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[154], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clt.s.h`"] #[inline] pub fn r#mips_clt_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[155], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clt.s.w`"] #[inline] pub fn r#mips_clt_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[156], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clt.u.b`"] #[inline] pub fn r#mips_clt_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[157], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clt.u.d`"] #[inline] pub fn r#mips_clt_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[158], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clt.u.h`"] #[inline] pub fn r#mips_clt_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[159], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clt.u.w`"] #[inline] pub fn r#mips_clt_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[160], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.clti.s.b`"] #[inline] pub fn r#mips_clti_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[161], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clti.s.d`"] #[inline] pub fn r#mips_clti_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[162], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clti.s.h`"] #[inline] pub fn r#mips_clti_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[163], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clti.s.w`"] #[inline] pub fn r#mips_clti_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[164], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clti.u.b`"] #[inline] pub fn r#mips_clti_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[165], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clti.u.d`"] #[inline] pub fn r#mips_clti_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[166], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clti.u.h`"] #[inline] pub fn r#mips_clti_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[167], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.clti.u.w`"] #[inline] pub fn r#mips_clti_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[168], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.cmp.eq.ph`"] #[inline] pub fn r#mips_cmp_eq_ph(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[169], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmp.le.ph`"] #[inline] pub fn r#mips_cmp_le_ph(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[170], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmp.lt.ph`"] #[inline] pub fn r#mips_cmp_lt_ph(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[171], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpgdu.eq.qb`"] #[inline] pub fn r#mips_cmpgdu_eq_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[172], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpgdu.le.qb`"] #[inline] pub fn r#mips_cmpgdu_le_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[173], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpgdu.lt.qb`"] #[inline] pub fn r#mips_cmpgdu_lt_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[174], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpgu.eq.qb`"] #[inline] pub fn r#mips_cmpgu_eq_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[175], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpgu.le.qb`"] #[inline] pub fn r#mips_cmpgu_le_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[176], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpgu.lt.qb`"] #[inline] pub fn r#mips_cmpgu_lt_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[177], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpu.eq.qb`"] #[inline] pub fn r#mips_cmpu_eq_qb(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[178], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpu.le.qb`"] #[inline] pub fn r#mips_cmpu_le_qb(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[179], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.cmpu.lt.qb`"] #[inline] pub fn r#mips_cmpu_lt_qb(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[180], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.s.b`"] #[inline] pub fn r#mips_copy_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[181], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.s.d`"] #[inline] pub fn r#mips_copy_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[182], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.s.h`"] #[inline] pub fn r#mips_copy_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[183], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.s.w`"] #[inline] pub fn r#mips_copy_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[184], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.u.b`"] #[inline] pub fn r#mips_copy_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[185], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.u.d`"] #[inline] pub fn r#mips_copy_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[186], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.u.h`"] #[inline] pub fn r#mips_copy_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[187], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.copy.u.w`"] #[inline] pub fn r#mips_copy_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[188], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ctcmsa`"] #[inline] pub fn r#mips_ctcmsa(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[189], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.s.b`"] #[inline] pub fn r#mips_div_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[190], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.s.d`"] #[inline] pub fn r#mips_div_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[191], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.s.h`"] #[inline] pub fn r#mips_div_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[192], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.s.w`"] #[inline] pub fn r#mips_div_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[193], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.u.b`"] #[inline] pub fn r#mips_div_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[194], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.u.d`"] #[inline] pub fn r#mips_div_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[195], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.u.h`"] #[inline] pub fn r#mips_div_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[196], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.div.u.w`"] #[inline] pub fn r#mips_div_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[197], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.dlsa`"] #[inline] pub fn r#mips_dlsa(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[198], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dotp.s.d`"] #[inline] pub fn r#mips_dotp_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[199], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.dotp.s.h`"] #[inline] pub fn r#mips_dotp_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[200], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.dotp.s.w`"] #[inline] pub fn r#mips_dotp_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[201], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.dotp.u.d`"] #[inline] pub fn r#mips_dotp_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[202], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.dotp.u.h`"] #[inline] pub fn r#mips_dotp_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[203], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.dotp.u.w`"] #[inline] pub fn r#mips_dotp_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[204], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.dpa.w.ph`"] #[inline] pub fn r#mips_dpa_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[205], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpadd.s.d`"] #[inline] pub fn r#mips_dpadd_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[206], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpadd.s.h`"] #[inline] pub fn r#mips_dpadd_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[207], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpadd.s.w`"] #[inline] pub fn r#mips_dpadd_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[208], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpadd.u.d`"] #[inline] pub fn r#mips_dpadd_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[209], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpadd.u.h`"] #[inline] pub fn r#mips_dpadd_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[210], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpadd.u.w`"] #[inline] pub fn r#mips_dpadd_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[211], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpaq.s.w.ph`"] #[inline] pub fn r#mips_dpaq_s_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[212], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpaq.sa.l.w`"] #[inline] pub fn r#mips_dpaq_sa_l_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[213], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpaqx.s.w.ph`"] #[inline] pub fn r#mips_dpaqx_s_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[214], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpaqx.sa.w.ph`"] #[inline] pub fn r#mips_dpaqx_sa_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[215], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpau.h.qbl`"] #[inline] pub fn r#mips_dpau_h_qbl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[216], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpau.h.qbr`"] #[inline] pub fn r#mips_dpau_h_qbr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[217], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpax.w.ph`"] #[inline] pub fn r#mips_dpax_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[218], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dps.w.ph`"] #[inline] pub fn r#mips_dps_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[219], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsq.s.w.ph`"] #[inline] pub fn r#mips_dpsq_s_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[220], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsq.sa.l.w`"] #[inline] pub fn r#mips_dpsq_sa_l_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[221], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsqx.s.w.ph`"] #[inline] pub fn r#mips_dpsqx_s_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[222], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsqx.sa.w.ph`"] #[inline] pub fn r#mips_dpsqx_sa_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[223], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsu.h.qbl`"] #[inline] pub fn r#mips_dpsu_h_qbl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[224], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsu.h.qbr`"] #[inline] pub fn r#mips_dpsu_h_qbr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[225], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsub.s.d`"] #[inline] pub fn r#mips_dpsub_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[226], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsub.s.h`"] #[inline] pub fn r#mips_dpsub_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[227], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsub.s.w`"] #[inline] pub fn r#mips_dpsub_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[228], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsub.u.d`"] #[inline] pub fn r#mips_dpsub_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[229], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsub.u.h`"] #[inline] pub fn r#mips_dpsub_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[230], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsub.u.w`"] #[inline] pub fn r#mips_dpsub_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[231], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.dpsx.w.ph`"] #[inline] pub fn r#mips_dpsx_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[232], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.extp`"] #[inline] pub fn r#mips_extp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[233], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.extpdp`"] #[inline] pub fn r#mips_extpdp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[234], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.extr.r.w`"] #[inline] pub fn r#mips_extr_r_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[235], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.extr.rs.w`"] #[inline] pub fn r#mips_extr_rs_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[236], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.extr.s.h`"] #[inline] pub fn r#mips_extr_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[237], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.extr.w`"] #[inline] pub fn r#mips_extr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[238], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fadd.d`"] #[inline] pub fn r#mips_fadd_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[239], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fadd.w`"] #[inline] pub fn r#mips_fadd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[240], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcaf.d`"] #[inline] pub fn r#mips_fcaf_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[241], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcaf.w`"] #[inline] pub fn r#mips_fcaf_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[242], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fceq.d`"] #[inline] pub fn r#mips_fceq_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[243], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fceq.w`"] #[inline] pub fn r#mips_fceq_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[244], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fclass.d`"] #[inline] pub fn r#mips_fclass_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[245], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fclass.w`"] #[inline] pub fn r#mips_fclass_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[246], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fcle.d`"] #[inline] pub fn r#mips_fcle_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[247], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcle.w`"] #[inline] pub fn r#mips_fcle_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[248], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fclt.d`"] #[inline] pub fn r#mips_fclt_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[249], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fclt.w`"] #[inline] pub fn r#mips_fclt_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[250], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcne.d`"] #[inline] pub fn r#mips_fcne_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[251], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcne.w`"] #[inline] pub fn r#mips_fcne_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[252], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcor.d`"] #[inline] pub fn r#mips_fcor_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[253], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcor.w`"] #[inline] pub fn r#mips_fcor_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[254], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcueq.d`"] #[inline] pub fn r#mips_fcueq_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[255], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcueq.w`"] #[inline] pub fn r#mips_fcueq_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[256], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcule.d`"] #[inline] pub fn r#mips_fcule_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[257], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcule.w`"] #[inline] pub fn r#mips_fcule_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[258], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcult.d`"] #[inline] pub fn r#mips_fcult_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[259], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcult.w`"] #[inline] pub fn r#mips_fcult_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[260], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcun.d`"] #[inline] pub fn r#mips_fcun_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[261], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcun.w`"] #[inline] pub fn r#mips_fcun_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[262], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcune.d`"] #[inline] pub fn r#mips_fcune_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[263], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fcune.w`"] #[inline] pub fn r#mips_fcune_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[264], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fdiv.d`"] #[inline] pub fn r#mips_fdiv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[265], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fdiv.w`"] #[inline] pub fn r#mips_fdiv_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[266], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fexdo.h`"] #[inline] pub fn r#mips_fexdo_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[267], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fexdo.w`"] #[inline] pub fn r#mips_fexdo_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[268], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fexp2.d`"] #[inline] pub fn r#mips_fexp2_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[269], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fexp2.w`"] #[inline] pub fn r#mips_fexp2_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[270], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fexupl.d`"] #[inline] pub fn r#mips_fexupl_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[271], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fexupl.w`"] #[inline] pub fn r#mips_fexupl_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[272], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fexupr.d`"] #[inline] pub fn r#mips_fexupr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[273], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fexupr.w`"] #[inline] pub fn r#mips_fexupr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[274], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffint.s.d`"] #[inline] pub fn r#mips_ffint_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[275], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffint.s.w`"] #[inline] pub fn r#mips_ffint_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[276], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffint.u.d`"] #[inline] pub fn r#mips_ffint_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[277], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffint.u.w`"] #[inline] pub fn r#mips_ffint_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[278], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffql.d`"] #[inline] pub fn r#mips_ffql_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[279], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffql.w`"] #[inline] pub fn r#mips_ffql_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[280], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffqr.d`"] #[inline] pub fn r#mips_ffqr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[281], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ffqr.w`"] #[inline] pub fn r#mips_ffqr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[282], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fill.b`"] #[inline] pub fn r#mips_fill_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[283], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fill.d`"] #[inline] pub fn r#mips_fill_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[284], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fill.h`"] #[inline] pub fn r#mips_fill_h(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[285], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fill.w`"] #[inline] pub fn r#mips_fill_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[286], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.flog2.d`"] #[inline] pub fn r#mips_flog2_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[287], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.flog2.w`"] #[inline] pub fn r#mips_flog2_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[288], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fmadd.d`"] #[inline] pub fn r#mips_fmadd_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[289], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.fmadd.w`"] #[inline] pub fn r#mips_fmadd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[290], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.fmax.a.d`"] #[inline] pub fn r#mips_fmax_a_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[291], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmax.a.w`"] #[inline] pub fn r#mips_fmax_a_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[292], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmax.d`"] #[inline] pub fn r#mips_fmax_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[293], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmax.w`"] #[inline] pub fn r#mips_fmax_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[294], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmin.a.d`"] #[inline] pub fn r#mips_fmin_a_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[295], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmin.a.w`"] #[inline] pub fn r#mips_fmin_a_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[296], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmin.d`"] #[inline] pub fn r#mips_fmin_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[297], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmin.w`"] #[inline] pub fn r#mips_fmin_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[298], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmsub.d`"] #[inline] pub fn r#mips_fmsub_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[299], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.fmsub.w`"] #[inline] pub fn r#mips_fmsub_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[300], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.fmul.d`"] #[inline] pub fn r#mips_fmul_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[301], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fmul.w`"] #[inline] pub fn r#mips_fmul_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[302], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.frcp.d`"] #[inline] pub fn r#mips_frcp_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[303], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.frcp.w`"] #[inline] pub fn r#mips_frcp_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[304], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.frint.d`"] #[inline] pub fn r#mips_frint_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[305], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.frint.w`"] #[inline] pub fn r#mips_frint_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[306], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.frsqrt.d`"] #[inline] pub fn r#mips_frsqrt_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[307], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.frsqrt.w`"] #[inline] pub fn r#mips_frsqrt_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[308], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fsaf.d`"] #[inline] pub fn r#mips_fsaf_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[309], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsaf.w`"] #[inline] pub fn r#mips_fsaf_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[310], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fseq.d`"] #[inline] pub fn r#mips_fseq_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[311], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fseq.w`"] #[inline] pub fn r#mips_fseq_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[312], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsle.d`"] #[inline] pub fn r#mips_fsle_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[313], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsle.w`"] #[inline] pub fn r#mips_fsle_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[314], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fslt.d`"] #[inline] pub fn r#mips_fslt_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[315], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fslt.w`"] #[inline] pub fn r#mips_fslt_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[316], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsne.d`"] #[inline] pub fn r#mips_fsne_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[317], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsne.w`"] #[inline] pub fn r#mips_fsne_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[318], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsor.d`"] #[inline] pub fn r#mips_fsor_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[319], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsor.w`"] #[inline] pub fn r#mips_fsor_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[320], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsqrt.d`"] #[inline] pub fn r#mips_fsqrt_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[321], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fsqrt.w`"] #[inline] pub fn r#mips_fsqrt_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[322], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.fsub.d`"] #[inline] pub fn r#mips_fsub_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[323], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsub.w`"] #[inline] pub fn r#mips_fsub_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[324], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsueq.d`"] #[inline] pub fn r#mips_fsueq_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[325], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsueq.w`"] #[inline] pub fn r#mips_fsueq_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[326], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsule.d`"] #[inline] pub fn r#mips_fsule_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[327], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsule.w`"] #[inline] pub fn r#mips_fsule_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[328], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsult.d`"] #[inline] pub fn r#mips_fsult_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[329], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsult.w`"] #[inline] pub fn r#mips_fsult_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[330], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsun.d`"] #[inline] pub fn r#mips_fsun_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[331], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsun.w`"] #[inline] pub fn r#mips_fsun_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[332], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsune.d`"] #[inline] pub fn r#mips_fsune_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[333], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.fsune.w`"] #[inline] pub fn r#mips_fsune_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[334], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ftint.s.d`"] #[inline] pub fn r#mips_ftint_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[335], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ftint.s.w`"] #[inline] pub fn r#mips_ftint_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[336], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ftint.u.d`"] #[inline] pub fn r#mips_ftint_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[337], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ftint.u.w`"] #[inline] pub fn r#mips_ftint_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[338], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ftq.h`"] #[inline] pub fn r#mips_ftq_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[339], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ftq.w`"] #[inline] pub fn r#mips_ftq_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[340], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ftrunc.s.d`"] #[inline] pub fn r#mips_ftrunc_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[341], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ftrunc.s.w`"] #[inline] pub fn r#mips_ftrunc_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[342], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ftrunc.u.d`"] #[inline] pub fn r#mips_ftrunc_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[343], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.ftrunc.u.w`"] #[inline] pub fn r#mips_ftrunc_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[344], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.hadd.s.d`"] #[inline] pub fn r#mips_hadd_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[345], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hadd.s.h`"] #[inline] pub fn r#mips_hadd_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[346], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hadd.s.w`"] #[inline] pub fn r#mips_hadd_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[347], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hadd.u.d`"] #[inline] pub fn r#mips_hadd_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[348], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hadd.u.h`"] #[inline] pub fn r#mips_hadd_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[349], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hadd.u.w`"] #[inline] pub fn r#mips_hadd_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[350], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hsub.s.d`"] #[inline] pub fn r#mips_hsub_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[351], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hsub.s.h`"] #[inline] pub fn r#mips_hsub_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[352], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hsub.s.w`"] #[inline] pub fn r#mips_hsub_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[353], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hsub.u.d`"] #[inline] pub fn r#mips_hsub_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[354], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hsub.u.h`"] #[inline] pub fn r#mips_hsub_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[355], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.hsub.u.w`"] #[inline] pub fn r#mips_hsub_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[356], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvev.b`"] #[inline] pub fn r#mips_ilvev_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[357], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvev.d`"] #[inline] pub fn r#mips_ilvev_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[358], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvev.h`"] #[inline] pub fn r#mips_ilvev_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[359], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvev.w`"] #[inline] pub fn r#mips_ilvev_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[360], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvl.b`"] #[inline] pub fn r#mips_ilvl_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[361], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvl.d`"] #[inline] pub fn r#mips_ilvl_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[362], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvl.h`"] #[inline] pub fn r#mips_ilvl_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[363], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvl.w`"] #[inline] pub fn r#mips_ilvl_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[364], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvod.b`"] #[inline] pub fn r#mips_ilvod_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[365], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvod.d`"] #[inline] pub fn r#mips_ilvod_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[366], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvod.h`"] #[inline] pub fn r#mips_ilvod_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[367], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvod.w`"] #[inline] pub fn r#mips_ilvod_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[368], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvr.b`"] #[inline] pub fn r#mips_ilvr_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[369], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvr.d`"] #[inline] pub fn r#mips_ilvr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[370], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvr.h`"] #[inline] pub fn r#mips_ilvr_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[371], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ilvr.w`"] #[inline] pub fn r#mips_ilvr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[372], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.insert.b`"] #[inline] pub fn r#mips_insert_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[373], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.insert.d`"] #[inline] pub fn r#mips_insert_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[374], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.insert.h`"] #[inline] pub fn r#mips_insert_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[375], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.insert.w`"] #[inline] pub fn r#mips_insert_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[376], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.insv`"] #[inline] pub fn r#mips_insv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[377], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.insve.b`"] #[inline] pub fn r#mips_insve_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[378], &results, &[reg(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.mips.insve.d`"] #[inline] pub fn r#mips_insve_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[379], &results, &[reg(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.mips.insve.h`"] #[inline] pub fn r#mips_insve_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[380], &results, &[reg(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.mips.insve.w`"] #[inline] pub fn r#mips_insve_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[381], &results, &[reg(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.mips.lbux`"] #[inline] pub fn r#mips_lbux(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[382], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ld.b`"] #[inline] pub fn r#mips_ld_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[383], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ld.d`"] #[inline] pub fn r#mips_ld_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[384], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ld.h`"] #[inline] pub fn r#mips_ld_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[385], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ld.w`"] #[inline] pub fn r#mips_ld_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[386], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ldi.b`"] #[inline] pub fn r#mips_ldi_b(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[387], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.mips.ldi.d`"] #[inline] pub fn r#mips_ldi_d(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[388], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.mips.ldi.h`"] #[inline] pub fn r#mips_ldi_h(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[389], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.mips.ldi.w`"] #[inline] pub fn r#mips_ldi_w(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[390], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.mips.ldr.d`"] #[inline] pub fn r#mips_ldr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[391], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ldr.w`"] #[inline] pub fn r#mips_ldr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[392], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.lhx`"] #[inline] pub fn r#mips_lhx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[393], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.lsa`"] #[inline] pub fn r#mips_lsa(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[394], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.lwx`"] #[inline] pub fn r#mips_lwx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[395], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.madd`"] #[inline] pub fn r#mips_madd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[396], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.madd.q.h`"] #[inline] pub fn r#mips_madd_q_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[397], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.madd.q.w`"] #[inline] pub fn r#mips_madd_q_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[398], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maddr.q.h`"] #[inline] pub fn r#mips_maddr_q_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[399], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maddr.q.w`"] #[inline] pub fn r#mips_maddr_q_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[400], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maddu`"] #[inline] pub fn r#mips_maddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[401], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maddv.b`"] #[inline] pub fn r#mips_maddv_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[402], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maddv.d`"] #[inline] pub fn r#mips_maddv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[403], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maddv.h`"] #[inline] pub fn r#mips_maddv_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[404], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maddv.w`"] #[inline] pub fn r#mips_maddv_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[405], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maq.s.w.phl`"] #[inline] pub fn r#mips_maq_s_w_phl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[406], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maq.s.w.phr`"] #[inline] pub fn r#mips_maq_s_w_phr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[407], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maq.sa.w.phl`"] #[inline] pub fn r#mips_maq_sa_w_phl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[408], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.maq.sa.w.phr`"] #[inline] pub fn r#mips_maq_sa_w_phr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[409], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.max.a.b`"] #[inline] pub fn r#mips_max_a_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[410], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.a.d`"] #[inline] pub fn r#mips_max_a_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[411], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.a.h`"] #[inline] pub fn r#mips_max_a_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[412], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.a.w`"] #[inline] pub fn r#mips_max_a_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[413], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.s.b`"] #[inline] pub fn r#mips_max_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[414], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.s.d`"] #[inline] pub fn r#mips_max_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[415], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.s.h`"] #[inline] pub fn r#mips_max_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[416], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.s.w`"] #[inline] pub fn r#mips_max_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[417], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.u.b`"] #[inline] pub fn r#mips_max_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[418], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.u.d`"] #[inline] pub fn r#mips_max_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[419], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.u.h`"] #[inline] pub fn r#mips_max_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[420], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.max.u.w`"] #[inline] pub fn r#mips_max_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[421], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.maxi.s.b`"] #[inline] pub fn r#mips_maxi_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[422], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.maxi.s.d`"] #[inline] pub fn r#mips_maxi_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[423], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.maxi.s.h`"] #[inline] pub fn r#mips_maxi_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[424], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.maxi.s.w`"] #[inline] pub fn r#mips_maxi_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[425], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.maxi.u.b`"] #[inline] pub fn r#mips_maxi_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[426], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.maxi.u.d`"] #[inline] pub fn r#mips_maxi_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[427], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.maxi.u.h`"] #[inline] pub fn r#mips_maxi_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[428], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.maxi.u.w`"] #[inline] pub fn r#mips_maxi_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[429], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.min.a.b`"] #[inline] pub fn r#mips_min_a_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[430], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.a.d`"] #[inline] pub fn r#mips_min_a_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[431], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.a.h`"] #[inline] pub fn r#mips_min_a_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[432], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.a.w`"] #[inline] pub fn r#mips_min_a_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[433], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.s.b`"] #[inline] pub fn r#mips_min_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[434], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.s.d`"] #[inline] pub fn r#mips_min_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[435], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.s.h`"] #[inline] pub fn r#mips_min_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[436], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.s.w`"] #[inline] pub fn r#mips_min_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[437], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.u.b`"] #[inline] pub fn r#mips_min_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[438], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.u.d`"] #[inline] pub fn r#mips_min_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[439], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.u.h`"] #[inline] pub fn r#mips_min_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[440], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.min.u.w`"] #[inline] pub fn r#mips_min_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[441], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mini.s.b`"] #[inline] pub fn r#mips_mini_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[442], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mini.s.d`"] #[inline] pub fn r#mips_mini_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[443], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mini.s.h`"] #[inline] pub fn r#mips_mini_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[444], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mini.s.w`"] #[inline] pub fn r#mips_mini_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[445], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mini.u.b`"] #[inline] pub fn r#mips_mini_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[446], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mini.u.d`"] #[inline] pub fn r#mips_mini_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[447], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mini.u.h`"] #[inline] pub fn r#mips_mini_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[448], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mini.u.w`"] #[inline] pub fn r#mips_mini_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[449], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.mod.s.b`"] #[inline] pub fn r#mips_mod_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[450], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mod.s.d`"] #[inline] pub fn r#mips_mod_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[451], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mod.s.h`"] #[inline] pub fn r#mips_mod_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[452], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mod.s.w`"] #[inline] pub fn r#mips_mod_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[453], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mod.u.b`"] #[inline] pub fn r#mips_mod_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[454], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mod.u.d`"] #[inline] pub fn r#mips_mod_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[455], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mod.u.h`"] #[inline] pub fn r#mips_mod_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[456], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mod.u.w`"] #[inline] pub fn r#mips_mod_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[457], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.modsub`"] #[inline] pub fn r#mips_modsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[458], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.move.v`"] #[inline] pub fn r#mips_move_v(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[459], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.msub`"] #[inline] pub fn r#mips_msub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[460], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msub.q.h`"] #[inline] pub fn r#mips_msub_q_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[461], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msub.q.w`"] #[inline] pub fn r#mips_msub_q_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[462], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msubr.q.h`"] #[inline] pub fn r#mips_msubr_q_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[463], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msubr.q.w`"] #[inline] pub fn r#mips_msubr_q_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[464], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msubu`"] #[inline] pub fn r#mips_msubu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[465], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msubv.b`"] #[inline] pub fn r#mips_msubv_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[466], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msubv.d`"] #[inline] pub fn r#mips_msubv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[467], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msubv.h`"] #[inline] pub fn r#mips_msubv_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[468], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.msubv.w`"] #[inline] pub fn r#mips_msubv_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[469], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.mthlip`"] #[inline] pub fn r#mips_mthlip(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[470], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mul.ph`"] #[inline] pub fn r#mips_mul_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[471], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mul.q.h`"] #[inline] pub fn r#mips_mul_q_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[472], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mul.q.w`"] #[inline] pub fn r#mips_mul_q_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[473], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mul.s.ph`"] #[inline] pub fn r#mips_mul_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[474], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.muleq.s.w.phl`"] #[inline] pub fn r#mips_muleq_s_w_phl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[475], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.muleq.s.w.phr`"] #[inline] pub fn r#mips_muleq_s_w_phr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[476], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.muleu.s.ph.qbl`"] #[inline] pub fn r#mips_muleu_s_ph_qbl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[477], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.muleu.s.ph.qbr`"] #[inline] pub fn r#mips_muleu_s_ph_qbr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[478], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulq.rs.ph`"] #[inline] pub fn r#mips_mulq_rs_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[479], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulq.rs.w`"] #[inline] pub fn r#mips_mulq_rs_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[480], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulq.s.ph`"] #[inline] pub fn r#mips_mulq_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[481], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulq.s.w`"] #[inline] pub fn r#mips_mulq_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[482], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulr.q.h`"] #[inline] pub fn r#mips_mulr_q_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[483], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulr.q.w`"] #[inline] pub fn r#mips_mulr_q_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[484], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulsa.w.ph`"] #[inline] pub fn r#mips_mulsa_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[485], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.mulsaq.s.w.ph`"] #[inline] pub fn r#mips_mulsaq_s_w_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[486], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.mult`"] #[inline] pub fn r#mips_mult(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[487], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.multu`"] #[inline] pub fn r#mips_multu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[488], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulv.b`"] #[inline] pub fn r#mips_mulv_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[489], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulv.d`"] #[inline] pub fn r#mips_mulv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[490], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulv.h`"] #[inline] pub fn r#mips_mulv_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[491], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.mulv.w`"] #[inline] pub fn r#mips_mulv_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[492], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.nloc.b`"] #[inline] pub fn r#mips_nloc_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[493], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nloc.d`"] #[inline] pub fn r#mips_nloc_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[494], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nloc.h`"] #[inline] pub fn r#mips_nloc_h(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[495], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nloc.w`"] #[inline] pub fn r#mips_nloc_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[496], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nlzc.b`"] #[inline] pub fn r#mips_nlzc_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[497], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nlzc.d`"] #[inline] pub fn r#mips_nlzc_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[498], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nlzc.h`"] #[inline] pub fn r#mips_nlzc_h(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[499], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nlzc.w`"] #[inline] pub fn r#mips_nlzc_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[500], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.nor.v`"] #[inline] pub fn r#mips_nor_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[501], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.nori.b`"] #[inline] pub fn r#mips_nori_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[502], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.or.v`"] #[inline] pub fn r#mips_or_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[503], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.ori.b`"] #[inline] pub fn r#mips_ori_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[504], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.packrl.ph`"] #[inline] pub fn r#mips_packrl_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[505], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckev.b`"] #[inline] pub fn r#mips_pckev_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[506], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckev.d`"] #[inline] pub fn r#mips_pckev_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[507], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckev.h`"] #[inline] pub fn r#mips_pckev_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[508], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckev.w`"] #[inline] pub fn r#mips_pckev_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[509], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckod.b`"] #[inline] pub fn r#mips_pckod_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[510], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckod.d`"] #[inline] pub fn r#mips_pckod_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[511], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckod.h`"] #[inline] pub fn r#mips_pckod_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[512], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pckod.w`"] #[inline] pub fn r#mips_pckod_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[513], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pcnt.b`"] #[inline] pub fn r#mips_pcnt_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[514], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.pcnt.d`"] #[inline] pub fn r#mips_pcnt_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[515], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.pcnt.h`"] #[inline] pub fn r#mips_pcnt_h(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[516], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.pcnt.w`"] #[inline] pub fn r#mips_pcnt_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[517], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.pick.ph`"] #[inline] pub fn r#mips_pick_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[518], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.pick.qb`"] #[inline] pub fn r#mips_pick_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[519], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.preceq.w.phl`"] #[inline] pub fn r#mips_preceq_w_phl(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[520], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.preceq.w.phr`"] #[inline] pub fn r#mips_preceq_w_phr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[521], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.precequ.ph.qbl`"] #[inline] pub fn r#mips_precequ_ph_qbl(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[522], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.precequ.ph.qbla`"] #[inline] pub fn r#mips_precequ_ph_qbla(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[523], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.precequ.ph.qbr`"] #[inline] pub fn r#mips_precequ_ph_qbr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[524], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.precequ.ph.qbra`"] #[inline] pub fn r#mips_precequ_ph_qbra(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[525], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.preceu.ph.qbl`"] #[inline] pub fn r#mips_preceu_ph_qbl(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[526], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.preceu.ph.qbla`"] #[inline] pub fn r#mips_preceu_ph_qbla(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[527], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.preceu.ph.qbr`"] #[inline] pub fn r#mips_preceu_ph_qbr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[528], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.preceu.ph.qbra`"] #[inline] pub fn r#mips_preceu_ph_qbra(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[529], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.precr.qb.ph`"] #[inline] pub fn r#mips_precr_qb_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[530], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.precr.sra.ph.w`"] #[inline] pub fn r#mips_precr_sra_ph_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[531], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.precr.sra.r.ph.w`"] #[inline] pub fn r#mips_precr_sra_r_ph_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[532], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.precrq.ph.w`"] #[inline] pub fn r#mips_precrq_ph_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[533], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.precrq.qb.ph`"] #[inline] pub fn r#mips_precrq_qb_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[534], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.precrq.rs.ph.w`"] #[inline] pub fn r#mips_precrq_rs_ph_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[535], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.precrqu.s.qb.ph`"] #[inline] pub fn r#mips_precrqu_s_qb_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[536], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.prepend`"] #[inline] pub fn r#mips_prepend(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[537], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.raddu.w.qb`"] #[inline] pub fn r#mips_raddu_w_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[538], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.rddsp`"] #[inline] pub fn r#mips_rddsp(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[539], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.mips.repl.ph`"] #[inline] pub fn r#mips_repl_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[540], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.repl.qb`"] #[inline] pub fn r#mips_repl_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[541], &results, &[reg(a0)]) }
#[doc = "`llvm.mips.sat.s.b`"] #[inline] pub fn r#mips_sat_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[542], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sat.s.d`"] #[inline] pub fn r#mips_sat_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[543], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sat.s.h`"] #[inline] pub fn r#mips_sat_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[544], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sat.s.w`"] #[inline] pub fn r#mips_sat_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[545], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sat.u.b`"] #[inline] pub fn r#mips_sat_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[546], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sat.u.d`"] #[inline] pub fn r#mips_sat_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[547], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sat.u.h`"] #[inline] pub fn r#mips_sat_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[548], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sat.u.w`"] #[inline] pub fn r#mips_sat_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[549], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.shf.b`"] #[inline] pub fn r#mips_shf_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[550], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.shf.h`"] #[inline] pub fn r#mips_shf_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[551], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.shf.w`"] #[inline] pub fn r#mips_shf_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[552], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.shilo`"] #[inline] pub fn r#mips_shilo(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[553], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shll.ph`"] #[inline] pub fn r#mips_shll_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[554], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shll.qb`"] #[inline] pub fn r#mips_shll_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[555], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shll.s.ph`"] #[inline] pub fn r#mips_shll_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[556], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shll.s.w`"] #[inline] pub fn r#mips_shll_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[557], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shra.ph`"] #[inline] pub fn r#mips_shra_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[558], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shra.qb`"] #[inline] pub fn r#mips_shra_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[559], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shra.r.ph`"] #[inline] pub fn r#mips_shra_r_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[560], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shra.r.qb`"] #[inline] pub fn r#mips_shra_r_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[561], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shra.r.w`"] #[inline] pub fn r#mips_shra_r_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[562], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shrl.ph`"] #[inline] pub fn r#mips_shrl_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[563], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.shrl.qb`"] #[inline] pub fn r#mips_shrl_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[564], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.sld.b`"] #[inline] pub fn r#mips_sld_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[565], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.sld.d`"] #[inline] pub fn r#mips_sld_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[566], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.sld.h`"] #[inline] pub fn r#mips_sld_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[567], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.sld.w`"] #[inline] pub fn r#mips_sld_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[568], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.sldi.b`"] #[inline] pub fn r#mips_sldi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[569], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.sldi.d`"] #[inline] pub fn r#mips_sldi_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[570], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.sldi.h`"] #[inline] pub fn r#mips_sldi_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[571], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.sldi.w`"] #[inline] pub fn r#mips_sldi_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[572], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.mips.sll.b`"] #[inline] pub fn r#mips_sll_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[573], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.sll.d`"] #[inline] pub fn r#mips_sll_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[574], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.sll.h`"] #[inline] pub fn r#mips_sll_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[575], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.sll.w`"] #[inline] pub fn r#mips_sll_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[576], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.slli.b`"] #[inline] pub fn r#mips_slli_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[577], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.slli.d`"] #[inline] pub fn r#mips_slli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[578], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.slli.h`"] #[inline] pub fn r#mips_slli_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[579], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.slli.w`"] #[inline] pub fn r#mips_slli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[580], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.splat.b`"] #[inline] pub fn r#mips_splat_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[581], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.splat.d`"] #[inline] pub fn r#mips_splat_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[582], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.splat.h`"] #[inline] pub fn r#mips_splat_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[583], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.splat.w`"] #[inline] pub fn r#mips_splat_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[584], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.splati.b`"] #[inline] pub fn r#mips_splati_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[585], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.splati.d`"] #[inline] pub fn r#mips_splati_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[586], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.splati.h`"] #[inline] pub fn r#mips_splati_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[587], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.splati.w`"] #[inline] pub fn r#mips_splati_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[588], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.sra.b`"] #[inline] pub fn r#mips_sra_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[589], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.sra.d`"] #[inline] pub fn r#mips_sra_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[590], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.sra.h`"] #[inline] pub fn r#mips_sra_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[591], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.sra.w`"] #[inline] pub fn r#mips_sra_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[592], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srai.b`"] #[inline] pub fn r#mips_srai_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[593], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srai.d`"] #[inline] pub fn r#mips_srai_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[594], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srai.h`"] #[inline] pub fn r#mips_srai_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[595], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srai.w`"] #[inline] pub fn r#mips_srai_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[596], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srar.b`"] #[inline] pub fn r#mips_srar_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[597], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srar.d`"] #[inline] pub fn r#mips_srar_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[598], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srar.h`"] #[inline] pub fn r#mips_srar_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[599], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srar.w`"] #[inline] pub fn r#mips_srar_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[600], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srari.b`"] #[inline] pub fn r#mips_srari_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[601], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srari.d`"] #[inline] pub fn r#mips_srari_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[602], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srari.h`"] #[inline] pub fn r#mips_srari_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[603], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srari.w`"] #[inline] pub fn r#mips_srari_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[604], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srl.b`"] #[inline] pub fn r#mips_srl_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[605], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srl.d`"] #[inline] pub fn r#mips_srl_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[606], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srl.h`"] #[inline] pub fn r#mips_srl_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[607], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srl.w`"] #[inline] pub fn r#mips_srl_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[608], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srli.b`"] #[inline] pub fn r#mips_srli_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[609], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srli.d`"] #[inline] pub fn r#mips_srli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[610], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srli.h`"] #[inline] pub fn r#mips_srli_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[611], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srli.w`"] #[inline] pub fn r#mips_srli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[612], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srlr.b`"] #[inline] pub fn r#mips_srlr_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[613], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srlr.d`"] #[inline] pub fn r#mips_srlr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[614], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srlr.h`"] #[inline] pub fn r#mips_srlr_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[615], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srlr.w`"] #[inline] pub fn r#mips_srlr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[616], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.srlri.b`"] #[inline] pub fn r#mips_srlri_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[617], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srlri.d`"] #[inline] pub fn r#mips_srlri_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[618], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srlri.h`"] #[inline] pub fn r#mips_srlri_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[619], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.srlri.w`"] #[inline] pub fn r#mips_srlri_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[620], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.st.b`"] #[inline] pub fn r#mips_st_b(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[621], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.st.d`"] #[inline] pub fn r#mips_st_d(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[622], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.st.h`"] #[inline] pub fn r#mips_st_h(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[623], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.st.w`"] #[inline] pub fn r#mips_st_w(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[624], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.str.d`"] #[inline] pub fn r#mips_str_d(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[625], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.str.w`"] #[inline] pub fn r#mips_str_w(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[626], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.subq.ph`"] #[inline] pub fn r#mips_subq_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[627], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subq.s.ph`"] #[inline] pub fn r#mips_subq_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[628], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subq.s.w`"] #[inline] pub fn r#mips_subq_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[629], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subqh.ph`"] #[inline] pub fn r#mips_subqh_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[630], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subqh.r.ph`"] #[inline] pub fn r#mips_subqh_r_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[631], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subqh.r.w`"] #[inline] pub fn r#mips_subqh_r_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[632], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subqh.w`"] #[inline] pub fn r#mips_subqh_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[633], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.s.b`"] #[inline] pub fn r#mips_subs_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[634], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.s.d`"] #[inline] pub fn r#mips_subs_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[635], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.s.h`"] #[inline] pub fn r#mips_subs_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[636], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.s.w`"] #[inline] pub fn r#mips_subs_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[637], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.u.b`"] #[inline] pub fn r#mips_subs_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[638], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.u.d`"] #[inline] pub fn r#mips_subs_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[639], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.u.h`"] #[inline] pub fn r#mips_subs_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[640], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subs.u.w`"] #[inline] pub fn r#mips_subs_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[641], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsus.u.b`"] #[inline] pub fn r#mips_subsus_u_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[642], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsus.u.d`"] #[inline] pub fn r#mips_subsus_u_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[643], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsus.u.h`"] #[inline] pub fn r#mips_subsus_u_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[644], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsus.u.w`"] #[inline] pub fn r#mips_subsus_u_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[645], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsuu.s.b`"] #[inline] pub fn r#mips_subsuu_s_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[646], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsuu.s.d`"] #[inline] pub fn r#mips_subsuu_s_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[647], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsuu.s.h`"] #[inline] pub fn r#mips_subsuu_s_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[648], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subsuu.s.w`"] #[inline] pub fn r#mips_subsuu_s_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[649], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subu.ph`"] #[inline] pub fn r#mips_subu_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[650], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subu.qb`"] #[inline] pub fn r#mips_subu_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[651], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subu.s.ph`"] #[inline] pub fn r#mips_subu_s_ph(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[652], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subu.s.qb`"] #[inline] pub fn r#mips_subu_s_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[653], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subuh.qb`"] #[inline] pub fn r#mips_subuh_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[654], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subuh.r.qb`"] #[inline] pub fn r#mips_subuh_r_qb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[655], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subv.b`"] #[inline] pub fn r#mips_subv_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[656], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subv.d`"] #[inline] pub fn r#mips_subv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[657], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subv.h`"] #[inline] pub fn r#mips_subv_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[658], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subv.w`"] #[inline] pub fn r#mips_subv_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[659], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.subvi.b`"] #[inline] pub fn r#mips_subvi_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[660], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.subvi.d`"] #[inline] pub fn r#mips_subvi_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[661], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.subvi.h`"] #[inline] pub fn r#mips_subvi_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[662], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.subvi.w`"] #[inline] pub fn r#mips_subvi_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[663], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.vshf.b`"] #[inline] pub fn r#mips_vshf_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[664], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.vshf.d`"] #[inline] pub fn r#mips_vshf_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[665], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.vshf.h`"] #[inline] pub fn r#mips_vshf_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[666], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.vshf.w`"] #[inline] pub fn r#mips_vshf_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[667], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.mips.wrdsp`"] #[inline] pub fn r#mips_wrdsp(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[668], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.mips.xor.v`"] #[inline] pub fn r#mips_xor_v(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[669], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.mips.xori.b`"] #[inline] pub fn r#mips_xori_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[670], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.thread.pointer`"] #[inline] pub fn r#thread_pointer(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[671], &results, &[]) }
#[doc = "`llvm.va_copy`"] #[inline] pub fn r#va_copy(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[672], &results, &[reg(a0), reg(a1)]) }
