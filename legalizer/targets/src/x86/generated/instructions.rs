// Generated from rules/targets/x86.td by `gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{MirOperand as M, OperandConstraint as C};
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegDesc, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegDesc] = &[
    PhysRegDesc::new("ah", 142, 8),
    PhysRegDesc::new("al", 142, 0),
    PhysRegDesc::new("ax", 142, 0),
    PhysRegDesc::new("bh", 144, 8),
    PhysRegDesc::new("bl", 144, 0),
    PhysRegDesc::new("bp", 143, 0),
    PhysRegDesc::new("bpl", 143, 0),
    PhysRegDesc::new("bx", 144, 0),
    PhysRegDesc::new("ch", 145, 8),
    PhysRegDesc::new("cl", 145, 0),
    PhysRegDesc::new("cx", 145, 0),
    PhysRegDesc::new("df", 11, 0),
    PhysRegDesc::new("dh", 147, 8),
    PhysRegDesc::new("di", 146, 0),
    PhysRegDesc::new("dil", 146, 0),
    PhysRegDesc::new("dl", 147, 0),
    PhysRegDesc::new("dx", 147, 0),
    PhysRegDesc::new("eax", 142, 0),
    PhysRegDesc::new("ebp", 143, 0),
    PhysRegDesc::new("ebx", 144, 0),
    PhysRegDesc::new("ecx", 145, 0),
    PhysRegDesc::new("edi", 146, 0),
    PhysRegDesc::new("edx", 147, 0),
    PhysRegDesc::new("eflags", 23, 0),
    PhysRegDesc::new("eip", 148, 0),
    PhysRegDesc::new("esi", 149, 0),
    PhysRegDesc::new("esp", 150, 0),
    PhysRegDesc::new("fp0", 27, 0),
    PhysRegDesc::new("fp1", 28, 0),
    PhysRegDesc::new("fp2", 29, 0),
    PhysRegDesc::new("fp3", 30, 0),
    PhysRegDesc::new("fp4", 31, 0),
    PhysRegDesc::new("fp5", 32, 0),
    PhysRegDesc::new("fp6", 33, 0),
    PhysRegDesc::new("fp7", 34, 0),
    PhysRegDesc::new("fpcw", 35, 0),
    PhysRegDesc::new("fpsw", 36, 0),
    PhysRegDesc::new("k0", 37, 0),
    PhysRegDesc::new("k1", 38, 0),
    PhysRegDesc::new("k2", 39, 0),
    PhysRegDesc::new("k3", 40, 0),
    PhysRegDesc::new("k4", 41, 0),
    PhysRegDesc::new("k5", 42, 0),
    PhysRegDesc::new("k6", 43, 0),
    PhysRegDesc::new("k7", 44, 0),
    PhysRegDesc::new("mxcsr", 45, 0),
    PhysRegDesc::new("r10", 46, 0),
    PhysRegDesc::new("r10b", 46, 0),
    PhysRegDesc::new("r10d", 46, 0),
    PhysRegDesc::new("r10w", 46, 0),
    PhysRegDesc::new("r11", 50, 0),
    PhysRegDesc::new("r11b", 50, 0),
    PhysRegDesc::new("r11d", 50, 0),
    PhysRegDesc::new("r11w", 50, 0),
    PhysRegDesc::new("r12", 54, 0),
    PhysRegDesc::new("r12b", 54, 0),
    PhysRegDesc::new("r12d", 54, 0),
    PhysRegDesc::new("r12w", 54, 0),
    PhysRegDesc::new("r13", 58, 0),
    PhysRegDesc::new("r13b", 58, 0),
    PhysRegDesc::new("r13d", 58, 0),
    PhysRegDesc::new("r13w", 58, 0),
    PhysRegDesc::new("r14", 62, 0),
    PhysRegDesc::new("r14b", 62, 0),
    PhysRegDesc::new("r14d", 62, 0),
    PhysRegDesc::new("r14w", 62, 0),
    PhysRegDesc::new("r15", 66, 0),
    PhysRegDesc::new("r15b", 66, 0),
    PhysRegDesc::new("r15d", 66, 0),
    PhysRegDesc::new("r15w", 66, 0),
    PhysRegDesc::new("r16", 70, 0),
    PhysRegDesc::new("r16b", 70, 0),
    PhysRegDesc::new("r16d", 70, 0),
    PhysRegDesc::new("r16w", 70, 0),
    PhysRegDesc::new("r17", 74, 0),
    PhysRegDesc::new("r17b", 74, 0),
    PhysRegDesc::new("r17d", 74, 0),
    PhysRegDesc::new("r17w", 74, 0),
    PhysRegDesc::new("r18", 78, 0),
    PhysRegDesc::new("r18b", 78, 0),
    PhysRegDesc::new("r18d", 78, 0),
    PhysRegDesc::new("r18w", 78, 0),
    PhysRegDesc::new("r19", 82, 0),
    PhysRegDesc::new("r19b", 82, 0),
    PhysRegDesc::new("r19d", 82, 0),
    PhysRegDesc::new("r19w", 82, 0),
    PhysRegDesc::new("r20", 86, 0),
    PhysRegDesc::new("r20b", 86, 0),
    PhysRegDesc::new("r20d", 86, 0),
    PhysRegDesc::new("r20w", 86, 0),
    PhysRegDesc::new("r21", 90, 0),
    PhysRegDesc::new("r21b", 90, 0),
    PhysRegDesc::new("r21d", 90, 0),
    PhysRegDesc::new("r21w", 90, 0),
    PhysRegDesc::new("r22", 94, 0),
    PhysRegDesc::new("r22b", 94, 0),
    PhysRegDesc::new("r22d", 94, 0),
    PhysRegDesc::new("r22w", 94, 0),
    PhysRegDesc::new("r23", 98, 0),
    PhysRegDesc::new("r23b", 98, 0),
    PhysRegDesc::new("r23d", 98, 0),
    PhysRegDesc::new("r23w", 98, 0),
    PhysRegDesc::new("r24", 102, 0),
    PhysRegDesc::new("r24b", 102, 0),
    PhysRegDesc::new("r24d", 102, 0),
    PhysRegDesc::new("r24w", 102, 0),
    PhysRegDesc::new("r25", 106, 0),
    PhysRegDesc::new("r25b", 106, 0),
    PhysRegDesc::new("r25d", 106, 0),
    PhysRegDesc::new("r25w", 106, 0),
    PhysRegDesc::new("r26", 110, 0),
    PhysRegDesc::new("r26b", 110, 0),
    PhysRegDesc::new("r26d", 110, 0),
    PhysRegDesc::new("r26w", 110, 0),
    PhysRegDesc::new("r27", 114, 0),
    PhysRegDesc::new("r27b", 114, 0),
    PhysRegDesc::new("r27d", 114, 0),
    PhysRegDesc::new("r27w", 114, 0),
    PhysRegDesc::new("r28", 118, 0),
    PhysRegDesc::new("r28b", 118, 0),
    PhysRegDesc::new("r28d", 118, 0),
    PhysRegDesc::new("r28w", 118, 0),
    PhysRegDesc::new("r29", 122, 0),
    PhysRegDesc::new("r29b", 122, 0),
    PhysRegDesc::new("r29d", 122, 0),
    PhysRegDesc::new("r29w", 122, 0),
    PhysRegDesc::new("r30", 126, 0),
    PhysRegDesc::new("r30b", 126, 0),
    PhysRegDesc::new("r30d", 126, 0),
    PhysRegDesc::new("r30w", 126, 0),
    PhysRegDesc::new("r31", 130, 0),
    PhysRegDesc::new("r31b", 130, 0),
    PhysRegDesc::new("r31d", 130, 0),
    PhysRegDesc::new("r31w", 130, 0),
    PhysRegDesc::new("r8", 134, 0),
    PhysRegDesc::new("r8b", 134, 0),
    PhysRegDesc::new("r8d", 134, 0),
    PhysRegDesc::new("r8w", 134, 0),
    PhysRegDesc::new("r9", 138, 0),
    PhysRegDesc::new("r9b", 138, 0),
    PhysRegDesc::new("r9d", 138, 0),
    PhysRegDesc::new("r9w", 138, 0),
    PhysRegDesc::new("rax", 142, 0),
    PhysRegDesc::new("rbp", 143, 0),
    PhysRegDesc::new("rbx", 144, 0),
    PhysRegDesc::new("rcx", 145, 0),
    PhysRegDesc::new("rdi", 146, 0),
    PhysRegDesc::new("rdx", 147, 0),
    PhysRegDesc::new("rip", 148, 0),
    PhysRegDesc::new("rsi", 149, 0),
    PhysRegDesc::new("rsp", 150, 0),
    PhysRegDesc::new("si", 149, 0),
    PhysRegDesc::new("sil", 149, 0),
    PhysRegDesc::new("sp", 150, 0),
    PhysRegDesc::new("spl", 150, 0),
    PhysRegDesc::new("ssp", 155, 0),
    PhysRegDesc::new("xmm0", 220, 0),
    PhysRegDesc::new("xmm1", 221, 0),
    PhysRegDesc::new("xmm10", 222, 0),
    PhysRegDesc::new("xmm11", 223, 0),
    PhysRegDesc::new("xmm12", 224, 0),
    PhysRegDesc::new("xmm13", 225, 0),
    PhysRegDesc::new("xmm14", 226, 0),
    PhysRegDesc::new("xmm15", 227, 0),
    PhysRegDesc::new("xmm16", 228, 0),
    PhysRegDesc::new("xmm17", 229, 0),
    PhysRegDesc::new("xmm18", 230, 0),
    PhysRegDesc::new("xmm19", 231, 0),
    PhysRegDesc::new("xmm2", 232, 0),
    PhysRegDesc::new("xmm20", 233, 0),
    PhysRegDesc::new("xmm21", 234, 0),
    PhysRegDesc::new("xmm22", 235, 0),
    PhysRegDesc::new("xmm23", 236, 0),
    PhysRegDesc::new("xmm24", 237, 0),
    PhysRegDesc::new("xmm25", 238, 0),
    PhysRegDesc::new("xmm26", 239, 0),
    PhysRegDesc::new("xmm27", 240, 0),
    PhysRegDesc::new("xmm28", 241, 0),
    PhysRegDesc::new("xmm29", 242, 0),
    PhysRegDesc::new("xmm3", 243, 0),
    PhysRegDesc::new("xmm30", 244, 0),
    PhysRegDesc::new("xmm31", 245, 0),
    PhysRegDesc::new("xmm4", 246, 0),
    PhysRegDesc::new("xmm5", 247, 0),
    PhysRegDesc::new("xmm6", 248, 0),
    PhysRegDesc::new("xmm7", 249, 0),
    PhysRegDesc::new("xmm8", 250, 0),
    PhysRegDesc::new("xmm9", 251, 0),
    PhysRegDesc::new("ymm0", 220, 0),
    PhysRegDesc::new("ymm1", 221, 0),
    PhysRegDesc::new("ymm10", 222, 0),
    PhysRegDesc::new("ymm11", 223, 0),
    PhysRegDesc::new("ymm12", 224, 0),
    PhysRegDesc::new("ymm13", 225, 0),
    PhysRegDesc::new("ymm14", 226, 0),
    PhysRegDesc::new("ymm15", 227, 0),
    PhysRegDesc::new("ymm16", 228, 0),
    PhysRegDesc::new("ymm17", 229, 0),
    PhysRegDesc::new("ymm18", 230, 0),
    PhysRegDesc::new("ymm19", 231, 0),
    PhysRegDesc::new("ymm2", 232, 0),
    PhysRegDesc::new("ymm20", 233, 0),
    PhysRegDesc::new("ymm21", 234, 0),
    PhysRegDesc::new("ymm22", 235, 0),
    PhysRegDesc::new("ymm23", 236, 0),
    PhysRegDesc::new("ymm24", 237, 0),
    PhysRegDesc::new("ymm25", 238, 0),
    PhysRegDesc::new("ymm26", 239, 0),
    PhysRegDesc::new("ymm27", 240, 0),
    PhysRegDesc::new("ymm28", 241, 0),
    PhysRegDesc::new("ymm29", 242, 0),
    PhysRegDesc::new("ymm3", 243, 0),
    PhysRegDesc::new("ymm30", 244, 0),
    PhysRegDesc::new("ymm31", 245, 0),
    PhysRegDesc::new("ymm4", 246, 0),
    PhysRegDesc::new("ymm5", 247, 0),
    PhysRegDesc::new("ymm6", 248, 0),
    PhysRegDesc::new("ymm7", 249, 0),
    PhysRegDesc::new("ymm8", 250, 0),
    PhysRegDesc::new("ymm9", 251, 0),
    PhysRegDesc::new("zmm0", 220, 0),
    PhysRegDesc::new("zmm1", 221, 0),
    PhysRegDesc::new("zmm10", 222, 0),
    PhysRegDesc::new("zmm11", 223, 0),
    PhysRegDesc::new("zmm12", 224, 0),
    PhysRegDesc::new("zmm13", 225, 0),
    PhysRegDesc::new("zmm14", 226, 0),
    PhysRegDesc::new("zmm15", 227, 0),
    PhysRegDesc::new("zmm16", 228, 0),
    PhysRegDesc::new("zmm17", 229, 0),
    PhysRegDesc::new("zmm18", 230, 0),
    PhysRegDesc::new("zmm19", 231, 0),
    PhysRegDesc::new("zmm2", 232, 0),
    PhysRegDesc::new("zmm20", 233, 0),
    PhysRegDesc::new("zmm21", 234, 0),
    PhysRegDesc::new("zmm22", 235, 0),
    PhysRegDesc::new("zmm23", 236, 0),
    PhysRegDesc::new("zmm24", 237, 0),
    PhysRegDesc::new("zmm25", 238, 0),
    PhysRegDesc::new("zmm26", 239, 0),
    PhysRegDesc::new("zmm27", 240, 0),
    PhysRegDesc::new("zmm28", 241, 0),
    PhysRegDesc::new("zmm29", 242, 0),
    PhysRegDesc::new("zmm3", 243, 0),
    PhysRegDesc::new("zmm30", 244, 0),
    PhysRegDesc::new("zmm31", 245, 0),
    PhysRegDesc::new("zmm4", 246, 0),
    PhysRegDesc::new("zmm5", 247, 0),
    PhysRegDesc::new("zmm6", 248, 0),
    PhysRegDesc::new("zmm7", 249, 0),
    PhysRegDesc::new("zmm8", 250, 0),
    PhysRegDesc::new("zmm9", 251, 0),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ADC16rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(16)), C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Type(Type::scalar(16)), C::Type(Type::scalar(32))]).with_classes(&["gr16", "$eflags", "gr16", "gr16", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("ADC32rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["gr32", "$eflags", "gr32", "gr32", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("ADC64rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(32))]).with_classes(&["gr64", "$eflags", "gr64", "gr64", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("ADC8rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(8)), C::Type(Type::scalar(32)), C::Type(Type::scalar(8)), C::Type(Type::scalar(8)), C::Type(Type::scalar(32))]).with_classes(&["gr8", "$eflags", "gr8", "gr8", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("ADD16rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(16)), C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Type(Type::scalar(16))]).with_classes(&["gr16", "$eflags", "gr16", "gr16"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("ADD32rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("ADD32rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["gr32", "$eflags", "gr32", "gr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("ADD64rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("ADD64rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["gr64", "$eflags", "gr64", "gr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("ADD8rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(8)), C::Type(Type::scalar(32)), C::Type(Type::scalar(8)), C::Type(Type::scalar(8))]).with_classes(&["gr8", "$eflags", "gr8", "gr8"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("ADJCALLSTACKDOWN32", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("ADJCALLSTACKDOWN64", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("ADJCALLSTACKUP32", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("ADJCALLSTACKUP64", 0, 0, Properties::from_bits_retain(0x1001)).with_variadic(true, true),
    TargetInstruction::new("ARITH_FENCE", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Register, C::Register]),
    TargetInstruction::new("AVX2_SETALLONES", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector]).with_classes(&["vr256"]),
    TargetInstruction::new("AVX_SET0", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector]).with_classes(&["vr256"]),
    TargetInstruction::new("BSF32rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["gr32", "gr32", "gr32"]).with_clobbers(&["eflags"]),
    TargetInstruction::new("BSF64rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["gr64", "gr64", "gr64"]).with_clobbers(&["eflags"]),
    TargetInstruction::new("BSR32rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["gr32", "gr32", "gr32"]).with_clobbers(&["eflags"]),
    TargetInstruction::new("BSR64rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["gr64", "gr64", "gr64"]).with_clobbers(&["eflags"]),
    TargetInstruction::new("CALL32r", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CALL64pcrel32", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CALL64r", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CALLpcrel32", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("CMOV16rr", 1, 4, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate, C::Type(Type::scalar(32))]).with_classes(&["gr16", "gr16", "gr16", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("eflags")]),
    TargetInstruction::new("CMOV32rr", 1, 4, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate, C::Type(Type::scalar(32))]).with_classes(&["gr32", "gr32", "gr32", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("eflags")]),
    TargetInstruction::new("CMOV64rr", 1, 4, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate, C::Type(Type::scalar(32))]).with_classes(&["gr64", "gr64", "gr64", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("eflags")]),
    TargetInstruction::new("CMP16ri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Immediate]).with_classes(&["$eflags", "gr16"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMP16rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Type(Type::scalar(16))]).with_classes(&["$eflags", "gr16", "gr16"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMP32ri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Immediate]).with_classes(&["$eflags", "gr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMP32rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["$eflags", "gr32", "gr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMP64ri32", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Immediate]).with_classes(&["$eflags", "gr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMP64rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["$eflags", "gr64", "gr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMP8ri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(8)), C::Immediate]).with_classes(&["$eflags", "gr8"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMP8rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(8)), C::Type(Type::scalar(8))]).with_classes(&["$eflags", "gr8", "gr8"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("CMPPDrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("CMPPSrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("CVTTPS2DQrr", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("G_BRANCH_IF", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Immediate, C::Type(Type::scalar(32)), C::Block]),
    TargetInstruction::new("G_COMPARE", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Scalar, C::Scalar]),
    TargetInstruction::new("G_CONDITION", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Immediate, C::Type(Type::scalar(32))]),
    TargetInstruction::new("G_FCOMPARE", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::TypeIndex(0), C::TypeIndex(0)]),
    TargetInstruction::new("G_FILD", 1, 1, Properties::from_bits_retain(0x2)),
    TargetInstruction::new("G_FIST", 0, 2, Properties::from_bits_retain(0x4)),
    TargetInstruction::new("G_FLDCW16", 0, 1, Properties::from_bits_retain(0x3)),
    TargetInstruction::new("G_FNSTCW16", 0, 1, Properties::from_bits_retain(0x5)),
    TargetInstruction::new("G_MOVD", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::scalar(32))]),
    TargetInstruction::new("G_PACKSSDW", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32)))]),
    TargetInstruction::new("G_PACKUSWB", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16)))]),
    TargetInstruction::new("G_SELECT_IF", 1, 4, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::Immediate, C::Type(Type::scalar(32)), C::TypeIndex(0), C::TypeIndex(0)]),
    TargetInstruction::new("G_SHUFPS", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Immediate]),
    TargetInstruction::new("G_UNPACK_HIGH", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]),
    TargetInstruction::new("G_UNPACK_LOW", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]),
    TargetInstruction::new("IMUL16rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(16)), C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Type(Type::scalar(16))]).with_classes(&["gr16", "$eflags", "gr16", "gr16"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("IMUL32rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["gr32", "$eflags", "gr32", "gr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("IMUL64rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["gr64", "$eflags", "gr64", "gr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("IRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("JCC_1", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Block, C::Immediate, C::Type(Type::scalar(32))]).with_classes(&["$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("eflags")]),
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
    TargetInstruction::new("MOV8ri", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(8)), C::Immediate]).with_classes(&["gr8"]),
    TargetInstruction::new("MOV8rm", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("MOVDI2PDIrr", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::scalar(32))]).with_classes(&["vr128", "gr32"]),
    TargetInstruction::new("MOVSDmr", 0, 0, Properties::from_bits_retain(0x4)).with_variadic(true, true),
    TargetInstruction::new("MOVSDrm_alt", 0, 0, Properties::from_bits_retain(0x2)).with_variadic(true, true),
    TargetInstruction::new("PACKSSDWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PACKUSWBrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPEQBrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPEQDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPEQQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPEQWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPGTBrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPGTDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPGTQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PCMPGTWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PMULUDQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PSADBWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(2, Type::scalar(64))), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PSHUFDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSLLDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSLLQri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSLLWri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSRADri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSRAWri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSRLDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSRLQri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PSRLWri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("PUNPCKHBWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PUNPCKHDQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PUNPCKHWDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PUNPCKLBWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PUNPCKLDQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("PUNPCKLWDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("RDTSC", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(true, true),
    TargetInstruction::new("RET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("RET32", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("RET64", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("ROUNDPDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("ROUNDPSri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("ROUNDSDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Immediate]).with_classes(&["fr64", "fr64"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("ROUNDSSri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Immediate]).with_classes(&["fr32", "fr32"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("SBB16rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(16)), C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Type(Type::scalar(16)), C::Type(Type::scalar(32))]).with_classes(&["gr16", "$eflags", "gr16", "gr16", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("SBB32rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["gr32", "$eflags", "gr32", "gr32", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("SBB64rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(32))]).with_classes(&["gr64", "$eflags", "gr64", "gr64", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("SBB8rr", 2, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(8)), C::Type(Type::scalar(32)), C::Type(Type::scalar(8)), C::Type(Type::scalar(8)), C::Type(Type::scalar(32))]).with_classes(&["gr8", "$eflags", "gr8", "gr8", "$eflags"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("eflags")]),
    TargetInstruction::new("SETCCr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(8)), C::Immediate, C::Type(Type::scalar(32))]).with_classes(&["gr8", "$eflags"]).with_mir_operands(&[M::Declared, M::Implicit("eflags")]),
    TargetInstruction::new("SHUFPSrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Immediate]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("SUB16rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(16)), C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Type(Type::scalar(16))]).with_classes(&["gr16", "$eflags", "gr16", "gr16"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("SUB32rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["gr32", "$eflags", "gr32", "gr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("SUB64rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["gr64", "$eflags", "gr64", "gr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("SUB8rr", 2, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(8)), C::Type(Type::scalar(32)), C::Type(Type::scalar(8)), C::Type(Type::scalar(8))]).with_classes(&["gr8", "$eflags", "gr8", "gr8"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("TCRETURN_WIN64ri", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNdi", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNdi64", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNri", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TCRETURNri64", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("TEST16rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(16)), C::Type(Type::scalar(16))]).with_classes(&["$eflags", "gr16", "gr16"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("TEST32rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["$eflags", "gr32", "gr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("TEST64rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["$eflags", "gr64", "gr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("TEST8rr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(8)), C::Type(Type::scalar(8))]).with_classes(&["$eflags", "gr8", "gr8"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags")]),
    TargetInstruction::new("UCOMISDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["$eflags", "fr64", "fr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("mxcsr")]),
    TargetInstruction::new("UCOMISSrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["$eflags", "fr32", "fr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("mxcsr")]),
    TargetInstruction::new("VCMPPDYrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256", "vr256"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VCMPPDrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VCMPPSYrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256", "vr256"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VCMPPSrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VCVTPH2PSrr", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(8, Type::scalar(16)))]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VCVTPS2PHrr", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(4, Type::scalar(32)))]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Immediate(4), M::Implicit("mxcsr")]),
    TargetInstruction::new("VCVTTPS2DQYrr", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256"]).with_mir_operands(&[M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VCVTTPS2DQrr", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VFMADD213SDr", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["fr64", "fr64", "fr64", "fr64"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VFMADD213SSr", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["fr32", "fr32", "fr32", "fr32"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VMOVDI2PDIrr", 1, 1, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::scalar(32))]).with_classes(&["vr128", "gr32"]),
    TargetInstruction::new("VPACKSSDWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPACKUSWBrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPEQBYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPEQBrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPEQDYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPEQDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPEQQYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPEQQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPEQWYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPEQWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPGTBYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPGTBrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPGTDYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPGTDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPGTQYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPGTQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPCMPGTWYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPCMPGTWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPMULUDQYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPMULUDQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPSADBWYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(64))), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPSADBWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(2, Type::scalar(64))), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPSHUFDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSLLDYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSLLDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSLLQYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSLLQri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSLLVDYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPSLLVDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPSLLVQYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPSLLVQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPSLLWYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSLLWri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSRADYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSRADri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSRAVDYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPSRAVDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPSRAWYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSRAWri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSRLDYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSRLDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSRLQYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSRLQri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPSRLVDYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPSRLVDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPSRLVQYrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr256", "vr256", "vr256"]),
    TargetInstruction::new("VPSRLVQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::TypeIndex(0)]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPSRLWYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]),
    TargetInstruction::new("VPSRLWri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]),
    TargetInstruction::new("VPUNPCKHBWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPUNPCKHDQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPUNPCKHWDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPUNPCKLBWrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8))), C::Type(Type::vector(16, Type::scalar(8)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPUNPCKLDQrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VPUNPCKLWDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16))), C::Type(Type::vector(8, Type::scalar(16)))]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VROUNDPDYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VROUNDPDri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VROUNDPSYri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr256", "vr256"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VROUNDPSri", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::TypeIndex(0), C::TypeIndex(0), C::Immediate]).with_classes(&["vr128", "vr128"]).with_mir_operands(&[M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VROUNDSDri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64)), C::Immediate]).with_classes(&["fr64", "fr64", "fr64"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VROUNDSSri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Immediate]).with_classes(&["fr32", "fr32", "fr32"]).with_mir_operands(&[M::Declared, M::Declared, M::Declared, M::Implicit("mxcsr")]),
    TargetInstruction::new("VSHUFPSrri", 1, 3, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Type(Type::vector(4, Type::scalar(32))), C::Immediate]).with_classes(&["vr128", "vr128", "vr128"]),
    TargetInstruction::new("VUCOMISDrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(64)), C::Type(Type::scalar(64))]).with_classes(&["$eflags", "fr64", "fr64"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("mxcsr")]),
    TargetInstruction::new("VUCOMISSrr", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Type(Type::scalar(32)), C::Type(Type::scalar(32)), C::Type(Type::scalar(32))]).with_classes(&["$eflags", "fr32", "fr32"]).with_mir_operands(&[M::Declared, M::Declared, M::ImplicitDef("eflags"), M::Implicit("mxcsr")]),
    TargetInstruction::new("V_SET0", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector]).with_classes(&["vr128"]),
    TargetInstruction::new("V_SETALLONES", 1, 0, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector]).with_classes(&["vr128"]),
];

#[doc = "`ADC16rr`"] #[inline] pub fn r#ADC16rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`ADC32rr`"] #[inline] pub fn r#ADC32rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[1], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`ADC64rr`"] #[inline] pub fn r#ADC64rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[2], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`ADC8rr`"] #[inline] pub fn r#ADC8rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[3], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`ADD16rr`"] #[inline] pub fn r#ADD16rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[4], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ADD32rr`"] #[inline] pub fn r#ADD32rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[6], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ADD64rr`"] #[inline] pub fn r#ADD64rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ADD8rr`"] #[inline] pub fn r#ADD8rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ARITH_FENCE`"] #[inline] pub fn r#ARITH_FENCE(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[a0.into()], &[]) }
#[doc = "`AVX2_SETALLONES`"] #[inline] pub fn r#AVX2_SETALLONES(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[], &[]) }
#[doc = "`AVX_SET0`"] #[inline] pub fn r#AVX_SET0(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[], &[]) }
#[doc = "`BSF32rr`"] #[inline] pub fn r#BSF32rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BSF64rr`"] #[inline] pub fn r#BSF64rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[18], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BSR32rr`"] #[inline] pub fn r#BSR32rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[19], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BSR64rr`"] #[inline] pub fn r#BSR64rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[20], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`CMOV16rr`"] #[inline] pub fn r#CMOV16rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[25], &results, &[a0.into(), a1.into(), Operand::Imm(a2), a3.into()], &[]) }
#[doc = "`CMOV32rr`"] #[inline] pub fn r#CMOV32rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[26], &results, &[a0.into(), a1.into(), Operand::Imm(a2), a3.into()], &[]) }
#[doc = "`CMOV64rr`"] #[inline] pub fn r#CMOV64rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[27], &results, &[a0.into(), a1.into(), Operand::Imm(a2), a3.into()], &[]) }
#[doc = "`CMP16ri`"] #[inline] pub fn r#CMP16ri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[28], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`CMP16rr`"] #[inline] pub fn r#CMP16rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`CMP32ri`"] #[inline] pub fn r#CMP32ri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[30], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`CMP32rr`"] #[inline] pub fn r#CMP32rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[31], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`CMP64ri32`"] #[inline] pub fn r#CMP64ri32(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[32], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`CMP64rr`"] #[inline] pub fn r#CMP64rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[33], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`CMP8ri`"] #[inline] pub fn r#CMP8ri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[34], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`CMP8rr`"] #[inline] pub fn r#CMP8rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[35], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`CMPPDrri`"] #[inline] pub fn r#CMPPDrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[36], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`CMPPSrri`"] #[inline] pub fn r#CMPPSrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[37], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`CVTTPS2DQrr`"] #[inline] pub fn r#CVTTPS2DQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[38], &results, &[a0.into()], &[]) }
#[doc = "`G_BRANCH_IF`"] #[inline] pub fn r#G_BRANCH_IF(b: &Builder<'_>, results: [Type; 0], a0: i64, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[39], &results, &[Operand::Imm(a0), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`G_COMPARE`"] #[inline] pub fn r#G_COMPARE(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[40], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`G_CONDITION`"] #[inline] pub fn r#G_CONDITION(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[41], &results, &[Operand::Imm(a0), a1.into()], &[]) }
#[doc = "`G_FCOMPARE`"] #[inline] pub fn r#G_FCOMPARE(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[42], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`G_FILD`"] #[inline] pub fn r#G_FILD(b: &Builder<'_>, results: [Type; 1], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[43], &results, &[a0], memory) }
#[doc = "`G_FIST`"] #[inline] pub fn r#G_FIST(b: &Builder<'_>, results: [Type; 0], a0: Operand, a1: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[44], &results, &[a0, a1], memory) }
#[doc = "`G_FLDCW16`"] #[inline] pub fn r#G_FLDCW16(b: &Builder<'_>, results: [Type; 0], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[45], &results, &[a0], memory) }
#[doc = "`G_FNSTCW16`"] #[inline] pub fn r#G_FNSTCW16(b: &Builder<'_>, results: [Type; 0], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[46], &results, &[a0], memory) }
#[doc = "`G_MOVD`"] #[inline] pub fn r#G_MOVD(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[47], &results, &[a0.into()], &[]) }
#[doc = "`G_PACKSSDW`"] #[inline] pub fn r#G_PACKSSDW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[48], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`G_PACKUSWB`"] #[inline] pub fn r#G_PACKUSWB(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[49], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`G_SELECT_IF`"] #[inline] pub fn r#G_SELECT_IF(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[50], &results, &[Operand::Imm(a0), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`G_SHUFPS`"] #[inline] pub fn r#G_SHUFPS(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[51], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`G_UNPACK_HIGH`"] #[inline] pub fn r#G_UNPACK_HIGH(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[52], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`G_UNPACK_LOW`"] #[inline] pub fn r#G_UNPACK_LOW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[53], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`IMUL16rr`"] #[inline] pub fn r#IMUL16rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[54], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`IMUL32rr`"] #[inline] pub fn r#IMUL32rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[55], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`IMUL64rr`"] #[inline] pub fn r#IMUL64rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[56], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`JCC_1`"] #[inline] pub fn r#JCC_1(b: &Builder<'_>, results: [Type; 0], a0: Block, a1: i64, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[58], &results, &[Operand::Block(a0), Operand::Imm(a1), a2.into()], &[]) }
#[doc = "`MEMBARRIER`"] #[inline] pub fn r#MEMBARRIER(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[63], &results, &[], &[]) }
#[doc = "`MFENCE`"] #[inline] pub fn r#MFENCE(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[64], &results, &[], &[]) }
#[doc = "`MOV8ri`"] #[inline] pub fn r#MOV8ri(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[72], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`MOVDI2PDIrr`"] #[inline] pub fn r#MOVDI2PDIrr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[74], &results, &[a0.into()], &[]) }
#[doc = "`PACKSSDWrr`"] #[inline] pub fn r#PACKSSDWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[77], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PACKUSWBrr`"] #[inline] pub fn r#PACKUSWBrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[78], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPEQBrr`"] #[inline] pub fn r#PCMPEQBrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[79], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPEQDrr`"] #[inline] pub fn r#PCMPEQDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[80], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPEQQrr`"] #[inline] pub fn r#PCMPEQQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[81], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPEQWrr`"] #[inline] pub fn r#PCMPEQWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[82], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPGTBrr`"] #[inline] pub fn r#PCMPGTBrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[83], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPGTDrr`"] #[inline] pub fn r#PCMPGTDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[84], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPGTQrr`"] #[inline] pub fn r#PCMPGTQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[85], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PCMPGTWrr`"] #[inline] pub fn r#PCMPGTWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[86], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PMULUDQrr`"] #[inline] pub fn r#PMULUDQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[87], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PSADBWrr`"] #[inline] pub fn r#PSADBWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[88], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PSHUFDri`"] #[inline] pub fn r#PSHUFDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[89], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSLLDri`"] #[inline] pub fn r#PSLLDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[90], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSLLQri`"] #[inline] pub fn r#PSLLQri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[91], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSLLWri`"] #[inline] pub fn r#PSLLWri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[92], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSRADri`"] #[inline] pub fn r#PSRADri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[93], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSRAWri`"] #[inline] pub fn r#PSRAWri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[94], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSRLDri`"] #[inline] pub fn r#PSRLDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[95], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSRLQri`"] #[inline] pub fn r#PSRLQri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[96], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PSRLWri`"] #[inline] pub fn r#PSRLWri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[97], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PUNPCKHBWrr`"] #[inline] pub fn r#PUNPCKHBWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[98], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PUNPCKHDQrr`"] #[inline] pub fn r#PUNPCKHDQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[99], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PUNPCKHWDrr`"] #[inline] pub fn r#PUNPCKHWDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[100], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PUNPCKLBWrr`"] #[inline] pub fn r#PUNPCKLBWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[101], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PUNPCKLDQrr`"] #[inline] pub fn r#PUNPCKLDQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[102], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PUNPCKLWDrr`"] #[inline] pub fn r#PUNPCKLWDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[103], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ROUNDPDri`"] #[inline] pub fn r#ROUNDPDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[108], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ROUNDPSri`"] #[inline] pub fn r#ROUNDPSri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[109], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ROUNDSDri`"] #[inline] pub fn r#ROUNDSDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[110], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ROUNDSSri`"] #[inline] pub fn r#ROUNDSSri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[111], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SBB16rr`"] #[inline] pub fn r#SBB16rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[112], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`SBB32rr`"] #[inline] pub fn r#SBB32rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[113], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`SBB64rr`"] #[inline] pub fn r#SBB64rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[114], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`SBB8rr`"] #[inline] pub fn r#SBB8rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[115], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`SETCCr`"] #[inline] pub fn r#SETCCr(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[116], &results, &[Operand::Imm(a0), a1.into()], &[]) }
#[doc = "`SHUFPSrri`"] #[inline] pub fn r#SHUFPSrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[117], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`SUB16rr`"] #[inline] pub fn r#SUB16rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[118], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUB32rr`"] #[inline] pub fn r#SUB32rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[119], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUB64rr`"] #[inline] pub fn r#SUB64rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[120], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUB8rr`"] #[inline] pub fn r#SUB8rr(b: &Builder<'_>, results: [Type; 2], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[121], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`TEST16rr`"] #[inline] pub fn r#TEST16rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[127], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`TEST32rr`"] #[inline] pub fn r#TEST32rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[128], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`TEST64rr`"] #[inline] pub fn r#TEST64rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[129], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`TEST8rr`"] #[inline] pub fn r#TEST8rr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[130], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`UCOMISDrr`"] #[inline] pub fn r#UCOMISDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[131], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`UCOMISSrr`"] #[inline] pub fn r#UCOMISSrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[132], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VCMPPDYrri`"] #[inline] pub fn r#VCMPPDYrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[133], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`VCMPPDrri`"] #[inline] pub fn r#VCMPPDrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[134], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`VCMPPSYrri`"] #[inline] pub fn r#VCMPPSYrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[135], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`VCMPPSrri`"] #[inline] pub fn r#VCMPPSrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[136], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`VCVTPH2PSrr`"] #[inline] pub fn r#VCVTPH2PSrr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[137], &results, &[a0.into()], &[]) }
#[doc = "`VCVTPS2PHrr`"] #[inline] pub fn r#VCVTPS2PHrr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[138], &results, &[a0.into()], &[]) }
#[doc = "`VCVTTPS2DQYrr`"] #[inline] pub fn r#VCVTTPS2DQYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[139], &results, &[a0.into()], &[]) }
#[doc = "`VCVTTPS2DQrr`"] #[inline] pub fn r#VCVTTPS2DQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[140], &results, &[a0.into()], &[]) }
#[doc = "`VFMADD213SDr`"] #[inline] pub fn r#VFMADD213SDr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[141], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`VFMADD213SSr`"] #[inline] pub fn r#VFMADD213SSr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[142], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`VMOVDI2PDIrr`"] #[inline] pub fn r#VMOVDI2PDIrr(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[143], &results, &[a0.into()], &[]) }
#[doc = "`VPACKSSDWrr`"] #[inline] pub fn r#VPACKSSDWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[144], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPACKUSWBrr`"] #[inline] pub fn r#VPACKUSWBrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[145], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQBYrr`"] #[inline] pub fn r#VPCMPEQBYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[146], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQBrr`"] #[inline] pub fn r#VPCMPEQBrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[147], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQDYrr`"] #[inline] pub fn r#VPCMPEQDYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[148], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQDrr`"] #[inline] pub fn r#VPCMPEQDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[149], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQQYrr`"] #[inline] pub fn r#VPCMPEQQYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[150], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQQrr`"] #[inline] pub fn r#VPCMPEQQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[151], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQWYrr`"] #[inline] pub fn r#VPCMPEQWYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[152], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPEQWrr`"] #[inline] pub fn r#VPCMPEQWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[153], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTBYrr`"] #[inline] pub fn r#VPCMPGTBYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[154], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTBrr`"] #[inline] pub fn r#VPCMPGTBrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[155], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTDYrr`"] #[inline] pub fn r#VPCMPGTDYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[156], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTDrr`"] #[inline] pub fn r#VPCMPGTDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[157], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTQYrr`"] #[inline] pub fn r#VPCMPGTQYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[158], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTQrr`"] #[inline] pub fn r#VPCMPGTQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[159], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTWYrr`"] #[inline] pub fn r#VPCMPGTWYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[160], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPCMPGTWrr`"] #[inline] pub fn r#VPCMPGTWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[161], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPMULUDQYrr`"] #[inline] pub fn r#VPMULUDQYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[162], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPMULUDQrr`"] #[inline] pub fn r#VPMULUDQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[163], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSADBWYrr`"] #[inline] pub fn r#VPSADBWYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[164], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSADBWrr`"] #[inline] pub fn r#VPSADBWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[165], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSHUFDri`"] #[inline] pub fn r#VPSHUFDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[166], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSLLDYri`"] #[inline] pub fn r#VPSLLDYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[167], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSLLDri`"] #[inline] pub fn r#VPSLLDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[168], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSLLQYri`"] #[inline] pub fn r#VPSLLQYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[169], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSLLQri`"] #[inline] pub fn r#VPSLLQri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[170], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSLLVDYrr`"] #[inline] pub fn r#VPSLLVDYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[171], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSLLVDrr`"] #[inline] pub fn r#VPSLLVDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[172], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSLLVQYrr`"] #[inline] pub fn r#VPSLLVQYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[173], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSLLVQrr`"] #[inline] pub fn r#VPSLLVQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[174], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSLLWYri`"] #[inline] pub fn r#VPSLLWYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[175], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSLLWri`"] #[inline] pub fn r#VPSLLWri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[176], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRADYri`"] #[inline] pub fn r#VPSRADYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[177], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRADri`"] #[inline] pub fn r#VPSRADri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[178], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRAVDYrr`"] #[inline] pub fn r#VPSRAVDYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[179], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSRAVDrr`"] #[inline] pub fn r#VPSRAVDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[180], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSRAWYri`"] #[inline] pub fn r#VPSRAWYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[181], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRAWri`"] #[inline] pub fn r#VPSRAWri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[182], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRLDYri`"] #[inline] pub fn r#VPSRLDYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[183], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRLDri`"] #[inline] pub fn r#VPSRLDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[184], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRLQYri`"] #[inline] pub fn r#VPSRLQYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[185], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRLQri`"] #[inline] pub fn r#VPSRLQri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[186], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRLVDYrr`"] #[inline] pub fn r#VPSRLVDYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[187], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSRLVDrr`"] #[inline] pub fn r#VPSRLVDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[188], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSRLVQYrr`"] #[inline] pub fn r#VPSRLVQYrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[189], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSRLVQrr`"] #[inline] pub fn r#VPSRLVQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[190], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPSRLWYri`"] #[inline] pub fn r#VPSRLWYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[191], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPSRLWri`"] #[inline] pub fn r#VPSRLWri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[192], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VPUNPCKHBWrr`"] #[inline] pub fn r#VPUNPCKHBWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[193], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPUNPCKHDQrr`"] #[inline] pub fn r#VPUNPCKHDQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[194], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPUNPCKHWDrr`"] #[inline] pub fn r#VPUNPCKHWDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[195], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPUNPCKLBWrr`"] #[inline] pub fn r#VPUNPCKLBWrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[196], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPUNPCKLDQrr`"] #[inline] pub fn r#VPUNPCKLDQrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[197], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VPUNPCKLWDrr`"] #[inline] pub fn r#VPUNPCKLWDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[198], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VROUNDPDYri`"] #[inline] pub fn r#VROUNDPDYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[199], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VROUNDPDri`"] #[inline] pub fn r#VROUNDPDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[200], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VROUNDPSYri`"] #[inline] pub fn r#VROUNDPSYri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[201], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VROUNDPSri`"] #[inline] pub fn r#VROUNDPSri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[202], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`VROUNDSDri`"] #[inline] pub fn r#VROUNDSDri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[203], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`VROUNDSSri`"] #[inline] pub fn r#VROUNDSSri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[204], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`VSHUFPSrri`"] #[inline] pub fn r#VSHUFPSrri(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[205], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`VUCOMISDrr`"] #[inline] pub fn r#VUCOMISDrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[206], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`VUCOMISSrr`"] #[inline] pub fn r#VUCOMISSrr(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[207], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`V_SET0`"] #[inline] pub fn r#V_SET0(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[208], &results, &[], &[]) }
#[doc = "`V_SETALLONES`"] #[inline] pub fn r#V_SETALLONES(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[209], &results, &[], &[]) }
