// Generated from rules/targets/nvptx.td by `cargo xtask gen-rules`. Edit that file, not this one.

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
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Str("e-p6:32:32-i64:64-i128:128-i256:256-S128") },
    Setting { class: "Machine", field: "widths", condition: Bool(true),
        value: Call(B::List, &[Int(16), Int(32), Int(64)]) },
    Setting { class: "Machine", field: "has_fp_environment", condition: Bool(true), value: Bool(false) },
];

static CONVENTIONS: &[ConventionDef] = &[
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)],
        rules: &[
        Rule::new("nvptx.td", 38, "legal if is_data(type0) || type0 == s1",
            Step::Legal,
              Call(B::Or, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("nvptx.td", 41, "legal if type0 in Integers + [s1] || type0.is_pointer",
            Step::Legal, Call(B::Or, &[Call(B::In,
                    &[TypeAt(0), Call(B::Concat, &[Use(&D_INTEGERS, &[]), Call(B::List, &[Ty(Type::scalar(1))])])]),
                  Call(B::IsPointer, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("nvptx.td", 44, "legal if is_data(type0) && type1 == s1",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("nvptx.td", 47, "legal for [s1]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT),
          Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("nvptx.td", 50, "legal for ([s1] + Integers) * ([s1] + Integers)",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_INTEGERS, &[])]),
                      Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_INTEGERS, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("nvptx.td", 53, "legal for Integers if imm(1) in [8, 16, 32]",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_INTEGERS, &[])]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(8), Int(16), Int(32)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("nvptx.td", 56, "legal for [(v2s16, s16)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("nvptx.td", 59, "legal for [(s16, v2s16)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::vector(2, Type::scalar(16)))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("nvptx.td", 62, "legal for [(v2s16, s32), (s32, v2s16)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                      Call(B::Tuple, &[Ty(Type::vector(2, Type::scalar(16))), Ty(Type::scalar(32))]),
                      Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::vector(2, Type::scalar(16)))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("nvptx.td", 68, "legal for [s1] + Integers",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_INTEGERS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH), Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV),
          Subject::Opcode(G_UREM), Subject::Opcode(G_SREM), Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX),
          Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX), Subject::Opcode(G_ABS)], rules: &[
        Rule::new("nvptx.td", 71, "legal for Integers",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_INTEGERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("nvptx.td", 74, "legal for Integers * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_INTEGERS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL), Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("nvptx.td", 77, "legal for [(s32, s32)] if Sm32",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]), On(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBFX), Subject::Opcode(G_SBFX)], rules: &[
        Rule::new("nvptx.td", 80, "legal for Words * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("nvptx.td", 83, "legal for [s32] * Words",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_WORDS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("nvptx.td", 86, "legal for Words",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_WORDS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("nvptx.td", 89, "legal if type0 == s1 && (type1 in Integers || type1.is_pointer)",
            Step::Legal, Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(1))]),
                  Call(B::Or, &[Call(B::In, &[TypeAt(1), Use(&D_INTEGERS, &[])]), Call(B::IsPointer, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("nvptx.td", 95, "legal for Floats + [s16]",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FMA), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("nvptx.td", 98, "legal for Floats + Halves",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Use(&D_FLOATS, &[]), Use(&D_HALVES, &[])])])),
        Rule::new("nvptx.td", 99, "legal for [bf16] if Sm90 || (Sm80 && opcode in [G_FMA, G_FNEG, G_FABS])",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::BF16)])]), Call(B::Or, &[
                      On(6), Call(B::And, &[On(5), Call(B::In,
                            &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_FMA), Op(G_FNEG), Op(G_FABS)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("nvptx.td", 102, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM)], rules: &[
        Rule::new("nvptx.td", 105, "legal for Floats + (if Sm80 then Halves else [])",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat,
                    &[Use(&D_FLOATS, &[]), Call(B::If, &[On(5), Use(&D_HALVES, &[]), Call(B::List, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM)], rules: &[
        Rule::new("nvptx.td", 108, "legal for [s32] + Halves if Sm80",
            Step::Legal, Call(B::And, &[Call(B::In,
                    &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_HALVES, &[])])]),
                  On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("nvptx.td", 111, "legal for [(s32, s32), (s64, s64)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[
                      Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]),
                      Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUNDEVEN)],
        rules: &[
        Rule::new("nvptx.td", 114, "legal for Floats + [s16]",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSIN), Subject::Opcode(G_FCOS), Subject::Opcode(G_FEXP2),
          Subject::Opcode(G_FLOG2)], rules: &[
        Rule::new("nvptx.td", 117, "legal for [s32] if flag(\"afn\")",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), Call(B::HasFlag, &[Str("afn")])])),
        Rule::new("nvptx.td", 118,
            "unsupported \"PTX only approximates it: mark it `afn`, or call libdevice\" for [s32]",
            Step::Unsupported("PTX only approximates it: mark it `afn`, or call libdevice"),
              Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("nvptx.td", 121, "legal for [s1] * (Floats + (if Sm53 then [s16] else []))",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(1))]), Call(B::Concat, &[Use(&D_FLOATS, &[]),
                          Call(B::If, &[On(2), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])])]),
                      Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("nvptx.td", 124, "legal for (Floats + [s16]) * (Floats + [s16])",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])]),
                      Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI), Subject::Opcode(G_FPTOSI_SAT),
          Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("nvptx.td", 128, "legal for Integers * (Floats + [s16]) if opcode in [G_FPTOSI, G_FPTOUI] || \
            (type0.bits < 64 && type1.bits < 64)",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                          Use(&D_INTEGERS, &[]),
                          Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])]), Int(1)])]),
                  Call(B::Or, &[
                      Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_FPTOSI), Op(G_FPTOUI)])]),
                      Call(B::And, &[Call(B::Less, &[Call(B::Bits, &[TypeAt(0)]), Int(64)]),
                          Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Int(64)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("nvptx.td", 131, "legal for (Floats + [s16]) * Integers",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::Concat, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(16))])]),
                      Use(&D_INTEGERS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("nvptx.td", 137, "legal if type0.is_pointer && type1 == s(type0.bits)",
            Step::Legal, Call(B::And, &[Call(B::IsPointer, &[TypeAt(0)]),
                  Call(B::Equal, &[TypeAt(1), Call(B::Scalar, &[Call(B::Bits, &[TypeAt(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("nvptx.td", 140, "legal if type1.is_pointer && type0 == s(type1.bits)",
            Step::Legal, Call(B::And, &[Call(B::IsPointer, &[TypeAt(1)]),
                  Call(B::Equal, &[TypeAt(0), Call(B::Scalar, &[Call(B::Bits, &[TypeAt(1)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("nvptx.td", 144, "lower (_) => G_TRAP()",
            Step::Rewrite(&P0), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("nvptx.td", 148, "legal for [s64]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADDRSPACE_CAST)], rules: &[
        Rule::new("nvptx.td", 151, "legal if type0.is_pointer && (type0.space == 0 || type1.space == 0)",
            Step::Legal, Call(B::And, &[Call(B::IsPointer, &[TypeAt(0)]), Call(B::Or, &[
                      Call(B::Equal, &[Call(B::Space, &[TypeAt(0)]), Int(0)]),
                      Call(B::Equal, &[Call(B::Space, &[TypeAt(1)]), Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("nvptx.td", 160,
            "custom align_parameter if type1.space == ParameterSpace && !is_aligned && !mem.atomic",
            Step::Custom("align_parameter"), Call(B::And, &[Call(B::And, &[
                      Call(B::Equal, &[Call(B::Space, &[TypeAt(1)]), Use(&D_PARAMETERSPACE, &[])]),
                      Call(B::Not, &[Use(&D_IS_ALIGNED, &[])])]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD),
          Subject::Opcode(G_STORE)], rules: &[
        Rule::new("nvptx.td", 163, "legal if is_aligned && is_data(type0) && (is_whole || is_partial)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_IS_ALIGNED, &[]), Use(&D_IS_DATA, &[TypeAt(0)])]),
                  Call(B::Or, &[Use(&D_IS_WHOLE, &[]), Use(&D_IS_PARTIAL, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("nvptx.td", 170, "legal if is_atomic(Words + (if Sm70 then [s16] else []))",
            Step::Legal, Use(&D_IS_ATOMIC, &[Call(B::Concat, &[Use(&D_WORDS, &[]),
                      Call(B::If, &[On(4), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD)], rules: &[
        Rule::new("nvptx.td", 173, "legal if is_atomic(Words)",
            Step::Legal, Use(&D_IS_ATOMIC, &[Use(&D_WORDS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR),
          Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_UMIN), Subject::Opcode(G_ATOMICRMW_UMAX)], rules: &[
        Rule::new("nvptx.td", 176, "legal if is_atomic(Wide)",
            Step::Legal, Use(&D_IS_ATOMIC, &[Use(&D_WIDE, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_UINC_WRAP), Subject::Opcode(G_ATOMICRMW_UDEC_WRAP)], rules: &[
        Rule::new("nvptx.td", 179, "legal if is_atomic([s32])",
            Step::Legal, Use(&D_IS_ATOMIC, &[Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_FADD)], rules: &[
        Rule::new("nvptx.td", 182,
            "legal if is_atomic([s32] + (if Sm60 then [s64] else []) + (if Sm70 then [s16] else []))",
            Step::Legal, Use(&D_IS_ATOMIC, &[Call(B::Concat, &[Call(B::Concat, &[
                          Call(B::List, &[Ty(Type::scalar(32))]),
                          Call(B::If, &[On(3), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]),
                      Call(B::If, &[On(4), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC), Subject::Opcode(G_STACKSAVE),
          Subject::Opcode(G_STACKRESTORE)], rules: &[
        Rule::new("nvptx.td", 185, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.nvvm.read.ptx.sreg.tid.*")], rules: &[
        Rule::new("nvptx.td", 192, "custom bound_thread_id if type0 == s32",
            Step::Custom("bound_thread_id"), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])),
    ] },
];

static PATTERNS: &[&Pattern] = &[
];

static D_INTEGERS: Definition = Definition { name: "Integers",
    body: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))]) };
static D_IS_DATA: Definition = Definition { name: "is_data", body: Call(B::Or, &[Call(B::In, &[Bound(0),
            Call(B::Concat, &[Use(&D_INTEGERS, &[]), Call(B::List, &[Ty(Type::vector(2, Type::scalar(16)))])])]),
        Call(B::IsPointer, &[Bound(0)])]) };
static D_WORDS: Definition = Definition { name: "Words",
    body: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]) };
static D_FLOATS: Definition = Definition { name: "Floats",
    body: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]) };
static D_HALVES: Definition = Definition { name: "Halves", body: Call(B::If,
      &[On(2), Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::vector(2, Type::scalar(16)))]), Call(B::List, &[])]) };
static P0: Pattern = Pattern::new(("nvptx.td", 144, "lower (_) => G_TRAP()"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static D_PARAMETERSPACE: Definition = Definition { name: "ParameterSpace", body: Int(101) };
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned",
    body: Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]) };
static D_IS_WHOLE: Definition = Definition { name: "is_whole", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])]),
        Call(B::Equal, &[Call(B::IsVector, &[Call(B::MemoryType, &[])]), Call(B::IsVector, &[TypeAt(0)])])]) };
static D_IS_PARTIAL: Definition = Definition { name: "is_partial", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                Call(B::In, &[TypeAt(0), Use(&D_INTEGERS, &[])]),
                Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]),
            Call(B::Less, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
        Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]) };
static D_IS_ATOMIC: Definition = Definition { name: "is_atomic", body: Call(B::And,
      &[Call(B::And, &[Call(B::In, &[TypeAt(0), Bound(0)]), Use(&D_IS_WHOLE, &[])]), Use(&D_IS_ALIGNED, &[])]) };
static D_WIDE: Definition = Definition { name: "Wide",
    body: Call(B::If, &[On(1), Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(32))])]) };
