// Generated from rules/targets/defaults.td by `gen-rules`. Edit that file, not this one.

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
];

static SETTINGS: &[Setting] = &[
];

static CONVENTIONS: &[ConventionDef] = &[
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_PHI), Subject::Opcode(G_FREEZE), Subject::Opcode(G_SELECT),
          Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND), Subject::Opcode(G_OR),
          Subject::Opcode(G_XOR), Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH),
          Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR), Subject::Opcode(G_FADD),
          Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA),
          Subject::Opcode(G_FSQRT), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS), Subject::Opcode(G_FMINNUM),
          Subject::Opcode(G_FMAXNUM)], rules: &[
        Rule::new("containers.td", 10, "lower in_container if is_contained(opcode, 0, type0)",
            Step::Lower(Method::InContainer), Use(&D_IS_CONTAINED, &[Call(B::CurrentOpcode, &[]), Int(0), TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP), Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("containers.td", 13, "lower in_container if is_contained(opcode, 1, type1)",
            Step::Lower(Method::InContainer), Use(&D_IS_CONTAINED, &[Call(B::CurrentOpcode, &[]), Int(1), TypeAt(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP), Subject::Opcode(G_FPTOSI),
          Subject::Opcode(G_FPTOUI), Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("containers.td", 16,
            "lower in_container if is_contained(opcode, 0, type0) && legal(opcode, container(type0), container(type1))",
            Step::Lower(Method::InContainer), Call(B::And, &[Use(&D_IS_CONTAINED, S10), Call(B::IsLegal, &[
                      Call(B::CurrentOpcode, &[]), Call(B::Container, &[TypeAt(0)]),
                      Call(B::Container, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM),
          Subject::Opcode(G_SREM)], rules: &[
        Rule::new("containers.td", 20,
            "lower in_container if is_contained(opcode, 0, type0) && is_const(1) && imm(1) != -1",
            Step::Lower(Method::InContainer), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_CONTAINED, S10), Call(B::IsConstant, &[Int(1)])]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(-1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN),
          Subject::Opcode(G_UMAX), Subject::Opcode(G_ABS), Subject::Opcode(G_ABDS), Subject::Opcode(G_ABDU),
          Subject::Opcode(G_UADDSAT), Subject::Opcode(G_USUBSAT), Subject::Opcode(G_SADDSAT),
          Subject::Opcode(G_SSUBSAT), Subject::Opcode(G_SEXT_INREG), Subject::Opcode(G_UAVGFLOOR),
          Subject::Opcode(G_UAVGCEIL), Subject::Opcode(G_SAVGFLOOR), Subject::Opcode(G_SAVGCEIL),
          Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR), Subject::Opcode(G_FSHL), Subject::Opcode(G_FSHR),
          Subject::Opcode(G_BSWAP), Subject::Opcode(G_BITREVERSE), Subject::Opcode(G_CTLZ),
          Subject::Opcode(G_CTLZ_ZERO_UNDEF), Subject::Opcode(G_CTTZ), Subject::Opcode(G_CTTZ_ZERO_UNDEF),
          Subject::Opcode(G_CTPOP), Subject::Opcode(G_UADDO), Subject::Opcode(G_SADDO), Subject::Opcode(G_USUBO),
          Subject::Opcode(G_SSUBO)], rules: &[
        Rule::new("containers.td", 25, "lower in_container if has_container(type0)",
            Step::Lower(Method::InContainer), Use(&D_HAS_CONTAINER, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_PHI), Subject::Opcode(G_FREEZE),
          Subject::Opcode(G_SELECT), Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR), Subject::Opcode(G_MUL), Subject::Opcode(G_SHL),
          Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR), Subject::Opcode(G_ICMP), Subject::Opcode(G_FCMP),
          Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT), Subject::Opcode(G_TRUNC),
          Subject::Opcode(G_PTRTOINT), Subject::Opcode(G_INTTOPTR), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB),
          Subject::Opcode(G_FMUL), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("containers.td", 34, "more type0 to type0.with_lanes(2) if is_too_short(type0)",
            Step::More(0, Call(B::WithLanes, &[TypeAt(0), Int(2)])), Use(&D_IS_TOO_SHORT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("containers.td", 37, "more type0 to type0.with_lanes(2) if is_too_short(type0) && mem.bits == \
            type0.bits && width(type0) >= 8 && is_pow2(width(type0))",
            Step::More(0, Call(B::WithLanes, &[TypeAt(0), Int(2)])), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Use(&D_IS_TOO_SHORT, &[TypeAt(0)]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
                      Call(B::GreaterOrEqual, &[Use(&D_WIDTH, &[TypeAt(0)]), Int(8)])]),
                  Call(B::IsPow2, &[Use(&D_WIDTH, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("packed.td", 11, "lower (x, _) => x",
            Step::Rewrite(&P0), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("packed.td", 11, "lower (x, _) => x",
            Step::Rewrite(&P1), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("packed.td", 11, "lower (x, _) => x",
            Step::Rewrite(&P2), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USHLSAT)], rules: &[
        Rule::new("packed.td", 11, "lower (x, _) => x",
            Step::Rewrite(&P3), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SSHLSAT)], rules: &[
        Rule::new("packed.td", 11, "lower (x, _) => x",
            Step::Rewrite(&P4), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL)], rules: &[
        Rule::new("packed.td", 11, "lower (x, _) => x",
            Step::Rewrite(&P5), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("packed.td", 11, "lower (x, _) => x",
            Step::Rewrite(&P6), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL)], rules: &[
        Rule::new("packed.td", 12, "lower (x, _, _) => x",
            Step::Rewrite(&P7), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("packed.td", 13, "lower (_, y, _) => y",
            Step::Rewrite(&P8), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ABS)], rules: &[
        Rule::new("packed.td", 14, "lower (x) => x",
            Step::Rewrite(&P9), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("packed.td", 14, "lower (x) => x",
            Step::Rewrite(&P10), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD)], rules: &[
        Rule::new("packed.td", 16, "lower (x, y) => G_XOR(x, y) if type0.is_vector",
            Step::Rewrite(&P11), Call(B::And, S61)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SUB)], rules: &[
        Rule::new("packed.td", 16, "lower (x, y) => G_XOR(x, y) if type0.is_vector",
            Step::Rewrite(&P12), Call(B::And, S61)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL)], rules: &[
        Rule::new("packed.td", 17, "lower (x, y) => G_AND(x, y)",
            Step::Rewrite(&P13), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMIN)], rules: &[
        Rule::new("packed.td", 17, "lower (x, y) => G_AND(x, y)",
            Step::Rewrite(&P14), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMAX)], rules: &[
        Rule::new("packed.td", 17, "lower (x, y) => G_AND(x, y)",
            Step::Rewrite(&P15), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("packed.td", 18, "lower (x, y) => G_OR(x, y)",
            Step::Rewrite(&P16), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN)], rules: &[
        Rule::new("packed.td", 18, "lower (x, y) => G_OR(x, y)",
            Step::Rewrite(&P17), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDSAT)], rules: &[
        Rule::new("packed.td", 18, "lower (x, y) => G_OR(x, y)",
            Step::Rewrite(&P18), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SADDSAT)], rules: &[
        Rule::new("packed.td", 18, "lower (x, y) => G_OR(x, y)",
            Step::Rewrite(&P19), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USUBSAT)], rules: &[
        Rule::new("packed.td", 19, "lower (x, y) => only_first(x, y)",
            Step::Rewrite(&P20), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SSUBSAT)], rules: &[
        Rule::new("packed.td", 19, "lower (x, y) => only_first(x, y)",
            Step::Rewrite(&P21), Use(&D_IS_BIT, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO)], rules: &[
        Rule::new("packed.td", 22, "lower (x, y) => (G_XOR(x, y), G_AND(x, y))",
            Step::Rewrite(&P22), Call(B::And, &[Call(B::And, S86), Call(B::Equal, &[TypeAt(0), TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SADDO)], rules: &[
        Rule::new("packed.td", 22, "lower (x, y) => (G_XOR(x, y), G_AND(x, y))",
            Step::Rewrite(&P23), Call(B::And, S92)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USUBO)], rules: &[
        Rule::new("packed.td", 23, "lower (x, y) => (G_XOR(x, y), only_first(y, x))",
            Step::Rewrite(&P24), Call(B::And, S92)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SSUBO)], rules: &[
        Rule::new("packed.td", 23, "lower (x, y) => (G_XOR(x, y), only_first(y, x))",
            Step::Rewrite(&P25), Call(B::And, S92)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULO)], rules: &[
        Rule::new("packed.td", 24, "lower (x, y) => (G_AND(x, y), 0)",
            Step::Rewrite(&P26), Call(B::And, S86)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMULO)], rules: &[
        Rule::new("packed.td", 25, "lower (x, y) => { let both = G_AND(x, y); (both, both) }",
            Step::Rewrite(&P27), Call(B::And, S92)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("packed.td", 26, "lower (x) => x",
            Step::Rewrite(&P28), Call(B::And, S92)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("packed.td", 27, "lower (x) => G_XOR(x, -1)",
            Step::Rewrite(&P29), Call(B::And, S92)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("packed.td", 27, "lower (x) => G_XOR(x, -1)",
            Step::Rewrite(&P30), Call(B::And, S92)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB)], rules: &[
        Rule::new("packed.td", 32, "lower if width(type0) == 1 && takes(G_XOR, 0, type0)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::Equal, &[Use(&D_WIDTH, &[TypeAt(0)]), Int(1)]),
                  Call(B::Takes, &[Op(G_XOR), Int(0), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("packed.td", 47, "bitcast type0 to all_bits if lacks_vector(opcode, 0, type0) && is_packed(0) && \
            (is_packed(1) || is_const(1))",
            Step::Bitcast(0, Use(&D_ALL_BITS, &[])), Call(B::And, &[
                  Call(B::And, &[Use(&D_LACKS_VECTOR, S10), Call(B::IsPacked, &[Int(0)])]),
                  Call(B::Or, &[Call(B::IsPacked, &[Int(1)]), Call(B::IsConstant, &[Int(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE)], rules: &[
        Rule::new("packed.td", 50, "bitcast type0 to all_bits if lacks_vector(opcode, 0, type0) && is_packed(0)",
            Step::Bitcast(0, Use(&D_ALL_BITS, &[])), Call(B::And, S127)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("packed.td", 53, "lower if is_bit(type0) && type1 == type0 && lacks_vector(opcode, 0, type0) && \
            is_packed(0) && is_packed(1) && is_packed(2)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, S86), Use(&D_LACKS_VECTOR, S10)]),
                          Call(B::IsPacked, &[Int(0)])]), Call(B::IsPacked, &[Int(1)])]),
                  Call(B::IsPacked, &[Int(2)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_ADD), Subject::Opcode(G_VECREDUCE_MUL),
          Subject::Opcode(G_VECREDUCE_AND), Subject::Opcode(G_VECREDUCE_OR), Subject::Opcode(G_VECREDUCE_XOR),
          Subject::Opcode(G_VECREDUCE_SMAX), Subject::Opcode(G_VECREDUCE_SMIN), Subject::Opcode(G_VECREDUCE_UMAX),
          Subject::Opcode(G_VECREDUCE_UMIN)], rules: &[
        Rule::new("packed.td", 57, "lower if is_bit(type1) && is_packed(0)",
            Step::Lower(Method::Usual), Call(B::And, &[Use(&D_IS_BIT, &[TypeAt(1)]), Call(B::IsPacked, &[Int(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASSERT_SEXT), Subject::Opcode(G_ASSERT_ZEXT),
          Subject::Opcode(G_ASSERT_ALIGN)], rules: &[
        Rule::new("values.td", 4, "legal if type0.is_pointer || adds(type0)",
            Step::Legal, Call(B::Or, &[Call(B::IsPointer, &[TypeAt(0)]), Use(&D_ADDS, &[TypeAt(0)])])),
        Rule::new("values.td", 5, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("values.td", 12, "lower as_flag if type0 == s1 && only_computes_flags",
            Step::Lower(Method::AsFlag),
              Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(1))]), Use(&D_ONLY_COMPUTES_FLAGS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("values.td", 15, "lower if type0 == s1 && only_computes_flags",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::Equal, S144), Use(&D_ONLY_COMPUTES_FLAGS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("defaults.td", 121, "bitcast t to integers(t) if has_pointers(t) && !takes(opcode, i, t)",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])),
              Call(B::And, &[Use(&D_HAS_POINTERS, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])])),
        Rule::new("defaults.td", 108, "narrow type0 to word if is_wide(type0) && takes(opcode, 0, word)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, &[
                  Call(B::And, &[Call(B::Not, &[Call(B::Takes, S10)]), Call(B::IsScalar, &[TypeAt(0)])]), Call(B::And,
                    &[Use(&D_IS_WIDE, &[TypeAt(0)]),
                      Call(B::Takes, &[Call(B::CurrentOpcode, &[]), Int(0), Call(B::Word, &[])])])])),
        Rule::new("defaults.td", 109, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 110, "narrow type0",
            Step::Narrow(0, Call(B::Narrower, S10)), Call(B::And, S155)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)],
        rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])]),
                      Call(B::Not, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]),
                                      Call(B::Less, &[Call(B::Lanes, &[TypeAt(0)]), Int(4)])]),
                                  Use(&D_MOVES_LANES_SLOWLY, &[])]),
                              Call(B::Equal, &[Call(B::Shorter, S10), Ty(Type::NONE)])])])]),
                  Use(&D_MOVES_LANES_SLOWLY, &[])])),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D_PADDED, &[])), Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Not, &[
                          Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Less, S160)]),
                                  Use(&D_MOVES_LANES_SLOWLY, &[])]), Call(B::Equal, S166)])])]), Call(B::And, &[
                      Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0,
                Call(B::WithLanes, &[TypeAt(0), Call(B::ShiftLeft, &[Int(1), Call(B::TrailingZeros, S171)])])),
              Call(B::And, &[Call(B::And, &[Call(B::And, S159), Call(B::Not, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S173), Use(&D_MOVES_LANES_SLOWLY, &[])]),
                              Call(B::Equal, S166)])])]),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S178)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And,
                &[Call(B::And, S159), Call(B::Not, &[Call(B::And, &[Call(B::And, S195), Call(B::Equal, S166)])])])),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)),
              Call(B::And, &[Call(B::And, S159), Call(B::Not, &[Call(B::And, S202)])])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, &[Call(B::And, S206), Call(B::IsFixed, &[TypeAt(0)])])),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, &[Use(&D_HAS_POINTERS, &[TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 121, "bitcast t to integers(t) if has_pointers(t) && !takes(opcode, i, t)",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::And, S154)),
        Rule::new("defaults.td", 108, "narrow type0 to word if is_wide(type0) && takes(opcode, 0, word)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And,
                &[Call(B::And, S155), Call(B::And, &[Use(&D_IS_WIDE, &[TypeAt(0)]), Call(B::Takes, S156)])])),
        Rule::new("defaults.td", 109, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 110, "narrow type0",
            Step::Narrow(0, Call(B::Narrower, S10)), Call(B::And, S155)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI)], rules: &[
        Rule::new("values.td", 21, "narrow type0 to word if is_wide(type0)",
            Step::Narrow(0, Call(B::Word, &[])), Use(&D_IS_WIDE, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE)], rules: &[
        Rule::new("defaults.td", 116, "widen t to natural(t) if t.is_scalar",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Call(B::IsScalar, &[TypeAt(0)])),
        Rule::new("defaults.td", 117, "narrow t to word if is_wide(t)",
            Step::Narrow(0, Call(B::Word, &[])), Use(&D_IS_WIDE, &[TypeAt(0)])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("values.td", 25, "lower if type0.is_scalar && has_scalar(G_CONSTANT)",
            Step::Lower(Method::Usual),
              Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Use(&D_HAS_SCALAR, &[Op(G_CONSTANT)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)),
              Call(B::And, &[Call(B::And, S206), Use(&D_MOVES_LANES_SLOWLY, &[])])),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D19_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D19_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D19_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, &[TypeAt(0), Call(B::ShiftLeft, S193)])), Call(B::And, &[
                  Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S234)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D20_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D20_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D20_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 108, "narrow type0 to word if is_wide(type0) && takes(opcode, 0, word)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, &[Call(B::And, S155), Call(B::And, S219)])),
        Rule::new("defaults.td", 109, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 110, "narrow type0",
            Step::Narrow(0, Call(B::Narrower, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, &[Call(B::Takes, S10), Call(B::Or, &[
                      Call(B::Not, &[Call(B::IsHandled, &[Call(B::CurrentOpcode, &[]), TypeAt(0), TypeAt(1)])]),
                      Call(B::IsLegal, &[Call(B::CurrentOpcode, &[]), TypeAt(0), Use(&D_UP1, &[])])])])),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, &[Call(B::Takes, S10), Call(B::Or, &[
                      Call(B::Not, &[Call(B::IsHandled, S259)]),
                      Call(B::IsLegal, &[Call(B::CurrentOpcode, &[]), TypeAt(0), Use(&D_DOWN1, &[])])])])),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, &[Call(B::Takes, S10),
                  Call(B::And, &[Call(B::Not, &[Call(B::Takes, S11)]), Call(B::IsScalar, &[TypeAt(1)])])])),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, &[Call(B::Takes, S10), Call(B::And, S274)])),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D25_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D25_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D25_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S277)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D26_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D26_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D26_ROUNDED, &[])])])])),
        Rule::new("values.td", 30, "lower if type0.is_vector && takes(G_AND, 0, integers(type0))",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]),
                  Call(B::Takes, &[Op(G_AND), Int(0), Use(&D_INTEGERS, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, &[Op(G_AND), Int(0), TypeAt(0)])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S295)])]),
                      Call(B::Not, &[Call(B::And,
                            &[Call(B::And, S195), Call(B::Equal, &[Call(B::Shorter, S295), Ty(Type::NONE)])])])]),
                  Use(&D_MOVES_LANES_SLOWLY, &[])])),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D27_PADDED, &[])), Call(B::And, &[Call(B::And,
                    &[Call(B::And, S297), Call(B::Not, &[Call(B::And, &[Call(B::And, S195), Call(B::Equal, S298)])])]),
                  Call(B::And, &[Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D27_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Op(G_AND), Int(0), Use(&D27_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[
                  Call(B::And, &[Call(B::And, S297), Call(B::Not, &[Call(B::And, S303)])]),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S306)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S295)), Call(B::And, S313)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S295)), Call(B::And, S313)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S295)), Call(B::And, &[Call(B::And, S313), Call(B::IsFixed, &[TypeAt(0)])])),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D28_ROUNDED, &[])), Call(B::And, &[Call(B::And, S313), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D28_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]), Use(&D_HAS_NEAR, &[Op(G_AND), Int(0), Use(&D28_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("values.td", 34, "lower by_branch if !has_scalar(G_SELECT) && can_branch && !type0.is_vector && \
            !takes(opcode, 0, type0) && cost(G_BRCOND) <= 4 * div_ceil(type0.bits, word.bits) * cost(G_AND)",
            Step::Lower(Method::ByBranch), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::Not, &[Use(&D_HAS_SCALAR, &[Op(G_SELECT)])]), Use(&D_CAN_BRANCH, &[])]),
                          Call(B::Not, &[Call(B::IsVector, &[TypeAt(0)])])]), Call(B::Not, &[Call(B::Takes, S10)])]),
                  Call(B::LessOrEqual, &[Call(B::Cost, &[Op(G_BRCOND)]), Call(B::Multiply, &[Call(B::Multiply, &[
                              Int(4), Call(B::DivideUp,
                                &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Call(B::Word, &[])])])]),
                          Call(B::Cost, &[Op(G_AND)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("defaults.td", 121, "bitcast t to integers(t) if has_pointers(t) && !takes(opcode, i, t)",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::And, S154)),
        Rule::new("defaults.td", 108, "narrow type0 to word if is_wide(type0) && takes(opcode, 0, word)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, S253)),
        Rule::new("defaults.td", 109, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 110, "narrow type0",
            Step::Narrow(0, Call(B::Narrower, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("values.td", 49, "lower if legal(G_ANYEXT, type0, type1) && !is_wide(type0)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsLegal, &[Op(G_ANYEXT), TypeAt(0), TypeAt(1)]),
                  Call(B::Not, &[Use(&D_IS_WIDE, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("values.td", 53, "lower if width(type1) == 1 && takes(G_SELECT, 1, type1)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::And, &[
                      Call(B::Equal, &[Use(&D_WIDTH, &[TypeAt(1)]), Int(1)]),
                      Call(B::Takes, &[Op(G_SELECT), Int(1), TypeAt(1)])])])),
        Rule::new("values.td", 54, "lower if opcode == G_ANYEXT && legal(G_ZEXT, type0, type1)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::And, &[
                      Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_ANYEXT)]),
                      Call(B::IsLegal, &[Op(G_ZEXT), TypeAt(0), TypeAt(1)])])])),
        Rule::new("values.td", 55, "fewer type0 to shorter(G_AND, 0, type0) if !takes(G_AND, 0, type0)",
            Step::Fewer(0, Call(B::Shorter, S295)), Call(B::And, S297)),
        Rule::new("values.td", 56, "fewer type0 to type0.element if type0.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])),
              Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::IsFixed, &[TypeAt(0)])])),
        Rule::new("values.td", 58, "narrow type0 to word if is_wide(type0)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, &[Call(B::Not, S332), Use(&D_IS_WIDE, &[TypeAt(0)])])),
        Rule::new("values.td", 59, "widen type0 to extends_to",
            Step::Widen(0, Use(&D_EXTENDS_TO, &[])), Call(B::Not, S332)),
        Rule::new("values.td", 60, "widen type1 to extends_by",
            Step::Widen(1, Use(&D_EXTENDS_BY, &[])), Call(B::Not, S332)),
        Rule::new("values.td", 61, "lower if opcode == G_ANYEXT && legal(G_ZEXT, type0, type1)",
            Step::Lower(Method::Usual),
              Call(B::And, &[Call(B::Not, S332), Call(B::And, &[Call(B::Equal, S348), Call(B::IsLegal, S349)])])),
        Rule::new("values.td", 62,
            "widen type0 to natural(type0) if opcode != G_ANYEXT && legal(G_TRUNC, type0, natural(type0))",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Call(B::And, &[Call(B::Not, S332), Call(B::And, &[
                      Call(B::Not, &[Call(B::Equal, S348)]),
                      Call(B::IsLegal, &[Op(G_TRUNC), TypeAt(0), Use(&D_NATURAL, &[TypeAt(0)])])])])),
        Rule::new("values.td", 64, "lower if opcode == G_SEXT && legal(G_ZEXT, type0, s1)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, &[Call(B::Not, S332),
                      Call(B::And, &[Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(1))]), Use(&D_ADDS, &[TypeAt(0)])])]),
                  Call(B::And, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_SEXT)]),
                      Call(B::IsLegal, &[Op(G_ZEXT), TypeAt(0), Ty(Type::scalar(1))])])])),
        Rule::new("values.td", 66, "lower as_flag if legal(G_SELECT, type0, s1)",
            Step::Lower(Method::AsFlag), Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::Not, S332), Call(B::And, &[Call(B::Equal, S372), Use(&D_ADDS, &[TypeAt(0)])])]),
                      Use(&D_ONLY_TESTS_FLAGS, &[])]),
                  Call(B::IsLegal, &[Op(G_SELECT), TypeAt(0), Ty(Type::scalar(1))])])),
        Rule::new("values.td", 67, "lower by_branch",
            Step::Lower(Method::ByBranch),
              Call(B::And, &[Call(B::And, &[Call(B::Not, S332), Call(B::And, S379)]), Use(&D_ONLY_TESTS_FLAGS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("values.td", 75, "lower if width(type0) == 1 && legal(G_ICMP, type0, type1)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]),
                  Call(B::And, &[Call(B::Equal, S113), Call(B::IsLegal, &[Op(G_ICMP), TypeAt(0), TypeAt(1)])])])),
        Rule::new("values.td", 76, "fewer type1 to shorter(G_AND, 0, type1) if !takes(G_AND, 0, type1)",
            Step::Fewer(1, Call(B::Shorter, &[Op(G_AND), Int(0), TypeAt(1)])),
              Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S396)])])),
        Rule::new("values.td", 77, "fewer type0 to type0.element if type0.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S352)),
        Rule::new("values.td", 79, "narrow type1 to word if is_wide(type1)",
            Step::Narrow(1, Call(B::Word, &[])), Call(B::And, &[Call(B::Not, S332), Use(&D_IS_WIDE, &[TypeAt(1)])])),
        Rule::new("values.td", 80, "widen type1 to up1 if legal(G_ANYEXT, up1, type1)",
            Step::Widen(1, Use(&D_UP1, &[])),
              Call(B::And, &[Call(B::Not, S332), Call(B::IsLegal, &[Op(G_ANYEXT), Use(&D_UP1, &[]), TypeAt(1)])])),
        Rule::new("values.td", 81, "lower as_flag if type0 == s1 && adds(type1) && only_computes_flags",
            Step::Lower(Method::AsFlag), Call(B::And, &[Call(B::Not, S332), Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, S144), Use(&D_ADDS, &[TypeAt(1)])]),
                      Use(&D_ONLY_COMPUTES_FLAGS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("values.td", 86, "lower if type0.bits <= word.bits",
            Step::Lower(Method::Usual), Call(B::LessOrEqual, S335)),
        Rule::new("values.td", 87, "narrow type0 to word if type1.bits != word.bits && type0.is_scalar",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, &[Call(B::Not,
                    &[Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Call(B::Word, &[])])])]),
                  Call(B::IsScalar, &[TypeAt(0)])])),
        Rule::new("values.td", 88, "widen type1 to first(t in Ascending if t.bits > type1.bits && t.bits < type0.bits \
            && legal(opcode, type0, t))",
            Step::Widen(1, Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And,
                      &[Call(B::And, &[Call(B::Greater, S360), Call(B::Less, S354)]), Call(B::IsLegal, S363)])])),
              Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("values.td", 98,
            "fewer type1 if !takes(opcode, 1, type1) && shorter(opcode, 1, type1).bits > type0.bits",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, &[Call(B::IsVector, &[TypeAt(1)]), Call(B::And, &[
                      Call(B::Not, &[Call(B::Takes, S11)]),
                      Call(B::Greater, &[Call(B::Bits, &[Call(B::Shorter, S11)]), Call(B::Bits, &[TypeAt(0)])])])])),
        Rule::new("values.td", 99, "lower through_memory if type0.element == type1.element && needs_memory(type1, \
            G_EXTRACT_VECTOR_ELT, 1) && !takes(opcode, 1, type1)",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[Call(B::IsVector, &[TypeAt(1)]), Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Call(B::Element, &[TypeAt(1)])]),
                          Use(&D_NEEDS_MEMORY, &[TypeAt(1), Op(G_EXTRACT_VECTOR_ELT), Int(1)])]),
                      Call(B::Not, &[Call(B::Takes, S11)])])])),
        Rule::new("values.td", 100, "lower",
            Step::Lower(Method::Usual), Call(B::IsVector, &[TypeAt(1)])),
        Rule::new("values.td", 102, "lower if type1.bits <= word.bits",
            Step::Lower(Method::Usual), Call(B::LessOrEqual, S405)),
        Rule::new("values.td", 103, "narrow type1 to word if type0.bits != word.bits && type1.is_scalar",
            Step::Narrow(1, Call(B::Word, &[])),
              Call(B::And, &[Call(B::Not, &[Call(B::Equal, S335)]), Call(B::IsScalar, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("values.td", 107, "fewer type0 if type1.is_vector && !takes(opcode, 0, type0)",
            Step::Fewer(0, Call(B::Shorter, S10)),
              Call(B::And, &[Call(B::IsVector, &[TypeAt(1)]), Call(B::Not, &[Call(B::Takes, S10)])])),
        Rule::new("values.td", 108, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT), Subject::Opcode(G_INSERT)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BR), Subject::Opcode(G_BRINDIRECT),
          Subject::Opcode(G_INVOKE_REGION_START), Subject::Opcode(G_TRAP), Subject::Opcode(G_DEBUGTRAP),
          Subject::Opcode(G_UBSANTRAP), Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("values.td", 115, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("defaults.td", 108, "narrow type0 to word if is_wide(type0) && takes(opcode, 0, word)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, S253)),
        Rule::new("defaults.td", 109, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 110, "narrow type0",
            Step::Narrow(0, Call(B::Narrower, S10)), Call(B::And, S155)),
        Rule::new("values.td", 118, "narrow type0 to s1 if takes(opcode, 0, s1)",
            Step::Narrow(0, Ty(Type::scalar(1))),
              Call(B::Takes, &[Call(B::CurrentOpcode, &[]), Int(0), Ty(Type::scalar(1))])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, &[Call(B::Takes, S10),
                  Call(B::Or, &[Call(B::Not, &[Call(B::IsHandled, S259)]), Call(B::IsLegal, S261)])])),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, &[Call(B::Takes, S10),
                  Call(B::Or, &[Call(B::Not, &[Call(B::IsHandled, S259)]), Call(B::IsLegal, S270)])])),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER),
          Subject::Opcode(G_GET_ROUNDING), Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("values.td", 122, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("values.td", 126,
            "unsupported \"the machine has this counter only in fewer bits\" if narrower(opcode, 0, type0) != none",
            Step::Unsupported("the machine has this counter only in fewer bits"),
              Call(B::Not, &[Call(B::Equal, &[Call(B::Narrower, S10), Ty(Type::NONE)])])),
        Rule::new("values.td", 127, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING), Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("values.td", 130, "unsupported \"only the target can say where its rounding mode is kept\"",
            Step::Unsupported("only the target can say where its rounding mode is kept"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("values.td", 133,
            "lower (factor) => G_TRUNC(G_VSCALE<word>(factor)) if type0.bits < word.bits && legal(opcode, word)",
            Step::Rewrite(&P31), Call(B::And, &[Call(B::Less, S335), Call(B::IsLegal, S451)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("values.td", 134, "unsupported \"only the target can say how long its vectors are\"",
            Step::Unsupported("only the target can say how long its vectors are"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READ_REGISTER), Subject::Opcode(G_WRITE_REGISTER),
          Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.masked.*"), Subject::Intrinsic("llvm.memset.inline"),
          Subject::Intrinsic("llvm.threadlocal.address"), Subject::Intrinsic("llvm.stackguard")], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.vp.*"), Subject::Intrinsic("llvm.vector.*"),
          Subject::Intrinsic("llvm.get.active.lane.mask"), Subject::Intrinsic("llvm.clmul"),
          Subject::Intrinsic("llvm.experimental.vp.*"), Subject::Intrinsic("llvm.experimental.constrained.*"),
          Subject::Intrinsic("llvm.experimental.cttz.elts"), Subject::Intrinsic("llvm.experimental.get.vector.length"),
          Subject::Intrinsic("llvm.experimental.vector.partial.reduce.add")], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTRINSIC), Subject::Opcode(G_INTRINSIC_W_SIDE_EFFECTS),
          Subject::Opcode(G_INTRINSIC_CONVERGENT), Subject::Opcode(G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS)], rules: &[
        Rule::new("values.td", 145, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D34_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D34_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D34_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S456)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D35_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D35_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D35_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("defaults.td", 108, "narrow type0 to word if is_wide(type0) && takes(opcode, 0, word)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, S253)),
        Rule::new("defaults.td", 109, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 110, "narrow type0",
            Step::Narrow(0, Call(B::Narrower, S10)), Call(B::And, S155)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD)], rules: &[
        Rule::new("integers.td", 10, "lower if adds(type0) && (takes(G_UADDO, 0, type0) || takes(G_UADDE, 0, type0)) && \
            !takes(opcode, 0, type0)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, &[Use(&D_ADDS, &[TypeAt(0)]), Call(B::Or, &[
                          Call(B::Takes, &[Op(G_UADDO), Int(0), TypeAt(0)]),
                          Call(B::Takes, &[Op(G_UADDE), Int(0), TypeAt(0)])])]),
                  Call(B::Not, &[Call(B::Takes, S10)])])),
        Rule::new("integers.td", 11, "lower by_sub if adds(type0) && adder == G_SUB",
            Step::Lower(Method::BySub),
              Call(B::And, &[Use(&D_ADDS, &[TypeAt(0)]), Call(B::Equal, &[Call(B::Adder, &[]), Op(G_SUB)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SUB)], rules: &[
        Rule::new("integers.td", 14, "lower by_borrow if computes && (selects(G_USUBO, type0, s1) || (!has(G_XOR) && \
            (has(G_USUBO) || has(G_USUBE))))",
            Step::Lower(Method::ByBorrow), Call(B::And, &[Use(&D_COMPUTES, &[]), Call(B::Or, &[
                      Call(B::Selects, &[Op(G_USUBO), TypeAt(0), Ty(Type::scalar(1))]), Call(B::And, &[
                          Call(B::Not, &[Use(&D_HAS, &[Op(G_XOR)])]),
                          Call(B::Or, &[Use(&D_HAS, &[Op(G_USUBO)]), Use(&D_HAS, &[Op(G_USUBE)])])])])])),
        Rule::new("integers.td", 15, "lower if computes && (has(G_XOR) || handled(G_XOR, type0))",
            Step::Lower(Method::Usual), Call(B::And, &[Use(&D_COMPUTES, &[]),
                  Call(B::Or, &[Use(&D_HAS, &[Op(G_XOR)]), Call(B::IsHandled, &[Op(G_XOR), TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_AND), Subject::Opcode(G_OR)], rules: &[
        Rule::new("integers.td", 19, "lower if has(G_XOR) || handled(G_XOR, type0)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_COMPUTES, &[]), Use(&D_HAS_AND_OR, &[])]),
                      Call(B::Not, &[Call(B::Takes, S10)])]), Call(B::Or, S496)])),
        Rule::new("integers.td", 20, "lower by_sub",
            Step::Lower(Method::BySub), Call(B::And, &[Call(B::And, S500), Call(B::Not, &[Call(B::Takes, S10)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_XOR)], rules: &[
        Rule::new("integers.td", 24,
            "lower if computes && has_and_or && (has(G_SUB) || handled(G_SUB, type0) || has(G_USUBO) || has(G_USUBE))",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, S500), Call(B::Or, &[Call(B::Or, &[
                          Call(B::Or, &[Use(&D_HAS, &[Op(G_SUB)]), Call(B::IsHandled, &[Op(G_SUB), TypeAt(0)])]),
                          Use(&D_HAS, &[Op(G_USUBO)])]), Use(&D_HAS, &[Op(G_USUBE)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("defaults.td", 116, "widen t to natural(t) if t.is_scalar",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Call(B::IsScalar, &[TypeAt(0)])),
        Rule::new("defaults.td", 117, "narrow t to word if is_wide(t)",
            Step::Narrow(0, Call(B::Word, &[])), Use(&D_IS_WIDE, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO), Subject::Opcode(G_SADDO), Subject::Opcode(G_USUBO),
          Subject::Opcode(G_SSUBO), Subject::Opcode(G_UADDE), Subject::Opcode(G_SADDE), Subject::Opcode(G_USUBE),
          Subject::Opcode(G_SSUBE)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, &[Call(B::Takes, S10), Call(B::Or, S443)])),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, &[Call(B::Takes, S10), Call(B::Or, S445)])),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D40_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D40_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D40_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S512)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D41_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D41_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D41_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, &[
                  Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Not, &[Use(&D_SIMD, &[TypeAt(0)])])]),
                  Call(B::And, &[Call(B::Not, &[Call(B::IsPow2, S171)]), Use(&D_SIMD, &[Call(B::WithLanes, S233)])])])),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, &[Op(G_ADD), Int(0), TypeAt(0)])), Call(B::And, &[
                  Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Not, S530)]),
                  Use(&D_SIMD, &[Call(B::Shorter, S536)])])),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, S530)])),
        Rule::new("integers.td", 30, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("integers.td", 34, "narrow type0 to word if is_wide(type0)",
            Step::Narrow(0, Call(B::Word, &[])), Use(&D_IS_WIDE, &[TypeAt(0)])),
        Rule::new("integers.td", 35, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDSAT), Subject::Opcode(G_USUBSAT), Subject::Opcode(G_SADDSAT),
          Subject::Opcode(G_SSUBSAT)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D43_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D43_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D43_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S541)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D44_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D44_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D44_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, &[Call(B::And, S537), Call(B::And, S534)])),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)),
              Call(B::And, &[Call(B::And, S537), Use(&D_SIMD, &[Call(B::Shorter, S536)])])),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 30, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("integers.td", 39, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
        Rule::new("integers.td", 40, "rewrite by_min_max",
            Step::Lower(Method::ByMinMax), Call(B::CanLower, &[Int(6)])),
        Rule::new("integers.td", 41, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_USHLSAT), Subject::Opcode(G_SSHLSAT)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D45_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D45_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D45_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S560)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D46_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D46_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D46_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 30, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC_SSAT_S), Subject::Opcode(G_TRUNC_SSAT_U),
          Subject::Opcode(G_TRUNC_USAT_U)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::IsVector, &[TypeAt(1)]), Call(B::Not, &[Call(B::Takes, S11)])]),
                      Call(B::Not, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::IsFixed, &[TypeAt(1)]),
                                      Call(B::Less, &[Call(B::Lanes, &[TypeAt(1)]), Int(4)])]),
                                  Use(&D_MOVES_LANES_SLOWLY, &[])]),
                              Call(B::Equal, &[Call(B::Shorter, S11), Ty(Type::NONE)])])])]),
                  Use(&D_MOVES_LANES_SLOWLY, &[])])),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D47_PADDED, &[])), Call(B::And, &[Call(B::And, &[Call(B::And, S576), Call(B::Not, &[
                          Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::IsFixed, &[TypeAt(1)]), Call(B::Less, S577)]),
                                  Use(&D_MOVES_LANES_SLOWLY, &[])]), Call(B::Equal, S580)])])]), Call(B::And, &[
                      Call(B::And, &[Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D47_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D47_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1,
                Call(B::WithLanes, &[TypeAt(1), Call(B::ShiftLeft, &[Int(1), Call(B::TrailingZeros, S585)])])),
              Call(B::And, &[Call(B::And, &[Call(B::And, S576), Call(B::Not, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S587), Use(&D_MOVES_LANES_SLOWLY, &[])]),
                              Call(B::Equal, S580)])])]),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S592)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And,
                &[Call(B::And, S576), Call(B::Not, &[Call(B::And, &[Call(B::And, S600), Call(B::Equal, S580)])])])),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)),
              Call(B::And, &[Call(B::And, &[Call(B::And, S576), Call(B::Not, &[Call(B::And, S607)])]), Bool(false)])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, &[Call(B::And, S611), Call(B::IsFixed, &[TypeAt(1)])])),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D48_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D48_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, &[Use(&D_HAS_POINTERS, &[TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D48_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(1, Call(B::WithLanes, &[TypeAt(1), Call(B::NextPow2, S585)])), Call(B::And, &[
                  Call(B::And, &[Call(B::IsFixed, &[TypeAt(1)]), Call(B::Not, &[Use(&D_SIMD, &[TypeAt(1)])])]),
                  Call(B::And, &[Call(B::Not, &[Call(B::IsPow2, S585)]), Use(&D_SIMD, &[Call(B::WithLanes, S626)])])])),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(1, Call(B::Shorter, &[Op(G_ADD), Int(0), TypeAt(1)])), Call(B::And, &[
                  Call(B::And, &[Call(B::IsFixed, &[TypeAt(1)]), Call(B::Not, S627)]),
                  Use(&D_SIMD, &[Call(B::Shorter, S633)])])),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(1, Call(B::Element, &[TypeAt(1)])), Call(B::And, S634)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, S627)])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UAVGFLOOR), Subject::Opcode(G_UAVGCEIL), Subject::Opcode(G_SAVGFLOOR),
          Subject::Opcode(G_SAVGCEIL)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D49_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D49_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D49_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S638)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D50_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D50_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D50_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 30, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ABS), Subject::Opcode(G_ABDS), Subject::Opcode(G_ABDU)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D51_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D51_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D51_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S654)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D52_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D52_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D52_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 48, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
        Rule::new("integers.td", 49, "widen type0 to wider(G_SMAX, 0, type0) if !takes(G_SMAX, 0, type0)",
            Step::Widen(0, Call(B::Wider, &[Op(G_SMAX), Int(0), TypeAt(0)])), Call(B::Not, &[Call(B::Takes, S670)])),
        Rule::new("integers.td", 50, "rewrite by_min_max",
            Step::Lower(Method::ByMinMax), Call(B::CanLower, &[Int(6)])),
        Rule::new("integers.td", 51, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN),
          Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D53_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D53_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D53_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S672)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D54_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D54_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D54_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 54, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
        Rule::new("integers.td", 55, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("integers.td", 60, "lower if takes(opcode, 1, type1) && !takes_this(1, type1)",
            Step::Lower(Method::Usual),
              Call(B::And, &[Call(B::Takes, S11), Call(B::Not, &[Call(B::TakesThis, &[Int(1), TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("defaults.td", 90, "widen type0 to up0",
            Step::Widen(0, Use(&D_UP0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 91, "narrow type0 to down0",
            Step::Narrow(0, Use(&D_DOWN0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 92, "widen type0 if !takes(opcode, 0, type0) && type0.is_scalar",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, &[Call(B::Takes, S11), Call(B::And, S155)])),
        Rule::new("defaults.td", 121, "bitcast t to integers(t) if has_pointers(t) && !takes(opcode, i, t)",
            Step::Bitcast(1, Use(&D_INTEGERS, &[TypeAt(1)])),
              Call(B::And, &[Use(&D_HAS_POINTERS, &[TypeAt(1)]), Call(B::Not, &[Call(B::Takes, S11)])])),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)),
              Call(B::And, &[Call(B::And, S611), Use(&D_MOVES_LANES_SLOWLY, &[])])),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D57_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D57_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D57_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, &[TypeAt(1), Call(B::ShiftLeft, S598)])), Call(B::And, &[
                  Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S701)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D58_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D58_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D58_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(1, Call(B::Element, &[TypeAt(1)])), Call(B::IsFixed, &[TypeAt(1)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(1)])),
        Rule::new("integers.td", 64,
            "widen type1 if !is_wide(wider(opcode, 1, type1)) || takes_this(1, wider(opcode, 1, type1))",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, &[Call(B::Not, &[Call(B::Takes, S11)]), Call(B::Or, &[
                      Call(B::Not, &[Use(&D_IS_WIDE, &[Call(B::Wider, S11)])]),
                      Call(B::TakesThis, &[Int(1), Call(B::Wider, S11)])])])),
        Rule::new("integers.td", 65, "narrow type1",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::Not, &[Call(B::Takes, S11)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("integers.td", 70, "widen type1 to natural(type1)",
            Step::Widen(1, Use(&D_NATURAL, &[TypeAt(1)])), Call(B::And, S274)),
        Rule::new("integers.td", 71, "narrow type1 to word if is_wide(type1)",
            Step::Narrow(1, Call(B::Word, &[])), Call(B::And, &[Call(B::And, S274), Use(&D_IS_WIDE, &[TypeAt(1)])])),
        Rule::new("integers.td", 72, "lower",
            Step::Lower(Method::Usual), Call(B::And, S274)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SCMP), Subject::Opcode(G_UCMP)], rules: &[
        Rule::new("defaults.td", 90, "widen type0 to up0",
            Step::Widen(0, Use(&D_UP0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 91, "narrow type0 to down0",
            Step::Narrow(0, Use(&D_DOWN0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 92, "widen type0 if !takes(opcode, 0, type0) && type0.is_scalar",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S698)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D59_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D59_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D59_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S727)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D60_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D60_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D60_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(1, Call(B::WithLanes, S626)), Call(B::And, &[Call(B::And, S634), Call(B::And, S631)])),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(1, Call(B::Shorter, S633)),
              Call(B::And, &[Call(B::And, S634), Use(&D_SIMD, &[Call(B::Shorter, S633)])])),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(1, Call(B::Element, &[TypeAt(1)])), Call(B::And, S634)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S637)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D61_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D61_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D61_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S747)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D62_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D62_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D62_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("integers.td", 92, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
        Rule::new("integers.td", 93,
            "lower by_constant if type0.is_scalar && (is_const(0) || is_const(1)) && shifting_cost <= multiplying_cost",
            Step::Lower(Method::ByConstant), Call(B::And, &[Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]),
                      Call(B::Or, &[Call(B::IsConstant, &[Int(0)]), Call(B::IsConstant, &[Int(1)])])]),
                  Call(B::LessOrEqual, &[Use(&D_SHIFTING_COST, &[]), Use(&D_MULTIPLYING_COST, &[])])])),
        Rule::new("integers.td", 94, "libcall if optimizes_size && parts > 2 && has_libcall(opcode, type0)",
            Step::Libcall, Call(B::And, &[
                  Call(B::And, &[Call(B::OptimizesSize, &[]), Call(B::Greater, &[Use(&D_PARTS, &[]), Int(2)])]),
                  Call(B::HasLibcall, &[Call(B::CurrentOpcode, &[]), TypeAt(0)])])),
        Rule::new("integers.td", 96,
            "narrow type0 to word if type0.bits <= 32 * word.bits && is_wide(narrower(opcode, 0, type0))",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, &[Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(0)]),
                      Call(B::Multiply, &[Int(32), Call(B::Bits, &[Call(B::Word, &[])])])]),
                  Use(&D_IS_WIDE, &[Call(B::Narrower, S10)])])),
        Rule::new("integers.td", 97, "narrow type0 if type0.bits <= 32 * word.bits",
            Step::Narrow(0, Call(B::Narrower, S10)),
              Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Multiply, S795)])),
        Rule::new("integers.td", 98, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("integers.td", 99, "widen type0 to libcall_above",
            Step::Widen(0, Use(&D_LIBCALL_ABOVE, &[])), Bool(true)),
        Rule::new("integers.td", 100,
            "narrow type0 to libcall_below if type0.bits <= 4 * libcall_below.bits && libcall_below.bits >= word.bits",
            Step::Narrow(0, Use(&D_LIBCALL_BELOW, &[])), Call(B::And, &[Call(B::LessOrEqual, &[
                      Call(B::Bits, &[TypeAt(0)]),
                      Call(B::Multiply, &[Int(4), Call(B::Bits, &[Use(&D_LIBCALL_BELOW, &[])])])]),
                  Call(B::GreaterOrEqual, &[Call(B::Bits, S805), Call(B::Bits, &[Call(B::Word, &[])])])])),
        Rule::new("integers.td", 101, "lower by_loop if type0.is_scalar",
            Step::Lower(Method::ByLoop), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D70_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D70_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D70_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S810)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D71_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D71_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D71_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 109, "lower by_doubling if multiplies_doubled",
            Step::Lower(Method::ByDoubling), Use(&D_MULTIPLIES_DOUBLED, &[])),
        Rule::new("integers.td", 110, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
        Rule::new("integers.td", 111, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("integers.td", 112,
            "lower by_doubling if opcode == G_UMULH && is_wide(type0) && has_any(G_MUL, 0, word)",
            Step::Lower(Method::ByDoubling), Call(B::And, &[Call(B::And,
                    &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_UMULH)]), Use(&D_IS_WIDE, &[TypeAt(0)])]),
                  Use(&D_HAS_ANY, &[Op(G_MUL), Int(0), Call(B::Word, &[])])])),
        Rule::new("integers.td", 113, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULO), Subject::Opcode(G_SMULO)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D74_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D74_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D74_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S842)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D75_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D75_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D75_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 30, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("integers.td", 116, "lower if is_wide(type0) && (opcode == G_UMULO || type0.bits % word.bits == 0) && \
            !takes(G_MUL, 0, doubled)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, &[Use(&D_IS_WIDE, &[TypeAt(0)]), Call(B::Or, &[
                          Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_UMULO)]),
                          Call(B::Equal, &[Call(B::Remainder, S335), Int(0)])])]),
                  Call(B::Not, &[Call(B::Takes, S829)])])),
        Rule::new("integers.td", 117, "lower by_doubling if !takes(G_UMULH, 0, type0) && (multiplies_doubled || \
            (is_wide(type0) && has_any(G_MUL, 0, word)))",
            Step::Lower(Method::ByDoubling), Call(B::And, &[
                  Call(B::Not, &[Call(B::Takes, &[Op(G_UMULH), Int(0), TypeAt(0)])]), Call(B::Or, &[
                      Use(&D_MULTIPLIES_DOUBLED, &[]),
                      Call(B::And, &[Use(&D_IS_WIDE, &[TypeAt(0)]), Use(&D_HAS_ANY, S840)])])])),
        Rule::new("integers.td", 118, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMULFIX), Subject::Opcode(G_UMULFIX), Subject::Opcode(G_SMULFIXSAT),
          Subject::Opcode(G_UMULFIXSAT), Subject::Opcode(G_SDIVFIX), Subject::Opcode(G_UDIVFIX),
          Subject::Opcode(G_SDIVFIXSAT), Subject::Opcode(G_UDIVFIXSAT)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D76_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D76_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D76_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S869)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, &[Call(B::And, S206), Bool(false)])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D77_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D77_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D77_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM),
          Subject::Opcode(G_SREM)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D78_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D78_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D78_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S886)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D79_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D79_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D79_ROUNDED, &[])])])])),
        Rule::new("integers.td", 128, "lower by_constant if is_pow2(imm(1)) && (type0.is_scalar || simd(type0))",
            Step::Lower(Method::ByConstant), Call(B::And, &[Call(B::IsPow2, &[Call(B::Immediate, &[Int(1)])]),
                  Call(B::Or, &[Call(B::IsScalar, &[TypeAt(0)]), Use(&D_SIMD, &[TypeAt(0)])])])),
        Rule::new("integers.td", 129, "fewer type0 to type0.element if type0.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("integers.td", 130, "lower by_lanes if type0.is_scalable && !legal(division, type0)",
            Step::Lower(Method::ByLanes), Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]),
                  Call(B::Not, &[Call(B::IsLegal, &[Use(&D_DIVISION, &[]), TypeAt(0)])])])),
        Rule::new("integers.td", 131, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
        Rule::new("integers.td", 132, "lower by_divrem if legal(divrem, type0)",
            Step::Lower(Method::ByDivrem), Call(B::IsLegal, &[Use(&D_DIVREM, &[]), TypeAt(0)])),
        Rule::new("integers.td", 133, "widen type0 to wider(divrem, 0, type0)",
            Step::Widen(0, Call(B::Wider, &[Use(&D_DIVREM, &[]), Int(0), TypeAt(0)])), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UREM), Subject::Opcode(G_SREM)], rules: &[
        Rule::new("integers.td", 136, "lower by_quotient if legal(division, type0)",
            Step::Lower(Method::ByQuotient), Call(B::IsLegal, S908)),
        Rule::new("integers.td", 137, "widen type0 to wider(division, 0, type0)",
            Step::Widen(0, Call(B::Wider, &[Use(&D_DIVISION, &[]), Int(0), TypeAt(0)])), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM),
          Subject::Opcode(G_SREM)], rules: &[
        Rule::new("integers.td", 140, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("integers.td", 141, "lower by_divrem if has_libcall(divrem, type0)",
            Step::Lower(Method::ByDivrem), Call(B::HasLibcall, S912)),
        Rule::new("integers.td", 142, "widen type0 to first(t in Ascending if t.bits > type0.bits && \
            (has_libcall(opcode, t) || has_libcall(divrem, t)))",
            Step::Widen(0, Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::Greater, S354), Call(B::Or,
                          &[Call(B::HasLibcall, S800), Call(B::HasLibcall, &[Use(&D_DIVREM, &[]), Bound(0)])])])])),
              Bool(true)),
        Rule::new("integers.td", 143, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("integers.td", 144, "lower by_constant if is_const(1) && has_any(G_MUL, 0, word) && type0.bits <= 4 * \
            word.bits && !optimizes_size",
            Step::Lower(Method::ByConstant), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::IsConstant, &[Int(1)]), Use(&D_HAS_ANY, S840)]), Call(B::LessOrEqual, &[
                          Call(B::Bits, &[TypeAt(0)]),
                          Call(B::Multiply, &[Int(4), Call(B::Bits, &[Call(B::Word, &[])])])])]),
                  Call(B::Not, &[Call(B::OptimizesSize, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_UREM)], rules: &[
        Rule::new("integers.td", 147, "lower by_loop",
            Step::Lower(Method::ByLoop), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV), Subject::Opcode(G_SREM)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIVREM), Subject::Opcode(G_SDIVREM)], rules: &[
        Rule::new("integers.td", 152, "lower if type0.is_scalable",
            Step::Lower(Method::Usual), Call(B::IsScalable, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIVREM), Subject::Opcode(G_SDIVREM)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D83_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D83_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D83_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S925)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D84_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D84_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D84_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("integers.td", 155, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Bool(true)),
        Rule::new("integers.td", 157, "libcall if has_libcall(opcode, type0) && !has_libcall(if is_signed_division then \
            G_SREM else G_UREM, type0) && !legal(division, type0)",
            Step::Libcall, Call(B::And, &[Call(B::And, &[Call(B::HasLibcall, S793), Call(B::Not, &[Call(B::HasLibcall,
                            &[Call(B::If, &[Use(&D_IS_SIGNED_DIVISION, &[]), Op(G_SREM), Op(G_UREM)]), TypeAt(0)])])]),
                  Call(B::Not, &[Call(B::IsLegal, S908)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIVREM)], rules: &[
        Rule::new("integers.td", 161, "lower by_loop if !takes(G_UDIV, 0, type0) && wider(G_UDIV, 0, type0) == none && \
            first(t in Ascending if t.bits >= type0.bits && (has_libcall(G_UDIV, t) || has_libcall(opcode, t))) == \
            none",
            Step::Lower(Method::ByLoop), Call(B::And, &[Call(B::And, &[
                      Call(B::Not, &[Call(B::Takes, &[Op(G_UDIV), Int(0), TypeAt(0)])]),
                      Call(B::Equal, &[Call(B::Wider, S947), Ty(Type::NONE)])]), Call(B::Equal, &[Call(B::First, &[
                          Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::GreaterOrEqual, S354), Call(B::Or,
                                &[Call(B::HasLibcall, &[Op(G_UDIV), Bound(0)]), Call(B::HasLibcall, S800)])])]),
                      Ty(Type::NONE)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIVREM), Subject::Opcode(G_SDIVREM)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D85_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D85_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D85_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S957)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D86_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D86_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D86_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("integers.td", 173, "widen type0 to first(t in Ascending if t.bits > type0.bits && \
            always_takes(opcode, 0, t) && !is_wide(type0))",
            Step::Widen(0, Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::And, &[
                            Call(B::Greater, S354),
                            Call(B::AlwaysTakes, &[Call(B::CurrentOpcode, &[]), Int(0), Bound(0)])]),
                        Call(B::Not, S342)])])), Call(B::And, &[
                  Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Not, &[Call(B::IsConstant, &[Int(1)])])]),
                  Call(B::Not, &[Call(B::AlwaysTakes, S10)])])),
        Rule::new("integers.td", 174,
            "libcall if has_libcall(opcode, type0) && (!has_barrel || (optimizes_size && is_wide(type0)))",
            Step::Libcall, Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Not, S977)]), Call(B::Not, S979)]),
                  Call(B::And, &[Call(B::HasLibcall, S793), Call(B::Or, &[Call(B::Not, &[Use(&D_HAS_BARREL, &[])]),
                          Call(B::And, &[Call(B::OptimizesSize, &[]), Use(&D_IS_WIDE, &[TypeAt(0)])])])])])),
        Rule::new("integers.td", 175,
            "lower by_loop if is_wide(type0) && !has_barrel && !always_takes(opcode, 0, wider(opcode, 0, type0))",
            Step::Lower(Method::ByLoop), Call(B::And, &[Call(B::And, &[Call(B::And, S981), Call(B::Not, S979)]),
                  Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_WIDE, &[TypeAt(0)]), Call(B::Not, &[Use(&D_HAS_BARREL, &[])])]),
                      Call(B::Not,
                        &[Call(B::AlwaysTakes, &[Call(B::CurrentOpcode, &[]), Int(0), Call(B::Wider, S10)])])])])),
        Rule::new("integers.td", 177,
            "lower through_memory if type0.bits > 8 * word.bits && has_stack && word.bits >= 8 && is_pow2(word.bits)",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[Call(B::And, S993), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Greater, &[Call(B::Bits, &[TypeAt(0)]),
                                  Call(B::Multiply, &[Int(8), Call(B::Bits, &[Call(B::Word, &[])])])]),
                              Call(B::HasStack, &[])]),
                          Call(B::GreaterOrEqual, &[Call(B::Bits, &[Call(B::Word, &[])]), Int(8)])]),
                      Call(B::IsPow2, &[Call(B::Bits, &[Call(B::Word, &[])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("defaults.td", 108, "narrow type0 to word if is_wide(type0) && takes(opcode, 0, word)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, S253)),
        Rule::new("defaults.td", 109, "widen type0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 110, "narrow type0",
            Step::Narrow(0, Call(B::Narrower, S10)), Call(B::And, S155)),
        Rule::new("defaults.td", 116, "widen t to natural(t) if t.is_scalar",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Call(B::IsScalar, &[TypeAt(0)])),
        Rule::new("defaults.td", 117, "narrow t to word if is_wide(t)",
            Step::Narrow(0, Call(B::Word, &[])), Use(&D_IS_WIDE, &[TypeAt(0)])),
        Rule::new("integers.td", 181, "lower if type0.is_scalar && !takes_this(0, type0)",
            Step::Lower(Method::Usual), Call(B::And,
                &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Not, &[Call(B::TakesThis, &[Int(0), TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D88_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D88_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D88_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1010)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D89_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D89_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D89_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 185, "widen type0 to natural(type0)",
            Step::Widen(0, Use(&D_NATURAL, &[TypeAt(0)])), Bool(true)),
        Rule::new("integers.td", 186, "narrow type0 to word if is_wide(type0)",
            Step::Narrow(0, Call(B::Word, &[])), Use(&D_IS_WIDE, &[TypeAt(0)])),
        Rule::new("integers.td", 187, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR), Subject::Opcode(G_FSHL),
          Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D90_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D90_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D90_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1026)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D91_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D91_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D91_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("integers.td", 192, "lower by_reverse if always_takes(if opcode == G_ROTL then G_ROTR else G_ROTL, 0, \
            type0) && !takes(opcode, 0, type0)",
            Step::Lower(Method::ByReverse), Call(B::And, &[Call(B::AlwaysTakes, &[Call(B::If,
                        &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_ROTL)]), Op(G_ROTR), Op(G_ROTL)]), Int(0),
                      TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])])),
        Rule::new("integers.td", 193, "lower by_funnel if takes(G_FSHL, 0, type0) || takes(G_FSHR, 0, type0)",
            Step::Lower(Method::ByFunnel), Call(B::Or,
                &[Call(B::Takes, &[Op(G_FSHL), Int(0), TypeAt(0)]), Call(B::Takes, &[Op(G_FSHR), Int(0), TypeAt(0)])])),
        Rule::new("integers.td", 194, "lower by_loop if !is_const(1) && !has_barrel && type0.is_scalar",
            Step::Lower(Method::ByLoop), Call(B::And, &[
                  Call(B::And, &[Call(B::Not, S977), Call(B::Not, &[Use(&D_HAS_BARREL, &[])])]),
                  Call(B::IsScalar, &[TypeAt(0)])])),
        Rule::new("integers.td", 195, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL), Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("integers.td", 198, "lower by_reverse if always_takes(if opcode == G_FSHL then G_FSHR else G_FSHL, 0, \
            type0) && !takes(opcode, 0, type0) && !is_const(2)",
            Step::Lower(Method::ByReverse), Call(B::And, &[Call(B::And, &[Call(B::AlwaysTakes, &[Call(B::If,
                            &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_FSHL)]), Op(G_FSHR), Op(G_FSHL)]),
                          Int(0), TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])]),
                  Call(B::Not, &[Call(B::IsConstant, &[Int(2)])])])),
        Rule::new("integers.td", 199, "lower by_loop if !is_const(2) && !has_barrel && type0.is_scalar",
            Step::Lower(Method::ByLoop), Call(B::And, &[
                  Call(B::And, &[Call(B::Not, S1055), Call(B::Not, &[Use(&D_HAS_BARREL, &[])])]),
                  Call(B::IsScalar, &[TypeAt(0)])])),
        Rule::new("integers.td", 200, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SBFX), Subject::Opcode(G_UBFX)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("integers.td", 204, "widen type0 if !takes(opcode, 0, type0)",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::Not, &[Call(B::Takes, S10)])),
        Rule::new("integers.td", 205, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTLZ_ZERO_UNDEF), Subject::Opcode(G_CTTZ),
          Subject::Opcode(G_CTTZ_ZERO_UNDEF), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("defaults.td", 90, "widen type0 to up0",
            Step::Widen(0, Use(&D_UP0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 91, "narrow type0 to down0",
            Step::Narrow(0, Use(&D_DOWN0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 92, "widen type0 if !takes(opcode, 0, type0) && type0.is_scalar",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S698)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D92_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D92_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D92_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1059)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D93_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D93_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D93_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(1, Call(B::WithLanes, S626)), Call(B::And, S745)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(1, Call(B::Shorter, S633)), Call(B::And, S746)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(1, Call(B::Element, &[TypeAt(1)])), Call(B::And, S634)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S637)),
        Rule::new("integers.td", 209, "narrow type1 to word if is_wide(type1)",
            Step::Narrow(1, Call(B::Word, &[])), Use(&D_IS_WIDE, &[TypeAt(1)])),
        Rule::new("integers.td", 210, "widen type1 if !takes(opcode, 1, type1)",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::Not, &[Call(B::Takes, S11)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("integers.td", 215, "lower by_zero_undef if takes(partial, 1, type1)",
            Step::Lower(Method::ByZeroUndef), Call(B::Takes, &[Use(&D_PARTIAL, &[]), Int(1), TypeAt(1)])),
        Rule::new("integers.td", 216, "widen type1 to wider(partial, 1, type1)",
            Step::Widen(1, Call(B::Wider, S1077)), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 215, "lower by_zero_undef if takes(partial, 1, type1)",
            Step::Lower(Method::ByZeroUndef), Call(B::Takes, &[Use(&D95_PARTIAL, &[]), Int(1), TypeAt(1)])),
        Rule::new("integers.td", 216, "widen type1 to wider(partial, 1, type1)",
            Step::Widen(1, Call(B::Wider, S1080)), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 220, "widen type1 to wider(G_CTLZ, 1, type1) if !takes(G_CTLZ, 1, type1)",
            Step::Widen(1, Call(B::Wider, &[Op(G_CTLZ), Int(1), TypeAt(1)])), Call(B::Not, &[Call(B::Takes, S1081)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 223, "widen type1 to wider(G_CTTZ, 1, type1) if !takes(G_CTTZ, 1, type1)",
            Step::Widen(1, Call(B::Wider, &[Op(G_CTTZ), Int(1), TypeAt(1)])), Call(B::Not, &[Call(B::Takes, S1083)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 227, "lower by_ctlz if takes(G_CTLZ, 1, type1)",
            Step::Lower(Method::ByCtlz), Call(B::And,
                &[Call(B::Not, &[Call(B::Takes, &[Op(G_CTPOP), Int(1), TypeAt(1)])]), Call(B::Takes, S1081)])),
        Rule::new("integers.td", 228, "widen type1 to wider(G_CTLZ, 1, type1)",
            Step::Widen(1, Call(B::Wider, S1081)), Call(B::Not, &[Call(B::Takes, S1085)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTLZ_ZERO_UNDEF), Subject::Opcode(G_CTTZ),
          Subject::Opcode(G_CTTZ_ZERO_UNDEF), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP), Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D96_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D96_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D96_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1089)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D97_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D97_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D97_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("integers.td", 234, "widen type0 if opcode != G_BSWAP || width(wider(opcode, 0, type0)) % 8 == 0",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::Or, &[
                  Call(B::Not, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_BSWAP)])]),
                  Call(B::Equal, &[Call(B::Remainder, &[Use(&D_WIDTH, &[Call(B::Wider, S10)]), Int(8)]), Int(0)])])),
        Rule::new("integers.td", 235,
            "narrow type0 to word if is_wide(type0) && (opcode != G_BSWAP || word.bits % 8 == 0)",
            Step::Narrow(0, Call(B::Word, &[])), Call(B::And, &[Use(&D_IS_WIDE, &[TypeAt(0)]), Call(B::Or,
                    &[Call(B::Not, &[Call(B::Equal, S1105)]), Call(B::Equal, &[Call(B::Remainder, S1002), Int(0)])])])),
        Rule::new("integers.td", 236, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FMAD)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS), Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D98_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D98_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D98_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1115)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D99_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D99_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D99_ROUNDED, &[])])])])),
        Rule::new("floats.td", 19, "fewer type0 to type0.element if type0.is_fixed && !takes(G_AND, 0, type0)",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])),
              Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S295)])])),
        Rule::new("floats.td", 20, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSUB)], rules: &[
        Rule::new("floats.td", 24, "lower if legal(G_FADD, type0)",
            Step::Lower(Method::Usual), Call(B::IsLegal, &[Op(G_FADD), TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FPOW), Subject::Opcode(G_FATAN2),
          Subject::Opcode(G_FEXP), Subject::Opcode(G_FEXP2), Subject::Opcode(G_FEXP10), Subject::Opcode(G_FLOG),
          Subject::Opcode(G_FLOG2), Subject::Opcode(G_FLOG10), Subject::Opcode(G_FSIN), Subject::Opcode(G_FCOS),
          Subject::Opcode(G_FTAN), Subject::Opcode(G_FASIN), Subject::Opcode(G_FACOS), Subject::Opcode(G_FATAN),
          Subject::Opcode(G_FSINH), Subject::Opcode(G_FCOSH), Subject::Opcode(G_FTANH)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::BF16)])),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D100_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D100_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D100_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1134)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)),
              Call(B::And, &[Call(B::And, S206), Call(B::Equal, &[Use(&D_WIDTH, &[TypeAt(0)]), Int(16)])])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D101_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S1143), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D101_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D101_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 13, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("floats.td", 14, "widen type0 to wider_format if type0.is_scalar",
            Step::Widen(0, Use(&D_WIDER_FORMAT, &[])), Call(B::IsScalar, &[TypeAt(0)])),
        Rule::new("floats.td", 28, "unsupported \"neither the machine nor its runtime computes it\"",
            Step::Unsupported("neither the machine nor its runtime computes it"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D105_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D105_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D105_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1157)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, &[Call(B::And, S206), Call(B::Equal, S1143)])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D106_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S1143), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D106_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D106_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 32, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("floats.td", 33, "unsupported \"neither the machine nor its runtime computes it\" if type0.bits > 64",
            Step::Unsupported("neither the machine nor its runtime computes it"),
              Call(B::Greater, &[Call(B::Bits, &[TypeAt(0)]), Int(64)])),
        Rule::new("floats.td", 34, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREM), Subject::Opcode(G_FSINCOS), Subject::Opcode(G_FMODF)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D107_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D107_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D107_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1175)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S1166)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D108_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S1143), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D108_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D108_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 13, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("floats.td", 14, "widen type0 to wider_format if type0.is_scalar",
            Step::Widen(0, Use(&D_WIDER_FORMAT, &[])), Call(B::IsScalar, &[TypeAt(0)])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCANONICALIZE)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D109_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D109_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D109_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1191)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D110_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D110_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D110_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(0, Call(B::WithLanes, S233)), Call(B::And, S557)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(0, Call(B::Shorter, S536)), Call(B::And, S558)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, S537)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S540)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STRICT_FADD), Subject::Opcode(G_STRICT_FSUB),
          Subject::Opcode(G_STRICT_FMUL), Subject::Opcode(G_STRICT_FDIV), Subject::Opcode(G_STRICT_FREM),
          Subject::Opcode(G_STRICT_FMA), Subject::Opcode(G_STRICT_FSQRT), Subject::Opcode(G_STRICT_FLDEXP)], rules: &[
        Rule::new("floats.td", 55, "lower if !is_on(\"Machine.has_fp_environment\")",
            Step::Lower(Method::Usual), Call(B::Not, &[Call(B::Setting, &[Str("Machine.has_fp_environment")])])),
        Rule::new("floats.td", 56, "unsupported \"no strict operation converts a bf16\" if type0.element == bf16",
            Step::Unsupported("no strict operation converts a bf16"), Call(B::Equal, S1133)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STRICT_FADD), Subject::Opcode(G_STRICT_FSUB),
          Subject::Opcode(G_STRICT_FMUL), Subject::Opcode(G_STRICT_FDIV), Subject::Opcode(G_STRICT_FREM),
          Subject::Opcode(G_STRICT_FMA), Subject::Opcode(G_STRICT_FSQRT)], rules: &[
        Rule::new("floats.td", 59, "lower if opcode == G_STRICT_FSUB && selects(G_STRICT_FADD, type0)",
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FSUB)]),
                  Call(B::Selects, &[Op(G_STRICT_FADD), TypeAt(0)])])),
        Rule::new("floats.td", 60, "lower if has_stack && !type0.is_scalable && selects(relaxed, type0)",
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::And, &[Call(B::HasStack, &[]), Call(B::Not, &[Call(B::IsScalable, &[TypeAt(0)])])]),
                  Call(B::Selects, &[Use(&D_RELAXED, &[]), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STRICT_FADD), Subject::Opcode(G_STRICT_FSUB),
          Subject::Opcode(G_STRICT_FMUL), Subject::Opcode(G_STRICT_FDIV), Subject::Opcode(G_STRICT_FREM),
          Subject::Opcode(G_STRICT_FMA), Subject::Opcode(G_STRICT_FSQRT)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D112_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D112_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D112_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1227)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D113_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D113_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D113_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 63, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("floats.td", 64, "widen type0 to s32 if opcode != G_STRICT_FMA && promotes_strictly(s32)",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And,
                &[Call(B::Not, &[Call(B::Equal, S1218)]), Use(&D_PROMOTES_STRICTLY, &[Ty(Type::scalar(32))])])),
        Rule::new("floats.td", 65, "widen type0 to s64 if opcode == G_STRICT_FMA && promotes_strictly(s64)",
            Step::Widen(0, Ty(Type::scalar(64))),
              Call(B::And, &[Call(B::Equal, S1218), Use(&D_PROMOTES_STRICTLY, &[Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_ROUND), Subject::Opcode(G_INTRINSIC_ROUNDEVEN),
          Subject::Opcode(G_INTRINSIC_TRUNC)], rules: &[
        Rule::new("floats.td", 72, "lower if type0.is_scalable && type0.element != bf16 && takes(G_ICMP, 1, type0)",
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1133)])]),
                  Call(B::Takes, &[Op(G_ICMP), Int(1), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_ROUND), Subject::Opcode(G_INTRINSIC_ROUNDEVEN),
          Subject::Opcode(G_INTRINSIC_TRUNC)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D116_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D116_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D116_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1263)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S1166)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D117_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S1143), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D117_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D117_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 75, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("floats.td", 76, "widen type0 to s32 if type0 == s16 && can(opcode, s32)",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And,
                &[Call(B::Equal, S1244), Use(&D_CAN, &[Call(B::CurrentOpcode, &[]), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FRINT), Subject::Opcode(G_FNEARBYINT),
          Subject::Opcode(G_INTRINSIC_ROUNDEVEN)], rules: &[
        Rule::new("floats.td", 80,
            "lower by_addition if selects(G_FADD, type0) && takes(G_FCMP, 1, type0) && !takes(G_FADD, 0, s80)",
            Step::Lower(Method::ByAddition), Call(B::And, &[Call(B::And,
                    &[Call(B::Selects, &[Op(G_FADD), TypeAt(0)]), Call(B::Takes, &[Op(G_FCMP), Int(1), TypeAt(0)])]),
                  Call(B::Not, &[Call(B::Takes, &[Op(G_FADD), Int(0), Ty(Type::scalar(80))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_ROUND), Subject::Opcode(G_INTRINSIC_ROUNDEVEN)],
        rules: &[
        Rule::new("floats.td", 83, "lower by_trunc if legal(G_INTRINSIC_TRUNC, type0)",
            Step::Lower(Method::ByTrunc), Call(B::IsLegal, &[Op(G_INTRINSIC_TRUNC), TypeAt(0)])),
        Rule::new("floats.td", 84, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTRINSIC_TRUNC)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("floats.td", 91, "lower by_predicates if legal(opcode, type0, type1)",
            Step::Lower(Method::ByPredicates), Call(B::IsLegal, S259)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::BF16)])),
        Rule::new("defaults.td", 90, "widen type0 to up0",
            Step::Widen(0, Use(&D_UP0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 91, "narrow type0 to down0",
            Step::Narrow(0, Use(&D_DOWN0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 92, "widen type0 if !takes(opcode, 0, type0) && type0.is_scalar",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S698)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D118_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D118_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D118_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1288)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)),
              Call(B::And, &[Call(B::And, S611), Call(B::Equal, &[Use(&D_WIDTH, &[TypeAt(1)]), Int(16)])])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D119_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S1297), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D119_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D119_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(1, Call(B::Element, &[TypeAt(1)])), Call(B::IsFixed, &[TypeAt(1)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(1)])),
        Rule::new("floats.td", 94, "libcall if has_libcall(opcode, type0, type1)",
            Step::Libcall, Call(B::HasLibcall, S259)),
        Rule::new("floats.td", 95, "widen type1 if type1.bits == 16",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Int(16)])),
        Rule::new("floats.td", 96, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IS_FPCLASS)], rules: &[
        Rule::new("defaults.td", 90, "widen type0 to up0",
            Step::Widen(0, Use(&D_UP0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 91, "narrow type0 to down0",
            Step::Narrow(0, Use(&D_DOWN0, &[])), Call(B::Takes, S11)),
        Rule::new("defaults.td", 92, "widen type0 if !takes(opcode, 0, type0) && type0.is_scalar",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S698)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D120_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D120_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D120_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1307)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, &[Call(B::And, S611), Bool(false)])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D121_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D121_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D121_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 80,
            "more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)))",
            Step::More(1, Call(B::WithLanes, S626)), Call(B::And, S745)),
        Rule::new("defaults.td", 81, "fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t))",
            Step::Fewer(1, Call(B::Shorter, S633)), Call(B::And, S746)),
        Rule::new("defaults.td", 82, "fewer t to t.element",
            Step::Fewer(1, Call(B::Element, &[TypeAt(1)])), Call(B::And, S634)),
        Rule::new("defaults.td", 84, "lower by_lanes if t.is_scalable && !simd(t)",
            Step::Lower(Method::ByLanes), Call(B::And, S637)),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINNUM_IEEE),
          Subject::Opcode(G_FMAXNUM_IEEE), Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM),
          Subject::Opcode(G_FMINIMUMNUM), Subject::Opcode(G_FMAXIMUMNUM)], rules: &[
        Rule::new("floats.td", 102, "lower if type0.is_scalable && takes(G_FCMP, 1, type0)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Takes, S1281)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINNUM_IEEE),
          Subject::Opcode(G_FMAXNUM_IEEE), Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM),
          Subject::Opcode(G_FMINIMUMNUM), Subject::Opcode(G_FMAXIMUMNUM)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D122_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D122_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D122_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1325)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S1166)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D123_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S1143), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D123_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D123_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 105, "lower if takes(G_FCMP, 1, type0)",
            Step::Lower(Method::Usual), Call(B::Takes, S1281)),
        Rule::new("floats.td", 106, "libcall if has_libcall(opcode, type0)",
            Step::Libcall, Call(B::HasLibcall, S793)),
        Rule::new("floats.td", 107, "widen type0 to s32 if type0 == s16 && (takes(G_FCMP, 1, s32) || can(opcode, s32))",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And, &[Call(B::Equal, S1244),
                  Call(B::Or, &[Call(B::Takes, &[Op(G_FCMP), Int(1), Ty(Type::scalar(32))]), Use(&D_CAN, S1279)])])),
        Rule::new("floats.td", 108, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STRICT_FLDEXP)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D124_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D124_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D124_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1344)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D125_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D125_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D125_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 116, "lower if has_stack && !type0.is_scalable && selects(G_FLDEXP, type0, type1)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, &[Call(B::HasStack, &[]), Call(B::Not, S1212)]),
                  Call(B::Selects, &[Op(G_FLDEXP), TypeAt(0), TypeAt(1)])])),
        Rule::new("floats.td", 117, "libcall if has_libcall(opcode, type0, type1)",
            Step::Libcall, Call(B::HasLibcall, S259)),
        Rule::new("floats.td", 118, "widen type1 to c_int if type1.bits < c_int.bits",
            Step::Widen(1, Use(&D_C_INT, &[])),
              Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Use(&D_C_INT, &[])])])),
        Rule::new("floats.td", 119, "narrow type1 to c_int if type1.bits > c_int.bits",
            Step::Narrow(1, Use(&D_C_INT, &[])), Call(B::Greater, S1366)),
        Rule::new("floats.td", 120, "widen type0 to s32 if promotes_strictly(s32)",
            Step::Widen(0, Ty(Type::scalar(32))), Use(&D_PROMOTES_STRICTLY, &[Ty(Type::scalar(32))])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STRICT_FADD), Subject::Opcode(G_STRICT_FSUB),
          Subject::Opcode(G_STRICT_FMUL), Subject::Opcode(G_STRICT_FDIV), Subject::Opcode(G_STRICT_FREM),
          Subject::Opcode(G_STRICT_FMA), Subject::Opcode(G_STRICT_FSQRT), Subject::Opcode(G_STRICT_FLDEXP)], rules: &[
        Rule::new("floats.td", 123,
            "unsupported \"no instruction or libcall computes it with its rounding mode and exceptions\"",
            Step::Unsupported("no instruction or libcall computes it with its rounding mode and exceptions"),
              Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FLDEXP), Subject::Opcode(G_FFREXP), Subject::Opcode(G_FPOWI)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D127_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D127_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D127_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1367)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S1166)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D128_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, S1143), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D128_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D128_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 127, "libcall if has_libcall(opcode, type0, type1)",
            Step::Libcall, Call(B::HasLibcall, S259)),
        Rule::new("floats.td", 128, "widen type1 to c_int if type1.bits < c_int.bits",
            Step::Widen(1, Use(&D_C_INT, &[])), Call(B::Less, S1366)),
        Rule::new("floats.td", 129, "narrow type1 to c_int if type1.bits > c_int.bits && opcode != G_FPOWI",
            Step::Narrow(1, Use(&D_C_INT, &[])), Call(B::And, &[Call(B::Greater, S1366),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_FPOWI)])])])),
        Rule::new("floats.td", 130,
            "widen type0 to s32 if type0 == s16 && (takes(opcode, 0, s32) || has_libcall(opcode, s32, s32))",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And, &[Call(B::Equal, S1244), Call(B::Or, &[
                      Call(B::Takes, &[Call(B::CurrentOpcode, &[]), Int(0), Ty(Type::scalar(32))]), Call(B::HasLibcall,
                        &[Call(B::CurrentOpcode, &[]), Ty(Type::scalar(32)), Ty(Type::scalar(32))])])])),
        Rule::new("floats.td", 131, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1287)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D129_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D129_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D129_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1390)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D130_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D130_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D130_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 137, "libcall if has_libcall(opcode, type0, type1)",
            Step::Libcall, Call(B::HasLibcall, S259)),
        Rule::new("floats.td", 138, "widen type1 to first(t in Formats if t.bits > width(type1) && t.bits < \
            width(type0) && (legal(opcode, type1.with_element(t), type1) || has_libcall(opcode, t, type1)))",
            Step::Widen(1, Call(B::First, &[Use(&D_FORMATS, &[]), Call(B::And, &[
                        Call(B::And, &[Call(B::Greater, S254), Call(B::Less, S691)]), Call(B::Or, &[Call(B::IsLegal,
                              &[Call(B::CurrentOpcode, &[]), Call(B::WithElement, &[TypeAt(1), Bound(0)]), TypeAt(1)]),
                            Call(B::HasLibcall, S355)])])])), Bool(true)),
        Rule::new("floats.td", 140, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC), Subject::Opcode(G_INTRINSIC_FPTRUNC_ROUND)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D131_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D131_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D131_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1411)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S1316)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D132_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D132_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D132_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 143, "libcall if has_libcall(opcode, type0, type1)",
            Step::Libcall, Call(B::HasLibcall, S259)),
        Rule::new("floats.td", 144, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI), Subject::Opcode(G_LROUND),
          Subject::Opcode(G_LLROUND), Subject::Opcode(G_INTRINSIC_LRINT), Subject::Opcode(G_INTRINSIC_LLRINT)],
        rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1287)),
        Rule::new("floats.td", 154, "widen type0 to converts_to",
            Step::Widen(0, Use(&D_CONVERTS_TO, &[])), Bool(true)),
        Rule::new("floats.td", 155, "widen type1 to converts_from if type0.is_vector && width(type1) >= 16",
            Step::Widen(1, Use(&D_CONVERTS_FROM, &[])),
              Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::GreaterOrEqual, S1297)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("floats.td", 158, "narrow type0 to s32 if width(type1) == 16 && width(type0) > 32 && type0.is_scalar",
            Step::Narrow(0, Ty(Type::scalar(32))), Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, S1297), Call(B::Greater, &[Use(&D_WIDTH, &[TypeAt(0)]), Int(32)])]),
                  Call(B::IsScalar, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("floats.td", 161, "lower by_signed if legal(G_FPTOSI, type0, type1)",
            Step::Lower(Method::BySigned), Call(B::IsLegal, &[Op(G_FPTOSI), TypeAt(0), TypeAt(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI), Subject::Opcode(G_LROUND),
          Subject::Opcode(G_LLROUND), Subject::Opcode(G_INTRINSIC_LRINT), Subject::Opcode(G_INTRINSIC_LLRINT)],
        rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D137_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D137_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D137_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1445)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S1316)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D138_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D138_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D138_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 165, "widen type1 to s32 if type1 == s16 && has_single",
            Step::Widen(1, Ty(Type::scalar(32))),
              Call(B::And, &[Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))]), Use(&D_HAS_SINGLE, &[])])),
        Rule::new("floats.td", 166, "libcall if has_libcall(opcode, type0, type1)",
            Step::Libcall, Call(B::HasLibcall, S259)),
        Rule::new("floats.td", 167,
            "widen type0 to first(t in Ascending if t.bits > type0.bits && has_libcall(opcode, t, type1))",
            Step::Widen(0, Call(B::First,
                  &[Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::Greater, S354), Call(B::HasLibcall, S355)])])),
              Bool(true)),
        Rule::new("floats.td", 168, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT), Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1287)),
        Rule::new("floats.td", 172, "widen type0 to up0",
            Step::Widen(0, Use(&D_UP0, &[])), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT), Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D140_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D140_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D140_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1467)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S1316)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D141_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D141_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D141_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 175, "widen type1 to s32 if type1 == s16 && has_single && !takes(G_FCMP, 1, s16)",
            Step::Widen(1, Ty(Type::scalar(32))), Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, S1461), Use(&D_HAS_SINGLE, &[])]),
                  Call(B::Not, &[Call(B::Takes, &[Op(G_FCMP), Int(1), Ty(Type::scalar(16))])])])),
        Rule::new("floats.td", 176, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("floats.td", 8, "lower by_single if t.element == bf16",
            Step::Lower(Method::BySingle), Call(B::Equal, S1133)),
        Rule::new("floats.td", 180, "widen type1 to converts_from",
            Step::Widen(1, Use(&D_CONVERTS_FROM, &[])), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("floats.td", 183, "lower by_signed if legal(G_SITOFP, type0, type1)",
            Step::Lower(Method::BySigned), Call(B::IsLegal, &[Op(G_SITOFP), TypeAt(0), TypeAt(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D142_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D142_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D142_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1488)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D143_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D143_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D143_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("floats.td", 186, "libcall if has_libcall(opcode, type0, type1)",
            Step::Libcall, Call(B::HasLibcall, S259)),
        Rule::new("floats.td", 187,
            "widen type1 to first(t in Ascending if t.bits > type1.bits && has_libcall(opcode, type0, t))",
            Step::Widen(1, Call(B::First,
                  &[Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::Greater, S360), Call(B::HasLibcall, S363)])])),
              Bool(true)),
        Rule::new("floats.td", 188, "widen type0 to s32 if type0 == s16 && has_single && type1.bits <= 64",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, S1244), Use(&D_HAS_SINGLE, &[])]),
                  Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(1)]), Int(64)])])),
        Rule::new("floats.td", 189, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_FPENV), Subject::Opcode(G_SET_FPENV), Subject::Opcode(G_RESET_FPENV),
          Subject::Opcode(G_GET_FPMODE), Subject::Opcode(G_SET_FPMODE), Subject::Opcode(G_RESET_FPMODE)], rules: &[
        Rule::new("floats.td", 193, "libcall if has_libcall(opcode)",
            Step::Libcall, Call(B::HasLibcall, &[Call(B::CurrentOpcode, &[])])),
        Rule::new("floats.td", 194,
            "unsupported \"the runtime has no C library to reach the floating-point environment\"",
            Step::Unsupported("the runtime has no C library to reach the floating-point environment"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR), Subject::Opcode(G_CONCAT_VECTORS)], rules: &[
        Rule::new("defaults.td", 121, "bitcast t to integers(t) if has_pointers(t) && !takes(opcode, i, t)",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::And, S154)),
        Rule::new("vectors.td", 4,
            "fewer type0 if !takes(opcode, 0, type0) && shorter(opcode, 0, type0).lanes > type1.lanes",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, &[Call(B::Not, &[Call(B::Takes, S10)]),
                  Call(B::Greater, &[Call(B::Lanes, &[Call(B::Shorter, S10)]), Call(B::Lanes, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("vectors.td", 7, "lower through_memory if needs_memory(type0, G_INSERT_VECTOR_ELT, 0)",
            Step::Lower(Method::ThroughMemory), Use(&D_NEEDS_MEMORY, &[TypeAt(0), Op(G_INSERT_VECTOR_ELT), Int(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR), Subject::Opcode(G_CONCAT_VECTORS),
          Subject::Opcode(G_BUILD_VECTOR_TRUNC), Subject::Opcode(G_STEP_VECTOR), Subject::Opcode(G_EXTRACT_SUBVECTOR),
          Subject::Opcode(G_INSERT_SUBVECTOR), Subject::Opcode(G_VECTOR_COMPRESS)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SPLAT_VECTOR)], rules: &[
        Rule::new("defaults.td", 121, "bitcast t to integers(t) if has_pointers(t) && !takes(opcode, i, t)",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::And, S154)),
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("vectors.td", 12,
            "fewer type0 to type0.with_lanes(1 << cttz(type0.lanes)) if type0.is_scalable && !is_pow2(type0.lanes)",
            Step::Fewer(0, Call(B::WithLanes, S240)),
              Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::IsPow2, S171)])])),
        Rule::new("vectors.td", 13, "fewer type0 if type0.is_scalable && !takes(opcode, 0, type0)",
            Step::Fewer(0, Call(B::Shorter, S10)),
              Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])])),
        Rule::new("vectors.td", 14, "widen type0 if type0.is_scalable && !takes(opcode, 0, type0)",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S1515)),
        Rule::new("vectors.td", 15, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 35,
            "lower (G_INSERT_VECTOR_ELT(_, lane, 0), 0) => lane if type1.is_scalable && lane.type == type0",
            Step::Rewrite(&P32), Call(B::IsScalable, &[TypeAt(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 20, "widen type2 to first(t in Ascending if t.bits > type2.bits && handled(opcode, \
            type0, type1, t)) if !takes(opcode, 2, type2)",
            Step::Widen(2, Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And, &[
                        Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[TypeAt(2)])]),
                        Call(B::IsHandled, &[Call(B::CurrentOpcode, &[]), TypeAt(0), TypeAt(1), Bound(0)])])])),
              Call(B::And, &[Call(B::Takes, S11),
                  Call(B::Not, &[Call(B::Takes, &[Call(B::CurrentOpcode, &[]), Int(2), TypeAt(2)])])])),
        Rule::new("vectors.td", 22, "narrow type2 to first(t in Descending if t.bits < type2.bits && t.bits > 1 && \
            handled(opcode, type0, type1, t)) if !takes(opcode, 2, type2)",
            Step::Narrow(2, Call(B::First, &[Use(&D_DESCENDING, &[]), Call(B::And, &[
                        Call(B::And, &[Call(B::Less, S1524), Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Int(1)])]),
                        Call(B::IsHandled, S1525)])])),
              Call(B::And, &[Call(B::Takes, S11), Call(B::Not, &[Call(B::Takes, S1528)])])),
        Rule::new("vectors.td", 25,
            "bitcast vector to integers(vector) if has_pointers(vector) && has_near(opcode, i, integers(vector))",
            Step::Bitcast(1, Use(&D_INTEGERS, &[TypeAt(1)])), Call(B::And, &[Call(B::Not, &[Call(B::Takes, S11)]),
                  Call(B::And, &[Use(&D_HAS_POINTERS, &[TypeAt(1)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D_INTEGERS, &[TypeAt(1)])])])])),
        Rule::new("vectors.td", 26, "widen vector to wider(opcode, i, vector)",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::Not, &[Call(B::Takes, S11)])),
        Rule::new("vectors.td", 27, "fewer vector to shorter(opcode, i, vector) if index_is_const",
            Step::Fewer(1, Call(B::Shorter, S11)),
              Call(B::And, &[Call(B::Not, &[Call(B::Takes, S11)]), Call(B::IsConstant, &[Int(1)])])),
        Rule::new("vectors.td", 30,
            "lower through_memory if !index_is_const && has_stack && vector.lanes > 4 && vector.is_fixed",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::Not, S977), Call(B::HasStack, &[])]), Call(B::Greater, S577)]),
                  Call(B::IsFixed, &[TypeAt(1)])])),
        Rule::new("vectors.td", 31, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 20, "widen type2 to first(t in Ascending if t.bits > type2.bits && handled(opcode, \
            type0, type1, t)) if !takes(opcode, 2, type2)",
            Step::Widen(2, Call(B::First,
                  &[Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::Greater, S1524), Call(B::IsHandled, S1525)])])),
              Call(B::And, &[Call(B::Takes, S10), Call(B::Not, &[Call(B::Takes, S1528)])])),
        Rule::new("vectors.td", 22, "narrow type2 to first(t in Descending if t.bits < type2.bits && t.bits > 1 && \
            handled(opcode, type0, type1, t)) if !takes(opcode, 2, type2)",
            Step::Narrow(2, Call(B::First, &[Use(&D_DESCENDING, &[]), Call(B::And,
                      &[Call(B::And, &[Call(B::Less, S1524), Call(B::Greater, S1531)]), Call(B::IsHandled, S1525)])])),
              Call(B::And, S1546)),
        Rule::new("vectors.td", 25,
            "bitcast vector to integers(vector) if has_pointers(vector) && has_near(opcode, i, integers(vector))",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::And, &[Call(B::Not, &[Call(B::Takes, S10)]),
                  Call(B::And, &[Use(&D_HAS_POINTERS, &[TypeAt(0)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D_INTEGERS, &[TypeAt(0)])])])])),
        Rule::new("vectors.td", 26, "widen vector to wider(opcode, i, vector)",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::Not, &[Call(B::Takes, S10)])),
        Rule::new("vectors.td", 27, "fewer vector to shorter(opcode, i, vector) if index_is_const",
            Step::Fewer(0, Call(B::Shorter, S10)),
              Call(B::And, &[Call(B::Not, &[Call(B::Takes, S10)]), Call(B::IsConstant, &[Int(2)])])),
        Rule::new("vectors.td", 30,
            "lower through_memory if !index_is_const && has_stack && vector.lanes > 4 && vector.is_fixed",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Call(B::Not, S1055), Call(B::HasStack, &[])]), Call(B::Greater, S160)]),
                  Call(B::IsFixed, &[TypeAt(0)])])),
        Rule::new("vectors.td", 31, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHUFFLE_VECTOR)], rules: &[
        Rule::new("vectors.td", 41, "bitcast type0 to integers(type0) if has_pointers(type0) && type0.is_vector && \
            has_near(opcode, 0, integers(type0))",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::And, &[
                  Call(B::And, &[Use(&D_HAS_POINTERS, &[TypeAt(0)]), Call(B::IsVector, &[TypeAt(0)])]),
                  Use(&D_HAS_NEAR, S1550)])),
        Rule::new("vectors.td", 43, "more type0 to type1 if type0.lanes < type1.lanes && takes(opcode, 0, type1)",
            Step::More(0, TypeAt(1)), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::IsFixed, &[TypeAt(1)])]),
                      Call(B::Not, &[Call(B::Equal, &[TypeAt(0), TypeAt(1)])])]), Call(B::And, &[
                      Call(B::Less, &[Call(B::Lanes, &[TypeAt(0)]), Call(B::Lanes, &[TypeAt(1)])]),
                      Call(B::Takes, &[Call(B::CurrentOpcode, &[]), Int(0), TypeAt(1)])])])),
        Rule::new("vectors.td", 44, "more type1 to type0 if type1.lanes < type0.lanes && takes(opcode, 0, type0)",
            Step::More(1, TypeAt(0)), Call(B::And, &[Call(B::And, &[Call(B::And, S1559), Call(B::Not, S1560)]),
                  Call(B::And, &[Call(B::Less, &[Call(B::Lanes, &[TypeAt(1)]), Call(B::Lanes, &[TypeAt(0)])]),
                      Call(B::Takes, S10)])])),
        Rule::new("vectors.td", 45, "fewer type0 if !takes(opcode, 0, type0)",
            Step::Fewer(0, Call(B::Shorter, S10)),
              Call(B::And, &[Call(B::And, S1566), Call(B::Not, &[Call(B::Takes, S10)])])),
        Rule::new("vectors.td", 46, "lower",
            Step::Lower(Method::Usual), Call(B::And, S1566)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHUFFLE_VECTOR)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D144_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D144_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D144_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1571)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D145_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D145_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D145_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_ADD), Subject::Opcode(G_VECREDUCE_MUL),
          Subject::Opcode(G_VECREDUCE_AND), Subject::Opcode(G_VECREDUCE_OR), Subject::Opcode(G_VECREDUCE_XOR),
          Subject::Opcode(G_VECREDUCE_SMAX), Subject::Opcode(G_VECREDUCE_SMIN), Subject::Opcode(G_VECREDUCE_UMAX),
          Subject::Opcode(G_VECREDUCE_UMIN)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D146_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D146_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D146_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1587)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D147_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D147_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D147_ROUNDED, &[])])])])),
        Rule::new("vectors.td", 53, "fewer type1 to shorter(G_ADD, 0, type1)",
            Step::Fewer(1, Call(B::Shorter, S633)), Bool(true)),
        Rule::new("vectors.td", 54, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_FADD), Subject::Opcode(G_VECREDUCE_FMUL),
          Subject::Opcode(G_VECREDUCE_FMAX), Subject::Opcode(G_VECREDUCE_FMIN), Subject::Opcode(G_VECREDUCE_FMAXIMUM),
          Subject::Opcode(G_VECREDUCE_FMINIMUM)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S700)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(1, Use(&D148_PADDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(1)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D148_PADDED, &[]), TypeAt(1)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D148_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(1, Call(B::WithLanes, S707)), Call(B::And, &[Call(B::And, S611),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, &[Call(B::Equal, S1603)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(1, Call(B::Shorter, S11)), Call(B::And, S611)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S1316)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(1, Call(B::Longer, S11)), Call(B::And, S613)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(1, Use(&D149_ROUNDED, &[])), Call(B::And, &[Call(B::And, S611), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D149_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(1)])])]),
                          Call(B::Not, S621)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(1), Use(&D149_ROUNDED, &[])])])])),
        Rule::new("vectors.td", 58, "fewer type1 to shorter(G_FADD, 0, type1)",
            Step::Fewer(1, Call(B::Shorter, &[Op(G_FADD), Int(0), TypeAt(1)])), Bool(true)),
        Rule::new("vectors.td", 59, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_SEQ_FADD), Subject::Opcode(G_VECREDUCE_SEQ_FMUL)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(2, Call(B::Shorter, S1528)), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::IsVector, &[TypeAt(2)]), Call(B::Not, &[Call(B::Takes, S1528)])]),
                      Call(B::Not, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::IsFixed, &[TypeAt(2)]),
                                      Call(B::Less, &[Call(B::Lanes, &[TypeAt(2)]), Int(4)])]),
                                  Use(&D_MOVES_LANES_SLOWLY, &[])]),
                              Call(B::Equal, &[Call(B::Shorter, S1528), Ty(Type::NONE)])])])]),
                  Use(&D_MOVES_LANES_SLOWLY, &[])])),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(2, Use(&D150_PADDED, &[])), Call(B::And, &[Call(B::And, &[Call(B::And, S1620), Call(B::Not, &[
                          Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::IsFixed, &[TypeAt(2)]), Call(B::Less, S1621)]),
                                  Use(&D_MOVES_LANES_SLOWLY, &[])]), Call(B::Equal, S1624)])])]), Call(B::And, &[
                      Call(B::And, &[Call(B::IsFixed, &[TypeAt(2)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D150_PADDED, &[]), TypeAt(2)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(2), Use(&D150_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(2,
                Call(B::WithLanes, &[TypeAt(2), Call(B::ShiftLeft, &[Int(1), Call(B::TrailingZeros, S1629)])])),
              Call(B::And, &[Call(B::And, &[Call(B::And, S1620), Call(B::Not, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, S1631), Use(&D_MOVES_LANES_SLOWLY, &[])]),
                              Call(B::Equal, S1624)])])]),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(2)]), Call(B::Not, &[Call(B::Equal, S1636)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(2, Call(B::Shorter, S1528)), Call(B::And,
                &[Call(B::And, S1620), Call(B::Not, &[Call(B::And, &[Call(B::And, S1644), Call(B::Equal, S1624)])])])),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(2, Call(B::Wider, S1528)),
              Call(B::And, &[Call(B::And, &[Call(B::And, S1620), Call(B::Not, &[Call(B::And, S1651)])]), Bool(false)])),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(2, Call(B::Longer, S1528)),
              Call(B::And, &[Call(B::And, S1655), Call(B::IsFixed, &[TypeAt(2)])])),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(2, Use(&D151_ROUNDED, &[])), Call(B::And, &[Call(B::And, S1655), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D151_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(2)])])]),
                          Call(B::Not, &[Use(&D_HAS_POINTERS, &[TypeAt(2)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(2), Use(&D151_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("memory.td", 4,
            "unsupported \"only the target can say where a thread's own variable lies\" if global(\"thread_local\")",
            Step::Unsupported("only the target can say where a thread's own variable lies"),
              Call(B::Global, &[Str("thread_local")])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FRAME_INDEX), Subject::Opcode(G_GLOBAL_VALUE),
          Subject::Opcode(G_CONSTANT_POOL), Subject::Opcode(G_BLOCK_ADDR), Subject::Opcode(G_JUMP_TABLE)], rules: &[
        Rule::new("memory.td", 7, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_PTRMASK)], rules: &[
        Rule::new("memory.td", 10, "lower if type0.is_scalable",
            Step::Lower(Method::Usual), Call(B::IsScalable, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_PTRMASK)], rules: &[
        Rule::new("defaults.td", 98,
            "widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1)",
            Step::Widen(1, Use(&D_UP1, &[])), Call(B::And, S510)),
        Rule::new("defaults.td", 99,
            "narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1)",
            Step::Narrow(1, Use(&D_DOWN1, &[])), Call(B::And, S511)),
        Rule::new("defaults.td", 100, "widen type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 101, "narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar",
            Step::Narrow(1, Call(B::Narrower, S11)), Call(B::And, S276)),
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D152_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D152_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D152_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1671)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D153_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D153_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D153_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADDRSPACE_CAST)], rules: &[
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
        Rule::new("defaults.td", 71, "lower by_lanes if t.is_scalable",
            Step::Lower(Method::ByLanes), Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("memory.td", 14, "lower if is_flat(type0) && is_flat(type1)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsFlat, &[TypeAt(0)]), Call(B::IsFlat, &[TypeAt(1)])])),
        Rule::new("memory.td", 15,
            "unsupported \"the `Machine` does not say that the two address spaces are the same memory\"",
            Step::Unsupported("the `Machine` does not say that the two address spaces are the same memory"),
              Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 19, "widen type0 to integers(type1) if width(type0) < width(type1)",
            Step::Widen(0, Use(&D_INTEGERS, &[TypeAt(1)])),
              Call(B::Less, &[Use(&D_WIDTH, &[TypeAt(0)]), Use(&D_WIDTH, &[TypeAt(1)])])),
        Rule::new("memory.td", 20, "narrow type0 to integers(type1) if width(type0) > width(type1)",
            Step::Narrow(0, Use(&D_INTEGERS, &[TypeAt(1)])), Call(B::Greater, S1688)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 23, "widen type1 to integers(type0) if width(type1) < width(type0)",
            Step::Widen(1, Use(&D_INTEGERS, &[TypeAt(0)])),
              Call(B::Less, &[Use(&D_WIDTH, &[TypeAt(1)]), Use(&D_WIDTH, &[TypeAt(0)])])),
        Rule::new("memory.td", 24, "narrow type1 to integers(type0) if width(type1) > width(type0)",
            Step::Narrow(1, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::Greater, S1689)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 27, "fewer type0 to shorter(G_ADD, 0, integers(type0)) if type0.is_scalable && \
            !takes(G_ADD, 0, integers(type0))",
            Step::Fewer(0, Call(B::Shorter, &[Op(G_ADD), Int(0), Use(&D_INTEGERS, &[TypeAt(0)])])),
              Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S1690)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("defaults.td", 57, "fewer t to shorter(op, i, t) if moves_lanes_slowly",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S232)),
        Rule::new("defaults.td", 58, "more t to padded if t.is_fixed && padded != t && has_near(op, i, padded)",
            Step::More(0, Use(&D154_PADDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::IsFixed, &[TypeAt(0)]),
                          Call(B::Not, &[Call(B::Equal, &[Use(&D154_PADDED, &[]), TypeAt(0)])])]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D154_PADDED, &[])])])])),
        Rule::new("defaults.td", 59, "fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, &[Call(B::And, S206),
                  Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Equal, S1693)])])])),
        Rule::new("defaults.td", 60, "fewer t to shorter(op, i, t)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S206)),
        Rule::new("defaults.td", 61, "widen t to wider(op, i, t) if may_widen",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::And, S878)),
        Rule::new("defaults.td", 62, "more t to longer(op, i, t) if t.is_fixed",
            Step::More(0, Call(B::Longer, S10)), Call(B::And, S207)),
        Rule::new("defaults.td", 63, "widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) \
            && has_near(op, i, rounded)",
            Step::Widen(0, Use(&D155_ROUNDED, &[])), Call(B::And, &[Call(B::And, S206), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(false), Call(B::Greater,
                                &[Use(&D_WIDTH, &[Use(&D155_ROUNDED, &[])]), Use(&D_WIDTH, &[TypeAt(0)])])]),
                          Call(B::Not, S214)]),
                      Use(&D_HAS_NEAR, &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D155_ROUNDED, &[])])])])),
        Rule::new("defaults.td", 68, "fewer t to t.element if t.is_fixed",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsFixed, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 32, "widen type0 if takes(opcode, 1, type1)",
            Step::Widen(0, Call(B::Wider, S10)), Call(B::Takes, S11)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 35, "widen type1 if takes(opcode, 0, type0)",
            Step::Widen(1, Call(B::Wider, S11)), Call(B::Takes, S10)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("memory.td", 65,
            "lower sign_extending if is_plain_integer && extends_with(G_SEXTLOAD) && read_as(\"signed\")",
            Step::Lower(Method::SignExtending), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_PLAIN_INTEGER, &[]), Use(&D_EXTENDS_WITH, &[Op(G_SEXTLOAD)])]),
                  Call(B::ReadAs, &[Str("signed")])])),
        Rule::new("memory.td", 66,
            "lower zero_extending if is_plain_integer && extends_with(G_ZEXTLOAD) && read_as(\"unsigned\")",
            Step::Lower(Method::ZeroExtending), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_PLAIN_INTEGER, &[]), Use(&D_EXTENDS_WITH, &[Op(G_ZEXTLOAD)])]),
                  Call(B::ReadAs, &[Str("unsigned")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("memory.td", 74, "lower sign_extending if may_extend_with(G_SEXTLOAD) && read_as(\"signed\")",
            Step::Lower(Method::SignExtending),
              Call(B::And, &[Use(&D_MAY_EXTEND_WITH, &[Op(G_SEXTLOAD)]), Call(B::ReadAs, &[Str("signed")])])),
        Rule::new("memory.td", 75, "lower zero_extending if may_extend_with(G_ZEXTLOAD) && read_as(\"unsigned\")",
            Step::Lower(Method::ZeroExtending),
              Call(B::And, &[Use(&D_MAY_EXTEND_WITH, &[Op(G_ZEXTLOAD)]), Call(B::ReadAs, &[Str("unsigned")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("memory.td", 82, "bitcast type0 to all_bits if may_share_words && read_as(\"bits\")",
            Step::Bitcast(0, Use(&D_ALL_BITS, &[])),
              Call(B::And, &[Use(&D_MAY_SHARE_WORDS, &[]), Call(B::ReadAs, &[Str("bits")])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 85, "bitcast type0 to all_bits if may_share_words && is_packed(0)",
            Step::Bitcast(0, Use(&D_ALL_BITS, &[])),
              Call(B::And, &[Use(&D_MAY_SHARE_WORDS, &[]), Call(B::IsPacked, &[Int(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD),
          Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 93,
            "bitcast type0 to integers(type0) if has_pointers(type0) && !takes(opcode, 0, type0)",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])),
              Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::And, S154)])),
        Rule::new("memory.td", 94, "widen type0 to first(t in Ascending if t.bits > width(type0) && accesses(opcode, \
            type0.with_element(t), mem.type, mem.align))",
            Step::Widen(0, Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::Greater, S691),
                        Call(B::Accesses, &[Call(B::CurrentOpcode, &[]), Call(B::WithElement, &[TypeAt(0), Bound(0)]),
                            Call(B::MemoryType, &[]), Call(B::MemoryAlign, &[])])])])),
              Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("memory.td", 95, "fewer type0 to type0.with_lanes(1 << cttz(type0.lanes)) if !is_pow2(type0.lanes)",
            Step::Fewer(0, Call(B::WithLanes, S240)), Call(B::And, S1514)),
        Rule::new("memory.td", 96, "fewer type0 if !takes(opcode, 0, type0)",
            Step::Fewer(0, Call(B::Shorter, S10)), Call(B::And, S1515)),
        Rule::new("memory.td", 97, "lower if mem.bits != type0.bits || (width(type0) > 8 && legal(G_BITCAST, \
            nxv(type0.bytes, s8), integers(type0)))",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Or, &[
                      Call(B::Not, &[Call(B::Equal, S32)]), Call(B::And, &[Call(B::Greater, S34), Call(B::IsLegal, &[
                              Op(G_BITCAST), Call(B::Scalable, &[Call(B::Bytes, &[TypeAt(0)]), Ty(Type::scalar(8))]),
                              Use(&D_INTEGERS, &[TypeAt(0)])])])])])),
        Rule::new("memory.td", 98, "unsupported \"no access of the machine takes this scalable vector, or its pieces\"",
            Step::Unsupported("no access of the machine takes this scalable vector, or its pieces"),
              Call(B::IsScalable, &[TypeAt(0)])),
        Rule::new("memory.td", 101, "lower if mem.bits != type0.bits || width(type0) % 8 != 0 || mem.atomic",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Or, &[Call(B::Or, &[
                          Call(B::Not, &[Call(B::Equal, S32)]),
                          Call(B::Not, &[Call(B::Equal, &[Call(B::Remainder, S34), Int(0)])])]),
                      Call(B::IsAtomic, &[])])])),
        Rule::new("memory.td", 102,
            "bitcast type0 to integers(type0) if has_pointers(type0) && has_near(opcode, 0, integers(type0))",
            Step::Bitcast(0, Use(&D_INTEGERS, &[TypeAt(0)])), Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]),
                  Call(B::And, &[Use(&D_HAS_POINTERS, &[TypeAt(0)]), Use(&D_HAS_NEAR, S1550)])])),
        Rule::new("memory.td", 103, "fewer type0 to shorter_access",
            Step::Fewer(0, Use(&D_SHORTER_ACCESS, &[])), Call(B::IsVector, &[TypeAt(0)])),
        Rule::new("memory.td", 104, "fewer type0 to type0.element",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::IsVector, &[TypeAt(0)])),
        Rule::new("memory.td", 106, "lower if type0.is_pointer || mem.bits % 8 != 0 || mem.type.is_vector",
            Step::Lower(Method::Usual), Call(B::Or, &[Call(B::Or, &[Call(B::IsPointer, &[TypeAt(0)]),
                      Call(B::Not, &[Call(B::Equal, &[Call(B::Remainder, S1714), Int(0)])])]),
                  Call(B::IsVector, &[Call(B::MemoryType, &[])])])),
        Rule::new("memory.td", 111, "widen type0 to wider_register if wider_register.bits <= max(word.bits, mem.bits)",
            Step::Widen(0, Use(&D_WIDER_REGISTER, &[])), Call(B::LessOrEqual, &[
                  Call(B::Bits, &[Use(&D_WIDER_REGISTER, &[])]),
                  Call(B::Max, &[Call(B::Bits, &[Call(B::Word, &[])]), Call(B::MemoryBits, &[])])])),
        Rule::new("memory.td", 113,
            "narrow type0 to narrower_register if !(mem.atomic && accesses(opcode, type0, mem.type, mem.align))",
            Step::Narrow(0, Use(&D_NARROWER_REGISTER, &[])), Call(B::Not, &[Call(B::And, &[Call(B::IsAtomic, &[]),
                      Call(B::Accesses, &[Call(B::CurrentOpcode, &[]), TypeAt(0), Call(B::MemoryType, &[]),
                          Call(B::MemoryAlign, &[])])])])),
        Rule::new("memory.td", 119, "lower if opcode in [G_ZEXTLOAD, G_SEXTLOAD] || (swaps && mem.align >= mem.bytes)",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::IsAtomic, &[]), Call(B::Or, &[
                      Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_ZEXTLOAD), Op(G_SEXTLOAD)])]),
                      Call(B::And, &[Use(&D_SWAPS, &[]),
                          Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])])])])),
        Rule::new("memory.td", 120, "libcall if has_libcall(opcode, s(mem.bits))",
            Step::Libcall, Call(B::And, &[Call(B::IsAtomic, &[]),
                  Call(B::HasLibcall, &[Call(B::CurrentOpcode, &[]), Call(B::Scalar, &[Call(B::MemoryBits, &[])])])])),
        Rule::new("memory.td", 121,
            "unsupported \"the machine has no atomic access of this size, and its runtime no libcall\"",
            Step::Unsupported("the machine has no atomic access of this size, and its runtime no libcall"),
              Call(B::IsAtomic, &[])),
        Rule::new("memory.td", 128, "lower if opcode in [G_ZEXTLOAD, G_SEXTLOAD] && holder(G_LOAD, mem.type) != none",
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, S1807)]),
                  Call(B::Not, &[Call(B::Equal, &[Use(&D_HOLDER, S1733), Ty(Type::NONE)])])])),
        Rule::new("memory.td", 130, "widen type0 to zero_extended if zero_extended.bits > type0.bits",
            Step::Widen(0, Use(&D_ZERO_EXTENDED, &[])), Call(B::And, &[Call(B::And, &[
                      Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_LOAD)]),
                      Call(B::Not, &[Call(B::Equal, &[Use(&D_ZERO_EXTENDED, &[]), Ty(Type::NONE)])])]),
                  Call(B::Greater, &[Call(B::Bits, &[Use(&D_ZERO_EXTENDED, &[])]), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("memory.td", 131, "narrow type0 to zero_extended if zero_extended.bits < type0.bits",
            Step::Narrow(0, Use(&D_ZERO_EXTENDED, &[])), Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, S1823), Call(B::Not, &[Call(B::Equal, S1824)])]),
                  Call(B::Less, &[Call(B::Bits, S1827), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("memory.td", 132, "lower",
            Step::Lower(Method::Usual), Call(B::And, S1831)),
        Rule::new("memory.td", 138, "split to first(t in Descending if t.bits < mem.bits && t.bits % 8 == 0 && t.bits \
            <= word.bits && reaches(t))",
            Step::Split(Call(B::First, &[Use(&D_DESCENDING, &[]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                Call(B::Less, S1800),
                                Call(B::Equal, &[Call(B::Remainder, &[Call(B::Bits, &[Bound(0)]), Int(8)]), Int(0)])]),
                            Call(B::LessOrEqual, S138)]), Use(&D_REACHES, &[Bound(0)])])])), Bool(true)),
        Rule::new("memory.td", 140,
            "unsupported \"the machine would touch the whole word around a volatile byte\" if mem.volatile",
            Step::Unsupported("the machine would touch the whole word around a volatile byte"), Call(B::And, &[
                  Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, S1714), Call(B::Not, &[Use(&D_REACHES, &[Ty(Type::scalar(8))])])]),
                      Use(&D_ACCESSES_WORDS, &[])]), Call(B::IsVolatile, &[])])),
        Rule::new("memory.td", 141, "lower in_word",
            Step::Lower(Method::InWord), Call(B::And,
                &[Call(B::And, &[Call(B::Equal, S1714), Call(B::Not, S1852)]), Use(&D_ACCESSES_WORDS, &[])])),
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INDEXED_LOAD), Subject::Opcode(G_INDEXED_SEXTLOAD),
          Subject::Opcode(G_INDEXED_ZEXTLOAD), Subject::Opcode(G_INDEXED_STORE)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MEMCPY), Subject::Opcode(G_MEMMOVE), Subject::Opcode(G_MEMSET)], rules: &[
        Rule::new("memory.td", 149, "libcall if has_libcall(opcode) && type0.space == 0 && type1.space <= 0",
            Step::Libcall, Call(B::And, &[
                  Call(B::And, &[Call(B::HasLibcall, S1509), Call(B::Equal, &[Call(B::Space, &[TypeAt(0)]), Int(0)])]),
                  Call(B::LessOrEqual, &[Call(B::Space, &[TypeAt(1)]), Int(0)])])),
        Rule::new("memory.td", 150, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MEMCPY_INLINE), Subject::Opcode(G_BZERO)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 165, "bitcast type0 to s(type0.bits) if !type0.is_scalar",
            Step::Bitcast(0, Call(B::Scalar, S116)), Call(B::Not, &[Call(B::IsScalar, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_NAND),
          Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN),
          Subject::Opcode(G_ATOMICRMW_FADD), Subject::Opcode(G_ATOMICRMW_FSUB), Subject::Opcode(G_ATOMICRMW_FMAX),
          Subject::Opcode(G_ATOMICRMW_FMIN), Subject::Opcode(G_ATOMICRMW_FMAXIMUM),
          Subject::Opcode(G_ATOMICRMW_FMINIMUM), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP), Subject::Opcode(G_ATOMICRMW_USUB_COND),
          Subject::Opcode(G_ATOMICRMW_USUB_SAT), Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 168, "widen type0 to wider_register if type0.is_scalar",
            Step::Widen(0, Use(&D_WIDER_REGISTER, &[])), Call(B::IsScalar, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_NAND),
          Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN),
          Subject::Opcode(G_ATOMICRMW_FADD), Subject::Opcode(G_ATOMICRMW_FSUB), Subject::Opcode(G_ATOMICRMW_FMAX),
          Subject::Opcode(G_ATOMICRMW_FMIN), Subject::Opcode(G_ATOMICRMW_FMAXIMUM),
          Subject::Opcode(G_ATOMICRMW_FMINIMUM), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP), Subject::Opcode(G_ATOMICRMW_USUB_COND),
          Subject::Opcode(G_ATOMICRMW_USUB_SAT)], rules: &[
        Rule::new("memory.td", 171, "lower if swaps",
            Step::Lower(Method::Usual), Use(&D_SWAPS, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_NAND),
          Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN),
          Subject::Opcode(G_ATOMICRMW_FADD), Subject::Opcode(G_ATOMICRMW_FSUB), Subject::Opcode(G_ATOMICRMW_FMAX),
          Subject::Opcode(G_ATOMICRMW_FMIN), Subject::Opcode(G_ATOMICRMW_FMAXIMUM),
          Subject::Opcode(G_ATOMICRMW_FMINIMUM), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP), Subject::Opcode(G_ATOMICRMW_USUB_COND),
          Subject::Opcode(G_ATOMICRMW_USUB_SAT), Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 174, "lower in_word if swaps_wider && mem.align >= mem.bytes",
            Step::Lower(Method::InWord), Call(B::And, &[Use(&D_SWAPS_WIDER, &[]), Call(B::GreaterOrEqual, S1812)])),
        Rule::new("memory.td", 175, "libcall if has_libcall(opcode, s(mem.bits))",
            Step::Libcall, Call(B::HasLibcall, S1816)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_NAND),
          Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN),
          Subject::Opcode(G_ATOMICRMW_FADD), Subject::Opcode(G_ATOMICRMW_FSUB), Subject::Opcode(G_ATOMICRMW_FMAX),
          Subject::Opcode(G_ATOMICRMW_FMIN), Subject::Opcode(G_ATOMICRMW_FMAXIMUM),
          Subject::Opcode(G_ATOMICRMW_FMINIMUM), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP), Subject::Opcode(G_ATOMICRMW_USUB_COND),
          Subject::Opcode(G_ATOMICRMW_USUB_SAT)], rules: &[
        Rule::new("memory.td", 178, "lower if has_libcall(G_ATOMIC_CMPXCHG, s(mem.bits))",
            Step::Lower(Method::Usual), Call(B::HasLibcall, S1809)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_SUB), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_NAND),
          Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX),
          Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN),
          Subject::Opcode(G_ATOMICRMW_FADD), Subject::Opcode(G_ATOMICRMW_FSUB), Subject::Opcode(G_ATOMICRMW_FMAX),
          Subject::Opcode(G_ATOMICRMW_FMIN), Subject::Opcode(G_ATOMICRMW_FMAXIMUM),
          Subject::Opcode(G_ATOMICRMW_FMINIMUM), Subject::Opcode(G_ATOMICRMW_UINC_WRAP),
          Subject::Opcode(G_ATOMICRMW_UDEC_WRAP), Subject::Opcode(G_ATOMICRMW_USUB_COND),
          Subject::Opcode(G_ATOMICRMW_USUB_SAT), Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 181,
            "unsupported \"the machine has no compare-and-exchange of this size, and its runtime no libcall\"",
            Step::Unsupported("the machine has no compare-and-exchange of this size, and its runtime no libcall"),
              Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG_WITH_SUCCESS)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC), Subject::Opcode(G_STACKSAVE),
          Subject::Opcode(G_STACKRESTORE)], rules: &[
        Rule::new("memory.td", 188, "lower if is_on(\"Machine.stack_pointer\")",
            Step::Lower(Method::Usual), Call(B::Setting, &[Str("Machine.stack_pointer")])),
        Rule::new("memory.td", 189, "unsupported \"the `Machine` names no `stack_pointer`\"",
            Step::Unsupported("the `Machine` names no `stack_pointer`"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VAARG)], rules: &[
        Rule::new("defaults.td", 125, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VASTART)], rules: &[
        Rule::new("memory.td", 193, "unsupported \"only the target can say what a `va_list` holds\"",
            Step::Unsupported("only the target can say what a `va_list` holds"), Bool(true)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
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
];

static D_WIDTH: Definition = Definition { name: "width", body: Call(B::Bits, &[Call(B::Element, &[Bound(0)])]) };
static D_IS_CONTAINED: Definition = Definition { name: "is_contained", body: Call(B::And, &[Call(B::And, &[
            Call(B::Not, &[Call(B::Equal, &[Call(B::Container, &[Bound(0)]), Ty(Type::NONE)])]),
            Call(B::LessOrEqual, &[Use(&D_WIDTH, &[Bound(0)]), Call(B::Bits, &[Call(B::Word, &[])])])]),
        Call(B::Takes, &[Bound(2), Bound(1), Call(B::Container, &[Bound(0)])])]) };
static S10: &[Expr] = &[Call(B::CurrentOpcode, &[]), Int(0), TypeAt(0)];
static D_HAS_CONTAINER: Definition = Definition { name: "has_container",
    body: Use(&D_IS_CONTAINED, &[Op(G_ICMP), Int(1), Bound(0)]) };
static D_IS_TOO_SHORT: Definition = Definition { name: "is_too_short", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::IsScalable, &[Bound(0)]), Call(B::Equal, &[Call(B::Lanes, &[Bound(0)]), Int(1)])]),
            Call(B::Not, &[Call(B::Takes, &[Op(G_STORE), Int(0), Ty(Type::scalable(1, Type::scalar(8)))])])]),
        Call(B::Or, &[Call(B::Takes, &[Op(G_STORE), Int(0), Ty(Type::scalable(2, Type::scalar(8)))]),
            Call(B::Takes, &[Op(G_STORE), Int(0), Ty(Type::scalable(2, Type::scalar(64)))])])]) };
static D_IS_BIT: Definition = Definition { name: "is_bit", body: Call(B::And,
      &[Call(B::Equal, &[Use(&D_WIDTH, &[Bound(0)]), Int(1)]), Call(B::Not, &[Call(B::IsScalable, &[Bound(0)])])]) };
static P0: Pattern = Pattern::new(("packed.td", 11, "lower (x, _) => x"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S38: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Register, class: 2 }];
static P1: Pattern = Pattern::new(("packed.td", 11, "lower (x, _) => x"), Role::Lower,
    LeftSide { slots: S38, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P2: Pattern = Pattern::new(("packed.td", 11, "lower (x, _) => x"), Role::Lower,
    LeftSide { slots: S38, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P3: Pattern = Pattern::new(("packed.td", 11, "lower (x, _) => x"), Role::Lower,
    LeftSide { slots: S38, nodes: &[
        Node { head: Head::Generic(G_USHLSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P4: Pattern = Pattern::new(("packed.td", 11, "lower (x, _) => x"), Role::Lower,
    LeftSide { slots: S38, nodes: &[
        Node { head: Head::Generic(G_SSHLSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P5: Pattern = Pattern::new(("packed.td", 11, "lower (x, _) => x"), Role::Lower,
    LeftSide { slots: S38, nodes: &[
        Node { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P6: Pattern = Pattern::new(("packed.td", 11, "lower (x, _) => x"), Role::Lower,
    LeftSide { slots: S38, nodes: &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P7: Pattern = Pattern::new(("packed.td", 12, "lower (x, _, _) => x"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_FSHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P8: Pattern = Pattern::new(("packed.td", 13, "lower (_, y, _) => y"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P9: Pattern = Pattern::new(("packed.td", 14, "lower (x) => x"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S56: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P10: Pattern = Pattern::new(("packed.td", 14, "lower (x) => x"), Role::Lower,
    LeftSide { slots: S56, nodes: &[
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P11: Pattern = Pattern::new(("packed.td", 16, "lower (x, y) => G_XOR(x, y) if type0.is_vector"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Use(&D_IS_BIT, &[TypeAt(0)]), Call(B::IsVector, &[TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S61: &[Expr] = &[Use(&D_IS_BIT, &[TypeAt(0)]), Call(B::IsVector, &[TypeAt(0)])];
static S59: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S62: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P12: Pattern = Pattern::new(("packed.td", 16, "lower (x, y) => G_XOR(x, y) if type0.is_vector"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S61), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
    ], results: &[Source::Built(0)] });
static P13: Pattern = Pattern::new(("packed.td", 17, "lower (x, y) => G_AND(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
    ], results: &[Source::Built(0)] });
static S68: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
    ];
static P14: Pattern = Pattern::new(("packed.td", 17, "lower (x, y) => G_AND(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: S68, results: &[Source::Built(0)] });
static P15: Pattern = Pattern::new(("packed.td", 17, "lower (x, y) => G_AND(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: S68, results: &[Source::Built(0)] });
static P16: Pattern = Pattern::new(("packed.td", 18, "lower (x, y) => G_OR(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
    ], results: &[Source::Built(0)] });
static S72: &[Build] = &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
    ];
static P17: Pattern = Pattern::new(("packed.td", 18, "lower (x, y) => G_OR(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: S72, results: &[Source::Built(0)] });
static P18: Pattern = Pattern::new(("packed.td", 18, "lower (x, y) => G_OR(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_UADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: S72, results: &[Source::Built(0)] });
static P19: Pattern = Pattern::new(("packed.td", 18, "lower (x, y) => G_OR(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: S72, results: &[Source::Built(0)] });
static P20: Pattern = Pattern::new(("packed.td", 19, "lower (x, y) => only_first(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_USUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Constant(TypeAt(0), Int(-1))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S77: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(0), Int(-1))];
static S78: &[Source] = &[Source::Slot(1), Source::Built(0)];
static P21: Pattern = Pattern::new(("packed.td", 19, "lower (x, y) => only_first(x, y)"), Role::Lower,
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_BIT, &[TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S77 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
    ], results: &[Source::Built(1)] });
static S89: &[Source] = &[Source::Slot(2), Source::Slot(3)];
static P22: Pattern = Pattern::new(("packed.td", 22, "lower (x, y) => (G_XOR(x, y), G_AND(x, y))"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Use(&D_IS_BIT, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])]),
          Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
    ], results: &[Source::Built(0), Source::Built(1)] });
static S86: &[Expr] = &[Use(&D_IS_BIT, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])];
static S83: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S92: &[Expr] = &[Call(B::And, S86), Call(B::Equal, &[TypeAt(0), TypeAt(1)])];
static S91: &[Source] = &[Source::Built(0), Source::Built(1)];
static P23: Pattern = Pattern::new(("packed.td", 22, "lower (x, y) => (G_XOR(x, y), G_AND(x, y))"), Role::Lower,
    LeftSide { slots: S83, nodes: &[
        Node { head: Head::Generic(G_SADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S92), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
    ], results: S91 });
static P24: Pattern = Pattern::new(("packed.td", 23, "lower (x, y) => (G_XOR(x, y), only_first(y, x))"), Role::Lower,
    LeftSide { slots: S83, nodes: &[
        Node { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S92), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S77 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(3), Source::Built(1)] },
    ], results: &[Source::Built(0), Source::Built(2)] });
static S96: &[Source] = &[Source::Slot(3), Source::Built(1)];
static S98: &[Source] = &[Source::Built(0), Source::Built(2)];
static P25: Pattern = Pattern::new(("packed.td", 23, "lower (x, y) => (G_XOR(x, y), only_first(y, x))"), Role::Lower,
    LeftSide { slots: S83, nodes: &[
        Node { head: Head::Generic(G_SSUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S92), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S77 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S96 },
    ], results: S98 });
static P26: Pattern = Pattern::new(("packed.td", 24, "lower (x, y) => (G_AND(x, y), 0)"), Role::Lower,
    LeftSide { slots: S83, nodes: &[
        Node { head: Head::Generic(G_UMULO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S86), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
    ], results: &[Source::Built(0), Source::Constant(TypeAt(1), Int(0))] });
static S102: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
    ];
static P27: Pattern = Pattern::new(("packed.td", 25, "lower (x, y) => { let both = G_AND(x, y); (both, both) }"),
    Role::Lower,
    LeftSide { slots: S83, nodes: &[
        Node { head: Head::Generic(G_SMULO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S92), condition: Bool(true) },
    RightSide { steps: S102, results: &[Source::Built(0), Source::Built(0)] });
static P28: Pattern = Pattern::new(("packed.td", 26, "lower (x) => x"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S92), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S106: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static P29: Pattern = Pattern::new(("packed.td", 27, "lower (x) => G_XOR(x, -1)"), Role::Lower,
    LeftSide { slots: S106, nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S92), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Int(-1))] },
    ], results: &[Source::Built(0)] });
static S109: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Int(-1))];
static P30: Pattern = Pattern::new(("packed.td", 27, "lower (x) => G_XOR(x, -1)"), Role::Lower,
    LeftSide { slots: S106, nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S92), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S109 },
    ], results: &[Source::Built(0)] });
static D_ALL_BITS: Definition = Definition { name: "all_bits", body: Call(B::Scalar, &[Call(B::Bits, &[TypeAt(0)])]) };
static S3: &[Expr] = &[Call(B::Element, &[Bound(0)])];
static D_HAS_POINTERS: Definition = Definition { name: "has_pointers", body: Call(B::IsPointer, S3) };
static S6: &[Expr] = &[Use(&D_WIDTH, &[Bound(0)]), Call(B::Bits, &[Call(B::Word, &[])])];
static D_IS_SHORT_ROW: Definition = Definition { name: "is_short_row", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::IsFixed, &[Bound(0)]), Call(B::Not, &[Use(&D_HAS_POINTERS, &[Bound(0)])])]),
            Call(B::Not, &[Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::BF16)])])]), Call(B::Less, S6)]) };
static D_LACKS_VECTOR: Definition = Definition { name: "lacks_vector", body: Call(B::And,
      &[Use(&D_IS_SHORT_ROW, &[Bound(0)]), Call(B::Not, &[Call(B::Takes, &[Bound(2), Bound(1), Bound(0)])])]) };
static S127: &[Expr] = &[Use(&D_LACKS_VECTOR, S10), Call(B::IsPacked, &[Int(0)])];
static D_IS_WIDE: Definition = Definition { name: "is_wide", body: Call(B::And, &[Call(B::IsScalar, &[Bound(0)]),
        Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[Call(B::Word, &[])])])]) };
static D_ADDS: Definition = Definition { name: "adds", body: Call(B::Or, &[
        Call(B::Equal, &[Bound(0), Call(B::Word, &[])]), Call(B::And, &[
            Call(B::Takes, &[Call(B::Adder, &[]), Int(0), Bound(0)]),
            Call(B::Not, &[Use(&D_IS_WIDE, &[Bound(0)])])])]) };
static D_ONLY_COMPUTES_FLAGS: Definition = Definition { name: "only_computes_flags", body: Call(B::And, &[
        Call(B::Takes, &[Op(G_BRCOND), Int(0), Ty(Type::scalar(1))]),
        Call(B::Not, &[Call(B::Takes, &[Op(G_TRUNC), Int(0), Ty(Type::scalar(1))])])]) };
static S144: &[Expr] = &[TypeAt(0), Ty(Type::scalar(1))];
static D_INTEGERS: Definition = Definition { name: "integers",
    body: Call(B::WithElement, &[Bound(0), Call(B::Scalar, &[Use(&D_WIDTH, &[Bound(0)])])]) };
static S155: &[Expr] = &[Call(B::Not, &[Call(B::Takes, S10)]), Call(B::IsScalar, &[TypeAt(0)])];
static D_MOVES_LANES_SLOWLY: Definition = Definition { name: "moves_lanes_slowly",
    body: Call(B::Greater, &[Call(B::Cost, &[Op(G_BUILD_VECTOR)]), Call(B::Cost, &[Op(G_STORE)])]) };
static D_PADDED: Definition = Definition { name: "padded",
    body: Call(B::WithLanes, &[TypeAt(0), Call(B::NextPow2, &[Call(B::Lanes, &[TypeAt(0)])])]) };
static S159: &[Expr] = &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])];
static S160: &[Expr] = &[Call(B::Lanes, &[TypeAt(0)]), Int(4)];
static S166: &[Expr] = &[Call(B::Shorter, S10), Ty(Type::NONE)];
static S123: &[Expr] = &[Bound(2), Bound(1), Bound(0)];
static D_HAS_NEAR: Definition = Definition { name: "has_near", body: Call(B::Or, &[Call(B::Or, &[Call(B::Or,
              &[Call(B::Takes, S123), Call(B::Not, &[Call(B::Equal, &[Call(B::Shorter, S123), Ty(Type::NONE)])])]),
            Call(B::Not, &[Call(B::Equal, &[Call(B::Longer, S123), Ty(Type::NONE)])])]),
        Call(B::Not, &[Call(B::Equal, &[Call(B::Wider, S123), Ty(Type::NONE)])])]) };
static S171: &[Expr] = &[Call(B::Lanes, &[TypeAt(0)])];
static S173: &[Expr] = &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Less, S160)];
static S178: &[Expr] = &[Use(&D_PADDED, &[]), TypeAt(0)];
static S195: &[Expr] = &[Call(B::And, S173), Use(&D_MOVES_LANES_SLOWLY, &[])];
static S202: &[Expr] = &[Call(B::And, S195), Call(B::Equal, S166)];
static S206: &[Expr] = &[Call(B::And, S159), Call(B::Not, &[Call(B::And, S202)])];
static S36: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(0)])];
static D_ROUNDED: Definition = Definition { name: "rounded",
    body: Call(B::WithElement, &[TypeAt(0), Call(B::Scalar, &[Call(B::Max, &[Int(8), Call(B::NextPow2, S36)])])]) };
static S154: &[Expr] = &[Use(&D_HAS_POINTERS, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])];
static S156: &[Expr] = &[Call(B::CurrentOpcode, &[]), Int(0), Call(B::Word, &[])];
static S137: &[Expr] = &[Call(B::Adder, &[]), Int(0), Bound(0)];
static D_NATURAL: Definition = Definition { name: "natural", body: Call(B::If, &[
        Call(B::Or, &[Use(&D_ADDS, &[Bound(0)]), Use(&D_IS_WIDE, &[Bound(0)])]), Ty(Type::NONE), Call(B::If, &[
            Call(B::And, &[Call(B::IsScalar, &[Bound(0)]), Call(B::Or, &[
                    Call(B::Equal, &[Call(B::Wider, S137), Ty(Type::NONE)]),
                    Use(&D_IS_WIDE, &[Call(B::Wider, S137)])])]), Call(B::Word, &[]), Call(B::Wider, S137)])]) };
static D_HAS_SCALAR: Definition = Definition { name: "has_scalar",
    body: Call(B::Not, &[Call(B::Equal, &[Call(B::Widest, &[Bound(0)]), Ty(Type::NONE)])]) };
static D19_PADDED: Definition = Definition { name: "padded",
    body: Call(B::WithLanes, &[TypeAt(0), Call(B::NextPow2, S171)]) };
static S193: &[Expr] = &[Int(1), Call(B::TrailingZeros, S171)];
static S234: &[Expr] = &[Use(&D19_PADDED, &[]), TypeAt(0)];
static S207: &[Expr] = &[Call(B::And, S206), Call(B::IsFixed, &[TypeAt(0)])];
static S208: &[Expr] = &[Int(8), Call(B::NextPow2, S36)];
static D20_ROUNDED: Definition = Definition { name: "rounded",
    body: Call(B::WithElement, &[TypeAt(0), Call(B::Scalar, &[Call(B::Max, S208)])]) };
static S214: &[Expr] = &[Use(&D_HAS_POINTERS, &[TypeAt(0)])];
static S219: &[Expr] = &[Use(&D_IS_WIDE, &[TypeAt(0)]), Call(B::Takes, S156)];
static D_ASCENDING: Definition = Definition { name: "Ascending", body: Call(B::Widths, &[]) };
static D_UP1: Definition = Definition { name: "up1", body: Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And, &[
            Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Use(&D_WIDTH, &[TypeAt(1)])]), Call(B::IsHandled,
              &[Call(B::CurrentOpcode, &[]), TypeAt(0), Call(B::WithElement, &[TypeAt(1), Bound(0)])])])]) };
static D_DESCENDING: Definition = Definition { name: "Descending",
    body: Call(B::Concat, &[Call(B::Reversed, &[Call(B::Widths, &[])]), Call(B::List, &[Ty(Type::scalar(1))])]) };
static S254: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Use(&D_WIDTH, &[TypeAt(1)])];
static S256: &[Expr] = &[Call(B::CurrentOpcode, &[]), TypeAt(0), Call(B::WithElement, &[TypeAt(1), Bound(0)])];
static D_DOWN1: Definition = Definition { name: "down1",
    body: Call(B::First, &[Use(&D_DESCENDING, &[]), Call(B::And, &[Call(B::Less, S254), Call(B::IsHandled, S256)])]) };
static S259: &[Expr] = &[Call(B::CurrentOpcode, &[]), TypeAt(0), TypeAt(1)];
static S11: &[Expr] = &[Call(B::CurrentOpcode, &[]), Int(1), TypeAt(1)];
static S274: &[Expr] = &[Call(B::Not, &[Call(B::Takes, S11)]), Call(B::IsScalar, &[TypeAt(1)])];
static S232: &[Expr] = &[Call(B::And, S206), Use(&D_MOVES_LANES_SLOWLY, &[])];
static S233: &[Expr] = &[TypeAt(0), Call(B::NextPow2, S171)];
static D25_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S240: &[Expr] = &[TypeAt(0), Call(B::ShiftLeft, S193)];
static S277: &[Expr] = &[Use(&D25_PADDED, &[]), TypeAt(0)];
static S245: &[Expr] = &[TypeAt(0), Call(B::Scalar, &[Call(B::Max, S208)])];
static D26_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S295: &[Expr] = &[Op(G_AND), Int(0), TypeAt(0)];
static D27_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S297: &[Expr] = &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S295)])];
static S298: &[Expr] = &[Call(B::Shorter, S295), Ty(Type::NONE)];
static S303: &[Expr] = &[Call(B::And, S195), Call(B::Equal, S298)];
static S306: &[Expr] = &[Use(&D27_PADDED, &[]), TypeAt(0)];
static S313: &[Expr] = &[Call(B::And, S297), Call(B::Not, &[Call(B::And, S303)])];
static D28_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S145: &[Expr] = &[Op(G_BRCOND), Int(0), Ty(Type::scalar(1))];
static D_CAN_BRANCH: Definition = Definition { name: "can_branch", body: Call(B::And,
      &[Call(B::Or, &[Use(&D_HAS_SCALAR, &[Op(G_BRCOND)]), Call(B::Takes, S145)]), Use(&D_HAS_SCALAR, &[Op(G_PHI)])]) };
static S253: &[Expr] = &[Call(B::And, S155), Call(B::And, S219)];
static S332: &[Expr] = &[Call(B::IsVector, &[TypeAt(0)])];
static D_EXTENDS_TO: Definition = Definition { name: "extends_to", body: Call(B::First, &[Use(&D_ASCENDING, &[]),
        Call(B::And, &[Call(B::And, &[Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[TypeAt(0)])]),
                Call(B::IsLegal, &[Call(B::CurrentOpcode, &[]), Bound(0), TypeAt(1)])]),
            Call(B::IsLegal, &[Op(G_TRUNC), TypeAt(0), Bound(0)])])]) };
static S354: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[TypeAt(0)])];
static S355: &[Expr] = &[Call(B::CurrentOpcode, &[]), Bound(0), TypeAt(1)];
static D_EXTENDS_BY: Definition = Definition { name: "extends_by", body: Call(B::First, &[Use(&D_ASCENDING, &[]),
        Call(B::And, &[Call(B::And, &[Call(B::And, &[
                    Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[TypeAt(1)])]),
                    Call(B::Less, S354)]), Call(B::IsLegal, S355)]),
            Call(B::IsLegal, &[Call(B::CurrentOpcode, &[]), TypeAt(0), Bound(0)])])]) };
static S348: &[Expr] = &[Call(B::CurrentOpcode, &[]), Op(G_ANYEXT)];
static S349: &[Expr] = &[Op(G_ZEXT), TypeAt(0), TypeAt(1)];
static S372: &[Expr] = &[TypeAt(1), Ty(Type::scalar(1))];
static D_ONLY_TESTS_FLAGS: Definition = Definition { name: "only_tests_flags", body: Call(B::And, &[Call(B::And, &[
            Call(B::And,
              &[Call(B::Takes, S145), Call(B::Not, &[Call(B::Takes, &[Op(G_ANYEXT), Int(1), Ty(Type::scalar(1))])])]),
            Call(B::Not, &[Call(B::Takes, &[Op(G_ZEXT), Int(1), Ty(Type::scalar(1))])])]), Use(&D_CAN_BRANCH, &[])]) };
static S379: &[Expr] = &[Call(B::Equal, S372), Use(&D_ADDS, &[TypeAt(0)])];
static S113: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(0)]), Int(1)];
static S396: &[Expr] = &[Op(G_AND), Int(0), TypeAt(1)];
static S352: &[Expr] = &[Call(B::IsVector, &[TypeAt(0)]), Call(B::IsFixed, &[TypeAt(0)])];
static S335: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Call(B::Word, &[])])];
static S360: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[TypeAt(1)])];
static S363: &[Expr] = &[Call(B::CurrentOpcode, &[]), TypeAt(0), Bound(0)];
static D_NEEDS_MEMORY: Definition = Definition { name: "needs_memory", body: Call(B::And, &[Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                            Call(B::And, &[Call(B::IsFixed, &[Bound(2)]), Call(B::HasStack, &[])]),
                            Call(B::Equal, &[Call(B::Remainder, &[Use(&D_WIDTH, &[Bound(2)]), Int(8)]), Int(0)])]),
                        Call(B::Takes, &[Op(G_LOAD), Int(0), Bound(2)])]),
                    Call(B::Takes, &[Op(G_STORE), Int(0), Bound(2)])]),
                Call(B::Not, &[Call(B::Takes, &[Bound(1), Bound(0), Bound(2)])])]), Call(B::Not,
              &[Call(B::Takes, &[Op(G_BITCAST), Int(0), Call(B::Scalar, &[Call(B::Bits, &[Bound(2)])])])])]),
        Call(B::Not, &[Call(B::Takes, &[Op(G_BITCAST), Int(0), Bound(2)])])]) };
static S405: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Call(B::Word, &[])])];
static S261: &[Expr] = &[Call(B::CurrentOpcode, &[]), TypeAt(0), Use(&D_UP1, &[])];
static S270: &[Expr] = &[Call(B::CurrentOpcode, &[]), TypeAt(0), Use(&D_DOWN1, &[])];
static S276: &[Expr] = &[Call(B::Takes, S10), Call(B::And, S274)];
static P31: Pattern = Pattern::new(("values.td", 133,
      "lower (factor) => G_TRUNC(G_VSCALE<word>(factor)) if type0.bits < word.bits && legal(opcode, word)"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "factor", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And,
        &[Call(B::Less, S335), Call(B::IsLegal, &[Call(B::CurrentOpcode, &[]), Call(B::Word, &[])])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Word, &[])],
            operands: &[Source::Immediate(Call(B::ValueOf, &[Int(1)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S451: &[Expr] = &[Call(B::CurrentOpcode, &[]), Call(B::Word, &[])];
static D34_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S456: &[Expr] = &[Use(&D34_PADDED, &[]), TypeAt(0)];
static D35_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D_COMPUTES: Definition = Definition { name: "computes",
    body: Call(B::Or, &[Use(&D_ADDS, &[TypeAt(0)]), Call(B::Takes, S295)]) };
static S187: &[Expr] = &[Call(B::Wider, S123), Ty(Type::NONE)];
static D_HAS_ANY: Definition = Definition { name: "has_any", body: Call(B::Or, &[
        Call(B::Or, &[Call(B::Takes, S123), Call(B::Not, &[Call(B::Equal, S187)])]),
        Call(B::Not, &[Call(B::Equal, &[Call(B::Narrower, S123), Ty(Type::NONE)])])]) };
static D_HAS: Definition = Definition { name: "has", body: Use(&D_HAS_ANY, &[Bound(0), Int(0), TypeAt(0)]) };
static D_HAS_AND_OR: Definition = Definition { name: "has_and_or",
    body: Call(B::Or, &[Use(&D_HAS, &[Op(G_AND)]), Use(&D_HAS, &[Op(G_OR)])]) };
static S496: &[Expr] = &[Use(&D_HAS, &[Op(G_XOR)]), Call(B::IsHandled, &[Op(G_XOR), TypeAt(0)])];
static S500: &[Expr] = &[Use(&D_COMPUTES, &[]), Use(&D_HAS_AND_OR, &[])];
static S443: &[Expr] = &[Call(B::Not, &[Call(B::IsHandled, S259)]), Call(B::IsLegal, S261)];
static S445: &[Expr] = &[Call(B::Not, &[Call(B::IsHandled, S259)]), Call(B::IsLegal, S270)];
static D40_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S512: &[Expr] = &[Use(&D40_PADDED, &[]), TypeAt(0)];
static D41_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S21: &[Expr] = &[Op(G_ICMP), Int(1), Bound(0)];
static D_SIMD: Definition = Definition { name: "simd", body: Call(B::If, &[Call(B::IsScalable, &[Bound(0)]),
        Use(&D_HAS_NEAR, S21), Call(B::And, &[Use(&D_ADDS, &[Bound(0)]), Call(B::Takes, S21)])]) };
static S530: &[Expr] = &[Use(&D_SIMD, &[TypeAt(0)])];
static S536: &[Expr] = &[Op(G_ADD), Int(0), TypeAt(0)];
static S537: &[Expr] = &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::Not, S530)];
static D43_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S541: &[Expr] = &[Use(&D43_PADDED, &[]), TypeAt(0)];
static D44_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S534: &[Expr] = &[Call(B::Not, &[Call(B::IsPow2, S171)]), Use(&D_SIMD, &[Call(B::WithLanes, S233)])];
static S540: &[Expr] = &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, S530)];
static S510: &[Expr] = &[Call(B::Takes, S10), Call(B::Or, S443)];
static S511: &[Expr] = &[Call(B::Takes, S10), Call(B::Or, S445)];
static D45_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S560: &[Expr] = &[Use(&D45_PADDED, &[]), TypeAt(0)];
static D46_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S557: &[Expr] = &[Call(B::And, S537), Call(B::And, S534)];
static S558: &[Expr] = &[Call(B::And, S537), Use(&D_SIMD, &[Call(B::Shorter, S536)])];
static D47_PADDED: Definition = Definition { name: "padded",
    body: Call(B::WithLanes, &[TypeAt(1), Call(B::NextPow2, &[Call(B::Lanes, &[TypeAt(1)])])]) };
static S576: &[Expr] = &[Call(B::IsVector, &[TypeAt(1)]), Call(B::Not, &[Call(B::Takes, S11)])];
static S577: &[Expr] = &[Call(B::Lanes, &[TypeAt(1)]), Int(4)];
static S580: &[Expr] = &[Call(B::Shorter, S11), Ty(Type::NONE)];
static S585: &[Expr] = &[Call(B::Lanes, &[TypeAt(1)])];
static S587: &[Expr] = &[Call(B::IsFixed, &[TypeAt(1)]), Call(B::Less, S577)];
static S592: &[Expr] = &[Use(&D47_PADDED, &[]), TypeAt(1)];
static S600: &[Expr] = &[Call(B::And, S587), Use(&D_MOVES_LANES_SLOWLY, &[])];
static S607: &[Expr] = &[Call(B::And, S600), Call(B::Equal, S580)];
static S611: &[Expr] = &[Call(B::And, S576), Call(B::Not, &[Call(B::And, S607)])];
static D48_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement,
      &[TypeAt(1), Call(B::Scalar, &[Call(B::Max, &[Int(8), Call(B::NextPow2, &[Use(&D_WIDTH, &[TypeAt(1)])])])])]) };
static S626: &[Expr] = &[TypeAt(1), Call(B::NextPow2, S585)];
static S627: &[Expr] = &[Use(&D_SIMD, &[TypeAt(1)])];
static S633: &[Expr] = &[Op(G_ADD), Int(0), TypeAt(1)];
static S634: &[Expr] = &[Call(B::IsFixed, &[TypeAt(1)]), Call(B::Not, S627)];
static D49_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S638: &[Expr] = &[Use(&D49_PADDED, &[]), TypeAt(0)];
static D50_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D51_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S654: &[Expr] = &[Use(&D51_PADDED, &[]), TypeAt(0)];
static D52_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S670: &[Expr] = &[Op(G_SMAX), Int(0), TypeAt(0)];
static D53_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S672: &[Expr] = &[Use(&D53_PADDED, &[]), TypeAt(0)];
static D54_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D_UP0: Definition = Definition { name: "up0", body: Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And, &[
            Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Use(&D_WIDTH, &[TypeAt(0)])]), Call(B::IsHandled,
              &[Call(B::CurrentOpcode, &[]), Call(B::WithElement, &[TypeAt(0), Bound(0)]), TypeAt(1)])])]) };
static S691: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Use(&D_WIDTH, &[TypeAt(0)])];
static S693: &[Expr] = &[Call(B::CurrentOpcode, &[]), Call(B::WithElement, &[TypeAt(0), Bound(0)]), TypeAt(1)];
static D_DOWN0: Definition = Definition { name: "down0",
    body: Call(B::First, &[Use(&D_DESCENDING, &[]), Call(B::And, &[Call(B::Less, S691), Call(B::IsHandled, S693)])]) };
static D57_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S598: &[Expr] = &[Int(1), Call(B::TrailingZeros, S585)];
static S701: &[Expr] = &[Use(&D57_PADDED, &[]), TypeAt(1)];
static S613: &[Expr] = &[Call(B::And, S611), Call(B::IsFixed, &[TypeAt(1)])];
static S614: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(1)])];
static D58_ROUNDED: Definition = Definition { name: "rounded",
    body: Call(B::WithElement, &[TypeAt(1), Call(B::Scalar, &[Call(B::Max, &[Int(8), Call(B::NextPow2, S614)])])]) };
static S621: &[Expr] = &[Use(&D_HAS_POINTERS, &[TypeAt(1)])];
static S698: &[Expr] = &[Call(B::Takes, S11), Call(B::And, S155)];
static S700: &[Expr] = &[Call(B::And, S611), Use(&D_MOVES_LANES_SLOWLY, &[])];
static D59_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S707: &[Expr] = &[TypeAt(1), Call(B::ShiftLeft, S598)];
static S727: &[Expr] = &[Use(&D59_PADDED, &[]), TypeAt(1)];
static S711: &[Expr] = &[Int(8), Call(B::NextPow2, S614)];
static D60_ROUNDED: Definition = Definition { name: "rounded",
    body: Call(B::WithElement, &[TypeAt(1), Call(B::Scalar, &[Call(B::Max, S711)])]) };
static S631: &[Expr] = &[Call(B::Not, &[Call(B::IsPow2, S585)]), Use(&D_SIMD, &[Call(B::WithLanes, S626)])];
static S637: &[Expr] = &[Call(B::IsScalable, &[TypeAt(1)]), Call(B::Not, S627)];
static D61_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S747: &[Expr] = &[Use(&D61_PADDED, &[]), TypeAt(0)];
static D62_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D_PARTS: Definition = Definition { name: "parts", body: Call(B::DivideUp, S335) };
static D_FACTOR: Definition = Definition { name: "factor", body: Call(B::If,
      &[Call(B::IsConstant, &[Int(1)]), Call(B::Immediate, &[Int(1)]), Call(B::Immediate, &[Int(0)])]) };
static S767: &[Expr] = &[Int(0), Use(&D_FACTOR, &[])];
static D_DIGITS: Definition = Definition { name: "digits", body: Call(B::Add, &[Call(B::CountOnes, &[Call(B::BitXor, &[
                Call(B::Max, &[Use(&D_FACTOR, &[]), Call(B::Subtract, &[Int(0), Use(&D_FACTOR, &[])])]),
                Call(B::Multiply, &[Int(3), Call(B::Max, &[Use(&D_FACTOR, &[]), Call(B::Subtract, S767)])])])]),
        Call(B::If, &[Call(B::Less, &[Use(&D_FACTOR, &[]), Int(0)]), Int(1), Int(0)])]) };
static D_SHIFTING_COST: Definition = Definition { name: "shifting_cost", body: Call(B::Multiply, &[
        Call(B::Multiply, &[Int(2), Use(&D_PARTS, &[])]), Call(B::Add, &[
            Call(B::Multiply, &[Use(&D_DIGITS, &[]), Call(B::Cost, &[Op(G_SHL)])]),
            Call(B::Multiply, &[Call(B::Subtract, &[Use(&D_DIGITS, &[]), Int(1)]), Call(B::Cost, &[Op(G_ADD)])])])]) };
static D_MULTIPLYING_COST: Definition = Definition { name: "multiplying_cost", body: Call(B::If, &[
        Use(&D_HAS, &[Op(G_MUL)]), Call(B::Multiply,
          &[Call(B::Multiply, &[Use(&D_PARTS, &[]), Use(&D_PARTS, &[])]), Call(B::Cost, &[Op(G_MUL)])]),
        Call(B::Multiply, &[Use(&D_PARTS, &[]), Call(B::If, &[Call(B::OptimizesSize, &[]), Int(6), Int(32)])])]) };
static S795: &[Expr] = &[Int(32), Call(B::Bits, &[Call(B::Word, &[])])];
static S793: &[Expr] = &[Call(B::CurrentOpcode, &[]), TypeAt(0)];
static D_LIBCALL_ABOVE: Definition = Definition { name: "libcall_above", body: Call(B::First, &[Use(&D_ASCENDING, &[]),
        Call(B::And, &[Call(B::Greater, S354), Call(B::HasLibcall, &[Call(B::CurrentOpcode, &[]), Bound(0)])])]) };
static S800: &[Expr] = &[Call(B::CurrentOpcode, &[]), Bound(0)];
static D_LIBCALL_BELOW: Definition = Definition { name: "libcall_below",
    body: Call(B::First, &[Use(&D_DESCENDING, &[]), Call(B::And, &[Call(B::Less, S354), Call(B::HasLibcall, S800)])]) };
static S805: &[Expr] = &[Use(&D_LIBCALL_BELOW, &[])];
static D70_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S810: &[Expr] = &[Use(&D70_PADDED, &[]), TypeAt(0)];
static D71_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D_DOUBLED: Definition = Definition { name: "doubled", body: Call(B::WithElement,
      &[TypeAt(0), Call(B::Scalar, &[Call(B::Multiply, &[Int(2), Use(&D_WIDTH, &[TypeAt(0)])])])]) };
static S829: &[Expr] = &[Op(G_MUL), Int(0), Use(&D_DOUBLED, &[])];
static D_MULTIPLIES_DOUBLED: Definition = Definition { name: "multiplies_doubled", body: Call(B::Or, &[Call(B::Or, &[
            Call(B::Takes, &[Op(G_MUL), Int(0), Use(&D_DOUBLED, &[])]),
            Call(B::Not, &[Call(B::Equal, &[Call(B::Wider, S829), Ty(Type::NONE)])])]), Call(B::And, &[
            Call(B::Not, &[Call(B::Takes, &[Op(G_MUL), Int(0), TypeAt(0)])]),
            Call(B::HasLibcall, &[Op(G_MUL), Use(&D_DOUBLED, &[])])])]) };
static D74_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S842: &[Expr] = &[Use(&D74_PADDED, &[]), TypeAt(0)];
static D75_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S840: &[Expr] = &[Op(G_MUL), Int(0), Call(B::Word, &[])];
static D76_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S869: &[Expr] = &[Use(&D76_PADDED, &[]), TypeAt(0)];
static D77_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D78_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S886: &[Expr] = &[Use(&D78_PADDED, &[]), TypeAt(0)];
static D79_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D_IS_SIGNED_DIVISION: Definition = Definition { name: "is_signed_division",
    body: Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_SDIV), Op(G_SREM), Op(G_SDIVREM)])]) };
static D_DIVISION: Definition = Definition { name: "division",
    body: Call(B::If, &[Use(&D_IS_SIGNED_DIVISION, &[]), Op(G_SDIV), Op(G_UDIV)]) };
static D_DIVREM: Definition = Definition { name: "divrem",
    body: Call(B::If, &[Use(&D_IS_SIGNED_DIVISION, &[]), Op(G_SDIVREM), Op(G_UDIVREM)]) };
static S908: &[Expr] = &[Use(&D_DIVISION, &[]), TypeAt(0)];
static S912: &[Expr] = &[Use(&D_DIVREM, &[]), TypeAt(0)];
static D83_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S925: &[Expr] = &[Use(&D83_PADDED, &[]), TypeAt(0)];
static D84_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S947: &[Expr] = &[Op(G_UDIV), Int(0), TypeAt(0)];
static D85_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S957: &[Expr] = &[Use(&D85_PADDED, &[]), TypeAt(0)];
static D86_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S342: &[Expr] = &[Use(&D_IS_WIDE, &[TypeAt(0)])];
static S977: &[Expr] = &[Call(B::IsConstant, &[Int(1)])];
static S979: &[Expr] = &[Call(B::AlwaysTakes, S10)];
static D_HAS_BARREL: Definition = Definition { name: "has_barrel", body: Call(B::And, &[
        Call(B::AlwaysTakes, &[Op(G_SHL), Int(0), Call(B::Word, &[])]), Call(B::Or, &[
            Call(B::AlwaysTakes, &[Op(G_LSHR), Int(0), Call(B::Word, &[])]),
            Call(B::AlwaysTakes, &[Op(G_ASHR), Int(0), Call(B::Word, &[])])])]) };
static S981: &[Expr] = &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::Not, S977)];
static S993: &[Expr] = &[Call(B::And, S981), Call(B::Not, S979)];
static D88_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1010: &[Expr] = &[Use(&D88_PADDED, &[]), TypeAt(0)];
static D89_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D90_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1026: &[Expr] = &[Use(&D90_PADDED, &[]), TypeAt(0)];
static S878: &[Expr] = &[Call(B::And, S206), Bool(false)];
static D91_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1055: &[Expr] = &[Call(B::IsConstant, &[Int(2)])];
static D92_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1059: &[Expr] = &[Use(&D92_PADDED, &[]), TypeAt(1)];
static S737: &[Expr] = &[TypeAt(1), Call(B::Scalar, &[Call(B::Max, S711)])];
static D93_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static S745: &[Expr] = &[Call(B::And, S634), Call(B::And, S631)];
static S746: &[Expr] = &[Call(B::And, S634), Use(&D_SIMD, &[Call(B::Shorter, S633)])];
static D_PARTIAL: Definition = Definition { name: "partial",
    body: Call(B::If, &[Call(B::Equal, &[Op(G_CTLZ), Op(G_CTLZ)]), Op(G_CTLZ_ZERO_UNDEF), Op(G_CTTZ_ZERO_UNDEF)]) };
static S1077: &[Expr] = &[Use(&D_PARTIAL, &[]), Int(1), TypeAt(1)];
static D95_PARTIAL: Definition = Definition { name: "partial",
    body: Call(B::If, &[Call(B::Equal, &[Op(G_CTTZ), Op(G_CTLZ)]), Op(G_CTLZ_ZERO_UNDEF), Op(G_CTTZ_ZERO_UNDEF)]) };
static S1080: &[Expr] = &[Use(&D95_PARTIAL, &[]), Int(1), TypeAt(1)];
static S1081: &[Expr] = &[Op(G_CTLZ), Int(1), TypeAt(1)];
static S1083: &[Expr] = &[Op(G_CTTZ), Int(1), TypeAt(1)];
static S1085: &[Expr] = &[Op(G_CTPOP), Int(1), TypeAt(1)];
static D96_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1089: &[Expr] = &[Use(&D96_PADDED, &[]), TypeAt(0)];
static D97_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1105: &[Expr] = &[Call(B::CurrentOpcode, &[]), Op(G_BSWAP)];
static S1002: &[Expr] = &[Call(B::Bits, &[Call(B::Word, &[])]), Int(8)];
static D98_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1115: &[Expr] = &[Use(&D98_PADDED, &[]), TypeAt(0)];
static D99_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D100_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1134: &[Expr] = &[Use(&D100_PADDED, &[]), TypeAt(0)];
static D101_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1143: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(0)]), Int(16)];
static D_FORMATS: Definition = Definition { name: "Formats",
    body: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64)), Ty(Type::scalar(128))]) };
static D_CAN: Definition = Definition { name: "can",
    body: Call(B::Or, &[Call(B::IsLegal, &[Bound(1), Bound(0)]), Call(B::HasLibcall, &[Bound(1), Bound(0)])]) };
static D_WIDER_FORMAT: Definition = Definition { name: "wider_format",
    body: Call(B::First, &[Use(&D_FORMATS, &[]), Call(B::And, &[Call(B::Greater, S354), Use(&D_CAN, S800)])]) };
static S1133: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::BF16)];
static D105_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1157: &[Expr] = &[Use(&D105_PADDED, &[]), TypeAt(0)];
static D106_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D107_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1175: &[Expr] = &[Use(&D107_PADDED, &[]), TypeAt(0)];
static S1166: &[Expr] = &[Call(B::And, S206), Call(B::Equal, S1143)];
static D108_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D109_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1191: &[Expr] = &[Use(&D109_PADDED, &[]), TypeAt(0)];
static D110_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1209: &[Expr] = &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FSUB)];
static D_RELAXED: Definition = Definition { name: "relaxed", body: Call(B::If, &[
        Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FADD)]), Op(G_FADD), Call(B::If, &[
            Call(B::Equal, S1209), Op(G_FSUB), Call(B::If, &[
                Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FMUL)]), Op(G_FMUL), Call(B::If, &[
                    Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FDIV)]), Op(G_FDIV), Call(B::If, &[
                        Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FREM)]), Op(G_FREM), Call(B::If, &[
                            Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FMA)]), Op(G_FMA),
                            Op(G_FSQRT)])])])])])]) };
static D112_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1227: &[Expr] = &[Use(&D112_PADDED, &[]), TypeAt(0)];
static D113_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1218: &[Expr] = &[Call(B::CurrentOpcode, &[]), Op(G_STRICT_FMA)];
static D_CONVERTS_STRICTLY: Definition = Definition { name: "converts_strictly",
    body: Call(B::Or, &[Call(B::And, &[Call(B::HasStack, &[]), Call(B::Selects, S123)]), Call(B::HasLibcall, S123)]) };
static D_PROMOTES_STRICTLY: Definition = Definition { name: "promotes_strictly", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))]),
                Use(&D_CONVERTS_STRICTLY, &[Op(G_FPEXT), Ty(Type::scalar(32)), Ty(Type::scalar(16))])]),
            Use(&D_CONVERTS_STRICTLY, &[Op(G_FPTRUNC), Ty(Type::scalar(16)), Bound(0)])]), Call(B::Or, &[
            Call(B::Equal, &[Bound(0), Ty(Type::scalar(32))]),
            Use(&D_CONVERTS_STRICTLY, &[Op(G_FPEXT), Bound(0), Ty(Type::scalar(32))])])]) };
static D116_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1263: &[Expr] = &[Use(&D116_PADDED, &[]), TypeAt(0)];
static D117_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1244: &[Expr] = &[TypeAt(0), Ty(Type::scalar(16))];
static D118_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1288: &[Expr] = &[Use(&D118_PADDED, &[]), TypeAt(1)];
static D119_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static S1297: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(1)]), Int(16)];
static D120_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1307: &[Expr] = &[Use(&D120_PADDED, &[]), TypeAt(1)];
static D121_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static S1281: &[Expr] = &[Op(G_FCMP), Int(1), TypeAt(0)];
static D122_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1325: &[Expr] = &[Use(&D122_PADDED, &[]), TypeAt(0)];
static D123_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1279: &[Expr] = &[Call(B::CurrentOpcode, &[]), Ty(Type::scalar(32))];
static D124_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1344: &[Expr] = &[Use(&D124_PADDED, &[]), TypeAt(0)];
static D125_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1212: &[Expr] = &[Call(B::IsScalable, &[TypeAt(0)])];
static D_C_INT: Definition = Definition { name: "c_int",
    body: Call(B::First, &[Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), Call(B::HasLibcall, S363)]) };
static S1366: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Use(&D_C_INT, &[])])];
static D127_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1367: &[Expr] = &[Use(&D127_PADDED, &[]), TypeAt(0)];
static D128_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1287: &[Expr] = &[Call(B::Element, &[TypeAt(1)]), Ty(Type::BF16)];
static D129_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1390: &[Expr] = &[Use(&D129_PADDED, &[]), TypeAt(0)];
static D130_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D131_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1411: &[Expr] = &[Use(&D131_PADDED, &[]), TypeAt(1)];
static S1316: &[Expr] = &[Call(B::And, S611), Bool(false)];
static D132_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static D_SIGNED_FORM: Definition = Definition { name: "signed_form", body: Call(B::If, &[
        Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_FPTOUI)]), Op(G_FPTOSI), Call(B::If, &[
            Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_UITOFP)]), Op(G_SITOFP),
            Call(B::CurrentOpcode, &[])])]) };
static D_CONVERTS: Definition = Definition { name: "converts", body: Call(B::Or, &[
        Call(B::IsLegal, &[Call(B::CurrentOpcode, &[]), Bound(1), Bound(0)]),
        Call(B::IsLegal, &[Use(&D_SIGNED_FORM, &[]), Bound(1), Bound(0)])]) };
static D_CONVERTS_TO: Definition = Definition { name: "converts_to", body: Call(B::First, &[Use(&D_ASCENDING, &[]),
        Call(B::And,
          &[Call(B::Greater, S691), Use(&D_CONVERTS, &[Call(B::WithElement, &[TypeAt(0), Bound(0)]), TypeAt(1)])])]) };
static D_CONVERTS_FROM: Definition = Definition { name: "converts_from", body: Call(B::First, &[Use(&D_ASCENDING, &[]),
        Call(B::And,
          &[Call(B::Greater, S254), Use(&D_CONVERTS, &[TypeAt(0), Call(B::WithElement, &[TypeAt(1), Bound(0)])])])]) };
static D137_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1445: &[Expr] = &[Use(&D137_PADDED, &[]), TypeAt(1)];
static D138_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static S1247: &[Expr] = &[Op(G_FPEXT), Ty(Type::scalar(32)), Ty(Type::scalar(16))];
static D_HAS_SINGLE: Definition = Definition { name: "has_single",
    body: Call(B::Or, &[Call(B::Takes, &[Op(G_FPEXT), Int(0), Ty(Type::scalar(32))]), Call(B::HasLibcall, S1247)]) };
static D140_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1467: &[Expr] = &[Use(&D140_PADDED, &[]), TypeAt(1)];
static D141_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static S1461: &[Expr] = &[TypeAt(1), Ty(Type::scalar(16))];
static D142_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1488: &[Expr] = &[Use(&D142_PADDED, &[]), TypeAt(0)];
static D143_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1515: &[Expr] = &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::Takes, S10)])];
static P32: Pattern = Pattern::new(("vectors.td", 35,
      "lower (G_INSERT_VECTOR_ELT(_, lane, 0), 0) => lane if type1.is_scalable && lane.type == type0"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "", kind: SlotKind::Register, class: 1 },
          Slot { name: "lane", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 4 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 5 }], nodes: &[
        Node { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 5] },
        Node { head: Head::Generic(G_INSERT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::IsScalable, &[TypeAt(1)]), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), TypeAt(0)]),
          Call(B::Equal, &[TypeAt(0), Call(B::TypeOf, &[Int(3)])])]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(3)] });
static S1524: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[TypeAt(2)])];
static S1525: &[Expr] = &[Call(B::CurrentOpcode, &[]), TypeAt(0), TypeAt(1), Bound(0)];
static S1528: &[Expr] = &[Call(B::CurrentOpcode, &[]), Int(2), TypeAt(2)];
static S1531: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(1)];
static S1546: &[Expr] = &[Call(B::Takes, S10), Call(B::Not, &[Call(B::Takes, S1528)])];
static S1550: &[Expr] = &[Call(B::CurrentOpcode, &[]), Int(0), Use(&D_INTEGERS, &[TypeAt(0)])];
static S1559: &[Expr] = &[Call(B::IsFixed, &[TypeAt(0)]), Call(B::IsFixed, &[TypeAt(1)])];
static S1560: &[Expr] = &[Call(B::Equal, &[TypeAt(0), TypeAt(1)])];
static S1566: &[Expr] = &[Call(B::And, S1559), Call(B::Not, S1560)];
static D144_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1571: &[Expr] = &[Use(&D144_PADDED, &[]), TypeAt(0)];
static D145_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D146_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1587: &[Expr] = &[Use(&D146_PADDED, &[]), TypeAt(1)];
static D147_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static D148_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S626) };
static S1603: &[Expr] = &[Use(&D148_PADDED, &[]), TypeAt(1)];
static D149_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S737) };
static D150_PADDED: Definition = Definition { name: "padded",
    body: Call(B::WithLanes, &[TypeAt(2), Call(B::NextPow2, &[Call(B::Lanes, &[TypeAt(2)])])]) };
static S1620: &[Expr] = &[Call(B::IsVector, &[TypeAt(2)]), Call(B::Not, &[Call(B::Takes, S1528)])];
static S1621: &[Expr] = &[Call(B::Lanes, &[TypeAt(2)]), Int(4)];
static S1624: &[Expr] = &[Call(B::Shorter, S1528), Ty(Type::NONE)];
static S1629: &[Expr] = &[Call(B::Lanes, &[TypeAt(2)])];
static S1631: &[Expr] = &[Call(B::IsFixed, &[TypeAt(2)]), Call(B::Less, S1621)];
static S1636: &[Expr] = &[Use(&D150_PADDED, &[]), TypeAt(2)];
static S1644: &[Expr] = &[Call(B::And, S1631), Use(&D_MOVES_LANES_SLOWLY, &[])];
static S1651: &[Expr] = &[Call(B::And, S1644), Call(B::Equal, S1624)];
static S1655: &[Expr] = &[Call(B::And, S1620), Call(B::Not, &[Call(B::And, S1651)])];
static D151_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement,
      &[TypeAt(2), Call(B::Scalar, &[Call(B::Max, &[Int(8), Call(B::NextPow2, &[Use(&D_WIDTH, &[TypeAt(2)])])])])]) };
static D152_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1671: &[Expr] = &[Use(&D152_PADDED, &[]), TypeAt(0)];
static D153_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static S1688: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(0)]), Use(&D_WIDTH, &[TypeAt(1)])];
static S1689: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(1)]), Use(&D_WIDTH, &[TypeAt(0)])];
static S1690: &[Expr] = &[Op(G_ADD), Int(0), Use(&D_INTEGERS, &[TypeAt(0)])];
static D154_PADDED: Definition = Definition { name: "padded", body: Call(B::WithLanes, S233) };
static S1693: &[Expr] = &[Use(&D154_PADDED, &[]), TypeAt(0)];
static D155_ROUNDED: Definition = Definition { name: "rounded", body: Call(B::WithElement, S245) };
static D_WHOLE_REGISTERS: Definition = Definition { name: "whole_registers",
    body: Call(B::If, &[Use(&D_IS_WIDE, &[TypeAt(0)]), Call(B::Word, &[]), Use(&D_NATURAL, &[TypeAt(0)])]) };
static D_IS_PLAIN_INTEGER: Definition = Definition { name: "is_plain_integer", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]),
                        Call(B::Not, &[Call(B::Equal, &[TypeAt(0), Ty(Type::BF16)])])]),
                    Call(B::Equal, &[Call(B::MemoryType, &[]), TypeAt(0)])]),
                Call(B::Equal, &[Call(B::Remainder, &[Call(B::MemoryBits, &[]), Int(8)]), Int(0)])]),
            Call(B::Not, &[Call(B::IsAtomic, &[])])]), Call(B::Not, &[Call(B::Equal, &[
                Call(B::Remainder, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Use(&D_WHOLE_REGISTERS, &[])])]),
                Int(0)])])]) };
static D_HOLDER: Definition = Definition { name: "holder", body: Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And,
          &[Call(B::GreaterOrEqual, &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[Bound(1)])]),
            Call(B::Accesses, &[Bound(2), Bound(0), Bound(1), Call(B::MemoryAlign, &[])])])]) };
static D_EXTENDS_WITH: Definition = Definition { name: "extends_with", body: Call(B::If, &[
        Call(B::IsPow2, &[Call(B::MemoryBits, &[])]), Call(B::SelectsAccess,
          &[Bound(0), Use(&D_WHOLE_REGISTERS, &[]), Call(B::MemoryType, &[]), Call(B::MemoryAlign, &[])]), Call(B::And,
          &[Call(B::SelectsAccess, &[Bound(0), Use(&D_WHOLE_REGISTERS, &[]), Ty(Type::scalar(8)), Int(1)]),
            Call(B::Equal, &[Use(&D_HOLDER, &[Op(G_LOAD), Call(B::MemoryType, &[])]), Ty(Type::NONE)])])]) };
static S32: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])];
static D_MAY_EXTEND_WITH: Definition = Definition { name: "may_extend_with", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[
                Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::IsScalar, &[Call(B::MemoryType, &[])])]),
                Call(B::Less, S32)]), Call(B::Not, &[Call(B::IsAtomic, &[])])]),
        Call(B::SelectsAccess, &[Bound(0), TypeAt(0), Call(B::MemoryType, &[]), Call(B::MemoryAlign, &[])])]) };
static D_SHORTER_ACCESS: Definition = Definition { name: "shorter_access", body: Call(B::First, &[Call(B::List, &[
            Call(B::WithLanes, &[TypeAt(0), Int(16)]), Call(B::WithLanes, &[TypeAt(0), Int(8)]),
            Call(B::WithLanes, &[TypeAt(0), Int(4)]), Call(B::WithLanes, &[TypeAt(0), Int(2)])]), Call(B::And, &[
            Call(B::Less, &[Call(B::Lanes, &[Bound(0)]), Call(B::Lanes, &[TypeAt(0)])]),
            Call(B::Accesses, &[Call(B::CurrentOpcode, &[]), Bound(0), Bound(0), Call(B::MemoryAlign, &[])])])]) };
static D_MAY_SHARE_WORDS: Definition = Definition { name: "may_share_words", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_SHORT_ROW, &[TypeAt(0)]), Call(B::Equal, S32)]),
                    Call(B::Not, &[Call(B::IsAtomic, &[])])]),
                Call(B::Equal, &[Use(&D_SHORTER_ACCESS, &[]), Ty(Type::NONE)])]),
            Call(B::Greater, &[Call(B::MemoryAlign, &[]), Call(B::Bytes, &[Call(B::Element, &[TypeAt(0)])])])]),
        Call(B::Not, &[Use(&D_HAS_NEAR, S295)])]) };
static S1514: &[Expr] = &[Call(B::IsScalable, &[TypeAt(0)]), Call(B::Not, &[Call(B::IsPow2, S171)])];
static S34: &[Expr] = &[Use(&D_WIDTH, &[TypeAt(0)]), Int(8)];
static S1714: &[Expr] = &[Call(B::MemoryBits, &[]), Int(8)];
static D_WIDER_REGISTER: Definition = Definition { name: "wider_register", body: Call(B::First, &[
        Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::Greater, S354), Call(B::Accesses,
              &[Call(B::CurrentOpcode, &[]), Bound(0), Call(B::MemoryType, &[]), Call(B::MemoryAlign, &[])])])]) };
static S1794: &[Expr] = &[Call(B::CurrentOpcode, &[]), Bound(0), Call(B::MemoryType, &[]), Call(B::MemoryAlign, &[])];
static D_NARROWER_REGISTER: Definition = Definition { name: "narrower_register", body: Call(B::First, &[
        Use(&D_DESCENDING, &[]), Call(B::And, &[Call(B::And, &[Call(B::Less, S354),
                Call(B::GreaterOrEqual, &[Call(B::Bits, &[Bound(0)]), Call(B::MemoryBits, &[])])]),
            Call(B::Accesses, S1794)])]) };
static D_SWAPS: Definition = Definition { name: "swaps", body: Call(B::Not, &[Call(B::Equal,
          &[Use(&D_HOLDER, &[Op(G_ATOMIC_CMPXCHG), Call(B::Scalar, &[Call(B::MemoryBits, &[])])]), Ty(Type::NONE)])]) };
static S1807: &[Expr] = &[Op(G_ZEXTLOAD), Op(G_SEXTLOAD)];
static S1733: &[Expr] = &[Op(G_LOAD), Call(B::MemoryType, &[])];
static D_ZERO_EXTENDED: Definition = Definition { name: "zero_extended",
    body: Use(&D_HOLDER, &[Op(G_ZEXTLOAD), Call(B::MemoryType, &[])]) };
static S1823: &[Expr] = &[Call(B::CurrentOpcode, &[]), Op(G_LOAD)];
static S1824: &[Expr] = &[Use(&D_ZERO_EXTENDED, &[]), Ty(Type::NONE)];
static S1827: &[Expr] = &[Use(&D_ZERO_EXTENDED, &[])];
static S1831: &[Expr] = &[Call(B::Equal, S1823), Call(B::Not, &[Call(B::Equal, S1824)])];
static S1800: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::MemoryBits, &[])];
static S138: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::Bits, &[Call(B::Word, &[])])];
static D_PLAIN_ACCESS: Definition = Definition { name: "plain_access",
    body: Call(B::If, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_STORE)]), Op(G_STORE), Op(G_LOAD)]) };
static S1838: &[Expr] = &[Call(B::CurrentOpcode, &[]), Op(G_STORE)];
static D_REACHES: Definition = Definition { name: "reaches", body: Call(B::Or, &[
        Call(B::Not, &[Call(B::Equal, &[Use(&D_HOLDER, &[Use(&D_PLAIN_ACCESS, &[]), Bound(0)]), Ty(Type::NONE)])]),
        Call(B::And, &[Call(B::Not, &[Call(B::Equal, S1838)]),
            Call(B::Not, &[Call(B::Equal, &[Use(&D_HOLDER, &[Op(G_ZEXTLOAD), Bound(0)]), Ty(Type::NONE)])])])]) };
static D_ACCESSES_WORDS: Definition = Definition { name: "accesses_words", body: Call(B::Not, &[Call(B::Equal, &[
            Call(B::First, &[Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
                Call(B::And, &[Call(B::Accesses, &[Op(G_LOAD), Bound(0), Bound(0), Call(B::Bytes, &[Bound(0)])]),
                    Call(B::Accesses, &[Op(G_STORE), Bound(0), Bound(0), Call(B::Bytes, &[Bound(0)])])])]),
            Ty(Type::NONE)])]) };
static S1852: &[Expr] = &[Use(&D_REACHES, &[Ty(Type::scalar(8))])];
static S1509: &[Expr] = &[Call(B::CurrentOpcode, &[])];
static S116: &[Expr] = &[Call(B::Bits, &[TypeAt(0)])];
static D_SWAPS_WIDER: Definition = Definition { name: "swaps_wider", body: Call(B::Not, &[Call(B::Equal, &[
            Call(B::First, &[Use(&D_ASCENDING, &[]), Call(B::And, &[Call(B::Greater, S1800),
                    Call(B::Accesses, &[Op(G_ATOMIC_CMPXCHG), Bound(0), Bound(0), Call(B::Bytes, &[Bound(0)])])])]),
            Ty(Type::NONE)])]) };
static S1812: &[Expr] = &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])];
static S1816: &[Expr] = &[Call(B::CurrentOpcode, &[]), Call(B::Scalar, &[Call(B::MemoryBits, &[])])];
static S1809: &[Expr] = &[Op(G_ATOMIC_CMPXCHG), Call(B::Scalar, &[Call(B::MemoryBits, &[])])];
static S60: &[Node] = &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S66: &[Build] = &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
    ];
static P33: Pattern = Pattern::new(("packed.td", 37, "lowering operation(x, y) => bitwise(x, y) if x.width == 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S60, guard: Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Int(1)]),
        condition: Bool(true) },
    RightSide { steps: S66, results: &[Source::Built(0)] });
static S65: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1877: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Int(1)];
static P34: Pattern = Pattern::new(("packed.td", 37, "lowering operation(x, y) => bitwise(x, y) if x.width == 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S65, guard: Call(B::Equal, S1877), condition: Bool(true) },
    RightSide { steps: S66, results: &[Source::Built(0)] });
static P35: Pattern = Pattern::new(("packed.td", 37, "lowering operation(x, y) => bitwise(x, y) if x.width == 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S1877), condition: Bool(true) },
    RightSide { steps: S68, results: &[Source::Built(0)] });
static P36: Pattern = Pattern::new(("packed.td", 37, "lowering operation(x, y) => bitwise(x, y) if x.width == 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S1877), condition: Bool(true) },
    RightSide { steps: S72, results: &[Source::Built(0)] });
static P37: Pattern = Pattern::new(("packed.td", 37, "lowering operation(x, y) => bitwise(x, y) if x.width == 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S1877), condition: Bool(true) },
    RightSide { steps: S72, results: &[Source::Built(0)] });
static P38: Pattern = Pattern::new(("packed.td", 37, "lowering operation(x, y) => bitwise(x, y) if x.width == 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S1877), condition: Bool(true) },
    RightSide { steps: S68, results: &[Source::Built(0)] });
static P39: Pattern = Pattern::new(("lowerings.td", 7, "lowering hint(x, _) => x"), Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ASSERT_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S1882: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Immediate, class: 2 }];
static P40: Pattern = Pattern::new(("lowerings.td", 7, "lowering hint(x, _) => x"), Role::Lowering(Method::Usual),
    LeftSide { slots: S1882, nodes: &[
        Node { head: Head::Generic(G_ASSERT_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P41: Pattern = Pattern::new(("lowerings.td", 7, "lowering hint(x, _) => x"), Role::Lowering(Method::Usual),
    LeftSide { slots: S1882, nodes: &[
        Node { head: Head::Generic(G_ASSERT_ALIGN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P42: Pattern = Pattern::new(("lowerings.td", 9, "lowering G_CONSTANT_FOLD_BARRIER(x) => x"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S56, nodes: &[
        Node { head: Head::Generic(G_CONSTANT_FOLD_BARRIER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P43: Pattern = Pattern::new(("lowerings.td", 14,
      "lowering G_ADD(x, y) => { let (value, _) = G_UADDO(x, y); value }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S60, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), Call(B::WithElement, S144)], operands: S62 },
    ], results: &[Source::Built(0)] });
static P44: Pattern = Pattern::new(("lowerings.td", 15, "lowering G_SUB(x, y) => G_ADD(x, G_ADD(G_XOR(y, -1), 1))"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S65, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S77 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Int(1))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P45: Pattern = Pattern::new(("lowerings.td", 16, "lowering by_sub G_ADD(x, y) => G_SUB(x, G_SUB(0, y))"),
    Role::Lowering(Method::BySub),
    LeftSide { slots: S59, nodes: S60, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Int(0)), Source::Slot(2)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
    ], results: &[Source::Built(1)] });
static S1887: &[Expr] = &[TypeAt(0), Call(B::WithElement, S144)];
static P46: Pattern = Pattern::new(("lowerings.td", 17,
      "lowering by_borrow G_SUB(x, y) => { let (value, _) = G_USUBO(x, y); value }"), Role::Lowering(Method::ByBorrow),
    LeftSide { slots: S59, nodes: S65, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1887, operands: S62 },
    ], results: &[Source::Built(0)] });
static P47: Pattern = Pattern::new(("lowerings.td", 18, "lowering G_XOR(x, -1) => G_SUB(-1, x)"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Int(-1)), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P48: Pattern = Pattern::new(("lowerings.td", 25, "lowering op(left, right) => { let (x, y) = (G_FREEZE(left), \
      G_FREEZE(right)); G_XOR(dual(x, y), G_XOR(x, y)) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "left", kind: SlotKind::Register, class: 0 },
          Slot { name: "right", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S1900: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "left", kind: SlotKind::Register, class: 0 },
    Slot { name: "right", kind: SlotKind::Register, class: 0 }];
static S1901: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1902: &[Source] = &[Source::Built(2), Source::Built(3)];
static P49: Pattern = Pattern::new(("lowerings.td", 29, "lowering by_sub op(left, right) => { let (x, y) = \
      (G_FREEZE(left), G_FREEZE(right)); G_SUB(G_ADD(x, y), dual(x, y)) }"), Role::Lowering(Method::BySub),
    LeftSide { slots: S1900, nodes: S1901, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1902 },
    ], results: &[Source::Built(4)] });
static P50: Pattern = Pattern::new(("lowerings.td", 25, "lowering op(left, right) => { let (x, y) = (G_FREEZE(left), \
      G_FREEZE(right)); G_XOR(dual(x, y), G_XOR(x, y)) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S1900, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1902 },
    ], results: &[Source::Built(4)] });
static S1906: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P51: Pattern = Pattern::new(("lowerings.td", 29, "lowering by_sub op(left, right) => { let (x, y) = \
      (G_FREEZE(left), G_FREEZE(right)); G_SUB(G_ADD(x, y), dual(x, y)) }"), Role::Lowering(Method::BySub),
    LeftSide { slots: S1900, nodes: S1906, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1902 },
    ], results: &[Source::Built(4)] });
static P52: Pattern = Pattern::new(("lowerings.td", 34, "lowering G_XOR(left, right) => { let (x, y) = (G_FREEZE(left), \
      G_FREEZE(right)); G_SUB(G_OR(x, y), G_AND(x, y)) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S1900, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1902 },
    ], results: &[Source::Built(4)] });
static S93: &[Node] = &[
        Node { head: Head::Generic(G_SADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P53: Pattern = Pattern::new(("lowerings.td", 41, "lowering op(x, y) => { let value = plain(x, y); (value, \
      G_XOR(G_ICMP(slt, value, x), G_ICMP(moves_down, y, 0))) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S83, nodes: S93, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Int(40)), Source::Built(0), Source::Slot(2)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Int(40)), Source::Slot(3), Source::Constant(TypeAt(0), Int(0))] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Built(1), Source::Built(2)] },
    ], results: &[Source::Built(0), Source::Built(3)] });
static S99: &[Node] = &[
        Node { head: Head::Generic(G_SSUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static S1911: &[Source] = &[Source::Immediate(Int(40)), Source::Built(0), Source::Slot(2)];
static S1913: &[Source] = &[Source::Built(1), Source::Built(2)];
static S1915: &[Source] = &[Source::Built(0), Source::Built(3)];
static P54: Pattern = Pattern::new(("lowerings.td", 41, "lowering op(x, y) => { let value = plain(x, y); (value, \
      G_XOR(G_ICMP(slt, value, x), G_ICMP(moves_down, y, 0))) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S83, nodes: S99, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1911 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Int(38)), Source::Slot(3), Source::Constant(TypeAt(0), Int(0))] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S1913 },
    ], results: S1915 });
static P55: Pattern = Pattern::new(("lowerings.td", 47, "lowering G_SADDE(x, y, carry) => { let value = G_ADD(G_ADD(x, \
      y), G_ZEXT(G_TRUNC<s1>(carry))); (value, G_ICMP(slt, G_AND(G_XOR(value, x), G_XOR(value, y)), 0)) }"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "carry", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S372)], operands: &[Source::Slot(4)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S98 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(3), Source::Slot(2)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(3), Source::Slot(3)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(4), Source::Built(5)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Int(40)), Source::Built(6), Source::Constant(TypeAt(0), Int(0))] },
    ], results: &[Source::Built(3), Source::Built(7)] });
static S1918: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "carry", kind: SlotKind::Register, class: 1 }];
static S1920: &[Expr] = &[Call(B::WithElement, S372)];
static S1922: &[Source] = &[Source::Built(3), Source::Slot(2)];
static S1924: &[Source] = &[Source::Built(4), Source::Built(5)];
static S1925: &[Source] = &[Source::Immediate(Int(40)), Source::Built(6), Source::Constant(TypeAt(0), Int(0))];
static S1927: &[Source] = &[Source::Built(3), Source::Built(7)];
static P56: Pattern = Pattern::new(("lowerings.td", 51, "lowering G_SSUBE(x, y, carry) => { let value = G_SUB(G_SUB(x, \
      y), G_ZEXT(G_TRUNC<s1>(carry))); (value, G_ICMP(slt, G_AND(G_XOR(value, x), G_XOR(x, y)), 0)) }"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S1918, nodes: &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1920, operands: &[Source::Slot(4)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S98 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1922 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1924 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1925 },
    ], results: S1927 });
static S57: &[Node] = &[
        Node { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P57: Pattern = Pattern::new(("lowerings.td", 56, "lowering by_min_max G_ABS(x) => G_SMAX(x, G_SUB(0, x))"),
    Role::Lowering(Method::ByMinMax),
    LeftSide { slots: S56, nodes: S57, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Int(0)), Source::Slot(1)] },
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S78 },
    ], results: &[Source::Built(1)] });
static P58: Pattern = Pattern::new(("lowerings.td", 57,
      "lowering by_min_max G_ABDS(x, y) => G_SUB(G_SMAX(x, y), G_SMIN(x, y))"), Role::Lowering(Method::ByMinMax),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_ABDS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
    ], results: &[Source::Built(2)] });
static P59: Pattern = Pattern::new(("lowerings.td", 58,
      "lowering by_min_max G_ABDU(x, y) => G_SUB(G_UMAX(x, y), G_UMIN(x, y))"), Role::Lowering(Method::ByMinMax),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
    ], results: &[Source::Built(2)] });
static S1878: &[Node] = &[
        Node { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P60: Pattern = Pattern::new(("lowerings.td", 62,
      "lowering floor(x, y) => G_ADD(G_AND(x, y), shift(G_XOR(x, y), 1)) if x.width > 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S1878, guard: Call(B::Greater, S1877), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(1), Source::Constant(TypeAt(0), Int(1))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S98 },
    ], results: &[Source::Built(3)] });
static S1879: &[Node] = &[
        Node { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S1936: &[Source] = &[Source::Built(1), Source::Constant(TypeAt(0), Int(1))];
static P61: Pattern = Pattern::new(("lowerings.td", 63,
      "lowering ceiling(x, y) => G_SUB(G_OR(x, y), shift(G_XOR(x, y), 1)) if x.width > 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S1879, guard: Call(B::Greater, S1877), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1936 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S98 },
    ], results: &[Source::Built(3)] });
static S1880: &[Node] = &[
        Node { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P62: Pattern = Pattern::new(("lowerings.td", 62,
      "lowering floor(x, y) => G_ADD(G_AND(x, y), shift(G_XOR(x, y), 1)) if x.width > 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S1880, guard: Call(B::Greater, S1877), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1936 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S98 },
    ], results: &[Source::Built(3)] });
static S1881: &[Node] = &[
        Node { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P63: Pattern = Pattern::new(("lowerings.td", 63,
      "lowering ceiling(x, y) => G_SUB(G_OR(x, y), shift(G_XOR(x, y), 1)) if x.width > 1"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S1881, guard: Call(B::Greater, S1877), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1936 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S98 },
    ], results: &[Source::Built(3)] });
static S74: &[Node] = &[
        Node { head: Head::Generic(G_UADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P64: Pattern = Pattern::new(("lowerings.td", 75,
      "lowering op(x, y) => { let (value, overflowed) = checked(x, y); G_SELECT(overflowed, limit, value) }"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S74, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1887, operands: S62 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(1), Source::Constant(TypeAt(0), Int(-1)), Source::Built(0)] },
    ], results: &[Source::Built(2)] });
static S76: &[Node] = &[
        Node { head: Head::Generic(G_USUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P65: Pattern = Pattern::new(("lowerings.td", 75,
      "lowering op(x, y) => { let (value, overflowed) = checked(x, y); G_SELECT(overflowed, limit, value) }"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S76, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1887, operands: S62 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(1), Source::Constant(TypeAt(0), Int(0)), Source::Built(0)] },
    ], results: &[Source::Built(2)] });
static S75: &[Node] = &[
        Node { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static D_SIGNED_MAX: Definition = Definition { name: "signed_max", body: Call(B::Ones, &[Call(B::Subtract, S1877)]) };
static D_SIGNED_MIN: Definition = Definition { name: "signed_min",
    body: Call(B::Subtract, &[Call(B::Subtract, &[Int(0), Use(&D_SIGNED_MAX, &[])]), Int(1)]) };
static P66: Pattern = Pattern::new(("lowerings.td", 79, "lowering op(x, y) => { let (value, overflowed) = checked(x, \
      y); G_SELECT(overflowed, G_XOR(sign_mask(value), signed_min), value) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S75, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SADDO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1887, operands: S62 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(0), Source::Constant(TypeAt(0), Call(B::Subtract, S1877))] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Constant(TypeAt(0), Use(&D_SIGNED_MIN, &[]))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Built(3), Source::Built(0)] },
    ], results: &[Source::Built(4)] });
static S81: &[Node] = &[
        Node { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S1946: &[Source] = &[Source::Built(0), Source::Constant(TypeAt(0), Call(B::Subtract, S1877))];
static S1950: &[Source] = &[Source::Built(2), Source::Constant(TypeAt(0), Use(&D_SIGNED_MIN, &[]))];
static S1951: &[Source] = &[Source::Built(1), Source::Built(3), Source::Built(0)];
static P67: Pattern = Pattern::new(("lowerings.td", 79, "lowering op(x, y) => { let (value, overflowed) = checked(x, \
      y); G_SELECT(overflowed, G_XOR(sign_mask(value), signed_min), value) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: S81, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SSUBO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1887, operands: S62 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1946 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1950 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1951 },
    ], results: &[Source::Built(4)] });
static S1890: &[Source] = &[Source::Slot(1), Source::Built(1)];
static P68: Pattern = Pattern::new(("lowerings.td", 86,
      "lowering by_min_max G_UADDSAT(x, y) => G_ADD(x, G_UMIN(G_XOR(x, -1), y))"), Role::Lowering(Method::ByMinMax),
    LeftSide { slots: S59, nodes: S74, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S109 },
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1890 },
    ], results: &[Source::Built(2)] });
static P69: Pattern = Pattern::new(("lowerings.td", 87,
      "lowering by_min_max G_USUBSAT(x, y) => G_SUB(x, G_UMIN(x, y))"), Role::Lowering(Method::ByMinMax),
    LeftSide { slots: S59, nodes: S76, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
    ], results: &[Source::Built(1)] });
static S1957: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Int(0))];
static P70: Pattern = Pattern::new(("lowerings.td", 88, "lowering by_min_max G_SADDSAT(x, y) => { let least = \
      G_SUB(signed_min, G_SMIN(x, 0)); let most = G_SUB(signed_max, G_SMAX(x, 0)); G_ADD(x, G_SMIN(G_SMAX(least, y), \
      most)) }"), Role::Lowering(Method::ByMinMax),
    LeftSide { slots: S59, nodes: S75, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Int(0))] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Use(&D_SIGNED_MIN, &[])), Source::Built(0)] },
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1957 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Use(&D_SIGNED_MAX, &[])), Source::Built(2)] },
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(4), Source::Built(3)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(5)] },
    ], results: &[Source::Built(6)] });
static S1960: &[Source] = &[Source::Built(1), Source::Slot(2)];
static S1961: &[Source] = &[Source::Built(4), Source::Built(3)];
static S1962: &[Source] = &[Source::Slot(1), Source::Built(5)];
static P71: Pattern = Pattern::new(("lowerings.td", 93, "lowering by_min_max G_SSUBSAT(x, y) => { let least = \
      G_SUB(G_SMAX(x, -1), signed_max); let most = G_SUB(G_SMIN(x, -1), signed_min); G_SUB(x, G_SMIN(G_SMAX(least, y), \
      most)) }"), Role::Lowering(Method::ByMinMax),
    LeftSide { slots: S59, nodes: S81, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S109 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Use(&D_SIGNED_MAX, &[]))] },
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S109 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1950 },
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1960 },
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1961 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1962 },
    ], results: &[Source::Built(6)] });
static S47: &[Node] = &[
        Node { head: Head::Generic(G_USHLSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S1954: &[Source] = &[Source::Built(0), Source::Slot(2)];
static P72: Pattern = Pattern::new(("lowerings.td", 100, "lowering G_USHLSAT(x, amount) => { let shifted = G_SHL(x, \
      amount); G_SELECT(G_ICMP(ne, G_LSHR(shifted, amount), x), -1, shifted) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: S47, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1954 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S144)],
            operands: &[Source::Immediate(Int(33)), Source::Built(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(2), Source::Constant(TypeAt(0), Int(-1)), Source::Built(0)] },
    ], results: &[Source::Built(3)] });
static S1967: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "amount", kind: SlotKind::Register, class: 2 }];
static S48: &[Node] = &[
        Node { head: Head::Generic(G_SSHLSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S1968: &[Expr] = &[Call(B::WithElement, S144)];
static S1969: &[Source] = &[Source::Immediate(Int(33)), Source::Built(1), Source::Slot(1)];
static P73: Pattern = Pattern::new(("lowerings.td", 104, "lowering G_SSHLSAT(x, amount) => { let shifted = G_SHL(x, \
      amount); G_SELECT(G_ICMP(ne, G_ASHR(shifted, amount), x), G_XOR(sign_mask(x), signed_max), shifted) }"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S1967, nodes: S48, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1954 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1968, operands: S1969 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Call(B::Subtract, S1877))] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(3), Source::Constant(TypeAt(0), Use(&D_SIGNED_MAX, &[]))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Built(4), Source::Built(0)] },
    ], results: &[Source::Built(5)] });
static P74: Pattern = Pattern::new(("lowerings.td", 109,
      "lowering G_TRUNC_SSAT_S(x) => G_TRUNC(G_SMAX(G_SMIN(x, signed_max), signed_min))"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S106, nodes: &[
        Node { head: Head::Generic(G_TRUNC_SSAT_S), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Slot(1), Source::Constant(TypeAt(1), Use(&D_SIGNED_MAX, &[]))] },
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Built(0), Source::Constant(TypeAt(1), Use(&D_SIGNED_MIN, &[]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P75: Pattern = Pattern::new(("lowerings.td", 110,
      "lowering G_TRUNC_SSAT_U(x) => G_TRUNC(G_UMIN(G_SMAX(x, 0), ones(type0.width)))"), Role::Lowering(Method::Usual),
    LeftSide { slots: S106, nodes: &[
        Node { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Slot(1), Source::Constant(TypeAt(1), Int(0))] },
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Built(0),
              Source::Constant(TypeAt(1), Call(B::Ones, &[Call(B::Width, &[TypeAt(0)])]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S1983: &[Expr] = &[Call(B::Width, &[TypeAt(0)])];
static P76: Pattern = Pattern::new(("lowerings.td", 111,
      "lowering G_TRUNC_USAT_U(x) => G_TRUNC(G_UMIN(x, ones(type0.width)))"), Role::Lowering(Method::Usual),
    LeftSide { slots: S106, nodes: &[
        Node { head: Head::Generic(G_TRUNC_USAT_U), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Slot(1), Source::Constant(TypeAt(1), Call(B::Ones, S1983))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1972: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Call(B::Subtract, S1877))];
static P77: Pattern = Pattern::new(("lowerings.td", 118, "lowering G_SDIV(x, y) => { let (x_sign, y_sign) = \
      (sign_mask(x), sign_mask(y)); negated_by(G_UDIV(negated_by(x, x_sign), negated_by(y, y_sign)), G_XOR(x_sign, \
      y_sign)) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1972 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Constant(TypeAt(0), Call(B::Subtract, S1877))] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Built(0)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Built(1)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(4), Source::Built(1)] },
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3), Source::Built(5)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S91 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(6), Source::Built(7)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(8), Source::Built(7)] },
    ], results: &[Source::Built(9)] });
static S1990: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(0), Call(B::Subtract, S1877))];
static P78: Pattern = Pattern::new(("lowerings.td", 122, "lowering G_SREM(x, y) => { let x_sign = sign_mask(x); \
      negated_by(G_UREM(negated_by(x, x_sign), negated_by(y, sign_mask(y))), x_sign) }"), Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1972 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Built(0)] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1990 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Built(3)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1961 },
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Built(5)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(6), Source::Built(0)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(7), Source::Built(0)] },
    ], results: &[Source::Built(8)] });
static P79: Pattern = Pattern::new(("lowerings.td", 126, "lowering G_UREM(x, y) => G_SUB(x, G_MUL(G_UDIV(x, y), y))"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1954 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1890 },
    ], results: &[Source::Built(2)] });
static P80: Pattern = Pattern::new(("lowerings.td", 129, "lowering both(x, y) => (div(x, y), rem(x, y))"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UDIVREM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S89 },
    ], results: S91 });
static P81: Pattern = Pattern::new(("lowerings.td", 130,
      "lowering by_divrem div(x, y) => { let (quotient, _) = both(x, y); quotient }"), Role::Lowering(Method::ByDivrem),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UDIVREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(0)], operands: S62 },
    ], results: &[Source::Built(0)] });
static S2007: &[Node] = &[
        Node { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S2014: &[Build] = &[
        Build { head: Head::Generic(G_UDIVREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(0)], operands: S62 },
    ];
static P82: Pattern = Pattern::new(("lowerings.td", 131,
      "lowering by_divrem rem(x, y) => { let (_, remainder) = both(x, y); remainder }"),
    Role::Lowering(Method::ByDivrem),
    LeftSide { slots: S59, nodes: S2007, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S2014, results: &[Source::Built(1)] });
static S2008: &[Build] = &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1954 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1890 },
    ];
static P83: Pattern = Pattern::new(("lowerings.td", 132,
      "lowering by_quotient rem(x, y) => G_SUB(x, G_MUL(div(x, y), y))"), Role::Lowering(Method::ByQuotient),
    LeftSide { slots: S59, nodes: S2007, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S2008, results: &[Source::Built(2)] });
static S2009: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P84: Pattern = Pattern::new(("lowerings.td", 129, "lowering both(x, y) => (div(x, y), rem(x, y))"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S2009, nodes: &[
        Node { head: Head::Generic(G_SDIVREM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S89 },
        Build { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S89 },
    ], results: S91 });
static S1989: &[Node] = &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P85: Pattern = Pattern::new(("lowerings.td", 130,
      "lowering by_divrem div(x, y) => { let (quotient, _) = both(x, y); quotient }"), Role::Lowering(Method::ByDivrem),
    LeftSide { slots: S59, nodes: S1989, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SDIVREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(0)], operands: S62 },
    ], results: &[Source::Built(0)] });
static S1999: &[Node] = &[
        Node { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S2017: &[Build] = &[
        Build { head: Head::Generic(G_SDIVREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(0)], operands: S62 },
    ];
static P86: Pattern = Pattern::new(("lowerings.td", 131,
      "lowering by_divrem rem(x, y) => { let (_, remainder) = both(x, y); remainder }"),
    Role::Lowering(Method::ByDivrem),
    LeftSide { slots: S59, nodes: S1999, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S2017, results: &[Source::Built(1)] });
static P87: Pattern = Pattern::new(("lowerings.td", 132,
      "lowering by_quotient rem(x, y) => G_SUB(x, G_MUL(div(x, y), y))"), Role::Lowering(Method::ByQuotient),
    LeftSide { slots: S59, nodes: S1999, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1954 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1890 },
    ], results: &[Source::Built(2)] });
static S49: &[Node] = &[
        Node { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P88: Pattern = Pattern::new(("lowerings.td", 137,
      "lowering by_funnel G_ROTL(x, amount) => G_FSHL(x, x, amount)"), Role::Lowering(Method::ByFunnel),
    LeftSide { slots: S1967, nodes: S49, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S50: &[Node] = &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S2019: &[Source] = &[Source::Slot(1), Source::Slot(1), Source::Slot(2)];
static P89: Pattern = Pattern::new(("lowerings.td", 138,
      "lowering by_funnel G_ROTR(x, amount) => G_FSHR(x, x, amount)"), Role::Lowering(Method::ByFunnel),
    LeftSide { slots: S1967, nodes: S50, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2019 },
    ], results: &[Source::Built(0)] });
static P90: Pattern = Pattern::new(("lowerings.td", 141, "lowering partial(x) => total(x)"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S106, nodes: &[
        Node { head: Head::Generic(G_CTLZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S108: &[Node] = &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P91: Pattern = Pattern::new(("lowerings.td", 142,
      "lowering by_zero_undef total(x) => G_SELECT(G_ICMP(ne, x, 0), partial(x), x.width)"),
    Role::Lowering(Method::ByZeroUndef),
    LeftSide { slots: S106, nodes: S108, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1920,
            operands: &[Source::Immediate(Int(33)), Source::Slot(1), Source::Constant(TypeAt(1), Int(0))] },
        Build { head: Head::Generic(G_CTLZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Built(1),
              Source::Constant(TypeAt(0), Call(B::Width, &[TypeAt(1)]))] },
    ], results: &[Source::Built(2)] });
static P92: Pattern = Pattern::new(("lowerings.td", 141, "lowering partial(x) => total(x)"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S106, nodes: &[
        Node { head: Head::Generic(G_CTTZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S111: &[Node] = &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2024: &[Source] = &[Source::Immediate(Int(33)), Source::Slot(1), Source::Constant(TypeAt(1), Int(0))];
static S2025: &[Source] = &[Source::Built(0), Source::Built(1),
    Source::Constant(TypeAt(0), Call(B::Width, &[TypeAt(1)]))];
static P93: Pattern = Pattern::new(("lowerings.td", 142,
      "lowering by_zero_undef total(x) => G_SELECT(G_ICMP(ne, x, 0), partial(x), x.width)"),
    Role::Lowering(Method::ByZeroUndef),
    LeftSide { slots: S106, nodes: S111, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1920, operands: S2024 },
        Build { head: Head::Generic(G_CTTZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2025 },
    ], results: &[Source::Built(2)] });
static S2030: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(1), Int(-1))];
static P94: Pattern = Pattern::new(("lowerings.td", 146,
      "lowering by_ctlz trailing(x) => G_ZEXT(G_SUB(x.width, G_CTLZ(G_AND(G_XOR(x, -1), G_ADD(x, -1)))))"),
    Role::Lowering(Method::ByCtlz),
    LeftSide { slots: S106, nodes: S111, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Slot(1), Source::Constant(TypeAt(1), Int(-1))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2030 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S91 },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)],
            operands: &[Source::Constant(TypeAt(1), Call(B::Width, &[TypeAt(1)])), Source::Built(3)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static S2027: &[Node] = &[
        Node { head: Head::Generic(G_CTTZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S2031: &[Source] = &[Source::Constant(TypeAt(1), Call(B::Width, &[TypeAt(1)])), Source::Built(3)];
static P95: Pattern = Pattern::new(("lowerings.td", 146,
      "lowering by_ctlz trailing(x) => G_ZEXT(G_SUB(x.width, G_CTLZ(G_AND(G_XOR(x, -1), G_ADD(x, -1)))))"),
    Role::Lowering(Method::ByCtlz),
    LeftSide { slots: S106, nodes: S2027, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2030 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2030 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S91 },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2031 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static P96: Pattern = Pattern::new(("lowerings.td", 151, "lowering G_FSUB(x, y) => keep_flags G_FADD(x, G_FNEG(y))"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S59, nodes: &[
        Node { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: true, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
    ], results: &[Source::Built(1)] });
static P97: Pattern = Pattern::new(("lowerings.td", 153, "lowering G_FMAD(x, y, z) => G_FADD(G_FMUL(x, y), z)"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "z", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FMAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static P98: Pattern = Pattern::new(("lowerings.td", 154, "lowering G_FSINCOS(x) => (G_FSIN(x), G_FCOS(x))"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 }],
        nodes: &[
        Node { head: Head::Generic(G_FSINCOS), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_FCOS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: S91 });
static P99: Pattern = Pattern::new(("lowerings.td", 156,
      "lowering G_FCANONICALIZE(x) => keep_flags G_FMINIMUMNUM(x, x) if handled(G_FMINIMUMNUM, type0)"),
    Role::Lowering(Method::Usual),
    LeftSide { slots: S56, nodes: &[
        Node { head: Head::Generic(G_FCANONICALIZE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::IsHandled, &[Op(G_FMINIMUMNUM), TypeAt(0)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMINIMUMNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: true,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P100: Pattern = Pattern::new(("combines.td", 8, "combine G_SDIV(a: const, b: const) => a.signed / b.signed"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Constant, class: 0 },
          Slot { name: "b", kind: SlotKind::Constant, class: 0 }], nodes: S1989, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Call(B::Divide, &[
              Call(B::Signed, &[Call(B::ValueOf, &[Int(1)]), Call(B::Width, &[TypeAt(0)])]),
              Call(B::Signed, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, &[TypeAt(0)])])]))] });
static S2047: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Constant, class: 0 }, Slot { name: "b", kind: SlotKind::Constant, class: 0 }];
static S2048: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Call(B::Width, &[TypeAt(0)])];
static S2049: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, &[TypeAt(0)])];
static P101: Pattern = Pattern::new(("combines.td", 9, "combine G_SREM(a: const, b: const) => a.signed % b.signed"),
    Role::Combine,
    LeftSide { slots: S2047, nodes: S1999, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ],
      results: &[Source::Constant(TypeAt(0), Call(B::Remainder, &[Call(B::Signed, S2048), Call(B::Signed, S2049)]))] });
static P102: Pattern = Pattern::new(("combines.td", 10, "combine G_ABS(a: const) => max(a.signed, -a.signed)"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Constant, class: 0 }], nodes: S57, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0),
          Call(B::Max, &[Call(B::Signed, S2048), Call(B::Subtract, &[Int(0), Call(B::Signed, S2048)])]))] });
static P103: Pattern = Pattern::new(("combines.td", 11, "combine G_SEXT_INREG(a: const, bits) => signed(a, bits)"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Constant, class: 0 },
          Slot { name: "bits", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[
        Source::Constant(TypeAt(0), Call(B::Signed, &[Call(B::ValueOf, &[Int(1)]), Call(B::ValueOf, &[Int(2)])]))] });
static P104: Pattern = Pattern::new(("combines.td", 15, "combine G_SUB(G_ADD(x, y), y) => x"), Role::Combine,
    LeftSide { slots: S2009, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P105: Pattern = Pattern::new(("combines.td", 16, "combine G_ADD(G_SUB(x, y), y) => x"), Role::Combine,
    LeftSide { slots: S2009, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P106: Pattern = Pattern::new(("combines.td", 17, "combine G_SUB(x, G_SUB(x, y)) => y"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[1, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(3)] });
static P107: Pattern = Pattern::new(("combines.td", 18, "combine G_XOR(G_XOR(x, y), y) => x"), Role::Combine,
    LeftSide { slots: S2009, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P108: Pattern = Pattern::new(("combines.td", 19, "combine G_ADD(x, G_SUB(0, y)) => G_SUB(x, y)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static S2067: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S2069: &[Source] = &[Source::Slot(1), Source::Slot(4)];
static P109: Pattern = Pattern::new(("combines.td", 20, "combine G_SUB(x, G_SUB(0, y)) => G_ADD(x, y)"), Role::Combine,
    LeftSide { slots: S2067, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2069 },
    ], results: &[Source::Built(0)] });
static P110: Pattern = Pattern::new(("combines.td", 21, "combine G_AND(x, G_OR(x, _)) => x"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[1, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S2073: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Register, class: 0 }];
static P111: Pattern = Pattern::new(("combines.td", 22, "combine G_OR(x, G_AND(x, _)) => x"), Role::Combine,
    LeftSide { slots: S2073, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[1, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P112: Pattern = Pattern::new(("combines.td", 23, "combine G_AND(x, G_XOR(x, -1)) => 0"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[1, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Int(0))] });
static S2076: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }];
static P113: Pattern = Pattern::new(("combines.td", 24, "combine G_OR(x, G_XOR(x, -1)) => -1"), Role::Combine,
    LeftSide { slots: S2076, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[1, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Int(-1))] });
static P114: Pattern = Pattern::new(("combines.td", 26, "combine op(x, x) => x"), Role::Combine,
    LeftSide { slots: S56, nodes: &[
        Node { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P115: Pattern = Pattern::new(("combines.td", 26, "combine op(x, x) => x"), Role::Combine,
    LeftSide { slots: S56, nodes: &[
        Node { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P116: Pattern = Pattern::new(("combines.td", 26, "combine op(x, x) => x"), Role::Combine,
    LeftSide { slots: S56, nodes: &[
        Node { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P117: Pattern = Pattern::new(("combines.td", 26, "combine op(x, x) => x"), Role::Combine,
    LeftSide { slots: S56, nodes: &[
        Node { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S2040: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P118: Pattern = Pattern::new(("combines.td", 29, "combine op(op(x)) => x"), Role::Combine,
    LeftSide { slots: S2040, nodes: &[
        Node { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P119: Pattern = Pattern::new(("combines.td", 29, "combine op(op(x)) => x"), Role::Combine,
    LeftSide { slots: S2040, nodes: &[
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P120: Pattern = Pattern::new(("combines.td", 29, "combine op(op(x)) => x"), Role::Combine,
    LeftSide { slots: S2040, nodes: &[
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P121: Pattern = Pattern::new(("combines.td", 29, "combine op(op(x)) => x"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }],
        nodes: &[
        Node { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[TypeAt(0), Call(B::TypeOf, &[Int(2)])]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P122: Pattern = Pattern::new(("combines.td", 31, "combine G_PTR_ADD(address, 0) => address"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P123: Pattern = Pattern::new(("combines.td", 32, "combine G_FREEZE(frozen = G_FREEZE(_)) => frozen"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "frozen", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S2098: &[Expr] = &[Call(B::TypeOf, &[Int(2)])];
static S2090: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(2)])];
static P124: Pattern = Pattern::new(("combines.td", 36, "combine to_integer(float = to_float(x)) => x if (float.width \
      == 32 && x.width <= 24) || (float.width == 64 && x.width <= 53)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "float", kind: SlotKind::Result, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Or, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(32)]),
                  Call(B::LessOrEqual, &[Call(B::Width, &[Call(B::TypeOf, &[Int(2)])]), Int(24)])]), Call(B::And, &[
                  Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(64)]),
                  Call(B::LessOrEqual, &[Call(B::Width, S2098), Int(53)])])]), Call(B::Equal, S2090)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static S2095: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "float", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }];
static S2097: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(32)];
static S2101: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(64)];
static S2102: &[Expr] = &[Call(B::Width, S2098), Int(53)];
static P125: Pattern = Pattern::new(("combines.td", 36, "combine to_integer(float = to_float(x)) => x if (float.width \
      == 32 && x.width <= 24) || (float.width == 64 && x.width <= 53)"), Role::Combine,
    LeftSide { slots: S2095, nodes: &[
        Node { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Or, &[
              Call(B::And, &[Call(B::Equal, S2097), Call(B::LessOrEqual, &[Call(B::Width, S2098), Int(24)])]),
              Call(B::And, &[Call(B::Equal, S2101), Call(B::LessOrEqual, S2102)])]), Call(B::Equal, S2090)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static S2107: &[Expr] = &[Call(B::Width, S2098), Int(24)];
static S2109: &[Expr] = &[Call(B::Equal, S2101), Call(B::LessOrEqual, S2102)];
static P126: Pattern = Pattern::new(("combines.td", 36, "combine to_integer(float = to_float(x)) => x if (float.width \
      == 32 && x.width <= 24) || (float.width == 64 && x.width <= 53)"), Role::Combine,
    LeftSide { slots: S2095, nodes: &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Or, &[Call(B::And, &[Call(B::Equal, S2097), Call(B::LessOrEqual, S2107)]), Call(B::And, S2109)]),
          Call(B::Equal, S2090)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static S2113: &[Expr] = &[Call(B::Equal, S2097), Call(B::LessOrEqual, S2107)];
static P127: Pattern = Pattern::new(("combines.td", 36, "combine to_integer(float = to_float(x)) => x if (float.width \
      == 32 && x.width <= 24) || (float.width == 64 && x.width <= 53)"), Role::Combine,
    LeftSide { slots: S2095, nodes: &[
        Node { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::Or, &[Call(B::And, S2113), Call(B::And, S2109)]), Call(B::Equal, S2090)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static S1520: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(3)])];
static P128: Pattern = Pattern::new(("combines.td", 42, "combine G_ICMP(ne, extension(c), 0) => c if c.width == 1"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "c", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 4] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::Equal, &[Call(B::Width, &[Call(B::TypeOf, &[Int(3)])]), Int(1)]), Call(B::Equal, S1520)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(3)] });
static S2120: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 4] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3] },
    ];
static S2121: &[Expr] = &[Call(B::TypeOf, &[Int(3)])];
static P129: Pattern = Pattern::new(("combines.td", 43,
      "combine G_ICMP(eq, extension(c), 0) => G_XOR(c, 1) if c.width == 1"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "c", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: S2120, guard: Bool(true),
        condition: Call(B::And, &[Call(B::Equal, &[Call(B::Width, S2121), Int(1)]), Call(B::Equal, S1520)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(3), Source::Constant(TypeAt(0), Int(1))] },
    ], results: &[Source::Built(0)] });
static S2119: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
    Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "c", kind: SlotKind::Register, class: 3 },
    Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }];
static S2125: &[Expr] = &[Call(B::Width, S2121), Int(1)];
static P130: Pattern = Pattern::new(("combines.td", 42, "combine G_ICMP(ne, extension(c), 0) => c if c.width == 1"),
    Role::Combine,
    LeftSide { slots: S2119, nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 4] },
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2125), Call(B::Equal, S1520)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(3)] });
static S2124: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
    Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "c", kind: SlotKind::Register, class: 3 },
    Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }];
static S2129: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 4] },
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3] },
    ];
static S2130: &[Expr] = &[Call(B::Equal, S2125), Call(B::Equal, S1520)];
static S2127: &[Source] = &[Source::Slot(3), Source::Constant(TypeAt(0), Int(1))];
static P131: Pattern = Pattern::new(("combines.td", 43,
      "combine G_ICMP(eq, extension(c), 0) => G_XOR(c, 1) if c.width == 1"), Role::Combine,
    LeftSide { slots: S2124, nodes: S2129, guard: Bool(true), condition: Call(B::And, S2130) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2127 },
    ], results: &[Source::Built(0)] });
static P132: Pattern = Pattern::new(("combines.td", 45, "combine G_ICMP(eq, G_ZEXT(c), 1) => c if c.width == 1"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "c", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 2 }], nodes: S2120, guard: Bool(true),
        condition: Call(B::And, S2130) },
    RightSide { steps: &[
    ], results: &[Source::Slot(3)] });
static P133: Pattern = Pattern::new(("combines.td", 46, "combine G_ICMP(ne, c, 0) => c if c.width == 1"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "c", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And,
        &[Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(1)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
      condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P134: Pattern = Pattern::new(("combines.td", 47,
      "combine G_XOR(one_use G_ICMP(predicate, x, y), 1) => G_ICMP(inverse(predicate), x, y) if type0.width == 1"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "predicate", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 3 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 5] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::Equal, S1877), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[
              Source::Immediate(Call(B::Inverse, &[Call(B::ValueOf, &[Int(2)])])), Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static P135: Pattern = Pattern::new(("combines.td", 49,
      "combine G_ICMP(equality, one_use G_SUB(x, y), 0) => G_ICMP(equality, x, y)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 5] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(32)), Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static S2142: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
    Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }];
static S2144: &[Source] = &[Source::Immediate(Int(32)), Source::Slot(3), Source::Slot(4)];
static P136: Pattern = Pattern::new(("combines.td", 50,
      "combine G_ICMP(equality, one_use G_XOR(x, y), 0) => G_ICMP(equality, x, y)"), Role::Combine,
    LeftSide { slots: S2142, nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 5] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2144 },
    ], results: &[Source::Built(0)] });
static S2143: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 5] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P137: Pattern = Pattern::new(("combines.td", 49,
      "combine G_ICMP(equality, one_use G_SUB(x, y), 0) => G_ICMP(equality, x, y)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: S2143, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(33)), Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static S2148: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
    Slot { name: "", kind: SlotKind::Result, class: 2 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }];
static S2146: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 5] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: true,
            results: &[2], operands: &[3, 4] },
    ];
static S2149: &[Source] = &[Source::Immediate(Int(33)), Source::Slot(3), Source::Slot(4)];
static P138: Pattern = Pattern::new(("combines.td", 50,
      "combine G_ICMP(equality, one_use G_XOR(x, y), 0) => G_ICMP(equality, x, y)"), Role::Combine,
    LeftSide { slots: S2148, nodes: S2146, guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2149 },
    ], results: &[Source::Built(0)] });
static S2135: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(1)];
static P139: Pattern = Pattern::new(("combines.td", 53,
      "combine G_SELECT(G_XOR(c, 1), x, y) => G_SELECT(c, y, x) if c.width == 1"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4, 5] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, S2135), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(5), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static P140: Pattern = Pattern::new(("combines.td", 55, "combine G_SELECT(c, 1, 0) => G_ZEXT(c)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::Equal, S2135), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2157: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P141: Pattern = Pattern::new(("combines.td", 56, "combine G_SELECT(c, -1, 0) => G_SEXT(c)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 }], nodes: S2157, guard: Call(B::Equal, S2135),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P142: Pattern = Pattern::new(("combines.td", 58,
      "combine G_SELECT(c, 1, y) => G_OR(c, G_FREEZE(y)) if type0 == type1"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S2157, guard: Call(B::And, &[
            Call(B::And, &[Call(B::Equal, S2135), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
    ], results: &[Source::Built(1)] });
static S2162: &[Expr] = &[Call(B::Equal, S2135), Call(B::Equal, &[TypeAt(0), TypeAt(1)])];
static P143: Pattern = Pattern::new(("combines.td", 59,
      "combine G_SELECT(c, x, 0) => G_AND(c, G_FREEZE(x)) if type0 == type1"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 }], nodes: S2157,
        guard: Call(B::And, &[Call(B::And, S2162), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S78 },
    ], results: &[Source::Built(1)] });
static P144: Pattern = Pattern::new(("combines.td", 64, "combine G_AND(x, mask: const) => x if has_zeros(x, ~mask)"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "mask", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::HasZeros, &[Int(1), Call(B::BitXor, &[Call(B::ValueOf, &[Int(2)]), Int(-1)])]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S2168: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "mask", kind: SlotKind::Constant, class: 0 }];
static S2169: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ];
static S2078: &[Source] = &[Source::Constant(TypeAt(0), Int(0))];
static P145: Pattern = Pattern::new(("combines.td", 65, "combine G_AND(x, mask: const) => 0 if has_zeros(x, mask)"),
    Role::Combine,
    LeftSide { slots: S2168, nodes: S2169, guard: Bool(true),
        condition: Call(B::HasZeros, &[Int(1), Call(B::ValueOf, &[Int(2)])]) },
    RightSide { steps: &[
    ], results: S2078 });
static S2172: &[Expr] = &[Int(1), Call(B::ValueOf, &[Int(2)])];
static P146: Pattern = Pattern::new(("combines.td", 66, "combine G_OR(x, mask: const) => x if has_ones(x, mask)"),
    Role::Combine,
    LeftSide { slots: S2168, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::HasOnes, S2172) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S2059: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P147: Pattern = Pattern::new(("combines.td", 67,
      "combine G_SEXT_INREG(x, bits) => x if has_sign_bits(x, x.width - bits + 1)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "bits", kind: SlotKind::Immediate, class: 2 }], nodes: S2059, guard: Bool(true),
        condition: Call(B::HasSignBits, &[Int(1), Call(B::Add,
              &[Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::ValueOf, &[Int(2)])]), Int(1)])]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P148: Pattern = Pattern::new(("combines.td", 68,
      "combine G_ZEXT(narrow = G_TRUNC(x)) => x if has_zeros(x, ~ones(narrow.width))"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "narrow", kind: SlotKind::Result, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::HasZeros, &[Int(2), Call(B::BitXor, &[Call(B::Ones, &[Call(B::Width, &[TypeAt(1)])]), Int(-1)])]),
          Call(B::Equal, S2090)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static S2178: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "narrow", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }];
static P149: Pattern = Pattern::new(("combines.td", 69,
      "combine G_SEXT(narrow = G_TRUNC(x)) => x if has_sign_bits(x, x.width - narrow.width + 1)"), Role::Combine,
    LeftSide { slots: S2178, nodes: &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::HasSignBits, &[Int(2),
              Call(B::Add, &[Call(B::Subtract, &[Call(B::Width, S2098), Call(B::Width, &[TypeAt(1)])]), Int(1)])]),
          Call(B::Equal, S2090)]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static P150: Pattern = Pattern::new(("combines.td", 70, "combine G_ABS(x) => x if has_zeros(x, 1 << (x.width - 1))"),
    Role::Combine,
    LeftSide { slots: S56, nodes: S57, guard: Bool(true),
        condition: Call(B::HasZeros, &[Int(1), Call(B::ShiftLeft, &[Int(1), Call(B::Subtract, S1877)])]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P151: Pattern = Pattern::new(("combines.td", 71,
      "combine G_ASHR(G_SHL(x, n: const), n) => x if has_sign_bits(x, n + 1)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true),
      condition: Call(B::HasSignBits, &[Int(2), Call(B::Add, &[Call(B::ValueOf, &[Int(3)]), Int(1)])]) },
    RightSide { steps: &[
    ], results: &[Source::Slot(2)] });
static S2191: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "n", kind: SlotKind::Constant, class: 3 }];
static P152: Pattern = Pattern::new(("combines.td", 72,
      "combine G_LSHR(one_use G_SHL(x, n: const), n) => G_AND(x, ones(x.width - n)) if n < x.width"), Role::Combine,
    LeftSide { slots: S2191, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::Less, &[Call(B::ValueOf, &[Int(3)]), Call(B::Width, &[TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Constant(TypeAt(0),
                Call(B::Ones, &[Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Call(B::ValueOf, &[Int(3)])])]))] },
    ], results: &[Source::Built(0)] });
static P153: Pattern = Pattern::new(("combines.td", 76, "combine G_SUB(x, a: const) => G_ADD(x, -a)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "a", kind: SlotKind::Constant, class: 0 }], nodes: S65, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1),
              Source::Constant(TypeAt(0), Call(B::Subtract, &[Int(0), Call(B::ValueOf, &[Int(2)])]))] },
    ], results: &[Source::Built(0)] });
static P154: Pattern = Pattern::new(("combines.td", 77,
      "combine G_ADD(G_ADD(x, a: const), b: const) => G_ADD(x, a + b)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "a", kind: SlotKind::Constant, class: 0 },
          Slot { name: "b", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2),
              Source::Constant(TypeAt(0), Call(B::Add, &[Call(B::ValueOf, &[Int(3)]), Call(B::ValueOf, &[Int(4)])]))] },
    ], results: &[Source::Built(0)] });
static P155: Pattern = Pattern::new(("combines.td", 78,
      "combine G_ADD(G_SUB(a: const, x), b: const) => G_SUB(a + b, x)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "a", kind: SlotKind::Constant, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[
              Source::Constant(TypeAt(0), Call(B::Add, &[Call(B::ValueOf, &[Int(2)]), Call(B::ValueOf, &[Int(4)])])),
              Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S2205: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "a", kind: SlotKind::Constant, class: 0 }, Slot { name: "b", kind: SlotKind::Constant, class: 0 }];
static S2208: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::ValueOf, &[Int(4)])];
static P156: Pattern = Pattern::new(("combines.td", 79,
      "combine G_MUL(G_MUL(x, a: const), b: const) => G_MUL(x, a * b)"), Role::Combine,
    LeftSide { slots: S2205, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Constant(TypeAt(0), Call(B::Multiply, S2208))] },
    ], results: &[Source::Built(0)] });
static P157: Pattern = Pattern::new(("combines.td", 80,
      "combine G_AND(G_AND(x, a: const), b: const) => G_AND(x, a & b)"), Role::Combine,
    LeftSide { slots: S2205, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Constant(TypeAt(0), Call(B::BitAnd, S2208))] },
    ], results: &[Source::Built(0)] });
static P158: Pattern = Pattern::new(("combines.td", 81, "combine G_OR(G_OR(x, a: const), b: const) => G_OR(x, a | b)"),
    Role::Combine,
    LeftSide { slots: S2205, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Constant(TypeAt(0), Call(B::BitOr, S2208))] },
    ], results: &[Source::Built(0)] });
static P159: Pattern = Pattern::new(("combines.td", 82,
      "combine G_XOR(G_XOR(x, a: const), b: const) => G_XOR(x, a ^ b)"), Role::Combine,
    LeftSide { slots: S2205, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Constant(TypeAt(0), Call(B::BitXor, S2208))] },
    ], results: &[Source::Built(0)] });
static P160: Pattern = Pattern::new(("combines.td", 83, "combine G_PTR_ADD(G_PTR_ADD(address, a: const), b: const) => \
      G_PTR_ADD(address, G_CONSTANT<b.type>(a + b)) if a.type == b.type && b.width == address.width"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 0 },
          Slot { name: "a", kind: SlotKind::Constant, class: 3 },
          Slot { name: "b", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Call(B::Width, &[TypeAt(0)])]),
      condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), TypeAt(1)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Constant(TypeAt(1), Call(B::Add, S2208))] },
    ], results: &[Source::Built(0)] });
static S2232: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(1), Call(B::Add, S2208))];
static P161: Pattern = Pattern::new(("combines.td", 86, "combine shift(shift(x, a: const), b: const) => shift(x, \
      G_CONSTANT<b.type>(a + b)) if a + b < min(x.width, 1 << b.width)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "a", kind: SlotKind::Constant, class: 3 },
          Slot { name: "b", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::Less, &[Call(B::Add, S2208), Call(B::Min,
            &[Call(B::Width, &[TypeAt(0)]), Call(B::ShiftLeft, &[Int(1), Call(B::Width, &[TypeAt(1)])])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2232 },
    ], results: &[Source::Built(0)] });
static S2234: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "a", kind: SlotKind::Constant, class: 3 }, Slot { name: "b", kind: SlotKind::Constant, class: 4 }];
static S2236: &[Expr] = &[Int(1), Call(B::Width, &[TypeAt(1)])];
static P162: Pattern = Pattern::new(("combines.td", 86, "combine shift(shift(x, a: const), b: const) => shift(x, \
      G_CONSTANT<b.type>(a + b)) if a + b < min(x.width, 1 << b.width)"), Role::Combine,
    LeftSide { slots: S2234, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::Less,
        &[Call(B::Add, S2208), Call(B::Min, &[Call(B::Width, &[TypeAt(0)]), Call(B::ShiftLeft, S2236)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2232 },
    ], results: &[Source::Built(0)] });
static S2241: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::ShiftLeft, S2236)];
static P163: Pattern = Pattern::new(("combines.td", 86, "combine shift(shift(x, a: const), b: const) => shift(x, \
      G_CONSTANT<b.type>(a + b)) if a + b < min(x.width, 1 << b.width)"), Role::Combine,
    LeftSide { slots: S2234, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::Less, &[Call(B::Add, S2208), Call(B::Min, S2241)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2232 },
    ], results: &[Source::Built(0)] });
static S1896: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }];
static S1930: &[Source] = &[Source::Constant(TypeAt(0), Int(0)), Source::Slot(1)];
static P164: Pattern = Pattern::new(("combines.td", 92, "combine G_MUL(x, -1) => G_SUB(0, x)"), Role::Combine,
    LeftSide { slots: S1896, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1930 },
    ], results: &[Source::Built(0)] });
static S2201: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "a", kind: SlotKind::Constant, class: 0 }];
static S2247: &[Node] = &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ];
static S2139: &[Expr] = &[Call(B::ValueOf, &[Int(2)])];
static P165: Pattern = Pattern::new(("combines.td", 93,
      "combine G_MUL(x, a: const) => G_SHL(x, log2(a)) if is_pow2(a)"), Role::Combine,
    LeftSide { slots: S2201, nodes: S2247, guard: Bool(true), condition: Call(B::IsPow2, S2139) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Call(B::Log2, S2139))] },
    ], results: &[Source::Built(0)] });
static S2012: &[Node] = &[
        Node { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S2249: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Call(B::Log2, S2139))];
static P166: Pattern = Pattern::new(("combines.td", 94,
      "combine G_UDIV(x, a: const) => G_LSHR(x, log2(a)) if is_pow2(a)"), Role::Combine,
    LeftSide { slots: S2201, nodes: S2012, guard: Bool(true), condition: Call(B::IsPow2, S2139) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2249 },
    ], results: &[Source::Built(0)] });
static P167: Pattern = Pattern::new(("combines.td", 95,
      "combine G_UREM(x, a: const) => G_AND(x, a - 1) if is_pow2(a)"), Role::Combine,
    LeftSide { slots: S2201, nodes: S2007, guard: Bool(true), condition: Call(B::IsPow2, S2139) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1),
              Source::Constant(TypeAt(0), Call(B::Subtract, &[Call(B::ValueOf, &[Int(2)]), Int(1)]))] },
    ], results: &[Source::Built(0)] });
static P168: Pattern = Pattern::new(("combines.td", 96,
      "combine exact G_SDIV(x, a: const) => G_ASHR(x, log2(a)) if is_pow2(a.signed)"), Role::Combine,
    LeftSide { slots: S2201, nodes: &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x800), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::IsPow2, &[Call(B::Signed, S2049)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2249 },
    ], results: &[Source::Built(0)] });
static P169: Pattern = Pattern::new(("combines.td", 101, "combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => \
      G_ROTR(x, down) if takes(G_ROTR, 0, type0) && up + down == x.width"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "up", kind: SlotKind::Constant, class: 3 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "down", kind: SlotKind::Constant, class: 5 }], nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Takes, &[Op(G_ROTR), Int(0), TypeAt(0)]), condition: Call(B::Equal,
        &[Call(B::Add, &[Call(B::ValueOf, &[Int(3)]), Call(B::ValueOf, &[Int(5)])]), Call(B::Width, &[TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(5)] },
    ], results: &[Source::Built(0)] });
static S2258: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "up", kind: SlotKind::Constant, class: 3 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "down", kind: SlotKind::Constant, class: 5 }];
static S2259: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ];
static S2262: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::ValueOf, &[Int(5)])];
static P170: Pattern = Pattern::new(("combines.td", 103,
      "combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => G_ROTL(x, up) if up + down == x.width"),
    Role::Combine,
    LeftSide { slots: S2258, nodes: S2259, guard: Bool(true),
        condition: Call(B::Equal, &[Call(B::Add, S2262), Call(B::Width, &[TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S89 },
    ], results: &[Source::Built(0)] });
static S2260: &[Expr] = &[Op(G_ROTR), Int(0), TypeAt(0)];
static S2266: &[Expr] = &[Call(B::Add, S2262), Call(B::Width, &[TypeAt(0)])];
static S2264: &[Source] = &[Source::Slot(2), Source::Slot(5)];
static P171: Pattern = Pattern::new(("combines.td", 101, "combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => \
      G_ROTR(x, down) if takes(G_ROTR, 0, type0) && up + down == x.width"), Role::Combine,
    LeftSide { slots: S2258, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Takes, S2260), condition: Call(B::Equal, S2266) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2264 },
    ], results: &[Source::Built(0)] });
static S2268: &[Node] = &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ];
static S2267: &[Build] = &[
        Build { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S89 },
    ];
static P172: Pattern = Pattern::new(("combines.td", 103,
      "combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => G_ROTL(x, up) if up + down == x.width"),
    Role::Combine,
    LeftSide { slots: S2258, nodes: S2268, guard: Bool(true), condition: Call(B::Equal, S2266) },
    RightSide { steps: S2267, results: &[Source::Built(0)] });
static S2269: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2264 },
    ];
static P173: Pattern = Pattern::new(("combines.td", 101, "combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => \
      G_ROTR(x, down) if takes(G_ROTR, 0, type0) && up + down == x.width"), Role::Combine,
    LeftSide { slots: S2258, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Takes, S2260), condition: Call(B::Equal, S2266) },
    RightSide { steps: S2269, results: &[Source::Built(0)] });
static S2270: &[Node] = &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ];
static P174: Pattern = Pattern::new(("combines.td", 103,
      "combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => G_ROTL(x, up) if up + down == x.width"),
    Role::Combine,
    LeftSide { slots: S2258, nodes: S2270, guard: Bool(true), condition: Call(B::Equal, S2266) },
    RightSide { steps: S2267, results: &[Source::Built(0)] });
static P175: Pattern = Pattern::new(("combines.td", 106, "combine G_OR(toward(x, n), away(x, G_SUB(type0.width, n))) => \
      rotate(x, n) if takes(G_ROTL, 0, type0) || takes(G_ROTR, 0, type0)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Register, class: 3 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 3 },
          Slot { name: "", kind: SlotKind::Literal(Call(B::Width, &[TypeAt(0)])), class: 3 }], nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[5], operands: &[6, 3] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Or, &[Call(B::Takes, &[Op(G_ROTL), Int(0), TypeAt(0)]), Call(B::Takes, S2260)]),
      condition: Bool(true) },
    RightSide { steps: S2267, results: &[Source::Built(0)] });
static S2271: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "n", kind: SlotKind::Register, class: 3 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 3 },
    Slot { name: "", kind: SlotKind::Literal(Call(B::Width, &[TypeAt(0)])), class: 3 }];
static S2273: &[Expr] = &[Op(G_ROTL), Int(0), TypeAt(0)];
static P176: Pattern = Pattern::new(("combines.td", 106, "combine G_OR(toward(x, n), away(x, G_SUB(type0.width, n))) => \
      rotate(x, n) if takes(G_ROTL, 0, type0) || takes(G_ROTR, 0, type0)"), Role::Combine,
    LeftSide { slots: S2271, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[2, 5] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[5], operands: &[6, 3] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::Or, &[Call(B::Takes, S2273), Call(B::Takes, S2260)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S89 },
    ], results: &[Source::Built(0)] });
static P177: Pattern = Pattern::new(("combines.td", 108,
      "combine G_FSHL(x, x, n) => G_ROTL(x, n) if takes(G_ROTL, 0, type0)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FSHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 1, 2] },
    ], guard: Call(B::Takes, S2273), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
    ], results: &[Source::Built(0)] });
static S2278: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Register, class: 2 }];
static P178: Pattern = Pattern::new(("combines.td", 109,
      "combine G_FSHR(x, x, n) => G_ROTR(x, n) if takes(G_ROTR, 0, type0)"), Role::Combine,
    LeftSide { slots: S2278, nodes: &[
        Node { head: Head::Generic(G_FSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 1, 2] },
    ], guard: Call(B::Takes, S2260), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S62 },
    ], results: &[Source::Built(0)] });
static P179: Pattern = Pattern::new(("combines.td", 114,
      "combine G_SELECT(G_ICMP(predicate, x, y), x, y) => op(x, y) if predicate in [strict, loose]"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "predicate", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::List, &[Int(40), Int(41)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static S2283: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "predicate", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S2284: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ];
static S2287: &[Source] = &[Source::Slot(3), Source::Slot(4)];
static P180: Pattern = Pattern::new(("combines.td", 114,
      "combine G_SELECT(G_ICMP(predicate, x, y), x, y) => op(x, y) if predicate in [strict, loose]"), Role::Combine,
    LeftSide { slots: S2283, nodes: S2284, guard: Bool(true),
        condition: Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::List, &[Int(38), Int(39)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2287 },
    ], results: &[Source::Built(0)] });
static P181: Pattern = Pattern::new(("combines.td", 114,
      "combine G_SELECT(G_ICMP(predicate, x, y), x, y) => op(x, y) if predicate in [strict, loose]"), Role::Combine,
    LeftSide { slots: S2283, nodes: S2284, guard: Bool(true),
        condition: Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::List, &[Int(36), Int(37)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2287 },
    ], results: &[Source::Built(0)] });
static P182: Pattern = Pattern::new(("combines.td", 114,
      "combine G_SELECT(G_ICMP(predicate, x, y), x, y) => op(x, y) if predicate in [strict, loose]"), Role::Combine,
    LeftSide { slots: S2283, nodes: S2284, guard: Bool(true),
        condition: Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::List, &[Int(34), Int(35)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2287 },
    ], results: &[Source::Built(0)] });
static P183: Pattern = Pattern::new(("combines.td", 116,
      "combine G_SELECT(G_ICMP(slt, x, 0), G_SUB(0, x), x) => G_ABS(x)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 5, 3] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[5], operands: &[6, 3] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S2300: &[Build] = &[
        Build { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(3)] },
    ];
static P184: Pattern = Pattern::new(("combines.td", 117,
      "combine G_SELECT(G_ICMP(sgt, x, -1), x, G_SUB(0, x)) => G_ABS(x)"), Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 5] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[5], operands: &[6, 3] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S2300, results: &[Source::Built(0)] });
static S2302: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 5] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[5], operands: &[6, 3] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ];
static S2290: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::List, &[Int(38), Int(39)])];
static P185: Pattern = Pattern::new(("combines.td", 118,
      "combine G_SELECT(G_ICMP(predicate, x, 0), x, G_SUB(0, x)) => G_ABS(x) if predicate in [icmp_sgt, icmp_sge]"),
    Role::Combine,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "predicate", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 0 }], nodes: S2302, guard: Bool(true),
        condition: Call(B::In, S2290) },
    RightSide { steps: S2300, results: &[Source::Built(0)] });
