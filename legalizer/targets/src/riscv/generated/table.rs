// Generated from rules/targets/riscv.td by `cargo xtask gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table = Table::new(SWITCHES, SETTINGS, LISTS, DECLARED).with_patterns(PATTERNS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL).with_registers(super::instructions::REGISTERS_);

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "riscv32", implies: &[0] },
    Switch { trigger: Trigger::Triple, names: "riscv64", implies: &[0] },
    Switch { trigger: Trigger::Feature, names: "e", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zmmul", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "m", implies: &[4] },
    Switch { trigger: Trigger::Feature, names: "zaamo", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zalrsc", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "a", implies: &[6, 7] },
    Switch { trigger: Trigger::Feature, names: "f", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "d", implies: &[9] },
    Switch { trigger: Trigger::Feature, names: "zfhmin", implies: &[9] },
    Switch { trigger: Trigger::Feature, names: "zfh", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "zbb", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zbkb", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zve32x", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zve32f", implies: &[15, 9] },
    Switch { trigger: Trigger::Feature, names: "zve64x", implies: &[15] },
    Switch { trigger: Trigger::Feature, names: "zve64f", implies: &[17, 16] },
    Switch { trigger: Trigger::Feature, names: "zve64d", implies: &[18, 10] },
    Switch { trigger: Trigger::Feature, names: "v", implies: &[19] },
    Switch { trigger: Trigger::Feature, names: "zvfhmin", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "zvfh", implies: &[21, 11] },
    Switch { trigger: Trigger::Feature, names: "unaligned-scalar-mem", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unaligned-vector-mem", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "andes-45-series generic generic-ooo generic-rv32 generic-rv64 rocket rocket-rv32 rocket-rv64 sifive-7-series syntacore-scr1-base", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "sifive-x390", implies: &[5, 8, 12, 13, 20, 22] },
    Switch { trigger: Trigger::Cpu, names: "andes-a25 andes-a45 andes-ax25 andes-ax45 andes-n45 andes-nx45 sifive-s54 sifive-s76 sifive-u54 sifive-u74 syntacore-scr4-rv64 syntacore-scr5-rv32 syntacore-scr5-rv64", implies: &[5, 8, 10] },
    Switch { trigger: Trigger::Cpu, names: "andes-ax45mpv", implies: &[5, 8, 20] },
    Switch { trigger: Trigger::Cpu, names: "mips-p8700 sifive-p550 veyron-v1", implies: &[5, 8, 10, 13] },
    Switch { trigger: Trigger::Cpu, names: "rp2350-hazard3", implies: &[5, 8, 13, 14] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e20 syntacore-scr1-max syntacore-scr3-rv32", implies: &[5] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e21 sifive-e31 sifive-s21 sifive-s51 syntacore-scr3-rv64", implies: &[5, 8] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e24 sifive-e34 sifive-e76", implies: &[5, 8, 9] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p450", implies: &[5, 8, 10, 11, 13, 23] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p470 sifive-p670", implies: &[5, 8, 11, 13, 20, 23] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p870 spacemit-x60 tt-ascalon-d8", implies: &[5, 8, 12, 13, 20, 22, 23] },
    Switch { trigger: Trigger::Cpu, names: "sifive-x280", implies: &[5, 8, 12, 13, 20, 22] },
    Switch { trigger: Trigger::Cpu, names: "syntacore-scr4-rv32", implies: &[5, 10] },
    Switch { trigger: Trigger::Cpu, names: "syntacore-scr7", implies: &[5, 8, 13, 14, 20] },
    Switch { trigger: Trigger::Cpu, names: "xiangshan-kunminghu", implies: &[5, 8, 12, 13, 14, 20, 22] },
    Switch { trigger: Trigger::Cpu, names: "xiangshan-nanhu", implies: &[5, 8, 10, 13, 14] },
    Switch { trigger: Trigger::Feature, names: "b", implies: &[13] },
    Switch { trigger: Trigger::Feature, names: "experimental-zvbc32e experimental-zvkgs experimental-zvqdotq xandesvdot xandesvsinth xandesvsintload xsfmm128t xsfmm16t xsfmm32a8i xsfmm32t xsfmm64t xsfmmbase xsfvcp xsfvqmaccdod xsfvqmaccqoq zvbb zvkb zvkg zvkned zvknha zvks zvksed zvksg zvksh", implies: &[15] },
    Switch { trigger: Trigger::Feature, names: "experimental-zvfbfa experimental-zvfofp8min xandesvbfhcvt xsfmm32a16f xsfmm32a32f xsfmm32a8f xsfvfexp32e xsfvfexpa xsfvfnrclipxfqf xsfvfwmaccqqq xsmtvdot zvfbfmin zvfbfwma", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "q zcd", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "xandesbfhcvt xandesvpackfph zcf zfa zfbfmin", implies: &[9] },
    Switch { trigger: Trigger::Feature, names: "xsfmm64a64f xsfvfexpa64e", implies: &[19] },
    Switch { trigger: Trigger::Feature, names: "xsfvfexp16e", implies: &[22] },
    Switch { trigger: Trigger::Feature, names: "xtheadvdot", implies: &[20] },
    Switch { trigger: Trigger::Feature, names: "zabha zacas", implies: &[6] },
    Switch { trigger: Trigger::Feature, names: "zk zkn zks", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "zvbc zvkn zvknc zvkng zvknhb zvksc", implies: &[17] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "32bit 64bit add-load-fusion addi-load-fusion andes45 auipc-addi-fusion auipc-load-fusion bfext-fusion c conditional-cmv-fusion disable-latency-sched-heuristic disable-misched-load-clustering disable-misched-store-clustering disable-postmisched-load-clustering disable-postmisched-store-clustering dlen-factor-2 enable-vsetvli-sched-heuristic exact-asm experimental experimental-p experimental-rvm23u32 experimental-smpmpmt experimental-svukte experimental-xrivosvisni experimental-xrivosvizip experimental-xsfmclic experimental-xsfsclic experimental-zibi experimental-zicfilp experimental-zicfiss forced-atomics h i ld-add-fusion log-vrgather lui-addi-fusion lui-load-fusion mips-p8700 no-default-unroll no-sink-splat-operands no-trailing-seq-cst-fence optimized-nf2-segment-load-store optimized-nf3-segment-load-store optimized-nf4-segment-load-store optimized-nf5-segment-load-store optimized-nf6-segment-load-store optimized-nf7-segment-load-store optimized-nf8-segment-load-store optimized-zero-stride-load permissive-zalrsc predictable-select-expensive prefer-vsetvli-over-read-vlenb prefer-w-inst relax reserve-x1 reserve-x10 reserve-x11 reserve-x12 reserve-x13 reserve-x14 reserve-x15 reserve-x16 reserve-x17 reserve-x18 reserve-x19 reserve-x2 reserve-x20 reserve-x21 reserve-x22 reserve-x23 reserve-x24 reserve-x25 reserve-x26 reserve-x27 reserve-x28 reserve-x29 reserve-x3 reserve-x30 reserve-x31 reserve-x4 reserve-x5 reserve-x6 reserve-x7 reserve-x8 reserve-x9 rva20s64 rva20u64 rva22s64 rva22u64 rva23s64 rva23u64 rvb23s64 rvb23u64 rvi20u32 rvi20u64 save-restore sdext sdtrig sha shcounterenw shgatpa shifted-zextw-fusion shlcofideleg short-forward-branch-ialu short-forward-branch-iload short-forward-branch-iminmax short-forward-branch-imul shtvala shvsatpa shvstvala shvstvecd shxadd-load-fusion sifive7 single-element-vec-fp64 smaia smcdeleg smcntrpmf smcsrind smctr smdbltrp smepmp smmpm smnpm smrnmi smstateen ssaia ssccfg ssccptr sscofpmf sscounterenw sscsrind ssctr ssdbltrp ssnpm sspm ssqosid ssstateen ssstrict sstc sstvala sstvecd ssu64xl supm svade svadu svbare svinval svnapot svpbmt svvptc tagged-globals use-postra-scheduler ventana-veyron vl-dependent-latency vxrm-pipeline-flush xandesperf xcvalu xcvbi xcvbitmanip xcvelw xcvmac xcvmem xcvsimd xmipscbop xmipscmov xmipsexectl xmipslsp xqccmp xqci xqcia xqciac xqcibi xqcibm xqcicli xqcicm xqcics xqcicsr xqciint xqciio xqcilb xqcili xqcilia xqcilo xqcilsm xqcisim xqcisls xqcisync xsfcease xsfvfbfexp16e xsifivecdiscarddlone xsifivecflushdlone xtheadba xtheadbb xtheadbs xtheadcmo xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair xtheadsync xventanacondops xwchc za128rs za64rs zalasr zama16b zawrs zba zbc zbkc zbkx zbs zca zcb zce zclsd zcmop zcmp zcmt zdinx zexth-fusion zextw-fusion zfinx zhinx zhinxmin zic64b zicbom zicbop zicboz ziccamoa ziccamoc ziccif zicclsm ziccrse zicntr zicond zicsr zifencei zihintntl zihintpause zihpm zilsd zilsd-4byte-align zimop zknd zkne zknh zkr zksed zksh zkt ztso zvkt zvl1024b zvl128b zvl16384b zvl2048b zvl256b zvl32768b zvl32b zvl4096b zvl512b zvl64b zvl65536b zvl8192b", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32 target-abi=lp64", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32f target-abi=lp64f", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32d target-abi=lp64d", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32e target-abi=lp64e", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { name: "Machine.layout", condition: Bool(true), value: Call(B::If, &[On(2), Str("e-p:64:64-S128"), Str("e-p:32:32-S128")]) },
    Setting { name: "Machine.stack_pointer", condition: Bool(true), value: Str("x2") },
    Setting { name: "Machine.cheap_sign_extensions", condition: Bool(true), value: Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])]) },
    Setting { name: "Runtime.integers", condition: Bool(true), value: Call(B::If, &[On(2), Call(B::List, &[Int(64), Int(128)]), Call(B::List, &[Int(32), Int(64)])]) },
    Setting { name: "Runtime.floats", condition: Bool(true), value: Call(B::List, &[Int(16), Int(32), Int(64), Int(128)]) },
    Setting { name: "Runtime.long_double", condition: Bool(true), value: Int(128) },
    Setting { name: "Runtime.libm", condition: Bool(true), value: Bool(true) },
    Setting { name: "Runtime.libc", condition: Bool(true), value: Bool(true) },
    Setting { name: "Runtime.atomics", condition: Bool(true), value: Call(B::If, &[On(2), Call(B::List, &[Int(8), Int(16), Int(32), Int(64), Int(128)]), Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])]) },
    Setting { name: "Runtime.missing", condition: Bool(true), value: Call(B::List, &[Str("__trunctfhf2")]) },
    Setting { name: "Abi.integer_arguments", condition: Bool(true), value: Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Call(B::If, &[Use(&D_IS_EMBEDDED, &[]), Str("x10 x11 x12 x13 x14 x15"), Str("x10 x11 x12 x13 x14 x15 x16 x17")])])]) },
    Setting { name: "Abi.integer_results", condition: Bool(true), value: Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Str("x10 x11")])]) },
    Setting { name: "Abi.float_arguments", condition: Bool(true), value: Use(&D_FLOATREGISTERS, &[]) },
    Setting { name: "Abi.float_results", condition: Bool(true), value: Use(&D_FLOATREGISTERS, &[]) },
    Setting { name: "Abi.floats_in_integers", condition: Bool(true), value: Bool(true) },
    Setting { name: "Abi.boxes_floats", condition: Bool(true), value: Bool(true) },
    Setting { name: "Abi.straddles_stack", condition: Bool(true), value: Bool(true) },
    Setting { name: "Abi.largest_direct", condition: Bool(true), value: Call(B::Multiply, &[Int(2), Use(&D_XLEN, &[])]) },
    Setting { name: "Abi.extend_to", condition: Bool(true), value: Int(32) },
    Setting { name: "Abi.sign_extends_32", condition: Bool(true), value: Bool(true) },
    Setting { name: "Abi.stack_align", condition: Bool(true), value: Call(B::If, &[Use(&D_IS_EMBEDDED, &[]), Call(B::Divide, &[Use(&D_XLEN, &[]), Int(8)]), Int(16)]) },
    Setting { name: "Abi.setup", condition: Bool(true), value: Str("ADJCALLSTACKDOWN {size}, 0, implicit-def $x2, implicit $x2") },
    Setting { name: "Abi.call", condition: Bool(true), value: Call(B::Join, &[Call(B::Join, &[Str("PseudoCALL target-flags(riscv-call) {callee}, "), Use(&D_PRESERVED, &[])]), Str(", implicit-def $x1")]) },
    Setting { name: "Abi.destroy", condition: Bool(true), value: Str("ADJCALLSTACKUP {size}, 0, implicit-def $x2, implicit $x2") },
    Setting { name: "Abi.return", condition: Bool(true), value: Str("PseudoRET") },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("riscv.td", 53, "legal for [sXLen, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("riscv.td", 56, "legal for [sXLen, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)], rules: &[
        Rule::new("riscv.td", 59, "legal for [s32, sXLen, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("riscv.td", 62, "legal for [sXLen, p0] * [sXLen]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])]), Call(B::List, &[Use(&D_SXLEN, &[])]), Int(1)])])),
        Rule::new("riscv.td", 63, "legal for [(s32, sXLen)] if F",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[])])])]), On(9)])),
        Rule::new("riscv.td", 64, "legal for [(s64, sXLen)] if D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Use(&D_SXLEN, &[])])])]), On(10)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("riscv.td", 67, "legal for [sXLen]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("riscv.td", 74, "custom half_from_integer if is_moved_in_memory && (type0, type1) in Narrowings && type0 == s16",
            Step::Custom("half_from_integer"), Call(B::And, &[Call(B::And, &[Use(&D_IS_MOVED_IN_MEMORY, &[]), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Use(&D_NARROWINGS, &[])])]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))])])),
        Rule::new("riscv.td", 75, "legal if type0.is_scalar && type1.is_scalar && type1.bits <= XLen",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::IsScalar, &[TypeAt(1)])]), Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(1)]), Use(&D_XLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("riscv.td", 78, "custom half_to_integer if is_moved_in_memory && (type1, type0) in Narrowings && type1 == s16",
            Step::Custom("half_to_integer"), Call(B::And, &[Call(B::And, &[Use(&D_IS_MOVED_IN_MEMORY, &[]), Call(B::In, &[Call(B::Tuple, &[TypeAt(1), TypeAt(0)]), Use(&D_NARROWINGS, &[])])]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])])),
        Rule::new("riscv.td", 79, "legal if (type1, type0) in Narrowings",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(1), TypeAt(0)]), Use(&D_NARROWINGS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("riscv.td", 82, "legal for [sXLen] if (RV64 && imm(1) == 32) || (Zbb && imm(1) in [8, 16])",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), Call(B::Or, &[Call(B::And, &[On(2), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(32)])]), Call(B::And, &[On(13), Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(8), Int(16)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("riscv.td", 87, "legal for [(s64, s32)] if RV32 && D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]), Call(B::And, &[On(1), On(10)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("riscv.td", 90, "legal for [(s32, s64)] if RV32 && D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]), Call(B::And, &[On(1), On(10)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("riscv.td", 112, "legal for [sXLen]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("riscv.td", 115, "legal for [(sXLen, sXLen)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])])])])),
        Rule::new("riscv.td", 117, "widen type0 to s64 if is_const(1)",
            Step::Widen(0, Ty(Type::scalar(64))), Call(B::And, &[Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), Call(B::IsConstant, &[Int(1)])])),
        Rule::new("riscv.td", 118, "custom word_form",
            Step::Custom("word_form"), Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("riscv.td", 122, "legal for [sXLen] * [sXLen, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("riscv.td", 126, "legal for [sXLen] if Zmmul",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), On(4)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM)], rules: &[
        Rule::new("riscv.td", 108, "custom word_form if has && RV64 && type0 == s32",
            Step::Custom("word_form"), Call(B::And, &[Call(B::And, &[On(5), On(2)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM), Subject::Opcode(G_SREM)], rules: &[
        Rule::new("riscv.td", 130, "legal for [sXLen] if M",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("riscv.td", 134, "legal for [sXLen] if Zbb",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), On(13)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("riscv.td", 108, "custom word_form if has && RV64 && type0 == s32",
            Step::Custom("word_form"), Call(B::And, &[Call(B::And, &[Call(B::Or, &[On(13), On(14)]), On(2)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
        Rule::new("riscv.td", 137, "legal for [(sXLen, sXLen)] if Zbb || Zbkb",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])])])]), Call(B::Or, &[On(13), On(14)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("riscv.td", 140, "legal for [sXLen] if Zbb || Zbkb",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), Call(B::Or, &[On(13), On(14)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("riscv.td", 143, "custom word_form if Zbb && RV64 && type1 == s32",
            Step::Custom("word_form"), Call(B::And, &[Call(B::And, &[On(13), On(2)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTTZ), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("riscv.td", 146, "legal for [(sXLen, sXLen)] if Zbb",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])])])]), On(13)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS), Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM), Subject::Opcode(G_FMINIMUMNUM), Subject::Opcode(G_FMAXIMUMNUM)], rules: &[
        Rule::new("riscv.td", 157, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM)], rules: &[
        Rule::new("riscv.td", 161, "widen type0 to s32 if type0 == s16 && s16 in Floats",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))]), Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("riscv.td", 164, "legal for Floats * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("riscv.td", 167, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual), Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("riscv.td", 168, "legal for [sXLen] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IS_FPCLASS)], rules: &[
        Rule::new("riscv.td", 171, "custom classify if type1 in Floats && type0.is_scalar",
            Step::Custom("classify"), Call(B::And, &[Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])]), Call(B::IsScalar, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("riscv.td", 175, "legal if type0 in Floats && type1 in Floats",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("riscv.td", 178, "legal if type0 in Floats && type1 in Floats",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("riscv.td", 181, "legal for [sXLen] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Use(&D_FLOATS, &[]), Int(1)])])),
        Rule::new("riscv.td", 182, "custom word_form if RV64 && type0 == s32 && type1 in Floats",
            Step::Custom("word_form"), Call(B::And, &[Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("riscv.td", 185, "legal for Floats * [sXLen]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Use(&D_SXLEN, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_PTRMASK), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("riscv.td", 191, "legal for [(p0, sXLen)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Use(&D_SXLEN, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("riscv.td", 194, "legal for [(sXLen, p0)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("riscv.td", 201, "legal if is_plain && type0 in [s16, s32, sXLen] && mem.bits in [8, 16, 32, 64] && mem.bits <= type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Use(&D_SXLEN, &[])])])]), Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])])]), Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("riscv.td", 202, "legal if is_plain && type0 == p0 && mem.bits == XLen",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Call(B::Equal, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])])),
        Rule::new("riscv.td", 203, "legal if is_plain && type0 == s64 && mem.bits == 64 && D",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]), Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(64)])]), On(10)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("riscv.td", 206, "legal if is_plain && type0 == sXLen && mem.bits in [8, 16, 32] && mem.bits < XLen && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Use(&D_SXLEN, &[])])]), Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]), Call(B::Less, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("riscv.td", 212, "custom exchange_word if is_atomic_word && mem.bits < XLen",
            Step::Custom("exchange_word"), Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), Call(B::Less, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])])),
        Rule::new("riscv.td", 213, "legal if is_atomic_word",
            Step::Legal, Use(&D_IS_ATOMIC_WORD, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD), Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR), Subject::Opcode(G_ATOMICRMW_MAX), Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX), Subject::Opcode(G_ATOMICRMW_UMIN)], rules: &[
        Rule::new("riscv.td", 217, "legal if is_atomic_word",
            Step::Legal, Use(&D_IS_ATOMIC_WORD, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_SUB)], rules: &[
        Rule::new("riscv.td", 220, "custom add_negated if is_atomic_word",
            Step::Custom("add_negated"), Use(&D_IS_ATOMIC_WORD, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("riscv.td", 224, "custom get_rounding if F",
            Step::Custom("get_rounding"), On(9)),
        Rule::new("riscv.td", 225, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("riscv.td", 228, "custom set_rounding if F",
            Step::Custom("set_rounding"), On(9)),
        Rule::new("riscv.td", 229, "unsupported \"without F there is no rounding mode to set\"",
            Step::Unsupported("without F there is no rounding mode to set"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("riscv.td", 232, "custom read_counter",
            Step::Custom("read_counter"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VASTART)], rules: &[
        Rule::new("riscv.td", 236, "custom start_varargs for [p0]",
            Step::Custom("start_varargs"), Call(B::In, &[TypeAt(0), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.va_copy")], rules: &[
        Rule::new("riscv.td", 240, "custom copy_varargs",
            Step::Custom("copy_varargs"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI), Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("vectors.td", 21, "legal if is_data(type0) || (is_mask(type0) && !(opcode in [G_ADD, G_SUB]))",
            Step::Legal, Call(B::Or, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]), Call(B::Not, &[Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_ADD), Op(G_SUB)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)], rules: &[
        Rule::new("vectors.td", 24, "legal if is_addresses(type0)",
            Step::Legal, Use(&D_IS_ADDRESSES, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH), Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM), Subject::Opcode(G_SREM), Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("vectors.td", 27, "legal if is_data(type0)",
            Step::Legal, Use(&D_IS_DATA, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("vectors.td", 30, "legal if is_data(type0) && type1 == type0",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS), Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM)], rules: &[
        Rule::new("vectors.td", 33, "legal if is_floats(type0)",
            Step::Legal, Use(&D_IS_FLOATS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 37, "legal if is_mask(type0) && is_data(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("vectors.td", 40, "legal if is_mask(type0) && is_floats(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]), Use(&D_IS_FLOATS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("vectors.td", 43, "legal if is_register(type0) && (is_mask(type1) || type1 == sXLen)",
            Step::Legal, Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Call(B::Or, &[Use(&D_IS_MASK, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(1), Use(&D_SXLEN, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("vectors.td", 47, "legal if is_data(type0) && is_data(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("vectors.td", 50, "legal if is_data(type0) && is_data(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("vectors.td", 53, "legal if is_register(type0) && is_register(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("vectors.td", 57, "legal if (is_data(type0) || is_addresses(type0)) && type1 == p0 && mem.bits == type0.bits && (mem.align >= type0.element.bytes || UnalignedVector)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Or, &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_ADDRESSES, &[TypeAt(0)])]), Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]), Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]), Call(B::Or, &[Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::Bytes, &[Call(B::Element, &[TypeAt(0)])])]), On(24)])])),
        Rule::new("vectors.td", 59, "legal if is_mask(type0) && type1 == p0 && mem.bits == type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]), Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 63, "custom read_vscale if Zve32x",
            Step::Custom("read_vscale"), On(15)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SPLAT_VECTOR)], rules: &[
        Rule::new("vectors.td", 66, "legal if is_data(type0) && (type1 == sXLen && type0.element.bits <= XLen)",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::And, &[Call(B::Equal, &[TypeAt(1), Use(&D_SXLEN, &[])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Call(B::Element, &[TypeAt(0)])]), Use(&D_XLEN, &[])])])])),
        Rule::new("vectors.td", 67, "custom splat if is_mask(type0) || (is_data(type0) && type1 == s64 && type0.element == s64)",
            Step::Custom("splat"), Call(B::Or, &[Use(&D_IS_MASK, &[TypeAt(0)]), Call(B::And, &[Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_SUBVECTOR)], rules: &[
        Rule::new("vectors.td", 70, "custom extract_subvector if is_register(type0) && is_register(type1)",
            Step::Custom("extract_subvector"), Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_SUBVECTOR)], rules: &[
        Rule::new("vectors.td", 73, "custom insert_subvector if is_register(type0) && is_register(type1)",
            Step::Custom("insert_subvector"), Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
];

static PATTERNS: &[&Pattern] = &[
];

static D_XLEN: Definition = Definition { name: "XLen", body: Call(B::If, &[On(2), Int(64), Int(32)]) };
static D_SXLEN: Definition = Definition { name: "sXLen", body: Call(B::Scalar, &[Use(&D_XLEN, &[])]) };
static D_IS_DEFAULT: Definition = Definition { name: "is_default", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(54), On(55)]), On(56)]), On(57)])]) };
static D_IS_EMBEDDED: Definition = Definition { name: "is_embedded", body: Call(B::Or, &[On(57), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), On(3)])]) };
static D_PASSES_DOUBLES: Definition = Definition { name: "passes_doubles", body: Call(B::And, &[On(10), Call(B::Or, &[On(56), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), Call(B::Not, &[On(3)])])])]) };
static D_PASSES_SINGLES: Definition = Definition { name: "passes_singles", body: Call(B::Or, &[Use(&D_PASSES_DOUBLES, &[]), Call(B::And, &[On(9), Call(B::Or, &[On(55), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), Call(B::Not, &[On(3)])])])])]) };
static D_HALVES: Definition = Definition { name: "Halves", body: Str("f10_h f11_h f12_h f13_h f14_h f15_h f16_h f17_h") };
static D_SINGLES: Definition = Definition { name: "Singles", body: Str("f10_f f11_f f12_f f13_f f14_f f15_f f16_f f17_f") };
static D_DOUBLES: Definition = Definition { name: "Doubles", body: Str("f10_d f11_d f12_d f13_d f14_d f15_d f16_d f17_d") };
static D_FLOATREGISTERS: Definition = Definition { name: "FloatRegisters", body: Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Call(B::And, &[Use(&D_PASSES_SINGLES, &[]), On(11)]), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Use(&D_HALVES, &[])])]), Call(B::List, &[])]), Call(B::If, &[Use(&D_PASSES_SINGLES, &[]), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[])])]), Call(B::List, &[])])]), Call(B::If, &[Use(&D_PASSES_DOUBLES, &[]), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[])])]), Call(B::List, &[])])]) };
static D_PRESERVED: Definition = Definition { name: "Preserved", body: Call(B::If, &[Use(&D_IS_EMBEDDED, &[]), Str("csr_ilp32e_lp64e"), Call(B::If, &[Use(&D_PASSES_DOUBLES, &[]), Str("csr_ilp32d_lp64d"), Call(B::If, &[Use(&D_PASSES_SINGLES, &[]), Str("csr_ilp32f_lp64f"), Str("csr_ilp32_lp64")])])]) };
static D_IS_MOVED_IN_MEMORY: Definition = Definition { name: "is_moved_in_memory", body: Call(B::And, &[On(0), On(12)]) };
static D_NARROWINGS: Definition = Definition { name: "Narrowings", body: Call(B::Concat, &[Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))])]), Call(B::If, &[On(2), Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(64))]), Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])]), Call(B::List, &[])])]) };
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[On(12), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])]), Call(B::If, &[On(9), Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, &[])])]), Call(B::If, &[On(10), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]) };
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]), Call(B::And, &[On(23), Call(B::Not, &[Call(B::IsAtomic, &[])])])]) };
static D_IS_PLAIN: Definition = Definition { name: "is_plain", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]), Use(&D_IS_ALIGNED, &[])]), Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]), Call(B::Or, &[Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::And, &[On(8), Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])])])]) };
static D_IS_ATOMIC_WORD: Definition = Definition { name: "is_atomic_word", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[On(8), Call(B::Equal, &[TypeAt(0), Use(&D_SXLEN, &[])])]), Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]), Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(32), Use(&D_XLEN, &[])])])]), Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])]) };
static D_HAS_LANES: Definition = Definition { name: "has_lanes", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::IsScalable, &[Bound(0)]), On(15)]), Call(B::IsPow2, &[Call(B::Lanes, &[Bound(0)])])]), Call(B::Or, &[On(17), Call(B::Greater, &[Call(B::Lanes, &[Bound(0)]), Int(1)])])]) };
static D_IS_DATA: Definition = Definition { name: "is_data", body: Call(B::And, &[Call(B::And, &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]), Call(B::Or, &[Call(B::In, &[Call(B::Element, &[Bound(0)]), Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32))])]), Call(B::And, &[On(17), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(64))])])])]) };
static D_IS_MASK: Definition = Definition { name: "is_mask", body: Call(B::And, &[Call(B::And, &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(1))])]), Call(B::LessOrEqual, &[Call(B::Lanes, &[Bound(0)]), Int(64)])]) };
static D_IS_ADDRESSES: Definition = Definition { name: "is_addresses", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Call(B::Pointer, &[Int(0)])])]), Call(B::Or, &[On(1), On(17)])]) };
static D_IS_FLOATS: Definition = Definition { name: "is_floats", body: Call(B::And, &[Use(&D_IS_DATA, &[Bound(0)]), Call(B::Or, &[Call(B::Or, &[Call(B::And, &[On(22), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(16))])]), Call(B::And, &[On(16), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(32))])])]), Call(B::And, &[On(19), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(64))])])])]) };
static D_IS_REGISTER: Definition = Definition { name: "is_register", body: Call(B::Or, &[Use(&D_IS_MASK, &[Bound(0)]), Use(&D_IS_DATA, &[Bound(0)])]) };
