// Generated from rules/targets/msp430.td by `gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{MirOperand as M, OperandConstraint as C};
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegDesc, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegDesc] = &[
    PhysRegDesc::new("pc", 1, 0).as_alias_of(1),
    PhysRegDesc::new("r0", 1, 0),
    PhysRegDesc::new("r1", 2, 0),
    PhysRegDesc::new("r10", 3, 0),
    PhysRegDesc::new("r11", 4, 0),
    PhysRegDesc::new("r12", 5, 0),
    PhysRegDesc::new("r13", 6, 0),
    PhysRegDesc::new("r14", 7, 0),
    PhysRegDesc::new("r15", 8, 0),
    PhysRegDesc::new("r2", 9, 0),
    PhysRegDesc::new("r3", 10, 0),
    PhysRegDesc::new("r4", 11, 0),
    PhysRegDesc::new("r5", 12, 0),
    PhysRegDesc::new("r6", 13, 0),
    PhysRegDesc::new("r7", 14, 0),
    PhysRegDesc::new("r8", 15, 0),
    PhysRegDesc::new("r9", 16, 0),
    PhysRegDesc::new("sp", 2, 0).as_alias_of(2),
    PhysRegDesc::new("sr", 9, 0).as_alias_of(9),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ABORT", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("ADD", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDC", 2, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDC_I", 2, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDO", 2, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDO_I", 2, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADD_I", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("AND", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("AND_I", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("BIC", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("BIS", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("BIS_I", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("BR", 0, 1, Properties::from_bits_retain(0xa09)).with_variadic(false, true),
    TargetInstruction::new("CALL", 0, 1, Properties::from_bits_retain(0x407)).with_variadic(false, true),
    TargetInstruction::new("CALL_REGISTER", 0, 1, Properties::from_bits_retain(0x407)).with_variadic(false, true),
    TargetInstruction::new("FENCE", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("JC", 0, 2, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JEQ", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JEQ_I", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JGE", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JGE_I", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JHS", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JHS_I", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JL", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JLO", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JLO_I", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JL_I", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JNC", 0, 2, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JNE", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("JNE_I", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("LOAD", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LOAD_B", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("MOV_I", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("RET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(false, true),
    TargetInstruction::new("RLA", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("RRA", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("RRU", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SIGN_BIT", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SIGN_MASK", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("STORE", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("STORE_B", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("STORE_B_I", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("STORE_I", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("SUB", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUBC", 2, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUBC_I", 2, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUBO", 2, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUBO_I", 2, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUB_I", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SWPB", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SXT", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("TAIL", 0, 1, Properties::from_bits_retain(0xd0f)).with_variadic(false, true),
    TargetInstruction::new("TO_SIGN", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("XOR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("XOR_I", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ZXT", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
];

#[doc = "`ABORT`"] #[inline] pub fn r#ABORT(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[], &[]) }
#[doc = "`ADD`"] #[inline] pub fn r#ADD(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[1], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ADDC`"] #[inline] pub fn r#ADDC(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[2], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`ADDC_I`"] #[inline] pub fn r#ADDC_I(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: i64, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[3], &results, &[a0.into(), Operand::Imm(a1), a2.into()], &[]) }
#[doc = "`ADDO`"] #[inline] pub fn r#ADDO(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[4], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ADDO_I`"] #[inline] pub fn r#ADDO_I(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[5], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ADD_I`"] #[inline] pub fn r#ADD_I(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[6], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`AND`"] #[inline] pub fn r#AND(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`AND_I`"] #[inline] pub fn r#AND_I(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`BIC`"] #[inline] pub fn r#BIC(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BIS`"] #[inline] pub fn r#BIS(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[10], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BIS_I`"] #[inline] pub fn r#BIS_I(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[11], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`BR`"] #[inline] pub fn r#BR(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[12], &results, &[a0.into()], &[]) }
#[doc = "`CALL`"] #[inline] pub fn r#CALL(b: &Builder<'_>, results: [Type; 0], a0: Operand, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[13], &results, &[&[a0], more].concat(), &[]) }
#[doc = "`CALL_REGISTER`"] #[inline] pub fn r#CALL_REGISTER(b: &Builder<'_>, results: [Type; 0], a0: Reg, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[&[a0.into()], more].concat(), &[]) }
#[doc = "`FENCE`"] #[inline] pub fn r#FENCE(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[], &[]) }
#[doc = "`JC`"] #[inline] pub fn r#JC(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Block) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0.into(), Operand::Block(a1)], &[]) }
#[doc = "`JEQ`"] #[inline] pub fn r#JEQ(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`JEQ_I`"] #[inline] pub fn r#JEQ_I(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[18], &results, &[a0.into(), Operand::Imm(a1), Operand::Block(a2)], &[]) }
#[doc = "`JGE`"] #[inline] pub fn r#JGE(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[19], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`JGE_I`"] #[inline] pub fn r#JGE_I(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[20], &results, &[a0.into(), Operand::Imm(a1), Operand::Block(a2)], &[]) }
#[doc = "`JHS`"] #[inline] pub fn r#JHS(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[21], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`JHS_I`"] #[inline] pub fn r#JHS_I(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[22], &results, &[a0.into(), Operand::Imm(a1), Operand::Block(a2)], &[]) }
#[doc = "`JL`"] #[inline] pub fn r#JL(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[23], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`JLO`"] #[inline] pub fn r#JLO(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[24], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`JLO_I`"] #[inline] pub fn r#JLO_I(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[25], &results, &[a0.into(), Operand::Imm(a1), Operand::Block(a2)], &[]) }
#[doc = "`JL_I`"] #[inline] pub fn r#JL_I(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[26], &results, &[a0.into(), Operand::Imm(a1), Operand::Block(a2)], &[]) }
#[doc = "`JNC`"] #[inline] pub fn r#JNC(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Block) -> Regs { b.instruction(&INSTRUCTIONS_[27], &results, &[a0.into(), Operand::Block(a1)], &[]) }
#[doc = "`JNE`"] #[inline] pub fn r#JNE(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[28], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`JNE_I`"] #[inline] pub fn r#JNE_I(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: i64, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[a0.into(), Operand::Imm(a1), Operand::Block(a2)], &[]) }
#[doc = "`LOAD`"] #[inline] pub fn r#LOAD(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[30], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LOAD_B`"] #[inline] pub fn r#LOAD_B(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[31], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`MOV_I`"] #[inline] pub fn r#MOV_I(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[32], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`RET`"] #[inline] pub fn r#RET(b: &Builder<'_>, results: [Type; 0], more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[33], &results, &[&[], more].concat(), &[]) }
#[doc = "`RLA`"] #[inline] pub fn r#RLA(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[34], &results, &[a0.into()], &[]) }
#[doc = "`RRA`"] #[inline] pub fn r#RRA(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[35], &results, &[a0.into()], &[]) }
#[doc = "`RRU`"] #[inline] pub fn r#RRU(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[36], &results, &[a0.into()], &[]) }
#[doc = "`SIGN_BIT`"] #[inline] pub fn r#SIGN_BIT(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[37], &results, &[a0.into()], &[]) }
#[doc = "`SIGN_MASK`"] #[inline] pub fn r#SIGN_MASK(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[38], &results, &[a0.into()], &[]) }
#[doc = "`STORE`"] #[inline] pub fn r#STORE(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[39], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`STORE_B`"] #[inline] pub fn r#STORE_B(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[40], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`STORE_B_I`"] #[inline] pub fn r#STORE_B_I(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[41], &results, &[Operand::Imm(a0), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`STORE_I`"] #[inline] pub fn r#STORE_I(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[42], &results, &[Operand::Imm(a0), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`SUB`"] #[inline] pub fn r#SUB(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[43], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUBC`"] #[inline] pub fn r#SUBC(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[44], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`SUBC_I`"] #[inline] pub fn r#SUBC_I(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: i64, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[45], &results, &[a0.into(), Operand::Imm(a1), a2.into()], &[]) }
#[doc = "`SUBO`"] #[inline] pub fn r#SUBO(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[46], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUBO_I`"] #[inline] pub fn r#SUBO_I(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[47], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SUB_I`"] #[inline] pub fn r#SUB_I(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[48], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SWPB`"] #[inline] pub fn r#SWPB(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[49], &results, &[a0.into()], &[]) }
#[doc = "`SXT`"] #[inline] pub fn r#SXT(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[50], &results, &[a0.into()], &[]) }
#[doc = "`TAIL`"] #[inline] pub fn r#TAIL(b: &Builder<'_>, results: [Type; 0], a0: Operand, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[51], &results, &[&[a0], more].concat(), &[]) }
#[doc = "`TO_SIGN`"] #[inline] pub fn r#TO_SIGN(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[52], &results, &[a0.into()], &[]) }
#[doc = "`XOR`"] #[inline] pub fn r#XOR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[53], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`XOR_I`"] #[inline] pub fn r#XOR_I(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[54], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ZXT`"] #[inline] pub fn r#ZXT(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[55], &results, &[a0.into()], &[]) }
