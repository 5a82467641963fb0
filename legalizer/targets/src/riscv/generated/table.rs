// Generated from rules/targets/riscv.td by `cargo xtask gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table = Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&["fpr16", "fpr32", "fpr64", "gpr"]);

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
    Switch { trigger: Trigger::Feature, names: "zalasr", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "f", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "d", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "zfhmin", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "zfh", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "zbb", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zbkb", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zve32x", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zve32f", implies: &[16, 10] },
    Switch { trigger: Trigger::Feature, names: "zve64x", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "zve64f", implies: &[18, 17] },
    Switch { trigger: Trigger::Feature, names: "zve64d", implies: &[19, 11] },
    Switch { trigger: Trigger::Feature, names: "v", implies: &[20] },
    Switch { trigger: Trigger::Feature, names: "zvfhmin", implies: &[17] },
    Switch { trigger: Trigger::Feature, names: "zvfh", implies: &[22, 12] },
    Switch { trigger: Trigger::Feature, names: "forced-atomics", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unaligned-scalar-mem", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "unaligned-vector-mem", implies: &[] },
    Switch { trigger: Trigger::System, names: "linux", implies: &[] },
    Switch { trigger: Trigger::System, names: "musl ohos", implies: &[] },
    Switch { trigger: Trigger::System, names: "android", implies: &[] },
    Switch { trigger: Trigger::System, names: "freebsd netbsd openbsd dragonfly", implies: &[] },
    Switch { trigger: Trigger::System, names: "darwin macos ios tvos watchos xros driverkit", implies: &[] },
    Switch { trigger: Trigger::System, names: "windows win32 uefi", implies: &[] },
    Switch { trigger: Trigger::System, names: "mingw32 cygwin cygnus", implies: &[] },
    Switch { trigger: Trigger::System, names: "gnu", implies: &[] },
    Switch { trigger: Trigger::System, names: "none elf eabi", implies: &[] },
    Switch { trigger: Trigger::System, names: "openbsd fuchsia", implies: &[] },
    Switch { trigger: Trigger::Option, names: "relocation-model=pic pic-level=1 pic-level=2", implies: &[] },
    Switch { trigger: Trigger::Option, names: "pie-level=1 pie-level=2", implies: &[] },
    Switch { trigger: Trigger::Option, names: "code-model=large", implies: &[] },
    Switch { trigger: Trigger::Option, names: "rtlibusegot=1", implies: &[] },
    Switch { trigger: Trigger::System, names: "openbsd ohos cygwin cygnus", implies: &[] },
    Switch { trigger: Trigger::System, names: "android29 android3 android4 androideabi29 androideabi3 androideabi4",
        implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "andes-45-series generic generic-ooo generic-rv32 generic-rv64 rocket \
        rocket-rv32 rocket-rv64 sifive-7-series syntacore-scr1-base", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "sifive-x390", implies: &[5, 8, 13, 14, 21, 23] },
    Switch { trigger: Trigger::Cpu, names: "andes-a25 andes-a45 andes-ax25 andes-ax45 andes-n45 andes-nx45 sifive-s54 \
        sifive-s76 sifive-u54 sifive-u74 syntacore-scr4-rv64 syntacore-scr5-rv32 syntacore-scr5-rv64",
        implies: &[5, 8, 11] },
    Switch { trigger: Trigger::Cpu, names: "andes-ax45mpv", implies: &[5, 8, 21] },
    Switch { trigger: Trigger::Cpu, names: "mips-p8700 sifive-p550 veyron-v1", implies: &[5, 8, 11, 14] },
    Switch { trigger: Trigger::Cpu, names: "rp2350-hazard3", implies: &[5, 8, 14, 15] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e20 syntacore-scr1-max syntacore-scr3-rv32", implies: &[5] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e21 sifive-e31 sifive-s21 sifive-s51 syntacore-scr3-rv64",
        implies: &[5, 8] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e24 sifive-e34 sifive-e76", implies: &[5, 8, 10] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p450", implies: &[5, 8, 11, 12, 14, 25] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p470 sifive-p670", implies: &[5, 8, 12, 14, 21, 25] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p870 spacemit-x60 tt-ascalon-d8",
        implies: &[5, 8, 13, 14, 21, 23, 25] },
    Switch { trigger: Trigger::Cpu, names: "sifive-x280", implies: &[5, 8, 13, 14, 21, 23] },
    Switch { trigger: Trigger::Cpu, names: "syntacore-scr4-rv32", implies: &[5, 11] },
    Switch { trigger: Trigger::Cpu, names: "syntacore-scr7", implies: &[5, 8, 14, 15, 21] },
    Switch { trigger: Trigger::Cpu, names: "xiangshan-kunminghu", implies: &[5, 8, 13, 14, 15, 21, 23] },
    Switch { trigger: Trigger::Cpu, names: "xiangshan-nanhu", implies: &[5, 8, 11, 14, 15] },
    Switch { trigger: Trigger::Feature, names: "b", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "experimental-zvbc32e experimental-zvkgs experimental-zvqdotq xandesvdot \
        xandesvsinth xandesvsintload xsfmm128t xsfmm16t xsfmm32a8i xsfmm32t xsfmm64t xsfmmbase xsfvcp xsfvqmaccdod \
        xsfvqmaccqoq zvbb zvkb zvkg zvkned zvknha zvks zvksed zvksg zvksh", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "experimental-zvfbfa experimental-zvfofp8min xandesvbfhcvt xsfmm32a16f \
        xsfmm32a32f xsfmm32a8f xsfvfexp32e xsfvfexpa xsfvfnrclipxfqf xsfvfwmaccqqq xsmtvdot zvfbfmin zvfbfwma",
        implies: &[17] },
    Switch { trigger: Trigger::Feature, names: "q zcd", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "xandesbfhcvt xandesvpackfph zcf zfa zfbfmin", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "xsfmm64a64f xsfvfexpa64e", implies: &[20] },
    Switch { trigger: Trigger::Feature, names: "xsfvfexp16e", implies: &[23] },
    Switch { trigger: Trigger::Feature, names: "xtheadvdot", implies: &[21] },
    Switch { trigger: Trigger::Feature, names: "zabha zacas", implies: &[6] },
    Switch { trigger: Trigger::Feature, names: "zk zkn zks", implies: &[15] },
    Switch { trigger: Trigger::Feature, names: "zvbc zvkn zvknc zvkng zvknhb zvksc", implies: &[18] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "32bit 64bit add-load-fusion addi-load-fusion andes45 \
        auipc-addi-fusion auipc-load-fusion bfext-fusion c conditional-cmv-fusion disable-latency-sched-heuristic \
        disable-misched-load-clustering disable-misched-store-clustering disable-postmisched-load-clustering \
        disable-postmisched-store-clustering dlen-factor-2 enable-vsetvli-sched-heuristic exact-asm experimental \
        experimental-p experimental-rvm23u32 experimental-smpmpmt experimental-svukte experimental-xrivosvisni \
        experimental-xrivosvizip experimental-xsfmclic experimental-xsfsclic experimental-zibi experimental-zicfilp \
        experimental-zicfiss h i ld-add-fusion log-vrgather lui-addi-fusion lui-load-fusion mips-p8700 \
        no-default-unroll no-sink-splat-operands no-trailing-seq-cst-fence optimized-nf2-segment-load-store \
        optimized-nf3-segment-load-store optimized-nf4-segment-load-store optimized-nf5-segment-load-store \
        optimized-nf6-segment-load-store optimized-nf7-segment-load-store optimized-nf8-segment-load-store \
        optimized-zero-stride-load permissive-zalrsc predictable-select-expensive prefer-vsetvli-over-read-vlenb \
        prefer-w-inst relax reserve-x18 reserve-x19 reserve-x2 reserve-x20 reserve-x21 reserve-x22 reserve-x23 \
        reserve-x24 reserve-x25 reserve-x26 reserve-x27 reserve-x3 reserve-x4 reserve-x5 reserve-x6 reserve-x7 \
        reserve-x8 reserve-x9 rva20s64 rva20u64 rva22s64 rva22u64 rva23s64 rva23u64 rvb23s64 rvb23u64 rvi20u32 rvi20u64 \
        save-restore sdext sdtrig sha shcounterenw shgatpa shifted-zextw-fusion shlcofideleg short-forward-branch-ialu \
        short-forward-branch-iload short-forward-branch-iminmax short-forward-branch-imul shtvala shvsatpa shvstvala \
        shvstvecd shxadd-load-fusion sifive7 single-element-vec-fp64 smaia smcdeleg smcntrpmf smcsrind smctr smdbltrp \
        smepmp smmpm smnpm smrnmi smstateen ssaia ssccfg ssccptr sscofpmf sscounterenw sscsrind ssctr ssdbltrp ssnpm \
        sspm ssqosid ssstateen ssstrict sstc sstvala sstvecd ssu64xl supm svade svadu svbare svinval svnapot svpbmt \
        svvptc tagged-globals use-postra-scheduler ventana-veyron vl-dependent-latency vxrm-pipeline-flush xandesperf \
        xcvalu xcvbi xcvbitmanip xcvelw xcvmac xcvmem xcvsimd xmipscbop xmipscmov xmipsexectl xmipslsp xqccmp xqci \
        xqcia xqciac xqcibi xqcibm xqcicli xqcicm xqcics xqcicsr xqciint xqciio xqcilb xqcili xqcilia xqcilo xqcilsm \
        xqcisim xqcisls xqcisync xsfcease xsfvfbfexp16e xsifivecdiscarddlone xsifivecflushdlone xtheadba xtheadbb \
        xtheadbs xtheadcmo xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair xtheadsync xventanacondops \
        xwchc za128rs za64rs zama16b zawrs zba zbc zbkc zbkx zbs zca zcb zce zclsd zcmop zcmp zcmt zdinx zexth-fusion \
        zextw-fusion zfinx zhinx zhinxmin zic64b zicbom zicbop zicboz ziccamoa ziccamoc ziccif zicclsm ziccrse zicntr \
        zicond zicsr zifencei zihintntl zihintpause zihpm zilsd zilsd-4byte-align zimop zknd zkne zknh zkr zksed zksh \
        zkt ztso zvkt zvl1024b zvl128b zvl16384b zvl2048b zvl256b zvl32768b zvl32b zvl4096b zvl512b zvl64b zvl65536b \
        zvl8192b", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32 target-abi=lp64", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32f target-abi=lp64f", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32d target-abi=lp64d", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32e target-abi=lp64e", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x1", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x10", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x11", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x12", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x13", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x14", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x15", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x16", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x17", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x28", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x29", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x30", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x31", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "interrupt", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Call(B::If, &[On(2), Str("e-p:64:64-i64:64-i128:128-S128"), Str("e-p:32:32-i64:64-S128")]) },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("x2") },
    Setting { class: "Machine", field: "cheap_sign_extensions", condition: Bool(true),
        value: Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])]) },
    Setting { class: "Machine", field: "absolute_jump_tables", condition: Bool(true), value: Bool(true) },
    Setting { class: "Machine", field: "costs", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(1), On(11)]), Call(B::List,
              &[Call(B::Tuple, &[Op(G_MERGE_VALUES), Int(3)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(3)])]),
            Call(B::List, &[])]) },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true),
        value: Call(B::ShiftLeft, &[Int(1), Int(24)]) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true),
        value: Call(B::If, &[On(37), Str("label-difference32"), Str("block-address")]) },
    Setting { class: "Runtime", field: "stack_guard", condition: Bool(true), value: Use(&D_STACKGUARD, &[]) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true),
        value: Call(B::If, &[On(2), Call(B::List, &[Int(64), Int(128)]), Call(B::List, &[Int(32), Int(64)])]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true),
        value: Call(B::List, &[Int(16), Int(32), Int(64), Int(128)]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true), value: Int(128) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true), value: Call(B::If, &[On(2),
            Call(B::List, &[Int(8), Int(16), Int(32), Int(64), Int(128)]),
            Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])]) },
    Setting { class: "Runtime", field: "missing", condition: Bool(true),
        value: Call(B::Concat, &[Call(B::List, &[Str("__trunctfhf2")]), Use(&D_MISSINGONPLATFORM, &[])]) },
    Setting { class: "Runtime", field: "sync_atomics", condition: Bool(true), value: Call(B::If, &[
            Call(B::Not, &[On(24)]), Call(B::List, &[]), Call(B::If, &[On(2),
                Call(B::List, &[Int(8), Int(16), Int(32), Int(64)]), Call(B::List, &[Int(8), Int(16), Int(32)])])]) },
    Setting { class: "Machine", field: "reserved_registers", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Use(&D_RESERVED, &[On(77), Str("x10")]),
                                        Use(&D_RESERVED, &[On(78), Str("x11")])]),
                                        Use(&D_RESERVED, &[On(79), Str("x12")])]),
                                        Use(&D_RESERVED, &[On(80), Str("x13")])]),
                                        Use(&D_RESERVED, &[On(81), Str("x14")])]),
                                    Use(&D_RESERVED, &[On(82), Str("x15")])]),
                                Use(&D_RESERVED, &[On(83), Str("x16")])]), Use(&D_RESERVED, &[On(84), Str("x17")])]),
                        Use(&D_RESERVED, &[On(85), Str("x28")])]), Use(&D_RESERVED, &[On(86), Str("x29")])]),
                Use(&D_RESERVED, &[On(87), Str("x30")])]), Use(&D_RESERVED, &[On(88), Str("x31")])]) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Str("CC_RISCV") },
    Setting { class: "Abi", field: "setup", condition: Bool(true),
        value: Str("ADJCALLSTACKDOWN {size}, 0, implicit-def $x2, implicit $x2") },
    Setting { class: "Abi", field: "call", condition: Bool(true), value: Call(B::Join, &[Call(B::If, &[
                Use(&D_CALLS_THROUGH_GOT, &[]), Str("%0:gprjalrnonx7 = PseudoLGA {callee}; PseudoCALLIndirect %0"),
                Str("PseudoCALL target-flags(riscv-call) {callee}")]), Str(", {preserved}, implicit-def $x1")]) },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Call(B::If, &[
            Use(&D_CALLS_THROUGH_GOT, &[]), Str(""),
            Str("PseudoTAIL target-flags(riscv-call) {callee}, {preserved}, implicit $x2")]) },
    Setting { class: "Abi", field: "destroy", condition: Bool(true),
        value: Str("ADJCALLSTACKUP {size}, 0, implicit-def $x2, implicit $x2") },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Str("PseudoRET") },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true),
        value: Str("%0:gprjalrnonx7 = COPY {callee}; PseudoCALLIndirect %0, {preserved}, implicit-def $x1") },
    Setting { class: "Abi", field: "indirect_tail_call", condition: Bool(true),
        value: Str("%0:gprtcnonx7 = COPY {callee}; PseudoTAILIndirect %0, {preserved}, implicit $x2") },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Abi", field: "unsupported_call", condition: Bool(true),
        value: Call(B::If, &[On(76), Str("a call writes `$x1`, which is reserved"), Str("")]) },
    Setting { class: "Abi", field: "unsupported_return", condition: Bool(true),
        value: Call(B::If, &[On(89), Str("the return of an `interrupt` handler is not described"), Str("")]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "CC_RISCV", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Use(&D_PRESERVED, &[]) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { condition: Bound(9), kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { condition: Call(B::And, &[Bound(1), Call(B::IsVector, &[Bound(14)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("how llc passes a vector of IR is not described")] },
        AssignmentRule { condition: Bound(1), kind: AssignmentKind::PromoteToType, parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                    Use(&D_PASSES_SINGLES, &[])]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(14)]), Int(16)]), On(12)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(14), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                Use(&D_PASSES_SINGLES, &[])]), kind: AssignmentKind::NanBoxToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                    Use(&D_PASSES_SINGLES, &[])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Int(32)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                    Use(&D_PASSES_SINGLES, &[])]), Call(B::And,
                  &[Call(B::Equal, &[Call(B::Bits, &[Bound(14)]), Int(64)]), Use(&D_PASSES_DOUBLES, &[])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::Greater,
              &[Call(B::Bits, &[Bound(14)]), Call(B::Multiply, &[Int(2), Use(&D_XLEN, &[])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { condition: Call(B::And,
              &[Bound(11), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Int(32)])]),
            kind: AssignmentKind::SignExtendToType, parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { condition: Bound(8), kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]),
              Str("x10 x11"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[Call(B::Not, &[Bound(8)]), Call(B::Or, &[
                    Call(B::Or, &[Bound(6), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Use(&D_XLEN, &[])])]),
                    Use(&D_IS_ILP32E, &[])])]), kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]),
              Use(&D_INTEGERARGUMENTS, &[]), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::Not, &[Bound(8)]), kind: AssignmentKind::AssignToReg, parameters: &[
              Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(2), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { condition: Call(B::Not, &[Bound(8)]), kind: AssignmentKind::AssignToStack, parameters: &[
              Use(&D_SXLEN, &[]), Call(B::Max, &[Call(B::Divide, &[Use(&D_XLEN, &[]), Int(8)]),
                  Call(B::Min, &[Bound(13), Use(&D_LARGEST_STACK_ALIGN, &[])])]), Int(1)] },
    ] },
    ConventionDef { name: "CC_RISCV_Fast", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("fastcc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Use(&D_PRESERVED, &[]) },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { condition: Call(B::And, &[Call(B::Not, &[Bound(8)]), Call(B::IsVector, &[Bound(14)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("vectors under `fastcc` are not described")] },
        AssignmentRule { condition: Call(B::And, &[Call(B::Not, &[Bound(8)]), Bound(9)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[Call(B::Not, &[Bound(8)]), Bound(12)]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(14)]), Int(16)]), On(12)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Bound(14), Str("f{10..18}_h f{0..8}_h f{28..32}_h"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[Call(B::Not, &[Bound(8)]), Bound(12)]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(14)]), Int(32)]), On(10)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)),
              Str("f{10..18}_f f{0..8}_f f{28..32}_f"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[Call(B::Not, &[Bound(8)]), Bound(12)]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(14)]), Int(64)]), On(11)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)),
              Str("f{10..18}_d f{0..8}_d f{28..32}_d"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[Call(B::Not, &[Bound(8)]), Bound(12)]), Call(B::And,
                  &[On(10),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Call(B::If, &[On(11), Int(64), Int(32)])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("under `fastcc`, a float that gets no float register is not described")] },
        AssignmentRule { condition: Call(B::Not, &[Bound(8)]), kind: AssignmentKind::PromoteToType,
            parameters: &[Call(B::If, &[Bound(1), Use(&D_SXLEN, &[]), Ty(Type::scalar(32))])] },
        AssignmentRule { condition: Call(B::And, &[Call(B::Not, &[Bound(8)]),
                Call(B::And, &[Bound(11), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Int(32)])])]),
            kind: AssignmentKind::SignExtendToType, parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { condition: Call(B::Not, &[Bound(8)]), kind: AssignmentKind::AssignToReg, parameters: &[
              Use(&D_SXLEN, &[]),
              Call(B::If, &[Use(&D_IS_EMBEDDED, &[]), Use(&D_INTEGERARGUMENTS, &[]), Str("x{10..18} x{28..32}")]),
              Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::Not, &[Bound(8)]), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_SXLEN, &[]), Call(B::Divide, &[Use(&D_XLEN, &[]), Int(8)]), Int(1)] },
        AssignmentRule { condition: Bound(9), kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { condition: Call(B::And, &[Bound(1), Call(B::IsVector, &[Bound(14)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("how llc passes a vector of IR is not described")] },
        AssignmentRule { condition: Bound(1), kind: AssignmentKind::PromoteToType, parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                    Use(&D_PASSES_SINGLES, &[])]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(14)]), Int(16)]), On(12)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(14), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                Use(&D_PASSES_SINGLES, &[])]), kind: AssignmentKind::NanBoxToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                    Use(&D_PASSES_SINGLES, &[])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Int(32)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(12), Call(B::IsScalar, &[Bound(14)])]), Bound(6)]),
                    Use(&D_PASSES_SINGLES, &[])]), Call(B::And,
                  &[Call(B::Equal, &[Call(B::Bits, &[Bound(14)]), Int(64)]), Use(&D_PASSES_DOUBLES, &[])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::Greater,
              &[Call(B::Bits, &[Bound(14)]), Call(B::Multiply, &[Int(2), Use(&D_XLEN, &[])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { condition: Call(B::And,
              &[Bound(11), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Int(32)])]),
            kind: AssignmentKind::SignExtendToType, parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { condition: Bound(8), kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]),
              Str("x10 x11"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::And, &[Call(B::Not, &[Bound(8)]), Call(B::Or, &[
                    Call(B::Or, &[Bound(6), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(14)]), Use(&D_XLEN, &[])])]),
                    Use(&D_IS_ILP32E, &[])])]), kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]),
              Use(&D_INTEGERARGUMENTS, &[]), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { condition: Call(B::Not, &[Bound(8)]), kind: AssignmentKind::AssignToReg, parameters: &[
              Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(2), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { condition: Call(B::Not, &[Bound(8)]), kind: AssignmentKind::AssignToStack, parameters: &[
              Use(&D_SXLEN, &[]), Call(B::Max, &[Call(B::Divide, &[Use(&D_XLEN, &[]), Int(8)]),
                  Call(B::Min, &[Bound(13), Use(&D_LARGEST_STACK_ALIGN, &[])])]), Int(1)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(41), Call(B::And, &[On(29), Call(B::Not, &[On(42)])])])])),
        Rule::new("relocations.td", 26,
            "unsupported \"the thread-local storage of Windows is not described\" if is_any_windows",
            Step::Unsupported("the thread-local storage of Windows is not described"),
              Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Use(&D_IS_ANY_WINDOWS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("riscv.td", 63, "legal for [sXLen, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("riscv.td", 66, "legal for [sXLen, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)], rules: &[
        Rule::new("riscv.td", 69, "legal for [s32, sXLen, p0]",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("riscv.td", 72, "legal for [sXLen, p0] * [sXLen]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])]),
                      Call(B::List, &[Use(&D_SXLEN, &[])]), Int(1)])])),
        Rule::new("riscv.td", 73, "legal for [(s32, sXLen)] if F",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[])])])]), On(10)])),
        Rule::new("riscv.td", 74, "legal for [(s64, sXLen)] if D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Use(&D_SXLEN, &[])])])]), On(11)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("riscv.td", 77, "legal for [sXLen]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("riscv.td", 84,
            "custom half_from_integer if is_moved_in_memory && (type0, type1) in Narrowings && type0 == s16",
            Step::Custom("half_from_integer"), Call(B::And, &[Call(B::And, &[Use(&D_IS_MOVED_IN_MEMORY, &[]),
                      Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Use(&D_NARROWINGS, &[])])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))])])),
        Rule::new("riscv.td", 85, "legal if type0.is_scalar && type1.is_scalar && type1.bits <= XLen",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::IsScalar, &[TypeAt(1)])]),
                  Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(1)]), Use(&D_XLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("riscv.td", 88,
            "custom half_to_integer if is_moved_in_memory && (type1, type0) in Narrowings && type1 == s16",
            Step::Custom("half_to_integer"), Call(B::And, &[Call(B::And, &[Use(&D_IS_MOVED_IN_MEMORY, &[]),
                      Call(B::In, &[Call(B::Tuple, &[TypeAt(1), TypeAt(0)]), Use(&D_NARROWINGS, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])])),
        Rule::new("riscv.td", 89, "legal if (type1, type0) in Narrowings",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(1), TypeAt(0)]), Use(&D_NARROWINGS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("riscv.td", 92, "legal for [sXLen] if (RV64 && imm(1) == 32) || (Zbb && imm(1) in [8, 16])",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), Call(B::Or, &[
                      Call(B::And, &[On(2), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(32)])]), Call(B::And, &[
                          On(14),
                          Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(8), Int(16)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("riscv.td", 94, "lower (one_use G_ICMP(predicate, x, y), 1) => \
            G_ADD(G_ICMP<sXLen>(inverse(predicate), x, y), -1) for [sXLen] if !(predicate in [icmp_slt, icmp_sgt, \
            icmp_ult, icmp_ugt])",
            Step::Rewrite(&P0), Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("riscv.td", 100, "legal for [(s64, s32)] if RV32 && D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                  Call(B::And, &[On(1), On(11)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("riscv.td", 103, "legal for [(s32, s64)] if RV32 && D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                  Call(B::And, &[On(1), On(11)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("riscv.td", 145, "legal for [sXLen]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("riscv.td", 148, "legal for [(sXLen, sXLen)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])])])])),
        Rule::new("riscv.td", 149, "widen type0 to s64 if RV64 && type0 == s32 && is_const(1)",
            Step::Widen(0, Ty(Type::scalar(64))), Call(B::And, &[
                  Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::IsConstant, &[Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("riscv.td", 140,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P1), Call(B::And, &[
                  Call(B::And, &[On(2), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("riscv.td", 141, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P2), Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("riscv.td", 140,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P3), Call(B::And, &[
                  Call(B::And, &[On(2), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("riscv.td", 141, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P4), Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("riscv.td", 140,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P5), Call(B::And, &[
                  Call(B::And, &[On(2), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("riscv.td", 141, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P6), Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("riscv.td", 155, "legal for [sXLen] * [sXLen, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Use(&D_SXLEN, &[])]),
                      Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("riscv.td", 159, "legal for [sXLen] if Zmmul",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), On(4)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV)], rules: &[
        Rule::new("riscv.td", 163,
            "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M",
            Step::Rewrite(&P7), Call(B::And,
                &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), On(2)]), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("riscv.td", 163,
            "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M",
            Step::Rewrite(&P8), Call(B::And,
                &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), On(2)]), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UREM)], rules: &[
        Rule::new("riscv.td", 163,
            "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M",
            Step::Rewrite(&P9), Call(B::And,
                &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), On(2)]), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM),
          Subject::Opcode(G_SREM)], rules: &[
        Rule::new("riscv.td", 167, "legal for [sXLen] if M",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN),
          Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("riscv.td", 171, "legal for [sXLen] if Zbb",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), On(14)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL)], rules: &[
        Rule::new("riscv.td", 140,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P10), Call(B::And, &[Call(B::And, &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]),
                      Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL)], rules: &[
        Rule::new("riscv.td", 141, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P11), Call(B::And, &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("riscv.td", 140,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P12), Call(B::And, &[Call(B::And, &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]),
                      Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("riscv.td", 141, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P13), Call(B::And, &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("riscv.td", 177, "legal for [(sXLen, sXLen)] if Zbb || Zbkb",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])])])]),
                  Call(B::Or, &[On(14), On(15)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("riscv.td", 180, "legal for [sXLen] if Zbb || Zbkb",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), Call(B::Or, &[On(14), On(15)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("riscv.td", 184, "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb",
            Step::Rewrite(&P14),
              Call(B::And, &[Call(B::And, &[On(2), On(14)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("riscv.td", 184, "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb",
            Step::Rewrite(&P15),
              Call(B::And, &[Call(B::And, &[On(2), On(14)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTTZ), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("riscv.td", 188, "legal for [(sXLen, sXLen)] if Zbb",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])])])]), On(14)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("riscv.td", 192, "lower by_zero_undef if counts_by_table",
            Step::Lower(Method::ByZeroUndef), Use(&D_COUNTS_BY_TABLE, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ_ZERO_UNDEF)], rules: &[
        Rule::new("riscv.td", 195, "lower by_table if counts_by_table",
            Step::Lower(Method::ByTable), Use(&D_COUNTS_BY_TABLE, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB),
          Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT),
          Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS), Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM),
          Subject::Opcode(G_FMINIMUMNUM), Subject::Opcode(G_FMAXIMUMNUM)], rules: &[
        Rule::new("riscv.td", 221, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM)], rules: &[
        Rule::new("riscv.td", 225, "widen type0 to s32 if type0 == s16 && s16 in Floats",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))]),
                  Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("riscv.td", 228, "legal for Floats * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("riscv.td", 231, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("riscv.td", 232, "legal for [sXLen] * Floats if imm(0) != fcmp_ord",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Use(&D_FLOATS, &[]), Int(1)])]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(7)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("riscv.td", 233, "lower (fcmp_ord, x, x) => G_FCMP(oeq, x, x) if type1 in Floats",
            Step::Rewrite(&P16), Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("riscv.td", 234, "legal for [sXLen] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IS_FPCLASS)], rules: &[
        Rule::new("riscv.td", 237, "lower (x, classes) => G_ICMP(ne, G_AND(G_FCLASS<sXLen>(x), ((classes >> 2) & 0xff) \
            | ((classes & 3) << 8)), 0) if type1 in Floats",
            Step::Rewrite(&P17), Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("riscv.td", 242, "legal if type0 in Floats && type1 in Floats",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("riscv.td", 245, "legal if type0 in Floats && type1 in Floats",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("riscv.td", 248, "legal for [sXLen] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("riscv.td", 252, "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64",
            Step::Rewrite(&P18), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])]),
                  On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("riscv.td", 252, "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64",
            Step::Rewrite(&P19), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])]),
                  On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P20), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))])])]),
                          Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P21), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                          Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P22), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                          Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P23), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))])])]),
                          Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P24), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                          Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P25), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                          Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P26), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(16))])])]),
                          Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P27), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                          Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P28), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])]),
                          Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P29), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(16))])])]),
                          Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P30), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                          Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P31), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                              Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                              Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])]),
                          Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("riscv.td", 266, "legal for Floats * [sXLen]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Use(&D_SXLEN, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_PTRMASK), Subject::Opcode(G_INTTOPTR)],
        rules: &[
        Rule::new("riscv.td", 272, "legal for [(p0, sXLen)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Use(&D_SXLEN, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("riscv.td", 275, "legal for [(sXLen, p0)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("riscv.td", 285, "lower with_fences if is_plain && !Zalasr && (at_least(mem.ordering, acquire) || \
            at_least(mem.ordering, release))",
            Step::Lower(Method::WithFences), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Not, &[On(9)])]), Call(B::Or, &[
                      Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)]),
                      Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])])])),
        Rule::new("riscv.td", 286,
            "legal if is_plain && type0 in [s16, s32, sXLen] && mem.bits in [8, 16, 32, 64] && mem.bits <= type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::In, &[TypeAt(0),
                              Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Use(&D_SXLEN, &[])])])]),
                      Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])])]),
                  Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("riscv.td", 287, "legal if is_plain && type0 == p0 && mem.bits == XLen",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])])),
        Rule::new("riscv.td", 288, "legal if is_plain && type0 == s64 && mem.bits == 64 && D",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(64)])]), On(11)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("riscv.td", 291,
            "legal if is_plain && type0 == sXLen && mem.bits in [8, 16, 32] && mem.bits < XLen && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Use(&D_SXLEN, &[])])]),
                          Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]),
                      Call(B::Less, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("riscv.td", 297, "custom exchange_word if is_atomic_word && mem.bits < XLen",
            Step::Custom("exchange_word"), Call(B::And,
                &[Use(&D_IS_ATOMIC_WORD, &[]), Call(B::Less, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])])),
        Rule::new("riscv.td", 298, "legal if is_atomic_word",
            Step::Legal, Use(&D_IS_ATOMIC_WORD, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR),
          Subject::Opcode(G_ATOMICRMW_MAX), Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX),
          Subject::Opcode(G_ATOMICRMW_UMIN)], rules: &[
        Rule::new("riscv.td", 302, "legal if is_atomic_word && Zaamo",
            Step::Legal, Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_SUB)], rules: &[
        Rule::new("riscv.td", 305,
            "lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_atomic_word && Zaamo",
            Step::Rewrite(&P32), Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("riscv.td", 309, "custom get_rounding if F",
            Step::Custom("get_rounding"), On(10)),
        Rule::new("riscv.td", 310, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("riscv.td", 313, "custom set_rounding if F",
            Step::Custom("set_rounding"), On(10)),
        Rule::new("riscv.td", 314, "unsupported \"without F there is no rounding mode to set\"",
            Step::Unsupported("without F there is no rounding mode to set"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("riscv.td", 317, "custom read_counter",
            Step::Custom("read_counter"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("riscv.td", 324,
            "lower (code) => { let _ = CSRRWI<sXLen>(0xc00 + code, 0); () } if LlvmSelector && code in 0..256",
            Step::Rewrite(&P33), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VASTART)], rules: &[
        Rule::new("riscv.td", 328, "custom start_varargs for [p0]",
            Step::Custom("start_varargs"), Call(B::In, &[TypeAt(0), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.va_copy")], rules: &[
        Rule::new("riscv.td", 333, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 14, "emit LocalExec if is_local_exec",
            Step::Emit(Use(&D_LOCALEXEC, &[])), Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Use(&D_IS_LOCAL_EXEC, &[])])),
        Rule::new("globals.td", 15, "emit InitialExec if is_initial_exec",
            Step::Emit(Use(&D_INITIALEXEC, &[])), Call(B::And, &[Call(B::And, &[
                      Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Use(&D_IS_INITIAL_EXEC, &[])])),
        Rule::new("globals.td", 16, "emit GeneralDynamic",
            Step::Emit(Use(&D_GENERALDYNAMIC, &[])), Call(B::And,
                &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.thread.pointer")], rules: &[
        Rule::new("globals.td", 20, "emit \"%0:gpr = COPY $x4\"",
            Step::Emit(Str("%0:gpr = COPY $x4")), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI),
          Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND), Subject::Opcode(G_OR),
          Subject::Opcode(G_XOR)], rules: &[
        Rule::new("vectors.td", 34, "legal if is_data(type0) || (is_mask(type0) && !(opcode in [G_ADD, G_SUB]))",
            Step::Legal, Call(B::Or, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]),
                      Call(B::Not,
                        &[Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_ADD), Op(G_SUB)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)],
        rules: &[
        Rule::new("vectors.td", 37, "legal if is_addresses(type0)",
            Step::Legal, Use(&D_IS_ADDRESSES, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH),
          Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM), Subject::Opcode(G_SREM),
          Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("vectors.td", 40, "legal if is_data(type0)",
            Step::Legal, Use(&D_IS_DATA, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("vectors.td", 43, "legal if is_data(type0) && type1 == type0",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FNEG),
          Subject::Opcode(G_FABS), Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM)], rules: &[
        Rule::new("vectors.td", 46, "legal if is_floats(type0)",
            Step::Legal, Use(&D_IS_FLOATS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 50, "legal if is_mask(type0) && is_data(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("vectors.td", 53, "legal if is_mask(type0) && is_floats(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]), Use(&D_IS_FLOATS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("vectors.td", 56, "legal if is_register(type0) && (is_mask(type1) || type1 == sXLen)",
            Step::Legal, Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]),
                  Call(B::Or, &[Use(&D_IS_MASK, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(1), Use(&D_SXLEN, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("vectors.td", 60, "legal if is_data(type0) && is_data(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("vectors.td", 63, "legal if is_data(type0) && is_data(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("vectors.td", 66, "legal if is_register(type0) && is_register(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("vectors.td", 70, "legal if (is_data(type0) || is_addresses(type0)) && type1 == p0 && mem.bits == \
            type0.bits && (mem.align >= type0.element.bytes || UnalignedVector)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Or, &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_ADDRESSES, &[TypeAt(0)])]),
                          Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]), Call(B::Or, &[
                      Call(B::GreaterOrEqual,
                        &[Call(B::MemoryAlign, &[]), Call(B::Bytes, &[Call(B::Element, &[TypeAt(0)])])]), On(26)])])),
        Rule::new("vectors.td", 72, "legal if is_mask(type0) && type1 == p0 && mem.bits == type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And,
                    &[Use(&D_IS_MASK, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 79,
            "lower (factor) => G_TRUNC(G_LSHR(vlenb(), 3 - log2(factor))) if factor in [1, 2, 4]",
            Step::Rewrite(&P34), On(16)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 80,
            "lower (factor) => G_TRUNC(G_SHL(vlenb(), log2(factor) - 3)) if is_pow2(factor) && factor >= 8",
            Step::Rewrite(&P35), On(16)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 81, "lower (factor) => G_TRUNC(G_MUL(vlenb(), factor >> 3)) if factor % 8 == 0",
            Step::Rewrite(&P36), On(16)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 82, "lower (factor) => G_TRUNC(G_MUL(G_LSHR(vlenb(), 3), factor))",
            Step::Rewrite(&P37), On(16)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SPLAT_VECTOR)], rules: &[
        Rule::new("vectors.td", 86, "legal if is_data(type0) && (type1 == sXLen && type0.element.bits <= XLen)",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::And, &[
                      Call(B::Equal, &[TypeAt(1), Use(&D_SXLEN, &[])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[Call(B::Element, &[TypeAt(0)])]), Use(&D_XLEN, &[])])])])),
        Rule::new("vectors.td", 87,
            "custom splat if is_mask(type0) || (is_data(type0) && type1 == s64 && type0.element == s64)",
            Step::Custom("splat"), Call(B::Or, &[Use(&D_IS_MASK, &[TypeAt(0)]), Call(B::And, &[Call(B::And,
                        &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_SUBVECTOR)], rules: &[
        Rule::new("vectors.td", 90, "custom extract_subvector if is_register(type0) && is_register(type1)",
            Step::Custom("extract_subvector"),
              Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_SUBVECTOR)], rules: &[
        Rule::new("vectors.td", 93, "custom insert_subvector if is_register(type0) && is_register(type1)",
            Step::Custom("insert_subvector"),
              Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.addressofreturnaddress"),
          Subject::Intrinsic("llvm.adjust.trampoline"), Subject::Intrinsic("llvm.alloc.token.id"),
          Subject::Intrinsic("llvm.allow.*"), Subject::Intrinsic("llvm.arithmetic.fence"),
          Subject::Intrinsic("llvm.asan.*"), Subject::Intrinsic("llvm.call.preallocated.*"),
          Subject::Intrinsic("llvm.callbr.*"), Subject::Intrinsic("llvm.clear_cache"),
          Subject::Intrinsic("llvm.clmul"), Subject::Intrinsic("llvm.codeview.*"),
          Subject::Intrinsic("llvm.convert.*"), Subject::Intrinsic("llvm.coro.*"), Subject::Intrinsic("llvm.eh.*"),
          Subject::Intrinsic("llvm.experimental.*"), Subject::Intrinsic("llvm.frameaddress"),
          Subject::Intrinsic("llvm.gcread"), Subject::Intrinsic("llvm.gcroot"), Subject::Intrinsic("llvm.gcwrite"),
          Subject::Intrinsic("llvm.get.active.lane.mask"), Subject::Intrinsic("llvm.get.dynamic.area.offset"),
          Subject::Intrinsic("llvm.hwasan.*"), Subject::Intrinsic("llvm.icall.*"),
          Subject::Intrinsic("llvm.init.trampoline"), Subject::Intrinsic("llvm.instrprof.*"),
          Subject::Intrinsic("llvm.load.relative"), Subject::Intrinsic("llvm.localaddress"),
          Subject::Intrinsic("llvm.localrecover"), Subject::Intrinsic("llvm.loop.*"),
          Subject::Intrinsic("llvm.matrix.*"), Subject::Intrinsic("llvm.memcpy.element.*"),
          Subject::Intrinsic("llvm.memmove.element.*"), Subject::Intrinsic("llvm.memset.element.*"),
          Subject::Intrinsic("llvm.objc.*"), Subject::Intrinsic("llvm.pcmarker"),
          Subject::Intrinsic("llvm.preserve.*"), Subject::Intrinsic("llvm.protected.field.ptr"),
          Subject::Intrinsic("llvm.pseudoprobe"), Subject::Intrinsic("llvm.ptrauth.*"),
          Subject::Intrinsic("llvm.public.type.test"), Subject::Intrinsic("llvm.returnaddress"),
          Subject::Intrinsic("llvm.seh.*"), Subject::Intrinsic("llvm.set.loop.iterations"),
          Subject::Intrinsic("llvm.sincospi"), Subject::Intrinsic("llvm.sponentry"),
          Subject::Intrinsic("llvm.stackaddress"), Subject::Intrinsic("llvm.start.loop.iterations"),
          Subject::Intrinsic("llvm.swift.*"), Subject::Intrinsic("llvm.test.*"),
          Subject::Intrinsic("llvm.thread.pointer"), Subject::Intrinsic("llvm.type.*"),
          Subject::Intrinsic("llvm.va_copy"), Subject::Intrinsic("llvm.vector.*"), Subject::Intrinsic("llvm.vp.*"),
          Subject::Intrinsic("llvm.xray.*")], rules: &[
        Rule::new("generic-intrinsics.td", 19,
            "unsupported \"no lowering is known for this intrinsic, and LLVM's selector does not take it\"",
            Step::Unsupported("no lowering is known for this intrinsic, and LLVM's selector does not take it"), On(0)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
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
];

static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(32), On(33)]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(29)]), On(36)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(35), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(27), On(30)]), On(31)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(28), On(29)]), On(30)]), On(31)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(33), Call(B::And, &[On(32), On(34)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(32), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(29)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(29), On(30)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(31), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_RESERVED: Definition = Definition { name: "reserved",
    body: Call(B::If, &[Bound(1), Call(B::Join, &[Bound(0), Str(" ")]), Str("")]) };
static D_CALLS_THROUGH_GOT: Definition = Definition { name: "calls_through_got",
    body: Call(B::Or, &[On(39), Call(B::And, &[On(40), On(37)])]) };
static D_IS_DEFAULT: Definition = Definition { name: "is_default",
    body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(72), On(73)]), On(74)]), On(75)])]) };
static D_IS_EMBEDDED: Definition = Definition { name: "is_embedded",
    body: Call(B::Or, &[On(75), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), On(3)])]) };
static D_PASSES_DOUBLES: Definition = Definition { name: "passes_doubles", body: Call(B::And,
      &[On(11), Call(B::Or, &[On(74), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), Call(B::Not, &[On(3)])])])]) };
static D_PASSES_SINGLES: Definition = Definition { name: "passes_singles", body: Call(B::Or, &[
        Use(&D_PASSES_DOUBLES, &[]), Call(B::And,
          &[On(10), Call(B::Or, &[On(73), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), Call(B::Not, &[On(3)])])])])]) };
static D_PRESERVED: Definition = Definition { name: "Preserved", body: Call(B::If, &[Use(&D_IS_EMBEDDED, &[]),
        Str("csr_ilp32e_lp64e"), Call(B::If, &[Use(&D_PASSES_DOUBLES, &[]), Str("csr_ilp32d_lp64d"),
            Call(B::If, &[Use(&D_PASSES_SINGLES, &[]), Str("csr_ilp32f_lp64f"), Str("csr_ilp32_lp64")])])]) };
static D_XLEN: Definition = Definition { name: "XLen", body: Call(B::If, &[On(2), Int(64), Int(32)]) };
static D_SXLEN: Definition = Definition { name: "sXLen", body: Call(B::Scalar, &[Use(&D_XLEN, &[])]) };
static D_HALVES: Definition = Definition { name: "Halves",
    body: Str("f10_h f11_h f12_h f13_h f14_h f15_h f16_h f17_h") };
static D_SINGLES: Definition = Definition { name: "Singles",
    body: Str("f10_f f11_f f12_f f13_f f14_f f15_f f16_f f17_f") };
static D_DOUBLES: Definition = Definition { name: "Doubles",
    body: Str("f10_d f11_d f12_d f13_d f14_d f15_d f16_d f17_d") };
static D_IS_ILP32E: Definition = Definition { name: "is_ilp32e",
    body: Call(B::And, &[Use(&D_IS_EMBEDDED, &[]), On(1)]) };
static D_INTEGERARGUMENTS: Definition = Definition { name: "IntegerArguments", body: Call(B::If,
      &[Use(&D_IS_EMBEDDED, &[]), Str("x10 x11 x12 x13 x14 x15"), Str("x10 x11 x12 x13 x14 x15 x16 x17")]) };
static D_LARGEST_STACK_ALIGN: Definition = Definition { name: "largest_stack_align",
    body: Call(B::If, &[Use(&D_IS_ILP32E, &[]), Int(4), Int(16)]) };
static D_IS_MOVED_IN_MEMORY: Definition = Definition { name: "is_moved_in_memory",
    body: Call(B::And, &[On(0), On(13)]) };
static D_NARROWINGS: Definition = Definition { name: "Narrowings", body: Call(B::Concat, &[
        Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))])]), Call(B::If, &[On(2),
            Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(64))]),
                Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])]), Call(B::List, &[])])]) };
static P0: Pattern = Pattern::new(("riscv.td", 94, "lower (one_use G_ICMP(predicate, x, y), 1) => \
      G_ADD(G_ICMP<sXLen>(inverse(predicate), x, y), -1) for [sXLen] if !(predicate in [icmp_slt, icmp_sgt, icmp_ult, \
      icmp_ugt])"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "predicate", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 3 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 5 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 5] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])]), condition: Call(B::And, &[Call(B::Not,
            &[Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::List, &[Int(40), Int(38), Int(36), Int(34)])])]),
          Call(B::Equal, &[TypeAt(0), Call(B::WithElement, &[Call(B::TypeOf, &[Int(3)]), Use(&D_SXLEN, &[])])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[
              Source::Immediate(Call(B::Inverse, &[Call(B::ValueOf, &[Int(2)])])), Source::Slot(3), Source::Slot(4)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Int(-1))] },
    ], results: &[Source::Built(1)] });
static P1: Pattern = Pattern::new(("riscv.td", 140,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P2: Pattern = Pattern::new(("riscv.td", 141,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P3: Pattern = Pattern::new(("riscv.td", 140,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P4: Pattern = Pattern::new(("riscv.td", 141,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P5: Pattern = Pattern::new(("riscv.td", 140,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P6: Pattern = Pattern::new(("riscv.td", 141,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P7: Pattern = Pattern::new(("riscv.td", 163,
      "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), On(2)]), On(5)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_DIVW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P8: Pattern = Pattern::new(("riscv.td", 163,
      "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), On(2)]), On(5)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_DIVUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P9: Pattern = Pattern::new(("riscv.td", 163,
      "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), On(2)]), On(5)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_REMUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P10: Pattern = Pattern::new(("riscv.td", 140,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]),
              Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P11: Pattern = Pattern::new(("riscv.td", 141,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P12: Pattern = Pattern::new(("riscv.td", 140,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]),
              Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P13: Pattern = Pattern::new(("riscv.td", 141,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[On(2), Call(B::Or, &[On(14), On(15)])]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P14: Pattern = Pattern::new(("riscv.td", 184,
      "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), On(14)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Target("G_CLZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P15: Pattern = Pattern::new(("riscv.td", 184,
      "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), On(14)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Target("G_CTZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static D_COUNTS_BY_TABLE: Definition = Definition { name: "counts_by_table", body: Call(B::And, &[
        Call(B::And, &[On(4), Call(B::Not, &[On(14)])]),
        Call(B::In, &[TypeAt(1), Call(B::List, &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[])])])]) };
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::Concat, &[Call(B::Concat, &[
            Call(B::If, &[On(13), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])]),
            Call(B::If, &[On(10), Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, &[])])]),
        Call(B::If, &[On(11), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]) };
static P16: Pattern = Pattern::new(("riscv.td", 233, "lower (fcmp_ord, x, x) => G_FCMP(oeq, x, x) if type1 in Floats"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 2] },
    ], guard: Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(1)), Source::Slot(2), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P17: Pattern = Pattern::new(("riscv.td", 237, "lower (x, classes) => G_ICMP(ne, G_AND(G_FCLASS<sXLen>(x), \
      ((classes >> 2) & 0xff) | ((classes & 3) << 8)), 0) if type1 in Floats"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "classes", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::In, &[TypeAt(1), Use(&D_FLOATS, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCLASS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::BitOr, &[
                    Call(B::BitAnd, &[Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(2)]), Int(2)]), Int(255)]),
                    Call(B::ShiftLeft, &[Call(B::BitAnd, &[Call(B::ValueOf, &[Int(2)]), Int(3)]), Int(8)])]))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(33)), Source::Built(1), Source::Constant(Use(&D_SXLEN, &[]), Int(0))] },
    ], results: &[Source::Built(2)] });
static D_TOWARD_ZERO: Definition = Definition { name: "toward_zero", body: Int(1) };
static P18: Pattern = Pattern::new(("riscv.td", 252,
      "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
              Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])]), On(2)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCVT_W_RV64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P19: Pattern = Pattern::new(("riscv.td", 252,
      "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
              Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])]), On(2)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCVT_WU_RV64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P20: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))])])]),
                  Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P21: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                  Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P22: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                  Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P23: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))])])]),
                  Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P24: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                  Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P25: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                  Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P26: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(16))])])]),
                  Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P27: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                  Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P28: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])]),
                  Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P29: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(16))])])]),
                  Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P30: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                  Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P31: Pattern = Pattern::new(("riscv.td", 262, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])]),
                  Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]),
        Call(B::And, &[On(25), Call(B::Not, &[Call(B::IsAtomic, &[])])])]) };
static D_IS_LOCK_FREE: Definition = Definition { name: "is_lock_free", body: Call(B::Or, &[On(7), On(24)]) };
static D_IS_PLAIN: Definition = Definition { name: "is_plain", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]), Use(&D_IS_ALIGNED, &[])]),
            Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]), Call(B::Or, &[
            Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::And,
              &[Use(&D_IS_LOCK_FREE, &[]), Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])])])]) };
static D_IS_ATOMIC_WORD: Definition = Definition { name: "is_atomic_word", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(7), Call(B::Equal, &[TypeAt(0), Use(&D_SXLEN, &[])])]),
                Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
            Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(32), Use(&D_XLEN, &[])])])]),
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])]) };
static P32: Pattern = Pattern::new(("riscv.td", 305,
      "lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_atomic_word && Zaamo"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), On(6)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Int(0)), Source::Slot(2)] },
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P33: Pattern = Pattern::new(("riscv.td", 324,
      "lower (code) => { let _ = CSRRWI<sXLen>(0xc00 + code, 0); () } if LlvmSelector && code in 0..256"), Role::Lower,
    LeftSide { slots: &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: On(0), condition: Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(0), Int(256)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("CSRRWI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[
              Source::Immediate(Call(B::Add, &[Int(3072), Call(B::ValueOf, &[Int(0)])])), Source::Immediate(Int(0))] },
    ], results: &[] });
static D_LOCALEXEC: Definition = Definition { name: "LocalExec", body: Call(B::Join, &[Call(B::Join, &[
            Str("%1:gpr = LUI target-flags(riscv-tprel-hi) {0}; "),
            Str("%2:gpr = PseudoAddTPRel %1, $x4, target-flags(riscv-tprel-add) {0}; ")]),
        Str("%0:gpr = ADDI %2, target-flags(riscv-tprel-lo) {0}")]) };
static D_IS_SHARED_LIBRARY: Definition = Definition { name: "is_shared_library",
    body: Call(B::And, &[On(37), Call(B::Not, &[On(38)])]) };
static D_IS_LOCAL_EXEC: Definition = Definition { name: "is_local_exec", body: Call(B::Or, &[
        Call(B::Global, &[Str("localexec")]),
        Call(B::And, &[Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])]), Call(B::Global, &[Str("dso_local")])])]) };
static D_INITIALEXEC: Definition = Definition { name: "InitialExec",
    body: Str("%1:gpr = PseudoLA_TLS_IE {0}; %0:gpr = ADD %1, $x4") };
static D_IS_INITIAL_EXEC: Definition = Definition { name: "is_initial_exec",
    body: Call(B::Or, &[Call(B::Global, &[Str("initialexec")]), Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])])]) };
static D_GENERALDYNAMIC: Definition = Definition { name: "GeneralDynamic", body: Call(B::Join, &[Call(B::Join, &[
            Str("%1:gpr = PseudoLA_TLS_GD {0}; ADJCALLSTACKDOWN 0, 0, implicit-def $x2, implicit $x2; $x10 = COPY %1; \
              "), Str("PseudoCALL target-flags(riscv-call) &__tls_get_addr, {preserved}, implicit-def $x1, implicit \
              $x10, implicit-def $x10; ")]),
        Str("ADJCALLSTACKUP 0, 0, implicit-def $x2, implicit $x2; %0:gpr = COPY $x10")]) };
static D_HAS_LANES: Definition = Definition { name: "has_lanes", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::IsScalable, &[Bound(0)]), On(16)]),
            Call(B::IsPow2, &[Call(B::Lanes, &[Bound(0)])])]),
        Call(B::Or, &[On(18), Call(B::Greater, &[Call(B::Lanes, &[Bound(0)]), Int(1)])])]) };
static D_IS_DATA: Definition = Definition { name: "is_data", body: Call(B::And, &[
        Call(B::And, &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]),
        Call(B::Or, &[Call(B::In, &[Call(B::Element, &[Bound(0)]),
                Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32))])]),
            Call(B::And, &[On(18), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(64))])])])]) };
static D_IS_MASK: Definition = Definition { name: "is_mask", body: Call(B::And, &[Call(B::And,
          &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(1))])]),
        Call(B::LessOrEqual, &[Call(B::Lanes, &[Bound(0)]), Int(64)])]) };
static D_IS_ADDRESSES: Definition = Definition { name: "is_addresses", body: Call(B::And, &[Call(B::And, &[Call(B::And,
              &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]),
            Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Call(B::Pointer, &[Int(0)])])]),
        Call(B::Or, &[On(1), On(18)])]) };
static D_IS_FLOATS: Definition = Definition { name: "is_floats", body: Call(B::And, &[Use(&D_IS_DATA, &[Bound(0)]),
        Call(B::Or, &[Call(B::Or, &[
                Call(B::And, &[On(23), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(16))])]),
                Call(B::And, &[On(17), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(32))])])]),
            Call(B::And, &[On(20), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(64))])])])]) };
static D_IS_REGISTER: Definition = Definition { name: "is_register",
    body: Call(B::Or, &[Use(&D_IS_MASK, &[Bound(0)]), Use(&D_IS_DATA, &[Bound(0)])]) };
static P34: Pattern = Pattern::new(("vectors.td", 79,
      "lower (factor) => G_TRUNC(G_LSHR(vlenb(), 3 - log2(factor))) if factor in [1, 2, 4]"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "factor", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(16),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::List, &[Int(1), Int(2), Int(4)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])], operands: &[
              Source::Built(1), Source::Constant(Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                    Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])]),
                Call(B::Subtract, &[Int(3), Call(B::Log2, &[Call(B::ValueOf, &[Int(1)])])]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P35: Pattern = Pattern::new(("vectors.td", 80,
      "lower (factor) => G_TRUNC(G_SHL(vlenb(), log2(factor) - 3)) if is_pow2(factor) && factor >= 8"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "factor", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(16), condition: Call(B::And, &[Call(B::IsPow2, &[Call(B::ValueOf, &[Int(1)])]),
          Call(B::GreaterOrEqual, &[Call(B::ValueOf, &[Int(1)]), Int(8)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])], operands: &[
              Source::Built(1), Source::Constant(Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                    Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])]),
                Call(B::Subtract, &[Call(B::Log2, &[Call(B::ValueOf, &[Int(1)])]), Int(3)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P36: Pattern = Pattern::new(("vectors.td", 81,
      "lower (factor) => G_TRUNC(G_MUL(vlenb(), factor >> 3)) if factor % 8 == 0"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "factor", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(16),
      condition: Call(B::Equal, &[Call(B::Remainder, &[Call(B::ValueOf, &[Int(1)]), Int(8)]), Int(0)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])], operands: &[
              Source::Built(1), Source::Constant(Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                    Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])]),
                Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(1)]), Int(3)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P37: Pattern = Pattern::new(("vectors.td", 82, "lower (factor) => G_TRUNC(G_MUL(G_LSHR(vlenb(), 3), factor))"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "factor", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(16), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])], operands: &[
              Source::Built(1), Source::Constant(Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                    Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])]), Int(3))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])], operands: &[
              Source::Built(2), Source::Constant(Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                    Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])]),
                Call(B::ValueOf, &[Int(1)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P38: Pattern = Pattern::new(("riscv.td", 128,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])], operands: &[
              Source::Built(1),
              Source::Constant(Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))]), Int(31))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P39: Pattern = Pattern::new(("riscv.td", 128,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])], operands: &[
              Source::Built(1),
              Source::Constant(Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))]), Int(31))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P40: Pattern = Pattern::new(("riscv.td", 128,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])], operands: &[
              Source::Built(1),
              Source::Constant(Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))]), Int(31))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P41: Pattern = Pattern::new(("riscv.td", 128,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])], operands: &[
              Source::Built(1),
              Source::Constant(Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))]), Int(31))] },
        Build { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P42: Pattern = Pattern::new(("riscv.td", 128,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])], operands: &[
              Source::Built(1),
              Source::Constant(Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))]), Int(31))] },
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P43: Pattern = Pattern::new(("riscv.td", 132,
      "semantics on_words(x, y) => G_SEXT(op(low_word(x), low_word(y)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_DIVW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[
          Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]),
          Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P44: Pattern = Pattern::new(("riscv.td", 132,
      "semantics on_words(x, y) => G_SEXT(op(low_word(x), low_word(y)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_DIVUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[
          Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]),
          Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P45: Pattern = Pattern::new(("riscv.td", 132,
      "semantics on_words(x, y) => G_SEXT(op(low_word(x), low_word(y)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_REMUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[
          Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]),
          Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P46: Pattern = Pattern::new(("riscv.td", 135, "semantics on_words(x) => G_SEXT(op(low_word(x)))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_CLZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P47: Pattern = Pattern::new(("riscv.td", 135, "semantics on_words(x) => G_SEXT(op(low_word(x)))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_CTZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P48: Pattern = Pattern::new(("riscv.td", 204, "semantics (x) => { let negative = G_OR(class_bits(x, 0), \
      class_bits(x, 2)); let positive = G_OR(class_bits(x, 4), class_bits(x, 6)); G_OR(G_OR(negative, positive), \
      class_bits(x, 8)) }"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_FCLASS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement,
            &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(0), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(0), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(4),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(0), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2), Source::Built(5)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(2), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(2), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(10)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(11),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(2), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(9), Source::Built(12)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(6), Source::Built(13)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(4), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(15)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(16), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(4))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(4), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(18)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(19),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(4), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(17), Source::Built(20)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(6), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(22)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(23), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(6))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(6), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(25)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(26),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(6), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(24), Source::Built(27)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(21), Source::Built(28)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(14), Source::Built(29)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(8), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(31)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(32), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(8))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(8), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(34)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(35),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(8), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(33), Source::Built(36)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(30), Source::Built(37)] },
    ], results: &[Source::Built(38)] });
static P49: Pattern = Pattern::new(("riscv.td", 213, "semantics (x, toward_zero) => G_SEXT(G_FPTOSI<s32>(x))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("G_FCVT_W_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P50: Pattern = Pattern::new(("riscv.td", 216, "semantics (x, toward_zero) => G_SEXT(G_FPTOUI<s32>(x))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("G_FCVT_WU_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P51: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_W_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P52: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_W_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P53: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_W_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P54: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_WU_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P55: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_WU_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P56: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_WU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P57: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_L_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(64))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P58: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_L_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(64))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P59: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_L_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(64))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P60: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_LU_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(64))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P61: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_LU_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(64))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P62: Pattern = Pattern::new(("riscv.td", 258, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("FCVT_LU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Call(B::Ones, &[Call(B::Subtract, &[
                        Call(B::Bits, &[Ty(Type::scalar(64))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P63: Pattern = Pattern::new(("riscv.td", 332,
      "semantics (destination, source) => aligned G_STORE(aligned G_LOAD<p0>(source), destination)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "destination", kind: SlotKind::Register, class: 0 },
          Slot { name: "source", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.va_copy"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: &[Call(B::Pointer, &[Int(0)])], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: &[Source::Built(0), Source::Slot(0)] },
    ], results: &[] });
static P64: Pattern = Pattern::new(("vectors.td", 16, "semantics () => G_VSCALE(8)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static P65: Pattern = Pattern::new(("vectors.td", 19,
      "semantics (length) => G_SELECT(active(length), 1, G_IMPLICIT_DEF())"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "length", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_VMSET_VL"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(1)])])],
            operands: &[Source::Immediate(Int(1))] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(1)])])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement,
                &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(1)])]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(36)), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1)), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P66: Pattern = Pattern::new(("vectors.td", 22,
      "semantics (length) => G_SELECT(active(length), 0, G_IMPLICIT_DEF())"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "length", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_VMCLR_VL"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(1)])])],
            operands: &[Source::Immediate(Int(1))] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(1)])])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement,
                &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(1)])]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(36)), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P67: Pattern = Pattern::new(("vectors.td", 25, "semantics (old, low, high, length) => G_SELECT(active(length), \
      G_SPLAT_VECTOR(G_MERGE_VALUES<s64>(low, high)), old)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "old", kind: SlotKind::Register, class: 1 },
          Slot { name: "low", kind: SlotKind::Register, class: 2 },
          Slot { name: "high", kind: SlotKind::Register, class: 3 },
          Slot { name: "length", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("G_SPLAT_VECTOR_SPLIT_I64_VL"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Call(B::TypeOf, &[Int(3)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(4)])])],
            operands: &[Source::Immediate(Int(1))] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(4)])])],
            operands: &[Source::Slot(4)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement,
                &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(4)])]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(36)), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(2), Source::Built(4), Source::Slot(1)] },
    ], results: &[Source::Built(5)] });
static P68: Pattern = Pattern::new(("vectors.td", 28,
      "semantics (old, new, length) => G_SELECT(active(length), new, old)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "old", kind: SlotKind::Register, class: 1 },
          Slot { name: "new", kind: SlotKind::Register, class: 2 },
          Slot { name: "length", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("G_VMV_V_V_VL"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(3)])])],
            operands: &[Source::Immediate(Int(1))] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(3)])])],
            operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement,
                &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(3)])]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(36)), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(2), Source::Slot(2), Source::Slot(1)] },
    ], results: &[Source::Built(3)] });
