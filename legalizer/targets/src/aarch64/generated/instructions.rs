// Generated from rules/targets/aarch64.td by `cargo xtask gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::OperandConstraint as C;
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegs, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegs] = &[
    PhysRegs::new("x{0..29} fp lr sp xzr z{0..32} p{0..16} nzcv fpcr fpsr"),
    PhysRegs::new("x29 x30").alias_of("fp lr"),
    PhysRegs::new("w{0..31} wsp wzr").within("x{0..29} fp lr sp xzr", 0, 0),
    PhysRegs::new("q{0..32}").within("z{0..32}", 0, 0),
    PhysRegs::new("d{0..32}").within("z{0..32}", 0, 0),
    PhysRegs::new("s{0..32}").within("z{0..32}", 0, 0),
    PhysRegs::new("h{0..32}").within("z{0..32}", 0, 0),
    PhysRegs::new("b{0..32}").within("z{0..32}", 0, 0),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ADRP", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Pointer(None), C::Any]),
    TargetInstruction::new("BL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BLR", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BLRA", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BLRNoIP", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BLR_BTI", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BLR_RVMARKER", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CASPALX", 1, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::Register, C::Register, C::Register, C::Register]),
    TargetInstruction::new("CASPAX", 1, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::Register, C::Register, C::Register, C::Register]),
    TargetInstruction::new("CASPLX", 1, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::Register, C::Register, C::Register, C::Register]),
    TargetInstruction::new("CASPX", 1, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::Register, C::Register, C::Register, C::Register]),
    TargetInstruction::new("CMP_SWAP_128", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("CMP_SWAP_128_ACQUIRE", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("CMP_SWAP_128_MONOTONIC", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("CMP_SWAP_128_RELEASE", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("G_AARCH64_PREFETCH", 0, 2, Properties::from_bits_retain(0x1)),
    TargetInstruction::new("G_AARCH64_RANGE_PREFETCH", 0, 3, Properties::from_bits_retain(0x1)),
    TargetInstruction::new("G_ADD_LOW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_BSP", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_DUP", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_DUPLANE16", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_DUPLANE32", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_DUPLANE64", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_DUPLANE8", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_EXT", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_FCMEQ", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_FCMGE", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_FCMGT", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_FPTRUNC_ODD", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_PMULL", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_REV16", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_REV32", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_REV64", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_SADDLP", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SADDLV", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SDOT", 1, 3, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SITOF", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_SLI", 1, 3, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SMULL", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SQSHLU_I", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SRI", 1, 3, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SRSHR_I", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_TRN1", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_TRN2", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_UADDLP", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_UADDLV", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_UDOT", 1, 3, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_UITOF", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_UMULL", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_URSHR_I", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_USDOT", 1, 3, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_UZP1", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_UZP2", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_VASHR", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_VLSHR", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_ZIP1", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("G_ZIP2", 0, 0, Properties::from_bits_retain(0x0)).with_variadic(true, true),
    TargetInstruction::new("LDIAPPX", 0, 0, Properties::from_bits_retain(0x3)).with_variadic(true, true),
    TargetInstruction::new("LDPXi", 0, 0, Properties::from_bits_retain(0x3)).with_variadic(true, true),
    TargetInstruction::new("LOADgot", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Register, C::Any]),
    TargetInstruction::new("PROBED_STACKALLOC_DYN", 0, 1, Properties::from_bits_retain(0x1)).with_constraints(&[C::Register]),
    TargetInstruction::new("RET_ReallyLR", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("STILPX", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("STPXi", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNdi", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNri", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNriALL", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNrinotx16", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNrix16x17", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNrix17", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
];

#[doc = "`ADRP`"] #[inline] pub fn r#ADRP(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[a0], &[]) }
#[doc = "`CASPALX`"] #[inline] pub fn r#CASPALX(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`CASPAX`"] #[inline] pub fn r#CASPAX(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`CASPLX`"] #[inline] pub fn r#CASPLX(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`CASPX`"] #[inline] pub fn r#CASPX(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[10], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`G_AARCH64_PREFETCH`"] #[inline] pub fn r#G_AARCH64_PREFETCH(b: &Builder<'_>, results: [Type; 0], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[a0, a1], &[]) }
#[doc = "`G_AARCH64_RANGE_PREFETCH`"] #[inline] pub fn r#G_AARCH64_RANGE_PREFETCH(b: &Builder<'_>, results: [Type; 0], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_ADD_LOW`"] #[inline] pub fn r#G_ADD_LOW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0, a1], &[]) }
#[doc = "`G_PMULL`"] #[inline] pub fn r#G_PMULL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[a0, a1], &[]) }
#[doc = "`G_SADDLP`"] #[inline] pub fn r#G_SADDLP(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[33], &results, &[a0], &[]) }
#[doc = "`G_SADDLV`"] #[inline] pub fn r#G_SADDLV(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[34], &results, &[a0], &[]) }
#[doc = "`G_SDOT`"] #[inline] pub fn r#G_SDOT(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[35], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_SLI`"] #[inline] pub fn r#G_SLI(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[37], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_SMULL`"] #[inline] pub fn r#G_SMULL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[38], &results, &[a0, a1], &[]) }
#[doc = "`G_SQSHLU_I`"] #[inline] pub fn r#G_SQSHLU_I(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[39], &results, &[a0, a1], &[]) }
#[doc = "`G_SRI`"] #[inline] pub fn r#G_SRI(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[40], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_SRSHR_I`"] #[inline] pub fn r#G_SRSHR_I(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[41], &results, &[a0, a1], &[]) }
#[doc = "`G_UADDLP`"] #[inline] pub fn r#G_UADDLP(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[44], &results, &[a0], &[]) }
#[doc = "`G_UADDLV`"] #[inline] pub fn r#G_UADDLV(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[45], &results, &[a0], &[]) }
#[doc = "`G_UDOT`"] #[inline] pub fn r#G_UDOT(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[46], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_UMULL`"] #[inline] pub fn r#G_UMULL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[48], &results, &[a0, a1], &[]) }
#[doc = "`G_URSHR_I`"] #[inline] pub fn r#G_URSHR_I(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[49], &results, &[a0, a1], &[]) }
#[doc = "`G_USDOT`"] #[inline] pub fn r#G_USDOT(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[50], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_VASHR`"] #[inline] pub fn r#G_VASHR(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[53], &results, &[a0, a1], &[]) }
#[doc = "`G_VLSHR`"] #[inline] pub fn r#G_VLSHR(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[54], &results, &[a0, a1], &[]) }
#[doc = "`LOADgot`"] #[inline] pub fn r#LOADgot(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[59], &results, &[a0], &[]) }
#[doc = "`PROBED_STACKALLOC_DYN`"] #[inline] pub fn r#PROBED_STACKALLOC_DYN(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[60], &results, &[a0.into()], &[]) }
