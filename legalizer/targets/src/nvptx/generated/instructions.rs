// Generated from rules/targets/nvptx.td by `gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{MirOperand as M, OperandConstraint as C};
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegDesc, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegDesc] = &[
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ABS_S", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ADD_RN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ADD_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("AND", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_CAS", 1, 3, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_10", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_11", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_12", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_13", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_2", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_3", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_4", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_5", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_6", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_7", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_8", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ATOM_SYS_9", 1, 2, Properties::from_bits_retain(0x6)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("BALLOT", 1, 2, Properties::from_bits_retain(0x81)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(1))]).with_variadic(false, true),
    TargetInstruction::new("BAR_SYNC", 0, 1, Properties::from_bits_retain(0x81)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("BAR_WARP_SYNC", 0, 1, Properties::from_bits_retain(0x81)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("BFE_S", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("BFE_U", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("BREV_B", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("BRKPT", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("CLOCK", 1, 0, Properties::from_bits_retain(0x1)).with_constraints(&[C::Type(Type::scalar(64))]).with_variadic(false, true),
    TargetInstruction::new("CLZ_B", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("COPYSIGN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("COS_APPROX_F32", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RMI", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RN", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RNI", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RNI_2", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RNI_3", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RN_2", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RN_3", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RPI", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RZI", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RZI_S", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RZI_S_2", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RZI_U", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_RZI_U_2", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_S", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_S_2", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_S_3", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_S_4", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("CVT_U", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_U_2", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("CVT_U_3", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("DIV_RN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("DIV_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("DIV_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("EX2_APPROX_F32", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("FABS", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("FMA", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("FNEG", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("FROM_GENERIC", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::Pointer(Some(0))]).with_variadic(false, true),
    TargetInstruction::new("LD", 1, 1, Properties::from_bits_retain(0x2)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("LD_2", 1, 1, Properties::from_bits_retain(0x2)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("LD_3", 1, 1, Properties::from_bits_retain(0x2)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("LG2_APPROX_F32", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MAX", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MAX_NAN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MAX_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MAX_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MEMBAR", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("MEMBAR_CTA", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("MEMBAR_GL", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("MEMBAR_SYS", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("MIN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MIN_NAN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MIN_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MIN_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_10", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_11", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_12", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_13", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_14", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_2", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_3", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_4", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_5", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_6", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_7", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_8", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MOV_U32_9", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("MUL_HI_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MUL_HI_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MUL_LO_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("MUL_RN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("OFFSET", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("OR", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("PACK", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("POPC_B", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("PRED_TO_MASK", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::Type(Type::scalar(1))]).with_variadic(false, true),
    TargetInstruction::new("PRED_TO_ONE", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::Type(Type::scalar(1))]).with_variadic(false, true),
    TargetInstruction::new("REM_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("REM_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("SELP", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::Type(Type::scalar(1)), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("SETP_EQ", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_EQU", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_EQ_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GE", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GEU", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GE_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GE_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GT", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GTU", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GT_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_GT_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LE", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LEU", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LE_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LE_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LT", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LTU", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LT_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_LT_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_NAN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_NE", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_NEU", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_NE_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SETP_NUM", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SHFL_SYNC_BFLY_B32", 1, 4, Properties::from_bits_retain(0x81)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHFL_SYNC_DOWN_B32", 1, 4, Properties::from_bits_retain(0x81)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHFL_SYNC_IDX_B32", 1, 4, Properties::from_bits_retain(0x81)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHFL_SYNC_UP_B32", 1, 4, Properties::from_bits_retain(0x81)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHF_L_WRAP_B32", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHF_R_WRAP_B32", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHL_B", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHR_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SHR_U", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Type(Type::scalar(32))]).with_variadic(false, true),
    TargetInstruction::new("SIN_APPROX_F32", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("SQRT_RN", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("ST", 0, 2, Properties::from_bits_retain(0x4)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("SUB_RN", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("SUB_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
    TargetInstruction::new("TIMER", 1, 0, Properties::from_bits_retain(0x1)).with_constraints(&[C::Type(Type::scalar(64))]).with_variadic(false, true),
    TargetInstruction::new("TO_GENERIC", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Pointer(Some(0)), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("TO_PRED", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(1)), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("TRAP", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("UNPACK", 2, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(1)]).with_variadic(false, true),
    TargetInstruction::new("XOR", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_variadic(false, true),
];

#[doc = "`ABS_S`"] #[inline] pub fn r#ABS_S(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[a0], &[]) }
#[doc = "`ADD_RN`"] #[inline] pub fn r#ADD_RN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[1], &results, &[a0, a1], &[]) }
#[doc = "`ADD_S`"] #[inline] pub fn r#ADD_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[2], &results, &[a0, a1], &[]) }
#[doc = "`AND`"] #[inline] pub fn r#AND(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[3], &results, &[a0, a1], &[]) }
#[doc = "`ATOM_CAS`"] #[inline] pub fn r#ATOM_CAS(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[4], &results, &[a0, a1, a2], memory) }
#[doc = "`ATOM_SYS`"] #[inline] pub fn r#ATOM_SYS(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[5], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_10`"] #[inline] pub fn r#ATOM_SYS_10(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[6], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_11`"] #[inline] pub fn r#ATOM_SYS_11(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_12`"] #[inline] pub fn r#ATOM_SYS_12(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_13`"] #[inline] pub fn r#ATOM_SYS_13(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_2`"] #[inline] pub fn r#ATOM_SYS_2(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[10], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_3`"] #[inline] pub fn r#ATOM_SYS_3(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[11], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_4`"] #[inline] pub fn r#ATOM_SYS_4(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[12], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_5`"] #[inline] pub fn r#ATOM_SYS_5(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[13], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_6`"] #[inline] pub fn r#ATOM_SYS_6(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_7`"] #[inline] pub fn r#ATOM_SYS_7(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_8`"] #[inline] pub fn r#ATOM_SYS_8(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0, a1], memory) }
#[doc = "`ATOM_SYS_9`"] #[inline] pub fn r#ATOM_SYS_9(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0, a1], memory) }
#[doc = "`BALLOT`"] #[inline] pub fn r#BALLOT(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[18], &results, &[a0, a1], &[]) }
#[doc = "`BAR_SYNC`"] #[inline] pub fn r#BAR_SYNC(b: &Builder<'_>, results: [Type; 0], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[19], &results, &[a0], &[]) }
#[doc = "`BAR_WARP_SYNC`"] #[inline] pub fn r#BAR_WARP_SYNC(b: &Builder<'_>, results: [Type; 0], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[20], &results, &[a0], &[]) }
#[doc = "`BFE_S`"] #[inline] pub fn r#BFE_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[21], &results, &[a0, a1, a2], &[]) }
#[doc = "`BFE_U`"] #[inline] pub fn r#BFE_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[22], &results, &[a0, a1, a2], &[]) }
#[doc = "`BREV_B`"] #[inline] pub fn r#BREV_B(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[23], &results, &[a0], &[]) }
#[doc = "`BRKPT`"] #[inline] pub fn r#BRKPT(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[24], &results, &[], &[]) }
#[doc = "`CLOCK`"] #[inline] pub fn r#CLOCK(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[25], &results, &[], &[]) }
#[doc = "`CLZ_B`"] #[inline] pub fn r#CLZ_B(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[26], &results, &[a0], &[]) }
#[doc = "`COPYSIGN`"] #[inline] pub fn r#COPYSIGN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[27], &results, &[a0, a1], &[]) }
#[doc = "`COS_APPROX_F32`"] #[inline] pub fn r#COS_APPROX_F32(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[28], &results, &[a0], &[]) }
#[doc = "`CVT`"] #[inline] pub fn r#CVT(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[a0], &[]) }
#[doc = "`CVT_RMI`"] #[inline] pub fn r#CVT_RMI(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[30], &results, &[a0], &[]) }
#[doc = "`CVT_RN`"] #[inline] pub fn r#CVT_RN(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[31], &results, &[a0], &[]) }
#[doc = "`CVT_RNI`"] #[inline] pub fn r#CVT_RNI(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[32], &results, &[a0], &[]) }
#[doc = "`CVT_RNI_2`"] #[inline] pub fn r#CVT_RNI_2(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[33], &results, &[a0], &[]) }
#[doc = "`CVT_RNI_3`"] #[inline] pub fn r#CVT_RNI_3(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[34], &results, &[a0], &[]) }
#[doc = "`CVT_RN_2`"] #[inline] pub fn r#CVT_RN_2(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[35], &results, &[a0], &[]) }
#[doc = "`CVT_RN_3`"] #[inline] pub fn r#CVT_RN_3(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[36], &results, &[a0], &[]) }
#[doc = "`CVT_RPI`"] #[inline] pub fn r#CVT_RPI(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[37], &results, &[a0], &[]) }
#[doc = "`CVT_RZI`"] #[inline] pub fn r#CVT_RZI(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[38], &results, &[a0], &[]) }
#[doc = "`CVT_RZI_S`"] #[inline] pub fn r#CVT_RZI_S(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[39], &results, &[a0], &[]) }
#[doc = "`CVT_RZI_S_2`"] #[inline] pub fn r#CVT_RZI_S_2(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[40], &results, &[a0], &[]) }
#[doc = "`CVT_RZI_U`"] #[inline] pub fn r#CVT_RZI_U(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[41], &results, &[a0], &[]) }
#[doc = "`CVT_RZI_U_2`"] #[inline] pub fn r#CVT_RZI_U_2(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[42], &results, &[a0], &[]) }
#[doc = "`CVT_S`"] #[inline] pub fn r#CVT_S(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[43], &results, &[a0], &[]) }
#[doc = "`CVT_S_2`"] #[inline] pub fn r#CVT_S_2(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[44], &results, &[a0], &[]) }
#[doc = "`CVT_S_3`"] #[inline] pub fn r#CVT_S_3(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[45], &results, &[a0], &[]) }
#[doc = "`CVT_S_4`"] #[inline] pub fn r#CVT_S_4(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[46], &results, &[a0], &[]) }
#[doc = "`CVT_U`"] #[inline] pub fn r#CVT_U(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[47], &results, &[a0], &[]) }
#[doc = "`CVT_U_2`"] #[inline] pub fn r#CVT_U_2(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[48], &results, &[a0], &[]) }
#[doc = "`CVT_U_3`"] #[inline] pub fn r#CVT_U_3(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[49], &results, &[a0], &[]) }
#[doc = "`DIV_RN`"] #[inline] pub fn r#DIV_RN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[50], &results, &[a0, a1], &[]) }
#[doc = "`DIV_S`"] #[inline] pub fn r#DIV_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[51], &results, &[a0, a1], &[]) }
#[doc = "`DIV_U`"] #[inline] pub fn r#DIV_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[52], &results, &[a0, a1], &[]) }
#[doc = "`EX2_APPROX_F32`"] #[inline] pub fn r#EX2_APPROX_F32(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[53], &results, &[a0], &[]) }
#[doc = "`FABS`"] #[inline] pub fn r#FABS(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[54], &results, &[a0], &[]) }
#[doc = "`FMA`"] #[inline] pub fn r#FMA(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[55], &results, &[a0, a1, a2], &[]) }
#[doc = "`FNEG`"] #[inline] pub fn r#FNEG(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[56], &results, &[a0], &[]) }
#[doc = "`FROM_GENERIC`"] #[inline] pub fn r#FROM_GENERIC(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[57], &results, &[a0], &[]) }
#[doc = "`LD`"] #[inline] pub fn r#LD(b: &Builder<'_>, results: [Type; 1], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[58], &results, &[a0], memory) }
#[doc = "`LD_2`"] #[inline] pub fn r#LD_2(b: &Builder<'_>, results: [Type; 1], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[59], &results, &[a0], memory) }
#[doc = "`LD_3`"] #[inline] pub fn r#LD_3(b: &Builder<'_>, results: [Type; 1], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[60], &results, &[a0], memory) }
#[doc = "`LG2_APPROX_F32`"] #[inline] pub fn r#LG2_APPROX_F32(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[61], &results, &[a0], &[]) }
#[doc = "`MAX`"] #[inline] pub fn r#MAX(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[62], &results, &[a0, a1], &[]) }
#[doc = "`MAX_NAN`"] #[inline] pub fn r#MAX_NAN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[63], &results, &[a0, a1], &[]) }
#[doc = "`MAX_S`"] #[inline] pub fn r#MAX_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[64], &results, &[a0, a1], &[]) }
#[doc = "`MAX_U`"] #[inline] pub fn r#MAX_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[65], &results, &[a0, a1], &[]) }
#[doc = "`MEMBAR`"] #[inline] pub fn r#MEMBAR(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[66], &results, &[], &[]) }
#[doc = "`MEMBAR_CTA`"] #[inline] pub fn r#MEMBAR_CTA(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[67], &results, &[], &[]) }
#[doc = "`MEMBAR_GL`"] #[inline] pub fn r#MEMBAR_GL(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[68], &results, &[], &[]) }
#[doc = "`MEMBAR_SYS`"] #[inline] pub fn r#MEMBAR_SYS(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[69], &results, &[], &[]) }
#[doc = "`MIN`"] #[inline] pub fn r#MIN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[70], &results, &[a0, a1], &[]) }
#[doc = "`MIN_NAN`"] #[inline] pub fn r#MIN_NAN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[71], &results, &[a0, a1], &[]) }
#[doc = "`MIN_S`"] #[inline] pub fn r#MIN_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[72], &results, &[a0, a1], &[]) }
#[doc = "`MIN_U`"] #[inline] pub fn r#MIN_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[73], &results, &[a0, a1], &[]) }
#[doc = "`MOV_U32`"] #[inline] pub fn r#MOV_U32(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[74], &results, &[], &[]) }
#[doc = "`MOV_U32_10`"] #[inline] pub fn r#MOV_U32_10(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[75], &results, &[], &[]) }
#[doc = "`MOV_U32_11`"] #[inline] pub fn r#MOV_U32_11(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[76], &results, &[], &[]) }
#[doc = "`MOV_U32_12`"] #[inline] pub fn r#MOV_U32_12(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[77], &results, &[], &[]) }
#[doc = "`MOV_U32_13`"] #[inline] pub fn r#MOV_U32_13(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[78], &results, &[], &[]) }
#[doc = "`MOV_U32_14`"] #[inline] pub fn r#MOV_U32_14(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[79], &results, &[], &[]) }
#[doc = "`MOV_U32_2`"] #[inline] pub fn r#MOV_U32_2(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[80], &results, &[], &[]) }
#[doc = "`MOV_U32_3`"] #[inline] pub fn r#MOV_U32_3(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[81], &results, &[], &[]) }
#[doc = "`MOV_U32_4`"] #[inline] pub fn r#MOV_U32_4(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[82], &results, &[], &[]) }
#[doc = "`MOV_U32_5`"] #[inline] pub fn r#MOV_U32_5(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[83], &results, &[], &[]) }
#[doc = "`MOV_U32_6`"] #[inline] pub fn r#MOV_U32_6(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[84], &results, &[], &[]) }
#[doc = "`MOV_U32_7`"] #[inline] pub fn r#MOV_U32_7(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[85], &results, &[], &[]) }
#[doc = "`MOV_U32_8`"] #[inline] pub fn r#MOV_U32_8(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[86], &results, &[], &[]) }
#[doc = "`MOV_U32_9`"] #[inline] pub fn r#MOV_U32_9(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[87], &results, &[], &[]) }
#[doc = "`MUL_HI_S`"] #[inline] pub fn r#MUL_HI_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[88], &results, &[a0, a1], &[]) }
#[doc = "`MUL_HI_U`"] #[inline] pub fn r#MUL_HI_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[89], &results, &[a0, a1], &[]) }
#[doc = "`MUL_LO_S`"] #[inline] pub fn r#MUL_LO_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[90], &results, &[a0, a1], &[]) }
#[doc = "`MUL_RN`"] #[inline] pub fn r#MUL_RN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[91], &results, &[a0, a1], &[]) }
#[doc = "`OFFSET`"] #[inline] pub fn r#OFFSET(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[92], &results, &[a0, a1], &[]) }
#[doc = "`OR`"] #[inline] pub fn r#OR(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[93], &results, &[a0, a1], &[]) }
#[doc = "`PACK`"] #[inline] pub fn r#PACK(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[94], &results, &[a0, a1], &[]) }
#[doc = "`POPC_B`"] #[inline] pub fn r#POPC_B(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[95], &results, &[a0], &[]) }
#[doc = "`PRED_TO_MASK`"] #[inline] pub fn r#PRED_TO_MASK(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[96], &results, &[a0], &[]) }
#[doc = "`PRED_TO_ONE`"] #[inline] pub fn r#PRED_TO_ONE(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[97], &results, &[a0], &[]) }
#[doc = "`REM_S`"] #[inline] pub fn r#REM_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[98], &results, &[a0, a1], &[]) }
#[doc = "`REM_U`"] #[inline] pub fn r#REM_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[99], &results, &[a0, a1], &[]) }
#[doc = "`SELP`"] #[inline] pub fn r#SELP(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[100], &results, &[a0, a1, a2], &[]) }
#[doc = "`SETP_EQ`"] #[inline] pub fn r#SETP_EQ(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[101], &results, &[a0, a1], &[]) }
#[doc = "`SETP_EQU`"] #[inline] pub fn r#SETP_EQU(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[102], &results, &[a0, a1], &[]) }
#[doc = "`SETP_EQ_S`"] #[inline] pub fn r#SETP_EQ_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[103], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GE`"] #[inline] pub fn r#SETP_GE(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[104], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GEU`"] #[inline] pub fn r#SETP_GEU(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[105], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GE_S`"] #[inline] pub fn r#SETP_GE_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[106], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GE_U`"] #[inline] pub fn r#SETP_GE_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[107], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GT`"] #[inline] pub fn r#SETP_GT(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[108], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GTU`"] #[inline] pub fn r#SETP_GTU(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[109], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GT_S`"] #[inline] pub fn r#SETP_GT_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[110], &results, &[a0, a1], &[]) }
#[doc = "`SETP_GT_U`"] #[inline] pub fn r#SETP_GT_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[111], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LE`"] #[inline] pub fn r#SETP_LE(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[112], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LEU`"] #[inline] pub fn r#SETP_LEU(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[113], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LE_S`"] #[inline] pub fn r#SETP_LE_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[114], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LE_U`"] #[inline] pub fn r#SETP_LE_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[115], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LT`"] #[inline] pub fn r#SETP_LT(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[116], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LTU`"] #[inline] pub fn r#SETP_LTU(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[117], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LT_S`"] #[inline] pub fn r#SETP_LT_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[118], &results, &[a0, a1], &[]) }
#[doc = "`SETP_LT_U`"] #[inline] pub fn r#SETP_LT_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[119], &results, &[a0, a1], &[]) }
#[doc = "`SETP_NAN`"] #[inline] pub fn r#SETP_NAN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[120], &results, &[a0, a1], &[]) }
#[doc = "`SETP_NE`"] #[inline] pub fn r#SETP_NE(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[121], &results, &[a0, a1], &[]) }
#[doc = "`SETP_NEU`"] #[inline] pub fn r#SETP_NEU(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[122], &results, &[a0, a1], &[]) }
#[doc = "`SETP_NE_S`"] #[inline] pub fn r#SETP_NE_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[123], &results, &[a0, a1], &[]) }
#[doc = "`SETP_NUM`"] #[inline] pub fn r#SETP_NUM(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[124], &results, &[a0, a1], &[]) }
#[doc = "`SHFL_SYNC_BFLY_B32`"] #[inline] pub fn r#SHFL_SYNC_BFLY_B32(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[125], &results, &[a0, a1, a2, a3], &[]) }
#[doc = "`SHFL_SYNC_DOWN_B32`"] #[inline] pub fn r#SHFL_SYNC_DOWN_B32(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[126], &results, &[a0, a1, a2, a3], &[]) }
#[doc = "`SHFL_SYNC_IDX_B32`"] #[inline] pub fn r#SHFL_SYNC_IDX_B32(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[127], &results, &[a0, a1, a2, a3], &[]) }
#[doc = "`SHFL_SYNC_UP_B32`"] #[inline] pub fn r#SHFL_SYNC_UP_B32(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[128], &results, &[a0, a1, a2, a3], &[]) }
#[doc = "`SHF_L_WRAP_B32`"] #[inline] pub fn r#SHF_L_WRAP_B32(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[129], &results, &[a0, a1, a2], &[]) }
#[doc = "`SHF_R_WRAP_B32`"] #[inline] pub fn r#SHF_R_WRAP_B32(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[130], &results, &[a0, a1, a2], &[]) }
#[doc = "`SHL_B`"] #[inline] pub fn r#SHL_B(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[131], &results, &[a0, a1], &[]) }
#[doc = "`SHR_S`"] #[inline] pub fn r#SHR_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[132], &results, &[a0, a1], &[]) }
#[doc = "`SHR_U`"] #[inline] pub fn r#SHR_U(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[133], &results, &[a0, a1], &[]) }
#[doc = "`SIN_APPROX_F32`"] #[inline] pub fn r#SIN_APPROX_F32(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[134], &results, &[a0], &[]) }
#[doc = "`SQRT_RN`"] #[inline] pub fn r#SQRT_RN(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[135], &results, &[a0], &[]) }
#[doc = "`ST`"] #[inline] pub fn r#ST(b: &Builder<'_>, results: [Type; 0], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[136], &results, &[a0, a1], memory) }
#[doc = "`SUB_RN`"] #[inline] pub fn r#SUB_RN(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[137], &results, &[a0, a1], &[]) }
#[doc = "`SUB_S`"] #[inline] pub fn r#SUB_S(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[138], &results, &[a0, a1], &[]) }
#[doc = "`TIMER`"] #[inline] pub fn r#TIMER(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[139], &results, &[], &[]) }
#[doc = "`TO_GENERIC`"] #[inline] pub fn r#TO_GENERIC(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[140], &results, &[a0], &[]) }
#[doc = "`TO_PRED`"] #[inline] pub fn r#TO_PRED(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[141], &results, &[a0], &[]) }
#[doc = "`TRAP`"] #[inline] pub fn r#TRAP(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[142], &results, &[], &[]) }
#[doc = "`UNPACK`"] #[inline] pub fn r#UNPACK(b: &Builder<'_>, results: [Type; 2], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[143], &results, &[a0], &[]) }
#[doc = "`XOR`"] #[inline] pub fn r#XOR(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[144], &results, &[a0, a1], &[]) }
