// Generated from rules/targets/x86.td by `cargo xtask gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::OperandConstraint as C;
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegs, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegs] = &[
    PhysRegs::new("rax rbx rcx rdx rsi rdi rbp rsp rip r{8..32} zmm{0..32} fp{0..8} k{0..8} eflags ssp fpcw fpsw mxcsr"),
    PhysRegs::new("eax ebx ecx edx esi edi ebp esp eip r{8..32}d").within("rax rbx rcx rdx rsi rdi rbp rsp rip r{8..32}", 0, 0),
    PhysRegs::new("ax bx cx dx si di bp sp r{8..32}w").within("rax rbx rcx rdx rsi rdi rbp rsp r{8..32}", 0, 0),
    PhysRegs::new("al ah bl bh cl ch dl dh").within("ax bx cx dx", 0, 8),
    PhysRegs::new("sil dil bpl spl r{8..32}b").within("si di bp sp r{8..32}w", 0, 0),
    PhysRegs::new("ymm{0..32}").within("zmm{0..32}", 0, 0),
    PhysRegs::new("xmm{0..32}").within("ymm{0..32}", 0, 0),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ADD32rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("ADD64rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("ADJCALLSTACKDOWN32", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("ADJCALLSTACKDOWN64", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("ADJCALLSTACKUP32", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("ADJCALLSTACKUP64", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("BSF32rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes("gr32 gr32 gr32").with_clobbers("eflags"),
    TargetInstruction::new("BSF64rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes("gr64 gr64 gr64").with_clobbers("eflags"),
    TargetInstruction::new("BSR32rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes("gr32 gr32 gr32").with_clobbers("eflags"),
    TargetInstruction::new("BSR64rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes("gr64 gr64 gr64").with_clobbers("eflags"),
    TargetInstruction::new("CALL32r", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CALL64pcrel32", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CALL64r", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CALLpcrel32", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("G_FILD", 1, 1, Properties::from_bits_retain(0x2)),
    TargetInstruction::new("G_FIST", 0, 2, Properties::from_bits_retain(0x4)),
    TargetInstruction::new("G_FLDCW16", 0, 1, Properties::from_bits_retain(0x3)),
    TargetInstruction::new("G_FNSTCW16", 0, 1, Properties::from_bits_retain(0x5)),
    TargetInstruction::new("IRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("LCMPXCHG16", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("LCMPXCHG32", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("LCMPXCHG64", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("LCMPXCHG8", 0, 0, Properties::from_bits_retain(0x6)).with_variadic(true, true),
    TargetInstruction::new("MEMBARRIER", 0, 0, Properties::from_bits_retain(0x1)),
    TargetInstruction::new("MFENCE", 0, 0, Properties::from_bits_retain(0x1)),
    TargetInstruction::new("MOV16mr", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("MOV16rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("MOV32mr", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("MOV32rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("MOV64mr", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("MOV64rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("MOV8mr", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("MOV8rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("RDTSC", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(true, true),
    TargetInstruction::new("RET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("RET32", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("RET64", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("TCRETURN_WIN64ri", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNdi", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNdi64", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNri", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNri64", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
];

#[doc = "`BSF32rr`"] #[inline] pub fn r#BSF32rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[6], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BSF64rr`"] #[inline] pub fn r#BSF64rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BSR32rr`"] #[inline] pub fn r#BSR32rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BSR64rr`"] #[inline] pub fn r#BSR64rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`G_FILD`"] #[inline] pub fn r#G_FILD(b: &Builder<'_>, results: [Type; 1], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[a0], memory) }
#[doc = "`G_FIST`"] #[inline] pub fn r#G_FIST(b: &Builder<'_>, results: [Type; 0], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[a0, a1], memory) }
#[doc = "`G_FLDCW16`"] #[inline] pub fn r#G_FLDCW16(b: &Builder<'_>, results: [Type; 0], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0], memory) }
#[doc = "`G_FNSTCW16`"] #[inline] pub fn r#G_FNSTCW16(b: &Builder<'_>, results: [Type; 0], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0], memory) }
#[doc = "`MEMBARRIER`"] #[inline] pub fn r#MEMBARRIER(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[23], &results, &[], &[]) }
#[doc = "`MFENCE`"] #[inline] pub fn r#MFENCE(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[24], &results, &[], &[]) }
