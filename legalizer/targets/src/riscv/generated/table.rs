// Generated from rules/targets/riscv.td by `gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table =
    Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&["fpr16", "fpr32", "fpr64", "gpr", "vr", "vrm2",
          "vrm4", "vrm8"]);

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "riscv32", implies: &[0] },
    Switch { trigger: Trigger::Triple, names: "riscv64", implies: &[0] },
    Switch { trigger: Trigger::Feature, names: "e", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "c", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zmmul", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "m", implies: &[5] },
    Switch { trigger: Trigger::Feature, names: "zaamo", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zalrsc", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "a", implies: &[7, 8] },
    Switch { trigger: Trigger::Feature, names: "zalasr", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "f", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "d", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "zfhmin", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "zfh", implies: &[13] },
    Switch { trigger: Trigger::Feature, names: "zbb", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zbkb", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zvl64b", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zvl128b", implies: &[17] },
    Switch { trigger: Trigger::Feature, names: "zvl256b", implies: &[18] },
    Switch { trigger: Trigger::Feature, names: "zvl512b", implies: &[19] },
    Switch { trigger: Trigger::Feature, names: "zvl1024b", implies: &[20] },
    Switch { trigger: Trigger::Feature, names: "zvl2048b zvl4096b zvl8192b zvl16384b zvl32768b zvl65536b",
        implies: &[21] },
    Switch { trigger: Trigger::Feature, names: "zve32x", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zve32f", implies: &[23, 11] },
    Switch { trigger: Trigger::Feature, names: "zve64x", implies: &[23, 17] },
    Switch { trigger: Trigger::Feature, names: "zve64f", implies: &[25, 24] },
    Switch { trigger: Trigger::Feature, names: "zve64d", implies: &[26, 12] },
    Switch { trigger: Trigger::Feature, names: "v", implies: &[27, 18] },
    Switch { trigger: Trigger::Feature, names: "zvfhmin", implies: &[24] },
    Switch { trigger: Trigger::Feature, names: "zvfbfmin", implies: &[24] },
    Switch { trigger: Trigger::Feature, names: "zvfh", implies: &[29, 13] },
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
    Switch { trigger: Trigger::Cpu, names: "sifive-x390", implies: &[6, 9, 14, 15, 28, 31, 30, 21] },
    Switch { trigger: Trigger::Cpu, names: "andes-a25 andes-a45 andes-ax25 andes-ax45 andes-n45 andes-nx45 sifive-s54 \
        sifive-s76 sifive-u54 sifive-u74 syntacore-scr4-rv64 syntacore-scr5-rv32 syntacore-scr5-rv64",
        implies: &[6, 9, 12] },
    Switch { trigger: Trigger::Cpu, names: "andes-ax45mpv", implies: &[6, 9, 28] },
    Switch { trigger: Trigger::Cpu, names: "mips-p8700 sifive-p550 veyron-v1", implies: &[6, 9, 12, 15] },
    Switch { trigger: Trigger::Cpu, names: "rp2350-hazard3", implies: &[6, 9, 15, 16] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e20 syntacore-scr1-max syntacore-scr3-rv32", implies: &[6] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e21 sifive-e31 sifive-s21 sifive-s51 syntacore-scr3-rv64",
        implies: &[6, 9] },
    Switch { trigger: Trigger::Cpu, names: "sifive-e24 sifive-e34 sifive-e76", implies: &[6, 9, 11] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p450", implies: &[6, 9, 12, 13, 15, 33] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p470 sifive-p670", implies: &[6, 9, 13, 15, 28, 33] },
    Switch { trigger: Trigger::Cpu, names: "sifive-p870", implies: &[6, 9, 14, 15, 28, 31, 33] },
    Switch { trigger: Trigger::Cpu, names: "spacemit-x60 tt-ascalon-d8", implies: &[6, 9, 14, 15, 28, 31, 19, 33] },
    Switch { trigger: Trigger::Cpu, names: "sifive-x280", implies: &[6, 9, 14, 15, 28, 31, 20] },
    Switch { trigger: Trigger::Cpu, names: "syntacore-scr4-rv32", implies: &[6, 12] },
    Switch { trigger: Trigger::Cpu, names: "syntacore-scr7", implies: &[6, 9, 15, 16, 28] },
    Switch { trigger: Trigger::Cpu, names: "xiangshan-kunminghu", implies: &[6, 9, 14, 15, 16, 28, 31] },
    Switch { trigger: Trigger::Cpu, names: "xiangshan-nanhu", implies: &[6, 9, 12, 15, 16] },
    Switch { trigger: Trigger::Feature, names: "zca", implies: &[4] },
    Switch { trigger: Trigger::Feature, names: "b", implies: &[15] },
    Switch { trigger: Trigger::Feature, names: "experimental-zvbc32e experimental-zvkgs experimental-zvqdotq xandesvdot \
        xandesvsinth xandesvsintload xsfmm128t xsfmm16t xsfmm32a8i xsfmm32t xsfmm64t xsfmmbase xsfvcp xsfvqmaccdod \
        xsfvqmaccqoq zvbb zvkb zvkg zvkned zvknha zvks zvksed zvksg zvksh", implies: &[23] },
    Switch { trigger: Trigger::Feature, names: "experimental-zvfbfa experimental-zvfofp8min xandesvbfhcvt xsfmm32a16f \
        xsfmm32a32f xsfmm32a8f xsfvfexp32e xsfvfexpa xsfvfnrclipxfqf xsfvfwmaccqqq xsmtvdot", implies: &[24] },
    Switch { trigger: Trigger::Feature, names: "zvfbfwma", implies: &[30] },
    Switch { trigger: Trigger::Feature, names: "q zcd", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "xandesbfhcvt xandesvpackfph zcf zfa zfbfmin", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "xsfmm64a64f xsfvfexpa64e", implies: &[27] },
    Switch { trigger: Trigger::Feature, names: "xsfvfexp16e", implies: &[31] },
    Switch { trigger: Trigger::Feature, names: "xtheadvdot", implies: &[28] },
    Switch { trigger: Trigger::Feature, names: "zabha zacas", implies: &[7] },
    Switch { trigger: Trigger::Feature, names: "zk zkn zks", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "zvbc zvkn zvknc zvkng zvknhb zvksc", implies: &[25] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "32bit 64bit add-load-fusion addi-load-fusion andes45 \
        auipc-addi-fusion auipc-load-fusion bfext-fusion conditional-cmv-fusion disable-latency-sched-heuristic \
        disable-misched-load-clustering disable-misched-store-clustering disable-postmisched-load-clustering \
        disable-postmisched-store-clustering dlen-factor-2 enable-vsetvli-sched-heuristic exact-asm experimental \
        experimental-rvm23u32 experimental-smpmpmt experimental-svukte experimental-xrivosvisni \
        experimental-xrivosvizip experimental-xsfmclic experimental-xsfsclic experimental-zibi experimental-zicfilp \
        experimental-zicfiss h i ld-add-fusion log-vrgather lui-addi-fusion lui-load-fusion mips-p8700 \
        no-default-unroll no-sink-splat-operands no-trailing-seq-cst-fence optimized-nf2-segment-load-store \
        optimized-nf3-segment-load-store optimized-nf4-segment-load-store optimized-nf5-segment-load-store \
        optimized-nf6-segment-load-store optimized-nf7-segment-load-store optimized-nf8-segment-load-store \
        optimized-zero-stride-load permissive-zalrsc predictable-select-expensive prefer-vsetvli-over-read-vlenb \
        prefer-w-inst relax reserve-x2 reserve-x3 reserve-x4 rva20s64 rva20u64 rva22s64 rva22u64 rva23s64 rva23u64 \
        rvb23s64 rvb23u64 rvi20u32 rvi20u64 save-restore sdext sdtrig sha shcounterenw shgatpa shifted-zextw-fusion \
        shlcofideleg short-forward-branch-ialu short-forward-branch-iload short-forward-branch-iminmax \
        short-forward-branch-imul shtvala shvsatpa shvstvala shvstvecd shxadd-load-fusion sifive7 \
        single-element-vec-fp64 smaia smcdeleg smcntrpmf smcsrind smctr smdbltrp smepmp smmpm smnpm smrnmi smstateen \
        ssaia ssccfg ssccptr sscofpmf sscounterenw sscsrind ssctr ssdbltrp ssnpm sspm ssqosid ssstateen ssstrict sstc \
        sstvala sstvecd ssu64xl supm svade svadu svbare svinval svnapot svpbmt svvptc tagged-globals \
        use-postra-scheduler ventana-veyron vl-dependent-latency vxrm-pipeline-flush xandesperf xcvalu xcvbi \
        xcvbitmanip xcvelw xcvmac xcvmem xcvsimd xmipscbop xmipscmov xmipsexectl xmipslsp xqccmp xqci xqcia xqciac \
        xqcibi xqcibm xqcicli xqcicm xqcics xqcicsr xqciint xqciio xqcilb xqcili xqcilia xqcilo xqcilsm xqcisim xqcisls \
        xqcisync xsfcease xsfvfbfexp16e xsifivecdiscarddlone xsifivecflushdlone xtheadba xtheadbb xtheadbs xtheadcmo \
        xtheadcondmov xtheadfmemidx xtheadmac xtheadmemidx xtheadmempair xtheadsync xventanacondops xwchc za128rs \
        za64rs zama16b zawrs zba zbc zbkc zbkx zbs zcb zce zclsd zcmop zcmp zcmt zexth-fusion zextw-fusion zic64b \
        zicbom zicbop zicboz ziccamoa ziccamoc ziccif zicclsm ziccrse zicntr zicond zicsr zifencei zihintntl \
        zihintpause zihpm zilsd zilsd-4byte-align zimop zknd zkne zknh zkr zksed zksh zkt ztso zvkt zvl32b",
        implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32 target-abi=lp64", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32f target-abi=lp64f", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32d target-abi=lp64d", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=ilp32e target-abi=lp64e", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "vscale_range", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "zfinx zdinx zhinx zhinxmin experimental-p", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x1", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x5", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x6", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x7", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x8", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x9", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x10", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x11", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x12", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x13", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x14", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x15", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x16", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x17", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x18", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x19", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x20", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x21", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x22", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x23", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x24", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x25", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x26", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x27", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x28", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x29", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x30", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "reserve-x31", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "interrupt", implies: &[] },
    Switch { trigger: Trigger::Option, names: "code-model=medium", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Call(B::If, &[On(2), Str("e-p:64:64-i64:64-i128:128-S128"), Str("e-p:32:32-i64:64-S128")]) },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("x2") },
    Setting { class: "Machine", field: "cheap_sign_extensions", condition: Bool(true),
        value: Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])]) },
    Setting { class: "Machine", field: "absolute_jump_tables", condition: Bool(true), value: Bool(true) },
    Setting { class: "Machine", field: "costs", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(1), On(12)]), Call(B::List,
              &[Call(B::Tuple, &[Op(G_MERGE_VALUES), Int(3)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(3)])]),
            Call(B::List, &[])]) },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true),
        value: Call(B::ShiftLeft, &[Int(1), Int(24)]) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true),
        value: Call(B::If, &[On(45), Str("label-difference32"), Str("block-address")]) },
    Setting { class: "Machine", field: "function_align", condition: Bool(true),
        value: Call(B::If, &[On(4), Int(2), Int(4)]) },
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
            Call(B::Not, &[On(32)]), Call(B::List, &[]),
            Call(B::If, &[On(2), Call(B::List, S21), Call(B::List, &[Int(8), Int(16), Int(32)])])]) },
    Setting { class: "Machine", field: "reserved_registers", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Use(&D_RESERVED, &[On(90), Str("x5")]),
                                        Use(&D_RESERVED, &[On(91), Str("x6")])]),
                                        Use(&D_RESERVED, &[On(92), Str("x7")])]),
                                        Use(&D_RESERVED, &[On(93), Str("x8")])]),
                                        Use(&D_RESERVED, &[On(94), Str("x9")])]),
                                        Use(&D_RESERVED, &[On(95), Str("x10")])]),
                                        Use(&D_RESERVED, &[On(96), Str("x11")])]),
                                        Use(&D_RESERVED, &[On(97), Str("x12")])]),
                                        Use(&D_RESERVED, &[On(98), Str("x13")])]),
                                        Use(&D_RESERVED, &[On(99), Str("x14")])]),
                                        Use(&D_RESERVED, &[On(100), Str("x15")])]),
                                        Use(&D_RESERVED, &[On(101), Str("x16")])]),
                                        Use(&D_RESERVED, &[On(102), Str("x17")])]),
                                        Use(&D_RESERVED, &[On(103), Str("x18")])]),
                                        Use(&D_RESERVED, &[On(104), Str("x19")])]),
                                        Use(&D_RESERVED, &[On(105), Str("x20")])]),
                                        Use(&D_RESERVED, &[On(106), Str("x21")])]),
                                        Use(&D_RESERVED, &[On(107), Str("x22")])]),
                                        Use(&D_RESERVED, &[On(108), Str("x23")])]),
                                        Use(&D_RESERVED, &[On(109), Str("x24")])]),
                                    Use(&D_RESERVED, &[On(110), Str("x25")])]),
                                Use(&D_RESERVED, &[On(111), Str("x26")])]), Use(&D_RESERVED, &[On(112), Str("x27")])]),
                        Use(&D_RESERVED, &[On(113), Str("x28")])]), Use(&D_RESERVED, &[On(114), Str("x29")])]),
                Use(&D_RESERVED, &[On(115), Str("x30")])]), Use(&D_RESERVED, &[On(116), Str("x31")])]) },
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
        value: Call(B::If, &[On(89), Str("a call writes `$x1`, which is reserved"), Str("")]) },
    Setting { class: "Abi", field: "unsupported_return", condition: Bool(true),
        value: Call(B::If, &[On(117), Str("the return of an `interrupt` handler is not described"), Str("")]) },
    Setting { class: "Machine", field: "least_vscale", condition: Bool(true), value: Call(B::If,
          &[Call(B::And, &[On(23), On(18)]), Call(B::Divide, &[Use(&D_LEAST_VLEN, &[]), Int(64)]), Int(0)]) },
    Setting { class: "CodeGen", field: "features", condition: Bool(true),
        value: Str("-llvm-selector,-zfhmin,-zve32x,-zbkb,-zalasr") },
    Setting { class: "CodeGen", field: "derives_legality", condition: Bool(true), value: Bool(false) },
    Setting { class: "CodeGen", field: "unsupported", condition: Bool(true), value: Call(B::If, &[
            Call(B::Not, &[Use(&D_IS_ELF, &[])]), Str("only ELF is described"), Call(B::If, &[
                Call(B::Or, &[On(3), Use(&D_IS_EMBEDDED, &[])]), Str("the E base and its ABIs are not described"),
                Call(B::If, &[Call(B::And, &[Call(B::And, &[On(12), Use(&D_PASSES_SINGLES, &[])]),
                        Call(B::Not, &[Use(&D_PASSES_DOUBLES, &[])])]),
                    Str("an ABI that preserves half of each float register is not described"), Call(B::If, &[On(47),
                        Str("the large code model is not described"),
                        Call(B::If, &[On(91), Str("`t1` is reserved, and is the scratch register"), Str("")])])])])]) },
    Setting { class: "CodeGen", field: "instruction_size", condition: Bool(true), value: Int(4) },
    Setting { class: "CodeGen", field: "dwarf_registers", condition: Bool(true), value: Str("x{0..32} f{0..32}_d") },
    Setting { class: "CodeGen", field: "stack_align", condition: Bool(true), value: Int(16) },
    Setting { class: "CodeGen", field: "scratch", condition: Bool(true), value: Str("t1") },
    Setting { class: "CodeGen", field: "frame_pointer", condition: Bool(true), value: Str("s0") },
    Setting { class: "CodeGen", field: "base_pointer", condition: Bool(true), value: Str("s1") },
    Setting { class: "CodeGen", field: "return_address", condition: Bool(true), value: Str("ra") },
    Setting { class: "CodeGen", field: "tail_call_register", condition: Bool(true), value: Str("t2") },
    Setting { class: "CodeGen", field: "preserved", condition: Bool(true), value: Call(B::List, &[
            Call(B::Tuple, &[Str("csr_ilp32_lp64"), Str("s{0..12}")]),
            Call(B::Tuple, &[Str("csr_ilp32f_lp64f"), Str("s{0..12} fs{0..12}")]),
            Call(B::Tuple, &[Str("csr_ilp32d_lp64d"), Str("s{0..12} fs{0..12}")])]) },
    Setting { class: "CodeGen", field: "jump", condition: Bool(true), value: Str("j {0}") },
    Setting { class: "CodeGen", field: "jump_reach", condition: Bool(true),
        value: Call(B::ShiftLeft, &[Int(1), Int(20)]) },
    Setting { class: "CodeGen", field: "far_jump", condition: Bool(true),
        value: Str("1:; auipc t1, %pcrel_hi({0}); jr %pcrel_lo(1b)(t1)") },
    Setting { class: "CodeGen", field: "add", condition: Bool(true), value: Str("add {0}, {1}, {2}") },
    Setting { class: "CodeGen", field: "and", condition: Bool(true), value: Str("and {0}, {1}, {2}") },
    Setting { class: "CodeGen", field: "add_immediate", condition: Bool(true), value: Str("addi {0}, {1}, {2}") },
    Setting { class: "CodeGen", field: "offset_bits", condition: Bool(true), value: Int(12) },
    Setting { class: "CodeGen", field: "load_immediate", condition: Bool(true), value: Str("li {0}, {1}") },
    Setting { class: "CodeGen", field: "address", condition: Bool(true), value: Call(B::If, &[Use(&D_IS_RELATIVE, &[]),
            Str("1:; auipc {0}, %pcrel_hi({1}); addi {0}, {0}, %pcrel_lo(1b)"),
            Str("lui {0}, %hi({1}); addi {0}, {0}, %lo({1})")]) },
    Setting { class: "CodeGen", field: "got_address", condition: Bool(true),
        value: Call(B::If, &[On(45), Use(&D_FROM_GOT, &[]), Str("")]) },
    Setting { class: "CodeGen", field: "weak_address", condition: Bool(true),
        value: Call(B::If, &[Use(&D_IS_RELATIVE, &[]), Use(&D_FROM_GOT, &[]), Str("")]) },
    Setting { class: "CodeGen", field: "address_high", condition: Bool(true),
        value: Call(B::If, &[Use(&D_IS_RELATIVE, &[]), Str(""), Str("lui {0}, %hi({1})")]) },
    Setting { class: "CodeGen", field: "address_low", condition: Bool(true), value: Str("%lo({0})") },
    Setting { class: "CodeGen", field: "preferred_registers", condition: Bool(true),
        value: Call(B::If, &[On(4), Str("a{0..6}"), Str("")]) },
    Setting { class: "CodeGen", field: "prefers_two_operands", condition: Bool(true), value: On(4) },
    Setting { class: "CodeGen", field: "longest_constant", condition: Bool(true), value: Int(3) },
    Setting { class: "CodeGen", field: "relocations", condition: Bool(true), value: Call(B::List, &[
            Call(B::Tuple, &[Str("riscv-call"), Str("{0}")]),
            Call(B::Tuple, &[Str("riscv-tprel-hi"), Str("%tprel_hi({0})")]),
            Call(B::Tuple, &[Str("riscv-tprel-add"), Str("%tprel_add({0})")]),
            Call(B::Tuple, &[Str("riscv-tprel-lo"), Str("%tprel_lo({0})")])]) },
    Setting { class: "CodeGen", field: "function_start", condition: Bool(true), value: Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                                  &[Str(".option push; .option arch, +zicsr"), Use(&D_EXTENSION, &[On(6), Str("m")])]),
                                Use(&D_EXTENSION, &[Call(B::And, &[On(5), Call(B::Not, &[On(6)])]), Str("zmmul")])]),
                            Use(&D_EXTENSION, &[Call(B::And, &[On(7), On(8)]), Str("a")])]),
                        Use(&D_EXTENSION, &[Call(B::And, &[On(8), Call(B::Not, &[On(7)])]), Str("zalrsc")])]),
                    Use(&D_EXTENSION, &[On(11), Str("f")])]), Use(&D_EXTENSION, &[On(12), Str("d")])]),
            Use(&D_EXTENSION, &[On(15), Str("zbb")])]) },
    Setting { class: "CodeGen", field: "function_end", condition: Bool(true), value: Str(".option pop") },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "VectorGroups", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 27), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsScalable, &[Bound(16)]), Call(B::Or, &[
                        Call(B::Greater, &[Call(B::Width, &[Bound(16)]), Int(1)]),
                        Call(B::LessOrEqual, &[Call(B::Lanes, &[Bound(16)]), Int(64)])])]), Call(B::Equal, S205)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("v0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 28), condition: Call(B::And, &[Call(B::IsScalable, &[Bound(16)]),
                Call(B::Or, &[Call(B::Greater, S205), Call(B::LessOrEqual, S206)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Call(B::WithLanes, &[Bound(16), Call(B::Min,
                    &[Call(B::Lanes, &[Bound(16)]), Call(B::Divide, &[Int(64), Call(B::Width, &[Bound(16)])])])]),
              Str("v{8..24}"), Call(B::Min, &[Int(8), Call(B::DivideUp, &[Call(B::Bits, &[Bound(16)]), Int(64)])]),
              Bool(false), Bool(false), Bool(false), Bool(true)] },
    ] },
    ConventionDef { name: "Vectors", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 49), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[On(23), Call(B::Not, &[Bound(9)])]),
                    Use(&D_IS_VECTOR_LANE, &[Call(B::Element, &[Bound(16)]), Bound(14)])]),
                Call(B::IsScalable, &[Bound(16)])]), kind: AssignmentKind::BitConvertToType, parameters: &[
              Call(B::Scalable, &[Use(&D_LANES, &[Bound(16)]), Call(B::Scalar, &[Call(B::Width, &[Bound(16)])])])] },
        AssignmentRule { place: ("abi.td", 27), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S218), Use(&D_IS_VECTOR_LANE, S235)]), Call(B::And,
                  &[Call(B::And, &[Call(B::IsScalable, &[Bound(16)]), Call(B::Or, S210)]), Call(B::Equal, S205)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("v0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 28), condition: Call(B::And, &[Call(B::And, S242), Call(B::And, S243)]),
            kind: AssignmentKind::AssignToReg, parameters: &[
              Call(B::WithLanes, &[Bound(16), Call(B::Min, &[Call(B::Lanes, &[Bound(16)]), Call(B::Divide, S212)])]),
              Str("v{8..24}"), Call(B::Min, &[Int(8), Call(B::DivideUp, S215)]), Bool(false), Bool(false), Bool(false),
              Bool(true)] },
        AssignmentRule { place: ("abi.td", 52), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S242), Call(B::IsScalable, &[Bound(16)])]), Call(B::Greater,
                  &[Call(B::Bits, &[Bound(16)]), Call(B::If, &[Call(B::Equal, S205), Int(64), Int(512)])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("a vector that is passed partly in memory is not described")] },
        AssignmentRule { place: ("abi.td", 53), condition: Call(B::And, S250), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, &[Call(B::And, S242), Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Bound(3), On(17)]),
                                Call(B::Or, &[Call(B::IsFixed, &[Bound(16)]), Bound(0)])]), Call(B::LessOrEqual, &[
                                Call(B::Multiply, &[Use(&D_LANES, &[Bound(16)]),
                                    Call(B::Max, &[Int(8), Call(B::Width, &[Bound(16)])])]),
                                Call(B::Multiply, &[Int(8), Use(&D_LEAST_VLEN, &[])])])]),
                        Call(B::LessOrEqual, &[Use(&D_LANES, &[Bound(16)]), Int(256)])]), Call(B::Or, &[
                        Call(B::LessOrEqual, &[
                            Call(B::Multiply, &[Use(&D_LANES, &[Bound(16)]), Call(B::Width, &[Bound(16)])]),
                            Use(&D_LEAST_VLEN, &[])]), Call(B::Not, &[Call(B::Or, &[On(87), On(22)])])])])]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Call(B::Scalable, &[Call(B::Max, &[Int(1),
                      Call(B::Divide,
                        &[Call(B::Multiply, &[Use(&D_LANES, &[Bound(16)]), Int(64)]), Use(&D_LEAST_VLEN, &[])])]),
                  Call(B::Scalar, S240)])] },
        AssignmentRule { place: ("abi.td", 27),
            condition: Call(B::And, &[Call(B::And, S242), Call(B::And, &[Call(B::And, S243), Call(B::Equal, S205)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("v0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 28), condition: Call(B::And, S246), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, &[Bound(16), Call(B::Min, S247)]), Str("v{8..24}"), Call(B::Min, S249),
              Bool(false), Bool(false), Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 62), condition: Call(B::And, &[Call(B::And, S242),
                Call(B::And, &[Call(B::IsScalable, &[Bound(16)]), Call(B::Less, &[Bound(7), Int(3)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                            Call(B::And, &[Bound(3), Call(B::IsFixed, &[Bound(16)])]),
                            Call(B::Not, &[Call(B::Or, &[On(23), On(88)])])]), Bound(8)]),
                    Call(B::Equal, &[Bound(2), Int(1)])]), Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, &[Call(B::Lanes, &[Bound(16)]),
                  Call(B::Scalar, &[Call(B::Max, &[Use(&D_XLEN, &[]), Call(B::NextPow2, S240)])])])] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::And, &[Call(B::And, &[Call(B::And, S281), Call(B::Not, S283)]), Bound(8)]),
                        Call(B::Equal, &[Bound(2), Int(1)])]), Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])]),
                Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Call(B::Multiply, &[Int(2), Use(&D_XLEN, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                      &[Call(B::And, &[Call(B::And, S298), Bound(8)]), Call(B::Equal, &[Bound(2), Int(1)])]),
                    Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])]), Bound(10)]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_SXLEN, &[]), Str("x10 x11"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, S305), Call(B::Equal, &[Bound(2), Int(1)])]),
                    Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])]), Call(B::Not, &[Bound(10)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 71),
            condition: Call(B::And, &[Call(B::And, S310), Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Use(&D_SXLEN, &[]), Call(B::Max, &[
                  Call(B::Divide, &[Use(&D_XLEN, &[]), Int(8)]), Call(B::Min,
                    &[Call(B::NextPow2, &[Call(B::Bytes, &[Bound(17)])]), Use(&D_LARGEST_STACK_ALIGN, &[])])]),
              Int(1)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S310),
                    Call(B::And, &[Call(B::Not, &[Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])]), Call(B::Or, &[
                            Call(B::And, &[Call(B::Equal, &[Call(B::Width, &[Bound(16)]), Int(32)]),
                                Use(&D_PASSES_SINGLES, &[])]), Call(B::And, &[
                                Call(B::Equal, &[Call(B::Width, &[Bound(16)]), Int(64)]),
                                Use(&D_PASSES_DOUBLES, &[])])])])]),
                Call(B::And, &[Bound(10), Call(B::Greater, &[Call(B::Lanes, &[Bound(16)]), Int(2)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 76), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S310),
                    Call(B::And, &[Call(B::Not, S323), Call(B::Or, &[
                            Call(B::And, &[Call(B::Equal, S324), Use(&D_PASSES_SINGLES, &[])]),
                            Call(B::And, &[Call(B::Equal, S326), Use(&D_PASSES_DOUBLES, &[])])])])]),
                Call(B::Equal, S324)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)),
              Use(&D_SINGLES, &[]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 77), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S310),
                    Call(B::And, &[Call(B::Not, S323), Call(B::Or, &[Call(B::And, S334), Call(B::And, S335)])])]),
                Call(B::Equal, S326)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)),
              Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::Or, &[Call(B::IsScalable, &[Bound(16)]),
                Call(B::And, &[Bound(3), Call(B::Or, &[Call(B::IsVector, &[Bound(16)]), Call(B::And, &[Bound(0),
                            Call(B::Or, &[On(23), Call(B::And,
                                  &[Bound(14), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])])])])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of IR is not described")] },
    ] },
    ConventionDef { name: "CC_RISCV", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Use(&D_PRESERVED, &[]) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "describes_scalable", condition: Bool(true), value: On(23) },
        Setting { class: "CallingConv", field: "relies_on_extensions", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 86), condition: Bound(11), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 49), condition: Call(B::And, S250), kind: AssignmentKind::BitConvertToType,
            parameters: &[Call(B::Scalable, &[Use(&D_LANES, &[Bound(16)]), Call(B::Scalar, S240)])] },
        AssignmentRule { place: ("abi.td", 27), condition: Call(B::And, &[Call(B::And, S242), Call(B::And, S275)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("v0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 28), condition: Call(B::And, S246), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, S277), Str("v{8..24}"), Call(B::Min, S249), Bool(false), Bool(false),
              Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 52), condition: Call(B::And,
              &[Call(B::And, S250), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Call(B::If, S251)])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("a vector that is passed partly in memory is not described")] },
        AssignmentRule { place: ("abi.td", 53), condition: Call(B::And, S250), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, &[Call(B::And, S242), Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[
                            Call(B::And, &[Call(B::And, &[Bound(3), On(17)]), Call(B::Or, S255)]), Call(B::LessOrEqual,
                              &[Call(B::Multiply, &[Use(&D_LANES, &[Bound(16)]), Call(B::Max, S257)]),
                                Call(B::Multiply, S259)])]), Call(B::LessOrEqual, S262)]), Call(B::Or, &[
                        Call(B::LessOrEqual, &[Call(B::Multiply, S264), Use(&D_LEAST_VLEN, &[])]),
                        Call(B::Not, S267)])])]), kind: AssignmentKind::BitConvertToType, parameters: &[
              Call(B::Scalable, &[
                  Call(B::Max, &[Int(1), Call(B::Divide, &[Call(B::Multiply, S271), Use(&D_LEAST_VLEN, &[])])]),
                  Call(B::Scalar, S240)])] },
        AssignmentRule { place: ("abi.td", 27), condition: Call(B::And, S355), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("v0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 28), condition: Call(B::And, S246), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, S277), Str("v{8..24}"), Call(B::Min, S249), Bool(false), Bool(false),
              Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 62), condition: Call(B::And, &[Call(B::And, S242), Call(B::And, S279)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, S315),
            kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Call(B::Vector, &[Call(B::Lanes, &[Bound(16)]), Call(B::Scalar, &[Call(B::Max, S295)])])] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And,
              &[Call(B::And, S315), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Call(B::Multiply, S302)])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Call(B::And, S315), Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]), Str("x10 x11"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 70),
            condition: Call(B::And, &[Call(B::And, S315), Call(B::Not, &[Bound(10)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 71), condition: Call(B::And, S315), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_SXLEN, &[]), Call(B::Max,
                &[Call(B::Divide, S316), Call(B::Min, &[Call(B::NextPow2, S318), Use(&D_LARGEST_STACK_ALIGN, &[])])]),
              Int(1)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S310), Call(B::And, &[Call(B::Not, S323), Call(B::Or, S340)])]),
                Call(B::And, &[Bound(10), Call(B::Greater, S331)])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 76),
            condition: Call(B::And, &[Call(B::And, &[Call(B::And, S310), Call(B::And, S379)]), Call(B::Equal, S324)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 77), condition: Call(B::And, &[Call(B::And, S383), Call(B::Equal, S326)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::Or, &[Call(B::IsScalable, &[Bound(16)]),
                Call(B::And, &[Bound(3), Call(B::Or, &[Call(B::IsVector, &[Bound(16)]), Call(B::And,
                          &[Bound(0), Call(B::Or, &[On(23), Call(B::And, &[Bound(14), Call(B::Equal, S344)])])])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of IR is not described")] },
        AssignmentRule { place: ("abi.td", 89), condition: Bound(3), kind: AssignmentKind::PromoteToType,
            parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Bound(8)]),
                    Use(&D_PASSES_SINGLES, &[])]), Call(B::And, &[Call(B::Equal, S344), On(13)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92),
            condition: Call(B::And, &[Call(B::And, &[Call(B::And, S392), Bound(8)]), Use(&D_PASSES_SINGLES, &[])]),
            kind: AssignmentKind::NanBoxToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S397), Use(&D_PASSES_SINGLES, &[])]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And,
              &[Call(B::And, S399), Call(B::And, &[Call(B::Equal, S215), Use(&D_PASSES_DOUBLES, &[])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 96), condition: Call(B::Greater, S373), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 99), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, &[Bound(13), Call(B::LessOrEqual, S400)]),
            kind: AssignmentKind::SignExtendToType, parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { place: ("abi.td", 101), condition: Bound(10), kind: AssignmentKind::AssignToReg, parameters: &[
              Use(&D_SXLEN, &[]), Str("x10 x11"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Call(B::Not, &[Bound(10)]), Call(B::Or, &[
                    Call(B::Or, &[Bound(8), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_XLEN, &[])])]),
                    Use(&D_IS_ILP32E, &[])])]), kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]),
              Use(&D_INTEGERARGUMENTS, &[]), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(2),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Use(&D_SXLEN, &[]),
              Call(B::Max, &[Call(B::Divide, S316), Call(B::Min, &[Bound(15), Use(&D_LARGEST_STACK_ALIGN, &[])])]),
              Int(1)] },
    ] },
    ConventionDef { name: "CC_RISCV_Fast", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("fastcc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Use(&D_PRESERVED, &[]) },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "relies_on_extensions", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And,
              &[Call(B::Not, &[Bound(10)]), Call(B::Or, &[Call(B::IsVector, &[Bound(16)]), Bound(0)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("vectors under `fastcc` are not described")] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, &[Call(B::Not, &[Bound(10)]), Bound(11)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 115),
            condition: Call(B::And, &[Call(B::And, &[Call(B::Not, &[Bound(10)]), Bound(14)]), Call(B::And, S395)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Bound(16), Str("f{10..18}_h f{0..8}_h f{28..32}_h"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 116),
            condition: Call(B::And, &[Call(B::And, S414), Call(B::And, &[Call(B::Equal, S400), On(11)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)),
              Str("f{10..18}_f f{0..8}_f f{28..32}_f"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 117),
            condition: Call(B::And, &[Call(B::And, S414), Call(B::And, &[Call(B::Equal, S215), On(12)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)),
              Str("f{10..18}_d f{0..8}_d f{28..32}_d"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 118), condition: Call(B::And, &[Call(B::And, S414), Call(B::And, &[On(11),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Call(B::If, &[On(12), Int(64), Int(32)])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("under `fastcc`, a float that gets no float register is not described")] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::PromoteToType,
            parameters: &[Call(B::If, &[Bound(3), Use(&D_SXLEN, &[]), Ty(Type::scalar(32))])] },
        AssignmentRule { place: ("abi.td", 121),
            condition: Call(B::And, &[Call(B::Not, &[Bound(10)]), Call(B::And, S404)]),
            kind: AssignmentKind::SignExtendToType, parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]),
              Call(B::If, &[Use(&D_IS_EMBEDDED, &[]), Use(&D_INTEGERARGUMENTS, &[]), Str("x{10..18} x{28..32}")]),
              Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Use(&D_SXLEN, &[]), Call(B::Divide, S316), Int(1)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(11), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 49), condition: Call(B::And, S250), kind: AssignmentKind::BitConvertToType,
            parameters: &[Call(B::Scalable, S354)] },
        AssignmentRule { place: ("abi.td", 27), condition: Call(B::And, S355), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("v0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 28), condition: Call(B::And, S246), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, S277), Str("v{8..24}"), Call(B::Min, S249), Bool(false), Bool(false),
              Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 52), condition: Call(B::And, &[Call(B::And, S250), Call(B::Greater, S356)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("a vector that is passed partly in memory is not described")] },
        AssignmentRule { place: ("abi.td", 53), condition: Call(B::And, S250), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 58), condition: Call(B::And, &[Call(B::And, S242), Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Call(B::And, S358),
                            Call(B::LessOrEqual, &[Call(B::Multiply, S359), Call(B::Multiply, S259)])]),
                        Call(B::LessOrEqual, S262)]),
                    Call(B::Or, &[Call(B::LessOrEqual, S363), Call(B::Not, S267)])])]),
            kind: AssignmentKind::BitConvertToType, parameters: &[
              Call(B::Scalable, &[Call(B::Max, &[Int(1), Call(B::Divide, S367)]), Call(B::Scalar, S240)])] },
        AssignmentRule { place: ("abi.td", 27), condition: Call(B::And, S355), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("v0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 28), condition: Call(B::And, S246), kind: AssignmentKind::AssignToReg,
            parameters: &[Call(B::WithLanes, S277), Str("v{8..24}"), Call(B::Min, S249), Bool(false), Bool(false),
              Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 62), condition: Call(B::And, S370), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, S315),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S372)] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[Call(B::And, S315), Call(B::Greater, S373)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, S375), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_SXLEN, &[]), Str("x10 x11"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, S376), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(1), Bool(true), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 71), condition: Call(B::And, S315), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_SXLEN, &[]), Call(B::Max, &[Call(B::Divide, S316), Call(B::Min, S377)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Call(B::And, S383), Call(B::And, S381)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 76), condition: Call(B::And, &[Call(B::And, S383), Call(B::Equal, S324)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 77), condition: Call(B::And, S385), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::Or, &[Call(B::IsScalable, &[Bound(16)]),
                Call(B::And, &[Bound(3), Call(B::Or, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::And, &[Bound(0), Call(B::Or, &[On(23), Call(B::And, S386)])])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes this vector of IR is not described")] },
        AssignmentRule { place: ("abi.td", 89), condition: Bound(3), kind: AssignmentKind::PromoteToType,
            parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Call(B::And, S399), Call(B::And, S395)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Use(&D_HALVES, &[]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, S399), kind: AssignmentKind::NanBoxToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 93),
            condition: Call(B::And, &[Call(B::And, S399), Call(B::LessOrEqual, S400)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_SINGLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, &[Call(B::And, S399), Call(B::And, S402)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Use(&D_DOUBLES, &[]), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 96), condition: Call(B::Greater, S373), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 99), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, S404), kind: AssignmentKind::SignExtendToType,
            parameters: &[Use(&D_SXLEN, &[])] },
        AssignmentRule { place: ("abi.td", 101), condition: Bound(10), kind: AssignmentKind::AssignToReg, parameters: &[
              Use(&D_SXLEN, &[]), Str("x10 x11"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Call(B::Not, &[Bound(10)]),
                Call(B::Or, &[Call(B::Or, &[Bound(8), Call(B::LessOrEqual, S405)]), Use(&D_IS_ILP32E, &[])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_SXLEN, &[]), Use(&D_INTEGERARGUMENTS, &[]), Int(2),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::Not, &[Bound(10)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_SXLEN, &[]), Call(B::Max, &[Call(B::Divide, S316), Call(B::Min, S409)]), Int(1)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "AsmRegisters", name: "AsmWords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("r") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gprnox0") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(11) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true),
            value: Str("x{0..32} zero ra sp gp tp t{0..3} s0 s1 a{0..8} s{2..12} t{3..7}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("x{0..32}") },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(0) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmCompressible", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("cr") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gprc") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(28) },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(0) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmHalves", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(16)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("f") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fpr16") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(1) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_FLOATNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("f{0..32}_h") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Call(B::And, &[On(0), On(13)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmSingles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("f") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fpr32") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(7) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_FLOATNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("f{0..32}_f") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Call(B::And, &[On(0), On(11)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmDoubles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("f") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fpr64") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(65) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_FLOATNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("f{0..32}_d") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Call(B::And, &[On(0), On(12)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmVectors", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::scalable(8, Type::scalar(8))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("vr") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vr") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(66) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("v{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("v{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_HAS_ASM_VECTORS, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmVectorPairs", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::scalable(16, Type::scalar(8))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("vr") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vrm2") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(80) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_HAS_ASM_VECTORS, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmVectorQuads", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::scalable(32, Type::scalar(8))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("vr") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vrm4") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(93) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_HAS_ASM_VECTORS, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmVectorOcts", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::scalable(64, Type::scalar(8))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("vr") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vrm8") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(116) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_HAS_ASM_VECTORS, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmNotMask", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::scalable(8, Type::scalar(8))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("vd") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vrnov0") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(71) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_HAS_ASM_VECTORS, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmMask", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::scalable(64, Type::scalar(1))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("vm") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vmv0") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(77) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_HAS_ASM_VECTORS, &[]) },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("m") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Str("gpr") },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(4) },
        Setting { class: "AsmMemory", field: "rest", condition: Bool(true), value: Str("0") },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmAtomicAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("A") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Str("gpr") },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(7) },
        Setting { class: "AsmMemory", field: "rest", condition: Bool(true), value: Str("0") },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmSimm12", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("I") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(-2048) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(2047) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmZero", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("J") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(0) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmUimm5", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("K") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(31) },
    ] },
    RecordDef { class: "RegisterClass", name: "GPR", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_INTEGERS, &[]) },
        Setting { class: "RegisterClass", field: "copy", condition: Bool(true), value: Str("mv {0}, {1}") },
        Setting { class: "RegisterClass", field: "spill", condition: Bool(true),
            value: Call(B::Join, &[Use(&D_STORE_WORD, &[]), Str(" {0}, {2}({1})")]) },
        Setting { class: "RegisterClass", field: "reload", condition: Bool(true),
            value: Call(B::Join, &[Use(&D_LOAD_WORD, &[]), Str(" {0}, {2}({1})")]) },
        Setting { class: "RegisterClass", field: "load_constant", condition: Bool(true), value: Call(B::Join, &[
                Call(B::Join, &[Str("1:; auipc {0}, %pcrel_hi({1}); "), Use(&D_LOAD_WORD, &[])]),
                Str(" {0}, %pcrel_lo(1b)({0})")]) },
        Setting { class: "RegisterClass", field: "zero", condition: Bool(true), value: Str("zero") },
        Setting { class: "RegisterClass", field: "constraint", condition: Bool(true), value: Str("r") },
    ] },
    RecordDef { class: "RegisterClass", name: "PTR", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Call(B::Pointer, &[Int(0)]) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true), value: Use(&D_INTEGERS, &[]) },
    ] },
    RecordDef { class: "RegisterClass", name: "FPR32", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true),
            value: Use(&D_FLOATREGISTERS, &[]) },
        Setting { class: "RegisterClass", field: "needs", condition: Bool(true), value: On(11) },
        Setting { class: "RegisterClass", field: "copy", condition: Bool(true), value: Str("fmv.s {0}, {1}") },
        Setting { class: "RegisterClass", field: "spill", condition: Bool(true), value: Str("fsw {0}, {2}({1})") },
        Setting { class: "RegisterClass", field: "reload", condition: Bool(true), value: Str("flw {0}, {2}({1})") },
        Setting { class: "RegisterClass", field: "load_constant", condition: Bool(true),
            value: Str("1:; auipc t1, %pcrel_hi({1}); flw {0}, %pcrel_lo(1b)(t1)") },
        Setting { class: "RegisterClass", field: "from_integer", condition: Bool(true),
            value: Str("fmv.w.x {0}, {1}") },
        Setting { class: "RegisterClass", field: "to_integer", condition: Bool(true), value: Str("fmv.x.w {0}, {1}") },
        Setting { class: "RegisterClass", field: "constraint", condition: Bool(true), value: Str("f") },
    ] },
    RecordDef { class: "RegisterClass", name: "FPR64", operands: &[], settings: &[
        Setting { class: "RegisterClass", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "RegisterClass", field: "registers", condition: Bool(true),
            value: Use(&D_FLOATREGISTERS, &[]) },
        Setting { class: "RegisterClass", field: "needs", condition: Bool(true), value: On(12) },
        Setting { class: "RegisterClass", field: "copy", condition: Bool(true), value: Str("fmv.d {0}, {1}") },
        Setting { class: "RegisterClass", field: "spill", condition: Bool(true), value: Str("fsd {0}, {2}({1})") },
        Setting { class: "RegisterClass", field: "reload", condition: Bool(true), value: Str("fld {0}, {2}({1})") },
        Setting { class: "RegisterClass", field: "load_constant", condition: Bool(true),
            value: Str("1:; auipc t1, %pcrel_hi({1}); fld {0}, %pcrel_lo(1b)(t1)") },
        Setting { class: "RegisterClass", field: "from_integer", condition: Bool(true),
            value: Call(B::If, &[On(2), Str("fmv.d.x {0}, {1}"), Str("")]) },
        Setting { class: "RegisterClass", field: "to_integer", condition: Bool(true),
            value: Call(B::If, &[On(2), Str("fmv.x.d {0}, {1}"), Str("")]) },
    ] },
    RecordDef { class: "Immediate", name: "Offset", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(-2048) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(2047) },
        Setting { class: "Immediate", field: "is_offset", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "Immediate", name: "Simm12", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(-2048) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(2047) },
    ] },
    RecordDef { class: "Immediate", name: "Uimm8", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(255) },
    ] },
    RecordDef { class: "Immediate", name: "Uimm12", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(4095) },
    ] },
    RecordDef { class: "Immediate", name: "Uimm20", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(1048575) },
    ] },
    RecordDef { class: "Immediate", name: "Shift", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true),
            value: Call(B::Subtract, &[Use(&D_XLEN, &[]), Int(1)]) },
    ] },
    RecordDef { class: "Immediate", name: "WordShift", operands: &[], settings: &[
        Setting { class: "Immediate", field: "type", condition: Bool(true), value: Use(&D_SXLEN, &[]) },
        Setting { class: "Immediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "Immediate", field: "max", condition: Bool(true), value: Int(31) },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoRET", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ret") },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoCALL", operands: &["symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("call {0}") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoCALLIndirect", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jalr {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoTAIL", operands: &["symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("tail {0}") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoTAILIndirect", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jr {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoLGA", operands: &["PTR", "symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Use(&D_FROM_GOT, &[]) },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoAddTPRel", operands: &["PTR", "PTR", "PTR", "symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("add {0}, {1}, {2}, {3}") },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoLA_TLS_IE", operands: &["PTR", "symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("la.tls.ie {0}, {1}") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "MachineInstr", name: "PseudoLA_TLS_GD", operands: &["PTR", "symbol"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("la.tls.gd {0}, {1}") },
        Setting { class: "MachineInstr", field: "size", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "MachineInstr", name: "ReadFRM", operands: &["GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("frrm {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "WriteFRM", operands: &["GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fsrm {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "CSRRS", operands: &["GPR", "symbol", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("csrrs {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ReadCounterWide", operands: &["GPR", "GPR", "Uimm12", "Uimm12"],
        settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("1:; csrr {1}, {3}; csrr {0}, {2}; csrr t1, {3}; bne {1}, t1, 1b") },
    ] },
    RecordDef { class: "MachineInstr", name: "LUI", operands: &["GPR", "Uimm20"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lui {0}, {1}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDI", operands: &["GPR", "GPR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("addi {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDIW", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("addiw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLLI", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("slli {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SRLI", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("srli {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ADD", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("add {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SUB", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sub {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "AND", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("and {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "OR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("or {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "XOR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("xor {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ANDI", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("andi {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ORI", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ori {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "XORI", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("xori {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "MUL", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mul {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(5) },
    ] },
    RecordDef { class: "MachineInstr", name: "MULH", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mulh {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(5) },
    ] },
    RecordDef { class: "MachineInstr", name: "MULHU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mulhu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(5) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIV", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("div {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(6) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIVU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("divu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(6) },
    ] },
    RecordDef { class: "MachineInstr", name: "REM", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rem {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(6) },
    ] },
    RecordDef { class: "MachineInstr", name: "REMU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("remu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(6) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLL", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sll {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SRL", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("srl {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SRA", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sra {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SRAI", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("srai {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SLT", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("slt {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SLTU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sltu {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SLTI", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("slti {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SLTIU", operands: &["GPR", "GPR", "Simm12"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sltiu {0}, {1}, {2}") },
    ] },
    RecordDef { class: "MachineInstr", name: "ADDW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("addw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SUBW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("subw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "MULW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("mulw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(5)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLLW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sllw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRLW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("srlw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRAW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sraw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIVW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("divw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(6)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "DIVUW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("divuw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(6)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "REMUW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("remuw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(6)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SLLIW", operands: &["GPR", "GPR", "WordShift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("slliw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRLIW", operands: &["GPR", "GPR", "WordShift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("srliw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "SRAIW", operands: &["GPR", "GPR", "WordShift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sraiw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "ANDN", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("andn {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "ORN", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("orn {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "XNOR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("xnor {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "MIN", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("min {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "MINU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("minu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "MAX", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("max {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "MAXU", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("maxu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "ROL", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rol {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "ROR", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ror {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "RORI", operands: &["GPR", "GPR", "Shift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rori {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "CLZ", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("clz {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "CTZ", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ctz {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "CPOP", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("cpop {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "REV8", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rev8 {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "SEXT_B", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sext.b {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "SEXT_H", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sext.h {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "ZEXT_H", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("zext.h {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(15) },
    ] },
    RecordDef { class: "MachineInstr", name: "ROLW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rolw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(15)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "RORW", operands: &["GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("rorw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(15)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "RORIW", operands: &["GPR", "GPR", "WordShift"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("roriw {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(15)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CLZW", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("clzw {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(15)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CTZW", operands: &["GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ctzw {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(2), On(15)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "BEQ", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("beq {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("bne {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(4096) },
    ] },
    RecordDef { class: "MachineInstr", name: "BNE", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("bne {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("beq {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(4096) },
    ] },
    RecordDef { class: "MachineInstr", name: "BLT", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("blt {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("bge {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(4096) },
    ] },
    RecordDef { class: "MachineInstr", name: "BGE", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("bge {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("blt {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(4096) },
    ] },
    RecordDef { class: "MachineInstr", name: "BLTU", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("bltu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("bgeu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(4096) },
    ] },
    RecordDef { class: "MachineInstr", name: "BGEU", operands: &["GPR", "GPR", "block"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("bgeu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "inverse", condition: Bool(true), value: Str("bltu {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "reach", condition: Bool(true), value: Int(4096) },
    ] },
    RecordDef { class: "MachineInstr", name: "JR", operands: &["PTR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("jr {0}") },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_EQ", operands: &["GPR", "GPR", "GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("beq"), Str("mv")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_NE", operands: &["GPR", "GPR", "GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("bne"), Str("mv")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_LT", operands: &["GPR", "GPR", "GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("blt"), Str("mv")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_GE", operands: &["GPR", "GPR", "GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("bge"), Str("mv")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_LTU", operands: &["GPR", "GPR", "GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("bltu"), Str("mv")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_GEU", operands: &["GPR", "GPR", "GPR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("bgeu"), Str("mv")]) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_S", operands: &["FPR32", "GPR", "GPR", "FPR32", "FPR32"],
        settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("bne"), Str("fmv.s")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "SELECT_D", operands: &["FPR64", "GPR", "GPR", "FPR64", "FPR64"],
        settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UNLESS, &[Str("bne"), Str("fmv.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
        Setting { class: "MachineInstr", field: "tied", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "MachineInstr", name: "UNIMP", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("unimp") },
    ] },
    RecordDef { class: "MachineInstr", name: "EBREAK", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ebreak") },
    ] },
    RecordDef { class: "MachineInstr", name: "NUMBERED_TRAP", operands: &["Uimm8"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("csrrwi zero, 0xc00 + {0}, 0") },
    ] },
    RecordDef { class: "MachineInstr", name: "LB", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lb {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "LBU", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lbu {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "LH", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lh {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "LHU", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lhu {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "LW", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lw {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "LWU", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("lwu {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "LD", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("ld {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLW", operands: &["FPR32", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("flw {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLD", operands: &["FPR64", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fld {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "SB", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sb {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "SH", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sh {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "SW", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sw {0}, {2}({1})") },
    ] },
    RecordDef { class: "MachineInstr", name: "SD", operands: &["GPR", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("sd {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(2) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSW", operands: &["FPR32", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fsw {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSD", operands: &["FPR64", "PTR", "Offset"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fsd {0}, {2}({1})") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FENCE_ACQUIRE", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fence r, rw") },
    ] },
    RecordDef { class: "MachineInstr", name: "FENCE_RELEASE", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fence rw, w") },
    ] },
    RecordDef { class: "MachineInstr", name: "FENCE_TSO", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fence.tso") },
    ] },
    RecordDef { class: "MachineInstr", name: "FENCE", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fence rw, rw") },
    ] },
    RecordDef { class: "MachineInstr", name: "NO_FENCE", operands: &[], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("") },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOSWAP_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoswap.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOADD_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoadd.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOAND_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoand.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOOR_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoor.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOXOR_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoxor.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMAX_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amomax.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMIN_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amomin.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMAXU_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amomaxu.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMINU_W", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amominu.w")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(7) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOSWAP_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoswap.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOADD_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoadd.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOAND_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoand.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOOR_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoor.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOXOR_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amoxor.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMAX_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amomax.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMIN_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amomin.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMAXU_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amomaxu.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "AMOMINU_D", operands: &["GPR", "PTR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_UPDATE, &[Str("amominu.d")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(7), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "CMPXCHG_W", operands: &["GPR", "PTR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Call(B::If, &[On(2),
                Use(&D_EXCHANGE, &[Str("w"), Str("sext.w t1, {2}; "), Str("t1")]),
                Use(&D_EXCHANGE, &[Str("w"), Str(""), Str("{2}")])]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(8) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "CMPXCHG_D", operands: &["GPR", "PTR", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Use(&D_EXCHANGE, &[Str("d"), Str(""), Str("{2}")]) },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(8), On(2)]) },
        Setting { class: "MachineInstr", field: "early_clobber", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "MachineInstr", name: "FADD_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fadd.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSUB_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fsub.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMUL_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fmul.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FDIV_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fdiv.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMIN_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fmin.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMAX_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fmax.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSGNJ_S", operands: &["FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fsgnj.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSQRT_S", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fsqrt.s {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNEG_S", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fneg.s {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FABS_S", operands: &["FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fabs.s {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMADD_S", operands: &["FPR32", "FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fmadd.s {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMSUB_S", operands: &["FPR32", "FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fmsub.s {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNMSUB_S", operands: &["FPR32", "FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fnmsub.s {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNMADD_S", operands: &["FPR32", "FPR32", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fnmadd.s {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FEQ_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("feq.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLT_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("flt.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLE_S", operands: &["GPR", "FPR32", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fle.s {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCLASS_S", operands: &["GPR", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fclass.s {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_W_S_RTZ", operands: &["GPR", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.w.s {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_WU_S_RTZ", operands: &["GPR", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.wu.s {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_L_S_RTZ", operands: &["GPR", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.l.s {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(11), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_LU_S_RTZ", operands: &["GPR", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.lu.s {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(11), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_S_W", operands: &["FPR32", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.s.w {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_S_WU", operands: &["FPR32", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.s.wu {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(11) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_S_L", operands: &["FPR32", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.s.l {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(11), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_S_LU", operands: &["FPR32", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.s.lu {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(11), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FADD_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fadd.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSUB_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fsub.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMUL_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fmul.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FDIV_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fdiv.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMIN_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fmin.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMAX_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fmax.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSGNJ_D", operands: &["FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fsgnj.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FSQRT_D", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fsqrt.d {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNEG_D", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fneg.d {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FABS_D", operands: &["FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fabs.d {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMADD_D", operands: &["FPR64", "FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fmadd.d {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FMSUB_D", operands: &["FPR64", "FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fmsub.d {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNMSUB_D", operands: &["FPR64", "FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fnmsub.d {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FNMADD_D", operands: &["FPR64", "FPR64", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fnmadd.d {0}, {1}, {2}, {3}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FEQ_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("feq.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLT_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("flt.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FLE_D", operands: &["GPR", "FPR64", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fle.d {0}, {1}, {2}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCLASS_D", operands: &["GPR", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fclass.d {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_W_D_RTZ", operands: &["GPR", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.w.d {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_WU_D_RTZ", operands: &["GPR", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.wu.d {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_L_D_RTZ", operands: &["GPR", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.l.d {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(12), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_LU_D_RTZ", operands: &["GPR", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("fcvt.lu.d {0}, {1}, rtz") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(12), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_D_W", operands: &["FPR64", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.d.w {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_D_WU", operands: &["FPR64", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.d.wu {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_D_L", operands: &["FPR64", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.d.l {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(12), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_D_LU", operands: &["FPR64", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.d.lu {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(12), On(2)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_D_S", operands: &["FPR64", "FPR32"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.d.s {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "FCVT_S_D", operands: &["FPR32", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true), value: Str("fcvt.s.d {0}, {1}") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: On(12) },
    ] },
    RecordDef { class: "MachineInstr", name: "BUILD_PAIR", operands: &["FPR64", "GPR", "GPR"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("addi sp, sp, -16; sw {1}, 0(sp); sw {2}, 4(sp); fld {0}, 0(sp); addi sp, sp, 16") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(12), On(1)]) },
    ] },
    RecordDef { class: "MachineInstr", name: "SPLIT_PAIR", operands: &["GPR", "GPR", "FPR64"], settings: &[
        Setting { class: "MachineInstr", field: "assembly", condition: Bool(true),
            value: Str("addi sp, sp, -16; fsd {2}, 0(sp); lw {0}, 0(sp); lw {1}, 4(sp); addi sp, sp, 16") },
        Setting { class: "MachineInstr", field: "needs", condition: Bool(true), value: Call(B::And, &[On(12), On(1)]) },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(49), Call(B::And, &[On(37), Call(B::Not, &[On(50)])])])])),
        Rule::new("relocations.td", 26,
            "unsupported \"the thread-local storage of Windows is not described\" if is_any_windows",
            Step::Unsupported("the thread-local storage of Windows is not described"),
              Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Use(&D_IS_ANY_WINDOWS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("riscv.td", 73, "legal for [sXLen, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("riscv.td", 76, "legal for [sXLen, p0]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, S521)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI)], rules: &[
        Rule::new("riscv.td", 79, "legal for [s32, sXLen, p0]",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])])])),
        Rule::new("riscv.td", 80, "legal for [s64] if RV32 && D && !LlvmSelector && read_as(\"float\")",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])]), Call(B::And,
                    &[Call(B::And, &[Call(B::And, &[On(1), On(12)]), Call(B::Not, &[On(0)])]),
                      Call(B::ReadAs, &[Str("float")])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("riscv.td", 83, "legal for [sXLen, p0] * [sXLen]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, S521), Call(B::List, &[Use(&D_SXLEN, &[])]), Int(1)])])),
        Rule::new("riscv.td", 84, "legal for [(s32, sXLen)] if F",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[])])])]), On(11)])),
        Rule::new("riscv.td", 85, "legal for [(s64, sXLen)] if D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Use(&D_SXLEN, &[])])])]), On(12)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("riscv.td", 88, "legal for [sXLen]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("riscv.td", 95,
            "custom half_from_integer if is_moved_in_memory && (type0, type1) in Narrowings && type0 == s16",
            Step::Custom("half_from_integer"), Call(B::And, &[Call(B::And, &[Use(&D_IS_MOVED_IN_MEMORY, &[]),
                      Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Use(&D_NARROWINGS, &[])])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))])])),
        Rule::new("riscv.td", 96, "legal if type0.is_scalar && type1.is_scalar && type1.bits <= XLen",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::IsScalar, &[TypeAt(1)])]),
                  Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(1)]), Use(&D_XLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("riscv.td", 99,
            "custom half_to_integer if is_moved_in_memory && (type1, type0) in Narrowings && type1 == s16",
            Step::Custom("half_to_integer"), Call(B::And, &[Call(B::And, &[Use(&D_IS_MOVED_IN_MEMORY, &[]),
                      Call(B::In, &[Call(B::Tuple, &[TypeAt(1), TypeAt(0)]), Use(&D_NARROWINGS, &[])])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(16))])])),
        Rule::new("riscv.td", 100, "legal if (type1, type0) in Narrowings",
            Step::Legal, Call(B::In, S563)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("riscv.td", 103, "legal for [sXLen] if (RV64 && imm(1) == 32) || (Zbb && imm(1) in [8, 16])",
            Step::Legal, Call(B::And, &[Call(B::In, S545), Call(B::Or, &[
                      Call(B::And, &[On(2), Call(B::Equal, &[Call(B::Immediate, &[Int(1)]), Int(32)])]), Call(B::And, &[
                          On(15),
                          Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(8), Int(16)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("riscv.td", 105, "lower (one_use G_ICMP(predicate, x, y), 1) => \
            G_ADD(G_ICMP<sXLen>(inverse(predicate), x, y), -1) for [sXLen] if !(predicate in [icmp_slt, icmp_sgt, \
            icmp_ult, icmp_ugt])",
            Step::Rewrite(&P0), Call(B::In, S545)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("riscv.td", 111, "legal for [(s64, s32)] if RV32 && D",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                  Call(B::And, &[On(1), On(12)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("riscv.td", 114, "legal for [(s32, s64)] if RV32 && D",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S1)])]),
                  Call(B::And, &[On(1), On(12)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("riscv.td", 156, "legal for [sXLen]",
            Step::Legal, Call(B::In, S545)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("riscv.td", 159, "legal for [(sXLen, sXLen)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])])])])),
        Rule::new("riscv.td", 160, "widen type0 to s64 if RV64 && type0 == s32 && is_const(1)",
            Step::Widen(0, Ty(Type::scalar(64))), Call(B::And, &[
                  Call(B::And, &[On(2), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::IsConstant, &[Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("riscv.td", 151,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P1),
              Call(B::And, &[Call(B::And, &[On(2), Call(B::GreaterOrEqual, S605)]), Call(B::Equal, S600)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("riscv.td", 152, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P2), Call(B::And, S621)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("riscv.td", 151,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P3), Call(B::And, S625)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("riscv.td", 152, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P4), Call(B::And, S621)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("riscv.td", 151,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P5), Call(B::And, S625)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("riscv.td", 152, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P6), Call(B::And, S621)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("riscv.td", 166, "legal for [sXLen] * [sXLen, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Call(B::List, S521), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("riscv.td", 170, "legal for [sXLen] if Zmmul",
            Step::Legal, Call(B::And, &[Call(B::In, S545), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV)], rules: &[
        Rule::new("riscv.td", 174,
            "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M",
            Step::Rewrite(&P7), Call(B::And, &[Call(B::And, &[Call(B::In, S637), On(2)]), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("riscv.td", 174,
            "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M",
            Step::Rewrite(&P8), Call(B::And, S642)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UREM)], rules: &[
        Rule::new("riscv.td", 174,
            "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M",
            Step::Rewrite(&P9), Call(B::And, S642)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM),
          Subject::Opcode(G_SREM)], rules: &[
        Rule::new("riscv.td", 178, "legal for [sXLen] if M",
            Step::Legal, Call(B::And, &[Call(B::In, S545), On(6)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN),
          Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("riscv.td", 182, "legal for [sXLen] if Zbb",
            Step::Legal, Call(B::And, &[Call(B::In, S545), On(15)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL)], rules: &[
        Rule::new("riscv.td", 151,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P10), Call(B::And,
                &[Call(B::And, &[Call(B::And, S651), Call(B::GreaterOrEqual, S605)]), Call(B::Equal, S600)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL)], rules: &[
        Rule::new("riscv.td", 152, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P11), Call(B::And, S657)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("riscv.td", 151,
            "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5",
            Step::Rewrite(&P12), Call(B::And, S660)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("riscv.td", 152, "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))",
            Step::Rewrite(&P13), Call(B::And, S657)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("riscv.td", 188, "legal for [(sXLen, sXLen)] if Zbb || Zbkb",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S597)])]),
                  Call(B::Or, &[On(15), On(16)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("riscv.td", 191, "legal for [sXLen] if Zbb || Zbkb",
            Step::Legal, Call(B::And, &[Call(B::In, S545), Call(B::Or, &[On(15), On(16)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("riscv.td", 195, "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb",
            Step::Rewrite(&P14), Call(B::And, &[Call(B::And, &[On(2), On(15)]), Call(B::Equal, S669)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("riscv.td", 195, "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb",
            Step::Rewrite(&P15), Call(B::And, S673)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTTZ), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("riscv.td", 199, "legal for [(sXLen, sXLen)] if Zbb",
            Step::Legal, Call(B::And, &[Call(B::In, S664), On(15)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("riscv.td", 203, "lower by_zero_undef if counts_by_table",
            Step::Lower(Method::ByZeroUndef), Use(&D_COUNTS_BY_TABLE, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ_ZERO_UNDEF)], rules: &[
        Rule::new("riscv.td", 206, "lower by_table if counts_by_table",
            Step::Lower(Method::ByTable), Use(&D_COUNTS_BY_TABLE, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB),
          Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FMA), Subject::Opcode(G_FSQRT),
          Subject::Opcode(G_FNEG), Subject::Opcode(G_FABS), Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM),
          Subject::Opcode(G_FMINIMUMNUM), Subject::Opcode(G_FMAXIMUMNUM)], rules: &[
        Rule::new("riscv.td", 232, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM)], rules: &[
        Rule::new("riscv.td", 236, "widen type0 to s32 if type0 == s16 && s16 in Floats",
            Step::Widen(0, Ty(Type::scalar(32))),
              Call(B::And, &[Call(B::Equal, S555), Call(B::In, &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCOPYSIGN)], rules: &[
        Rule::new("riscv.td", 239, "legal for Floats * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("riscv.td", 242, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("riscv.td", 243, "legal for [sXLen] * Floats if imm(0) != fcmp_ord",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Use(&D_SXLEN, &[])]), Use(&D_FLOATS, &[]), Int(1)])]),
                  Call(B::Not, &[Call(B::Equal, &[Call(B::Immediate, &[Int(0)]), Int(7)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("riscv.td", 244, "lower (fcmp_ord, x, x) => G_FCMP(oeq, x, x) if type1 in Floats",
            Step::Rewrite(&P16), Call(B::In, S701)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("riscv.td", 245, "legal for [sXLen] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S694)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IS_FPCLASS)], rules: &[
        Rule::new("riscv.td", 248, "lower (x, classes) => G_ICMP(ne, G_AND(G_FCLASS<sXLen>(x), ((classes >> 2) & 0xff) \
            | ((classes & 3) << 8)), 0) if type1 in Floats",
            Step::Rewrite(&P17), Call(B::In, S701)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("riscv.td", 253, "legal if type0 in Floats && type1 in Floats",
            Step::Legal, Call(B::And, &[Call(B::In, S687), Call(B::In, S701)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("riscv.td", 256, "legal if type0 in Floats && type1 in Floats",
            Step::Legal, Call(B::And, S715)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("riscv.td", 259, "legal for [sXLen] * Floats",
            Step::Legal, Call(B::In, S704)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("riscv.td", 263, "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64",
            Step::Rewrite(&P18),
              Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S717)]), On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("riscv.td", 263, "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64",
            Step::Rewrite(&P19), Call(B::And, &[Call(B::In, S722), On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P20), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In,
                            &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S728)])]),
                          Call(B::In, S688)]), Call(B::LessOrEqual, S732)]), Call(B::Equal, S565)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P21), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In,
                            &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S746)])]),
                          Call(B::In, S749)]), Call(B::LessOrEqual, S732)]), Call(B::Equal, S669)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P22), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::In, S595), Call(B::In, S760)]), Call(B::LessOrEqual, S732)]),
                  Call(B::Equal, S611)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P23),
              Call(B::And, &[Call(B::And, &[Call(B::And, S769), Call(B::LessOrEqual, S732)]), Call(B::Equal, S565)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P24),
              Call(B::And, &[Call(B::And, &[Call(B::And, S775), Call(B::LessOrEqual, S732)]), Call(B::Equal, S669)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P25), Call(B::And, &[Call(B::And, S781), Call(B::Equal, S611)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P26), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In,
                            &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S785)])]),
                          Call(B::In, S688)]), Call(B::LessOrEqual, S789)]), Call(B::Equal, S565)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P27), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::In, S799), Call(B::In, S749)]), Call(B::LessOrEqual, S789)]),
                  Call(B::Equal, S669)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P28), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In,
                            &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S807)])]),
                          Call(B::In, S760)]), Call(B::LessOrEqual, S789)]), Call(B::Equal, S611)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P29),
              Call(B::And, &[Call(B::And, &[Call(B::And, S819), Call(B::LessOrEqual, S789)]), Call(B::Equal, S565)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P30), Call(B::And, &[Call(B::And, S825), Call(B::Equal, S669)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, \
            from)] if from in Floats && to.bits <= XLen",
            Step::Rewrite(&P31),
              Call(B::And, &[Call(B::And, &[Call(B::And, S829), Call(B::LessOrEqual, S789)]), Call(B::Equal, S611)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("riscv.td", 277, "legal for Floats * [sXLen]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Use(&D_SXLEN, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_PTRMASK), Subject::Opcode(G_INTTOPTR)],
        rules: &[
        Rule::new("riscv.td", 283, "legal for [(p0, sXLen)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Use(&D_SXLEN, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("riscv.td", 286, "legal for [(sXLen, p0)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S521)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("riscv.td", 296, "lower with_fences if is_plain && !Zalasr && (at_least(mem.ordering, acquire) || \
            at_least(mem.ordering, release))",
            Step::Lower(Method::WithFences), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Not, &[On(10)])]), Call(B::Or, &[
                      Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)]),
                      Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])])])),
        Rule::new("riscv.td", 297,
            "legal if is_plain && type0 in [s16, s32, sXLen] && mem.bits in [8, 16, 32, 64] && mem.bits <= type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::In, &[TypeAt(0),
                              Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Use(&D_SXLEN, &[])])])]),
                      Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, S21)])]),
                  Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("riscv.td", 298, "legal if is_plain && type0 == p0 && mem.bits == XLen",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Equal, S852)])),
        Rule::new("riscv.td", 299, "legal if is_plain && type0 == s64 && mem.bits == 64 && D",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, S608)]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(64)])]), On(12)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("riscv.td", 302,
            "legal if is_plain && type0 == sXLen && mem.bits in [8, 16, 32] && mem.bits < XLen && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::Equal, &[TypeAt(0), Use(&D_SXLEN, &[])])]),
                          Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]),
                      Call(B::Less, S852)]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("riscv.td", 308, "custom exchange_word if is_atomic_word && mem.bits < XLen",
            Step::Custom("exchange_word"), Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), Call(B::Less, S852)])),
        Rule::new("riscv.td", 309, "legal if is_atomic_word",
            Step::Legal, Use(&D_IS_ATOMIC_WORD, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD),
          Subject::Opcode(G_ATOMICRMW_AND), Subject::Opcode(G_ATOMICRMW_OR), Subject::Opcode(G_ATOMICRMW_XOR),
          Subject::Opcode(G_ATOMICRMW_MAX), Subject::Opcode(G_ATOMICRMW_MIN), Subject::Opcode(G_ATOMICRMW_UMAX),
          Subject::Opcode(G_ATOMICRMW_UMIN)], rules: &[
        Rule::new("riscv.td", 313, "legal if is_atomic_word && Zaamo",
            Step::Legal, Call(B::And, &[Use(&D_IS_ATOMIC_WORD, &[]), On(7)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_SUB)], rules: &[
        Rule::new("riscv.td", 316,
            "lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_atomic_word && Zaamo",
            Step::Rewrite(&P32), Call(B::And, S889)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("riscv.td", 320, "custom get_rounding if F",
            Step::Custom("get_rounding"), On(11)),
        Rule::new("riscv.td", 321, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("riscv.td", 324, "custom set_rounding if F",
            Step::Custom("set_rounding"), On(11)),
        Rule::new("riscv.td", 325, "unsupported \"without F there is no rounding mode to set\"",
            Step::Unsupported("without F there is no rounding mode to set"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER), Subject::Opcode(G_READSTEADYCOUNTER)], rules: &[
        Rule::new("riscv.td", 328, "custom read_counter",
            Step::Custom("read_counter"), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("riscv.td", 335,
            "lower (code) => { let _ = CSRRWI<sXLen>(0xc00 + code, 0); () } if LlvmSelector && code in 0..256",
            Step::Rewrite(&P33), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VASTART)], rules: &[
        Rule::new("riscv.td", 339, "custom start_varargs for [p0]",
            Step::Custom("start_varargs"), Call(B::In, &[TypeAt(0), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.va_copy")], rules: &[
        Rule::new("riscv.td", 344, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 14, "emit LocalExec if is_local_exec",
            Step::Emit(Use(&D_LOCALEXEC, &[])), Call(B::And, &[
                  Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S869)]),
                  Use(&D_IS_LOCAL_EXEC, &[])])),
        Rule::new("globals.td", 15, "emit InitialExec if is_initial_exec",
            Step::Emit(Use(&D_INITIALEXEC, &[])), Call(B::And, &[Call(B::And, S906), Use(&D_IS_INITIAL_EXEC, &[])])),
        Rule::new("globals.td", 16, "emit GeneralDynamic",
            Step::Emit(Use(&D_GENERALDYNAMIC, &[])), Call(B::And, S906)),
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
            Step::Legal, Call(B::And, S962)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("vectors.td", 65, "legal if is_data(type0) && type0.element == sXLen && is_addresses(type1)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Use(&D_SXLEN, &[])])]),
                  Use(&D_IS_ADDRESSES, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("vectors.td", 66, "legal if is_addresses(type0) && is_data(type1) && type1.element == sXLen",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_ADDRESSES, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Use(&D_SXLEN, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("vectors.td", 68, "legal if is_register(type0) && is_register(type1)",
            Step::Legal, Call(B::And, &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("vectors.td", 72, "legal if (is_data(type0) || is_addresses(type0)) && type1 == p0 && mem.bits == \
            type0.bits && (mem.align >= type0.element.bytes || UnalignedVector)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Or, &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_ADDRESSES, &[TypeAt(0)])]),
                          Call(B::Equal, S842)]), Call(B::Equal, S867)]), Call(B::Or, &[Call(B::GreaterOrEqual,
                        &[Call(B::MemoryAlign, &[]), Call(B::Bytes, &[Call(B::Element, &[TypeAt(0)])])]), On(34)])])),
        Rule::new("vectors.td", 74, "legal if is_mask(type0) && type1 == p0 && mem.bits == type0.bits",
            Step::Legal, Call(B::And,
                &[Call(B::And, &[Use(&D_IS_MASK, &[TypeAt(0)]), Call(B::Equal, S842)]), Call(B::Equal, S867)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STEP_VECTOR), Subject::Opcode(G_UADDSAT), Subject::Opcode(G_SADDSAT),
          Subject::Opcode(G_USUBSAT), Subject::Opcode(G_SSUBSAT)], rules: &[
        Rule::new("vectors.td", 80, "legal if is_data(type0)",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(0)]), Use(&D_IS_DATA, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VECREDUCE_ADD), Subject::Opcode(G_VECREDUCE_AND),
          Subject::Opcode(G_VECREDUCE_OR), Subject::Opcode(G_VECREDUCE_XOR), Subject::Opcode(G_VECREDUCE_SMAX),
          Subject::Opcode(G_VECREDUCE_SMIN), Subject::Opcode(G_VECREDUCE_UMAX), Subject::Opcode(G_VECREDUCE_UMIN)],
        rules: &[
        Rule::new("vectors.td", 84, "legal if is_data(type1) && type0 == sXLen && type1.element == sXLen",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(0)]), Call(B::And,
                    &[Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(1)]), Call(B::Equal, S876)]), Call(B::Equal, S967)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("vectors.td", 88, "legal if is_one_step && is_floats(type0) && is_data(type1)",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(0)]), Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_ONE_STEP, &[]), Use(&D_IS_FLOATS, &[TypeAt(0)])]),
                      Use(&D_IS_DATA, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("vectors.td", 89, "legal if is_one_step && is_data(type0) && is_floats(type1)",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(0)]), Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_ONE_STEP, &[]), Use(&D_IS_DATA, &[TypeAt(0)])]),
                      Use(&D_IS_FLOATS, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("vectors.td", 90, "legal if is_one_step && is_floats(type0) && is_floats(type1)",
            Step::Legal, Call(B::And,
                &[Call(B::Not, &[On(0)]), Call(B::And, &[Call(B::And, S988), Use(&D_IS_FLOATS, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 97,
            "lower (factor) => G_TRUNC(G_LSHR(vlenb(), 3 - log2(factor))) if factor in [1, 2, 4]",
            Step::Rewrite(&P34), On(23)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 98,
            "lower (factor) => G_TRUNC(G_SHL(vlenb(), log2(factor) - 3)) if is_pow2(factor) && factor >= 8",
            Step::Rewrite(&P35), On(23)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 99, "lower (factor) => G_TRUNC(G_MUL(vlenb(), factor >> 3)) if factor % 8 == 0",
            Step::Rewrite(&P36), On(23)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VSCALE)], rules: &[
        Rule::new("vectors.td", 100, "lower (factor) => G_TRUNC(G_MUL(G_LSHR(vlenb(), 3), factor))",
            Step::Rewrite(&P37), On(23)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SPLAT_VECTOR)], rules: &[
        Rule::new("vectors.td", 104, "legal if is_data(type0) && (type1 == sXLen && type0.element.bits <= XLen)",
            Step::Legal, Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::And,
                    &[Call(B::Equal, S959), Call(B::LessOrEqual, &[Call(B::Bits, S973), Use(&D_XLEN, &[])])])])),
        Rule::new("vectors.td", 105,
            "custom splat if is_mask(type0) || (is_data(type0) && type1 == s64 && type0.element == s64)",
            Step::Custom("splat"), Call(B::Or, &[Use(&D_IS_MASK, &[TypeAt(0)]), Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_DATA, &[TypeAt(0)]), Call(B::Equal, S611)]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_SUBVECTOR)], rules: &[
        Rule::new("vectors.td", 108, "custom extract_subvector if is_register(type0) && is_register(type1)",
            Step::Custom("extract_subvector"), Call(B::And, S969)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_SUBVECTOR)], rules: &[
        Rule::new("vectors.td", 111, "custom insert_subvector if is_register(type0) && is_register(type1)",
            Step::Custom("insert_subvector"), Call(B::And, S969)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("vectors.td", 122, "lower (p) => \
            G_EXTRACT_SUBVECTOR(int_riscv_vle<container(type0)>(G_IMPLICIT_DEF<container(type0)>(), p, \
            G_CONSTANT<sXLen>(type0.lanes)), 0)",
            Step::Rewrite(&P38), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Use(&D_IS_DATA, S1033), Call(B::LessOrEqual, S1034)]),
                                  Call(B::Equal, S842)]), Call(B::Equal, S867)]),
                          Call(B::Not, &[Call(B::IsVolatile, &[])])]), Call(B::Not, &[Call(B::IsAtomic, &[])])]),
                  Call(B::Or, &[Call(B::GreaterOrEqual, S1041), On(34)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("vectors.td", 125, "lower (x, p) => \
            int_riscv_vse(G_INSERT_SUBVECTOR(G_IMPLICIT_DEF<container(type0)>(), x, 0), p, \
            G_CONSTANT<sXLen>(type0.lanes))",
            Step::Rewrite(&P39), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, S1056), Call(B::Equal, S867)]),
                          Call(B::Not, &[Call(B::IsVolatile, &[])])]), Call(B::Not, &[Call(B::IsAtomic, &[])])]),
                  Call(B::Or, S1052)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.experimental.vp.*"),
          Subject::Intrinsic("llvm.experimental.constrained.*"), Subject::Intrinsic("llvm.experimental.cttz.elts"),
          Subject::Intrinsic("llvm.experimental.get.vector.length"),
          Subject::Intrinsic("llvm.experimental.vector.partial.reduce.add")], rules: &[
        Rule::new("generic-intrinsics.td", 25, "lower",
            Step::Lower(Method::Usual), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.experimental.stackmap"),
          Subject::Intrinsic("llvm.experimental.patchpoint*")], rules: &[
        Rule::new("generic-intrinsics.td", 30, "legal",
            Step::Legal, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.addressofreturnaddress"),
          Subject::Intrinsic("llvm.adjust.trampoline"), Subject::Intrinsic("llvm.alloc.token.id"),
          Subject::Intrinsic("llvm.allow.*"), Subject::Intrinsic("llvm.arithmetic.fence"),
          Subject::Intrinsic("llvm.asan.*"), Subject::Intrinsic("llvm.call.preallocated.*"),
          Subject::Intrinsic("llvm.callbr.*"), Subject::Intrinsic("llvm.clear_cache"),
          Subject::Intrinsic("llvm.codeview.*"), Subject::Intrinsic("llvm.convert.*"),
          Subject::Intrinsic("llvm.coro.*"), Subject::Intrinsic("llvm.eh.*"),
          Subject::Intrinsic("llvm.experimental.*"), Subject::Intrinsic("llvm.frameaddress"),
          Subject::Intrinsic("llvm.gcread"), Subject::Intrinsic("llvm.gcroot"), Subject::Intrinsic("llvm.gcwrite"),
          Subject::Intrinsic("llvm.get.dynamic.area.offset"), Subject::Intrinsic("llvm.hwasan.*"),
          Subject::Intrinsic("llvm.icall.*"), Subject::Intrinsic("llvm.init.trampoline"),
          Subject::Intrinsic("llvm.instrprof.*"), Subject::Intrinsic("llvm.load.relative"),
          Subject::Intrinsic("llvm.localaddress"), Subject::Intrinsic("llvm.localrecover"),
          Subject::Intrinsic("llvm.loop.*"), Subject::Intrinsic("llvm.matrix.*"),
          Subject::Intrinsic("llvm.memcpy.element.*"), Subject::Intrinsic("llvm.memmove.element.*"),
          Subject::Intrinsic("llvm.memset.element.*"), Subject::Intrinsic("llvm.objc.*"),
          Subject::Intrinsic("llvm.pcmarker"), Subject::Intrinsic("llvm.preserve.*"),
          Subject::Intrinsic("llvm.protected.field.ptr"), Subject::Intrinsic("llvm.pseudoprobe"),
          Subject::Intrinsic("llvm.ptrauth.*"), Subject::Intrinsic("llvm.public.type.test"),
          Subject::Intrinsic("llvm.returnaddress"), Subject::Intrinsic("llvm.seh.*"),
          Subject::Intrinsic("llvm.set.loop.iterations"), Subject::Intrinsic("llvm.sincospi"),
          Subject::Intrinsic("llvm.sponentry"), Subject::Intrinsic("llvm.stackaddress"),
          Subject::Intrinsic("llvm.start.loop.iterations"), Subject::Intrinsic("llvm.swift.*"),
          Subject::Intrinsic("llvm.test.*"), Subject::Intrinsic("llvm.thread.pointer"),
          Subject::Intrinsic("llvm.type.*"), Subject::Intrinsic("llvm.va_copy"), Subject::Intrinsic("llvm.xray.*")],
        rules: &[
        Rule::new("generic-intrinsics.td", 19,
            "unsupported \"no lowering is known for this intrinsic, and LLVM's selector does not take it\"",
            Step::Unsupported("no lowering is known for this intrinsic, and LLVM's selector does not take it"), On(0)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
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
    &P295,
    &P296,
    &P297,
    &P298,
    &P299,
    &P300,
    &P301,
    &P302,
    &P303,
    &P304,
    &P305,
    &P306,
    &P307,
    &P308,
    &P309,
    &P310,
    &P311,
    &P312,
    &P313,
    &P314,
    &P315,
    &P316,
    &P317,
    &P318,
    &P319,
    &P320,
    &P321,
    &P322,
    &P323,
    &P324,
    &P325,
    &P326,
    &P327,
    &P328,
    &P329,
    &P330,
    &P331,
    &P332,
    &P333,
    &P334,
    &P335,
    &P336,
    &P337,
    &P338,
    &P339,
    &P340,
    &P341,
    &P342,
    &P343,
    &P344,
    &P345,
    &P346,
    &P347,
    &P348,
    &P349,
    &P350,
    &P351,
    &P352,
    &P353,
    &P354,
    &P355,
    &P356,
    &P357,
    &P358,
    &P359,
    &P360,
    &P361,
    &P362,
    &P363,
    &P364,
    &P365,
    &P366,
    &P367,
    &P368,
    &P369,
    &P370,
    &P371,
    &P372,
    &P373,
    &P374,
    &P375,
    &P376,
    &P377,
    &P378,
    &P379,
    &P380,
    &P381,
    &P382,
    &P383,
    &P384,
    &P385,
    &P386,
    &P387,
    &P388,
    &P389,
    &P390,
    &P391,
    &P392,
    &P393,
    &P394,
    &P395,
    &P396,
    &P397,
    &P398,
    &P399,
    &P400,
    &P401,
    &P402,
    &P403,
    &P404,
    &P405,
    &P406,
    &P407,
    &P408,
    &P409,
    &P410,
    &P411,
    &P412,
    &P413,
    &P414,
    &P415,
    &P416,
    &P417,
    &P418,
    &P419,
    &P420,
    &P421,
    &P422,
    &P423,
    &P424,
    &P425,
    &P426,
    &P427,
    &P428,
    &P429,
    &P430,
    &P431,
    &P432,
    &P433,
    &P434,
    &P435,
    &P436,
    &P437,
    &P438,
    &P439,
    &P440,
    &P441,
    &P442,
    &P443,
    &P444,
    &P445,
    &P446,
    &P447,
    &P448,
    &P449,
    &P450,
    &P451,
    &P452,
    &P453,
    &P454,
    &P455,
    &P456,
    &P457,
    &P458,
    &P459,
    &P460,
    &P461,
    &P462,
    &P463,
    &P464,
    &P465,
    &P466,
    &P467,
    &P468,
    &P469,
    &P470,
    &P471,
    &P472,
    &P473,
    &P474,
    &P475,
    &P476,
    &P477,
    &P478,
    &P479,
    &P480,
    &P481,
    &P482,
    &P483,
    &P484,
    &P485,
    &P486,
    &P487,
    &P488,
    &P489,
    &P490,
    &P491,
    &P492,
    &P493,
    &P494,
    &P495,
    &P496,
    &P497,
    &P498,
    &P499,
    &P500,
    &P501,
    &P502,
    &P503,
    &P504,
    &P505,
    &P506,
    &P507,
    &P508,
    &P509,
    &P510,
    &P511,
    &P512,
    &P513,
    &P514,
    &P515,
    &P516,
    &P517,
    &P518,
    &P519,
    &P520,
    &P521,
    &P522,
    &P523,
    &P524,
    &P525,
    &P526,
    &P527,
    &P528,
    &P529,
    &P530,
    &P531,
    &P532,
    &P533,
    &P534,
    &P535,
    &P536,
    &P537,
    &P538,
    &P539,
    &P540,
    &P541,
    &P542,
    &P543,
    &P544,
    &P545,
    &P546,
    &P547,
    &P548,
    &P549,
    &P550,
    &P551,
    &P552,
    &P553,
    &P554,
    &P555,
    &P556,
    &P557,
    &P558,
    &P559,
    &P560,
    &P561,
    &P562,
    &P563,
    &P564,
    &P565,
    &P566,
    &P567,
    &P568,
    &P569,
    &P570,
    &P571,
    &P572,
    &P573,
    &P574,
    &P575,
    &P576,
    &P577,
    &P578,
    &P579,
    &P580,
    &P581,
    &P582,
    &P583,
    &P584,
    &P585,
    &P586,
    &P587,
    &P588,
    &P589,
    &P590,
    &P591,
    &P592,
    &P593,
    &P594,
    &P595,
    &P596,
    &P597,
    &P598,
    &P599,
    &P600,
    &P601,
    &P602,
    &P603,
    &P604,
    &P605,
    &P606,
    &P607,
    &P608,
    &P609,
    &P610,
    &P611,
    &P612,
    &P613,
    &P614,
    &P615,
    &P616,
    &P617,
    &P618,
    &P619,
    &P620,
    &P621,
    &P622,
    &P623,
    &P624,
    &P625,
    &P626,
    &P627,
    &P628,
    &P629,
    &P630,
    &P631,
    &P632,
    &P633,
    &P634,
    &P635,
    &P636,
    &P637,
    &P638,
    &P639,
    &P640,
    &P641,
    &P642,
    &P643,
    &P644,
    &P645,
    &P646,
    &P647,
    &P648,
    &P649,
    &P650,
    &P651,
];

static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(40), On(41)]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(37)]), On(44)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(43), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(35), On(38)]), On(39)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(36), On(37)]), On(38)]), On(39)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(41), Call(B::And, &[On(40), On(42)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(40), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(37)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(37), On(38)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(39), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static S21: &[Expr] = &[Int(8), Int(16), Int(32), Int(64)];
static D_RESERVED: Definition = Definition { name: "reserved",
    body: Call(B::If, &[Bound(1), Call(B::Join, &[Bound(0), Str(" ")]), Str("")]) };
static D_CALLS_THROUGH_GOT: Definition = Definition { name: "calls_through_got",
    body: Call(B::Or, &[On(47), Call(B::And, &[On(48), On(45)])]) };
static D_LEAST_VLEN: Definition = Definition { name: "least_vlen", body: Call(B::If, &[On(21), Int(1024), Call(B::If,
          &[On(20), Int(512), Call(B::If, &[On(19), Int(256), Call(B::If, &[On(18), Int(128), Int(64)])])])]) };
static D_IS_ELF: Definition = Definition { name: "is_elf",
    body: Call(B::Not, &[Call(B::Or, &[On(39), Use(&D_IS_ANY_WINDOWS, &[])])]) };
static D_IS_DEFAULT: Definition = Definition { name: "is_default",
    body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(83), On(84)]), On(85)]), On(86)])]) };
static D_IS_EMBEDDED: Definition = Definition { name: "is_embedded",
    body: Call(B::Or, &[On(86), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), On(3)])]) };
static D_PASSES_DOUBLES: Definition = Definition { name: "passes_doubles", body: Call(B::And,
      &[On(12), Call(B::Or, &[On(85), Call(B::And, &[Use(&D_IS_DEFAULT, &[]), Call(B::Not, &[On(3)])])])]) };
static S150: &[Expr] = &[Use(&D_IS_DEFAULT, &[]), Call(B::Not, &[On(3)])];
static D_PASSES_SINGLES: Definition = Definition { name: "passes_singles", body: Call(B::Or,
      &[Use(&D_PASSES_DOUBLES, &[]), Call(B::And, &[On(11), Call(B::Or, &[On(84), Call(B::And, S150)])])]) };
static D_IS_RELATIVE: Definition = Definition { name: "is_relative", body: Call(B::Or, &[On(45), On(118)]) };
static D_LOAD_WORD: Definition = Definition { name: "load_word", body: Call(B::If, &[On(2), Str("ld"), Str("lw")]) };
static D_FROM_GOT: Definition = Definition { name: "from_got", body: Call(B::Join, &[
        Call(B::Join, &[Str("1:; auipc {0}, %got_pcrel_hi({1}); "), Use(&D_LOAD_WORD, &[])]),
        Str(" {0}, %pcrel_lo(1b)({0})")]) };
static D_EXTENSION: Definition = Definition { name: "extension",
    body: Call(B::If, &[Bound(1), Call(B::Join, &[Str(", +"), Bound(0)]), Str("")]) };
static S205: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(1)];
static S206: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Int(64)];
static S226: &[Expr] = &[Call(B::Bits, &[Bound(1)]), Int(64)];
static D_IS_VECTOR_LANE: Definition = Definition { name: "is_vector_lane", body: Call(B::If, &[
        Call(B::Equal, &[Bound(1), Ty(Type::BF16)]), On(30), Call(B::If, &[Bound(0), Call(B::Or, &[Call(B::Or, &[
                    Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(1)]), Int(16)]), On(29)]),
                    Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(1)]), Int(32)]), On(24)])]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(1)]), Int(64)]), On(27)])]), Call(B::Or, &[
                Call(B::In, &[Call(B::Bits, &[Bound(1)]), Call(B::List, &[Int(1), Int(8), Int(16), Int(32)])]),
                Call(B::And, &[Call(B::Equal, S226), On(25)])])])]) };
static D_LANES: Definition = Definition { name: "lanes", body: Call(B::NextPow2, &[Call(B::Lanes, &[Bound(0)])]) };
static S218: &[Expr] = &[On(23), Call(B::Not, &[Bound(9)])];
static S235: &[Expr] = &[Call(B::Element, &[Bound(16)]), Bound(14)];
static S210: &[Expr] = &[Call(B::Greater, S205), Call(B::LessOrEqual, S206)];
static S242: &[Expr] = &[Call(B::And, S218), Use(&D_IS_VECTOR_LANE, S235)];
static S243: &[Expr] = &[Call(B::IsScalable, &[Bound(16)]), Call(B::Or, S210)];
static S212: &[Expr] = &[Int(64), Call(B::Width, &[Bound(16)])];
static S215: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(64)];
static S250: &[Expr] = &[Call(B::And, S242), Call(B::IsScalable, &[Bound(16)])];
static S240: &[Expr] = &[Call(B::Width, &[Bound(16)])];
static S246: &[Expr] = &[Call(B::And, S242), Call(B::And, S243)];
static S247: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Call(B::Divide, S212)];
static S249: &[Expr] = &[Int(8), Call(B::DivideUp, S215)];
static D_IS_INTEGER_LANE: Definition = Definition { name: "is_integer_lane", body: Call(B::Or, &[
        Call(B::Not, &[Bound(0)]), Call(B::Greater,
          &[Call(B::Width, &[Bound(1)]), Call(B::If, &[On(12), Int(64), Call(B::If, &[On(11), Int(32), Int(0)])])])]) };
static D_XLEN: Definition = Definition { name: "XLen", body: Call(B::If, &[On(2), Int(64), Int(32)]) };
static S281: &[Expr] = &[Bound(3), Call(B::IsFixed, &[Bound(16)])];
static S283: &[Expr] = &[Call(B::Or, &[On(23), On(88)])];
static S298: &[Expr] = &[Call(B::And, S281), Call(B::Not, S283)];
static D_SXLEN: Definition = Definition { name: "sXLen", body: Call(B::Scalar, &[Use(&D_XLEN, &[])]) };
static S305: &[Expr] = &[Call(B::And, S298), Bound(8)];
static D_INTEGERARGUMENTS: Definition = Definition { name: "IntegerArguments", body: Call(B::If,
      &[Use(&D_IS_EMBEDDED, &[]), Str("x10 x11 x12 x13 x14 x15"), Str("x10 x11 x12 x13 x14 x15 x16 x17")]) };
static S310: &[Expr] = &[Call(B::And, S305), Call(B::Equal, &[Bound(2), Int(1)])];
static D_IS_ILP32E: Definition = Definition { name: "is_ilp32e",
    body: Call(B::And, &[Use(&D_IS_EMBEDDED, &[]), On(1)]) };
static D_LARGEST_STACK_ALIGN: Definition = Definition { name: "largest_stack_align",
    body: Call(B::If, &[Use(&D_IS_ILP32E, &[]), Int(4), Int(16)]) };
static S323: &[Expr] = &[Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])];
static S324: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(32)];
static S326: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(64)];
static D_SINGLES: Definition = Definition { name: "Singles",
    body: Str("f10_f f11_f f12_f f13_f f14_f f15_f f16_f f17_f") };
static S334: &[Expr] = &[Call(B::Equal, S324), Use(&D_PASSES_SINGLES, &[])];
static S335: &[Expr] = &[Call(B::Equal, S326), Use(&D_PASSES_DOUBLES, &[])];
static D_DOUBLES: Definition = Definition { name: "Doubles",
    body: Str("f10_d f11_d f12_d f13_d f14_d f15_d f16_d f17_d") };
static D_PRESERVED: Definition = Definition { name: "Preserved", body: Call(B::If, &[Use(&D_IS_EMBEDDED, &[]),
        Str("csr_ilp32e_lp64e"), Call(B::If, &[Use(&D_PASSES_DOUBLES, &[]), Str("csr_ilp32d_lp64d"),
            Call(B::If, &[Use(&D_PASSES_SINGLES, &[]), Str("csr_ilp32f_lp64f"), Str("csr_ilp32_lp64")])])]) };
static S275: &[Expr] = &[Call(B::And, S243), Call(B::Equal, S205)];
static S277: &[Expr] = &[Bound(16), Call(B::Min, S247)];
static S251: &[Expr] = &[Call(B::Equal, S205), Int(64), Int(512)];
static S255: &[Expr] = &[Call(B::IsFixed, &[Bound(16)]), Bound(0)];
static S257: &[Expr] = &[Int(8), Call(B::Width, &[Bound(16)])];
static S259: &[Expr] = &[Int(8), Use(&D_LEAST_VLEN, &[])];
static S262: &[Expr] = &[Use(&D_LANES, &[Bound(16)]), Int(256)];
static S264: &[Expr] = &[Use(&D_LANES, &[Bound(16)]), Call(B::Width, &[Bound(16)])];
static S267: &[Expr] = &[Call(B::Or, &[On(87), On(22)])];
static S271: &[Expr] = &[Use(&D_LANES, &[Bound(16)]), Int(64)];
static S355: &[Expr] = &[Call(B::And, S242), Call(B::And, S275)];
static S279: &[Expr] = &[Call(B::IsScalable, &[Bound(16)]), Call(B::Less, &[Bound(7), Int(3)])];
static S315: &[Expr] = &[Call(B::And, S310), Use(&D_IS_INTEGER_LANE, &[Bound(17), Bound(14)])];
static S295: &[Expr] = &[Use(&D_XLEN, &[]), Call(B::NextPow2, S240)];
static S302: &[Expr] = &[Int(2), Use(&D_XLEN, &[])];
static S316: &[Expr] = &[Use(&D_XLEN, &[]), Int(8)];
static S318: &[Expr] = &[Call(B::Bytes, &[Bound(17)])];
static S340: &[Expr] = &[Call(B::And, S334), Call(B::And, S335)];
static S331: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Int(2)];
static S379: &[Expr] = &[Call(B::Not, S323), Call(B::Or, S340)];
static S383: &[Expr] = &[Call(B::And, S310), Call(B::And, S379)];
static S344: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(16)];
static D_HALVES: Definition = Definition { name: "Halves",
    body: Str("f10_h f11_h f12_h f13_h f14_h f15_h f16_h f17_h") };
static S392: &[Expr] = &[Bound(14), Call(B::IsScalar, &[Bound(16)])];
static S397: &[Expr] = &[Call(B::And, S392), Bound(8)];
static S399: &[Expr] = &[Call(B::And, S397), Use(&D_PASSES_SINGLES, &[])];
static S373: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::Multiply, S302)];
static S400: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(32)];
static S395: &[Expr] = &[Call(B::Equal, S344), On(13)];
static S414: &[Expr] = &[Call(B::Not, &[Bound(10)]), Bound(14)];
static S404: &[Expr] = &[Bound(13), Call(B::LessOrEqual, S400)];
static S354: &[Expr] = &[Use(&D_LANES, &[Bound(16)]), Call(B::Scalar, S240)];
static S356: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::If, S251)];
static S358: &[Expr] = &[Call(B::And, &[Bound(3), On(17)]), Call(B::Or, S255)];
static S359: &[Expr] = &[Use(&D_LANES, &[Bound(16)]), Call(B::Max, S257)];
static S363: &[Expr] = &[Call(B::Multiply, S264), Use(&D_LEAST_VLEN, &[])];
static S367: &[Expr] = &[Call(B::Multiply, S271), Use(&D_LEAST_VLEN, &[])];
static S370: &[Expr] = &[Call(B::And, S242), Call(B::And, S279)];
static S372: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Call(B::Scalar, &[Call(B::Max, S295)])];
static S375: &[Expr] = &[Call(B::And, S315), Bound(10)];
static S376: &[Expr] = &[Call(B::And, S315), Call(B::Not, &[Bound(10)])];
static S377: &[Expr] = &[Call(B::NextPow2, S318), Use(&D_LARGEST_STACK_ALIGN, &[])];
static S381: &[Expr] = &[Bound(10), Call(B::Greater, S331)];
static S385: &[Expr] = &[Call(B::And, S383), Call(B::Equal, S326)];
static S386: &[Expr] = &[Bound(14), Call(B::Equal, S344)];
static S402: &[Expr] = &[Call(B::Equal, S215), Use(&D_PASSES_DOUBLES, &[])];
static S405: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Use(&D_XLEN, &[])];
static S409: &[Expr] = &[Bound(15), Use(&D_LARGEST_STACK_ALIGN, &[])];
static D_FLOATNAMES: Definition = Definition { name: "FloatNames",
    body: Str("f{0..32} ft{0..8} fs0 fs1 fa{0..8} fs{2..12} ft{8..12}") };
static D_HAS_ASM_VECTORS: Definition = Definition { name: "has_asm_vectors", body: Call(B::And, &[On(0), On(23)]) };
static D_INTEGERS: Definition = Definition { name: "Integers", body: Str("a{0..8} t0 t{2..7} s{0..12}") };
static D_STORE_WORD: Definition = Definition { name: "store_word", body: Call(B::If, &[On(2), Str("sd"), Str("sw")]) };
static D_FLOATREGISTERS: Definition = Definition { name: "FloatRegisters", body: Str("fa{0..8} ft{0..12} fs{0..12}") };
static D_UNLESS: Definition = Definition { name: "unless", body: Call(B::Join,
      &[Call(B::Join, &[Call(B::Join, &[Bound(1), Str(" {1}, {2}, 1f; ")]), Bound(0)]), Str(" {0}, {4}; 1:")]) };
static D_UPDATE: Definition = Definition { name: "update",
    body: Call(B::Join, &[Bound(0), Str(".aqrl {0}, {2}, ({1})")]) };
static D_EXCHANGE: Definition = Definition { name: "exchange", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                            Call(B::Join, &[Call(B::Join, &[Str("1:; lr."), Bound(2)]), Str(".aqrl {0}, ({1}); ")]),
                            Bound(1)]), Str("bne {0}, ")]), Bound(0)]), Str(", 2f; sc.")]), Bound(2)]),
        Str(".rl t1, {3}, ({1}); bnez t1, 1b; 2:")]) };
static S521: &[Expr] = &[Use(&D_SXLEN, &[]), Call(B::Pointer, &[Int(0)])];
static D_IS_MOVED_IN_MEMORY: Definition = Definition { name: "is_moved_in_memory",
    body: Call(B::And, &[On(0), On(14)]) };
static S1: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static D_NARROWINGS: Definition = Definition { name: "Narrowings", body: Call(B::Concat, &[
        Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))])]), Call(B::If, &[On(2),
            Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(16)), Ty(Type::scalar(64))]), Call(B::Tuple, S1)]),
            Call(B::List, &[])])]) };
static S563: &[Expr] = &[Call(B::Tuple, &[TypeAt(1), TypeAt(0)]), Use(&D_NARROWINGS, &[])];
static S545: &[Expr] = &[TypeAt(0), Call(B::List, &[Use(&D_SXLEN, &[])])];
static P0: Pattern = Pattern::new(("riscv.td", 105, "lower (one_use G_ICMP(predicate, x, y), 1) => \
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
    ], guard: Call(B::In, S545), condition: Call(B::And, &[Call(B::Not,
            &[Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::List, &[Int(40), Int(38), Int(36), Int(34)])])]),
          Call(B::Equal, &[TypeAt(0), Call(B::WithElement, &[Call(B::TypeOf, &[Int(3)]), Use(&D_SXLEN, &[])])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[
              Source::Immediate(Call(B::Inverse, &[Call(B::ValueOf, &[Int(2)])])), Source::Slot(3), Source::Slot(4)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Int(-1))] },
    ], results: &[Source::Built(1)] });
static S600: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static S608: &[Expr] = &[TypeAt(0), Ty(Type::scalar(64))];
static P1: Pattern = Pattern::new(("riscv.td", 151,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "amount", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(5)])]),
          Call(B::Equal, S600)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(1), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S608)], operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S605: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(5)];
static S603: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "amount", kind: SlotKind::Register, class: 2 }];
static S604: &[Node] = &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S614: &[Expr] = &[Call(B::WithElement, S608)];
static S611: &[Expr] = &[TypeAt(1), Ty(Type::scalar(64))];
static S615: &[Source] = &[Source::Built(0), Source::Built(1)];
static P2: Pattern = Pattern::new(("riscv.td", 152,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: S603, nodes: S604, guard: Call(B::And, &[On(2), Call(B::Equal, S600)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S611)], operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S621: &[Expr] = &[On(2), Call(B::Equal, S600)];
static S619: &[Expr] = &[On(2), Call(B::GreaterOrEqual, S605)];
static S622: &[Expr] = &[Call(B::WithElement, S611)];
static P3: Pattern = Pattern::new(("riscv.td", 151,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: S603, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, S619), Call(B::Equal, S600)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S625: &[Expr] = &[Call(B::And, S619), Call(B::Equal, S600)];
static S624: &[Node] = &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P4: Pattern = Pattern::new(("riscv.td", 152,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: S603, nodes: S624, guard: Call(B::And, S621), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P5: Pattern = Pattern::new(("riscv.td", 151,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: S603, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S625), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S628: &[Node] = &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P6: Pattern = Pattern::new(("riscv.td", 152,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: S603, nodes: S628, guard: Call(B::And, S621), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P7: Pattern = Pattern::new(("riscv.td", 174,
      "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), On(2)]), On(6)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_DIVW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S637: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])];
static S634: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S642: &[Expr] = &[Call(B::And, &[Call(B::In, S637), On(2)]), On(6)];
static P8: Pattern = Pattern::new(("riscv.td", 174,
      "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M"), Role::Lower,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S642), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_DIVUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P9: Pattern = Pattern::new(("riscv.td", 174,
      "lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M"), Role::Lower,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S642), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_REMUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P10: Pattern = Pattern::new(("riscv.td", 151,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: S603, nodes: &[
        Node { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[On(2), Call(B::Or, &[On(15), On(16)])]), Call(B::GreaterOrEqual, S605)]),
          Call(B::Equal, S600)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S651: &[Expr] = &[On(2), Call(B::Or, &[On(15), On(16)])];
static S649: &[Node] = &[
        Node { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P11: Pattern = Pattern::new(("riscv.td", 152,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: S603, nodes: S649, guard: Call(B::And, &[Call(B::And, S651), Call(B::Equal, S600)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S657: &[Expr] = &[Call(B::And, S651), Call(B::Equal, S600)];
static S655: &[Expr] = &[Call(B::And, S651), Call(B::GreaterOrEqual, S605)];
static P12: Pattern = Pattern::new(("riscv.td", 151,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5"),
    Role::Lower,
    LeftSide { slots: S603, nodes: &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, S655), Call(B::Equal, S600)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S660: &[Expr] = &[Call(B::And, S655), Call(B::Equal, S600)];
static S659: &[Node] = &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P13: Pattern = Pattern::new(("riscv.td", 152,
      "lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)))"), Role::Lower,
    LeftSide { slots: S603, nodes: S659, guard: Call(B::And, S657), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S614, operands: S615 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S597: &[Expr] = &[Use(&D_SXLEN, &[]), Use(&D_SXLEN, &[])];
static P14: Pattern = Pattern::new(("riscv.td", 195,
      "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), On(15)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(1)] },
        Build { head: Head::Target("G_CLZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S669: &[Expr] = &[TypeAt(1), Ty(Type::scalar(32))];
static S667: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static S673: &[Expr] = &[Call(B::And, &[On(2), On(15)]), Call(B::Equal, S669)];
static P15: Pattern = Pattern::new(("riscv.td", 195,
      "lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb"), Role::Lower,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S673), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Slot(1)] },
        Build { head: Head::Target("G_CTZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S622, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S664: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S597)])];
static S537: &[Expr] = &[Ty(Type::scalar(32)), Use(&D_SXLEN, &[])];
static D_COUNTS_BY_TABLE: Definition = Definition { name: "counts_by_table", body: Call(B::And,
      &[Call(B::And, &[On(5), Call(B::Not, &[On(15)])]), Call(B::In, &[TypeAt(1), Call(B::List, S537)])]) };
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::Concat, &[Call(B::Concat, &[
            Call(B::If, &[On(14), Call(B::List, &[Ty(Type::scalar(16))]), Call(B::List, &[])]),
            Call(B::If, &[On(11), Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, &[])])]),
        Call(B::If, &[On(12), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]) };
static S555: &[Expr] = &[TypeAt(0), Ty(Type::scalar(16))];
static P16: Pattern = Pattern::new(("riscv.td", 244, "lower (fcmp_ord, x, x) => G_FCMP(oeq, x, x) if type1 in Floats"),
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
static S701: &[Expr] = &[TypeAt(1), Use(&D_FLOATS, &[])];
static S694: &[Expr] = &[Call(B::List, &[Use(&D_SXLEN, &[])]), Use(&D_FLOATS, &[]), Int(1)];
static P17: Pattern = Pattern::new(("riscv.td", 248, "lower (x, classes) => G_ICMP(ne, G_AND(G_FCLASS<sXLen>(x), \
      ((classes >> 2) & 0xff) | ((classes & 3) << 8)), 0) if type1 in Floats"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "classes", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::In, S701), condition: Bool(true) },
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
static S687: &[Expr] = &[TypeAt(0), Use(&D_FLOATS, &[])];
static S715: &[Expr] = &[Call(B::In, S687), Call(B::In, S701)];
static S704: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S694)];
static D_TOWARD_ZERO: Definition = Definition { name: "toward_zero", body: Int(1) };
static P18: Pattern = Pattern::new(("riscv.td", 263,
      "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64"), Role::Lower,
    LeftSide { slots: S667, nodes: &[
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
static S717: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)];
static S722: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S717)];
static S720: &[Source] = &[Source::Slot(1), Source::Immediate(Use(&D_TOWARD_ZERO, &[]))];
static P19: Pattern = Pattern::new(("riscv.td", 263,
      "lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64"), Role::Lower,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::In, S722), On(2)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCVT_WU_RV64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: S720 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S688: &[Expr] = &[Ty(Type::scalar(16)), Use(&D_FLOATS, &[])];
static S565: &[Expr] = &[TypeAt(1), Ty(Type::scalar(16))];
static P20: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))])])]),
                  Call(B::In, S688)]),
              Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])])]),
          Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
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
static S728: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(16))];
static S732: &[Expr] = &[Call(B::Bits, &[Ty(Type::scalar(32))]), Use(&D_XLEN, &[])];
static S727: &[Node] = &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S735: &[Expr] = &[TypeAt(1), Ty(Type::scalar(1))];
static S737: &[Source] = &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(1)];
static S738: &[Source] = &[Source::Built(0), Source::Built(2)];
static P21: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S727, guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                        Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                        Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                    Call(B::In, &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])])]), Call(B::LessOrEqual, S732)]),
            Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S735)], operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S746: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(32))];
static S749: &[Expr] = &[Ty(Type::scalar(32)), Use(&D_FLOATS, &[])];
static S595: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S1)])];
static S753: &[Expr] = &[Call(B::WithElement, S735)];
static P22: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S727, guard: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Call(B::In, S595), Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
                Call(B::LessOrEqual, S732)]), Call(B::Equal, S611)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S760: &[Expr] = &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])];
static S742: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S728)])];
static P23: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::In, S742), Call(B::In, S688)]), Call(B::LessOrEqual, S732)]),
          Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S769: &[Expr] = &[Call(B::In, S742), Call(B::In, S688)];
static S768: &[Node] = &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S756: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S746)])];
static P24: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S768, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::In, S756), Call(B::In, S749)]), Call(B::LessOrEqual, S732)]),
            Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S775: &[Expr] = &[Call(B::In, S756), Call(B::In, S749)];
static S765: &[Expr] = &[Call(B::In, S595), Call(B::In, S760)];
static P25: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S768,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S765), Call(B::LessOrEqual, S732)]), Call(B::Equal, S611)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S781: &[Expr] = &[Call(B::And, S765), Call(B::LessOrEqual, S732)];
static P26: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S727, guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                        Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                        Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(16))])])]),
                    Call(B::In, S688)]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])])]),
            Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S785: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(16))];
static S789: &[Expr] = &[Call(B::Bits, &[Ty(Type::scalar(64))]), Use(&D_XLEN, &[])];
static S590: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(32))];
static P27: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S727, guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                    Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S590)])]),
                    Call(B::In, S749)]), Call(B::LessOrEqual, S789)]), Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S799: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S590)])];
static P28: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S727, guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::In, &[
                        Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                        Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))])])]),
                    Call(B::In, S760)]), Call(B::LessOrEqual, S789)]), Call(B::Equal, S611)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S807: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(64))];
static S794: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S785)])];
static P29: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S768, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::In, S794), Call(B::In, S688)]), Call(B::LessOrEqual, S789)]),
            Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S819: &[Expr] = &[Call(B::In, S794), Call(B::In, S688)];
static S804: &[Expr] = &[Call(B::In, S799), Call(B::In, S749)];
static P30: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S768,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S804), Call(B::LessOrEqual, S789)]), Call(B::Equal, S669)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S825: &[Expr] = &[Call(B::And, S804), Call(B::LessOrEqual, S789)];
static S815: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S807)])];
static P31: Pattern = Pattern::new(("riscv.td", 273, "lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, \
      toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen"), Role::Lower,
    LeftSide { slots: S667, nodes: S768, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::In, S815), Call(B::In, S760)]), Call(B::LessOrEqual, S789)]),
            Call(B::Equal, S611)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S720 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S753, operands: S737 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S738 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S829: &[Expr] = &[Call(B::In, S815), Call(B::In, S760)];
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]),
        Call(B::And, &[On(33), Call(B::Not, &[Call(B::IsAtomic, &[])])])]) };
static D_IS_LOCK_FREE: Definition = Definition { name: "is_lock_free", body: Call(B::Or, &[On(8), On(32)]) };
static D_IS_PLAIN: Definition = Definition { name: "is_plain", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]), Use(&D_IS_ALIGNED, &[])]),
            Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]), Call(B::Or, &[
            Call(B::Not, &[Call(B::IsAtomic, &[])]), Call(B::And,
              &[Use(&D_IS_LOCK_FREE, &[]), Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])])])])]) };
static S852: &[Expr] = &[Call(B::MemoryBits, &[]), Use(&D_XLEN, &[])];
static S876: &[Expr] = &[TypeAt(0), Use(&D_SXLEN, &[])];
static S842: &[Expr] = &[TypeAt(1), Call(B::Pointer, &[Int(0)])];
static S843: &[Expr] = &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])];
static D_IS_ATOMIC_WORD: Definition = Definition { name: "is_atomic_word", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(8), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
            Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(32), Use(&D_XLEN, &[])])])]),
        Call(B::GreaterOrEqual, S843)]) };
static S889: &[Expr] = &[Use(&D_IS_ATOMIC_WORD, &[]), On(7)];
static P32: Pattern = Pattern::new(("riscv.td", 316,
      "lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_atomic_word && Zaamo"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S889), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Int(0)), Source::Slot(2)] },
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P33: Pattern = Pattern::new(("riscv.td", 335,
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
static S869: &[Expr] = &[TypeAt(0), Call(B::Pointer, &[Int(0)])];
static D_IS_SHARED_LIBRARY: Definition = Definition { name: "is_shared_library",
    body: Call(B::And, &[On(45), Call(B::Not, &[On(46)])]) };
static D_IS_LOCAL_EXEC: Definition = Definition { name: "is_local_exec", body: Call(B::Or, &[
        Call(B::Global, &[Str("localexec")]),
        Call(B::And, &[Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])]), Call(B::Global, &[Str("dso_local")])])]) };
static D_INITIALEXEC: Definition = Definition { name: "InitialExec",
    body: Str("%1:gpr = PseudoLA_TLS_IE {0}; %0:gpr = ADD %1, $x4") };
static S906: &[Expr] = &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S869)];
static S910: &[Expr] = &[Use(&D_IS_SHARED_LIBRARY, &[])];
static D_IS_INITIAL_EXEC: Definition = Definition { name: "is_initial_exec",
    body: Call(B::Or, &[Call(B::Global, &[Str("initialexec")]), Call(B::Not, S910)]) };
static D_GENERALDYNAMIC: Definition = Definition { name: "GeneralDynamic", body: Call(B::Join, &[Call(B::Join, &[
            Str("%1:gpr = PseudoLA_TLS_GD {0}; ADJCALLSTACKDOWN 0, 0, implicit-def $x2, implicit $x2; $x10 = COPY %1; \
              "), Str("PseudoCALL target-flags(riscv-call) &__tls_get_addr, {preserved}, implicit-def $x1, implicit \
              $x10, implicit-def $x10; ")]),
        Str("ADJCALLSTACKUP 0, 0, implicit-def $x2, implicit $x2; %0:gpr = COPY $x10")]) };
static S239: &[Expr] = &[Call(B::Lanes, &[Bound(0)])];
static D_HAS_LANES: Definition = Definition { name: "has_lanes", body: Call(B::And, &[
        Call(B::And, &[Call(B::And, &[Call(B::IsScalable, &[Bound(0)]), On(23)]), Call(B::IsPow2, S239)]),
        Call(B::Or, &[On(25), Call(B::Greater, &[Call(B::Lanes, &[Bound(0)]), Int(1)])])]) };
static D_IS_DATA: Definition = Definition { name: "is_data", body: Call(B::And, &[
        Call(B::And, &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]),
        Call(B::Or, &[Call(B::In, &[Call(B::Element, &[Bound(0)]),
                Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32))])]),
            Call(B::And, &[On(25), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(64))])])])]) };
static D_IS_MASK: Definition = Definition { name: "is_mask", body: Call(B::And, &[Call(B::And,
          &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(1))])]),
        Call(B::LessOrEqual, &[Call(B::Lanes, &[Bound(0)]), Int(64)])]) };
static S925: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(512)];
static D_IS_ADDRESSES: Definition = Definition { name: "is_addresses", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Use(&D_HAS_LANES, &[Bound(0)]), Call(B::LessOrEqual, S925)]),
            Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Call(B::Pointer, &[Int(0)])])]),
        Call(B::Or, &[On(1), On(25)])]) };
static S929: &[Expr] = &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(64))];
static D_IS_FLOATS: Definition = Definition { name: "is_floats", body: Call(B::And, &[Use(&D_IS_DATA, &[Bound(0)]),
        Call(B::Or, &[Call(B::Or, &[
                Call(B::And, &[On(31), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(16))])]),
                Call(B::And, &[On(24), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(32))])])]),
            Call(B::And, &[On(27), Call(B::Equal, S929)])])]) };
static D_IS_REGISTER: Definition = Definition { name: "is_register",
    body: Call(B::Or, &[Use(&D_IS_MASK, &[Bound(0)]), Use(&D_IS_DATA, &[Bound(0)])]) };
static S962: &[Expr] = &[Use(&D_IS_DATA, &[TypeAt(0)]), Use(&D_IS_DATA, &[TypeAt(1)])];
static S867: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])];
static S967: &[Expr] = &[Call(B::Element, &[TypeAt(1)]), Use(&D_SXLEN, &[])];
static D_IS_ONE_STEP: Definition = Definition { name: "is_one_step", body: Call(B::And, &[Call(B::LessOrEqual,
          &[Call(B::Width, &[TypeAt(0)]), Call(B::Multiply, &[Int(2), Call(B::Width, &[TypeAt(1)])])]),
        Call(B::LessOrEqual,
          &[Call(B::Width, &[TypeAt(1)]), Call(B::Multiply, &[Int(2), Call(B::Width, &[TypeAt(0)])])])]) };
static S988: &[Expr] = &[Use(&D_IS_ONE_STEP, &[]), Use(&D_IS_FLOATS, &[TypeAt(0)])];
static S1000: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])];
static S1005: &[Expr] = &[Use(&D_SXLEN, &[]), Call(B::Scalar, &[Call(B::Max, S1000)])];
static P34: Pattern = Pattern::new(("vectors.td", 97,
      "lower (factor) => G_TRUNC(G_LSHR(vlenb(), 3 - log2(factor))) if factor in [1, 2, 4]"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "factor", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(23),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::List, &[Int(1), Int(2), Int(4)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]),
                  Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[TypeAt(0)]), Use(&D_XLEN, &[])])])])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::WithElement, &[Use(&D_SXLEN, &[]), Call(B::Scalar, &[Call(B::Max, S1000)])])], operands: &[
              Source::Built(1), Source::Constant(Call(B::WithElement, S1005),
                Call(B::Subtract, &[Int(3), Call(B::Log2, &[Call(B::ValueOf, &[Int(1)])])]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S996: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "factor", kind: SlotKind::Immediate, class: 1 }];
static S997: &[Node] = &[
        Node { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S1007: &[Expr] = &[Call(B::ValueOf, &[Int(1)])];
static S1013: &[Expr] = &[Call(B::WithElement, S1005)];
static P35: Pattern = Pattern::new(("vectors.td", 98,
      "lower (factor) => G_TRUNC(G_SHL(vlenb(), log2(factor) - 3)) if is_pow2(factor) && factor >= 8"), Role::Lower,
    LeftSide { slots: S996, nodes: S997, guard: On(23), condition: Call(B::And,
          &[Call(B::IsPow2, S1007), Call(B::GreaterOrEqual, &[Call(B::ValueOf, &[Int(1)]), Int(8)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1005)], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1013, operands: &[Source::Built(1),
              Source::Constant(Call(B::WithElement, S1005), Call(B::Subtract, &[Call(B::Log2, S1007), Int(3)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1011: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Int(8)];
static P36: Pattern = Pattern::new(("vectors.td", 99,
      "lower (factor) => G_TRUNC(G_MUL(vlenb(), factor >> 3)) if factor % 8 == 0"), Role::Lower,
    LeftSide { slots: S996, nodes: S997, guard: On(23),
        condition: Call(B::Equal, &[Call(B::Remainder, S1011), Int(0)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1013, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1013, operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S1005),
                Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(1)]), Int(3)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P37: Pattern = Pattern::new(("vectors.td", 100, "lower (factor) => G_TRUNC(G_MUL(G_LSHR(vlenb(), 3), factor))"),
    Role::Lower,
    LeftSide { slots: S996, nodes: S997, guard: On(23), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1013, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1013,
            operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S1005), Int(3))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1013,
            operands: &[Source::Built(2), Source::Constant(Call(B::WithElement, S1005), Call(B::ValueOf, &[Int(1)]))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S959: &[Expr] = &[TypeAt(1), Use(&D_SXLEN, &[])];
static S973: &[Expr] = &[Call(B::Element, &[TypeAt(0)])];
static S969: &[Expr] = &[Use(&D_IS_REGISTER, &[TypeAt(0)]), Use(&D_IS_REGISTER, &[TypeAt(1)])];
static S1033: &[Expr] = &[Call(B::Container, &[TypeAt(0)])];
static P38: Pattern = Pattern::new(("vectors.td", 122, "lower (p) => \
      G_EXTRACT_SUBVECTOR(int_riscv_vle<container(type0)>(G_IMPLICIT_DEF<container(type0)>(), p, \
      G_CONSTANT<sXLen>(type0.lanes)), 0)"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Use(&D_IS_DATA, &[Call(B::Container, &[TypeAt(0)])]),
                              Call(B::LessOrEqual, &[Call(B::Width, &[TypeAt(0)]), Use(&D_XLEN, &[])])]),
                          Call(B::Equal, S842)]), Call(B::Equal, S867)]), Call(B::Not, &[Call(B::IsVolatile, &[])])]),
              Call(B::Not, &[Call(B::IsAtomic, &[])])]),
          Call(B::Or, &[Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::Bytes, S973)]), On(34)])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1033, operands: &[] },
        Build { head: Head::Intrinsic("llvm.riscv.vle"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1033, operands: &[Source::Built(0), Source::Slot(1),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::Lanes, &[TypeAt(0)]))] },
        Build { head: Head::Generic(G_EXTRACT_SUBVECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Immediate(Int(0))] },
    ], results: &[Source::Built(2)] });
static S1034: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Use(&D_XLEN, &[])];
static S1041: &[Expr] = &[Call(B::MemoryAlign, &[]), Call(B::Bytes, S973)];
static S1047: &[Expr] = &[Use(&D_IS_DATA, S1033), Call(B::LessOrEqual, S1034)];
static S1052: &[Expr] = &[Call(B::GreaterOrEqual, S1041), On(34)];
static P39: Pattern = Pattern::new(("vectors.td", 125, "lower (x, p) => \
      int_riscv_vse(G_INSERT_SUBVECTOR(G_IMPLICIT_DEF<container(type0)>(), x, 0), p, G_CONSTANT<sXLen>(type0.lanes))"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S1047), Call(B::Equal, S842)]), Call(B::Equal, S867)]),
                  Call(B::Not, &[Call(B::IsVolatile, &[])])]), Call(B::Not, &[Call(B::IsAtomic, &[])])]),
          Call(B::Or, S1052)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1033, operands: &[] },
        Build { head: Head::Generic(G_INSERT_SUBVECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1033,
            operands: &[Source::Built(0), Source::Slot(0), Source::Immediate(Int(0))] },
        Build { head: Head::Intrinsic("llvm.riscv.vse"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(1), Source::Slot(1),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::Lanes, &[TypeAt(0)]))] },
    ], results: &[] });
static S1056: &[Expr] = &[Call(B::And, S1047), Call(B::Equal, S842)];
static S1072: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))];
static S1070: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))];
static P40: Pattern = Pattern::new(("riscv.td", 139,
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
            types: &[Call(B::WithElement, S1072)],
            operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S1072), Int(31))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, S1070)], operands: S738 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S1068: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "amount", kind: SlotKind::Register, class: 2 }];
static S1076: &[Expr] = &[Call(B::WithElement, S1070)];
static S1074: &[Expr] = &[Call(B::WithElement, S1072)];
static S1075: &[Source] = &[Source::Built(1), Source::Constant(Call(B::WithElement, S1072), Int(31))];
static S1077: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P41: Pattern = Pattern::new(("riscv.td", 139,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: S1068, nodes: &[
        Node { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1074, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1074, operands: S1075 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: S738 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P42: Pattern = Pattern::new(("riscv.td", 139,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: S1068, nodes: &[
        Node { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1074, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1074, operands: S1075 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: S738 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P43: Pattern = Pattern::new(("riscv.td", 139,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: S1068, nodes: &[
        Node { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1074, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1074, operands: S1075 },
        Build { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: S738 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P44: Pattern = Pattern::new(("riscv.td", 139,
      "semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)))"), Role::Semantics,
    LeftSide { slots: S1068, nodes: &[
        Node { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1074, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1074, operands: S1075 },
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: S738 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P45: Pattern = Pattern::new(("riscv.td", 143,
      "semantics on_words(x, y) => G_SEXT(op(low_word(x), low_word(y)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_DIVW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::WithElement, S1070), Call(B::WithElement, S1072)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: S615 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1087: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S1089: &[Expr] = &[Call(B::WithElement, S1070), Call(B::WithElement, S1072)];
static P46: Pattern = Pattern::new(("riscv.td", 143,
      "semantics on_words(x, y) => G_SEXT(op(low_word(x), low_word(y)))"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("G_DIVUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1089) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: S615 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P47: Pattern = Pattern::new(("riscv.td", 143,
      "semantics on_words(x, y) => G_SEXT(op(low_word(x), low_word(y)))"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("G_REMUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1089) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: S615 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P48: Pattern = Pattern::new(("riscv.td", 146, "semantics on_words(x) => G_SEXT(op(low_word(x)))"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("G_CLZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P49: Pattern = Pattern::new(("riscv.td", 146, "semantics on_words(x) => G_SEXT(op(low_word(x)))"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("G_CTZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S1100: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))];
static S1103: &[Expr] = &[Call(B::WithElement, S1100)];
static P50: Pattern = Pattern::new(("riscv.td", 215, "semantics (x) => { let negative = G_OR(class_bits(x, 0), \
      class_bits(x, 2)); let positive = G_OR(class_bits(x, 4), class_bits(x, 6)); G_OR(G_OR(negative, positive), \
      class_bits(x, 8)) }"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("G_FCLASS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement,
            &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1100)], operands: &[Source::Slot(1),
              Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(0), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[
                    Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(0), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(4),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(0), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(2), Source::Built(5)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(2), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[
                    Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(2), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(10)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(11),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(2), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(9), Source::Built(12)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(6), Source::Built(13)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(4), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(15)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(16), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(4))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[
                    Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(4), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(18)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(19),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(4), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(17), Source::Built(20)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(6), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(22)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(23), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(6))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[
                    Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(6), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(25)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(26),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(6), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(24), Source::Built(27)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(21), Source::Built(28)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(14), Source::Built(29)] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft,
                  &[Int(1), Call(B::Remainder, &[Call(B::Add, &[Int(8), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(31)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(32), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(8))] },
        Build { head: Head::Generic(G_IS_FPCLASS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Slot(1), Source::Immediate(Call(B::ShiftLeft, &[
                    Int(1),
                    Call(B::Remainder, &[Call(B::Add, &[Call(B::Add, &[Int(8), Int(1)]), Int(2)]), Int(10)])]))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(34)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(35),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, &[Int(8), Int(1)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(33), Source::Built(36)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(30), Source::Built(37)] },
    ], results: &[Source::Built(38)] });
static P51: Pattern = Pattern::new(("riscv.td", 224, "semantics (x, toward_zero) => G_SEXT(G_FPTOSI<s32>(x))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }], nodes: &[
        Node { head: Head::Target("G_FCVT_W_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1178: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 2 }];
static P52: Pattern = Pattern::new(("riscv.td", 227, "semantics (x, toward_zero) => G_SEXT(G_FPTOUI<s32>(x))"),
    Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("G_FCVT_WU_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P53: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_W_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1070), Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1185: &[Source] = &[Source::Immediate(Int(8)), Source::Slot(1), Source::Slot(1)];
static S1186: &[Expr] = &[Op(G_FPTOSI_SAT), Op(G_FPTOSI_SAT)];
static P54: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_W_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1070) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1070), Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, S1186), Int(1), Int(0)])])])), Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1193: &[Expr] = &[Call(B::Equal, S1186), Int(1), Int(0)];
static P55: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_W_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1070),
                Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Call(B::If, S1193)])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1184: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))];
static P56: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_WU_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1184) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1070), Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)]), Int(1), Int(0)])])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1205: &[Expr] = &[Op(G_FPTOUI_SAT), Op(G_FPTOSI_SAT)];
static P57: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_WU_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1070) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1070), Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(32))]),
                        Call(B::If, &[Call(B::Equal, S1205), Int(1), Int(0)])])])), Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1199: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))];
static S1212: &[Expr] = &[Call(B::Equal, S1205), Int(1), Int(0)];
static P58: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_WU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1199) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1070),
                Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(32))]), Call(B::If, S1212)])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1223: &[Expr] = &[Call(B::WithElement, S1199)];
static P59: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_L_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1184) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1199)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1199),
                Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Call(B::If, S1193)])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1224: &[Expr] = &[Call(B::Bits, &[Ty(Type::scalar(64))]), Call(B::If, S1193)];
static P60: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_L_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1070) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Built(0),
              Source::Constant(Call(B::WithElement, S1199), Call(B::Ones, &[Call(B::Subtract, S1224)])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1230: &[Source] = &[Source::Built(0),
    Source::Constant(Call(B::WithElement, S1199), Call(B::Ones, &[Call(B::Subtract, S1224)])), Source::Built(1)];
static P61: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_L_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1199) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: S1230 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P62: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_LU_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1184) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Built(0), Source::Constant(Call(B::WithElement,
                  S1199),
                Call(B::Ones, &[Call(B::Subtract, &[Call(B::Bits, &[Ty(Type::scalar(64))]), Call(B::If, S1212)])])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1235: &[Expr] = &[Call(B::Bits, &[Ty(Type::scalar(64))]), Call(B::If, S1212)];
static P63: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_LU_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1070) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Built(0),
              Source::Constant(Call(B::WithElement, S1199), Call(B::Ones, &[Call(B::Subtract, S1235)])),
              Source::Built(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1241: &[Source] = &[Source::Built(0),
    Source::Constant(Call(B::WithElement, S1199), Call(B::Ones, &[Call(B::Subtract, S1235)])), Source::Built(1)];
static P64: Pattern = Pattern::new(("riscv.td", 269, "semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, \
      x, x), ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)), saturating<to>(x)))"), Role::Semantics,
    LeftSide { slots: S1178, nodes: &[
        Node { head: Head::Target("FCVT_LU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S1199) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1185 },
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1223, operands: S1241 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S902: &[Expr] = &[Call(B::Pointer, &[Int(0)])];
static P65: Pattern = Pattern::new(("riscv.td", 343,
      "semantics (destination, source) => aligned G_STORE(aligned G_LOAD<p0>(source), destination)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "destination", kind: SlotKind::Register, class: 0 },
          Slot { name: "source", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.va_copy"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: true,
            types: S902, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: true, types: &[], operands: &[Source::Built(0), Source::Slot(0)] },
    ], results: &[] });
static P66: Pattern = Pattern::new(("vectors.td", 16, "semantics () => G_VSCALE(8)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Target("G_READ_VLENB"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_VSCALE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static S1255: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(1)])];
static P67: Pattern = Pattern::new(("vectors.td", 19,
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
            is_aligned: false, types: &[Call(B::WithElement, S1255)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::WithElement, S1255), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(36)), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077,
            operands: &[Source::Built(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1)), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S1253: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "length", kind: SlotKind::Register, class: 1 }];
static S1258: &[Expr] = &[Call(B::WithElement, S1255)];
static S1257: &[Source] = &[Source::Immediate(Int(1))];
static S1259: &[Expr] = &[Call(B::WithElement, S1255), Ty(Type::scalar(1))];
static S1261: &[Source] = &[Source::Immediate(Int(36)), Source::Built(0), Source::Built(1)];
static P68: Pattern = Pattern::new(("vectors.td", 22,
      "semantics (length) => G_SELECT(active(length), 0, G_IMPLICIT_DEF())"), Role::Semantics,
    LeftSide { slots: S1253, nodes: &[
        Node { head: Head::Target("G_VMCLR_VL"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1258, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1258, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1259)], operands: S1261 },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077,
            operands: &[Source::Built(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S1274: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(4)])];
static P69: Pattern = Pattern::new(("vectors.td", 25, "semantics (old, low, high, length) => G_SELECT(active(length), \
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
            operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1274)], operands: &[Source::Slot(4)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::WithElement, S1274), Ty(Type::scalar(1))])],
            operands: S1261 },
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2), Source::Built(4), Source::Slot(1)] },
    ], results: &[Source::Built(5)] });
static S1270: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S1288: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(3)])];
static P70: Pattern = Pattern::new(("vectors.td", 28,
      "semantics (old, new, length) => G_SELECT(active(length), new, old)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "old", kind: SlotKind::Register, class: 1 },
          Slot { name: "new", kind: SlotKind::Register, class: 2 },
          Slot { name: "length", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("G_VMV_V_V_VL"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::Equal, S1270), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(3)])])],
            operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1288)], operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::WithElement, S1288), Ty(Type::scalar(1))])],
            operands: S1261 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(2), Source::Slot(2), Source::Slot(1)] },
    ], results: &[Source::Built(3)] });
static P71: Pattern = Pattern::new(("vectors.td", 135, "semantics splat(x, k) => \
      G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("PseudoVMV_V_X_MF8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(1, Type::scalar(8)))])]),
      condition: Call(B::Equal,
        &[Call(B::Width, &[TypeAt(0)]), Call(B::ShiftLeft, &[Int(1), Call(B::ValueOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Call(B::Element, &[TypeAt(0)])])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1298: &[Expr] = &[Ty(Type::scalable(1, Type::scalar(8)))];
static P72: Pattern = Pattern::new(("vectors.td", 136, "preselect G_SPLAT_VECTOR(x) => splat<type0>(x, \
      log2(type0.width)) if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && \
      type0.width <= XLen"), Role::Preselect,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_DATA, &[TypeAt(0)])]),
                  Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, S1298)])]), Call(B::Equal, S959)]),
          Call(B::LessOrEqual, S1034)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVMV_V_X_MF8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::Log2, &[Call(B::Width, &[TypeAt(0)])]))] },
    ], results: &[Source::Built(0)] });
static S1296: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Immediate, class: 2 }];
static S1300: &[Expr] = &[Int(1), Call(B::ValueOf, &[Int(2)])];
static S1302: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::Element, &[TypeAt(0)])];
static P73: Pattern = Pattern::new(("vectors.td", 135, "semantics splat(x, k) => \
      G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVMV_V_X_MF4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(2, Type::scalar(8)))])]),
      condition: Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Call(B::ShiftLeft, S1300)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1302)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1305: &[Node] = &[
        Node { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S1306: &[Expr] = &[On(0), Use(&D_IS_DATA, &[TypeAt(0)])];
static S1315: &[Expr] = &[Ty(Type::scalable(2, Type::scalar(8)))];
static S1311: &[Expr] = &[Call(B::Width, &[TypeAt(0)])];
static P74: Pattern = Pattern::new(("vectors.td", 136, "preselect G_SPLAT_VECTOR(x) => splat<type0>(x, \
      log2(type0.width)) if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && \
      type0.width <= XLen"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1305, guard: Call(B::And, &[Call(B::And, &[Call(B::And,
                  &[Call(B::And, S1306), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, S1315)])]),
                Call(B::Equal, S959)]), Call(B::LessOrEqual, S1034)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVMV_V_X_MF4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::Log2, S1311))] },
    ], results: &[Source::Built(0)] });
static S1317: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::ShiftLeft, S1300)];
static S1318: &[Expr] = &[Call(B::WithElement, S1302)];
static P75: Pattern = Pattern::new(("vectors.td", 135, "semantics splat(x, k) => \
      G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVMV_V_X_MF2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(4, Type::scalar(8)))])]),
      condition: Call(B::Equal, S1317) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1318, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1327: &[Expr] = &[Ty(Type::scalable(4, Type::scalar(8)))];
static S1324: &[Source] = &[Source::Slot(1), Source::Immediate(Call(B::Log2, S1311))];
static P76: Pattern = Pattern::new(("vectors.td", 136, "preselect G_SPLAT_VECTOR(x) => splat<type0>(x, \
      log2(type0.width)) if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && \
      type0.width <= XLen"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1305, guard: Call(B::And, &[Call(B::And, &[Call(B::And,
                  &[Call(B::And, S1306), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, S1327)])]),
                Call(B::Equal, S959)]), Call(B::LessOrEqual, S1034)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVMV_V_X_MF2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1329: &[Build] = &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1318, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ];
static P77: Pattern = Pattern::new(("vectors.td", 135, "semantics splat(x, k) => \
      G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVMV_V_X_M1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(8, Type::scalar(8)))])]),
      condition: Call(B::Equal, S1317) },
    RightSide { steps: S1329, results: &[Source::Built(1)] });
static S1336: &[Expr] = &[Ty(Type::scalable(8, Type::scalar(8)))];
static P78: Pattern = Pattern::new(("vectors.td", 136, "preselect G_SPLAT_VECTOR(x) => splat<type0>(x, \
      log2(type0.width)) if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && \
      type0.width <= XLen"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1305, guard: Call(B::And, &[Call(B::And, &[Call(B::And,
                  &[Call(B::And, S1306), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, S1336)])]),
                Call(B::Equal, S959)]), Call(B::LessOrEqual, S1034)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVMV_V_X_M1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P79: Pattern = Pattern::new(("vectors.td", 135, "semantics splat(x, k) => \
      G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVMV_V_X_M2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ],
      guard: Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(16, Type::scalar(8)))])]),
      condition: Call(B::Equal, S1317) },
    RightSide { steps: S1329, results: &[Source::Built(1)] });
static S1344: &[Expr] = &[Ty(Type::scalable(16, Type::scalar(8)))];
static P80: Pattern = Pattern::new(("vectors.td", 136, "preselect G_SPLAT_VECTOR(x) => splat<type0>(x, \
      log2(type0.width)) if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && \
      type0.width <= XLen"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1305, guard: Call(B::And, &[Call(B::And, &[Call(B::And,
                  &[Call(B::And, S1306), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, S1344)])]),
                Call(B::Equal, S959)]), Call(B::LessOrEqual, S1034)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVMV_V_X_M2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P81: Pattern = Pattern::new(("vectors.td", 135, "semantics splat(x, k) => \
      G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVMV_V_X_M4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ],
      guard: Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(32, Type::scalar(8)))])]),
      condition: Call(B::Equal, S1317) },
    RightSide { steps: S1329, results: &[Source::Built(1)] });
static S1352: &[Expr] = &[Ty(Type::scalable(32, Type::scalar(8)))];
static P82: Pattern = Pattern::new(("vectors.td", 136, "preselect G_SPLAT_VECTOR(x) => splat<type0>(x, \
      log2(type0.width)) if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && \
      type0.width <= XLen"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1305, guard: Call(B::And, &[Call(B::And, &[Call(B::And,
                  &[Call(B::And, S1306), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, S1352)])]),
                Call(B::Equal, S959)]), Call(B::LessOrEqual, S1034)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVMV_V_X_M4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P83: Pattern = Pattern::new(("vectors.td", 135, "semantics splat(x, k) => \
      G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVMV_V_X_M8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ],
      guard: Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(64, Type::scalar(8)))])]),
      condition: Call(B::Equal, S1317) },
    RightSide { steps: S1329, results: &[Source::Built(1)] });
static S1360: &[Expr] = &[Ty(Type::scalable(64, Type::scalar(8)))];
static P84: Pattern = Pattern::new(("vectors.td", 136, "preselect G_SPLAT_VECTOR(x) => splat<type0>(x, \
      log2(type0.width)) if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && \
      type0.width <= XLen"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1305, guard: Call(B::And, &[Call(B::And, &[Call(B::And,
                  &[Call(B::And, S1306), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, S1360)])]),
                Call(B::Equal, S959)]), Call(B::LessOrEqual, S1034)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVMV_V_X_M8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1371: &[Expr] = &[Call(B::TypeOf, &[Int(2)])];
static S1374: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Call(B::Element, S1371)];
static S1276: &[Expr] = &[Call(B::WithElement, S1274)];
static S1278: &[Expr] = &[Call(B::WithElement, S1274), Ty(Type::scalar(1))];
static P85: Pattern = Pattern::new(("vectors.td", 145, "semantics int_riscv_vnsrl(old, x, n, length) => below(length, \
      G_TRUNC(G_LSHR(x, G_SPLAT_VECTOR<x.type>(G_AND(G_ZEXT<x.type.element>(n), x.width - 1)))), old) if \
      n.type.is_scalar"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "old", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "n", kind: SlotKind::Register, class: 3 },
          Slot { name: "length", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vnsrl"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::IsScalar, &[Call(B::TypeOf, &[Int(3)])]), Call(B::Equal, S1270)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[
              Call(B::WithElement, &[Call(B::TypeOf, &[Int(3)]), Call(B::Element, &[Call(B::TypeOf, &[Int(2)])])])],
            operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(3)]), Call(B::Element, S1371)])], operands: &[
              Source::Built(0),
              Source::Constant(Call(B::WithElement, S1374), Call(B::Subtract, &[Call(B::Width, S1371), Int(1)]))] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1371, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1371, operands: &[Source::Slot(2), Source::Built(2)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1276, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1276, operands: &[Source::Slot(4)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1278)],
            operands: &[Source::Immediate(Int(36)), Source::Built(5), Source::Built(6)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(7), Source::Built(4), Source::Slot(1)] },
    ], results: &[Source::Built(8)] });
static S1388: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(2)];
static P86: Pattern = Pattern::new(("vectors.td", 150,
      "preselect G_TRUNC(x) => G_TRUNC(halved(x)) if type0.width >= 8"), Role::Preselect,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[On(0), Use(&D_HAS_LANES, &[TypeAt(0)])]),
          Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(0)]), Int(8)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement,
                &[TypeAt(1), Call(B::Scalar, &[Call(B::Divide, &[Call(B::Width, &[TypeAt(1)]), Int(2)])])])],
            operands: &[] },
        Build { head: Head::Intrinsic("llvm.riscv.vnsrl"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::WithElement, &[TypeAt(1), Call(B::Scalar, &[Call(B::Divide, S1388)])])], operands: &[
              Source::Built(0), Source::Slot(1), Source::Constant(Use(&D_SXLEN, &[]), Int(0)),
              Source::Constant(Use(&D_SXLEN, &[]), Int(-1))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static D_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(1, Type::scalar(16)))])]),
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1298)])]) };
static P87: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF2_MF4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P88: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, S1306), Use(&D_IS_DATA, &[TypeAt(1)])]), Use(&D_IS_THIS, &[])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF2_MF4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P89: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF2_MF4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1404: &[Expr] = &[Call(B::And, S1306), Use(&D_IS_DATA, &[TypeAt(1)])];
static P90: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S1404), Use(&D_IS_THIS, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF2_MF4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D63_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(2, Type::scalar(16)))])]),
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1315)])]) };
static S1402: &[Build] = &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P91: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF2_MF2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D63_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static S1403: &[Node] = &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P92: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D63_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF2_MF2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1408: &[Build] = &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P93: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF2_MF2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D63_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1409: &[Node] = &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S1417: &[Expr] = &[Call(B::And, S1404), Use(&D63_IS_THIS, &[])];
static P94: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1417), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF2_MF2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D64_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(4, Type::scalar(16)))])]),
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1327)])]) };
static P95: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF2_M1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D64_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P96: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D64_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF2_M1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P97: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF2_M1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D64_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1426: &[Expr] = &[Call(B::And, S1404), Use(&D64_IS_THIS, &[])];
static P98: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1426), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF2_M1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D65_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(8, Type::scalar(16)))])]),
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1336)])]) };
static P99: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF2_M2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D65_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P100: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D65_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF2_M2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P101: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF2_M2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D65_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1435: &[Expr] = &[Call(B::And, S1404), Use(&D65_IS_THIS, &[])];
static P102: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1435), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF2_M2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D66_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(16, Type::scalar(16)))])]),
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1344)])]) };
static P103: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF2_M4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D66_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P104: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D66_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF2_M4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P105: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF2_M4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D66_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1444: &[Expr] = &[Call(B::And, S1404), Use(&D66_IS_THIS, &[])];
static P106: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1444), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF2_M4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D67_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(32, Type::scalar(16)))])]),
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1352)])]) };
static P107: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF2_M8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D67_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P108: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D67_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF2_M8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P109: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF2_M8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D67_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1453: &[Expr] = &[Call(B::And, S1404), Use(&D67_IS_THIS, &[])];
static P110: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1453), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF2_M8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1400: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1298)];
static D68_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(1, Type::scalar(32)))])]),
        Call(B::Equal, S1400)]) };
static P111: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF4_MF2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D68_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P112: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D68_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF4_MF2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P113: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF4_MF2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D68_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1461: &[Expr] = &[Call(B::And, S1404), Use(&D68_IS_THIS, &[])];
static P114: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1461), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF4_MF2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1415: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1315)];
static D69_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(2, Type::scalar(32)))])]),
        Call(B::Equal, S1415)]) };
static P115: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF4_M1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D69_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P116: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D69_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF4_M1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P117: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF4_M1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D69_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1469: &[Expr] = &[Call(B::And, S1404), Use(&D69_IS_THIS, &[])];
static P118: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1469), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF4_M1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1424: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1327)];
static D70_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(4, Type::scalar(32)))])]),
        Call(B::Equal, S1424)]) };
static P119: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF4_M2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D70_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P120: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D70_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF4_M2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P121: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF4_M2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D70_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1477: &[Expr] = &[Call(B::And, S1404), Use(&D70_IS_THIS, &[])];
static P122: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1477), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF4_M2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1433: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1336)];
static D71_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(8, Type::scalar(32)))])]),
        Call(B::Equal, S1433)]) };
static P123: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF4_M4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D71_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P124: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D71_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF4_M4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P125: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF4_M4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D71_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1485: &[Expr] = &[Call(B::And, S1404), Use(&D71_IS_THIS, &[])];
static P126: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1485), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF4_M4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static S1442: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, S1344)];
static D72_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(16, Type::scalar(32)))])]),
        Call(B::Equal, S1442)]) };
static P127: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF4_M8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D72_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P128: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D72_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF4_M8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P129: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF4_M8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D72_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1493: &[Expr] = &[Call(B::And, S1404), Use(&D72_IS_THIS, &[])];
static P130: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1493), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF4_M8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D73_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(1, Type::scalar(64)))])]),
        Call(B::Equal, S1400)]) };
static P131: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF8_M1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D73_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P132: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D73_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF8_M1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P133: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF8_M1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D73_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1501: &[Expr] = &[Call(B::And, S1404), Use(&D73_IS_THIS, &[])];
static P134: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1501), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF8_M1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D74_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(2, Type::scalar(64)))])]),
        Call(B::Equal, S1415)]) };
static P135: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF8_M2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D74_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P136: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D74_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF8_M2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P137: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF8_M2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D74_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1509: &[Expr] = &[Call(B::And, S1404), Use(&D74_IS_THIS, &[])];
static P138: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1509), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF8_M2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D75_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(4, Type::scalar(64)))])]),
        Call(B::Equal, S1424)]) };
static P139: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF8_M4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D75_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P140: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D75_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF8_M4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P141: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF8_M4"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D75_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1517: &[Expr] = &[Call(B::And, S1404), Use(&D75_IS_THIS, &[])];
static P142: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1517), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF8_M4"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static D76_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Ty(Type::scalable(8, Type::scalar(64)))])]),
        Call(B::Equal, S1433)]) };
static P143: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVZEXT_VF8_M8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D76_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1402, results: &[Source::Built(0)] });
static P144: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, &[Call(B::And, S1404), Use(&D76_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVZEXT_VF8_M8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P145: Pattern = Pattern::new(("vectors.td", 162,
      "semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k"), Role::Semantics,
    LeftSide { slots: S1296, nodes: &[
        Node { head: Head::Target("PseudoVSEXT_VF8_M8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D76_IS_THIS, &[]), condition: Call(B::Equal, S1317) },
    RightSide { steps: S1408, results: &[Source::Built(0)] });
static S1525: &[Expr] = &[Call(B::And, S1404), Use(&D76_IS_THIS, &[])];
static P146: Pattern = Pattern::new(("vectors.td", 163, "preselect op(x) => extend<type0>(x, log2(type0.width)) if \
      LlvmSelector && is_data(type0) && is_data(type1) && is_this"), Role::Preselect,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, S1525), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PseudoVSEXT_VF8_M8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1324 },
    ], results: &[Source::Built(0)] });
static P147: Pattern = Pattern::new(("vectors.td", 166,
      "preselect G_ANYEXT(x) => G_ZEXT(x) if LlvmSelector && is_data(type0) && is_data(type1)"), Role::Preselect,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1404), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1286: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S1280: &[Source] = &[Source::Slot(2), Source::Slot(3)];
static S1537: &[Expr] = &[TypeAt(0), Call(B::TypeOf, &[Int(5)])];
static P148: Pattern = Pattern::new(("vectors.td", 169,
      "semantics intrinsic(old, x, y, 0, length) => below(length, op(x, y), old)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "old", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 4 },
          Slot { name: "length", kind: SlotKind::Register, class: 5 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vfadd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S1270), Call(B::Equal, S1286)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1280 },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Call(B::TypeOf, &[Int(5)])])],
            operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1537)], operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::WithElement, S1537), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(36)), Source::Built(1), Source::Built(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(3), Source::Built(0), Source::Slot(1)] },
    ], results: &[Source::Built(4)] });
static S1385: &[Expr] = &[On(0), Use(&D_HAS_LANES, &[TypeAt(0)])];
static P149: Pattern = Pattern::new(("vectors.td", 170, "preselect op(x, y) => \
      intrinsic<type0>(G_IMPLICIT_DEF<type0>(), x, y, 0, all_lanes()) if LlvmSelector && has_lanes(type0)"),
    Role::Preselect,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1385), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[] },
        Build { head: Head::Intrinsic("llvm.riscv.vfadd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Slot(1), Source::Slot(2),
              Source::Immediate(Int(0)), Source::Constant(Use(&D_SXLEN, &[]), Int(-1))] },
    ], results: &[Source::Built(1)] });
static S1531: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "old", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 4 },
    Slot { name: "length", kind: SlotKind::Register, class: 5 }];
static S1533: &[Expr] = &[Call(B::Equal, S1270), Call(B::Equal, S1286)];
static S1534: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])];
static S1539: &[Expr] = &[Call(B::WithElement, S1537)];
static S1541: &[Expr] = &[Call(B::WithElement, S1537), Ty(Type::scalar(1))];
static S1543: &[Source] = &[Source::Immediate(Int(36)), Source::Built(1), Source::Built(2)];
static S1544: &[Source] = &[Source::Built(3), Source::Built(0), Source::Slot(1)];
static P150: Pattern = Pattern::new(("vectors.td", 169,
      "semantics intrinsic(old, x, y, 0, length) => below(length, op(x, y), old)"), Role::Semantics,
    LeftSide { slots: S1531, nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vfsub"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1533), Call(B::Equal, S1534)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1280 },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1541)], operands: S1543 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1544 },
    ], results: &[Source::Built(4)] });
static S1547: &[Source] = &[Source::Built(0), Source::Slot(1), Source::Slot(2), Source::Immediate(Int(0)),
    Source::Constant(Use(&D_SXLEN, &[]), Int(-1))];
static P151: Pattern = Pattern::new(("vectors.td", 170, "preselect op(x, y) => \
      intrinsic<type0>(G_IMPLICIT_DEF<type0>(), x, y, 0, all_lanes()) if LlvmSelector && has_lanes(type0)"),
    Role::Preselect,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1385), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[] },
        Build { head: Head::Intrinsic("llvm.riscv.vfsub"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1547 },
    ], results: &[Source::Built(1)] });
static S1550: &[Expr] = &[Call(B::And, S1533), Call(B::Equal, S1534)];
static S1551: &[Expr] = &[Call(B::WithElement, S1541)];
static P152: Pattern = Pattern::new(("vectors.td", 169,
      "semantics intrinsic(old, x, y, 0, length) => below(length, op(x, y), old)"), Role::Semantics,
    LeftSide { slots: S1531, nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vfmul"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5] },
    ], guard: Bool(true), condition: Call(B::And, S1550) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1280 },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1551, operands: S1543 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1544 },
    ], results: &[Source::Built(4)] });
static P153: Pattern = Pattern::new(("vectors.td", 170, "preselect op(x, y) => \
      intrinsic<type0>(G_IMPLICIT_DEF<type0>(), x, y, 0, all_lanes()) if LlvmSelector && has_lanes(type0)"),
    Role::Preselect,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1385), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[] },
        Build { head: Head::Intrinsic("llvm.riscv.vfmul"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1547 },
    ], results: &[Source::Built(1)] });
static P154: Pattern = Pattern::new(("vectors.td", 169,
      "semantics intrinsic(old, x, y, 0, length) => below(length, op(x, y), old)"), Role::Semantics,
    LeftSide { slots: S1531, nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vfdiv"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5] },
    ], guard: Bool(true), condition: Call(B::And, S1550) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1280 },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1551, operands: S1543 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1544 },
    ], results: &[Source::Built(4)] });
static P155: Pattern = Pattern::new(("vectors.td", 170, "preselect op(x, y) => \
      intrinsic<type0>(G_IMPLICIT_DEF<type0>(), x, y, 0, all_lanes()) if LlvmSelector && has_lanes(type0)"),
    Role::Preselect,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1385), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[] },
        Build { head: Head::Intrinsic("llvm.riscv.vfdiv"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1547 },
    ], results: &[Source::Built(1)] });
static S1379: &[Expr] = &[Call(B::WithElement, S1278)];
static P156: Pattern = Pattern::new(("vectors.td", 172,
      "semantics int_riscv_vfsqrt(old, x, 0, length) => below(length, G_FSQRT(x), old)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "old", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 3 },
          Slot { name: "length", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vfsqrt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S1533) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1276, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1276, operands: &[Source::Slot(4)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1379, operands: S1543 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1544 },
    ], results: &[Source::Built(4)] });
static P157: Pattern = Pattern::new(("vectors.td", 173,
      "semantics int_riscv_vfmadd(x, y, z, 0, length, _) => below(length, G_FMA(x, y, z), x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 4 },
          Slot { name: "length", kind: SlotKind::Register, class: 5 },
          Slot { name: "", kind: SlotKind::Immediate, class: 6 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vfmadd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4, 5, 6] },
    ], guard: Bool(true), condition: Call(B::And, S1550) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1539, operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1551, operands: S1543 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1544 },
    ], results: &[Source::Built(4)] });
static P158: Pattern = Pattern::new(("vectors.td", 175,
      "preselect G_FSQRT(x) => int_riscv_vfsqrt<type0>(G_IMPLICIT_DEF<type0>(), x, 0, all_lanes())"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1385), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[] },
        Build { head: Head::Intrinsic("llvm.riscv.vfsqrt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Slot(1),
              Source::Immediate(Int(0)), Source::Constant(Use(&D_SXLEN, &[]), Int(-1))] },
    ], results: &[Source::Built(1)] });
static P159: Pattern = Pattern::new(("vectors.td", 176,
      "preselect G_FMA(x, y, z) => int_riscv_vfmadd<type0>(x, y, z, 0, all_lanes(), 3)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "z", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S1385), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.riscv.vfmadd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3),
              Source::Immediate(Int(0)), Source::Constant(Use(&D_SXLEN, &[]), Int(-1)), Source::Immediate(Int(3))] },
    ], results: &[Source::Built(0)] });
static S1290: &[Expr] = &[Call(B::WithElement, S1288)];
static S1292: &[Expr] = &[Call(B::WithElement, S1288), Ty(Type::scalar(1))];
static P160: Pattern = Pattern::new(("vectors.td", 181,
      "semantics intrinsic(x, y, length) => below(length, G_FCMP(p, x, y), G_IMPLICIT_DEF<type0>())"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "length", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vmfeq"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[] },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1290, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1290, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1292)],
            operands: &[Source::Immediate(Int(36)), Source::Built(2), Source::Built(3)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(4), Source::Built(0), Source::Built(1)] },
    ], results: &[Source::Built(5)] });
static P161: Pattern = Pattern::new(("vectors.td", 182,
      "preselect G_FCMP(p, x, y) => intrinsic<type0>(x, y, all_lanes()) if LlvmSelector && is_mask(type0)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[On(0), Use(&D_IS_MASK, &[TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.riscv.vmfeq"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Slot(3), Source::Constant(Use(&D_SXLEN, &[]), Int(-1))] },
    ], results: &[Source::Built(0)] });
static S1578: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "length", kind: SlotKind::Register, class: 3 }];
static S1580: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])];
static S1581: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)];
static S1584: &[Expr] = &[Call(B::WithElement, S1292)];
static S1585: &[Source] = &[Source::Immediate(Int(36)), Source::Built(2), Source::Built(3)];
static S1586: &[Source] = &[Source::Built(4), Source::Built(0), Source::Built(1)];
static P162: Pattern = Pattern::new(("vectors.td", 181,
      "semantics intrinsic(x, y, length) => below(length, G_FCMP(p, x, y), G_IMPLICIT_DEF<type0>())"), Role::Semantics,
    LeftSide { slots: S1578, nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vmflt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S1580), Call(B::Equal, S1581)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Immediate(Int(4)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[] },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1290, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1290, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1584, operands: S1585 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1586 },
    ], results: &[Source::Built(5)] });
static S1589: &[Node] = &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1590: &[Expr] = &[On(0), Use(&D_IS_MASK, &[TypeAt(0)])];
static S1591: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Constant(Use(&D_SXLEN, &[]), Int(-1))];
static P163: Pattern = Pattern::new(("vectors.td", 182,
      "preselect G_FCMP(p, x, y) => intrinsic<type0>(x, y, all_lanes()) if LlvmSelector && is_mask(type0)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S1590),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.riscv.vmflt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1591 },
    ], results: &[Source::Built(0)] });
static S1594: &[Expr] = &[Call(B::Equal, S1580), Call(B::Equal, S1581)];
static P164: Pattern = Pattern::new(("vectors.td", 181,
      "semantics intrinsic(x, y, length) => below(length, G_FCMP(p, x, y), G_IMPLICIT_DEF<type0>())"), Role::Semantics,
    LeftSide { slots: S1578, nodes: &[
        Node { head: Head::Intrinsic("llvm.riscv.vmfle"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1594) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Immediate(Int(5)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[] },
        Build { head: Head::Generic(G_STEP_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1290, operands: S1257 },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1290, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1584, operands: S1585 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1586 },
    ], results: &[Source::Built(5)] });
static P165: Pattern = Pattern::new(("vectors.td", 182,
      "preselect G_FCMP(p, x, y) => intrinsic<type0>(x, y, all_lanes()) if LlvmSelector && is_mask(type0)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(5)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S1590),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.riscv.vmfle"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1591 },
    ], results: &[Source::Built(0)] });
static P166: Pattern = Pattern::new(("vectors.td", 185, "preselect G_FCMP(p, x, y) => G_FCMP(if p == fcmp_ogt then \
      fcmp_olt else fcmp_ole, y, x) if p in [fcmp_ogt, fcmp_oge]"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S1590),
        condition: Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::List, &[Int(2), Int(3)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Call(B::If,
                  &[Call(B::Equal, &[Call(B::ValueOf, &[Int(1)]), Int(2)]), Int(4), Int(5)])), Source::Slot(3),
              Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P167: Pattern = Pattern::new(("vectors.td", 186,
      "preselect G_FCMP(one, x, y) => G_OR(G_FCMP(olt, x, y), G_FCMP(olt, y, x))"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(6)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S1590),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(4)), Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(4)), Source::Slot(3), Source::Slot(2)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S615 },
    ], results: &[Source::Built(2)] });
static S702: &[Source] = &[Source::Immediate(Int(1)), Source::Slot(2), Source::Slot(2)];
static P168: Pattern = Pattern::new(("vectors.td", 187,
      "preselect G_FCMP(ord, x, y) => G_AND(G_FCMP(oeq, x, x), G_FCMP(oeq, y, y))"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S1590),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S702 },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Int(1)), Source::Slot(3), Source::Slot(3)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S615 },
    ], results: &[Source::Built(2)] });
static S1604: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Immediate, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P169: Pattern = Pattern::new(("vectors.td", 188, "preselect G_FCMP(p, x, y) => G_CONSTANT<type0>(if p == \
      fcmp_true then 1 else 0) if p in [fcmp_false, fcmp_true]"), Role::Preselect,
    LeftSide { slots: S1604, nodes: S1589, guard: Call(B::And, S1590),
        condition: Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::List, &[Int(0), Int(15)])]) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0),
          Call(B::If, &[Call(B::Equal, &[Call(B::ValueOf, &[Int(1)]), Int(15)]), Int(1), Int(0)]))] });
static P170: Pattern = Pattern::new(("vectors.td", 189, "preselect G_FCMP(p, x, y) => G_XOR(G_FCMP(inverse(p), x, y), \
      1) if p in [fcmp_uno, fcmp_ueq, fcmp_une, fcmp_ult, fcmp_ule, fcmp_ugt, fcmp_uge]"), Role::Preselect,
    LeftSide { slots: S1604, nodes: S1589, guard: Call(B::And, S1590), condition: Call(B::In, &[
            Call(B::ValueOf, &[Int(1)]),
            Call(B::List, &[Int(8), Int(9), Int(14), Int(12), Int(13), Int(10), Int(11)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Call(B::Inverse, S1007)), Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Int(1))] },
    ], results: &[Source::Built(1)] });
static S893: &[Source] = &[Source::Slot(1), Source::Built(0)];
static P171: Pattern = Pattern::new(("vectors.td", 190,
      "preselect G_SELECT(c: type0, x, y) => G_OR(G_AND(c, G_FREEZE(x)), G_AND(G_XOR(c, 1), G_FREEZE(y)))"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, S1590), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S893 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Int(1))] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static P172: Pattern = Pattern::new(("integers.td", 5, "semantics (k) => G_SEXT(G_TRUNC<s32>(G_SHL(k, 12)))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "k", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("LUI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Use(&D_SXLEN, &[])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Use(&D_SXLEN, &[])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(1)])],
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(12))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1076, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P173: Pattern = Pattern::new(("integers.td", 5, "semantics (k) => G_SEXT(G_TRUNC<s32>(G_SHL(k, 12)))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(12)), class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, &[Call(B::Equal, S669), Call(B::Equal, S876)]),
      condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Use(&D_SXLEN, &[])]) },
    RightSide { steps: &[
        Build { head: Head::Target("LUI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S1637: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Use(&D_SXLEN, &[])];
static P174: Pattern = Pattern::new(("integers.td", 6, "semantics (x, k) => G_ADD(x, k)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("ADDI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1533), Call(B::Equal, S1637)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1651: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P175: Pattern = Pattern::new(("integers.td", 6, "semantics (x, k) => G_ADD(x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1648: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S1650: &[Expr] = &[Call(B::And, S1533), Call(B::Equal, S1637)];
static P176: Pattern = Pattern::new(("integers.td", 8, "semantics (x, k) => G_SEXT_INREG(G_ADD(x, k), 32)"),
    Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("ADDIW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0), Source::Immediate(Int(32))] },
    ], results: &[Source::Built(1)] });
static P177: Pattern = Pattern::new(("integers.td", 8, "semantics (x, k) => G_SEXT_INREG(G_ADD(x, k), 32)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[On(2), Call(B::Equal, S876)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1646: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Use(&D_SXLEN, &[])];
static P178: Pattern = Pattern::new(("integers.td", 10, "semantics (x, k) => G_SHL(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1270), Call(B::Equal, S1637)]), Call(B::Equal, S1646)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P179: Pattern = Pattern::new(("integers.td", 10, "semantics (x, k) => G_SHL(x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S604,
        guard: Call(B::And, &[Call(B::Equal, S876), Call(B::Equal, S959)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1664: &[Expr] = &[Call(B::Equal, S1270), Call(B::Equal, S1637)];
static P180: Pattern = Pattern::new(("integers.td", 11, "semantics (x, k) => G_LSHR(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1664), Call(B::Equal, S1646)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1667: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "k", kind: SlotKind::Constant, class: 2 }];
static S1668: &[Expr] = &[Call(B::Equal, S876), Call(B::Equal, S959)];
static P181: Pattern = Pattern::new(("integers.td", 11, "semantics (x, k) => G_LSHR(x, k)"), Role::Select,
    LeftSide { slots: S1667, nodes: S624, guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P182: Pattern = Pattern::new(("integers.td", 16, "select G_CONSTANT(c: const) => ADDI(0, c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_CONSTANT_FOLD_BARRIER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1674: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Constant, class: 0 }];
static S1675: &[Node] = &[
        Node { head: Head::Generic(G_CONSTANT_FOLD_BARRIER), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static D_LOW_BITS: Definition = Definition { name: "low_bits",
    body: Call(B::Signed, &[Call(B::BitAnd, &[Bound(0), Int(4095)]), Int(12)]) };
static D_IS_WORD: Definition = Definition { name: "is_word",
    body: Call(B::In, &[Bound(0), Call(B::Range, &[Int(-2147483648), Int(2147483648)])]) };
static P183: Pattern = Pattern::new(("integers.td", 17,
      "select G_CONSTANT(c: const) => LUI((c >> 12) & 0xfffff) if low_bits(c) == 0 && is_word(c.signed)"), Role::Select,
    LeftSide { slots: S1674, nodes: S1675, guard: Call(B::Equal, S876), condition: Call(B::And, &[
            Call(B::Equal, &[Use(&D_LOW_BITS, S1007), Int(0)]),
            Use(&D_IS_WORD, &[Call(B::Signed, &[Call(B::ValueOf, &[Int(1)]), Call(B::Width, &[TypeAt(0)])])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("LUI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::BitAnd, &[Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(1)]), Int(12)]), Int(1048575)]))] },
    ], results: &[Source::Built(0)] });
static S1661: &[Expr] = &[On(2), Call(B::Equal, S876)];
static S1683: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Call(B::Width, &[TypeAt(0)])];
static P184: Pattern = Pattern::new(("integers.td", 18, "select G_CONSTANT(c: const) => ADDIW(signed((c - low_bits(c)) \
      & 0xffffffff, 32), low_bits(c)) if is_word(c.signed)"), Role::Select,
    LeftSide { slots: S1674, nodes: S1675, guard: Call(B::And, S1661),
        condition: Use(&D_IS_WORD, &[Call(B::Signed, S1683)]) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]), Call(B::Signed, &[
                    Call(B::BitAnd,
                      &[Call(B::Subtract, &[Call(B::ValueOf, &[Int(1)]), Use(&D_LOW_BITS, S1007)]), Int(4294967295)]),
                    Int(32)])), Source::Constant(Use(&D_SXLEN, &[]), Use(&D_LOW_BITS, S1007))] },
    ], results: &[Source::Built(0)] });
static P185: Pattern = Pattern::new(("integers.td", 19,
      "select G_CONSTANT(c: const) => SRLI(-1, ctlz(c, XLen)) if RV64 && c != 0 && (c & (c + 1)) == 0"), Role::Select,
    LeftSide { slots: S1674, nodes: S1675, guard: Call(B::And, S1661), condition: Call(B::And, &[
            Call(B::Not, &[Call(B::Equal, &[Call(B::ValueOf, &[Int(1)]), Int(0)])]), Call(B::Equal, &[
                Call(B::BitAnd, &[Call(B::ValueOf, &[Int(1)]), Call(B::Add, &[Call(B::ValueOf, &[Int(1)]), Int(1)])]),
                Int(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]), Int(-1)),
              Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::LeadingZeros, &[Call(B::ValueOf, &[Int(1)]), Use(&D_XLEN, &[])]))] },
    ], results: &[Source::Built(0)] });
static S1696: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Int(0)];
static S1680: &[Expr] = &[Use(&D_LOW_BITS, S1007), Int(0)];
static P186: Pattern = Pattern::new(("integers.td", 20,
      "select G_CONSTANT(c: const) => SLLI(c.signed >> cttz(c), cttz(c)) if c != 0 && low_bits(c) == 0"), Role::Select,
    LeftSide { slots: S1674, nodes: S1675, guard: Call(B::Equal, S876),
        condition: Call(B::And, &[Call(B::Not, &[Call(B::Equal, S1696)]), Call(B::Equal, S1680)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::ShiftRight, &[Call(B::Signed, S1683), Call(B::TrailingZeros, S1007)])),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::TrailingZeros, S1007))] },
    ], results: &[Source::Built(0)] });
static S1691: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Use(&D_LOW_BITS, S1007)];
static P187: Pattern = Pattern::new(("integers.td", 21,
      "select G_CONSTANT(c: const) => ADDI(c - low_bits(c), low_bits(c))"), Role::Select,
    LeftSide { slots: S1674, nodes: S1675, guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1691)),
              Source::Constant(Use(&D_SXLEN, &[]), Use(&D_LOW_BITS, S1007))] },
    ], results: &[Source::Built(0)] });
static P188: Pattern = Pattern::new(("integers.td", 25, "semantics (x, y) => G_ADD(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("ADD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P189: Pattern = Pattern::new(("integers.td", 25, "semantics (x, y) => G_ADD(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P190: Pattern = Pattern::new(("integers.td", 26, "semantics (x, y) => G_SUB(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SUB"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P191: Pattern = Pattern::new(("integers.td", 26, "semantics (x, y) => G_SUB(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P192: Pattern = Pattern::new(("integers.td", 27, "semantics (x, y) => G_AND(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P193: Pattern = Pattern::new(("integers.td", 27, "semantics (x, y) => G_AND(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P194: Pattern = Pattern::new(("integers.td", 28, "semantics (x, y) => G_OR(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P195: Pattern = Pattern::new(("integers.td", 28, "semantics (x, y) => G_OR(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P196: Pattern = Pattern::new(("integers.td", 29, "semantics (x, y) => G_XOR(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P197: Pattern = Pattern::new(("integers.td", 29, "semantics (x, y) => G_XOR(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1721: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ];
static P198: Pattern = Pattern::new(("integers.td", 30, "semantics (x, k) => G_AND(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("ANDI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: S1721, results: &[Source::Built(0)] });
static S1653: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "k", kind: SlotKind::Constant, class: 0 }];
static P199: Pattern = Pattern::new(("integers.td", 30, "semantics (x, k) => G_AND(x, k)"), Role::Select,
    LeftSide { slots: S1653, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1725: &[Build] = &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ];
static P200: Pattern = Pattern::new(("integers.td", 31, "semantics (x, k) => G_OR(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("ORI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: S1725, results: &[Source::Built(0)] });
static P201: Pattern = Pattern::new(("integers.td", 31, "semantics (x, k) => G_OR(x, k)"), Role::Select,
    LeftSide { slots: S1653, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1729: &[Build] = &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ];
static P202: Pattern = Pattern::new(("integers.td", 32, "semantics (x, k) => G_XOR(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1650) },
    RightSide { steps: S1729, results: &[Source::Built(0)] });
static P203: Pattern = Pattern::new(("integers.td", 32, "semantics (x, k) => G_XOR(x, k)"), Role::Select,
    LeftSide { slots: S1653, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1718: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P204: Pattern = Pattern::new(("integers.td", 34, "select G_SUB(x, c: const) => ADDI(x, 0 - c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 0 }], nodes: S1718, guard: Call(B::Equal, S876),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, &[Int(0), Call(B::ValueOf, &[Int(2)])]))] },
    ], results: &[Source::Built(0)] });
static S1741: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "c", kind: SlotKind::Constant, class: 0 }];
static S1733: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
    ];
static S1750: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Use(&D_XLEN, &[])];
static P205: Pattern = Pattern::new(("integers.td", 36,
      "select G_AND(x, c: const) => SRLI(SLLI(x, ctlz(c, XLen)), ctlz(c, XLen)) if c > 0xfff && (c & (c + 1)) == 0"),
    Role::Select,
    LeftSide { slots: S1741, nodes: S1733, guard: Call(B::Equal, S876), condition: Call(B::And, &[
            Call(B::Greater, &[Call(B::ValueOf, &[Int(2)]), Int(4095)]), Call(B::Equal, &[
                Call(B::BitAnd, &[Call(B::ValueOf, &[Int(2)]), Call(B::Add, &[Call(B::ValueOf, &[Int(2)]), Int(1)])]),
                Int(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1), Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::LeadingZeros, &[Call(B::ValueOf, &[Int(2)]), Use(&D_XLEN, &[])]))] },
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)],
            operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Call(B::LeadingZeros, S1750))] },
    ], results: &[Source::Built(1)] });
static P206: Pattern = Pattern::new(("integers.td", 38, "semantics (x, y) => G_MUL(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MUL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(5), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P207: Pattern = Pattern::new(("integers.td", 38, "semantics (x, y) => G_MUL(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(5), Call(B::Equal, S876)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MUL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P208: Pattern = Pattern::new(("integers.td", 39, "semantics (x, y) => G_SMULH(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MULH"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(5), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1757: &[Expr] = &[On(5), Call(B::Equal, S876)];
static P209: Pattern = Pattern::new(("integers.td", 39, "semantics (x, y) => G_SMULH(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1757), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MULH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P210: Pattern = Pattern::new(("integers.td", 40, "semantics (x, y) => G_UMULH(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MULHU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(5), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P211: Pattern = Pattern::new(("integers.td", 40, "semantics (x, y) => G_UMULH(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1757), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MULHU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P212: Pattern = Pattern::new(("integers.td", 42, "semantics (x, y) => G_SDIV(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("DIV"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(6), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S635: &[Node] = &[
        Node { head: Head::Generic(G_SDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P213: Pattern = Pattern::new(("integers.td", 42, "semantics (x, y) => G_SDIV(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S635, guard: Call(B::And, &[On(6), Call(B::Equal, S876)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DIV"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P214: Pattern = Pattern::new(("integers.td", 43, "semantics (x, y) => G_UDIV(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("DIVU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(6), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S643: &[Node] = &[
        Node { head: Head::Generic(G_UDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1769: &[Expr] = &[On(6), Call(B::Equal, S876)];
static P215: Pattern = Pattern::new(("integers.td", 43, "semantics (x, y) => G_UDIV(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S643, guard: Call(B::And, S1769), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("DIVU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P216: Pattern = Pattern::new(("integers.td", 44, "semantics (x, y) => G_SREM(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("REM"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(6), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P217: Pattern = Pattern::new(("integers.td", 44, "semantics (x, y) => G_SREM(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_SREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1769), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("REM"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P218: Pattern = Pattern::new(("integers.td", 45, "semantics (x, y) => G_UREM(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("REMU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(6), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S645: &[Node] = &[
        Node { head: Head::Generic(G_UREM), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P219: Pattern = Pattern::new(("integers.td", 45, "semantics (x, y) => G_UREM(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S645, guard: Call(B::And, S1769), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("REMU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1671: &[Expr] = &[Call(B::And, S1664), Call(B::Equal, S1646)];
static S464: &[Expr] = &[Use(&D_XLEN, &[]), Int(1)];
static P220: Pattern = Pattern::new(("integers.td", 49, "semantics (x, y) => G_SHL(x, G_AND(y, XLen - 1))"),
    Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SLL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1371,
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Call(B::Subtract, S464))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S893 },
    ], results: &[Source::Built(1)] });
static P221: Pattern = Pattern::new(("integers.td", 49, "semantics (x, y) => G_SHL(x, G_AND(y, XLen - 1))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Call(B::Subtract, S464)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S1782: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Call(B::Subtract, S464))];
static P222: Pattern = Pattern::new(("integers.td", 50, "semantics (x, y) => G_LSHR(x, G_AND(y, XLen - 1))"),
    Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SRL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1371, operands: S1782 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S893 },
    ], results: &[Source::Built(1)] });
static S1784: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::Literal(Call(B::Subtract, S464)), class: 2 }];
static S1786: &[Source] = &[Source::Slot(1), Source::Slot(3)];
static P223: Pattern = Pattern::new(("integers.td", 50, "semantics (x, y) => G_LSHR(x, G_AND(y, XLen - 1))"),
    Role::Select,
    LeftSide { slots: S1784, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1786 },
    ], results: &[Source::Built(0)] });
static P224: Pattern = Pattern::new(("integers.td", 51, "semantics (x, y) => G_ASHR(x, G_AND(y, XLen - 1))"),
    Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SRA"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1371, operands: S1782 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S893 },
    ], results: &[Source::Built(1)] });
static P225: Pattern = Pattern::new(("integers.td", 51, "semantics (x, y) => G_ASHR(x, G_AND(y, XLen - 1))"),
    Role::Select,
    LeftSide { slots: S1784, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRA"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1786 },
    ], results: &[Source::Built(0)] });
static P226: Pattern = Pattern::new(("integers.td", 52, "semantics (x, k) => G_ASHR(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SRAI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P227: Pattern = Pattern::new(("integers.td", 52, "semantics (x, k) => G_ASHR(x, k)"), Role::Select,
    LeftSide { slots: S1667, nodes: S628, guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRAI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P228: Pattern = Pattern::new(("integers.td", 55, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S604, guard: Call(B::And, S1668),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1799: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P229: Pattern = Pattern::new(("integers.td", 55, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1799, nodes: S624, guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P230: Pattern = Pattern::new(("integers.td", 55, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1799, nodes: S628, guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRA"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1804: &[Expr] = &[Use(&D_XLEN, &[]), Call(B::Width, &[TypeAt(1)])];
static P231: Pattern = Pattern::new(("integers.td", 59,
      "select G_ZEXT(x) => G_TRUNC(SRLI(at_top(x, x.width), XLen - x.width)) if x.width < XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::Less, &[Call(B::Width, &[TypeAt(1)]), Use(&D_XLEN, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::Subtract, &[Use(&D_XLEN, &[]), Call(B::Width, &[TypeAt(1)])]))] },
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Built(1), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1804))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1803: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Use(&D_XLEN, &[])];
static S1806: &[Source] = &[Source::Built(1), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1804))];
static P232: Pattern = Pattern::new(("integers.td", 60,
      "select G_SEXT(x) => G_TRUNC(SRAI(at_top(x, x.width), XLen - x.width)) if x.width < XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::Less, S1803), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1804))] },
        Build { head: Head::Target("SRAI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1806 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1812: &[Expr] = &[Use(&D_XLEN, &[]), Call(B::Width, S1371)];
static P233: Pattern = Pattern::new(("integers.td", 62,
      "select G_SHL(G_ZEXT(x), c: const) => SRLI(at_top(x, x.width), XLen - x.width - c) if c <= XLen - x.width"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Call(B::Equal, S876), condition: Call(B::LessOrEqual,
        &[Call(B::ValueOf, &[Int(3)]), Call(B::Subtract, &[Use(&D_XLEN, &[]), Call(B::Width, S1371)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2)] },
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1812))] },
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::Subtract, &[Call(B::Subtract, S1812), Call(B::ValueOf, &[Int(3)])]))] },
    ], results: &[Source::Built(2)] });
static S1810: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "c", kind: SlotKind::Constant, class: 3 }];
static S1814: &[Source] = &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1812))];
static S1815: &[Expr] = &[Call(B::Subtract, S1812), Call(B::ValueOf, &[Int(3)])];
static P234: Pattern = Pattern::new(("integers.td", 63,
      "select G_LSHR(G_ZEXT(x), c: const) => SRLI(at_top(x, x.width), XLen - x.width + c) if c < x.width"),
    Role::Select,
    LeftSide { slots: S1810, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Call(B::Equal, S876), condition: Call(B::Less, &[Call(B::ValueOf, &[Int(3)]), Call(B::Width, S1371)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2)] },
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1814 },
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)],
            operands: &[Source::Built(1), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Add, S1815))] },
    ], results: &[Source::Built(2)] });
static S1819: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::Width, S1371)];
static S1820: &[Source] = &[Source::Built(1), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Add, S1815))];
static P235: Pattern = Pattern::new(("integers.td", 64,
      "select G_ASHR(G_SEXT(x), c: const) => SRAI(at_top(x, x.width), XLen - x.width + c) if c < x.width"),
    Role::Select,
    LeftSide { slots: S1810, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Call(B::Equal, S876), condition: Call(B::Less, S1819) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2)] },
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1814 },
        Build { head: Head::Target("SRAI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1820 },
    ], results: &[Source::Built(2)] });
static P236: Pattern = Pattern::new(("integers.td", 65,
      "select G_SHL(G_AND(x, 0xffffffff), c: const) => SRLI(SLLI(x, 32), 32 - c) if RV64 && c <= 32"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(4294967295)), class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1661), condition: Call(B::LessOrEqual, &[Call(B::ValueOf, &[Int(4)]), Int(32)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2), Source::Constant(Use(&D_SXLEN, &[]), Int(32))] },
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, &[Int(32), Call(B::ValueOf, &[Int(4)])]))] },
    ], results: &[Source::Built(1)] });
static S1638: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Use(&D_SXLEN, &[])];
static P237: Pattern = Pattern::new(("integers.td", 69, "semantics (x, y) => G_ICMP(slt, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SLT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1580), Call(B::Equal, S1637)]), Call(B::Equal, S1638)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077,
            operands: &[Source::Immediate(Int(40)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P238: Pattern = Pattern::new(("integers.td", 69, "semantics (x, y) => G_ICMP(slt, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S1668), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1832: &[Expr] = &[Call(B::Equal, S1580), Call(B::Equal, S1637)];
static P239: Pattern = Pattern::new(("integers.td", 70, "semantics (x, y) => G_ICMP(ult, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1832), Call(B::Equal, S1638)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077,
            operands: &[Source::Immediate(Int(36)), Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1837: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P240: Pattern = Pattern::new(("integers.td", 70, "semantics (x, y) => G_ICMP(ult, x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1837, guard: Call(B::And, S1668),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1840: &[Expr] = &[Call(B::And, S1832), Call(B::Equal, S1638)];
static S1834: &[Source] = &[Source::Immediate(Int(40)), Source::Slot(1), Source::Slot(2)];
static P241: Pattern = Pattern::new(("integers.td", 71, "semantics (x, k) => G_ICMP(slt, x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SLTI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1840) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1834 },
    ], results: &[Source::Built(0)] });
static P242: Pattern = Pattern::new(("integers.td", 71, "semantics (x, k) => G_ICMP(slt, x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1837, guard: Call(B::And, S1668),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1841: &[Source] = &[Source::Immediate(Int(36)), Source::Slot(1), Source::Slot(2)];
static P243: Pattern = Pattern::new(("integers.td", 72, "semantics (x, k) => G_ICMP(ult, x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SLTIU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1840) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1841 },
    ], results: &[Source::Built(0)] });
static P244: Pattern = Pattern::new(("integers.td", 72, "semantics (x, k) => G_ICMP(ult, x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1837, guard: Call(B::And, S1668),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTIU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P245: Pattern = Pattern::new(("integers.td", 78, "select G_ICMP(eq, x, 0) => is_zero(x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: S1837, guard: Call(B::And, S1668),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTIU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Constant(Use(&D_SXLEN, &[]), Int(1))] },
    ], results: &[Source::Built(0)] });
static P246: Pattern = Pattern::new(("integers.td", 79, "select G_ICMP(eq, x, c: const) => is_zero(ADDI(x, 0 - c))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1837,
        guard: Call(B::And, &[Call(B::Equal, S959), Call(B::Equal, S876)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, &[Int(0), Call(B::ValueOf, &[Int(3)])]))] },
        Build { head: Head::Target("SLTIU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Int(1))] },
    ], results: &[Source::Built(1)] });
static S1857: &[Expr] = &[Call(B::Equal, S959), Call(B::Equal, S876)];
static S1860: &[Source] = &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Int(1))];
static P247: Pattern = Pattern::new(("integers.td", 80, "select G_ICMP(eq, x, y) => is_zero(XOR(x, y))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1837, guard: Call(B::And, S1857),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("SLTIU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static P248: Pattern = Pattern::new(("integers.td", 81, "select G_ICMP(ne, x, 0) => is_not_zero(x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: S1837, guard: Call(B::And, S1668),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1858: &[Expr] = &[Int(0), Call(B::ValueOf, &[Int(3)])];
static P249: Pattern = Pattern::new(("integers.td", 82,
      "select G_ICMP(ne, x, c: const) => is_not_zero(ADDI(x, 0 - c))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1837, guard: Call(B::And, S1857),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(2), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1858))] },
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1869: &[Source] = &[Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Built(0)];
static P250: Pattern = Pattern::new(("integers.td", 83, "select G_ICMP(ne, x, y) => is_not_zero(XOR(x, y))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1837, guard: Call(B::And, S1857),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1869 },
    ], results: &[Source::Built(1)] });
static P251: Pattern = Pattern::new(("integers.td", 84,
      "select G_ICMP(sle, x, c: const) => SLTI(x, c + 1) if c.signed < 2047"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(41)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1837, guard: Call(B::And, S1668),
        condition: Call(B::Less,
          &[Call(B::Signed, &[Call(B::ValueOf, &[Int(3)]), Call(B::Width, &[TypeAt(1)])]), Int(2047)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::Add, &[Call(B::ValueOf, &[Int(3)]), Int(1)]))] },
    ], results: &[Source::Built(0)] });
static S1876: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(1)];
static P252: Pattern = Pattern::new(("integers.td", 85,
      "select G_ICMP(ule, x, c: const) => SLTIU(x, c + 1) if c < 2047"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(37)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1837, guard: Call(B::And, S1668),
        condition: Call(B::Less, &[Call(B::ValueOf, &[Int(3)]), Int(2047)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTIU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Add, S1876))] },
    ], results: &[Source::Built(0)] });
static P253: Pattern = Pattern::new(("integers.td", 86, "select G_ICMP(sge, x, c: const) => negated(SLTI(x, c))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1837, guard: Call(B::And, S1857),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static P254: Pattern = Pattern::new(("integers.td", 87, "select G_ICMP(uge, x, c: const) => negated(SLTIU(x, c))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1837, guard: Call(B::And, S1857),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTIU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static P255: Pattern = Pattern::new(("integers.td", 88, "select G_ICMP(sge, x, y) => negated(SLT(x, y))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1837, guard: Call(B::And, S1857),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static P256: Pattern = Pattern::new(("integers.td", 89, "select G_ICMP(uge, x, y) => negated(SLTU(x, y))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1837, guard: Call(B::And, S1857),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S1657: &[Source] = &[Source::Built(0), Source::Immediate(Int(32))];
static P257: Pattern = Pattern::new(("integers.td", 94, "semantics (x, y) => G_SEXT_INREG(G_ADD(x, y), 32)"),
    Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("ADDW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1657 },
    ], results: &[Source::Built(1)] });
static S1660: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ];
static P258: Pattern = Pattern::new(("integers.td", 94, "semantics (x, y) => G_SEXT_INREG(G_ADD(x, y), 32)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: S1660,
        guard: Call(B::And, S1661), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P259: Pattern = Pattern::new(("integers.td", 97, "semantics (x, y) => G_SEXT_INREG(G_SUB(x, y), 32)"),
    Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SUBW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1657 },
    ], results: &[Source::Built(1)] });
static S1893: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }];
static P260: Pattern = Pattern::new(("integers.td", 97, "semantics (x, y) => G_SEXT_INREG(G_SUB(x, y), 32)"),
    Role::Select,
    LeftSide { slots: S1893, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1661), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P261: Pattern = Pattern::new(("integers.td", 100, "semantics (x, y) => G_SEXT_INREG(G_MUL(x, y), 32)"),
    Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MULW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), On(5)]), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1657 },
    ], results: &[Source::Built(1)] });
static P262: Pattern = Pattern::new(("integers.td", 100, "semantics (x, y) => G_SEXT_INREG(G_MUL(x, y), 32)"),
    Role::Select,
    LeftSide { slots: S1893, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), On(5)]), Call(B::Equal, S876)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MULW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P263: Pattern = Pattern::new(("integers.td", 102, "semantics (x, y) => G_SLLW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SLLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1637), Call(B::Equal, S1638)]), Call(B::Equal, S1646)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1069: &[Node] = &[
        Node { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1905: &[Expr] = &[Call(B::Equal, S1637), Call(B::Equal, S1638)];
static P264: Pattern = Pattern::new(("integers.td", 102, "semantics (x, y) => G_SLLW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1069, guard: On(2),
        condition: Call(B::And, &[Call(B::And, S1905), Call(B::Equal, S1646)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1908: &[Expr] = &[Call(B::And, S1905), Call(B::Equal, S1646)];
static P265: Pattern = Pattern::new(("integers.td", 103, "semantics (x, y) => G_SRLW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SRLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1079: &[Node] = &[
        Node { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P266: Pattern = Pattern::new(("integers.td", 103, "semantics (x, y) => G_SRLW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1079, guard: On(2), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P267: Pattern = Pattern::new(("integers.td", 104, "semantics (x, y) => G_SRAW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("SRAW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1081: &[Node] = &[
        Node { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P268: Pattern = Pattern::new(("integers.td", 104, "semantics (x, y) => G_SRAW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1081, guard: On(2), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("SRAW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P269: Pattern = Pattern::new(("integers.td", 105, "semantics (x, y) => G_DIVW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("DIVW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), On(6)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("G_DIVW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1088: &[Node] = &[
        Node { head: Head::Target("G_DIVW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P270: Pattern = Pattern::new(("integers.td", 105, "semantics (x, y) => G_DIVW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1088, guard: Call(B::And, &[On(2), On(6)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("DIVW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P271: Pattern = Pattern::new(("integers.td", 106, "semantics (x, y) => G_DIVUW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("DIVUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), On(6)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("G_DIVUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1091: &[Node] = &[
        Node { head: Head::Target("G_DIVUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P272: Pattern = Pattern::new(("integers.td", 106, "semantics (x, y) => G_DIVUW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1091, guard: Call(B::And, &[On(2), On(6)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("DIVUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P273: Pattern = Pattern::new(("integers.td", 107, "semantics (x, y) => G_REMUW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("REMUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), On(6)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("G_REMUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1093: &[Node] = &[
        Node { head: Head::Target("G_REMUW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P274: Pattern = Pattern::new(("integers.td", 107, "semantics (x, y) => G_REMUW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1093, guard: Call(B::And, &[On(2), On(6)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("REMUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P275: Pattern = Pattern::new(("integers.td", 109, "semantics (x, k) => G_SEXT_INREG(G_SHL(x, k), 32)"),
    Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SLLIW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1657 },
    ], results: &[Source::Built(1)] });
static S582: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Use(&D_SXLEN, &[])];
static P276: Pattern = Pattern::new(("integers.td", 109, "semantics (x, k) => G_SEXT_INREG(G_SHL(x, k), 32)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1661), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1911: &[Build] = &[
        Build { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P277: Pattern = Pattern::new(("integers.td", 111, "semantics (x, k) => G_SRLW(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SRLIW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1908) },
    RightSide { steps: S1911, results: &[Source::Built(0)] });
static P278: Pattern = Pattern::new(("integers.td", 111, "semantics (x, k) => G_SRLW(x, k)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1079, guard: On(2),
        condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P279: Pattern = Pattern::new(("integers.td", 113, "semantics (x, k) => G_ASHR(G_SEXT_INREG(x, 32), k)"),
    Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("SRAIW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(2), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1), Source::Immediate(Int(32))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0), Source::Slot(2)] },
    ], results: &[Source::Built(1)] });
static P280: Pattern = Pattern::new(("integers.td", 113, "semantics (x, k) => G_ASHR(G_SEXT_INREG(x, 32), k)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 3 },
          Slot { name: "k", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, S1661), Call(B::Equal, S959)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRAIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static P281: Pattern = Pattern::new(("integers.td", 116, "select G_SEXT_INREG(x, 32) => ADDIW(x, 0)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1661), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Constant(Use(&D_SXLEN, &[]), Int(0))] },
    ], results: &[Source::Built(0)] });
static P282: Pattern = Pattern::new(("integers.td", 117, "select G_SEXT(x: s32) => ADDIW(G_ANYEXT(x), 0)"),
    Role::Select,
    LeftSide { slots: S667, nodes: S1409,
        guard: Call(B::And, &[Call(B::And, &[On(2), Call(B::Equal, S669)]), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("ADDIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Int(0))] },
    ], results: &[Source::Built(1)] });
static P283: Pattern = Pattern::new(("integers.td", 119,
      "select G_SEXT_INREG(one_use op(x, y), 32) => instruction(x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_SLLW"), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1661), condition: Call(B::And, &[Call(B::Equal, S1646), Call(B::Equal, S582)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SLLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1950: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }];
static S1952: &[Expr] = &[Call(B::Equal, S1646), Call(B::Equal, S582)];
static P284: Pattern = Pattern::new(("integers.td", 119,
      "select G_SEXT_INREG(one_use op(x, y), 32) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1950, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_SRLW"), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1661), condition: Call(B::And, S1952) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P285: Pattern = Pattern::new(("integers.td", 119,
      "select G_SEXT_INREG(one_use op(x, y), 32) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1950, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_SRAW"), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1661), condition: Call(B::And, S1952) },
    RightSide { steps: &[
        Build { head: Head::Target("SRAW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P286: Pattern = Pattern::new(("integers.td", 119,
      "select G_SEXT_INREG(one_use op(x, y), 32) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1950, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_DIVW"), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), On(6)]), Call(B::Equal, S876)]), condition: Call(B::And, S1952) },
    RightSide { steps: &[
        Build { head: Head::Target("DIVW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1959: &[Expr] = &[Call(B::And, &[On(2), On(6)]), Call(B::Equal, S876)];
static P287: Pattern = Pattern::new(("integers.td", 119,
      "select G_SEXT_INREG(one_use op(x, y), 32) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1950, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_DIVUW"), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1959), condition: Call(B::And, S1952) },
    RightSide { steps: &[
        Build { head: Head::Target("DIVUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P288: Pattern = Pattern::new(("integers.td", 119,
      "select G_SEXT_INREG(one_use op(x, y), 32) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S1950, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_REMUW"), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1959), condition: Call(B::And, S1952) },
    RightSide { steps: &[
        Build { head: Head::Target("REMUW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1897: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ];
static S1868: &[Source] = &[Source::Slot(2), Source::Constant(Use(&D_SXLEN, &[]), Call(B::Subtract, S1858))];
static P289: Pattern = Pattern::new(("integers.td", 121,
      "select G_SEXT_INREG(G_SUB(x, c: const), 32) => ADDIW(x, 0 - c)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: S1897,
        guard: Call(B::And, S1661), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1868 },
    ], results: &[Source::Built(0)] });
static S1822: &[Node] = &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ];
static S1939: &[Expr] = &[Call(B::And, S1661), Call(B::Equal, S959)];
static P290: Pattern = Pattern::new(("integers.td", 122,
      "select G_ASHR(G_SEXT(x: s32), c: const) => SRAIW(G_ANYEXT(x), c) if c < 32"), Role::Select,
    LeftSide { slots: S1810, nodes: S1822, guard: Call(B::And, S1939),
        condition: Call(B::And, &[Call(B::Less, &[Call(B::ValueOf, &[Int(3)]), Int(32)]), Call(B::Equal, S1072)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2)] },
        Build { head: Head::Target("SRAIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static S1818: &[Node] = &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ];
static S1967: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(32)];
static S1969: &[Source] = &[Source::Built(0), Source::Slot(3)];
static P291: Pattern = Pattern::new(("integers.td", 123,
      "select G_LSHR(G_ZEXT(x: s32), c: const) => SRLIW(G_ANYEXT(x), c) if c > 0 && c < 32"), Role::Select,
    LeftSide { slots: S1810, nodes: S1818, guard: Call(B::And, S1939), condition: Call(B::And, &[
            Call(B::And, &[Call(B::Greater, &[Call(B::ValueOf, &[Int(3)]), Int(0)]), Call(B::Less, S1967)]),
            Call(B::Equal, S1072)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2)] },
        Build { head: Head::Target("SRLIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1969 },
    ], results: &[Source::Built(1)] });
static S1824: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(4294967295)), class: 0 },
    Slot { name: "c", kind: SlotKind::Constant, class: 4 }];
static S1826: &[Expr] = &[Call(B::ValueOf, &[Int(4)]), Int(32)];
static S1940: &[Source] = &[Source::Slot(2), Source::Slot(4)];
static P292: Pattern = Pattern::new(("integers.td", 124,
      "select G_LSHR(G_AND(x, 0xffffffff), c: const) => SRLIW(x, c) if c > 0 && c < 32"), Role::Select,
    LeftSide { slots: S1824, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1939),
      condition: Call(B::And, &[Call(B::Greater, &[Call(B::ValueOf, &[Int(4)]), Int(0)]), Call(B::Less, S1826)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1940 },
    ], results: &[Source::Built(0)] });
static P293: Pattern = Pattern::new(("integers.td", 128, "semantics (x, y) => G_AND(x, G_XOR(y, -1))"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("ANDN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S893 },
    ], results: &[Source::Built(1)] });
static P294: Pattern = Pattern::new(("integers.td", 128, "semantics (x, y) => G_AND(x, G_XOR(y, -1))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, &[On(15), Call(B::Equal, S876)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1786 },
    ], results: &[Source::Built(0)] });
static S1980: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))];
static P295: Pattern = Pattern::new(("integers.td", 129, "semantics (x, y) => G_OR(x, G_XOR(y, -1))"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("ORN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1980 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S893 },
    ], results: &[Source::Built(1)] });
static S1982: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }];
static S1984: &[Expr] = &[On(15), Call(B::Equal, S876)];
static P296: Pattern = Pattern::new(("integers.td", 129, "semantics (x, y) => G_OR(x, G_XOR(y, -1))"), Role::Select,
    LeftSide { slots: S1982, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ORN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1786 },
    ], results: &[Source::Built(0)] });
static P297: Pattern = Pattern::new(("integers.td", 130, "semantics (x, y) => G_XOR(G_XOR(x, y), -1)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("XNOR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))] },
    ], results: &[Source::Built(1)] });
static P298: Pattern = Pattern::new(("integers.td", 130, "semantics (x, y) => G_XOR(G_XOR(x, y), -1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 }], nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("XNOR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P299: Pattern = Pattern::new(("integers.td", 131, "semantics (x, y) => G_SMIN(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MIN"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P300: Pattern = Pattern::new(("integers.td", 131, "semantics (x, y) => G_SMIN(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MIN"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P301: Pattern = Pattern::new(("integers.td", 132, "semantics (x, y) => G_UMIN(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MINU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P302: Pattern = Pattern::new(("integers.td", 132, "semantics (x, y) => G_UMIN(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MINU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P303: Pattern = Pattern::new(("integers.td", 133, "semantics (x, y) => G_SMAX(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MAX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P304: Pattern = Pattern::new(("integers.td", 133, "semantics (x, y) => G_SMAX(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MAX"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P305: Pattern = Pattern::new(("integers.td", 134, "semantics (x, y) => G_UMAX(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("MAXU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1650) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P306: Pattern = Pattern::new(("integers.td", 134, "semantics (x, y) => G_UMAX(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MAXU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P307: Pattern = Pattern::new(("integers.td", 135, "semantics (x, y) => G_ROTL(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("ROL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P308: Pattern = Pattern::new(("integers.td", 135, "semantics (x, y) => G_ROTL(x, y)"), Role::Select,
    LeftSide { slots: S1799, nodes: S649, guard: Call(B::And, &[Call(B::And, S1984), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P309: Pattern = Pattern::new(("integers.td", 136, "semantics (x, y) => G_ROTR(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("ROR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1671) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2014: &[Expr] = &[Call(B::And, S1984), Call(B::Equal, S959)];
static P310: Pattern = Pattern::new(("integers.td", 136, "semantics (x, y) => G_ROTR(x, y)"), Role::Select,
    LeftSide { slots: S1799, nodes: S659, guard: Call(B::And, S2014), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2017: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P311: Pattern = Pattern::new(("integers.td", 137, "semantics (x, k) => G_ROTR(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("RORI"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(15), condition: Call(B::And, S1671) },
    RightSide { steps: S2017, results: &[Source::Built(0)] });
static P312: Pattern = Pattern::new(("integers.td", 137, "semantics (x, k) => G_ROTR(x, k)"), Role::Select,
    LeftSide { slots: S1667, nodes: S659, guard: Call(B::And, S2014), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("RORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P313: Pattern = Pattern::new(("integers.td", 138, "semantics (x) => G_CTLZ(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("CLZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(15), condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S668: &[Node] = &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P314: Pattern = Pattern::new(("integers.td", 138, "semantics (x) => G_CTLZ(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S668, guard: Call(B::And, S2014), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CLZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P315: Pattern = Pattern::new(("integers.td", 139, "semantics (x) => G_CTTZ(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("CTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(15), condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S674: &[Node] = &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P316: Pattern = Pattern::new(("integers.td", 139, "semantics (x) => G_CTTZ(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S674, guard: Call(B::And, S2014), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P317: Pattern = Pattern::new(("integers.td", 140, "semantics (x) => G_CTPOP(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("CPOP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(15), condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P318: Pattern = Pattern::new(("integers.td", 140, "semantics (x) => G_CTPOP(x)"), Role::Select,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2014), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CPOP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P319: Pattern = Pattern::new(("integers.td", 141, "semantics (x) => G_BSWAP(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("REV8"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(15), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1570: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P320: Pattern = Pattern::new(("integers.td", 141, "semantics (x) => G_BSWAP(x)"), Role::Select,
    LeftSide { slots: S1570, nodes: &[
        Node { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("REV8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P321: Pattern = Pattern::new(("integers.td", 142, "semantics (x) => G_SEXT_INREG(x, 8)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("SEXT_B"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(15), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1), Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static S1943: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P322: Pattern = Pattern::new(("integers.td", 142, "semantics (x) => G_SEXT_INREG(x, 8)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }], nodes: S1943,
        guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SEXT_B"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P323: Pattern = Pattern::new(("integers.td", 143, "semantics (x) => G_SEXT_INREG(x, 16)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("SEXT_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(15), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1), Source::Immediate(Int(16))] },
    ], results: &[Source::Built(0)] });
static P324: Pattern = Pattern::new(("integers.td", 143, "semantics (x) => G_SEXT_INREG(x, 16)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(16)), class: 2 }], nodes: S1943,
        guard: Call(B::And, S1984), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SEXT_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P325: Pattern = Pattern::new(("integers.td", 144, "semantics (x) => G_AND(x, 0xffff)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("ZEXT_H"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(15), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(65535))] },
    ], results: &[Source::Built(0)] });
static P326: Pattern = Pattern::new(("integers.td", 144, "semantics (x) => G_AND(x, 0xffff)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(65535)), class: 0 }], nodes: S1733, guard: Call(B::And, S1984),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ZEXT_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P327: Pattern = Pattern::new(("integers.td", 145, "semantics (x, y) => G_ROLW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("ROLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1083: &[Node] = &[
        Node { head: Head::Target("G_ROLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P328: Pattern = Pattern::new(("integers.td", 145, "semantics (x, y) => G_ROLW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1083, guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("ROLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P329: Pattern = Pattern::new(("integers.td", 146, "semantics (x, y) => G_RORW(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("RORW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1085: &[Node] = &[
        Node { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P330: Pattern = Pattern::new(("integers.td", 146, "semantics (x, y) => G_RORW(x, y)"), Role::Select,
    LeftSide { slots: S1087, nodes: S1085, guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("RORW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2054: &[Build] = &[
        Build { head: Head::Target("G_RORW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P331: Pattern = Pattern::new(("integers.td", 148, "semantics (x, k) => G_RORW(x, k)"), Role::Semantics,
    LeftSide { slots: S1648, nodes: &[
        Node { head: Head::Target("RORIW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1908) },
    RightSide { steps: S2054, results: &[Source::Built(0)] });
static S1931: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Constant, class: 2 }];
static P332: Pattern = Pattern::new(("integers.td", 148, "semantics (x, k) => G_RORW(x, k)"), Role::Select,
    LeftSide { slots: S1931, nodes: S1085, guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1908) },
    RightSide { steps: &[
        Build { head: Head::Target("RORIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P333: Pattern = Pattern::new(("integers.td", 150, "semantics (x) => G_CLZW(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("CLZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Target("G_CLZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1095: &[Node] = &[
        Node { head: Head::Target("G_CLZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P334: Pattern = Pattern::new(("integers.td", 150, "semantics (x) => G_CLZW(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S1095, guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Target("CLZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P335: Pattern = Pattern::new(("integers.td", 151, "semantics (x) => G_CTZW(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("CTZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Target("G_CTZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1097: &[Node] = &[
        Node { head: Head::Target("G_CTZW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P336: Pattern = Pattern::new(("integers.td", 151, "semantics (x) => G_CTZW(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S1097, guard: Call(B::And, &[On(2), On(15)]), condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Target("CTZW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1742: &[Expr] = &[Int(0), Call(B::ValueOf, &[Int(2)])];
static P337: Pattern = Pattern::new(("integers.td", 153,
      "select G_ROTL(x, c: const) => RORI(x, (0 - c) & (XLen - 1))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S649, guard: Call(B::And, S1984),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("RORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(Use(&D_SXLEN, &[]),
                Call(B::BitAnd, &[Call(B::Subtract, S1742), Call(B::Subtract, S464)]))] },
    ], results: &[Source::Built(0)] });
static P338: Pattern = Pattern::new(("integers.td", 154, "select G_ROLW(x, c: const) => RORIW(x, (0 - c) & 31)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "c", kind: SlotKind::Constant, class: 2 }], nodes: S1083, guard: Call(B::And, &[On(2), On(15)]),
        condition: Call(B::And, S1905) },
    RightSide { steps: &[
        Build { head: Head::Target("RORIW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1),
              Source::Constant(Use(&D_SXLEN, &[]), Call(B::BitAnd, &[Call(B::Subtract, S1742), Int(31)]))] },
    ], results: &[Source::Built(0)] });
static P339: Pattern = Pattern::new(("integers.td", 155, "select G_SEXT(x: s16) => G_TRUNC(SEXT_H(G_ANYEXT(x)))"),
    Role::Select,
    LeftSide { slots: S667, nodes: S1409, guard: Call(B::And, &[On(15), Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("SEXT_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S2072: &[Expr] = &[On(15), Call(B::Equal, S565)];
static P340: Pattern = Pattern::new(("integers.td", 156, "select G_ZEXT(x: s16) => G_TRUNC(ZEXT_H(G_ANYEXT(x)))"),
    Role::Select,
    LeftSide { slots: S667, nodes: S1403, guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("ZEXT_H"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P341: Pattern = Pattern::new(("control.td", 9, "semantics (p) => G_BRINDIRECT(p)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "p", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("JR"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::Pointer, &[Int(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BRINDIRECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static S2075: &[Slot] = &[Slot { name: "p", kind: SlotKind::Register, class: 0 }];
static P342: Pattern = Pattern::new(("control.td", 9, "semantics (p) => G_BRINDIRECT(p)"), Role::Select,
    LeftSide { slots: S2075, nodes: &[
        Node { head: Head::Generic(G_BRINDIRECT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Call(B::Equal, S869), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("JR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(0)] },
    ], results: &[] });
static P343: Pattern = Pattern::new(("control.td", 20, "semantics (a, b, x, y) => G_SELECT(G_ICMP(ne, a, b), x, y)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 1 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 3 },
          Slot { name: "y", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("SELECT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: On(11), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, S1580), Call(B::Equal, S1534)]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(4)])])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]), Call(B::Equal, S1638)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103,
            operands: &[Source::Immediate(Int(33)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0), Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(1)] });
static P344: Pattern = Pattern::new(("control.td", 20, "semantics (a, b, x, y) => G_SELECT(G_ICMP(ne, a, b), x, y)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 3 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 5, 6] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[On(11), Call(B::Equal, S600)]), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(3), Source::Slot(4), Source::Slot(5), Source::Slot(6)] },
    ], results: &[Source::Built(0)] });
static S2082: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 1 }, Slot { name: "b", kind: SlotKind::Register, class: 2 },
    Slot { name: "x", kind: SlotKind::Register, class: 3 }, Slot { name: "y", kind: SlotKind::Register, class: 4 }];
static S2084: &[Expr] = &[Call(B::Equal, S1580), Call(B::Equal, S1534)];
static S2085: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(4)])];
static S2090: &[Source] = &[Source::Immediate(Int(33)), Source::Slot(1), Source::Slot(2)];
static S2091: &[Source] = &[Source::Built(0), Source::Slot(3), Source::Slot(4)];
static P345: Pattern = Pattern::new(("control.td", 23, "semantics (a, b, x, y) => G_SELECT(G_ICMP(ne, a, b), x, y)"),
    Role::Semantics,
    LeftSide { slots: S2082, nodes: &[
        Node { head: Head::Target("SELECT_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, S2084), Call(B::Equal, S2085)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))])]), Call(B::Equal, S1638)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S2090 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S2091 },
    ], results: &[Source::Built(1)] });
static S2093: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 2 },
    Slot { name: "a", kind: SlotKind::Register, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 3 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S2094: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 5, 6] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ];
static S2096: &[Source] = &[Source::Slot(3), Source::Slot(4), Source::Slot(5), Source::Slot(6)];
static P346: Pattern = Pattern::new(("control.td", 23, "semantics (a, b, x, y) => G_SELECT(G_ICMP(ne, a, b), x, y)"),
    Role::Select,
    LeftSide { slots: S2093, nodes: S2094, guard: Call(B::And, &[On(12), Call(B::Equal, S608)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2096 },
    ], results: &[Source::Built(0)] });
static S1935: &[Source] = &[Source::Built(0), Source::Slot(2)];
static P347: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }],
        nodes: &[
        Node { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(32)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1935 },
    ], results: &[] });
static P348: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(4)] },
    ], results: &[] });
static S2099: &[Expr] = &[Call(B::And, S2084), Call(B::Equal, S2085)];
static P349: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Semantics,
    LeftSide { slots: S2082, nodes: &[
        Node { head: Head::Target("SELECT_EQ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2099), Call(B::Equal, S1637)]), Call(B::Equal, S1638)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103,
            operands: &[Source::Immediate(Int(32)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S2091 },
    ], results: &[Source::Built(1)] });
static P350: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 3 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S2094, guard: Call(B::Equal, S876),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_EQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2096 },
    ], results: &[Source::Built(0)] });
static S2121: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 2 },
    Slot { name: "a", kind: SlotKind::Register, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 3 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P351: Pattern = Pattern::new(("control.td", 37, "select G_SELECT(G_ICMP(predicate, a, b), x: s32, y) => \
      G_TRUNC(choose(a, b, G_ANYEXT(x), G_ANYEXT(y))) if RV64"), Role::Select,
    LeftSide { slots: S2121, nodes: S2094, guard: Call(B::And, S621), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(6)] },
        Build { head: Head::Target("SELECT_EQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Slot(3), Source::Slot(4), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S2106: &[Slot] = &[Slot { name: "a", kind: SlotKind::Register, class: 0 },
    Slot { name: "b", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }];
static S2108: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))];
static P352: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Semantics,
    LeftSide { slots: S2106, nodes: &[
        Node { head: Head::Target("BNE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S2108)],
            operands: &[Source::Immediate(Int(33)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1935 },
    ], results: &[] });
static S2113: &[Node] = &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S2114: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Slot(4)];
static P353: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(33)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S2113, guard: Bool(true), condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BNE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2114 },
    ], results: &[] });
static S2117: &[Expr] = &[Call(B::And, S2099), Call(B::Equal, S1637)];
static S2103: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S2090 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S2091 },
    ];
static P354: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Semantics,
    LeftSide { slots: S2082, nodes: &[
        Node { head: Head::Target("SELECT_NE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2117), Call(B::Equal, S1638)]) },
    RightSide { steps: S2103, results: &[Source::Built(1)] });
static P355: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Select,
    LeftSide { slots: S2093, nodes: S2094, guard: Call(B::Equal, S876), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_NE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2096 },
    ], results: &[Source::Built(0)] });
static S2124: &[Source] = &[Source::Slot(3), Source::Slot(4), Source::Built(0), Source::Built(1)];
static P356: Pattern = Pattern::new(("control.td", 37, "select G_SELECT(G_ICMP(predicate, a, b), x: s32, y) => \
      G_TRUNC(choose(a, b, G_ANYEXT(x), G_ANYEXT(y))) if RV64"), Role::Select,
    LeftSide { slots: S2093, nodes: S2094, guard: Call(B::And, S621), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(6)] },
        Build { head: Head::Target("SELECT_NE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2124 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S2127: &[Expr] = &[Call(B::WithElement, S2108)];
static P357: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Semantics,
    LeftSide { slots: S2106, nodes: &[
        Node { head: Head::Target("BLT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2127,
            operands: &[Source::Immediate(Int(40)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1935 },
    ], results: &[] });
static P358: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S2113, guard: Bool(true), condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BLT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2114 },
    ], results: &[] });
static S2133: &[Expr] = &[Call(B::And, S2117), Call(B::Equal, S1638)];
static P359: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Semantics,
    LeftSide { slots: S2082, nodes: &[
        Node { head: Head::Target("SELECT_LT"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S2133) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1834 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S2091 },
    ], results: &[Source::Built(1)] });
static P360: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 3 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S2094, guard: Call(B::Equal, S876),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_LT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2096 },
    ], results: &[Source::Built(0)] });
static S2143: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 2 },
    Slot { name: "a", kind: SlotKind::Register, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 3 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P361: Pattern = Pattern::new(("control.td", 37, "select G_SELECT(G_ICMP(predicate, a, b), x: s32, y) => \
      G_TRUNC(choose(a, b, G_ANYEXT(x), G_ANYEXT(y))) if RV64"), Role::Select,
    LeftSide { slots: S2143, nodes: S2094, guard: Call(B::And, S621), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(6)] },
        Build { head: Head::Target("SELECT_LT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2124 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P362: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Semantics,
    LeftSide { slots: S2106, nodes: &[
        Node { head: Head::Target("BGE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2127,
            operands: &[Source::Immediate(Int(39)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1935 },
    ], results: &[] });
static P363: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S2113, guard: Bool(true), condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BGE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2114 },
    ], results: &[] });
static P364: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Semantics,
    LeftSide { slots: S2082, nodes: &[
        Node { head: Head::Target("SELECT_GE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S2133) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103,
            operands: &[Source::Immediate(Int(39)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S2091 },
    ], results: &[Source::Built(1)] });
static P365: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 3 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S2094, guard: Call(B::Equal, S876),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_GE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2096 },
    ], results: &[Source::Built(0)] });
static S2154: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 2 },
    Slot { name: "a", kind: SlotKind::Register, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 3 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P366: Pattern = Pattern::new(("control.td", 37, "select G_SELECT(G_ICMP(predicate, a, b), x: s32, y) => \
      G_TRUNC(choose(a, b, G_ANYEXT(x), G_ANYEXT(y))) if RV64"), Role::Select,
    LeftSide { slots: S2154, nodes: S2094, guard: Call(B::And, S621), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(6)] },
        Build { head: Head::Target("SELECT_GE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2124 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P367: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Semantics,
    LeftSide { slots: S2106, nodes: &[
        Node { head: Head::Target("BLTU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2127,
            operands: &[Source::Immediate(Int(36)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1935 },
    ], results: &[] });
static P368: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S2113, guard: Bool(true), condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BLTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2114 },
    ], results: &[] });
static P369: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Semantics,
    LeftSide { slots: S2082, nodes: &[
        Node { head: Head::Target("SELECT_LTU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S2133) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103, operands: S1841 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S2091 },
    ], results: &[Source::Built(1)] });
static P370: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 3 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S2094, guard: Call(B::Equal, S876),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_LTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2096 },
    ], results: &[Source::Built(0)] });
static S2164: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(36)), class: 2 },
    Slot { name: "a", kind: SlotKind::Register, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 3 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P371: Pattern = Pattern::new(("control.td", 37, "select G_SELECT(G_ICMP(predicate, a, b), x: s32, y) => \
      G_TRUNC(choose(a, b, G_ANYEXT(x), G_ANYEXT(y))) if RV64"), Role::Select,
    LeftSide { slots: S2164, nodes: S2094, guard: Call(B::And, S621), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(6)] },
        Build { head: Head::Target("SELECT_LTU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2124 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P372: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Semantics,
    LeftSide { slots: S2106, nodes: &[
        Node { head: Head::Target("BGEU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1664) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2127,
            operands: &[Source::Immediate(Int(35)), Source::Slot(0), Source::Slot(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1935 },
    ], results: &[] });
static P373: Pattern = Pattern::new(("control.td", 35,
      "semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S2113, guard: Bool(true), condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BGEU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2114 },
    ], results: &[] });
static P374: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Semantics,
    LeftSide { slots: S2082, nodes: &[
        Node { head: Head::Target("SELECT_GEU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S2133) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1103,
            operands: &[Source::Immediate(Int(35)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S2091 },
    ], results: &[Source::Built(1)] });
static P375: Pattern = Pattern::new(("control.td", 36,
      "semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 3 },
          Slot { name: "b", kind: SlotKind::Register, class: 3 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S2094, guard: Call(B::Equal, S876),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_GEU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2096 },
    ], results: &[Source::Built(0)] });
static S2175: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 2 },
    Slot { name: "a", kind: SlotKind::Register, class: 3 }, Slot { name: "b", kind: SlotKind::Register, class: 3 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static P376: Pattern = Pattern::new(("control.td", 37, "select G_SELECT(G_ICMP(predicate, a, b), x: s32, y) => \
      G_TRUNC(choose(a, b, G_ANYEXT(x), G_ANYEXT(y))) if RV64"), Role::Select,
    LeftSide { slots: S2175, nodes: S2094, guard: Call(B::And, S621), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(5)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(6)] },
        Build { head: Head::Target("SELECT_GEU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2124 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P377: Pattern = Pattern::new(("control.td", 40, "select G_BRCOND(condition, to) => BNE(condition, 0, to)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "condition", kind: SlotKind::Register, class: 0 },
          Slot { name: "to", kind: SlotKind::Any, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::Equal, S876), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BNE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(0), Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(1)] },
    ], results: &[] });
static P378: Pattern = Pattern::new(("control.td", 41, "select G_BRCOND(G_ICMP(sgt, a, -1), to) => BGE(a, 0, to)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 2 },
          Slot { name: "to", kind: SlotKind::Any, class: 4 }], nodes: S2113, guard: Bool(true),
        condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BGE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(2), Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(4)] },
    ], results: &[] });
static P379: Pattern = Pattern::new(("control.td", 42, "select G_BRCOND(G_ICMP(slt, a, 1), to) => BGE(0, a, to)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(40)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(1)), class: 2 },
          Slot { name: "to", kind: SlotKind::Any, class: 4 }], nodes: S2113, guard: Bool(true),
        condition: Call(B::Equal, S1646) },
    RightSide { steps: &[
        Build { head: Head::Target("BGE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(2), Source::Slot(4)] },
    ], results: &[] });
static S1629: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P380: Pattern = Pattern::new(("control.td", 43, "select G_SELECT(condition, x, y) => \
      G_TRUNC(SELECT_NE(condition, 0, G_ANYEXT(x), G_ANYEXT(y))) if x.width <= XLen"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "condition", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: S1629,
        guard: Call(B::And, &[Call(B::LessOrEqual, S1034), Call(B::Equal, S959)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(3)] },
        Build { head: Head::Target("SELECT_NE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(1),
              Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Built(0), Source::Built(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S2188: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "condition", kind: SlotKind::Register, class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S2095: &[Expr] = &[On(11), Call(B::Equal, S600)];
static P381: Pattern = Pattern::new(("control.td", 44,
      "select G_SELECT(condition, x, y) => SELECT_S(condition, 0, x, y)"), Role::Select,
    LeftSide { slots: S2188, nodes: S1629, guard: Call(B::And, &[Call(B::And, S2095), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1),
              Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S2104: &[Expr] = &[On(12), Call(B::Equal, S608)];
static S2193: &[Source] = &[Source::Slot(1), Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(2),
    Source::Slot(3)];
static P382: Pattern = Pattern::new(("control.td", 45,
      "select G_SELECT(condition, x, y) => SELECT_D(condition, 0, x, y)"), Role::Select,
    LeftSide { slots: S2188, nodes: S1629, guard: Call(B::And, &[Call(B::And, S2104), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SELECT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2193 },
    ], results: &[Source::Built(0)] });
static P383: Pattern = Pattern::new(("control.td", 47, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("UNIMP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P384: Pattern = Pattern::new(("control.td", 47, "semantics () => G_TRAP()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("UNIMP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P385: Pattern = Pattern::new(("control.td", 48, "semantics () => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("EBREAK"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P386: Pattern = Pattern::new(("control.td", 48, "semantics () => G_DEBUGTRAP()"), Role::Select,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("EBREAK"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S895: &[Slot] = &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 }];
static S896: &[Node] = &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ];
static S898: &[Expr] = &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(0), Int(256)])];
static P387: Pattern = Pattern::new(("control.td", 51,
      "select G_UBSANTRAP(code) => NUMBERED_TRAP(code) if code in 0..256"), Role::Select,
    LeftSide { slots: S895, nodes: S896, guard: Bool(true), condition: Call(B::In, S898) },
    RightSide { steps: &[
        Build { head: Head::Target("NUMBERED_TRAP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Constant(Use(&D_SXLEN, &[]), Call(B::ValueOf, &[Int(0)]))] },
    ], results: &[] });
static S858: &[Expr] = &[Call(B::Ordering, &[]), Int(3)];
static S859: &[Expr] = &[Call(B::Ordering, &[]), Int(4)];
static D_ACCESSES_BITS: Definition = Definition { name: "accesses_bits", body: Call(B::And, &[Call(B::And,
          &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Bound(0)]), Call(B::Not, &[Call(B::AtLeast, S858)])]),
        Call(B::Not, &[Call(B::AtLeast, S859)])]) };
static S1640: &[Expr] = &[Call(B::TypeOf, &[Int(1)])];
static P388: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("LB"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::Less, &[Int(8), Use(&D_XLEN, &[])]), Use(&D_ACCESSES_BITS, &[Int(8)])]),
      condition: Call(B::And, &[Call(B::And,
            &[Call(B::Equal, S1637), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::Pointer, &[Int(0)])])]),
          Call(B::Equal, S1646)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2209: &[Expr] = &[Int(8), Use(&D_XLEN, &[])];
static P389: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And,
            &[Call(B::And, &[Call(B::Less, S2209), Use(&D_ACCESSES_BITS, &[Int(8)])]), Call(B::Equal, S876)]),
          Call(B::Equal, S842)]), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2207: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S2223: &[Expr] = &[Call(B::Less, S2209), Use(&D_ACCESSES_BITS, &[Int(8)])];
static S2217: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::Pointer, &[Int(0)])];
static P390: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("LBU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2223), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1637), Call(B::Equal, S2217)]), Call(B::Equal, S1646)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2221: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static P391: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2223), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
      condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LBU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2228: &[Expr] = &[Call(B::Equal, S1637), Call(B::Equal, S2217)];
static S2220: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ];
static P392: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("LH"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::Less, &[Int(16), Use(&D_XLEN, &[])]), Use(&D_ACCESSES_BITS, &[Int(16)])]),
      condition: Call(B::And, &[Call(B::And, S2228), Call(B::Equal, S1646)]) },
    RightSide { steps: S2220, results: &[Source::Built(1)] });
static S2222: &[Node] = &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S2236: &[Expr] = &[Int(16), Use(&D_XLEN, &[])];
static P393: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2222, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::Less, S2236), Use(&D_ACCESSES_BITS, &[Int(16)])]), Call(B::Equal, S876)]),
            Call(B::Equal, S842)]), condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2240: &[Expr] = &[Call(B::Less, S2236), Use(&D_ACCESSES_BITS, &[Int(16)])];
static S2239: &[Expr] = &[Call(B::And, S2228), Call(B::Equal, S1646)];
static S2230: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ];
static P394: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("LHU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2240), condition: Call(B::And, S2239) },
    RightSide { steps: S2230, results: &[Source::Built(1)] });
static S2231: &[Node] = &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static P395: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2231,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2240), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LHU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S884: &[Expr] = &[Int(32), Use(&D_XLEN, &[])];
static P396: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("LW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::Less, S884), Use(&D_ACCESSES_BITS, &[Int(32)])]), condition: Call(B::And, S2239) },
    RightSide { steps: S2220, results: &[Source::Built(1)] });
static S2250: &[Expr] = &[Call(B::Less, S884), Use(&D_ACCESSES_BITS, &[Int(32)])];
static P397: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2222,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2250), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P398: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("LWU"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, S2250), On(2)]), condition: Call(B::And, S2239) },
    RightSide { steps: S2230, results: &[Source::Built(1)] });
static S2255: &[Expr] = &[Call(B::And, S2250), On(2)];
static P399: Pattern = Pattern::new(("memory.td", 25,
      "semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2231,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2255), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LWU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2248: &[Node] = &[
        Node { head: Head::Target("LW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P400: Pattern = Pattern::new(("memory.td", 28,
      "semantics LW(p, k) => G_LOAD(G_PTR_ADD(p, k)) if RV32 && accesses_bits(32)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: S2248, guard: Call(B::And, &[On(1), Use(&D_ACCESSES_BITS, &[Int(32)])]),
        condition: Call(B::And, S2239) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2259: &[Expr] = &[On(1), Use(&D_ACCESSES_BITS, &[Int(32)])];
static S2253: &[Build] = &[
        Build { head: Head::Target("LW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ];
static P401: Pattern = Pattern::new(("memory.td", 28,
      "semantics LW(p, k) => G_LOAD(G_PTR_ADD(p, k)) if RV32 && accesses_bits(32)"), Role::Select,
    LeftSide { slots: S2221, nodes: &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2259), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
      condition: Call(B::Equal, S582) },
    RightSide { steps: S2253, results: &[Source::Built(0)] });
static S2260: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ];
static P402: Pattern = Pattern::new(("memory.td", 30,
      "semantics instruction(p, k) => G_LOAD(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("LD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Use(&D_ACCESSES_BITS, &[Int(64)]), On(2)]), condition: Call(B::And, S2239) },
    RightSide { steps: S2260, results: &[Source::Built(1)] });
static S2261: &[Node] = &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S2266: &[Expr] = &[Use(&D_ACCESSES_BITS, &[Int(64)]), On(2)];
static P403: Pattern = Pattern::new(("memory.td", 30,
      "semantics instruction(p, k) => G_LOAD(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2261,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2266), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2087: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))];
static P404: Pattern = Pattern::new(("memory.td", 30,
      "semantics instruction(p, k) => G_LOAD(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("FLW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Use(&D_ACCESSES_BITS, &[Int(32)]), On(11)]), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S2087), Call(B::Equal, S2217)]), Call(B::Equal, S1646)]) },
    RightSide { steps: S2260, results: &[Source::Built(1)] });
static S2271: &[Expr] = &[Use(&D_ACCESSES_BITS, &[Int(32)]), On(11)];
static P405: Pattern = Pattern::new(("memory.td", 30,
      "semantics instruction(p, k) => G_LOAD(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2261,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2271), Call(B::Equal, S600)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("FLW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2100: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))];
static P406: Pattern = Pattern::new(("memory.td", 30,
      "semantics instruction(p, k) => G_LOAD(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2207, nodes: &[
        Node { head: Head::Target("FLD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Use(&D_ACCESSES_BITS, &[Int(64)]), On(12)]), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S2100), Call(B::Equal, S2217)]), Call(B::Equal, S1646)]) },
    RightSide { steps: S2260, results: &[Source::Built(1)] });
static S2278: &[Expr] = &[Use(&D_ACCESSES_BITS, &[Int(64)]), On(12)];
static P407: Pattern = Pattern::new(("memory.td", 30,
      "semantics instruction(p, k) => G_LOAD(G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2261,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2278), Call(B::Equal, S608)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("FLD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P408: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("SB"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_ACCESSES_BITS, &[Int(8)]), condition: Call(B::And, S2239) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Built(0)] },
    ], results: &[] });
static P409: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Use(&D_ACCESSES_BITS, &[Int(8)]), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
      condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(0), Source::Slot(2), Source::Slot(3)] },
    ], results: &[] });
static S2284: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Register, class: 2 }];
static S2286: &[Source] = &[Source::Slot(0), Source::Built(0)];
static P410: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2284, nodes: &[
        Node { head: Head::Target("SH"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_ACCESSES_BITS, &[Int(16)]), condition: Call(B::And, S2239) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S2286 },
    ], results: &[] });
static S2288: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static S2289: &[Node] = &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S2292: &[Source] = &[Source::Slot(0), Source::Slot(2), Source::Slot(3)];
static P411: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289, guard: Call(B::And,
          &[Call(B::And, &[Use(&D_ACCESSES_BITS, &[Int(16)]), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2292 },
    ], results: &[] });
static S2295: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1651 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S2286 },
    ];
static P412: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2284, nodes: &[
        Node { head: Head::Target("SW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Use(&D_ACCESSES_BITS, &[Int(32)]), condition: Call(B::And, S2239) },
    RightSide { steps: S2295, results: &[] });
static P413: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289, guard: Call(B::And,
          &[Call(B::And, &[Use(&D_ACCESSES_BITS, &[Int(32)]), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2292 },
    ], results: &[] });
static P414: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2284, nodes: &[
        Node { head: Head::Target("SD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::And, S2266), condition: Call(B::And, S2239) },
    RightSide { steps: S2295, results: &[] });
static S2267: &[Expr] = &[Call(B::And, S2266), Call(B::Equal, S876)];
static P415: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289, guard: Call(B::And, &[Call(B::And, S2267), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("SD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2292 },
    ], results: &[] });
static S2272: &[Expr] = &[Call(B::Equal, S2087), Call(B::Equal, S2217)];
static P416: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2284, nodes: &[
        Node { head: Head::Target("FSW"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::And, S2271), condition: Call(B::And, &[Call(B::And, S2272), Call(B::Equal, S1646)]) },
    RightSide { steps: S2295, results: &[] });
static S2274: &[Expr] = &[Call(B::And, S2271), Call(B::Equal, S600)];
static P417: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289, guard: Call(B::And, &[Call(B::And, S2274), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("FSW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2292 },
    ], results: &[] });
static S2279: &[Expr] = &[Call(B::Equal, S2100), Call(B::Equal, S2217)];
static P418: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Semantics,
    LeftSide { slots: S2284, nodes: &[
        Node { head: Head::Target("FSD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::And, S2278), condition: Call(B::And, &[Call(B::And, S2279), Call(B::Equal, S1646)]) },
    RightSide { steps: S2295, results: &[] });
static S2281: &[Expr] = &[Call(B::And, S2278), Call(B::Equal, S608)];
static P419: Pattern = Pattern::new(("memory.td", 33,
      "semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289, guard: Call(B::And, &[Call(B::And, S2281), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("FSD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2292 },
    ], results: &[] });
static P420: Pattern = Pattern::new(("memory.td", 39,
      "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2261, guard: Call(B::And, &[Call(B::And, S2223), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LBU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P421: Pattern = Pattern::new(("memory.td", 40, "select G_STORE(x, G_PTR_ADD(p, k: const)) => store(G_ANYEXT(x), \
      p, k) if accesses_bits(bits) && x.width < XLen"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2223), Call(B::Less, S1034)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(0)] },
        Build { head: Head::Target("SB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Built(0), Source::Slot(2), Source::Slot(3)] },
    ], results: &[] });
static P422: Pattern = Pattern::new(("memory.td", 39,
      "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2261, guard: Call(B::And, &[Call(B::And, S2240), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LHU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2318: &[Source] = &[Source::Built(0), Source::Slot(2), Source::Slot(3)];
static P423: Pattern = Pattern::new(("memory.td", 40, "select G_STORE(x, G_PTR_ADD(p, k: const)) => store(G_ANYEXT(x), \
      p, k) if accesses_bits(bits) && x.width < XLen"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2240), Call(B::Less, S1034)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(0)] },
        Build { head: Head::Target("SH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2318 },
    ], results: &[] });
static P424: Pattern = Pattern::new(("memory.td", 39,
      "select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if accesses_bits(bits)"), Role::Select,
    LeftSide { slots: S2221, nodes: S2261, guard: Call(B::And, &[Call(B::And, S2250), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Target("LW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P425: Pattern = Pattern::new(("memory.td", 40, "select G_STORE(x, G_PTR_ADD(p, k: const)) => store(G_ANYEXT(x), \
      p, k) if accesses_bits(bits) && x.width < XLen"), Role::Select,
    LeftSide { slots: S2288, nodes: S2289,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2250), Call(B::Less, S1034)]), Call(B::Equal, S842)]),
        condition: Call(B::Equal, S582) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(0)] },
        Build { head: Head::Target("SW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2318 },
    ], results: &[] });
static P426: Pattern = Pattern::new(("memory.td", 45, "semantics () => G_FENCE(4, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("FENCE_ACQUIRE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(4)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P427: Pattern = Pattern::new(("memory.td", 45, "semantics () => G_FENCE(4, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FENCE_ACQUIRE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P428: Pattern = Pattern::new(("memory.td", 46, "semantics () => G_FENCE(5, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("FENCE_RELEASE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(5)), Source::Immediate(Int(1))] },
    ], results: &[] });
static S2334: &[Node] = &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static P429: Pattern = Pattern::new(("memory.td", 46, "semantics () => G_FENCE(5, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(5)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 }], nodes: S2334, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FENCE_RELEASE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P430: Pattern = Pattern::new(("memory.td", 47, "semantics () => G_FENCE(6, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("FENCE_TSO"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(6)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P431: Pattern = Pattern::new(("memory.td", 47, "semantics () => G_FENCE(6, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(6)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 }], nodes: S2334, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FENCE_TSO"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P432: Pattern = Pattern::new(("memory.td", 48, "semantics () => G_FENCE(7, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("FENCE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P433: Pattern = Pattern::new(("memory.td", 48, "semantics () => G_FENCE(7, 1)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 }], nodes: S2334, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FENCE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P434: Pattern = Pattern::new(("memory.td", 49, "semantics () => G_FENCE(7, 0)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("NO_FENCE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(0))] },
    ], results: &[] });
static P435: Pattern = Pattern::new(("memory.td", 49, "semantics () => G_FENCE(7, 0)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 1 }], nodes: S2334, guard: Bool(true),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("NO_FENCE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S2355: &[Build] = &[
        Build { head: Head::Target("NO_FENCE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P436: Pattern = Pattern::new(("memory.td", 50, "select G_FENCE(ordering, 0) => NO_FENCE() if ordering in 4..7"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "ordering", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 1 }], nodes: S2334, guard: Bool(true),
        condition: Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(4), Int(7)])]) },
    RightSide { steps: S2355, results: &[] });
static P437: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("AMOSWAP_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)]), On(7)]), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1286), Call(B::Equal, S1637)]), Call(B::Equal, S2217)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2361: &[Expr] = &[Call(B::MemoryBits, &[]), Int(32)];
static P438: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S2361), On(7)]), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOSWAP_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2359: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }];
static S873: &[Expr] = &[Call(B::MemoryBits, &[]), Int(64)];
static S2363: &[Expr] = &[Call(B::Equal, S1286), Call(B::Equal, S1637)];
static S2365: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P439: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOSWAP_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::Equal, S873), On(7)]), On(2)]),
      condition: Call(B::And, &[Call(B::And, S2363), Call(B::Equal, S2217)]) },
    RightSide { steps: S2365, results: &[Source::Built(0)] });
static S2366: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static S2367: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_XCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2373: &[Expr] = &[Call(B::Equal, S873), On(7)];
static P440: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2367, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[Call(B::And, S2373), On(2)]), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOSWAP_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2368: &[Expr] = &[Call(B::Equal, S2361), On(7)];
static S2375: &[Expr] = &[Call(B::And, S2363), Call(B::Equal, S2217)];
static P441: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOADD_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P442: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2368), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOADD_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2376: &[Expr] = &[Call(B::And, S2373), On(2)];
static S2381: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P443: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2381, results: &[Source::Built(0)] });
static S2382: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P444: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2382,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2376), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P445: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOAND_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2383: &[Expr] = &[Call(B::And, S2368), Call(B::Equal, S876)];
static P446: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, S2383), Call(B::Equal, S842)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOAND_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2391: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P447: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOAND_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2391, results: &[Source::Built(0)] });
static S2392: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2387: &[Expr] = &[Call(B::And, S2376), Call(B::Equal, S876)];
static P448: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2392, guard: Call(B::And, &[Call(B::And, S2387), Call(B::Equal, S842)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOAND_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P449: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOOR_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2393: &[Expr] = &[Call(B::And, S2383), Call(B::Equal, S842)];
static P450: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2393), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOOR_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2399: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P451: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOOR_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2399, results: &[Source::Built(0)] });
static S2400: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2396: &[Expr] = &[Call(B::And, S2387), Call(B::Equal, S842)];
static P452: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2400, guard: Call(B::And, S2396), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOOR_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P453: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOXOR_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P454: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2393), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOXOR_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2405: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P455: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOXOR_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2405, results: &[Source::Built(0)] });
static S2406: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P456: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2406, guard: Call(B::And, S2396), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOXOR_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P457: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMAX_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_MAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P458: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_MAX), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2393), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMAX_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2411: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_MAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P459: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMAX_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2411, results: &[Source::Built(0)] });
static S2412: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_MAX), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P460: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2412, guard: Call(B::And, S2396), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMAX_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P461: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMIN_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_MIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P462: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_MIN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2393), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMIN_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2417: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_MIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P463: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMIN_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2417, results: &[Source::Built(0)] });
static S2418: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_MIN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P464: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2418, guard: Call(B::And, S2396), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMIN_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P465: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMAXU_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P466: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2393), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMAXU_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2423: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P467: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMAXU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2423, results: &[Source::Built(0)] });
static S2424: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P468: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2424, guard: Call(B::And, S2396), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMAXU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P469: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMINU_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2368), condition: Call(B::And, S2375) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMICRMW_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P470: Pattern = Pattern::new(("memory.td", 85, "semantics on_word(p, x) => op(p, x) if mem.bits == 32"),
    Role::Select,
    LeftSide { slots: S2366, nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2393), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMINU_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2429: &[Build] = &[
        Build { head: Head::Generic(G_ATOMICRMW_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P471: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Semantics,
    LeftSide { slots: S2359, nodes: &[
        Node { head: Head::Target("AMOMINU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2376), condition: Call(B::And, S2375) },
    RightSide { steps: S2429, results: &[Source::Built(0)] });
static S2430: &[Node] = &[
        Node { head: Head::Generic(G_ATOMICRMW_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P472: Pattern = Pattern::new(("memory.td", 86, "semantics on_double(p, x) => op(p, x) if mem.bits == 64"),
    Role::Select,
    LeftSide { slots: S2366, nodes: S2430, guard: Call(B::And, S2396), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("AMOMINU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1568: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3)];
static P473: Pattern = Pattern::new(("memory.td", 95,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 32"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 2 },
          Slot { name: "new", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("CMPXCHG_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::Equal, S2361), On(8)]), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S1286), Call(B::Equal, S1534)]), Call(B::Equal, S1637)]),
          Call(B::Equal, S2217)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1568 },
    ], results: &[Source::Built(0)] });
static S2436: &[Expr] = &[Call(B::Equal, S2361), On(8)];
static P474: Pattern = Pattern::new(("memory.td", 95,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 32"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 0 },
          Slot { name: "new", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2436), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPXCHG_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1568 },
    ], results: &[Source::Built(0)] });
static S2434: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "expected", kind: SlotKind::Register, class: 2 },
    Slot { name: "new", kind: SlotKind::Register, class: 3 }];
static S2437: &[Expr] = &[Call(B::Equal, S1286), Call(B::Equal, S1534)];
static S2440: &[Build] = &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1568 },
    ];
static P475: Pattern = Pattern::new(("memory.td", 98,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 64"), Role::Semantics,
    LeftSide { slots: S2434, nodes: &[
        Node { head: Head::Target("CMPXCHG_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::Equal, S873), On(8)]), On(2)]),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2437), Call(B::Equal, S1637)]), Call(B::Equal, S2217)]) },
    RightSide { steps: S2440, results: &[Source::Built(0)] });
static S2441: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "expected", kind: SlotKind::Register, class: 0 },
    Slot { name: "new", kind: SlotKind::Register, class: 0 }];
static S2442: &[Node] = &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ];
static S2447: &[Expr] = &[Call(B::Equal, S873), On(8)];
static P476: Pattern = Pattern::new(("memory.td", 98,
      "semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 64"), Role::Select,
    LeftSide { slots: S2441, nodes: S2442, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[Call(B::And, S2447), On(2)]), Call(B::Equal, S876)]), Call(B::Equal, S842)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPXCHG_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1568 },
    ], results: &[Source::Built(0)] });
static P477: Pattern = Pattern::new(("floats.td", 57, "semantics (x) => G_FPEXT(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_D_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::Equal, S2100), Call(B::Equal, S1070)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P478: Pattern = Pattern::new(("floats.td", 57, "semantics (x) => G_FPEXT(x)"), Role::Select,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S2104), Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P479: Pattern = Pattern::new(("floats.td", 58, "semantics (x) => G_FPTRUNC(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_S_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::Equal, S2087), Call(B::Equal, S1199)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P480: Pattern = Pattern::new(("floats.td", 58, "semantics (x) => G_FPTRUNC(x)"), Role::Select,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[On(12), Call(B::Equal, S600)]), Call(B::Equal, S611)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P481: Pattern = Pattern::new(("floats.td", 63, "semantics (low, high) => G_MERGE_VALUES(low, high)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "low", kind: SlotKind::Register, class: 1 },
          Slot { name: "high", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("BUILD_PAIR"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(12), On(1)]), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1580), Call(B::Equal, S2100)]), Call(B::Equal, S1638)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P482: Pattern = Pattern::new(("floats.td", 63, "semantics (low, high) => G_MERGE_VALUES(low, high)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "low", kind: SlotKind::Register, class: 1 },
          Slot { name: "high", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_MERGE_VALUES), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, &[On(12), On(1)]), Call(B::Equal, S608)]), Call(B::Equal, S959)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BUILD_PAIR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P483: Pattern = Pattern::new(("floats.td", 67, "semantics (x) => G_UNMERGE_VALUES(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }],
        nodes: &[
        Node { head: Head::Target("SPLIT_PAIR"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2] },
    ], guard: Call(B::And, &[On(12), On(1)]), condition: Call(B::And,
        &[Call(B::And, S1664), Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2)] },
    ], results: S615 });
static P484: Pattern = Pattern::new(("floats.td", 67, "semantics (x) => G_UNMERGE_VALUES(x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 }],
        nodes: &[
        Node { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, &[On(12), On(1)]), Call(B::Equal, S876)]), Call(B::Equal, S611)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SPLIT_PAIR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: S615 });
static P485: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FADD_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, &[Call(B::And, S1533), Call(B::Equal, S2087)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1546: &[Node] = &[
        Node { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P486: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1546, guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FADD_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2492: &[Build] = &[
        Build { head: Head::Generic(G_FADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P487: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::And, S1533), Call(B::Equal, S2100)]) },
    RightSide { steps: S2492, results: &[Source::Built(0)] });
static P488: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1546, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2491: &[Expr] = &[Call(B::And, S1533), Call(B::Equal, S2087)];
static P489: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FSUB_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, S2491) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1553: &[Node] = &[
        Node { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P490: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1553, guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSUB_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2495: &[Expr] = &[Call(B::And, S1533), Call(B::Equal, S2100)];
static S2498: &[Build] = &[
        Build { head: Head::Generic(G_FSUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P491: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FSUB_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, S2495) },
    RightSide { steps: S2498, results: &[Source::Built(0)] });
static P492: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1553, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSUB_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P493: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FMUL_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, S2491) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1557: &[Node] = &[
        Node { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P494: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1557, guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMUL_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2503: &[Build] = &[
        Build { head: Head::Generic(G_FMUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P495: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FMUL_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, S2495) },
    RightSide { steps: S2503, results: &[Source::Built(0)] });
static P496: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1557, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMUL_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P497: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FDIV_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, S2491) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1561: &[Node] = &[
        Node { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P498: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1561, guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FDIV_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2508: &[Build] = &[
        Build { head: Head::Generic(G_FDIV), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P499: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FDIV_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, S2495) },
    RightSide { steps: S2508, results: &[Source::Built(0)] });
static P500: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S1561, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FDIV_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P501: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FMIN_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, S2491) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMINIMUMNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P502: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FMINIMUMNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMIN_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2513: &[Build] = &[
        Build { head: Head::Generic(G_FMINIMUMNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P503: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FMIN_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, S2495) },
    RightSide { steps: S2513, results: &[Source::Built(0)] });
static S2514: &[Node] = &[
        Node { head: Head::Generic(G_FMINIMUMNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P504: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S2514, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMIN_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P505: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FMAX_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, S2491) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMAXIMUMNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P506: Pattern = Pattern::new(("floats.td", 74, "semantics single(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FMAXIMUMNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMAX_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2519: &[Build] = &[
        Build { head: Head::Generic(G_FMAXIMUMNUM), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P507: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FMAX_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, S2495) },
    RightSide { steps: S2519, results: &[Source::Built(0)] });
static S2520: &[Node] = &[
        Node { head: Head::Generic(G_FMAXIMUMNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P508: Pattern = Pattern::new(("floats.td", 75, "semantics double(x, y) => op(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S2520, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMAX_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static P509: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FSQRT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(11), condition: Call(B::And, &[Call(B::Equal, S1270), Call(B::Equal, S2087)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1571: &[Node] = &[
        Node { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P510: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Select,
    LeftSide { slots: S1570, nodes: S1571, guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSQRT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2526: &[Build] = &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P511: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FSQRT_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::Equal, S1270), Call(B::Equal, S2100)]) },
    RightSide { steps: S2526, results: &[Source::Built(0)] });
static P512: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Select,
    LeftSide { slots: S1570, nodes: S1571, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSQRT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2525: &[Expr] = &[Call(B::Equal, S1270), Call(B::Equal, S2087)];
static P513: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FNEG_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(11), condition: Call(B::And, S2525) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P514: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Select,
    LeftSide { slots: S1570, nodes: &[
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNEG_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2529: &[Expr] = &[Call(B::Equal, S1270), Call(B::Equal, S2100)];
static S2532: &[Build] = &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P515: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FNEG_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, S2529) },
    RightSide { steps: S2532, results: &[Source::Built(0)] });
static S2533: &[Node] = &[
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P516: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Select,
    LeftSide { slots: S1570, nodes: S2533, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNEG_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P517: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FABS_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(11), condition: Call(B::And, S2525) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P518: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Select,
    LeftSide { slots: S1570, nodes: &[
        Node { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FABS_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2538: &[Build] = &[
        Build { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P519: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FABS_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, S2529) },
    RightSide { steps: S2538, results: &[Source::Built(0)] });
static S2539: &[Node] = &[
        Node { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P520: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Select,
    LeftSide { slots: S1570, nodes: S2539, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FABS_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P521: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCLASS_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(11), condition: Call(B::And, &[Call(B::Equal, S1637), Call(B::Equal, S1070)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCLASS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1099: &[Node] = &[
        Node { head: Head::Target("G_FCLASS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S2544: &[Expr] = &[Call(B::Equal, S1637), Call(B::Equal, S1070)];
static P522: Pattern = Pattern::new(("floats.td", 79, "semantics single(x) => op(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S1099, guard: On(11), condition: Call(B::And, S2544) },
    RightSide { steps: &[
        Build { head: Head::Target("FCLASS_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2545: &[Build] = &[
        Build { head: Head::Target("G_FCLASS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P523: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCLASS_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::Equal, S1637), Call(B::Equal, S1199)]) },
    RightSide { steps: S2545, results: &[Source::Built(0)] });
static S2548: &[Expr] = &[Call(B::Equal, S1637), Call(B::Equal, S1199)];
static P524: Pattern = Pattern::new(("floats.td", 80, "semantics double(x) => op(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S1099, guard: On(12), condition: Call(B::And, S2548) },
    RightSide { steps: &[
        Build { head: Head::Target("FCLASS_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2515: &[Build] = &[
        Build { head: Head::Target("FMIN_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ];
static P525: Pattern = Pattern::new(("floats.td", 83, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FMINNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: S2515, results: &[Source::Built(0)] });
static S2550: &[Node] = &[
        Node { head: Head::Generic(G_FMINNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2517: &[Build] = &[
        Build { head: Head::Target("FMIN_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ];
static P526: Pattern = Pattern::new(("floats.td", 83, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S2550, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: S2517, results: &[Source::Built(0)] });
static S2521: &[Build] = &[
        Build { head: Head::Target("FMAX_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ];
static P527: Pattern = Pattern::new(("floats.td", 83, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: &[
        Node { head: Head::Generic(G_FMAXNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: S2521, results: &[Source::Built(0)] });
static S2551: &[Node] = &[
        Node { head: Head::Generic(G_FMAXNUM), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2523: &[Build] = &[
        Build { head: Head::Target("FMAX_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ];
static P528: Pattern = Pattern::new(("floats.td", 83, "select op(x, y) => instruction(x, y)"), Role::Select,
    LeftSide { slots: S634, nodes: S2551, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: S2523, results: &[Source::Built(0)] });
static P529: Pattern = Pattern::new(("floats.td", 86, "semantics madd(x, y, z) => G_FMA(x, y, z)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("FMADD_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: On(11), condition: Call(B::And, &[Call(B::And, S1550), Call(B::Equal, S2087)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1568 },
    ], results: &[Source::Built(0)] });
static S1574: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "z", kind: SlotKind::Register, class: 0 }];
static S1575: &[Node] = &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P530: Pattern = Pattern::new(("floats.td", 86, "semantics madd(x, y, z) => G_FMA(x, y, z)"), Role::Select,
    LeftSide { slots: S1574, nodes: S1575, guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMADD_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1568 },
    ], results: &[Source::Built(0)] });
static S2552: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "z", kind: SlotKind::Register, class: 3 }];
static S2554: &[Expr] = &[Call(B::And, S1550), Call(B::Equal, S2087)];
static P531: Pattern = Pattern::new(("floats.td", 87, "semantics msub(x, y, z) => G_FMA(x, y, G_FNEG(z))"),
    Role::Semantics,
    LeftSide { slots: S2552, nodes: &[
        Node { head: Head::Target("FMSUB_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: On(11), condition: Call(B::And, S2554) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Slot(1), Source::Slot(2), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P532: Pattern = Pattern::new(("floats.td", 87, "semantics msub(x, y, z) => G_FMA(x, y, G_FNEG(z))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "z", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[3], operands: &[4] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMSUB_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(4)] },
    ], results: &[Source::Built(0)] });
static P533: Pattern = Pattern::new(("floats.td", 88, "semantics nmsub(x, y, z) => G_FMA(G_FNEG(x), y, z)"),
    Role::Semantics,
    LeftSide { slots: S2552, nodes: &[
        Node { head: Head::Target("FNMSUB_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: On(11), condition: Call(B::And, S2554) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S2318 },
    ], results: &[Source::Built(1)] });
static P534: Pattern = Pattern::new(("floats.td", 88, "semantics nmsub(x, y, z) => G_FMA(G_FNEG(x), y, z)"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "z", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 4] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNMSUB_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2114 },
    ], results: &[Source::Built(0)] });
static P535: Pattern = Pattern::new(("floats.td", 89, "semantics nmadd(x, y, z) => G_FMA(G_FNEG(x), y, G_FNEG(z))"),
    Role::Semantics,
    LeftSide { slots: S2552, nodes: &[
        Node { head: Head::Target("FNMADD_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: On(11), condition: Call(B::And, S2554) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: &[Source::Built(0), Source::Slot(2), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P536: Pattern = Pattern::new(("floats.td", 89, "semantics nmadd(x, y, z) => G_FMA(G_FNEG(x), y, G_FNEG(z))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "z", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 4] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[5] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ], guard: Call(B::And, S2095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNMADD_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(5)] },
    ], results: &[Source::Built(0)] });
static S2555: &[Build] = &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S1568 },
    ];
static P537: Pattern = Pattern::new(("floats.td", 86, "semantics madd(x, y, z) => G_FMA(x, y, z)"), Role::Semantics,
    LeftSide { slots: S2552, nodes: &[
        Node { head: Head::Target("FMADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::And, S1550), Call(B::Equal, S2100)]) },
    RightSide { steps: S2555, results: &[Source::Built(0)] });
static P538: Pattern = Pattern::new(("floats.td", 86, "semantics madd(x, y, z) => G_FMA(x, y, z)"), Role::Select,
    LeftSide { slots: S1574, nodes: S1575, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1568 },
    ], results: &[Source::Built(0)] });
static S2577: &[Expr] = &[Call(B::And, S1550), Call(B::Equal, S2100)];
static S2558: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Built(0)];
static P539: Pattern = Pattern::new(("floats.td", 87, "semantics msub(x, y, z) => G_FMA(x, y, G_FNEG(z))"),
    Role::Semantics,
    LeftSide { slots: S2552, nodes: &[
        Node { head: Head::Target("FMSUB_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: On(12), condition: Call(B::And, S2577) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S2558 },
    ], results: &[Source::Built(1)] });
static S2560: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "z", kind: SlotKind::Register, class: 0 }];
static S2561: &[Node] = &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[3], operands: &[4] },
    ];
static S2562: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(4)];
static P540: Pattern = Pattern::new(("floats.td", 87, "semantics msub(x, y, z) => G_FMA(x, y, G_FNEG(z))"),
    Role::Select,
    LeftSide { slots: S2560, nodes: S2561, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FMSUB_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2562 },
    ], results: &[Source::Built(0)] });
static S2565: &[Build] = &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S2318 },
    ];
static P541: Pattern = Pattern::new(("floats.td", 88, "semantics nmsub(x, y, z) => G_FMA(G_FNEG(x), y, z)"),
    Role::Semantics,
    LeftSide { slots: S2552, nodes: &[
        Node { head: Head::Target("FNMSUB_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: On(12), condition: Call(B::And, S2577) },
    RightSide { steps: S2565, results: &[Source::Built(1)] });
static S2566: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "z", kind: SlotKind::Register, class: 0 }];
static S2567: &[Node] = &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 4] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ];
static P542: Pattern = Pattern::new(("floats.td", 88, "semantics nmsub(x, y, z) => G_FMA(G_FNEG(x), y, z)"),
    Role::Select,
    LeftSide { slots: S2566, nodes: S2567, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNMSUB_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2114 },
    ], results: &[Source::Built(0)] });
static S2570: &[Source] = &[Source::Built(0), Source::Slot(2), Source::Built(1)];
static P543: Pattern = Pattern::new(("floats.td", 89, "semantics nmadd(x, y, z) => G_FMA(G_FNEG(x), y, G_FNEG(z))"),
    Role::Semantics,
    LeftSide { slots: S2552, nodes: &[
        Node { head: Head::Target("FNMADD_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: On(12), condition: Call(B::And, S2577) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1077, operands: S2570 },
    ], results: &[Source::Built(2)] });
static S2572: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "z", kind: SlotKind::Register, class: 0 }];
static S2573: &[Node] = &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 3, 4] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[4], operands: &[5] },
        Node { head: Head::Generic(G_FNEG), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
    ];
static S2574: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Slot(5)];
static P544: Pattern = Pattern::new(("floats.td", 89, "semantics nmadd(x, y, z) => G_FMA(G_FNEG(x), y, G_FNEG(z))"),
    Role::Select,
    LeftSide { slots: S2572, nodes: S2573, guard: Call(B::And, S2104), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FNMADD_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2574 },
    ], results: &[Source::Built(0)] });
static P545: Pattern = Pattern::new(("floats.td", 92, "semantics FSGNJ_S(x, y) => G_FCOPYSIGN(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FSGNJ_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, &[Call(B::And, S2525), Call(B::Equal, S1072)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ], results: &[Source::Built(0)] });
static P546: Pattern = Pattern::new(("floats.td", 92, "semantics FSGNJ_S(x, y) => G_FCOPYSIGN(x, y)"), Role::Select,
    LeftSide { slots: S1799, nodes: &[
        Node { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, S2095), Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSGNJ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S2480: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))];
static S2589: &[Build] = &[
        Build { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1651 },
    ];
static P547: Pattern = Pattern::new(("floats.td", 93, "semantics FSGNJ_D(x, y) => G_FCOPYSIGN(x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FSGNJ_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::And, S2529), Call(B::Equal, S2480)]) },
    RightSide { steps: S2589, results: &[Source::Built(0)] });
static S2590: &[Node] = &[
        Node { head: Head::Generic(G_FCOPYSIGN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P548: Pattern = Pattern::new(("floats.td", 93, "semantics FSGNJ_D(x, y) => G_FCOPYSIGN(x, y)"), Role::Select,
    LeftSide { slots: S1799, nodes: S2590, guard: Call(B::And, &[Call(B::And, S2104), Call(B::Equal, S611)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FSGNJ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1651 },
    ], results: &[Source::Built(0)] });
static S1827: &[Source] = &[Source::Slot(2), Source::Constant(Use(&D_SXLEN, &[]), Int(32))];
static P549: Pattern = Pattern::new(("floats.td", 95,
      "select G_FCOPYSIGN(x: s32, y: s64) => FSGNJ_S(x, G_TRUNC(SRLI(y, 32))) if RV64"), Role::Select,
    LeftSide { slots: S1799, nodes: S2590, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[On(2), On(11)]), Call(B::Equal, S600)]), Call(B::Equal, S611)]),
            Call(B::Equal, S959)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SRLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S1827 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[Source::Built(0)] },
        Build { head: Head::Target("FSGNJ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S2601: &[Source] = &[Source::Slot(1), Source::Built(1)];
static P550: Pattern = Pattern::new(("floats.td", 96,
      "select G_FCOPYSIGN(x: s64, y: s32) => FSGNJ_D(x, SLLI(G_ANYEXT(y), 32)) if RV64"), Role::Select,
    LeftSide { slots: S1799, nodes: S2590, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[On(2), On(12)]), Call(B::Equal, S608)]), Call(B::Equal, S669)]),
            Call(B::Equal, &[Use(&D_SXLEN, &[]), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(2)] },
        Build { head: Head::Target("SLLI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])],
            operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Int(32))] },
        Build { head: Head::Target("FSGNJ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2601 },
    ], results: &[Source::Built(2)] });
static P551: Pattern = Pattern::new(("floats.td", 97,
      "select G_FCOPYSIGN(x: s32, y: s64) => { let (_, high) = SPLIT_PAIR(y); FSGNJ_S(x, high) }"), Role::Select,
    LeftSide { slots: S1799, nodes: S2590, guard: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Call(B::And, &[On(12), On(1)]), On(11)]), Call(B::Equal, S600)]),
                Call(B::Equal, S611)]), Call(B::Equal, &[Use(&D_SXLEN, &[]), Ty(Type::scalar(32))])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SPLIT_PAIR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S597, operands: &[Source::Slot(2)] },
        Build { head: Head::Target("FSGNJ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2601 },
    ], results: &[Source::Built(2)] });
static P552: Pattern = Pattern::new(("floats.td", 98,
      "select G_FCOPYSIGN(x: s64, y: s32) => FSGNJ_D(x, BUILD_PAIR(y, y))"), Role::Select,
    LeftSide { slots: S1799, nodes: S2590, guard: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Call(B::And, &[On(12), On(1)]), On(12)]), Call(B::Equal, S608)]),
                Call(B::Equal, S669)]), Call(B::Equal, S959)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BUILD_PAIR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[Source::Slot(2), Source::Slot(2)] },
        Build { head: Head::Target("FSGNJ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S893 },
    ], results: &[Source::Built(1)] });
static S1583: &[Source] = &[Source::Immediate(Int(1)), Source::Slot(1), Source::Slot(2)];
static P553: Pattern = Pattern::new(("floats.td", 103, "semantics equal(x, y) => G_FCMP(oeq, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, &[Call(B::And, S1832), Call(B::Equal, S1070)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1583 },
    ], results: &[Source::Built(0)] });
static S1588: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(1)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P554: Pattern = Pattern::new(("floats.td", 103, "semantics equal(x, y) => G_FCMP(oeq, x, y)"), Role::Select,
    LeftSide { slots: S1588, nodes: S1589,
        guard: Call(B::And, &[Call(B::And, &[On(11), Call(B::Equal, S876)]), Call(B::Equal, S669)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2623: &[Expr] = &[Call(B::And, S1832), Call(B::Equal, S1070)];
static S1595: &[Source] = &[Source::Immediate(Int(4)), Source::Slot(1), Source::Slot(2)];
static P555: Pattern = Pattern::new(("floats.td", 104, "semantics less(x, y) => G_FCMP(olt, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, S2623) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1595 },
    ], results: &[Source::Built(0)] });
static S1597: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S2625: &[Expr] = &[On(11), Call(B::Equal, S876)];
static P556: Pattern = Pattern::new(("floats.td", 104, "semantics less(x, y) => G_FCMP(olt, x, y)"), Role::Select,
    LeftSide { slots: S1597, nodes: S1589, guard: Call(B::And, &[Call(B::And, S2625), Call(B::Equal, S669)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S1600: &[Source] = &[Source::Immediate(Int(5)), Source::Slot(1), Source::Slot(2)];
static P557: Pattern = Pattern::new(("floats.td", 105, "semantics at_most(x, y) => G_FCMP(ole, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FLE_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(11), condition: Call(B::And, S2623) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1600 },
    ], results: &[Source::Built(0)] });
static S1602: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(5)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S2630: &[Expr] = &[Call(B::And, S2625), Call(B::Equal, S669)];
static P558: Pattern = Pattern::new(("floats.td", 105, "semantics at_most(x, y) => G_FCMP(ole, x, y)"), Role::Select,
    LeftSide { slots: S1602, nodes: S1589, guard: Call(B::And, S2630), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static P559: Pattern = Pattern::new(("floats.td", 106, "select G_FCMP(ogt, x, y) => less(y, x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(2)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S2630),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(3), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S2636: &[Source] = &[Source::Slot(3), Source::Slot(2)];
static P560: Pattern = Pattern::new(("floats.td", 107, "select G_FCMP(oge, x, y) => at_most(y, x)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(3)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S2630),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2636 },
    ], results: &[Source::Built(0)] });
static S1611: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(6)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P561: Pattern = Pattern::new(("floats.td", 108, "select G_FCMP(one, x, y) => OR(less(x, y), less(y, x))"),
    Role::Select,
    LeftSide { slots: S1611, nodes: S1589, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[On(11), On(11)]), Call(B::Equal, S669)]), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S615 },
    ], results: &[Source::Built(2)] });
static S1615: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(7)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S2641: &[Expr] = &[Call(B::And, &[On(11), On(11)]), Call(B::Equal, S669)];
static S2620: &[Source] = &[Source::Slot(2), Source::Slot(2)];
static P562: Pattern = Pattern::new(("floats.td", 109, "select G_FCMP(ord, x, y) => AND(equal(x, x), equal(y, y))"),
    Role::Select,
    LeftSide { slots: S1615, nodes: S1589, guard: Call(B::And, &[Call(B::And, S2641), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2620 },
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: &[Source::Slot(3), Source::Slot(3)] },
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S615 },
    ], results: &[Source::Built(2)] });
static P563: Pattern = Pattern::new(("floats.td", 111, "select G_FCMP(une, x, y) => negated(equal(x, y))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(14)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589,
        guard: Call(B::And, &[Call(B::And, &[On(11), Call(B::Equal, S669)]), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2648: &[Expr] = &[On(11), Call(B::Equal, S669)];
static P564: Pattern = Pattern::new(("floats.td", 112, "select G_FCMP(uge, x, y) => negated(less(x, y))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589,
        guard: Call(B::And, &[Call(B::And, S2648), Call(B::Equal, S876)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2652: &[Expr] = &[Call(B::And, S2648), Call(B::Equal, S876)];
static P565: Pattern = Pattern::new(("floats.td", 113, "select G_FCMP(ugt, x, y) => negated(at_most(x, y))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S2652),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static P566: Pattern = Pattern::new(("floats.td", 114, "select G_FCMP(ule, x, y) => negated(less(y, x))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(13)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S2652),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static P567: Pattern = Pattern::new(("floats.td", 115, "select G_FCMP(ult, x, y) => negated(at_most(y, x))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S2652),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2644: &[Expr] = &[Call(B::And, S2641), Call(B::Equal, S876)];
static P568: Pattern = Pattern::new(("floats.td", 116,
      "select G_FCMP(ueq, x, y) => negated(OR(less(x, y), less(y, x)))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S2644),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S615 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Constant(Use(&D_SXLEN, &[]), Int(1))] },
    ], results: &[Source::Built(3)] });
static S2645: &[Source] = &[Source::Slot(3), Source::Slot(3)];
static S2661: &[Source] = &[Source::Built(2), Source::Constant(Use(&D_SXLEN, &[]), Int(1))];
static P569: Pattern = Pattern::new(("floats.td", 117,
      "select G_FCMP(uno, x, y) => negated(AND(equal(x, x), equal(y, y)))"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S1589, guard: Call(B::And, S2644),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2620 },
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2645 },
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S615 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2661 },
    ], results: &[Source::Built(3)] });
static P570: Pattern = Pattern::new(("floats.td", 119,
      "select G_BRCOND(G_FCMP(predicate, x, y), to) => BEQ(opposite(x, y), 0, to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(14)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: On(11), condition: Call(B::Equal, S1072) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(4)] },
    ], results: &[] });
static S2666: &[Node] = &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S2667: &[Source] = &[Source::Built(0), Source::Constant(Use(&D_SXLEN, &[]), Int(0)), Source::Slot(4)];
static P571: Pattern = Pattern::new(("floats.td", 119,
      "select G_BRCOND(G_FCMP(predicate, x, y), to) => BEQ(opposite(x, y), 0, to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S2666, guard: On(11), condition: Call(B::Equal, S1072) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2667 },
    ], results: &[] });
static P572: Pattern = Pattern::new(("floats.td", 119,
      "select G_BRCOND(G_FCMP(predicate, x, y), to) => BEQ(opposite(x, y), 0, to)"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: S2666, guard: On(11), condition: Call(B::Equal, S1072) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2667 },
    ], results: &[] });
static S700: &[Node] = &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 2] },
    ];
static P573: Pattern = Pattern::new(("floats.td", 121, "select G_FCMP(uno, x, x) => negated(equal(x, x))"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: S700, guard: Call(B::And, S2652),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2620 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2624: &[Build] = &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1583 },
    ];
static P574: Pattern = Pattern::new(("floats.td", 103, "semantics equal(x, y) => G_FCMP(oeq, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, &[Call(B::And, S1832), Call(B::Equal, S1199)]) },
    RightSide { steps: S2624, results: &[Source::Built(0)] });
static P575: Pattern = Pattern::new(("floats.td", 103, "semantics equal(x, y) => G_FCMP(oeq, x, y)"), Role::Select,
    LeftSide { slots: S1588, nodes: S1589,
        guard: Call(B::And, &[Call(B::And, &[On(12), Call(B::Equal, S876)]), Call(B::Equal, S611)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2676: &[Expr] = &[Call(B::And, S1832), Call(B::Equal, S1199)];
static S2629: &[Build] = &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1595 },
    ];
static P576: Pattern = Pattern::new(("floats.td", 104, "semantics less(x, y) => G_FCMP(olt, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, S2676) },
    RightSide { steps: S2629, results: &[Source::Built(0)] });
static S2677: &[Expr] = &[On(12), Call(B::Equal, S876)];
static P577: Pattern = Pattern::new(("floats.td", 104, "semantics less(x, y) => G_FCMP(olt, x, y)"), Role::Select,
    LeftSide { slots: S1597, nodes: S1589, guard: Call(B::And, &[Call(B::And, S2677), Call(B::Equal, S611)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2633: &[Build] = &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S1600 },
    ];
static P578: Pattern = Pattern::new(("floats.td", 105, "semantics at_most(x, y) => G_FCMP(ole, x, y)"), Role::Semantics,
    LeftSide { slots: S1087, nodes: &[
        Node { head: Head::Target("FLE_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: On(12), condition: Call(B::And, S2676) },
    RightSide { steps: S2633, results: &[Source::Built(0)] });
static S2681: &[Expr] = &[Call(B::And, S2677), Call(B::Equal, S611)];
static P579: Pattern = Pattern::new(("floats.td", 105, "semantics at_most(x, y) => G_FCMP(ole, x, y)"), Role::Select,
    LeftSide { slots: S1602, nodes: S1589, guard: Call(B::And, S2681), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1280 },
    ], results: &[Source::Built(0)] });
static S2635: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(2)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P580: Pattern = Pattern::new(("floats.td", 106, "select G_FCMP(ogt, x, y) => less(y, x)"), Role::Select,
    LeftSide { slots: S2635, nodes: S1589, guard: Call(B::And, S2681), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2636 },
    ], results: &[Source::Built(0)] });
static S2638: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(3)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P581: Pattern = Pattern::new(("floats.td", 107, "select G_FCMP(oge, x, y) => at_most(y, x)"), Role::Select,
    LeftSide { slots: S2638, nodes: S1589, guard: Call(B::And, S2681), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2636 },
    ], results: &[Source::Built(0)] });
static P582: Pattern = Pattern::new(("floats.td", 108, "select G_FCMP(one, x, y) => OR(less(x, y), less(y, x))"),
    Role::Select,
    LeftSide { slots: S1611, nodes: S1589, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[On(12), On(12)]), Call(B::Equal, S611)]), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S615 },
    ], results: &[Source::Built(2)] });
static S2688: &[Expr] = &[Call(B::And, &[On(12), On(12)]), Call(B::Equal, S611)];
static P583: Pattern = Pattern::new(("floats.td", 109, "select G_FCMP(ord, x, y) => AND(equal(x, x), equal(y, y))"),
    Role::Select,
    LeftSide { slots: S1615, nodes: S1589, guard: Call(B::And, &[Call(B::And, S2688), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2620 },
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2645 },
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S615 },
    ], results: &[Source::Built(2)] });
static S2647: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(14)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P584: Pattern = Pattern::new(("floats.td", 111, "select G_FCMP(une, x, y) => negated(equal(x, y))"),
    Role::Select,
    LeftSide { slots: S2647, nodes: S1589,
        guard: Call(B::And, &[Call(B::And, &[On(12), Call(B::Equal, S611)]), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2651: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S2693: &[Expr] = &[On(12), Call(B::Equal, S611)];
static P585: Pattern = Pattern::new(("floats.td", 112, "select G_FCMP(uge, x, y) => negated(less(x, y))"), Role::Select,
    LeftSide { slots: S2651, nodes: S1589, guard: Call(B::And, &[Call(B::And, S2693), Call(B::Equal, S876)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2654: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S2696: &[Expr] = &[Call(B::And, S2693), Call(B::Equal, S876)];
static P586: Pattern = Pattern::new(("floats.td", 113, "select G_FCMP(ugt, x, y) => negated(at_most(x, y))"),
    Role::Select,
    LeftSide { slots: S2654, nodes: S1589, guard: Call(B::And, S2696), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2656: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(13)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P587: Pattern = Pattern::new(("floats.td", 114, "select G_FCMP(ule, x, y) => negated(less(y, x))"), Role::Select,
    LeftSide { slots: S2656, nodes: S1589, guard: Call(B::And, S2696), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2658: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P588: Pattern = Pattern::new(("floats.td", 115, "select G_FCMP(ult, x, y) => negated(at_most(y, x))"),
    Role::Select,
    LeftSide { slots: S2658, nodes: S1589, guard: Call(B::And, S2696), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static S2660: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S2691: &[Expr] = &[Call(B::And, S2688), Call(B::Equal, S876)];
static P589: Pattern = Pattern::new(("floats.td", 116,
      "select G_FCMP(ueq, x, y) => negated(OR(less(x, y), less(y, x)))"), Role::Select,
    LeftSide { slots: S2660, nodes: S1589, guard: Call(B::And, S2691), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2636 },
        Build { head: Head::Target("OR"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S615 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2661 },
    ], results: &[Source::Built(3)] });
static S2663: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P590: Pattern = Pattern::new(("floats.td", 117,
      "select G_FCMP(uno, x, y) => negated(AND(equal(x, x), equal(y, y)))"), Role::Select,
    LeftSide { slots: S2663, nodes: S1589, guard: Call(B::And, S2691), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2620 },
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2645 },
        Build { head: Head::Target("AND"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Use(&D_SXLEN, &[])], operands: S615 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2661 },
    ], results: &[Source::Built(3)] });
static S2665: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(14)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "to", kind: SlotKind::Any, class: 4 }];
static P591: Pattern = Pattern::new(("floats.td", 119,
      "select G_BRCOND(G_FCMP(predicate, x, y), to) => BEQ(opposite(x, y), 0, to)"), Role::Select,
    LeftSide { slots: S2665, nodes: S2666, guard: On(12), condition: Call(B::Equal, S2480) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2667 },
    ], results: &[] });
static S2669: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "to", kind: SlotKind::Any, class: 4 }];
static P592: Pattern = Pattern::new(("floats.td", 119,
      "select G_BRCOND(G_FCMP(predicate, x, y), to) => BEQ(opposite(x, y), 0, to)"), Role::Select,
    LeftSide { slots: S2669, nodes: S2666, guard: On(12), condition: Call(B::Equal, S2480) },
    RightSide { steps: &[
        Build { head: Head::Target("FLT_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2667 },
    ], results: &[] });
static S2671: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "to", kind: SlotKind::Any, class: 4 }];
static P593: Pattern = Pattern::new(("floats.td", 119,
      "select G_BRCOND(G_FCMP(predicate, x, y), to) => BEQ(opposite(x, y), 0, to)"), Role::Select,
    LeftSide { slots: S2671, nodes: S2666, guard: On(12), condition: Call(B::Equal, S2480) },
    RightSide { steps: &[
        Build { head: Head::Target("FLE_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S1280 },
        Build { head: Head::Target("BEQ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S2667 },
    ], results: &[] });
static S2673: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }];
static P594: Pattern = Pattern::new(("floats.td", 121, "select G_FCMP(uno, x, x) => negated(equal(x, x))"),
    Role::Select,
    LeftSide { slots: S2673, nodes: S700, guard: Call(B::And, S2696), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FEQ_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_SXLEN, &[])], operands: S2620 },
        Build { head: Head::Target("XORI"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1860 },
    ], results: &[Source::Built(1)] });
static P595: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_W_S_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(11), condition: Call(B::And, S2544) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1192: &[Node] = &[
        Node { head: Head::Target("FCVT_W_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P596: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1192, guard: On(11),
        condition: Call(B::And, &[Call(B::Equal, S1070), Call(B::Equal, S1637)]) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S716: &[Node] = &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P597: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S716, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::Equal, S884), On(11)]), Call(B::Equal, S876)]),
            Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P598: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_WU_S_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(11), condition: Call(B::And, S2544) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1211: &[Node] = &[
        Node { head: Head::Target("FCVT_WU_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2709: &[Expr] = &[Call(B::Equal, S1070), Call(B::Equal, S1637)];
static P599: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1211, guard: On(11), condition: Call(B::And, S2709) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S724: &[Node] = &[
        Node { head: Head::Generic(G_FPTOUI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2711: &[Expr] = &[Call(B::Equal, S884), On(11)];
static P600: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S724,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2711), Call(B::Equal, S876)]), Call(B::Equal, S669)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P601: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_L_S_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(11), On(2)]), condition: Call(B::And, S2544) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1228: &[Node] = &[
        Node { head: Head::Target("FCVT_L_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P602: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1228, guard: Call(B::And, &[On(11), On(2)]), condition: Call(B::And, S2709) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P603: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S716, guard: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Call(B::Equal, &[Int(64), Use(&D_XLEN, &[])]), On(11)]), On(2)]),
                Call(B::Equal, S876)]), Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P604: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_LU_S_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(11), On(2)]), condition: Call(B::And, S2544) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_S"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1239: &[Node] = &[
        Node { head: Head::Target("FCVT_LU_S"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P605: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1239, guard: Call(B::And, &[On(11), On(2)]), condition: Call(B::And, S2709) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2724: &[Expr] = &[Int(64), Use(&D_XLEN, &[])];
static P606: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S724, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S2724), On(11)]), On(2)]), Call(B::Equal, S876)]),
            Call(B::Equal, S669)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P607: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_W_D_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, S2548) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1198: &[Node] = &[
        Node { head: Head::Target("FCVT_W_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P608: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1198, guard: On(12),
        condition: Call(B::And, &[Call(B::Equal, S1199), Call(B::Equal, S1637)]) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P609: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S716, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::Equal, S884), On(12)]), Call(B::Equal, S876)]),
            Call(B::Equal, S611)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P610: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_WU_D_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: On(12), condition: Call(B::And, S2548) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1217: &[Node] = &[
        Node { head: Head::Target("FCVT_WU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2740: &[Expr] = &[Call(B::Equal, S1199), Call(B::Equal, S1637)];
static P611: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1217, guard: On(12), condition: Call(B::And, S2740) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2742: &[Expr] = &[Call(B::Equal, S884), On(12)];
static P612: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S724,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S2742), Call(B::Equal, S876)]), Call(B::Equal, S611)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P613: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_L_D_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(12), On(2)]), condition: Call(B::And, S2548) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1232: &[Node] = &[
        Node { head: Head::Target("FCVT_L_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P614: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1232, guard: Call(B::And, &[On(12), On(2)]), condition: Call(B::And, S2740) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P615: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S716, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S2724), On(12)]), On(2)]), Call(B::Equal, S876)]),
            Call(B::Equal, S611)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_L_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P616: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_LU_D_RTZ"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(12), On(2)]), condition: Call(B::And, S2548) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_D"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: S720 },
    ], results: &[Source::Built(0)] });
static S1243: &[Node] = &[
        Node { head: Head::Target("FCVT_LU_D"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P617: Pattern = Pattern::new(("floats.td", 138, "semantics instruction(x) => with_mode(x, toward_zero)"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1243, guard: Call(B::And, &[On(12), On(2)]), condition: Call(B::And, S2740) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2755: &[Expr] = &[Call(B::Equal, S2724), On(12)];
static P618: Pattern = Pattern::new(("floats.td", 139, "select op(x) => instruction(x) if bits == XLen"), Role::Select,
    LeftSide { slots: S667, nodes: S724, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[Call(B::And, S2755), On(2)]), Call(B::Equal, S876)]), Call(B::Equal, S611)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_LU_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1179: &[Node] = &[
        Node { head: Head::Target("G_FCVT_W_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2710: &[Build] = &[
        Build { head: Head::Target("FCVT_W_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P619: Pattern = Pattern::new(("floats.td", 143, "select on_word(x, toward_zero) => instruction(x) if RV64"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1179, guard: Call(B::And, &[On(2), On(11)]), condition: Call(B::And, S2544) },
    RightSide { steps: S2710, results: &[Source::Built(0)] });
static P620: Pattern = Pattern::new(("floats.td", 144,
      "select G_SEXT_INREG(one_use on_word(x, toward_zero), 32) => instruction(x) if RV64"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 3 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }], nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_FCVT_W_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: true,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[On(2), On(11)]), Call(B::Equal, S876)]), condition: Call(B::Equal, S1072) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1181: &[Node] = &[
        Node { head: Head::Target("G_FCVT_WU_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2717: &[Build] = &[
        Build { head: Head::Target("FCVT_WU_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P621: Pattern = Pattern::new(("floats.td", 143, "select on_word(x, toward_zero) => instruction(x) if RV64"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1181, guard: Call(B::And, &[On(2), On(11)]), condition: Call(B::And, S2544) },
    RightSide { steps: S2717, results: &[Source::Built(0)] });
static S2767: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_TOWARD_ZERO, &[])), class: 3 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 4 }];
static S2769: &[Expr] = &[Call(B::And, &[On(2), On(11)]), Call(B::Equal, S876)];
static P622: Pattern = Pattern::new(("floats.td", 144,
      "select G_SEXT_INREG(one_use on_word(x, toward_zero), 32) => instruction(x) if RV64"), Role::Select,
    LeftSide { slots: S2767, nodes: &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_FCVT_WU_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: true,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S2769), condition: Call(B::Equal, S1072) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_S_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S2741: &[Build] = &[
        Build { head: Head::Target("FCVT_W_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P623: Pattern = Pattern::new(("floats.td", 143, "select on_word(x, toward_zero) => instruction(x) if RV64"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1179, guard: Call(B::And, &[On(2), On(12)]), condition: Call(B::And, S2548) },
    RightSide { steps: S2741, results: &[Source::Built(0)] });
static S2768: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_FCVT_W_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: true,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static P624: Pattern = Pattern::new(("floats.td", 144,
      "select G_SEXT_INREG(one_use on_word(x, toward_zero), 32) => instruction(x) if RV64"), Role::Select,
    LeftSide { slots: S2767, nodes: S2768,
        guard: Call(B::And, &[Call(B::And, &[On(2), On(12)]), Call(B::Equal, S876)]),
        condition: Call(B::Equal, S2480) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_W_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S2748: &[Build] = &[
        Build { head: Head::Target("FCVT_WU_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P625: Pattern = Pattern::new(("floats.td", 143, "select on_word(x, toward_zero) => instruction(x) if RV64"),
    Role::Select,
    LeftSide { slots: S1178, nodes: S1181, guard: Call(B::And, &[On(2), On(12)]), condition: Call(B::And, S2548) },
    RightSide { steps: S2748, results: &[Source::Built(0)] });
static S2771: &[Node] = &[
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 4] },
        Node { head: Head::Target("G_FCVT_WU_RV64"), flags: Flags::from_bits_retain(0x0), has_one_use: true,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S2773: &[Expr] = &[Call(B::And, &[On(2), On(12)]), Call(B::Equal, S876)];
static P626: Pattern = Pattern::new(("floats.td", 144,
      "select G_SEXT_INREG(one_use on_word(x, toward_zero), 32) => instruction(x) if RV64"), Role::Select,
    LeftSide { slots: S2767, nodes: S2771, guard: Call(B::And, S2773), condition: Call(B::Equal, S2480) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_WU_D_RTZ"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P627: Pattern = Pattern::new(("floats.td", 149, "semantics long(x) => G_SITOFP(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_S_L"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(11), On(2)]),
      condition: Call(B::And, &[Call(B::Equal, S2087), Call(B::Equal, S1638)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P628: Pattern = Pattern::new(("floats.td", 149, "semantics long(x) => G_SITOFP(x)"), Role::Select,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, &[On(11), On(2)]), Call(B::Equal, S600)]), Call(B::Equal, S959)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_L"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2777: &[Expr] = &[Call(B::Equal, S2087), Call(B::Equal, S1638)];
static P629: Pattern = Pattern::new(("floats.td", 150, "semantics unsigned_long(x) => G_UITOFP(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_S_LU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(11), On(2)]), condition: Call(B::And, S2777) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2780: &[Expr] = &[Call(B::And, &[On(11), On(2)]), Call(B::Equal, S600)];
static P630: Pattern = Pattern::new(("floats.td", 150, "semantics unsigned_long(x) => G_UITOFP(x)"), Role::Select,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S2780), Call(B::Equal, S959)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_LU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2778: &[Build] = &[
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P631: Pattern = Pattern::new(("floats.td", 151, "semantics word(x) => G_SITOFP(x) if RV32"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_S_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(1), On(11)]), condition: Call(B::And, S2777) },
    RightSide { steps: S2778, results: &[Source::Built(0)] });
static S2779: &[Node] = &[
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P632: Pattern = Pattern::new(("floats.td", 151, "semantics word(x) => G_SITOFP(x) if RV32"), Role::Select,
    LeftSide { slots: S667, nodes: S2779, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[On(1), On(11)]), Call(B::Equal, S600)]), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2788: &[Node] = &[
        Node { head: Head::Target("FCVT_S_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S1934: &[Source] = &[Source::Slot(1), Source::Immediate(Int(32))];
static P633: Pattern = Pattern::new(("floats.td", 152, "semantics word(x) => G_SITOFP(G_SEXT_INREG(x, 32)) if RV64"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: S2788, guard: Call(B::And, &[On(2), On(11)]), condition: Call(B::And, S2777) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1934 },
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2598: &[Expr] = &[Call(B::And, &[On(2), On(11)]), Call(B::Equal, S600)];
static P634: Pattern = Pattern::new(("floats.td", 152, "semantics word(x) => G_SITOFP(G_SEXT_INREG(x, 32)) if RV64"),
    Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 3 }], nodes: &[
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, S2598), Call(B::Equal, S959)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S2784: &[Build] = &[
        Build { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Slot(1)] },
    ];
static P635: Pattern = Pattern::new(("floats.td", 153, "semantics unsigned_word(x) => G_UITOFP(x) if RV32"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_S_WU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(1), On(11)]), condition: Call(B::And, S2777) },
    RightSide { steps: S2784, results: &[Source::Built(0)] });
static S2785: &[Node] = &[
        Node { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2790: &[Expr] = &[Call(B::And, &[On(1), On(11)]), Call(B::Equal, S600)];
static P636: Pattern = Pattern::new(("floats.td", 153, "semantics unsigned_word(x) => G_UITOFP(x) if RV32"),
    Role::Select,
    LeftSide { slots: S667, nodes: S2785, guard: Call(B::And, &[Call(B::And, S2790), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_WU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2798: &[Node] = &[
        Node { head: Head::Target("FCVT_S_WU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static P637: Pattern = Pattern::new(("floats.td", 154,
      "semantics unsigned_word(x) => G_UITOFP(G_AND(x, 0xffffffff)) if RV64"), Role::Semantics,
    LeftSide { slots: S667, nodes: S2798, guard: Call(B::And, &[On(2), On(11)]), condition: Call(B::And, S2777) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1640, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(4294967295))] },
        Build { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2796: &[Expr] = &[Call(B::And, S2598), Call(B::Equal, S959)];
static P638: Pattern = Pattern::new(("floats.td", 154,
      "semantics unsigned_word(x) => G_UITOFP(G_AND(x, 0xffffffff)) if RV64"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Literal(Int(4294967295)), class: 1 }], nodes: &[
        Node { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S2796), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_S_WU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P639: Pattern = Pattern::new(("floats.td", 149, "semantics long(x) => G_SITOFP(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_D_L"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(12), On(2)]),
      condition: Call(B::And, &[Call(B::Equal, S2100), Call(B::Equal, S1638)]) },
    RightSide { steps: S2778, results: &[Source::Built(0)] });
static P640: Pattern = Pattern::new(("floats.td", 149, "semantics long(x) => G_SITOFP(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S2779, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[On(12), On(2)]), Call(B::Equal, S608)]), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_L"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2807: &[Expr] = &[Call(B::Equal, S2100), Call(B::Equal, S1638)];
static P641: Pattern = Pattern::new(("floats.td", 150, "semantics unsigned_long(x) => G_UITOFP(x)"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_D_LU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(12), On(2)]), condition: Call(B::And, S2807) },
    RightSide { steps: S2784, results: &[Source::Built(0)] });
static S2808: &[Expr] = &[Call(B::And, &[On(12), On(2)]), Call(B::Equal, S608)];
static P642: Pattern = Pattern::new(("floats.td", 150, "semantics unsigned_long(x) => G_UITOFP(x)"), Role::Select,
    LeftSide { slots: S667, nodes: S2785, guard: Call(B::And, &[Call(B::And, S2808), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_LU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P643: Pattern = Pattern::new(("floats.td", 151, "semantics word(x) => G_SITOFP(x) if RV32"), Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_D_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(1), On(12)]), condition: Call(B::And, S2807) },
    RightSide { steps: S2778, results: &[Source::Built(0)] });
static P644: Pattern = Pattern::new(("floats.td", 151, "semantics word(x) => G_SITOFP(x) if RV32"), Role::Select,
    LeftSide { slots: S667, nodes: S2779, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, &[On(1), On(12)]), Call(B::Equal, S608)]), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2814: &[Node] = &[
        Node { head: Head::Target("FCVT_D_W"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S2793: &[Build] = &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1640, operands: S1934 },
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ];
static P645: Pattern = Pattern::new(("floats.td", 152, "semantics word(x) => G_SITOFP(G_SEXT_INREG(x, 32)) if RV64"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: S2814, guard: Call(B::And, &[On(2), On(12)]), condition: Call(B::And, S2807) },
    RightSide { steps: S2793, results: &[Source::Built(1)] });
static S2794: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 3 }];
static S2795: &[Node] = &[
        Node { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S2604: &[Expr] = &[Call(B::And, &[On(2), On(12)]), Call(B::Equal, S608)];
static P646: Pattern = Pattern::new(("floats.td", 152, "semantics word(x) => G_SITOFP(G_SEXT_INREG(x, 32)) if RV64"),
    Role::Select,
    LeftSide { slots: S2794, nodes: S2795, guard: Call(B::And, &[Call(B::And, S2604), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_W"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P647: Pattern = Pattern::new(("floats.td", 153, "semantics unsigned_word(x) => G_UITOFP(x) if RV32"),
    Role::Semantics,
    LeftSide { slots: S667, nodes: &[
        Node { head: Head::Target("FCVT_D_WU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[On(1), On(12)]), condition: Call(B::And, S2807) },
    RightSide { steps: S2784, results: &[Source::Built(0)] });
static S2815: &[Expr] = &[Call(B::And, &[On(1), On(12)]), Call(B::Equal, S608)];
static P648: Pattern = Pattern::new(("floats.td", 153, "semantics unsigned_word(x) => G_UITOFP(x) if RV32"),
    Role::Select,
    LeftSide { slots: S667, nodes: S2785, guard: Call(B::And, &[Call(B::And, S2815), Call(B::Equal, S959)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_WU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2820: &[Node] = &[
        Node { head: Head::Target("FCVT_D_WU"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S2801: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(4294967295))];
static P649: Pattern = Pattern::new(("floats.td", 154,
      "semantics unsigned_word(x) => G_UITOFP(G_AND(x, 0xffffffff)) if RV64"), Role::Semantics,
    LeftSide { slots: S667, nodes: S2820, guard: Call(B::And, &[On(2), On(12)]), condition: Call(B::And, S2807) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1640, operands: S2801 },
        Build { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1077, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2803: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::Literal(Int(4294967295)), class: 1 }];
static S2804: &[Node] = &[
        Node { head: Head::Generic(G_UITOFP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3] },
    ];
static S2818: &[Expr] = &[Call(B::And, S2604), Call(B::Equal, S959)];
static P650: Pattern = Pattern::new(("floats.td", 154,
      "semantics unsigned_word(x) => G_UITOFP(G_AND(x, 0xffffffff)) if RV64"), Role::Select,
    LeftSide { slots: S2803, nodes: S2804, guard: Call(B::And, S2818), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("FCVT_D_WU"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S2485: &[Node] = &[
        Node { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2] },
    ];
static P651: Pattern = Pattern::new(("floats.td", 156,
      "select G_UNMERGE_VALUES(c: const) => (c & 0xffffffff, c >> 32) for [(s32, s64)] if RV32"), Role::Select,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "c", kind: SlotKind::Constant, class: 2 }],
        nodes: S2485, guard: Call(B::And, &[Call(B::In, S595), On(1)]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Call(B::BitAnd, &[Call(B::ValueOf, &[Int(2)]), Int(4294967295)])),
        Source::Constant(TypeAt(0), Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(2)]), Int(32)]))] });
