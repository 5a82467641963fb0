// Generated from rules/targets/aarch64.td by `cargo xtask gen-rules`. Edit that file, not this one.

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
    Intrinsic::new("llvm.aarch64.mops.memset.tag", "ptr", "ptr any i64", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.aarch64.neon.abs", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmax", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmaxnm", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fmin", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.fminnm", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.pmull", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sabd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.saddlp", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.saddlv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.saddv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sdot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.shadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smax", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smaxv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smin", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sminv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.smull", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqsub", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqxtn", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.sqxtun", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.srhadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uabd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uaddlp", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uaddlv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uaddv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.udot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uhadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umax", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umaxv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umin", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uminv", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.umull", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqsub", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.uqxtn", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.urhadd", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.neon.usdot", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.aarch64.prefetch", "", "ptr i32 i32 i32 i32", Properties::from_bits_retain(0x1), L0),
    Intrinsic::new("llvm.get.dynamic.area.offset", "any", "", Properties::from_bits_retain(0x1), &[]),
    Intrinsic::new("llvm.va_copy", "", "ptr ptr", Properties::from_bits_retain(0x1), &[]),
];

const L0: &[ImmArg] = &[ImmArg::new(1, &[(0, 2)]), ImmArg::new(2, &[(0, 4)]), ImmArg::new(3, &[(0, 2)]), ImmArg::new(4, &[(0, 2)])];

#[doc = "`llvm.aarch64.mops.memset.tag`"] #[inline] pub fn r#aarch64_mops_memset_tag(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[0], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.abs`"] #[inline] pub fn r#aarch64_neon_abs(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[1], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.fmax`"] #[inline] pub fn r#aarch64_neon_fmax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[2], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fmaxnm`"] #[inline] pub fn r#aarch64_neon_fmaxnm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[3], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fmin`"] #[inline] pub fn r#aarch64_neon_fmin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[4], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.fminnm`"] #[inline] pub fn r#aarch64_neon_fminnm(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[5], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.pmull`"] #[inline] pub fn r#aarch64_neon_pmull(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[6], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sabd`"] #[inline] pub fn r#aarch64_neon_sabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[7], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.saddlp`"] #[inline] pub fn r#aarch64_neon_saddlp(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[8], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.saddlv`"] #[inline] pub fn r#aarch64_neon_saddlv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[9], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.saddv`"] #[inline] pub fn r#aarch64_neon_saddv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[10], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.sdot`"] #[inline] pub fn r#aarch64_neon_sdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[11], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.shadd`"] #[inline] pub fn r#aarch64_neon_shadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[12], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.smax`"] #[inline] pub fn r#aarch64_neon_smax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[13], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.smaxv`"] #[inline] pub fn r#aarch64_neon_smaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[14], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.smin`"] #[inline] pub fn r#aarch64_neon_smin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[15], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sminv`"] #[inline] pub fn r#aarch64_neon_sminv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[16], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.smull`"] #[inline] pub fn r#aarch64_neon_smull(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[17], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqadd`"] #[inline] pub fn r#aarch64_neon_sqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[18], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqsub`"] #[inline] pub fn r#aarch64_neon_sqsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[19], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.sqxtn`"] #[inline] pub fn r#aarch64_neon_sqxtn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[20], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.sqxtun`"] #[inline] pub fn r#aarch64_neon_sqxtun(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[21], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.srhadd`"] #[inline] pub fn r#aarch64_neon_srhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[22], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uabd`"] #[inline] pub fn r#aarch64_neon_uabd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[23], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uaddlp`"] #[inline] pub fn r#aarch64_neon_uaddlp(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[24], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.uaddlv`"] #[inline] pub fn r#aarch64_neon_uaddlv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[25], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.uaddv`"] #[inline] pub fn r#aarch64_neon_uaddv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[26], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.udot`"] #[inline] pub fn r#aarch64_neon_udot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[27], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.neon.uhadd`"] #[inline] pub fn r#aarch64_neon_uhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[28], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.umax`"] #[inline] pub fn r#aarch64_neon_umax(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[29], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.umaxv`"] #[inline] pub fn r#aarch64_neon_umaxv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[30], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.umin`"] #[inline] pub fn r#aarch64_neon_umin(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[31], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uminv`"] #[inline] pub fn r#aarch64_neon_uminv(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[32], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.umull`"] #[inline] pub fn r#aarch64_neon_umull(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[33], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqadd`"] #[inline] pub fn r#aarch64_neon_uqadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[34], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqsub`"] #[inline] pub fn r#aarch64_neon_uqsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[35], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.uqxtn`"] #[inline] pub fn r#aarch64_neon_uqxtn(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[36], &results, &[reg(a0)]) }
#[doc = "`llvm.aarch64.neon.urhadd`"] #[inline] pub fn r#aarch64_neon_urhadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[37], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.aarch64.neon.usdot`"] #[inline] pub fn r#aarch64_neon_usdot(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[38], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.aarch64.prefetch`"] #[inline] pub fn r#aarch64_prefetch(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: i64, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[39], &results, &[reg(a0), Operand::Imm(a1), Operand::Imm(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.get.dynamic.area.offset`"] #[inline] pub fn r#get_dynamic_area_offset(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[40], &results, &[]) }
#[doc = "`llvm.va_copy`"] #[inline] pub fn r#va_copy(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[41], &results, &[reg(a0), reg(a1)]) }
