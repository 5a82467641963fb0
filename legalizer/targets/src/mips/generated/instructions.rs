// Generated from rules/targets/mips.td by `cargo xtask gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::OperandConstraint as C;
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegs, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegs] = &[
    PhysRegs::new("zero at v0 v1 a{0..4} t{0..10} s{0..8} k0 k1 gp sp fp ra hi0 lo0 fcc{0..8} w{0..32}"),
    PhysRegs::new("d{0..32}_64").within("w{0..32}", 0, 0),
    PhysRegs::new("f{0..32}").within("d{0..32}_64", 0, 0),
    PhysRegs::new("d{0..16}").within("w0 w2 w4 w6 w8 w10 w12 w14 w16 w18 w20 w22 w24 w26 w28 w30", 0, 0),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ADDVI_B", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("ADDVI_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("ADDVI_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("ADDVI_W", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("ATOMIC_CMP_SWAP_I32", 1, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::Type(Type::scalar(32)), C::Pointer(None), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes("gpr32 gpr32 gpr32 gpr32"),
    TargetInstruction::new("BREAK", 0, 2, Properties::from_bits_retain(0x1)).with_constraints(&[C::Immediate, C::Immediate]),
    TargetInstruction::new("ERet", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("FMAX_A_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("FMAX_A_W", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("JAL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("JALRHBPseudo", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("JALRPseudo", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("RetRA", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("SUBVI_B", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("SUBVI_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("SUBVI_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("SUBVI_W", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Any]),
    TargetInstruction::new("TAILCALL", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TAILCALLREG", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
];

#[doc = "`ADDVI_B`"] #[inline] pub fn r#ADDVI_B(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[a0.into(), a1], &[]) }
#[doc = "`ADDVI_D`"] #[inline] pub fn r#ADDVI_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[1], &results, &[a0.into(), a1], &[]) }
#[doc = "`ADDVI_H`"] #[inline] pub fn r#ADDVI_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[2], &results, &[a0.into(), a1], &[]) }
#[doc = "`ADDVI_W`"] #[inline] pub fn r#ADDVI_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[3], &results, &[a0.into(), a1], &[]) }
#[doc = "`ATOMIC_CMP_SWAP_I32`"] #[inline] pub fn r#ATOMIC_CMP_SWAP_I32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[4], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`BREAK`"] #[inline] pub fn r#BREAK(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[5], &results, &[Operand::Imm(a0), Operand::Imm(a1)], &[]) }
#[doc = "`FMAX_A_D`"] #[inline] pub fn r#FMAX_A_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), a1], &[]) }
#[doc = "`FMAX_A_W`"] #[inline] pub fn r#FMAX_A_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), a1], &[]) }
#[doc = "`SUBVI_B`"] #[inline] pub fn r#SUBVI_B(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[13], &results, &[a0.into(), a1], &[]) }
#[doc = "`SUBVI_D`"] #[inline] pub fn r#SUBVI_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[a0.into(), a1], &[]) }
#[doc = "`SUBVI_H`"] #[inline] pub fn r#SUBVI_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[a0.into(), a1], &[]) }
#[doc = "`SUBVI_W`"] #[inline] pub fn r#SUBVI_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0.into(), a1], &[]) }
