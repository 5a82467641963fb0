// Generated from rules/targets/aarch64.td by `gen-rules`. Edit that file, not this one.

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
    Intrinsic::new("llvm.aarch64.addg", "ptr", "ptr i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.break", "", "i32", Properties::from_bits_retain(0x1), L0),
    Intrinsic::new("llvm.aarch64.chkfeat", "i64", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.clrex", "", "", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.cls", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.cls64", "i32", "i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32b", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32cb", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32ch", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32cw", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32cx", "i32", "i32 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32h", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32w", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crc32x", "i32", "i32 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.aesd", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.aese", "v16i8", "v16i8 v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.aesimc", "v16i8", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.aesmc", "v16i8", "v16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.bcaxs", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.bcaxu", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.eor3s", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.eor3u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.rax1", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha1c", "v4i32", "v4i32 i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha1h", "i32", "i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha1m", "v4i32", "v4i32 i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha1p", "v4i32", "v4i32 i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha1su0", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha1su1", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha256h", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha256h2", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha256su0", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha256su1", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha512h", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha512h2", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha512su0", "v2i64", "v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sha512su1", "v2i64", "v2i64 v2i64 v2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sm3partw1", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sm3partw2", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sm3ss1", "v4i32", "v4i32 v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sm3tt1a", "v4i32", "v4i32 v4i32 v4i32 i64", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.crypto.sm3tt1b", "v4i32", "v4i32 v4i32 v4i32 i64", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.crypto.sm3tt2a", "v4i32", "v4i32 v4i32 v4i32 i64", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.crypto.sm3tt2b", "v4i32", "v4i32 v4i32 v4i32 i64", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.crypto.sm4e", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.sm4ekey", "v4i32", "v4i32 v4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.crypto.xar", "v2i64", "v2i64 v2i64 i64", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.dmb", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.dsb", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.fjcvtzs", "i32", "f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.frint32x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.frint32z", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.frint64x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.frint64z", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.gcspopm", "i64", "i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.gcsss", "ptr", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.get.fpcr", "i64", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.get.fpsr", "i64", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.gmi", "i64", "ptr i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.hint", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.hlt", "", "i32", Properties::from_bits_retain(0x1), L0),
    Intrinsic::new("llvm.aarch64.irg", "ptr", "ptr i64", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.irg.sp", "ptr", "i64", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.isb", "", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.ld64b", "i64 i64 i64 i64 i64 i64 i64 i64", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.ldaxp", "i64 i64", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.ldaxr", "i64", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.ldg", "ptr", "ptr ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.ldxp", "i64 i64", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.ldxr", "i64", "ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.mops.memset.tag", "ptr", "ptr i8 i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.abs", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.addhn", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.addp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.bfdot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.bfmlalb", "v4f32", "v4f32 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.bfmlalt", "v4f32", "v4f32 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.bfmmla", "v4f32", "v4f32 v8bf16 v8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.cls", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fabd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.facge", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.facgt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.faddp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.faddv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.famax", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.famin", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtas", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtau", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtms", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtmu", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtns", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtnu", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtps", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtpu", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtxn", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtzs", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fcvtzu", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmax", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmaxnm", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmaxnmp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmaxnmv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmaxp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmaxv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmin", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fminnm", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fminnmp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fminnmv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fminp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fminv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmlal", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmlal2", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmlsl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmlsl2", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmmla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmulx", "any", "any any", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.cvtl1", "any", "any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.cvtl2", "any", "any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fcvtn", "any", "any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fcvtn2", "any", "any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fdot2", "any", "any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fdot2.lane", "any", "any any v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fdot4", "any", "any any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fdot4.lane", "any", "any any v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalb", "any", "any v16i8 v16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalb.lane", "any", "any v16i8 v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlallbb", "any", "any v16i8 v16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlallbb.lane", "any", "any v16i8 v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlallbt", "any", "any v16i8 v16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlallbt.lane", "any", "any v16i8 v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalltb", "any", "any v16i8 v16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalltb.lane", "any", "any v16i8 v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalltt", "any", "any v16i8 v16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalltt.lane", "any", "any v16i8 v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalt", "any", "any v16i8 v16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.fp8.fmlalt.lane", "any", "any v16i8 v16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.neon.fp8.fscale", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frecpe", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frecps", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frecpx", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frint32x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frint32z", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frint64x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frint64z", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frsqrte", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.frsqrts", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld1x2", "any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld1x3", "any any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld1x4", "any any any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld2", "any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld2lane", "any any", "any any i64 ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld2r", "any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld3", "any any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld3lane", "any any any", "any any any i64 ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld3r", "any any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld4", "any any any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld4lane", "any any any any", "any any any any i64 ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.ld4r", "any any any any", "ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.neon.pmul", "any", "any any", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.aarch64.neon.pmull", "any", "any any", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.aarch64.neon.pmull64", "v16i8", "i64 i64", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.aarch64.neon.raddhn", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.rshrn", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.rsubhn", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sabd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.saddlp", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.saddlv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.saddv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.scalar.sqxtn", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.scalar.sqxtun", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.scalar.uqxtn", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sdot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.shadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.shll", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.shsub", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smax", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smaxp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smaxv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smin", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sminp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sminv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smmla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smull", "any", "any any", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqabs", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqdmulh", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqdmulh.lane", "any", "any any i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqdmulh.laneq", "any", "any any i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqdmull", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqdmulls.scalar", "i64", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqneg", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqrdmlah", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqrdmlsh", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqrdmulh", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqrdmulh.lane", "any", "any any i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqrdmulh.laneq", "any", "any any i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqrshl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqrshrn", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.sqrshrun", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.sqshl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqshlu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqshrn", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.sqshrun", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.sqsub", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqxtn", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqxtun", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.srhadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.srshl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sshl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sshll", "any", "any i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.st1x2", "", "any any ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st1x3", "", "any any any ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st1x4", "", "any any any any ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st2", "", "any any ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st2lane", "", "any any i64 ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st3", "", "any any any ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st3lane", "", "any any any i64 ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st4", "", "any any any any ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.st4lane", "", "any any any any i64 ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.subhn", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.suqadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbl1", "any", "v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbl2", "any", "v16i8 v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbl3", "any", "v16i8 v16i8 v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbl4", "any", "v16i8 v16i8 v16i8 v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbx1", "any", "any v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbx2", "any", "any v16i8 v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbx3", "any", "any v16i8 v16i8 v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.tbx4", "any", "any v16i8 v16i8 v16i8 v16i8 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uabd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uaddlp", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uaddlv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uaddv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.udot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uhadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uhsub", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umax", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umaxp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umaxv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umin", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uminp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uminv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.ummla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umull", "any", "any any", Properties::from_bits_retain(0x10), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqrshl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqrshrn", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.uqshl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqshrn", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.uqsub", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqxtn", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.urecpe", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.urhadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.urshl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.ursqrte", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.usdot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.ushl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.ushll", "any", "any i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.usmmla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.usqadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcadd.rot270", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcadd.rot90", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcmla.rot0", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcmla.rot180", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcmla.rot270", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcmla.rot90", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcopy.lane", "any", "any i64 any i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcvtfp2fxs", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.vcvtfp2fxu", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.vcvtfp2hf", "v4i16", "v4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vcvtfxs2fp", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.vcvtfxu2fp", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.neon.vcvthf2fp", "v4f32", "v4i16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.vluti2.lane", "any", "any v8i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.neon.vluti2.laneq", "any", "any v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.neon.vluti4q.lane", "any", "any v8i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.neon.vluti4q.lane.x2", "any", "any any v8i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.neon.vluti4q.laneq", "any", "any v16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.neon.vluti4q.laneq.x2", "any", "any any v16i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.neon.vsli", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.neon.vsri", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.prefetch", "", "ptr i32 i32 i32 i32", Properties::from_bits_retain(0x6), L4),
    Intrinsic::new("llvm.aarch64.range.prefetch", "", "ptr i32 i32 i64", Properties::from_bits_retain(0x6), L5),
    Intrinsic::new("llvm.aarch64.rndr", "i64 i1", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.rndrrs", "i64 i1", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.sdiv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.set.fpcr", "", "i64", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.set.fpmr", "", "i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.set.fpsr", "", "i64", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.settag", "", "ptr i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.settag.zero", "", "ptr i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sisd.fabd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sisd.fcvtxn", "f32", "f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.write.single.za.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.write.single.za.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.write.za.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.write.za.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.za16.vg1x2", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.za16.vg1x4", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.za32.vg1x2", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.za32.vg1x4", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.za64.vg1x2", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.add.za64.vg1x4", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.addha", "", "i32 any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.addva", "", "i32 any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.bmopa.za32", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.bmops.za32", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.cntsd", "i64", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.famax.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.famax.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.famin.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.famin.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.fdot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fdot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fdot.single.za32.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fdot.single.za32.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fdot.za32.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fdot.za32.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmla.lane.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fmla.lane.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fmla.single.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmla.single.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmla.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmla.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlal.lane.vg2x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.fmlal.lane.vg2x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fmlal.lane.vg2x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fmlal.single.vg2x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlal.single.vg2x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlal.single.vg2x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlal.vg2x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlal.vg2x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmls.lane.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fmls.lane.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fmls.single.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmls.single.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmls.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmls.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.lane.vg2x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.lane.vg2x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.lane.vg2x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.single.vg2x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.single.vg2x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.single.vg2x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.vg2x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fmlsl.vg2x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.single.za16.vg1x2", "", "i32 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.single.za16.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.single.za32.vg1x2", "", "i32 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fdot.single.za32.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x1", "", "i32 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x2", "", "i32 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlal.za16.vg2x1", "", "i32 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x1", "", "i32 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x2", "", "i32 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmlall.za32.vg4x1", "", "i32 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za16.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za16.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za16.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za16.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za32.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za32.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za32.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmop4a.za32.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmopa.za16", "", "i32 nxv16i1 nxv16i1 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fmopa.za32", "", "i32 nxv16i1 nxv16i1 nxv16i8 nxv16i8", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.fp8.fvdot.lane.za16.vg1x2", "", "i32 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fp8.fvdotb.lane.za32.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fp8.fvdott.lane.za32.vg1x4", "", "i32 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.fp8.scale.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.scale.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.scale.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.fp8.scale.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.ftmopa.za16", "", "i32 any any any nxv16i8 i32", Properties::from_bits_retain(0x6), L8),
    Intrinsic::new("llvm.aarch64.sme.ftmopa.za32", "", "i32 any any any nxv16i8 i32", Properties::from_bits_retain(0x6), L8),
    Intrinsic::new("llvm.aarch64.sme.fvdot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.get.tpidr2", "i64", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.sme.in.streaming.mode", "i1", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sme.ld1b.horiz", "", "nxv16i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1b.vert", "", "nxv16i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1d.horiz", "", "nxv2i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1d.vert", "", "nxv2i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1h.horiz", "", "nxv8i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1h.vert", "", "nxv8i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1q.horiz", "", "nxv1i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1q.vert", "", "nxv1i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1w.horiz", "", "nxv4i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ld1w.vert", "", "nxv4i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.ldr", "", "i32 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.ldr.zt", "", "i32 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.luti2.lane.zt", "any", "i32 nxv16i8 i32", Properties::from_bits_retain(0x2), L9),
    Intrinsic::new("llvm.aarch64.sme.luti2.lane.zt.x2", "any any", "i32 nxv16i8 i32", Properties::from_bits_retain(0x2), L9),
    Intrinsic::new("llvm.aarch64.sme.luti2.lane.zt.x4", "any any any any", "i32 nxv16i8 i32", Properties::from_bits_retain(0x2), L9),
    Intrinsic::new("llvm.aarch64.sme.luti4.lane.zt", "any", "i32 nxv16i8 i32", Properties::from_bits_retain(0x2), L9),
    Intrinsic::new("llvm.aarch64.sme.luti4.lane.zt.x2", "any any", "i32 nxv16i8 i32", Properties::from_bits_retain(0x2), L9),
    Intrinsic::new("llvm.aarch64.sme.luti4.lane.zt.x4", "any any any any", "i32 nxv16i8 i32", Properties::from_bits_retain(0x2), L9),
    Intrinsic::new("llvm.aarch64.sme.luti4.zt.x4", "any any any any", "i32 nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4a.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mop4s.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.mopa", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.mopa.nonwide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.mopa.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.mops", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.mops.nonwide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.mops.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.read.hor.vg2", "any any", "i32 i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sme.read.hor.vg4", "any any any any", "i32 i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sme.read.horiz", "any", "any any i32 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.aarch64.sme.read.ver.vg2", "any any", "i32 i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sme.read.ver.vg4", "any any any any", "i32 i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sme.read.vert", "any", "any any i32 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.aarch64.sme.read.vg1x2", "any any", "i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sme.read.vg1x4", "any any any any", "i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sme.readq.horiz", "any", "any any i32 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.aarch64.sme.readq.vert", "any", "any any i32 i32", Properties::from_bits_retain(0x2), L2),
    Intrinsic::new("llvm.aarch64.sme.readz.horiz", "any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.horiz.x2", "any any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.horiz.x4", "any any any any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.q.horiz", "any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.q.vert", "any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.vert", "any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.vert.x2", "any any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.vert.x4", "any any any any", "i32 i32", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.readz.x2", "any any", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.readz.x4", "any any any any", "i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.sdot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.sdot.lane.za64.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.sdot.lane.za64.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.sdot.single.za32.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.single.za32.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.single.za64.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.single.za64.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.za32.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.za32.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.za64.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sdot.za64.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.set.tpidr2", "", "i64", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za32.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smla.za64.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlal.lane.vg2x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.smlal.lane.vg2x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.smlal.lane.vg2x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.smlal.single.vg2x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlal.single.vg2x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlal.single.vg2x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlal.vg2x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlal.vg2x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za32.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smls.za64.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlsl.lane.vg2x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.smlsl.lane.vg2x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.smlsl.lane.vg2x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.smlsl.single.vg2x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlsl.single.vg2x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlsl.single.vg2x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlsl.vg2x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smlsl.vg2x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.smop4a.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4a.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4a.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4a.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4a.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4a.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4a.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4a.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smop4s.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.smopa.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.smopa.za32", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.smops.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.smops.za32", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.st1b.horiz", "", "nxv16i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1b.vert", "", "nxv16i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1d.horiz", "", "nxv2i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1d.vert", "", "nxv2i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1h.horiz", "", "nxv8i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1h.vert", "", "nxv8i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1q.horiz", "", "nxv1i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1q.vert", "", "nxv1i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1w.horiz", "", "nxv4i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.st1w.vert", "", "nxv4i1 ptr i32 i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sme.stmopa.za32", "", "i32 any any any nxv16i8 i32", Properties::from_bits_retain(0x6), L8),
    Intrinsic::new("llvm.aarch64.sme.str", "", "i32 ptr i32", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.str.zt", "", "i32 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.write.single.za.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.write.single.za.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.write.za.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.write.za.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.za16.vg1x2", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.za16.vg1x4", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.za32.vg1x2", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.za32.vg1x4", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.za64.vg1x2", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sub.za64.vg1x4", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sudot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.sudot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.sudot.single.za32.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sudot.single.za32.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sumla.za32.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.sumla.za32.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.sumla.za32.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.sumla.za32.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sumla.za32.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4a.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumop4s.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.sumopa.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.sumops.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.sutmopa.za32", "", "i32 any any any nxv16i8 i32", Properties::from_bits_retain(0x6), L8),
    Intrinsic::new("llvm.aarch64.sme.suvdot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.svdot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.svdot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.svdot.lane.za64.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.udot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.udot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.udot.lane.za64.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.udot.lane.za64.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.udot.single.za32.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.udot.single.za32.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.udot.single.za64.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.udot.single.za64.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.udot.za32.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.udot.za32.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.udot.za64.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.udot.za64.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za32.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umla.za64.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlal.lane.vg2x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.umlal.lane.vg2x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.umlal.lane.vg2x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.umlal.single.vg2x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlal.single.vg2x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlal.single.vg2x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlal.vg2x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlal.vg2x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za32.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umls.za64.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlsl.lane.vg2x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.umlsl.lane.vg2x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.umlsl.lane.vg2x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.umlsl.single.vg2x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlsl.single.vg2x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlsl.single.vg2x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlsl.vg2x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umlsl.vg2x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.umop4a.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4a.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4a.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4a.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4a.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4a.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4a.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4a.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umop4s.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.umopa.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.umopa.za32", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.umops.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.umops.za32", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.usdot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.usdot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.usdot.single.za32.vg1x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usdot.single.za32.vg1x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usdot.za32.vg1x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usdot.za32.vg1x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.lane.vg4x1", "", "i32 any any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.lane.vg4x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.lane.vg4x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.single.vg4x1", "", "i32 any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.single.vg4x2", "", "i32 any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.single.vg4x4", "", "i32 any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.vg4x2", "", "i32 any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usmla.za32.vg4x4", "", "i32 any any any any any any any any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4a.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.za64.wide.1x1", "", "i32 any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.za64.wide.1x2", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.za64.wide.2x1", "", "i32 any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmop4s.za64.wide.2x2", "", "i32 any any any any", Properties::from_bits_retain(0x7), L0),
    Intrinsic::new("llvm.aarch64.sme.usmopa.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.usmops.wide", "", "i32 any any any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.ustmopa.za32", "", "i32 any any any nxv16i8 i32", Properties::from_bits_retain(0x6), L8),
    Intrinsic::new("llvm.aarch64.sme.usvdot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.utmopa.za32", "", "i32 any any any nxv16i8 i32", Properties::from_bits_retain(0x6), L8),
    Intrinsic::new("llvm.aarch64.sme.uvdot.lane.za32.vg1x2", "", "i32 any any any i32", Properties::from_bits_retain(0x6), L6),
    Intrinsic::new("llvm.aarch64.sme.uvdot.lane.za32.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.uvdot.lane.za64.vg1x4", "", "i32 any any any any any i32", Properties::from_bits_retain(0x6), L7),
    Intrinsic::new("llvm.aarch64.sme.write.hor.vg2", "", "i32 i32 any any", Properties::from_bits_retain(0x4), L0),
    Intrinsic::new("llvm.aarch64.sme.write.hor.vg4", "", "i32 i32 any any any any", Properties::from_bits_retain(0x4), L0),
    Intrinsic::new("llvm.aarch64.sme.write.horiz", "", "i32 i32 any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.write.lane.zt", "", "i32 any i32", Properties::from_bits_retain(0x6), L9),
    Intrinsic::new("llvm.aarch64.sme.write.ver.vg2", "", "i32 i32 any any", Properties::from_bits_retain(0x4), L0),
    Intrinsic::new("llvm.aarch64.sme.write.ver.vg4", "", "i32 i32 any any any any", Properties::from_bits_retain(0x4), L0),
    Intrinsic::new("llvm.aarch64.sme.write.vert", "", "i32 i32 any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.write.vg1x2", "", "i32 any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.write.vg1x4", "", "i32 any any any any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.write.zt", "", "i32 any", Properties::from_bits_retain(0x4), L0),
    Intrinsic::new("llvm.aarch64.sme.writeq.horiz", "", "i32 i32 any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.writeq.vert", "", "i32 i32 any any", Properties::from_bits_retain(0x6), L0),
    Intrinsic::new("llvm.aarch64.sme.za.disable", "", "", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.za.enable", "", "", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero", "", "i32", Properties::from_bits_retain(0x4), L0),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg1x2", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg1x4", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg2x1", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg2x2", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg2x4", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg4x1", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg4x2", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.za64.vg4x4", "", "i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sme.zero.zt", "", "i32", Properties::from_bits_retain(0x4), L0),
    Intrinsic::new("llvm.aarch64.space", "i64", "i32 i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.st64b", "", "ptr i64 i64 i64 i64 i64 i64 i64 i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.st64bv", "i64", "ptr i64 i64 i64 i64 i64 i64 i64 i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.st64bv0", "i64", "ptr i64 i64 i64 i64 i64 i64 i64 i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.stg", "", "ptr ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.stgp", "", "ptr i64 i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.stlxp", "i32", "i64 i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.stlxr", "i32", "i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.stxp", "i32", "i64 i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.stxr", "i32", "i64 ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.subp", "i64", "ptr ptr", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.abs", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.adclb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.adclt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.add", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.add.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.add.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.add.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.addhnb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.addhnt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.addp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.addqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.adrb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.adrd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.adrh", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.adrw", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.aesd", "nxv16i8", "nxv16i8 nxv16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.aesd.lane.x2", "nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.aesd.lane.x4", "nxv16i8 nxv16i8 nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L10),
    Intrinsic::new("llvm.aarch64.sve.aesdimc.lane.x2", "nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.aesdimc.lane.x4", "nxv16i8 nxv16i8 nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L10),
    Intrinsic::new("llvm.aarch64.sve.aese", "nxv16i8", "nxv16i8 nxv16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.aese.lane.x2", "nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.aese.lane.x4", "nxv16i8 nxv16i8 nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L10),
    Intrinsic::new("llvm.aarch64.sve.aesemc.lane.x2", "nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.aesemc.lane.x4", "nxv16i8 nxv16i8 nxv16i8 nxv16i8", "nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x0), L10),
    Intrinsic::new("llvm.aarch64.sve.aesimc", "nxv16i8", "nxv16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.aesmc", "nxv16i8", "nxv16i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.and", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.and.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.and.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.andqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.andv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.asr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.asr.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.asr.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.asrd", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.bcax", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bdep.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bext.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfclamp.single.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfclamp.single.x4", "any any any any", "any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfcvt.x2", "nxv8bf16", "nxv4f32 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfcvtn.x2", "nxv8bf16", "nxv4f32 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfdot", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfdot.lane.v2", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.bfmlalb", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfmlalb.lane.v2", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.bfmlalt", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfmlalt.lane.v2", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.bfmlslb", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfmlslb.lane", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.bfmlslt", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bfmlslt.lane", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.bfmmla", "nxv4f32", "nxv4f32 nxv8bf16 nxv8bf16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bgrp.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bic", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bic.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bic.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.brka", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.brka.z", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.brkb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.brkb.z", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.brkn.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.brkpa.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.brkpb.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bsl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bsl1n", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.bsl2n", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cadd.x", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.cdot", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.cdot.lane", "any", "any any any i32 i32", Properties::from_bits_retain(0x0), L11),
    Intrinsic::new("llvm.aarch64.sve.clasta", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.clasta.n", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.clastb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.clastb.n", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cls", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.clz", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmla.lane.x", "any", "any any any i32 i32", Properties::from_bits_retain(0x0), L11),
    Intrinsic::new("llvm.aarch64.sve.cmla.x", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.cmpeq", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpeq.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpge", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpge.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpgt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpgt.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmphi", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmphi.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmphs", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmphs.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmple.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmplo.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpls.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmplt.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpne", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cmpne.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cnot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cnt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cntb", "i64", "i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.aarch64.sve.cntd", "i64", "i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.aarch64.sve.cnth", "i64", "i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.aarch64.sve.cntp", "i64", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.cntp.c16", "i64", "aarch64svcount i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.cntp.c32", "i64", "aarch64svcount i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.cntp.c64", "i64", "aarch64svcount i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.cntp.c8", "i64", "aarch64svcount i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.cntw", "i64", "i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.aarch64.sve.compact", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.convert.from.svbool", "any", "nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.convert.to.svbool", "nxv16i1", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.dup", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.dup.laneq", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.dup.x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.dupq.lane", "any", "any i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eor", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eor.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eor.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eor3", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eorbt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eorqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eortb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.eorv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.expand", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ext", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.extq", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.fabd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fabd.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fabs", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.facge", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.facgt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fadd.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fadda", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.faddp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.faddqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.faddv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.famax", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.famax.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.famin", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.famin.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcadd", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fclamp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fclamp.single.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fclamp.single.x4", "any any any any", "any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcmla", "any", "any any any any i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.aarch64.sve.fcmla.lane", "any", "any any any i32 i32", Properties::from_bits_retain(0x0), L11),
    Intrinsic::new("llvm.aarch64.sve.fcmpeq", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcmpge", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcmpgt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcmpne", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcmpuo", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.bf16f32.v2", "nxv8bf16", "nxv8bf16 nxv4i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.f16f32", "nxv8f16", "nxv8f16 nxv4i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.f16f64", "nxv8f16", "nxv8f16 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.f32f16", "nxv4f32", "nxv4f32 nxv4i1 nxv8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.f32f64", "nxv4f32", "nxv4f32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.f64f16", "nxv2f64", "nxv2f64 nxv2i1 nxv8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.f64f32", "nxv2f64", "nxv2f64 nxv2i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.widen.x2", "any any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvt.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtl.widen.x2", "any any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtlt.f32f16", "nxv4f32", "nxv4f32 nxv4i1 nxv8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtlt.f64f32", "nxv2f64", "nxv2f64 nxv2i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtn.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtnt.bf16f32.v2", "nxv8bf16", "nxv8bf16 nxv4i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtnt.f16f32", "nxv8f16", "nxv8f16 nxv4i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtnt.f32f64", "nxv4f32", "nxv4f32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtnt.z.bf16f32", "nxv8bf16", "nxv8bf16 nxv4i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtnt.z.f16f32", "nxv8f16", "nxv8f16 nxv4i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtnt.z.f32f64", "nxv4f32", "nxv4f32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtx.f32f64", "nxv4f32", "nxv4f32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtxnt.f32f64", "nxv4f32", "nxv4f32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtxnt.z.f32f64", "nxv4f32", "nxv4f32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzs", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzs.i32f16", "nxv4i32", "nxv4i32 nxv4i1 nxv8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzs.i32f64", "nxv4i32", "nxv4i32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzs.i64f16", "nxv2i64", "nxv2i64 nxv2i1 nxv8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzs.i64f32", "nxv2i64", "nxv2i64 nxv2i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzs.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzs.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzu", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzu.i32f16", "nxv4i32", "nxv4i32 nxv4i1 nxv8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzu.i32f64", "nxv4i32", "nxv4i32 nxv2i1 nxv2f64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzu.i64f16", "nxv2i64", "nxv2i64 nxv2i1 nxv8f16", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzu.i64f32", "nxv2i64", "nxv2i64 nxv2i1 nxv4f32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzu.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fcvtzu.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fdiv", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fdiv.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fdivr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fdot.lane.x2", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fdot.x2", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fexpa.x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.firstp", "i64", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.flogb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmad", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmax", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmax.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmax.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmax.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmax.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmax.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnm", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnm.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnm.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnm.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnm.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnm.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnmp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnmqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxnmv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmaxv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmin", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmin.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmin.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmin.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmin.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmin.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnm", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnm.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnm.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnm.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnm.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnm.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnmp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnmqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminnmv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fminv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmla", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmla.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fmla.u", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmlalb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmlalb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fmlalt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmlalt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fmls", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmls.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fmls.u", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmlslb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmlslb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fmlslt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmlslt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.fmmla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmsb", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmul", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmul.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.fmul.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmul.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmul.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmul.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmul.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmulx", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fmulx.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fneg", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fnmad", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fnmla", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fnmla.u", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fnmls", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fnmls.u", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fnmsb", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvt.x2", "nxv16i8", "any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvt.x4", "nxv16i8", "nxv4f32 nxv4f32 nxv4f32 nxv4f32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvt1", "any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvt1.x2", "any any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvt2", "any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvt2.x2", "any any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtl1.x2", "any any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtl2.x2", "any any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtlt1", "any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtlt2", "any", "nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtn", "nxv16i8", "any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtn.x4", "nxv16i8", "nxv4f32 nxv4f32 nxv4f32 nxv4f32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtnb", "nxv16i8", "any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.cvtnt", "nxv16i8", "nxv16i8 any any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fdot", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fdot.lane", "any", "any nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalb", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalb.lane", "any", "any nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlallbb", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlallbb.lane", "any", "any nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlallbt", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlallbt.lane", "any", "any nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalltb", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalltb.lane", "any", "any nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalltt", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalltt.lane", "any", "any nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalt", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmlalt.lane", "any", "any nxv16i8 nxv16i8 i32", Properties::from_bits_retain(0x2), L1),
    Intrinsic::new("llvm.aarch64.sve.fp8.fmmla", "any", "any nxv16i8 nxv16i8", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.frecpe.x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frecps.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frecpx", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frint32x", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frint32z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frint64x", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frint64z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frinta", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frinta.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frinta.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frinti", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintm", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintm.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintm.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintn", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintn.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintn.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintp.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintp.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintx", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frintz", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frsqrte.x", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.frsqrts.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fscale", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fscale.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fscale.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fscale.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fscale.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fsqrt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fsub", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fsub.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.fsubr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ftmad.x", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.ftsmul.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ftssel.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.histcnt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.histseg", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.index", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.insr", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lasta", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lastb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lastp", "i64", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1", "any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.gather", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.gather.index", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.gather.scalar.offset", "any", "any any i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.gather.sxtw", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.gather.sxtw.index", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.gather.uxtw", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.gather.uxtw.index", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.pn.x2", "any any", "aarch64svcount ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1.pn.x4", "any any any any", "aarch64svcount ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1q.gather.index", "any", "nxv1i1 ptr nxv2i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1q.gather.scalar.offset", "any", "nxv1i1 any i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1q.gather.vector.offset", "any", "nxv1i1 ptr nxv2i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1ro", "any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1rq", "any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1udq", "any", "nxv1i1 ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld1uwq", "any", "nxv1i1 ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld2.sret", "any any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld2q.sret", "any any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld3.sret", "any any any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld3q.sret", "any any any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld4.sret", "any any any any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ld4q.sret", "any any any any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1", "any", "any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1.gather", "any", "any ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1.gather.index", "any", "any ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1.gather.scalar.offset", "any", "any any i64", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1.gather.sxtw", "any", "any ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1.gather.sxtw.index", "any", "any ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1.gather.uxtw", "any", "any ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldff1.gather.uxtw.index", "any", "any ptr any", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnf1", "any", "any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnt1", "any", "any ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnt1.gather", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnt1.gather.index", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnt1.gather.scalar.offset", "any", "any any i64", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnt1.gather.uxtw", "any", "any ptr any", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnt1.pn.x2", "any any", "aarch64svcount ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.ldnt1.pn.x4", "any any any any", "aarch64svcount ptr", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.lsl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lsl.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lsl.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lsr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lsr.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.lsr.wide", "any", "any any nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.luti2.lane", "any", "any nxv16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.luti4.lane", "any", "any nxv16i8 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.luti4.lane.x2", "any", "any any nxv16i8 i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.mad", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.match", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.mla", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.mla.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.mla.u", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.mls", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.mls.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.mls.u", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.msb", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.mul", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.mul.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.mul.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.nand.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.nbsl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.neg", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.nmatch", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.nor.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.not", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.orn.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.orqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.orr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.orr.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.orr.z", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.orv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pext", "any", "aarch64svcount i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.pext.x2", "any any", "aarch64svcount i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.pfirst", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pmlal.pair.x2", "nxv2i64 nxv2i64", "nxv2i64 nxv2i64 nxv2i64 nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pmov.to.pred.lane", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.pmov.to.pred.lane.zero", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pmov.to.vector.lane.merging", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.pmov.to.vector.lane.zeroing", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pmul", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pmull.pair.x2", "nxv2i64 nxv2i64", "nxv2i64 nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pmullb.pair", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pmullt.pair", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.pnext", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.prf", "", "any ptr i32", Properties::from_bits_retain(0x6), L2),
    Intrinsic::new("llvm.aarch64.sve.prfb.gather.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfb.gather.scalar.offset", "", "any any i64 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfb.gather.sxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfb.gather.uxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfd.gather.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfd.gather.scalar.offset", "", "any any i64 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfd.gather.sxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfd.gather.uxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfh.gather.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfh.gather.scalar.offset", "", "any any i64 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfh.gather.sxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfh.gather.uxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfw.gather.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfw.gather.scalar.offset", "", "any any i64 i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfw.gather.sxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.prfw.gather.uxtw.index", "", "any ptr any i32", Properties::from_bits_retain(0x6), L1),
    Intrinsic::new("llvm.aarch64.sve.psel", "nxv16i1", "nxv16i1 any i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ptest.any", "i1", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ptest.first", "i1", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ptest.last", "i1", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ptrue", "any", "i32", Properties::from_bits_retain(0x0), L0),
    Intrinsic::new("llvm.aarch64.sve.ptrue.c16", "aarch64svcount", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ptrue.c32", "aarch64svcount", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ptrue.c64", "aarch64svcount", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ptrue.c8", "aarch64svcount", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.punpkhi", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.punpklo", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.raddhnb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.raddhnt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.rax1", "nxv2i64", "nxv2i64 nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.rbit", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.rdffr", "nxv16i1", "", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.rdffr.z", "nxv16i1", "nxv16i1", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.aarch64.sve.rev.b16", "nxv16i1", "nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.rev.b32", "nxv16i1", "nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.rev.b64", "nxv16i1", "nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.revb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.revd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.revh", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.revw", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.rshrnb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.rshrnt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.rsubhnb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.rsubhnt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.saba", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sabalb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sabalt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sabd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sabd.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sabdlb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sabdlt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sadalp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.saddlb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.saddlbt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.saddlt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.saddv", "i64", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.saddwb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.saddwt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sbclb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sbclt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sclamp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sclamp.single.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sclamp.single.x4", "any any any any", "any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.scvtf", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.scvtf.f16i32", "nxv8f16", "nxv8f16 nxv4i1 nxv4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.scvtf.f16i64", "nxv8f16", "nxv8f16 nxv2i1 nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.scvtf.f32i64", "nxv4f32", "nxv4f32 nxv2i1 nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.scvtf.f64i32", "nxv2f64", "nxv2f64 nxv2i1 nxv4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.scvtf.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.scvtf.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sdiv", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sdiv.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sdivr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sdot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sdot.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sdot.lane.x2", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sdot.x2", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sel", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sel.x2", "any any", "aarch64svcount any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sel.x4", "any any any any", "aarch64svcount any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.setffr", "", "", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.shadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.shrnb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.shrnt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.shsub", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.shsub.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.shsubr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sli", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sm4e", "nxv4i32", "nxv4i32 nxv4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sm4ekey", "nxv4i32", "nxv4i32 nxv4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smax", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smax.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smax.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smax.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smax.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smax.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smaxp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smaxqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smaxv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smin", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smin.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smin.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smin.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smin.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smin.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sminp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sminqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sminv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smlalb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smlalb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.smlalt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smlalt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.smlslb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smlslb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.smlslt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smlslt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.smmla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smulh", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smulh.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smullb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smullb.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.smullt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.smullt.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.splice", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqabs", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqadd.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcadd.x", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqcvt.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcvt.x4", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcvtn.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcvtn.x4", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcvtu.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcvtu.x4", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcvtun.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqcvtun.x4", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdecb.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdecb.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdecd", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdecd.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdecd.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdech", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdech.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdech.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdecp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdecp.n32", "i32", "i32 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdecp.n64", "i64", "i64 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdecw", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdecw.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdecw.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqdmlalb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmlalb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sqdmlalbt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmlalt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmlalt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sqdmlslb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmlslb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sqdmlslbt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmlslt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmlslt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sqdmulh", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmulh.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqdmulh.single.vgx2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmulh.single.vgx4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmulh.vgx2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmulh.vgx4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmullb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmullb.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqdmullt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqdmullt.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqincb.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqincb.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqincd", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqincd.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqincd.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqinch", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqinch.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqinch.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqincp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqincp.n32", "i32", "i32 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqincp.n64", "i64", "i64 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqincw", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqincw.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqincw.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.sqneg", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqrdcmlah.lane.x", "any", "any any any i32 i32", Properties::from_bits_retain(0x0), L11),
    Intrinsic::new("llvm.aarch64.sve.sqrdcmlah.x", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sqrdmlah", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqrdmlah.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sqrdmlsh", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqrdmlsh.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sqrdmulh", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqrdmulh.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqrshl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqrshl.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqrshr.x2", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqrshr.x4", "any", "any any any any i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.aarch64.sve.sqrshrn.x2", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqrshrn.x4", "any", "any any any any i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.aarch64.sve.sqrshrnb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.sqrshrnt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqrshru.x2", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqrshru.x4", "any", "any any any any i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.aarch64.sve.sqrshrun.x2", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqrshrun.x4", "any", "any any any any i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.aarch64.sve.sqrshrunb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.sqrshrunt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqshl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqshl.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqshlu", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqshrnb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.sqshrnt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqshrunb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.sqshrunt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sqsub", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqsub.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqsub.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqsubr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqxtnb", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqxtnt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqxtunb", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sqxtunt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.srhadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sri", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.srshl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.srshl.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.srshl.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.srshl.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.srshl.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.srshl.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.srshr", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.srsra", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.sshllb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.sshllt", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.ssra", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.ssublb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ssublbt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ssublt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ssubltb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ssubwb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ssubwt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1", "", "any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.pn.x2", "", "any any aarch64svcount ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.pn.x4", "", "any any any any aarch64svcount ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.scatter", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.scatter.index", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.scatter.scalar.offset", "", "any any any i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.scatter.sxtw", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.scatter.sxtw.index", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.scatter.uxtw", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1.scatter.uxtw.index", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1dq", "", "any nxv1i1 ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1q.scatter.index", "", "any nxv1i1 ptr nxv2i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1q.scatter.scalar.offset", "", "any nxv1i1 any i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1q.scatter.vector.offset", "", "any nxv1i1 ptr nxv2i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st1wq", "", "any nxv1i1 ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.st2", "", "any any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.st2q", "", "any any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.st3", "", "any any any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.st3q", "", "any any any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.st4", "", "any any any any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.st4q", "", "any any any any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.stnt1", "", "any any ptr", Properties::from_bits_retain(0x6), &[]),
    Intrinsic::new("llvm.aarch64.sve.stnt1.pn.x2", "", "any any aarch64svcount ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.stnt1.pn.x4", "", "any any any any aarch64svcount ptr", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.stnt1.scatter", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.stnt1.scatter.index", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.stnt1.scatter.scalar.offset", "", "any any any i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.stnt1.scatter.uxtw", "", "any any ptr any", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.sub", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sub.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.subhnb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.subhnt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.subr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sudot.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.sunpk.x2", "any any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sunpk.x4", "any any any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sunpkhi", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sunpklo", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.suqadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sxtb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sxth", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.sxtw", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.tbl", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.tbl2", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.tblq", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.tbx", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.tbxq", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn1", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn1.b16", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn1.b32", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn1.b64", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn1q", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn2.b16", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn2.b32", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn2.b64", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.trn2q", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uaba", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uabalb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uabalt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uabd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uabd.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uabdlb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uabdlt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uadalp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uaddlb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uaddlt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uaddv", "i64", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uaddwb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uaddwt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uclamp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uclamp.single.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uclamp.single.x4", "any any any any", "any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ucvtf", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ucvtf.f16i32", "nxv8f16", "nxv8f16 nxv4i1 nxv4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ucvtf.f16i64", "nxv8f16", "nxv8f16 nxv2i1 nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ucvtf.f32i64", "nxv4f32", "nxv4f32 nxv2i1 nxv2i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ucvtf.f64i32", "nxv2f64", "nxv2f64 nxv2i1 nxv4i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ucvtf.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ucvtf.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.udiv", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.udiv.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.udivr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.udot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.udot.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.udot.lane.x2", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.udot.x2", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uhadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uhsub", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uhsub.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uhsubr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umax", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umax.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umax.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umax.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umax.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umax.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umaxp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umaxqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umaxv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umin", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umin.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umin.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umin.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umin.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umin.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uminp", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uminqv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uminv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umlalb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umlalb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.umlalt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umlalt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.umlslb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umlslb.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.umlslt", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umlslt.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.ummla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umulh", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umulh.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umullb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umullb.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.umullt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.umullt.lane", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.uqadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqadd.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqcvt.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqcvt.x4", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqcvtn.x2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqcvtn.x4", "any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqdecb.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdecb.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdecd", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdecd.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdecd.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdech", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdech.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdech.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdecp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqdecp.n32", "i32", "i32 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqdecp.n64", "i64", "i64 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqdecw", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdecw.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqdecw.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincb.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincb.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincd", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincd.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincd.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqinch", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqinch.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqinch.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincp", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqincp.n32", "i32", "i32 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqincp.n64", "i64", "i64 any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqincw", "any", "any i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincw.n32", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqincw.n64", "i64", "i64 i32 i32", Properties::from_bits_retain(0x0), L5),
    Intrinsic::new("llvm.aarch64.sve.uqrshl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqrshl.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqrshr.x2", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.uqrshr.x4", "any", "any any any any i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.aarch64.sve.uqrshrn.x2", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.uqrshrn.x4", "any", "any any any any i32", Properties::from_bits_retain(0x0), L6),
    Intrinsic::new("llvm.aarch64.sve.uqrshrnb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.uqrshrnt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.uqshl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqshl.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqshrnb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.uqshrnt", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.uqsub", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqsub.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqsub.x", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqsubr", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqxtnb", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uqxtnt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urecpe", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urhadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urshl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urshl.single.x2", "any any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urshl.single.x4", "any any any any", "any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urshl.u", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urshl.x2", "any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urshl.x4", "any any any any", "any any any any any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.urshr", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.ursqrte", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.ursra", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.usdot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.usdot.lane", "any", "any any any i32", Properties::from_bits_retain(0x0), L1),
    Intrinsic::new("llvm.aarch64.sve.ushllb", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.ushllt", "any", "any i32", Properties::from_bits_retain(0x0), L3),
    Intrinsic::new("llvm.aarch64.sve.usmmla", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.usqadd", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.usra", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.usublb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.usublt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.usubwb", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.usubwt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uunpk.x2", "any any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uunpk.x4", "any any any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uunpkhi", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uunpklo", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uxtb", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uxth", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uxtw", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp1", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp1.b16", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp1.b32", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp1.b64", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp1q", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp2.b16", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp2.b32", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp2.b64", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzp2q", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzpq.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzpq.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzpq1", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.uzpq2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilege", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilege.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilege.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilege.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilege.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilege.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilegt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilegt.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilegt.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilegt.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilegt.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilegt.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilehi", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilehi.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehi.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehi.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehi.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehi.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilehs", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilehs.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehs.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehs.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehs.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilehs.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilele", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilele.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilele.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilele.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilele.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilele.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilelo", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilelo.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelo.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelo.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelo.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelo.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilels", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilels.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilels.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilels.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilels.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilels.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilelt", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilelt.c16", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelt.c32", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelt.c64", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelt.c8", "aarch64svcount", "i64 i64 i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.whilelt.x2", "any any", "i64 i64", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilerw.b", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilerw.d", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilerw.h", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilerw.s", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilewr.b", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilewr.d", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilewr.h", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.whilewr.s", "any", "ptr any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.wrffr", "", "nxv16i1", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.sve.xar", "any", "any any i32", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.sve.zip.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip1", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip1.b16", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip1.b32", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip1.b64", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip1q", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip2.b16", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip2.b32", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip2.b64", "nxv16i1", "nxv16i1 nxv16i1", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zip2q", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zipq.x2", "any any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zipq.x4", "any any any any", "any any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zipq1", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.sve.zipq2", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.tagp", "ptr", "any ptr i64", Properties::from_bits_retain(0x0), L2),
    Intrinsic::new("llvm.aarch64.udiv", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.get.dynamic.area.offset", "any", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.thread.pointer", "anyptr", "", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.va_copy", "", "ptr ptr", Properties::from_bits_retain(0x1), &[]),
];

const L0: &[ImmArg] = &[ImmArg::new(0, &[])];
const L1: &[ImmArg] = &[ImmArg::new(3, &[])];
const L2: &[ImmArg] = &[ImmArg::new(2, &[])];
const L3: &[ImmArg] = &[ImmArg::new(1, &[])];
const L4: &[ImmArg] = &[ImmArg::new(1, &[]), ImmArg::new(2, &[]), ImmArg::new(3, &[]), ImmArg::new(4, &[])];
const L5: &[ImmArg] = &[ImmArg::new(1, &[]), ImmArg::new(2, &[])];
const L6: &[ImmArg] = &[ImmArg::new(4, &[])];
const L7: &[ImmArg] = &[ImmArg::new(6, &[])];
const L8: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(5, &[])];
const L9: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(2, &[])];
const L10: &[ImmArg] = &[ImmArg::new(5, &[])];
const L11: &[ImmArg] = &[ImmArg::new(3, &[]), ImmArg::new(4, &[])];

#[doc = "`llvm.aarch64.addg`"] #[inline] pub fn r#aarch64_addg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[0], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.break`"] #[inline] pub fn r#aarch64_break(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Built { b.intrinsic(&ALL[1], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.chkfeat`"] #[inline] pub fn r#aarch64_chkfeat(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[2], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.clrex`"] #[inline] pub fn r#aarch64_clrex(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[3], &results, &[]) }
#[doc = "`llvm.aarch64.cls`"] #[inline] pub fn r#aarch64_cls(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[4], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.cls64`"] #[inline] pub fn r#aarch64_cls64(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[5], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.crc32b`"] #[inline] pub fn r#aarch64_crc32b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[6], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crc32cb`"] #[inline] pub fn r#aarch64_crc32cb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[7], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crc32ch`"] #[inline] pub fn r#aarch64_crc32ch(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[8], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crc32cw`"] #[inline] pub fn r#aarch64_crc32cw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[9], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crc32cx`"] #[inline] pub fn r#aarch64_crc32cx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[10], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crc32h`"] #[inline] pub fn r#aarch64_crc32h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[11], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crc32w`"] #[inline] pub fn r#aarch64_crc32w(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[12], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crc32x`"] #[inline] pub fn r#aarch64_crc32x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[13], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.aesd`"] #[inline] pub fn r#aarch64_crypto_aesd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[14], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.aese`"] #[inline] pub fn r#aarch64_crypto_aese(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[15], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.aesimc`"] #[inline] pub fn r#aarch64_crypto_aesimc(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[16], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.crypto.aesmc`"] #[inline] pub fn r#aarch64_crypto_aesmc(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[17], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.crypto.bcaxs`"] #[inline] pub fn r#aarch64_crypto_bcaxs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[18], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.bcaxu`"] #[inline] pub fn r#aarch64_crypto_bcaxu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[19], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.eor3s`"] #[inline] pub fn r#aarch64_crypto_eor3s(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[20], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.eor3u`"] #[inline] pub fn r#aarch64_crypto_eor3u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[21], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.rax1`"] #[inline] pub fn r#aarch64_crypto_rax1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[22], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.sha1c`"] #[inline] pub fn r#aarch64_crypto_sha1c(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[23], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha1h`"] #[inline] pub fn r#aarch64_crypto_sha1h(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[24], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.crypto.sha1m`"] #[inline] pub fn r#aarch64_crypto_sha1m(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[25], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha1p`"] #[inline] pub fn r#aarch64_crypto_sha1p(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[26], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha1su0`"] #[inline] pub fn r#aarch64_crypto_sha1su0(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[27], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha1su1`"] #[inline] pub fn r#aarch64_crypto_sha1su1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[28], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.sha256h`"] #[inline] pub fn r#aarch64_crypto_sha256h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[29], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha256h2`"] #[inline] pub fn r#aarch64_crypto_sha256h2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[30], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha256su0`"] #[inline] pub fn r#aarch64_crypto_sha256su0(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[31], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.sha256su1`"] #[inline] pub fn r#aarch64_crypto_sha256su1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[32], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha512h`"] #[inline] pub fn r#aarch64_crypto_sha512h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[33], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha512h2`"] #[inline] pub fn r#aarch64_crypto_sha512h2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[34], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sha512su0`"] #[inline] pub fn r#aarch64_crypto_sha512su0(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[35], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.sha512su1`"] #[inline] pub fn r#aarch64_crypto_sha512su1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[36], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sm3partw1`"] #[inline] pub fn r#aarch64_crypto_sm3partw1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[37], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sm3partw2`"] #[inline] pub fn r#aarch64_crypto_sm3partw2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[38], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sm3ss1`"] #[inline] pub fn r#aarch64_crypto_sm3ss1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[39], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.crypto.sm3tt1a`"] #[inline] pub fn r#aarch64_crypto_sm3tt1a(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[40], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.crypto.sm3tt1b`"] #[inline] pub fn r#aarch64_crypto_sm3tt1b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[41], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.crypto.sm3tt2a`"] #[inline] pub fn r#aarch64_crypto_sm3tt2a(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[42], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.crypto.sm3tt2b`"] #[inline] pub fn r#aarch64_crypto_sm3tt2b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[43], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.crypto.sm4e`"] #[inline] pub fn r#aarch64_crypto_sm4e(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[44], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.sm4ekey`"] #[inline] pub fn r#aarch64_crypto_sm4ekey(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[45], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.crypto.xar`"] #[inline] pub fn r#aarch64_crypto_xar(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[46], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.dmb`"] #[inline] pub fn r#aarch64_dmb(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[47], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.dsb`"] #[inline] pub fn r#aarch64_dsb(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[48], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.fjcvtzs`"] #[inline] pub fn r#aarch64_fjcvtzs(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[49], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.frint32x`"] #[inline] pub fn r#aarch64_frint32x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[50], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.frint32z`"] #[inline] pub fn r#aarch64_frint32z(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[51], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.frint64x`"] #[inline] pub fn r#aarch64_frint64x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[52], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.frint64z`"] #[inline] pub fn r#aarch64_frint64z(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[53], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.gcspopm`"] #[inline] pub fn r#aarch64_gcspopm(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[54], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.gcsss`"] #[inline] pub fn r#aarch64_gcsss(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[55], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.get.fpcr`"] #[inline] pub fn r#aarch64_get_fpcr(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[56], &results, &[]) }
#[doc = "`llvm.aarch64.get.fpsr`"] #[inline] pub fn r#aarch64_get_fpsr(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[57], &results, &[]) }
#[doc = "`llvm.aarch64.gmi`"] #[inline] pub fn r#aarch64_gmi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[58], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.hint`"] #[inline] pub fn r#aarch64_hint(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[59], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.hlt`"] #[inline] pub fn r#aarch64_hlt(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Built { b.intrinsic(&ALL[60], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.irg`"] #[inline] pub fn r#aarch64_irg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[61], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.irg.sp`"] #[inline] pub fn r#aarch64_irg_sp(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[62], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.isb`"] #[inline] pub fn r#aarch64_isb(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[63], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.ld64b`"] #[inline] pub fn r#aarch64_ld64b(b: &Builder<'_>, results: [Type; 8], a0: Reg) -> Built { b.intrinsic(&ALL[64], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.ldaxp`"] #[inline] pub fn r#aarch64_ldaxp(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[65], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.ldaxr`"] #[inline] pub fn r#aarch64_ldaxr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[66], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.ldg`"] #[inline] pub fn r#aarch64_ldg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[67], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.ldxp`"] #[inline] pub fn r#aarch64_ldxp(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[68], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.ldxr`"] #[inline] pub fn r#aarch64_ldxr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[69], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.mops.memset.tag`"] #[inline] pub fn r#aarch64_mops_memset_tag(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[70], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.abs`"] #[inline] pub fn r#aarch64_neon_abs(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[71], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.addhn`"] #[inline] pub fn r#aarch64_neon_addhn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[72], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.addp`"] #[inline] pub fn r#aarch64_neon_addp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[73], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.bfdot`"] #[inline] pub fn r#aarch64_neon_bfdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[74], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.bfmlalb`"] #[inline] pub fn r#aarch64_neon_bfmlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[75], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.bfmlalt`"] #[inline] pub fn r#aarch64_neon_bfmlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[76], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.bfmmla`"] #[inline] pub fn r#aarch64_neon_bfmmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[77], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.cls`"] #[inline] pub fn r#aarch64_neon_cls(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[78], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fabd`"] #[inline] pub fn r#aarch64_neon_fabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[79], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.facge`"] #[inline] pub fn r#aarch64_neon_facge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[80], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.facgt`"] #[inline] pub fn r#aarch64_neon_facgt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[81], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.faddp`"] #[inline] pub fn r#aarch64_neon_faddp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[82], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.faddv`"] #[inline] pub fn r#aarch64_neon_faddv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[83], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.famax`"] #[inline] pub fn r#aarch64_neon_famax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[84], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.famin`"] #[inline] pub fn r#aarch64_neon_famin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[85], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fcvtas`"] #[inline] pub fn r#aarch64_neon_fcvtas(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[86], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtau`"] #[inline] pub fn r#aarch64_neon_fcvtau(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[87], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtms`"] #[inline] pub fn r#aarch64_neon_fcvtms(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[88], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtmu`"] #[inline] pub fn r#aarch64_neon_fcvtmu(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[89], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtns`"] #[inline] pub fn r#aarch64_neon_fcvtns(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[90], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtnu`"] #[inline] pub fn r#aarch64_neon_fcvtnu(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[91], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtps`"] #[inline] pub fn r#aarch64_neon_fcvtps(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[92], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtpu`"] #[inline] pub fn r#aarch64_neon_fcvtpu(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[93], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtxn`"] #[inline] pub fn r#aarch64_neon_fcvtxn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[94], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtzs`"] #[inline] pub fn r#aarch64_neon_fcvtzs(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[95], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fcvtzu`"] #[inline] pub fn r#aarch64_neon_fcvtzu(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[96], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fmax`"] #[inline] pub fn r#aarch64_neon_fmax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[97], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fmaxnm`"] #[inline] pub fn r#aarch64_neon_fmaxnm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[98], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fmaxnmp`"] #[inline] pub fn r#aarch64_neon_fmaxnmp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[99], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fmaxnmv`"] #[inline] pub fn r#aarch64_neon_fmaxnmv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[100], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fmaxp`"] #[inline] pub fn r#aarch64_neon_fmaxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[101], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fmaxv`"] #[inline] pub fn r#aarch64_neon_fmaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[102], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fmin`"] #[inline] pub fn r#aarch64_neon_fmin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[103], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fminnm`"] #[inline] pub fn r#aarch64_neon_fminnm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[104], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fminnmp`"] #[inline] pub fn r#aarch64_neon_fminnmp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[105], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fminnmv`"] #[inline] pub fn r#aarch64_neon_fminnmv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[106], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fminp`"] #[inline] pub fn r#aarch64_neon_fminp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[107], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fminv`"] #[inline] pub fn r#aarch64_neon_fminv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[108], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fmlal`"] #[inline] pub fn r#aarch64_neon_fmlal(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[109], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fmlal2`"] #[inline] pub fn r#aarch64_neon_fmlal2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[110], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fmlsl`"] #[inline] pub fn r#aarch64_neon_fmlsl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[111], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fmlsl2`"] #[inline] pub fn r#aarch64_neon_fmlsl2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[112], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fmmla`"] #[inline] pub fn r#aarch64_neon_fmmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[113], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fmulx`"] #[inline] pub fn r#aarch64_neon_fmulx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[114], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fp8.cvtl1`"] #[inline] pub fn r#aarch64_neon_fp8_cvtl1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[115], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fp8.cvtl2`"] #[inline] pub fn r#aarch64_neon_fp8_cvtl2(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[116], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fp8.fcvtn`"] #[inline] pub fn r#aarch64_neon_fp8_fcvtn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[117], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fp8.fcvtn2`"] #[inline] pub fn r#aarch64_neon_fp8_fcvtn2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[118], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fdot2`"] #[inline] pub fn r#aarch64_neon_fp8_fdot2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[119], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fdot2.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fdot2_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[120], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fdot4`"] #[inline] pub fn r#aarch64_neon_fp8_fdot4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[121], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fdot4.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fdot4_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[122], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalb`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[123], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalb.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[124], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlallbb`"] #[inline] pub fn r#aarch64_neon_fp8_fmlallbb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[125], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlallbb.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fmlallbb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[126], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlallbt`"] #[inline] pub fn r#aarch64_neon_fp8_fmlallbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[127], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlallbt.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fmlallbt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[128], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalltb`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalltb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[129], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalltb.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalltb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[130], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalltt`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalltt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[131], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalltt.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalltt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[132], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalt`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[133], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.fp8.fmlalt.lane`"] #[inline] pub fn r#aarch64_neon_fp8_fmlalt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[134], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.fp8.fscale`"] #[inline] pub fn r#aarch64_neon_fp8_fscale(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[135], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.frecpe`"] #[inline] pub fn r#aarch64_neon_frecpe(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[136], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.frecps`"] #[inline] pub fn r#aarch64_neon_frecps(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[137], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.frecpx`"] #[inline] pub fn r#aarch64_neon_frecpx(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[138], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.frint32x`"] #[inline] pub fn r#aarch64_neon_frint32x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[139], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.frint32z`"] #[inline] pub fn r#aarch64_neon_frint32z(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[140], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.frint64x`"] #[inline] pub fn r#aarch64_neon_frint64x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[141], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.frint64z`"] #[inline] pub fn r#aarch64_neon_frint64z(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[142], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.frsqrte`"] #[inline] pub fn r#aarch64_neon_frsqrte(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[143], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.frsqrts`"] #[inline] pub fn r#aarch64_neon_frsqrts(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[144], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.ld1x2`"] #[inline] pub fn r#aarch64_neon_ld1x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[145], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld1x3`"] #[inline] pub fn r#aarch64_neon_ld1x3(b: &Builder<'_>, results: [Type; 3], a0: Reg) -> Built { b.intrinsic(&ALL[146], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld1x4`"] #[inline] pub fn r#aarch64_neon_ld1x4(b: &Builder<'_>, results: [Type; 4], a0: Reg) -> Built { b.intrinsic(&ALL[147], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld2`"] #[inline] pub fn r#aarch64_neon_ld2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[148], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld2lane`"] #[inline] pub fn r#aarch64_neon_ld2lane(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[149], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.neon.ld2r`"] #[inline] pub fn r#aarch64_neon_ld2r(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[150], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld3`"] #[inline] pub fn r#aarch64_neon_ld3(b: &Builder<'_>, results: [Type; 3], a0: Reg) -> Built { b.intrinsic(&ALL[151], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld3lane`"] #[inline] pub fn r#aarch64_neon_ld3lane(b: &Builder<'_>, results: [Type; 3], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[152], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.neon.ld3r`"] #[inline] pub fn r#aarch64_neon_ld3r(b: &Builder<'_>, results: [Type; 3], a0: Reg) -> Built { b.intrinsic(&ALL[153], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld4`"] #[inline] pub fn r#aarch64_neon_ld4(b: &Builder<'_>, results: [Type; 4], a0: Reg) -> Built { b.intrinsic(&ALL[154], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ld4lane`"] #[inline] pub fn r#aarch64_neon_ld4lane(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[155], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.neon.ld4r`"] #[inline] pub fn r#aarch64_neon_ld4r(b: &Builder<'_>, results: [Type; 4], a0: Reg) -> Built { b.intrinsic(&ALL[156], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.pmul`"] #[inline] pub fn r#aarch64_neon_pmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[157], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.pmull`"] #[inline] pub fn r#aarch64_neon_pmull(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[158], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.pmull64`"] #[inline] pub fn r#aarch64_neon_pmull64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[159], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.raddhn`"] #[inline] pub fn r#aarch64_neon_raddhn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[160], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.rshrn`"] #[inline] pub fn r#aarch64_neon_rshrn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[161], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.rsubhn`"] #[inline] pub fn r#aarch64_neon_rsubhn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[162], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sabd`"] #[inline] pub fn r#aarch64_neon_sabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[163], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.saddlp`"] #[inline] pub fn r#aarch64_neon_saddlp(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[164], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.saddlv`"] #[inline] pub fn r#aarch64_neon_saddlv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[165], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.saddv`"] #[inline] pub fn r#aarch64_neon_saddv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[166], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.scalar.sqxtn`"] #[inline] pub fn r#aarch64_neon_scalar_sqxtn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[167], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.scalar.sqxtun`"] #[inline] pub fn r#aarch64_neon_scalar_sqxtun(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[168], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.scalar.uqxtn`"] #[inline] pub fn r#aarch64_neon_scalar_uqxtn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[169], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.sdot`"] #[inline] pub fn r#aarch64_neon_sdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[170], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.shadd`"] #[inline] pub fn r#aarch64_neon_shadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[171], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.shll`"] #[inline] pub fn r#aarch64_neon_shll(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[172], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.shsub`"] #[inline] pub fn r#aarch64_neon_shsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[173], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.smax`"] #[inline] pub fn r#aarch64_neon_smax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[174], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.smaxp`"] #[inline] pub fn r#aarch64_neon_smaxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[175], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.smaxv`"] #[inline] pub fn r#aarch64_neon_smaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[176], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.smin`"] #[inline] pub fn r#aarch64_neon_smin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[177], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sminp`"] #[inline] pub fn r#aarch64_neon_sminp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[178], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sminv`"] #[inline] pub fn r#aarch64_neon_sminv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[179], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.smmla`"] #[inline] pub fn r#aarch64_neon_smmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[180], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.smull`"] #[inline] pub fn r#aarch64_neon_smull(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[181], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqabs`"] #[inline] pub fn r#aarch64_neon_sqabs(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[182], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.sqadd`"] #[inline] pub fn r#aarch64_neon_sqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[183], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqdmulh`"] #[inline] pub fn r#aarch64_neon_sqdmulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[184], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqdmulh.lane`"] #[inline] pub fn r#aarch64_neon_sqdmulh_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[185], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.sqdmulh.laneq`"] #[inline] pub fn r#aarch64_neon_sqdmulh_laneq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[186], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.sqdmull`"] #[inline] pub fn r#aarch64_neon_sqdmull(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[187], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqdmulls.scalar`"] #[inline] pub fn r#aarch64_neon_sqdmulls_scalar(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[188], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqneg`"] #[inline] pub fn r#aarch64_neon_sqneg(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[189], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.sqrdmlah`"] #[inline] pub fn r#aarch64_neon_sqrdmlah(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[190], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.sqrdmlsh`"] #[inline] pub fn r#aarch64_neon_sqrdmlsh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[191], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.sqrdmulh`"] #[inline] pub fn r#aarch64_neon_sqrdmulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[192], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqrdmulh.lane`"] #[inline] pub fn r#aarch64_neon_sqrdmulh_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[193], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.sqrdmulh.laneq`"] #[inline] pub fn r#aarch64_neon_sqrdmulh_laneq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[194], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.sqrshl`"] #[inline] pub fn r#aarch64_neon_sqrshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[195], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqrshrn`"] #[inline] pub fn r#aarch64_neon_sqrshrn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[196], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.sqrshrun`"] #[inline] pub fn r#aarch64_neon_sqrshrun(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[197], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.sqshl`"] #[inline] pub fn r#aarch64_neon_sqshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[198], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqshlu`"] #[inline] pub fn r#aarch64_neon_sqshlu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[199], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqshrn`"] #[inline] pub fn r#aarch64_neon_sqshrn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[200], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.sqshrun`"] #[inline] pub fn r#aarch64_neon_sqshrun(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[201], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.sqsub`"] #[inline] pub fn r#aarch64_neon_sqsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[202], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqxtn`"] #[inline] pub fn r#aarch64_neon_sqxtn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[203], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.sqxtun`"] #[inline] pub fn r#aarch64_neon_sqxtun(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[204], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.srhadd`"] #[inline] pub fn r#aarch64_neon_srhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[205], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.srshl`"] #[inline] pub fn r#aarch64_neon_srshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[206], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sshl`"] #[inline] pub fn r#aarch64_neon_sshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[207], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sshll`"] #[inline] pub fn r#aarch64_neon_sshll(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[208], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.st1x2`"] #[inline] pub fn r#aarch64_neon_st1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[209], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.st1x3`"] #[inline] pub fn r#aarch64_neon_st1x3(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[210], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.neon.st1x4`"] #[inline] pub fn r#aarch64_neon_st1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[211], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.neon.st2`"] #[inline] pub fn r#aarch64_neon_st2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[212], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.st2lane`"] #[inline] pub fn r#aarch64_neon_st2lane(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[213], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.neon.st3`"] #[inline] pub fn r#aarch64_neon_st3(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[214], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.neon.st3lane`"] #[inline] pub fn r#aarch64_neon_st3lane(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[215], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.neon.st4`"] #[inline] pub fn r#aarch64_neon_st4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[216], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.neon.st4lane`"] #[inline] pub fn r#aarch64_neon_st4lane(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[217], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.neon.subhn`"] #[inline] pub fn r#aarch64_neon_subhn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[218], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.suqadd`"] #[inline] pub fn r#aarch64_neon_suqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[219], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.tbl1`"] #[inline] pub fn r#aarch64_neon_tbl1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[220], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.tbl2`"] #[inline] pub fn r#aarch64_neon_tbl2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[221], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.tbl3`"] #[inline] pub fn r#aarch64_neon_tbl3(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[222], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.neon.tbl4`"] #[inline] pub fn r#aarch64_neon_tbl4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[223], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.neon.tbx1`"] #[inline] pub fn r#aarch64_neon_tbx1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[224], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.tbx2`"] #[inline] pub fn r#aarch64_neon_tbx2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[225], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.neon.tbx3`"] #[inline] pub fn r#aarch64_neon_tbx3(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[226], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.neon.tbx4`"] #[inline] pub fn r#aarch64_neon_tbx4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[227], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.neon.uabd`"] #[inline] pub fn r#aarch64_neon_uabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[228], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uaddlp`"] #[inline] pub fn r#aarch64_neon_uaddlp(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[229], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.uaddlv`"] #[inline] pub fn r#aarch64_neon_uaddlv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[230], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.uaddv`"] #[inline] pub fn r#aarch64_neon_uaddv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[231], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.udot`"] #[inline] pub fn r#aarch64_neon_udot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[232], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.uhadd`"] #[inline] pub fn r#aarch64_neon_uhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[233], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uhsub`"] #[inline] pub fn r#aarch64_neon_uhsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[234], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.umax`"] #[inline] pub fn r#aarch64_neon_umax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[235], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.umaxp`"] #[inline] pub fn r#aarch64_neon_umaxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[236], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.umaxv`"] #[inline] pub fn r#aarch64_neon_umaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[237], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.umin`"] #[inline] pub fn r#aarch64_neon_umin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[238], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uminp`"] #[inline] pub fn r#aarch64_neon_uminp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[239], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uminv`"] #[inline] pub fn r#aarch64_neon_uminv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[240], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.ummla`"] #[inline] pub fn r#aarch64_neon_ummla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[241], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.umull`"] #[inline] pub fn r#aarch64_neon_umull(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[242], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqadd`"] #[inline] pub fn r#aarch64_neon_uqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[243], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqrshl`"] #[inline] pub fn r#aarch64_neon_uqrshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[244], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqrshrn`"] #[inline] pub fn r#aarch64_neon_uqrshrn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[245], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.uqshl`"] #[inline] pub fn r#aarch64_neon_uqshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[246], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqshrn`"] #[inline] pub fn r#aarch64_neon_uqshrn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[247], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.uqsub`"] #[inline] pub fn r#aarch64_neon_uqsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[248], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqxtn`"] #[inline] pub fn r#aarch64_neon_uqxtn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[249], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.urecpe`"] #[inline] pub fn r#aarch64_neon_urecpe(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[250], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.urhadd`"] #[inline] pub fn r#aarch64_neon_urhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[251], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.urshl`"] #[inline] pub fn r#aarch64_neon_urshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[252], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.ursqrte`"] #[inline] pub fn r#aarch64_neon_ursqrte(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[253], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.usdot`"] #[inline] pub fn r#aarch64_neon_usdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[254], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.ushl`"] #[inline] pub fn r#aarch64_neon_ushl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[255], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.ushll`"] #[inline] pub fn r#aarch64_neon_ushll(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[256], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.usmmla`"] #[inline] pub fn r#aarch64_neon_usmmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[257], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.usqadd`"] #[inline] pub fn r#aarch64_neon_usqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[258], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.vcadd.rot270`"] #[inline] pub fn r#aarch64_neon_vcadd_rot270(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[259], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.vcadd.rot90`"] #[inline] pub fn r#aarch64_neon_vcadd_rot90(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[260], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.vcmla.rot0`"] #[inline] pub fn r#aarch64_neon_vcmla_rot0(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[261], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.vcmla.rot180`"] #[inline] pub fn r#aarch64_neon_vcmla_rot180(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[262], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.vcmla.rot270`"] #[inline] pub fn r#aarch64_neon_vcmla_rot270(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[263], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.vcmla.rot90`"] #[inline] pub fn r#aarch64_neon_vcmla_rot90(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[264], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.vcopy.lane`"] #[inline] pub fn r#aarch64_neon_vcopy_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[265], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.neon.vcvtfp2fxs`"] #[inline] pub fn r#aarch64_neon_vcvtfp2fxs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[266], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.vcvtfp2fxu`"] #[inline] pub fn r#aarch64_neon_vcvtfp2fxu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[267], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.vcvtfp2hf`"] #[inline] pub fn r#aarch64_neon_vcvtfp2hf(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[268], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.vcvtfxs2fp`"] #[inline] pub fn r#aarch64_neon_vcvtfxs2fp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[269], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.vcvtfxu2fp`"] #[inline] pub fn r#aarch64_neon_vcvtfxu2fp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[270], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.neon.vcvthf2fp`"] #[inline] pub fn r#aarch64_neon_vcvthf2fp(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[271], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.vluti2.lane`"] #[inline] pub fn r#aarch64_neon_vluti2_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[272], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.neon.vluti2.laneq`"] #[inline] pub fn r#aarch64_neon_vluti2_laneq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[273], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.neon.vluti4q.lane`"] #[inline] pub fn r#aarch64_neon_vluti4q_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[274], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.neon.vluti4q.lane.x2`"] #[inline] pub fn r#aarch64_neon_vluti4q_lane_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[275], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.vluti4q.laneq`"] #[inline] pub fn r#aarch64_neon_vluti4q_laneq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[276], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.neon.vluti4q.laneq.x2`"] #[inline] pub fn r#aarch64_neon_vluti4q_laneq_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[277], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.neon.vsli`"] #[inline] pub fn r#aarch64_neon_vsli(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[278], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.neon.vsri`"] #[inline] pub fn r#aarch64_neon_vsri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[279], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.prefetch`"] #[inline] pub fn r#aarch64_prefetch(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: i64, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[280], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.range.prefetch`"] #[inline] pub fn r#aarch64_range_prefetch(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[281], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.rndr`"] #[inline] pub fn r#aarch64_rndr(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[282], &results, &[]) }
#[doc = "`llvm.aarch64.rndrrs`"] #[inline] pub fn r#aarch64_rndrrs(b: &Builder<'_>, results: [Type; 2]) -> Built { b.intrinsic(&ALL[283], &results, &[]) }
#[doc = "`llvm.aarch64.sdiv`"] #[inline] pub fn r#aarch64_sdiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[284], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.set.fpcr`"] #[inline] pub fn r#aarch64_set_fpcr(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[285], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.set.fpmr`"] #[inline] pub fn r#aarch64_set_fpmr(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[286], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.set.fpsr`"] #[inline] pub fn r#aarch64_set_fpsr(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[287], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.settag`"] #[inline] pub fn r#aarch64_settag(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[288], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.settag.zero`"] #[inline] pub fn r#aarch64_settag_zero(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[289], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sisd.fabd`"] #[inline] pub fn r#aarch64_sisd_fabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[290], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sisd.fcvtxn`"] #[inline] pub fn r#aarch64_sisd_fcvtxn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[291], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.add.write.single.za.vg1x2`"] #[inline] pub fn r#aarch64_sme_add_write_single_za_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[292], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.add.write.single.za.vg1x4`"] #[inline] pub fn r#aarch64_sme_add_write_single_za_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[293], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.add.write.za.vg1x2`"] #[inline] pub fn r#aarch64_sme_add_write_za_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[294], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.add.write.za.vg1x4`"] #[inline] pub fn r#aarch64_sme_add_write_za_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[295], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.add.za16.vg1x2`"] #[inline] pub fn r#aarch64_sme_add_za16_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[296], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.add.za16.vg1x4`"] #[inline] pub fn r#aarch64_sme_add_za16_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[297], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.add.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_add_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[298], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.add.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_add_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[299], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.add.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_add_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[300], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.add.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_add_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[301], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.addha`"] #[inline] pub fn r#aarch64_sme_addha(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[302], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.addva`"] #[inline] pub fn r#aarch64_sme_addva(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[303], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.bmopa.za32`"] #[inline] pub fn r#aarch64_sme_bmopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[304], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.bmops.za32`"] #[inline] pub fn r#aarch64_sme_bmops_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[305], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.cntsd`"] #[inline] pub fn r#aarch64_sme_cntsd(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[306], &results, &[]) }
#[doc = "`llvm.aarch64.sme.famax.x2`"] #[inline] pub fn r#aarch64_sme_famax_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[307], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.famax.x4`"] #[inline] pub fn r#aarch64_sme_famax_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[308], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sme.famin.x2`"] #[inline] pub fn r#aarch64_sme_famin_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[309], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.famin.x4`"] #[inline] pub fn r#aarch64_sme_famin_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[310], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sme.fdot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_fdot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[311], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[312], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fdot.single.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_fdot_single_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[313], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fdot.single.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fdot_single_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[314], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fdot.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_fdot_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[315], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fdot.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fdot_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[316], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fmla.lane.vg1x2`"] #[inline] pub fn r#aarch64_sme_fmla_lane_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[317], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fmla.lane.vg1x4`"] #[inline] pub fn r#aarch64_sme_fmla_lane_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[318], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fmla.single.vg1x2`"] #[inline] pub fn r#aarch64_sme_fmla_single_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[319], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fmla.single.vg1x4`"] #[inline] pub fn r#aarch64_sme_fmla_single_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[320], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fmla.vg1x2`"] #[inline] pub fn r#aarch64_sme_fmla_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[321], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fmla.vg1x4`"] #[inline] pub fn r#aarch64_sme_fmla_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[322], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fmlal.lane.vg2x1`"] #[inline] pub fn r#aarch64_sme_fmlal_lane_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[323], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.fmlal.lane.vg2x2`"] #[inline] pub fn r#aarch64_sme_fmlal_lane_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[324], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fmlal.lane.vg2x4`"] #[inline] pub fn r#aarch64_sme_fmlal_lane_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[325], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fmlal.single.vg2x1`"] #[inline] pub fn r#aarch64_sme_fmlal_single_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[326], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.fmlal.single.vg2x2`"] #[inline] pub fn r#aarch64_sme_fmlal_single_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[327], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fmlal.single.vg2x4`"] #[inline] pub fn r#aarch64_sme_fmlal_single_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[328], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fmlal.vg2x2`"] #[inline] pub fn r#aarch64_sme_fmlal_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[329], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fmlal.vg2x4`"] #[inline] pub fn r#aarch64_sme_fmlal_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[330], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fmls.lane.vg1x2`"] #[inline] pub fn r#aarch64_sme_fmls_lane_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[331], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fmls.lane.vg1x4`"] #[inline] pub fn r#aarch64_sme_fmls_lane_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[332], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fmls.single.vg1x2`"] #[inline] pub fn r#aarch64_sme_fmls_single_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[333], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fmls.single.vg1x4`"] #[inline] pub fn r#aarch64_sme_fmls_single_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[334], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fmls.vg1x2`"] #[inline] pub fn r#aarch64_sme_fmls_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[335], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fmls.vg1x4`"] #[inline] pub fn r#aarch64_sme_fmls_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[336], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.lane.vg2x1`"] #[inline] pub fn r#aarch64_sme_fmlsl_lane_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[337], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.lane.vg2x2`"] #[inline] pub fn r#aarch64_sme_fmlsl_lane_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[338], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.lane.vg2x4`"] #[inline] pub fn r#aarch64_sme_fmlsl_lane_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[339], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.single.vg2x1`"] #[inline] pub fn r#aarch64_sme_fmlsl_single_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[340], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.single.vg2x2`"] #[inline] pub fn r#aarch64_sme_fmlsl_single_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[341], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.single.vg2x4`"] #[inline] pub fn r#aarch64_sme_fmlsl_single_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[342], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.vg2x2`"] #[inline] pub fn r#aarch64_sme_fmlsl_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[343], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fmlsl.vg2x4`"] #[inline] pub fn r#aarch64_sme_fmlsl_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[344], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_lane_za16_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[345], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_lane_za16_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[346], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[347], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[348], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_multi_za16_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[349], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_multi_za16_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[350], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_multi_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[351], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_multi_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[352], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.single.za16.vg1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_single_za16_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[353], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.single.za16.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_single_za16_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[354], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.single.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_single_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[355], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fdot.single.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fdot_single_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[356], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_lane_za16_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[357], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_lane_za16_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[358], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x4`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_lane_za16_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[359], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_multi_za16_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[360], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x4`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_multi_za16_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[361], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_single_za16_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[362], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x4`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_single_za16_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[363], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlal.za16.vg2x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmlal_za16_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[364], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_lane_za32_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[365], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_lane_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[366], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_lane_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[367], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_multi_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[368], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_multi_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[369], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_single_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[370], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_single_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[371], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmlall.za32.vg4x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmlall_za32_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[372], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za16.1x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za16_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[373], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za16.1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za16_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[374], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za16.2x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za16_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[375], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za16.2x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za16_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[376], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za32.1x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za32_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[377], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za32.1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za32_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[378], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za32.2x1`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za32_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[379], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmop4a.za32.2x2`"] #[inline] pub fn r#aarch64_sme_fp8_fmop4a_za32_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[380], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmopa.za16`"] #[inline] pub fn r#aarch64_sme_fp8_fmopa_za16(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[381], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fmopa.za32`"] #[inline] pub fn r#aarch64_sme_fp8_fmopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[382], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fvdot.lane.za16.vg1x2`"] #[inline] pub fn r#aarch64_sme_fp8_fvdot_lane_za16_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[383], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fvdotb.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fvdotb_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[384], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.fvdott.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_fp8_fvdott_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[385], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.scale.single.x2`"] #[inline] pub fn r#aarch64_sme_fp8_scale_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[386], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.fp8.scale.single.x4`"] #[inline] pub fn r#aarch64_sme_fp8_scale_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[387], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.fp8.scale.x2`"] #[inline] pub fn r#aarch64_sme_fp8_scale_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[388], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.fp8.scale.x4`"] #[inline] pub fn r#aarch64_sme_fp8_scale_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[389], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sme.ftmopa.za16`"] #[inline] pub fn r#aarch64_sme_ftmopa_za16(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[390], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sme.ftmopa.za32`"] #[inline] pub fn r#aarch64_sme_ftmopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[391], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sme.fvdot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_fvdot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[392], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.get.tpidr2`"] #[inline] pub fn r#aarch64_sme_get_tpidr2(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[393], &results, &[]) }
#[doc = "`llvm.aarch64.sme.in.streaming.mode`"] #[inline] pub fn r#aarch64_sme_in_streaming_mode(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[394], &results, &[]) }
#[doc = "`llvm.aarch64.sme.ld1b.horiz`"] #[inline] pub fn r#aarch64_sme_ld1b_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[395], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1b.vert`"] #[inline] pub fn r#aarch64_sme_ld1b_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[396], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1d.horiz`"] #[inline] pub fn r#aarch64_sme_ld1d_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[397], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1d.vert`"] #[inline] pub fn r#aarch64_sme_ld1d_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[398], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1h.horiz`"] #[inline] pub fn r#aarch64_sme_ld1h_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[399], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1h.vert`"] #[inline] pub fn r#aarch64_sme_ld1h_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[400], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1q.horiz`"] #[inline] pub fn r#aarch64_sme_ld1q_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[401], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1q.vert`"] #[inline] pub fn r#aarch64_sme_ld1q_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[402], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1w.horiz`"] #[inline] pub fn r#aarch64_sme_ld1w_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[403], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ld1w.vert`"] #[inline] pub fn r#aarch64_sme_ld1w_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[404], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.ldr`"] #[inline] pub fn r#aarch64_sme_ldr(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[405], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.ldr.zt`"] #[inline] pub fn r#aarch64_sme_ldr_zt(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[406], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.luti2.lane.zt`"] #[inline] pub fn r#aarch64_sme_luti2_lane_zt(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[407], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sme.luti2.lane.zt.x2`"] #[inline] pub fn r#aarch64_sme_luti2_lane_zt_x2(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[408], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sme.luti2.lane.zt.x4`"] #[inline] pub fn r#aarch64_sme_luti2_lane_zt_x4(b: &Builder<'_>, results: [Type; 4], a0: i64, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[409], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sme.luti4.lane.zt`"] #[inline] pub fn r#aarch64_sme_luti4_lane_zt(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[410], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sme.luti4.lane.zt.x2`"] #[inline] pub fn r#aarch64_sme_luti4_lane_zt_x2(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[411], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sme.luti4.lane.zt.x4`"] #[inline] pub fn r#aarch64_sme_luti4_lane_zt_x4(b: &Builder<'_>, results: [Type; 4], a0: i64, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[412], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sme.luti4.zt.x4`"] #[inline] pub fn r#aarch64_sme_luti4_zt_x4(b: &Builder<'_>, results: [Type; 4], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[413], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.mop4a.1x1`"] #[inline] pub fn r#aarch64_sme_mop4a_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[414], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.mop4a.1x2`"] #[inline] pub fn r#aarch64_sme_mop4a_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[415], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4a.2x1`"] #[inline] pub fn r#aarch64_sme_mop4a_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[416], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4a.2x2`"] #[inline] pub fn r#aarch64_sme_mop4a_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[417], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mop4a.wide.1x1`"] #[inline] pub fn r#aarch64_sme_mop4a_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[418], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.mop4a.wide.1x2`"] #[inline] pub fn r#aarch64_sme_mop4a_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[419], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4a.wide.2x1`"] #[inline] pub fn r#aarch64_sme_mop4a_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[420], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4a.wide.2x2`"] #[inline] pub fn r#aarch64_sme_mop4a_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[421], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mop4s.1x1`"] #[inline] pub fn r#aarch64_sme_mop4s_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[422], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.mop4s.1x2`"] #[inline] pub fn r#aarch64_sme_mop4s_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[423], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4s.2x1`"] #[inline] pub fn r#aarch64_sme_mop4s_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[424], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4s.2x2`"] #[inline] pub fn r#aarch64_sme_mop4s_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[425], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mop4s.wide.1x1`"] #[inline] pub fn r#aarch64_sme_mop4s_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[426], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.mop4s.wide.1x2`"] #[inline] pub fn r#aarch64_sme_mop4s_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[427], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4s.wide.2x1`"] #[inline] pub fn r#aarch64_sme_mop4s_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[428], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.mop4s.wide.2x2`"] #[inline] pub fn r#aarch64_sme_mop4s_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[429], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mopa`"] #[inline] pub fn r#aarch64_sme_mopa(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[430], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mopa.nonwide`"] #[inline] pub fn r#aarch64_sme_mopa_nonwide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[431], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mopa.wide`"] #[inline] pub fn r#aarch64_sme_mopa_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[432], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mops`"] #[inline] pub fn r#aarch64_sme_mops(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[433], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mops.nonwide`"] #[inline] pub fn r#aarch64_sme_mops_nonwide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[434], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.mops.wide`"] #[inline] pub fn r#aarch64_sme_mops_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[435], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.read.hor.vg2`"] #[inline] pub fn r#aarch64_sme_read_hor_vg2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[436], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.read.hor.vg4`"] #[inline] pub fn r#aarch64_sme_read_hor_vg4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[437], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.read.horiz`"] #[inline] pub fn r#aarch64_sme_read_horiz(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[438], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.read.ver.vg2`"] #[inline] pub fn r#aarch64_sme_read_ver_vg2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[439], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.read.ver.vg4`"] #[inline] pub fn r#aarch64_sme_read_ver_vg4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[440], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.read.vert`"] #[inline] pub fn r#aarch64_sme_read_vert(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[441], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.read.vg1x2`"] #[inline] pub fn r#aarch64_sme_read_vg1x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[442], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.read.vg1x4`"] #[inline] pub fn r#aarch64_sme_read_vg1x4(b: &Builder<'_>, results: [Type; 4], a0: Reg) -> Built { b.intrinsic(&ALL[443], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.readq.horiz`"] #[inline] pub fn r#aarch64_sme_readq_horiz(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[444], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.readq.vert`"] #[inline] pub fn r#aarch64_sme_readq_vert(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[445], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.readz.horiz`"] #[inline] pub fn r#aarch64_sme_readz_horiz(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[446], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.horiz.x2`"] #[inline] pub fn r#aarch64_sme_readz_horiz_x2(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[447], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.horiz.x4`"] #[inline] pub fn r#aarch64_sme_readz_horiz_x4(b: &Builder<'_>, results: [Type; 4], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[448], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.q.horiz`"] #[inline] pub fn r#aarch64_sme_readz_q_horiz(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[449], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.q.vert`"] #[inline] pub fn r#aarch64_sme_readz_q_vert(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[450], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.vert`"] #[inline] pub fn r#aarch64_sme_readz_vert(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[451], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.vert.x2`"] #[inline] pub fn r#aarch64_sme_readz_vert_x2(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[452], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.vert.x4`"] #[inline] pub fn r#aarch64_sme_readz_vert_x4(b: &Builder<'_>, results: [Type; 4], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[453], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.readz.x2`"] #[inline] pub fn r#aarch64_sme_readz_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[454], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.readz.x4`"] #[inline] pub fn r#aarch64_sme_readz_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg) -> Built { b.intrinsic(&ALL[455], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.sdot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_sdot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[456], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.sdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_sdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[457], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.sdot.lane.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_sdot_lane_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[458], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.sdot.lane.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_sdot_lane_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[459], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.sdot.single.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_sdot_single_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[460], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sdot.single.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_sdot_single_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[461], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.sdot.single.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_sdot_single_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[462], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sdot.single.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_sdot_single_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[463], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.sdot.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_sdot_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[464], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sdot.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_sdot_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[465], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.sdot.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_sdot_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[466], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sdot.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_sdot_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[467], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.set.tpidr2`"] #[inline] pub fn r#aarch64_sme_set_tpidr2(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[468], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_smla_za32_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[469], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_smla_za32_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[470], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_smla_za32_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[471], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_smla_za32_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[472], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_smla_za32_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[473], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_smla_za32_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[474], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_smla_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[475], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smla.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_smla_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[476], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_smla_za64_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[477], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_smla_za64_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[478], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_smla_za64_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[479], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_smla_za64_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[480], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_smla_za64_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[481], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_smla_za64_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[482], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.vg4x2`"] #[inline] pub fn r#aarch64_sme_smla_za64_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[483], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smla.za64.vg4x4`"] #[inline] pub fn r#aarch64_sme_smla_za64_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[484], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.smlal.lane.vg2x1`"] #[inline] pub fn r#aarch64_sme_smlal_lane_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[485], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.smlal.lane.vg2x2`"] #[inline] pub fn r#aarch64_sme_smlal_lane_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[486], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.smlal.lane.vg2x4`"] #[inline] pub fn r#aarch64_sme_smlal_lane_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[487], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.smlal.single.vg2x1`"] #[inline] pub fn r#aarch64_sme_smlal_single_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[488], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smlal.single.vg2x2`"] #[inline] pub fn r#aarch64_sme_smlal_single_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[489], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smlal.single.vg2x4`"] #[inline] pub fn r#aarch64_sme_smlal_single_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[490], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.smlal.vg2x2`"] #[inline] pub fn r#aarch64_sme_smlal_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[491], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smlal.vg2x4`"] #[inline] pub fn r#aarch64_sme_smlal_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[492], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_smls_za32_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[493], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_smls_za32_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[494], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_smls_za32_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[495], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_smls_za32_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[496], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_smls_za32_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[497], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_smls_za32_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[498], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_smls_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[499], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smls.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_smls_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[500], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_smls_za64_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[501], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_smls_za64_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[502], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_smls_za64_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[503], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_smls_za64_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[504], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_smls_za64_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[505], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_smls_za64_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[506], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.vg4x2`"] #[inline] pub fn r#aarch64_sme_smls_za64_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[507], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smls.za64.vg4x4`"] #[inline] pub fn r#aarch64_sme_smls_za64_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[508], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.smlsl.lane.vg2x1`"] #[inline] pub fn r#aarch64_sme_smlsl_lane_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[509], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.smlsl.lane.vg2x2`"] #[inline] pub fn r#aarch64_sme_smlsl_lane_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[510], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.smlsl.lane.vg2x4`"] #[inline] pub fn r#aarch64_sme_smlsl_lane_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[511], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.smlsl.single.vg2x1`"] #[inline] pub fn r#aarch64_sme_smlsl_single_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[512], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smlsl.single.vg2x2`"] #[inline] pub fn r#aarch64_sme_smlsl_single_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[513], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smlsl.single.vg2x4`"] #[inline] pub fn r#aarch64_sme_smlsl_single_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[514], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.smlsl.vg2x2`"] #[inline] pub fn r#aarch64_sme_smlsl_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[515], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smlsl.vg2x4`"] #[inline] pub fn r#aarch64_sme_smlsl_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[516], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.smop4a.wide.1x1`"] #[inline] pub fn r#aarch64_sme_smop4a_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[517], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smop4a.wide.1x2`"] #[inline] pub fn r#aarch64_sme_smop4a_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[518], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4a.wide.2x1`"] #[inline] pub fn r#aarch64_sme_smop4a_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[519], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4a.wide.2x2`"] #[inline] pub fn r#aarch64_sme_smop4a_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[520], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smop4a.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_smop4a_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[521], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smop4a.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_smop4a_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[522], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4a.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_smop4a_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[523], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4a.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_smop4a_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[524], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smop4s.wide.1x1`"] #[inline] pub fn r#aarch64_sme_smop4s_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[525], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smop4s.wide.1x2`"] #[inline] pub fn r#aarch64_sme_smop4s_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[526], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4s.wide.2x1`"] #[inline] pub fn r#aarch64_sme_smop4s_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[527], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4s.wide.2x2`"] #[inline] pub fn r#aarch64_sme_smop4s_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[528], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smop4s.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_smop4s_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[529], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.smop4s.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_smop4s_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[530], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4s.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_smop4s_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[531], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.smop4s.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_smop4s_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[532], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smopa.wide`"] #[inline] pub fn r#aarch64_sme_smopa_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[533], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smopa.za32`"] #[inline] pub fn r#aarch64_sme_smopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[534], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smops.wide`"] #[inline] pub fn r#aarch64_sme_smops_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[535], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.smops.za32`"] #[inline] pub fn r#aarch64_sme_smops_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[536], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.st1b.horiz`"] #[inline] pub fn r#aarch64_sme_st1b_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[537], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1b.vert`"] #[inline] pub fn r#aarch64_sme_st1b_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[538], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1d.horiz`"] #[inline] pub fn r#aarch64_sme_st1d_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[539], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1d.vert`"] #[inline] pub fn r#aarch64_sme_st1d_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[540], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1h.horiz`"] #[inline] pub fn r#aarch64_sme_st1h_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[541], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1h.vert`"] #[inline] pub fn r#aarch64_sme_st1h_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[542], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1q.horiz`"] #[inline] pub fn r#aarch64_sme_st1q_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[543], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1q.vert`"] #[inline] pub fn r#aarch64_sme_st1q_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[544], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1w.horiz`"] #[inline] pub fn r#aarch64_sme_st1w_horiz(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[545], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.st1w.vert`"] #[inline] pub fn r#aarch64_sme_st1w_vert(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Built { b.intrinsic(&ALL[546], &results, &[reg(a0), reg(a1), Operand::Imm(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.stmopa.za32`"] #[inline] pub fn r#aarch64_sme_stmopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[547], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sme.str`"] #[inline] pub fn r#aarch64_sme_str(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[548], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.str.zt`"] #[inline] pub fn r#aarch64_sme_str_zt(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[549], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.sub.write.single.za.vg1x2`"] #[inline] pub fn r#aarch64_sme_sub_write_single_za_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[550], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sub.write.single.za.vg1x4`"] #[inline] pub fn r#aarch64_sme_sub_write_single_za_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[551], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.sub.write.za.vg1x2`"] #[inline] pub fn r#aarch64_sme_sub_write_za_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[552], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sub.write.za.vg1x4`"] #[inline] pub fn r#aarch64_sme_sub_write_za_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[553], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.sub.za16.vg1x2`"] #[inline] pub fn r#aarch64_sme_sub_za16_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[554], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.sub.za16.vg1x4`"] #[inline] pub fn r#aarch64_sme_sub_za16_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[555], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sub.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_sub_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[556], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.sub.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_sub_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[557], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sub.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_sub_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[558], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.sub.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_sub_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[559], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sudot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_sudot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[560], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.sudot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_sudot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[561], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.sudot.single.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_sudot_single_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[562], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sudot.single.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_sudot_single_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[563], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.sumla.za32.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_sumla_za32_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[564], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.sumla.za32.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_sumla_za32_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[565], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.sumla.za32.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_sumla_za32_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[566], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.sumla.za32.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_sumla_za32_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[567], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumla.za32.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_sumla_za32_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[568], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.wide.1x1`"] #[inline] pub fn r#aarch64_sme_sumop4a_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[569], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.wide.1x2`"] #[inline] pub fn r#aarch64_sme_sumop4a_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[570], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.wide.2x1`"] #[inline] pub fn r#aarch64_sme_sumop4a_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[571], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.wide.2x2`"] #[inline] pub fn r#aarch64_sme_sumop4a_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[572], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_sumop4a_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[573], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_sumop4a_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[574], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_sumop4a_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[575], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4a.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_sumop4a_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[576], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.wide.1x1`"] #[inline] pub fn r#aarch64_sme_sumop4s_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[577], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.wide.1x2`"] #[inline] pub fn r#aarch64_sme_sumop4s_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[578], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.wide.2x1`"] #[inline] pub fn r#aarch64_sme_sumop4s_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[579], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.wide.2x2`"] #[inline] pub fn r#aarch64_sme_sumop4s_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[580], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_sumop4s_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[581], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_sumop4s_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[582], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_sumop4s_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[583], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.sumop4s.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_sumop4s_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[584], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sumopa.wide`"] #[inline] pub fn r#aarch64_sme_sumopa_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[585], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sumops.wide`"] #[inline] pub fn r#aarch64_sme_sumops_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[586], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.sutmopa.za32`"] #[inline] pub fn r#aarch64_sme_sutmopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[587], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sme.suvdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_suvdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[588], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.svdot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_svdot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[589], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.svdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_svdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[590], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.svdot.lane.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_svdot_lane_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[591], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.udot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_udot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[592], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.udot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_udot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[593], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.udot.lane.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_udot_lane_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[594], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.udot.lane.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_udot_lane_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[595], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.udot.single.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_udot_single_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[596], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.udot.single.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_udot_single_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[597], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.udot.single.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_udot_single_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[598], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.udot.single.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_udot_single_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[599], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.udot.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_udot_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[600], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.udot.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_udot_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[601], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.udot.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_udot_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[602], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.udot.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_udot_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[603], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_umla_za32_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[604], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_umla_za32_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[605], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_umla_za32_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[606], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_umla_za32_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[607], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_umla_za32_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[608], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_umla_za32_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[609], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_umla_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[610], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umla.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_umla_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[611], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_umla_za64_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[612], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_umla_za64_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[613], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_umla_za64_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[614], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_umla_za64_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[615], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_umla_za64_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[616], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_umla_za64_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[617], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.vg4x2`"] #[inline] pub fn r#aarch64_sme_umla_za64_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[618], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umla.za64.vg4x4`"] #[inline] pub fn r#aarch64_sme_umla_za64_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[619], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.umlal.lane.vg2x1`"] #[inline] pub fn r#aarch64_sme_umlal_lane_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[620], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.umlal.lane.vg2x2`"] #[inline] pub fn r#aarch64_sme_umlal_lane_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[621], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.umlal.lane.vg2x4`"] #[inline] pub fn r#aarch64_sme_umlal_lane_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[622], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.umlal.single.vg2x1`"] #[inline] pub fn r#aarch64_sme_umlal_single_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[623], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umlal.single.vg2x2`"] #[inline] pub fn r#aarch64_sme_umlal_single_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[624], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umlal.single.vg2x4`"] #[inline] pub fn r#aarch64_sme_umlal_single_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[625], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.umlal.vg2x2`"] #[inline] pub fn r#aarch64_sme_umlal_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[626], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umlal.vg2x4`"] #[inline] pub fn r#aarch64_sme_umlal_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[627], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_umls_za32_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[628], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_umls_za32_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[629], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_umls_za32_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[630], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_umls_za32_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[631], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_umls_za32_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[632], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_umls_za32_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[633], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_umls_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[634], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umls.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_umls_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[635], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_umls_za64_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[636], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_umls_za64_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[637], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_umls_za64_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[638], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_umls_za64_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[639], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_umls_za64_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[640], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_umls_za64_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[641], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.vg4x2`"] #[inline] pub fn r#aarch64_sme_umls_za64_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[642], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umls.za64.vg4x4`"] #[inline] pub fn r#aarch64_sme_umls_za64_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[643], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.umlsl.lane.vg2x1`"] #[inline] pub fn r#aarch64_sme_umlsl_lane_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[644], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.umlsl.lane.vg2x2`"] #[inline] pub fn r#aarch64_sme_umlsl_lane_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[645], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.umlsl.lane.vg2x4`"] #[inline] pub fn r#aarch64_sme_umlsl_lane_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[646], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.umlsl.single.vg2x1`"] #[inline] pub fn r#aarch64_sme_umlsl_single_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[647], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umlsl.single.vg2x2`"] #[inline] pub fn r#aarch64_sme_umlsl_single_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[648], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umlsl.single.vg2x4`"] #[inline] pub fn r#aarch64_sme_umlsl_single_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[649], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.umlsl.vg2x2`"] #[inline] pub fn r#aarch64_sme_umlsl_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[650], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umlsl.vg2x4`"] #[inline] pub fn r#aarch64_sme_umlsl_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[651], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.umop4a.wide.1x1`"] #[inline] pub fn r#aarch64_sme_umop4a_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[652], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umop4a.wide.1x2`"] #[inline] pub fn r#aarch64_sme_umop4a_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[653], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4a.wide.2x1`"] #[inline] pub fn r#aarch64_sme_umop4a_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[654], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4a.wide.2x2`"] #[inline] pub fn r#aarch64_sme_umop4a_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[655], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umop4a.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_umop4a_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[656], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umop4a.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_umop4a_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[657], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4a.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_umop4a_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[658], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4a.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_umop4a_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[659], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umop4s.wide.1x1`"] #[inline] pub fn r#aarch64_sme_umop4s_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[660], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umop4s.wide.1x2`"] #[inline] pub fn r#aarch64_sme_umop4s_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[661], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4s.wide.2x1`"] #[inline] pub fn r#aarch64_sme_umop4s_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[662], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4s.wide.2x2`"] #[inline] pub fn r#aarch64_sme_umop4s_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[663], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umop4s.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_umop4s_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[664], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.umop4s.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_umop4s_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[665], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4s.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_umop4s_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[666], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.umop4s.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_umop4s_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[667], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umopa.wide`"] #[inline] pub fn r#aarch64_sme_umopa_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[668], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umopa.za32`"] #[inline] pub fn r#aarch64_sme_umopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[669], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umops.wide`"] #[inline] pub fn r#aarch64_sme_umops_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[670], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.umops.za32`"] #[inline] pub fn r#aarch64_sme_umops_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[671], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usdot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_usdot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[672], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.usdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_usdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[673], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.usdot.single.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_usdot_single_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[674], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usdot.single.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_usdot_single_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[675], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.usdot.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_usdot_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[676], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usdot.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_usdot_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[677], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.lane.vg4x1`"] #[inline] pub fn r#aarch64_sme_usmla_za32_lane_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[678], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.lane.vg4x2`"] #[inline] pub fn r#aarch64_sme_usmla_za32_lane_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[679], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.lane.vg4x4`"] #[inline] pub fn r#aarch64_sme_usmla_za32_lane_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[680], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.single.vg4x1`"] #[inline] pub fn r#aarch64_sme_usmla_za32_single_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[681], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.single.vg4x2`"] #[inline] pub fn r#aarch64_sme_usmla_za32_single_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[682], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.single.vg4x4`"] #[inline] pub fn r#aarch64_sme_usmla_za32_single_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[683], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.vg4x2`"] #[inline] pub fn r#aarch64_sme_usmla_za32_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[684], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usmla.za32.vg4x4`"] #[inline] pub fn r#aarch64_sme_usmla_za32_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[685], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.wide.1x1`"] #[inline] pub fn r#aarch64_sme_usmop4a_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[686], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.wide.1x2`"] #[inline] pub fn r#aarch64_sme_usmop4a_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[687], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.wide.2x1`"] #[inline] pub fn r#aarch64_sme_usmop4a_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[688], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.wide.2x2`"] #[inline] pub fn r#aarch64_sme_usmop4a_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[689], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_usmop4a_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[690], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_usmop4a_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[691], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_usmop4a_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[692], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4a.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_usmop4a_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[693], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.wide.1x1`"] #[inline] pub fn r#aarch64_sme_usmop4s_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[694], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.wide.1x2`"] #[inline] pub fn r#aarch64_sme_usmop4s_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[695], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.wide.2x1`"] #[inline] pub fn r#aarch64_sme_usmop4s_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[696], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.wide.2x2`"] #[inline] pub fn r#aarch64_sme_usmop4s_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[697], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.za64.wide.1x1`"] #[inline] pub fn r#aarch64_sme_usmop4s_za64_wide_1x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[698], &results, &[Operand::Imm(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.za64.wide.1x2`"] #[inline] pub fn r#aarch64_sme_usmop4s_za64_wide_1x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[699], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.za64.wide.2x1`"] #[inline] pub fn r#aarch64_sme_usmop4s_za64_wide_2x1(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[700], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.usmop4s.za64.wide.2x2`"] #[inline] pub fn r#aarch64_sme_usmop4s_za64_wide_2x2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[701], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usmopa.wide`"] #[inline] pub fn r#aarch64_sme_usmopa_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[702], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.usmops.wide`"] #[inline] pub fn r#aarch64_sme_usmops_wide(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[703], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.ustmopa.za32`"] #[inline] pub fn r#aarch64_sme_ustmopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[704], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sme.usvdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_usvdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[705], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.utmopa.za32`"] #[inline] pub fn r#aarch64_sme_utmopa_za32(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[706], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sme.uvdot.lane.za32.vg1x2`"] #[inline] pub fn r#aarch64_sme_uvdot_lane_za32_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[707], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sme.uvdot.lane.za32.vg1x4`"] #[inline] pub fn r#aarch64_sme_uvdot_lane_za32_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[708], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.uvdot.lane.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_uvdot_lane_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: i64) -> Built { b.intrinsic(&ALL[709], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), Operand::Imm(a6)]) }
#[doc = "`llvm.aarch64.sme.write.hor.vg2`"] #[inline] pub fn r#aarch64_sme_write_hor_vg2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[710], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.write.hor.vg4`"] #[inline] pub fn r#aarch64_sme_write_hor_vg4(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[711], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.write.horiz`"] #[inline] pub fn r#aarch64_sme_write_horiz(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[712], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.write.lane.zt`"] #[inline] pub fn r#aarch64_sme_write_lane_zt(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[713], &results, &[Operand::Imm(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sme.write.ver.vg2`"] #[inline] pub fn r#aarch64_sme_write_ver_vg2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[714], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.write.ver.vg4`"] #[inline] pub fn r#aarch64_sme_write_ver_vg4(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[715], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sme.write.vert`"] #[inline] pub fn r#aarch64_sme_write_vert(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[716], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.write.vg1x2`"] #[inline] pub fn r#aarch64_sme_write_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[717], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sme.write.vg1x4`"] #[inline] pub fn r#aarch64_sme_write_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[718], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sme.write.zt`"] #[inline] pub fn r#aarch64_sme_write_zt(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg) -> Built { b.intrinsic(&ALL[719], &results, &[Operand::Imm(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sme.writeq.horiz`"] #[inline] pub fn r#aarch64_sme_writeq_horiz(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[720], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.writeq.vert`"] #[inline] pub fn r#aarch64_sme_writeq_vert(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[721], &results, &[Operand::Imm(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sme.za.disable`"] #[inline] pub fn r#aarch64_sme_za_disable(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[722], &results, &[]) }
#[doc = "`llvm.aarch64.sme.za.enable`"] #[inline] pub fn r#aarch64_sme_za_enable(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[723], &results, &[]) }
#[doc = "`llvm.aarch64.sme.zero`"] #[inline] pub fn r#aarch64_sme_zero(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Built { b.intrinsic(&ALL[724], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg1x2`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg1x2(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[725], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg1x4`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg1x4(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[726], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg2x1`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg2x1(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[727], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg2x2`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg2x2(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[728], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg2x4`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg2x4(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[729], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg4x1`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg4x1(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[730], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg4x2`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg4x2(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[731], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.za64.vg4x4`"] #[inline] pub fn r#aarch64_sme_zero_za64_vg4x4(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[732], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sme.zero.zt`"] #[inline] pub fn r#aarch64_sme_zero_zt(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Built { b.intrinsic(&ALL[733], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.space`"] #[inline] pub fn r#aarch64_space(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[734], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.st64b`"] #[inline] pub fn r#aarch64_st64b(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[735], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.st64bv`"] #[inline] pub fn r#aarch64_st64bv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[736], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.st64bv0`"] #[inline] pub fn r#aarch64_st64bv0(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[737], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.stg`"] #[inline] pub fn r#aarch64_stg(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[738], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.stgp`"] #[inline] pub fn r#aarch64_stgp(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[739], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.stlxp`"] #[inline] pub fn r#aarch64_stlxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[740], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.stlxr`"] #[inline] pub fn r#aarch64_stlxr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[741], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.stxp`"] #[inline] pub fn r#aarch64_stxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[742], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.stxr`"] #[inline] pub fn r#aarch64_stxr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[743], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.subp`"] #[inline] pub fn r#aarch64_subp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[744], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.abs`"] #[inline] pub fn r#aarch64_sve_abs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[745], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.adclb`"] #[inline] pub fn r#aarch64_sve_adclb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[746], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.adclt`"] #[inline] pub fn r#aarch64_sve_adclt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[747], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.add`"] #[inline] pub fn r#aarch64_sve_add(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[748], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.add.single.x2`"] #[inline] pub fn r#aarch64_sve_add_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[749], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.add.single.x4`"] #[inline] pub fn r#aarch64_sve_add_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[750], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.add.u`"] #[inline] pub fn r#aarch64_sve_add_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[751], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.addhnb`"] #[inline] pub fn r#aarch64_sve_addhnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[752], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.addhnt`"] #[inline] pub fn r#aarch64_sve_addhnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[753], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.addp`"] #[inline] pub fn r#aarch64_sve_addp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[754], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.addqv`"] #[inline] pub fn r#aarch64_sve_addqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[755], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.adrb`"] #[inline] pub fn r#aarch64_sve_adrb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[756], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.adrd`"] #[inline] pub fn r#aarch64_sve_adrd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[757], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.adrh`"] #[inline] pub fn r#aarch64_sve_adrh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[758], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.adrw`"] #[inline] pub fn r#aarch64_sve_adrw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[759], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.aesd`"] #[inline] pub fn r#aarch64_sve_aesd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[760], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.aesd.lane.x2`"] #[inline] pub fn r#aarch64_sve_aesd_lane_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[761], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.aesd.lane.x4`"] #[inline] pub fn r#aarch64_sve_aesd_lane_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[762], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sve.aesdimc.lane.x2`"] #[inline] pub fn r#aarch64_sve_aesdimc_lane_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[763], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.aesdimc.lane.x4`"] #[inline] pub fn r#aarch64_sve_aesdimc_lane_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[764], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sve.aese`"] #[inline] pub fn r#aarch64_sve_aese(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[765], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.aese.lane.x2`"] #[inline] pub fn r#aarch64_sve_aese_lane_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[766], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.aese.lane.x4`"] #[inline] pub fn r#aarch64_sve_aese_lane_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[767], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sve.aesemc.lane.x2`"] #[inline] pub fn r#aarch64_sve_aesemc_lane_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[768], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.aesemc.lane.x4`"] #[inline] pub fn r#aarch64_sve_aesemc_lane_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: i64) -> Built { b.intrinsic(&ALL[769], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.aarch64.sve.aesimc`"] #[inline] pub fn r#aarch64_sve_aesimc(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[770], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.aesmc`"] #[inline] pub fn r#aarch64_sve_aesmc(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[771], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.and`"] #[inline] pub fn r#aarch64_sve_and(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[772], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.and.u`"] #[inline] pub fn r#aarch64_sve_and_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[773], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.and.z`"] #[inline] pub fn r#aarch64_sve_and_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[774], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.andqv`"] #[inline] pub fn r#aarch64_sve_andqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[775], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.andv`"] #[inline] pub fn r#aarch64_sve_andv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[776], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.asr`"] #[inline] pub fn r#aarch64_sve_asr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[777], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.asr.u`"] #[inline] pub fn r#aarch64_sve_asr_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[778], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.asr.wide`"] #[inline] pub fn r#aarch64_sve_asr_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[779], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.asrd`"] #[inline] pub fn r#aarch64_sve_asrd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[780], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.bcax`"] #[inline] pub fn r#aarch64_sve_bcax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[781], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bdep.x`"] #[inline] pub fn r#aarch64_sve_bdep_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[782], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.bext.x`"] #[inline] pub fn r#aarch64_sve_bext_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[783], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.bfclamp.single.x2`"] #[inline] pub fn r#aarch64_sve_bfclamp_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[784], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.bfclamp.single.x4`"] #[inline] pub fn r#aarch64_sve_bfclamp_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[785], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.bfcvt.x2`"] #[inline] pub fn r#aarch64_sve_bfcvt_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[786], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.bfcvtn.x2`"] #[inline] pub fn r#aarch64_sve_bfcvtn_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[787], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.bfdot`"] #[inline] pub fn r#aarch64_sve_bfdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[788], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bfdot.lane.v2`"] #[inline] pub fn r#aarch64_sve_bfdot_lane_v2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[789], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.bfmlalb`"] #[inline] pub fn r#aarch64_sve_bfmlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[790], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bfmlalb.lane.v2`"] #[inline] pub fn r#aarch64_sve_bfmlalb_lane_v2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[791], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.bfmlalt`"] #[inline] pub fn r#aarch64_sve_bfmlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[792], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bfmlalt.lane.v2`"] #[inline] pub fn r#aarch64_sve_bfmlalt_lane_v2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[793], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.bfmlslb`"] #[inline] pub fn r#aarch64_sve_bfmlslb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[794], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bfmlslb.lane`"] #[inline] pub fn r#aarch64_sve_bfmlslb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[795], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.bfmlslt`"] #[inline] pub fn r#aarch64_sve_bfmlslt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[796], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bfmlslt.lane`"] #[inline] pub fn r#aarch64_sve_bfmlslt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[797], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.bfmmla`"] #[inline] pub fn r#aarch64_sve_bfmmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[798], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bgrp.x`"] #[inline] pub fn r#aarch64_sve_bgrp_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[799], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.bic`"] #[inline] pub fn r#aarch64_sve_bic(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[800], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bic.u`"] #[inline] pub fn r#aarch64_sve_bic_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[801], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bic.z`"] #[inline] pub fn r#aarch64_sve_bic_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[802], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.brka`"] #[inline] pub fn r#aarch64_sve_brka(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[803], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.brka.z`"] #[inline] pub fn r#aarch64_sve_brka_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[804], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.brkb`"] #[inline] pub fn r#aarch64_sve_brkb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[805], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.brkb.z`"] #[inline] pub fn r#aarch64_sve_brkb_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[806], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.brkn.z`"] #[inline] pub fn r#aarch64_sve_brkn_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[807], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.brkpa.z`"] #[inline] pub fn r#aarch64_sve_brkpa_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[808], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.brkpb.z`"] #[inline] pub fn r#aarch64_sve_brkpb_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[809], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bsl`"] #[inline] pub fn r#aarch64_sve_bsl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[810], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bsl1n`"] #[inline] pub fn r#aarch64_sve_bsl1n(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[811], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.bsl2n`"] #[inline] pub fn r#aarch64_sve_bsl2n(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[812], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cadd.x`"] #[inline] pub fn r#aarch64_sve_cadd_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[813], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.cdot`"] #[inline] pub fn r#aarch64_sve_cdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[814], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.cdot.lane`"] #[inline] pub fn r#aarch64_sve_cdot_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[815], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.clasta`"] #[inline] pub fn r#aarch64_sve_clasta(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[816], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.clasta.n`"] #[inline] pub fn r#aarch64_sve_clasta_n(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[817], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.clastb`"] #[inline] pub fn r#aarch64_sve_clastb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[818], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.clastb.n`"] #[inline] pub fn r#aarch64_sve_clastb_n(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[819], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cls`"] #[inline] pub fn r#aarch64_sve_cls(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[820], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.clz`"] #[inline] pub fn r#aarch64_sve_clz(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[821], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmla.lane.x`"] #[inline] pub fn r#aarch64_sve_cmla_lane_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[822], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.cmla.x`"] #[inline] pub fn r#aarch64_sve_cmla_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[823], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.cmpeq`"] #[inline] pub fn r#aarch64_sve_cmpeq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[824], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpeq.wide`"] #[inline] pub fn r#aarch64_sve_cmpeq_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[825], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpge`"] #[inline] pub fn r#aarch64_sve_cmpge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[826], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpge.wide`"] #[inline] pub fn r#aarch64_sve_cmpge_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[827], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpgt`"] #[inline] pub fn r#aarch64_sve_cmpgt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[828], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpgt.wide`"] #[inline] pub fn r#aarch64_sve_cmpgt_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[829], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmphi`"] #[inline] pub fn r#aarch64_sve_cmphi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[830], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmphi.wide`"] #[inline] pub fn r#aarch64_sve_cmphi_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[831], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmphs`"] #[inline] pub fn r#aarch64_sve_cmphs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[832], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmphs.wide`"] #[inline] pub fn r#aarch64_sve_cmphs_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[833], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmple.wide`"] #[inline] pub fn r#aarch64_sve_cmple_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[834], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmplo.wide`"] #[inline] pub fn r#aarch64_sve_cmplo_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[835], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpls.wide`"] #[inline] pub fn r#aarch64_sve_cmpls_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[836], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmplt.wide`"] #[inline] pub fn r#aarch64_sve_cmplt_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[837], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpne`"] #[inline] pub fn r#aarch64_sve_cmpne(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[838], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cmpne.wide`"] #[inline] pub fn r#aarch64_sve_cmpne_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[839], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cnot`"] #[inline] pub fn r#aarch64_sve_cnot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[840], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cnt`"] #[inline] pub fn r#aarch64_sve_cnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[841], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.cntb`"] #[inline] pub fn r#aarch64_sve_cntb(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[842], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.sve.cntd`"] #[inline] pub fn r#aarch64_sve_cntd(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[843], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.sve.cnth`"] #[inline] pub fn r#aarch64_sve_cnth(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[844], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.sve.cntp`"] #[inline] pub fn r#aarch64_sve_cntp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[845], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.cntp.c16`"] #[inline] pub fn r#aarch64_sve_cntp_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[846], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.cntp.c32`"] #[inline] pub fn r#aarch64_sve_cntp_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[847], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.cntp.c64`"] #[inline] pub fn r#aarch64_sve_cntp_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[848], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.cntp.c8`"] #[inline] pub fn r#aarch64_sve_cntp_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[849], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.cntw`"] #[inline] pub fn r#aarch64_sve_cntw(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[850], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.sve.compact`"] #[inline] pub fn r#aarch64_sve_compact(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[851], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.convert.from.svbool`"] #[inline] pub fn r#aarch64_sve_convert_from_svbool(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[852], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.convert.to.svbool`"] #[inline] pub fn r#aarch64_sve_convert_to_svbool(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[853], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.dup`"] #[inline] pub fn r#aarch64_sve_dup(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[854], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.dup.laneq`"] #[inline] pub fn r#aarch64_sve_dup_laneq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[855], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.dup.x`"] #[inline] pub fn r#aarch64_sve_dup_x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[856], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.dupq.lane`"] #[inline] pub fn r#aarch64_sve_dupq_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[857], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.eor`"] #[inline] pub fn r#aarch64_sve_eor(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[858], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.eor.u`"] #[inline] pub fn r#aarch64_sve_eor_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[859], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.eor.z`"] #[inline] pub fn r#aarch64_sve_eor_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[860], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.eor3`"] #[inline] pub fn r#aarch64_sve_eor3(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[861], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.eorbt`"] #[inline] pub fn r#aarch64_sve_eorbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[862], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.eorqv`"] #[inline] pub fn r#aarch64_sve_eorqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[863], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.eortb`"] #[inline] pub fn r#aarch64_sve_eortb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[864], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.eorv`"] #[inline] pub fn r#aarch64_sve_eorv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[865], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.expand`"] #[inline] pub fn r#aarch64_sve_expand(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[866], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ext`"] #[inline] pub fn r#aarch64_sve_ext(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[867], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.extq`"] #[inline] pub fn r#aarch64_sve_extq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[868], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.fabd`"] #[inline] pub fn r#aarch64_sve_fabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[869], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fabd.u`"] #[inline] pub fn r#aarch64_sve_fabd_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[870], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fabs`"] #[inline] pub fn r#aarch64_sve_fabs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[871], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.facge`"] #[inline] pub fn r#aarch64_sve_facge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[872], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.facgt`"] #[inline] pub fn r#aarch64_sve_facgt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[873], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fadd`"] #[inline] pub fn r#aarch64_sve_fadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[874], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fadd.u`"] #[inline] pub fn r#aarch64_sve_fadd_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[875], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fadda`"] #[inline] pub fn r#aarch64_sve_fadda(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[876], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.faddp`"] #[inline] pub fn r#aarch64_sve_faddp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[877], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.faddqv`"] #[inline] pub fn r#aarch64_sve_faddqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[878], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.faddv`"] #[inline] pub fn r#aarch64_sve_faddv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[879], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.famax`"] #[inline] pub fn r#aarch64_sve_famax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[880], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.famax.u`"] #[inline] pub fn r#aarch64_sve_famax_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[881], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.famin`"] #[inline] pub fn r#aarch64_sve_famin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[882], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.famin.u`"] #[inline] pub fn r#aarch64_sve_famin_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[883], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcadd`"] #[inline] pub fn r#aarch64_sve_fcadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[884], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fclamp`"] #[inline] pub fn r#aarch64_sve_fclamp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[885], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fclamp.single.x2`"] #[inline] pub fn r#aarch64_sve_fclamp_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[886], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fclamp.single.x4`"] #[inline] pub fn r#aarch64_sve_fclamp_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[887], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.fcmla`"] #[inline] pub fn r#aarch64_sve_fcmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[888], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.fcmla.lane`"] #[inline] pub fn r#aarch64_sve_fcmla_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[889], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.fcmpeq`"] #[inline] pub fn r#aarch64_sve_fcmpeq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[890], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcmpge`"] #[inline] pub fn r#aarch64_sve_fcmpge(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[891], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcmpgt`"] #[inline] pub fn r#aarch64_sve_fcmpgt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[892], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcmpne`"] #[inline] pub fn r#aarch64_sve_fcmpne(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[893], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcmpuo`"] #[inline] pub fn r#aarch64_sve_fcmpuo(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[894], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt`"] #[inline] pub fn r#aarch64_sve_fcvt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[895], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.bf16f32.v2`"] #[inline] pub fn r#aarch64_sve_fcvt_bf16f32_v2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[896], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.f16f32`"] #[inline] pub fn r#aarch64_sve_fcvt_f16f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[897], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.f16f64`"] #[inline] pub fn r#aarch64_sve_fcvt_f16f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[898], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.f32f16`"] #[inline] pub fn r#aarch64_sve_fcvt_f32f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[899], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.f32f64`"] #[inline] pub fn r#aarch64_sve_fcvt_f32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[900], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.f64f16`"] #[inline] pub fn r#aarch64_sve_fcvt_f64f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[901], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.f64f32`"] #[inline] pub fn r#aarch64_sve_fcvt_f64f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[902], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvt.widen.x2`"] #[inline] pub fn r#aarch64_sve_fcvt_widen_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[903], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fcvt.x2`"] #[inline] pub fn r#aarch64_sve_fcvt_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[904], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fcvtl.widen.x2`"] #[inline] pub fn r#aarch64_sve_fcvtl_widen_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[905], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fcvtlt.f32f16`"] #[inline] pub fn r#aarch64_sve_fcvtlt_f32f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[906], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtlt.f64f32`"] #[inline] pub fn r#aarch64_sve_fcvtlt_f64f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[907], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtn.x2`"] #[inline] pub fn r#aarch64_sve_fcvtn_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[908], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fcvtnt.bf16f32.v2`"] #[inline] pub fn r#aarch64_sve_fcvtnt_bf16f32_v2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[909], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtnt.f16f32`"] #[inline] pub fn r#aarch64_sve_fcvtnt_f16f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[910], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtnt.f32f64`"] #[inline] pub fn r#aarch64_sve_fcvtnt_f32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[911], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtnt.z.bf16f32`"] #[inline] pub fn r#aarch64_sve_fcvtnt_z_bf16f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[912], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtnt.z.f16f32`"] #[inline] pub fn r#aarch64_sve_fcvtnt_z_f16f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[913], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtnt.z.f32f64`"] #[inline] pub fn r#aarch64_sve_fcvtnt_z_f32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[914], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtx.f32f64`"] #[inline] pub fn r#aarch64_sve_fcvtx_f32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[915], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtxnt.f32f64`"] #[inline] pub fn r#aarch64_sve_fcvtxnt_f32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[916], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtxnt.z.f32f64`"] #[inline] pub fn r#aarch64_sve_fcvtxnt_z_f32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[917], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzs`"] #[inline] pub fn r#aarch64_sve_fcvtzs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[918], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzs.i32f16`"] #[inline] pub fn r#aarch64_sve_fcvtzs_i32f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[919], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzs.i32f64`"] #[inline] pub fn r#aarch64_sve_fcvtzs_i32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[920], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzs.i64f16`"] #[inline] pub fn r#aarch64_sve_fcvtzs_i64f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[921], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzs.i64f32`"] #[inline] pub fn r#aarch64_sve_fcvtzs_i64f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[922], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzs.x2`"] #[inline] pub fn r#aarch64_sve_fcvtzs_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[923], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fcvtzs.x4`"] #[inline] pub fn r#aarch64_sve_fcvtzs_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[924], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fcvtzu`"] #[inline] pub fn r#aarch64_sve_fcvtzu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[925], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzu.i32f16`"] #[inline] pub fn r#aarch64_sve_fcvtzu_i32f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[926], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzu.i32f64`"] #[inline] pub fn r#aarch64_sve_fcvtzu_i32f64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[927], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzu.i64f16`"] #[inline] pub fn r#aarch64_sve_fcvtzu_i64f16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[928], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzu.i64f32`"] #[inline] pub fn r#aarch64_sve_fcvtzu_i64f32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[929], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fcvtzu.x2`"] #[inline] pub fn r#aarch64_sve_fcvtzu_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[930], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fcvtzu.x4`"] #[inline] pub fn r#aarch64_sve_fcvtzu_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[931], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fdiv`"] #[inline] pub fn r#aarch64_sve_fdiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[932], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fdiv.u`"] #[inline] pub fn r#aarch64_sve_fdiv_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[933], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fdivr`"] #[inline] pub fn r#aarch64_sve_fdivr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[934], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fdot.lane.x2`"] #[inline] pub fn r#aarch64_sve_fdot_lane_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[935], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fdot.x2`"] #[inline] pub fn r#aarch64_sve_fdot_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[936], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fexpa.x`"] #[inline] pub fn r#aarch64_sve_fexpa_x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[937], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.firstp`"] #[inline] pub fn r#aarch64_sve_firstp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[938], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.flogb`"] #[inline] pub fn r#aarch64_sve_flogb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[939], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmad`"] #[inline] pub fn r#aarch64_sve_fmad(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[940], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmax`"] #[inline] pub fn r#aarch64_sve_fmax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[941], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmax.single.x2`"] #[inline] pub fn r#aarch64_sve_fmax_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[942], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmax.single.x4`"] #[inline] pub fn r#aarch64_sve_fmax_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[943], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.fmax.u`"] #[inline] pub fn r#aarch64_sve_fmax_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[944], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmax.x2`"] #[inline] pub fn r#aarch64_sve_fmax_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[945], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmax.x4`"] #[inline] pub fn r#aarch64_sve_fmax_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[946], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.fmaxnm`"] #[inline] pub fn r#aarch64_sve_fmaxnm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[947], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmaxnm.single.x2`"] #[inline] pub fn r#aarch64_sve_fmaxnm_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[948], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmaxnm.single.x4`"] #[inline] pub fn r#aarch64_sve_fmaxnm_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[949], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.fmaxnm.u`"] #[inline] pub fn r#aarch64_sve_fmaxnm_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[950], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmaxnm.x2`"] #[inline] pub fn r#aarch64_sve_fmaxnm_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[951], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmaxnm.x4`"] #[inline] pub fn r#aarch64_sve_fmaxnm_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[952], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.fmaxnmp`"] #[inline] pub fn r#aarch64_sve_fmaxnmp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[953], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmaxnmqv`"] #[inline] pub fn r#aarch64_sve_fmaxnmqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[954], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fmaxnmv`"] #[inline] pub fn r#aarch64_sve_fmaxnmv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[955], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fmaxp`"] #[inline] pub fn r#aarch64_sve_fmaxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[956], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmaxqv`"] #[inline] pub fn r#aarch64_sve_fmaxqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[957], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fmaxv`"] #[inline] pub fn r#aarch64_sve_fmaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[958], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fmin`"] #[inline] pub fn r#aarch64_sve_fmin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[959], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmin.single.x2`"] #[inline] pub fn r#aarch64_sve_fmin_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[960], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmin.single.x4`"] #[inline] pub fn r#aarch64_sve_fmin_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[961], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.fmin.u`"] #[inline] pub fn r#aarch64_sve_fmin_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[962], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmin.x2`"] #[inline] pub fn r#aarch64_sve_fmin_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[963], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmin.x4`"] #[inline] pub fn r#aarch64_sve_fmin_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[964], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.fminnm`"] #[inline] pub fn r#aarch64_sve_fminnm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[965], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fminnm.single.x2`"] #[inline] pub fn r#aarch64_sve_fminnm_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[966], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fminnm.single.x4`"] #[inline] pub fn r#aarch64_sve_fminnm_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[967], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.fminnm.u`"] #[inline] pub fn r#aarch64_sve_fminnm_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[968], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fminnm.x2`"] #[inline] pub fn r#aarch64_sve_fminnm_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[969], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fminnm.x4`"] #[inline] pub fn r#aarch64_sve_fminnm_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[970], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.fminnmp`"] #[inline] pub fn r#aarch64_sve_fminnmp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[971], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fminnmqv`"] #[inline] pub fn r#aarch64_sve_fminnmqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[972], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fminnmv`"] #[inline] pub fn r#aarch64_sve_fminnmv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[973], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fminp`"] #[inline] pub fn r#aarch64_sve_fminp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[974], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fminqv`"] #[inline] pub fn r#aarch64_sve_fminqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[975], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fminv`"] #[inline] pub fn r#aarch64_sve_fminv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[976], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fmla`"] #[inline] pub fn r#aarch64_sve_fmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[977], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmla.lane`"] #[inline] pub fn r#aarch64_sve_fmla_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[978], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fmla.u`"] #[inline] pub fn r#aarch64_sve_fmla_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[979], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmlalb`"] #[inline] pub fn r#aarch64_sve_fmlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[980], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmlalb.lane`"] #[inline] pub fn r#aarch64_sve_fmlalb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[981], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fmlalt`"] #[inline] pub fn r#aarch64_sve_fmlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[982], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmlalt.lane`"] #[inline] pub fn r#aarch64_sve_fmlalt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[983], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fmls`"] #[inline] pub fn r#aarch64_sve_fmls(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[984], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmls.lane`"] #[inline] pub fn r#aarch64_sve_fmls_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[985], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fmls.u`"] #[inline] pub fn r#aarch64_sve_fmls_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[986], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmlslb`"] #[inline] pub fn r#aarch64_sve_fmlslb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[987], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmlslb.lane`"] #[inline] pub fn r#aarch64_sve_fmlslb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[988], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fmlslt`"] #[inline] pub fn r#aarch64_sve_fmlslt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[989], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmlslt.lane`"] #[inline] pub fn r#aarch64_sve_fmlslt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[990], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fmmla`"] #[inline] pub fn r#aarch64_sve_fmmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[991], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmsb`"] #[inline] pub fn r#aarch64_sve_fmsb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[992], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmul`"] #[inline] pub fn r#aarch64_sve_fmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[993], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmul.lane`"] #[inline] pub fn r#aarch64_sve_fmul_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[994], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.fmul.single.x2`"] #[inline] pub fn r#aarch64_sve_fmul_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[995], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmul.single.x4`"] #[inline] pub fn r#aarch64_sve_fmul_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[996], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.fmul.u`"] #[inline] pub fn r#aarch64_sve_fmul_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[997], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmul.x2`"] #[inline] pub fn r#aarch64_sve_fmul_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[998], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fmul.x4`"] #[inline] pub fn r#aarch64_sve_fmul_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[999], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.fmulx`"] #[inline] pub fn r#aarch64_sve_fmulx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1000], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fmulx.u`"] #[inline] pub fn r#aarch64_sve_fmulx_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1001], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fneg`"] #[inline] pub fn r#aarch64_sve_fneg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1002], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fnmad`"] #[inline] pub fn r#aarch64_sve_fnmad(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1003], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fnmla`"] #[inline] pub fn r#aarch64_sve_fnmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1004], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fnmla.u`"] #[inline] pub fn r#aarch64_sve_fnmla_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1005], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fnmls`"] #[inline] pub fn r#aarch64_sve_fnmls(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1006], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fnmls.u`"] #[inline] pub fn r#aarch64_sve_fnmls_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1007], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fnmsb`"] #[inline] pub fn r#aarch64_sve_fnmsb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1008], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvt.x2`"] #[inline] pub fn r#aarch64_sve_fp8_cvt_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1009], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvt.x4`"] #[inline] pub fn r#aarch64_sve_fp8_cvt_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1010], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvt1`"] #[inline] pub fn r#aarch64_sve_fp8_cvt1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1011], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvt1.x2`"] #[inline] pub fn r#aarch64_sve_fp8_cvt1_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[1012], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvt2`"] #[inline] pub fn r#aarch64_sve_fp8_cvt2(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1013], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvt2.x2`"] #[inline] pub fn r#aarch64_sve_fp8_cvt2_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[1014], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtl1.x2`"] #[inline] pub fn r#aarch64_sve_fp8_cvtl1_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[1015], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtl2.x2`"] #[inline] pub fn r#aarch64_sve_fp8_cvtl2_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[1016], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtlt1`"] #[inline] pub fn r#aarch64_sve_fp8_cvtlt1(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1017], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtlt2`"] #[inline] pub fn r#aarch64_sve_fp8_cvtlt2(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1018], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtn`"] #[inline] pub fn r#aarch64_sve_fp8_cvtn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1019], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtn.x4`"] #[inline] pub fn r#aarch64_sve_fp8_cvtn_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1020], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtnb`"] #[inline] pub fn r#aarch64_sve_fp8_cvtnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1021], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fp8.cvtnt`"] #[inline] pub fn r#aarch64_sve_fp8_cvtnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1022], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fdot`"] #[inline] pub fn r#aarch64_sve_fp8_fdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1023], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fdot.lane`"] #[inline] pub fn r#aarch64_sve_fp8_fdot_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1024], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalb`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1025], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalb.lane`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1026], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlallbb`"] #[inline] pub fn r#aarch64_sve_fp8_fmlallbb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1027], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlallbb.lane`"] #[inline] pub fn r#aarch64_sve_fp8_fmlallbb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1028], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlallbt`"] #[inline] pub fn r#aarch64_sve_fp8_fmlallbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1029], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlallbt.lane`"] #[inline] pub fn r#aarch64_sve_fp8_fmlallbt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1030], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalltb`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalltb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1031], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalltb.lane`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalltb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1032], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalltt`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalltt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1033], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalltt.lane`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalltt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1034], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalt`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1035], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmlalt.lane`"] #[inline] pub fn r#aarch64_sve_fp8_fmlalt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1036], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.fp8.fmmla`"] #[inline] pub fn r#aarch64_sve_fp8_fmmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1037], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frecpe.x`"] #[inline] pub fn r#aarch64_sve_frecpe_x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1038], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.frecps.x`"] #[inline] pub fn r#aarch64_sve_frecps_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1039], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.frecpx`"] #[inline] pub fn r#aarch64_sve_frecpx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1040], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frint32x`"] #[inline] pub fn r#aarch64_sve_frint32x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1041], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frint32z`"] #[inline] pub fn r#aarch64_sve_frint32z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1042], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frint64x`"] #[inline] pub fn r#aarch64_sve_frint64x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1043], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frint64z`"] #[inline] pub fn r#aarch64_sve_frint64z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1044], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frinta`"] #[inline] pub fn r#aarch64_sve_frinta(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1045], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frinta.x2`"] #[inline] pub fn r#aarch64_sve_frinta_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1046], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.frinta.x4`"] #[inline] pub fn r#aarch64_sve_frinta_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1047], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.frinti`"] #[inline] pub fn r#aarch64_sve_frinti(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1048], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frintm`"] #[inline] pub fn r#aarch64_sve_frintm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1049], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frintm.x2`"] #[inline] pub fn r#aarch64_sve_frintm_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1050], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.frintm.x4`"] #[inline] pub fn r#aarch64_sve_frintm_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1051], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.frintn`"] #[inline] pub fn r#aarch64_sve_frintn(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1052], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frintn.x2`"] #[inline] pub fn r#aarch64_sve_frintn_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1053], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.frintn.x4`"] #[inline] pub fn r#aarch64_sve_frintn_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1054], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.frintp`"] #[inline] pub fn r#aarch64_sve_frintp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1055], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frintp.x2`"] #[inline] pub fn r#aarch64_sve_frintp_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1056], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.frintp.x4`"] #[inline] pub fn r#aarch64_sve_frintp_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1057], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.frintx`"] #[inline] pub fn r#aarch64_sve_frintx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1058], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frintz`"] #[inline] pub fn r#aarch64_sve_frintz(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1059], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.frsqrte.x`"] #[inline] pub fn r#aarch64_sve_frsqrte_x(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1060], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.frsqrts.x`"] #[inline] pub fn r#aarch64_sve_frsqrts_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1061], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.fscale`"] #[inline] pub fn r#aarch64_sve_fscale(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1062], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fscale.single.x2`"] #[inline] pub fn r#aarch64_sve_fscale_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1063], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fscale.single.x4`"] #[inline] pub fn r#aarch64_sve_fscale_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1064], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.fscale.x2`"] #[inline] pub fn r#aarch64_sve_fscale_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1065], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.fscale.x4`"] #[inline] pub fn r#aarch64_sve_fscale_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1066], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.fsqrt`"] #[inline] pub fn r#aarch64_sve_fsqrt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1067], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fsub`"] #[inline] pub fn r#aarch64_sve_fsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1068], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fsub.u`"] #[inline] pub fn r#aarch64_sve_fsub_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1069], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.fsubr`"] #[inline] pub fn r#aarch64_sve_fsubr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1070], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ftmad.x`"] #[inline] pub fn r#aarch64_sve_ftmad_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1071], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.ftsmul.x`"] #[inline] pub fn r#aarch64_sve_ftsmul_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1072], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ftssel.x`"] #[inline] pub fn r#aarch64_sve_ftssel_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1073], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.histcnt`"] #[inline] pub fn r#aarch64_sve_histcnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1074], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.histseg`"] #[inline] pub fn r#aarch64_sve_histseg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1075], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.index`"] #[inline] pub fn r#aarch64_sve_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1076], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.insr`"] #[inline] pub fn r#aarch64_sve_insr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1077], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.lasta`"] #[inline] pub fn r#aarch64_sve_lasta(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1078], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.lastb`"] #[inline] pub fn r#aarch64_sve_lastb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1079], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.lastp`"] #[inline] pub fn r#aarch64_sve_lastp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1080], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld1`"] #[inline] pub fn r#aarch64_sve_ld1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1081], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld1.gather`"] #[inline] pub fn r#aarch64_sve_ld1_gather(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1082], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1.gather.index`"] #[inline] pub fn r#aarch64_sve_ld1_gather_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1083], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_ld1_gather_scalar_offset(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1084], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1.gather.sxtw`"] #[inline] pub fn r#aarch64_sve_ld1_gather_sxtw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1085], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1.gather.sxtw.index`"] #[inline] pub fn r#aarch64_sve_ld1_gather_sxtw_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1086], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1.gather.uxtw`"] #[inline] pub fn r#aarch64_sve_ld1_gather_uxtw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1087], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1.gather.uxtw.index`"] #[inline] pub fn r#aarch64_sve_ld1_gather_uxtw_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1088], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1.pn.x2`"] #[inline] pub fn r#aarch64_sve_ld1_pn_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1089], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld1.pn.x4`"] #[inline] pub fn r#aarch64_sve_ld1_pn_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1090], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld1q.gather.index`"] #[inline] pub fn r#aarch64_sve_ld1q_gather_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1091], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1q.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_ld1q_gather_scalar_offset(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1092], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1q.gather.vector.offset`"] #[inline] pub fn r#aarch64_sve_ld1q_gather_vector_offset(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1093], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ld1ro`"] #[inline] pub fn r#aarch64_sve_ld1ro(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1094], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld1rq`"] #[inline] pub fn r#aarch64_sve_ld1rq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1095], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld1udq`"] #[inline] pub fn r#aarch64_sve_ld1udq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1096], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld1uwq`"] #[inline] pub fn r#aarch64_sve_ld1uwq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1097], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld2.sret`"] #[inline] pub fn r#aarch64_sve_ld2_sret(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1098], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld2q.sret`"] #[inline] pub fn r#aarch64_sve_ld2q_sret(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1099], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld3.sret`"] #[inline] pub fn r#aarch64_sve_ld3_sret(b: &Builder<'_>, results: [Type; 3], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1100], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld3q.sret`"] #[inline] pub fn r#aarch64_sve_ld3q_sret(b: &Builder<'_>, results: [Type; 3], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1101], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld4.sret`"] #[inline] pub fn r#aarch64_sve_ld4_sret(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1102], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ld4q.sret`"] #[inline] pub fn r#aarch64_sve_ld4q_sret(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1103], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ldff1`"] #[inline] pub fn r#aarch64_sve_ldff1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1104], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ldff1.gather`"] #[inline] pub fn r#aarch64_sve_ldff1_gather(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1105], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldff1.gather.index`"] #[inline] pub fn r#aarch64_sve_ldff1_gather_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1106], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldff1.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_ldff1_gather_scalar_offset(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1107], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldff1.gather.sxtw`"] #[inline] pub fn r#aarch64_sve_ldff1_gather_sxtw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1108], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldff1.gather.sxtw.index`"] #[inline] pub fn r#aarch64_sve_ldff1_gather_sxtw_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1109], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldff1.gather.uxtw`"] #[inline] pub fn r#aarch64_sve_ldff1_gather_uxtw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1110], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldff1.gather.uxtw.index`"] #[inline] pub fn r#aarch64_sve_ldff1_gather_uxtw_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1111], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldnf1`"] #[inline] pub fn r#aarch64_sve_ldnf1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1112], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ldnt1`"] #[inline] pub fn r#aarch64_sve_ldnt1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1113], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ldnt1.gather`"] #[inline] pub fn r#aarch64_sve_ldnt1_gather(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1114], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldnt1.gather.index`"] #[inline] pub fn r#aarch64_sve_ldnt1_gather_index(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1115], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldnt1.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_ldnt1_gather_scalar_offset(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1116], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldnt1.gather.uxtw`"] #[inline] pub fn r#aarch64_sve_ldnt1_gather_uxtw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1117], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ldnt1.pn.x2`"] #[inline] pub fn r#aarch64_sve_ldnt1_pn_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1118], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ldnt1.pn.x4`"] #[inline] pub fn r#aarch64_sve_ldnt1_pn_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1119], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.lsl`"] #[inline] pub fn r#aarch64_sve_lsl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1120], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.lsl.u`"] #[inline] pub fn r#aarch64_sve_lsl_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1121], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.lsl.wide`"] #[inline] pub fn r#aarch64_sve_lsl_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1122], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.lsr`"] #[inline] pub fn r#aarch64_sve_lsr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1123], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.lsr.u`"] #[inline] pub fn r#aarch64_sve_lsr_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1124], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.lsr.wide`"] #[inline] pub fn r#aarch64_sve_lsr_wide(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1125], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.luti2.lane`"] #[inline] pub fn r#aarch64_sve_luti2_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1126], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.luti4.lane`"] #[inline] pub fn r#aarch64_sve_luti4_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1127], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.luti4.lane.x2`"] #[inline] pub fn r#aarch64_sve_luti4_lane_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1128], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.mad`"] #[inline] pub fn r#aarch64_sve_mad(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1129], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.match`"] #[inline] pub fn r#aarch64_sve_match(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1130], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.mla`"] #[inline] pub fn r#aarch64_sve_mla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1131], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.mla.lane`"] #[inline] pub fn r#aarch64_sve_mla_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1132], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.mla.u`"] #[inline] pub fn r#aarch64_sve_mla_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1133], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.mls`"] #[inline] pub fn r#aarch64_sve_mls(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1134], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.mls.lane`"] #[inline] pub fn r#aarch64_sve_mls_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1135], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.mls.u`"] #[inline] pub fn r#aarch64_sve_mls_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1136], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.msb`"] #[inline] pub fn r#aarch64_sve_msb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1137], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.mul`"] #[inline] pub fn r#aarch64_sve_mul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1138], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.mul.lane`"] #[inline] pub fn r#aarch64_sve_mul_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1139], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.mul.u`"] #[inline] pub fn r#aarch64_sve_mul_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1140], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.nand.z`"] #[inline] pub fn r#aarch64_sve_nand_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1141], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.nbsl`"] #[inline] pub fn r#aarch64_sve_nbsl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1142], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.neg`"] #[inline] pub fn r#aarch64_sve_neg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1143], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.nmatch`"] #[inline] pub fn r#aarch64_sve_nmatch(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1144], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.nor.z`"] #[inline] pub fn r#aarch64_sve_nor_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1145], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.not`"] #[inline] pub fn r#aarch64_sve_not(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1146], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.orn.z`"] #[inline] pub fn r#aarch64_sve_orn_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1147], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.orqv`"] #[inline] pub fn r#aarch64_sve_orqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1148], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.orr`"] #[inline] pub fn r#aarch64_sve_orr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1149], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.orr.u`"] #[inline] pub fn r#aarch64_sve_orr_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1150], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.orr.z`"] #[inline] pub fn r#aarch64_sve_orr_z(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1151], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.orv`"] #[inline] pub fn r#aarch64_sve_orv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1152], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.pext`"] #[inline] pub fn r#aarch64_sve_pext(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1153], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.pext.x2`"] #[inline] pub fn r#aarch64_sve_pext_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1154], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.pfirst`"] #[inline] pub fn r#aarch64_sve_pfirst(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1155], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.pmlal.pair.x2`"] #[inline] pub fn r#aarch64_sve_pmlal_pair_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1156], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.pmov.to.pred.lane`"] #[inline] pub fn r#aarch64_sve_pmov_to_pred_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1157], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.pmov.to.pred.lane.zero`"] #[inline] pub fn r#aarch64_sve_pmov_to_pred_lane_zero(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1158], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.pmov.to.vector.lane.merging`"] #[inline] pub fn r#aarch64_sve_pmov_to_vector_lane_merging(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1159], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.pmov.to.vector.lane.zeroing`"] #[inline] pub fn r#aarch64_sve_pmov_to_vector_lane_zeroing(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1160], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.pmul`"] #[inline] pub fn r#aarch64_sve_pmul(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1161], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.pmull.pair.x2`"] #[inline] pub fn r#aarch64_sve_pmull_pair_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1162], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.pmullb.pair`"] #[inline] pub fn r#aarch64_sve_pmullb_pair(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1163], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.pmullt.pair`"] #[inline] pub fn r#aarch64_sve_pmullt_pair(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1164], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.pnext`"] #[inline] pub fn r#aarch64_sve_pnext(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1165], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.prf`"] #[inline] pub fn r#aarch64_sve_prf(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1166], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.prfb.gather.index`"] #[inline] pub fn r#aarch64_sve_prfb_gather_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1167], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfb.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_prfb_gather_scalar_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1168], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfb.gather.sxtw.index`"] #[inline] pub fn r#aarch64_sve_prfb_gather_sxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1169], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfb.gather.uxtw.index`"] #[inline] pub fn r#aarch64_sve_prfb_gather_uxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1170], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfd.gather.index`"] #[inline] pub fn r#aarch64_sve_prfd_gather_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1171], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfd.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_prfd_gather_scalar_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1172], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfd.gather.sxtw.index`"] #[inline] pub fn r#aarch64_sve_prfd_gather_sxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1173], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfd.gather.uxtw.index`"] #[inline] pub fn r#aarch64_sve_prfd_gather_uxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1174], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfh.gather.index`"] #[inline] pub fn r#aarch64_sve_prfh_gather_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1175], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfh.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_prfh_gather_scalar_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1176], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfh.gather.sxtw.index`"] #[inline] pub fn r#aarch64_sve_prfh_gather_sxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1177], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfh.gather.uxtw.index`"] #[inline] pub fn r#aarch64_sve_prfh_gather_uxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1178], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfw.gather.index`"] #[inline] pub fn r#aarch64_sve_prfw_gather_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1179], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfw.gather.scalar.offset`"] #[inline] pub fn r#aarch64_sve_prfw_gather_scalar_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1180], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfw.gather.sxtw.index`"] #[inline] pub fn r#aarch64_sve_prfw_gather_sxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1181], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.prfw.gather.uxtw.index`"] #[inline] pub fn r#aarch64_sve_prfw_gather_uxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1182], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.psel`"] #[inline] pub fn r#aarch64_sve_psel(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1183], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ptest.any`"] #[inline] pub fn r#aarch64_sve_ptest_any(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1184], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ptest.first`"] #[inline] pub fn r#aarch64_sve_ptest_first(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1185], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ptest.last`"] #[inline] pub fn r#aarch64_sve_ptest_last(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1186], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ptrue`"] #[inline] pub fn r#aarch64_sve_ptrue(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Built { b.intrinsic(&ALL[1187], &results, &[Operand::Imm(a0)]) }
#[doc = "`llvm.aarch64.sve.ptrue.c16`"] #[inline] pub fn r#aarch64_sve_ptrue_c16(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1188], &results, &[]) }
#[doc = "`llvm.aarch64.sve.ptrue.c32`"] #[inline] pub fn r#aarch64_sve_ptrue_c32(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1189], &results, &[]) }
#[doc = "`llvm.aarch64.sve.ptrue.c64`"] #[inline] pub fn r#aarch64_sve_ptrue_c64(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1190], &results, &[]) }
#[doc = "`llvm.aarch64.sve.ptrue.c8`"] #[inline] pub fn r#aarch64_sve_ptrue_c8(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1191], &results, &[]) }
#[doc = "`llvm.aarch64.sve.punpkhi`"] #[inline] pub fn r#aarch64_sve_punpkhi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1192], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.punpklo`"] #[inline] pub fn r#aarch64_sve_punpklo(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1193], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.raddhnb`"] #[inline] pub fn r#aarch64_sve_raddhnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1194], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.raddhnt`"] #[inline] pub fn r#aarch64_sve_raddhnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1195], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.rax1`"] #[inline] pub fn r#aarch64_sve_rax1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1196], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.rbit`"] #[inline] pub fn r#aarch64_sve_rbit(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1197], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.rdffr`"] #[inline] pub fn r#aarch64_sve_rdffr(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1198], &results, &[]) }
#[doc = "`llvm.aarch64.sve.rdffr.z`"] #[inline] pub fn r#aarch64_sve_rdffr_z(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1199], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.rev.b16`"] #[inline] pub fn r#aarch64_sve_rev_b16(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1200], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.rev.b32`"] #[inline] pub fn r#aarch64_sve_rev_b32(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1201], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.rev.b64`"] #[inline] pub fn r#aarch64_sve_rev_b64(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1202], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.revb`"] #[inline] pub fn r#aarch64_sve_revb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1203], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.revd`"] #[inline] pub fn r#aarch64_sve_revd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1204], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.revh`"] #[inline] pub fn r#aarch64_sve_revh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1205], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.revw`"] #[inline] pub fn r#aarch64_sve_revw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1206], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.rshrnb`"] #[inline] pub fn r#aarch64_sve_rshrnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1207], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.rshrnt`"] #[inline] pub fn r#aarch64_sve_rshrnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1208], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.rsubhnb`"] #[inline] pub fn r#aarch64_sve_rsubhnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1209], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.rsubhnt`"] #[inline] pub fn r#aarch64_sve_rsubhnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1210], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.saba`"] #[inline] pub fn r#aarch64_sve_saba(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1211], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sabalb`"] #[inline] pub fn r#aarch64_sve_sabalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1212], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sabalt`"] #[inline] pub fn r#aarch64_sve_sabalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1213], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sabd`"] #[inline] pub fn r#aarch64_sve_sabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1214], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sabd.u`"] #[inline] pub fn r#aarch64_sve_sabd_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1215], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sabdlb`"] #[inline] pub fn r#aarch64_sve_sabdlb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1216], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sabdlt`"] #[inline] pub fn r#aarch64_sve_sabdlt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1217], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sadalp`"] #[inline] pub fn r#aarch64_sve_sadalp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1218], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.saddlb`"] #[inline] pub fn r#aarch64_sve_saddlb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1219], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.saddlbt`"] #[inline] pub fn r#aarch64_sve_saddlbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1220], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.saddlt`"] #[inline] pub fn r#aarch64_sve_saddlt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1221], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.saddv`"] #[inline] pub fn r#aarch64_sve_saddv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1222], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.saddwb`"] #[inline] pub fn r#aarch64_sve_saddwb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1223], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.saddwt`"] #[inline] pub fn r#aarch64_sve_saddwt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1224], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sbclb`"] #[inline] pub fn r#aarch64_sve_sbclb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1225], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sbclt`"] #[inline] pub fn r#aarch64_sve_sbclt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1226], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sclamp`"] #[inline] pub fn r#aarch64_sve_sclamp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1227], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sclamp.single.x2`"] #[inline] pub fn r#aarch64_sve_sclamp_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1228], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sclamp.single.x4`"] #[inline] pub fn r#aarch64_sve_sclamp_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1229], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.scvtf`"] #[inline] pub fn r#aarch64_sve_scvtf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1230], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.scvtf.f16i32`"] #[inline] pub fn r#aarch64_sve_scvtf_f16i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1231], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.scvtf.f16i64`"] #[inline] pub fn r#aarch64_sve_scvtf_f16i64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1232], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.scvtf.f32i64`"] #[inline] pub fn r#aarch64_sve_scvtf_f32i64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1233], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.scvtf.f64i32`"] #[inline] pub fn r#aarch64_sve_scvtf_f64i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1234], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.scvtf.x2`"] #[inline] pub fn r#aarch64_sve_scvtf_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1235], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.scvtf.x4`"] #[inline] pub fn r#aarch64_sve_scvtf_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1236], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sdiv`"] #[inline] pub fn r#aarch64_sve_sdiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1237], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sdiv.u`"] #[inline] pub fn r#aarch64_sve_sdiv_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1238], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sdivr`"] #[inline] pub fn r#aarch64_sve_sdivr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1239], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sdot`"] #[inline] pub fn r#aarch64_sve_sdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1240], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sdot.lane`"] #[inline] pub fn r#aarch64_sve_sdot_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1241], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sdot.lane.x2`"] #[inline] pub fn r#aarch64_sve_sdot_lane_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1242], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sdot.x2`"] #[inline] pub fn r#aarch64_sve_sdot_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1243], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sel`"] #[inline] pub fn r#aarch64_sve_sel(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1244], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sel.x2`"] #[inline] pub fn r#aarch64_sve_sel_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1245], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.sel.x4`"] #[inline] pub fn r#aarch64_sve_sel_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg, a8: Reg) -> Built { b.intrinsic(&ALL[1246], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7), reg(a8)]) }
#[doc = "`llvm.aarch64.sve.setffr`"] #[inline] pub fn r#aarch64_sve_setffr(b: &Builder<'_>, results: [Type; 0]) -> Built { b.intrinsic(&ALL[1247], &results, &[]) }
#[doc = "`llvm.aarch64.sve.shadd`"] #[inline] pub fn r#aarch64_sve_shadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1248], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.shrnb`"] #[inline] pub fn r#aarch64_sve_shrnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1249], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.shrnt`"] #[inline] pub fn r#aarch64_sve_shrnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1250], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.shsub`"] #[inline] pub fn r#aarch64_sve_shsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1251], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.shsub.u`"] #[inline] pub fn r#aarch64_sve_shsub_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1252], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.shsubr`"] #[inline] pub fn r#aarch64_sve_shsubr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1253], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sli`"] #[inline] pub fn r#aarch64_sve_sli(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1254], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sm4e`"] #[inline] pub fn r#aarch64_sve_sm4e(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1255], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sm4ekey`"] #[inline] pub fn r#aarch64_sve_sm4ekey(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1256], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.smax`"] #[inline] pub fn r#aarch64_sve_smax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1257], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smax.single.x2`"] #[inline] pub fn r#aarch64_sve_smax_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1258], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smax.single.x4`"] #[inline] pub fn r#aarch64_sve_smax_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1259], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.smax.u`"] #[inline] pub fn r#aarch64_sve_smax_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1260], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smax.x2`"] #[inline] pub fn r#aarch64_sve_smax_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1261], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.smax.x4`"] #[inline] pub fn r#aarch64_sve_smax_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1262], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.smaxp`"] #[inline] pub fn r#aarch64_sve_smaxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1263], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smaxqv`"] #[inline] pub fn r#aarch64_sve_smaxqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1264], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.smaxv`"] #[inline] pub fn r#aarch64_sve_smaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1265], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.smin`"] #[inline] pub fn r#aarch64_sve_smin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1266], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smin.single.x2`"] #[inline] pub fn r#aarch64_sve_smin_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1267], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smin.single.x4`"] #[inline] pub fn r#aarch64_sve_smin_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1268], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.smin.u`"] #[inline] pub fn r#aarch64_sve_smin_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1269], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smin.x2`"] #[inline] pub fn r#aarch64_sve_smin_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1270], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.smin.x4`"] #[inline] pub fn r#aarch64_sve_smin_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1271], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.sminp`"] #[inline] pub fn r#aarch64_sve_sminp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1272], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sminqv`"] #[inline] pub fn r#aarch64_sve_sminqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1273], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sminv`"] #[inline] pub fn r#aarch64_sve_sminv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1274], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.smlalb`"] #[inline] pub fn r#aarch64_sve_smlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1275], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smlalb.lane`"] #[inline] pub fn r#aarch64_sve_smlalb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1276], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.smlalt`"] #[inline] pub fn r#aarch64_sve_smlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1277], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smlalt.lane`"] #[inline] pub fn r#aarch64_sve_smlalt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1278], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.smlslb`"] #[inline] pub fn r#aarch64_sve_smlslb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1279], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smlslb.lane`"] #[inline] pub fn r#aarch64_sve_smlslb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1280], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.smlslt`"] #[inline] pub fn r#aarch64_sve_smlslt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1281], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smlslt.lane`"] #[inline] pub fn r#aarch64_sve_smlslt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1282], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.smmla`"] #[inline] pub fn r#aarch64_sve_smmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1283], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smulh`"] #[inline] pub fn r#aarch64_sve_smulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1284], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smulh.u`"] #[inline] pub fn r#aarch64_sve_smulh_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1285], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.smullb`"] #[inline] pub fn r#aarch64_sve_smullb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1286], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.smullb.lane`"] #[inline] pub fn r#aarch64_sve_smullb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1287], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.smullt`"] #[inline] pub fn r#aarch64_sve_smullt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1288], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.smullt.lane`"] #[inline] pub fn r#aarch64_sve_smullt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1289], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.splice`"] #[inline] pub fn r#aarch64_sve_splice(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1290], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqabs`"] #[inline] pub fn r#aarch64_sve_sqabs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1291], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqadd`"] #[inline] pub fn r#aarch64_sve_sqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1292], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqadd.x`"] #[inline] pub fn r#aarch64_sve_sqadd_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1293], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqcadd.x`"] #[inline] pub fn r#aarch64_sve_sqcadd_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1294], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqcvt.x2`"] #[inline] pub fn r#aarch64_sve_sqcvt_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1295], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqcvt.x4`"] #[inline] pub fn r#aarch64_sve_sqcvt_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1296], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sqcvtn.x2`"] #[inline] pub fn r#aarch64_sve_sqcvtn_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1297], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqcvtn.x4`"] #[inline] pub fn r#aarch64_sve_sqcvtn_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1298], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sqcvtu.x2`"] #[inline] pub fn r#aarch64_sve_sqcvtu_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1299], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqcvtu.x4`"] #[inline] pub fn r#aarch64_sve_sqcvtu_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1300], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sqcvtun.x2`"] #[inline] pub fn r#aarch64_sve_sqcvtun_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1301], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqcvtun.x4`"] #[inline] pub fn r#aarch64_sve_sqcvtun_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1302], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sqdecb.n32`"] #[inline] pub fn r#aarch64_sve_sqdecb_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1303], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdecb.n64`"] #[inline] pub fn r#aarch64_sve_sqdecb_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1304], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdecd`"] #[inline] pub fn r#aarch64_sve_sqdecd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1305], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdecd.n32`"] #[inline] pub fn r#aarch64_sve_sqdecd_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1306], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdecd.n64`"] #[inline] pub fn r#aarch64_sve_sqdecd_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1307], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdech`"] #[inline] pub fn r#aarch64_sve_sqdech(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1308], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdech.n32`"] #[inline] pub fn r#aarch64_sve_sqdech_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1309], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdech.n64`"] #[inline] pub fn r#aarch64_sve_sqdech_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1310], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdecp`"] #[inline] pub fn r#aarch64_sve_sqdecp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1311], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqdecp.n32`"] #[inline] pub fn r#aarch64_sve_sqdecp_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1312], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqdecp.n64`"] #[inline] pub fn r#aarch64_sve_sqdecp_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1313], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqdecw`"] #[inline] pub fn r#aarch64_sve_sqdecw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1314], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdecw.n32`"] #[inline] pub fn r#aarch64_sve_sqdecw_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1315], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdecw.n64`"] #[inline] pub fn r#aarch64_sve_sqdecw_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1316], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmlalb`"] #[inline] pub fn r#aarch64_sve_sqdmlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1317], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmlalb.lane`"] #[inline] pub fn r#aarch64_sve_sqdmlalb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1318], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sqdmlalbt`"] #[inline] pub fn r#aarch64_sve_sqdmlalbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1319], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmlalt`"] #[inline] pub fn r#aarch64_sve_sqdmlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1320], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmlalt.lane`"] #[inline] pub fn r#aarch64_sve_sqdmlalt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1321], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sqdmlslb`"] #[inline] pub fn r#aarch64_sve_sqdmlslb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1322], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmlslb.lane`"] #[inline] pub fn r#aarch64_sve_sqdmlslb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1323], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sqdmlslbt`"] #[inline] pub fn r#aarch64_sve_sqdmlslbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1324], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmlslt`"] #[inline] pub fn r#aarch64_sve_sqdmlslt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1325], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmlslt.lane`"] #[inline] pub fn r#aarch64_sve_sqdmlslt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1326], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sqdmulh`"] #[inline] pub fn r#aarch64_sve_sqdmulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1327], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqdmulh.lane`"] #[inline] pub fn r#aarch64_sve_sqdmulh_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1328], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmulh.single.vgx2`"] #[inline] pub fn r#aarch64_sve_sqdmulh_single_vgx2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1329], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmulh.single.vgx4`"] #[inline] pub fn r#aarch64_sve_sqdmulh_single_vgx4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1330], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.sqdmulh.vgx2`"] #[inline] pub fn r#aarch64_sve_sqdmulh_vgx2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1331], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sqdmulh.vgx4`"] #[inline] pub fn r#aarch64_sve_sqdmulh_vgx4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1332], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.sqdmullb`"] #[inline] pub fn r#aarch64_sve_sqdmullb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1333], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqdmullb.lane`"] #[inline] pub fn r#aarch64_sve_sqdmullb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1334], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqdmullt`"] #[inline] pub fn r#aarch64_sve_sqdmullt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1335], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqdmullt.lane`"] #[inline] pub fn r#aarch64_sve_sqdmullt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1336], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincb.n32`"] #[inline] pub fn r#aarch64_sve_sqincb_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1337], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincb.n64`"] #[inline] pub fn r#aarch64_sve_sqincb_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1338], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincd`"] #[inline] pub fn r#aarch64_sve_sqincd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1339], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincd.n32`"] #[inline] pub fn r#aarch64_sve_sqincd_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1340], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincd.n64`"] #[inline] pub fn r#aarch64_sve_sqincd_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1341], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqinch`"] #[inline] pub fn r#aarch64_sve_sqinch(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1342], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqinch.n32`"] #[inline] pub fn r#aarch64_sve_sqinch_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1343], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqinch.n64`"] #[inline] pub fn r#aarch64_sve_sqinch_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1344], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincp`"] #[inline] pub fn r#aarch64_sve_sqincp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1345], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqincp.n32`"] #[inline] pub fn r#aarch64_sve_sqincp_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1346], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqincp.n64`"] #[inline] pub fn r#aarch64_sve_sqincp_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1347], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqincw`"] #[inline] pub fn r#aarch64_sve_sqincw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1348], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincw.n32`"] #[inline] pub fn r#aarch64_sve_sqincw_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1349], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqincw.n64`"] #[inline] pub fn r#aarch64_sve_sqincw_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1350], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqneg`"] #[inline] pub fn r#aarch64_sve_sqneg(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1351], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrdcmlah.lane.x`"] #[inline] pub fn r#aarch64_sve_sqrdcmlah_lane_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[1352], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.sqrdcmlah.x`"] #[inline] pub fn r#aarch64_sve_sqrdcmlah_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1353], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sqrdmlah`"] #[inline] pub fn r#aarch64_sve_sqrdmlah(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1354], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrdmlah.lane`"] #[inline] pub fn r#aarch64_sve_sqrdmlah_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1355], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sqrdmlsh`"] #[inline] pub fn r#aarch64_sve_sqrdmlsh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1356], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrdmlsh.lane`"] #[inline] pub fn r#aarch64_sve_sqrdmlsh_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1357], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sqrdmulh`"] #[inline] pub fn r#aarch64_sve_sqrdmulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1358], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqrdmulh.lane`"] #[inline] pub fn r#aarch64_sve_sqrdmulh_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1359], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshl`"] #[inline] pub fn r#aarch64_sve_sqrshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1360], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshl.u`"] #[inline] pub fn r#aarch64_sve_sqrshl_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1361], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshr.x2`"] #[inline] pub fn r#aarch64_sve_sqrshr_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1362], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshr.x4`"] #[inline] pub fn r#aarch64_sve_sqrshr_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1363], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.sqrshrn.x2`"] #[inline] pub fn r#aarch64_sve_sqrshrn_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1364], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshrn.x4`"] #[inline] pub fn r#aarch64_sve_sqrshrn_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1365], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.sqrshrnb`"] #[inline] pub fn r#aarch64_sve_sqrshrnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1366], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.sqrshrnt`"] #[inline] pub fn r#aarch64_sve_sqrshrnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1367], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshru.x2`"] #[inline] pub fn r#aarch64_sve_sqrshru_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1368], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshru.x4`"] #[inline] pub fn r#aarch64_sve_sqrshru_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1369], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.sqrshrun.x2`"] #[inline] pub fn r#aarch64_sve_sqrshrun_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1370], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqrshrun.x4`"] #[inline] pub fn r#aarch64_sve_sqrshrun_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1371], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.sqrshrunb`"] #[inline] pub fn r#aarch64_sve_sqrshrunb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1372], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.sqrshrunt`"] #[inline] pub fn r#aarch64_sve_sqrshrunt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1373], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqshl`"] #[inline] pub fn r#aarch64_sve_sqshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1374], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqshl.u`"] #[inline] pub fn r#aarch64_sve_sqshl_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1375], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqshlu`"] #[inline] pub fn r#aarch64_sve_sqshlu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1376], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqshrnb`"] #[inline] pub fn r#aarch64_sve_sqshrnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1377], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.sqshrnt`"] #[inline] pub fn r#aarch64_sve_sqshrnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1378], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqshrunb`"] #[inline] pub fn r#aarch64_sve_sqshrunb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1379], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.sqshrunt`"] #[inline] pub fn r#aarch64_sve_sqshrunt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1380], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sqsub`"] #[inline] pub fn r#aarch64_sve_sqsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1381], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqsub.u`"] #[inline] pub fn r#aarch64_sve_sqsub_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1382], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqsub.x`"] #[inline] pub fn r#aarch64_sve_sqsub_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1383], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqsubr`"] #[inline] pub fn r#aarch64_sve_sqsubr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1384], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sqxtnb`"] #[inline] pub fn r#aarch64_sve_sqxtnb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1385], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.sqxtnt`"] #[inline] pub fn r#aarch64_sve_sqxtnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1386], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sqxtunb`"] #[inline] pub fn r#aarch64_sve_sqxtunb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1387], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.sqxtunt`"] #[inline] pub fn r#aarch64_sve_sqxtunt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1388], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.srhadd`"] #[inline] pub fn r#aarch64_sve_srhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1389], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sri`"] #[inline] pub fn r#aarch64_sve_sri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1390], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.srshl`"] #[inline] pub fn r#aarch64_sve_srshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1391], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.srshl.single.x2`"] #[inline] pub fn r#aarch64_sve_srshl_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1392], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.srshl.single.x4`"] #[inline] pub fn r#aarch64_sve_srshl_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1393], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.srshl.u`"] #[inline] pub fn r#aarch64_sve_srshl_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1394], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.srshl.x2`"] #[inline] pub fn r#aarch64_sve_srshl_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1395], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.srshl.x4`"] #[inline] pub fn r#aarch64_sve_srshl_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1396], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.srshr`"] #[inline] pub fn r#aarch64_sve_srshr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1397], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.srsra`"] #[inline] pub fn r#aarch64_sve_srsra(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1398], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.sshllb`"] #[inline] pub fn r#aarch64_sve_sshllb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1399], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.sshllt`"] #[inline] pub fn r#aarch64_sve_sshllt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1400], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.ssra`"] #[inline] pub fn r#aarch64_sve_ssra(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1401], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.ssublb`"] #[inline] pub fn r#aarch64_sve_ssublb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1402], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ssublbt`"] #[inline] pub fn r#aarch64_sve_ssublbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1403], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ssublt`"] #[inline] pub fn r#aarch64_sve_ssublt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1404], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ssubltb`"] #[inline] pub fn r#aarch64_sve_ssubltb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1405], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ssubwb`"] #[inline] pub fn r#aarch64_sve_ssubwb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1406], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ssubwt`"] #[inline] pub fn r#aarch64_sve_ssubwt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1407], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.st1`"] #[inline] pub fn r#aarch64_sve_st1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1408], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.st1.pn.x2`"] #[inline] pub fn r#aarch64_sve_st1_pn_x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1409], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1.pn.x4`"] #[inline] pub fn r#aarch64_sve_st1_pn_x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1410], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.st1.scatter`"] #[inline] pub fn r#aarch64_sve_st1_scatter(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1411], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1.scatter.index`"] #[inline] pub fn r#aarch64_sve_st1_scatter_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1412], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1.scatter.scalar.offset`"] #[inline] pub fn r#aarch64_sve_st1_scatter_scalar_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1413], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1.scatter.sxtw`"] #[inline] pub fn r#aarch64_sve_st1_scatter_sxtw(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1414], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1.scatter.sxtw.index`"] #[inline] pub fn r#aarch64_sve_st1_scatter_sxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1415], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1.scatter.uxtw`"] #[inline] pub fn r#aarch64_sve_st1_scatter_uxtw(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1416], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1.scatter.uxtw.index`"] #[inline] pub fn r#aarch64_sve_st1_scatter_uxtw_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1417], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1dq`"] #[inline] pub fn r#aarch64_sve_st1dq(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1418], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.st1q.scatter.index`"] #[inline] pub fn r#aarch64_sve_st1q_scatter_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1419], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1q.scatter.scalar.offset`"] #[inline] pub fn r#aarch64_sve_st1q_scatter_scalar_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1420], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1q.scatter.vector.offset`"] #[inline] pub fn r#aarch64_sve_st1q_scatter_vector_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1421], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st1wq`"] #[inline] pub fn r#aarch64_sve_st1wq(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1422], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.st2`"] #[inline] pub fn r#aarch64_sve_st2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1423], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st2q`"] #[inline] pub fn r#aarch64_sve_st2q(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1424], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.st3`"] #[inline] pub fn r#aarch64_sve_st3(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1425], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.st3q`"] #[inline] pub fn r#aarch64_sve_st3q(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1426], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.st4`"] #[inline] pub fn r#aarch64_sve_st4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1427], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.st4q`"] #[inline] pub fn r#aarch64_sve_st4q(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1428], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.stnt1`"] #[inline] pub fn r#aarch64_sve_stnt1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1429], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.stnt1.pn.x2`"] #[inline] pub fn r#aarch64_sve_stnt1_pn_x2(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1430], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.stnt1.pn.x4`"] #[inline] pub fn r#aarch64_sve_stnt1_pn_x4(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1431], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.stnt1.scatter`"] #[inline] pub fn r#aarch64_sve_stnt1_scatter(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1432], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.stnt1.scatter.index`"] #[inline] pub fn r#aarch64_sve_stnt1_scatter_index(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1433], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.stnt1.scatter.scalar.offset`"] #[inline] pub fn r#aarch64_sve_stnt1_scatter_scalar_offset(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1434], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.stnt1.scatter.uxtw`"] #[inline] pub fn r#aarch64_sve_stnt1_scatter_uxtw(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1435], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.sub`"] #[inline] pub fn r#aarch64_sve_sub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1436], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sub.u`"] #[inline] pub fn r#aarch64_sve_sub_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1437], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.subhnb`"] #[inline] pub fn r#aarch64_sve_subhnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1438], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.subhnt`"] #[inline] pub fn r#aarch64_sve_subhnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1439], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.subr`"] #[inline] pub fn r#aarch64_sve_subr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1440], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sudot.lane`"] #[inline] pub fn r#aarch64_sve_sudot_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1441], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.sunpk.x2`"] #[inline] pub fn r#aarch64_sve_sunpk_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[1442], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.sunpk.x4`"] #[inline] pub fn r#aarch64_sve_sunpk_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1443], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.sunpkhi`"] #[inline] pub fn r#aarch64_sve_sunpkhi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1444], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.sunpklo`"] #[inline] pub fn r#aarch64_sve_sunpklo(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1445], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.suqadd`"] #[inline] pub fn r#aarch64_sve_suqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1446], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sxtb`"] #[inline] pub fn r#aarch64_sve_sxtb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1447], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sxth`"] #[inline] pub fn r#aarch64_sve_sxth(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1448], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.sxtw`"] #[inline] pub fn r#aarch64_sve_sxtw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1449], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.tbl`"] #[inline] pub fn r#aarch64_sve_tbl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1450], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.tbl2`"] #[inline] pub fn r#aarch64_sve_tbl2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1451], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.tblq`"] #[inline] pub fn r#aarch64_sve_tblq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1452], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.tbx`"] #[inline] pub fn r#aarch64_sve_tbx(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1453], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.tbxq`"] #[inline] pub fn r#aarch64_sve_tbxq(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1454], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.trn1`"] #[inline] pub fn r#aarch64_sve_trn1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1455], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn1.b16`"] #[inline] pub fn r#aarch64_sve_trn1_b16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1456], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn1.b32`"] #[inline] pub fn r#aarch64_sve_trn1_b32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1457], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn1.b64`"] #[inline] pub fn r#aarch64_sve_trn1_b64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1458], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn1q`"] #[inline] pub fn r#aarch64_sve_trn1q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1459], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn2`"] #[inline] pub fn r#aarch64_sve_trn2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1460], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn2.b16`"] #[inline] pub fn r#aarch64_sve_trn2_b16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1461], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn2.b32`"] #[inline] pub fn r#aarch64_sve_trn2_b32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1462], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn2.b64`"] #[inline] pub fn r#aarch64_sve_trn2_b64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1463], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.trn2q`"] #[inline] pub fn r#aarch64_sve_trn2q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1464], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uaba`"] #[inline] pub fn r#aarch64_sve_uaba(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1465], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uabalb`"] #[inline] pub fn r#aarch64_sve_uabalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1466], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uabalt`"] #[inline] pub fn r#aarch64_sve_uabalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1467], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uabd`"] #[inline] pub fn r#aarch64_sve_uabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1468], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uabd.u`"] #[inline] pub fn r#aarch64_sve_uabd_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1469], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uabdlb`"] #[inline] pub fn r#aarch64_sve_uabdlb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1470], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uabdlt`"] #[inline] pub fn r#aarch64_sve_uabdlt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1471], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uadalp`"] #[inline] pub fn r#aarch64_sve_uadalp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1472], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uaddlb`"] #[inline] pub fn r#aarch64_sve_uaddlb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1473], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uaddlt`"] #[inline] pub fn r#aarch64_sve_uaddlt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1474], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uaddv`"] #[inline] pub fn r#aarch64_sve_uaddv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1475], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uaddwb`"] #[inline] pub fn r#aarch64_sve_uaddwb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1476], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uaddwt`"] #[inline] pub fn r#aarch64_sve_uaddwt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1477], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uclamp`"] #[inline] pub fn r#aarch64_sve_uclamp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1478], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uclamp.single.x2`"] #[inline] pub fn r#aarch64_sve_uclamp_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1479], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.uclamp.single.x4`"] #[inline] pub fn r#aarch64_sve_uclamp_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg) -> Built { b.intrinsic(&ALL[1480], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5)]) }
#[doc = "`llvm.aarch64.sve.ucvtf`"] #[inline] pub fn r#aarch64_sve_ucvtf(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1481], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ucvtf.f16i32`"] #[inline] pub fn r#aarch64_sve_ucvtf_f16i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1482], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ucvtf.f16i64`"] #[inline] pub fn r#aarch64_sve_ucvtf_f16i64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1483], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ucvtf.f32i64`"] #[inline] pub fn r#aarch64_sve_ucvtf_f32i64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1484], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ucvtf.f64i32`"] #[inline] pub fn r#aarch64_sve_ucvtf_f64i32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1485], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ucvtf.x2`"] #[inline] pub fn r#aarch64_sve_ucvtf_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1486], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.ucvtf.x4`"] #[inline] pub fn r#aarch64_sve_ucvtf_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1487], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.udiv`"] #[inline] pub fn r#aarch64_sve_udiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1488], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.udiv.u`"] #[inline] pub fn r#aarch64_sve_udiv_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1489], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.udivr`"] #[inline] pub fn r#aarch64_sve_udivr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1490], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.udot`"] #[inline] pub fn r#aarch64_sve_udot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1491], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.udot.lane`"] #[inline] pub fn r#aarch64_sve_udot_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1492], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.udot.lane.x2`"] #[inline] pub fn r#aarch64_sve_udot_lane_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1493], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.udot.x2`"] #[inline] pub fn r#aarch64_sve_udot_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1494], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uhadd`"] #[inline] pub fn r#aarch64_sve_uhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1495], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uhsub`"] #[inline] pub fn r#aarch64_sve_uhsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1496], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uhsub.u`"] #[inline] pub fn r#aarch64_sve_uhsub_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1497], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uhsubr`"] #[inline] pub fn r#aarch64_sve_uhsubr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1498], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umax`"] #[inline] pub fn r#aarch64_sve_umax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1499], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umax.single.x2`"] #[inline] pub fn r#aarch64_sve_umax_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1500], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umax.single.x4`"] #[inline] pub fn r#aarch64_sve_umax_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1501], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.umax.u`"] #[inline] pub fn r#aarch64_sve_umax_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1502], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umax.x2`"] #[inline] pub fn r#aarch64_sve_umax_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1503], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.umax.x4`"] #[inline] pub fn r#aarch64_sve_umax_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1504], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.umaxp`"] #[inline] pub fn r#aarch64_sve_umaxp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1505], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umaxqv`"] #[inline] pub fn r#aarch64_sve_umaxqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1506], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.umaxv`"] #[inline] pub fn r#aarch64_sve_umaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1507], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.umin`"] #[inline] pub fn r#aarch64_sve_umin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1508], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umin.single.x2`"] #[inline] pub fn r#aarch64_sve_umin_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1509], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umin.single.x4`"] #[inline] pub fn r#aarch64_sve_umin_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1510], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.umin.u`"] #[inline] pub fn r#aarch64_sve_umin_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1511], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umin.x2`"] #[inline] pub fn r#aarch64_sve_umin_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1512], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.umin.x4`"] #[inline] pub fn r#aarch64_sve_umin_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1513], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.uminp`"] #[inline] pub fn r#aarch64_sve_uminp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1514], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uminqv`"] #[inline] pub fn r#aarch64_sve_uminqv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1515], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uminv`"] #[inline] pub fn r#aarch64_sve_uminv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1516], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.umlalb`"] #[inline] pub fn r#aarch64_sve_umlalb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1517], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umlalb.lane`"] #[inline] pub fn r#aarch64_sve_umlalb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1518], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.umlalt`"] #[inline] pub fn r#aarch64_sve_umlalt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1519], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umlalt.lane`"] #[inline] pub fn r#aarch64_sve_umlalt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1520], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.umlslb`"] #[inline] pub fn r#aarch64_sve_umlslb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1521], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umlslb.lane`"] #[inline] pub fn r#aarch64_sve_umlslb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1522], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.umlslt`"] #[inline] pub fn r#aarch64_sve_umlslt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1523], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umlslt.lane`"] #[inline] pub fn r#aarch64_sve_umlslt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1524], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.ummla`"] #[inline] pub fn r#aarch64_sve_ummla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1525], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umulh`"] #[inline] pub fn r#aarch64_sve_umulh(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1526], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umulh.u`"] #[inline] pub fn r#aarch64_sve_umulh_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1527], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.umullb`"] #[inline] pub fn r#aarch64_sve_umullb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1528], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.umullb.lane`"] #[inline] pub fn r#aarch64_sve_umullb_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1529], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.umullt`"] #[inline] pub fn r#aarch64_sve_umullt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1530], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.umullt.lane`"] #[inline] pub fn r#aarch64_sve_umullt_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1531], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqadd`"] #[inline] pub fn r#aarch64_sve_uqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1532], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqadd.x`"] #[inline] pub fn r#aarch64_sve_uqadd_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1533], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqcvt.x2`"] #[inline] pub fn r#aarch64_sve_uqcvt_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1534], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqcvt.x4`"] #[inline] pub fn r#aarch64_sve_uqcvt_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1535], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.uqcvtn.x2`"] #[inline] pub fn r#aarch64_sve_uqcvtn_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1536], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqcvtn.x4`"] #[inline] pub fn r#aarch64_sve_uqcvtn_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1537], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.uqdecb.n32`"] #[inline] pub fn r#aarch64_sve_uqdecb_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1538], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdecb.n64`"] #[inline] pub fn r#aarch64_sve_uqdecb_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1539], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdecd`"] #[inline] pub fn r#aarch64_sve_uqdecd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1540], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdecd.n32`"] #[inline] pub fn r#aarch64_sve_uqdecd_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1541], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdecd.n64`"] #[inline] pub fn r#aarch64_sve_uqdecd_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1542], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdech`"] #[inline] pub fn r#aarch64_sve_uqdech(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1543], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdech.n32`"] #[inline] pub fn r#aarch64_sve_uqdech_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1544], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdech.n64`"] #[inline] pub fn r#aarch64_sve_uqdech_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1545], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdecp`"] #[inline] pub fn r#aarch64_sve_uqdecp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1546], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqdecp.n32`"] #[inline] pub fn r#aarch64_sve_uqdecp_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1547], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqdecp.n64`"] #[inline] pub fn r#aarch64_sve_uqdecp_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1548], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqdecw`"] #[inline] pub fn r#aarch64_sve_uqdecw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1549], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdecw.n32`"] #[inline] pub fn r#aarch64_sve_uqdecw_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1550], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqdecw.n64`"] #[inline] pub fn r#aarch64_sve_uqdecw_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1551], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincb.n32`"] #[inline] pub fn r#aarch64_sve_uqincb_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1552], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincb.n64`"] #[inline] pub fn r#aarch64_sve_uqincb_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1553], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincd`"] #[inline] pub fn r#aarch64_sve_uqincd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1554], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincd.n32`"] #[inline] pub fn r#aarch64_sve_uqincd_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1555], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincd.n64`"] #[inline] pub fn r#aarch64_sve_uqincd_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1556], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqinch`"] #[inline] pub fn r#aarch64_sve_uqinch(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1557], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqinch.n32`"] #[inline] pub fn r#aarch64_sve_uqinch_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1558], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqinch.n64`"] #[inline] pub fn r#aarch64_sve_uqinch_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1559], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincp`"] #[inline] pub fn r#aarch64_sve_uqincp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1560], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqincp.n32`"] #[inline] pub fn r#aarch64_sve_uqincp_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1561], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqincp.n64`"] #[inline] pub fn r#aarch64_sve_uqincp_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1562], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqincw`"] #[inline] pub fn r#aarch64_sve_uqincw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1563], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincw.n32`"] #[inline] pub fn r#aarch64_sve_uqincw_n32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1564], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqincw.n64`"] #[inline] pub fn r#aarch64_sve_uqincw_n64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[1565], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqrshl`"] #[inline] pub fn r#aarch64_sve_uqrshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1566], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqrshl.u`"] #[inline] pub fn r#aarch64_sve_uqrshl_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1567], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqrshr.x2`"] #[inline] pub fn r#aarch64_sve_uqrshr_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1568], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqrshr.x4`"] #[inline] pub fn r#aarch64_sve_uqrshr_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1569], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.uqrshrn.x2`"] #[inline] pub fn r#aarch64_sve_uqrshrn_x2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1570], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqrshrn.x4`"] #[inline] pub fn r#aarch64_sve_uqrshrn_x4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[1571], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.aarch64.sve.uqrshrnb`"] #[inline] pub fn r#aarch64_sve_uqrshrnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1572], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.uqrshrnt`"] #[inline] pub fn r#aarch64_sve_uqrshrnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1573], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqshl`"] #[inline] pub fn r#aarch64_sve_uqshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1574], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqshl.u`"] #[inline] pub fn r#aarch64_sve_uqshl_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1575], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqshrnb`"] #[inline] pub fn r#aarch64_sve_uqshrnb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1576], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.uqshrnt`"] #[inline] pub fn r#aarch64_sve_uqshrnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1577], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.uqsub`"] #[inline] pub fn r#aarch64_sve_uqsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1578], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqsub.u`"] #[inline] pub fn r#aarch64_sve_uqsub_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1579], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqsub.x`"] #[inline] pub fn r#aarch64_sve_uqsub_x(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1580], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uqsubr`"] #[inline] pub fn r#aarch64_sve_uqsubr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1581], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uqxtnb`"] #[inline] pub fn r#aarch64_sve_uqxtnb(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1582], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.uqxtnt`"] #[inline] pub fn r#aarch64_sve_uqxtnt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1583], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.urecpe`"] #[inline] pub fn r#aarch64_sve_urecpe(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1584], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.urhadd`"] #[inline] pub fn r#aarch64_sve_urhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1585], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.urshl`"] #[inline] pub fn r#aarch64_sve_urshl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1586], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.urshl.single.x2`"] #[inline] pub fn r#aarch64_sve_urshl_single_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1587], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.urshl.single.x4`"] #[inline] pub fn r#aarch64_sve_urshl_single_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg) -> Built { b.intrinsic(&ALL[1588], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4)]) }
#[doc = "`llvm.aarch64.sve.urshl.u`"] #[inline] pub fn r#aarch64_sve_urshl_u(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1589], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.urshl.x2`"] #[inline] pub fn r#aarch64_sve_urshl_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1590], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.urshl.x4`"] #[inline] pub fn r#aarch64_sve_urshl_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg, a4: Reg, a5: Reg, a6: Reg, a7: Reg) -> Built { b.intrinsic(&ALL[1591], &results, &[reg(a0), reg(a1), reg(a2), reg(a3), reg(a4), reg(a5), reg(a6), reg(a7)]) }
#[doc = "`llvm.aarch64.sve.urshr`"] #[inline] pub fn r#aarch64_sve_urshr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1592], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.ursqrte`"] #[inline] pub fn r#aarch64_sve_ursqrte(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1593], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.ursra`"] #[inline] pub fn r#aarch64_sve_ursra(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1594], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.usdot`"] #[inline] pub fn r#aarch64_sve_usdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1595], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.usdot.lane`"] #[inline] pub fn r#aarch64_sve_usdot_lane(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: i64) -> Built { b.intrinsic(&ALL[1596], &results, &[reg(a0), reg(a1), reg(a2), Operand::Imm(a3)]) }
#[doc = "`llvm.aarch64.sve.ushllb`"] #[inline] pub fn r#aarch64_sve_ushllb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1597], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.ushllt`"] #[inline] pub fn r#aarch64_sve_ushllt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Built { b.intrinsic(&ALL[1598], &results, &[reg(a0), Operand::Imm(a1)]) }
#[doc = "`llvm.aarch64.sve.usmmla`"] #[inline] pub fn r#aarch64_sve_usmmla(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1599], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.usqadd`"] #[inline] pub fn r#aarch64_sve_usqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1600], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.usra`"] #[inline] pub fn r#aarch64_sve_usra(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1601], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.usublb`"] #[inline] pub fn r#aarch64_sve_usublb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1602], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.usublt`"] #[inline] pub fn r#aarch64_sve_usublt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1603], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.usubwb`"] #[inline] pub fn r#aarch64_sve_usubwb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1604], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.usubwt`"] #[inline] pub fn r#aarch64_sve_usubwt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1605], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uunpk.x2`"] #[inline] pub fn r#aarch64_sve_uunpk_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[1606], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.uunpk.x4`"] #[inline] pub fn r#aarch64_sve_uunpk_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1607], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uunpkhi`"] #[inline] pub fn r#aarch64_sve_uunpkhi(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1608], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.uunpklo`"] #[inline] pub fn r#aarch64_sve_uunpklo(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1609], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.uxtb`"] #[inline] pub fn r#aarch64_sve_uxtb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1610], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uxth`"] #[inline] pub fn r#aarch64_sve_uxth(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1611], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uxtw`"] #[inline] pub fn r#aarch64_sve_uxtw(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[1612], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.sve.uzp.x2`"] #[inline] pub fn r#aarch64_sve_uzp_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1613], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp.x4`"] #[inline] pub fn r#aarch64_sve_uzp_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1614], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.uzp1`"] #[inline] pub fn r#aarch64_sve_uzp1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1615], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp1.b16`"] #[inline] pub fn r#aarch64_sve_uzp1_b16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1616], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp1.b32`"] #[inline] pub fn r#aarch64_sve_uzp1_b32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1617], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp1.b64`"] #[inline] pub fn r#aarch64_sve_uzp1_b64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1618], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp1q`"] #[inline] pub fn r#aarch64_sve_uzp1q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1619], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp2`"] #[inline] pub fn r#aarch64_sve_uzp2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1620], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp2.b16`"] #[inline] pub fn r#aarch64_sve_uzp2_b16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1621], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp2.b32`"] #[inline] pub fn r#aarch64_sve_uzp2_b32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1622], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp2.b64`"] #[inline] pub fn r#aarch64_sve_uzp2_b64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1623], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzp2q`"] #[inline] pub fn r#aarch64_sve_uzp2q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1624], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzpq.x2`"] #[inline] pub fn r#aarch64_sve_uzpq_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1625], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzpq.x4`"] #[inline] pub fn r#aarch64_sve_uzpq_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1626], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.uzpq1`"] #[inline] pub fn r#aarch64_sve_uzpq1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1627], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.uzpq2`"] #[inline] pub fn r#aarch64_sve_uzpq2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1628], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilege`"] #[inline] pub fn r#aarch64_sve_whilege(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1629], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilege.c16`"] #[inline] pub fn r#aarch64_sve_whilege_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1630], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilege.c32`"] #[inline] pub fn r#aarch64_sve_whilege_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1631], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilege.c64`"] #[inline] pub fn r#aarch64_sve_whilege_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1632], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilege.c8`"] #[inline] pub fn r#aarch64_sve_whilege_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1633], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilege.x2`"] #[inline] pub fn r#aarch64_sve_whilege_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1634], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilegt`"] #[inline] pub fn r#aarch64_sve_whilegt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1635], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilegt.c16`"] #[inline] pub fn r#aarch64_sve_whilegt_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1636], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilegt.c32`"] #[inline] pub fn r#aarch64_sve_whilegt_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1637], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilegt.c64`"] #[inline] pub fn r#aarch64_sve_whilegt_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1638], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilegt.c8`"] #[inline] pub fn r#aarch64_sve_whilegt_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1639], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilegt.x2`"] #[inline] pub fn r#aarch64_sve_whilegt_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1640], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilehi`"] #[inline] pub fn r#aarch64_sve_whilehi(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1641], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilehi.c16`"] #[inline] pub fn r#aarch64_sve_whilehi_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1642], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehi.c32`"] #[inline] pub fn r#aarch64_sve_whilehi_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1643], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehi.c64`"] #[inline] pub fn r#aarch64_sve_whilehi_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1644], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehi.c8`"] #[inline] pub fn r#aarch64_sve_whilehi_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1645], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehi.x2`"] #[inline] pub fn r#aarch64_sve_whilehi_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1646], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilehs`"] #[inline] pub fn r#aarch64_sve_whilehs(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1647], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilehs.c16`"] #[inline] pub fn r#aarch64_sve_whilehs_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1648], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehs.c32`"] #[inline] pub fn r#aarch64_sve_whilehs_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1649], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehs.c64`"] #[inline] pub fn r#aarch64_sve_whilehs_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1650], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehs.c8`"] #[inline] pub fn r#aarch64_sve_whilehs_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1651], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilehs.x2`"] #[inline] pub fn r#aarch64_sve_whilehs_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1652], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilele`"] #[inline] pub fn r#aarch64_sve_whilele(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1653], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilele.c16`"] #[inline] pub fn r#aarch64_sve_whilele_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1654], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilele.c32`"] #[inline] pub fn r#aarch64_sve_whilele_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1655], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilele.c64`"] #[inline] pub fn r#aarch64_sve_whilele_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1656], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilele.c8`"] #[inline] pub fn r#aarch64_sve_whilele_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1657], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilele.x2`"] #[inline] pub fn r#aarch64_sve_whilele_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1658], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilelo`"] #[inline] pub fn r#aarch64_sve_whilelo(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1659], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilelo.c16`"] #[inline] pub fn r#aarch64_sve_whilelo_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1660], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelo.c32`"] #[inline] pub fn r#aarch64_sve_whilelo_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1661], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelo.c64`"] #[inline] pub fn r#aarch64_sve_whilelo_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1662], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelo.c8`"] #[inline] pub fn r#aarch64_sve_whilelo_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1663], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelo.x2`"] #[inline] pub fn r#aarch64_sve_whilelo_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1664], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilels`"] #[inline] pub fn r#aarch64_sve_whilels(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1665], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilels.c16`"] #[inline] pub fn r#aarch64_sve_whilels_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1666], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilels.c32`"] #[inline] pub fn r#aarch64_sve_whilels_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1667], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilels.c64`"] #[inline] pub fn r#aarch64_sve_whilels_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1668], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilels.c8`"] #[inline] pub fn r#aarch64_sve_whilels_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1669], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilels.x2`"] #[inline] pub fn r#aarch64_sve_whilels_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1670], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilelt`"] #[inline] pub fn r#aarch64_sve_whilelt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1671], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilelt.c16`"] #[inline] pub fn r#aarch64_sve_whilelt_c16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1672], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelt.c32`"] #[inline] pub fn r#aarch64_sve_whilelt_c32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1673], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelt.c64`"] #[inline] pub fn r#aarch64_sve_whilelt_c64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1674], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelt.c8`"] #[inline] pub fn r#aarch64_sve_whilelt_c8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1675], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.whilelt.x2`"] #[inline] pub fn r#aarch64_sve_whilelt_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1676], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilerw.b`"] #[inline] pub fn r#aarch64_sve_whilerw_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1677], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilerw.d`"] #[inline] pub fn r#aarch64_sve_whilerw_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1678], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilerw.h`"] #[inline] pub fn r#aarch64_sve_whilerw_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1679], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilerw.s`"] #[inline] pub fn r#aarch64_sve_whilerw_s(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1680], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilewr.b`"] #[inline] pub fn r#aarch64_sve_whilewr_b(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1681], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilewr.d`"] #[inline] pub fn r#aarch64_sve_whilewr_d(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1682], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilewr.h`"] #[inline] pub fn r#aarch64_sve_whilewr_h(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1683], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.whilewr.s`"] #[inline] pub fn r#aarch64_sve_whilewr_s(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1684], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.wrffr`"] #[inline] pub fn r#aarch64_sve_wrffr(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Built { b.intrinsic(&ALL[1685], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.sve.xar`"] #[inline] pub fn r#aarch64_sve_xar(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1686], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.sve.zip.x2`"] #[inline] pub fn r#aarch64_sve_zip_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1687], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip.x4`"] #[inline] pub fn r#aarch64_sve_zip_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1688], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.zip1`"] #[inline] pub fn r#aarch64_sve_zip1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1689], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip1.b16`"] #[inline] pub fn r#aarch64_sve_zip1_b16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1690], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip1.b32`"] #[inline] pub fn r#aarch64_sve_zip1_b32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1691], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip1.b64`"] #[inline] pub fn r#aarch64_sve_zip1_b64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1692], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip1q`"] #[inline] pub fn r#aarch64_sve_zip1q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1693], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip2`"] #[inline] pub fn r#aarch64_sve_zip2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1694], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip2.b16`"] #[inline] pub fn r#aarch64_sve_zip2_b16(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1695], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip2.b32`"] #[inline] pub fn r#aarch64_sve_zip2_b32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1696], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip2.b64`"] #[inline] pub fn r#aarch64_sve_zip2_b64(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1697], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zip2q`"] #[inline] pub fn r#aarch64_sve_zip2q(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1698], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zipq.x2`"] #[inline] pub fn r#aarch64_sve_zipq_x2(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1699], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zipq.x4`"] #[inline] pub fn r#aarch64_sve_zipq_x4(b: &Builder<'_>, results: [Type; 4], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Built { b.intrinsic(&ALL[1700], &results, &[reg(a0), reg(a1), reg(a2), reg(a3)]) }
#[doc = "`llvm.aarch64.sve.zipq1`"] #[inline] pub fn r#aarch64_sve_zipq1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1701], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.sve.zipq2`"] #[inline] pub fn r#aarch64_sve_zipq2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1702], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.tagp`"] #[inline] pub fn r#aarch64_tagp(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Built { b.intrinsic(&ALL[1703], &results, &[reg(a0), reg(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.aarch64.udiv`"] #[inline] pub fn r#aarch64_udiv(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1704], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.get.dynamic.area.offset`"] #[inline] pub fn r#get_dynamic_area_offset(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1705], &results, &[]) }
#[doc = "`llvm.thread.pointer`"] #[inline] pub fn r#thread_pointer(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[1706], &results, &[]) }
#[doc = "`llvm.va_copy`"] #[inline] pub fn r#va_copy(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1707], &results, &[reg(a0), reg(a1)]) }
