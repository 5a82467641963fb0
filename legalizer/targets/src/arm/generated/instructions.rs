// Generated from rules/targets/arm.td by `cargo xtask gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::OperandConstraint as C;
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegs, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegs] = &[
    PhysRegs::new("r{0..13} sp lr pc cpsr fpscr q{0..16}"),
    PhysRegs::new("r13 r14 r15 fp ip").alias_of("sp lr pc r11 r12"),
    PhysRegs::new("d{0..32}").within("q{0..16}", 0, 64),
    PhysRegs::new("s{0..32}").within("d{0..16}", 0, 32),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("BKPT", 0, 1, Properties::from_bits_retain(0x1)).with_constraints(&[C::Immediate]),
    TargetInstruction::new("BL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BLX", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BLX_noip", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BMOVPCRX_CALL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BX_CALL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("BX_RET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("CMP_SWAP_32", 2, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Pointer(None), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes("gpr gpr gpr gpr gpr"),
    TargetInstruction::new("DMB", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(true, true),
    TargetInstruction::new("LDRBi12", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("LDRH", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("LDRi12", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("MCR", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(true, true),
    TargetInstruction::new("MEMBARRIER", 0, 0, Properties::from_bits_retain(0x1)),
    TargetInstruction::new("MOVPCLR", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("STRBi12", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("STRH", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("STRi12", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNdi", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNri", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TRAP", 0, 0, Properties::from_bits_retain(0x1)),
    TargetInstruction::new("UDF", 0, 1, Properties::from_bits_retain(0x1)).with_constraints(&[C::Immediate]),
    TargetInstruction::new("t2DMB", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(true, true),
    TargetInstruction::new("t2LDRBi12", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("t2LDRHi12", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("t2LDRi12", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("t2STRBi12", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("t2STRHi12", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("t2STRi12", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("tBKPT", 0, 1, Properties::from_bits_retain(0x1)).with_constraints(&[C::Immediate]),
    TargetInstruction::new("tBL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("tBLXr", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("tBLXr_noip", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("tBX_CALL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("tBX_RET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("tCMP_SWAP_32", 2, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Pointer(None), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes("gpr tgpr gpr gpr gpr"),
    TargetInstruction::new("tTRAP", 0, 0, Properties::from_bits_retain(0x1)),
    TargetInstruction::new("tUDF", 0, 1, Properties::from_bits_retain(0x1)).with_constraints(&[C::Immediate]),
];

#[doc = "`BKPT`"] #[inline] pub fn r#BKPT(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`CMP_SWAP_32`"] #[inline] pub fn r#CMP_SWAP_32(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`MEMBARRIER`"] #[inline] pub fn r#MEMBARRIER(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[13], &results, &[], &[]) }
#[doc = "`TRAP`"] #[inline] pub fn r#TRAP(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[20], &results, &[], &[]) }
#[doc = "`UDF`"] #[inline] pub fn r#UDF(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[21], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`tBKPT`"] #[inline] pub fn r#tBKPT(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`tCMP_SWAP_32`"] #[inline] pub fn r#tCMP_SWAP_32(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[35], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`tTRAP`"] #[inline] pub fn r#tTRAP(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[36], &results, &[], &[]) }
#[doc = "`tUDF`"] #[inline] pub fn r#tUDF(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[37], &results, &[Operand::Imm(a0)], &[]) }
