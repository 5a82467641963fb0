// Generated from rules/targets/nvptx.td by `gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table =
    Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&[]);

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Triple, names: "nvptx64", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "sm_32 sm_35 sm_37 sm_50 sm_52", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "sm_53", implies: &[1] },
    Switch { trigger: Trigger::Feature, names: "sm_60 sm_61 sm_62", implies: &[2] },
    Switch { trigger: Trigger::Feature, names: "sm_70 sm_72 sm_75", implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "sm_80 sm_86 sm_87 sm_88 sm_89", implies: &[4] },
    Switch { trigger: Trigger::Feature, names: "sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 \
        sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f", implies: &[5] },
    Switch { trigger: Trigger::Cpu, names: "sm_20 sm_21 sm_30", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "sm_32 sm_35 sm_37 sm_50 sm_52", implies: &[1] },
    Switch { trigger: Trigger::Cpu, names: "sm_53", implies: &[2] },
    Switch { trigger: Trigger::Cpu, names: "sm_60 sm_61 sm_62", implies: &[3] },
    Switch { trigger: Trigger::Cpu, names: "sm_70 sm_72 sm_75", implies: &[4] },
    Switch { trigger: Trigger::Cpu, names: "sm_80 sm_86 sm_87 sm_88 sm_89", implies: &[5] },
    Switch { trigger: Trigger::Cpu, names: "sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a \
        sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f", implies: &[6] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "ptx32 ptx40 ptx41 ptx42 ptx43 ptx50 ptx60 ptx61 ptx62 ptx63 \
        ptx64 ptx65 ptx70 ptx71 ptx72 ptx73 ptx74 ptx75 ptx76 ptx77 ptx78 ptx80 ptx81 ptx82 ptx83 ptx84 ptx85 ptx86 \
        ptx87 ptx88 ptx90", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "selector", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Str("e-p6:32:32-i64:64-i128:128-i256:256-S128") },
    Setting { class: "Machine", field: "widths", condition: Bool(true),
        value: Call(B::List, &[Int(16), Int(32), Int(64)]) },
    Setting { class: "Machine", field: "has_fp_environment", condition: Bool(true), value: Bool(false) },
    Setting { class: "CodeGen", field: "features", condition: Bool(true), value: Str("+selector") },
    Setting { class: "CodeGen", field: "dialect", condition: Bool(true), value: Str("ptx") },
    Setting { class: "CodeGen", field: "file_start", condition: Bool(true), value: Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::If, &[On(6), Str(".version 7.8"), Str(".version 7.0")]), Str("; .target ")]),
                Use(&D_TARGET, &[])]), Str("; .address_size 64")]) },
    Setting { class: "CodeGen", field: "function_start", condition: Bool(true),
        value: Str(".reg .b16 %t16; .reg .b32 %t32; .reg .b64 %t64") },
    Setting { class: "Abi", field: "notes_whole_types", condition: Bool(true), value: On(15) },
];

static CONVENTIONS: &[ConventionDef] = &[
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "MachineInstr", name: "AND", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("and.{0:class}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "OR", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("or.{0:class}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "XOR", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("xor.{0:class}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADD_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("add.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUB_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sub.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MUL_LO_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mul.lo.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MUL_HI_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mul.hi.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIV_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("div.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "REM_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("rem.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MIN_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("min.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MAX_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("max.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MUL_HI_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mul.hi.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIV_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("div.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "REM_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("rem.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MIN_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("min.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MAX_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("max.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ADD_RN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("add.rn.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUB_RN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("sub.rn.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MUL_RN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("mul.rn.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIV_RN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("div.rn.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MIN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("min.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MAX", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("max.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MIN_NAN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("min.NaN.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MAX_NAN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("max.NaN.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ABS_S", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("abs.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BREV_B", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("brev.b{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SQRT_RN", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("sqrt.rn.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SIN_APPROX_F32", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("sin.approx.f32")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "COS_APPROX_F32", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cos.approx.f32")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "EX2_APPROX_F32", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("ex2.approx.f32")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LG2_APPROX_F32", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("lg2.approx.f32")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RMI", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO,
              &[Call(B::Join, &[Call(B::Join, &[Str("cvt."), Str("rmi")]), Str(".{0:float}.{0:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RPI", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO,
              &[Call(B::Join, &[Call(B::Join, &[Str("cvt."), Str("rpi")]), Str(".{0:float}.{0:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RZI", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO,
              &[Call(B::Join, &[Call(B::Join, &[Str("cvt."), Str("rzi")]), Str(".{0:float}.{0:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RNI", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO,
              &[Call(B::Join, &[Call(B::Join, &[Str("cvt."), Str("rni")]), Str(".{0:float}.{0:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RNI_2", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Call(B::Join, S55)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RNI_3", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Call(B::Join, S55)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHL_B", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Str("shl.b"), Str("{0:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHR_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Str("shr.u"), Str("{0:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHR_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Str("shr.s"), Str("{0:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHF_L_WRAP_B32", operands: &["typed", "typed", "typed", "typed"],
        settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("shf.l.wrap.b32"), Str(" {0}, {2}, {1}, {3}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHF_R_WRAP_B32", operands: &["typed", "typed", "typed", "typed"],
        settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("shf.r.wrap.b32"), Str(" {0}, {2}, {1}, {3}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BFE_U", operands: &["typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_FOUR, &[Call(B::Join, &[Str("bfe.u"), Str("{0:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BFE_S", operands: &["typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_FOUR, &[Call(B::Join, &[Str("bfe.s"), Str("{0:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CLZ_B", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Call(B::Join, &[Str("clz.b"), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "POPC_B", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Call(B::Join, &[Str("popc.b"), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMA", operands: &["typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_FOUR, &[Str("fma.rn.{0:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "COPYSIGN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("copysign.{0:float} {0}, {2}, {1}") },
    ] },
    RecordDef { class: "MachineInstr", name: "FNEG", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("xor.{0:class} {0}, {1}, {0:signs}") },
    ] },
    RecordDef { class: "MachineInstr", name: "FABS", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("and.{0:class} {0}, {1}, {0:magnitudes}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_EQ_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("eq.s")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_NE_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("ne.s")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LT_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("lt.s")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LE_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("le.s")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GT_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("gt.s")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GE_S", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("ge.s")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LT_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("lt.u")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LE_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("le.u")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GT_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("gt.u")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GE_U", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("ge.u")]), Str("{1:bits}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_EQ", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("eq")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_NE", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("ne")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LT", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("lt")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LE", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("le")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GT", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("gt")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GE", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("ge")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_EQU", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("equ")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_NEU", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("neu")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LTU", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("ltu")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_LEU", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("leu")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GTU", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("gtu")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_GEU", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("geu")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_NUM", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("num")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SETP_NAN", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Call(B::Join, &[Call(B::Join, &[Str("setp."), Str("nan")]), Str(".{1:float}")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELP", operands: &["typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("selp.{0:class} {0}, {2}, {3}, {1}") },
    ] },
    RecordDef { class: "MachineInstr", name: "PRED_TO_ONE", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("selp.{0:class} {0}, 1, 0, {1}") },
    ] },
    RecordDef { class: "MachineInstr", name: "PRED_TO_MASK", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("selp.{0:class} {0}, -1, 0, {1}") },
    ] },
    RecordDef { class: "MachineInstr", name: "TO_PRED", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("and.{1:class} %t{1:bits}, {1}, 1; setp.ne.{1:class} {0}, %t{1:bits}, 0") },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_U", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.u{0:bits}.u{1:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_U_2", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO, S148) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_U_3", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO, S148) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_S", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.s{0:bits}.s{1:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.{0:float}.{1:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RN", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.rn.{0:float}.{1:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RZI_S", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.rzi.s{0:bits}.{1:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RZI_S_2", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO, S152) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RN_2", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.rn.{0:float}.s{1:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RZI_U", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.rzi.u{0:bits}.{1:float}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RZI_U_2", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_TWO, S154) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_RN_3", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvt.rn.{0:float}.u{1:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_S_2", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Call(B::Join, &[Str("cvt.s{0:bits}"), Str(".s8")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_S_3", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Call(B::Join, &[Str("cvt.s{0:bits}"), Str(".s16")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CVT_S_4", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Call(B::Join, &[Str("cvt.s{0:bits}"), Str(".s32")])]) },
    ] },
    RecordDef { class: "MachineInstr", name: "PACK", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("mov.b32 {0}, {{{1}, {2}}") },
    ] },
    RecordDef { class: "MachineInstr", name: "UNPACK", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("mov.b32 {{{0}, {1}}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "OFFSET", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_THREE, &[Str("add.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FROM_GENERIC", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvta.to{0:space}.u64")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "TO_GENERIC", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_TWO, &[Str("cvta{1:space}.u64")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Call(B::Join, &[Str("ld{1:access}"), Str(".u")]), Str("{1:memory} {0}, [{1}]")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_2", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Call(B::Join, S164), Str("{1:memory} {0}, [{1}]")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD_3", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Call(B::Join, &[Str("ld{1:access}"), Str(".s")]), Str("{1:memory} {0}, [{1}]")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ST", operands: &["typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("st{1:access}.u{1:memory} [{1}], {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("exch.b{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_2", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("add.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_3", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("and.b{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_4", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("or.b{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_5", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("xor.b{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_6", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("min.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_7", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("max.s{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_8", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("min.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_9", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("max.u{0:bits}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_10", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("inc.u32")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_11", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("dec.u32")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_12", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("add.noftz.f16")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_SYS_13", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_ATOM, &[Str("add.f64")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "ATOM_CAS", operands: &["typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Use(&D_ATOM, &[Str("cas.b{0:bits}")]), Str(", {3}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MEMBAR", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("membar.sys") },
    ] },
    RecordDef { class: "MachineInstr", name: "TRAP", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("trap") },
    ] },
    RecordDef { class: "MachineInstr", name: "BRKPT", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("brkpt") },
    ] },
    RecordDef { class: "MachineInstr", name: "CLOCK", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("mov.u64 {0}, %clock64") },
    ] },
    RecordDef { class: "MachineInstr", name: "TIMER", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("mov.u64 {0}, %globaltimer") },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%tid.x")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_2", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%tid.y")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_3", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%tid.z")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_4", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%ntid.x")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_5", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%ntid.y")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_6", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%ntid.z")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_7", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%ctaid.x")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_8", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%ctaid.y")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_9", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%ctaid.z")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_10", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%nctaid.x")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_11", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%nctaid.y")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_12", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%nctaid.z")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_13", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("%laneid")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "MOV_U32_14", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Call(B::Join, &[Str("mov.u32 {0}, "), Str("WARP_SZ")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BAR_SYNC", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("bar.sync {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "BAR_WARP_SYNC", operands: &["typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("bar.warp.sync {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "MEMBAR_CTA", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("membar.cta") },
    ] },
    RecordDef { class: "MachineInstr", name: "MEMBAR_GL", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("membar.gl") },
    ] },
    RecordDef { class: "MachineInstr", name: "MEMBAR_SYS", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("membar.sys") },
    ] },
    RecordDef { class: "MachineInstr", name: "SHFL_SYNC_UP_B32",
        operands: &["typed", "typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Call(B::Join,
              &[Call(B::Join, &[Str("shfl.sync."), Str("up")]), Str(".b32 {0}, {2}, {3}, {4}, {1}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHFL_SYNC_DOWN_B32",
        operands: &["typed", "typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Call(B::Join,
              &[Call(B::Join, &[Str("shfl.sync."), Str("down")]), Str(".b32 {0}, {2}, {3}, {4}, {1}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHFL_SYNC_BFLY_B32",
        operands: &["typed", "typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Call(B::Join,
              &[Call(B::Join, &[Str("shfl.sync."), Str("bfly")]), Str(".b32 {0}, {2}, {3}, {4}, {1}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SHFL_SYNC_IDX_B32",
        operands: &["typed", "typed", "typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Call(B::Join,
              &[Call(B::Join, &[Str("shfl.sync."), Str("idx")]), Str(".b32 {0}, {2}, {3}, {4}, {1}")]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BALLOT", operands: &["typed", "typed", "typed"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("vote.sync.ballot.b32 {0}, {2}, {1}") },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)],
        rules: &[
        Rule::new("nvptx.td", 41, "legal if is_data(type0) || type0 == s1",
            Step::Legal,
              Call(B::Or, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("nvptx.td", 44, "legal if type0 in Integers + [s1] || type0.is_pointer",
            Step::Legal, Call(B::Or, &[Call(B::In,
                    &[TypeAt(0), Call(B::Concat, &[Use(&D_INTEGERS, &[]), Call(B::List, &[Ty(Type::scalar(1))])])]),
                  Call(B::IsPointer, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("nvptx.td", 47, "legal if is_data(type0) && type1 == s1",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("nvptx.td", 50, "legal for [s1]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT),
          Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("nvptx.td", 53, "legal for ([s1] + Integers) * ([s1] + Integers)",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_INTEGERS, &[])]),
                      Call(B::Concat, S222), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("nvptx.td", 56, "legal for Integers if imm(1) in [8, 16, 32]",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_INTEGERS, &[])]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(8), Int(16), Int(32)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("nvptx.td", 59, "legal for [(v2s16, s16)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("nvptx.td", 62, "legal for [(s16, v2s16)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::vector(2, Type::scalar(16)))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("nvptx.td", 65, "legal for [(v2s16, s32), (s32, v2s16)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                      Call(B::Tuple, &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::scalar(32))]),
                      Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::vector(2, Type::scalar(16)))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("nvptx.td", 71, "legal for [s1] + Integers",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, S222)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH), Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV),
          Subject::Opcode(G_UREM), Subject::Opcode(G_SREM), Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX),
          Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX), Subject::Opcode(G_ABS)], rules: &[
        Rule::new("nvptx.td", 74, "legal for Integers",
            Step::Legal, Call(B::In, S225)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("nvptx.td", 77, "legal for Integers * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_INTEGERS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL), Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("nvptx.td", 80, "legal for [(s32, s32)] if Sm32",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]), On(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBFX), Subject::Opcode(G_SBFX)], rules: &[
        Rule::new("nvptx.td", 83, "legal for Words * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("nvptx.td", 86, "legal for [s32] * Words",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_WORDS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("nvptx.td", 89, "legal for Words",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_WORDS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("nvptx.td", 92, "legal if type0 == s1 && (type1 in Integers || type1.is_pointer)",
            Step::Legal, Call(B::And, &[Call(B::Equal, S212),
                  Call(B::Or, &[Call(B::In, &[TypeAt(1), Use(&D_INTEGERS, &[])]), Call(B::IsPointer, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("nvptx.td", 98, "legal for Floats + [s16]",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FMA), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("nvptx.td", 101, "legal for Floats + Halves",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Use(&D_FLOATS, &[]), Use(&D_HALVES, &[])])])),
        Rule::new("nvptx.td", 102, "legal for [bf16] if Sm90 || (Sm80 && opcode in [G_FMA, G_FNEG, G_FABS])",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::BF16)])]), Call(B::Or, &[
                      On(6), Call(B::And, &[On(5), Call(B::In,
                            &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_FMA), Op(G_FNEG), Op(G_FABS)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("nvptx.td", 105, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM)], rules: &[
        Rule::new("nvptx.td", 108, "legal for Floats + (if Sm80 then Halves else [])",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat,
                    &[Use(&D_FLOATS, &[]), Call(B::If, &[On(5), Use(&D_HALVES, &[]), Call(B::List, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM)], rules: &[
        Rule::new("nvptx.td", 111, "legal for [s32] + Halves if Sm80",
            Step::Legal, Call(B::And, &[Call(B::In,
                    &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_HALVES, &[])])]),
                  On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("nvptx.td", 114, "legal for [(s32, s32), (s64, s64)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List,
                    &[Call(B::Tuple, S244), Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUNDEVEN)],
        rules: &[
        Rule::new("nvptx.td", 117, "legal for Floats + [s16]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, S259)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSIN), Subject::Opcode(G_FCOS), Subject::Opcode(G_FEXP2),
          Subject::Opcode(G_FLOG2)], rules: &[
        Rule::new("nvptx.td", 120, "legal for [s32] if flag(\"afn\")",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), Call(B::HasFlag, &[Str("afn")])])),
        Rule::new("nvptx.td", 121,
            "unsupported \"PTX only approximates it: mark it `afn`, or call libdevice\" for [s32]",
            Step::Unsupported("PTX only approximates it: mark it `afn`, or call libdevice"), Call(B::In, S282)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("nvptx.td", 124, "legal for [s1] * (Floats + (if Sm53 then [s16] else []))",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(1))]), Call(B::Concat, &[Use(&D_FLOATS, &[]),
                          Call(B::If, &[On(2), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])])]),
                      Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("nvptx.td", 127, "legal for (Floats + [s16]) * (Floats + [s16])",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::Concat, S259), Call(B::Concat, S259), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI), Subject::Opcode(G_FPTOSI_SAT),
          Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("nvptx.td", 131, "legal for Integers * (Floats + [s16]) if opcode in [G_FPTOSI, G_FPTOUI] || \
            (type0.bits < 64 && type1.bits < 64)",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Use(&D_INTEGERS, &[]), Call(B::Concat, S259), Int(1)])]), Call(B::Or, &[
                      Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_FPTOSI), Op(G_FPTOUI)])]),
                      Call(B::And, &[Call(B::Less, &[Call(B::Bits, &[TypeAt(0)]), Int(64)]),
                          Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Int(64)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("nvptx.td", 134, "legal for (Floats + [s16]) * Integers",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::Concat, S259), Use(&D_INTEGERS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("nvptx.td", 140, "legal if type0.is_pointer && type1 == s(type0.bits)",
            Step::Legal, Call(B::And, &[Call(B::IsPointer, &[TypeAt(0)]),
                  Call(B::Equal, &[TypeAt(1), Call(B::Scalar, &[Call(B::Bits, &[TypeAt(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("nvptx.td", 143, "legal if type1.is_pointer && type0 == s(type1.bits)",
            Step::Legal, Call(B::And, &[Call(B::IsPointer, &[TypeAt(1)]),
                  Call(B::Equal, &[TypeAt(0), Call(B::Scalar, &[Call(B::Bits, &[TypeAt(1)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("nvptx.td", 147, "lower (_) => G_TRAP()",
            Step::Rewrite(&P0), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("nvptx.td", 151, "legal for [s64]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADDRSPACE_CAST)], rules: &[
        Rule::new("nvptx.td", 154, "legal if type0.is_pointer && (type0.space == 0 || type1.space == 0)",
            Step::Legal, Call(B::And, &[Call(B::IsPointer, &[TypeAt(0)]), Call(B::Or, &[
                      Call(B::Equal, &[Call(B::Space, &[TypeAt(0)]), Int(0)]),
                      Call(B::Equal, &[Call(B::Space, &[TypeAt(1)]), Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD),
          Subject::Opcode(G_STORE), Subject::Opcode(G_ATOMIC_CMPXCHG), Subject::Opcode(G_ATOMICRMW_XCHG),
          Subject::Opcode(G_ATOMICRMW_ADD), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR),
          Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_UMIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP), Subject::Opcode(G_ATOMICRMW_FADD)], rules: &[
        Rule::new("nvptx.td", 169, "unsupported \"the address space is none of PTX's\" if !(type1.space in [-1, 0, 1, \
            3, 4, 5, ParameterSpace])",
            Step::Unsupported("the address space is none of PTX's"), Call(B::And, &[On(15), Call(B::Not, &[Call(B::In,
                        &[Call(B::Space, &[TypeAt(1)]), Call(B::List,
                            &[Int(-1), Int(0), Int(1), Int(3), Int(4), Int(5), Use(&D_PARAMETERSPACE, &[])])])])])),
        Rule::new("nvptx.td", 171,
            "lower with_fences if is_ordered && is_aligned && mem.bits <= 64 && type1.is_pointer",
            Step::Lower(Method::WithFences), Call(B::And, &[On(15), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_ORDERED, &[]), Use(&D_IS_ALIGNED, &[])]),
                          Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Int(64)])]),
                      Call(B::IsPointer, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE), Subject::Opcode(G_ATOMIC_CMPXCHG),
          Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD), Subject::Opcode(G_ATOMICRMW_AND),
          Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MIN),
          Subject::Opcode(G_ATOMICRMW_MAX), Subject::Opcode(G_ATOMICRMW_UMIN), Subject::Opcode(G_ATOMICRMW_UMAX),
          Subject::Opcode(G_ATOMICRMW_UINC_WRAP), Subject::Opcode(G_ATOMICRMW_UDEC_WRAP),
          Subject::Opcode(G_ATOMICRMW_FADD)], rules: &[
        Rule::new("nvptx.td", 174,
            "unsupported \"the address space cannot be written\" if type1.space in [4, ParameterSpace]",
            Step::Unsupported("the address space cannot be written"), Call(B::And, &[On(15), Call(B::In,
                    &[Call(B::Space, &[TypeAt(1)]), Call(B::List, &[Int(4), Use(&D_PARAMETERSPACE, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG), Subject::Opcode(G_ATOMICRMW_XCHG),
          Subject::Opcode(G_ATOMICRMW_ADD), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR),
          Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_UMIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP), Subject::Opcode(G_ATOMICRMW_FADD)], rules: &[
        Rule::new("nvptx.td", 177, "unsupported \"local memory has no atomic instructions\" if type1.space == 5",
            Step::Unsupported("local memory has no atomic instructions"),
              Call(B::And, &[On(15), Call(B::Equal, &[Call(B::Space, &[TypeAt(1)]), Int(5)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_FADD)], rules: &[
        Rule::new("nvptx.td", 181, "lower if type0 == s32",
            Step::Lower(Method::Usual), Call(B::And, &[On(15), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("nvptx.td", 184, "legal for [(p0, s32)]",
            Step::Legal, Call(B::And, &[On(15), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC), Subject::Opcode(G_STACKSAVE),
          Subject::Opcode(G_STACKRESTORE), Subject::Opcode(G_BRINDIRECT), Subject::Opcode(G_BLOCK_ADDR),
          Subject::Opcode(G_CONSTANT_POOL)], rules: &[
        Rule::new("nvptx.td", 187, "unsupported \"the code generator for PTX has none\"",
            Step::Unsupported("the code generator for PTX has none"), On(15)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("nvptx.td", 192,
            "custom align_parameter if type1.space == ParameterSpace && !is_aligned && !mem.atomic",
            Step::Custom("align_parameter"), Call(B::And, &[Call(B::And, &[
                      Call(B::Equal, &[Call(B::Space, &[TypeAt(1)]), Use(&D_PARAMETERSPACE, &[])]),
                      Call(B::Not, &[Use(&D_IS_ALIGNED, &[])])]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD),
          Subject::Opcode(G_STORE)], rules: &[
        Rule::new("nvptx.td", 195, "legal if is_aligned && is_data(type0) && (is_whole || is_partial)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_IS_ALIGNED, &[]), Use(&D_IS_DATA, &[TypeAt(0)])]),
                  Call(B::Or, &[Use(&D_IS_WHOLE, &[]), Use(&D_IS_PARTIAL, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("nvptx.td", 202, "legal if is_atomic(Words + (if Sm70 then [s16] else []))",
            Step::Legal, Use(&D_IS_ATOMIC, &[Call(B::Concat, &[Use(&D_WORDS, &[]),
                      Call(B::If, &[On(4), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD)], rules: &[
        Rule::new("nvptx.td", 205, "legal if is_atomic(Words)",
            Step::Legal, Use(&D_IS_ATOMIC, &[Use(&D_WORDS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR),
          Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_UMIN), Subject::Opcode(G_ATOMICRMW_UMAX)], rules: &[
        Rule::new("nvptx.td", 208, "legal if is_atomic(Wide)",
            Step::Legal, Use(&D_IS_ATOMIC, &[Use(&D_WIDE, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_UINC_WRAP), Subject::Opcode(G_ATOMICRMW_UDEC_WRAP)], rules: &[
        Rule::new("nvptx.td", 211, "legal if is_atomic([s32])",
            Step::Legal, Use(&D_IS_ATOMIC, &[Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_FADD)], rules: &[
        Rule::new("nvptx.td", 214,
            "legal if is_atomic([s32] + (if Sm60 then [s64] else []) + (if Sm70 then [s16] else []))",
            Step::Legal, Use(&D_IS_ATOMIC, &[Call(B::Concat, &[Call(B::Concat, &[
                          Call(B::List, &[Ty(Type::scalar(32))]),
                          Call(B::If, &[On(3), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]),
                      Call(B::If, S362)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC), Subject::Opcode(G_STACKSAVE),
          Subject::Opcode(G_STACKRESTORE)], rules: &[
        Rule::new("nvptx.td", 217, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.*")], rules: &[
        Rule::new("nvptx.td", 224, "custom bound_thread_id if type0 == s32",
            Step::Custom("bound_thread_id"), Call(B::Equal, S335)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
    &P1,
    &P2,
    &P3,
    &P4,
    &P5,
    &P6,
    &P7,
    &P8,
    &P9,
    &P10,
    &P11,
    &P12,
    &P13,
    &P14,
    &P15,
    &P16,
    &P17,
    &P18,
    &P19,
    &P20,
    &P21,
    &P22,
    &P23,
    &P24,
    &P25,
    &P26,
    &P27,
    &P28,
    &P29,
    &P30,
    &P31,
    &P32,
    &P33,
    &P34,
    &P35,
    &P36,
    &P37,
    &P38,
    &P39,
    &P40,
    &P41,
    &P42,
    &P43,
    &P44,
    &P45,
    &P46,
    &P47,
    &P48,
    &P49,
    &P50,
    &P51,
    &P52,
    &P53,
    &P54,
    &P55,
    &P56,
    &P57,
    &P58,
    &P59,
    &P60,
    &P61,
    &P62,
    &P63,
    &P64,
    &P65,
    &P66,
    &P67,
    &P68,
    &P69,
    &P70,
    &P71,
    &P72,
    &P73,
    &P74,
    &P75,
    &P76,
    &P77,
    &P78,
    &P79,
    &P80,
    &P81,
    &P82,
    &P83,
    &P84,
    &P85,
    &P86,
    &P87,
    &P88,
    &P89,
    &P90,
    &P91,
    &P92,
    &P93,
    &P94,
    &P95,
    &P96,
    &P97,
    &P98,
    &P99,
    &P100,
    &P101,
    &P102,
    &P103,
    &P104,
    &P105,
    &P106,
    &P107,
    &P108,
    &P109,
    &P110,
    &P111,
    &P112,
    &P113,
    &P114,
    &P115,
    &P116,
    &P117,
    &P118,
    &P119,
    &P120,
    &P121,
    &P122,
    &P123,
    &P124,
    &P125,
    &P126,
    &P127,
    &P128,
    &P129,
    &P130,
    &P131,
    &P132,
    &P133,
    &P134,
    &P135,
    &P136,
    &P137,
    &P138,
    &P139,
    &P140,
    &P141,
    &P142,
    &P143,
    &P144,
    &P145,
    &P146,
    &P147,
    &P148,
    &P149,
    &P150,
    &P151,
    &P152,
    &P153,
    &P154,
    &P155,
    &P156,
    &P157,
    &P158,
    &P159,
    &P160,
    &P161,
    &P162,
    &P163,
    &P164,
    &P165,
    &P166,
    &P167,
    &P168,
    &P169,
    &P170,
    &P171,
    &P172,
    &P173,
    &P174,
    &P175,
    &P176,
    &P177,
    &P178,
    &P179,
    &P180,
    &P181,
    &P182,
    &P183,
    &P184,
    &P185,
    &P186,
    &P187,
    &P188,
    &P189,
    &P190,
    &P191,
    &P192,
    &P193,
    &P194,
    &P195,
    &P196,
    &P197,
    &P198,
    &P199,
    &P200,
    &P201,
    &P202,
    &P203,
    &P204,
    &P205,
    &P206,
    &P207,
    &P208,
    &P209,
    &P210,
    &P211,
    &P212,
    &P213,
    &P214,
    &P215,
    &P216,
    &P217,
    &P218,
    &P219,
    &P220,
    &P221,
    &P222,
    &P223,
    &P224,
    &P225,
    &P226,
    &P227,
    &P228,
    &P229,
    &P230,
    &P231,
    &P232,
    &P233,
    &P234,
    &P235,
    &P236,
    &P237,
    &P238,
    &P239,
    &P240,
    &P241,
    &P242,
    &P243,
    &P244,
    &P245,
    &P246,
    &P247,
    &P248,
    &P249,
    &P250,
    &P251,
    &P252,
    &P253,
    &P254,
    &P255,
    &P256,
    &P257,
    &P258,
    &P259,
    &P260,
    &P261,
    &P262,
    &P263,
    &P264,
    &P265,
    &P266,
    &P267,
    &P268,
    &P269,
    &P270,
    &P271,
    &P272,
    &P273,
    &P274,
    &P275,
    &P276,
    &P277,
    &P278,
    &P279,
    &P280,
    &P281,
    &P282,
    &P283,
    &P284,
    &P285,
    &P286,
    &P287,
    &P288,
    &P289,
    &P290,
    &P291,
    &P292,
    &P293,
    &P294,
];

static D_TARGET: Definition = Definition { name: "Target", body: Call(B::If, &[On(6), Str("sm_90"), Call(B::If, &[
            On(5), Str("sm_80"), Call(B::If, &[On(4), Str("sm_70"), Call(B::If, &[On(3), Str("sm_60"),
                    Call(B::If, &[On(2), Str("sm_53"), Call(B::If, &[On(1), Str("sm_32"), Str("sm_30")])])])])])]) };
static D_THREE: Definition = Definition { name: "three", body: Call(B::Join, &[Bound(0), Str(" {0}, {1}, {2}")]) };
static D_TWO: Definition = Definition { name: "two", body: Call(B::Join, &[Bound(0), Str(" {0}, {1}")]) };
static S55: &[Expr] = &[Call(B::Join, &[Str("cvt."), Str("rni")]), Str(".{0:float}.{0:float}")];
static D_FOUR: Definition = Definition { name: "four", body: Call(B::Join, &[Bound(0), Str(" {0}, {1}, {2}, {3}")]) };
static S148: &[Expr] = &[Str("cvt.u{0:bits}.u{1:bits}")];
static S152: &[Expr] = &[Str("cvt.rzi.s{0:bits}.{1:float}")];
static S154: &[Expr] = &[Str("cvt.rzi.u{0:bits}.{1:float}")];
static S164: &[Expr] = &[Str("ld{1:access}"), Str(".u")];
static D_ATOM: Definition = Definition { name: "atom", body: Call(B::Join, &[
        Call(B::Join, &[Call(B::If, &[On(3), Str("atom.sys{1:space}."), Str("atom{1:space}.")]), Bound(0)]),
        Str(" {0}, [{1}], {2}")]) };
static D_INTEGERS: Definition = Definition { name: "Integers",
    body: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))]) };
static D_IS_DATA: Definition = Definition { name: "is_data", body: Call(B::Or, &[Call(B::In, &[Bound(0),
            Call(B::Concat, &[Use(&D_INTEGERS, &[]), Call(B::List, &[Ty(Type::vector(2, Type::scalar(16)))])])]),
        Call(B::IsPointer, &[Bound(0)])]) };
static S222: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_INTEGERS, &[])];
static S225: &[Expr] = &[TypeAt(0), Use(&D_INTEGERS, &[])];
static D_WORDS: Definition = Definition { name: "Words",
    body: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]) };
static S212: &[Expr] = &[TypeAt(0), Ty(Type::scalar(1))];
static S248: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::List, S248) };
static S233: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::vector(2, Type::scalar(16)))];
static D_HALVES: Definition = Definition { name: "Halves",
    body: Call(B::If, &[On(2), Call(B::List, S233), Call(B::List, &[])]) };
static S244: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(32))];
static S259: &[Expr] = &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])];
static S282: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])];
static P0: Pattern = Pattern::new(("nvptx.td", 147, "lower (_) => G_TRAP()"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static D_PARAMETERSPACE: Definition = Definition { name: "ParameterSpace", body: Int(101) };
static D_IS_ORDERED: Definition = Definition { name: "is_ordered", body: Call(B::Or,
      &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)]), Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])]) };
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned",
    body: Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]) };
static D_IS_WHOLE: Definition = Definition { name: "is_whole", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])]),
        Call(B::Equal, &[Call(B::IsVector, &[Call(B::MemoryType, &[])]), Call(B::IsVector, &[TypeAt(0)])])]) };
static S348: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])];
static D_IS_PARTIAL: Definition = Definition { name: "is_partial", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                Call(B::In, S225),
                Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]),
            Call(B::Less, S348)]), Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]) };
static D_IS_ATOMIC: Definition = Definition { name: "is_atomic", body: Call(B::And,
      &[Call(B::And, &[Call(B::In, &[TypeAt(0), Bound(0)]), Use(&D_IS_WHOLE, &[])]), Use(&D_IS_ALIGNED, &[])]) };
static D_WIDE: Definition = Definition { name: "Wide",
    body: Call(B::If, &[On(1), Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(32))])]) };
static S362: &[Expr] = &[On(4), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])];
static S335: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static P1: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S373: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S376: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P2: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static S375: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P3: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P4: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P5: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P6: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P7: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("ADD_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P8: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P9: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("SUB_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P10: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P11: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MUL_LO_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P12: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MUL_LO_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P13: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MUL_HI_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P14: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MUL_HI_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P15: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("DIV_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P16: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DIV_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P17: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("REM_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P18: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("REM_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P19: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MIN_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P20: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MIN_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P21: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MAX_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P22: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MAX_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P23: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MUL_HI_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P24: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MUL_HI_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P25: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("DIV_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P26: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DIV_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P27: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("REM_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P28: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("REM_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P29: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MIN_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P30: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MIN_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P31: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MAX_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P32: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MAX_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P33: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("ADD_RN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P34: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD_RN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P35: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("SUB_RN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P36: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB_RN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P37: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MUL_RN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P38: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MUL_RN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P39: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("DIV_RN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P40: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DIV_RN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P41: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MIN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMINNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P42: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FMINNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MIN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P43: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MAX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMAXNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P44: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FMAXNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MAX"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P45: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MIN_NAN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMINIMUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P46: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FMINIMUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MIN_NAN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P47: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Target("MAX_NAN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMAXIMUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P48: Pattern = Pattern::new(("nvptx.td", 249, "semantics (x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S373, nodes: &[
        Node { head: Head::Generic(G_FMAXIMUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MAX_NAN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P49: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("ABS_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S473: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P50: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ABS_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P51: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("BREV_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P52: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BREV_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P53: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("SQRT_RN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P54: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SQRT_RN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P55: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("SIN_APPROX_F32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P56: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FSIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SIN_APPROX_F32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P57: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("COS_APPROX_F32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCOS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P58: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FCOS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("COS_APPROX_F32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P59: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("EX2_APPROX_F32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FEXP2), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P60: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FEXP2), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("EX2_APPROX_F32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P61: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("LG2_APPROX_F32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FLOG2), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P62: Pattern = Pattern::new(("nvptx.td", 253, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FLOG2), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LG2_APPROX_F32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P63: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_RMI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P64: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RMI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P65: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_RPI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P66: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RPI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P67: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_RZI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P68: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RZI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P69: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_RNI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P70: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RNI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P71: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_RNI_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P72: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RNI_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P73: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_RNI_3"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P74: Pattern = Pattern::new(("nvptx.td", 257, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RNI_3"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P75: Pattern = Pattern::new(("nvptx.td", 260, "semantics (x, n) => op(x, n)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("SHL_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static S527: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Register, class: 2 }];
static P76: Pattern = Pattern::new(("nvptx.td", 260, "semantics (x, n) => op(x, n)"), Role::Select,
    LeftSide { slots: S527, nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SHL_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static S530: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))];
static P77: Pattern = Pattern::new(("nvptx.td", 260, "semantics (x, n) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S527, nodes: &[
        Node { head: Head::Target("SHR_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S530) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static S533: &[Expr] = &[TypeAt(1), Ty(Type::scalar(32))];
static P78: Pattern = Pattern::new(("nvptx.td", 260, "semantics (x, n) => op(x, n)"), Role::Select,
    LeftSide { slots: S527, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S533), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SHR_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P79: Pattern = Pattern::new(("nvptx.td", 260, "semantics (x, n) => op(x, n)"), Role::Semantics,
    LeftSide { slots: S527, nodes: &[
        Node { head: Head::Target("SHR_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S530) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P80: Pattern = Pattern::new(("nvptx.td", 260, "semantics (x, n) => op(x, n)"), Role::Select,
    LeftSide { slots: S527, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S533), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SHR_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P81: Pattern = Pattern::new(("nvptx.td", 263, "semantics (high, low, n) => op(high, low, n)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "high", kind: SlotKind::Register, class: 1 },
          Slot { name: "low", kind: SlotKind::Register, class: 2 },
          Slot { name: "n", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("SHF_L_WRAP_B32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S553: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3)];
static P82: Pattern = Pattern::new(("nvptx.td", 263, "semantics (high, low, n) => op(high, low, n)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "high", kind: SlotKind::Register, class: 0 },
          Slot { name: "low", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_FSHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::Equal, S335), Call(B::Equal, S533)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SHF_L_WRAP_B32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S553 },
    ], results: &[Source::Built(0)] });
static S543: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "high", kind: SlotKind::Register, class: 1 },
    Slot { name: "low", kind: SlotKind::Register, class: 2 }, Slot { name: "n", kind: SlotKind::Register, class: 3 }];
static S545: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S546: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S548: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))];
static S551: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(32))];
static P83: Pattern = Pattern::new(("nvptx.td", 263, "semantics (high, low, n) => op(high, low, n)"), Role::Semantics,
    LeftSide { slots: S543, nodes: &[
        Node { head: Head::Target("SHF_R_WRAP_B32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S545), Call(B::Equal, S546)]), Call(B::Equal, S548)]),
          Call(B::Equal, S551)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S553 },
    ], results: &[Source::Built(0)] });
static S555: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "high", kind: SlotKind::Register, class: 0 },
    Slot { name: "low", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Register, class: 3 }];
static S557: &[Expr] = &[Call(B::Equal, S335), Call(B::Equal, S533)];
static P84: Pattern = Pattern::new(("nvptx.td", 263, "semantics (high, low, n) => op(high, low, n)"), Role::Select,
    LeftSide { slots: S555, nodes: &[
        Node { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S557), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SHF_R_WRAP_B32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S553 },
    ], results: &[Source::Built(0)] });
static P85: Pattern = Pattern::new(("nvptx.td", 266, "semantics (x, start, count) => op(x, start, count)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "start", kind: SlotKind::Register, class: 2 },
          Slot { name: "count", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("BFE_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Call(B::TypeOf, &[Int(3)])]), Call(B::Equal, S530)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UBFX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S553 },
    ], results: &[Source::Built(0)] });
static P86: Pattern = Pattern::new(("nvptx.td", 266, "semantics (x, start, count) => op(x, start, count)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "start", kind: SlotKind::Register, class: 2 },
          Slot { name: "count", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_UBFX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S533), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BFE_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S553 },
    ], results: &[Source::Built(0)] });
static S566: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "start", kind: SlotKind::Register, class: 2 },
    Slot { name: "count", kind: SlotKind::Register, class: 3 }];
static S568: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Call(B::TypeOf, &[Int(3)])];
static P87: Pattern = Pattern::new(("nvptx.td", 266, "semantics (x, start, count) => op(x, start, count)"),
    Role::Semantics,
    LeftSide { slots: S566, nodes: &[
        Node { head: Head::Target("BFE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S568), Call(B::Equal, S530)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SBFX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S553 },
    ], results: &[Source::Built(0)] });
static S571: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "start", kind: SlotKind::Register, class: 2 },
    Slot { name: "count", kind: SlotKind::Register, class: 2 }];
static P88: Pattern = Pattern::new(("nvptx.td", 266, "semantics (x, start, count) => op(x, start, count)"),
    Role::Select,
    LeftSide { slots: S571, nodes: &[
        Node { head: Head::Generic(G_SBFX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S533), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BFE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S553 },
    ], results: &[Source::Built(0)] });
static P89: Pattern = Pattern::new(("nvptx.td", 269, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("CLZ_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S579: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static P90: Pattern = Pattern::new(("nvptx.td", 269, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S335), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CLZ_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P91: Pattern = Pattern::new(("nvptx.td", 269, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("POPC_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P92: Pattern = Pattern::new(("nvptx.td", 269, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S335), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("POPC_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P93: Pattern = Pattern::new(("nvptx.td", 271, "semantics (x, y, z) => G_FMA(x, y, z)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "z", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("FMA"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S375, operands: S553 },
    ], results: &[Source::Built(0)] });
static S588: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "z", kind: SlotKind::Register, class: 0 }];
static P94: Pattern = Pattern::new(("nvptx.td", 271, "semantics (x, y, z) => G_FMA(x, y, z)"), Role::Select,
    LeftSide { slots: S588, nodes: &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMA"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S553 },
    ], results: &[Source::Built(0)] });
static P95: Pattern = Pattern::new(("nvptx.td", 272, "semantics (x, sign) => G_FCOPYSIGN(x, sign)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "sign", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("COPYSIGN"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P96: Pattern = Pattern::new(("nvptx.td", 272, "semantics (x, sign) => G_FCOPYSIGN(x, sign)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "sign", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, &[TypeAt(0), TypeAt(1)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("COPYSIGN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P97: Pattern = Pattern::new(("nvptx.td", 274, "semantics (x) => G_FNEG(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("FNEG"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P98: Pattern = Pattern::new(("nvptx.td", 274, "semantics (x) => G_FNEG(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNEG"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P99: Pattern = Pattern::new(("nvptx.td", 275, "semantics (x) => G_FABS(x)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("FABS"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P100: Pattern = Pattern::new(("nvptx.td", 275, "semantics (x) => G_FABS(x)"), Role::Select,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FABS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P101: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("SETP_EQ_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(32)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P102: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S212), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_EQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S607: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 1 }];
static S609: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))];
static P103: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_NE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(33)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S613: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S614: &[Source] = &[Source::Slot(2), Source::Slot(3)];
static P104: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_NE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P105: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(40)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P106: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P107: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(41)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P108: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(41)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P109: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(38)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P110: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P111: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(39)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P112: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P113: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LT_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(36)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P114: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LT_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P115: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LE_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(37)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P116: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(37)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LE_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P117: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GT_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(34)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P118: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(34)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GT_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P119: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GE_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(35)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P120: Pattern = Pattern::new(("nvptx.td", 279, "semantics (x, y) => G_ICMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S613, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GE_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P121: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_EQ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P122: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S212), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_EQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P123: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_NE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(6)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S665: &[Node] = &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P124: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(6)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_NE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P125: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(4)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P126: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P127: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(5)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P128: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(5)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P129: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(2)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P130: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(2)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P131: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(3)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P132: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(3)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P133: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_EQU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(9)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P134: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_EQU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P135: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_NEU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(14)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P136: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(14)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_NEU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P137: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LTU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(12)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P138: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P139: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_LEU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(13)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P140: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(13)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_LEU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P141: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GTU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(10)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P142: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P143: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_GEU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(11)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P144: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_GEU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P145: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_NUM"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(7)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P146: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_NUM"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P147: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("SETP_NAN"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P148: Pattern = Pattern::new(("nvptx.td", 284, "semantics (x, y) => G_FCMP(predicate, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Call(B::Equal, S212),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SETP_NAN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S614 },
    ], results: &[Source::Built(0)] });
static P149: Pattern = Pattern::new(("nvptx.td", 286, "select G_FCMP(fcmp_false, _, _) => 0"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 1 },
          Slot { name: "", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Int(0))] });
static P150: Pattern = Pattern::new(("nvptx.td", 287, "select G_FCMP(fcmp_true, _, _) => 1"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(15)), class: 1 },
          Slot { name: "", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Register, class: 2 }], nodes: S665, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Int(1))] });
static P151: Pattern = Pattern::new(("nvptx.td", 288, "semantics (c, x, y) => G_SELECT(c, x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("SELP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S553 },
    ], results: &[Source::Built(0)] });
static S737: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S218: &[Expr] = &[TypeAt(1), Ty(Type::scalar(1))];
static P152: Pattern = Pattern::new(("nvptx.td", 288, "semantics (c, x, y) => G_SELECT(c, x, y)"), Role::Select,
    LeftSide { slots: S737, nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S218), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SELP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S553 },
    ], results: &[Source::Built(0)] });
static S739: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))];
static P153: Pattern = Pattern::new(("nvptx.td", 291, "semantics (c) => G_ZEXT(c)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("PRED_TO_ONE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S739) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S743: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Register, class: 1 }];
static P154: Pattern = Pattern::new(("nvptx.td", 291, "semantics (c) => G_ZEXT(c)"), Role::Select,
    LeftSide { slots: S743, nodes: &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S218), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PRED_TO_ONE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P155: Pattern = Pattern::new(("nvptx.td", 292, "semantics (c) => G_SEXT(c)"), Role::Semantics,
    LeftSide { slots: S743, nodes: &[
        Node { head: Head::Target("PRED_TO_MASK"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S739) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P156: Pattern = Pattern::new(("nvptx.td", 292, "semantics (c) => G_SEXT(c)"), Role::Select,
    LeftSide { slots: S743, nodes: &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S218), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PRED_TO_MASK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P157: Pattern = Pattern::new(("nvptx.td", 294, "semantics (x) => G_TRUNC(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("TO_PRED"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S609) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P158: Pattern = Pattern::new(("nvptx.td", 294, "semantics (x) => G_TRUNC(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S212), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("TO_PRED"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S747: &[Build] = &[
        Build { head: Head::Target("PRED_TO_ONE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ];
static P159: Pattern = Pattern::new(("nvptx.td", 296, "select G_ANYEXT(c: s1) => PRED_TO_ONE(c)"), Role::Select,
    LeftSide { slots: S743, nodes: &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S218), condition: Bool(true) },
    RightSide { steps: S747, results: &[Source::Built(0)] });
static S745: &[Build] = &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ];
static P160: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S745, results: &[Source::Built(0)] });
static S746: &[Node] = &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P161: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: S746, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P162: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_U_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S756: &[Node] = &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P163: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: S756, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_U_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S753: &[Build] = &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ];
static P164: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_U_3"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S753, results: &[Source::Built(0)] });
static S754: &[Node] = &[
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P165: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: S754, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_U_3"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S749: &[Build] = &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ];
static P166: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S749, results: &[Source::Built(0)] });
static S750: &[Node] = &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P167: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: S750, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P168: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P169: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P170: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_RN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P171: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P172: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_RZI_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P173: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RZI_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P174: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_RZI_S_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P175: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RZI_S_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P176: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_RN_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P177: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RN_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P178: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_RZI_U"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P179: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RZI_U"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P180: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_RZI_U_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P181: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RZI_U_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P182: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Semantics,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Target("CVT_RN_3"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P183: Pattern = Pattern::new(("nvptx.td", 301, "semantics (x) => op(x)"), Role::Select,
    LeftSide { slots: S579, nodes: &[
        Node { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_RN_3"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P184: Pattern = Pattern::new(("nvptx.td", 304, "semantics (x) => G_SEXT_INREG(x, bits)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_S_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1), Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static P185: Pattern = Pattern::new(("nvptx.td", 304, "semantics (x) => G_SEXT_INREG(x, bits)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_S_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P186: Pattern = Pattern::new(("nvptx.td", 304, "semantics (x) => G_SEXT_INREG(x, bits)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_S_3"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1), Source::Immediate(Int(16))] },
    ], results: &[Source::Built(0)] });
static S802: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P187: Pattern = Pattern::new(("nvptx.td", 304, "semantics (x) => G_SEXT_INREG(x, bits)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(16)), class: 2 }], nodes: S802, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_S_3"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P188: Pattern = Pattern::new(("nvptx.td", 304, "semantics (x) => G_SEXT_INREG(x, bits)"), Role::Semantics,
    LeftSide { slots: S473, nodes: &[
        Node { head: Head::Target("CVT_S_4"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1), Source::Immediate(Int(32))] },
    ], results: &[Source::Built(0)] });
static P189: Pattern = Pattern::new(("nvptx.td", 304, "semantics (x) => G_SEXT_INREG(x, bits)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 2 }], nodes: S802, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVT_S_4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P190: Pattern = Pattern::new(("nvptx.td", 306, "semantics (x, y) => G_BUILD_VECTOR(x, y)"), Role::Semantics,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Target("PACK"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P191: Pattern = Pattern::new(("nvptx.td", 306, "semantics (x, y) => G_BUILD_VECTOR(x, y)"), Role::Select,
    LeftSide { slots: S607, nodes: &[
        Node { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PACK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P192: Pattern = Pattern::new(("nvptx.td", 307, "semantics (x) => G_UNMERGE_VALUES(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }],
        nodes: &[
        Node { head: Head::Target("UNPACK"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0), Source::Built(1)] });
static S818: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }];
static S823: &[Source] = &[Source::Built(0), Source::Built(1)];
static P193: Pattern = Pattern::new(("nvptx.td", 307, "semantics (x) => G_UNMERGE_VALUES(x)"), Role::Select,
    LeftSide { slots: S818, nodes: &[
        Node { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("UNPACK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: S823 });
static P194: Pattern = Pattern::new(("nvptx.td", 309, "semantics (p, k) => G_PTR_ADD(p, k)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("OFFSET"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static S827: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 0 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static P195: Pattern = Pattern::new(("nvptx.td", 309, "semantics (p, k) => G_PTR_ADD(p, k)"), Role::Select,
    LeftSide { slots: S827, nodes: &[
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("OFFSET"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P196: Pattern = Pattern::new(("nvptx.td", 310, "semantics (p) => G_ADDRSPACE_CAST(p)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("FROM_GENERIC"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADDRSPACE_CAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S832: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }];
static P197: Pattern = Pattern::new(("nvptx.td", 310, "semantics (p) => G_ADDRSPACE_CAST(p)"), Role::Select,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Generic(G_ADDRSPACE_CAST), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FROM_GENERIC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S834: &[Build] = &[
        Build { head: Head::Generic(G_ADDRSPACE_CAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ];
static P198: Pattern = Pattern::new(("nvptx.td", 311, "semantics (p) => G_ADDRSPACE_CAST(p)"), Role::Semantics,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Target("TO_GENERIC"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S834, results: &[Source::Built(0)] });
static S835: &[Node] = &[
        Node { head: Head::Generic(G_ADDRSPACE_CAST), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static P199: Pattern = Pattern::new(("nvptx.td", 311, "semantics (p) => G_ADDRSPACE_CAST(p)"), Role::Select,
    LeftSide { slots: S832, nodes: S835, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("TO_GENERIC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P200: Pattern = Pattern::new(("nvptx.td", 314, "semantics (p) => op(p) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Target("LD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P201: Pattern = Pattern::new(("nvptx.td", 314, "semantics (p) => op(p) if !is_ordered"), Role::Select,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P202: Pattern = Pattern::new(("nvptx.td", 314, "semantics (p) => op(p) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Target("LD_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P203: Pattern = Pattern::new(("nvptx.td", 314, "semantics (p) => op(p) if !is_ordered"), Role::Select,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P204: Pattern = Pattern::new(("nvptx.td", 314, "semantics (p) => op(p) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Target("LD_3"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P205: Pattern = Pattern::new(("nvptx.td", 314, "semantics (p) => op(p) if !is_ordered"), Role::Select,
    LeftSide { slots: S832, nodes: &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LD_3"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P206: Pattern = Pattern::new(("nvptx.td", 316, "semantics (x, p) => G_STORE(x, p) if !is_ordered"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("ST"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Slot(1)] },
    ], results: &[] });
static S852: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }];
static S854: &[Source] = &[Source::Slot(0), Source::Slot(1)];
static P207: Pattern = Pattern::new(("nvptx.td", 316, "semantics (x, p) => G_STORE(x, p) if !is_ordered"), Role::Select,
    LeftSide { slots: S852, nodes: &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ST"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S854 },
    ], results: &[] });
static P208: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("ATOM_SYS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static S858: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P209: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P210: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P211: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P212: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_3"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P213: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_3"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P214: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P215: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P216: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_5"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P217: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_5"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P218: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_6"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_MIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P219: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_MIN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_6"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P220: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_7"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_MAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P221: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_MAX), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_7"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P222: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P223: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P224: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_9"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P225: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_9"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P226: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_10"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_UINC_WRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P227: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_UINC_WRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_10"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P228: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_11"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_UDEC_WRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P229: Pattern = Pattern::new(("nvptx.td", 324, "semantics (p, x) => op(p, x) if !is_ordered"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_UDEC_WRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_11"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P230: Pattern = Pattern::new(("nvptx.td", 328,
      "semantics (p, x) => G_ATOMICRMW_FADD(p, x) if !is_ordered && x.type == ty"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]),
      condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static P231: Pattern = Pattern::new(("nvptx.td", 328,
      "semantics (p, x) => G_ATOMICRMW_FADD(p, x) if !is_ordered && x.type == ty"), Role::Select,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_FADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static S905: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ];
static P232: Pattern = Pattern::new(("nvptx.td", 328,
      "semantics (p, x) => G_ATOMICRMW_FADD(p, x) if !is_ordered && x.type == ty"), Role::Semantics,
    LeftSide { slots: S858, nodes: &[
        Node { head: Head::Target("ATOM_SYS_13"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]),
      condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))]) },
    RightSide { steps: S905, results: &[Source::Built(0)] });
static S906: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_FADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P233: Pattern = Pattern::new(("nvptx.td", 328,
      "semantics (p, x) => G_ATOMICRMW_FADD(p, x) if !is_ordered && x.type == ty"), Role::Select,
    LeftSide { slots: S858, nodes: S906, guard: Call(B::And,
          &[Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_SYS_13"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S376 },
    ], results: &[Source::Built(0)] });
static P234: Pattern = Pattern::new(("nvptx.td", 332,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if !is_ordered"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 0 },
          Slot { name: "new", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("ATOM_CAS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S553 },
    ], results: &[Source::Built(0)] });
static S915: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "expected", kind: SlotKind::Register, class: 0 },
    Slot { name: "new", kind: SlotKind::Register, class: 0 }];
static P235: Pattern = Pattern::new(("nvptx.td", 332,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if !is_ordered"), Role::Select,
    LeftSide { slots: S915, nodes: &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Not, &[Use(&D_IS_ORDERED, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ATOM_CAS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S553 },
    ], results: &[Source::Built(0)] });
static P236: Pattern = Pattern::new(("nvptx.td", 336, "semantics () => G_FENCE(7, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MEMBAR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P237: Pattern = Pattern::new(("nvptx.td", 336, "semantics () => G_FENCE(7, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MEMBAR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S924: &[Node] = &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static S925: &[Build] = &[
        Build { head: Head::Target("MEMBAR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P238: Pattern = Pattern::new(("nvptx.td", 337,
      "select G_FENCE(ordering, scope) => MEMBAR() if ordering in 4..8 && scope in 0..2"), Role::Select,
    LeftSide { slots: &[Slot { name: "ordering", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "scope", kind: SlotKind::Immediate, class: 1 }], nodes: S924, guard: Bool(true),
        condition: Call(B::And, &[Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(4), Int(8)])]),
            Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])])]) },
    RightSide { steps: S925, results: &[] });
static S310: &[Build] = &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P239: Pattern = Pattern::new(("nvptx.td", 338, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("TRAP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S310, results: &[] });
static P240: Pattern = Pattern::new(("nvptx.td", 338, "semantics () => G_TRAP()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("TRAP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[] },
    ], results: &[] });
static P241: Pattern = Pattern::new(("nvptx.td", 339, "semantics () => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("BRKPT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P242: Pattern = Pattern::new(("nvptx.td", 339, "semantics () => G_DEBUGTRAP()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BRKPT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S911: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))];
static P243: Pattern = Pattern::new(("nvptx.td", 340, "semantics () => G_READCYCLECOUNTER()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Target("CLOCK"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S911) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_READCYCLECOUNTER), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static S939: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 }];
static S912: &[Expr] = &[TypeAt(0), Ty(Type::scalar(64))];
static P244: Pattern = Pattern::new(("nvptx.td", 340, "semantics () => G_READCYCLECOUNTER()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Generic(G_READCYCLECOUNTER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Call(B::Equal, S912), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CLOCK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[] },
    ], results: &[Source::Built(0)] });
static P245: Pattern = Pattern::new(("nvptx.td", 341, "semantics () => G_READSTEADYCOUNTER()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("TIMER"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S911) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_READSTEADYCOUNTER), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P246: Pattern = Pattern::new(("nvptx.td", 341, "semantics () => G_READSTEADYCOUNTER()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Generic(G_READSTEADYCOUNTER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Call(B::Equal, S912), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("TIMER"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[] },
    ], results: &[Source::Built(0)] });
static P247: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.x"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P248: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.x"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P249: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.y"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P250: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.y"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P251: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_3"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.z"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P252: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.z"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_3"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P253: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ntid.x"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P254: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ntid.x"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P255: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_5"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ntid.y"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P256: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ntid.y"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_5"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P257: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_6"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ntid.z"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P258: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ntid.z"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_6"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P259: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_7"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ctaid.x"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P260: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ctaid.x"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_7"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P261: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ctaid.y"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P262: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ctaid.y"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P263: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_9"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ctaid.z"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P264: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.ctaid.z"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_9"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P265: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_10"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.nctaid.x"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P266: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.nctaid.x"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_10"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P267: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_11"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.nctaid.y"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P268: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.nctaid.y"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_11"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P269: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.nctaid.z"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P270: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.nctaid.z"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P271: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_13"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.laneid"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P272: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.laneid"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_13"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P273: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Semantics,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Target("MOV_U32_14"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.warpsize"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P274: Pattern = Pattern::new(("nvptx.td", 362, "semantics () => read()"), Role::Select,
    LeftSide { slots: S939, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.read.ptx.sreg.warpsize"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV_U32_14"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: &[] },
    ], results: &[Source::Built(0)] });
static P275: Pattern = Pattern::new(("nvptx.td", 368, "semantics (x) => wait(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("BAR_SYNC"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.barrier.cta.sync.aligned.all"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static S1004: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P276: Pattern = Pattern::new(("nvptx.td", 368, "semantics (x) => wait(x)"), Role::Select,
    LeftSide { slots: S1004, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.barrier.cta.sync.aligned.all"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("BAR_SYNC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static P277: Pattern = Pattern::new(("nvptx.td", 368, "semantics (x) => wait(x)"), Role::Semantics,
    LeftSide { slots: S1004, nodes: &[
        Node { head: Head::Target("BAR_WARP_SYNC"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.bar.warp.sync"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static P278: Pattern = Pattern::new(("nvptx.td", 368, "semantics (x) => wait(x)"), Role::Select,
    LeftSide { slots: S1004, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.bar.warp.sync"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Call(B::Equal, S548) },
    RightSide { steps: &[
        Build { head: Head::Target("BAR_WARP_SYNC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static P279: Pattern = Pattern::new(("nvptx.td", 374, "semantics () => fence()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MEMBAR_CTA"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.membar.cta"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P280: Pattern = Pattern::new(("nvptx.td", 374, "semantics () => fence()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.membar.cta"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MEMBAR_CTA"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P281: Pattern = Pattern::new(("nvptx.td", 374, "semantics () => fence()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MEMBAR_GL"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.membar.gl"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P282: Pattern = Pattern::new(("nvptx.td", 374, "semantics () => fence()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.membar.gl"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MEMBAR_GL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P283: Pattern = Pattern::new(("nvptx.td", 374, "semantics () => fence()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MEMBAR_SYS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.membar.sys"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P284: Pattern = Pattern::new(("nvptx.td", 374, "semantics () => fence()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.membar.sys"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MEMBAR_SYS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P285: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "members", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "lane", kind: SlotKind::Register, class: 3 },
          Slot { name: "clamp", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("SHFL_SYNC_UP_B32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                    &[Call(B::Equal, S548), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
                  Call(B::Equal, S530)]), Call(B::Equal, S551)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.shfl.sync.up.i32"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375,
            operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static S1026: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "members", kind: SlotKind::Register, class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "lane", kind: SlotKind::Register, class: 3 },
    Slot { name: "clamp", kind: SlotKind::Register, class: 4 }];
static S1028: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))];
static S1033: &[Expr] = &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))];
static S1035: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3), Source::Slot(4)];
static P286: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Select,
    LeftSide { slots: S1026, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.shfl.sync.up.i32"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::Equal, S548), Call(B::Equal, S1028)]), Call(B::Equal, S530)]),
              Call(B::Equal, S551)]), Call(B::Equal, S1033)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SHFL_SYNC_UP_B32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S1035 },
    ], results: &[Source::Built(0)] });
static S1038: &[Expr] = &[Call(B::Equal, S548), Call(B::Equal, S1028)];
static P287: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Semantics,
    LeftSide { slots: S1026, nodes: &[
        Node { head: Head::Target("SHFL_SYNC_DOWN_B32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1038), Call(B::Equal, S530)]), Call(B::Equal, S551)]),
          Call(B::Equal, S1033)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.shfl.sync.down.i32"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: S1035 },
    ], results: &[Source::Built(0)] });
static S1044: &[Expr] = &[Call(B::And, S1038), Call(B::Equal, S530)];
static P288: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Select,
    LeftSide { slots: S1026, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.shfl.sync.down.i32"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1044), Call(B::Equal, S551)]), Call(B::Equal, S1033)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SHFL_SYNC_DOWN_B32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S1035 },
    ], results: &[Source::Built(0)] });
static S1049: &[Expr] = &[Call(B::And, S1044), Call(B::Equal, S551)];
static P289: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Semantics,
    LeftSide { slots: S1026, nodes: &[
        Node { head: Head::Target("SHFL_SYNC_BFLY_B32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1049), Call(B::Equal, S1033)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.shfl.sync.bfly.i32"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: S1035 },
    ], results: &[Source::Built(0)] });
static S1053: &[Expr] = &[Call(B::And, S1049), Call(B::Equal, S1033)];
static P290: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Select,
    LeftSide { slots: S1026, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.shfl.sync.bfly.i32"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S1053) },
    RightSide { steps: &[
        Build { head: Head::Target("SHFL_SYNC_BFLY_B32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S1035 },
    ], results: &[Source::Built(0)] });
static P291: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Semantics,
    LeftSide { slots: S1026, nodes: &[
        Node { head: Head::Target("SHFL_SYNC_IDX_B32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S1053) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.shfl.sync.idx.i32"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: S1035 },
    ], results: &[Source::Built(0)] });
static P292: Pattern = Pattern::new(("nvptx.td", 384,
      "semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp)"), Role::Select,
    LeftSide { slots: S1026, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.shfl.sync.idx.i32"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S1053) },
    RightSide { steps: &[
        Build { head: Head::Target("SHFL_SYNC_IDX_B32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S1035 },
    ], results: &[Source::Built(0)] });
static P293: Pattern = Pattern::new(("nvptx.td", 389,
      "semantics (members, c) => int_nvvm_vote_ballot_sync(members, c)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "members", kind: SlotKind::Register, class: 1 },
          Slot { name: "c", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("BALLOT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1038), Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.nvvm.vote.ballot.sync"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
static S1061: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "members", kind: SlotKind::Register, class: 1 },
    Slot { name: "c", kind: SlotKind::Register, class: 2 }];
static S1063: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))];
static P294: Pattern = Pattern::new(("nvptx.td", 389,
      "semantics (members, c) => int_nvvm_vote_ballot_sync(members, c)"), Role::Select,
    LeftSide { slots: S1061, nodes: &[
        Node { head: Head::Intrinsic("llvm.nvvm.vote.ballot.sync"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1038), Call(B::Equal, S1063)]) },
    RightSide { steps: &[
        Build { head: Head::Target("BALLOT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S375, operands: S376 },
    ], results: &[Source::Built(0)] });
