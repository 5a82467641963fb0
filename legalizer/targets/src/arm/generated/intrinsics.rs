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
    Intrinsic::new("llvm.arm.neon.vhadds", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vhaddu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vrhadds", "any", "any any", Properties::from_bits_retain(0x0), &[]),
    Intrinsic::new("llvm.arm.neon.vrhaddu", "any", "any any", Properties::from_bits_retain(0x0), &[]),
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
    Intrinsic::new("llvm.thread.pointer", "anyptr", "", Properties::from_bits_retain(0x0), &[]),
];


#[doc = "`llvm.arm.neon.vhadds`"] #[inline] pub fn r#arm_neon_vhadds(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[0], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vhaddu`"] #[inline] pub fn r#arm_neon_vhaddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[1], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vrhadds`"] #[inline] pub fn r#arm_neon_vrhadds(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[2], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.neon.vrhaddu`"] #[inline] pub fn r#arm_neon_vrhaddu(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[3], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.qadd`"] #[inline] pub fn r#arm_qadd(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[4], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.qsub`"] #[inline] pub fn r#arm_qsub(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[5], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smlabb`"] #[inline] pub fn r#arm_smlabb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[6], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlabt`"] #[inline] pub fn r#arm_smlabt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[7], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlatb`"] #[inline] pub fn r#arm_smlatb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[8], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlatt`"] #[inline] pub fn r#arm_smlatt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[9], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlawb`"] #[inline] pub fn r#arm_smlawb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[10], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smlawt`"] #[inline] pub fn r#arm_smlawt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Built { b.intrinsic(&ALL[11], &results, &[reg(a0), reg(a1), reg(a2)]) }
#[doc = "`llvm.arm.smulbb`"] #[inline] pub fn r#arm_smulbb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[12], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smulbt`"] #[inline] pub fn r#arm_smulbt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[13], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smultb`"] #[inline] pub fn r#arm_smultb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[14], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smultt`"] #[inline] pub fn r#arm_smultt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[15], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smulwb`"] #[inline] pub fn r#arm_smulwb(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[16], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.arm.smulwt`"] #[inline] pub fn r#arm_smulwt(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Built { b.intrinsic(&ALL[17], &results, &[reg(a0), reg(a1)]) }
#[doc = "`llvm.thread.pointer`"] #[inline] pub fn r#thread_pointer(b: &Builder<'_>, results: [Type; 1]) -> Built { b.intrinsic(&ALL[18], &results, &[]) }
