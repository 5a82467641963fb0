// Generated from rules/targets/x86.td by `gen-rules`. Edit that file, not this one.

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
    Intrinsic::new("llvm.thread.pointer", "anyptr", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aadd32", "", "ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aadd64", "", "ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aand32", "", "ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aand64", "", "ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.addcarry.32", "i8 i32", "i8 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.addcarry.64", "i8 i64", "i8 i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesdec128kl", "i8 v2i64", "v2i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesdec256kl", "i8 v2i64", "v2i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesdecwide128kl", "i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", "ptr v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesdecwide256kl", "i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", "ptr v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesenc128kl", "i8 v2i64", "v2i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesenc256kl", "i8 v2i64", "v2i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesencwide128kl", "i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", "ptr v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesencwide256kl", "i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", "ptr v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aesni.aesdec", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesdec.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesdec.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesdeclast", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesdeclast.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesdeclast.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesenc", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesenc.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesenc.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesenclast", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesenclast.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesenclast.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aesimc", "v2i64", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.aesni.aeskeygenassist", "v2i64", "v2i64 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.aor32", "", "ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.aor64", "", "ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.atomic.add.cc", "i8", "ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.atomic.and.cc", "i8", "ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.atomic.btc", "any", "ptr i8", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.x86.atomic.btc.rm", "i8", "ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.atomic.btr", "any", "ptr i8", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.x86.atomic.btr.rm", "i8", "ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.atomic.bts", "any", "ptr i8", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.x86.atomic.bts.rm", "i8", "ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.atomic.or.cc", "i8", "ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.atomic.sub.cc", "i8", "ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.atomic.xor.cc", "i8", "ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.avx.addsub.pd.256", "v4f64", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.addsub.ps.256", "v8f32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.blendv.pd.256", "v4f64", "v4f64 v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.blendv.ps.256", "v8f32", "v8f32 v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.cmp.pd.256", "v4f64", "v4f64 v4f64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx.cmp.ps.256", "v8f32", "v8f32 v8f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx.cvt.pd2.ps.256", "v4f32", "v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.cvt.pd2dq.256", "v4i32", "v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.cvt.ps2dq.256", "v8i32", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.cvtt.pd2dq.256", "v4i32", "v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.cvtt.ps2dq.256", "v8i32", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.dp.ps.256", "v8f32", "v8f32 v8f32 i8", Properties::from_bits_retain(0x10), L1),
    Intrinsic::new("llvm.x86.avx.hadd.pd.256", "v4f64", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.hadd.ps.256", "v8f32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.hsub.pd.256", "v4f64", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.hsub.ps.256", "v8f32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.ldu.dq.256", "v32i8", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx.maskload.pd", "v2f64", "ptr v2i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx.maskload.pd.256", "v4f64", "ptr v4i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx.maskload.ps", "v4f32", "ptr v4i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx.maskload.ps.256", "v8f32", "ptr v8i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx.maskstore.pd", "", "ptr v2i64 v2f64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx.maskstore.pd.256", "", "ptr v4i64 v4f64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx.maskstore.ps", "", "ptr v4i32 v4f32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx.maskstore.ps.256", "", "ptr v8i32 v8f32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx.max.pd.256", "v4f64", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.max.ps.256", "v8f32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.min.pd.256", "v4f64", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.min.ps.256", "v8f32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.movmsk.pd.256", "i32", "v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.movmsk.ps.256", "i32", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.ptestc.256", "i32", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.ptestnzc.256", "i32", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.ptestz.256", "i32", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.rcp.ps.256", "v8f32", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.round.pd.256", "v4f64", "v4f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx.round.ps.256", "v8f32", "v8f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx.rsqrt.ps.256", "v8f32", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vpermilvar.pd", "v2f64", "v2f64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vpermilvar.pd.256", "v4f64", "v4f64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vpermilvar.ps", "v4f32", "v4f32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vpermilvar.ps.256", "v8f32", "v8f32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestc.pd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestc.pd.256", "i32", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestc.ps", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestc.ps.256", "i32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestnzc.pd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestnzc.pd.256", "i32", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestnzc.ps", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestnzc.ps.256", "i32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestz.pd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestz.pd.256", "i32", "v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestz.ps", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vtestz.ps.256", "i32", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx.vzeroall", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.x86.avx.vzeroupper", "", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.x86.avx10.fpclass.bf16.128", "v8i1", "v8bf16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.fpclass.bf16.256", "v16i1", "v16bf16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.fpclass.bf16.512", "v32i1", "v32bf16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.getexp.bf16.128", "v8bf16", "v8bf16 v8bf16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.getexp.bf16.256", "v16bf16", "v16bf16 v16bf16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.getexp.bf16.512", "v32bf16", "v32bf16 v32bf16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.getmant.bf16.128", "v8bf16", "v8bf16 i32 v8bf16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.getmant.bf16.256", "v16bf16", "v16bf16 i32 v16bf16 i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.getmant.bf16.512", "v32bf16", "v32bf16 i32 v32bf16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.rcp.bf16.128", "v8bf16", "v8bf16 v8bf16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.rcp.bf16.256", "v16bf16", "v16bf16 v16bf16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.rcp.bf16.512", "v32bf16", "v32bf16 v32bf16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.reduce.bf16.128", "v8bf16", "v8bf16 i32 v8bf16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.reduce.bf16.256", "v16bf16", "v16bf16 i32 v16bf16 i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.reduce.bf16.512", "v32bf16", "v32bf16 i32 v32bf16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.rndscale.bf16.128", "v8bf16", "v8bf16 i32 v8bf16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.rndscale.bf16.256", "v16bf16", "v16bf16 i32 v16bf16 i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.rndscale.bf16.512", "v32bf16", "v32bf16 i32 v32bf16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.mask.rsqrt.bf16.128", "v8bf16", "v8bf16 v8bf16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.rsqrt.bf16.256", "v16bf16", "v16bf16 v16bf16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.rsqrt.bf16.512", "v32bf16", "v32bf16 v32bf16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.scalef.bf16.128", "v8bf16", "v8bf16 v8bf16 v8bf16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.scalef.bf16.256", "v16bf16", "v16bf16 v16bf16 v16bf16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.scalef.bf16.512", "v32bf16", "v32bf16 v32bf16 v32bf16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvt2ps2phx.128", "v8f16", "v4f32 v4f32 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvt2ps2phx.256", "v16f16", "v8f32 v8f32 v16f16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvt2ps2phx.512", "v32f16", "v16f32 v16f32 v32f16 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2bf8128", "v16i8", "v16i8 v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2bf8256", "v16i8", "v32i8 v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2bf8512", "v32i8", "v64i8 v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2bf8s128", "v16i8", "v16i8 v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2bf8s256", "v16i8", "v32i8 v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2bf8s512", "v32i8", "v64i8 v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2hf8128", "v16i8", "v16i8 v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2hf8256", "v16i8", "v32i8 v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2hf8512", "v32i8", "v64i8 v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2hf8s128", "v16i8", "v16i8 v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2hf8s256", "v16i8", "v32i8 v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtbiasph2hf8s512", "v32i8", "v64i8 v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvthf82ph128", "v8f16", "v16i8 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvthf82ph256", "v16f16", "v16i8 v16f16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvthf82ph512", "v32f16", "v32i8 v32f16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2bf8128", "v16i8", "v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2bf8256", "v16i8", "v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2bf8512", "v32i8", "v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2bf8s128", "v16i8", "v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2bf8s256", "v16i8", "v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2bf8s512", "v32i8", "v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2hf8128", "v16i8", "v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2hf8256", "v16i8", "v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2hf8512", "v32i8", "v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2hf8s128", "v16i8", "v8f16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2hf8s256", "v16i8", "v16f16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2hf8s512", "v32i8", "v32f16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2ibs128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2ibs256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2ibs512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2iubs128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2iubs256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtph2iubs512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtps2ibs128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtps2ibs256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtps2ibs512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtps2iubs128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtps2iubs256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvtps2iubs512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2dqs.128", "v4i32", "v2f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2dqs.256", "v4i32", "v4f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2dqs.round.512", "v8i32", "v8f64 v8i32 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2qqs.128", "v2i64", "v2f64 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2qqs.256", "v4i64", "v4f64 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2qqs.round.512", "v8i64", "v8f64 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2udqs.128", "v4i32", "v2f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2udqs.256", "v4i32", "v4f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2udqs.round.512", "v8i32", "v8f64 v8i32 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2uqqs.128", "v2i64", "v2f64 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2uqqs.256", "v4i64", "v4f64 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttpd2uqqs.round.512", "v8i64", "v8f64 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttph2ibs128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttph2ibs256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttph2ibs512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttph2iubs128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttph2iubs256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttph2iubs512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2dqs.128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2dqs.256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2dqs.round.512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2ibs128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2ibs256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2ibs512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2iubs128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2iubs256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2iubs512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2qqs.128", "v2i64", "v4f32 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2qqs.256", "v4i64", "v4f32 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2qqs.round.512", "v8i64", "v8f32 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2udqs.128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2udqs.256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2udqs.round.512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2uqqs.128", "v2i64", "v4f32 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2uqqs.256", "v4i64", "v4f32 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.mask.vcvttps2uqqs.round.512", "v8i64", "v8f32 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxpd.round", "v8f64", "v8f64 v8f64 i32 v8f64 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxpd128", "v2f64", "v2f64 v2f64 i32 v2f64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxpd256", "v4f64", "v4f64 v4f64 i32 v4f64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxph.round", "v32f16", "v32f16 v32f16 i32 v32f16 i32 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxph128", "v8f16", "v8f16 v8f16 i32 v8f16 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxph256", "v16f16", "v16f16 v16f16 i32 v16f16 i16", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxps.round", "v16f32", "v16f32 v16f32 i32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxps128", "v4f32", "v4f32 v4f32 i32 v4f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxps256", "v8f32", "v8f32 v8f32 i32 v8f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxsd.round", "v2f64", "v2f64 v2f64 i32 v2f64 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxsh.round", "v8f16", "v8f16 v8f16 i32 v8f16 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx10.mask.vminmaxss.round", "v4f32", "v4f32 v4f32 i32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx10.vaddbf16128", "v8bf16", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vaddbf16256", "v16bf16", "v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vaddbf16512", "v32bf16", "v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vaddpd256", "v4f64", "v4f64 v4f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vaddph256", "v16f16", "v16f16 v16f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vaddps256", "v8f32", "v8f32 v8f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vcomisbf16eq", "i32", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcomisbf16ge", "i32", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcomisbf16gt", "i32", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcomisbf16le", "i32", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcomisbf16lt", "i32", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcomisbf16neq", "i32", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2bf8128", "v16i8", "v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2bf8256", "v32i8", "v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2bf8512", "v64i8", "v32f16 v32f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2bf8s128", "v16i8", "v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2bf8s256", "v32i8", "v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2bf8s512", "v64i8", "v32f16 v32f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2hf8128", "v16i8", "v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2hf8256", "v32i8", "v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2hf8512", "v64i8", "v32f16 v32f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2hf8s128", "v16i8", "v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2hf8s256", "v32i8", "v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvt2ph2hf8s512", "v64i8", "v32f16 v32f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvtbf162ibs128", "v8i16", "v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvtbf162ibs256", "v16i16", "v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvtbf162ibs512", "v32i16", "v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvtbf162iubs128", "v8i16", "v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvtbf162iubs256", "v16i16", "v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvtbf162iubs512", "v32i16", "v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvttbf162ibs128", "v8i16", "v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvttbf162ibs256", "v16i16", "v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvttbf162ibs512", "v32i16", "v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvttbf162iubs128", "v8i16", "v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvttbf162iubs256", "v16i16", "v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvttbf162iubs512", "v32i16", "v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vcvttsd2sis", "i32", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vcvttsd2sis64", "i64", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vcvttsd2usis", "i32", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vcvttsd2usis64", "i64", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vcvttss2sis", "i32", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vcvttss2sis64", "i64", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vcvttss2usis", "i32", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vcvttss2usis64", "i64", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx10.vdivbf16128", "v8bf16", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vdivbf16256", "v16bf16", "v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vdivbf16512", "v32bf16", "v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vdpphps.128", "v4f32", "v4f32 v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vdpphps.256", "v8f32", "v8f32 v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vdpphps.512", "v16f32", "v16f32 v32f16 v32f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd132bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd132bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd132bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd213bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd213bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd231bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd231bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmadd231bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub132bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub132bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub132bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub213bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub213bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub213bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub231bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub231bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfmsub231bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd132bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd132bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd132bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd213bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd213bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd213bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd231bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd231bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmadd231bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub132bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub132bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub132bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub213bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub213bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub213bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub231bf16128", "v8bf16", "v8bf16 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub231bf16256", "v16bf16", "v16bf16 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vfnmsub231bf16512", "v32bf16", "v32bf16 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vmaxbf16128", "v8bf16", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vmaxbf16256", "v16bf16", "v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vmaxbf16512", "v32bf16", "v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vminbf16128", "v8bf16", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vminbf16256", "v16bf16", "v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vminbf16512", "v32bf16", "v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vminmaxbf16128", "v8bf16", "v8bf16 v8bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxbf16256", "v16bf16", "v16bf16 v16bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxbf16512", "v32bf16", "v32bf16 v32bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxpd128", "v2f64", "v2f64 v2f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxpd256", "v4f64", "v4f64 v4f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxph128", "v8f16", "v8f16 v8f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxph256", "v16f16", "v16f16 v16f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxps128", "v4f32", "v4f32 v4f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vminmaxps256", "v8f32", "v8f32 v8f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vmovrsb128", "v16i8", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsb256", "v32i8", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsb512", "v64i8", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsd128", "v4i32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsd256", "v8i32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsd512", "v16i32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsq128", "v2i64", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsq256", "v4i64", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsq512", "v8i64", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsw128", "v8i16", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsw256", "v16i16", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmovrsw512", "v32i16", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx10.vmpsadbw.512", "v32i16", "v64i8 v64i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx10.vmulbf16128", "v8bf16", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vmulbf16256", "v16bf16", "v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vmulbf16512", "v32bf16", "v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpbssd.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpbssds.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpbsud.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpbsuds.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpbuud.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpbuuds.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpwsud.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpwsuds.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpwusd.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpwusds.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpwuud.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vpdpwuuds.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vsubbf16128", "v8bf16", "v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vsubbf16256", "v16bf16", "v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx10.vsubbf16512", "v32bf16", "v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.gather.d.d", "v4i32", "v4i32 ptr v4i32 v4i32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.d.d.256", "v8i32", "v8i32 ptr v8i32 v8i32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.d.pd", "v2f64", "v2f64 ptr v4i32 v2f64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.d.pd.256", "v4f64", "v4f64 ptr v4i32 v4f64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.d.ps", "v4f32", "v4f32 ptr v4i32 v4f32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.d.ps.256", "v8f32", "v8f32 ptr v8i32 v8f32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.d.q", "v2i64", "v2i64 ptr v4i32 v2i64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.d.q.256", "v4i64", "v4i64 ptr v4i32 v4i64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.d", "v4i32", "v4i32 ptr v2i64 v4i32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.d.256", "v4i32", "v4i32 ptr v4i64 v4i32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.pd", "v2f64", "v2f64 ptr v2i64 v2f64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.pd.256", "v4f64", "v4f64 ptr v4i64 v4f64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.ps", "v4f32", "v4f32 ptr v2i64 v4f32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.ps.256", "v4f32", "v4f32 ptr v4i64 v4f32 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.q", "v2i64", "v2i64 ptr v2i64 v2i64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.gather.q.q.256", "v4i64", "v4i64 ptr v4i64 v4i64 i8", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx2.maskload.d", "v4i32", "ptr v4i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx2.maskload.d.256", "v8i32", "ptr v8i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx2.maskload.q", "v2i64", "ptr v2i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx2.maskload.q.256", "v4i64", "ptr v4i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.avx2.maskstore.d", "", "ptr v4i32 v4i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx2.maskstore.d.256", "", "ptr v8i32 v8i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx2.maskstore.q", "", "ptr v2i64 v2i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx2.maskstore.q.256", "", "ptr v4i64 v4i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx2.mpsadbw", "v16i16", "v32i8 v32i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx2.packssdw", "v16i16", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.packsswb", "v32i8", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.packusdw", "v16i16", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.packuswb", "v32i8", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.pavg.b", "v32i8", "v32i8 v32i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx2.pavg.w", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx2.pblendvb", "v32i8", "v32i8 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.permd", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.permps", "v8f32", "v8f32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.phadd.d", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.phadd.sw", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.phadd.w", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.phsub.d", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.phsub.sw", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.phsub.w", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.pmadd.ub.sw", "v16i16", "v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.pmadd.wd", "v8i32", "v16i16 v16i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx2.pmovmskb", "i32", "v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.pmul.hr.sw", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx2.pmulh.w", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx2.pmulhu.w", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx2.psad.bw", "v4i64", "v32i8 v32i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx2.pshuf.b", "v32i8", "v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psign.b", "v32i8", "v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psign.d", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psign.w", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psll.d", "v8i32", "v8i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psll.q", "v4i64", "v4i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psll.w", "v16i16", "v16i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.pslli.d", "v8i32", "v8i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.pslli.q", "v4i64", "v4i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.pslli.w", "v16i16", "v16i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psllv.d", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psllv.d.256", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psllv.q", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psllv.q.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psra.d", "v8i32", "v8i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psra.w", "v16i16", "v16i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrai.d", "v8i32", "v8i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrai.w", "v16i16", "v16i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrav.d", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrav.d.256", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrl.d", "v8i32", "v8i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrl.q", "v4i64", "v4i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrl.w", "v16i16", "v16i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrli.d", "v8i32", "v8i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrli.q", "v4i64", "v4i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrli.w", "v16i16", "v16i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrlv.d", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrlv.d.256", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrlv.q", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.psrlv.q.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbssd.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbssd.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbssds.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbssds.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbsud.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbsud.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbsuds.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbsuds.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbuud.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbuud.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbuuds.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpbuuds.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwsud.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwsud.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwsuds.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwsuds.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwusd.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwusd.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwusds.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwusds.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwuud.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwuud.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwuuds.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx2.vpdpwuuds.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.add.pd.512", "v8f64", "v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.add.ps.512", "v16f32", "v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.broadcastmb.128", "v2i64", "i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.broadcastmb.256", "v4i64", "i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.broadcastmb.512", "v8i64", "i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.broadcastmw.128", "v4i32", "i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.broadcastmw.256", "v8i32", "i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.broadcastmw.512", "v16i32", "i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.conflict.d.128", "v4i32", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.conflict.d.256", "v8i32", "v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.conflict.d.512", "v16i32", "v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.conflict.q.128", "v2i64", "v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.conflict.q.256", "v4i64", "v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.conflict.q.512", "v8i64", "v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.cvtsi2sd64", "v2f64", "v2f64 i64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.cvtsi2ss32", "v4f32", "v4f32 i32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.cvtsi2ss64", "v4f32", "v4f32 i64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.cvttsd2si", "i32", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvttsd2si64", "i64", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvttsd2usi", "i32", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvttsd2usi64", "i64", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvttss2si", "i32", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvttss2si64", "i64", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvttss2usi", "i32", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvttss2usi64", "i64", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.cvtusi2ss", "v4f32", "v4f32 i32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.cvtusi642sd", "v2f64", "v2f64 i64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.cvtusi642ss", "v4f32", "v4f32 i64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.dbpsadbw.128", "v8i16", "v16i8 v16i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.dbpsadbw.256", "v16i16", "v32i8 v32i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.dbpsadbw.512", "v32i16", "v64i8 v64i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.div.pd.512", "v8f64", "v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.div.ps.512", "v16f32", "v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.fpclass.pd.128", "v2i1", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.fpclass.pd.256", "v4i1", "v4f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.fpclass.pd.512", "v8i1", "v8f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.fpclass.ps.128", "v4i1", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.fpclass.ps.256", "v8i1", "v8f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.fpclass.ps.512", "v16i1", "v16f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.gather.dpd.512", "v8f64", "v8f64 ptr v8i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather.dpi.512", "v16i32", "v16i32 ptr v16i32 i16 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather.dpq.512", "v8i64", "v8i64 ptr v8i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather.dps.512", "v16f32", "v16f32 ptr v16i32 i16 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather.qpd.512", "v8f64", "v8f64 ptr v8i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather.qpi.512", "v8i32", "v8i32 ptr v8i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather.qpq.512", "v8i64", "v8i64 ptr v8i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather.qps.512", "v8f32", "v8f32 ptr v8i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div2.df", "v2f64", "v2f64 ptr v2i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div2.di", "v2i64", "v2i64 ptr v2i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div4.df", "v4f64", "v4f64 ptr v4i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div4.di", "v4i64", "v4i64 ptr v4i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div4.sf", "v4f32", "v4f32 ptr v2i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div4.si", "v4i32", "v4i32 ptr v2i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div8.sf", "v4f32", "v4f32 ptr v4i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3div8.si", "v4i32", "v4i32 ptr v4i64 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv2.df", "v2f64", "v2f64 ptr v4i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv2.di", "v2i64", "v2i64 ptr v4i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv4.df", "v4f64", "v4f64 ptr v4i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv4.di", "v4i64", "v4i64 ptr v4i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv4.sf", "v4f32", "v4f32 ptr v4i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv4.si", "v4i32", "v4i32 ptr v4i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv8.sf", "v8f32", "v8f32 ptr v8i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.gather3siv8.si", "v8i32", "v8i32 ptr v8i32 i8 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.kadd.b", "v8i1", "v8i1 v8i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.kadd.d", "v32i1", "v32i1 v32i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.kadd.q", "v64i1", "v64i1 v64i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.kadd.w", "v16i1", "v16i1 v16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestc.b", "i32", "v8i1 v8i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestc.d", "i32", "v32i1 v32i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestc.q", "i32", "v64i1 v64i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestc.w", "i32", "v16i1 v16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestz.b", "i32", "v8i1 v8i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestz.d", "i32", "v32i1 v32i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestz.q", "i32", "v64i1 v64i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.ktestz.w", "i32", "v16i1 v16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.add.sd.round", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.add.ss.round", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.pd.128", "v2i1", "v2f64 v2f64 i32 v2i1", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.pd.256", "v4i1", "v4f64 v4f64 i32 v4i1", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.pd.512", "v8i1", "v8f64 v8f64 i32 v8i1 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.ps.128", "v4i1", "v4f32 v4f32 i32 v4i1", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.ps.256", "v8i1", "v8f32 v8f32 i32 v8i1", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.ps.512", "v16i1", "v16f32 v16f32 i32 v16i1 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.sd", "i8", "v2f64 v2f64 i32 i8 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.x86.avx512.mask.cmp.ss", "i8", "v4f32 v4f32 i32 i8 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.x86.avx512.mask.compress", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2dq.128", "v4i32", "v2f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2dq.512", "v8i32", "v8f64 v8i32 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2ps", "v4f32", "v2f64 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2ps.512", "v8f32", "v8f64 v8f32 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2qq.128", "v2i64", "v2f64 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2qq.256", "v4i64", "v4f64 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2qq.512", "v8i64", "v8f64 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2udq.128", "v4i32", "v2f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2udq.256", "v4i32", "v4f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2udq.512", "v8i32", "v8f64 v8i32 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2uqq.128", "v2i64", "v2f64 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2uqq.256", "v4i64", "v4f64 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtpd2uqq.512", "v8i64", "v8f64 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2dq.128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2dq.256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2dq.512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2pd.512", "v8f64", "v8f32 v8f64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2qq.128", "v2i64", "v4f32 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2qq.256", "v4i64", "v4f32 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2qq.512", "v8i64", "v8f32 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2udq.128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2udq.256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2udq.512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2uqq.128", "v2i64", "v4f32 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2uqq.256", "v4i64", "v4f32 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtps2uqq.512", "v8i64", "v8f32 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtqq2ps.128", "v4f32", "v2i64 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvtsd2ss.round", "v4f32", "v4f32 v2f64 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.cvtss2sd.round", "v2f64", "v2f64 v4f32 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2dq.128", "v4i32", "v2f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2dq.512", "v8i32", "v8f64 v8i32 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2qq.128", "v2i64", "v2f64 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2qq.256", "v4i64", "v4f64 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2qq.512", "v8i64", "v8f64 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2udq.128", "v4i32", "v2f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2udq.256", "v4i32", "v4f64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2udq.512", "v8i32", "v8f64 v8i32 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2uqq.128", "v2i64", "v2f64 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2uqq.256", "v4i64", "v4f64 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttpd2uqq.512", "v8i64", "v8f64 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2dq.512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2qq.128", "v2i64", "v4f32 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2qq.256", "v4i64", "v4f32 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2qq.512", "v8i64", "v8f32 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2udq.128", "v4i32", "v4f32 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2udq.256", "v8i32", "v8f32 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2udq.512", "v16i32", "v16f32 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2uqq.128", "v2i64", "v4f32 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2uqq.256", "v4i64", "v4f32 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.cvttps2uqq.512", "v8i64", "v8f32 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.cvtuqq2ps.128", "v4f32", "v2i64 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.div.sd.round", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.div.ss.round", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.expand", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.pd.128", "v2f64", "v2f64 v2f64 v2i64 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.pd.256", "v4f64", "v4f64 v4f64 v4i64 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.pd.512", "v8f64", "v8f64 v8f64 v8i64 i32 i8 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.ps.128", "v4f32", "v4f32 v4f32 v4i32 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.ps.256", "v8f32", "v8f32 v8f32 v8i32 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.ps.512", "v16f32", "v16f32 v16f32 v16i32 i32 i16 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.sd", "v2f64", "v2f64 v2f64 v2i64 i32 i8 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.mask.fixupimm.ss", "v4f32", "v4f32 v4f32 v4i32 i32 i8 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.mask.fpclass.sd", "i8", "v2f64 i32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.fpclass.ss", "i8", "v4f32 i32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.gather.dpd.512", "v8f64", "v8f64 ptr v8i32 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather.dpi.512", "v16i32", "v16i32 ptr v16i32 v16i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather.dpq.512", "v8i64", "v8i64 ptr v8i32 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather.dps.512", "v16f32", "v16f32 ptr v16i32 v16i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather.qpd.512", "v8f64", "v8f64 ptr v8i64 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather.qpi.512", "v8i32", "v8i32 ptr v8i64 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather.qpq.512", "v8i64", "v8i64 ptr v8i64 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather.qps.512", "v8f32", "v8f32 ptr v8i64 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div2.df", "v2f64", "v2f64 ptr v2i64 v2i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div2.di", "v2i64", "v2i64 ptr v2i64 v2i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div4.df", "v4f64", "v4f64 ptr v4i64 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div4.di", "v4i64", "v4i64 ptr v4i64 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div4.sf", "v4f32", "v4f32 ptr v2i64 v2i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div4.si", "v4i32", "v4i32 ptr v2i64 v2i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div8.sf", "v4f32", "v4f32 ptr v4i64 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3div8.si", "v4i32", "v4i32 ptr v4i64 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv2.df", "v2f64", "v2f64 ptr v4i32 v2i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv2.di", "v2i64", "v2i64 ptr v4i32 v2i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv4.df", "v4f64", "v4f64 ptr v4i32 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv4.di", "v4i64", "v4i64 ptr v4i32 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv4.sf", "v4f32", "v4f32 ptr v4i32 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv4.si", "v4i32", "v4i32 ptr v4i32 v4i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv8.sf", "v8f32", "v8f32 ptr v8i32 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.gather3siv8.si", "v8i32", "v8i32 ptr v8i32 v8i1 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.pd.128", "v2f64", "v2f64 v2f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.pd.256", "v4f64", "v4f64 v4f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.pd.512", "v8f64", "v8f64 v8f64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.ps.128", "v4f32", "v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.ps.256", "v8f32", "v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.ps.512", "v16f32", "v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.sd", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.getexp.ss", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.pd.128", "v2f64", "v2f64 i32 v2f64 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.pd.256", "v4f64", "v4f64 i32 v4f64 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.pd.512", "v8f64", "v8f64 i32 v8f64 i8 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.ps.128", "v4f32", "v4f32 i32 v4f32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.ps.256", "v8f32", "v8f32 i32 v8f32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.ps.512", "v16f32", "v16f32 i32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.sd", "v2f64", "v2f64 v2f64 i32 v2f64 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx512.mask.getmant.ss", "v4f32", "v4f32 v4f32 i32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx512.mask.max.sd.round", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.max.ss.round", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.min.sd.round", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.min.ss.round", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.mul.sd.round", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.mul.ss.round", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.db.128", "v16i8", "v4i32 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.db.256", "v16i8", "v8i32 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.db.512", "v16i8", "v16i32 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.db.mem.128", "", "ptr v4i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.db.mem.256", "", "ptr v8i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.db.mem.512", "", "ptr v16i32 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.dw.128", "v8i16", "v4i32 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.dw.256", "v8i16", "v8i32 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.dw.512", "v16i16", "v16i32 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.dw.mem.128", "", "ptr v4i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.dw.mem.256", "", "ptr v8i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.dw.mem.512", "", "ptr v16i32 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qb.128", "v16i8", "v2i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qb.256", "v16i8", "v4i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qb.512", "v16i8", "v8i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qb.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qb.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qb.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qd.128", "v4i32", "v2i64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qd.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qd.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qd.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qw.128", "v8i16", "v2i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qw.256", "v8i16", "v4i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qw.512", "v8i16", "v8i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qw.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qw.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.qw.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.wb.128", "v16i8", "v8i16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.wb.mem.128", "", "ptr v8i16 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.wb.mem.256", "", "ptr v16i16 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmov.wb.mem.512", "", "ptr v32i16 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.db.128", "v16i8", "v4i32 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.db.256", "v16i8", "v8i32 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.db.512", "v16i8", "v16i32 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.db.mem.128", "", "ptr v4i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.db.mem.256", "", "ptr v8i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.db.mem.512", "", "ptr v16i32 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.dw.128", "v8i16", "v4i32 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.dw.256", "v8i16", "v8i32 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.dw.512", "v16i16", "v16i32 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.dw.mem.128", "", "ptr v4i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.dw.mem.256", "", "ptr v8i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.dw.mem.512", "", "ptr v16i32 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qb.128", "v16i8", "v2i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qb.256", "v16i8", "v4i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qb.512", "v16i8", "v8i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qb.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qb.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qb.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qd.128", "v4i32", "v2i64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qd.256", "v4i32", "v4i64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qd.512", "v8i32", "v8i64 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qd.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qd.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qd.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qw.128", "v8i16", "v2i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qw.256", "v8i16", "v4i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qw.512", "v8i16", "v8i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qw.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qw.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.qw.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.wb.128", "v16i8", "v8i16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.wb.256", "v16i8", "v16i16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.wb.512", "v32i8", "v32i16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.wb.mem.128", "", "ptr v8i16 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.wb.mem.256", "", "ptr v16i16 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovs.wb.mem.512", "", "ptr v32i16 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.db.128", "v16i8", "v4i32 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.db.256", "v16i8", "v8i32 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.db.512", "v16i8", "v16i32 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.db.mem.128", "", "ptr v4i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.db.mem.256", "", "ptr v8i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.db.mem.512", "", "ptr v16i32 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.dw.128", "v8i16", "v4i32 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.dw.256", "v8i16", "v8i32 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.dw.512", "v16i16", "v16i32 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.dw.mem.128", "", "ptr v4i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.dw.mem.256", "", "ptr v8i32 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.dw.mem.512", "", "ptr v16i32 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qb.128", "v16i8", "v2i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qb.256", "v16i8", "v4i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qb.512", "v16i8", "v8i64 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qb.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qb.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qb.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qd.128", "v4i32", "v2i64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qd.256", "v4i32", "v4i64 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qd.512", "v8i32", "v8i64 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qd.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qd.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qd.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qw.128", "v8i16", "v2i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qw.256", "v8i16", "v4i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qw.512", "v8i16", "v8i64 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qw.mem.128", "", "ptr v2i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qw.mem.256", "", "ptr v4i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.qw.mem.512", "", "ptr v8i64 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.wb.128", "v16i8", "v8i16 v16i8 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.wb.256", "v16i8", "v16i16 v16i8 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.wb.512", "v32i8", "v32i16 v32i8 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.wb.mem.128", "", "ptr v8i16 i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.wb.mem.256", "", "ptr v16i16 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.pmovus.wb.mem.512", "", "ptr v32i16 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.range.pd.128", "v2f64", "v2f64 v2f64 i32 v2f64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.range.pd.256", "v4f64", "v4f64 v4f64 i32 v4f64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.range.pd.512", "v8f64", "v8f64 v8f64 i32 v8f64 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx512.mask.range.ps.128", "v4f32", "v4f32 v4f32 i32 v4f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.range.ps.256", "v8f32", "v8f32 v8f32 i32 v8f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mask.range.ps.512", "v16f32", "v16f32 v16f32 i32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx512.mask.range.sd", "v2f64", "v2f64 v2f64 v2f64 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512.mask.range.ss", "v4f32", "v4f32 v4f32 v4f32 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.pd.128", "v2f64", "v2f64 i32 v2f64 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.pd.256", "v4f64", "v4f64 i32 v4f64 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.pd.512", "v8f64", "v8f64 i32 v8f64 i8 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.ps.128", "v4f32", "v4f32 i32 v4f32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.ps.256", "v8f32", "v8f32 i32 v8f32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.ps.512", "v16f32", "v16f32 i32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.sd", "v2f64", "v2f64 v2f64 v2f64 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512.mask.reduce.ss", "v4f32", "v4f32 v4f32 v4f32 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.pd.128", "v2f64", "v2f64 i32 v2f64 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.pd.256", "v4f64", "v4f64 i32 v4f64 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.pd.512", "v8f64", "v8f64 i32 v8f64 i8 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.ps.128", "v4f32", "v4f32 i32 v4f32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.ps.256", "v8f32", "v8f32 i32 v8f32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.ps.512", "v16f32", "v16f32 i32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.sd", "v2f64", "v2f64 v2f64 v2f64 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512.mask.rndscale.ss", "v4f32", "v4f32 v4f32 v4f32 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.pd.128", "v2f64", "v2f64 v2f64 v2f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.pd.256", "v4f64", "v4f64 v4f64 v4f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.pd.512", "v8f64", "v8f64 v8f64 v8f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.ps.128", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.ps.256", "v8f32", "v8f32 v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.ps.512", "v16f32", "v16f32 v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.sd", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scalef.ss", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.dpd.512", "", "ptr v8i1 v8i32 v8f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.dpi.512", "", "ptr v16i1 v16i32 v16i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.dpq.512", "", "ptr v8i1 v8i32 v8i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.dps.512", "", "ptr v16i1 v16i32 v16f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.qpd.512", "", "ptr v8i1 v8i64 v8f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.qpi.512", "", "ptr v8i1 v8i64 v8i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.qpq.512", "", "ptr v8i1 v8i64 v8i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatter.qps.512", "", "ptr v8i1 v8i64 v8f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv2.df", "", "ptr v2i1 v2i64 v2f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv2.di", "", "ptr v2i1 v2i64 v2i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv4.df", "", "ptr v4i1 v4i64 v4f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv4.di", "", "ptr v4i1 v4i64 v4i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv4.sf", "", "ptr v2i1 v2i64 v4f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv4.si", "", "ptr v2i1 v2i64 v4i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv8.sf", "", "ptr v4i1 v4i64 v4f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scatterdiv8.si", "", "ptr v4i1 v4i64 v4i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv2.df", "", "ptr v2i1 v4i32 v2f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv2.di", "", "ptr v2i1 v4i32 v2i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv4.df", "", "ptr v4i1 v4i32 v4f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv4.di", "", "ptr v4i1 v4i32 v4i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv4.sf", "", "ptr v4i1 v4i32 v4f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv4.si", "", "ptr v4i1 v4i32 v4i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv8.sf", "", "ptr v8i1 v8i32 v8f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.scattersiv8.si", "", "ptr v8i1 v8i32 v8i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.mask.sqrt.sd", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.sqrt.ss", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.sub.sd.round", "v2f64", "v2f64 v2f64 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.sub.ss.round", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512.mask.vcvtph2ps.512", "v16f32", "v16i16 v16f32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.mask.vcvtps2ph.128", "v8i16", "v4f32 i32 v8i16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.vcvtps2ph.256", "v8i16", "v8f32 i32 v8i16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.mask.vcvtps2ph.512", "v16i16", "v16f32 i32 v16i16 i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.pd.128", "v2f64", "v2f64 v2f64 v2i64 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.pd.256", "v4f64", "v4f64 v4f64 v4i64 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.pd.512", "v8f64", "v8f64 v8f64 v8i64 i32 i8 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.ps.128", "v4f32", "v4f32 v4f32 v4i32 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.ps.256", "v8f32", "v8f32 v8f32 v8i32 i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.ps.512", "v16f32", "v16f32 v16f32 v16i32 i32 i16 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.sd", "v2f64", "v2f64 v2f64 v2i64 i32 i8 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.maskz.fixupimm.ss", "v4f32", "v4f32 v4f32 v4i32 i32 i8 i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.x86.avx512.max.pd.512", "v8f64", "v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.max.ps.512", "v16f32", "v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.min.pd.512", "v8f64", "v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.min.ps.512", "v16f32", "v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mul.pd.512", "v8f64", "v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.mul.ps.512", "v16f32", "v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.packssdw.512", "v32i16", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.packsswb.512", "v64i8", "v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.packusdw.512", "v32i16", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.packuswb.512", "v64i8", "v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pavg.b.512", "v64i8", "v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pavg.w.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.df.256", "v4f64", "v4f64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.df.512", "v8f64", "v8f64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.di.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.di.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.hi.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.hi.256", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.hi.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.qi.128", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.qi.256", "v32i8", "v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.qi.512", "v64i8", "v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.sf.512", "v16f32", "v16f32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.permvar.si.512", "v16i32", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pmaddubs.w.512", "v32i16", "v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pmaddw.d.512", "v16i32", "v32i16 v32i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx512.pmul.hr.sw.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx512.pmulh.w.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx512.pmulhu.w.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx512.pmultishift.qb.128", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pmultishift.qb.256", "v32i8", "v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pmultishift.qb.512", "v64i8", "v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psad.bw.512", "v8i64", "v64i8 v64i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.avx512.pshuf.b.512", "v64i8", "v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psll.d.512", "v16i32", "v16i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psll.q.512", "v8i64", "v8i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psll.w.512", "v32i16", "v32i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pslli.d.512", "v16i32", "v16i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pslli.q.512", "v8i64", "v8i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pslli.w.512", "v32i16", "v32i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psllv.d.512", "v16i32", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psllv.q.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psllv.w.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psllv.w.256", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psllv.w.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psra.d.512", "v16i32", "v16i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psra.q.128", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psra.q.256", "v4i64", "v4i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psra.q.512", "v8i64", "v8i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psra.w.512", "v32i16", "v32i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrai.d.512", "v16i32", "v16i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrai.q.128", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrai.q.256", "v4i64", "v4i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrai.q.512", "v8i64", "v8i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrai.w.512", "v32i16", "v32i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrav.d.512", "v16i32", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrav.q.128", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrav.q.256", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrav.q.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrav.w.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrav.w.256", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrav.w.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrl.d.512", "v16i32", "v16i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrl.q.512", "v8i64", "v8i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrl.w.512", "v32i16", "v32i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrli.d.512", "v16i32", "v16i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrli.q.512", "v8i64", "v8i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrli.w.512", "v32i16", "v32i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrlv.d.512", "v16i32", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrlv.q.512", "v8i64", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrlv.w.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrlv.w.256", "v16i16", "v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.psrlv.w.512", "v32i16", "v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.pternlog.d.128", "v4i32", "v4i32 v4i32 v4i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.pternlog.d.256", "v8i32", "v8i32 v8i32 v8i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.pternlog.d.512", "v16i32", "v16i32 v16i32 v16i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.pternlog.q.128", "v2i64", "v2i64 v2i64 v2i64 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.pternlog.q.256", "v4i64", "v4i64 v4i64 v4i64 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.pternlog.q.512", "v8i64", "v8i64 v8i64 v8i64 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.rcp14.pd.128", "v2f64", "v2f64 v2f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rcp14.pd.256", "v4f64", "v4f64 v4f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rcp14.pd.512", "v8f64", "v8f64 v8f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rcp14.ps.128", "v4f32", "v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rcp14.ps.256", "v8f32", "v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rcp14.ps.512", "v16f32", "v16f32 v16f32 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rcp14.sd", "v2f64", "v2f64 v2f64 v2f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rcp14.ss", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.pd.128", "v2f64", "v2f64 v2f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.pd.256", "v4f64", "v4f64 v4f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.pd.512", "v8f64", "v8f64 v8f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.ps.128", "v4f32", "v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.ps.256", "v8f32", "v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.ps.512", "v16f32", "v16f32 v16f32 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.sd", "v2f64", "v2f64 v2f64 v2f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.rsqrt14.ss", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.scatter.dpd.512", "", "ptr i8 v8i32 v8f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatter.dpi.512", "", "ptr i16 v16i32 v16i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatter.dpq.512", "", "ptr i8 v8i32 v8i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatter.dps.512", "", "ptr i16 v16i32 v16f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatter.qpd.512", "", "ptr i8 v8i64 v8f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatter.qpi.512", "", "ptr i8 v8i64 v8i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatter.qpq.512", "", "ptr i8 v8i64 v8i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatter.qps.512", "", "ptr i8 v8i64 v8f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv2.df", "", "ptr i8 v2i64 v2f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv2.di", "", "ptr i8 v2i64 v2i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv4.df", "", "ptr i8 v4i64 v4f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv4.di", "", "ptr i8 v4i64 v4i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv4.sf", "", "ptr i8 v2i64 v4f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv4.si", "", "ptr i8 v2i64 v4i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv8.sf", "", "ptr i8 v4i64 v4f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scatterdiv8.si", "", "ptr i8 v4i64 v4i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv2.df", "", "ptr i8 v4i32 v2f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv2.di", "", "ptr i8 v4i32 v2i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv4.df", "", "ptr i8 v4i32 v4f64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv4.di", "", "ptr i8 v4i32 v4i64 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv4.sf", "", "ptr i8 v4i32 v4f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv4.si", "", "ptr i8 v4i32 v4i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv8.sf", "", "ptr i8 v8i32 v8f32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.scattersiv8.si", "", "ptr i8 v8i32 v8i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.x86.avx512.sitofp.round", "any", "any i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.sqrt.pd.512", "v8f64", "v8f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.sqrt.ps.512", "v16f32", "v16f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.sub.pd.512", "v8f64", "v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.sub.ps.512", "v16f32", "v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512.uitofp.round", "any", "any i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcomi.sd", "i32", "v2f64 v2f64 i32 i32", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.x86.avx512.vcomi.ss", "i32", "v4f32 v4f32 i32 i32", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.x86.avx512.vcvtsd2si32", "i32", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcvtsd2si64", "i64", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcvtsd2usi32", "i32", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcvtsd2usi64", "i64", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcvtss2si32", "i32", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcvtss2si64", "i64", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcvtss2usi32", "i32", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vcvtss2usi64", "i64", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512.vfmadd.f32", "f32", "f32 f32 f32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.vfmadd.f64", "f64", "f64 f64 f64 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.vfmadd.pd.512", "v8f64", "v8f64 v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.vfmadd.ps.512", "v16f32", "v16f32 v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.vfmaddsub.pd.512", "v8f64", "v8f64 v8f64 v8f64 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.vfmaddsub.ps.512", "v16f32", "v16f32 v16f32 v16f32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512.vp2intersect.d.128", "v4i1 v4i1", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vp2intersect.d.256", "v8i1 v8i1", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vp2intersect.d.512", "v16i1 v16i1", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vp2intersect.q.128", "v2i1 v2i1", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vp2intersect.q.256", "v4i1 v4i1", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vp2intersect.q.512", "v8i1 v8i1", "v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpbusd.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpbusd.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpbusd.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpbusds.128", "v4i32", "v4i32 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpbusds.256", "v8i32", "v8i32 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpbusds.512", "v16i32", "v16i32 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpwssd.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpwssd.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpwssd.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpwssds.128", "v4i32", "v4i32 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpwssds.256", "v8i32", "v8i32 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpdpwssds.512", "v16i32", "v16i32 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.d.128", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.d.256", "v8i32", "v8i32 v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.d.512", "v16i32", "v16i32 v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.hi.128", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.hi.256", "v16i16", "v16i16 v16i16 v16i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.hi.512", "v32i16", "v32i16 v32i16 v32i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.pd.128", "v2f64", "v2f64 v2i64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.pd.256", "v4f64", "v4f64 v4i64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.pd.512", "v8f64", "v8f64 v8i64 v8f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.ps.128", "v4f32", "v4f32 v4i32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.ps.256", "v8f32", "v8f32 v8i32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.ps.512", "v16f32", "v16f32 v16i32 v16f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.q.128", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.q.256", "v4i64", "v4i64 v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.q.512", "v8i64", "v8i64 v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.qi.128", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.qi.256", "v32i8", "v32i8 v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermi2var.qi.512", "v64i8", "v64i8 v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermilvar.pd.512", "v8f64", "v8f64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpermilvar.ps.512", "v16f32", "v16f32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpmadd52h.uq.128", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpmadd52h.uq.256", "v4i64", "v4i64 v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpmadd52h.uq.512", "v8i64", "v8i64 v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpmadd52l.uq.128", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpmadd52l.uq.256", "v4i64", "v4i64 v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpmadd52l.uq.512", "v8i64", "v8i64 v8i64 v8i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpshufbitqmb.128", "v16i1", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpshufbitqmb.256", "v32i1", "v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512.vpshufbitqmb.512", "v64i1", "v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.cvtne2ps2bf16.128", "v8bf16", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.cvtne2ps2bf16.256", "v16bf16", "v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.cvtne2ps2bf16.512", "v32bf16", "v16f32 v16f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.cvtneps2bf16.256", "v8bf16", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.cvtneps2bf16.512", "v16bf16", "v16f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.dpbf16ps.128", "v4f32", "v4f32 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.dpbf16ps.256", "v8f32", "v8f32 v16bf16 v16bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.dpbf16ps.512", "v16f32", "v16f32 v32bf16 v32bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512bf16.mask.cvtneps2bf16.128", "v8bf16", "v4f32 v8bf16 v4i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.add.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.div.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.fpclass.ph.128", "v8i1", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.fpclass.ph.256", "v16i1", "v16f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.fpclass.ph.512", "v32i1", "v32f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.add.sh.round", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.cmp.ph.128", "v8i1", "v8f16 v8f16 i32 v8i1", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.mask.cmp.ph.256", "v16i1", "v16f16 v16f16 i32 v16i1", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.mask.cmp.ph.512", "v32i1", "v32f16 v32f16 i32 v32i1 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.x86.avx512fp16.mask.cmp.sh", "i8", "v8f16 v8f16 i32 i8 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.x86.avx512fp16.mask.div.sh.round", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.fpclass.sh", "i8", "v8f16 i32 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getexp.ph.128", "v8f16", "v8f16 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getexp.ph.256", "v16f16", "v16f16 v16f16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getexp.ph.512", "v32f16", "v32f16 v32f16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getexp.sh", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getmant.ph.128", "v8f16", "v8f16 i32 v8f16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getmant.ph.256", "v16f16", "v16f16 i32 v16f16 i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getmant.ph.512", "v32f16", "v32f16 i32 v32f16 i32 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512fp16.mask.getmant.sh", "v8f16", "v8f16 v8f16 i32 v8f16 i8 i32", Properties::from_bits_retain(0x0), L4),
    Intrinsic::new("llvm.x86.avx512fp16.mask.max.sh.round", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.min.sh.round", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.mul.sh.round", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rcp.ph.128", "v8f16", "v8f16 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rcp.ph.256", "v16f16", "v16f16 v16f16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rcp.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rcp.sh", "v8f16", "v8f16 v8f16 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.reduce.ph.128", "v8f16", "v8f16 i32 v8f16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.reduce.ph.256", "v16f16", "v16f16 i32 v16f16 i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.reduce.ph.512", "v32f16", "v32f16 i32 v32f16 i32 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512fp16.mask.reduce.sh", "v8f16", "v8f16 v8f16 v8f16 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rndscale.ph.128", "v8f16", "v8f16 i32 v8f16 i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rndscale.ph.256", "v16f16", "v16f16 i32 v16f16 i16", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rndscale.ph.512", "v32f16", "v32f16 i32 v32f16 i32 i32", Properties::from_bits_retain(0x0), L7),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rndscale.sh", "v8f16", "v8f16 v8f16 v8f16 i8 i32 i32", Properties::from_bits_retain(0x0), L8),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rsqrt.ph.128", "v8f16", "v8f16 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rsqrt.ph.256", "v16f16", "v16f16 v16f16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rsqrt.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.rsqrt.sh", "v8f16", "v8f16 v8f16 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.scalef.ph.128", "v8f16", "v8f16 v8f16 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.scalef.ph.256", "v16f16", "v16f16 v16f16 v16f16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.scalef.ph.512", "v32f16", "v32f16 v32f16 v32f16 i32 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.scalef.sh", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.sqrt.sh", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.sub.sh.round", "v8f16", "v8f16 v8f16 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtdq2ph.128", "v8f16", "v4i32 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtpd2ph.128", "v8f16", "v2f64 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtpd2ph.256", "v8f16", "v4f64 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtpd2ph.512", "v8f16", "v8f64 v8f16 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2dq.128", "v4i32", "v8f16 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2dq.256", "v8i32", "v8f16 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2dq.512", "v16i32", "v16f16 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2pd.128", "v2f64", "v8f16 v2f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2pd.256", "v4f64", "v8f16 v4f64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2pd.512", "v8f64", "v8f16 v8f64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2psx.128", "v4f32", "v8f16 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2psx.256", "v8f32", "v8f16 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2psx.512", "v16f32", "v16f16 v16f32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2qq.128", "v2i64", "v8f16 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2qq.256", "v4i64", "v8f16 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2qq.512", "v8i64", "v8f16 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2udq.128", "v4i32", "v8f16 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2udq.256", "v8i32", "v8f16 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2udq.512", "v16i32", "v16f16 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2uqq.128", "v2i64", "v8f16 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2uqq.256", "v4i64", "v8f16 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2uqq.512", "v8i64", "v8f16 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2uw.128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2uw.256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2uw.512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2w.128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2w.256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtph2w.512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtps2phx.128", "v8f16", "v4f32 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtps2phx.256", "v8f16", "v8f32 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtps2phx.512", "v16f16", "v16f32 v16f16 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtqq2ph.128", "v8f16", "v2i64 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtqq2ph.256", "v8f16", "v4i64 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtsd2sh.round", "v8f16", "v8f16 v2f64 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtsh2sd.round", "v2f64", "v2f64 v8f16 v2f64 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtsh2ss.round", "v4f32", "v4f32 v8f16 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtss2sh.round", "v8f16", "v8f16 v4f32 v8f16 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2dq.128", "v4i32", "v8f16 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2dq.256", "v8i32", "v8f16 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2dq.512", "v16i32", "v16f16 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2qq.128", "v2i64", "v8f16 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2qq.256", "v4i64", "v8f16 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2qq.512", "v8i64", "v8f16 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2udq.128", "v4i32", "v8f16 v4i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2udq.256", "v8i32", "v8f16 v8i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2udq.512", "v16i32", "v16f16 v16i32 i16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2uqq.128", "v2i64", "v8f16 v2i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2uqq.256", "v4i64", "v8f16 v4i64 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2uqq.512", "v8i64", "v8f16 v8i64 i8 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2uw.128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2uw.256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2uw.512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2w.128", "v8i16", "v8f16 v8i16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2w.256", "v16i16", "v16f16 v16i16 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvttph2w.512", "v32i16", "v32f16 v32i16 i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtudq2ph.128", "v8f16", "v4i32 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtuqq2ph.128", "v8f16", "v2i64 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vcvtuqq2ph.256", "v8f16", "v4i64 v8f16 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmadd.cph.128", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmadd.cph.256", "v8f32", "v8f32 v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmadd.cph.512", "v16f32", "v16f32 v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmadd.csh", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmul.cph.128", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmul.cph.256", "v8f32", "v8f32 v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmul.cph.512", "v16f32", "v16f32 v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfcmul.csh", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmadd.cph.128", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmadd.cph.256", "v8f32", "v8f32 v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmadd.cph.512", "v16f32", "v16f32 v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmadd.csh", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmul.cph.128", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmul.cph.256", "v8f32", "v8f32 v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmul.cph.512", "v16f32", "v16f32 v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.mask.vfmul.csh", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfcmadd.cph.128", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfcmadd.cph.256", "v8f32", "v8f32 v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfcmadd.cph.512", "v16f32", "v16f32 v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfcmadd.csh", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfmadd.cph.128", "v4f32", "v4f32 v4f32 v4f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfmadd.cph.256", "v8f32", "v8f32 v8f32 v8f32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfmadd.cph.512", "v16f32", "v16f32 v16f32 v16f32 i16 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.maskz.vfmadd.csh", "v4f32", "v4f32 v4f32 v4f32 i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.avx512fp16.max.ph.128", "v8f16", "v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.max.ph.256", "v16f16", "v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.max.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.min.ph.128", "v8f16", "v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.min.ph.256", "v16f16", "v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.min.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.mul.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.sqrt.ph.512", "v32f16", "v32f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.sub.ph.512", "v32f16", "v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.vcomi.sh", "i32", "v8f16 v8f16 i32 i32", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtsh2si32", "i32", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtsh2si64", "i64", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtsh2usi32", "i32", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtsh2usi64", "i64", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtsi2sh", "v8f16", "v8f16 i32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtsi642sh", "v8f16", "v8f16 i64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.vcvttsh2si32", "i32", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvttsh2si64", "i64", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvttsh2usi32", "i32", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvttsh2usi64", "i64", "v8f16 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtusi2sh", "v8f16", "v8f16 i32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.vcvtusi642sh", "v8f16", "v8f16 i64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.avx512fp16.vfmadd.f16", "f16", "f16 f16 f16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.vfmadd.ph.512", "v32f16", "v32f16 v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.avx512fp16.vfmaddsub.ph.128", "v8f16", "v8f16 v8f16 v8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.vfmaddsub.ph.256", "v16f16", "v16f16 v16f16 v16f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.avx512fp16.vfmaddsub.ph.512", "v32f16", "v32f16 v32f16 v32f16 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.axor32", "", "ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.axor64", "", "ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.bmi.bextr.32", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.bmi.bextr.64", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.bmi.bzhi.32", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.bmi.bzhi.64", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.bmi.pdep.32", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.bmi.pdep.64", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.bmi.pext.32", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.bmi.pext.64", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.cast.tile.to.vector", "any", "x86amx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.cast.vector.to.tile", "x86amx", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.cldemote", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.clflushopt", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.clrssbsy", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.clui", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.clwb", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.clzero", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.cmpccxadd32", "i32", "ptr i32 i32 i32", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.x86.cmpccxadd64", "i64", "ptr i64 i64 i32", Properties::from_bits_retain(0x6), L3),
    Intrinsic::new("llvm.x86.directstore32", "", "ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.directstore64", "", "ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.encodekey128", "i32 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", "i32 v2i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.encodekey256", "i32 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64", "i32 v2i64 v2i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.enqcmd", "i8", "ptr ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.enqcmds", "i8", "ptr ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.flags.read.u32", "i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.flags.read.u64", "i64", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.flags.write.u32", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.flags.write.u64", "", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.fma.vfmaddsub.pd", "v2f64", "v2f64 v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.fma.vfmaddsub.pd.256", "v4f64", "v4f64 v4f64 v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.fma.vfmaddsub.ps", "v4f32", "v4f32 v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.fma.vfmaddsub.ps.256", "v8f32", "v8f32 v8f32 v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.fxrstor", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.fxrstor64", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.fxsave", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.fxsave64", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.incsspd", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.incsspq", "", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.int", "", "i8", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.invpcid", "", "i32 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.ldtilecfg", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.ldtilecfg.internal", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.llwpcb", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.loadiwkey", "", "v2i64 v2i64 v2i64 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.lwpins32", "i8", "i32 i32 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.lwpins64", "i8", "i64 i32 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.lwpval32", "", "i32 i32 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.lwpval64", "", "i64 i32 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.x86.mmx.emms", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.mmx.maskmovq", "", "x86mmx x86mmx ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.mmx.movnt.dq", "", "ptr x86mmx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.mmx.packssdw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.packsswb", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.packuswb", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.padd.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.padd.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.padd.q", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.padd.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.padds.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.padds.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.paddus.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.paddus.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.palignr.b", "x86mmx", "x86mmx x86mmx i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.mmx.pand", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pandn", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pavg.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pavg.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pcmpeq.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pcmpeq.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pcmpeq.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pcmpgt.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pcmpgt.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pcmpgt.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pextr.w", "i32", "x86mmx i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.mmx.pinsr.w", "x86mmx", "x86mmx i32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.mmx.pmadd.wd", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pmaxs.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pmaxu.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pmins.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pminu.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pmovmskb", "i32", "x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pmulh.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pmulhu.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pmull.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.pmulu.dq", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.por", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.psad.bw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.mmx.psll.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psll.q", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psll.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pslli.d", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pslli.q", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pslli.w", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psra.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psra.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrai.d", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrai.w", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrl.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrl.q", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrl.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrli.d", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrli.q", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psrli.w", "x86mmx", "x86mmx i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psub.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psub.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psub.q", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psub.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psubs.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psubs.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psubus.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.psubus.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.punpckhbw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.punpckhdq", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.punpckhwd", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.punpcklbw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.punpckldq", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.punpcklwd", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.mmx.pxor", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.monitorx", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.movdir64b", "", "ptr ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.movrsdi", "i64", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.movrshi", "i16", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.movrsqi", "i8", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.movrssi", "i32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.mwaitx", "", "i32 i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.pclmulqdq", "v2i64", "v2i64 v2i64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.pclmulqdq.256", "v4i64", "v4i64 v4i64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.pclmulqdq.512", "v8i64", "v8i64 v8i64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.prefetchrs", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.ptwrite32", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.ptwrite64", "", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdfsbase.32", "i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdfsbase.64", "i64", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdgsbase.32", "i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdgsbase.64", "i64", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdpid", "i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdpkru", "i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdpmc", "i64", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdpru", "i64", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdrand.16", "i16 i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdrand.32", "i32 i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdrand.64", "i64 i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdseed.16", "i16 i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdseed.32", "i32 i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdseed.64", "i64 i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdsspd", "i32", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdsspq", "i64", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdtsc", "i64", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rdtscp", "i64 i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.rstorssp", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.saveprevssp", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.seh.ehguard", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.seh.ehregnode", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.seh.lsda", "ptr", "ptr", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.senduipi", "", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.serialize", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.setssbsy", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sha1msg1", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sha1msg2", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sha1nexte", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sha1rnds4", "v4i32", "v4i32 v4i32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sha256msg1", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sha256msg2", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sha256rnds2", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.slwpcb", "ptr", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse.cmp.ps", "v4f32", "v4f32 v4f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse.cmp.ss", "v4f32", "v4f32 v4f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse.comieq.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.comige.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.comigt.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.comile.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.comilt.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.comineq.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvtpd2pi", "x86mmx", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvtpi2pd", "v2f64", "x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvtpi2ps", "v4f32", "v4f32 x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvtps2pi", "x86mmx", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvtss2si", "i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvtss2si64", "i64", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvttpd2pi", "x86mmx", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvttps2pi", "x86mmx", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvttss2si", "i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.cvttss2si64", "i64", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.ldmxcsr", "", "ptr", Properties::from_bits_retain(0x7), &[]),
    Intrinsic::new("llvm.x86.sse.max.ps", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.max.ss", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.min.ps", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.min.ss", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.movmsk.ps", "i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.pshuf.w", "x86mmx", "x86mmx i8", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.sse.rcp.ps", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.rcp.ss", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.rsqrt.ps", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.rsqrt.ss", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.sfence", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse.stmxcsr", "", "ptr", Properties::from_bits_retain(0x5), &[]),
    Intrinsic::new("llvm.x86.sse.ucomieq.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.ucomige.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.ucomigt.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.ucomile.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.ucomilt.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse.ucomineq.ss", "i32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.clflush", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse2.cmp.pd", "v2f64", "v2f64 v2f64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse2.cmp.sd", "v2f64", "v2f64 v2f64 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse2.comieq.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.comige.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.comigt.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.comile.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.comilt.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.comineq.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvtpd2dq", "v4i32", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvtpd2ps", "v4f32", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvtps2dq", "v4i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvtsd2si", "i32", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvtsd2si64", "i64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvtsd2ss", "v4f32", "v4f32 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvttpd2dq", "v4i32", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvttps2dq", "v4i32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvttsd2si", "i32", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.cvttsd2si64", "i64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.lfence", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse2.maskmov.dqu", "", "v16i8 v16i8 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse2.max.pd", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.max.sd", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.mfence", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse2.min.pd", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.min.sd", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.movmsk.pd", "i32", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.packssdw.128", "v8i16", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.packsswb.128", "v16i8", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.packuswb.128", "v16i8", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.pause", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse2.pavg.b", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.sse2.pavg.w", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.sse2.pmadd.wd", "v4i32", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.sse2.pmovmskb.128", "i32", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.pmulh.w", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.sse2.pmulhu.w", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.sse2.psad.bw", "v2i64", "v16i8 v16i8", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.sse2.psll.d", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psll.q", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psll.w", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.pslli.d", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.pslli.q", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.pslli.w", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psra.d", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psra.w", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrai.d", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrai.w", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrl.d", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrl.q", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrl.w", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrli.d", "v4i32", "v4i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrli.q", "v2i64", "v2i64 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.psrli.w", "v8i16", "v8i16 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.ucomieq.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.ucomige.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.ucomigt.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.ucomile.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.ucomilt.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse2.ucomineq.sd", "i32", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse3.addsub.pd", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse3.addsub.ps", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse3.hadd.pd", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse3.hadd.ps", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse3.hsub.pd", "v2f64", "v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse3.hsub.ps", "v4f32", "v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse3.ldu.dq", "v16i8", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.sse3.monitor", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse3.mwait", "", "i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.sse41.blendvpd", "v2f64", "v2f64 v2f64 v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.blendvps", "v4f32", "v4f32 v4f32 v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.dppd", "v2f64", "v2f64 v2f64 i8", Properties::from_bits_retain(0x10), L1),
    Intrinsic::new("llvm.x86.sse41.dpps", "v4f32", "v4f32 v4f32 i8", Properties::from_bits_retain(0x10), L1),
    Intrinsic::new("llvm.x86.sse41.insertps", "v4f32", "v4f32 v4f32 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse41.mpsadbw", "v8i16", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse41.packusdw", "v8i16", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.pblendvb", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.phminposuw", "v8i16", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.ptestc", "i32", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.ptestnzc", "i32", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.ptestz", "i32", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse41.round.pd", "v2f64", "v2f64 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.sse41.round.ps", "v4f32", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.sse41.round.sd", "v2f64", "v2f64 v2f64 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse41.round.ss", "v4f32", "v4f32 v4f32 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse42.crc32.32.16", "i32", "i32 i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse42.crc32.32.32", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse42.crc32.32.8", "i32", "i32 i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse42.crc32.64.64", "i64", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse42.pcmpestri128", "i32", "v16i8 i32 v16i8 i32 i8", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.sse42.pcmpestria128", "i32", "v16i8 i32 v16i8 i32 i8", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.sse42.pcmpestric128", "i32", "v16i8 i32 v16i8 i32 i8", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.sse42.pcmpestrio128", "i32", "v16i8 i32 v16i8 i32 i8", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.sse42.pcmpestris128", "i32", "v16i8 i32 v16i8 i32 i8", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.sse42.pcmpestriz128", "i32", "v16i8 i32 v16i8 i32 i8", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.sse42.pcmpestrm128", "v16i8", "v16i8 i32 v16i8 i32 i8", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.x86.sse42.pcmpistri128", "i32", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse42.pcmpistria128", "i32", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse42.pcmpistric128", "i32", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse42.pcmpistrio128", "i32", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse42.pcmpistris128", "i32", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse42.pcmpistriz128", "i32", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse42.pcmpistrm128", "v16i8", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.sse4a.extrq", "v2i64", "v2i64 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse4a.extrqi", "v2i64", "v2i64 i8 i8", Properties::from_bits_retain(0x0), L11),
    Intrinsic::new("llvm.x86.sse4a.insertq", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sse4a.insertqi", "v2i64", "v2i64 v2i64 i8 i8", Properties::from_bits_retain(0x0), L9),
    Intrinsic::new("llvm.x86.ssse3.pabs.b", "x86mmx", "x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.pabs.d", "x86mmx", "x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.pabs.w", "x86mmx", "x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phadd.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phadd.d.128", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phadd.sw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phadd.sw.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phadd.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phadd.w.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phsub.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phsub.d.128", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phsub.sw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phsub.sw.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phsub.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.phsub.w.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.pmadd.ub.sw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.pmadd.ub.sw.128", "v8i16", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.pmul.hr.sw", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.ssse3.pmul.hr.sw.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.ssse3.pshuf.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.pshuf.b.128", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.psign.b", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.psign.b.128", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.psign.d", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.psign.d.128", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.psign.w", "x86mmx", "x86mmx x86mmx", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.ssse3.psign.w.128", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.sttilecfg", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.stui", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.subborrow.32", "i8 i32", "i8 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.subborrow.64", "i8 i64", "i8 i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.tbm.bextri.u32", "i32", "i32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.tbm.bextri.u64", "i64", "i64 i64", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.tcmmimfp16ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tcmmimfp16ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tcmmrlfp16ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tcmmrlfp16ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tcvtrowd2ps", "v16f32", "i8 i32", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tcvtrowd2ps.internal", "v16f32", "i16 i16 x86amx i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tcvtrowd2psi", "v16f32", "i8 i32", Properties::from_bits_retain(0x6), L13),
    Intrinsic::new("llvm.x86.tcvtrowps2bf16h", "v32bf16", "i8 i32", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tcvtrowps2bf16h.internal", "v32bf16", "i16 i16 x86amx i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tcvtrowps2bf16hi", "v32bf16", "i8 i32", Properties::from_bits_retain(0x6), L13),
    Intrinsic::new("llvm.x86.tcvtrowps2bf16l", "v32bf16", "i8 i32", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tcvtrowps2bf16l.internal", "v32bf16", "i16 i16 x86amx i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tcvtrowps2bf16li", "v32bf16", "i8 i32", Properties::from_bits_retain(0x6), L13),
    Intrinsic::new("llvm.x86.tcvtrowps2phh", "v32f16", "i8 i32", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tcvtrowps2phh.internal", "v32f16", "i16 i16 x86amx i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tcvtrowps2phhi", "v32f16", "i8 i32", Properties::from_bits_retain(0x6), L13),
    Intrinsic::new("llvm.x86.tcvtrowps2phl", "v32f16", "i8 i32", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tcvtrowps2phl.internal", "v32f16", "i16 i16 x86amx i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tcvtrowps2phli", "v32f16", "i8 i32", Properties::from_bits_retain(0x6), L13),
    Intrinsic::new("llvm.x86.tdpbf16ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpbf16ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdpbf8ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpbf8ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdpbhf8ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpbhf8ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdpbssd", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpbssd.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdpbsud", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpbsud.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdpbusd", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpbusd.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdpbuud", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpbuud.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdpfp16ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdpfp16ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdphbf8ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdphbf8ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tdphf8ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tdphf8ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.testui", "i8", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tileloadd64", "", "i8 ptr i64", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tileloadd64.internal", "x86amx", "i16 i16 ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tileloaddrs64", "", "i8 ptr i64", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tileloaddrs64.internal", "x86amx", "i16 i16 ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tileloaddrst164", "", "i8 ptr i64", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tileloaddrst164.internal", "x86amx", "i16 i16 ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tileloaddt164", "", "i8 ptr i64", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tileloaddt164.internal", "x86amx", "i16 i16 ptr i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tilemovrow", "v16i32", "i8 i32", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tilemovrow.internal", "v16i32", "i16 i16 x86amx i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tilemovrowi", "v16i32", "i8 i32", Properties::from_bits_retain(0x6), L13),
    Intrinsic::new("llvm.x86.tilerelease", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tilestored64", "", "i8 ptr i64", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tilestored64.internal", "", "i16 i16 ptr i64 x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tilezero", "", "i8", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.tilezero.internal", "x86amx", "i16 i16", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tmmultf32ps", "", "i8 i8 i8", Properties::from_bits_retain(0x6), L12),
    Intrinsic::new("llvm.x86.tmmultf32ps.internal", "x86amx", "i16 i16 i16 x86amx x86amx x86amx", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.tpause", "i8", "i32 i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.umonitor", "", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.umwait", "i8", "i32 i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.urdmsr", "i64", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.uwrmsr", "", "i64 i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.vbcstnebf162ps128", "v4f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vbcstnebf162ps256", "v8f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vbcstnesh2ps128", "v4f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vbcstnesh2ps256", "v8f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneebf162ps128", "v4f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneebf162ps256", "v8f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneeph2ps128", "v4f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneeph2ps256", "v8f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneobf162ps128", "v4f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneobf162ps256", "v8f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneoph2ps128", "v4f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneoph2ps256", "v8f32", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.x86.vcvtneps2bf16128", "v8bf16", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vcvtneps2bf16256", "v8bf16", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vcvtps2ph.128", "v8i16", "v4f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.vcvtps2ph.256", "v8i16", "v8f32 i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.x86.vgf2p8affineinvqb.128", "v16i8", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.vgf2p8affineinvqb.256", "v32i8", "v32i8 v32i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.vgf2p8affineinvqb.512", "v64i8", "v64i8 v64i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.vgf2p8affineqb.128", "v16i8", "v16i8 v16i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.vgf2p8affineqb.256", "v32i8", "v32i8 v32i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.vgf2p8affineqb.512", "v64i8", "v64i8 v64i8 i8", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.x86.vgf2p8mulb.128", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vgf2p8mulb.256", "v32i8", "v32i8 v32i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vgf2p8mulb.512", "v64i8", "v64i8 v64i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsha512msg1", "v4i64", "v4i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsha512msg2", "v4i64", "v4i64 v4i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsha512rnds2", "v4i64", "v4i64 v4i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm3msg1", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm3msg2", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm3rnds2", "v4i32", "v4i32 v4i32 v4i32 i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.vsm4key4128", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm4key4256", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm4key4512", "v16i32", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm4rnds4128", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm4rnds4256", "v8i32", "v8i32 v8i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.vsm4rnds4512", "v16i32", "v16i32 v16i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.wbinvd", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wbnoinvd", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrfsbase.32", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrfsbase.64", "", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrgsbase.32", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrgsbase.64", "", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrpkru", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrssd", "", "i32 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrssq", "", "i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrussd", "", "i32 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.wrussq", "", "i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xabort", "", "i8", Properties::from_bits_retain(0x6), L10),
    Intrinsic::new("llvm.x86.xbegin", "i32", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xend", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xgetbv", "i64", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xop.vfrcz.pd", "v2f64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vfrcz.pd.256", "v4f64", "v4f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vfrcz.ps", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vfrcz.ps.256", "v8f32", "v8f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vfrcz.sd", "v2f64", "v2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vfrcz.ss", "v4f32", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpermil2pd", "v2f64", "v2f64 v2f64 v2i64 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.xop.vpermil2pd.256", "v4f64", "v4f64 v4f64 v4i64 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.xop.vpermil2ps", "v4f32", "v4f32 v4f32 v4i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.xop.vpermil2ps.256", "v8f32", "v8f32 v8f32 v8i32 i8", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.x86.xop.vphaddbd", "v4i32", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddbq", "v2i64", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddbw", "v8i16", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphadddq", "v2i64", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddubd", "v4i32", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddubq", "v2i64", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddubw", "v8i16", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddudq", "v2i64", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphadduwd", "v4i32", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphadduwq", "v2i64", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddwd", "v4i32", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphaddwq", "v2i64", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphsubbw", "v8i16", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphsubdq", "v2i64", "v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vphsubwd", "v4i32", "v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacsdd", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacsdqh", "v2i64", "v4i32 v4i32 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacsdql", "v2i64", "v4i32 v4i32 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacssdd", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacssdqh", "v2i64", "v4i32 v4i32 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacssdql", "v2i64", "v4i32 v4i32 v2i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacsswd", "v4i32", "v8i16 v8i16 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacssww", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacswd", "v4i32", "v8i16 v8i16 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmacsww", "v8i16", "v8i16 v8i16 v8i16", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmadcsswd", "v4i32", "v8i16 v8i16 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpmadcswd", "v4i32", "v8i16 v8i16 v4i32", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.x86.xop.vpperm", "v16i8", "v16i8 v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshab", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshad", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshaq", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshaw", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshlb", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshld", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshlq", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xop.vpshlw", "v8i16", "v8i16 v8i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.x86.xresldtrk", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xrstor", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xrstor64", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xrstors", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xrstors64", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsave", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsave64", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsavec", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsavec64", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsaveopt", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsaveopt64", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsaves", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsaves64", "", "ptr i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsetbv", "", "i32 i32 i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xsusldtrk", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.x86.xtest", "i32", "", Properties::from_bits_retain(0x6), &[]),
];

const L0: &[ImmArg] = &[ImmArg::new(1, &[])];
const L1: &[ImmArg] = &[ImmArg::new(2, &[])];
const L2: &[ImmArg] = &[ImmArg::new(4, &[])];
const L3: &[ImmArg] = &[ImmArg::new(3, &[])];
const L4: &[ImmArg] = &[ImmArg::new(2, &[]), ImmArg::new(5, &[])];
const L5: &[ImmArg] = &[ImmArg::new(2, &[]), ImmArg::new(4, &[])];
const L6: &[ImmArg] = &[ImmArg::new(3, &[]), ImmArg::new(5, &[])];
const L7: &[ImmArg] = &[ImmArg::new(1, &[]), ImmArg::new(4, &[])];
const L8: &[ImmArg] = &[ImmArg::new(4, &[]), ImmArg::new(5, &[])];
const L9: &[ImmArg] = &[ImmArg::new(2, &[]), ImmArg::new(3, &[])];
const L10: &[ImmArg] = &[ImmArg::new(0, &[])];
const L11: &[ImmArg] = &[ImmArg::new(1, &[]), ImmArg::new(2, &[])];
const L12: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(2, &[])];
const L13: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[])];

#[doc = "`llvm.thread.pointer`"] #[inline] pub fn r#thread_pointer(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[0], &results, &[]) }
#[doc = "`llvm.x86.aadd32`"] #[inline] pub fn r#x86_aadd32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aadd64`"] #[inline] pub fn r#x86_aadd64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[2], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aand32`"] #[inline] pub fn r#x86_aand32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[3], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aand64`"] #[inline] pub fn r#x86_aand64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[4], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.addcarry.32`"] #[inline] pub fn r#x86_addcarry_32(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[5], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.addcarry.64`"] #[inline] pub fn r#x86_addcarry_64(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[6], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.aesdec128kl`"] #[inline] pub fn r#x86_aesdec128kl(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[7], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesdec256kl`"] #[inline] pub fn r#x86_aesdec256kl(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[8], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesdecwide128kl`"] #[inline] pub fn r#x86_aesdecwide128kl(b: &Builder<'_>, results: [Type; 9], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[9], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.x86.aesdecwide256kl`"] #[inline] pub fn r#x86_aesdecwide256kl(b: &Builder<'_>, results: [Type; 9], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[10], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.x86.aesenc128kl`"] #[inline] pub fn r#x86_aesenc128kl(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[11], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesenc256kl`"] #[inline] pub fn r#x86_aesenc256kl(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[12], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesencwide128kl`"] #[inline] pub fn r#x86_aesencwide128kl(b: &Builder<'_>, results: [Type; 9], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[13], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.x86.aesencwide256kl`"] #[inline] pub fn r#x86_aesencwide256kl(b: &Builder<'_>, results: [Type; 9], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[14], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.x86.aesni.aesdec`"] #[inline] pub fn r#x86_aesni_aesdec(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[15], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesdec.256`"] #[inline] pub fn r#x86_aesni_aesdec_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[16], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesdec.512`"] #[inline] pub fn r#x86_aesni_aesdec_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[17], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesdeclast`"] #[inline] pub fn r#x86_aesni_aesdeclast(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[18], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesdeclast.256`"] #[inline] pub fn r#x86_aesni_aesdeclast_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[19], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesdeclast.512`"] #[inline] pub fn r#x86_aesni_aesdeclast_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[20], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesenc`"] #[inline] pub fn r#x86_aesni_aesenc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[21], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesenc.256`"] #[inline] pub fn r#x86_aesni_aesenc_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[22], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesenc.512`"] #[inline] pub fn r#x86_aesni_aesenc_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[23], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesenclast`"] #[inline] pub fn r#x86_aesni_aesenclast(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[24], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesenclast.256`"] #[inline] pub fn r#x86_aesni_aesenclast_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[25], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesenclast.512`"] #[inline] pub fn r#x86_aesni_aesenclast_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[26], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aesni.aesimc`"] #[inline] pub fn r#x86_aesni_aesimc(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[27], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.aesni.aeskeygenassist`"] #[inline] pub fn r#x86_aesni_aeskeygenassist(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[28], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.aor32`"] #[inline] pub fn r#x86_aor32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[29], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.aor64`"] #[inline] pub fn r#x86_aor64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[30], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.atomic.add.cc`"] #[inline] pub fn r#x86_atomic_add_cc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[31], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.atomic.and.cc`"] #[inline] pub fn r#x86_atomic_and_cc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[32], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.atomic.btc`"] #[inline] pub fn r#x86_atomic_btc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[33], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.atomic.btc.rm`"] #[inline] pub fn r#x86_atomic_btc_rm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[34], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.atomic.btr`"] #[inline] pub fn r#x86_atomic_btr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[35], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.atomic.btr.rm`"] #[inline] pub fn r#x86_atomic_btr_rm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[36], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.atomic.bts`"] #[inline] pub fn r#x86_atomic_bts(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[37], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.atomic.bts.rm`"] #[inline] pub fn r#x86_atomic_bts_rm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[38], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.atomic.or.cc`"] #[inline] pub fn r#x86_atomic_or_cc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[39], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.atomic.sub.cc`"] #[inline] pub fn r#x86_atomic_sub_cc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[40], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.atomic.xor.cc`"] #[inline] pub fn r#x86_atomic_xor_cc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[41], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx.addsub.pd.256`"] #[inline] pub fn r#x86_avx_addsub_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[42], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.addsub.ps.256`"] #[inline] pub fn r#x86_avx_addsub_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[43], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.blendv.pd.256`"] #[inline] pub fn r#x86_avx_blendv_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[44], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx.blendv.ps.256`"] #[inline] pub fn r#x86_avx_blendv_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[45], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx.cmp.pd.256`"] #[inline] pub fn r#x86_avx_cmp_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[46], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx.cmp.ps.256`"] #[inline] pub fn r#x86_avx_cmp_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[47], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx.cvt.pd2.ps.256`"] #[inline] pub fn r#x86_avx_cvt_pd2_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[48], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.cvt.pd2dq.256`"] #[inline] pub fn r#x86_avx_cvt_pd2dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[49], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.cvt.ps2dq.256`"] #[inline] pub fn r#x86_avx_cvt_ps2dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[50], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.cvtt.pd2dq.256`"] #[inline] pub fn r#x86_avx_cvtt_pd2dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[51], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.cvtt.ps2dq.256`"] #[inline] pub fn r#x86_avx_cvtt_ps2dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[52], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.dp.ps.256`"] #[inline] pub fn r#x86_avx_dp_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[53], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx.hadd.pd.256`"] #[inline] pub fn r#x86_avx_hadd_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[54], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.hadd.ps.256`"] #[inline] pub fn r#x86_avx_hadd_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[55], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.hsub.pd.256`"] #[inline] pub fn r#x86_avx_hsub_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[56], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.hsub.ps.256`"] #[inline] pub fn r#x86_avx_hsub_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[57], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.ldu.dq.256`"] #[inline] pub fn r#x86_avx_ldu_dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[58], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.maskload.pd`"] #[inline] pub fn r#x86_avx_maskload_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[59], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.maskload.pd.256`"] #[inline] pub fn r#x86_avx_maskload_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[60], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.maskload.ps`"] #[inline] pub fn r#x86_avx_maskload_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[61], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.maskload.ps.256`"] #[inline] pub fn r#x86_avx_maskload_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[62], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.maskstore.pd`"] #[inline] pub fn r#x86_avx_maskstore_pd(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[63], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx.maskstore.pd.256`"] #[inline] pub fn r#x86_avx_maskstore_pd_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[64], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx.maskstore.ps`"] #[inline] pub fn r#x86_avx_maskstore_ps(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[65], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx.maskstore.ps.256`"] #[inline] pub fn r#x86_avx_maskstore_ps_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[66], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx.max.pd.256`"] #[inline] pub fn r#x86_avx_max_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[67], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.max.ps.256`"] #[inline] pub fn r#x86_avx_max_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[68], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.min.pd.256`"] #[inline] pub fn r#x86_avx_min_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[69], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.min.ps.256`"] #[inline] pub fn r#x86_avx_min_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[70], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.movmsk.pd.256`"] #[inline] pub fn r#x86_avx_movmsk_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[71], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.movmsk.ps.256`"] #[inline] pub fn r#x86_avx_movmsk_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[72], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.ptestc.256`"] #[inline] pub fn r#x86_avx_ptestc_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[73], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.ptestnzc.256`"] #[inline] pub fn r#x86_avx_ptestnzc_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[74], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.ptestz.256`"] #[inline] pub fn r#x86_avx_ptestz_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[75], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.rcp.ps.256`"] #[inline] pub fn r#x86_avx_rcp_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[76], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.round.pd.256`"] #[inline] pub fn r#x86_avx_round_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[77], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx.round.ps.256`"] #[inline] pub fn r#x86_avx_round_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[78], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx.rsqrt.ps.256`"] #[inline] pub fn r#x86_avx_rsqrt_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[79], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx.vpermilvar.pd`"] #[inline] pub fn r#x86_avx_vpermilvar_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[80], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vpermilvar.pd.256`"] #[inline] pub fn r#x86_avx_vpermilvar_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[81], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vpermilvar.ps`"] #[inline] pub fn r#x86_avx_vpermilvar_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[82], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vpermilvar.ps.256`"] #[inline] pub fn r#x86_avx_vpermilvar_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[83], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestc.pd`"] #[inline] pub fn r#x86_avx_vtestc_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[84], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestc.pd.256`"] #[inline] pub fn r#x86_avx_vtestc_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[85], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestc.ps`"] #[inline] pub fn r#x86_avx_vtestc_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[86], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestc.ps.256`"] #[inline] pub fn r#x86_avx_vtestc_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[87], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestnzc.pd`"] #[inline] pub fn r#x86_avx_vtestnzc_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[88], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestnzc.pd.256`"] #[inline] pub fn r#x86_avx_vtestnzc_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[89], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestnzc.ps`"] #[inline] pub fn r#x86_avx_vtestnzc_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[90], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestnzc.ps.256`"] #[inline] pub fn r#x86_avx_vtestnzc_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[91], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestz.pd`"] #[inline] pub fn r#x86_avx_vtestz_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[92], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestz.pd.256`"] #[inline] pub fn r#x86_avx_vtestz_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[93], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestz.ps`"] #[inline] pub fn r#x86_avx_vtestz_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[94], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vtestz.ps.256`"] #[inline] pub fn r#x86_avx_vtestz_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[95], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx.vzeroall`"] #[inline] pub fn r#x86_avx_vzeroall(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[96], &results, &[]) }
#[doc = "`llvm.x86.avx.vzeroupper`"] #[inline] pub fn r#x86_avx_vzeroupper(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[97], &results, &[]) }
#[doc = "`llvm.x86.avx10.fpclass.bf16.128`"] #[inline] pub fn r#x86_avx10_fpclass_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[98], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.fpclass.bf16.256`"] #[inline] pub fn r#x86_avx10_fpclass_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[99], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.fpclass.bf16.512`"] #[inline] pub fn r#x86_avx10_fpclass_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[100], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.mask.getexp.bf16.128`"] #[inline] pub fn r#x86_avx10_mask_getexp_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[101], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.getexp.bf16.256`"] #[inline] pub fn r#x86_avx10_mask_getexp_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[102], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.getexp.bf16.512`"] #[inline] pub fn r#x86_avx10_mask_getexp_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[103], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.getmant.bf16.128`"] #[inline] pub fn r#x86_avx10_mask_getmant_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[104], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.getmant.bf16.256`"] #[inline] pub fn r#x86_avx10_mask_getmant_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[105], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.getmant.bf16.512`"] #[inline] pub fn r#x86_avx10_mask_getmant_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[106], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.rcp.bf16.128`"] #[inline] pub fn r#x86_avx10_mask_rcp_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[107], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.rcp.bf16.256`"] #[inline] pub fn r#x86_avx10_mask_rcp_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[108], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.rcp.bf16.512`"] #[inline] pub fn r#x86_avx10_mask_rcp_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[109], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.reduce.bf16.128`"] #[inline] pub fn r#x86_avx10_mask_reduce_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[110], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.reduce.bf16.256`"] #[inline] pub fn r#x86_avx10_mask_reduce_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[111], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.reduce.bf16.512`"] #[inline] pub fn r#x86_avx10_mask_reduce_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[112], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.rndscale.bf16.128`"] #[inline] pub fn r#x86_avx10_mask_rndscale_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[113], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.rndscale.bf16.256`"] #[inline] pub fn r#x86_avx10_mask_rndscale_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[114], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.rndscale.bf16.512`"] #[inline] pub fn r#x86_avx10_mask_rndscale_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[115], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.rsqrt.bf16.128`"] #[inline] pub fn r#x86_avx10_mask_rsqrt_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[116], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.rsqrt.bf16.256`"] #[inline] pub fn r#x86_avx10_mask_rsqrt_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[117], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.rsqrt.bf16.512`"] #[inline] pub fn r#x86_avx10_mask_rsqrt_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[118], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.scalef.bf16.128`"] #[inline] pub fn r#x86_avx10_mask_scalef_bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[119], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.scalef.bf16.256`"] #[inline] pub fn r#x86_avx10_mask_scalef_bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[120], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.scalef.bf16.512`"] #[inline] pub fn r#x86_avx10_mask_scalef_bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[121], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvt2ps2phx.128`"] #[inline] pub fn r#x86_avx10_mask_vcvt2ps2phx_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[122], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvt2ps2phx.256`"] #[inline] pub fn r#x86_avx10_mask_vcvt2ps2phx_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[123], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvt2ps2phx.512`"] #[inline] pub fn r#x86_avx10_mask_vcvt2ps2phx_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[124], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2bf8128`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2bf8128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[125], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2bf8256`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2bf8256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[126], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2bf8512`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2bf8512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[127], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2bf8s128`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2bf8s128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[128], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2bf8s256`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2bf8s256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[129], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2bf8s512`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2bf8s512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[130], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2hf8128`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2hf8128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[131], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2hf8256`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2hf8256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[132], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2hf8512`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2hf8512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[133], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2hf8s128`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2hf8s128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[134], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2hf8s256`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2hf8s256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[135], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtbiasph2hf8s512`"] #[inline] pub fn r#x86_avx10_mask_vcvtbiasph2hf8s512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[136], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvthf82ph128`"] #[inline] pub fn r#x86_avx10_mask_vcvthf82ph128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[137], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvthf82ph256`"] #[inline] pub fn r#x86_avx10_mask_vcvthf82ph256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[138], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvthf82ph512`"] #[inline] pub fn r#x86_avx10_mask_vcvthf82ph512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[139], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2bf8128`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2bf8128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[140], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2bf8256`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2bf8256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[141], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2bf8512`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2bf8512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[142], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2bf8s128`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2bf8s128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[143], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2bf8s256`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2bf8s256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[144], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2bf8s512`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2bf8s512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[145], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2hf8128`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2hf8128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[146], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2hf8256`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2hf8256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[147], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2hf8512`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2hf8512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[148], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2hf8s128`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2hf8s128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[149], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2hf8s256`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2hf8s256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[150], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2hf8s512`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2hf8s512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[151], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2ibs128`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2ibs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[152], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2ibs256`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2ibs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[153], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2ibs512`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2ibs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[154], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2iubs128`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2iubs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[155], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2iubs256`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2iubs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[156], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtph2iubs512`"] #[inline] pub fn r#x86_avx10_mask_vcvtph2iubs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[157], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtps2ibs128`"] #[inline] pub fn r#x86_avx10_mask_vcvtps2ibs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[158], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtps2ibs256`"] #[inline] pub fn r#x86_avx10_mask_vcvtps2ibs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[159], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtps2ibs512`"] #[inline] pub fn r#x86_avx10_mask_vcvtps2ibs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[160], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtps2iubs128`"] #[inline] pub fn r#x86_avx10_mask_vcvtps2iubs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[161], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtps2iubs256`"] #[inline] pub fn r#x86_avx10_mask_vcvtps2iubs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[162], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvtps2iubs512`"] #[inline] pub fn r#x86_avx10_mask_vcvtps2iubs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[163], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2dqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2dqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[164], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2dqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2dqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[165], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2dqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2dqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[166], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2qqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2qqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[167], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2qqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2qqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[168], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2qqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2qqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[169], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2udqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2udqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[170], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2udqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2udqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[171], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2udqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2udqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[172], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2uqqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2uqqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[173], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2uqqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2uqqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[174], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttpd2uqqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttpd2uqqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[175], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttph2ibs128`"] #[inline] pub fn r#x86_avx10_mask_vcvttph2ibs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[176], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttph2ibs256`"] #[inline] pub fn r#x86_avx10_mask_vcvttph2ibs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[177], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttph2ibs512`"] #[inline] pub fn r#x86_avx10_mask_vcvttph2ibs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[178], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttph2iubs128`"] #[inline] pub fn r#x86_avx10_mask_vcvttph2iubs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[179], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttph2iubs256`"] #[inline] pub fn r#x86_avx10_mask_vcvttph2iubs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[180], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttph2iubs512`"] #[inline] pub fn r#x86_avx10_mask_vcvttph2iubs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[181], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2dqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2dqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[182], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2dqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2dqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[183], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2dqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2dqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[184], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2ibs128`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2ibs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[185], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2ibs256`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2ibs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[186], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2ibs512`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2ibs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[187], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2iubs128`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2iubs128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[188], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2iubs256`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2iubs256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[189], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2iubs512`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2iubs512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[190], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2qqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2qqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[191], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2qqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2qqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[192], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2qqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2qqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[193], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2udqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2udqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[194], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2udqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2udqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[195], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2udqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2udqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[196], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2uqqs.128`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2uqqs_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[197], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2uqqs.256`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2uqqs_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[198], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.mask.vcvttps2uqqs.round.512`"] #[inline] pub fn r#x86_avx10_mask_vcvttps2uqqs_round_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[199], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxpd.round`"] #[inline] pub fn r#x86_avx10_mask_vminmaxpd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[200], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxpd128`"] #[inline] pub fn r#x86_avx10_mask_vminmaxpd128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[201], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxpd256`"] #[inline] pub fn r#x86_avx10_mask_vminmaxpd256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[202], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxph.round`"] #[inline] pub fn r#x86_avx10_mask_vminmaxph_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[203], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxph128`"] #[inline] pub fn r#x86_avx10_mask_vminmaxph128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[204], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxph256`"] #[inline] pub fn r#x86_avx10_mask_vminmaxph256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[205], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxps.round`"] #[inline] pub fn r#x86_avx10_mask_vminmaxps_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[206], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxps128`"] #[inline] pub fn r#x86_avx10_mask_vminmaxps128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[207], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxps256`"] #[inline] pub fn r#x86_avx10_mask_vminmaxps256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[208], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxsd.round`"] #[inline] pub fn r#x86_avx10_mask_vminmaxsd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[209], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxsh.round`"] #[inline] pub fn r#x86_avx10_mask_vminmaxsh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[210], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx10.mask.vminmaxss.round`"] #[inline] pub fn r#x86_avx10_mask_vminmaxss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[211], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx10.vaddbf16128`"] #[inline] pub fn r#x86_avx10_vaddbf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[212], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vaddbf16256`"] #[inline] pub fn r#x86_avx10_vaddbf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[213], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vaddbf16512`"] #[inline] pub fn r#x86_avx10_vaddbf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[214], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vaddpd256`"] #[inline] pub fn r#x86_avx10_vaddpd256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[215], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vaddph256`"] #[inline] pub fn r#x86_avx10_vaddph256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[216], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vaddps256`"] #[inline] pub fn r#x86_avx10_vaddps256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[217], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vcomisbf16eq`"] #[inline] pub fn r#x86_avx10_vcomisbf16eq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[218], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcomisbf16ge`"] #[inline] pub fn r#x86_avx10_vcomisbf16ge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[219], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcomisbf16gt`"] #[inline] pub fn r#x86_avx10_vcomisbf16gt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[220], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcomisbf16le`"] #[inline] pub fn r#x86_avx10_vcomisbf16le(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[221], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcomisbf16lt`"] #[inline] pub fn r#x86_avx10_vcomisbf16lt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[222], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcomisbf16neq`"] #[inline] pub fn r#x86_avx10_vcomisbf16neq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[223], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2bf8128`"] #[inline] pub fn r#x86_avx10_vcvt2ph2bf8128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[224], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2bf8256`"] #[inline] pub fn r#x86_avx10_vcvt2ph2bf8256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[225], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2bf8512`"] #[inline] pub fn r#x86_avx10_vcvt2ph2bf8512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[226], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2bf8s128`"] #[inline] pub fn r#x86_avx10_vcvt2ph2bf8s128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[227], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2bf8s256`"] #[inline] pub fn r#x86_avx10_vcvt2ph2bf8s256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[228], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2bf8s512`"] #[inline] pub fn r#x86_avx10_vcvt2ph2bf8s512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[229], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2hf8128`"] #[inline] pub fn r#x86_avx10_vcvt2ph2hf8128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[230], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2hf8256`"] #[inline] pub fn r#x86_avx10_vcvt2ph2hf8256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[231], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2hf8512`"] #[inline] pub fn r#x86_avx10_vcvt2ph2hf8512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[232], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2hf8s128`"] #[inline] pub fn r#x86_avx10_vcvt2ph2hf8s128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[233], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2hf8s256`"] #[inline] pub fn r#x86_avx10_vcvt2ph2hf8s256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[234], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvt2ph2hf8s512`"] #[inline] pub fn r#x86_avx10_vcvt2ph2hf8s512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[235], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vcvtbf162ibs128`"] #[inline] pub fn r#x86_avx10_vcvtbf162ibs128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[236], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvtbf162ibs256`"] #[inline] pub fn r#x86_avx10_vcvtbf162ibs256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[237], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvtbf162ibs512`"] #[inline] pub fn r#x86_avx10_vcvtbf162ibs512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[238], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvtbf162iubs128`"] #[inline] pub fn r#x86_avx10_vcvtbf162iubs128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[239], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvtbf162iubs256`"] #[inline] pub fn r#x86_avx10_vcvtbf162iubs256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[240], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvtbf162iubs512`"] #[inline] pub fn r#x86_avx10_vcvtbf162iubs512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[241], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvttbf162ibs128`"] #[inline] pub fn r#x86_avx10_vcvttbf162ibs128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[242], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvttbf162ibs256`"] #[inline] pub fn r#x86_avx10_vcvttbf162ibs256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[243], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvttbf162ibs512`"] #[inline] pub fn r#x86_avx10_vcvttbf162ibs512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[244], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvttbf162iubs128`"] #[inline] pub fn r#x86_avx10_vcvttbf162iubs128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[245], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvttbf162iubs256`"] #[inline] pub fn r#x86_avx10_vcvttbf162iubs256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[246], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvttbf162iubs512`"] #[inline] pub fn r#x86_avx10_vcvttbf162iubs512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[247], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vcvttsd2sis`"] #[inline] pub fn r#x86_avx10_vcvttsd2sis(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[248], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vcvttsd2sis64`"] #[inline] pub fn r#x86_avx10_vcvttsd2sis64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[249], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vcvttsd2usis`"] #[inline] pub fn r#x86_avx10_vcvttsd2usis(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[250], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vcvttsd2usis64`"] #[inline] pub fn r#x86_avx10_vcvttsd2usis64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[251], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vcvttss2sis`"] #[inline] pub fn r#x86_avx10_vcvttss2sis(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[252], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vcvttss2sis64`"] #[inline] pub fn r#x86_avx10_vcvttss2sis64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[253], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vcvttss2usis`"] #[inline] pub fn r#x86_avx10_vcvttss2usis(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[254], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vcvttss2usis64`"] #[inline] pub fn r#x86_avx10_vcvttss2usis64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[255], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx10.vdivbf16128`"] #[inline] pub fn r#x86_avx10_vdivbf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[256], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vdivbf16256`"] #[inline] pub fn r#x86_avx10_vdivbf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[257], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vdivbf16512`"] #[inline] pub fn r#x86_avx10_vdivbf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[258], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vdpphps.128`"] #[inline] pub fn r#x86_avx10_vdpphps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[259], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vdpphps.256`"] #[inline] pub fn r#x86_avx10_vdpphps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[260], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vdpphps.512`"] #[inline] pub fn r#x86_avx10_vdpphps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[261], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd132bf16128`"] #[inline] pub fn r#x86_avx10_vfmadd132bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[262], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd132bf16256`"] #[inline] pub fn r#x86_avx10_vfmadd132bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[263], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd132bf16512`"] #[inline] pub fn r#x86_avx10_vfmadd132bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[264], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd213bf16128`"] #[inline] pub fn r#x86_avx10_vfmadd213bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[265], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd213bf16256`"] #[inline] pub fn r#x86_avx10_vfmadd213bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[266], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd231bf16128`"] #[inline] pub fn r#x86_avx10_vfmadd231bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[267], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd231bf16256`"] #[inline] pub fn r#x86_avx10_vfmadd231bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[268], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmadd231bf16512`"] #[inline] pub fn r#x86_avx10_vfmadd231bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[269], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub132bf16128`"] #[inline] pub fn r#x86_avx10_vfmsub132bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[270], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub132bf16256`"] #[inline] pub fn r#x86_avx10_vfmsub132bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[271], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub132bf16512`"] #[inline] pub fn r#x86_avx10_vfmsub132bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[272], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub213bf16128`"] #[inline] pub fn r#x86_avx10_vfmsub213bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[273], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub213bf16256`"] #[inline] pub fn r#x86_avx10_vfmsub213bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[274], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub213bf16512`"] #[inline] pub fn r#x86_avx10_vfmsub213bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[275], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub231bf16128`"] #[inline] pub fn r#x86_avx10_vfmsub231bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[276], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub231bf16256`"] #[inline] pub fn r#x86_avx10_vfmsub231bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[277], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfmsub231bf16512`"] #[inline] pub fn r#x86_avx10_vfmsub231bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[278], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd132bf16128`"] #[inline] pub fn r#x86_avx10_vfnmadd132bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[279], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd132bf16256`"] #[inline] pub fn r#x86_avx10_vfnmadd132bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[280], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd132bf16512`"] #[inline] pub fn r#x86_avx10_vfnmadd132bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[281], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd213bf16128`"] #[inline] pub fn r#x86_avx10_vfnmadd213bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[282], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd213bf16256`"] #[inline] pub fn r#x86_avx10_vfnmadd213bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[283], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd213bf16512`"] #[inline] pub fn r#x86_avx10_vfnmadd213bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[284], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd231bf16128`"] #[inline] pub fn r#x86_avx10_vfnmadd231bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[285], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd231bf16256`"] #[inline] pub fn r#x86_avx10_vfnmadd231bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[286], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmadd231bf16512`"] #[inline] pub fn r#x86_avx10_vfnmadd231bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[287], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub132bf16128`"] #[inline] pub fn r#x86_avx10_vfnmsub132bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[288], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub132bf16256`"] #[inline] pub fn r#x86_avx10_vfnmsub132bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[289], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub132bf16512`"] #[inline] pub fn r#x86_avx10_vfnmsub132bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[290], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub213bf16128`"] #[inline] pub fn r#x86_avx10_vfnmsub213bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[291], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub213bf16256`"] #[inline] pub fn r#x86_avx10_vfnmsub213bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[292], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub213bf16512`"] #[inline] pub fn r#x86_avx10_vfnmsub213bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[293], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub231bf16128`"] #[inline] pub fn r#x86_avx10_vfnmsub231bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[294], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub231bf16256`"] #[inline] pub fn r#x86_avx10_vfnmsub231bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[295], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vfnmsub231bf16512`"] #[inline] pub fn r#x86_avx10_vfnmsub231bf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[296], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vmaxbf16128`"] #[inline] pub fn r#x86_avx10_vmaxbf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[297], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vmaxbf16256`"] #[inline] pub fn r#x86_avx10_vmaxbf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[298], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vmaxbf16512`"] #[inline] pub fn r#x86_avx10_vmaxbf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[299], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vminbf16128`"] #[inline] pub fn r#x86_avx10_vminbf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[300], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vminbf16256`"] #[inline] pub fn r#x86_avx10_vminbf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[301], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vminbf16512`"] #[inline] pub fn r#x86_avx10_vminbf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[302], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vminmaxbf16128`"] #[inline] pub fn r#x86_avx10_vminmaxbf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[303], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxbf16256`"] #[inline] pub fn r#x86_avx10_vminmaxbf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[304], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxbf16512`"] #[inline] pub fn r#x86_avx10_vminmaxbf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[305], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxpd128`"] #[inline] pub fn r#x86_avx10_vminmaxpd128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[306], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxpd256`"] #[inline] pub fn r#x86_avx10_vminmaxpd256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[307], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxph128`"] #[inline] pub fn r#x86_avx10_vminmaxph128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[308], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxph256`"] #[inline] pub fn r#x86_avx10_vminmaxph256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[309], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxps128`"] #[inline] pub fn r#x86_avx10_vminmaxps128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[310], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vminmaxps256`"] #[inline] pub fn r#x86_avx10_vminmaxps256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[311], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vmovrsb128`"] #[inline] pub fn r#x86_avx10_vmovrsb128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[312], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsb256`"] #[inline] pub fn r#x86_avx10_vmovrsb256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[313], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsb512`"] #[inline] pub fn r#x86_avx10_vmovrsb512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[314], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsd128`"] #[inline] pub fn r#x86_avx10_vmovrsd128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[315], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsd256`"] #[inline] pub fn r#x86_avx10_vmovrsd256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[316], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsd512`"] #[inline] pub fn r#x86_avx10_vmovrsd512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[317], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsq128`"] #[inline] pub fn r#x86_avx10_vmovrsq128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[318], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsq256`"] #[inline] pub fn r#x86_avx10_vmovrsq256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[319], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsq512`"] #[inline] pub fn r#x86_avx10_vmovrsq512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[320], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsw128`"] #[inline] pub fn r#x86_avx10_vmovrsw128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[321], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsw256`"] #[inline] pub fn r#x86_avx10_vmovrsw256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[322], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmovrsw512`"] #[inline] pub fn r#x86_avx10_vmovrsw512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[323], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx10.vmpsadbw.512`"] #[inline] pub fn r#x86_avx10_vmpsadbw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[324], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx10.vmulbf16128`"] #[inline] pub fn r#x86_avx10_vmulbf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[325], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vmulbf16256`"] #[inline] pub fn r#x86_avx10_vmulbf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[326], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vmulbf16512`"] #[inline] pub fn r#x86_avx10_vmulbf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[327], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vpdpbssd.512`"] #[inline] pub fn r#x86_avx10_vpdpbssd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[328], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpbssds.512`"] #[inline] pub fn r#x86_avx10_vpdpbssds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[329], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpbsud.512`"] #[inline] pub fn r#x86_avx10_vpdpbsud_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[330], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpbsuds.512`"] #[inline] pub fn r#x86_avx10_vpdpbsuds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[331], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpbuud.512`"] #[inline] pub fn r#x86_avx10_vpdpbuud_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[332], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpbuuds.512`"] #[inline] pub fn r#x86_avx10_vpdpbuuds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[333], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpwsud.512`"] #[inline] pub fn r#x86_avx10_vpdpwsud_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[334], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpwsuds.512`"] #[inline] pub fn r#x86_avx10_vpdpwsuds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[335], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpwusd.512`"] #[inline] pub fn r#x86_avx10_vpdpwusd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[336], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpwusds.512`"] #[inline] pub fn r#x86_avx10_vpdpwusds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[337], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpwuud.512`"] #[inline] pub fn r#x86_avx10_vpdpwuud_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[338], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vpdpwuuds.512`"] #[inline] pub fn r#x86_avx10_vpdpwuuds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[339], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx10.vsubbf16128`"] #[inline] pub fn r#x86_avx10_vsubbf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[340], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vsubbf16256`"] #[inline] pub fn r#x86_avx10_vsubbf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[341], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx10.vsubbf16512`"] #[inline] pub fn r#x86_avx10_vsubbf16512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[342], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.gather.d.d`"] #[inline] pub fn r#x86_avx2_gather_d_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[343], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.d.d.256`"] #[inline] pub fn r#x86_avx2_gather_d_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[344], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.d.pd`"] #[inline] pub fn r#x86_avx2_gather_d_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[345], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.d.pd.256`"] #[inline] pub fn r#x86_avx2_gather_d_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[346], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.d.ps`"] #[inline] pub fn r#x86_avx2_gather_d_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[347], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.d.ps.256`"] #[inline] pub fn r#x86_avx2_gather_d_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[348], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.d.q`"] #[inline] pub fn r#x86_avx2_gather_d_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[349], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.d.q.256`"] #[inline] pub fn r#x86_avx2_gather_d_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[350], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.d`"] #[inline] pub fn r#x86_avx2_gather_q_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[351], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.d.256`"] #[inline] pub fn r#x86_avx2_gather_q_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[352], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.pd`"] #[inline] pub fn r#x86_avx2_gather_q_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[353], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.pd.256`"] #[inline] pub fn r#x86_avx2_gather_q_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[354], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.ps`"] #[inline] pub fn r#x86_avx2_gather_q_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[355], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.ps.256`"] #[inline] pub fn r#x86_avx2_gather_q_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[356], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.q`"] #[inline] pub fn r#x86_avx2_gather_q_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[357], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.gather.q.q.256`"] #[inline] pub fn r#x86_avx2_gather_q_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[358], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx2.maskload.d`"] #[inline] pub fn r#x86_avx2_maskload_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[359], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.maskload.d.256`"] #[inline] pub fn r#x86_avx2_maskload_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[360], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.maskload.q`"] #[inline] pub fn r#x86_avx2_maskload_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[361], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.maskload.q.256`"] #[inline] pub fn r#x86_avx2_maskload_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[362], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.maskstore.d`"] #[inline] pub fn r#x86_avx2_maskstore_d(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[363], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.maskstore.d.256`"] #[inline] pub fn r#x86_avx2_maskstore_d_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[364], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.maskstore.q`"] #[inline] pub fn r#x86_avx2_maskstore_q(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[365], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.maskstore.q.256`"] #[inline] pub fn r#x86_avx2_maskstore_q_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[366], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.mpsadbw`"] #[inline] pub fn r#x86_avx2_mpsadbw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[367], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx2.packssdw`"] #[inline] pub fn r#x86_avx2_packssdw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[368], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.packsswb`"] #[inline] pub fn r#x86_avx2_packsswb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[369], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.packusdw`"] #[inline] pub fn r#x86_avx2_packusdw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[370], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.packuswb`"] #[inline] pub fn r#x86_avx2_packuswb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[371], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pavg.b`"] #[inline] pub fn r#x86_avx2_pavg_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[372], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pavg.w`"] #[inline] pub fn r#x86_avx2_pavg_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[373], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pblendvb`"] #[inline] pub fn r#x86_avx2_pblendvb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[374], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.permd`"] #[inline] pub fn r#x86_avx2_permd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[375], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.permps`"] #[inline] pub fn r#x86_avx2_permps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[376], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.phadd.d`"] #[inline] pub fn r#x86_avx2_phadd_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[377], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.phadd.sw`"] #[inline] pub fn r#x86_avx2_phadd_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[378], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.phadd.w`"] #[inline] pub fn r#x86_avx2_phadd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[379], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.phsub.d`"] #[inline] pub fn r#x86_avx2_phsub_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[380], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.phsub.sw`"] #[inline] pub fn r#x86_avx2_phsub_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[381], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.phsub.w`"] #[inline] pub fn r#x86_avx2_phsub_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[382], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pmadd.ub.sw`"] #[inline] pub fn r#x86_avx2_pmadd_ub_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[383], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pmadd.wd`"] #[inline] pub fn r#x86_avx2_pmadd_wd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[384], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pmovmskb`"] #[inline] pub fn r#x86_avx2_pmovmskb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[385], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx2.pmul.hr.sw`"] #[inline] pub fn r#x86_avx2_pmul_hr_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[386], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pmulh.w`"] #[inline] pub fn r#x86_avx2_pmulh_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[387], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pmulhu.w`"] #[inline] pub fn r#x86_avx2_pmulhu_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[388], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psad.bw`"] #[inline] pub fn r#x86_avx2_psad_bw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[389], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pshuf.b`"] #[inline] pub fn r#x86_avx2_pshuf_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[390], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psign.b`"] #[inline] pub fn r#x86_avx2_psign_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[391], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psign.d`"] #[inline] pub fn r#x86_avx2_psign_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[392], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psign.w`"] #[inline] pub fn r#x86_avx2_psign_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[393], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psll.d`"] #[inline] pub fn r#x86_avx2_psll_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[394], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psll.q`"] #[inline] pub fn r#x86_avx2_psll_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[395], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psll.w`"] #[inline] pub fn r#x86_avx2_psll_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[396], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pslli.d`"] #[inline] pub fn r#x86_avx2_pslli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[397], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pslli.q`"] #[inline] pub fn r#x86_avx2_pslli_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[398], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.pslli.w`"] #[inline] pub fn r#x86_avx2_pslli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[399], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psllv.d`"] #[inline] pub fn r#x86_avx2_psllv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[400], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psllv.d.256`"] #[inline] pub fn r#x86_avx2_psllv_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[401], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psllv.q`"] #[inline] pub fn r#x86_avx2_psllv_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[402], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psllv.q.256`"] #[inline] pub fn r#x86_avx2_psllv_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[403], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psra.d`"] #[inline] pub fn r#x86_avx2_psra_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[404], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psra.w`"] #[inline] pub fn r#x86_avx2_psra_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[405], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrai.d`"] #[inline] pub fn r#x86_avx2_psrai_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[406], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrai.w`"] #[inline] pub fn r#x86_avx2_psrai_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[407], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrav.d`"] #[inline] pub fn r#x86_avx2_psrav_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[408], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrav.d.256`"] #[inline] pub fn r#x86_avx2_psrav_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[409], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrl.d`"] #[inline] pub fn r#x86_avx2_psrl_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[410], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrl.q`"] #[inline] pub fn r#x86_avx2_psrl_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[411], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrl.w`"] #[inline] pub fn r#x86_avx2_psrl_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[412], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrli.d`"] #[inline] pub fn r#x86_avx2_psrli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[413], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrli.q`"] #[inline] pub fn r#x86_avx2_psrli_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[414], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrli.w`"] #[inline] pub fn r#x86_avx2_psrli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[415], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrlv.d`"] #[inline] pub fn r#x86_avx2_psrlv_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[416], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrlv.d.256`"] #[inline] pub fn r#x86_avx2_psrlv_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[417], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrlv.q`"] #[inline] pub fn r#x86_avx2_psrlv_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[418], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.psrlv.q.256`"] #[inline] pub fn r#x86_avx2_psrlv_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[419], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx2.vpdpbssd.128`"] #[inline] pub fn r#x86_avx2_vpdpbssd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[420], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbssd.256`"] #[inline] pub fn r#x86_avx2_vpdpbssd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[421], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbssds.128`"] #[inline] pub fn r#x86_avx2_vpdpbssds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[422], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbssds.256`"] #[inline] pub fn r#x86_avx2_vpdpbssds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[423], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbsud.128`"] #[inline] pub fn r#x86_avx2_vpdpbsud_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[424], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbsud.256`"] #[inline] pub fn r#x86_avx2_vpdpbsud_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[425], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbsuds.128`"] #[inline] pub fn r#x86_avx2_vpdpbsuds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[426], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbsuds.256`"] #[inline] pub fn r#x86_avx2_vpdpbsuds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[427], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbuud.128`"] #[inline] pub fn r#x86_avx2_vpdpbuud_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[428], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbuud.256`"] #[inline] pub fn r#x86_avx2_vpdpbuud_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[429], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbuuds.128`"] #[inline] pub fn r#x86_avx2_vpdpbuuds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[430], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpbuuds.256`"] #[inline] pub fn r#x86_avx2_vpdpbuuds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[431], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwsud.128`"] #[inline] pub fn r#x86_avx2_vpdpwsud_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[432], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwsud.256`"] #[inline] pub fn r#x86_avx2_vpdpwsud_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[433], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwsuds.128`"] #[inline] pub fn r#x86_avx2_vpdpwsuds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[434], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwsuds.256`"] #[inline] pub fn r#x86_avx2_vpdpwsuds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[435], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwusd.128`"] #[inline] pub fn r#x86_avx2_vpdpwusd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[436], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwusd.256`"] #[inline] pub fn r#x86_avx2_vpdpwusd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[437], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwusds.128`"] #[inline] pub fn r#x86_avx2_vpdpwusds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[438], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwusds.256`"] #[inline] pub fn r#x86_avx2_vpdpwusds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[439], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwuud.128`"] #[inline] pub fn r#x86_avx2_vpdpwuud_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[440], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwuud.256`"] #[inline] pub fn r#x86_avx2_vpdpwuud_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[441], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwuuds.128`"] #[inline] pub fn r#x86_avx2_vpdpwuuds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[442], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx2.vpdpwuuds.256`"] #[inline] pub fn r#x86_avx2_vpdpwuuds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[443], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.add.pd.512`"] #[inline] pub fn r#x86_avx512_add_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[444], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.add.ps.512`"] #[inline] pub fn r#x86_avx512_add_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[445], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.broadcastmb.128`"] #[inline] pub fn r#x86_avx512_broadcastmb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[446], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.broadcastmb.256`"] #[inline] pub fn r#x86_avx512_broadcastmb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[447], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.broadcastmb.512`"] #[inline] pub fn r#x86_avx512_broadcastmb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[448], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.broadcastmw.128`"] #[inline] pub fn r#x86_avx512_broadcastmw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[449], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.broadcastmw.256`"] #[inline] pub fn r#x86_avx512_broadcastmw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[450], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.broadcastmw.512`"] #[inline] pub fn r#x86_avx512_broadcastmw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[451], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.conflict.d.128`"] #[inline] pub fn r#x86_avx512_conflict_d_128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[452], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.conflict.d.256`"] #[inline] pub fn r#x86_avx512_conflict_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[453], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.conflict.d.512`"] #[inline] pub fn r#x86_avx512_conflict_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[454], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.conflict.q.128`"] #[inline] pub fn r#x86_avx512_conflict_q_128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[455], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.conflict.q.256`"] #[inline] pub fn r#x86_avx512_conflict_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[456], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.conflict.q.512`"] #[inline] pub fn r#x86_avx512_conflict_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[457], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512.cvtsi2sd64`"] #[inline] pub fn r#x86_avx512_cvtsi2sd64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[458], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.cvtsi2ss32`"] #[inline] pub fn r#x86_avx512_cvtsi2ss32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[459], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.cvtsi2ss64`"] #[inline] pub fn r#x86_avx512_cvtsi2ss64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[460], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.cvttsd2si`"] #[inline] pub fn r#x86_avx512_cvttsd2si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[461], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvttsd2si64`"] #[inline] pub fn r#x86_avx512_cvttsd2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[462], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvttsd2usi`"] #[inline] pub fn r#x86_avx512_cvttsd2usi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[463], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvttsd2usi64`"] #[inline] pub fn r#x86_avx512_cvttsd2usi64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[464], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvttss2si`"] #[inline] pub fn r#x86_avx512_cvttss2si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[465], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvttss2si64`"] #[inline] pub fn r#x86_avx512_cvttss2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[466], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvttss2usi`"] #[inline] pub fn r#x86_avx512_cvttss2usi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[467], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvttss2usi64`"] #[inline] pub fn r#x86_avx512_cvttss2usi64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[468], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.cvtusi2ss`"] #[inline] pub fn r#x86_avx512_cvtusi2ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[469], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.cvtusi642sd`"] #[inline] pub fn r#x86_avx512_cvtusi642sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[470], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.cvtusi642ss`"] #[inline] pub fn r#x86_avx512_cvtusi642ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[471], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.dbpsadbw.128`"] #[inline] pub fn r#x86_avx512_dbpsadbw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[472], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.dbpsadbw.256`"] #[inline] pub fn r#x86_avx512_dbpsadbw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[473], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.dbpsadbw.512`"] #[inline] pub fn r#x86_avx512_dbpsadbw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[474], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.div.pd.512`"] #[inline] pub fn r#x86_avx512_div_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[475], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.div.ps.512`"] #[inline] pub fn r#x86_avx512_div_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[476], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.fpclass.pd.128`"] #[inline] pub fn r#x86_avx512_fpclass_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[477], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.fpclass.pd.256`"] #[inline] pub fn r#x86_avx512_fpclass_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[478], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.fpclass.pd.512`"] #[inline] pub fn r#x86_avx512_fpclass_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[479], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.fpclass.ps.128`"] #[inline] pub fn r#x86_avx512_fpclass_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[480], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.fpclass.ps.256`"] #[inline] pub fn r#x86_avx512_fpclass_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[481], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.fpclass.ps.512`"] #[inline] pub fn r#x86_avx512_fpclass_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[482], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.gather.dpd.512`"] #[inline] pub fn r#x86_avx512_gather_dpd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[483], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather.dpi.512`"] #[inline] pub fn r#x86_avx512_gather_dpi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[484], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather.dpq.512`"] #[inline] pub fn r#x86_avx512_gather_dpq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[485], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather.dps.512`"] #[inline] pub fn r#x86_avx512_gather_dps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[486], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather.qpd.512`"] #[inline] pub fn r#x86_avx512_gather_qpd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[487], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather.qpi.512`"] #[inline] pub fn r#x86_avx512_gather_qpi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[488], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather.qpq.512`"] #[inline] pub fn r#x86_avx512_gather_qpq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[489], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather.qps.512`"] #[inline] pub fn r#x86_avx512_gather_qps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[490], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div2.df`"] #[inline] pub fn r#x86_avx512_gather3div2_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[491], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div2.di`"] #[inline] pub fn r#x86_avx512_gather3div2_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[492], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div4.df`"] #[inline] pub fn r#x86_avx512_gather3div4_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[493], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div4.di`"] #[inline] pub fn r#x86_avx512_gather3div4_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[494], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div4.sf`"] #[inline] pub fn r#x86_avx512_gather3div4_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[495], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div4.si`"] #[inline] pub fn r#x86_avx512_gather3div4_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[496], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div8.sf`"] #[inline] pub fn r#x86_avx512_gather3div8_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[497], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3div8.si`"] #[inline] pub fn r#x86_avx512_gather3div8_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[498], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv2.df`"] #[inline] pub fn r#x86_avx512_gather3siv2_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[499], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv2.di`"] #[inline] pub fn r#x86_avx512_gather3siv2_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[500], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv4.df`"] #[inline] pub fn r#x86_avx512_gather3siv4_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[501], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv4.di`"] #[inline] pub fn r#x86_avx512_gather3siv4_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[502], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv4.sf`"] #[inline] pub fn r#x86_avx512_gather3siv4_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[503], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv4.si`"] #[inline] pub fn r#x86_avx512_gather3siv4_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[504], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv8.sf`"] #[inline] pub fn r#x86_avx512_gather3siv8_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[505], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.gather3siv8.si`"] #[inline] pub fn r#x86_avx512_gather3siv8_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[506], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.kadd.b`"] #[inline] pub fn r#x86_avx512_kadd_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[507], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.kadd.d`"] #[inline] pub fn r#x86_avx512_kadd_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[508], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.kadd.q`"] #[inline] pub fn r#x86_avx512_kadd_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[509], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.kadd.w`"] #[inline] pub fn r#x86_avx512_kadd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[510], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestc.b`"] #[inline] pub fn r#x86_avx512_ktestc_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[511], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestc.d`"] #[inline] pub fn r#x86_avx512_ktestc_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[512], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestc.q`"] #[inline] pub fn r#x86_avx512_ktestc_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[513], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestc.w`"] #[inline] pub fn r#x86_avx512_ktestc_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[514], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestz.b`"] #[inline] pub fn r#x86_avx512_ktestz_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[515], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestz.d`"] #[inline] pub fn r#x86_avx512_ktestz_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[516], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestz.q`"] #[inline] pub fn r#x86_avx512_ktestz_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[517], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.ktestz.w`"] #[inline] pub fn r#x86_avx512_ktestz_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[518], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.mask.add.sd.round`"] #[inline] pub fn r#x86_avx512_mask_add_sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[519], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.add.ss.round`"] #[inline] pub fn r#x86_avx512_mask_add_ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[520], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.pd.128`"] #[inline] pub fn r#x86_avx512_mask_cmp_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[521], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.pd.256`"] #[inline] pub fn r#x86_avx512_mask_cmp_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[522], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.pd.512`"] #[inline] pub fn r#x86_avx512_mask_cmp_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[523], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.ps.128`"] #[inline] pub fn r#x86_avx512_mask_cmp_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[524], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.ps.256`"] #[inline] pub fn r#x86_avx512_mask_cmp_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[525], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.ps.512`"] #[inline] pub fn r#x86_avx512_mask_cmp_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[526], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.sd`"] #[inline] pub fn r#x86_avx512_mask_cmp_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[527], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.cmp.ss`"] #[inline] pub fn r#x86_avx512_mask_cmp_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[528], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.compress`"] #[inline] pub fn r#x86_avx512_mask_compress(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[529], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2dq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2dq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[530], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2dq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2dq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[531], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2ps`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[532], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2ps.512`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[533], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2qq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2qq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[534], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2qq.256`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2qq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[535], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2qq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2qq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[536], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2udq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2udq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[537], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2udq.256`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2udq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[538], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2udq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2udq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[539], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2uqq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2uqq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[540], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2uqq.256`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2uqq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[541], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtpd2uqq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtpd2uqq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[542], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2dq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtps2dq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[543], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2dq.256`"] #[inline] pub fn r#x86_avx512_mask_cvtps2dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[544], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2dq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtps2dq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[545], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2pd.512`"] #[inline] pub fn r#x86_avx512_mask_cvtps2pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[546], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2qq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtps2qq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[547], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2qq.256`"] #[inline] pub fn r#x86_avx512_mask_cvtps2qq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[548], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2qq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtps2qq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[549], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2udq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtps2udq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[550], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2udq.256`"] #[inline] pub fn r#x86_avx512_mask_cvtps2udq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[551], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2udq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtps2udq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[552], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2uqq.128`"] #[inline] pub fn r#x86_avx512_mask_cvtps2uqq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[553], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2uqq.256`"] #[inline] pub fn r#x86_avx512_mask_cvtps2uqq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[554], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtps2uqq.512`"] #[inline] pub fn r#x86_avx512_mask_cvtps2uqq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[555], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtqq2ps.128`"] #[inline] pub fn r#x86_avx512_mask_cvtqq2ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[556], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvtsd2ss.round`"] #[inline] pub fn r#x86_avx512_mask_cvtsd2ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[557], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.cvtss2sd.round`"] #[inline] pub fn r#x86_avx512_mask_cvtss2sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[558], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2dq.128`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2dq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[559], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2dq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2dq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[560], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2qq.128`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2qq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[561], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2qq.256`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2qq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[562], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2qq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2qq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[563], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2udq.128`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2udq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[564], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2udq.256`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2udq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[565], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2udq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2udq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[566], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2uqq.128`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2uqq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[567], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2uqq.256`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2uqq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[568], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttpd2uqq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttpd2uqq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[569], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2dq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttps2dq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[570], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2qq.128`"] #[inline] pub fn r#x86_avx512_mask_cvttps2qq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[571], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2qq.256`"] #[inline] pub fn r#x86_avx512_mask_cvttps2qq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[572], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2qq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttps2qq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[573], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2udq.128`"] #[inline] pub fn r#x86_avx512_mask_cvttps2udq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[574], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2udq.256`"] #[inline] pub fn r#x86_avx512_mask_cvttps2udq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[575], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2udq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttps2udq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[576], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2uqq.128`"] #[inline] pub fn r#x86_avx512_mask_cvttps2uqq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[577], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2uqq.256`"] #[inline] pub fn r#x86_avx512_mask_cvttps2uqq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[578], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.cvttps2uqq.512`"] #[inline] pub fn r#x86_avx512_mask_cvttps2uqq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[579], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.cvtuqq2ps.128`"] #[inline] pub fn r#x86_avx512_mask_cvtuqq2ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[580], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.div.sd.round`"] #[inline] pub fn r#x86_avx512_mask_div_sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[581], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.div.ss.round`"] #[inline] pub fn r#x86_avx512_mask_div_ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[582], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.expand`"] #[inline] pub fn r#x86_avx512_mask_expand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[583], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.pd.128`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[584], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.pd.256`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[585], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.pd.512`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[586], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.ps.128`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[587], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.ps.256`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[588], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.ps.512`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[589], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.sd`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[590], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.fixupimm.ss`"] #[inline] pub fn r#x86_avx512_mask_fixupimm_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[591], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.fpclass.sd`"] #[inline] pub fn r#x86_avx512_mask_fpclass_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[592], &results, &[reg(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.fpclass.ss`"] #[inline] pub fn r#x86_avx512_mask_fpclass_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[593], &results, &[reg(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.gather.dpd.512`"] #[inline] pub fn r#x86_avx512_mask_gather_dpd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[594], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather.dpi.512`"] #[inline] pub fn r#x86_avx512_mask_gather_dpi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[595], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather.dpq.512`"] #[inline] pub fn r#x86_avx512_mask_gather_dpq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[596], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather.dps.512`"] #[inline] pub fn r#x86_avx512_mask_gather_dps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[597], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather.qpd.512`"] #[inline] pub fn r#x86_avx512_mask_gather_qpd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[598], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather.qpi.512`"] #[inline] pub fn r#x86_avx512_mask_gather_qpi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[599], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather.qpq.512`"] #[inline] pub fn r#x86_avx512_mask_gather_qpq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[600], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather.qps.512`"] #[inline] pub fn r#x86_avx512_mask_gather_qps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[601], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div2.df`"] #[inline] pub fn r#x86_avx512_mask_gather3div2_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[602], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div2.di`"] #[inline] pub fn r#x86_avx512_mask_gather3div2_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[603], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div4.df`"] #[inline] pub fn r#x86_avx512_mask_gather3div4_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[604], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div4.di`"] #[inline] pub fn r#x86_avx512_mask_gather3div4_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[605], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div4.sf`"] #[inline] pub fn r#x86_avx512_mask_gather3div4_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[606], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div4.si`"] #[inline] pub fn r#x86_avx512_mask_gather3div4_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[607], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div8.sf`"] #[inline] pub fn r#x86_avx512_mask_gather3div8_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[608], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3div8.si`"] #[inline] pub fn r#x86_avx512_mask_gather3div8_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[609], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv2.df`"] #[inline] pub fn r#x86_avx512_mask_gather3siv2_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[610], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv2.di`"] #[inline] pub fn r#x86_avx512_mask_gather3siv2_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[611], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv4.df`"] #[inline] pub fn r#x86_avx512_mask_gather3siv4_df(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[612], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv4.di`"] #[inline] pub fn r#x86_avx512_mask_gather3siv4_di(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[613], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv4.sf`"] #[inline] pub fn r#x86_avx512_mask_gather3siv4_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[614], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv4.si`"] #[inline] pub fn r#x86_avx512_mask_gather3siv4_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[615], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv8.sf`"] #[inline] pub fn r#x86_avx512_mask_gather3siv8_sf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[616], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.gather3siv8.si`"] #[inline] pub fn r#x86_avx512_mask_gather3siv8_si(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[617], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.pd.128`"] #[inline] pub fn r#x86_avx512_mask_getexp_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[618], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.pd.256`"] #[inline] pub fn r#x86_avx512_mask_getexp_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[619], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.pd.512`"] #[inline] pub fn r#x86_avx512_mask_getexp_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[620], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.ps.128`"] #[inline] pub fn r#x86_avx512_mask_getexp_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[621], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.ps.256`"] #[inline] pub fn r#x86_avx512_mask_getexp_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[622], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.ps.512`"] #[inline] pub fn r#x86_avx512_mask_getexp_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[623], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.sd`"] #[inline] pub fn r#x86_avx512_mask_getexp_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[624], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.getexp.ss`"] #[inline] pub fn r#x86_avx512_mask_getexp_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[625], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.pd.128`"] #[inline] pub fn r#x86_avx512_mask_getmant_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[626], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.pd.256`"] #[inline] pub fn r#x86_avx512_mask_getmant_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[627], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.pd.512`"] #[inline] pub fn r#x86_avx512_mask_getmant_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[628], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.ps.128`"] #[inline] pub fn r#x86_avx512_mask_getmant_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[629], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.ps.256`"] #[inline] pub fn r#x86_avx512_mask_getmant_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[630], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.ps.512`"] #[inline] pub fn r#x86_avx512_mask_getmant_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[631], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.sd`"] #[inline] pub fn r#x86_avx512_mask_getmant_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[632], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.getmant.ss`"] #[inline] pub fn r#x86_avx512_mask_getmant_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[633], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.max.sd.round`"] #[inline] pub fn r#x86_avx512_mask_max_sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[634], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.max.ss.round`"] #[inline] pub fn r#x86_avx512_mask_max_ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[635], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.min.sd.round`"] #[inline] pub fn r#x86_avx512_mask_min_sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[636], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.min.ss.round`"] #[inline] pub fn r#x86_avx512_mask_min_ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[637], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.mul.sd.round`"] #[inline] pub fn r#x86_avx512_mask_mul_sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[638], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.mul.ss.round`"] #[inline] pub fn r#x86_avx512_mask_mul_ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[639], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.db.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_db_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[640], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.db.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_db_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[641], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.db.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_db_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[642], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.db.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_db_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[643], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.db.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_db_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[644], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.db.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_db_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[645], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.dw.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_dw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[646], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.dw.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_dw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[647], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.dw.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_dw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[648], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.dw.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_dw_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[649], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.dw.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_dw_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[650], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.dw.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_dw_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[651], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qb.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_qb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[652], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qb.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_qb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[653], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qb.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_qb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[654], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qb.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_qb_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[655], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qb.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_qb_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[656], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qb.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_qb_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[657], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qd.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_qd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[658], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qd.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_qd_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[659], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qd.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_qd_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[660], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qd.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_qd_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[661], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qw.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_qw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[662], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qw.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_qw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[663], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qw.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_qw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[664], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qw.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_qw_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[665], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qw.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_qw_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[666], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.qw.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_qw_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[667], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.wb.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_wb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[668], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.wb.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmov_wb_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[669], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.wb.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmov_wb_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[670], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmov.wb.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmov_wb_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[671], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.db.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_db_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[672], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.db.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_db_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[673], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.db.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_db_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[674], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.db.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_db_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[675], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.db.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_db_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[676], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.db.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_db_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[677], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.dw.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_dw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[678], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.dw.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_dw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[679], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.dw.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_dw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[680], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.dw.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_dw_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[681], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.dw.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_dw_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[682], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.dw.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_dw_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[683], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qb.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[684], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qb.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[685], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qb.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[686], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qb.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qb_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[687], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qb.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qb_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[688], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qb.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qb_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[689], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qd.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[690], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qd.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[691], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qd.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[692], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qd.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qd_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[693], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qd.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qd_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[694], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qd.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qd_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[695], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qw.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[696], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qw.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[697], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qw.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[698], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qw.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qw_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[699], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qw.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qw_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[700], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.qw.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_qw_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[701], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.wb.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_wb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[702], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.wb.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_wb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[703], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.wb.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_wb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[704], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.wb.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovs_wb_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[705], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.wb.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovs_wb_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[706], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovs.wb.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovs_wb_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[707], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.db.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_db_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[708], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.db.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_db_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[709], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.db.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_db_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[710], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.db.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_db_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[711], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.db.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_db_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[712], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.db.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_db_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[713], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.dw.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_dw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[714], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.dw.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_dw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[715], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.dw.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_dw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[716], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.dw.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_dw_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[717], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.dw.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_dw_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[718], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.dw.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_dw_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[719], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qb.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[720], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qb.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[721], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qb.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[722], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qb.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qb_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[723], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qb.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qb_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[724], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qb.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qb_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[725], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qd.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[726], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qd.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[727], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qd.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[728], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qd.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qd_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[729], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qd.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qd_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[730], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qd.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qd_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[731], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qw.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[732], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qw.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[733], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qw.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[734], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qw.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qw_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[735], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qw.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qw_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[736], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.qw.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_qw_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[737], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.wb.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_wb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[738], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.wb.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_wb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[739], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.wb.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_wb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[740], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.wb.mem.128`"] #[inline] pub fn r#x86_avx512_mask_pmovus_wb_mem_128(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[741], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.wb.mem.256`"] #[inline] pub fn r#x86_avx512_mask_pmovus_wb_mem_256(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[742], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.pmovus.wb.mem.512`"] #[inline] pub fn r#x86_avx512_mask_pmovus_wb_mem_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[743], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.mask.range.pd.128`"] #[inline] pub fn r#x86_avx512_mask_range_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[744], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.range.pd.256`"] #[inline] pub fn r#x86_avx512_mask_range_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[745], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.range.pd.512`"] #[inline] pub fn r#x86_avx512_mask_range_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[746], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.range.ps.128`"] #[inline] pub fn r#x86_avx512_mask_range_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[747], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.range.ps.256`"] #[inline] pub fn r#x86_avx512_mask_range_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[748], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.mask.range.ps.512`"] #[inline] pub fn r#x86_avx512_mask_range_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[749], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.range.sd`"] #[inline] pub fn r#x86_avx512_mask_range_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[750], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.range.ss`"] #[inline] pub fn r#x86_avx512_mask_range_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[751], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.pd.128`"] #[inline] pub fn r#x86_avx512_mask_reduce_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[752], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.pd.256`"] #[inline] pub fn r#x86_avx512_mask_reduce_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[753], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.pd.512`"] #[inline] pub fn r#x86_avx512_mask_reduce_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[754], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.ps.128`"] #[inline] pub fn r#x86_avx512_mask_reduce_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[755], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.ps.256`"] #[inline] pub fn r#x86_avx512_mask_reduce_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[756], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.ps.512`"] #[inline] pub fn r#x86_avx512_mask_reduce_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[757], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.sd`"] #[inline] pub fn r#x86_avx512_mask_reduce_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[758], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.reduce.ss`"] #[inline] pub fn r#x86_avx512_mask_reduce_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[759], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.pd.128`"] #[inline] pub fn r#x86_avx512_mask_rndscale_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[760], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.pd.256`"] #[inline] pub fn r#x86_avx512_mask_rndscale_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[761], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.pd.512`"] #[inline] pub fn r#x86_avx512_mask_rndscale_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[762], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.ps.128`"] #[inline] pub fn r#x86_avx512_mask_rndscale_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[763], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.ps.256`"] #[inline] pub fn r#x86_avx512_mask_rndscale_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[764], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.ps.512`"] #[inline] pub fn r#x86_avx512_mask_rndscale_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[765], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.sd`"] #[inline] pub fn r#x86_avx512_mask_rndscale_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[766], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.rndscale.ss`"] #[inline] pub fn r#x86_avx512_mask_rndscale_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[767], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.pd.128`"] #[inline] pub fn r#x86_avx512_mask_scalef_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[768], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.pd.256`"] #[inline] pub fn r#x86_avx512_mask_scalef_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[769], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.pd.512`"] #[inline] pub fn r#x86_avx512_mask_scalef_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[770], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.ps.128`"] #[inline] pub fn r#x86_avx512_mask_scalef_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[771], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.ps.256`"] #[inline] pub fn r#x86_avx512_mask_scalef_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[772], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.ps.512`"] #[inline] pub fn r#x86_avx512_mask_scalef_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[773], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.sd`"] #[inline] pub fn r#x86_avx512_mask_scalef_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[774], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scalef.ss`"] #[inline] pub fn r#x86_avx512_mask_scalef_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[775], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.dpd.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_dpd_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[776], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.dpi.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_dpi_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[777], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.dpq.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_dpq_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[778], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.dps.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_dps_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[779], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.qpd.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_qpd_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[780], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.qpi.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_qpi_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[781], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.qpq.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_qpq_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[782], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatter.qps.512`"] #[inline] pub fn r#x86_avx512_mask_scatter_qps_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[783], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv2.df`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv2_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[784], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv2.di`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv2_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[785], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv4.df`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv4_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[786], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv4.di`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv4_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[787], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv4.sf`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv4_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[788], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv4.si`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv4_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[789], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv8.sf`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv8_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[790], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scatterdiv8.si`"] #[inline] pub fn r#x86_avx512_mask_scatterdiv8_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[791], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv2.df`"] #[inline] pub fn r#x86_avx512_mask_scattersiv2_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[792], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv2.di`"] #[inline] pub fn r#x86_avx512_mask_scattersiv2_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[793], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv4.df`"] #[inline] pub fn r#x86_avx512_mask_scattersiv4_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[794], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv4.di`"] #[inline] pub fn r#x86_avx512_mask_scattersiv4_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[795], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv4.sf`"] #[inline] pub fn r#x86_avx512_mask_scattersiv4_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[796], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv4.si`"] #[inline] pub fn r#x86_avx512_mask_scattersiv4_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[797], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv8.sf`"] #[inline] pub fn r#x86_avx512_mask_scattersiv8_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[798], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.scattersiv8.si`"] #[inline] pub fn r#x86_avx512_mask_scattersiv8_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[799], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.sqrt.sd`"] #[inline] pub fn r#x86_avx512_mask_sqrt_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[800], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.sqrt.ss`"] #[inline] pub fn r#x86_avx512_mask_sqrt_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[801], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.sub.sd.round`"] #[inline] pub fn r#x86_avx512_mask_sub_sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[802], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.sub.ss.round`"] #[inline] pub fn r#x86_avx512_mask_sub_ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[803], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.mask.vcvtph2ps.512`"] #[inline] pub fn r#x86_avx512_mask_vcvtph2ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[804], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.mask.vcvtps2ph.128`"] #[inline] pub fn r#x86_avx512_mask_vcvtps2ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[805], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.vcvtps2ph.256`"] #[inline] pub fn r#x86_avx512_mask_vcvtps2ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[806], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.mask.vcvtps2ph.512`"] #[inline] pub fn r#x86_avx512_mask_vcvtps2ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[807], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.pd.128`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[808], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.pd.256`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[809], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.pd.512`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[810], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.ps.128`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[811], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.ps.256`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg) -> Built { b.intrinsic(&ALL[812], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.ps.512`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[813], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.sd`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[814], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.maskz.fixupimm.ss`"] #[inline] pub fn r#x86_avx512_maskz_fixupimm_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[815], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512.max.pd.512`"] #[inline] pub fn r#x86_avx512_max_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[816], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.max.ps.512`"] #[inline] pub fn r#x86_avx512_max_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[817], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.min.pd.512`"] #[inline] pub fn r#x86_avx512_min_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[818], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.min.ps.512`"] #[inline] pub fn r#x86_avx512_min_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[819], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.mul.pd.512`"] #[inline] pub fn r#x86_avx512_mul_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[820], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.mul.ps.512`"] #[inline] pub fn r#x86_avx512_mul_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[821], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.packssdw.512`"] #[inline] pub fn r#x86_avx512_packssdw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[822], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.packsswb.512`"] #[inline] pub fn r#x86_avx512_packsswb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[823], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.packusdw.512`"] #[inline] pub fn r#x86_avx512_packusdw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[824], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.packuswb.512`"] #[inline] pub fn r#x86_avx512_packuswb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[825], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pavg.b.512`"] #[inline] pub fn r#x86_avx512_pavg_b_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[826], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pavg.w.512`"] #[inline] pub fn r#x86_avx512_pavg_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[827], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.df.256`"] #[inline] pub fn r#x86_avx512_permvar_df_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[828], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.df.512`"] #[inline] pub fn r#x86_avx512_permvar_df_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[829], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.di.256`"] #[inline] pub fn r#x86_avx512_permvar_di_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[830], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.di.512`"] #[inline] pub fn r#x86_avx512_permvar_di_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[831], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.hi.128`"] #[inline] pub fn r#x86_avx512_permvar_hi_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[832], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.hi.256`"] #[inline] pub fn r#x86_avx512_permvar_hi_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[833], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.hi.512`"] #[inline] pub fn r#x86_avx512_permvar_hi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[834], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.qi.128`"] #[inline] pub fn r#x86_avx512_permvar_qi_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[835], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.qi.256`"] #[inline] pub fn r#x86_avx512_permvar_qi_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[836], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.qi.512`"] #[inline] pub fn r#x86_avx512_permvar_qi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[837], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.sf.512`"] #[inline] pub fn r#x86_avx512_permvar_sf_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[838], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.permvar.si.512`"] #[inline] pub fn r#x86_avx512_permvar_si_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[839], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmaddubs.w.512`"] #[inline] pub fn r#x86_avx512_pmaddubs_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[840], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmaddw.d.512`"] #[inline] pub fn r#x86_avx512_pmaddw_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[841], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmul.hr.sw.512`"] #[inline] pub fn r#x86_avx512_pmul_hr_sw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[842], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmulh.w.512`"] #[inline] pub fn r#x86_avx512_pmulh_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[843], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmulhu.w.512`"] #[inline] pub fn r#x86_avx512_pmulhu_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[844], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmultishift.qb.128`"] #[inline] pub fn r#x86_avx512_pmultishift_qb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[845], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmultishift.qb.256`"] #[inline] pub fn r#x86_avx512_pmultishift_qb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[846], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pmultishift.qb.512`"] #[inline] pub fn r#x86_avx512_pmultishift_qb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[847], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psad.bw.512`"] #[inline] pub fn r#x86_avx512_psad_bw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[848], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pshuf.b.512`"] #[inline] pub fn r#x86_avx512_pshuf_b_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[849], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psll.d.512`"] #[inline] pub fn r#x86_avx512_psll_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[850], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psll.q.512`"] #[inline] pub fn r#x86_avx512_psll_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[851], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psll.w.512`"] #[inline] pub fn r#x86_avx512_psll_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[852], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pslli.d.512`"] #[inline] pub fn r#x86_avx512_pslli_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[853], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pslli.q.512`"] #[inline] pub fn r#x86_avx512_pslli_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[854], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pslli.w.512`"] #[inline] pub fn r#x86_avx512_pslli_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[855], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psllv.d.512`"] #[inline] pub fn r#x86_avx512_psllv_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[856], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psllv.q.512`"] #[inline] pub fn r#x86_avx512_psllv_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[857], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psllv.w.128`"] #[inline] pub fn r#x86_avx512_psllv_w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[858], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psllv.w.256`"] #[inline] pub fn r#x86_avx512_psllv_w_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[859], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psllv.w.512`"] #[inline] pub fn r#x86_avx512_psllv_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[860], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psra.d.512`"] #[inline] pub fn r#x86_avx512_psra_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[861], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psra.q.128`"] #[inline] pub fn r#x86_avx512_psra_q_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[862], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psra.q.256`"] #[inline] pub fn r#x86_avx512_psra_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[863], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psra.q.512`"] #[inline] pub fn r#x86_avx512_psra_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[864], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psra.w.512`"] #[inline] pub fn r#x86_avx512_psra_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[865], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrai.d.512`"] #[inline] pub fn r#x86_avx512_psrai_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[866], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrai.q.128`"] #[inline] pub fn r#x86_avx512_psrai_q_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[867], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrai.q.256`"] #[inline] pub fn r#x86_avx512_psrai_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[868], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrai.q.512`"] #[inline] pub fn r#x86_avx512_psrai_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[869], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrai.w.512`"] #[inline] pub fn r#x86_avx512_psrai_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[870], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrav.d.512`"] #[inline] pub fn r#x86_avx512_psrav_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[871], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrav.q.128`"] #[inline] pub fn r#x86_avx512_psrav_q_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[872], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrav.q.256`"] #[inline] pub fn r#x86_avx512_psrav_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[873], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrav.q.512`"] #[inline] pub fn r#x86_avx512_psrav_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[874], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrav.w.128`"] #[inline] pub fn r#x86_avx512_psrav_w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[875], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrav.w.256`"] #[inline] pub fn r#x86_avx512_psrav_w_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[876], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrav.w.512`"] #[inline] pub fn r#x86_avx512_psrav_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[877], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrl.d.512`"] #[inline] pub fn r#x86_avx512_psrl_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[878], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrl.q.512`"] #[inline] pub fn r#x86_avx512_psrl_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[879], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrl.w.512`"] #[inline] pub fn r#x86_avx512_psrl_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[880], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrli.d.512`"] #[inline] pub fn r#x86_avx512_psrli_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[881], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrli.q.512`"] #[inline] pub fn r#x86_avx512_psrli_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[882], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrli.w.512`"] #[inline] pub fn r#x86_avx512_psrli_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[883], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrlv.d.512`"] #[inline] pub fn r#x86_avx512_psrlv_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[884], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrlv.q.512`"] #[inline] pub fn r#x86_avx512_psrlv_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[885], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrlv.w.128`"] #[inline] pub fn r#x86_avx512_psrlv_w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[886], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrlv.w.256`"] #[inline] pub fn r#x86_avx512_psrlv_w_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[887], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.psrlv.w.512`"] #[inline] pub fn r#x86_avx512_psrlv_w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[888], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.pternlog.d.128`"] #[inline] pub fn r#x86_avx512_pternlog_d_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[889], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.pternlog.d.256`"] #[inline] pub fn r#x86_avx512_pternlog_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[890], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.pternlog.d.512`"] #[inline] pub fn r#x86_avx512_pternlog_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[891], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.pternlog.q.128`"] #[inline] pub fn r#x86_avx512_pternlog_q_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[892], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.pternlog.q.256`"] #[inline] pub fn r#x86_avx512_pternlog_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[893], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.pternlog.q.512`"] #[inline] pub fn r#x86_avx512_pternlog_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[894], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.rcp14.pd.128`"] #[inline] pub fn r#x86_avx512_rcp14_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[895], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rcp14.pd.256`"] #[inline] pub fn r#x86_avx512_rcp14_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[896], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rcp14.pd.512`"] #[inline] pub fn r#x86_avx512_rcp14_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[897], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rcp14.ps.128`"] #[inline] pub fn r#x86_avx512_rcp14_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[898], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rcp14.ps.256`"] #[inline] pub fn r#x86_avx512_rcp14_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[899], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rcp14.ps.512`"] #[inline] pub fn r#x86_avx512_rcp14_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[900], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rcp14.sd`"] #[inline] pub fn r#x86_avx512_rcp14_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[901], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.rcp14.ss`"] #[inline] pub fn r#x86_avx512_rcp14_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[902], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.pd.128`"] #[inline] pub fn r#x86_avx512_rsqrt14_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[903], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.pd.256`"] #[inline] pub fn r#x86_avx512_rsqrt14_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[904], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.pd.512`"] #[inline] pub fn r#x86_avx512_rsqrt14_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[905], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.ps.128`"] #[inline] pub fn r#x86_avx512_rsqrt14_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[906], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.ps.256`"] #[inline] pub fn r#x86_avx512_rsqrt14_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[907], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.ps.512`"] #[inline] pub fn r#x86_avx512_rsqrt14_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[908], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.sd`"] #[inline] pub fn r#x86_avx512_rsqrt14_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[909], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.rsqrt14.ss`"] #[inline] pub fn r#x86_avx512_rsqrt14_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[910], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512.scatter.dpd.512`"] #[inline] pub fn r#x86_avx512_scatter_dpd_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[911], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatter.dpi.512`"] #[inline] pub fn r#x86_avx512_scatter_dpi_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[912], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatter.dpq.512`"] #[inline] pub fn r#x86_avx512_scatter_dpq_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[913], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatter.dps.512`"] #[inline] pub fn r#x86_avx512_scatter_dps_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[914], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatter.qpd.512`"] #[inline] pub fn r#x86_avx512_scatter_qpd_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[915], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatter.qpi.512`"] #[inline] pub fn r#x86_avx512_scatter_qpi_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[916], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatter.qpq.512`"] #[inline] pub fn r#x86_avx512_scatter_qpq_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[917], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatter.qps.512`"] #[inline] pub fn r#x86_avx512_scatter_qps_512(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[918], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv2.df`"] #[inline] pub fn r#x86_avx512_scatterdiv2_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[919], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv2.di`"] #[inline] pub fn r#x86_avx512_scatterdiv2_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[920], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv4.df`"] #[inline] pub fn r#x86_avx512_scatterdiv4_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[921], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv4.di`"] #[inline] pub fn r#x86_avx512_scatterdiv4_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[922], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv4.sf`"] #[inline] pub fn r#x86_avx512_scatterdiv4_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[923], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv4.si`"] #[inline] pub fn r#x86_avx512_scatterdiv4_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[924], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv8.sf`"] #[inline] pub fn r#x86_avx512_scatterdiv8_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[925], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scatterdiv8.si`"] #[inline] pub fn r#x86_avx512_scatterdiv8_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[926], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv2.df`"] #[inline] pub fn r#x86_avx512_scattersiv2_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[927], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv2.di`"] #[inline] pub fn r#x86_avx512_scattersiv2_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[928], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv4.df`"] #[inline] pub fn r#x86_avx512_scattersiv4_df(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[929], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv4.di`"] #[inline] pub fn r#x86_avx512_scattersiv4_di(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[930], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv4.sf`"] #[inline] pub fn r#x86_avx512_scattersiv4_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[931], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv4.si`"] #[inline] pub fn r#x86_avx512_scattersiv4_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[932], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv8.sf`"] #[inline] pub fn r#x86_avx512_scattersiv8_sf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[933], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.scattersiv8.si`"] #[inline] pub fn r#x86_avx512_scattersiv8_si(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[934], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512.sitofp.round`"] #[inline] pub fn r#x86_avx512_sitofp_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[935], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.sqrt.pd.512`"] #[inline] pub fn r#x86_avx512_sqrt_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[936], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.sqrt.ps.512`"] #[inline] pub fn r#x86_avx512_sqrt_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[937], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.sub.pd.512`"] #[inline] pub fn r#x86_avx512_sub_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[938], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.sub.ps.512`"] #[inline] pub fn r#x86_avx512_sub_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[939], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512.uitofp.round`"] #[inline] pub fn r#x86_avx512_uitofp_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[940], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcomi.sd`"] #[inline] pub fn r#x86_avx512_vcomi_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: i64) -> Built { b.intrinsic(&ALL[941], &results, &[reg(a0), reg(a1), Operand::Imm(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vcomi.ss`"] #[inline] pub fn r#x86_avx512_vcomi_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: i64) -> Built { b.intrinsic(&ALL[942], &results, &[reg(a0), reg(a1), Operand::Imm(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vcvtsd2si32`"] #[inline] pub fn r#x86_avx512_vcvtsd2si32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[943], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcvtsd2si64`"] #[inline] pub fn r#x86_avx512_vcvtsd2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[944], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcvtsd2usi32`"] #[inline] pub fn r#x86_avx512_vcvtsd2usi32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[945], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcvtsd2usi64`"] #[inline] pub fn r#x86_avx512_vcvtsd2usi64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[946], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcvtss2si32`"] #[inline] pub fn r#x86_avx512_vcvtss2si32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[947], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcvtss2si64`"] #[inline] pub fn r#x86_avx512_vcvtss2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[948], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcvtss2usi32`"] #[inline] pub fn r#x86_avx512_vcvtss2usi32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[949], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vcvtss2usi64`"] #[inline] pub fn r#x86_avx512_vcvtss2usi64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[950], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512.vfmadd.f32`"] #[inline] pub fn r#x86_avx512_vfmadd_f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[951], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vfmadd.f64`"] #[inline] pub fn r#x86_avx512_vfmadd_f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[952], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vfmadd.pd.512`"] #[inline] pub fn r#x86_avx512_vfmadd_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[953], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vfmadd.ps.512`"] #[inline] pub fn r#x86_avx512_vfmadd_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[954], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vfmaddsub.pd.512`"] #[inline] pub fn r#x86_avx512_vfmaddsub_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[955], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vfmaddsub.ps.512`"] #[inline] pub fn r#x86_avx512_vfmaddsub_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[956], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512.vp2intersect.d.128`"] #[inline] pub fn r#x86_avx512_vp2intersect_d_128(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[957], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vp2intersect.d.256`"] #[inline] pub fn r#x86_avx512_vp2intersect_d_256(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[958], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vp2intersect.d.512`"] #[inline] pub fn r#x86_avx512_vp2intersect_d_512(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[959], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vp2intersect.q.128`"] #[inline] pub fn r#x86_avx512_vp2intersect_q_128(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[960], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vp2intersect.q.256`"] #[inline] pub fn r#x86_avx512_vp2intersect_q_256(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[961], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vp2intersect.q.512`"] #[inline] pub fn r#x86_avx512_vp2intersect_q_512(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[962], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vpdpbusd.128`"] #[inline] pub fn r#x86_avx512_vpdpbusd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[963], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpbusd.256`"] #[inline] pub fn r#x86_avx512_vpdpbusd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[964], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpbusd.512`"] #[inline] pub fn r#x86_avx512_vpdpbusd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[965], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpbusds.128`"] #[inline] pub fn r#x86_avx512_vpdpbusds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[966], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpbusds.256`"] #[inline] pub fn r#x86_avx512_vpdpbusds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[967], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpbusds.512`"] #[inline] pub fn r#x86_avx512_vpdpbusds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[968], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpwssd.128`"] #[inline] pub fn r#x86_avx512_vpdpwssd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[969], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpwssd.256`"] #[inline] pub fn r#x86_avx512_vpdpwssd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[970], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpwssd.512`"] #[inline] pub fn r#x86_avx512_vpdpwssd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[971], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpwssds.128`"] #[inline] pub fn r#x86_avx512_vpdpwssds_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[972], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpwssds.256`"] #[inline] pub fn r#x86_avx512_vpdpwssds_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[973], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpdpwssds.512`"] #[inline] pub fn r#x86_avx512_vpdpwssds_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[974], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.d.128`"] #[inline] pub fn r#x86_avx512_vpermi2var_d_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[975], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.d.256`"] #[inline] pub fn r#x86_avx512_vpermi2var_d_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[976], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.d.512`"] #[inline] pub fn r#x86_avx512_vpermi2var_d_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[977], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.hi.128`"] #[inline] pub fn r#x86_avx512_vpermi2var_hi_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[978], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.hi.256`"] #[inline] pub fn r#x86_avx512_vpermi2var_hi_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[979], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.hi.512`"] #[inline] pub fn r#x86_avx512_vpermi2var_hi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[980], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.pd.128`"] #[inline] pub fn r#x86_avx512_vpermi2var_pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[981], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.pd.256`"] #[inline] pub fn r#x86_avx512_vpermi2var_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[982], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.pd.512`"] #[inline] pub fn r#x86_avx512_vpermi2var_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[983], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.ps.128`"] #[inline] pub fn r#x86_avx512_vpermi2var_ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[984], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.ps.256`"] #[inline] pub fn r#x86_avx512_vpermi2var_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[985], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.ps.512`"] #[inline] pub fn r#x86_avx512_vpermi2var_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[986], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.q.128`"] #[inline] pub fn r#x86_avx512_vpermi2var_q_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[987], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.q.256`"] #[inline] pub fn r#x86_avx512_vpermi2var_q_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[988], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.q.512`"] #[inline] pub fn r#x86_avx512_vpermi2var_q_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[989], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.qi.128`"] #[inline] pub fn r#x86_avx512_vpermi2var_qi_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[990], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.qi.256`"] #[inline] pub fn r#x86_avx512_vpermi2var_qi_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[991], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermi2var.qi.512`"] #[inline] pub fn r#x86_avx512_vpermi2var_qi_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[992], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpermilvar.pd.512`"] #[inline] pub fn r#x86_avx512_vpermilvar_pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[993], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vpermilvar.ps.512`"] #[inline] pub fn r#x86_avx512_vpermilvar_ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[994], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vpmadd52h.uq.128`"] #[inline] pub fn r#x86_avx512_vpmadd52h_uq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[995], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpmadd52h.uq.256`"] #[inline] pub fn r#x86_avx512_vpmadd52h_uq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[996], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpmadd52h.uq.512`"] #[inline] pub fn r#x86_avx512_vpmadd52h_uq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[997], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpmadd52l.uq.128`"] #[inline] pub fn r#x86_avx512_vpmadd52l_uq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[998], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpmadd52l.uq.256`"] #[inline] pub fn r#x86_avx512_vpmadd52l_uq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[999], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpmadd52l.uq.512`"] #[inline] pub fn r#x86_avx512_vpmadd52l_uq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1000], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512.vpshufbitqmb.128`"] #[inline] pub fn r#x86_avx512_vpshufbitqmb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1001], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vpshufbitqmb.256`"] #[inline] pub fn r#x86_avx512_vpshufbitqmb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1002], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512.vpshufbitqmb.512`"] #[inline] pub fn r#x86_avx512_vpshufbitqmb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1003], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512bf16.cvtne2ps2bf16.128`"] #[inline] pub fn r#x86_avx512bf16_cvtne2ps2bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1004], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512bf16.cvtne2ps2bf16.256`"] #[inline] pub fn r#x86_avx512bf16_cvtne2ps2bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1005], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512bf16.cvtne2ps2bf16.512`"] #[inline] pub fn r#x86_avx512bf16_cvtne2ps2bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1006], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512bf16.cvtneps2bf16.256`"] #[inline] pub fn r#x86_avx512bf16_cvtneps2bf16_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1007], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512bf16.cvtneps2bf16.512`"] #[inline] pub fn r#x86_avx512bf16_cvtneps2bf16_512(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1008], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.avx512bf16.dpbf16ps.128`"] #[inline] pub fn r#x86_avx512bf16_dpbf16ps_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1009], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512bf16.dpbf16ps.256`"] #[inline] pub fn r#x86_avx512bf16_dpbf16ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1010], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512bf16.dpbf16ps.512`"] #[inline] pub fn r#x86_avx512bf16_dpbf16ps_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1011], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512bf16.mask.cvtneps2bf16.128`"] #[inline] pub fn r#x86_avx512bf16_mask_cvtneps2bf16_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1012], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.add.ph.512`"] #[inline] pub fn r#x86_avx512fp16_add_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1013], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.div.ph.512`"] #[inline] pub fn r#x86_avx512fp16_div_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1014], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.fpclass.ph.128`"] #[inline] pub fn r#x86_avx512fp16_fpclass_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1015], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.fpclass.ph.256`"] #[inline] pub fn r#x86_avx512fp16_fpclass_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1016], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.fpclass.ph.512`"] #[inline] pub fn r#x86_avx512fp16_fpclass_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1017], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.mask.add.sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_add_sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1018], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.cmp.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_cmp_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[1019], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.cmp.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_cmp_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[1020], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.cmp.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_cmp_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1021], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.cmp.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_cmp_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1022], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.div.sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_div_sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1023], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.fpclass.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_fpclass_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[1024], &results, &[reg(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getexp.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_getexp_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1025], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getexp.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_getexp_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1026], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getexp.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_getexp_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1027], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getexp.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_getexp_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1028], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getmant.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_getmant_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1029], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getmant.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_getmant_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1030], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getmant.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_getmant_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1031], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.getmant.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_getmant_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[1032], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512fp16.mask.max.sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_max_sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1033], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.min.sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_min_sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1034], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.mul.sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_mul_sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1035], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rcp.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_rcp_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1036], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rcp.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_rcp_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1037], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rcp.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_rcp_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1038], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rcp.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_rcp_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1039], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.reduce.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_reduce_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1040], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.reduce.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_reduce_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1041], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.reduce.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_reduce_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1042], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.reduce.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_reduce_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[1043], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rndscale.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_rndscale_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1044], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rndscale.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_rndscale_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1045], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rndscale.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_rndscale_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1046], &results, &[reg(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rndscale.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_rndscale_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[1047], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rsqrt.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_rsqrt_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1048], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rsqrt.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_rsqrt_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1049], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rsqrt.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_rsqrt_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1050], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.rsqrt.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_rsqrt_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1051], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.scalef.ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_scalef_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1052], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.scalef.ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_scalef_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1053], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.scalef.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_scalef_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1054], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.scalef.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_scalef_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1055], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.sqrt.sh`"] #[inline] pub fn r#x86_avx512fp16_mask_sqrt_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1056], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.sub.sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_sub_sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1057], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtdq2ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtdq2ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1058], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtpd2ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtpd2ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1059], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtpd2ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtpd2ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1060], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtpd2ph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtpd2ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1061], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2dq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2dq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1062], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2dq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1063], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2dq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2dq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1064], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2pd.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2pd_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1065], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2pd.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1066], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2pd.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2pd_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1067], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2psx.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2psx_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1068], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2psx.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2psx_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1069], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2psx.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2psx_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1070], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2qq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2qq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1071], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2qq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2qq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1072], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2qq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2qq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1073], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2udq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2udq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1074], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2udq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2udq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1075], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2udq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2udq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1076], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2uqq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2uqq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1077], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2uqq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2uqq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1078], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2uqq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2uqq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1079], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2uw.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2uw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1080], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2uw.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2uw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1081], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2uw.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2uw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1082], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2w.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1083], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2w.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2w_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1084], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtph2w.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtph2w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1085], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtps2phx.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtps2phx_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1086], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtps2phx.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtps2phx_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1087], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtps2phx.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtps2phx_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1088], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtqq2ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtqq2ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1089], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtqq2ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtqq2ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1090], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtsd2sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtsd2sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1091], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtsh2sd.round`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtsh2sd_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1092], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtsh2ss.round`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtsh2ss_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1093], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtss2sh.round`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtss2sh_round(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1094], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2dq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2dq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1095], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2dq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2dq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1096], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2dq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2dq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1097], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2qq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2qq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1098], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2qq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2qq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1099], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2qq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2qq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1100], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2udq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2udq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1101], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2udq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2udq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1102], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2udq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2udq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1103], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2uqq.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2uqq_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1104], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2uqq.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2uqq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1105], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2uqq.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2uqq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1106], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2uw.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2uw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1107], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2uw.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2uw_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1108], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2uw.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2uw_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1109], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2w.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1110], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2w.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2w_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1111], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvttph2w.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvttph2w_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1112], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtudq2ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtudq2ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1113], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtuqq2ph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtuqq2ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1114], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vcvtuqq2ph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vcvtuqq2ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1115], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmadd.cph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmadd_cph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1116], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmadd.cph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmadd_cph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1117], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmadd.cph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmadd_cph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1118], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmadd.csh`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmadd_csh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1119], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmul.cph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmul_cph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1120], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmul.cph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmul_cph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1121], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmul.cph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmul_cph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1122], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfcmul.csh`"] #[inline] pub fn r#x86_avx512fp16_mask_vfcmul_csh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1123], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmadd.cph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmadd_cph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1124], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmadd.cph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmadd_cph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1125], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmadd.cph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmadd_cph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1126], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmadd.csh`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmadd_csh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1127], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmul.cph.128`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmul_cph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1128], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmul.cph.256`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmul_cph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1129], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmul.cph.512`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmul_cph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1130], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.mask.vfmul.csh`"] #[inline] pub fn r#x86_avx512fp16_mask_vfmul_csh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1131], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfcmadd.cph.128`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfcmadd_cph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1132], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfcmadd.cph.256`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfcmadd_cph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1133], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfcmadd.cph.512`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfcmadd_cph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1134], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfcmadd.csh`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfcmadd_csh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1135], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfmadd.cph.128`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfmadd_cph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1136], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfmadd.cph.256`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfmadd_cph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1137], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfmadd.cph.512`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfmadd_cph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1138], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.maskz.vfmadd.csh`"] #[inline] pub fn r#x86_avx512fp16_maskz_vfmadd_csh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1139], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.avx512fp16.max.ph.128`"] #[inline] pub fn r#x86_avx512fp16_max_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1140], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512fp16.max.ph.256`"] #[inline] pub fn r#x86_avx512fp16_max_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1141], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512fp16.max.ph.512`"] #[inline] pub fn r#x86_avx512fp16_max_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1142], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.min.ph.128`"] #[inline] pub fn r#x86_avx512fp16_min_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1143], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512fp16.min.ph.256`"] #[inline] pub fn r#x86_avx512fp16_min_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1144], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.avx512fp16.min.ph.512`"] #[inline] pub fn r#x86_avx512fp16_min_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1145], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.mul.ph.512`"] #[inline] pub fn r#x86_avx512fp16_mul_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1146], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.sqrt.ph.512`"] #[inline] pub fn r#x86_avx512fp16_sqrt_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1147], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.sub.ph.512`"] #[inline] pub fn r#x86_avx512fp16_sub_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1148], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.vcomi.sh`"] #[inline] pub fn r#x86_avx512fp16_vcomi_sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: i64) -> Built { b.intrinsic(&ALL[1149], &results, &[reg(a0), reg(a1), Operand::Imm(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtsh2si32`"] #[inline] pub fn r#x86_avx512fp16_vcvtsh2si32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1150], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtsh2si64`"] #[inline] pub fn r#x86_avx512fp16_vcvtsh2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1151], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtsh2usi32`"] #[inline] pub fn r#x86_avx512fp16_vcvtsh2usi32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1152], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtsh2usi64`"] #[inline] pub fn r#x86_avx512fp16_vcvtsh2usi64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1153], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtsi2sh`"] #[inline] pub fn r#x86_avx512fp16_vcvtsi2sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1154], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtsi642sh`"] #[inline] pub fn r#x86_avx512fp16_vcvtsi642sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1155], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.vcvttsh2si32`"] #[inline] pub fn r#x86_avx512fp16_vcvttsh2si32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1156], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvttsh2si64`"] #[inline] pub fn r#x86_avx512fp16_vcvttsh2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1157], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvttsh2usi32`"] #[inline] pub fn r#x86_avx512fp16_vcvttsh2usi32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1158], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvttsh2usi64`"] #[inline] pub fn r#x86_avx512fp16_vcvttsh2usi64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1159], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtusi2sh`"] #[inline] pub fn r#x86_avx512fp16_vcvtusi2sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1160], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.vcvtusi642sh`"] #[inline] pub fn r#x86_avx512fp16_vcvtusi642sh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1161], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.avx512fp16.vfmadd.f16`"] #[inline] pub fn r#x86_avx512fp16_vfmadd_f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1162], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.vfmadd.ph.512`"] #[inline] pub fn r#x86_avx512fp16_vfmadd_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1163], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.avx512fp16.vfmaddsub.ph.128`"] #[inline] pub fn r#x86_avx512fp16_vfmaddsub_ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1164], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.vfmaddsub.ph.256`"] #[inline] pub fn r#x86_avx512fp16_vfmaddsub_ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1165], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.avx512fp16.vfmaddsub.ph.512`"] #[inline] pub fn r#x86_avx512fp16_vfmaddsub_ph_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1166], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.axor32`"] #[inline] pub fn r#x86_axor32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1167], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.axor64`"] #[inline] pub fn r#x86_axor64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1168], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.bextr.32`"] #[inline] pub fn r#x86_bmi_bextr_32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1169], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.bextr.64`"] #[inline] pub fn r#x86_bmi_bextr_64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1170], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.bzhi.32`"] #[inline] pub fn r#x86_bmi_bzhi_32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1171], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.bzhi.64`"] #[inline] pub fn r#x86_bmi_bzhi_64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1172], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.pdep.32`"] #[inline] pub fn r#x86_bmi_pdep_32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1173], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.pdep.64`"] #[inline] pub fn r#x86_bmi_pdep_64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1174], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.pext.32`"] #[inline] pub fn r#x86_bmi_pext_32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1175], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.bmi.pext.64`"] #[inline] pub fn r#x86_bmi_pext_64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1176], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.cast.tile.to.vector`"] #[inline] pub fn r#x86_cast_tile_to_vector(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1177], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.cast.vector.to.tile`"] #[inline] pub fn r#x86_cast_vector_to_tile(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1178], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.cldemote`"] #[inline] pub fn r#x86_cldemote(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1179], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.clflushopt`"] #[inline] pub fn r#x86_clflushopt(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1180], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.clrssbsy`"] #[inline] pub fn r#x86_clrssbsy(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1181], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.clui`"] #[inline] pub fn r#x86_clui(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1182], &results, &[]) }
#[doc = "`llvm.x86.clwb`"] #[inline] pub fn r#x86_clwb(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1183], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.clzero`"] #[inline] pub fn r#x86_clzero(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1184], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.cmpccxadd32`"] #[inline] pub fn r#x86_cmpccxadd32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1185], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.cmpccxadd64`"] #[inline] pub fn r#x86_cmpccxadd64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1186], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.directstore32`"] #[inline] pub fn r#x86_directstore32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1187], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.directstore64`"] #[inline] pub fn r#x86_directstore64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1188], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.encodekey128`"] #[inline] pub fn r#x86_encodekey128(b: &Builder<'_>, results: [Type; 7], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1189], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.encodekey256`"] #[inline] pub fn r#x86_encodekey256(b: &Builder<'_>, results: [Type; 8], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1190], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.enqcmd`"] #[inline] pub fn r#x86_enqcmd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1191], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.enqcmds`"] #[inline] pub fn r#x86_enqcmds(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1192], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.flags.read.u32`"] #[inline] pub fn r#x86_flags_read_u32(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1193], &results, &[]) }
#[doc = "`llvm.x86.flags.read.u64`"] #[inline] pub fn r#x86_flags_read_u64(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1194], &results, &[]) }
#[doc = "`llvm.x86.flags.write.u32`"] #[inline] pub fn r#x86_flags_write_u32(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1195], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.flags.write.u64`"] #[inline] pub fn r#x86_flags_write_u64(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1196], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.fma.vfmaddsub.pd`"] #[inline] pub fn r#x86_fma_vfmaddsub_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1197], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.fma.vfmaddsub.pd.256`"] #[inline] pub fn r#x86_fma_vfmaddsub_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1198], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.fma.vfmaddsub.ps`"] #[inline] pub fn r#x86_fma_vfmaddsub_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1199], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.fma.vfmaddsub.ps.256`"] #[inline] pub fn r#x86_fma_vfmaddsub_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1200], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.fxrstor`"] #[inline] pub fn r#x86_fxrstor(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1201], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.fxrstor64`"] #[inline] pub fn r#x86_fxrstor64(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1202], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.fxsave`"] #[inline] pub fn r#x86_fxsave(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1203], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.fxsave64`"] #[inline] pub fn r#x86_fxsave64(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1204], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.incsspd`"] #[inline] pub fn r#x86_incsspd(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1205], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.incsspq`"] #[inline] pub fn r#x86_incsspq(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1206], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.int`"] #[inline] pub fn r#x86_int(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Built { b.intrinsic(&ALL[1207], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.x86.invpcid`"] #[inline] pub fn r#x86_invpcid(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1208], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ldtilecfg`"] #[inline] pub fn r#x86_ldtilecfg(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1209], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.ldtilecfg.internal`"] #[inline] pub fn r#x86_ldtilecfg_internal(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1210], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.llwpcb`"] #[inline] pub fn r#x86_llwpcb(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1211], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.loadiwkey`"] #[inline] pub fn r#x86_loadiwkey(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1212], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.lwpins32`"] #[inline] pub fn r#x86_lwpins32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1213], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.lwpins64`"] #[inline] pub fn r#x86_lwpins64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1214], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.lwpval32`"] #[inline] pub fn r#x86_lwpval32(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1215], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.lwpval64`"] #[inline] pub fn r#x86_lwpval64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1216], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.mmx.emms`"] #[inline] pub fn r#x86_mmx_emms(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1217], &results, &[]) }
#[doc = "`llvm.x86.mmx.maskmovq`"] #[inline] pub fn r#x86_mmx_maskmovq(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1218], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.mmx.movnt.dq`"] #[inline] pub fn r#x86_mmx_movnt_dq(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1219], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.packssdw`"] #[inline] pub fn r#x86_mmx_packssdw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1220], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.packsswb`"] #[inline] pub fn r#x86_mmx_packsswb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1221], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.packuswb`"] #[inline] pub fn r#x86_mmx_packuswb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1222], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.padd.b`"] #[inline] pub fn r#x86_mmx_padd_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1223], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.padd.d`"] #[inline] pub fn r#x86_mmx_padd_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1224], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.padd.q`"] #[inline] pub fn r#x86_mmx_padd_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1225], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.padd.w`"] #[inline] pub fn r#x86_mmx_padd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1226], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.padds.b`"] #[inline] pub fn r#x86_mmx_padds_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1227], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.padds.w`"] #[inline] pub fn r#x86_mmx_padds_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1228], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.paddus.b`"] #[inline] pub fn r#x86_mmx_paddus_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1229], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.paddus.w`"] #[inline] pub fn r#x86_mmx_paddus_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1230], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.palignr.b`"] #[inline] pub fn r#x86_mmx_palignr_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1231], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.mmx.pand`"] #[inline] pub fn r#x86_mmx_pand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1232], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pandn`"] #[inline] pub fn r#x86_mmx_pandn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1233], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pavg.b`"] #[inline] pub fn r#x86_mmx_pavg_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1234], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pavg.w`"] #[inline] pub fn r#x86_mmx_pavg_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1235], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pcmpeq.b`"] #[inline] pub fn r#x86_mmx_pcmpeq_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1236], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pcmpeq.d`"] #[inline] pub fn r#x86_mmx_pcmpeq_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1237], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pcmpeq.w`"] #[inline] pub fn r#x86_mmx_pcmpeq_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1238], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pcmpgt.b`"] #[inline] pub fn r#x86_mmx_pcmpgt_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1239], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pcmpgt.d`"] #[inline] pub fn r#x86_mmx_pcmpgt_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1240], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pcmpgt.w`"] #[inline] pub fn r#x86_mmx_pcmpgt_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1241], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pextr.w`"] #[inline] pub fn r#x86_mmx_pextr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1242], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.mmx.pinsr.w`"] #[inline] pub fn r#x86_mmx_pinsr_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1243], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.mmx.pmadd.wd`"] #[inline] pub fn r#x86_mmx_pmadd_wd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1244], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pmaxs.w`"] #[inline] pub fn r#x86_mmx_pmaxs_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1245], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pmaxu.b`"] #[inline] pub fn r#x86_mmx_pmaxu_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1246], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pmins.w`"] #[inline] pub fn r#x86_mmx_pmins_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1247], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pminu.b`"] #[inline] pub fn r#x86_mmx_pminu_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1248], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pmovmskb`"] #[inline] pub fn r#x86_mmx_pmovmskb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1249], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.mmx.pmulh.w`"] #[inline] pub fn r#x86_mmx_pmulh_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1250], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pmulhu.w`"] #[inline] pub fn r#x86_mmx_pmulhu_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1251], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pmull.w`"] #[inline] pub fn r#x86_mmx_pmull_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1252], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pmulu.dq`"] #[inline] pub fn r#x86_mmx_pmulu_dq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1253], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.por`"] #[inline] pub fn r#x86_mmx_por(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1254], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psad.bw`"] #[inline] pub fn r#x86_mmx_psad_bw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1255], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psll.d`"] #[inline] pub fn r#x86_mmx_psll_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1256], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psll.q`"] #[inline] pub fn r#x86_mmx_psll_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1257], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psll.w`"] #[inline] pub fn r#x86_mmx_psll_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1258], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pslli.d`"] #[inline] pub fn r#x86_mmx_pslli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1259], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pslli.q`"] #[inline] pub fn r#x86_mmx_pslli_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1260], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pslli.w`"] #[inline] pub fn r#x86_mmx_pslli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1261], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psra.d`"] #[inline] pub fn r#x86_mmx_psra_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1262], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psra.w`"] #[inline] pub fn r#x86_mmx_psra_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1263], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrai.d`"] #[inline] pub fn r#x86_mmx_psrai_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1264], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrai.w`"] #[inline] pub fn r#x86_mmx_psrai_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1265], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrl.d`"] #[inline] pub fn r#x86_mmx_psrl_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1266], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrl.q`"] #[inline] pub fn r#x86_mmx_psrl_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1267], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrl.w`"] #[inline] pub fn r#x86_mmx_psrl_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1268], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrli.d`"] #[inline] pub fn r#x86_mmx_psrli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1269], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrli.q`"] #[inline] pub fn r#x86_mmx_psrli_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1270], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psrli.w`"] #[inline] pub fn r#x86_mmx_psrli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1271], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psub.b`"] #[inline] pub fn r#x86_mmx_psub_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1272], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psub.d`"] #[inline] pub fn r#x86_mmx_psub_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1273], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psub.q`"] #[inline] pub fn r#x86_mmx_psub_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1274], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psub.w`"] #[inline] pub fn r#x86_mmx_psub_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1275], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psubs.b`"] #[inline] pub fn r#x86_mmx_psubs_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1276], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psubs.w`"] #[inline] pub fn r#x86_mmx_psubs_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1277], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psubus.b`"] #[inline] pub fn r#x86_mmx_psubus_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1278], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.psubus.w`"] #[inline] pub fn r#x86_mmx_psubus_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1279], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.punpckhbw`"] #[inline] pub fn r#x86_mmx_punpckhbw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1280], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.punpckhdq`"] #[inline] pub fn r#x86_mmx_punpckhdq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1281], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.punpckhwd`"] #[inline] pub fn r#x86_mmx_punpckhwd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1282], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.punpcklbw`"] #[inline] pub fn r#x86_mmx_punpcklbw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1283], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.punpckldq`"] #[inline] pub fn r#x86_mmx_punpckldq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1284], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.punpcklwd`"] #[inline] pub fn r#x86_mmx_punpcklwd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1285], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.mmx.pxor`"] #[inline] pub fn r#x86_mmx_pxor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1286], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.monitorx`"] #[inline] pub fn r#x86_monitorx(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1287], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.movdir64b`"] #[inline] pub fn r#x86_movdir64b(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1288], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.movrsdi`"] #[inline] pub fn r#x86_movrsdi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1289], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.movrshi`"] #[inline] pub fn r#x86_movrshi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1290], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.movrsqi`"] #[inline] pub fn r#x86_movrsqi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1291], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.movrssi`"] #[inline] pub fn r#x86_movrssi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1292], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.mwaitx`"] #[inline] pub fn r#x86_mwaitx(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1293], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.pclmulqdq`"] #[inline] pub fn r#x86_pclmulqdq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1294], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.pclmulqdq.256`"] #[inline] pub fn r#x86_pclmulqdq_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1295], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.pclmulqdq.512`"] #[inline] pub fn r#x86_pclmulqdq_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1296], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.prefetchrs`"] #[inline] pub fn r#x86_prefetchrs(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1297], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.ptwrite32`"] #[inline] pub fn r#x86_ptwrite32(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1298], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.ptwrite64`"] #[inline] pub fn r#x86_ptwrite64(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1299], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.rdfsbase.32`"] #[inline] pub fn r#x86_rdfsbase_32(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1300], &results, &[]) }
#[doc = "`llvm.x86.rdfsbase.64`"] #[inline] pub fn r#x86_rdfsbase_64(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1301], &results, &[]) }
#[doc = "`llvm.x86.rdgsbase.32`"] #[inline] pub fn r#x86_rdgsbase_32(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1302], &results, &[]) }
#[doc = "`llvm.x86.rdgsbase.64`"] #[inline] pub fn r#x86_rdgsbase_64(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1303], &results, &[]) }
#[doc = "`llvm.x86.rdpid`"] #[inline] pub fn r#x86_rdpid(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1304], &results, &[]) }
#[doc = "`llvm.x86.rdpkru`"] #[inline] pub fn r#x86_rdpkru(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1305], &results, &[]) }
#[doc = "`llvm.x86.rdpmc`"] #[inline] pub fn r#x86_rdpmc(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1306], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.rdpru`"] #[inline] pub fn r#x86_rdpru(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1307], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.rdrand.16`"] #[inline] pub fn r#x86_rdrand_16(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[1308], &results, &[]) }
#[doc = "`llvm.x86.rdrand.32`"] #[inline] pub fn r#x86_rdrand_32(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[1309], &results, &[]) }
#[doc = "`llvm.x86.rdrand.64`"] #[inline] pub fn r#x86_rdrand_64(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[1310], &results, &[]) }
#[doc = "`llvm.x86.rdseed.16`"] #[inline] pub fn r#x86_rdseed_16(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[1311], &results, &[]) }
#[doc = "`llvm.x86.rdseed.32`"] #[inline] pub fn r#x86_rdseed_32(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[1312], &results, &[]) }
#[doc = "`llvm.x86.rdseed.64`"] #[inline] pub fn r#x86_rdseed_64(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[1313], &results, &[]) }
#[doc = "`llvm.x86.rdsspd`"] #[inline] pub fn r#x86_rdsspd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1314], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.rdsspq`"] #[inline] pub fn r#x86_rdsspq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1315], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.rdtsc`"] #[inline] pub fn r#x86_rdtsc(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1316], &results, &[]) }
#[doc = "`llvm.x86.rdtscp`"] #[inline] pub fn r#x86_rdtscp(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[1317], &results, &[]) }
#[doc = "`llvm.x86.rstorssp`"] #[inline] pub fn r#x86_rstorssp(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1318], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.saveprevssp`"] #[inline] pub fn r#x86_saveprevssp(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1319], &results, &[]) }
#[doc = "`llvm.x86.seh.ehguard`"] #[inline] pub fn r#x86_seh_ehguard(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1320], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.seh.ehregnode`"] #[inline] pub fn r#x86_seh_ehregnode(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1321], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.seh.lsda`"] #[inline] pub fn r#x86_seh_lsda(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1322], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.senduipi`"] #[inline] pub fn r#x86_senduipi(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1323], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.serialize`"] #[inline] pub fn r#x86_serialize(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1324], &results, &[]) }
#[doc = "`llvm.x86.setssbsy`"] #[inline] pub fn r#x86_setssbsy(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1325], &results, &[]) }
#[doc = "`llvm.x86.sha1msg1`"] #[inline] pub fn r#x86_sha1msg1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1326], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sha1msg2`"] #[inline] pub fn r#x86_sha1msg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1327], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sha1nexte`"] #[inline] pub fn r#x86_sha1nexte(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1328], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sha1rnds4`"] #[inline] pub fn r#x86_sha1rnds4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1329], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sha256msg1`"] #[inline] pub fn r#x86_sha256msg1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1330], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sha256msg2`"] #[inline] pub fn r#x86_sha256msg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1331], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sha256rnds2`"] #[inline] pub fn r#x86_sha256rnds2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1332], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.slwpcb`"] #[inline] pub fn r#x86_slwpcb(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1333], &results, &[]) }
#[doc = "`llvm.x86.sse.cmp.ps`"] #[inline] pub fn r#x86_sse_cmp_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1334], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse.cmp.ss`"] #[inline] pub fn r#x86_sse_cmp_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1335], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse.comieq.ss`"] #[inline] pub fn r#x86_sse_comieq_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1336], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.comige.ss`"] #[inline] pub fn r#x86_sse_comige_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1337], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.comigt.ss`"] #[inline] pub fn r#x86_sse_comigt_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1338], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.comile.ss`"] #[inline] pub fn r#x86_sse_comile_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1339], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.comilt.ss`"] #[inline] pub fn r#x86_sse_comilt_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1340], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.comineq.ss`"] #[inline] pub fn r#x86_sse_comineq_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1341], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.cvtpd2pi`"] #[inline] pub fn r#x86_sse_cvtpd2pi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1342], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvtpi2pd`"] #[inline] pub fn r#x86_sse_cvtpi2pd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1343], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvtpi2ps`"] #[inline] pub fn r#x86_sse_cvtpi2ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1344], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.cvtps2pi`"] #[inline] pub fn r#x86_sse_cvtps2pi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1345], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvtss2si`"] #[inline] pub fn r#x86_sse_cvtss2si(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1346], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvtss2si64`"] #[inline] pub fn r#x86_sse_cvtss2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1347], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvttpd2pi`"] #[inline] pub fn r#x86_sse_cvttpd2pi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1348], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvttps2pi`"] #[inline] pub fn r#x86_sse_cvttps2pi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1349], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvttss2si`"] #[inline] pub fn r#x86_sse_cvttss2si(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1350], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.cvttss2si64`"] #[inline] pub fn r#x86_sse_cvttss2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1351], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.ldmxcsr`"] #[inline] pub fn r#x86_sse_ldmxcsr(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1352], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.max.ps`"] #[inline] pub fn r#x86_sse_max_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1353], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.max.ss`"] #[inline] pub fn r#x86_sse_max_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1354], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.min.ps`"] #[inline] pub fn r#x86_sse_min_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1355], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.min.ss`"] #[inline] pub fn r#x86_sse_min_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1356], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.movmsk.ps`"] #[inline] pub fn r#x86_sse_movmsk_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1357], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.pshuf.w`"] #[inline] pub fn r#x86_sse_pshuf_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1358], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.sse.rcp.ps`"] #[inline] pub fn r#x86_sse_rcp_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1359], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.rcp.ss`"] #[inline] pub fn r#x86_sse_rcp_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1360], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.rsqrt.ps`"] #[inline] pub fn r#x86_sse_rsqrt_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1361], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.rsqrt.ss`"] #[inline] pub fn r#x86_sse_rsqrt_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1362], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.sfence`"] #[inline] pub fn r#x86_sse_sfence(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1363], &results, &[]) }
#[doc = "`llvm.x86.sse.stmxcsr`"] #[inline] pub fn r#x86_sse_stmxcsr(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1364], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse.ucomieq.ss`"] #[inline] pub fn r#x86_sse_ucomieq_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1365], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.ucomige.ss`"] #[inline] pub fn r#x86_sse_ucomige_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1366], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.ucomigt.ss`"] #[inline] pub fn r#x86_sse_ucomigt_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1367], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.ucomile.ss`"] #[inline] pub fn r#x86_sse_ucomile_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1368], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.ucomilt.ss`"] #[inline] pub fn r#x86_sse_ucomilt_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1369], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse.ucomineq.ss`"] #[inline] pub fn r#x86_sse_ucomineq_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1370], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.clflush`"] #[inline] pub fn r#x86_sse2_clflush(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1371], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cmp.pd`"] #[inline] pub fn r#x86_sse2_cmp_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1372], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse2.cmp.sd`"] #[inline] pub fn r#x86_sse2_cmp_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1373], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse2.comieq.sd`"] #[inline] pub fn r#x86_sse2_comieq_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1374], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.comige.sd`"] #[inline] pub fn r#x86_sse2_comige_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1375], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.comigt.sd`"] #[inline] pub fn r#x86_sse2_comigt_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1376], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.comile.sd`"] #[inline] pub fn r#x86_sse2_comile_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1377], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.comilt.sd`"] #[inline] pub fn r#x86_sse2_comilt_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1378], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.comineq.sd`"] #[inline] pub fn r#x86_sse2_comineq_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1379], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.cvtpd2dq`"] #[inline] pub fn r#x86_sse2_cvtpd2dq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1380], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvtpd2ps`"] #[inline] pub fn r#x86_sse2_cvtpd2ps(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1381], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvtps2dq`"] #[inline] pub fn r#x86_sse2_cvtps2dq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1382], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvtsd2si`"] #[inline] pub fn r#x86_sse2_cvtsd2si(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1383], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvtsd2si64`"] #[inline] pub fn r#x86_sse2_cvtsd2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1384], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvtsd2ss`"] #[inline] pub fn r#x86_sse2_cvtsd2ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1385], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.cvttpd2dq`"] #[inline] pub fn r#x86_sse2_cvttpd2dq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1386], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvttps2dq`"] #[inline] pub fn r#x86_sse2_cvttps2dq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1387], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvttsd2si`"] #[inline] pub fn r#x86_sse2_cvttsd2si(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1388], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.cvttsd2si64`"] #[inline] pub fn r#x86_sse2_cvttsd2si64(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1389], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.lfence`"] #[inline] pub fn r#x86_sse2_lfence(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1390], &results, &[]) }
#[doc = "`llvm.x86.sse2.maskmov.dqu`"] #[inline] pub fn r#x86_sse2_maskmov_dqu(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1391], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.sse2.max.pd`"] #[inline] pub fn r#x86_sse2_max_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1392], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.max.sd`"] #[inline] pub fn r#x86_sse2_max_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1393], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.mfence`"] #[inline] pub fn r#x86_sse2_mfence(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1394], &results, &[]) }
#[doc = "`llvm.x86.sse2.min.pd`"] #[inline] pub fn r#x86_sse2_min_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1395], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.min.sd`"] #[inline] pub fn r#x86_sse2_min_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1396], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.movmsk.pd`"] #[inline] pub fn r#x86_sse2_movmsk_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1397], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.packssdw.128`"] #[inline] pub fn r#x86_sse2_packssdw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1398], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.packsswb.128`"] #[inline] pub fn r#x86_sse2_packsswb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1399], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.packuswb.128`"] #[inline] pub fn r#x86_sse2_packuswb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1400], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pause`"] #[inline] pub fn r#x86_sse2_pause(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1401], &results, &[]) }
#[doc = "`llvm.x86.sse2.pavg.b`"] #[inline] pub fn r#x86_sse2_pavg_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1402], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pavg.w`"] #[inline] pub fn r#x86_sse2_pavg_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1403], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pmadd.wd`"] #[inline] pub fn r#x86_sse2_pmadd_wd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1404], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pmovmskb.128`"] #[inline] pub fn r#x86_sse2_pmovmskb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1405], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse2.pmulh.w`"] #[inline] pub fn r#x86_sse2_pmulh_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1406], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pmulhu.w`"] #[inline] pub fn r#x86_sse2_pmulhu_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1407], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psad.bw`"] #[inline] pub fn r#x86_sse2_psad_bw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1408], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psll.d`"] #[inline] pub fn r#x86_sse2_psll_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1409], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psll.q`"] #[inline] pub fn r#x86_sse2_psll_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1410], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psll.w`"] #[inline] pub fn r#x86_sse2_psll_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1411], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pslli.d`"] #[inline] pub fn r#x86_sse2_pslli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1412], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pslli.q`"] #[inline] pub fn r#x86_sse2_pslli_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1413], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.pslli.w`"] #[inline] pub fn r#x86_sse2_pslli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1414], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psra.d`"] #[inline] pub fn r#x86_sse2_psra_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1415], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psra.w`"] #[inline] pub fn r#x86_sse2_psra_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1416], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrai.d`"] #[inline] pub fn r#x86_sse2_psrai_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1417], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrai.w`"] #[inline] pub fn r#x86_sse2_psrai_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1418], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrl.d`"] #[inline] pub fn r#x86_sse2_psrl_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1419], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrl.q`"] #[inline] pub fn r#x86_sse2_psrl_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1420], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrl.w`"] #[inline] pub fn r#x86_sse2_psrl_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1421], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrli.d`"] #[inline] pub fn r#x86_sse2_psrli_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1422], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrli.q`"] #[inline] pub fn r#x86_sse2_psrli_q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1423], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.psrli.w`"] #[inline] pub fn r#x86_sse2_psrli_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1424], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.ucomieq.sd`"] #[inline] pub fn r#x86_sse2_ucomieq_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1425], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.ucomige.sd`"] #[inline] pub fn r#x86_sse2_ucomige_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1426], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.ucomigt.sd`"] #[inline] pub fn r#x86_sse2_ucomigt_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1427], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.ucomile.sd`"] #[inline] pub fn r#x86_sse2_ucomile_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1428], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.ucomilt.sd`"] #[inline] pub fn r#x86_sse2_ucomilt_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1429], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse2.ucomineq.sd`"] #[inline] pub fn r#x86_sse2_ucomineq_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1430], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse3.addsub.pd`"] #[inline] pub fn r#x86_sse3_addsub_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1431], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse3.addsub.ps`"] #[inline] pub fn r#x86_sse3_addsub_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1432], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse3.hadd.pd`"] #[inline] pub fn r#x86_sse3_hadd_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1433], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse3.hadd.ps`"] #[inline] pub fn r#x86_sse3_hadd_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1434], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse3.hsub.pd`"] #[inline] pub fn r#x86_sse3_hsub_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1435], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse3.hsub.ps`"] #[inline] pub fn r#x86_sse3_hsub_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1436], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse3.ldu.dq`"] #[inline] pub fn r#x86_sse3_ldu_dq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1437], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse3.monitor`"] #[inline] pub fn r#x86_sse3_monitor(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1438], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.sse3.mwait`"] #[inline] pub fn r#x86_sse3_mwait(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1439], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse41.blendvpd`"] #[inline] pub fn r#x86_sse41_blendvpd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1440], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.sse41.blendvps`"] #[inline] pub fn r#x86_sse41_blendvps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1441], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.sse41.dppd`"] #[inline] pub fn r#x86_sse41_dppd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1442], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse41.dpps`"] #[inline] pub fn r#x86_sse41_dpps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1443], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse41.insertps`"] #[inline] pub fn r#x86_sse41_insertps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1444], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse41.mpsadbw`"] #[inline] pub fn r#x86_sse41_mpsadbw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1445], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse41.packusdw`"] #[inline] pub fn r#x86_sse41_packusdw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1446], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse41.pblendvb`"] #[inline] pub fn r#x86_sse41_pblendvb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1447], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.sse41.phminposuw`"] #[inline] pub fn r#x86_sse41_phminposuw(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1448], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.sse41.ptestc`"] #[inline] pub fn r#x86_sse41_ptestc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1449], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse41.ptestnzc`"] #[inline] pub fn r#x86_sse41_ptestnzc(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1450], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse41.ptestz`"] #[inline] pub fn r#x86_sse41_ptestz(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1451], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse41.round.pd`"] #[inline] pub fn r#x86_sse41_round_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1452], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.sse41.round.ps`"] #[inline] pub fn r#x86_sse41_round_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1453], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.sse41.round.sd`"] #[inline] pub fn r#x86_sse41_round_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1454], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse41.round.ss`"] #[inline] pub fn r#x86_sse41_round_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1455], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse42.crc32.32.16`"] #[inline] pub fn r#x86_sse42_crc32_32_16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1456], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse42.crc32.32.32`"] #[inline] pub fn r#x86_sse42_crc32_32_32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1457], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse42.crc32.32.8`"] #[inline] pub fn r#x86_sse42_crc32_32_8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1458], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse42.crc32.64.64`"] #[inline] pub fn r#x86_sse42_crc32_64_64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1459], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse42.pcmpestri128`"] #[inline] pub fn r#x86_sse42_pcmpestri128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1460], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.sse42.pcmpestria128`"] #[inline] pub fn r#x86_sse42_pcmpestria128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1461], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.sse42.pcmpestric128`"] #[inline] pub fn r#x86_sse42_pcmpestric128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1462], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.sse42.pcmpestrio128`"] #[inline] pub fn r#x86_sse42_pcmpestrio128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1463], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.sse42.pcmpestris128`"] #[inline] pub fn r#x86_sse42_pcmpestris128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1464], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.sse42.pcmpestriz128`"] #[inline] pub fn r#x86_sse42_pcmpestriz128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1465], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.sse42.pcmpestrm128`"] #[inline] pub fn r#x86_sse42_pcmpestrm128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1466], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.x86.sse42.pcmpistri128`"] #[inline] pub fn r#x86_sse42_pcmpistri128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1467], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse42.pcmpistria128`"] #[inline] pub fn r#x86_sse42_pcmpistria128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1468], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse42.pcmpistric128`"] #[inline] pub fn r#x86_sse42_pcmpistric128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1469], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse42.pcmpistrio128`"] #[inline] pub fn r#x86_sse42_pcmpistrio128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1470], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse42.pcmpistris128`"] #[inline] pub fn r#x86_sse42_pcmpistris128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1471], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse42.pcmpistriz128`"] #[inline] pub fn r#x86_sse42_pcmpistriz128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1472], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse42.pcmpistrm128`"] #[inline] pub fn r#x86_sse42_pcmpistrm128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1473], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse4a.extrq`"] #[inline] pub fn r#x86_sse4a_extrq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1474], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse4a.extrqi`"] #[inline] pub fn r#x86_sse4a_extrqi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1475], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.sse4a.insertq`"] #[inline] pub fn r#x86_sse4a_insertq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1476], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sse4a.insertqi`"] #[inline] pub fn r#x86_sse4a_insertqi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: i64) -> Built { b.intrinsic(&ALL[1477], &results, &[reg(a0), reg(a1), Operand::Imm(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.ssse3.pabs.b`"] #[inline] pub fn r#x86_ssse3_pabs_b(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1478], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.ssse3.pabs.d`"] #[inline] pub fn r#x86_ssse3_pabs_d(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1479], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.ssse3.pabs.w`"] #[inline] pub fn r#x86_ssse3_pabs_w(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1480], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.ssse3.phadd.d`"] #[inline] pub fn r#x86_ssse3_phadd_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1481], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phadd.d.128`"] #[inline] pub fn r#x86_ssse3_phadd_d_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1482], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phadd.sw`"] #[inline] pub fn r#x86_ssse3_phadd_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1483], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phadd.sw.128`"] #[inline] pub fn r#x86_ssse3_phadd_sw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1484], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phadd.w`"] #[inline] pub fn r#x86_ssse3_phadd_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1485], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phadd.w.128`"] #[inline] pub fn r#x86_ssse3_phadd_w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1486], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phsub.d`"] #[inline] pub fn r#x86_ssse3_phsub_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1487], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phsub.d.128`"] #[inline] pub fn r#x86_ssse3_phsub_d_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1488], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phsub.sw`"] #[inline] pub fn r#x86_ssse3_phsub_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1489], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phsub.sw.128`"] #[inline] pub fn r#x86_ssse3_phsub_sw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1490], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phsub.w`"] #[inline] pub fn r#x86_ssse3_phsub_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1491], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.phsub.w.128`"] #[inline] pub fn r#x86_ssse3_phsub_w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1492], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.pmadd.ub.sw`"] #[inline] pub fn r#x86_ssse3_pmadd_ub_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1493], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.pmadd.ub.sw.128`"] #[inline] pub fn r#x86_ssse3_pmadd_ub_sw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1494], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.pmul.hr.sw`"] #[inline] pub fn r#x86_ssse3_pmul_hr_sw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1495], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.pmul.hr.sw.128`"] #[inline] pub fn r#x86_ssse3_pmul_hr_sw_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1496], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.pshuf.b`"] #[inline] pub fn r#x86_ssse3_pshuf_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1497], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.pshuf.b.128`"] #[inline] pub fn r#x86_ssse3_pshuf_b_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1498], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.psign.b`"] #[inline] pub fn r#x86_ssse3_psign_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1499], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.psign.b.128`"] #[inline] pub fn r#x86_ssse3_psign_b_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1500], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.psign.d`"] #[inline] pub fn r#x86_ssse3_psign_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1501], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.psign.d.128`"] #[inline] pub fn r#x86_ssse3_psign_d_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1502], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.psign.w`"] #[inline] pub fn r#x86_ssse3_psign_w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1503], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.ssse3.psign.w.128`"] #[inline] pub fn r#x86_ssse3_psign_w_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1504], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.sttilecfg`"] #[inline] pub fn r#x86_sttilecfg(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1505], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.stui`"] #[inline] pub fn r#x86_stui(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1506], &results, &[]) }
#[doc = "`llvm.x86.subborrow.32`"] #[inline] pub fn r#x86_subborrow_32(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1507], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.subborrow.64`"] #[inline] pub fn r#x86_subborrow_64(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1508], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.tbm.bextri.u32`"] #[inline] pub fn r#x86_tbm_bextri_u32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1509], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tbm.bextri.u64`"] #[inline] pub fn r#x86_tbm_bextri_u64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1510], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tcmmimfp16ps`"] #[inline] pub fn r#x86_tcmmimfp16ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1511], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tcmmimfp16ps.internal`"] #[inline] pub fn r#x86_tcmmimfp16ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1512], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tcmmrlfp16ps`"] #[inline] pub fn r#x86_tcmmrlfp16ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1513], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tcmmrlfp16ps.internal`"] #[inline] pub fn r#x86_tcmmrlfp16ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1514], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tcvtrowd2ps`"] #[inline] pub fn r#x86_tcvtrowd2ps(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[1515], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.x86.tcvtrowd2ps.internal`"] #[inline] pub fn r#x86_tcvtrowd2ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1516], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tcvtrowd2psi`"] #[inline] pub fn r#x86_tcvtrowd2psi(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Built { b.intrinsic(&ALL[1517], &results, &[Operand::Imm(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2bf16h`"] #[inline] pub fn r#x86_tcvtrowps2bf16h(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[1518], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2bf16h.internal`"] #[inline] pub fn r#x86_tcvtrowps2bf16h_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1519], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tcvtrowps2bf16hi`"] #[inline] pub fn r#x86_tcvtrowps2bf16hi(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Built { b.intrinsic(&ALL[1520], &results, &[Operand::Imm(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2bf16l`"] #[inline] pub fn r#x86_tcvtrowps2bf16l(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[1521], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2bf16l.internal`"] #[inline] pub fn r#x86_tcvtrowps2bf16l_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1522], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tcvtrowps2bf16li`"] #[inline] pub fn r#x86_tcvtrowps2bf16li(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Built { b.intrinsic(&ALL[1523], &results, &[Operand::Imm(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2phh`"] #[inline] pub fn r#x86_tcvtrowps2phh(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[1524], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2phh.internal`"] #[inline] pub fn r#x86_tcvtrowps2phh_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1525], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tcvtrowps2phhi`"] #[inline] pub fn r#x86_tcvtrowps2phhi(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Built { b.intrinsic(&ALL[1526], &results, &[Operand::Imm(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2phl`"] #[inline] pub fn r#x86_tcvtrowps2phl(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[1527], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.x86.tcvtrowps2phl.internal`"] #[inline] pub fn r#x86_tcvtrowps2phl_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1528], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tcvtrowps2phli`"] #[inline] pub fn r#x86_tcvtrowps2phli(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Built { b.intrinsic(&ALL[1529], &results, &[Operand::Imm(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tdpbf16ps`"] #[inline] pub fn r#x86_tdpbf16ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1530], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpbf16ps.internal`"] #[inline] pub fn r#x86_tdpbf16ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1531], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdpbf8ps`"] #[inline] pub fn r#x86_tdpbf8ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1532], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpbf8ps.internal`"] #[inline] pub fn r#x86_tdpbf8ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1533], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdpbhf8ps`"] #[inline] pub fn r#x86_tdpbhf8ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1534], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpbhf8ps.internal`"] #[inline] pub fn r#x86_tdpbhf8ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1535], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdpbssd`"] #[inline] pub fn r#x86_tdpbssd(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1536], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpbssd.internal`"] #[inline] pub fn r#x86_tdpbssd_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1537], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdpbsud`"] #[inline] pub fn r#x86_tdpbsud(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1538], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpbsud.internal`"] #[inline] pub fn r#x86_tdpbsud_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1539], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdpbusd`"] #[inline] pub fn r#x86_tdpbusd(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1540], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpbusd.internal`"] #[inline] pub fn r#x86_tdpbusd_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1541], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdpbuud`"] #[inline] pub fn r#x86_tdpbuud(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1542], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpbuud.internal`"] #[inline] pub fn r#x86_tdpbuud_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1543], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdpfp16ps`"] #[inline] pub fn r#x86_tdpfp16ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1544], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdpfp16ps.internal`"] #[inline] pub fn r#x86_tdpfp16ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1545], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdphbf8ps`"] #[inline] pub fn r#x86_tdphbf8ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1546], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdphbf8ps.internal`"] #[inline] pub fn r#x86_tdphbf8ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1547], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tdphf8ps`"] #[inline] pub fn r#x86_tdphf8ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1548], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tdphf8ps.internal`"] #[inline] pub fn r#x86_tdphf8ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1549], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.testui`"] #[inline] pub fn r#x86_testui(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1550], &results, &[]) }
#[doc = "`llvm.x86.tileloadd64`"] #[inline] pub fn r#x86_tileloadd64(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1551], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.tileloadd64.internal`"] #[inline] pub fn r#x86_tileloadd64_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1552], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tileloaddrs64`"] #[inline] pub fn r#x86_tileloaddrs64(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1553], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.tileloaddrs64.internal`"] #[inline] pub fn r#x86_tileloaddrs64_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1554], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tileloaddrst164`"] #[inline] pub fn r#x86_tileloaddrst164(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1555], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.tileloaddrst164.internal`"] #[inline] pub fn r#x86_tileloaddrst164_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1556], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tileloaddt164`"] #[inline] pub fn r#x86_tileloaddt164(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1557], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.tileloaddt164.internal`"] #[inline] pub fn r#x86_tileloaddt164_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1558], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tilemovrow`"] #[inline] pub fn r#x86_tilemovrow(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[1559], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.x86.tilemovrow.internal`"] #[inline] pub fn r#x86_tilemovrow_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1560], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.x86.tilemovrowi`"] #[inline] pub fn r#x86_tilemovrowi(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Built { b.intrinsic(&ALL[1561], &results, &[Operand::Imm(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.tilerelease`"] #[inline] pub fn r#x86_tilerelease(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1562], &results, &[]) }
#[doc = "`llvm.x86.tilestored64`"] #[inline] pub fn r#x86_tilestored64(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1563], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.tilestored64.internal`"] #[inline] pub fn r#x86_tilestored64_internal(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1564], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.x86.tilezero`"] #[inline] pub fn r#x86_tilezero(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Built { b.intrinsic(&ALL[1565], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.x86.tilezero.internal`"] #[inline] pub fn r#x86_tilezero_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1566], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.tmmultf32ps`"] #[inline] pub fn r#x86_tmmultf32ps(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1567], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.tmmultf32ps.internal`"] #[inline] pub fn r#x86_tmmultf32ps_internal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1568], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.x86.tpause`"] #[inline] pub fn r#x86_tpause(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1569], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.umonitor`"] #[inline] pub fn r#x86_umonitor(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1570], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.umwait`"] #[inline] pub fn r#x86_umwait(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1571], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.urdmsr`"] #[inline] pub fn r#x86_urdmsr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1572], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.uwrmsr`"] #[inline] pub fn r#x86_uwrmsr(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1573], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vbcstnebf162ps128`"] #[inline] pub fn r#x86_vbcstnebf162ps128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1574], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vbcstnebf162ps256`"] #[inline] pub fn r#x86_vbcstnebf162ps256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1575], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vbcstnesh2ps128`"] #[inline] pub fn r#x86_vbcstnesh2ps128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1576], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vbcstnesh2ps256`"] #[inline] pub fn r#x86_vbcstnesh2ps256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1577], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneebf162ps128`"] #[inline] pub fn r#x86_vcvtneebf162ps128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1578], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneebf162ps256`"] #[inline] pub fn r#x86_vcvtneebf162ps256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1579], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneeph2ps128`"] #[inline] pub fn r#x86_vcvtneeph2ps128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1580], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneeph2ps256`"] #[inline] pub fn r#x86_vcvtneeph2ps256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1581], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneobf162ps128`"] #[inline] pub fn r#x86_vcvtneobf162ps128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1582], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneobf162ps256`"] #[inline] pub fn r#x86_vcvtneobf162ps256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1583], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneoph2ps128`"] #[inline] pub fn r#x86_vcvtneoph2ps128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1584], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneoph2ps256`"] #[inline] pub fn r#x86_vcvtneoph2ps256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1585], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneps2bf16128`"] #[inline] pub fn r#x86_vcvtneps2bf16128(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1586], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtneps2bf16256`"] #[inline] pub fn r#x86_vcvtneps2bf16256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1587], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.vcvtps2ph.128`"] #[inline] pub fn r#x86_vcvtps2ph_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1588], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.vcvtps2ph.256`"] #[inline] pub fn r#x86_vcvtps2ph_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1589], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.x86.vgf2p8affineinvqb.128`"] #[inline] pub fn r#x86_vgf2p8affineinvqb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1590], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.vgf2p8affineinvqb.256`"] #[inline] pub fn r#x86_vgf2p8affineinvqb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1591], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.vgf2p8affineinvqb.512`"] #[inline] pub fn r#x86_vgf2p8affineinvqb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1592], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.vgf2p8affineqb.128`"] #[inline] pub fn r#x86_vgf2p8affineqb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1593], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.vgf2p8affineqb.256`"] #[inline] pub fn r#x86_vgf2p8affineqb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1594], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.vgf2p8affineqb.512`"] #[inline] pub fn r#x86_vgf2p8affineqb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1595], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.x86.vgf2p8mulb.128`"] #[inline] pub fn r#x86_vgf2p8mulb_128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1596], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vgf2p8mulb.256`"] #[inline] pub fn r#x86_vgf2p8mulb_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1597], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vgf2p8mulb.512`"] #[inline] pub fn r#x86_vgf2p8mulb_512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1598], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsha512msg1`"] #[inline] pub fn r#x86_vsha512msg1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1599], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsha512msg2`"] #[inline] pub fn r#x86_vsha512msg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1600], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsha512rnds2`"] #[inline] pub fn r#x86_vsha512rnds2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1601], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.vsm3msg1`"] #[inline] pub fn r#x86_vsm3msg1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1602], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.vsm3msg2`"] #[inline] pub fn r#x86_vsm3msg2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1603], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.vsm3rnds2`"] #[inline] pub fn r#x86_vsm3rnds2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1604], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.vsm4key4128`"] #[inline] pub fn r#x86_vsm4key4128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1605], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsm4key4256`"] #[inline] pub fn r#x86_vsm4key4256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1606], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsm4key4512`"] #[inline] pub fn r#x86_vsm4key4512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1607], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsm4rnds4128`"] #[inline] pub fn r#x86_vsm4rnds4128(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1608], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsm4rnds4256`"] #[inline] pub fn r#x86_vsm4rnds4256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1609], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.vsm4rnds4512`"] #[inline] pub fn r#x86_vsm4rnds4512(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1610], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.wbinvd`"] #[inline] pub fn r#x86_wbinvd(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1611], &results, &[]) }
#[doc = "`llvm.x86.wbnoinvd`"] #[inline] pub fn r#x86_wbnoinvd(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1612], &results, &[]) }
#[doc = "`llvm.x86.wrfsbase.32`"] #[inline] pub fn r#x86_wrfsbase_32(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1613], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.wrfsbase.64`"] #[inline] pub fn r#x86_wrfsbase_64(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1614], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.wrgsbase.32`"] #[inline] pub fn r#x86_wrgsbase_32(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1615], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.wrgsbase.64`"] #[inline] pub fn r#x86_wrgsbase_64(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1616], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.wrpkru`"] #[inline] pub fn r#x86_wrpkru(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1617], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.wrssd`"] #[inline] pub fn r#x86_wrssd(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1618], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.wrssq`"] #[inline] pub fn r#x86_wrssq(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1619], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.wrussd`"] #[inline] pub fn r#x86_wrussd(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1620], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.wrussq`"] #[inline] pub fn r#x86_wrussq(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1621], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xabort`"] #[inline] pub fn r#x86_xabort(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Built { b.intrinsic(&ALL[1622], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.x86.xbegin`"] #[inline] pub fn r#x86_xbegin(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1623], &results, &[]) }
#[doc = "`llvm.x86.xend`"] #[inline] pub fn r#x86_xend(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1624], &results, &[]) }
#[doc = "`llvm.x86.xgetbv`"] #[inline] pub fn r#x86_xgetbv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1625], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vfrcz.pd`"] #[inline] pub fn r#x86_xop_vfrcz_pd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1626], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vfrcz.pd.256`"] #[inline] pub fn r#x86_xop_vfrcz_pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1627], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vfrcz.ps`"] #[inline] pub fn r#x86_xop_vfrcz_ps(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1628], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vfrcz.ps.256`"] #[inline] pub fn r#x86_xop_vfrcz_ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1629], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vfrcz.sd`"] #[inline] pub fn r#x86_xop_vfrcz_sd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1630], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vfrcz.ss`"] #[inline] pub fn r#x86_xop_vfrcz_ss(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1631], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vpermil2pd`"] #[inline] pub fn r#x86_xop_vpermil2pd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1632], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.xop.vpermil2pd.256`"] #[inline] pub fn r#x86_xop_vpermil2pd_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1633], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.xop.vpermil2ps`"] #[inline] pub fn r#x86_xop_vpermil2ps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1634], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.xop.vpermil2ps.256`"] #[inline] pub fn r#x86_xop_vpermil2ps_256(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1635], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.x86.xop.vphaddbd`"] #[inline] pub fn r#x86_xop_vphaddbd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1636], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddbq`"] #[inline] pub fn r#x86_xop_vphaddbq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1637], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddbw`"] #[inline] pub fn r#x86_xop_vphaddbw(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1638], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphadddq`"] #[inline] pub fn r#x86_xop_vphadddq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1639], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddubd`"] #[inline] pub fn r#x86_xop_vphaddubd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1640], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddubq`"] #[inline] pub fn r#x86_xop_vphaddubq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1641], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddubw`"] #[inline] pub fn r#x86_xop_vphaddubw(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1642], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddudq`"] #[inline] pub fn r#x86_xop_vphaddudq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1643], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphadduwd`"] #[inline] pub fn r#x86_xop_vphadduwd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1644], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphadduwq`"] #[inline] pub fn r#x86_xop_vphadduwq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1645], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddwd`"] #[inline] pub fn r#x86_xop_vphaddwd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1646], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphaddwq`"] #[inline] pub fn r#x86_xop_vphaddwq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1647], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphsubbw`"] #[inline] pub fn r#x86_xop_vphsubbw(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1648], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphsubdq`"] #[inline] pub fn r#x86_xop_vphsubdq(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1649], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vphsubwd`"] #[inline] pub fn r#x86_xop_vphsubwd(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1650], &results, &[reg(a0)]) }
#[doc = "`llvm.x86.xop.vpmacsdd`"] #[inline] pub fn r#x86_xop_vpmacsdd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1651], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacsdqh`"] #[inline] pub fn r#x86_xop_vpmacsdqh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1652], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacsdql`"] #[inline] pub fn r#x86_xop_vpmacsdql(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1653], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacssdd`"] #[inline] pub fn r#x86_xop_vpmacssdd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1654], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacssdqh`"] #[inline] pub fn r#x86_xop_vpmacssdqh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1655], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacssdql`"] #[inline] pub fn r#x86_xop_vpmacssdql(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1656], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacsswd`"] #[inline] pub fn r#x86_xop_vpmacsswd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1657], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacssww`"] #[inline] pub fn r#x86_xop_vpmacssww(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1658], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacswd`"] #[inline] pub fn r#x86_xop_vpmacswd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1659], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmacsww`"] #[inline] pub fn r#x86_xop_vpmacsww(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1660], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmadcsswd`"] #[inline] pub fn r#x86_xop_vpmadcsswd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1661], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpmadcswd`"] #[inline] pub fn r#x86_xop_vpmadcswd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1662], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpperm`"] #[inline] pub fn r#x86_xop_vpperm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1663], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xop.vpshab`"] #[inline] pub fn r#x86_xop_vpshab(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1664], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xop.vpshad`"] #[inline] pub fn r#x86_xop_vpshad(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1665], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xop.vpshaq`"] #[inline] pub fn r#x86_xop_vpshaq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1666], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xop.vpshaw`"] #[inline] pub fn r#x86_xop_vpshaw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1667], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xop.vpshlb`"] #[inline] pub fn r#x86_xop_vpshlb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1668], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xop.vpshld`"] #[inline] pub fn r#x86_xop_vpshld(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1669], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xop.vpshlq`"] #[inline] pub fn r#x86_xop_vpshlq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1670], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xop.vpshlw`"] #[inline] pub fn r#x86_xop_vpshlw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1671], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.x86.xresldtrk`"] #[inline] pub fn r#x86_xresldtrk(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1672], &results, &[]) }
#[doc = "`llvm.x86.xrstor`"] #[inline] pub fn r#x86_xrstor(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1673], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xrstor64`"] #[inline] pub fn r#x86_xrstor64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1674], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xrstors`"] #[inline] pub fn r#x86_xrstors(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1675], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xrstors64`"] #[inline] pub fn r#x86_xrstors64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1676], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsave`"] #[inline] pub fn r#x86_xsave(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1677], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsave64`"] #[inline] pub fn r#x86_xsave64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1678], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsavec`"] #[inline] pub fn r#x86_xsavec(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1679], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsavec64`"] #[inline] pub fn r#x86_xsavec64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1680], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsaveopt`"] #[inline] pub fn r#x86_xsaveopt(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1681], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsaveopt64`"] #[inline] pub fn r#x86_xsaveopt64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1682], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsaves`"] #[inline] pub fn r#x86_xsaves(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1683], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsaves64`"] #[inline] pub fn r#x86_xsaves64(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1684], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsetbv`"] #[inline] pub fn r#x86_xsetbv(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1685], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.x86.xsusldtrk`"] #[inline] pub fn r#x86_xsusldtrk(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1686], &results, &[]) }
#[doc = "`llvm.x86.xtest`"] #[inline] pub fn r#x86_xtest(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1687], &results, &[]) }
