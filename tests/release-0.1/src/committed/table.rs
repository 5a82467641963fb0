// Generated from kite.td by `cargo xtask gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{InstructionSet, Properties, Pseudo, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table = Table::new(SWITCHES, SETTINGS, LISTS, InstructionSet::new(PSEUDOS, super::intrinsics::ALL));

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Triple, names: "kite32", implies: &[] },
    Switch { trigger: Trigger::System, names: "linux", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mul", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "bits", implies: &[2] },
    Switch { trigger: Trigger::Cpu, names: "k2", implies: &[3] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "relax", implies: &[] },
    Switch { trigger: Trigger::Option, names: "relocation-model=pic", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "optsize minsize", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { name: "Machine.layout", condition: Bool(true), value: Str("e-p:32:32-S64") },
    Setting { name: "Machine.booleans", condition: Bool(true), value: Str("zero_or_one") },
    Setting { name: "Machine.stack_pointer", condition: Bool(true), value: Str("sp") },
    Setting { name: "Machine.inline_copy_limit", condition: Bool(true), value: Int(4) },
    Setting { name: "Runtime.integers", condition: Bool(true), value: Call(B::List, &[Int(32), Int(64)]) },
    Setting { name: "Runtime.floats", condition: Bool(true), value: Call(B::List, &[Int(16), Int(32), Int(64)]) },
    Setting { name: "Runtime.libm", condition: Bool(true), value: On(1) },
    Setting { name: "Runtime.libc", condition: Bool(true), value: Bool(true) },
    Setting { name: "Runtime.atomics", condition: Bool(true), value: Call(B::List, &[Int(8), Int(16), Int(32), Int(64)]) },
    Setting { name: "Runtime.missing", condition: Bool(true), value: Call(B::List, &[Str("sincosf")]) },
    Setting { name: "Runtime.renamed", condition: Bool(true), value: Call(B::List, &[Call(B::Tuple, &[Str("__mulsi3"), Str("kite_mul")])]) },
    Setting { name: "Abi.integer_arguments", condition: Bool(true), value: Call(B::List, &[Call(B::Tuple, &[Use(&D_WORD, &[]), Str("r0 r1 r2 r3")])]) },
    Setting { name: "Abi.integer_results", condition: Bool(true), value: Call(B::List, &[Call(B::Tuple, &[Use(&D_WORD, &[]), Str("r0 r1")])]) },
    Setting { name: "Abi.floats_in_integers", condition: Bool(true), value: Bool(true) },
    Setting { name: "Abi.even_pairs", condition: Bool(true), value: Bool(true) },
    Setting { name: "Abi.largest_direct", condition: Bool(true), value: Int(64) },
    Setting { name: "Abi.extend_to", condition: Bool(true), value: Int(32) },
    Setting { name: "Abi.setup", condition: Bool(true), value: Str("ADJCALLSTACKDOWN {size}, 0") },
    Setting { name: "Abi.call", condition: Bool(true), value: Str("CALL {callee}, csr_kite") },
    Setting { name: "Abi.destroy", condition: Bool(true), value: Str("ADJCALLSTACKUP {size}, 0") },
    Setting { name: "Abi.return", condition: Bool(true), value: Str("RET") },
];

static PSEUDOS: &[Pseudo] = &[
    Pseudo::new("G_KITE_CLZ", 1, 1, Properties::from_bits_retain(0x0)),
    Pseudo::new("G_KITE_HINT", 0, 1, Properties::from_bits_retain(0x1)),
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT), Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)], rules: &[
        Rule::new("kite.td", 25, "legal for [Word] + extra",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Use(&D_WORD, &[])]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR), Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("kite.td", 25, "legal for [Word] + extra",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Use(&D_WORD, &[])]), Call(B::List, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL)], rules: &[
        Rule::new("kite.td", 30, "legal for [Word] if Mul",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_WORD, &[])])]), On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("kite.td", 33, "legal for [(Word, Word)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_WORD, &[]), Use(&D_WORD, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("kite.td", 36, "legal if type0 == Word && is_register(type1)",
            Step::Legal, Call(B::And, &[Call(B::Equal, &[TypeAt(0), Use(&D_WORD, &[])]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("kite.td", 39, "legal for [Word, p0] * [Word]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Call(B::List, &[Use(&D_WORD, &[]), Call(B::Pointer, &[Int(0)])]), Call(B::List, &[Use(&D_WORD, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("kite.td", 43, "legal for [Word] if imm(1) == bits",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_WORD, &[])])]), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(8)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("kite.td", 43, "legal for [Word] if imm(1) == bits",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_WORD, &[])])]), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(16)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("kite.td", 47, "lower by_loop for [Word] if !Small",
            Step::Lower(Method::ByLoop), Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_WORD, &[])])]), Call(B::Not, &[On(7)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL)], rules: &[
        Rule::new("kite.td", 50, "widen type1 to Word if type0 == Word && type1.bits < 32",
            Step::Widen(1, Use(&D_WORD, &[])), Call(B::And, &[Call(B::Equal, &[TypeAt(0), Use(&D_WORD, &[])]), Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Int(32)])])),
        Rule::new("kite.td", 51, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("kite.td", 55, "legal for [(p0, Word)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Use(&D_WORD, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("kite.td", 58, "legal for [(Word, p0)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_WORD, &[]), Call(B::Pointer, &[Int(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("kite.td", 61, "legal for [Word, p0] * [p0] if mem.bits in [8, 16, 32] && mem.align >= mem.bytes && !mem.type.is_vector",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Call(B::List, &[Use(&D_WORD, &[]), Call(B::Pointer, &[Int(0)])]), Call(B::List, &[Call(B::Pointer, &[Int(0)])]), Int(1)])]), Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])]), Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])]), Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BLOCK_ADDR)], rules: &[
        Rule::new("kite.td", 64, "unsupported \"its address would need a relocation\" if Pic",
            Step::Unsupported("its address would need a relocation"), On(6)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("kite.td", 72, "custom count_zeros for [(Word, Word)] if Bits",
            Step::Custom("count_zeros"), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_WORD, &[]), Use(&D_WORD, &[])])])]), On(3)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("kite.td", 75, "custom rotate for [(Word, Word)] if Bits",
            Step::Custom("rotate"), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_WORD, &[]), Use(&D_WORD, &[])])])]), On(3)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("kite.td", 78, "custom prefetch",
            Step::Custom("prefetch"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("kite.td", 81, "custom breakpoint",
            Step::Custom("breakpoint"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ABS)], rules: &[
        Rule::new("kite.td", 84, "custom keep for [Word] if Bits",
            Step::Custom("keep"), Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_WORD, &[])])]), On(3)])),
    ] },
];

static D_WORD: Definition = Definition { name: "Word", body: Ty(Type::scalar(32)) };
static D_IS_REGISTER: Definition = Definition { name: "is_register", body: Call(B::In, &[Bound(0), Call(B::List, &[Use(&D_WORD, &[]), Call(B::Pointer, &[Int(0)])])]) };
