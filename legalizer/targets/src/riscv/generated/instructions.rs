// Generated from rules/targets/riscv.td by `cargo xtask gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::OperandConstraint as C;
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegs, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegs] = &[
    PhysRegs::new("x{0..32} v{0..32} frm fflags vl vtype"),
    PhysRegs::new("zero ra sp gp tp t{0..3} s0 s1 a{0..8} s{2..12} t{3..7}").alias_of("x{0..32}"),
    PhysRegs::new("fp").alias_of("x8"),
    PhysRegs::new("f{0..32}_q"),
    PhysRegs::new("f{0..32}_d").within("f{0..32}_q", 0, 0),
    PhysRegs::new("f{0..32}_f").within("f{0..32}_q", 0, 0),
    PhysRegs::new("f{0..32}_h").within("f{0..32}_q", 0, 0),
    PhysRegs::new("x{0..32}_w").within("x{0..32}", 0, 0),
    PhysRegs::new("x{0..32}_h").within("x{0..32}", 0, 0),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("CSRRS", 1, 2, Properties::from_bits_retain(0x1)).with_constraints(&[C::Register, C::Any, C::Register]),
    TargetInstruction::new("CSRRWI", 1, 2, Properties::from_bits_retain(0x1)).with_constraints(&[C::Scalar, C::Immediate, C::Immediate]).with_classes("gpr"),
    TargetInstruction::new("FCVT_LU_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes("gpr fpr64"),
    TargetInstruction::new("FCVT_LU_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes("gpr fpr16"),
    TargetInstruction::new("FCVT_LU_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes("gpr fpr32"),
    TargetInstruction::new("FCVT_L_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes("gpr fpr64"),
    TargetInstruction::new("FCVT_L_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes("gpr fpr16"),
    TargetInstruction::new("FCVT_L_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes("gpr fpr32"),
    TargetInstruction::new("FCVT_WU_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes("gpr fpr64"),
    TargetInstruction::new("FCVT_WU_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes("gpr fpr16"),
    TargetInstruction::new("FCVT_WU_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes("gpr fpr32"),
    TargetInstruction::new("FCVT_W_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes("gpr fpr64"),
    TargetInstruction::new("FCVT_W_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes("gpr fpr16"),
    TargetInstruction::new("FCVT_W_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes("gpr fpr32"),
    TargetInstruction::new("G_CLZW", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_CTZW", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_DIVUW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_DIVW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_FCLASS", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_FCVT_WU_RV64", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_FCVT_W_RV64", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_READ_VLENB", 1, 0, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_REMUW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_ROLW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_RORW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SLLW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SPLAT_VECTOR_SPLIT_I64_VL", 1, 4, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SRAW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_SRLW", 1, 2, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_VMCLR_VL", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_VMSET_VL", 1, 1, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_VMV_V_V_VL", 1, 3, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_VSLIDEDOWN_VL", 1, 6, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("G_VSLIDEUP_VL", 1, 6, Properties::from_bits_retain(0x0)),
    TargetInstruction::new("MRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("PseudoCALL", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("PseudoCALLIndirect", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("PseudoCALLIndirectNonX7", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("PseudoLGA", 1, 1, Properties::from_bits_retain(0x2)).with_constraints(&[C::Register, C::Any]),
    TargetInstruction::new("PseudoRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("PseudoTAIL", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("PseudoTAILIndirect", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("PseudoTAILIndirectNonX7", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("ReadCounterWide", 2, 2, Properties::from_bits_retain(0x1)).with_constraints(&[C::Register, C::Register, C::Immediate, C::Immediate]),
    TargetInstruction::new("ReadFRM", 1, 0, Properties::from_bits_retain(0x1)).with_constraints(&[C::Register]),
    TargetInstruction::new("SRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("WriteFRM", 0, 1, Properties::from_bits_retain(0x1)).with_constraints(&[C::Register]),
];

#[doc = "`CSRRS`"] #[inline] pub fn r#CSRRS(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[a0, a1.into()], &[]) }
#[doc = "`CSRRWI`"] #[inline] pub fn r#CSRRWI(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[1], &results, &[Operand::Imm(a0), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_LU_D`"] #[inline] pub fn r#FCVT_LU_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[2], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_LU_H`"] #[inline] pub fn r#FCVT_LU_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[3], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_LU_S`"] #[inline] pub fn r#FCVT_LU_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[4], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_L_D`"] #[inline] pub fn r#FCVT_L_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[5], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_L_H`"] #[inline] pub fn r#FCVT_L_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[6], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_L_S`"] #[inline] pub fn r#FCVT_L_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_WU_D`"] #[inline] pub fn r#FCVT_WU_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_WU_H`"] #[inline] pub fn r#FCVT_WU_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_WU_S`"] #[inline] pub fn r#FCVT_WU_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[10], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_W_D`"] #[inline] pub fn r#FCVT_W_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[11], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_W_H`"] #[inline] pub fn r#FCVT_W_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[12], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_W_S`"] #[inline] pub fn r#FCVT_W_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[13], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`G_CLZW`"] #[inline] pub fn r#G_CLZW(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[a0], &[]) }
#[doc = "`G_CTZW`"] #[inline] pub fn r#G_CTZW(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[a0], &[]) }
#[doc = "`G_DIVUW`"] #[inline] pub fn r#G_DIVUW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0, a1], &[]) }
#[doc = "`G_DIVW`"] #[inline] pub fn r#G_DIVW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0, a1], &[]) }
#[doc = "`G_FCLASS`"] #[inline] pub fn r#G_FCLASS(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[18], &results, &[a0], &[]) }
#[doc = "`G_FCVT_WU_RV64`"] #[inline] pub fn r#G_FCVT_WU_RV64(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[19], &results, &[a0, a1], &[]) }
#[doc = "`G_FCVT_W_RV64`"] #[inline] pub fn r#G_FCVT_W_RV64(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[20], &results, &[a0, a1], &[]) }
#[doc = "`G_READ_VLENB`"] #[inline] pub fn r#G_READ_VLENB(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[21], &results, &[], &[]) }
#[doc = "`G_REMUW`"] #[inline] pub fn r#G_REMUW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[22], &results, &[a0, a1], &[]) }
#[doc = "`G_ROLW`"] #[inline] pub fn r#G_ROLW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[23], &results, &[a0, a1], &[]) }
#[doc = "`G_RORW`"] #[inline] pub fn r#G_RORW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[24], &results, &[a0, a1], &[]) }
#[doc = "`G_SLLW`"] #[inline] pub fn r#G_SLLW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[25], &results, &[a0, a1], &[]) }
#[doc = "`G_SPLAT_VECTOR_SPLIT_I64_VL`"] #[inline] pub fn r#G_SPLAT_VECTOR_SPLIT_I64_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[26], &results, &[a0, a1, a2, a3], &[]) }
#[doc = "`G_SRAW`"] #[inline] pub fn r#G_SRAW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[27], &results, &[a0, a1], &[]) }
#[doc = "`G_SRLW`"] #[inline] pub fn r#G_SRLW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[28], &results, &[a0, a1], &[]) }
#[doc = "`G_VMCLR_VL`"] #[inline] pub fn r#G_VMCLR_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[a0], &[]) }
#[doc = "`G_VMSET_VL`"] #[inline] pub fn r#G_VMSET_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[30], &results, &[a0], &[]) }
#[doc = "`G_VMV_V_V_VL`"] #[inline] pub fn r#G_VMV_V_V_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[31], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_VSLIDEDOWN_VL`"] #[inline] pub fn r#G_VSLIDEDOWN_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand, a4: Operand, a5: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[32], &results, &[a0, a1, a2, a3, a4, a5], &[]) }
#[doc = "`G_VSLIDEUP_VL`"] #[inline] pub fn r#G_VSLIDEUP_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand, a4: Operand, a5: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[33], &results, &[a0, a1, a2, a3, a4, a5], &[]) }
#[doc = "`PseudoLGA`"] #[inline] pub fn r#PseudoLGA(b: &Builder<'_>, results: [Type; 1], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[38], &results, &[a0], memory) }
#[doc = "`ReadCounterWide`"] #[inline] pub fn r#ReadCounterWide(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[43], &results, &[Operand::Imm(a0), Operand::Imm(a1)], &[]) }
#[doc = "`ReadFRM`"] #[inline] pub fn r#ReadFRM(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[44], &results, &[], &[]) }
#[doc = "`WriteFRM`"] #[inline] pub fn r#WriteFRM(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[46], &results, &[a0.into()], &[]) }
