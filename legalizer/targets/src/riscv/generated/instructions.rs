// Generated from rules/targets/riscv.td by `gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{MirOperand as M, OperandConstraint as C};
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegDesc, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegDesc] = &[
    PhysRegDesc::new("a0", 232, 0).as_alias_of(232),
    PhysRegDesc::new("a1", 235, 0).as_alias_of(235),
    PhysRegDesc::new("a2", 238, 0).as_alias_of(238),
    PhysRegDesc::new("a3", 241, 0).as_alias_of(241),
    PhysRegDesc::new("a4", 244, 0).as_alias_of(244),
    PhysRegDesc::new("a5", 247, 0).as_alias_of(247),
    PhysRegDesc::new("a6", 250, 0).as_alias_of(250),
    PhysRegDesc::new("a7", 253, 0).as_alias_of(253),
    PhysRegDesc::new("f0_d", 11, 0),
    PhysRegDesc::new("f0_f", 11, 0),
    PhysRegDesc::new("f0_h", 11, 0),
    PhysRegDesc::new("f0_q", 11, 0),
    PhysRegDesc::new("f10_d", 15, 0),
    PhysRegDesc::new("f10_f", 15, 0),
    PhysRegDesc::new("f10_h", 15, 0),
    PhysRegDesc::new("f10_q", 15, 0),
    PhysRegDesc::new("f11_d", 19, 0),
    PhysRegDesc::new("f11_f", 19, 0),
    PhysRegDesc::new("f11_h", 19, 0),
    PhysRegDesc::new("f11_q", 19, 0),
    PhysRegDesc::new("f12_d", 23, 0),
    PhysRegDesc::new("f12_f", 23, 0),
    PhysRegDesc::new("f12_h", 23, 0),
    PhysRegDesc::new("f12_q", 23, 0),
    PhysRegDesc::new("f13_d", 27, 0),
    PhysRegDesc::new("f13_f", 27, 0),
    PhysRegDesc::new("f13_h", 27, 0),
    PhysRegDesc::new("f13_q", 27, 0),
    PhysRegDesc::new("f14_d", 31, 0),
    PhysRegDesc::new("f14_f", 31, 0),
    PhysRegDesc::new("f14_h", 31, 0),
    PhysRegDesc::new("f14_q", 31, 0),
    PhysRegDesc::new("f15_d", 35, 0),
    PhysRegDesc::new("f15_f", 35, 0),
    PhysRegDesc::new("f15_h", 35, 0),
    PhysRegDesc::new("f15_q", 35, 0),
    PhysRegDesc::new("f16_d", 39, 0),
    PhysRegDesc::new("f16_f", 39, 0),
    PhysRegDesc::new("f16_h", 39, 0),
    PhysRegDesc::new("f16_q", 39, 0),
    PhysRegDesc::new("f17_d", 43, 0),
    PhysRegDesc::new("f17_f", 43, 0),
    PhysRegDesc::new("f17_h", 43, 0),
    PhysRegDesc::new("f17_q", 43, 0),
    PhysRegDesc::new("f18_d", 47, 0),
    PhysRegDesc::new("f18_f", 47, 0),
    PhysRegDesc::new("f18_h", 47, 0),
    PhysRegDesc::new("f18_q", 47, 0),
    PhysRegDesc::new("f19_d", 51, 0),
    PhysRegDesc::new("f19_f", 51, 0),
    PhysRegDesc::new("f19_h", 51, 0),
    PhysRegDesc::new("f19_q", 51, 0),
    PhysRegDesc::new("f1_d", 55, 0),
    PhysRegDesc::new("f1_f", 55, 0),
    PhysRegDesc::new("f1_h", 55, 0),
    PhysRegDesc::new("f1_q", 55, 0),
    PhysRegDesc::new("f20_d", 59, 0),
    PhysRegDesc::new("f20_f", 59, 0),
    PhysRegDesc::new("f20_h", 59, 0),
    PhysRegDesc::new("f20_q", 59, 0),
    PhysRegDesc::new("f21_d", 63, 0),
    PhysRegDesc::new("f21_f", 63, 0),
    PhysRegDesc::new("f21_h", 63, 0),
    PhysRegDesc::new("f21_q", 63, 0),
    PhysRegDesc::new("f22_d", 67, 0),
    PhysRegDesc::new("f22_f", 67, 0),
    PhysRegDesc::new("f22_h", 67, 0),
    PhysRegDesc::new("f22_q", 67, 0),
    PhysRegDesc::new("f23_d", 71, 0),
    PhysRegDesc::new("f23_f", 71, 0),
    PhysRegDesc::new("f23_h", 71, 0),
    PhysRegDesc::new("f23_q", 71, 0),
    PhysRegDesc::new("f24_d", 75, 0),
    PhysRegDesc::new("f24_f", 75, 0),
    PhysRegDesc::new("f24_h", 75, 0),
    PhysRegDesc::new("f24_q", 75, 0),
    PhysRegDesc::new("f25_d", 79, 0),
    PhysRegDesc::new("f25_f", 79, 0),
    PhysRegDesc::new("f25_h", 79, 0),
    PhysRegDesc::new("f25_q", 79, 0),
    PhysRegDesc::new("f26_d", 83, 0),
    PhysRegDesc::new("f26_f", 83, 0),
    PhysRegDesc::new("f26_h", 83, 0),
    PhysRegDesc::new("f26_q", 83, 0),
    PhysRegDesc::new("f27_d", 87, 0),
    PhysRegDesc::new("f27_f", 87, 0),
    PhysRegDesc::new("f27_h", 87, 0),
    PhysRegDesc::new("f27_q", 87, 0),
    PhysRegDesc::new("f28_d", 91, 0),
    PhysRegDesc::new("f28_f", 91, 0),
    PhysRegDesc::new("f28_h", 91, 0),
    PhysRegDesc::new("f28_q", 91, 0),
    PhysRegDesc::new("f29_d", 95, 0),
    PhysRegDesc::new("f29_f", 95, 0),
    PhysRegDesc::new("f29_h", 95, 0),
    PhysRegDesc::new("f29_q", 95, 0),
    PhysRegDesc::new("f2_d", 99, 0),
    PhysRegDesc::new("f2_f", 99, 0),
    PhysRegDesc::new("f2_h", 99, 0),
    PhysRegDesc::new("f2_q", 99, 0),
    PhysRegDesc::new("f30_d", 103, 0),
    PhysRegDesc::new("f30_f", 103, 0),
    PhysRegDesc::new("f30_h", 103, 0),
    PhysRegDesc::new("f30_q", 103, 0),
    PhysRegDesc::new("f31_d", 107, 0),
    PhysRegDesc::new("f31_f", 107, 0),
    PhysRegDesc::new("f31_h", 107, 0),
    PhysRegDesc::new("f31_q", 107, 0),
    PhysRegDesc::new("f3_d", 111, 0),
    PhysRegDesc::new("f3_f", 111, 0),
    PhysRegDesc::new("f3_h", 111, 0),
    PhysRegDesc::new("f3_q", 111, 0),
    PhysRegDesc::new("f4_d", 115, 0),
    PhysRegDesc::new("f4_f", 115, 0),
    PhysRegDesc::new("f4_h", 115, 0),
    PhysRegDesc::new("f4_q", 115, 0),
    PhysRegDesc::new("f5_d", 119, 0),
    PhysRegDesc::new("f5_f", 119, 0),
    PhysRegDesc::new("f5_h", 119, 0),
    PhysRegDesc::new("f5_q", 119, 0),
    PhysRegDesc::new("f6_d", 123, 0),
    PhysRegDesc::new("f6_f", 123, 0),
    PhysRegDesc::new("f6_h", 123, 0),
    PhysRegDesc::new("f6_q", 123, 0),
    PhysRegDesc::new("f7_d", 127, 0),
    PhysRegDesc::new("f7_f", 127, 0),
    PhysRegDesc::new("f7_h", 127, 0),
    PhysRegDesc::new("f7_q", 127, 0),
    PhysRegDesc::new("f8_d", 131, 0),
    PhysRegDesc::new("f8_f", 131, 0),
    PhysRegDesc::new("f8_h", 131, 0),
    PhysRegDesc::new("f8_q", 131, 0),
    PhysRegDesc::new("f9_d", 135, 0),
    PhysRegDesc::new("f9_f", 135, 0),
    PhysRegDesc::new("f9_h", 135, 0),
    PhysRegDesc::new("f9_q", 135, 0),
    PhysRegDesc::new("fa0", 15, 0).as_alias_of(12),
    PhysRegDesc::new("fa1", 19, 0).as_alias_of(16),
    PhysRegDesc::new("fa2", 23, 0).as_alias_of(20),
    PhysRegDesc::new("fa3", 27, 0).as_alias_of(24),
    PhysRegDesc::new("fa4", 31, 0).as_alias_of(28),
    PhysRegDesc::new("fa5", 35, 0).as_alias_of(32),
    PhysRegDesc::new("fa6", 39, 0).as_alias_of(36),
    PhysRegDesc::new("fa7", 43, 0).as_alias_of(40),
    PhysRegDesc::new("fflags", 144, 0),
    PhysRegDesc::new("fp", 318, 0).as_alias_of(318),
    PhysRegDesc::new("frm", 146, 0),
    PhysRegDesc::new("fs0", 131, 0).as_alias_of(128),
    PhysRegDesc::new("fs1", 135, 0).as_alias_of(132),
    PhysRegDesc::new("fs10", 83, 0).as_alias_of(80),
    PhysRegDesc::new("fs11", 87, 0).as_alias_of(84),
    PhysRegDesc::new("fs2", 47, 0).as_alias_of(44),
    PhysRegDesc::new("fs3", 51, 0).as_alias_of(48),
    PhysRegDesc::new("fs4", 59, 0).as_alias_of(56),
    PhysRegDesc::new("fs5", 63, 0).as_alias_of(60),
    PhysRegDesc::new("fs6", 67, 0).as_alias_of(64),
    PhysRegDesc::new("fs7", 71, 0).as_alias_of(68),
    PhysRegDesc::new("fs8", 75, 0).as_alias_of(72),
    PhysRegDesc::new("fs9", 79, 0).as_alias_of(76),
    PhysRegDesc::new("ft0", 11, 0).as_alias_of(8),
    PhysRegDesc::new("ft1", 55, 0).as_alias_of(52),
    PhysRegDesc::new("ft10", 103, 0).as_alias_of(100),
    PhysRegDesc::new("ft11", 107, 0).as_alias_of(104),
    PhysRegDesc::new("ft2", 99, 0).as_alias_of(96),
    PhysRegDesc::new("ft3", 111, 0).as_alias_of(108),
    PhysRegDesc::new("ft4", 115, 0).as_alias_of(112),
    PhysRegDesc::new("ft5", 119, 0).as_alias_of(116),
    PhysRegDesc::new("ft6", 123, 0).as_alias_of(120),
    PhysRegDesc::new("ft7", 127, 0).as_alias_of(124),
    PhysRegDesc::new("ft8", 91, 0).as_alias_of(88),
    PhysRegDesc::new("ft9", 95, 0).as_alias_of(92),
    PhysRegDesc::new("gp", 297, 0).as_alias_of(297),
    PhysRegDesc::new("ra", 231, 0).as_alias_of(231),
    PhysRegDesc::new("s0", 318, 0).as_alias_of(318),
    PhysRegDesc::new("s1", 321, 0).as_alias_of(321),
    PhysRegDesc::new("s10", 283, 0).as_alias_of(283),
    PhysRegDesc::new("s11", 286, 0).as_alias_of(286),
    PhysRegDesc::new("s2", 256, 0).as_alias_of(256),
    PhysRegDesc::new("s3", 259, 0).as_alias_of(259),
    PhysRegDesc::new("s4", 265, 0).as_alias_of(265),
    PhysRegDesc::new("s5", 268, 0).as_alias_of(268),
    PhysRegDesc::new("s6", 271, 0).as_alias_of(271),
    PhysRegDesc::new("s7", 274, 0).as_alias_of(274),
    PhysRegDesc::new("s8", 277, 0).as_alias_of(277),
    PhysRegDesc::new("s9", 280, 0).as_alias_of(280),
    PhysRegDesc::new("sp", 264, 0).as_alias_of(264),
    PhysRegDesc::new("t0", 309, 0).as_alias_of(309),
    PhysRegDesc::new("t1", 312, 0).as_alias_of(312),
    PhysRegDesc::new("t2", 315, 0).as_alias_of(315),
    PhysRegDesc::new("t3", 289, 0).as_alias_of(289),
    PhysRegDesc::new("t4", 292, 0).as_alias_of(292),
    PhysRegDesc::new("t5", 298, 0).as_alias_of(298),
    PhysRegDesc::new("t6", 301, 0).as_alias_of(301),
    PhysRegDesc::new("tp", 306, 0).as_alias_of(306),
    PhysRegDesc::new("v0", 194, 0),
    PhysRegDesc::new("v1", 195, 0),
    PhysRegDesc::new("v10", 196, 0),
    PhysRegDesc::new("v11", 197, 0),
    PhysRegDesc::new("v12", 198, 0),
    PhysRegDesc::new("v13", 199, 0),
    PhysRegDesc::new("v14", 200, 0),
    PhysRegDesc::new("v15", 201, 0),
    PhysRegDesc::new("v16", 202, 0),
    PhysRegDesc::new("v17", 203, 0),
    PhysRegDesc::new("v18", 204, 0),
    PhysRegDesc::new("v19", 205, 0),
    PhysRegDesc::new("v2", 206, 0),
    PhysRegDesc::new("v20", 207, 0),
    PhysRegDesc::new("v21", 208, 0),
    PhysRegDesc::new("v22", 209, 0),
    PhysRegDesc::new("v23", 210, 0),
    PhysRegDesc::new("v24", 211, 0),
    PhysRegDesc::new("v25", 212, 0),
    PhysRegDesc::new("v26", 213, 0),
    PhysRegDesc::new("v27", 214, 0),
    PhysRegDesc::new("v28", 215, 0),
    PhysRegDesc::new("v29", 216, 0),
    PhysRegDesc::new("v3", 217, 0),
    PhysRegDesc::new("v30", 218, 0),
    PhysRegDesc::new("v31", 219, 0),
    PhysRegDesc::new("v4", 220, 0),
    PhysRegDesc::new("v5", 221, 0),
    PhysRegDesc::new("v6", 222, 0),
    PhysRegDesc::new("v7", 223, 0),
    PhysRegDesc::new("v8", 224, 0),
    PhysRegDesc::new("v9", 225, 0),
    PhysRegDesc::new("vl", 226, 0),
    PhysRegDesc::new("vtype", 227, 0),
    PhysRegDesc::new("x0", 228, 0),
    PhysRegDesc::new("x0_h", 228, 0),
    PhysRegDesc::new("x0_w", 228, 0),
    PhysRegDesc::new("x1", 231, 0),
    PhysRegDesc::new("x10", 232, 0),
    PhysRegDesc::new("x10_h", 232, 0),
    PhysRegDesc::new("x10_w", 232, 0),
    PhysRegDesc::new("x11", 235, 0),
    PhysRegDesc::new("x11_h", 235, 0),
    PhysRegDesc::new("x11_w", 235, 0),
    PhysRegDesc::new("x12", 238, 0),
    PhysRegDesc::new("x12_h", 238, 0),
    PhysRegDesc::new("x12_w", 238, 0),
    PhysRegDesc::new("x13", 241, 0),
    PhysRegDesc::new("x13_h", 241, 0),
    PhysRegDesc::new("x13_w", 241, 0),
    PhysRegDesc::new("x14", 244, 0),
    PhysRegDesc::new("x14_h", 244, 0),
    PhysRegDesc::new("x14_w", 244, 0),
    PhysRegDesc::new("x15", 247, 0),
    PhysRegDesc::new("x15_h", 247, 0),
    PhysRegDesc::new("x15_w", 247, 0),
    PhysRegDesc::new("x16", 250, 0),
    PhysRegDesc::new("x16_h", 250, 0),
    PhysRegDesc::new("x16_w", 250, 0),
    PhysRegDesc::new("x17", 253, 0),
    PhysRegDesc::new("x17_h", 253, 0),
    PhysRegDesc::new("x17_w", 253, 0),
    PhysRegDesc::new("x18", 256, 0),
    PhysRegDesc::new("x18_h", 256, 0),
    PhysRegDesc::new("x18_w", 256, 0),
    PhysRegDesc::new("x19", 259, 0),
    PhysRegDesc::new("x19_h", 259, 0),
    PhysRegDesc::new("x19_w", 259, 0),
    PhysRegDesc::new("x1_h", 231, 0),
    PhysRegDesc::new("x1_w", 231, 0),
    PhysRegDesc::new("x2", 264, 0),
    PhysRegDesc::new("x20", 265, 0),
    PhysRegDesc::new("x20_h", 265, 0),
    PhysRegDesc::new("x20_w", 265, 0),
    PhysRegDesc::new("x21", 268, 0),
    PhysRegDesc::new("x21_h", 268, 0),
    PhysRegDesc::new("x21_w", 268, 0),
    PhysRegDesc::new("x22", 271, 0),
    PhysRegDesc::new("x22_h", 271, 0),
    PhysRegDesc::new("x22_w", 271, 0),
    PhysRegDesc::new("x23", 274, 0),
    PhysRegDesc::new("x23_h", 274, 0),
    PhysRegDesc::new("x23_w", 274, 0),
    PhysRegDesc::new("x24", 277, 0),
    PhysRegDesc::new("x24_h", 277, 0),
    PhysRegDesc::new("x24_w", 277, 0),
    PhysRegDesc::new("x25", 280, 0),
    PhysRegDesc::new("x25_h", 280, 0),
    PhysRegDesc::new("x25_w", 280, 0),
    PhysRegDesc::new("x26", 283, 0),
    PhysRegDesc::new("x26_h", 283, 0),
    PhysRegDesc::new("x26_w", 283, 0),
    PhysRegDesc::new("x27", 286, 0),
    PhysRegDesc::new("x27_h", 286, 0),
    PhysRegDesc::new("x27_w", 286, 0),
    PhysRegDesc::new("x28", 289, 0),
    PhysRegDesc::new("x28_h", 289, 0),
    PhysRegDesc::new("x28_w", 289, 0),
    PhysRegDesc::new("x29", 292, 0),
    PhysRegDesc::new("x29_h", 292, 0),
    PhysRegDesc::new("x29_w", 292, 0),
    PhysRegDesc::new("x2_h", 264, 0),
    PhysRegDesc::new("x2_w", 264, 0),
    PhysRegDesc::new("x3", 297, 0),
    PhysRegDesc::new("x30", 298, 0),
    PhysRegDesc::new("x30_h", 298, 0),
    PhysRegDesc::new("x30_w", 298, 0),
    PhysRegDesc::new("x31", 301, 0),
    PhysRegDesc::new("x31_h", 301, 0),
    PhysRegDesc::new("x31_w", 301, 0),
    PhysRegDesc::new("x3_h", 297, 0),
    PhysRegDesc::new("x3_w", 297, 0),
    PhysRegDesc::new("x4", 306, 0),
    PhysRegDesc::new("x4_h", 306, 0),
    PhysRegDesc::new("x4_w", 306, 0),
    PhysRegDesc::new("x5", 309, 0),
    PhysRegDesc::new("x5_h", 309, 0),
    PhysRegDesc::new("x5_w", 309, 0),
    PhysRegDesc::new("x6", 312, 0),
    PhysRegDesc::new("x6_h", 312, 0),
    PhysRegDesc::new("x6_w", 312, 0),
    PhysRegDesc::new("x7", 315, 0),
    PhysRegDesc::new("x7_h", 315, 0),
    PhysRegDesc::new("x7_w", 315, 0),
    PhysRegDesc::new("x8", 318, 0),
    PhysRegDesc::new("x8_h", 318, 0),
    PhysRegDesc::new("x8_w", 318, 0),
    PhysRegDesc::new("x9", 321, 0),
    PhysRegDesc::new("x9_h", 321, 0),
    PhysRegDesc::new("x9_w", 321, 0),
    PhysRegDesc::new("zero", 228, 0).as_alias_of(228),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ADD", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDIW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("AMOADD_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOADD_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOAND_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOAND_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMAXU_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMAXU_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMAX_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMAX_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMINU_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMINU_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMIN_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOMIN_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOOR_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOOR_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOSWAP_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOSWAP_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOXOR_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOXOR_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AND", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ANDI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ANDN", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("BEQ", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BGE", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BGEU", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BLT", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BLTU", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BNE", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BUILD_PAIR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("CLZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("CLZW", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("CMPXCHG_D", 1, 3, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("CMPXCHG_W", 1, 3, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("CPOP", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("CSRRS", 1, 2, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("CSRRWI", 1, 2, Properties::from_bits_retain(0x1)).with_constraints(&[C::Scalar, C::Immediate, C::Immediate]).with_classes(&["gpr"]),
    TargetInstruction::new("CTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("CTZW", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("DIV", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("DIVU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("DIVUW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("DIVW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("EBREAK", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("FABS_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FABS_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FADD_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FADD_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCLASS_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCLASS_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_D_L", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_D_LU", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_D_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_D_W", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_D_WU", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_LU_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes(&["gpr", "fpr64"]),
    TargetInstruction::new("FCVT_LU_D_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_LU_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes(&["gpr", "fpr16"]),
    TargetInstruction::new("FCVT_LU_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes(&["gpr", "fpr32"]),
    TargetInstruction::new("FCVT_LU_S_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_L_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes(&["gpr", "fpr64"]),
    TargetInstruction::new("FCVT_L_D_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_L_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes(&["gpr", "fpr16"]),
    TargetInstruction::new("FCVT_L_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes(&["gpr", "fpr32"]),
    TargetInstruction::new("FCVT_L_S_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_S_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_S_L", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_S_LU", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_S_W", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_S_WU", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_WU_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes(&["gpr", "fpr64"]),
    TargetInstruction::new("FCVT_WU_D_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_WU_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes(&["gpr", "fpr16"]),
    TargetInstruction::new("FCVT_WU_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes(&["gpr", "fpr32"]),
    TargetInstruction::new("FCVT_WU_S_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_W_D", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(64)), C::Immediate]).with_classes(&["gpr", "fpr64"]),
    TargetInstruction::new("FCVT_W_D_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_W_H", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(16)), C::Immediate]).with_classes(&["gpr", "fpr16"]),
    TargetInstruction::new("FCVT_W_S", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Scalar, C::Type(Type::scalar(32)), C::Immediate]).with_classes(&["gpr", "fpr32"]),
    TargetInstruction::new("FCVT_W_S_RTZ", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FDIV_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FDIV_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FENCE", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("FENCE_ACQUIRE", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("FENCE_RELEASE", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("FENCE_TSO", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("FEQ_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FEQ_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FLD", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("FLE_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FLE_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FLT_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FLT_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FLW", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("FMADD_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMADD_S", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMAX_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMAX_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMIN_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMIN_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMSUB_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMSUB_S", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMUL_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMUL_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNEG_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNEG_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNMADD_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNMADD_S", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNMSUB_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNMSUB_S", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSD", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("FSGNJ_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSGNJ_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSQRT_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSQRT_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSUB_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSUB_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSW", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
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
    TargetInstruction::new("JR", 0, 1, Properties::from_bits_retain(0xa09)).with_variadic(false, true),
    TargetInstruction::new("LB", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LBU", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LD", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LH", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LHU", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LUI", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("LW", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LWU", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("MAX", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MAXU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MIN", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MINU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("MUL", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MULH", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MULHU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MULW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("NO_FENCE", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("NUMBERED_TRAP", 0, 1, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("OR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ORI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ORN", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("PseudoAddTPRel", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("PseudoCALL", 0, 1, Properties::from_bits_retain(0x407)).with_variadic(false, true),
    TargetInstruction::new("PseudoCALLIndirect", 0, 1, Properties::from_bits_retain(0x407)).with_variadic(false, true),
    TargetInstruction::new("PseudoCALLIndirectNonX7", 0, 0, Properties::from_bits_retain(0x407)).with_variadic(true, true),
    TargetInstruction::new("PseudoLA_TLS_GD", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("PseudoLA_TLS_IE", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("PseudoLGA", 1, 1, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("PseudoRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(false, true),
    TargetInstruction::new("PseudoTAIL", 0, 1, Properties::from_bits_retain(0xd0f)).with_variadic(false, true),
    TargetInstruction::new("PseudoTAILIndirect", 0, 1, Properties::from_bits_retain(0xd0f)).with_variadic(false, true),
    TargetInstruction::new("PseudoTAILIndirectNonX7", 0, 0, Properties::from_bits_retain(0xd0f)).with_variadic(true, true),
    TargetInstruction::new("PseudoVMV_V_X_M1", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Scalar, C::Immediate]).with_classes(&["vr", "gpr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(0)]),
    TargetInstruction::new("PseudoVMV_V_X_M2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Scalar, C::Immediate]).with_classes(&["vrm2", "gpr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(0)]),
    TargetInstruction::new("PseudoVMV_V_X_M4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Scalar, C::Immediate]).with_classes(&["vrm4", "gpr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(0)]),
    TargetInstruction::new("PseudoVMV_V_X_M8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Scalar, C::Immediate]).with_classes(&["vrm8", "gpr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(0)]),
    TargetInstruction::new("PseudoVMV_V_X_MF2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Scalar, C::Immediate]).with_classes(&["vr", "gpr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(0)]),
    TargetInstruction::new("PseudoVMV_V_X_MF4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Scalar, C::Immediate]).with_classes(&["vr", "gpr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(0)]),
    TargetInstruction::new("PseudoVMV_V_X_MF8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Scalar, C::Immediate]).with_classes(&["vr", "gpr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(0)]),
    TargetInstruction::new("PseudoVSEXT_VF2_M1", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF2_M2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm2", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF2_M4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm4", "vrm2"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF2_M8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm8", "vrm4"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF2_MF2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF2_MF4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF4_M1", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF4_M2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm2", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF4_M4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm4", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF4_M8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm8", "vrm2"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF4_MF2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF8_M1", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF8_M2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm2", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF8_M4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm4", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVSEXT_VF8_M8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm8", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF2_M1", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF2_M2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm2", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF2_M4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm4", "vrm2"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF2_M8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm8", "vrm4"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF2_MF2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF2_MF4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF4_M1", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF4_M2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm2", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF4_M4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm4", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF4_M8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm8", "vrm2"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF4_MF2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF8_M1", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vr", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF8_M2", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm2", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF8_M4", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm4", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("PseudoVZEXT_VF8_M8", 1, 2, Properties::from_bits_retain(0x0)).with_constraints(&[C::Vector, C::Vector, C::Immediate]).with_classes(&["vrm8", "vr"]).with_mir_operands(&[M::Register("noreg"), M::Declared, M::Immediate(-1), M::Declared, M::Immediate(3)]),
    TargetInstruction::new("REM", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("REMU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("REMUW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("REV8", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ROL", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ROLW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ROR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("RORI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("RORIW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("RORW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ReadCounterWide", 2, 2, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("ReadFRM", 1, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("SB", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("SD", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("SELECT_D", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SELECT_EQ", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SELECT_GE", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SELECT_GEU", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SELECT_LT", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SELECT_LTU", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SELECT_NE", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SELECT_S", 1, 4, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SEXT_B", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SEXT_H", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SH", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("SLL", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLLI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLLIW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLLW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLT", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLTI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLTIU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLTU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SPLIT_PAIR", 2, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRA", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRAI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRAIW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRAW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(true, true),
    TargetInstruction::new("SRL", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRLI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRLIW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRLW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUB", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUBW", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SW", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("UNIMP", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("WriteFRM", 0, 1, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("XNOR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("XOR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("XORI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ZEXT_H", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
];

#[doc = "`ADD`"] #[inline] pub fn r#ADD(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ADDI`"] #[inline] pub fn r#ADDI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[1], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ADDIW`"] #[inline] pub fn r#ADDIW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[2], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ADDW`"] #[inline] pub fn r#ADDW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[3], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`AMOADD_D`"] #[inline] pub fn r#AMOADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[4], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOADD_W`"] #[inline] pub fn r#AMOADD_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[5], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOAND_D`"] #[inline] pub fn r#AMOAND_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[6], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOAND_W`"] #[inline] pub fn r#AMOAND_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMAXU_D`"] #[inline] pub fn r#AMOMAXU_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMAXU_W`"] #[inline] pub fn r#AMOMAXU_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMAX_D`"] #[inline] pub fn r#AMOMAX_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[10], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMAX_W`"] #[inline] pub fn r#AMOMAX_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[11], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMINU_D`"] #[inline] pub fn r#AMOMINU_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[12], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMINU_W`"] #[inline] pub fn r#AMOMINU_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[13], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMIN_D`"] #[inline] pub fn r#AMOMIN_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOMIN_W`"] #[inline] pub fn r#AMOMIN_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOOR_D`"] #[inline] pub fn r#AMOOR_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOOR_W`"] #[inline] pub fn r#AMOOR_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOSWAP_D`"] #[inline] pub fn r#AMOSWAP_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[18], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOSWAP_W`"] #[inline] pub fn r#AMOSWAP_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[19], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOXOR_D`"] #[inline] pub fn r#AMOXOR_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[20], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOXOR_W`"] #[inline] pub fn r#AMOXOR_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[21], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AND`"] #[inline] pub fn r#AND(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[22], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ANDI`"] #[inline] pub fn r#ANDI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[23], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ANDN`"] #[inline] pub fn r#ANDN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[24], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BEQ`"] #[inline] pub fn r#BEQ(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[25], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BGE`"] #[inline] pub fn r#BGE(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[26], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BGEU`"] #[inline] pub fn r#BGEU(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[27], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BLT`"] #[inline] pub fn r#BLT(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[28], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BLTU`"] #[inline] pub fn r#BLTU(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BNE`"] #[inline] pub fn r#BNE(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[30], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BUILD_PAIR`"] #[inline] pub fn r#BUILD_PAIR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[31], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`CLZ`"] #[inline] pub fn r#CLZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[32], &results, &[a0.into()], &[]) }
#[doc = "`CLZW`"] #[inline] pub fn r#CLZW(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[33], &results, &[a0.into()], &[]) }
#[doc = "`CMPXCHG_D`"] #[inline] pub fn r#CMPXCHG_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[34], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`CMPXCHG_W`"] #[inline] pub fn r#CMPXCHG_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[35], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`CPOP`"] #[inline] pub fn r#CPOP(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[36], &results, &[a0.into()], &[]) }
#[doc = "`CSRRS`"] #[inline] pub fn r#CSRRS(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[37], &results, &[a0, a1.into()], &[]) }
#[doc = "`CSRRWI`"] #[inline] pub fn r#CSRRWI(b: &Builder<'_>, results: [Type; 1], a0: i64, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[38], &results, &[Operand::Imm(a0), Operand::Imm(a1)], &[]) }
#[doc = "`CTZ`"] #[inline] pub fn r#CTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[39], &results, &[a0.into()], &[]) }
#[doc = "`CTZW`"] #[inline] pub fn r#CTZW(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[40], &results, &[a0.into()], &[]) }
#[doc = "`DIV`"] #[inline] pub fn r#DIV(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[41], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`DIVU`"] #[inline] pub fn r#DIVU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[42], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`DIVUW`"] #[inline] pub fn r#DIVUW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[43], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`DIVW`"] #[inline] pub fn r#DIVW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[44], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`EBREAK`"] #[inline] pub fn r#EBREAK(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[45], &results, &[], &[]) }
#[doc = "`FABS_D`"] #[inline] pub fn r#FABS_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[46], &results, &[a0.into()], &[]) }
#[doc = "`FABS_S`"] #[inline] pub fn r#FABS_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[47], &results, &[a0.into()], &[]) }
#[doc = "`FADD_D`"] #[inline] pub fn r#FADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[48], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FADD_S`"] #[inline] pub fn r#FADD_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[49], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCLASS_D`"] #[inline] pub fn r#FCLASS_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[50], &results, &[a0.into()], &[]) }
#[doc = "`FCLASS_S`"] #[inline] pub fn r#FCLASS_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[51], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_D_L`"] #[inline] pub fn r#FCVT_D_L(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[52], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_D_LU`"] #[inline] pub fn r#FCVT_D_LU(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[53], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_D_S`"] #[inline] pub fn r#FCVT_D_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[54], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_D_W`"] #[inline] pub fn r#FCVT_D_W(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[55], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_D_WU`"] #[inline] pub fn r#FCVT_D_WU(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[56], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_LU_D`"] #[inline] pub fn r#FCVT_LU_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[57], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_LU_D_RTZ`"] #[inline] pub fn r#FCVT_LU_D_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[58], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_LU_H`"] #[inline] pub fn r#FCVT_LU_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[59], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_LU_S`"] #[inline] pub fn r#FCVT_LU_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[60], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_LU_S_RTZ`"] #[inline] pub fn r#FCVT_LU_S_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[61], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_L_D`"] #[inline] pub fn r#FCVT_L_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[62], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_L_D_RTZ`"] #[inline] pub fn r#FCVT_L_D_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[63], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_L_H`"] #[inline] pub fn r#FCVT_L_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[64], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_L_S`"] #[inline] pub fn r#FCVT_L_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[65], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_L_S_RTZ`"] #[inline] pub fn r#FCVT_L_S_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[66], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_S_D`"] #[inline] pub fn r#FCVT_S_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[67], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_S_L`"] #[inline] pub fn r#FCVT_S_L(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[68], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_S_LU`"] #[inline] pub fn r#FCVT_S_LU(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[69], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_S_W`"] #[inline] pub fn r#FCVT_S_W(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[70], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_S_WU`"] #[inline] pub fn r#FCVT_S_WU(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[71], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_WU_D`"] #[inline] pub fn r#FCVT_WU_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[72], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_WU_D_RTZ`"] #[inline] pub fn r#FCVT_WU_D_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[73], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_WU_H`"] #[inline] pub fn r#FCVT_WU_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[74], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_WU_S`"] #[inline] pub fn r#FCVT_WU_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[75], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_WU_S_RTZ`"] #[inline] pub fn r#FCVT_WU_S_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[76], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_W_D`"] #[inline] pub fn r#FCVT_W_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[77], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_W_D_RTZ`"] #[inline] pub fn r#FCVT_W_D_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[78], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_W_H`"] #[inline] pub fn r#FCVT_W_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[79], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_W_S`"] #[inline] pub fn r#FCVT_W_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[80], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`FCVT_W_S_RTZ`"] #[inline] pub fn r#FCVT_W_S_RTZ(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[81], &results, &[a0.into()], &[]) }
#[doc = "`FDIV_D`"] #[inline] pub fn r#FDIV_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[82], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FDIV_S`"] #[inline] pub fn r#FDIV_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[83], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FENCE`"] #[inline] pub fn r#FENCE(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[84], &results, &[], &[]) }
#[doc = "`FENCE_ACQUIRE`"] #[inline] pub fn r#FENCE_ACQUIRE(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[85], &results, &[], &[]) }
#[doc = "`FENCE_RELEASE`"] #[inline] pub fn r#FENCE_RELEASE(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[86], &results, &[], &[]) }
#[doc = "`FENCE_TSO`"] #[inline] pub fn r#FENCE_TSO(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[87], &results, &[], &[]) }
#[doc = "`FEQ_D`"] #[inline] pub fn r#FEQ_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[88], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FEQ_S`"] #[inline] pub fn r#FEQ_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[89], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FLD`"] #[inline] pub fn r#FLD(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[90], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`FLE_D`"] #[inline] pub fn r#FLE_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[91], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FLE_S`"] #[inline] pub fn r#FLE_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[92], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FLT_D`"] #[inline] pub fn r#FLT_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[93], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FLT_S`"] #[inline] pub fn r#FLT_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[94], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FLW`"] #[inline] pub fn r#FLW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[95], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`FMADD_D`"] #[inline] pub fn r#FMADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[96], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FMADD_S`"] #[inline] pub fn r#FMADD_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[97], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FMAX_D`"] #[inline] pub fn r#FMAX_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[98], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FMAX_S`"] #[inline] pub fn r#FMAX_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[99], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FMIN_D`"] #[inline] pub fn r#FMIN_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[100], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FMIN_S`"] #[inline] pub fn r#FMIN_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[101], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FMSUB_D`"] #[inline] pub fn r#FMSUB_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[102], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FMSUB_S`"] #[inline] pub fn r#FMSUB_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[103], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FMUL_D`"] #[inline] pub fn r#FMUL_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[104], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FMUL_S`"] #[inline] pub fn r#FMUL_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[105], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FNEG_D`"] #[inline] pub fn r#FNEG_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[106], &results, &[a0.into()], &[]) }
#[doc = "`FNEG_S`"] #[inline] pub fn r#FNEG_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[107], &results, &[a0.into()], &[]) }
#[doc = "`FNMADD_D`"] #[inline] pub fn r#FNMADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[108], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FNMADD_S`"] #[inline] pub fn r#FNMADD_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[109], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FNMSUB_D`"] #[inline] pub fn r#FNMSUB_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[110], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FNMSUB_S`"] #[inline] pub fn r#FNMSUB_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[111], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FSD`"] #[inline] pub fn r#FSD(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[112], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`FSGNJ_D`"] #[inline] pub fn r#FSGNJ_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[113], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FSGNJ_S`"] #[inline] pub fn r#FSGNJ_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[114], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FSQRT_D`"] #[inline] pub fn r#FSQRT_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[115], &results, &[a0.into()], &[]) }
#[doc = "`FSQRT_S`"] #[inline] pub fn r#FSQRT_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[116], &results, &[a0.into()], &[]) }
#[doc = "`FSUB_D`"] #[inline] pub fn r#FSUB_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[117], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FSUB_S`"] #[inline] pub fn r#FSUB_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[118], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FSW`"] #[inline] pub fn r#FSW(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[119], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`G_CLZW`"] #[inline] pub fn r#G_CLZW(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[120], &results, &[a0], &[]) }
#[doc = "`G_CTZW`"] #[inline] pub fn r#G_CTZW(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[121], &results, &[a0], &[]) }
#[doc = "`G_DIVUW`"] #[inline] pub fn r#G_DIVUW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[122], &results, &[a0, a1], &[]) }
#[doc = "`G_DIVW`"] #[inline] pub fn r#G_DIVW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[123], &results, &[a0, a1], &[]) }
#[doc = "`G_FCLASS`"] #[inline] pub fn r#G_FCLASS(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[124], &results, &[a0], &[]) }
#[doc = "`G_FCVT_WU_RV64`"] #[inline] pub fn r#G_FCVT_WU_RV64(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[125], &results, &[a0, a1], &[]) }
#[doc = "`G_FCVT_W_RV64`"] #[inline] pub fn r#G_FCVT_W_RV64(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[126], &results, &[a0, a1], &[]) }
#[doc = "`G_READ_VLENB`"] #[inline] pub fn r#G_READ_VLENB(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[127], &results, &[], &[]) }
#[doc = "`G_REMUW`"] #[inline] pub fn r#G_REMUW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[128], &results, &[a0, a1], &[]) }
#[doc = "`G_ROLW`"] #[inline] pub fn r#G_ROLW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[129], &results, &[a0, a1], &[]) }
#[doc = "`G_RORW`"] #[inline] pub fn r#G_RORW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[130], &results, &[a0, a1], &[]) }
#[doc = "`G_SLLW`"] #[inline] pub fn r#G_SLLW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[131], &results, &[a0, a1], &[]) }
#[doc = "`G_SPLAT_VECTOR_SPLIT_I64_VL`"] #[inline] pub fn r#G_SPLAT_VECTOR_SPLIT_I64_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[132], &results, &[a0, a1, a2, a3], &[]) }
#[doc = "`G_SRAW`"] #[inline] pub fn r#G_SRAW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[133], &results, &[a0, a1], &[]) }
#[doc = "`G_SRLW`"] #[inline] pub fn r#G_SRLW(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[134], &results, &[a0, a1], &[]) }
#[doc = "`G_VMCLR_VL`"] #[inline] pub fn r#G_VMCLR_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[135], &results, &[a0], &[]) }
#[doc = "`G_VMSET_VL`"] #[inline] pub fn r#G_VMSET_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[136], &results, &[a0], &[]) }
#[doc = "`G_VMV_V_V_VL`"] #[inline] pub fn r#G_VMV_V_V_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[137], &results, &[a0, a1, a2], &[]) }
#[doc = "`G_VSLIDEDOWN_VL`"] #[inline] pub fn r#G_VSLIDEDOWN_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand, a4: Operand, a5: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[138], &results, &[a0, a1, a2, a3, a4, a5], &[]) }
#[doc = "`G_VSLIDEUP_VL`"] #[inline] pub fn r#G_VSLIDEUP_VL(b: &Builder<'_>, results: [Type; 1], a0: Operand, a1: Operand, a2: Operand, a3: Operand, a4: Operand, a5: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[139], &results, &[a0, a1, a2, a3, a4, a5], &[]) }
#[doc = "`JR`"] #[inline] pub fn r#JR(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[140], &results, &[a0.into()], &[]) }
#[doc = "`LB`"] #[inline] pub fn r#LB(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[141], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LBU`"] #[inline] pub fn r#LBU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[142], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LD`"] #[inline] pub fn r#LD(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[143], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LH`"] #[inline] pub fn r#LH(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[144], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LHU`"] #[inline] pub fn r#LHU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[145], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LUI`"] #[inline] pub fn r#LUI(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[146], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`LW`"] #[inline] pub fn r#LW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[147], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LWU`"] #[inline] pub fn r#LWU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[148], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`MAX`"] #[inline] pub fn r#MAX(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[149], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MAXU`"] #[inline] pub fn r#MAXU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[150], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MIN`"] #[inline] pub fn r#MIN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[151], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MINU`"] #[inline] pub fn r#MINU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[152], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MUL`"] #[inline] pub fn r#MUL(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[154], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MULH`"] #[inline] pub fn r#MULH(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[155], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MULHU`"] #[inline] pub fn r#MULHU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[156], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MULW`"] #[inline] pub fn r#MULW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[157], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`NO_FENCE`"] #[inline] pub fn r#NO_FENCE(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[158], &results, &[], &[]) }
#[doc = "`NUMBERED_TRAP`"] #[inline] pub fn r#NUMBERED_TRAP(b: &Builder<'_>, results: [Type; 0], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[159], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`OR`"] #[inline] pub fn r#OR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[160], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ORI`"] #[inline] pub fn r#ORI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[161], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ORN`"] #[inline] pub fn r#ORN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[162], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`PseudoAddTPRel`"] #[inline] pub fn r#PseudoAddTPRel(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[163], &results, &[a0.into(), a1.into(), a2], &[]) }
#[doc = "`PseudoCALL`"] #[inline] pub fn r#PseudoCALL(b: &Builder<'_>, results: [Type; 0], a0: Operand, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[164], &results, &[&[a0], more].concat(), &[]) }
#[doc = "`PseudoCALLIndirect`"] #[inline] pub fn r#PseudoCALLIndirect(b: &Builder<'_>, results: [Type; 0], a0: Reg, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[165], &results, &[&[a0.into()], more].concat(), &[]) }
#[doc = "`PseudoLA_TLS_GD`"] #[inline] pub fn r#PseudoLA_TLS_GD(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[167], &results, &[a0], &[]) }
#[doc = "`PseudoLA_TLS_IE`"] #[inline] pub fn r#PseudoLA_TLS_IE(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[168], &results, &[a0], &[]) }
#[doc = "`PseudoLGA`"] #[inline] pub fn r#PseudoLGA(b: &Builder<'_>, results: [Type; 1], a0: Operand, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[169], &results, &[a0], memory) }
#[doc = "`PseudoRET`"] #[inline] pub fn r#PseudoRET(b: &Builder<'_>, results: [Type; 0], more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[170], &results, &[&[], more].concat(), &[]) }
#[doc = "`PseudoTAIL`"] #[inline] pub fn r#PseudoTAIL(b: &Builder<'_>, results: [Type; 0], a0: Operand, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[171], &results, &[&[a0], more].concat(), &[]) }
#[doc = "`PseudoTAILIndirect`"] #[inline] pub fn r#PseudoTAILIndirect(b: &Builder<'_>, results: [Type; 0], a0: Reg, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[172], &results, &[&[a0.into()], more].concat(), &[]) }
#[doc = "`PseudoVMV_V_X_M1`"] #[inline] pub fn r#PseudoVMV_V_X_M1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[174], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVMV_V_X_M2`"] #[inline] pub fn r#PseudoVMV_V_X_M2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[175], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVMV_V_X_M4`"] #[inline] pub fn r#PseudoVMV_V_X_M4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[176], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVMV_V_X_M8`"] #[inline] pub fn r#PseudoVMV_V_X_M8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[177], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVMV_V_X_MF2`"] #[inline] pub fn r#PseudoVMV_V_X_MF2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[178], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVMV_V_X_MF4`"] #[inline] pub fn r#PseudoVMV_V_X_MF4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[179], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVMV_V_X_MF8`"] #[inline] pub fn r#PseudoVMV_V_X_MF8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[180], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF2_M1`"] #[inline] pub fn r#PseudoVSEXT_VF2_M1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[181], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF2_M2`"] #[inline] pub fn r#PseudoVSEXT_VF2_M2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[182], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF2_M4`"] #[inline] pub fn r#PseudoVSEXT_VF2_M4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[183], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF2_M8`"] #[inline] pub fn r#PseudoVSEXT_VF2_M8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[184], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF2_MF2`"] #[inline] pub fn r#PseudoVSEXT_VF2_MF2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[185], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF2_MF4`"] #[inline] pub fn r#PseudoVSEXT_VF2_MF4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[186], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF4_M1`"] #[inline] pub fn r#PseudoVSEXT_VF4_M1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[187], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF4_M2`"] #[inline] pub fn r#PseudoVSEXT_VF4_M2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[188], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF4_M4`"] #[inline] pub fn r#PseudoVSEXT_VF4_M4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[189], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF4_M8`"] #[inline] pub fn r#PseudoVSEXT_VF4_M8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[190], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF4_MF2`"] #[inline] pub fn r#PseudoVSEXT_VF4_MF2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[191], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF8_M1`"] #[inline] pub fn r#PseudoVSEXT_VF8_M1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[192], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF8_M2`"] #[inline] pub fn r#PseudoVSEXT_VF8_M2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[193], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF8_M4`"] #[inline] pub fn r#PseudoVSEXT_VF8_M4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[194], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVSEXT_VF8_M8`"] #[inline] pub fn r#PseudoVSEXT_VF8_M8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[195], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF2_M1`"] #[inline] pub fn r#PseudoVZEXT_VF2_M1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[196], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF2_M2`"] #[inline] pub fn r#PseudoVZEXT_VF2_M2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[197], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF2_M4`"] #[inline] pub fn r#PseudoVZEXT_VF2_M4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[198], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF2_M8`"] #[inline] pub fn r#PseudoVZEXT_VF2_M8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[199], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF2_MF2`"] #[inline] pub fn r#PseudoVZEXT_VF2_MF2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[200], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF2_MF4`"] #[inline] pub fn r#PseudoVZEXT_VF2_MF4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[201], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF4_M1`"] #[inline] pub fn r#PseudoVZEXT_VF4_M1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[202], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF4_M2`"] #[inline] pub fn r#PseudoVZEXT_VF4_M2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[203], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF4_M4`"] #[inline] pub fn r#PseudoVZEXT_VF4_M4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[204], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF4_M8`"] #[inline] pub fn r#PseudoVZEXT_VF4_M8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[205], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF4_MF2`"] #[inline] pub fn r#PseudoVZEXT_VF4_MF2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[206], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF8_M1`"] #[inline] pub fn r#PseudoVZEXT_VF8_M1(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[207], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF8_M2`"] #[inline] pub fn r#PseudoVZEXT_VF8_M2(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[208], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF8_M4`"] #[inline] pub fn r#PseudoVZEXT_VF8_M4(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[209], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`PseudoVZEXT_VF8_M8`"] #[inline] pub fn r#PseudoVZEXT_VF8_M8(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[210], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`REM`"] #[inline] pub fn r#REM(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[211], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`REMU`"] #[inline] pub fn r#REMU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[212], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`REMUW`"] #[inline] pub fn r#REMUW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[213], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`REV8`"] #[inline] pub fn r#REV8(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[214], &results, &[a0.into()], &[]) }
#[doc = "`ROL`"] #[inline] pub fn r#ROL(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[215], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ROLW`"] #[inline] pub fn r#ROLW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[216], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ROR`"] #[inline] pub fn r#ROR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[217], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`RORI`"] #[inline] pub fn r#RORI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[218], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`RORIW`"] #[inline] pub fn r#RORIW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[219], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`RORW`"] #[inline] pub fn r#RORW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[220], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ReadCounterWide`"] #[inline] pub fn r#ReadCounterWide(b: &Builder<'_>, results: [Type; 2], a0: i64, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[221], &results, &[Operand::Imm(a0), Operand::Imm(a1)], &[]) }
#[doc = "`ReadFRM`"] #[inline] pub fn r#ReadFRM(b: &Builder<'_>, results: [Type; 1]) -> Regs { b.instruction(&INSTRUCTIONS_[222], &results, &[], &[]) }
#[doc = "`SB`"] #[inline] pub fn r#SB(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[223], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`SD`"] #[inline] pub fn r#SD(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[224], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`SELECT_D`"] #[inline] pub fn r#SELECT_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[225], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SELECT_EQ`"] #[inline] pub fn r#SELECT_EQ(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[226], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SELECT_GE`"] #[inline] pub fn r#SELECT_GE(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[227], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SELECT_GEU`"] #[inline] pub fn r#SELECT_GEU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[228], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SELECT_LT`"] #[inline] pub fn r#SELECT_LT(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[229], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SELECT_LTU`"] #[inline] pub fn r#SELECT_LTU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[230], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SELECT_NE`"] #[inline] pub fn r#SELECT_NE(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[231], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SELECT_S`"] #[inline] pub fn r#SELECT_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, a3: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[232], &results, &[a0.into(), a1.into(), a2.into(), a3.into()], &[]) }
#[doc = "`SEXT_B`"] #[inline] pub fn r#SEXT_B(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[233], &results, &[a0.into()], &[]) }
#[doc = "`SEXT_H`"] #[inline] pub fn r#SEXT_H(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[234], &results, &[a0.into()], &[]) }
#[doc = "`SH`"] #[inline] pub fn r#SH(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[235], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`SLL`"] #[inline] pub fn r#SLL(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[236], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SLLI`"] #[inline] pub fn r#SLLI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[237], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SLLIW`"] #[inline] pub fn r#SLLIW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[238], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SLLW`"] #[inline] pub fn r#SLLW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[239], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SLT`"] #[inline] pub fn r#SLT(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[240], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SLTI`"] #[inline] pub fn r#SLTI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[241], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SLTIU`"] #[inline] pub fn r#SLTIU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[242], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SLTU`"] #[inline] pub fn r#SLTU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[243], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SPLIT_PAIR`"] #[inline] pub fn r#SPLIT_PAIR(b: &Builder<'_>, results: [Type; 2], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[244], &results, &[a0.into()], &[]) }
#[doc = "`SRA`"] #[inline] pub fn r#SRA(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[245], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SRAI`"] #[inline] pub fn r#SRAI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[246], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRAIW`"] #[inline] pub fn r#SRAIW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[247], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRAW`"] #[inline] pub fn r#SRAW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[248], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SRL`"] #[inline] pub fn r#SRL(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[250], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SRLI`"] #[inline] pub fn r#SRLI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[251], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRLIW`"] #[inline] pub fn r#SRLIW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[252], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRLW`"] #[inline] pub fn r#SRLW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[253], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUB`"] #[inline] pub fn r#SUB(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[254], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUBW`"] #[inline] pub fn r#SUBW(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[255], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SW`"] #[inline] pub fn r#SW(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[256], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`UNIMP`"] #[inline] pub fn r#UNIMP(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[257], &results, &[], &[]) }
#[doc = "`WriteFRM`"] #[inline] pub fn r#WriteFRM(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[258], &results, &[a0.into()], &[]) }
#[doc = "`XNOR`"] #[inline] pub fn r#XNOR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[259], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`XOR`"] #[inline] pub fn r#XOR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[260], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`XORI`"] #[inline] pub fn r#XORI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[261], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ZEXT_H`"] #[inline] pub fn r#ZEXT_H(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[262], &results, &[a0.into()], &[]) }
