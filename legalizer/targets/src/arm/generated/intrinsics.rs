// Generated from rules/targets/arm.td by `gen-rules`. Edit that file, not this one.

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
    Intrinsic::new("llvm.arm.cdp", "", "i32 i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L0),
    Intrinsic::new("llvm.arm.cdp2", "", "i32 i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L0),
    Intrinsic::new("llvm.arm.ldc", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.ldc2", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.ldc2l", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.ldcl", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.ldrexd", "i32 i32", "ptr", Properties::from_bits_retain(0x3), &[]),
    Intrinsic::new("llvm.arm.mcr", "", "i32 i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L2),
    Intrinsic::new("llvm.arm.mcr2", "", "i32 i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L2),
    Intrinsic::new("llvm.arm.mcrr", "", "i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L3),
    Intrinsic::new("llvm.arm.mcrr2", "", "i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L3),
    Intrinsic::new("llvm.arm.mrc", "i32", "i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L4),
    Intrinsic::new("llvm.arm.mrc2", "i32", "i32 i32 i32 i32 i32", Properties::from_bits_retain(0x1), L4),
    Intrinsic::new("llvm.arm.mrrc", "i32 i32", "i32 i32 i32", Properties::from_bits_retain(0x1), L5),
    Intrinsic::new("llvm.arm.mrrc2", "i32 i32", "i32 i32 i32", Properties::from_bits_retain(0x1), L5),
    Intrinsic::new("llvm.arm.neon.vabdu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vabs", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vbsl", "any", "any any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vhadds", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vhaddu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vld1", "any", "ptr i32", Properties::from_bits_retain(0x2), &[]),
    Intrinsic::new("llvm.arm.neon.vmaxu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vminu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vmulls", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vmullu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vqabs", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vqmovns", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vqmovnsu", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vqmovnu", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vqneg", "any", "any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vrhadds", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vrhaddu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vst1", "", "ptr any i32", Properties::from_bits_retain(0x4), &[]),
    Intrinsic::new("llvm.arm.neon.vtbl1", "v8i8", "v8i8 v8i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vtbl2", "v8i8", "v8i8 v8i8 v8i8", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.qadd", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.qsub", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smlabb", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smlabt", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smlatb", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smlatt", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smlawb", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smlawt", "i32", "i32 i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smulbb", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smulbt", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smultb", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smultt", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smulwb", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.smulwt", "i32", "i32 i32", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.stc", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.stc2", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.stc2l", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.stcl", "", "i32 i32 ptr", Properties::from_bits_retain(0x1), L1),
    Intrinsic::new("llvm.arm.strexd", "i32", "i32 i32 ptr", Properties::from_bits_retain(0x5), &[]),
    Intrinsic::new("llvm.thread.pointer", "anyptr", "", Properties::from_bits_retain(0x0), &[]),
];

const L0: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(2, &[]), ImmArg::new(3, &[]),
    ImmArg::new(4, &[]), ImmArg::new(5, &[])];
const L1: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[])];
const L2: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(3, &[]), ImmArg::new(4, &[]),
    ImmArg::new(5, &[])];
const L3: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(4, &[])];
const L4: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(2, &[]), ImmArg::new(3, &[]),
    ImmArg::new(4, &[])];
const L5: &[ImmArg] = &[ImmArg::new(0, &[]), ImmArg::new(1, &[]), ImmArg::new(2, &[])];

#[doc = "`llvm.arm.cdp`"] #[inline] pub fn r#arm_cdp(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64, a3: i64, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[0], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), Operand::Imm(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.arm.cdp2`"] #[inline] pub fn r#arm_cdp2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: i64, a3: i64, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[1], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), Operand::Imm(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.arm.ldc`"] #[inline] pub fn r#arm_ldc(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[2], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.ldc2`"] #[inline] pub fn r#arm_ldc2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[3], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.ldc2l`"] #[inline] pub fn r#arm_ldc2l(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[4], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.ldcl`"] #[inline] pub fn r#arm_ldcl(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[5], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.ldrexd`"] #[inline] pub fn r#arm_ldrexd(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Built { b.intrinsic(&ALL[6], &results, &[reg(a0)]) }
#[doc = "`llvm.arm.mcr`"] #[inline] pub fn r#arm_mcr(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: i64, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[7], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), Operand::Imm(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.arm.mcr2`"] #[inline] pub fn r#arm_mcr2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: i64, a4: i64, a5: i64) -> Built { b.intrinsic(&ALL[8], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), Operand::Imm(a3), Operand::Imm(a4), Operand::Imm(a5)]) }
#[doc = "`llvm.arm.mcrr`"] #[inline] pub fn r#arm_mcrr(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[9], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.arm.mcrr2`"] #[inline] pub fn r#arm_mcrr2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg, a3: Reg, a4: i64) -> Built { b.intrinsic(&ALL[10], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2), reg(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.arm.mrc`"] #[inline] pub fn r#arm_mrc(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64, a2: i64, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[11], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.arm.mrc2`"] #[inline] pub fn r#arm_mrc2(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64, a2: i64, a3: i64, a4: i64) -> Built { b.intrinsic(&ALL[12], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2), Operand::Imm(a3), Operand::Imm(a4)]) }
#[doc = "`llvm.arm.mrrc`"] #[inline] pub fn r#arm_mrrc(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[13], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.arm.mrrc2`"] #[inline] pub fn r#arm_mrrc2(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: i64, a2: i64) -> Built { b.intrinsic(&ALL[14], &results, &[Operand::Imm(a0), Operand::Imm(a1), Operand::Imm(a2)]) }
#[doc = "`llvm.arm.neon.vabdu`"] #[inline] pub fn r#arm_neon_vabdu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[15], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vabs`"] #[inline] pub fn r#arm_neon_vabs(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[16], &results, &[reg(a0)]) }
#[doc = "`llvm.arm.neon.vbsl`"] #[inline] pub fn r#arm_neon_vbsl(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[17], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.neon.vhadds`"] #[inline] pub fn r#arm_neon_vhadds(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[18], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vhaddu`"] #[inline] pub fn r#arm_neon_vhaddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[19], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vld1`"] #[inline] pub fn r#arm_neon_vld1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[20], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vmaxu`"] #[inline] pub fn r#arm_neon_vmaxu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[21], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vminu`"] #[inline] pub fn r#arm_neon_vminu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[22], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vmulls`"] #[inline] pub fn r#arm_neon_vmulls(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[23], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vmullu`"] #[inline] pub fn r#arm_neon_vmullu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[24], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vqabs`"] #[inline] pub fn r#arm_neon_vqabs(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[25], &results, &[reg(a0)]) }
#[doc = "`llvm.arm.neon.vqmovns`"] #[inline] pub fn r#arm_neon_vqmovns(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[26], &results, &[reg(a0)]) }
#[doc = "`llvm.arm.neon.vqmovnsu`"] #[inline] pub fn r#arm_neon_vqmovnsu(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[27], &results, &[reg(a0)]) }
#[doc = "`llvm.arm.neon.vqmovnu`"] #[inline] pub fn r#arm_neon_vqmovnu(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[28], &results, &[reg(a0)]) }
#[doc = "`llvm.arm.neon.vqneg`"] #[inline] pub fn r#arm_neon_vqneg(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Built { b.intrinsic(&ALL[29], &results, &[reg(a0)]) }
#[doc = "`llvm.arm.neon.vrhadds`"] #[inline] pub fn r#arm_neon_vrhadds(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[30], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vrhaddu`"] #[inline] pub fn r#arm_neon_vrhaddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[31], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vst1`"] #[inline] pub fn r#arm_neon_vst1(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[32], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.neon.vtbl1`"] #[inline] pub fn r#arm_neon_vtbl1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[33], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vtbl2`"] #[inline] pub fn r#arm_neon_vtbl2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[34], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.qadd`"] #[inline] pub fn r#arm_qadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[35], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.qsub`"] #[inline] pub fn r#arm_qsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[36], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smlabb`"] #[inline] pub fn r#arm_smlabb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[37], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlabt`"] #[inline] pub fn r#arm_smlabt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[38], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlatb`"] #[inline] pub fn r#arm_smlatb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[39], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlatt`"] #[inline] pub fn r#arm_smlatt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[40], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlawb`"] #[inline] pub fn r#arm_smlawb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[41], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlawt`"] #[inline] pub fn r#arm_smlawt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[42], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smulbb`"] #[inline] pub fn r#arm_smulbb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[43], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smulbt`"] #[inline] pub fn r#arm_smulbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[44], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smultb`"] #[inline] pub fn r#arm_smultb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[45], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smultt`"] #[inline] pub fn r#arm_smultt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[46], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smulwb`"] #[inline] pub fn r#arm_smulwb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[47], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smulwt`"] #[inline] pub fn r#arm_smulwt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[48], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.stc`"] #[inline] pub fn r#arm_stc(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[49], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.stc2`"] #[inline] pub fn r#arm_stc2(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[50], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.stc2l`"] #[inline] pub fn r#arm_stc2l(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[51], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.stcl`"] #[inline] pub fn r#arm_stcl(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64, a2: Reg) -> Built { b.intrinsic(&ALL[52], &results, &[Operand::Imm(a0), Operand::Imm(a1), reg(a2)]) }
#[doc = "`llvm.arm.strexd`"] #[inline] pub fn r#arm_strexd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[53], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.thread.pointer`"] #[inline] pub fn r#thread_pointer(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[54], &results, &[]) }
