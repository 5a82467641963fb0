// Generated from rules/targets/loongarch.td by `gen-rules`. Edit that file, not this one.

//! The target's own instructions and registers, and a builder for each instruction whose results are declared.
#![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]

use gisel_legalizer::mir::{MirOperand as M, OperandConstraint as C};
use gisel_legalizer::mir::{Block, Builder, MemOperand, Operand, PhysRegDesc, Properties, Reg, Regs, TargetInstruction, Type};

pub(super) static REGISTERS_: &[PhysRegDesc] = &[
    PhysRegDesc::new("a0", 99, 0).as_alias_of(99),
    PhysRegDesc::new("a1", 100, 0).as_alias_of(100),
    PhysRegDesc::new("a2", 101, 0).as_alias_of(101),
    PhysRegDesc::new("a3", 102, 0).as_alias_of(102),
    PhysRegDesc::new("a4", 103, 0).as_alias_of(103),
    PhysRegDesc::new("a5", 104, 0).as_alias_of(104),
    PhysRegDesc::new("a6", 75, 0).as_alias_of(75),
    PhysRegDesc::new("a7", 76, 0).as_alias_of(76),
    PhysRegDesc::new("f0", 8, 0),
    PhysRegDesc::new("f1", 9, 0),
    PhysRegDesc::new("f10", 10, 0),
    PhysRegDesc::new("f11", 11, 0),
    PhysRegDesc::new("f12", 12, 0),
    PhysRegDesc::new("f13", 13, 0),
    PhysRegDesc::new("f14", 14, 0),
    PhysRegDesc::new("f15", 15, 0),
    PhysRegDesc::new("f16", 16, 0),
    PhysRegDesc::new("f17", 17, 0),
    PhysRegDesc::new("f18", 18, 0),
    PhysRegDesc::new("f19", 19, 0),
    PhysRegDesc::new("f2", 20, 0),
    PhysRegDesc::new("f20", 21, 0),
    PhysRegDesc::new("f21", 22, 0),
    PhysRegDesc::new("f22", 23, 0),
    PhysRegDesc::new("f23", 24, 0),
    PhysRegDesc::new("f24", 25, 0),
    PhysRegDesc::new("f25", 26, 0),
    PhysRegDesc::new("f26", 27, 0),
    PhysRegDesc::new("f27", 28, 0),
    PhysRegDesc::new("f28", 29, 0),
    PhysRegDesc::new("f29", 30, 0),
    PhysRegDesc::new("f3", 31, 0),
    PhysRegDesc::new("f30", 32, 0),
    PhysRegDesc::new("f31", 33, 0),
    PhysRegDesc::new("f4", 34, 0),
    PhysRegDesc::new("f5", 35, 0),
    PhysRegDesc::new("f6", 36, 0),
    PhysRegDesc::new("f7", 37, 0),
    PhysRegDesc::new("f8", 38, 0),
    PhysRegDesc::new("f9", 39, 0),
    PhysRegDesc::new("fa0", 8, 0).as_alias_of(8),
    PhysRegDesc::new("fa1", 9, 0).as_alias_of(9),
    PhysRegDesc::new("fa2", 20, 0).as_alias_of(20),
    PhysRegDesc::new("fa3", 31, 0).as_alias_of(31),
    PhysRegDesc::new("fa4", 34, 0).as_alias_of(34),
    PhysRegDesc::new("fa5", 35, 0).as_alias_of(35),
    PhysRegDesc::new("fa6", 36, 0).as_alias_of(36),
    PhysRegDesc::new("fa7", 37, 0).as_alias_of(37),
    PhysRegDesc::new("fp", 88, 0).as_alias_of(88),
    PhysRegDesc::new("fs0", 25, 0).as_alias_of(25),
    PhysRegDesc::new("fs1", 26, 0).as_alias_of(26),
    PhysRegDesc::new("fs2", 27, 0).as_alias_of(27),
    PhysRegDesc::new("fs3", 28, 0).as_alias_of(28),
    PhysRegDesc::new("fs4", 29, 0).as_alias_of(29),
    PhysRegDesc::new("fs5", 30, 0).as_alias_of(30),
    PhysRegDesc::new("fs6", 32, 0).as_alias_of(32),
    PhysRegDesc::new("fs7", 33, 0).as_alias_of(33),
    PhysRegDesc::new("ft0", 38, 0).as_alias_of(38),
    PhysRegDesc::new("ft1", 39, 0).as_alias_of(39),
    PhysRegDesc::new("ft10", 18, 0).as_alias_of(18),
    PhysRegDesc::new("ft11", 19, 0).as_alias_of(19),
    PhysRegDesc::new("ft12", 21, 0).as_alias_of(21),
    PhysRegDesc::new("ft13", 22, 0).as_alias_of(22),
    PhysRegDesc::new("ft14", 23, 0).as_alias_of(23),
    PhysRegDesc::new("ft15", 24, 0).as_alias_of(24),
    PhysRegDesc::new("ft2", 10, 0).as_alias_of(10),
    PhysRegDesc::new("ft3", 11, 0).as_alias_of(11),
    PhysRegDesc::new("ft4", 12, 0).as_alias_of(12),
    PhysRegDesc::new("ft5", 13, 0).as_alias_of(13),
    PhysRegDesc::new("ft6", 14, 0).as_alias_of(14),
    PhysRegDesc::new("ft7", 15, 0).as_alias_of(15),
    PhysRegDesc::new("ft8", 16, 0).as_alias_of(16),
    PhysRegDesc::new("ft9", 17, 0).as_alias_of(17),
    PhysRegDesc::new("r0", 73, 0),
    PhysRegDesc::new("r1", 74, 0),
    PhysRegDesc::new("r10", 75, 0),
    PhysRegDesc::new("r11", 76, 0),
    PhysRegDesc::new("r12", 77, 0),
    PhysRegDesc::new("r13", 78, 0),
    PhysRegDesc::new("r14", 79, 0),
    PhysRegDesc::new("r15", 80, 0),
    PhysRegDesc::new("r16", 81, 0),
    PhysRegDesc::new("r17", 82, 0),
    PhysRegDesc::new("r18", 83, 0),
    PhysRegDesc::new("r19", 84, 0),
    PhysRegDesc::new("r2", 85, 0),
    PhysRegDesc::new("r20", 86, 0),
    PhysRegDesc::new("r21", 87, 0),
    PhysRegDesc::new("r22", 88, 0),
    PhysRegDesc::new("r23", 89, 0),
    PhysRegDesc::new("r24", 90, 0),
    PhysRegDesc::new("r25", 91, 0),
    PhysRegDesc::new("r26", 92, 0),
    PhysRegDesc::new("r27", 93, 0),
    PhysRegDesc::new("r28", 94, 0),
    PhysRegDesc::new("r29", 95, 0),
    PhysRegDesc::new("r3", 96, 0),
    PhysRegDesc::new("r30", 97, 0),
    PhysRegDesc::new("r31", 98, 0),
    PhysRegDesc::new("r4", 99, 0),
    PhysRegDesc::new("r5", 100, 0),
    PhysRegDesc::new("r6", 101, 0),
    PhysRegDesc::new("r7", 102, 0),
    PhysRegDesc::new("r8", 103, 0),
    PhysRegDesc::new("r9", 104, 0),
    PhysRegDesc::new("ra", 74, 0).as_alias_of(74),
    PhysRegDesc::new("s0", 89, 0).as_alias_of(89),
    PhysRegDesc::new("s1", 90, 0).as_alias_of(90),
    PhysRegDesc::new("s2", 91, 0).as_alias_of(91),
    PhysRegDesc::new("s3", 92, 0).as_alias_of(92),
    PhysRegDesc::new("s4", 93, 0).as_alias_of(93),
    PhysRegDesc::new("s5", 94, 0).as_alias_of(94),
    PhysRegDesc::new("s6", 95, 0).as_alias_of(95),
    PhysRegDesc::new("s7", 97, 0).as_alias_of(97),
    PhysRegDesc::new("s8", 98, 0).as_alias_of(98),
    PhysRegDesc::new("sp", 96, 0).as_alias_of(96),
    PhysRegDesc::new("t0", 77, 0).as_alias_of(77),
    PhysRegDesc::new("t1", 78, 0).as_alias_of(78),
    PhysRegDesc::new("t2", 79, 0).as_alias_of(79),
    PhysRegDesc::new("t3", 80, 0).as_alias_of(80),
    PhysRegDesc::new("t4", 81, 0).as_alias_of(81),
    PhysRegDesc::new("t5", 82, 0).as_alias_of(82),
    PhysRegDesc::new("t6", 83, 0).as_alias_of(83),
    PhysRegDesc::new("t7", 84, 0).as_alias_of(84),
    PhysRegDesc::new("t8", 86, 0).as_alias_of(86),
    PhysRegDesc::new("tp", 85, 0).as_alias_of(85),
    PhysRegDesc::new("zero", 73, 0).as_alias_of(73),
];

pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[
    TargetInstruction::new("ADDI_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADDI_W", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADD_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ADD_W", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ALSL_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("AMADD_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMADD_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMAND_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMAND_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOR_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMOR_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMSWAP_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMSWAP_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMXOR_D", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AMXOR_W", 1, 2, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("AND", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ANDI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ANDN", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("BEQ", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BGE", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BGEU", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BITREV_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("BLT", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BLTU", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BNE", 0, 3, Properties::from_bits_retain(0x209)).with_constraints(&[C::Any, C::Any, C::Block]).with_variadic(false, true),
    TargetInstruction::new("BREAK", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("BSTRPICK_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("CALL", 0, 1, Properties::from_bits_retain(0x407)).with_variadic(false, true),
    TargetInstruction::new("CALL_REGISTER", 0, 1, Properties::from_bits_retain(0x407)).with_variadic(false, true),
    TargetInstruction::new("CLZ_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("CMPXCHG_D", 1, 3, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("CMPXCHG_W", 1, 3, Properties::from_bits_retain(0x6)).with_variadic(false, true),
    TargetInstruction::new("CTZ_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("DBAR", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("DIV_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("DIV_DU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("EXT_W_B", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("EXT_W_H", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FABS_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FABS_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FADD_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FADD_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CEQ_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CEQ_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CLE_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CLE_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CLT_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CLT_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CNE_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CNE_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CULE_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CULE_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CULT_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CULT_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CUNE_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CUNE_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CUN_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCMP_CUN_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCOPYSIGN_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCOPYSIGN_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_D_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FCVT_S_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FDIV_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FDIV_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FFINT_D_L", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FFINT_D_W", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FFINT_S_L", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FFINT_S_W", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FLD_D", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("FLD_S", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("FMADD_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMADD_S", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMUL_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FMUL_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNEG_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FNEG_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSEL_D", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSEL_S", 1, 3, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSQRT_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSQRT_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FST_D", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("FST_S", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("FSUB_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FSUB_S", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FTINTRZ_L_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FTINTRZ_L_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FTINTRZ_W_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("FTINTRZ_W_S", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("JR", 0, 1, Properties::from_bits_retain(0xa09)).with_variadic(false, true),
    TargetInstruction::new("LD_B", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LD_BU", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LD_D", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LD_H", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LD_HU", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LD_W", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LD_WU", 1, 2, Properties::from_bits_retain(0x2)).with_variadic(false, true),
    TargetInstruction::new("LU12I_W", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("LU32I_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("LU52I_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MASKEQZ", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MASKNEZ", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MOD_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MOD_DU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MULH_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MULH_DU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MUL_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("MUL_W", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("NOR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("OR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ORI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ORN", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("RET", 0, 0, Properties::from_bits_retain(0x909)).with_variadic(false, true),
    TargetInstruction::new("REVB_D", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ROTRI_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ROTR_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLLI_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLLI_W", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLL_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLT", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLTI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLTU", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SLTUI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRAI_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRAI_W", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRA_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRLI_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SRL_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("ST_B", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("ST_D", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("ST_H", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("ST_W", 0, 3, Properties::from_bits_retain(0x4)).with_variadic(false, true),
    TargetInstruction::new("SUB_D", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("SUB_W", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("TAIL", 0, 1, Properties::from_bits_retain(0xd0f)).with_variadic(false, true),
    TargetInstruction::new("TAIL_REGISTER", 0, 1, Properties::from_bits_retain(0xd0f)).with_variadic(false, true),
    TargetInstruction::new("TLS_GD", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("TLS_IE", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("TLS_LE", 1, 1, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("UD", 0, 0, Properties::from_bits_retain(0x1)).with_variadic(false, true),
    TargetInstruction::new("XOR", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
    TargetInstruction::new("XORI", 1, 2, Properties::from_bits_retain(0x0)).with_variadic(false, true),
];

#[doc = "`ADDI_D`"] #[inline] pub fn r#ADDI_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[0], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ADDI_W`"] #[inline] pub fn r#ADDI_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[1], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ADD_D`"] #[inline] pub fn r#ADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[2], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ADD_W`"] #[inline] pub fn r#ADD_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[3], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ALSL_D`"] #[inline] pub fn r#ALSL_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[4], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], &[]) }
#[doc = "`AMADD_D`"] #[inline] pub fn r#AMADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[5], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMADD_W`"] #[inline] pub fn r#AMADD_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[6], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMAND_D`"] #[inline] pub fn r#AMAND_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[7], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMAND_W`"] #[inline] pub fn r#AMAND_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[8], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOR_D`"] #[inline] pub fn r#AMOR_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[9], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMOR_W`"] #[inline] pub fn r#AMOR_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[10], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMSWAP_D`"] #[inline] pub fn r#AMSWAP_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[11], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMSWAP_W`"] #[inline] pub fn r#AMSWAP_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[12], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMXOR_D`"] #[inline] pub fn r#AMXOR_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[13], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AMXOR_W`"] #[inline] pub fn r#AMXOR_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[14], &results, &[a0.into(), a1.into()], memory) }
#[doc = "`AND`"] #[inline] pub fn r#AND(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[15], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ANDI`"] #[inline] pub fn r#ANDI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[16], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ANDN`"] #[inline] pub fn r#ANDN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[17], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`BEQ`"] #[inline] pub fn r#BEQ(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[18], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BGE`"] #[inline] pub fn r#BGE(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[19], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BGEU`"] #[inline] pub fn r#BGEU(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[20], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BITREV_D`"] #[inline] pub fn r#BITREV_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[21], &results, &[a0.into()], &[]) }
#[doc = "`BLT`"] #[inline] pub fn r#BLT(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[22], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BLTU`"] #[inline] pub fn r#BLTU(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[23], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BNE`"] #[inline] pub fn r#BNE(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: Block) -> Regs { b.instruction(&INSTRUCTIONS_[24], &results, &[a0.into(), a1.into(), Operand::Block(a2)], &[]) }
#[doc = "`BREAK`"] #[inline] pub fn r#BREAK(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[25], &results, &[], &[]) }
#[doc = "`BSTRPICK_D`"] #[inline] pub fn r#BSTRPICK_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, a2: i64) -> Regs { b.instruction(&INSTRUCTIONS_[26], &results, &[a0.into(), Operand::Imm(a1), Operand::Imm(a2)], &[]) }
#[doc = "`CALL`"] #[inline] pub fn r#CALL(b: &Builder<'_>, results: [Type; 0], a0: Operand, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[27], &results, &[&[a0], more].concat(), &[]) }
#[doc = "`CALL_REGISTER`"] #[inline] pub fn r#CALL_REGISTER(b: &Builder<'_>, results: [Type; 0], a0: Reg, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[28], &results, &[&[a0.into()], more].concat(), &[]) }
#[doc = "`CLZ_D`"] #[inline] pub fn r#CLZ_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[29], &results, &[a0.into()], &[]) }
#[doc = "`CMPXCHG_D`"] #[inline] pub fn r#CMPXCHG_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[30], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`CMPXCHG_W`"] #[inline] pub fn r#CMPXCHG_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[31], &results, &[a0.into(), a1.into(), a2.into()], memory) }
#[doc = "`CTZ_D`"] #[inline] pub fn r#CTZ_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[32], &results, &[a0.into()], &[]) }
#[doc = "`DBAR`"] #[inline] pub fn r#DBAR(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[33], &results, &[], &[]) }
#[doc = "`DIV_D`"] #[inline] pub fn r#DIV_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[34], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`DIV_DU`"] #[inline] pub fn r#DIV_DU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[35], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`EXT_W_B`"] #[inline] pub fn r#EXT_W_B(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[36], &results, &[a0.into()], &[]) }
#[doc = "`EXT_W_H`"] #[inline] pub fn r#EXT_W_H(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[37], &results, &[a0.into()], &[]) }
#[doc = "`FABS_D`"] #[inline] pub fn r#FABS_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[38], &results, &[a0.into()], &[]) }
#[doc = "`FABS_S`"] #[inline] pub fn r#FABS_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[39], &results, &[a0.into()], &[]) }
#[doc = "`FADD_D`"] #[inline] pub fn r#FADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[40], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FADD_S`"] #[inline] pub fn r#FADD_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[41], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CEQ_D`"] #[inline] pub fn r#FCMP_CEQ_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[42], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CEQ_S`"] #[inline] pub fn r#FCMP_CEQ_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[43], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CLE_D`"] #[inline] pub fn r#FCMP_CLE_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[44], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CLE_S`"] #[inline] pub fn r#FCMP_CLE_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[45], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CLT_D`"] #[inline] pub fn r#FCMP_CLT_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[46], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CLT_S`"] #[inline] pub fn r#FCMP_CLT_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[47], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CNE_D`"] #[inline] pub fn r#FCMP_CNE_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[48], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CNE_S`"] #[inline] pub fn r#FCMP_CNE_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[49], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CULE_D`"] #[inline] pub fn r#FCMP_CULE_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[50], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CULE_S`"] #[inline] pub fn r#FCMP_CULE_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[51], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CULT_D`"] #[inline] pub fn r#FCMP_CULT_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[52], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CULT_S`"] #[inline] pub fn r#FCMP_CULT_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[53], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CUNE_D`"] #[inline] pub fn r#FCMP_CUNE_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[54], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CUNE_S`"] #[inline] pub fn r#FCMP_CUNE_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[55], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CUN_D`"] #[inline] pub fn r#FCMP_CUN_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[56], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCMP_CUN_S`"] #[inline] pub fn r#FCMP_CUN_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[57], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCOPYSIGN_D`"] #[inline] pub fn r#FCOPYSIGN_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[58], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCOPYSIGN_S`"] #[inline] pub fn r#FCOPYSIGN_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[59], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FCVT_D_S`"] #[inline] pub fn r#FCVT_D_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[60], &results, &[a0.into()], &[]) }
#[doc = "`FCVT_S_D`"] #[inline] pub fn r#FCVT_S_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[61], &results, &[a0.into()], &[]) }
#[doc = "`FDIV_D`"] #[inline] pub fn r#FDIV_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[62], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FDIV_S`"] #[inline] pub fn r#FDIV_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[63], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FFINT_D_L`"] #[inline] pub fn r#FFINT_D_L(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[64], &results, &[a0.into()], &[]) }
#[doc = "`FFINT_D_W`"] #[inline] pub fn r#FFINT_D_W(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[65], &results, &[a0.into()], &[]) }
#[doc = "`FFINT_S_L`"] #[inline] pub fn r#FFINT_S_L(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[66], &results, &[a0.into()], &[]) }
#[doc = "`FFINT_S_W`"] #[inline] pub fn r#FFINT_S_W(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[67], &results, &[a0.into()], &[]) }
#[doc = "`FLD_D`"] #[inline] pub fn r#FLD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[68], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`FLD_S`"] #[inline] pub fn r#FLD_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[69], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`FMADD_D`"] #[inline] pub fn r#FMADD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[70], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FMADD_S`"] #[inline] pub fn r#FMADD_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[71], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FMUL_D`"] #[inline] pub fn r#FMUL_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[72], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FMUL_S`"] #[inline] pub fn r#FMUL_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[73], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FNEG_D`"] #[inline] pub fn r#FNEG_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[74], &results, &[a0.into()], &[]) }
#[doc = "`FNEG_S`"] #[inline] pub fn r#FNEG_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[75], &results, &[a0.into()], &[]) }
#[doc = "`FSEL_D`"] #[inline] pub fn r#FSEL_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[76], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FSEL_S`"] #[inline] pub fn r#FSEL_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg, a2: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[77], &results, &[a0.into(), a1.into(), a2.into()], &[]) }
#[doc = "`FSQRT_D`"] #[inline] pub fn r#FSQRT_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[78], &results, &[a0.into()], &[]) }
#[doc = "`FSQRT_S`"] #[inline] pub fn r#FSQRT_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[79], &results, &[a0.into()], &[]) }
#[doc = "`FST_D`"] #[inline] pub fn r#FST_D(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[80], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`FST_S`"] #[inline] pub fn r#FST_S(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[81], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`FSUB_D`"] #[inline] pub fn r#FSUB_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[82], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FSUB_S`"] #[inline] pub fn r#FSUB_S(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[83], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`FTINTRZ_L_D`"] #[inline] pub fn r#FTINTRZ_L_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[84], &results, &[a0.into()], &[]) }
#[doc = "`FTINTRZ_L_S`"] #[inline] pub fn r#FTINTRZ_L_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[85], &results, &[a0.into()], &[]) }
#[doc = "`FTINTRZ_W_D`"] #[inline] pub fn r#FTINTRZ_W_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[86], &results, &[a0.into()], &[]) }
#[doc = "`FTINTRZ_W_S`"] #[inline] pub fn r#FTINTRZ_W_S(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[87], &results, &[a0.into()], &[]) }
#[doc = "`JR`"] #[inline] pub fn r#JR(b: &Builder<'_>, results: [Type; 0], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[88], &results, &[a0.into()], &[]) }
#[doc = "`LD_B`"] #[inline] pub fn r#LD_B(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[89], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LD_BU`"] #[inline] pub fn r#LD_BU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[90], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LD_D`"] #[inline] pub fn r#LD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[91], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LD_H`"] #[inline] pub fn r#LD_H(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[92], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LD_HU`"] #[inline] pub fn r#LD_HU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[93], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LD_W`"] #[inline] pub fn r#LD_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[94], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LD_WU`"] #[inline] pub fn r#LD_WU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[95], &results, &[a0.into(), Operand::Imm(a1)], memory) }
#[doc = "`LU12I_W`"] #[inline] pub fn r#LU12I_W(b: &Builder<'_>, results: [Type; 1], a0: i64) -> Regs { b.instruction(&INSTRUCTIONS_[96], &results, &[Operand::Imm(a0)], &[]) }
#[doc = "`LU32I_D`"] #[inline] pub fn r#LU32I_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[97], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`LU52I_D`"] #[inline] pub fn r#LU52I_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[98], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`MASKEQZ`"] #[inline] pub fn r#MASKEQZ(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[99], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MASKNEZ`"] #[inline] pub fn r#MASKNEZ(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[100], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MOD_D`"] #[inline] pub fn r#MOD_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[101], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MOD_DU`"] #[inline] pub fn r#MOD_DU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[102], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MULH_D`"] #[inline] pub fn r#MULH_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[103], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MULH_DU`"] #[inline] pub fn r#MULH_DU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[104], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MUL_D`"] #[inline] pub fn r#MUL_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[105], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`MUL_W`"] #[inline] pub fn r#MUL_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[106], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`NOR`"] #[inline] pub fn r#NOR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[107], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`OR`"] #[inline] pub fn r#OR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[108], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ORI`"] #[inline] pub fn r#ORI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[109], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ORN`"] #[inline] pub fn r#ORN(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[110], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`RET`"] #[inline] pub fn r#RET(b: &Builder<'_>, results: [Type; 0], more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[111], &results, &[&[], more].concat(), &[]) }
#[doc = "`REVB_D`"] #[inline] pub fn r#REVB_D(b: &Builder<'_>, results: [Type; 1], a0: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[112], &results, &[a0.into()], &[]) }
#[doc = "`ROTRI_D`"] #[inline] pub fn r#ROTRI_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[113], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`ROTR_D`"] #[inline] pub fn r#ROTR_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[114], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SLLI_D`"] #[inline] pub fn r#SLLI_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[115], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SLLI_W`"] #[inline] pub fn r#SLLI_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[116], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SLL_D`"] #[inline] pub fn r#SLL_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[117], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SLT`"] #[inline] pub fn r#SLT(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[118], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SLTI`"] #[inline] pub fn r#SLTI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[119], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SLTU`"] #[inline] pub fn r#SLTU(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[120], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SLTUI`"] #[inline] pub fn r#SLTUI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[121], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRAI_D`"] #[inline] pub fn r#SRAI_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[122], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRAI_W`"] #[inline] pub fn r#SRAI_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[123], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRA_D`"] #[inline] pub fn r#SRA_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[124], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SRLI_D`"] #[inline] pub fn r#SRLI_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[125], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
#[doc = "`SRL_D`"] #[inline] pub fn r#SRL_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[126], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`ST_B`"] #[inline] pub fn r#ST_B(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[127], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`ST_D`"] #[inline] pub fn r#ST_D(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[128], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`ST_H`"] #[inline] pub fn r#ST_H(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[129], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`ST_W`"] #[inline] pub fn r#ST_W(b: &Builder<'_>, results: [Type; 0], a0: Reg, a1: Reg, a2: i64, memory: &[MemOperand]) -> Regs { b.instruction(&INSTRUCTIONS_[130], &results, &[a0.into(), a1.into(), Operand::Imm(a2)], memory) }
#[doc = "`SUB_D`"] #[inline] pub fn r#SUB_D(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[131], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`SUB_W`"] #[inline] pub fn r#SUB_W(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[132], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`TAIL`"] #[inline] pub fn r#TAIL(b: &Builder<'_>, results: [Type; 0], a0: Operand, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[133], &results, &[&[a0], more].concat(), &[]) }
#[doc = "`TAIL_REGISTER`"] #[inline] pub fn r#TAIL_REGISTER(b: &Builder<'_>, results: [Type; 0], a0: Reg, more: &[Operand]) -> Regs { b.instruction(&INSTRUCTIONS_[134], &results, &[&[a0.into()], more].concat(), &[]) }
#[doc = "`TLS_GD`"] #[inline] pub fn r#TLS_GD(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[135], &results, &[a0], &[]) }
#[doc = "`TLS_IE`"] #[inline] pub fn r#TLS_IE(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[136], &results, &[a0], &[]) }
#[doc = "`TLS_LE`"] #[inline] pub fn r#TLS_LE(b: &Builder<'_>, results: [Type; 1], a0: Operand) -> Regs { b.instruction(&INSTRUCTIONS_[137], &results, &[a0], &[]) }
#[doc = "`UD`"] #[inline] pub fn r#UD(b: &Builder<'_>, results: [Type; 0]) -> Regs { b.instruction(&INSTRUCTIONS_[138], &results, &[], &[]) }
#[doc = "`XOR`"] #[inline] pub fn r#XOR(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: Reg) -> Regs { b.instruction(&INSTRUCTIONS_[139], &results, &[a0.into(), a1.into()], &[]) }
#[doc = "`XORI`"] #[inline] pub fn r#XORI(b: &Builder<'_>, results: [Type; 1], a0: Reg, a1: i64) -> Regs { b.instruction(&INSTRUCTIONS_[140], &results, &[a0.into(), Operand::Imm(a1)], &[]) }
