// Generated from rules/targets/x86.td by `gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table =
    Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&["$eflags", "fr32", "fr64", "gr16", "gr32", "gr64",
          "gr8", "vr128", "vr256"]);

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Feature, names: "x87", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "cmov", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "cx8", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "cx16", implies: &[2] },
    Switch { trigger: Trigger::Feature, names: "popcnt", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "lzcnt", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "bmi", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "sse", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "sse2", implies: &[7] },
    Switch { trigger: Trigger::Feature, names: "ssse3", implies: &[8] },
    Switch { trigger: Trigger::Feature, names: "sse4.1", implies: &[9] },
    Switch { trigger: Trigger::Feature, names: "sse4.2", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "avx", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "f16c", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "avx2", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "fma", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "avx512f", implies: &[14, 15, 13] },
    Switch { trigger: Trigger::Feature, names: "avx512bw", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "avx512cd", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "avx512dq", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "avx512vl", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "avx512vpopcntdq", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "soft-float", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "x86_64 amd64 x86_64h", implies: &[1, 2, 8, 23] },
    Switch { trigger: Trigger::Triple, names: "i386 i486 i586 i686", implies: &[23] },
    Switch { trigger: Trigger::Feature, names: "16bit-mode", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "32bit-mode", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "64bit-mode", implies: &[] },
    Switch { trigger: Trigger::System, names: "gnux32 muslx32", implies: &[] },
    Switch { trigger: Trigger::System, names: "darwin macos ios tvos watchos", implies: &[] },
    Switch { trigger: Trigger::System, names: "windows win32 mingw32 cygwin uefi", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "use-soft-float=true", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "alderlake arrowlake arrowlake-s arrowlake_s bdver4 broadwell \
        clearwaterforest core-avx2 core_4th_gen_avx core_4th_gen_avx_tsx core_5th_gen_avx core_5th_gen_avx_tsx \
        gracemont grandridge haswell lunarlake meteorlake pantherlake raptorlake sierraforest skylake wildcatlake \
        x86-64-v3 znver1 znver2 znver3", implies: &[0, 1, 3, 4, 5, 6, 14, 15] },
    Switch { trigger: Trigger::Cpu, names: "amdfam10 barcelona", implies: &[0, 1, 3, 4, 5, 8] },
    Switch { trigger: Trigger::Cpu, names: "athlon athlon-tbird i686 pentium2 pentium_ii pentium_pro pentiumpro",
        implies: &[0, 1, 2] },
    Switch { trigger: Trigger::Cpu,
        names: "athlon-4 athlon-mp athlon-xp c3-2 pentium3 pentium3m pentium_iii pentium_iii_no_xmm_regs",
        implies: &[0, 1, 2, 7] },
    Switch { trigger: Trigger::Cpu, names: "athlon-fx athlon64 athlon64-sse3 k8 k8-sse3 opteron opteron-sse3 pentium-m \
        pentium4 pentium4m pentium_4 pentium_4_sse3 pentium_m prescott x86-64 yonah", implies: &[0, 1, 2, 8] },
    Switch { trigger: Trigger::Cpu, names: "atom bonnell core2 core_2_duo_ssse3", implies: &[0, 1, 3, 9] },
    Switch { trigger: Trigger::Cpu, names: "atom_sse4_2 atom_sse4_2_movbe core_aes_pclmulqdq core_i7_sse4_2 corei7 \
        goldmont goldmont-plus goldmont_plus nehalem silvermont slm tremont westmere x86-64-v2",
        implies: &[0, 1, 3, 4, 10] },
    Switch { trigger: Trigger::Cpu, names: "bdver1", implies: &[0, 1, 3, 4, 5, 12] },
    Switch { trigger: Trigger::Cpu, names: "bdver2 bdver3", implies: &[0, 1, 3, 4, 5, 6, 15] },
    Switch { trigger: Trigger::Cpu, names: "btver1", implies: &[0, 1, 3, 4, 5, 9] },
    Switch { trigger: Trigger::Cpu, names: "btver2", implies: &[0, 1, 3, 4, 5, 6, 12] },
    Switch { trigger: Trigger::Cpu,
        names: "c3 generic geode i586 k6 k6-2 k6-3 pentium pentium-mmx pentium_mmx winchip-c6 winchip2",
        implies: &[0, 2] },
    Switch { trigger: Trigger::Cpu,
        names: "cannonlake cascadelake cooperlake skx skylake-avx512 skylake_avx512 x86-64-v4",
        implies: &[0, 1, 3, 4, 5, 6, 17, 19, 20, 18] },
    Switch { trigger: Trigger::Cpu,
        names: "core-avx-i core_2nd_gen_avx core_3rd_gen_avx corei7-avx ivybridge sandybridge",
        implies: &[0, 1, 3, 4, 12] },
    Switch { trigger: Trigger::Cpu, names: "core_2_duo_sse4_1 penryn", implies: &[0, 1, 3, 10] },
    Switch { trigger: Trigger::Cpu, names: "diamondrapids emeraldrapids graniterapids graniterapids-d graniterapids_d \
        icelake-client icelake-server icelake_client icelake_server novalake rocketlake sapphirerapids tigerlake znver4 \
        znver5", implies: &[0, 1, 3, 4, 5, 6, 17, 19, 20, 18, 21] },
    Switch { trigger: Trigger::Cpu, names: "i486", implies: &[0] },
    Switch { trigger: Trigger::Cpu, names: "i386", implies: &[0] },
    Switch { trigger: Trigger::Cpu, names: "knl mic_avx512", implies: &[0, 1, 3, 4, 5, 6, 18] },
    Switch { trigger: Trigger::Cpu, names: "knm", implies: &[0, 1, 3, 4, 5, 6, 18, 21] },
    Switch { trigger: Trigger::Cpu, names: "lakemont", implies: &[2] },
    Switch { trigger: Trigger::Cpu, names: "nocona", implies: &[0, 1, 3, 8] },
    Switch { trigger: Trigger::Feature, names: "aes gfni kl pclmul sha sse3 sse4a widekl", implies: &[8] },
    Switch { trigger: Trigger::Feature, names: "amx-avx512 avx10.1 avx10.1-512 avx10.2 avx10.2-512",
        implies: &[17, 19, 20, 18, 21] },
    Switch { trigger: Trigger::Feature, names: "avx512bf16 avx512bitalg avx512fp16 avx512vbmi avx512vbmi2",
        implies: &[17] },
    Switch { trigger: Trigger::Feature, names: "avx512ifma avx512vnni avx512vp2intersect", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 sha512 sm4 vaes",
        implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "fma4 sm3 vpclmulqdq xop", implies: &[12] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "64bit adx allow-light-256-bit amx-bf16 amx-complex amx-fp16 \
        amx-fp8 amx-int8 amx-movrs amx-tf32 amx-tile bmi2 branch-hint branchfusion ccmp cf cldemote clflushopt clwb \
        clzero cmpccxadd crc32 egpr enqcmd ermsb evex512 false-deps-getmant false-deps-lzcnt-tzcnt false-deps-mulc \
        false-deps-mullq false-deps-perm false-deps-popcnt false-deps-range fast-11bytenop fast-15bytenop fast-7bytenop \
        fast-bextr fast-dpwssd fast-gather fast-hops fast-imm16 fast-lzcnt fast-movbe fast-scalar-fsqrt \
        fast-scalar-shift-masks fast-shld-rotate fast-variable-crosslane-shuffle fast-variable-perlane-shuffle \
        fast-vector-fsqrt fast-vector-shift-masks faster-shift-than-shuffle fsgsbase fsrm fxsr harden-sls-ijmp \
        harden-sls-ret hreset idivl-to-divb idivq-to-divl inline-asm-use-gpr32 invpcid lea-sp lea-uses-ag lwp \
        macrofusion mmx movbe movdir64b movdiri movrs mwaitx ndd nf no-bypass-delay no-bypass-delay-blend \
        no-bypass-delay-mov no-bypass-delay-shuffle nopl pad-short-functions pconfig pku ppx prefer-128-bit \
        prefer-256-bit prefer-legacy-setcc prefer-mask-registers prefer-movmsk-over-vtest prefer-no-gather \
        prefer-no-scatter prefetchi prfchw ptwrite push2pop2 raoint rdpid rdpru rdrnd rdseed rtm sahf sbb-dep-breaking \
        serialize sgx shstk slow-3ops-lea slow-incdec slow-lea slow-pmaddwd slow-pmulld slow-pmullq slow-shld \
        slow-two-mem-ops slow-unaligned-mem-16 slow-unaligned-mem-32 sse-unaligned-mem tbm tsxldtrk \
        tuning-fast-imm-vector-shift uintr use-glm-div-sqrt-costs use-slm-arith-costs usermsr vzeroupper waitpkg \
        wbnoinvd x32 xsave xsavec xsaveopt xsaves zu", implies: &[] },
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
    Switch { trigger: Trigger::Option, names: "code-model=kernel", implies: &[] },
    Switch { trigger: Trigger::Option, names: "numregisterparameters=1", implies: &[] },
    Switch { trigger: Trigger::Option, names: "numregisterparameters=2", implies: &[] },
    Switch { trigger: Trigger::Option, names: "numregisterparameters=3", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "retpoline retpoline-external-thunk retpoline-indirect-calls",
        implies: &[] },
    Switch { trigger: Trigger::Feature, names: "retpoline-indirect-branches", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "lvi-cfi lvi-load-hardening seses", implies: &[] },
    Switch { trigger: Trigger::Option, names: "code-model=medium", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "tagged-globals", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "split-stack", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "unsupported", condition: Bool(true), value: Call(B::If, &[
            Call(B::Or, &[On(26), Call(B::If, &[On(24), On(27), On(28)])]),
            Str("a feature names another mode than the triple"), Str("")]) },
    Setting { class: "Machine", field: "layout", condition: Bool(true), value: Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                Call(B::Join, &[Str("e"), Use(&D_SEGMENTS, &[])]),
                                Str("-p270:32:32-p271:32:32-p272:64:64")]),
                            Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("-p:64:64"), Str("-p:32:32")])]),
                        Call(B::If, &[Call(B::Or, &[On(24), On(31)]), Str("-i64:64"), Str("-f64:32:64")])]),
                    Str("-i128:128")]), Call(B::If,
                  &[Call(B::Or, &[Call(B::Or, &[On(24), On(31)]), On(30)]), Str("-f80:128"), Str("-f80:32")])]),
            Call(B::If, &[Call(B::And, &[On(31), Call(B::Not, &[On(24)])]), Str("-S32"), Str("-S128")])]) },
    Setting { class: "Machine", field: "vector_booleans", condition: Bool(true), value: Str("zero_or_minus_one") },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true),
        value: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("rsp"), Str("esp")]) },
    Setting { class: "Machine", field: "narrowest_copies", condition: Bool(true), value: Call(B::If, &[On(23),
            Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Str("xmm{0..32}")])]), Call(B::List, &[])]) },
    Setting { class: "Machine", field: "float_copies", condition: Bool(true), value: Call(B::If, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[On(23), On(7)]), Use(&D_HAS_X87, &[])]), Call(B::Not, &[On(24)])]),
            Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(80)), Str("fp{0..8}")])]), Call(B::List, &[])]) },
    Setting { class: "Machine", field: "signed_address_spaces", condition: Bool(true),
        value: Call(B::List, &[Int(270)]) },
    Setting { class: "Machine", field: "probes_stack", condition: Bool(true), value: On(31) },
    Setting { class: "Machine", field: "costs", condition: Bool(true), value: Call(B::If, &[On(23), Call(B::List,
              &[Call(B::Tuple, &[Op(G_BUILD_VECTOR), Int(3)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(3)])]),
            Call(B::List, &[])]) },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true), value: Int(256) },
    Setting { class: "Machine", field: "selects_stack_guard", condition: Bool(true),
        value: Call(B::And, &[On(24), On(30)]) },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(16) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true), value: Call(B::If, &[
            Call(B::Or, &[Use(&D_IS_MSVC, &[]), Call(B::And, &[On(31), On(24)])]), Call(B::List, &[]),
            Call(B::If, &[On(24), Call(B::List, &[Int(64), Int(128)]), Call(B::List, &[Int(64)])])]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true), value: Call(B::If, &[Use(&D_IS_MSVC, &[]),
            Call(B::List, &[Int(32), Int(64)]), Call(B::If, &[On(31), Call(B::List, &[Int(16), Int(32), Int(64)]),
                Call(B::If, &[On(30), Call(B::List, &[Int(16), Int(32), Int(64), Int(80)]),
                    Call(B::List, &[Int(16), Int(32), Int(64), Int(80), Int(128)])])])]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true), value: Call(B::If, &[
            Call(B::Or, &[On(31), Call(B::And, &[On(64), Call(B::Not, &[On(24)])])]), Int(64),
            Call(B::If, &[On(64), Int(128), Int(80)])]) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(24), Call(B::Not, &[On(31)])]),
            Call(B::List, &[Int(8), Int(16), Int(32), Int(64), Int(128)]),
            Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])]) },
    Setting { class: "Runtime", field: "missing", condition: Bool(true), value: Call(B::Concat, &[
            Call(B::Concat, &[Use(&D_BYX87, &[]), Use(&D_MISSINGONPLATFORM, &[])]), Call(B::If, &[
                Call(B::And, &[Use(&D_IS_MSVC, &[]), Call(B::Not, &[On(24)])]), Use(&D_INLINEINMSVC, &[]),
                Call(B::List, &[])])]) },
    Setting { class: "Runtime", field: "renamed", condition: Bool(true), value: Use(&D_RENAMEDONPLATFORM, &[]) },
    Setting { class: "Runtime", field: "long", condition: Bool(true), value: Call(B::If,
          &[Call(B::And, &[Use(&D_HAS_LONG_POINTERS, &[]), Call(B::Not, &[On(31)])]), Int(64), Int(32)]) },
    Setting { class: "Runtime", field: "libm_f128", condition: Bool(true), value: Use(&D_HAS_GLIBC, &[]) },
    Setting { class: "Runtime", field: "stack_guard", condition: Bool(true), value: Use(&D_STACKGUARD, &[]) },
    Setting { class: "Runtime", field: "stack_guard_at", condition: Bool(true), value: Call(B::If, &[
            Call(B::Not, &[On(62)]), Call(B::List, &[]), Call(B::If, &[Call(B::Not, &[On(24)]),
                Call(B::List, &[Call(B::Tuple, &[Int(256), Int(20)])]), Call(B::If, &[On(29),
                    Call(B::List, &[Call(B::Tuple, &[Int(257), Int(24)])]), Call(B::If, &[On(78),
                        Call(B::List, &[Call(B::Tuple, &[Int(256), Int(40)])]),
                        Call(B::List, &[Call(B::Tuple, &[Int(257), Int(40)])])])])])]) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true),
        value: Call(B::If, &[Call(B::And, &[On(72), On(24)]), Str("label-difference32"), Str("block-address")]) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Call(B::If, &[Call(B::Not, &[On(24)]),
            Str("CC_X86_32"), Call(B::If, &[On(31), Str("CC_X86_Win64"), Str("CC_X86_64_SysV")])]) },
    Setting { class: "Abi", field: "setup", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Str("ADJCALLSTACKDOWN"), Use(&D_SUFFIX, &[])]), Str(" {size}, 0, 0, ")]),
            Use(&D_ADJUSTED, &[])]) },
    Setting { class: "Abi", field: "call", condition: Bool(true),
        value: Call(B::Join, &[Use(&D_DIRECTCALL, &[]), Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Call(B::If, &[Call(B::Or, &[
                Call(B::Or, &[Use(&D_IS_FAR, &[]), Use(&D_CALLS_THROUGH_GOT, &[])]),
                Call(B::And, &[Use(&D_USES_PLT, &[]), Call(B::Not, &[On(24)])])]), Str(""), Call(B::Join, &[
                Call(B::Join, &[Call(B::Join,
                      &[Call(B::If, &[On(24), Str("TCRETURNdi64 "), Str("TCRETURNdi ")]), Use(&D_DIRECT, &[])]),
                    Str(", 0")]), Use(&D_CALLOPERANDS, &[])])]) },
    Setting { class: "Abi", field: "destroy", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Str("ADJCALLSTACKUP"), Use(&D_SUFFIX, &[])]), Str(" {size}, {popped}, ")]),
            Use(&D_ADJUSTED, &[])]) },
    Setting { class: "Abi", field: "results_before_destroy", condition: Bool(true), value: Bool(true) },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Str("RET {popped}") },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true), value: Call(B::If, &[On(29), Str(""),
            Call(B::Join, &[Call(B::If, &[On(24), Str("%0:gr64(p0) = COPY {callee}; CALL64r %0"),
                    Str("%0:gr32(p0) = COPY {callee}; CALL32r %0")]), Use(&D_CALLOPERANDS, &[])])]) },
    Setting { class: "Abi", field: "indirect_tail_call", condition: Bool(true), value: Call(B::If, &[
            Call(B::Not, &[Use(&D_HAS_LONG_POINTERS, &[])]), Str(""), Call(B::Join, &[Call(B::If, &[On(31),
                    Str("%0:gr64_tcw64(p0) = COPY {callee}; TCRETURN_WIN64ri %0, 0"),
                    Str("%0:gr64_tc(p0) = COPY {callee}; TCRETURNri64 %0, 0")]), Use(&D_CALLOPERANDS, &[])])]) },
    Setting { class: "Abi", field: "variadic_call", condition: Bool(true), value: Call(B::If, &[On(24), Call(B::Join, &[
                Call(B::Join,
                  &[Str("%0:_(s8) = G_CONSTANT i8 "), Call(B::If, &[Use(&D_USES_XMM, &[]), Str("8"), Str("0")])]),
                Str("; $al = COPY %0")]), Str("")]) },
    Setting { class: "Abi", field: "global_base", condition: Bool(true), value: Call(B::Join, &[
            Str("%1:gr32 = MOVPC32r 0, implicit $esp, implicit $ssp; "), Str("%0:gr32 = ADD32ri %1, \
              target-flags(x86-got-absolute-address) &_GLOBAL_OFFSET_TABLE_, implicit-def $eflags")]) },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Abi", field: "unsupported_call", condition: Bool(true), value: Call(B::If,
          &[Call(B::And, &[Use(&D_NEEDS_THUNKS, &[]), Call(B::Or, S173)]), Use(&D_NOTHUNKS, &[]), Str("")]) },
    Setting { class: "Abi", field: "unsupported_indirect_call", condition: Bool(true),
        value: Call(B::If, &[Use(&D_NEEDS_THUNKS, &[]), Use(&D_NOTHUNKS, &[]), Str("")]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "X86_OddVectors", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And,
              &[Bound(3), Call(B::And, &[Call(B::Equal, &[Bound(2), Int(1)]), Use(&D_FITS_PROMOTED, &[Bound(16)])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(3), Call(B::And, &[Call(B::And, &[
                        Call(B::And, &[Call(B::And, &[
                                Call(B::Or, &[Bound(0), Call(B::Equal, &[Call(B::Lanes, &[Bound(16)]), Int(3)])]),
                                Bound(14)]), Call(B::Equal, &[Call(B::Element, &[Bound(16)]), Ty(Type::scalar(16))])]),
                        Use(&D_USES_XMM, &[])]), On(8)])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, &[Bound(3), Call(B::And, &[
                    Call(B::And, &[Bound(0), Call(B::IsScalar, &[Bound(16)])]), Call(B::Or, &[
                        Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(64)]),
                        Call(B::And, &[Bound(14), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
    ] },
    ConventionDef { name: "X86_PaddedVectors", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::IsVector, &[Bound(16)])]),
                    Call(B::Not, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]), Call(B::Or, &[
                    Call(B::Less, &[Call(B::Bits, &[Bound(16)]), Int(128)]),
                    Call(B::Not, &[Call(B::IsPow2, &[Call(B::Bits, &[Bound(16)])])])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::WithLanes, &[Bound(16), Call(B::Divide,
                    &[Call(B::Max, &[Int(128), Call(B::NextPow2, S260)]), Call(B::Width, &[Bound(16)])])])] },
    ] },
    ConventionDef { name: "RetCC_X86", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(3), Call(B::And, S239)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(3), Call(B::And, &[Call(B::And, &[
                        Call(B::And, &[Call(B::And, &[Call(B::Or, &[Bound(0), Call(B::Equal, S241)]), Bound(14)]),
                            Call(B::Equal, S244)]), Use(&D_USES_XMM, &[])]), On(8)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, &[Bound(3), Call(B::And, &[Call(B::And, S249),
                    Call(B::Or, &[Call(B::Greater, S250), Call(B::And, &[Bound(14), Call(B::Equal, S251)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And,
              &[Call(B::And, &[Bound(3), Call(B::Not, &[Bound(14)])]), Use(&D_IS_SCALARIZED, &[Bound(17)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, S279), Use(&D_IS_SCALARIZED, &[Bound(17)])]), Call(B::Not, &[On(24)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, &[Call(B::And, S296), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S296), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And,
              &[Bound(3), Call(B::And, &[Call(B::IsVector, &[Bound(16)]), Call(B::LessOrEqual, S259)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                Call(B::LessOrEqual, S259)]), kind: AssignmentKind::AssignToReg, parameters: &[
              Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, &[
                Call(B::And, &[Call(B::IsVector, &[Bound(16)]), Call(B::LessOrEqual, S324)]),
                Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105),
            condition: Call(B::And, &[Call(B::And, S327), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm0 zmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, S327), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, &[
                Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                Call(B::And, &[On(24), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, &[Call(B::And, S335), Call(B::And, &[
                    Call(B::And,
                      &[Call(B::And, &[Call(B::Not, &[On(24)]), Call(B::Equal, S251)]), Use(&D_USES_XMM, &[])]),
                    On(8)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[Call(B::And, S335), Call(B::And, &[
                    Use(&D_HAS_X87, &[]), Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]),
                        Call(B::And, &[Call(B::Not, &[On(24)]),
                            Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113),
            condition: Call(B::And, &[Call(B::And, S335), Call(B::And, &[On(24), Use(&D_USES_XMM, &[])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, &[
                Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(24)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 120),
            condition: Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, S359)]), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122),
            condition: Call(B::Or, &[Call(B::LessOrEqual, S361), Call(B::Not, &[On(24)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: On(24), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bool(true), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
    ] },
    ConventionDef { name: "CC_X86_64_SysV", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(24), Str("x86_64_sysvcc"), Str("")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_64") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("sysv_x86_64") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, S267)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::And, &[
                            Call(B::And, &[Call(B::And, &[Call(B::Or, S268), Bound(14)]), Call(B::Equal, S244)]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And,
                      &[Call(B::And, S249), Call(B::Or, &[Call(B::Greater, S250), Call(B::And, S274)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), Call(B::And, S296)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S296), Call(B::Not, &[On(24)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, &[Bound(10), Call(B::And, S298)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S379), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, &[Bound(10), Call(B::And, S299)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, &[Bound(10), Call(B::And, S304)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Call(B::And, S312)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S327), Call(B::LessOrEqual, S259)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S327), Call(B::In, S329)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S327), Call(B::Greater, S332)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm0 zmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[Bound(10), Call(B::And, S327)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 109),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S335), Call(B::And, S340)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, S335),
                    Call(B::And, &[Call(B::And, &[Call(B::And, S344), Use(&D_USES_XMM, &[])]), On(8)])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, S335), Call(B::And, &[Use(&D_HAS_X87, &[]), Call(B::Or,
                          &[Call(B::Equal, S348), Call(B::And, &[Call(B::Not, &[On(24)]), Call(B::In, S349)])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S335), Call(B::And, S354)])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 115),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S407), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S364), Call(B::Or, S366)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 120),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S364), On(24)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, &[Bound(10), Call(B::Or, S366)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, &[Bound(10), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 130), condition: Bound(11), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S267),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(3), Call(B::And, &[
                    Call(B::And, &[Call(B::And, &[Call(B::And, S369), Call(B::Equal, S244)]), Use(&D_USES_XMM, &[])]),
                    On(8)])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80),
            condition: Call(B::And, &[Bound(3), Call(B::And, &[Call(B::And, S249), Call(B::Or, S375)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 133), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Equal, &[Bound(2), Int(1)])]),
                    Use(&D_IS_SCALARIZED, &[Bound(17)])]), Call(B::Not, &[Call(B::And, &[Bound(14), Call(B::Or,
                          &[Call(B::Equal, &[Call(B::Width, &[Bound(17)]), Int(16)]), Call(B::Not, &[On(7)])])])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 134), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, S421), Use(&D_IS_SCALARIZED, &[Bound(17)])]), Call(B::Not,
                      &[Call(B::And, &[Bound(14), Call(B::Or, &[Call(B::Equal, S423), Call(B::Not, &[On(7)])])])])]),
                Bound(14)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("xmm{0..8}"),
              Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 135), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S428), Call(B::Not, &[Call(B::And, &[Bound(14), Call(B::Or, S429)])])]),
                Call(B::Not, &[Bound(14)])]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)),
              Str("rdi rsi rdx rcx r8 r9"), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 136),
            condition: Call(B::And, &[Call(B::And, S428), Call(B::Not, &[Call(B::And, S434)])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 139), condition: Call(B::And, &[Bound(3), Call(B::Or, &[
                    Use(&D_IS_ODD_VECTOR, &[Bound(16)]),
                    Call(B::And, &[Use(&D_IS_SPLIT_VECTOR, &[Bound(16)]), Call(B::Not, &[Bound(8)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 141), condition: Call(B::And, S304), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..8}")]), Int(1),
              Call(B::Equal, &[Call(B::Remainder, &[Bound(5), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])])]), Int(0)]),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 142),
            condition: Call(B::And, &[Call(B::And, S304), Call(B::Equal, &[Call(B::Remainder, S446), Int(0)])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])]), Int(1)] },
        AssignmentRule { place: ("abi.td", 143), condition: Call(B::And, S304), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 145), condition: Call(B::And,
              &[Bound(3), Call(B::And, &[Call(B::IsScalar, &[Bound(16)]), Call(B::Greater, S259)])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes an integer of more than 128 bits is not described")] },
        AssignmentRule { place: ("abi.td", 148), condition: Call(B::And, S387), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 149),
            condition: Call(B::And, &[Call(B::And, S327), Call(B::And, &[Call(B::In, S329), Bound(8)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 150),
            condition: Call(B::And, &[Call(B::And, S327), Call(B::And, &[Call(B::Greater, S332), Bound(8)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, &[Call(B::And, S327), Call(B::And, &[
                    Call(B::And, &[Call(B::And, S256), Call(B::Not, S257)]),
                    Call(B::Or, &[Call(B::Less, S259), Call(B::Not, &[Call(B::IsPow2, S260)])])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[
              Call(B::WithLanes, &[Bound(16), Call(B::Divide, &[Call(B::Max, S264), Call(B::Width, &[Bound(16)])])])] },
        AssignmentRule { place: ("abi.td", 152), condition: Call(B::And, S327), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 155), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, S335), Use(&D_USES_XMM, &[])]), Call(B::Not, &[Call(B::Equal, S348)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm{0..8}"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 156), condition: Call(B::And, S463), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::Max, &[Bound(15), Int(8)]), Call(B::Max, &[Bound(15), Int(8)])] },
        AssignmentRule { place: ("abi.td", 159), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 160), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 161), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 163), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 164), condition: Call(B::LessOrEqual, S361),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("edi esi edx ecx r8d r9d"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 165), condition: Call(B::LessOrEqual, S259),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 166), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[Call(B::LessOrEqual, S361), Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
              Call(B::If, &[Call(B::Equal, S259), Int(16), Int(8)]), Int(8)] },
    ] },
    ConventionDef { name: "CC_X86_Win64", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(24), Str("win64cc"), Str("")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_win64") },
        Setting { class: "CallingConv", field: "reserved_stack", condition: Bool(true), value: Int(32) },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 172),
            condition: Call(B::And, &[Call(B::And, &[Bound(3), Bound(0)]), Call(B::Or, S375)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 78),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S267)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And,
                  &[Bound(3), Call(B::And, &[Call(B::And, &[Call(B::And, S415), Use(&D_USES_XMM, &[])]), On(8)])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And,
              &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, &[Bound(3), Call(B::And, S419)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S296)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S380)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 94),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S298)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S479), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S299)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S304)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S385)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S387)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S389)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S391)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm0 zmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S327)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 109),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S394)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, S335), Call(B::And, &[Call(B::And, S396), On(8)])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, S335), Call(B::And,
                      &[Use(&D_HAS_X87, &[]), Call(B::Or, &[Call(B::Equal, S348), Call(B::And, S400)])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S405)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 115),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S498), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Call(B::And, &[Bound(10), Bound(3)]),
            kind: AssignmentKind::PromoteToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S408)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 120),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S410)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::Or, S366)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Call(B::And, &[Bound(10), Bound(3)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 176), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::IsScalar, &[Bound(16)])]), Call(B::Greater, S250)]),
                Call(B::Not, &[Call(B::Or, &[Bound(14), Bound(11)])])]), kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(64)), Str("xmm{0..4}"), Int(1), Bool(false)] },
        AssignmentRule { place: ("abi.td", 177), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, S503), Call(B::Greater, S250)]), Call(B::Not, S506)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rcx rdx r8 r9"), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 178), condition: Call(B::And, &[Call(B::And, S508), Call(B::Not, S506)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 180), condition: Call(B::And, &[Bound(3), Call(B::Or, &[
                    Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])]),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]), Call(B::LessOrEqual, S250)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 182), condition: Call(B::And, &[Bound(10), Call(B::Or, &[
                    Call(B::Greater, &[Bound(7), Int(0)]),
                    Call(B::And, &[Call(B::Greater, S250), Call(B::Not, S359)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S368),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And,
              &[Bound(10), Call(B::And, &[Bound(3), Call(B::And, &[Call(B::And, S473), On(8)])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, &[Bound(10), Call(B::And, S477)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, S379),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, &[Bound(10), Call(B::And, S380)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S379), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, S383), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, S384), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, &[Bound(10), Call(B::And, S385)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[Bound(10), Call(B::And, S387)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, &[Bound(10), Call(B::And, S389)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, &[Bound(10), Call(B::And, S391)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm0 zmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, S393), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, &[Bound(10), Call(B::And, S394)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S335), Call(B::And, S490)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, S335), Call(B::And, &[Use(&D_HAS_X87, &[]), Call(B::Or, S493)])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, &[Bound(10), Call(B::And, S405)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, S407), kind: AssignmentKind::ZeroExtendToType,
            parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S407), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, &[Bound(10), Call(B::And, S408)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::And, &[Bound(10), Call(B::And, S410)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S412), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, &[Bound(10), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 185), condition: Call(B::Or,
              &[Call(B::Greater, S250), Call(B::And, &[Bound(11), Call(B::Not, &[Call(B::IsPow2, S260)])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 187),
            condition: Call(B::And, &[Bound(14), Use(&D_IS_SSE_FLOAT, &[Bound(16)])]), kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(64)), Str("rcx rdx r8 r9"), Int(1), Bound(9)] },
        AssignmentRule { place: ("abi.td", 188), condition: Call(B::And, S539), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm{0..4}"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 189), condition: Call(B::And, S539), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(8), Int(8)] },
        AssignmentRule { place: ("abi.td", 191), condition: Bool(true), kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(128)), Str("xmm{0..4}"), Int(1), Bool(false)] },
        AssignmentRule { place: ("abi.td", 192), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 193), condition: Call(B::LessOrEqual, S361),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("ecx edx r8d r9d"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 194), condition: Bool(true), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rcx rdx r8 r9"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 195), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S466), Int(8), Int(8)] },
    ] },
    ConventionDef { name: "CC_X86_32_Stack", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S368),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Call(B::And, S519)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S522), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, S379),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S523), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S379), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, S383), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, S384), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, S524), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm{0..4}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, S525), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm0 xmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, S526), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Str("ymm0 ymm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, S527), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, S393), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, S528), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, &[Bound(10), Call(B::And, S529)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, S335), Call(B::And, S531)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, S534), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, S407), kind: AssignmentKind::ZeroExtendToType,
            parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S407), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, S535), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::And, S536), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S412), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, &[Bound(10), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S267),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S540),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S477), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 203), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S428), Call(B::Not, &[Bound(4)])]),
                Call(B::Not, &[Call(B::And, &[Bound(14), Call(B::Equal, S423)])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 204),
            condition: Call(B::And, &[Call(B::And, S546), Call(B::Not, &[Call(B::And, S547)])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)), Int(4), Int(1)] },
        AssignmentRule { place: ("abi.td", 207), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Call(B::And, S304), Call(B::Not, S257)]), Call(B::Not, &[Bound(9)])]),
                Call(B::Not, &[On(31)])]), kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Use(&D_FIRSTVECTORS, &[])]), Int(1), Call(B::Equal, S448), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 208), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[Call(B::And, S552), Call(B::Not, &[Bound(9)])]), Call(B::Not, &[On(31)])]),
                Call(B::Equal, S448)]), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])]), Int(1)] },
        AssignmentRule { place: ("abi.td", 210), condition: Call(B::And, &[Bound(3), Call(B::Or, S511)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 212), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, S327), Call(B::Not, &[Bound(9)])]), Call(B::LessOrEqual, S259)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Call(B::Join, &[Str("xmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 213), condition: Call(B::And, &[Call(B::And, S562), Call(B::In, S329)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Call(B::Join, &[Str("ymm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 214),
            condition: Call(B::And, &[Call(B::And, S562), Call(B::Greater, S332)]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Call(B::Join, &[Str("zmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, &[Call(B::And, S456), Call(B::Or, S458)]),
            kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Call(B::WithLanes, &[Bound(16), Call(B::Divide, S461)])] },
        AssignmentRule { place: ("abi.td", 217), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]), Call(B::In, &[Call(B::Bits, &[Bound(16)]),
                        Call(B::Range, &[Int(128), Call(B::Add, &[Use(&D_WIDEST_VECTOR, &[]), Int(1)])])])]),
                Call(B::Not, &[Call(B::And, &[On(31), Bound(9)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 218), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[On(30), Bound(14)]), Call(B::Equal, &[Bound(16), Ty(Type::scalar(80))])]),
                Use(&D_HAS_X87, &[])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 219), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 221), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If,
                &[Call(B::And, &[Call(B::And, S335), Use(&D_HAS_X87, &[])]), Bound(16), Ty(Type::scalar(32))]),
              Call(B::If, &[Call(B::And, &[Call(B::And, &[Call(B::GreaterOrEqual, S259), Call(B::Not, &[Bound(11)])]),
                      Call(B::Not, &[On(31)])]), Int(16), Int(4)]), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_32", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_32") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "pops_result_address", condition: Bool(true),
            value: Call(B::Not, &[On(31)]) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 228), condition: Call(B::And, &[
                Call(B::And, &[Bound(4), Call(B::Not, &[Bound(9)])]),
                Call(B::Or, &[Call(B::Or, &[Bound(14), Bound(12)]), Call(B::IsVector, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("`inreg` on a float, a vector or a `sret` address is not described")] },
        AssignmentRule { place: ("abi.td", 229), condition: Call(B::And, S588), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 230), condition: Call(B::And, S588), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 233), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                            Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[Bound(3), Bound(10)]), Bound(14)]), Bound(11)]),
                            Bound(9)]), Call(B::IsVector, &[Bound(16)])])]), Call(B::LessOrEqual, S250)]),
            kind: AssignmentKind::PromoteToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 234), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[
                        Call(B::Or, &[Call(B::Or, &[Call(B::Or, S593), Bound(11)]), Bound(9)]),
                        Call(B::IsVector, &[Bound(16)])])]), Call(B::LessOrEqual, S250)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Use(&D_REGPARMS, &[]), Int(1),
              Bool(false), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S368),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, S540)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S522), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, S379),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S523), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S379), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, S383), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, S384), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, S524), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm{0..4}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, S525), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm0 xmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, S526), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Str("ymm0 ymm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, S527), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, S393), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, S528), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, S542), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[Bound(10), Call(B::And, S543)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, S534), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, S407), kind: AssignmentKind::ZeroExtendToType,
            parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S407), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, S535), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::And, S536), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S412), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, &[Bound(10), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S267),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S540),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S477), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 203), condition: Call(B::And, S551),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 204), condition: Call(B::And, S551), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Int(4), Int(1)] },
        AssignmentRule { place: ("abi.td", 207),
            condition: Call(B::And, &[Call(B::And, S558), Call(B::Not, &[On(31)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, S557), Int(1), Call(B::Equal, S448),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 208), condition: Call(B::And, &[Call(B::And, S609), Call(B::Equal, S448)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])]), Int(1)] },
        AssignmentRule { place: ("abi.td", 210), condition: Call(B::And, S561), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 212),
            condition: Call(B::And, &[Call(B::And, S562), Call(B::LessOrEqual, S259)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Call(B::Join, S564), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 213), condition: Call(B::And, S565), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Call(B::Join, S566), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 214), condition: Call(B::And, S567), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Call(B::Join, S568), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S569),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::WithLanes, S570)] },
        AssignmentRule { place: ("abi.td", 217), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(128), Call(B::Add, S571)])])]),
                Call(B::Not, S576)]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 218), condition: Call(B::And,
              &[Call(B::And, &[Call(B::And, &[On(30), Bound(14)]), Call(B::Equal, S579)]), Use(&D_HAS_X87, &[])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 219), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 221), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[Call(B::And, S582), Bound(16), Ty(Type::scalar(32))]),
              Call(B::If, &[Call(B::And, &[Call(B::And, S585), Call(B::Not, &[On(31)])]), Int(16), Int(4)]), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_32_Fast", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(24), Str(""), Str("fastcc")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_32") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 240), condition: Bound(9), kind: AssignmentKind::Unsupported,
            parameters: &[Str("`fastcc` is not described for a variadic function")] },
        AssignmentRule { place: ("abi.td", 241), condition: Call(B::And,
              &[Call(B::And, &[Bound(3), Call(B::Not, &[Bound(10)])]), Use(&D_IS_SCALARIZED, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 243), condition: Call(B::And, &[Call(B::And, S335),
                Call(B::And, &[Call(B::And, &[Call(B::In, S349), Use(&D_USES_XMM, &[])]), On(8)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm{0..3}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 244), condition: Call(B::And, &[Call(B::And, S335), Call(B::And,
                  &[Call(B::And, &[Call(B::Equal, S250), Use(&D_HAS_X87, &[])]), Call(B::Not, &[Bound(10)])])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Bound(16), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 247), condition: Call(B::Not, &[Call(B::Or, &[
                    Call(B::Or, &[Bound(11), Call(B::IsVector, &[Bound(16)])]), Call(B::And, &[
                        Call(B::And, &[Bound(14), Call(B::Or, &[Use(&D_HAS_X87, &[]), Use(&D_USES_XMM, &[])])]),
                        Call(B::Not, &[Call(B::Equal, S259)])])])]), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 248), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[
                        Call(B::Or, S631), Call(B::And,
                          &[Call(B::And, &[Bound(14), Call(B::Or, S632)]), Call(B::Not, &[Call(B::Equal, S259)])])])]),
                Bound(10)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 249), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[
                        Call(B::Or, S631),
                        Call(B::And, &[Call(B::And, S638), Call(B::Not, &[Call(B::Equal, S259)])])])]),
                Call(B::Not, &[Bound(10)])]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)),
              Str("ecx edx"), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S368),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S607),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S522), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, S379),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S523), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S379), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, S383), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, S384), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, S524), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm{0..4}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, S525), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm0 xmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, S526), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Str("ymm0 ymm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, S527), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, S393), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, S528), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, S542), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, S608), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, S534), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, S407), kind: AssignmentKind::ZeroExtendToType,
            parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S407), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, S535), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::And, S536), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S412), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, &[Bound(10), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S267),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S540),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S477), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 203), condition: Call(B::And, S551),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 204), condition: Call(B::And, S551), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Int(4), Int(1)] },
        AssignmentRule { place: ("abi.td", 207), condition: Call(B::And, S609), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, S557), Int(1), Call(B::Equal, S448),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 208), condition: Call(B::And, S610), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])]), Int(1)] },
        AssignmentRule { place: ("abi.td", 210), condition: Call(B::And, S561), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 212), condition: Call(B::And, S611), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Call(B::Join, S564), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 213), condition: Call(B::And, S565), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Call(B::Join, S566), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 214), condition: Call(B::And, S567), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Call(B::Join, S568), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S569),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::WithLanes, S570)] },
        AssignmentRule { place: ("abi.td", 217), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, S612)])]), Call(B::Not, S576)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 218), condition: Call(B::And, &[Call(B::And, S616), Use(&D_HAS_X87, &[])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 219), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 221), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S618), Call(B::If, &[Call(B::And, S619), Int(16), Int(4)]), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_32_StdCall", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(24), Str(""), Str("x86_stdcallcc")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_32") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "pops_arguments", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S368),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S607),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S522), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, S379),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S523), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S379), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, S383), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, S384), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, S524), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm{0..4}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, S525), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm0 xmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, S526), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Str("ymm0 ymm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, S527), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, S393), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, S528), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, S542), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, S608), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, S534), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, S407), kind: AssignmentKind::ZeroExtendToType,
            parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S407), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, S535), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::And, S536), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S412), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, &[Bound(10), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S267),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S540),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S477), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 203), condition: Call(B::And, S551),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 204), condition: Call(B::And, S551), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Int(4), Int(1)] },
        AssignmentRule { place: ("abi.td", 207), condition: Call(B::And, S609), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, S557), Int(1), Call(B::Equal, S448),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 208), condition: Call(B::And, S610), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])]), Int(1)] },
        AssignmentRule { place: ("abi.td", 210), condition: Call(B::And, S561), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 212), condition: Call(B::And, S611), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Call(B::Join, S564), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 213), condition: Call(B::And, S565), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Call(B::Join, S566), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 214), condition: Call(B::And, S567), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Call(B::Join, S568), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S569),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::WithLanes, S570)] },
        AssignmentRule { place: ("abi.td", 217), condition: Call(B::And,
              &[Call(B::And, &[Call(B::IsVector, &[Bound(16)]), Call(B::In, S647)]), Call(B::Not, S576)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 218), condition: Call(B::And, S650), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 219), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 221), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S618), Call(B::If, S651), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_HalfAsInteger", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true),
            value: Call(B::If, &[On(24), Str("csr_64"), Str("csr_32")]) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 267), condition: Call(B::Equal, S251),
            kind: AssignmentKind::BitConvertToType, parameters: &[Ty(Type::scalar(16))] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[On(24), Call(B::And, S368)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[On(24), Call(B::And, S607)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, &[On(24), Call(B::And, S522)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[On(24), Call(B::And, S379)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, &[On(24), Call(B::And, S523)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, &[On(24), Call(B::And, S382)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S659), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, &[On(24), Call(B::And, S383)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, &[On(24), Call(B::And, S384)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, &[On(24), Call(B::And, S524)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[On(24), Call(B::And, S525)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, &[On(24), Call(B::And, S526)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, &[On(24), Call(B::And, S527)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm0 zmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[On(24), Call(B::And, S393)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, &[On(24), Call(B::And, S528)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, &[On(24), Call(B::And, S542)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[On(24), Call(B::And, S608)]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, &[On(24), Call(B::And, S534)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, &[On(24), Call(B::And, S407)]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S673), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Call(B::And, &[On(24), Bound(10)]),
            kind: AssignmentKind::PromoteToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, &[On(24), Call(B::And, S535)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::And, &[On(24), Call(B::And, S536)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, &[On(24), Call(B::And, S412)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 123),
            condition: Call(B::And, &[On(24), Call(B::And, &[Bound(10), On(24)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Call(B::And, &[On(24), Bound(10)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 130), condition: Call(B::And, &[On(24), Bound(11)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[On(24), Call(B::And, S267)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[On(24), Call(B::And, S540)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, &[On(24), Call(B::And, S477)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 133), condition: Call(B::And, &[On(24), Call(B::And, S439)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 134),
            condition: Call(B::And, &[On(24), Call(B::And, &[Call(B::And, S439), Bound(14)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("xmm{0..8}"), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 135),
            condition: Call(B::And, &[On(24), Call(B::And, &[Call(B::And, S439), Call(B::Not, &[Bound(14)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 136), condition: Call(B::And, S683), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 139), condition: Call(B::And, &[On(24),
                Call(B::And, &[Bound(3), Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Call(B::And, S441)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 141), condition: Call(B::And, &[On(24), Call(B::And, S304)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..8}")]), Int(1), Call(B::Equal, S448), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 142),
            condition: Call(B::And, &[On(24), Call(B::And, &[Call(B::And, S304), Call(B::Equal, S448)])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])]), Int(1)] },
        AssignmentRule { place: ("abi.td", 143), condition: Call(B::And, S691), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 145),
            condition: Call(B::And, &[On(24), Call(B::And, &[Bound(3), Call(B::And, S450)])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes an integer of more than 128 bits is not described")] },
        AssignmentRule { place: ("abi.td", 148), condition: Call(B::And, &[On(24), Call(B::And, S387)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 149),
            condition: Call(B::And, &[On(24), Call(B::And, &[Call(B::And, S327), Call(B::And, S452)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 150),
            condition: Call(B::And, &[On(24), Call(B::And, &[Call(B::And, S327), Call(B::And, S454)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[On(24), Call(B::And, &[Call(B::And, S327), Call(B::And, S569)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::WithLanes, S570)] },
        AssignmentRule { place: ("abi.td", 152), condition: Call(B::And, &[On(24), Call(B::And, S327)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 155), condition: Call(B::And,
              &[On(24), Call(B::And, &[Call(B::And, S463), Call(B::Not, &[Call(B::Equal, S348)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm{0..8}"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 156), condition: Call(B::And, &[On(24), Call(B::And, S463)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::Max, &[Bound(15), Int(8)]), Call(B::Max, &[Bound(15), Int(8)])] },
        AssignmentRule { place: ("abi.td", 159),
            condition: Call(B::And, &[On(24), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 160), condition: Call(B::And, S707), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 161), condition: Call(B::And, S707), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 163), condition: On(24), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 164), condition: Call(B::And, &[On(24), Call(B::LessOrEqual, S361)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("edi esi edx ecx r8d r9d"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 165), condition: Call(B::And, &[On(24), Call(B::LessOrEqual, S259)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 166), condition: On(24), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S466), Call(B::If, S467), Int(8)] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S368),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S607),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S522), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, S379),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, S523), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 94), condition: Call(B::And, S382), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 95), condition: Call(B::And, S379), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 98), condition: Call(B::And, S383), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, S384), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 100), condition: Call(B::And, S524), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm{0..4}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, S525), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm0 xmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104), condition: Call(B::And, S526), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Str("ymm0 ymm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 105), condition: Call(B::And, S527), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, S393), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, S528), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, S542), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, S608), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 113), condition: Call(B::And, S534), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, S407), kind: AssignmentKind::ZeroExtendToType,
            parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, S407), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 117), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 119), condition: Call(B::And, S535), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 120), condition: Call(B::And, S536), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 122), condition: Call(B::And, S412), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 123), condition: Call(B::And, &[Bound(10), On(24)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 124), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, S267),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, S540),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Ty(Type::vector(8, Type::scalar(16)))] },
        AssignmentRule { place: ("abi.td", 80), condition: Call(B::And, S477), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 203), condition: Call(B::And, S551),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_IN_WORDS, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 204), condition: Call(B::And, S551), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Int(4), Int(1)] },
        AssignmentRule { place: ("abi.td", 207), condition: Call(B::And, S609), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, S557), Int(1), Call(B::Equal, S448),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 208), condition: Call(B::And, S610), kind: AssignmentKind::AssignToStack,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])]), Int(1)] },
        AssignmentRule { place: ("abi.td", 210), condition: Call(B::And, S561), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 212), condition: Call(B::And, S611), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Call(B::Join, S564), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 213), condition: Call(B::And, S565), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Call(B::Join, S566), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 214), condition: Call(B::And, S567), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Call(B::Join, S568), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 85), condition: Call(B::And, S569),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::WithLanes, S570)] },
        AssignmentRule { place: ("abi.td", 217), condition: Call(B::And, &[Call(B::And, S653), Call(B::Not, S576)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 218), condition: Call(B::And, S650), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 219), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 221), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, S618), Call(B::If, S651), Int(4)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
    LibcallDef { condition: Call(B::And, S107), name: Str("_alldiv"), convention: Str("CC_X86_32_StdCall"),
        kind: LibcallKind::Operation { opcode: G_SDIV, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, S107), name: Str("_aulldiv"), convention: Str("CC_X86_32_StdCall"),
        kind: LibcallKind::Operation { opcode: G_UDIV, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, S107), name: Str("_allrem"), convention: Str("CC_X86_32_StdCall"),
        kind: LibcallKind::Operation { opcode: G_SREM, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, S107), name: Str("_aullrem"), convention: Str("CC_X86_32_StdCall"),
        kind: LibcallKind::Operation { opcode: G_UREM, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(30), name: Str("__extendhfsf2"), convention: Str("CC_X86_HalfAsInteger"),
        kind: LibcallKind::Operation { opcode: G_FPEXT,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]), predicate: Int(-1) } },
    LibcallDef { condition: On(30), name: Str("__truncsfhf2"), convention: Str("CC_X86_HalfAsInteger"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(30), name: Str("__truncdfhf2"), convention: Str("CC_X86_HalfAsInteger"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "AsmRegisters", name: "AsmBytes", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(8)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Use(&D_ANYINTEGER, &[]) },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gr8_norex2") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(3) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Call(B::If, &[On(24),
                Call(B::Join, &[Call(B::Join, &[Use(&D_BYTES, &[]), Str(" ")]), Use(&D_INTEGERNAMES, &[])]),
                Str("al bl cl dl ax bx cx dx eax ebx ecx edx")]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Use(&D_BYTES, &[]) },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmHalfwords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(16)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Use(&D_ANYINTEGER, &[]) },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gr16_norex2") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(9) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_INTEGERNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Use(&D_HALFWORDS, &[]) },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmDoublewords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Use(&D_ANYINTEGER, &[]) },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gr32_norex2") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(41) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_INTEGERNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Use(&D_DOUBLEWORDS, &[]) },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmQuadwords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Use(&D_ANYINTEGER, &[]) },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gr64_norex2") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(77) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_INTEGERNAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Use(&D_QUADWORDS, &[]) },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(24) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmLowBytes", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(8)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("q") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gr8_abcd_l") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(6) },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Call(B::Not, &[On(24)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmHasLowByte", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("q") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gr32_abcd") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(49) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Call(B::Not, &[On(24)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmFlags", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("flags dirflag fpsr cc") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true),
            value: Str("eflags df fpsw eflags") },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmSingles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("x") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fr32") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(40) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true),
            value: Call(B::Join, &[Str("xmm"), Use(&D_XMM_NUMBERS, &[])]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Call(B::Join, S736) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_USES_XMM, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmDoubles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("x") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("fr64") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(79) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Call(B::Join, S736) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Call(B::Join, S736) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true),
            value: Call(B::And, &[Use(&D_USES_XMM, &[]), On(8)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmXmm", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::vector(4, Type::scalar(32))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("x") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vr128") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(130) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Call(B::Join, S736) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Call(B::Join, S736) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_USES_XMM, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmYmm", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::vector(8, Type::scalar(32))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("x") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("vr256") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(132) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true),
            value: Call(B::Join, &[Str("ymm"), Use(&D_XMM_NUMBERS, &[])]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Call(B::Join, S738) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true),
            value: Call(B::And, &[Use(&D_USES_XMM, &[]), On(12)]) },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("m") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true),
            value: Call(B::If, &[On(24), Str("gr64"), Str("gr32")]) },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(4) },
        Setting { class: "AsmMemory", field: "rest", condition: Bool(true), value: Str("1 noreg 0 noreg") },
        Setting { class: "AsmMemory", field: "needs", condition: Bool(true),
            value: Call(B::Not, &[Call(B::And, &[On(24), On(29)])]) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmShift32", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("I") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(31) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmShift64", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("J") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(63) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmSimm8", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("K") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(-128) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(127) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmScale", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("M") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(3) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmPort", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("N") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(255) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmSimm32", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("e") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(-2147483648) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(2147483647) },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(76), Call(B::And, &[On(64), Call(B::Not, &[On(77)])])])])),
        Rule::new("relocations.td", 26,
            "unsupported \"the thread-local storage of Windows is not described\" if is_any_windows",
            Step::Unsupported("the thread-local storage of Windows is not described"),
              Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Use(&D_IS_ANY_WINDOWS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("values.td", 7, "legal for Words + Pointers",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Use(&D_WORDS, &[]), Use(&D_POINTERS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("values.td", 10, "legal for [s1, s8, s16, s32, s64] + Pointers + Extended",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::Concat, &[Call(B::List, &[
                              Ty(Type::scalar(1)), Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32)),
                              Ty(Type::scalar(64))]), Use(&D_POINTERS, &[])]), Use(&D_EXTENDED, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI),
          Subject::Opcode(G_CONSTANT_FOLD_BARRIER)], rules: &[
        Rule::new("values.td", 13, "legal for Words + Pointers + Extended",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::Concat, S761), Use(&D_EXTENDED, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("values.td", 18, "legal for ((if CMOV then Wide else Words) + Pointers + Extended) * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Call(B::Concat, &[
                          Call(B::Concat,
                            &[Call(B::If, &[On(1), Use(&D_WIDE, &[]), Use(&D_WORDS, &[])]), Use(&D_POINTERS, &[])]),
                          Use(&D_EXTENDED, &[])]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("values.td", 21, "legal for [s1]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1))])])),
        Rule::new("values.td", 22, "narrow type0 to s1",
            Step::Narrow(0, Ty(Type::scalar(1))), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("values.td", 28,
            "lower by_compares if LlvmSelector || (!X64 && PositionIndependent) || needs_thunks || ThunksBranches",
            Step::Lower(Method::ByCompares), Call(B::Or, &[Call(B::Or, &[
                      Call(B::Or, &[On(23), Call(B::And, &[Call(B::Not, &[On(24)]), On(72)])]),
                      Use(&D_NEEDS_THUNKS, &[])]), On(83)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRINDIRECT)], rules: &[
        Rule::new("values.td", 31, "unsupported \"a jump through a retpoline or an LVI thunk is not described\" if \
            needs_thunks || ThunksBranches",
            Step::Unsupported("a jump through a retpoline or an LVI thunk is not described"),
              Call(B::Or, &[Use(&D_NEEDS_THUNKS, &[]), On(83)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("values.td", 43, "custom join_long if needs_memory(type0) && type1 == word",
            Step::Custom("join_long"),
              Call(B::And, &[Use(&D_NEEDS_MEMORY, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Use(&D_WORD, &[])])])),
        Rule::new("values.td", 44, "legal if type1 == word && is_row_of_words(type0)",
            Step::Legal, Call(B::And, &[Call(B::Equal, S810), Use(&D_IS_ROW_OF_WORDS, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("values.td", 47, "custom cut_long if needs_memory(type1) && type0 == word",
            Step::Custom("cut_long"),
              Call(B::And, &[Use(&D_NEEDS_MEMORY, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), Use(&D_WORD, &[])])])),
        Rule::new("values.td", 48, "legal if type0 == word && is_row_of_words(type1)",
            Step::Legal, Call(B::And, &[Call(B::Equal, S819), Use(&D_IS_ROW_OF_WORDS, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("values.td", 51, "custom join_extended if type0 in Extended",
            Step::Custom("join_extended"), Call(B::In, &[TypeAt(0), Use(&D_EXTENDED, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC), Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT),
          Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("values.td", 54, "custom cut_extended if type1 in Extended",
            Step::Custom("cut_extended"), Call(B::In, &[TypeAt(1), Use(&D_EXTENDED, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("values.td", 61, "legal if type0.is_scalar && type1.is_scalar && type1.bits <= word.bits",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::IsScalar, &[TypeAt(0)]), Call(B::IsScalar, &[TypeAt(1)])]),
                  Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(1)]), Call(B::Bits, &[Use(&D_WORD, &[])])])])),
        Rule::new("values.td", 62, "legal for SseFloats * [s128]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_SSEFLOATS, &[]), Call(B::List, &[Ty(Type::scalar(128))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT)], rules: &[
        Rule::new("values.td", 66, "lower if LlvmSelector && type0 == s32 && type1 in [s8, s16]",
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::And, &[On(23), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::In, &[TypeAt(1), Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16))])])])),
        Rule::new("values.td", 67, "legal for [s128] * SseFloats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(128))]), Use(&D_SSEFLOATS, &[]), Int(1)])])),
        Rule::new("values.td", 68, "legal if type0 in Words && type1.is_scalar",
            Step::Legal,
              Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_WORDS, &[])]), Call(B::IsScalar, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("values.td", 72, "lower if LlvmSelector && type1 == s1 && type0 in Words",
            Step::Lower(Method::Usual), Call(B::And,
                &[Call(B::And, &[On(23), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(1))])]), Call(B::In, S837)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("values.td", 75, "legal for Words * ([s1] + Words)",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Use(&D_WORDS, &[]),
                      Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_WORDS, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("values.td", 79, "legal if !LlvmSelector && type0 in Wide && imm(1) in [8, 16, 32]",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::Not, &[On(23)]), Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(8), Int(16), Int(32)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER)], rules: &[
        Rule::new("values.td", 86, "lower if !CX8",
            Step::Lower(Method::Usual), Call(B::Not, &[On(2)])),
        Rule::new("values.td", 87, "emit ReadTimeStamp for [s64] if LlvmSelector",
            Step::Emit(Use(&D_READTIMESTAMP, &[])),
              Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])]), On(23)])),
        Rule::new("values.td", 88, "legal for [s64]",
            Step::Legal, Call(B::In, S854)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR), Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH),
          Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM), Subject::Opcode(G_SREM)], rules: &[
        Rule::new("integers.td", 4, "legal for Words",
            Step::Legal, Call(B::In, S837)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("integers.td", 8, "legal for if LlvmSelector then [s8] else Words",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::If, &[On(23), Call(B::List, &[Ty(Type::scalar(8))]), Use(&D_WORDS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO), Subject::Opcode(G_USUBO), Subject::Opcode(G_SADDO),
          Subject::Opcode(G_SSUBO), Subject::Opcode(G_UADDE), Subject::Opcode(G_USUBE), Subject::Opcode(G_SADDE),
          Subject::Opcode(G_SSUBE)], rules: &[
        Rule::new("integers.td", 12, "legal for Words * [s8]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(8))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMULO)], rules: &[
        Rule::new("integers.td", 15, "legal for (if LlvmSelector then Wide else Words) * [s8]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::If, &[On(23), Use(&D_WIDE, &[]), Use(&D_WORDS, &[])]),
                      Call(B::List, &[Ty(Type::scalar(8))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULO)], rules: &[
        Rule::new("integers.td", 19, "legal for Words * [s8] if !LlvmSelector",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S859)]),
                  Call(B::Not, &[On(23)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("integers.td", 23, "legal for [s8] * (Words + Pointers)",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(8))]), Call(B::Concat, S761), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR),
          Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("integers.td", 28, "legal for Words * [s8]",
            Step::Legal, Call(B::In, S864)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL), Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("integers.td", 32, "legal for [s32, word] * [s8]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])]), Call(B::List, &[Ty(Type::scalar(8))]),
                      Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("integers.td", 36, "legal for [s32, word]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, S868)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("integers.td", 40, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(4), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), Call(B::In, S846)]),
                  Call(B::In, &[TypeAt(1), Use(&D_WIDE, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("integers.td", 40, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(5), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), Call(B::In, S846)]),
                  Call(B::In, S874)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 40, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(6), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), Call(B::In, S846)]),
                  Call(B::In, S874)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 40, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Bool(true), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), Call(B::In, S846)]),
                  Call(B::In, S874)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 40, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::Not, &[On(23)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, S846)]), Call(B::In, S874)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("integers.td", 53, "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)",
            Step::Rewrite(&P0), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S891), Call(B::Equal, S892)]), Call(B::Equal, S830)]),
                  Call(B::Equal, S892)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 54, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT",
            Step::Rewrite(&P1),
              Call(B::And, &[Call(B::And, &[Call(B::And, S908), Call(B::Equal, S830)]), Call(B::Equal, S892)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 55, "rewrite (x) => lowest(x.width, x)",
            Step::Rewrite(&P2), Call(B::And, &[Call(B::And, S917), Call(B::Equal, S892)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("integers.td", 53, "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)",
            Step::Rewrite(&P3), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::And, &[On(23), On(24)]), Call(B::Equal, S923)]),
                          Call(B::Equal, S925)]), Call(B::Equal, S923)]), Call(B::Equal, S925)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 54, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT",
            Step::Rewrite(&P4), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S936), Call(B::Not, &[On(5)])]), Call(B::Equal, S923)]),
                  Call(B::Equal, S925)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 55, "rewrite (x) => lowest(x.width, x)",
            Step::Rewrite(&P5), Call(B::And, &[Call(B::And, S944), Call(B::Equal, S925)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB),
          Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT), Subject::Opcode(G_FABS)],
        rules: &[
        Rule::new("floats.td", 6, "custom through_memory if is_short_on_x87(type0)",
            Step::Custom("through_memory"), Use(&D_IS_SHORT_ON_X87, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("floats.td", 9,
            "custom through_memory if type0 == s8 && is_short_on_x87(type1) && !(imm(0) in [fcmp_false, fcmp_true])",
            Step::Custom("through_memory"), Call(B::And, &[Call(B::And,
                    &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(8))]), Use(&D_IS_SHORT_ON_X87, &[TypeAt(1)])]),
                  Call(B::Not, &[Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("floats.td", 12, "custom through_memory for X87Floats * X87Floats if LlvmSelector",
            Step::Custom("through_memory"), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Use(&D_X87FLOATS, &[]), Use(&D_X87FLOATS, &[]), Int(1)])]), On(23)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT), Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB),
          Subject::Opcode(G_FMUL), Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("floats.td", 16, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FABS)], rules: &[
        Rule::new("floats.td", 19, "legal for X87Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_X87FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FNEG)], rules: &[
        Rule::new("floats.td", 23, "legal for if LlvmSelector then Extended else X87Floats",
            Step::Legal,
              Call(B::In, &[TypeAt(0), Call(B::If, &[On(23), Use(&D_EXTENDED, &[]), Use(&D_X87FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("floats.td", 26, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual), Call(B::In, S956)),
        Rule::new("floats.td", 27, "legal for [s8] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(8))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("floats.td", 31, "legal for SseFloats * SseFloats + X87Floats * X87Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Concat, &[
                      Call(B::Product, &[Use(&D_SSEFLOATS, &[]), Use(&D_SSEFLOATS, &[]), Int(1)]),
                      Call(B::Product, S959)])])),
        Rule::new("floats.td", 33, "legal for Floats * Floats if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])]),
                  Call(B::Not, &[On(23)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP)], rules: &[
        Rule::new("floats.td", 45, "legal for SseFloats * [s32, word]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_SSEFLOATS, &[]), Call(B::List, S868), Int(1)])])),
        Rule::new("floats.td", 46, "custom load_integer for X87Floats * [s16, s32, s64]",
            Step::Custom("load_integer"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Use(&D_X87FLOATS, &[]),
                      Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("floats.td", 49, "legal for [s32, word] * SseFloats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, S868), Use(&D_SSEFLOATS, &[]), Int(1)])])),
        Rule::new("floats.td", 50, "custom store_integer for [s16, s32, s64] * X87Floats",
            Step::Custom("store_integer"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, S976), Use(&D_X87FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("floats.td", 53, "legal for SseFloats * [s32, word] if AVX512F",
            Step::Legal,
              Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S974)]), On(16)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("floats.td", 56, "legal for [s32, word] * SseFloats if AVX512F",
            Step::Legal,
              Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S979)]), On(16)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM)], rules: &[
        Rule::new("floats.td", 62, "libcall",
            Step::Libcall, Call(B::And, &[Call(B::And, &[On(23), Call(B::In, S963)]),
                  Call(B::Not, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(80))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM), Subject::Opcode(G_FMINIMUMNUM),
          Subject::Opcode(G_FMAXIMUMNUM), Subject::Opcode(G_FMINNUM_IEEE), Subject::Opcode(G_FMAXNUM_IEEE)], rules: &[
        Rule::new("floats.td", 65,
            "unsupported \"LLVM's selector cannot choose between two singles or doubles on the x87\"",
            Step::Unsupported("LLVM's selector cannot choose between two singles or doubles on the x87"),
              Call(B::And, &[Call(B::And, S987), Call(B::Not, &[Call(B::Equal, S988)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("floats.td", 72, "legal for SelectedFloats if FMA",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_SELECTEDFLOATS, &[])]), On(15)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUNDEVEN)],
        rules: &[
        Rule::new("floats.td", 75, "legal for SelectedFloats if SSE41",
            Step::Legal, Call(B::And, &[Call(B::In, S997), On(10)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("floats.td", 78, "legal for [(s32, s16), (s16, s32)] if F16C && !is_soft",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, S712), Call(B::Tuple, S713)])]),
                  Call(B::And, &[On(13), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTRINSIC_LRINT), Subject::Opcode(G_INTRINSIC_LLRINT)], rules: &[
        Rule::new("floats.td", 82, "legal for [s32, word] * SseFloats if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, S985), Call(B::Not, &[On(23)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("floats.td", 90, "custom get_rounding if has_x87",
            Step::Custom("get_rounding"), Use(&D_HAS_X87, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("floats.td", 93, "custom set_rounding if has_x87",
            Step::Custom("set_rounding"), Use(&D_HAS_X87, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 48, "unsupported \"the thread-local variables of x32 and of Darwin on i386 are not \
            described\" if X32 || (Darwin && !X64)",
            Step::Unsupported("the thread-local variables of x32 and of Darwin on i386 are not described"),
              Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Or, &[On(29), Call(B::And, &[On(30), Call(B::Not, &[On(24)])])])])),
        Rule::new("globals.td", 49, "emit ByDescriptor if Darwin",
            Step::Emit(Use(&D_BYDESCRIPTOR, &[])),
              Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S1005)]), On(30)])),
        Rule::new("globals.td", 50, "emit LocalExec if is_local_exec",
            Step::Emit(Use(&D_LOCALEXEC, &[])), Call(B::And, &[Call(B::And, S1028), Use(&D_IS_LOCAL_EXEC, &[])])),
        Rule::new("globals.td", 51, "emit InitialExec if is_initial_exec",
            Step::Emit(Use(&D_INITIALEXEC, &[])), Call(B::And, &[Call(B::And, S1028), Use(&D_IS_INITIAL_EXEC, &[])])),
        Rule::new("globals.td", 52, "emit GeneralDynamic",
            Step::Emit(Use(&D_GENERALDYNAMIC, &[])), Call(B::And, S1028)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.thread.pointer")], rules: &[
        Rule::new("globals.td", 56, "emit thread_pointer(\"%0\") if is_elf",
            Step::Emit(Use(&D_THREAD_POINTER, &[Str("%0")])), Use(&D_IS_ELF, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 69, "emit from_table(Here, \"x86-dllimport\") if global(\"dllimport\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Use(&D_HERE, &[]), Str("x86-dllimport")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]), Call(B::Equal, S1005)]),
                      On(31)]), Call(B::Global, &[Str("dllimport")])])),
        Rule::new("globals.td", 70,
            "emit from_table(Here, \"x86-coffstub\") if has_coff_stub && !global(\"dso_local\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Use(&D_HERE, &[]), Str("x86-coffstub")])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::Not, S1155), Call(B::Equal, S1005)]), On(31)]),
                  Call(B::And, &[Use(&D_HAS_COFF_STUB, &[]), Call(B::Not, &[Call(B::Global, &[Str("dso_local")])])])])),
        Rule::new("globals.td", 71, "emit \"%0:gr64 = MOV64ri {0}\" if may_be_far",
            Step::Emit(Str("%0:gr64 = MOV64ri {0}")),
              Call(B::And, &[Call(B::And, &[Call(B::And, S1161), On(31)]), Use(&D_MAY_BE_FAR, &[])])),
        Rule::new("globals.td", 73,
            "emit from_table(\"$rip\", \"x86-gotpcrel-norelax\") if TaggedGlobals && !global(\"function\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("$rip"), Str("x86-gotpcrel-norelax")])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S1161), Call(B::Not, &[On(31)])]), On(24)]),
                  Call(B::And, &[On(86), Call(B::Not, S1167)])])),
        Rule::new("globals.td", 74,
            "emit \"%0:gr64 = MOV64ri {0}\" if may_be_far && !(PositionIndependent || Darwin || X32)",
            Step::Emit(Str("%0:gr64 = MOV64ri {0}")), Call(B::And, &[Call(B::And, &[Call(B::And, S1181), On(24)]),
                  Call(B::And, &[Use(&D_MAY_BE_FAR, &[]),
                      Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(72), On(30)]), On(29)])])])])),
        Rule::new("globals.td", 75,
            "emit from_table(\"$rip\", \"x86-gotpcrel\") if may_be_far || !global(\"dso_local\") || global(\"ifunc\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("$rip"), Str("x86-gotpcrel")])), Call(B::And, &[Call(B::And, S1185),
                  Call(B::Or, &[Call(B::Or, &[Use(&D_MAY_BE_FAR, &[]), Call(B::Not, S1170)]),
                      Call(B::Global, &[Str("ifunc")])])])),
        Rule::new("globals.td", 76,
            "emit (\"%0:gr64 = LEA64r $rip, 1, $noreg, {0}, $noreg\") if (KernelCodeModel || MediumCodeModel) && !X32",
            Step::Emit(Str("%0:gr64 = LEA64r $rip, 1, $noreg, {0}, $noreg")), Call(B::And,
                &[Call(B::And, S1185), Call(B::And, &[Call(B::Or, &[On(78), On(85)]), Call(B::Not, &[On(29)])])])),
        Rule::new("globals.td", 78,
            "unsupported \"position-independent code for Darwin on i386 is not described\" if PositionIndependent",
            Step::Unsupported("position-independent code for Darwin on i386 is not described"), Call(B::And,
                &[Call(B::And, &[Call(B::And, &[Call(B::And, S1181), Call(B::Not, &[On(24)])]), On(30)]), On(72)])),
        Rule::new("globals.td", 79, "emit from_table(\"$noreg\", \"x86-darwin-nonlazy\") if !global(\"dso_local\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("$noreg"), Str("x86-darwin-nonlazy")])),
              Call(B::And, &[Call(B::And, &[Call(B::And, S1199), On(30)]), Call(B::Not, S1170)])),
        Rule::new("globals.td", 81,
            "emit from_table(\"{global_base}\", \"x86-got\") if !global(\"dso_local\") || global(\"ifunc\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("{global_base}"), Str("x86-got")])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S1199), Call(B::Not, &[On(30)])]), On(72)]),
                  Call(B::Or, &[Call(B::Not, S1170), Call(B::Global, &[Str("ifunc")])])])),
        Rule::new("globals.td", 82, "emit (\"%0:gr32 = LEA32r \" + at(\"{global_base}\", \"x86-gotoff\"))",
            Step::Emit(Call(B::Join,
                  &[Str("%0:gr32 = LEA32r "), Use(&D_AT, &[Str("{global_base}"), Str("x86-gotoff")])])),
              Call(B::And, &[Call(B::And, S1207), On(72)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 9, "legal if is_segment(type0) && type1 == offset",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_SEGMENT, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Use(&D_OFFSET, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 12, "legal if is_segment(type1) && type0 == offset",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_SEGMENT, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), Use(&D_OFFSET, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("memory.td", 19, "emit (offset_in_segment(\"{0}\") + \"; %0:gr\" + Bits + \" = MOV\" + Bits + \"rm \" \
            + InSegment + \" :: {memory}\")",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Use(&D_OFFSET_IN_SEGMENT, &[Str("{0}")]), Str("; %0:gr")]),
                                        Use(&D_BITS, &[])]), Str(" = MOV")]), Use(&D_BITS, &[])]), Str("rm ")]),
                        Use(&D_INSEGMENT, &[])]), Str(" :: {memory}")])), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Use(&D_IS_SEGMENT, &[TypeAt(1)]),
                          Call(B::In, &[TypeAt(0), Call(B::Concat, &[Use(&D_WORDS, &[]), Call(B::List, S754)])])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 22, "emit (offset_in_segment(\"{1}\") + \"; %2:gr\" + Bits + \"(s\" + Bits + \") = COPY \
            {0}; MOV\" + Bits + \"mr \" + InSegment + \", %2 :: {memory}\")",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Use(&D_OFFSET_IN_SEGMENT, &[Str("{1}")]), Str("; %2:gr")]),
                                        Use(&D_BITS, &[])]), Str("(s")]), Use(&D_BITS, &[])]),
                                    Str(") = COPY {0}; MOV")]), Use(&D_BITS, &[])]), Str("mr ")]),
                        Use(&D_INSEGMENT, &[])]), Str(", %2 :: {memory}")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And,
                        &[Use(&D_IS_SEGMENT, &[TypeAt(1)]), Call(B::In, &[TypeAt(0), Call(B::Concat, S1251)])]),
                      Call(B::Equal, S1254)]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 27, "legal for Pointers * [offset]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_POINTERS, &[]), Call(B::List, &[Use(&D_OFFSET, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 30, "legal if type0 in [s1] + Words && type0.bits <= offset.bits && type1 in Pointers",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, S842)]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Use(&D_OFFSET, &[])])])]),
                  Call(B::In, &[TypeAt(1), Use(&D_POINTERS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 39, "lower if is_exact && type0 in Words + Pointers && mem.ordering == seq_cst",
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, &[TypeAt(0), Call(B::Concat, S761)])]),
                  Call(B::Equal, &[Call(B::Ordering, &[]), Int(6)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 42, "legal if is_exact && type0 in Words + Pointers",
            Step::Legal, Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, S1287)])),
        Rule::new("memory.td", 43, "legal if is_exact && type0 in Extended && !mem.atomic",
            Step::Legal, Call(B::And,
                &[Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, S822)]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
        Rule::new("memory.td", 44, "custom access_long if is_exact && type0 in Long && !mem.atomic",
            Step::Custom("access_long"), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, &[TypeAt(0), Use(&D_LONG, &[])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("memory.td", 47,
            "legal if is_whole && type0 in Wide && mem.bits in [8, 16, 32] && mem.bits < type0.bits && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_WHOLE, &[]), Call(B::In, S846)]),
                          Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]),
                      Call(B::Less, S1254)]), Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_XCHG), Subject::Opcode(G_ATOMICRMW_ADD)], rules: &[
        Rule::new("memory.td", 53, "legal if is_locked",
            Step::Legal, Use(&D_IS_LOCKED, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMICRMW_SUB)], rules: &[
        Rule::new("memory.td", 56, "lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_locked",
            Step::Rewrite(&P6), Use(&D_IS_LOCKED, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 65, "emit CompareExchange if is_locked && LlvmSelector && !Cpu386",
            Step::Emit(Use(&D_COMPAREEXCHANGE, &[])),
              Call(B::And, &[Call(B::And, &[Use(&D_IS_LOCKED, &[]), On(23)]), Call(B::Not, &[On(50)])])),
        Rule::new("memory.td", 67, "legal if is_locked && !Cpu386",
            Step::Legal, Call(B::And,
                &[Call(B::Not, &[On(23)]), Call(B::And, &[Use(&D_IS_LOCKED, &[]), Call(B::Not, &[On(50)])])])),
        Rule::new("memory.td", 68, "legal if is_exact && type0 == s(2 * word.bits) && (if X64 then CX16 else CX8)",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(23)]), Call(B::And, &[Call(B::And, &[Use(&D_IS_EXACT, &[]),
                          Call(B::Equal, &[TypeAt(0), Call(B::Scalar,
                                &[Call(B::Multiply, &[Int(2), Call(B::Bits, &[Use(&D_WORD, &[])])])])])]),
                      Call(B::If, &[On(24), On(3), On(2)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 77, "lower (ordering, scope) => MEMBARRIER() if ordering in 4..8 && scope in 0..2 && \
            (ordering != seq_cst_fence || scope == single_thread)",
            Step::Rewrite(&P7), On(23)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 78, "lower (ordering, scope) => MFENCE() if SSE2",
            Step::Rewrite(&P8), Call(B::And, &[On(23), On(8)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 79, "custom select_fence",
            Step::Custom("select_fence"), On(23)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("memory.td", 85, "legal for Pointers if SSE && !LlvmSelector",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Use(&D_POINTERS, &[])]), Call(B::And, &[On(7), Call(B::Not, &[On(23)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VAARG)], rules: &[
        Rule::new("memory.td", 89, "unsupported \"a System V `va_list` depends on the class of the argument, which only \
            a front end knows\" if X64 && !Windows",
            Step::Unsupported("a System V `va_list` depends on the class of the argument, which only a front end \
                knows"), Call(B::And, S63)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC)], rules: &[
        Rule::new("memory.td", 94, "unsupported \"`split-stack` needs a call that allocates a new segment, which is not \
            described\" if SplitsStack",
            Step::Unsupported("`split-stack` needs a call that allocates a new segment, which is not described"),
              On(87)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P9), Call(B::And,
                &[Call(B::And, &[Call(B::And, S1361), Use(&D_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P10), Call(B::And, &[Call(B::And, S1376), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P11), Call(B::And, &[Call(B::And, S1383), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P12), Call(B::And, &[Call(B::And, S1390), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P13), Call(B::And, &[Call(B::And, S1395), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P14), Call(B::And, &[Call(B::And, S1400), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P15), Call(B::And, &[Call(B::And, S1405), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P16), Call(B::And, &[Call(B::And, S1409), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P17), Call(B::And, &[Call(B::And, S1414), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P18), Call(B::And, &[Call(B::And, S1418), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P19), Call(B::And, &[Call(B::And, S1422), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P20), Call(B::And, &[Call(B::And, S1426), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P21), Call(B::And, &[Call(B::And, S1430), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P22), Call(B::And, &[Call(B::And, S1434), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P23), Call(B::And, &[Call(B::And, S1438), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P24), Call(B::And, &[Call(B::And, S1442), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P25), Call(B::And, &[Call(B::And, S1449), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P26), Call(B::And, &[Call(B::And, S1454), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P27), Call(B::And, &[Call(B::And, S1459), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P28), Call(B::And, &[Call(B::And, S1464), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P29), Call(B::And, &[Call(B::And, S1468), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P30), Call(B::And, &[Call(B::And, S1472), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P31), Call(B::And, &[Call(B::And, S1476), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 100,
            "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits",
            Step::Rewrite(&P32), Call(B::And, &[Call(B::And, S1480), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 138, "lower (x, n: const) => G_AND(G_BITCAST<type0>(G_SHL(in_pairs(x), n + 0)), 255 << n) \
            if type0.width == 8 && n < 8",
            Step::Rewrite(&P33), Call(B::And, &[Call(B::And, S1494), Call(B::Equal, S1495)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 141, "lower (x, n: const) => G_AND(G_BITCAST<type0>(G_LSHR(in_pairs(x), n + 0)), 255 >> n) \
            if type0.width == 8 && n < 8",
            Step::Rewrite(&P34), Call(B::And, S1511)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 144, "lower (x, 7) => G_SEXT(G_ICMP(slt, x, 0)) if type0.width == 8",
            Step::Rewrite(&P35), Call(B::And, S1511)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 145, "lower (x, n: const) => with_sign(G_LSHR(x, n), (1 << (type0.width - 1)) >> n) if \
            type0.width in [8, 64] && n < type0.width",
            Step::Rewrite(&P36), Call(B::And, &[Call(B::And, S1494), Call(B::In, S1521)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("sse.td", 148, "lower (x, n: const) => x if n >= type0.width",
            Step::Rewrite(&P37), Call(B::And, S1494)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("sse.td", 148, "lower (x, n: const) => x if n >= type0.width",
            Step::Rewrite(&P38), Call(B::And, S1494)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 148, "lower (x, n: const) => x if n >= type0.width",
            Step::Rewrite(&P39), Call(B::And, S1494)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("sse.td", 149, "fewer type0 to type0.element if type0.width >= 32 && !is_const(1) && !AVX2",
            Step::Fewer(0, Call(B::Element, &[TypeAt(0)])), Call(B::And, &[Call(B::And, S1494), Call(B::And, &[
                      Call(B::And, &[Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(0)]), Int(32)]),
                          Call(B::Not, &[Call(B::IsConstant, &[Int(1)])])]), Call(B::Not, &[On(14)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF), Subject::Opcode(G_FREEZE), Subject::Opcode(G_PHI),
          Subject::Opcode(G_CONSTANT_FOLD_BARRIER), Subject::Opcode(G_AND), Subject::Opcode(G_OR),
          Subject::Opcode(G_XOR)], rules: &[
        Rule::new("vectors.td", 16, "legal if in_register(type0) && (SSE2 || !(opcode in [G_AND, G_OR, G_XOR]))",
            Step::Legal, Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Call(B::Or, &[On(8), Call(B::Not, &[
                          Call(B::In,
                            &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_AND), Op(G_OR), Op(G_XOR)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("vectors.td", 19, "legal if in_register(type0) && type1 in Pointers && mem.type.is_vector && mem.bits \
            == type0.bits && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Call(B::In, S1278)]),
                          Call(B::IsVector, &[Call(B::MemoryType, &[])])]), Call(B::Equal, S1254)]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONCAT_VECTORS)], rules: &[
        Rule::new("vectors.td", 27, "legal if is_part(type1, type0) && (type0.bits == 256 || AVX)",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_PART, &[TypeAt(1), TypeAt(0)]), Call(B::Or, &[Call(B::Equal, S1447), On(12)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("vectors.td", 30, "legal if is_part(type0, type1)",
            Step::Legal, Use(&D_IS_PART, &[TypeAt(0), TypeAt(1)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT)], rules: &[
        Rule::new("vectors.td", 33,
            "legal if in_register(type0) && is_part(type1, type0) && type1 != type0 && imm(2) % type1.bits == 0",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Use(&D_IS_PART, &[TypeAt(1), TypeAt(0)])]),
                      Call(B::Not, &[Call(B::Equal, &[TypeAt(1), TypeAt(0)])])]), Call(B::Equal,
                    &[Call(B::Remainder, &[Call(B::Immediate, &[Int(2)]), Call(B::Bits, &[TypeAt(1)])]), Int(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT)], rules: &[
        Rule::new("vectors.td", 36,
            "legal if in_register(type1) && is_part(type0, type1) && type1 != type0 && imm(1) % type0.bits == 0",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(1)]), Use(&D_IS_PART, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::Not, S1572)]), Call(B::Equal,
                    &[Call(B::Remainder, &[Call(B::Immediate, &[Int(1)]), Call(B::Bits, &[TypeAt(0)])]), Int(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("vectors.td", 44, "legal if in_register(type0) && type1 in Words && !lanes_need_memory",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Call(B::In, &[TypeAt(1), Use(&D_WORDS, &[])])]),
                  Call(B::Not, &[Use(&D_LANES_NEED_MEMORY, &[])])])),
        Rule::new("vectors.td", 45, "legal if is_row(type0) && type1 in Pointers",
            Step::Legal, Call(B::And, &[Use(&D_IS_ROW, &[TypeAt(0)]), Call(B::In, S1278)])),
        Rule::new("vectors.td", 46, "custom join_lanes if in_register(type0)",
            Step::Custom("join_lanes"), Use(&D_IN_REGISTER, &[TypeAt(0)])),
        Rule::new("vectors.td", 48, "legal if has_lanes(type0) && type0.bits == 128 && uses_xmm",
            Step::Legal, Call(B::And,
                &[Call(B::And, &[Use(&D_HAS_LANES, &[TypeAt(0)]), Call(B::Equal, S1362)]), Use(&D_USES_XMM, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("vectors.td", 51,
            "custom cut_lanes if in_register(type1) && type0 == type1.element && lanes_need_memory",
            Step::Custom("cut_lanes"), Call(B::And, &[Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(1)]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Element, &[TypeAt(1)])])]), Use(&D_LANES_NEED_MEMORY, &[])])),
        Rule::new("vectors.td", 52, "legal if is_row(type1) && type0 == type1.element && type0.bits >= 8",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_IS_ROW, &[TypeAt(1)]), Call(B::Equal, S1591)]),
                  Call(B::GreaterOrEqual, S1234)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 55, "lower through_memory if in_register(type1) && lanes_need_memory && !is_const(1)",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(1)]), Use(&D_LANES_NEED_MEMORY, &[])]),
                  Call(B::Not, S1536)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 58, "lower through_memory if in_register(type0) && lanes_need_memory && !is_const(2)",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Use(&D_LANES_NEED_MEMORY, &[])]),
                  Call(B::Not, &[Call(B::IsConstant, &[Int(2)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("vectors.td", 62, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Use(&D_IN_REGISTER, &[TypeAt(1)])]),
                  Call(B::Not, &[On(23)])])),
        Rule::new("vectors.td", 63, "custom retype",
            Step::Custom("retype"), Call(B::And, S1601)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("vectors.td", 74,
            "custom access_short if is_short(type0) && type1 in Pointers && mem.bits == type0.bits && !mem.atomic",
            Step::Custom("access_short"), Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Use(&D_IS_SHORT, &[TypeAt(0)]), Call(B::In, S1278)]), Call(B::Equal, S1254)]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("vectors.td", 77, "custom cut_short if is_short(type0) && type1.is_fixed && type1.bits == 128 && \
            type1.element == type0.element",
            Step::Custom("cut_short"), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_SHORT, &[TypeAt(0)]), Call(B::IsFixed, &[TypeAt(1)])]),
                      Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Int(128)])]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Call(B::Element, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("vectors.td", 80,
            "custom convert_halves for [(v4s32, v4s16), (v4s16, v4s32)] if LlvmSelector && F16C && !is_soft",
            Step::Custom("convert_halves"), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple,
                            &[Ty(Type::vector(4, Type::scalar(32))), Ty(Type::vector(4, Type::scalar(16)))]),
                          Call(B::Tuple,
                            &[Ty(Type::vector(4, Type::scalar(16))), Ty(Type::vector(4, Type::scalar(32)))])])]),
                  Call(B::And, &[Call(B::And, &[On(23), On(13)]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHUFFLE_VECTOR)], rules: &[
        Rule::new("vectors.td", 83,
            "custom shuffle if LlvmSelector && in_sse(type0) && type0.bits == 128 && type1 == type0",
            Step::Custom("shuffle"), Call(B::And, &[Call(B::And, &[Call(B::And, S1494), Call(B::Equal, S1362)]),
                  Call(B::Equal, &[TypeAt(1), TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB)], rules: &[
        Rule::new("vectors.td", 91, "legal if of_integers(type0)",
            Step::Legal, Use(&D_OF_INTEGERS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDSAT), Subject::Opcode(G_SADDSAT), Subject::Opcode(G_USUBSAT),
          Subject::Opcode(G_SSUBSAT), Subject::Opcode(G_UAVGCEIL)], rules: &[
        Rule::new("vectors.td", 94, "legal if of_integers(type0) && lane in [s8, s16]",
            Step::Legal, Call(B::And,
                &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::In, &[Use(&D_LANE, &[]), Call(B::List, S832)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL)], rules: &[
        Rule::new("vectors.td", 97, "legal if of_integers(type0) && (lane == s16 || (lane == s32 && SSE41) || (lane == \
            s64 && AVX512DQ && of_evex(type0)))",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::Or, &[Call(B::Or, &[
                          Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(16))]),
                          Call(B::And, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(32))]), On(10)])]),
                      Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))]), On(19)]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])])])])),
        Rule::new("vectors.td", 98, "legal if LlvmSelector && in_sse(type0)",
            Step::Legal, Call(B::And, S1494)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("vectors.td", 101, "legal if of_integers(type0) && lane == s16",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::Equal, S1641)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN),
          Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("vectors.td", 105,
            "legal if of_integers(type0) && (if lane == s64 then of_evex(type0) else SSE41 || lane == oldest)",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::If, &[Call(B::Equal, S1645),
                      Use(&D_OF_EVEX, &[TypeAt(0)]),
                      Call(B::Or, &[On(10), Call(B::Equal, &[Use(&D_LANE, &[]), Use(&D_OLDEST, &[])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ABS)], rules: &[
        Rule::new("vectors.td", 108, "legal if of_integers(type0) && (if lane == s64 then of_evex(type0) else SSSE3)",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]),
                  Call(B::If, &[Call(B::Equal, S1645), Use(&D_OF_EVEX, &[TypeAt(0)]), On(9)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("vectors.td", 112,
            "legal if has && type0 == type1 && of_evex(type0) && of_evex(type1) && lane in [s32, s64]",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, S882), Use(&D_OF_EVEX, &[TypeAt(0)])]),
                      Use(&D_OF_EVEX, &[TypeAt(1)])]), Call(B::In, &[Use(&D_LANE, &[]), Call(B::List, S787)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("vectors.td", 112,
            "legal if has && type0 == type1 && of_evex(type0) && of_evex(type1) && lane in [s32, s64]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[On(18), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])]), Use(&D_OF_EVEX, &[TypeAt(1)])]), Call(B::In, S1665)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 112,
            "legal if has && type0 == type1 && of_evex(type0) && of_evex(type1) && lane in [s32, s64]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[On(21), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])]), Use(&D_OF_EVEX, &[TypeAt(1)])]), Call(B::In, S1665)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("vectors.td", 119,
            "legal if of_integers(type0) && in_register(type1) && type0.bits == 2 * type1.bits",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Use(&D_IN_REGISTER, &[TypeAt(1)])]), Call(B::Equal,
                    &[Call(B::Bits, &[TypeAt(0)]), Call(B::Multiply, &[Int(2), Call(B::Bits, &[TypeAt(1)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT)], rules: &[
        Rule::new("vectors.td", 122,
            "lower if legal(G_ZEXT, type0, type1) && selects(G_ZEXT, type0, type1) && type0.is_vector",
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::And, &[Call(B::IsLegal, &[Op(G_ZEXT), TypeAt(0), TypeAt(1)]), Call(B::Selects, S1679)]),
                  Call(B::IsVector, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("vectors.td", 125,
            "custom extend if LlvmSelector && is_sse_row(type0) && (is_short(type1) || is_whole_row(type1))",
            Step::Custom("extend"), Call(B::And, &[Call(B::And, &[On(23), Use(&D_IS_SSE_ROW, &[TypeAt(0)])]),
                  Call(B::Or, &[Use(&D_IS_SHORT, &[TypeAt(1)]), Use(&D_IS_WHOLE_ROW, &[TypeAt(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("vectors.td", 128, "custom truncate if LlvmSelector && is_sse_row(type0) && is_whole_row(type1)",
            Step::Custom("truncate"), Call(B::And, &[Call(B::And, S1686), Use(&D_IS_WHOLE_ROW, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("vectors.td", 134, "legal if of_floats(type0)",
            Step::Legal, Use(&D_OF_FLOATS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("vectors.td", 137, "legal if of_floats(type0) && FMA",
            Step::Legal, Call(B::And, &[Use(&D_OF_FLOATS, &[TypeAt(0)]), On(15)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("vectors.td", 140,
            "legal if of_floats(type0) && of_floats(type1) && lane == s64 && type1.element == s32",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_OF_FLOATS, &[TypeAt(0)]), Use(&D_OF_FLOATS, &[TypeAt(1)])]),
                      Call(B::Equal, S1645)]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("vectors.td", 144, "legal if lane == s32 && (opcode == G_SITOFP || of_evex(type0))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_FLOATS, &[TypeAt(0)])]),
                          Use(&D_OF_FLOATS, &[TypeAt(1)])]), On(8)]), Call(B::And, &[Call(B::Equal, S1642), Call(B::Or,
                        &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_SITOFP)]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])])])])),
        Rule::new("vectors.td", 145, "legal if lane == s64 && AVX512DQ && of_evex(type0)",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S1699), Use(&D_OF_FLOATS, &[TypeAt(1)])]), On(8)]),
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S1645), On(19)]), Use(&D_OF_EVEX, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 155, "widen type0 to type1 if type0.width < type1.width",
            Step::Widen(0, TypeAt(1)), Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[On(23), Use(&D_IN_SSE, &[TypeAt(1)])]), Call(B::IsFixed, &[TypeAt(0)])]),
                      Call(B::Or, &[Call(B::Less, &[Call(B::Width, &[TypeAt(1)]), Int(64)]), On(11)])]),
                  Call(B::Less, &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, &[TypeAt(1)])])])),
        Rule::new("vectors.td", 156, "legal if in_sse(type0) && type0 == type1 && imm(0) in [icmp_eq, icmp_sgt]",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, S1711), Call(B::IsFixed, &[TypeAt(0)])]),
                      Call(B::Or, &[Call(B::Less, S1713), On(11)])]), Call(B::And, &[
                      Call(B::And, &[Use(&D_IN_SSE, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(32), Int(38)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("vectors.td", 161, "widen type0 to type1 if type0.width < type1.width",
            Step::Widen(0, TypeAt(1)), Call(B::And, &[Call(B::And,
                    &[Call(B::And, S1718), Call(B::GreaterOrEqual, &[Call(B::Width, &[TypeAt(1)]), Int(32)])]),
                  Call(B::Less, S1716)])),
        Rule::new("vectors.td", 162, "legal if in_sse(type0) && type0 == type1 && imm(0) in Comparisons",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S1718), Call(B::GreaterOrEqual, S1726)]),
                  Call(B::And,
                    &[Call(B::And, S1721), Call(B::In, &[Call(B::Immediate, &[Int(0)]), Use(&D_COMPARISONS, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("vectors.td", 166, "legal if in_sse(type0) && type0 == type1",
            Step::Legal, Call(B::And, &[Call(B::And, S1718), Call(B::And, S1721)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("vectors.td", 169,
            "legal if in_sse(type0) && type0 == type1 && type0.width == 32 && type1.width == 32",
            Step::Legal, Call(B::And, &[Call(B::And, S1718), Call(B::And,
                    &[Call(B::And, &[Call(B::And, S1721), Call(B::Equal, S1535)]), Call(B::Equal, S1726)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUNDEVEN)],
        rules: &[
        Rule::new("vectors.td", 173, "legal if of_floats(type0) && SSE41 && (in_sse(type0) || !LlvmSelector)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Use(&D_OF_FLOATS, &[TypeAt(0)]), On(10)]),
                  Call(B::Or, &[Use(&D_IN_SSE, &[TypeAt(0)]), Call(B::Not, &[On(23)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 178, "legal if type0 == type1 && of_integers(type0) && of_integers(type1) && type1.bits \
            < 512 && (AVX || lane != s64)",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(23)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And,
                                &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_INTEGERS, &[TypeAt(0)])]),
                              Use(&D_OF_INTEGERS, &[TypeAt(1)])]),
                          Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Int(512)])]),
                      Call(B::Or, &[On(12), Call(B::Not, &[Call(B::Equal, S1645)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("vectors.td", 181,
            "legal if type0 == type1 && of_floats(type0) && of_floats(type1) && type1.bits < 512 && SSE2",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(23)]),
                  Call(B::And, &[Call(B::And, &[Call(B::And, S1706), Call(B::Less, S1743)]), On(8)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("vectors.td", 185, "legal if AVX2 && (lane == s32 || (lane == s64 && opcode != G_ASHR))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Not, &[On(23)]),
                      Call(B::And, &[Call(B::And, S1741), Use(&D_OF_INTEGERS, &[TypeAt(1)])])]), Call(B::And, &[On(14),
                      Call(B::Or, &[Call(B::Equal, S1642), Call(B::And, &[Call(B::Equal, S1645),
                              Call(B::Not, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_ASHR)])])])])])])),
        Rule::new("vectors.td", 186, "legal if of_evex(type0) && (lane == s64 || (lane == s16 && AVX512BW))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Not, &[On(23)]), Call(B::And, S1752)]), Call(B::And, &[
                      Use(&D_OF_EVEX, &[TypeAt(0)]),
                      Call(B::Or, &[Call(B::Equal, S1645), Call(B::And, &[Call(B::Equal, S1641), On(17)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("vectors.td", 190,
            "legal if type0 == type1 && of_floats(type0) && of_floats(type1) && SSE2 && lane == s32",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(23)]),
                  Call(B::And, &[Call(B::And, &[Call(B::And, S1706), On(8)]), Call(B::Equal, S1642)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("vectors.td", 193,
            "legal if of_floats(type0) && of_floats(type1) && lane == s32 && type1.element == s64",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(23)]), Call(B::And, &[
                      Call(B::And, &[Call(B::And, S1695), Call(B::Equal, S1642)]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.x86.sse2.psad.bw"), Subject::Intrinsic("llvm.x86.avx2.psad.bw"),
          Subject::Intrinsic("llvm.x86.avx512.psad.bw.512")], rules: &[
        Rule::new("x86.td", 102, "lower if LlvmSelector && !in_sse(type0)",
            Step::Lower(Method::Usual), Call(B::And, &[On(23), Call(B::Not, &[Use(&D_IN_SSE, &[TypeAt(0)])])])),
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
            Step::Unsupported("no lowering is known for this intrinsic, and LLVM's selector does not take it"), On(23)),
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
];

static D_HAS_LONG_POINTERS: Definition = Definition { name: "has_long_pointers",
    body: Call(B::And, &[On(24), Call(B::Not, &[On(29)])]) };
static D_SEGMENTS: Definition = Definition { name: "Segments", body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]),
        Str("-p256:64:64-p257:64:64-p258:64:64"), Str("-p256:32:32-p257:32:32-p258:32:32")]) };
static D_IS_SOFT: Definition = Definition { name: "is_soft", body: Call(B::Or, &[On(22), On(32)]) };
static D_HAS_X87: Definition = Definition { name: "has_x87",
    body: Call(B::And, &[On(0), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(68), Call(B::And, &[On(67), On(69)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(67), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_BYX87: Definition = Definition { name: "ByX87", body: Call(B::List, &[Str("__addxf3"), Str("__subxf3"),
        Str("__mulxf3"), Str("__divxf3"), Str("__eqxf2"), Str("__extendsfxf2"), Str("__extenddfxf2"),
        Str("__truncxfsf2"), Str("__truncxfdf2"), Str("__fixxfsi"), Str("__floatsixf"), Str("__floatunsixf")]) };
static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(67), On(68)]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(70), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(62), On(65)]), On(66)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(63), On(64)]), On(65)]), On(66)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(64)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(64), On(65)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(66), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_INLINEINMSVC: Definition = Definition { name: "InlineInMsvc", body: Call(B::List, &[Str("acosf"),
        Str("asinf"), Str("atanf"), Str("atan2f"), Str("ceilf"), Str("cosf"), Str("coshf"), Str("expf"), Str("floorf"),
        Str("fmodf"), Str("logf"), Str("log10f"), Str("modff"), Str("powf"), Str("sinf"), Str("sinhf"), Str("sqrtf"),
        Str("tanf"), Str("tanhf")]) };
static D_RENAMEDONPLATFORM: Definition = Definition { name: "RenamedOnPlatform", body: Call(B::If, &[On(66),
        Call(B::List,
          &[Call(B::Tuple, &[Str("exp10"), Str("__exp10")]), Call(B::Tuple, &[Str("exp10f"), Str("__exp10f")])]),
        Call(B::List, &[])]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(64)]), On(71)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_SUFFIX: Definition = Definition { name: "Suffix",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("64"), Str("32")]) };
static D_STACK: Definition = Definition { name: "Stack",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("$rsp"), Str("$esp")]) };
static D_ADJUSTED: Definition = Definition { name: "Adjusted", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Str("implicit-def "), Use(&D_STACK, &[])]),
                Str(", implicit-def $eflags, implicit-def $ssp, implicit ")]), Use(&D_STACK, &[])]),
        Str(", implicit $ssp")]) };
static D_IS_FAR: Definition = Definition { name: "is_far", body: Call(B::And, &[On(24), On(74)]) };
static D_USES_PLT: Definition = Definition { name: "uses_plt",
    body: Call(B::And, &[On(72), Call(B::Not, &[Call(B::Or, &[On(30), On(31)])])]) };
static D_IS_ELF: Definition = Definition { name: "is_elf",
    body: Call(B::Not, &[Call(B::Or, &[On(66), Use(&D_IS_ANY_WINDOWS, &[])])]) };
static D_CALLS_THROUGH_GOT: Definition = Definition { name: "calls_through_got", body: Call(B::If, &[On(24),
        Call(B::Or, &[Call(B::And, &[Use(&D_IS_FAR, &[]), Call(B::Or, &[Use(&D_USES_PLT, &[]), On(30)])]),
            Call(B::And, &[Call(B::And, &[On(75), Use(&D_IS_ELF, &[])]), Call(B::Not, &[On(29)])])]),
        Call(B::And, &[On(75), Use(&D_USES_PLT, &[])])]) };
static D_DIRECT: Definition = Definition { name: "Direct", body: Call(B::Join,
      &[Call(B::If, &[Use(&D_USES_PLT, &[]), Str("target-flags(x86-plt) "), Str("")]), Str("{callee}")]) };
static D_DIRECTCALL: Definition = Definition { name: "DirectCall", body: Call(B::If, &[
        Call(B::And, &[Use(&D_CALLS_THROUGH_GOT, &[]), On(24)]),
        Str("%0:gr64 = MOV64rm $rip, 1, $noreg, target-flags(x86-gotpcrel) {callee}, $noreg; CALL64r %0"), Call(B::If,
          &[Use(&D_CALLS_THROUGH_GOT, &[]),
            Str("%0:gr32 = MOV32rm {global_base}, 1, $noreg, target-flags(x86-got) {callee}, $noreg; CALL32r %0"),
            Call(B::If, &[Use(&D_IS_FAR, &[]), Str("%0:gr64 = MOV64ri {callee}; CALL64r %0"), Call(B::If, &[On(24),
                    Call(B::Join, &[Str("CALL64pcrel32 "), Use(&D_DIRECT, &[])]), Call(B::Join, &[Call(B::Join, &[
                            Call(B::If, &[Use(&D_USES_PLT, &[]), Str("$ebx = COPY {global_base}; "), Str("")]),
                            Str("CALLpcrel32 ")]), Use(&D_DIRECT, &[])])])])])]) };
static D_CALLOPERANDS: Definition = Definition { name: "CallOperands", body: Call(B::Join,
      &[Call(B::Join, &[Str(", {preserved}, implicit "), Use(&D_STACK, &[])]), Str(", implicit $ssp")]) };
static D_USES_XMM: Definition = Definition { name: "uses_xmm",
    body: Call(B::And, &[On(7), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]) };
static D_NEEDS_THUNKS: Definition = Definition { name: "needs_thunks", body: Call(B::Or, &[On(82), On(84)]) };
static S173: &[Expr] = &[Use(&D_IS_FAR, &[]), Use(&D_CALLS_THROUGH_GOT, &[])];
static D_NOTHUNKS: Definition = Definition { name: "NoThunks",
    body: Str("a jump through a retpoline or an LVI thunk is not described") };
static D_WIDEST_VECTOR: Definition = Definition { name: "widest_vector", body: Call(B::If, &[
        Call(B::Not, &[Use(&D_USES_XMM, &[])]), Int(0),
        Call(B::If, &[On(16), Int(512), Call(B::If, &[On(12), Int(256), Int(128)])])]) };
static S65: &[Expr] = &[Int(8), Int(16), Int(32), Int(64)];
static S213: &[Expr] = &[Call(B::Bits, &[Bound(0)])];
static D_IS_RAGGED: Definition = Definition { name: "is_ragged", body: Call(B::And, &[
        Call(B::Not, &[Call(B::IsPow2, &[Call(B::Lanes, &[Bound(0)])])]), Call(B::Or, &[
            Call(B::Greater, &[Call(B::NextPow2, &[Call(B::Bits, &[Bound(0)])]), Use(&D_WIDEST_VECTOR, &[])]),
            Call(B::Less, &[Call(B::NextPow2, S213), Int(128)])])]) };
static D_IS_ODD_VECTOR: Definition = Definition { name: "is_odd_vector", body: Call(B::And, &[
        Call(B::IsVector, &[Bound(0)]), Call(B::Or, &[Call(B::Or, &[
                Call(B::Equal, &[Use(&D_WIDEST_VECTOR, &[]), Int(0)]),
                Call(B::Not, &[Call(B::In, &[Call(B::Width, &[Bound(0)]), Call(B::List, S65)])])]),
            Use(&D_IS_RAGGED, &[Bound(0)])])]) };
static S211: &[Expr] = &[Call(B::Lanes, &[Bound(0)])];
static D_PROMOTED_WIDTH: Definition = Definition { name: "promoted_width", body: Call(B::Max, &[
        Call(B::Max, &[Int(8), Call(B::NextPow2, &[Call(B::Width, &[Bound(1)])])]),
        Call(B::Divide, &[Bound(0), Call(B::NextPow2, &[Call(B::Lanes, &[Bound(1)])])])]) };
static D_PROMOTED: Definition = Definition { name: "promoted", body: Call(B::Vector,
      &[Call(B::Lanes, &[Bound(0)]), Call(B::Scalar, &[Use(&D_PROMOTED_WIDTH, &[Bound(0), Int(128)])])]) };
static S233: &[Expr] = &[Use(&D_PROMOTED, &[Bound(0)])];
static D_FITS_PROMOTED: Definition = Definition { name: "fits_promoted", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Use(&D_IS_ODD_VECTOR, &[Bound(0)]), On(8)]), Call(B::IsPow2, S211)]),
                Call(B::Less, &[Call(B::Lanes, &[Bound(0)]), Int(64)])]),
            Call(B::LessOrEqual, &[Call(B::Width, &[Use(&D_PROMOTED, &[Bound(0)])]), Int(64)])]),
        Call(B::LessOrEqual, &[Call(B::Bits, S233), Use(&D_WIDEST_VECTOR, &[])])]) };
static D_ODDVECTOR: Definition = Definition { name: "OddVector",
    body: Str("how llc passes this vector of IR is not described") };
static S260: &[Expr] = &[Call(B::Bits, &[Bound(16)])];
static S239: &[Expr] = &[Call(B::Equal, &[Bound(2), Int(1)]), Use(&D_FITS_PROMOTED, &[Bound(16)])];
static S241: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Int(3)];
static S244: &[Expr] = &[Call(B::Element, &[Bound(16)]), Ty(Type::scalar(16))];
static S249: &[Expr] = &[Bound(0), Call(B::IsScalar, &[Bound(16)])];
static S250: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(64)];
static S251: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(16)];
static S222: &[Expr] = &[Call(B::Lanes, &[Bound(0)]), Int(64)];
static D_IS_SCALARIZED: Definition = Definition { name: "is_scalarized", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::And,
                      &[Use(&D_IS_ODD_VECTOR, &[Bound(0)]), Call(B::Not, &[Use(&D_FITS_PROMOTED, &[Bound(0)])])]),
                    Call(B::LessOrEqual, &[Call(B::Width, &[Bound(0)]), Int(64)])]), Call(B::Less, S222)]),
            Call(B::Or, &[On(8), Call(B::Not, &[On(7)])])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]) };
static D_IN_WORDS: Definition = Definition { name: "in_words", body: Call(B::Vector, &[Call(B::Lanes, &[Bound(0)]),
        Call(B::Scalar, &[Call(B::Max,
              &[Call(B::If, &[On(24), Int(64), Int(32)]), Call(B::NextPow2, &[Call(B::Width, &[Bound(0)])])])])]) };
static S279: &[Expr] = &[Bound(3), Call(B::Not, &[Bound(14)])];
static S296: &[Expr] = &[Call(B::And, S279), Use(&D_IS_SCALARIZED, &[Bound(17)])];
static S207: &[Expr] = &[Use(&D_WIDEST_VECTOR, &[]), Int(0)];
static D_IS_SPLIT_VECTOR: Definition = Definition { name: "is_split_vector", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::IsVector, &[Bound(0)]), Call(B::Greater, S207)]),
            Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Use(&D_WIDEST_VECTOR, &[])])]), Call(B::IsPow2, S213)]) };
static D_WIDESTPIECE: Definition = Definition { name: "WidestPiece", body: Call(B::Vector,
      &[Call(B::Divide, &[Call(B::Max, &[Use(&D_WIDEST_VECTOR, &[]), Int(128)]), Int(32)]), Ty(Type::scalar(32))]) };
static D_WIDEST_REGISTERS: Definition = Definition { name: "widest_registers", body: Call(B::Join,
      &[Call(B::If, &[On(16), Str("zmm"), Call(B::If, &[On(12), Str("ymm"), Str("xmm")])]), Bound(0)]) };
static S259: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(128)];
static D_AS_VECTOR: Definition = Definition { name: "as_vector", body: Call(B::If, &[Call(B::And, &[Call(B::And, &[
                Call(B::Equal, &[Call(B::Bits, &[Bound(1)]), Bound(0)]),
                Call(B::IsScalar, &[Call(B::Element, &[Bound(1)])])]),
            Call(B::In, &[Call(B::Width, &[Bound(1)]), Call(B::Range, &[Int(8), Int(65)])])]), Bound(1),
        Call(B::Vector, &[Call(B::Divide, &[Bound(0), Int(32)]), Ty(Type::scalar(32))])]) };
static S324: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])];
static S327: &[Expr] = &[Call(B::IsVector, &[Bound(16)]), Call(B::LessOrEqual, S324)];
static D_IS_SSE_FLOAT: Definition = Definition { name: "is_sse_float", body: Call(B::And, &[
        Call(B::And, &[Use(&D_USES_XMM, &[]), Call(B::IsScalar, &[Bound(0)])]),
        Call(B::Not, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(80)])])]) };
static D_IN_XMM: Definition = Definition { name: "in_xmm",
    body: Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[Bound(0)]), Int(32)])]) };
static S335: &[Expr] = &[Bound(14), Call(B::IsScalar, &[Bound(16)])];
static S342: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(32)];
static D_IS_SHORT_POINTER: Definition = Definition { name: "is_short_pointer", body: Call(B::And,
      &[Call(B::And, &[Call(B::And, &[On(29), On(24)]), Call(B::IsPointer, &[Bound(0)])]), Call(B::Equal, S342)]) };
static S359: &[Expr] = &[Call(B::IsVector, &[Bound(16)])];
static S361: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(32)];
static S267: &[Expr] = &[Bound(3), Call(B::And, S239)];
static S268: &[Expr] = &[Bound(0), Call(B::Equal, S241)];
static S274: &[Expr] = &[Bound(14), Call(B::Equal, S251)];
static S298: &[Expr] = &[Call(B::And, S296), On(24)];
static S379: &[Expr] = &[Bound(10), Call(B::And, S296)];
static S299: &[Expr] = &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])];
static S304: &[Expr] = &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])];
static S312: &[Expr] = &[Call(B::IsVector, &[Bound(16)]), Call(B::LessOrEqual, S259)];
static S329: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])];
static S332: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(256)];
static S340: &[Expr] = &[On(24), Use(&D_IS_SSE_FLOAT, &[Bound(16)])];
static S344: &[Expr] = &[Call(B::Not, &[On(24)]), Call(B::Equal, S251)];
static S348: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(80)];
static S349: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])];
static S354: &[Expr] = &[On(24), Use(&D_USES_XMM, &[])];
static S407: &[Expr] = &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])];
static S364: &[Expr] = &[Bound(3), Call(B::Not, S359)];
static S366: &[Expr] = &[Call(B::LessOrEqual, S361), Call(B::Not, &[On(24)])];
static S369: &[Expr] = &[Call(B::Or, S268), Bound(14)];
static S375: &[Expr] = &[Call(B::Greater, S250), Call(B::And, S274)];
static S421: &[Expr] = &[Bound(3), Call(B::Equal, &[Bound(2), Int(1)])];
static S423: &[Expr] = &[Call(B::Width, &[Bound(17)]), Int(16)];
static S428: &[Expr] = &[Call(B::And, S421), Use(&D_IS_SCALARIZED, &[Bound(17)])];
static S429: &[Expr] = &[Call(B::Equal, S423), Call(B::Not, &[On(7)])];
static S434: &[Expr] = &[Bound(14), Call(B::Or, S429)];
static S446: &[Expr] = &[Bound(5), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])])];
static S387: &[Expr] = &[Call(B::And, S327), Call(B::LessOrEqual, S259)];
static S256: &[Expr] = &[Bound(3), Call(B::IsVector, &[Bound(16)])];
static S257: &[Expr] = &[Use(&D_IS_ODD_VECTOR, &[Bound(16)])];
static S264: &[Expr] = &[Int(128), Call(B::NextPow2, S260)];
static S463: &[Expr] = &[Call(B::And, S335), Use(&D_USES_XMM, &[])];
static S415: &[Expr] = &[Call(B::And, S369), Call(B::Equal, S244)];
static S419: &[Expr] = &[Call(B::And, S249), Call(B::Or, S375)];
static S380: &[Expr] = &[Call(B::And, S296), Call(B::Not, &[On(24)])];
static S479: &[Expr] = &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, S296)];
static S385: &[Expr] = &[Bound(3), Call(B::And, S312)];
static S389: &[Expr] = &[Call(B::And, S327), Call(B::In, S329)];
static S391: &[Expr] = &[Call(B::And, S327), Call(B::Greater, S332)];
static S394: &[Expr] = &[Call(B::And, S335), Call(B::And, S340)];
static S396: &[Expr] = &[Call(B::And, S344), Use(&D_USES_XMM, &[])];
static S400: &[Expr] = &[Call(B::Not, &[On(24)]), Call(B::In, S349)];
static S405: &[Expr] = &[Call(B::And, S335), Call(B::And, S354)];
static S498: &[Expr] = &[Call(B::And, &[Bound(10), Bound(3)]), Use(&D_IS_SHORT_POINTER, &[Bound(16)])];
static S408: &[Expr] = &[Call(B::And, S364), Call(B::Or, S366)];
static S410: &[Expr] = &[Call(B::And, S364), On(24)];
static S503: &[Expr] = &[Bound(3), Call(B::IsScalar, &[Bound(16)])];
static S506: &[Expr] = &[Call(B::Or, &[Bound(14), Bound(11)])];
static S508: &[Expr] = &[Call(B::And, S503), Call(B::Greater, S250)];
static S368: &[Expr] = &[Bound(10), Call(B::And, S267)];
static S473: &[Expr] = &[Call(B::And, S415), Use(&D_USES_XMM, &[])];
static S477: &[Expr] = &[Bound(3), Call(B::And, S419)];
static S382: &[Expr] = &[Bound(10), Call(B::And, S298)];
static S383: &[Expr] = &[Bound(10), Call(B::And, S299)];
static S384: &[Expr] = &[Bound(10), Call(B::And, S304)];
static S393: &[Expr] = &[Bound(10), Call(B::And, S327)];
static S490: &[Expr] = &[Call(B::And, S396), On(8)];
static S493: &[Expr] = &[Call(B::Equal, S348), Call(B::And, S400)];
static S412: &[Expr] = &[Bound(10), Call(B::Or, S366)];
static S539: &[Expr] = &[Bound(14), Use(&D_IS_SSE_FLOAT, &[Bound(16)])];
static S466: &[Expr] = &[Call(B::LessOrEqual, S361), Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S519: &[Expr] = &[Call(B::And, S473), On(8)];
static S522: &[Expr] = &[Bound(10), Call(B::And, S477)];
static S523: &[Expr] = &[Bound(10), Call(B::And, S380)];
static S524: &[Expr] = &[Bound(10), Call(B::And, S385)];
static S525: &[Expr] = &[Bound(10), Call(B::And, S387)];
static S526: &[Expr] = &[Bound(10), Call(B::And, S389)];
static S527: &[Expr] = &[Bound(10), Call(B::And, S391)];
static S528: &[Expr] = &[Bound(10), Call(B::And, S394)];
static S529: &[Expr] = &[Call(B::And, S335), Call(B::And, S490)];
static S531: &[Expr] = &[Use(&D_HAS_X87, &[]), Call(B::Or, S493)];
static S534: &[Expr] = &[Bound(10), Call(B::And, S405)];
static S535: &[Expr] = &[Bound(10), Call(B::And, S408)];
static S536: &[Expr] = &[Bound(10), Call(B::And, S410)];
static S540: &[Expr] = &[Bound(3), Call(B::And, S519)];
static S546: &[Expr] = &[Call(B::And, S428), Call(B::Not, &[Bound(4)])];
static S547: &[Expr] = &[Bound(14), Call(B::Equal, S423)];
static D_FIRSTVECTORS: Definition = Definition { name: "FirstVectors",
    body: Call(B::If, &[On(30), Str("{0..4}"), Str("{0..3}")]) };
static S448: &[Expr] = &[Call(B::Remainder, S446), Int(0)];
static S552: &[Expr] = &[Call(B::And, S304), Call(B::Not, S257)];
static S511: &[Expr] = &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])];
static S562: &[Expr] = &[Call(B::And, S327), Call(B::Not, &[Bound(9)])];
static S456: &[Expr] = &[Call(B::And, S256), Call(B::Not, S257)];
static S458: &[Expr] = &[Call(B::Less, S259), Call(B::Not, &[Call(B::IsPow2, S260)])];
static S461: &[Expr] = &[Call(B::Max, S264), Call(B::Width, &[Bound(16)])];
static S588: &[Expr] = &[Bound(4), Call(B::Not, &[Bound(9)])];
static S593: &[Expr] = &[Call(B::Or, &[Bound(3), Bound(10)]), Bound(14)];
static D_REGPARMS: Definition = Definition { name: "RegParms", body: Call(B::If, &[On(81), Str("eax edx ecx"),
        Call(B::If, &[On(80), Str("eax edx"), Call(B::If, &[On(79), Str("eax"), Str("")])])]) };
static S542: &[Expr] = &[Bound(10), Call(B::And, S529)];
static S543: &[Expr] = &[Call(B::And, S335), Call(B::And, S531)];
static S551: &[Expr] = &[Call(B::And, S546), Call(B::Not, &[Call(B::And, S547)])];
static S558: &[Expr] = &[Call(B::And, S552), Call(B::Not, &[Bound(9)])];
static S557: &[Expr] = &[Use(&D_FIRSTVECTORS, &[])];
static S609: &[Expr] = &[Call(B::And, S558), Call(B::Not, &[On(31)])];
static S561: &[Expr] = &[Bound(3), Call(B::Or, S511)];
static S564: &[Expr] = &[Str("xmm"), Use(&D_FIRSTVECTORS, &[])];
static S565: &[Expr] = &[Call(B::And, S562), Call(B::In, S329)];
static S566: &[Expr] = &[Str("ymm"), Use(&D_FIRSTVECTORS, &[])];
static S567: &[Expr] = &[Call(B::And, S562), Call(B::Greater, S332)];
static S568: &[Expr] = &[Str("zmm"), Use(&D_FIRSTVECTORS, &[])];
static S569: &[Expr] = &[Call(B::And, S456), Call(B::Or, S458)];
static S570: &[Expr] = &[Bound(16), Call(B::Divide, S461)];
static S571: &[Expr] = &[Use(&D_WIDEST_VECTOR, &[]), Int(1)];
static S576: &[Expr] = &[Call(B::And, &[On(31), Bound(9)])];
static S579: &[Expr] = &[Bound(16), Ty(Type::scalar(80))];
static S582: &[Expr] = &[Call(B::And, S335), Use(&D_HAS_X87, &[])];
static S585: &[Expr] = &[Call(B::GreaterOrEqual, S259), Call(B::Not, &[Bound(11)])];
static S631: &[Expr] = &[Bound(11), Call(B::IsVector, &[Bound(16)])];
static S632: &[Expr] = &[Use(&D_HAS_X87, &[]), Use(&D_USES_XMM, &[])];
static S638: &[Expr] = &[Bound(14), Call(B::Or, S632)];
static S607: &[Expr] = &[Bound(10), Call(B::And, S540)];
static S608: &[Expr] = &[Bound(10), Call(B::And, S543)];
static S610: &[Expr] = &[Call(B::And, S609), Call(B::Equal, S448)];
static S611: &[Expr] = &[Call(B::And, S562), Call(B::LessOrEqual, S259)];
static S612: &[Expr] = &[Int(128), Call(B::Add, S571)];
static S616: &[Expr] = &[Call(B::And, &[On(30), Bound(14)]), Call(B::Equal, S579)];
static S618: &[Expr] = &[Call(B::And, S582), Bound(16), Ty(Type::scalar(32))];
static S619: &[Expr] = &[Call(B::And, S585), Call(B::Not, &[On(31)])];
static S647: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::Range, S612)];
static S650: &[Expr] = &[Call(B::And, S616), Use(&D_HAS_X87, &[])];
static S651: &[Expr] = &[Call(B::And, S619), Int(16), Int(4)];
static S659: &[Expr] = &[On(24), Call(B::And, S379)];
static S673: &[Expr] = &[On(24), Call(B::And, S407)];
static S439: &[Expr] = &[Call(B::And, S428), Call(B::Not, &[Call(B::And, S434)])];
static S683: &[Expr] = &[On(24), Call(B::And, S439)];
static S441: &[Expr] = &[Use(&D_IS_SPLIT_VECTOR, &[Bound(16)]), Call(B::Not, &[Bound(8)])];
static S691: &[Expr] = &[On(24), Call(B::And, S304)];
static S450: &[Expr] = &[Call(B::IsScalar, &[Bound(16)]), Call(B::Greater, S259)];
static S452: &[Expr] = &[Call(B::In, S329), Bound(8)];
static S454: &[Expr] = &[Call(B::Greater, S332), Bound(8)];
static S707: &[Expr] = &[On(24), Use(&D_IS_SHORT_POINTER, &[Bound(16)])];
static S467: &[Expr] = &[Call(B::Equal, S259), Int(16), Int(8)];
static S653: &[Expr] = &[Call(B::IsVector, &[Bound(16)]), Call(B::In, S647)];
static S107: &[Expr] = &[Use(&D_IS_MSVC, &[]), Call(B::Not, &[On(24)])];
static D_ANYINTEGER: Definition = Definition { name: "AnyInteger", body: Call(B::If, &[On(24), Str("r q"), Str("r")]) };
static D_NUMBERED_FROM_8: Definition = Definition { name: "numbered_from_8",
    body: Call(B::If, &[On(24), Call(B::Join, &[Str(" r{8..16}"), Bound(0)]), Str("")]) };
static D_BYTES: Definition = Definition { name: "Bytes", body: Call(B::Join, &[
        Call(B::Join, &[Str("al bl cl dl"), Call(B::If, &[On(24), Str(" sil dil"), Str("")])]),
        Use(&D_NUMBERED_FROM_8, &[Str("b")])]) };
static D_HALFWORDS: Definition = Definition { name: "Halfwords",
    body: Call(B::Join, &[Str("ax bx cx dx si di"), Use(&D_NUMBERED_FROM_8, &[Str("w")])]) };
static D_DOUBLEWORDS: Definition = Definition { name: "Doublewords",
    body: Call(B::Join, &[Str("eax ebx ecx edx esi edi"), Use(&D_NUMBERED_FROM_8, &[Str("d")])]) };
static D_QUADWORDS: Definition = Definition { name: "Quadwords",
    body: Call(B::Join, &[Str("rax rbx rcx rdx rsi rdi"), Use(&D_NUMBERED_FROM_8, &[Str("")])]) };
static D_INTEGERNAMES: Definition = Definition { name: "IntegerNames", body: Call(B::Join, &[Call(B::Join,
          &[Call(B::Join, &[Call(B::Join, &[Use(&D_HALFWORDS, &[]), Str(" ")]), Use(&D_DOUBLEWORDS, &[])]), Str(" ")]),
        Use(&D_QUADWORDS, &[])]) };
static D_XMM_NUMBERS: Definition = Definition { name: "xmm_numbers",
    body: Call(B::If, &[On(24), Str("{0..16}"), Str("{0..8}")]) };
static S736: &[Expr] = &[Str("xmm"), Use(&D_XMM_NUMBERS, &[])];
static S738: &[Expr] = &[Str("ymm"), Use(&D_XMM_NUMBERS, &[])];
static D_WORDS: Definition = Definition { name: "Words", body: Call(B::Concat, &[
        Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32))]),
        Call(B::If, &[On(24), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]) };
static S754: &[Expr] = &[Call(B::Pointer, &[Int(0)])];
static D_POINTERS: Definition = Definition { name: "Pointers", body: Call(B::If, &[Call(B::Or, &[On(23), On(29)]),
        Call(B::List, &[Call(B::Pointer, &[Int(0)])]), Call(B::If, &[On(24), Call(B::List, &[
                Call(B::Pointer, &[Int(0)]), Call(B::Pointer, &[Int(256)]), Call(B::Pointer, &[Int(257)]),
                Call(B::Pointer, &[Int(258)])]), Call(B::List, S754)])]) };
static D_EXTENDED: Definition = Definition { name: "Extended",
    body: Call(B::If, &[Use(&D_HAS_X87, &[]), Call(B::List, &[Ty(Type::scalar(80))]), Call(B::List, &[])]) };
static S761: &[Expr] = &[Use(&D_WORDS, &[]), Use(&D_POINTERS, &[])];
static S713: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(32))];
static S750: &[Expr] = &[On(24), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])];
static D_WIDE: Definition = Definition { name: "Wide",
    body: Call(B::Concat, &[Call(B::List, S713), Call(B::If, S750)]) };
static D_SSEFLOATS: Definition = Definition { name: "SseFloats", body: Call(B::If, &[
        Call(B::Or, &[Use(&D_IS_SOFT, &[]), Call(B::Not, &[On(7)])]), Call(B::List, &[]), Call(B::If, &[On(8),
            Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Call(B::List, &[Ty(Type::scalar(32))])])]) };
static D_X87FLOATS: Definition = Definition { name: "X87Floats", body: Call(B::If, &[
        Call(B::Not, &[Use(&D_HAS_X87, &[])]), Call(B::List, &[]), Call(B::If, &[On(8),
            Call(B::List, &[Ty(Type::scalar(80))]), Call(B::If, &[On(7),
                Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(80))]),
                Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64)), Ty(Type::scalar(80))])])])]) };
static D_FLOATS: Definition = Definition { name: "Floats",
    body: Call(B::Concat, &[Use(&D_SSEFLOATS, &[]), Use(&D_X87FLOATS, &[])]) };
static D_LONG: Definition = Definition { name: "Long", body: Call(B::Concat, &[Call(B::If, &[
            Call(B::And, &[Call(B::Not, &[On(24)]), Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
            Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])]), Call(B::If, &[
            Call(B::Equal, &[Use(&D_SSEFLOATS, &[]), Call(B::List, &[])]), Call(B::List, &[]),
            Call(B::List, &[Ty(Type::scalar(128))])])]) };
static D_NEEDS_MEMORY: Definition = Definition { name: "needs_memory", body: Call(B::And, &[
        Call(B::In, &[Bound(0), Use(&D_LONG, &[])]),
        Call(B::Or, &[On(23), Call(B::In, &[Bound(0), Use(&D_X87FLOATS, &[])])])]) };
static D_WORD: Definition = Definition { name: "word",
    body: Call(B::If, &[On(24), Ty(Type::scalar(64)), Ty(Type::scalar(32))]) };
static S810: &[Expr] = &[TypeAt(1), Use(&D_WORD, &[])];
static D_IS_ROW_OF_WORDS: Definition = Definition { name: "is_row_of_words", body: Call(B::And, &[Call(B::And, &[
            Call(B::IsScalar, &[Bound(0)]),
            Call(B::Or, &[Call(B::IsPow2, S213), Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(96)])])]),
        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]) };
static S819: &[Expr] = &[TypeAt(0), Use(&D_WORD, &[])];
static S837: &[Expr] = &[TypeAt(0), Use(&D_WORDS, &[])];
static D_READTIMESTAMP: Definition = Definition { name: "ReadTimeStamp", body: Call(B::Join, &[
        Str("RDTSC implicit-def $rax, implicit-def $rdx; "),
        Str("%1:_(s32) = COPY $eax; %2:_(s32) = COPY $edx; %0:_(s64) = G_MERGE_VALUES %1, %2")]) };
static S854: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])];
static S859: &[Expr] = &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(8))]), Int(1)];
static S864: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S859)];
static S868: &[Expr] = &[Ty(Type::scalar(32)), Use(&D_WORD, &[])];
static S846: &[Expr] = &[TypeAt(0), Use(&D_WIDE, &[])];
static S874: &[Expr] = &[TypeAt(1), Use(&D_WIDE, &[])];
static S830: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static S892: &[Expr] = &[TypeAt(1), Ty(Type::scalar(32))];
static P0: Pattern = Pattern::new(("integers.td", 53,
      "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)"), Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(23), On(24)]), Call(B::Equal, S830)]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), Call(B::Equal, S830)]), Call(B::Equal, S892)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Constant(Ty(Type::scalar(32)),
                Call(B::Subtract, &[Call(B::Multiply, &[Int(2), Call(B::Width, &[TypeAt(1)])]), Int(1)])),
              Source::Slot(1)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0),
              Source::Constant(TypeAt(0), Call(B::Subtract, &[Call(B::Width, &[TypeAt(1)]), Int(1)]))] },
    ], results: &[Source::Built(1)] });
static S891: &[Expr] = &[Call(B::And, &[On(23), On(24)]), Call(B::Equal, S830)];
static S888: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static S903: &[Expr] = &[Call(B::And, S891), Call(B::Equal, S892)];
static S899: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(1)];
static P1: Pattern = Pattern::new(("integers.td", 54, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT"),
    Role::Rewrite,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Generic(G_CTLZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S903), Call(B::Not, &[On(5)])]), Call(B::Equal, S830)]),
          Call(B::Equal, S892)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Call(B::Subtract, S899))] },
    ], results: &[Source::Built(1)] });
static S908: &[Expr] = &[Call(B::And, S903), Call(B::Not, &[On(5)])];
static P2: Pattern = Pattern::new(("integers.td", 55, "rewrite (x) => lowest(x.width, x)"), Role::Rewrite,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, S903), Call(B::Equal, S830)]), Call(B::Equal, S892)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSF32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Constant(Ty(Type::scalar(32)), Call(B::Width, &[TypeAt(1)])), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S917: &[Expr] = &[Call(B::And, S903), Call(B::Equal, S830)];
static S889: &[Node] = &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S923: &[Expr] = &[TypeAt(0), Ty(Type::scalar(64))];
static S925: &[Expr] = &[TypeAt(1), Ty(Type::scalar(64))];
static S896: &[Expr] = &[Int(2), Call(B::Width, &[TypeAt(1)])];
static S912: &[Source] = &[Source::Built(0), Source::Constant(TypeAt(0), Call(B::Subtract, S899))];
static P3: Pattern = Pattern::new(("integers.td", 53,
      "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)"), Role::Rewrite,
    LeftSide { slots: S888, nodes: S889, guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                      &[Call(B::And, &[On(23), On(24)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                    Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), Call(B::Equal, S923)]),
            Call(B::Equal, S925)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[
              Source::Constant(Ty(Type::scalar(64)), Call(B::Subtract, &[Call(B::Multiply, S896), Int(1)])),
              Source::Slot(1)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S912 },
    ], results: &[Source::Built(1)] });
static S906: &[Node] = &[
        Node { head: Head::Generic(G_CTLZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S932: &[Expr] = &[Call(B::And, &[On(23), On(24)]), Call(B::Equal, S923)];
static S911: &[Source] = &[Source::Slot(1), Source::Slot(1)];
static P4: Pattern = Pattern::new(("integers.td", 54, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT"),
    Role::Rewrite,
    LeftSide { slots: S888, nodes: S906, guard: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Call(B::And, S932), Call(B::Equal, S925)]), Call(B::Not, &[On(5)])]),
                Call(B::Equal, S923)]), Call(B::Equal, S925)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S911 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S912 },
    ], results: &[Source::Built(1)] });
static S936: &[Expr] = &[Call(B::And, S932), Call(B::Equal, S925)];
static S916: &[Node] = &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P5: Pattern = Pattern::new(("integers.td", 55, "rewrite (x) => lowest(x.width, x)"), Role::Rewrite,
    LeftSide { slots: S888, nodes: S916,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S936), Call(B::Equal, S923)]), Call(B::Equal, S925)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSF64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Constant(Ty(Type::scalar(64)), Call(B::Width, &[TypeAt(1)])), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S944: &[Expr] = &[Call(B::And, S936), Call(B::Equal, S923)];
static S805: &[Expr] = &[Bound(0), Use(&D_X87FLOATS, &[])];
static D_IS_SHORT_ON_X87: Definition = Definition { name: "is_short_on_x87", body: Call(B::And, &[
        Call(B::And, &[On(23), Call(B::In, S805)]),
        Call(B::Not, &[Call(B::Equal, &[Bound(0), Ty(Type::scalar(80))])])]) };
static S956: &[Expr] = &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])];
static S959: &[Expr] = &[Use(&D_X87FLOATS, &[]), Use(&D_X87FLOATS, &[]), Int(1)];
static S976: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S974: &[Expr] = &[Use(&D_SSEFLOATS, &[]), Call(B::List, S868), Int(1)];
static S979: &[Expr] = &[Call(B::List, S868), Use(&D_SSEFLOATS, &[]), Int(1)];
static S963: &[Expr] = &[TypeAt(0), Use(&D_X87FLOATS, &[])];
static S987: &[Expr] = &[On(23), Call(B::In, S963)];
static S988: &[Expr] = &[TypeAt(0), Ty(Type::scalar(80))];
static D_SELECTEDFLOATS: Definition = Definition { name: "SelectedFloats", body: Call(B::If, &[Call(B::And, &[
            Call(B::And, &[On(23), Call(B::Not, &[On(24)])]),
            Call(B::In, &[Ty(Type::scalar(64)), Use(&D_SSEFLOATS, &[])])]), Call(B::List, &[Ty(Type::scalar(32))]),
        Use(&D_SSEFLOATS, &[])]) };
static S997: &[Expr] = &[TypeAt(0), Use(&D_SELECTEDFLOATS, &[])];
static S712: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(16))];
static S985: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S979)];
static S138: &[Expr] = &[Str("ADJCALLSTACKDOWN"), Use(&D_SUFFIX, &[])];
static D_IN_CALL_FRAME: Definition = Definition { name: "in_call_frame", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                                  &[Call(B::Join, &[Call(B::Join, S138), Str(" 0, 0, 0, ")]), Use(&D_ADJUSTED, &[])]),
                                Str("; ")]), Bound(0)]), Str("; ADJCALLSTACKUP")]), Use(&D_SUFFIX, &[])]),
                Str(" 0, 0, ")]), Use(&D_ADJUSTED, &[])]),
        Call(B::If, &[On(24), Str("; %0:gr64 = COPY $rax"), Str("; %0:gr32 = COPY $eax")])]) };
static D_AT: Definition = Definition { name: "at", body: Call(B::Join, &[
        Call(B::Join, &[Call(B::Join, &[Bound(1), Str(", 1, $noreg, target-flags(")]), Bound(0)]),
        Str(") {0}, $noreg")]) };
static D_BYDESCRIPTOR: Definition = Definition { name: "ByDescriptor", body: Use(&D_IN_CALL_FRAME, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Str("$rdi = MOV64rm "), Use(&D_AT, &[Str("$rip"), Str("x86-tlvp")])]),
                Str("; CALL64m $rdi, 1, $noreg, 0, $noreg, csr_64_tls_darwin, ")]),
            Str("implicit $rsp, implicit $ssp, implicit-def $rax")])]) };
static S1005: &[Expr] = &[TypeAt(0), Call(B::Pointer, &[Int(0)])];
static D_LOADPOINTER: Definition = Definition { name: "LoadPointer",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str(":gr64 = MOV64rm "), Str(":gr32 = MOV32rm ")]) };
static D_THREAD_POINTER: Definition = Definition { name: "thread_pointer", body: Call(B::Join, &[
        Call(B::Join, &[Call(B::Join, &[Bound(0), Use(&D_LOADPOINTER, &[])]), Str("$noreg, 1, $noreg, 0, ")]),
        Call(B::If, &[On(24), Str("$fs"), Str("$gs")])]) };
static D_LOCALEXEC: Definition = Definition { name: "LocalExec", body: Call(B::Join, &[
        Call(B::Join, &[Use(&D_THREAD_POINTER, &[Str("%1")]), Str("; ")]), Call(B::If, &[On(24),
            Call(B::Join, &[Str("%0:gr64 = LEA64r "), Use(&D_AT, &[Str("%1"), Str("x86-tpoff")])]),
            Call(B::Join, &[Str("%0:gr32 = LEA32r "), Use(&D_AT, &[Str("%1"), Str("x86-ntpoff")])])])]) };
static S1028: &[Expr] = &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, S1005)];
static D_IS_SHARED_LIBRARY: Definition = Definition { name: "is_shared_library",
    body: Call(B::And, &[On(72), Call(B::Not, &[On(73)])]) };
static D_IS_LOCAL_EXEC: Definition = Definition { name: "is_local_exec", body: Call(B::Or, &[
        Call(B::Global, &[Str("localexec")]),
        Call(B::And, &[Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])]), Call(B::Global, &[Str("dso_local")])])]) };
static S1036: &[Expr] = &[Use(&D_THREAD_POINTER, &[Str("%1")]), Str("; ")];
static D_INITIALEXEC: Definition = Definition { name: "InitialExec", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, S1036), Call(B::If, &[On(24),
                Call(B::Join, &[Str("%0:gr64 = ADD64rm %1, "), Use(&D_AT, &[Str("$rip"), Str("x86-gottpoff")])]),
                Call(B::If, &[On(72), Call(B::Join,
                      &[Str("%0:gr32 = ADD32rm %1, "), Use(&D_AT, &[Str("{global_base}"), Str("x86-gotntpoff")])]),
                    Call(B::Join,
                      &[Str("%0:gr32 = ADD32rm %1, "), Use(&D_AT, &[Str("$noreg"), Str("x86-indntpoff")])])])])]),
        Str(", implicit-def $eflags")]) };
static S1046: &[Expr] = &[Use(&D_IS_SHARED_LIBRARY, &[])];
static D_IS_INITIAL_EXEC: Definition = Definition { name: "is_initial_exec",
    body: Call(B::Or, &[Call(B::Global, &[Str("initialexec")]), Call(B::Not, S1046)]) };
static D_WRITES: Definition = Definition { name: "writes", body: Call(B::Join, &[Str(", implicit-def $"), Bound(0)]) };
static D_WRITES_EIGHT: Definition = Definition { name: "writes_eight", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("0")])]),
                                Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("1")])])]),
                            Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("2")])])]),
                        Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("3")])])]),
                    Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("4")])])]),
                Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("5")])])]),
            Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("6")])])]),
        Use(&D_WRITES, &[Call(B::Join, &[Bound(0), Str("7")])])]) };
static D_OVERWRITTEN: Definition = Definition { name: "Overwritten", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::If, &[
                                        On(24), Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Use(&D_WRITES, &[Str("rax")]), Use(&D_WRITES, &[Str("rcx")])]),
                                        Use(&D_WRITES, &[Str("rdx")])]), Use(&D_WRITES, &[Str("rsi")])]),
                                        Use(&D_WRITES, &[Str("rdi")])]), Use(&D_WRITES, &[Str("r8")])]),
                                        Use(&D_WRITES, &[Str("r9")])]), Use(&D_WRITES, &[Str("r10")])]),
                                        Use(&D_WRITES, &[Str("r11")])]), Call(B::Join, &[
                                        Call(B::Join, &[Use(&D_WRITES, &[Str("eax")]), Use(&D_WRITES, &[Str("ecx")])]),
                                        Use(&D_WRITES, &[Str("edx")])])]), Use(&D_WRITES_EIGHT, &[Str("fp")])]),
                                        Use(&D_WRITES_EIGHT, &[Str("st")])]), Use(&D_WRITES_EIGHT, &[Str("mm")])]),
                                        Use(&D_WRITES_EIGHT, &[Str("xmm")])]), Use(&D_WRITES, &[Str("xmm8")])]),
                                        Use(&D_WRITES, &[Str("xmm9")])]), Use(&D_WRITES, &[Str("xmm10")])]),
                                        Use(&D_WRITES, &[Str("xmm11")])]), Use(&D_WRITES, &[Str("xmm12")])]),
                                    Use(&D_WRITES, &[Str("xmm13")])]), Use(&D_WRITES, &[Str("xmm14")])]),
                            Use(&D_WRITES, &[Str("xmm15")])]), Use(&D_WRITES, &[Str("eflags")])]),
                    Use(&D_WRITES, &[Str("df")])]), Str(", implicit ")]), Use(&D_STACK, &[])]),
        Str(", implicit $ssp")]) };
static D_GENERALDYNAMIC: Definition = Definition { name: "GeneralDynamic", body: Use(&D_IN_CALL_FRAME, &[Call(B::If, &[
            On(24), Call(B::Join, &[
                Call(B::Join, &[Str("TLS_addr64 "), Use(&D_AT, &[Str("$noreg"), Str("x86-tlsgd")])]),
                Use(&D_OVERWRITTEN, &[])]), Call(B::Join, &[
                Str("$ebx = COPY {global_base}; TLS_addr32 $noreg, 1, $ebx, target-flags(x86-tlsgd) {0}, $noreg"),
                Use(&D_OVERWRITTEN, &[])])])]) };
static D_FROM_TABLE: Definition = Definition { name: "from_table", body: Call(B::Join, &[
        Call(B::Join, &[Call(B::Join, &[Str("%0"), Use(&D_LOADPOINTER, &[])]), Use(&D_AT, &[Bound(1), Bound(0)])]),
        Str(" :: (dereferenceable invariant load (p0) from got)")]) };
static D_HERE: Definition = Definition { name: "Here", body: Call(B::If, &[On(24), Str("$rip"), Str("$noreg")]) };
static S1155: &[Expr] = &[Call(B::Global, &[Str("thread_local")])];
static D_HAS_COFF_STUB: Definition = Definition { name: "has_coff_stub", body: Call(B::Or, &[
        Call(B::Global, &[Str("extern_weak")]), Call(B::And, &[
            Call(B::And, &[Use(&D_IS_MINGW, &[]), Call(B::Global, &[Str("external")])]),
            Call(B::Not, &[Call(B::Global, &[Str("function")])])])]) };
static S1161: &[Expr] = &[Call(B::Not, S1155), Call(B::Equal, S1005)];
static S1167: &[Expr] = &[Call(B::Global, &[Str("function")])];
static D_MAY_BE_FAR: Definition = Definition { name: "may_be_far", body: Call(B::And, &[On(24), Call(B::Or, &[On(74),
            Call(B::And, &[Call(B::Not, S1167), Call(B::Or, &[On(85), Call(B::Global, &[Str("code_model")])])])])]) };
static S1181: &[Expr] = &[Call(B::And, S1161), Call(B::Not, &[On(31)])];
static S1185: &[Expr] = &[Call(B::And, S1181), On(24)];
static S1170: &[Expr] = &[Call(B::Global, &[Str("dso_local")])];
static S1199: &[Expr] = &[Call(B::And, S1181), Call(B::Not, &[On(24)])];
static S1207: &[Expr] = &[Call(B::And, S1199), Call(B::Not, &[On(30)])];
static D_IS_SEGMENT: Definition = Definition { name: "is_segment", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                Call(B::IsPointer, &[Bound(0)]),
                Call(B::In, &[Call(B::Space, &[Bound(0)]), Call(B::Range, &[Int(256), Int(259)])])]),
            Call(B::Not, &[Call(B::In, &[Bound(0), Use(&D_POINTERS, &[])])])]), Call(B::Not, &[On(29)])]) };
static D_OFFSET: Definition = Definition { name: "offset",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Ty(Type::scalar(64)), Ty(Type::scalar(32))]) };
static D_OFFSET_IN_SEGMENT: Definition = Definition { name: "offset_in_segment", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[
                Call(B::Join, &[Call(B::If, &[On(24), Str("%3:_(s64)"), Str("%3:_(s32)")]), Str(" = G_PTRTOINT ")]),
                Bound(0)]), Call(B::If, &[On(24), Str("; %1:gr64(s64)"), Str("; %1:gr32(s32)")])]),
        Str(" = COPY %3")]) };
static D_BITS: Definition = Definition { name: "Bits", body: Call(B::If, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(8)]), Str("8"), Call(B::If, &[
            Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(16)]), Str("16"),
            Call(B::If, &[Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(32)]), Str("32"), Str("64")])])]) };
static D_SEGMENT: Definition = Definition { name: "Segment", body: Call(B::If, &[
        Call(B::Equal, &[Call(B::Space, &[TypeAt(1)]), Int(256)]), Str("$gs"),
        Call(B::If, &[Call(B::Equal, &[Call(B::Space, &[TypeAt(1)]), Int(257)]), Str("$fs"), Str("$ss")])]) };
static D_INSEGMENT: Definition = Definition { name: "InSegment",
    body: Call(B::Join, &[Str("%1, 1, $noreg, 0, "), Use(&D_SEGMENT, &[])]) };
static S1251: &[Expr] = &[Use(&D_WORDS, &[]), Call(B::List, S754)];
static S1254: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])];
static S842: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_WORDS, &[])];
static S1278: &[Expr] = &[TypeAt(1), Use(&D_POINTERS, &[])];
static D_IS_WHOLE: Definition = Definition { name: "is_whole", body: Call(B::And, &[
        Call(B::And, &[Call(B::In, S1278), Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]),
        Call(B::Or, &[Call(B::Not, &[Call(B::IsAtomic, &[])]),
            Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])])]) };
static D_IS_EXACT: Definition = Definition { name: "is_exact",
    body: Call(B::And, &[Use(&D_IS_WHOLE, &[]), Call(B::Equal, S1254)]) };
static S1287: &[Expr] = &[TypeAt(0), Call(B::Concat, S761)];
static S822: &[Expr] = &[TypeAt(0), Use(&D_EXTENDED, &[])];
static D_IS_LOCKED: Definition = Definition { name: "is_locked",
    body: Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, S837)]) };
static P6: Pattern = Pattern::new(("memory.td", 56,
      "lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_locked"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMICRMW_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_LOCKED, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Constant(TypeAt(0), Int(0)), Source::Slot(2)] },
        Build { head: Head::Generic(G_ATOMICRMW_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1234: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(8)];
static S1235: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(16)];
static S1236: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(32)];
static D_ACCUMULATOR: Definition = Definition { name: "Accumulator", body: Call(B::If, &[Call(B::Equal, S1234),
        Str("$al"), Call(B::If,
          &[Call(B::Equal, S1235), Str("$ax"), Call(B::If, &[Call(B::Equal, S1236), Str("$eax"), Str("$rax")])])]) };
static D_COMPAREEXCHANGE: Definition = Definition { name: "CompareExchange", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::If,
                                        &[Use(&D_HAS_LONG_POINTERS, &[]), Str("%1:gr64(p0)"), Str("%1:gr32(p0)")]),
                                        Str(" = COPY {0}; %2:gr")]), Use(&D_BITS, &[])]), Str("(s")]),
                                        Use(&D_BITS, &[])]), Str(") = COPY {2}; ")]), Use(&D_ACCUMULATOR, &[])]),
                                        Str(" = COPY {1}; LCMPXCHG")]), Use(&D_BITS, &[])]),
                                    Str(" %1, 1, $noreg, 0, $noreg, %2, implicit-def ")]), Use(&D_ACCUMULATOR, &[])]),
                            Str(", implicit-def $eflags, implicit ")]), Use(&D_ACCUMULATOR, &[])]),
                    Str(" :: {memory}; %0:_(s")]), Use(&D_BITS, &[])]), Str(") = COPY ")]),
        Use(&D_ACCUMULATOR, &[])]) };
static D_SEQ_CST_FENCE: Definition = Definition { name: "seq_cst_fence", body: Int(7) };
static D_SINGLE_THREAD: Definition = Definition { name: "single_thread", body: Int(0) };
static P7: Pattern = Pattern::new(("memory.td", 77, "lower (ordering, scope) => MEMBARRIER() if ordering in 4..8 && \
      scope in 0..2 && (ordering != seq_cst_fence || scope == single_thread)"), Role::Lower,
    LeftSide { slots: &[Slot { name: "ordering", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "scope", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: On(23), condition: Call(B::And, &[Call(B::And, &[
              Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(4), Int(8)])]),
              Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])])]), Call(B::Or, &[
              Call(B::Not, &[Call(B::Equal, &[Call(B::ValueOf, &[Int(0)]), Use(&D_SEQ_CST_FENCE, &[])])]),
              Call(B::Equal, &[Call(B::ValueOf, &[Int(1)]), Use(&D_SINGLE_THREAD, &[])])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("MEMBARRIER"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S1340: &[Slot] = &[Slot { name: "ordering", kind: SlotKind::Immediate, class: 0 },
    Slot { name: "scope", kind: SlotKind::Immediate, class: 1 }];
static S1341: &[Node] = &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static P8: Pattern = Pattern::new(("memory.td", 78, "lower (ordering, scope) => MFENCE() if SSE2"), Role::Lower,
    LeftSide { slots: S1340, nodes: S1341, guard: Call(B::And, &[On(23), On(8)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MFENCE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S63: &[Expr] = &[On(24), Call(B::Not, &[On(31)])];
static D_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(128)]),
        Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))])]) };
static P9: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And,
            &[Call(B::And, &[Call(B::And, &[On(23), On(8)]), Call(B::Not, &[On(12)])]), Use(&D_IS_THIS, &[])]),
          Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
      condition: Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Bits, &[Ty(Type::scalar(16))])]) },
    RightSide { steps: &[
        Build { head: Head::Target("PSLLWri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ValueOf, &[Int(2)]))] },
    ], results: &[Source::Built(0)] });
static S1361: &[Expr] = &[Call(B::And, &[On(23), On(8)]), Call(B::Not, &[On(12)])];
static S1358: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Constant, class: 2 }];
static S1359: &[Node] = &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1362: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(128)];
static D100_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And,
      &[Call(B::Equal, S1362), Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(32))])]) };
static S1370: &[Source] = &[Source::Slot(1), Source::Immediate(Call(B::ValueOf, &[Int(2)]))];
static P10: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D100_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
        condition: Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Bits, &[Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Target("PSLLDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1376: &[Expr] = &[Call(B::And, S1361), Use(&D100_IS_THIS, &[])];
static D101_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And,
      &[Call(B::Equal, S1362), Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))])]) };
static P11: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D101_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
        condition: Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Bits, &[Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Target("PSLLQri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1383: &[Expr] = &[Call(B::And, S1361), Use(&D101_IS_THIS, &[])];
static S1363: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))];
static D102_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1362), Call(B::Equal, S1363)]) };
static S1369: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Bits, &[Ty(Type::scalar(16))])];
static P12: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, S1361), Use(&D102_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
      condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("PSRLWri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1390: &[Expr] = &[Call(B::And, S1361), Use(&D102_IS_THIS, &[])];
static S1388: &[Node] = &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1374: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(32))];
static D103_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1362), Call(B::Equal, S1374)]) };
static S1378: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Bits, &[Ty(Type::scalar(32))])];
static P13: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D103_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
        condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("PSRLDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1395: &[Expr] = &[Call(B::And, S1361), Use(&D103_IS_THIS, &[])];
static S1381: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(64))];
static D104_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1362), Call(B::Equal, S1381)]) };
static S1385: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Bits, &[Ty(Type::scalar(64))])];
static P14: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D104_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
        condition: Call(B::Less, S1385) },
    RightSide { steps: &[
        Build { head: Head::Target("PSRLQri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1400: &[Expr] = &[Call(B::And, S1361), Use(&D104_IS_THIS, &[])];
static S1389: &[Expr] = &[Call(B::Equal, S1362), Call(B::Equal, S1363)];
static D105_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1389) };
static P15: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, S1361), Use(&D105_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
      condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("PSRAWri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1405: &[Expr] = &[Call(B::And, S1361), Use(&D105_IS_THIS, &[])];
static S1404: &[Node] = &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1394: &[Expr] = &[Call(B::Equal, S1362), Call(B::Equal, S1374)];
static D106_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P16: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1404, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D106_IS_THIS, &[])]), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]),
        condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("PSRADri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1409: &[Expr] = &[Call(B::And, S1361), Use(&D106_IS_THIS, &[])];
static D107_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1389) };
static P17: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D107_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLWri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1414: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D107_IS_THIS, &[])];
static D108_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P18: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D108_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1418: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D108_IS_THIS, &[])];
static S1399: &[Expr] = &[Call(B::Equal, S1362), Call(B::Equal, S1381)];
static D109_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static P19: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D109_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1385) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLQri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1422: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D109_IS_THIS, &[])];
static D110_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1389) };
static P20: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D110_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLWri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1426: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D110_IS_THIS, &[])];
static D111_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P21: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D111_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1430: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D111_IS_THIS, &[])];
static D112_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static P22: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D112_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1385) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLQri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1434: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D112_IS_THIS, &[])];
static D113_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1389) };
static P23: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1404, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D113_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRAWri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1438: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D113_IS_THIS, &[])];
static D114_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P24: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1404, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D114_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRADri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1442: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D114_IS_THIS, &[])];
static D115_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(256)]), Call(B::Equal, S1363)]) };
static P25: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D115_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLWYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1449: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D115_IS_THIS, &[])];
static S1447: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(256)];
static D116_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1447), Call(B::Equal, S1374)]) };
static P26: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D116_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1454: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D116_IS_THIS, &[])];
static D117_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1447), Call(B::Equal, S1381)]) };
static P27: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D117_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1385) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLQYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1459: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D117_IS_THIS, &[])];
static D118_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1447), Call(B::Equal, S1363)]) };
static P28: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D118_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLWYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1464: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D118_IS_THIS, &[])];
static S1453: &[Expr] = &[Call(B::Equal, S1447), Call(B::Equal, S1374)];
static D119_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1453) };
static P29: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D119_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1468: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D119_IS_THIS, &[])];
static S1458: &[Expr] = &[Call(B::Equal, S1447), Call(B::Equal, S1381)];
static D120_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1458) };
static P30: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D120_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1385) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLQYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1472: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D120_IS_THIS, &[])];
static S1463: &[Expr] = &[Call(B::Equal, S1447), Call(B::Equal, S1363)];
static D121_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1463) };
static P31: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1404, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D121_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1369) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRAWYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1476: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D121_IS_THIS, &[])];
static D122_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1453) };
static P32: Pattern = Pattern::new(("sse.td", 100,
      "lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1404, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D122_IS_THIS, &[])]),
            Call(B::Not, &[Use(&D_IS_SOFT, &[])])]), condition: Call(B::Less, S1378) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRADYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1370 },
    ], results: &[Source::Built(0)] });
static S1480: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D122_IS_THIS, &[])];
static D_IN_SSE: Definition = Definition { name: "in_sse", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::Not, &[Use(&D_IS_SOFT, &[])]), Call(B::IsFixed, &[Bound(0)])]), Call(B::In, &[
                Call(B::Element, &[Bound(0)]), Call(B::List,
                  &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
        Call(B::Or, &[Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(128)]), On(8)]),
            Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(256)]), On(14)])])]) };
static D_WIDER_LANES: Definition = Definition { name: "wider_lanes", body: Call(B::Vector, &[
        Call(B::Divide, &[Call(B::Lanes, &[Bound(0)]), Int(2)]),
        Call(B::Scalar, &[Call(B::Multiply, &[Int(2), Call(B::Width, &[Bound(0)])])])]) };
static S1503: &[Expr] = &[Use(&D_WIDER_LANES, &[TypeAt(0)])];
static P33: Pattern = Pattern::new(("sse.td", 138, "lower (x, n: const) => G_AND(G_BITCAST<type0>(G_SHL(in_pairs(x), n \
      + 0)), 255 << n) if type0.width == 8 && n < 8"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, &[Call(B::And, &[On(23), Use(&D_IN_SSE, &[TypeAt(0)])]),
            Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Int(8)])]),
        condition: Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Int(8)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Use(&D_WIDER_LANES, &[TypeAt(0)])], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1503, operands: &[Source::Built(1), Source::Constant(Use(&D_WIDER_LANES, &[TypeAt(0)]),
                Call(B::Add, &[Call(B::ValueOf, &[Int(2)]), Int(0)]))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(3),
              Source::Constant(TypeAt(0), Call(B::ShiftLeft, &[Int(255), Call(B::ValueOf, &[Int(2)])]))] },
    ], results: &[Source::Built(4)] });
static S1494: &[Expr] = &[On(23), Use(&D_IN_SSE, &[TypeAt(0)])];
static S1495: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Int(8)];
static S1511: &[Expr] = &[Call(B::And, S1494), Call(B::Equal, S1495)];
static S1497: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(8)];
static S1504: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(0)];
static S1507: &[Expr] = &[Int(255), Call(B::ValueOf, &[Int(2)])];
static P34: Pattern = Pattern::new(("sse.td", 141, "lower (x, n: const) => G_AND(G_BITCAST<type0>(G_LSHR(in_pairs(x), n \
      + 0)), 255 >> n) if type0.width == 8 && n < 8"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, S1511), condition: Call(B::Less, S1497) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503,
            operands: &[Source::Built(1), Source::Constant(Use(&D_WIDER_LANES, &[TypeAt(0)]), Call(B::Add, S1504))] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)],
            operands: &[Source::Built(3), Source::Constant(TypeAt(0), Call(B::ShiftRight, S1507))] },
    ], results: &[Source::Built(4)] });
static P35: Pattern = Pattern::new(("sse.td", 144, "lower (x, 7) => G_SEXT(G_ICMP(slt, x, 0)) if type0.width == 8"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Literal(Int(7)), class: 2 }], nodes: S1404, guard: Call(B::And, S1511),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[TypeAt(0), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(40)), Source::Slot(1), Source::Constant(TypeAt(0), Int(0))] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1525: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Int(1)];
static P36: Pattern = Pattern::new(("sse.td", 145, "lower (x, n: const) => with_sign(G_LSHR(x, n), (1 << (type0.width - \
      1)) >> n) if type0.width in [8, 64] && n < type0.width"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1404, guard: Call(B::And,
          &[Call(B::And, S1494), Call(B::In, &[Call(B::Width, &[TypeAt(0)]), Call(B::List, &[Int(8), Int(64)])])]),
        condition: Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, &[TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Constant(TypeAt(0), Call(B::ShiftRight, &[
                    Call(B::ShiftLeft, &[Int(1), Call(B::Subtract, &[Call(B::Width, &[TypeAt(0)]), Int(1)])]),
                    Call(B::ValueOf, &[Int(2)])]))] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Constant(TypeAt(0), Call(B::ShiftRight,
                  &[Call(B::ShiftLeft, &[Int(1), Call(B::Subtract, S1525)]), Call(B::ValueOf, &[Int(2)])]))] },
    ], results: &[Source::Built(2)] });
static S1521: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::List, &[Int(8), Int(64)])];
static S1523: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, &[TypeAt(0)])];
static P37: Pattern = Pattern::new(("sse.td", 148, "lower (x, n: const) => x if n >= type0.width"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1359, guard: Call(B::And, S1494), condition: Call(B::GreaterOrEqual, S1523) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P38: Pattern = Pattern::new(("sse.td", 148, "lower (x, n: const) => x if n >= type0.width"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1388, guard: Call(B::And, S1494), condition: Call(B::GreaterOrEqual, S1523) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static P39: Pattern = Pattern::new(("sse.td", 148, "lower (x, n: const) => x if n >= type0.width"), Role::Lower,
    LeftSide { slots: S1358, nodes: S1404, guard: Call(B::And, S1494), condition: Call(B::GreaterOrEqual, S1523) },
    RightSide { steps: &[
    ], results: &[Source::Slot(1)] });
static S1485: &[Expr] = &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static D_HAS_LANES: Definition = Definition { name: "has_lanes", body: Call(B::And,
      &[Call(B::IsFixed, &[Bound(0)]), Call(B::In, &[Call(B::Element, &[Bound(0)]), Call(B::List, S1485)])]) };
static S1488: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(128)];
static S1490: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(256)];
static S815: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Int(512)];
static D_IN_REGISTER: Definition = Definition { name: "in_register", body: Call(B::And, &[
        Call(B::And, &[Call(B::Not, &[On(22)]), Use(&D_HAS_LANES, &[Bound(0)])]), Call(B::Or, &[Call(B::Or, &[
                Call(B::And, &[Call(B::Equal, S1488), Call(B::Or, &[On(8), Call(B::And,
                          &[On(7), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(32))])])])]),
                Call(B::And, &[Call(B::Equal, S1490), On(12)])]), Call(B::And, &[Call(B::Equal, S815), On(16)])])]) };
static D_IS_ROW: Definition = Definition { name: "is_row", body: Call(B::And,
      &[Call(B::And, &[Call(B::IsFixed, &[Bound(0)]), Call(B::IsPow2, S213)]), Call(B::LessOrEqual, S815)]) };
static D_IS_PART: Definition = Definition { name: "is_part", body: Call(B::And, &[
        Call(B::And, &[Use(&D_IN_REGISTER, &[Bound(1)]), Use(&D_IS_ROW, &[Bound(0)])]),
        Call(B::Equal, &[Call(B::Element, &[Bound(1)]), Call(B::Element, &[Bound(0)])])]) };
static S1572: &[Expr] = &[Call(B::Equal, &[TypeAt(1), TypeAt(0)])];
static D_LANES_NEED_MEMORY: Definition = Definition { name: "lanes_need_memory",
    body: Call(B::Or, &[On(23), Call(B::Not, &[On(10)])]) };
static S1591: &[Expr] = &[TypeAt(0), Call(B::Element, &[TypeAt(1)])];
static S1536: &[Expr] = &[Call(B::IsConstant, &[Int(1)])];
static S1601: &[Expr] = &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Use(&D_IN_REGISTER, &[TypeAt(1)])];
static D_IS_SHORT: Definition = Definition { name: "is_short", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                Call(B::And, &[On(23), Use(&D_IN_SSE,
                      &[Call(B::WithLanes, &[Bound(0), Call(B::Divide, &[Int(128), Call(B::Width, &[Bound(0)])])])])]),
                Call(B::IsFixed, &[Bound(0)])]), Call(B::GreaterOrEqual, &[Call(B::Lanes, &[Bound(0)]), Int(4)])]),
        Call(B::In, &[Call(B::Bits, &[Bound(0)]), Call(B::List, &[Int(32), Call(B::Bits, &[Use(&D_WORD, &[])])])])]) };
static D_OF_INTEGERS: Definition = Definition { name: "of_integers", body: Call(B::And, &[
        Call(B::And, &[Use(&D_IN_REGISTER, &[Bound(0)]), On(8)]), Call(B::Or, &[
            Call(B::Or, &[Call(B::Equal, S1488), Call(B::And, &[Call(B::Equal, S1490), On(14)])]), Call(B::And, &[
                Call(B::Equal, S815), Call(B::Or, &[On(17),
                    Call(B::GreaterOrEqual, &[Call(B::Bits, &[Call(B::Element, &[Bound(0)])]), Int(32)])])])])]) };
static D_LANE: Definition = Definition { name: "lane", body: Call(B::Element, &[TypeAt(0)]) };
static S832: &[Expr] = &[Ty(Type::scalar(8)), Ty(Type::scalar(16))];
static D_OF_EVEX: Definition = Definition { name: "of_evex", body: Call(B::And,
      &[Call(B::And, &[Use(&D_IN_REGISTER, &[Bound(0)]), On(16)]), Call(B::Or, &[Call(B::Equal, S815), On(20)])]) };
static S1641: &[Expr] = &[Use(&D_LANE, &[]), Ty(Type::scalar(16))];
static S1645: &[Expr] = &[Use(&D_LANE, &[]), Ty(Type::scalar(64))];
static D_OLDEST: Definition = Definition { name: "oldest", body: Call(B::If, &[
        Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_SMIN), Op(G_SMAX)])]), Ty(Type::scalar(16)),
        Ty(Type::scalar(8))]) };
static S882: &[Expr] = &[Bool(true), Call(B::Equal, &[TypeAt(0), TypeAt(1)])];
static S787: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S1665: &[Expr] = &[Use(&D_LANE, &[]), Call(B::List, S787)];
static S1679: &[Expr] = &[Op(G_ZEXT), TypeAt(0), TypeAt(1)];
static S1603: &[Expr] = &[Int(128), Call(B::Width, &[Bound(0)])];
static D_IS_SSE_ROW: Definition = Definition { name: "is_sse_row", body: Call(B::And, &[
        Call(B::And, &[Use(&D_IS_ROW, &[Bound(0)]), Call(B::GreaterOrEqual, S1488)]),
        Use(&D_IN_SSE, &[Call(B::WithLanes, &[Bound(0), Call(B::Divide, S1603)])])]) };
static D_IS_WHOLE_ROW: Definition = Definition { name: "is_whole_row",
    body: Call(B::And, &[Use(&D_IS_SSE_ROW, &[Bound(0)]), Call(B::Or, &[Call(B::LessOrEqual, S1490), On(12)])]) };
static S1686: &[Expr] = &[On(23), Use(&D_IS_SSE_ROW, &[TypeAt(0)])];
static D_OF_FLOATS: Definition = Definition { name: "of_floats", body: Call(B::And,
      &[Use(&D_IN_REGISTER, &[Bound(0)]), Call(B::In, &[Call(B::Element, &[Bound(0)]), Call(B::List, S787)])]) };
static S1642: &[Expr] = &[Use(&D_LANE, &[]), Ty(Type::scalar(32))];
static S1699: &[Expr] = &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_FLOATS, &[TypeAt(0)])];
static S1711: &[Expr] = &[On(23), Use(&D_IN_SSE, &[TypeAt(1)])];
static S1713: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(64)];
static S1718: &[Expr] = &[Call(B::And, S1711), Call(B::IsFixed, &[TypeAt(0)])];
static S1716: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, &[TypeAt(1)])];
static S1726: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(32)];
static S1721: &[Expr] = &[Use(&D_IN_SSE, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])];
static D_COMPARISONS: Definition = Definition { name: "Comparisons",
    body: Call(B::List, &[Int(1), Int(4), Int(5), Int(8), Int(14), Int(11), Int(10), Int(7)]) };
static S1535: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Int(32)];
static S1706: &[Expr] = &[Call(B::And, S1699), Use(&D_OF_FLOATS, &[TypeAt(1)])];
static S1743: &[Expr] = &[Call(B::Bits, &[TypeAt(1)]), Int(512)];
static S1741: &[Expr] = &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_INTEGERS, &[TypeAt(0)])];
static S1752: &[Expr] = &[Call(B::And, S1741), Use(&D_OF_INTEGERS, &[TypeAt(1)])];
static S1695: &[Expr] = &[Use(&D_OF_FLOATS, &[TypeAt(0)]), Use(&D_OF_FLOATS, &[TypeAt(1)])];
static P40: Pattern = Pattern::new(("machine.td", 20, "semantics () => G_FENCE(7, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MFENCE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P41: Pattern = Pattern::new(("machine.td", 24, "semantics () => { G_FENCE(6, 1); G_FENCE(7, 0) }"),
    Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MEMBARRIER"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(6)), Source::Immediate(Int(1))] },
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(0))] },
    ], results: &[] });
static S1791: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P42: Pattern = Pattern::new(("integers.td", 50,
      "semantics highest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_XOR(G_CTLZ(x), x.width - 1))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "for_zero", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("BSR32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(32)), Source::Slot(2),
              Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))] },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]),
                Call(B::Subtract, &[Call(B::Width, &[Call(B::TypeOf, &[Int(2)])]), Int(1)]))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0), Source::Slot(1), Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1781: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "for_zero", kind: SlotKind::Register, class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }];
static S1783: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S1784: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))];
static S1786: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))];
static S1788: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))];
static S1790: &[Source] = &[Source::Immediate(Int(32)), Source::Slot(2),
    Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))];
static P43: Pattern = Pattern::new(("integers.td", 51,
      "semantics lowest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_CTTZ(x))"), Role::Semantics,
    LeftSide { slots: S1781, nodes: &[
        Node { head: Head::Target("BSF32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1783), Call(B::Equal, S1784)]), Call(B::Equal, S1786)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1788)], operands: S1790 },
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0), Source::Slot(1), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S1802: &[Expr] = &[Call(B::WithElement, S1788)];
static S1793: &[Expr] = &[Call(B::TypeOf, &[Int(2)])];
static S1796: &[Source] = &[Source::Built(0), Source::Slot(1), Source::Built(2)];
static P44: Pattern = Pattern::new(("integers.td", 50,
      "semantics highest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_XOR(G_CTLZ(x), x.width - 1))"),
    Role::Semantics,
    LeftSide { slots: S1781, nodes: &[
        Node { head: Head::Target("BSR64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::Equal, S1783), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1802, operands: S1790 },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(1),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Subtract, &[Call(B::Width, S1793), Int(1)]))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1796 },
    ], results: &[Source::Built(3)] });
static S1806: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))];
static S1808: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))];
static S1803: &[Source] = &[Source::Built(0), Source::Slot(1), Source::Built(1)];
static P45: Pattern = Pattern::new(("integers.td", 51,
      "semantics lowest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_CTTZ(x))"), Role::Semantics,
    LeftSide { slots: S1781, nodes: &[
        Node { head: Head::Target("BSF64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1783), Call(B::Equal, S1806)]), Call(B::Equal, S1808)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1802, operands: S1790 },
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1803 },
    ], results: &[Source::Built(2)] });
static P46: Pattern = Pattern::new(("floats.td", 38, "semantics (address) => G_SITOFP(G_LOAD<mem.type>(address))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_FILD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::MemoryType, &[])], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SITOFP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P47: Pattern = Pattern::new(("floats.td", 41,
      "semantics (x, address) => G_STORE(G_FPTOSI<mem.type>(x), address)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_FIST"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(0)]), Call(B::MemoryType, &[])])],
            operands: &[Source::Slot(0)] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(0), Source::Slot(1)] },
    ], results: &[] });
static S1831: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))];
static S1838: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Constant(Ty(Type::scalar(1)), Int(0))];
static D_CARRY_IS_BORROW: Definition = Definition { name: "carry_is_borrow", body: Bool(true) };
static S1841: &[Expr] = &[Call(B::WithElement, S1831)];
static P48: Pattern = Pattern::new(("flags.td", 33, "semantics (x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])]), Call(B::Equal, S1784)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, &[
                      Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))]),
                      Ty(Type::scalar(32))])])]), Call(B::Equal,
            &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, &[Ty(Type::scalar(1)), Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831,
            operands: &[Source::Slot(1), Source::Slot(2), Source::Constant(Ty(Type::scalar(1)), Int(0))] },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1838 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: &[Source::Built(1),
              Source::Constant(Ty(Type::scalar(1)), Call(B::If, &[Use(&D_CARRY_IS_BORROW, &[]), Int(0), Int(1)]))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1831)], operands: &[Source::Immediate(Int(40)),
              Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: &[Source::Immediate(Int(32)), Source::Built(0),
              Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(7), Source::Built(10)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(13), Source::Built(14)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(11), Source::Built(15)] },
    ], results: &[Source::Built(16)] });
static D_CONDITIONS: Definition = Definition { name: "Conditions",
    body: Call(B::Concat, &[Call(B::Range, &[Int(0), Int(10)]), Call(B::Range, &[Int(12), Int(16)])]) };
static D_FIRST_OF_PAIR: Definition = Definition { name: "first_of_pair", body: Call(B::If, &[
        Call(B::Equal, &[Bound(0), Int(0)]), Int(43690), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(2)]), Int(52428),
            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(4)]), Int(61680), Call(B::If, &[
                    Call(B::Equal, &[Bound(0), Int(6)]), Int(64764), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(8)]),
                        Int(65280),
                        Call(B::If, &[Call(B::Equal, &[Bound(0), Int(12)]), Int(21930), Int(62970)])])])])])]) };
static D_TRUTH_TABLE: Definition = Definition { name: "truth_table", body: Call(B::BitXor, &[
        Use(&D_FIRST_OF_PAIR, &[Call(B::BitAnd, &[Bound(0), Call(B::BitXor, &[Int(1), Int(-1)])])]),
        Call(B::Multiply, &[Int(65535), Call(B::BitAnd, &[Bound(0), Int(1)])])]) };
static S1861: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(1))];
static P49: Pattern = Pattern::new(("flags.td", 36,
      "semantics (code, flags) => G_ZEXT<type0>(holds(code, flags)) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Use(&D_CONDITIONS, &[])]), Call(B::Equal, S1786)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement,
                &[Call(B::WithElement, &[Ty(Type::scalar(32)), Ty(Type::scalar(1))]), TypeAt(0)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1793, operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(15))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Call(B::ValueOf, &[Int(1)])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1861)], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1859: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Use(&D_CONDITIONS, &[])];
static S1865: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(15))];
static S1884: &[Expr] = &[Call(B::ValueOf, &[Int(1)])];
static S1886: &[Expr] = &[Call(B::WithElement, S1861)];
static P50: Pattern = Pattern::new(("flags.td", 39,
      "semantics (code, flags, x, y) => G_SELECT(holds(code, flags), x, y) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::In, S1859), Call(B::Equal, S1786)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1793, operands: S1865 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))],
            operands: &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S1884)), Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(2), Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(3)] });
static P51: Pattern = Pattern::new(("flags.td", 42,
      "semantics (code, flags, to) => G_BRCOND(holds(code, flags), to) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "flags", kind: SlotKind::Register, class: 1 },
          Slot { name: "to", kind: SlotKind::Any, class: 2 }], nodes: &[
        Node { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Use(&D_CONDITIONS, &[])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(1)])],
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(15))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Call(B::ValueOf, &[Int(0)])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(2), Source::Slot(2)] },
    ], results: &[] });
static S1854: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 }];
static S1891: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S1884)), Source::Built(0)];
static P52: Pattern = Pattern::new(("flags.td", 21,
      "semantics (code, flags) => G_ZEXT<s8>(holds(code, flags)) if code in Conditions"), Role::Semantics,
    LeftSide { slots: S1854, nodes: &[
        Node { head: Head::Target("SETCCr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::In, S1859), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(8))])]),
              Call(B::Equal, S1786)]), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]),
              Call(B::WithElement, &[Call(B::WithElement, S1861), Ty(Type::scalar(8))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1793, operands: S1865 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1891 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1890: &[Expr] = &[Call(B::In, S1859), Call(B::Equal, S1786)];
static P53: Pattern = Pattern::new(("flags.td", 24,
      "semantics (to, code, flags) => G_BRCOND(holds(code, flags), to) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "to", kind: SlotKind::Any, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("JCC_1"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1890) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1793, operands: S1865 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1891 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(2), Source::Slot(0)] },
    ], results: &[] });
static S1906: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(8))];
static P54: Pattern = Pattern::new(("flags.td", 38, "semantics (k) => G_CONSTANT<s8>(k)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Target("MOV8ri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S1906) },
    RightSide { steps: &[
    ], results: &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(1)]))] });
static S953: &[Expr] = &[TypeAt(0), Ty(Type::scalar(8))];
static P55: Pattern = Pattern::new(("flags.td", 40,
      "preselect G_CONSTANT(0) => MOV8ri(0) for [s8] if LlvmSelector && !X64"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CONSTANT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(8))])]), On(23)]),
              Call(B::Not, &[On(24)])]), Call(B::Equal, S953)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MOV8ri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Int(0))] },
    ], results: &[Source::Built(0)] });
static S1827: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S1829: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])];
static S1835: &[Expr] = &[Ty(Type::scalar(1)), Ty(Type::scalar(32))];
static S1839: &[Expr] = &[Use(&D_CARRY_IS_BORROW, &[]), Int(0), Int(1)];
static S1842: &[Source] = &[Source::Immediate(Int(40)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))];
static S1844: &[Source] = &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(3))];
static S1845: &[Source] = &[Source::Immediate(Int(32)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))];
static S1847: &[Source] = &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))];
static S1848: &[Source] = &[Source::Built(7), Source::Built(10)];
static S1849: &[Source] = &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))];
static S1850: &[Source] = &[Source::Built(13), Source::Built(14)];
static S1851: &[Source] = &[Source::Built(11), Source::Built(15)];
static P56: Pattern = Pattern::new(("flags.td", 52, "semantics cmp(x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("CMP8rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, S1829), Call(B::Equal, S1784)]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(8))])]), Call(B::Equal, &[
                  Call(B::TypeOf, &[Int(0)]),
                  Call(B::WithElement, &[Call(B::WithElement, S1831), Ty(Type::scalar(32))])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1835)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1838 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1838 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))],
            operands: &[Source::Built(1), Source::Constant(Ty(Type::scalar(1)), Call(B::If, S1839))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1844 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1847 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1849 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1851 },
    ], results: &[Source::Built(16)] });
static S1930: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(8))];
static S1932: &[Expr] = &[Call(B::WithElement, S1831), Ty(Type::scalar(32))];
static S1935: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1835)];
static S1945: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(1)]), Call(B::ValueOf, &[Int(2)])),
    Source::Constant(Ty(Type::scalar(1)), Int(0))];
static S1937: &[Source] = &[Source::Built(1), Source::Constant(Ty(Type::scalar(1)), Call(B::If, S1839))];
static P57: Pattern = Pattern::new(("flags.td", 53, "semantics cmp_immediate(x, k) => compare(x, G_CONSTANT<ty>(k))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("CMP8ri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::Equal, S1784), Call(B::Equal, S1930)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1932)])]), Call(B::Equal, S1935)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: &[Source::Slot(1),
              Source::Constant(Call(B::TypeOf, &[Int(1)]), Call(B::ValueOf, &[Int(2)])),
              Source::Constant(Ty(Type::scalar(1)), Int(0))] },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1945 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1844 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1847 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1849 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1851 },
    ], results: &[Source::Built(16)] });
static S1929: &[Expr] = &[Call(B::Equal, S1829), Call(B::Equal, S1784)];
static S1942: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1932)];
static S1899: &[Expr] = &[Call(B::TypeOf, &[Int(1)])];
static S1524: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static S1954: &[Source] = &[Source::Constant(Ty(Type::scalar(1)), Int(0))];
static P58: Pattern = Pattern::new(("flags.td", 54,
      "semantics test(x, y) => flags_of(G_AND(x, y), G_CONSTANT<s1>(0), G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("TEST8rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1929), Call(B::Equal, S1930)]), Call(B::Equal, S1942)]),
          Call(B::Equal, S1935)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1524 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(3), Source::Built(6)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Constant(Ty(Type::scalar(1)), Int(0))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1954 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(9), Source::Built(10)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(7), Source::Built(11)] },
    ], results: &[Source::Built(12)] });
static S1828: &[Node] = &[
        Node { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S1941: &[Expr] = &[Call(B::Equal, S1784), Call(B::Equal, S1930)];
static P59: Pattern = Pattern::new(("flags.td", 56, "preselect G_COMPARE(x, 0) => test(x, x)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }], nodes: S1828, guard: Bool(true),
        condition: Call(B::And, S1941) },
    RightSide { steps: &[
        Build { head: Head::Target("TEST8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S911 },
    ], results: &[Source::Built(0)] });
static D_FITS_IMMEDIATE: Definition = Definition { name: "fits_immediate", body: Call(B::And,
      &[Call(B::GreaterOrEqual, &[Bound(0), Int(-2147483648)]), Call(B::Less, &[Bound(0), Int(2147483648)])]) };
static S1966: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S1793)];
static P60: Pattern = Pattern::new(("flags.td", 57,
      "preselect G_COMPARE(x, k: const) => cmp_immediate(x, k.signed) if fits_immediate(k.signed)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1828, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, &[
                Use(&D_FITS_IMMEDIATE, &[Call(B::Signed, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S1793)])]),
                Call(B::Equal, S1784)]), Call(B::Equal, S1930)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP8ri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1), Source::Immediate(Call(B::Signed, S1966))] },
    ], results: &[Source::Built(0)] });
static P61: Pattern = Pattern::new(("flags.td", 58, "preselect G_COMPARE(x, y) => cmp(x, y)"), Role::Preselect,
    LeftSide { slots: S1827, nodes: S1828, guard: Bool(true), condition: Call(B::And,
          &[Call(B::And, S1941), Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(8))])]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S1897: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))];
static S1983: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))];
static S1989: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Constant(Ty(Type::scalar(1)), Int(0))];
static S1990: &[Expr] = &[Call(B::WithElement, S1983)];
static P62: Pattern = Pattern::new(("flags.td", 66, "semantics add(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("ADD8rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])]),
                          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])])]),
                      Call(B::Equal, S1906)]), Call(B::Equal, S1897)]), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]),
                  Call(B::WithElement, &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))]),
                      Ty(Type::scalar(32))])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1835)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983,
            operands: &[Source::Slot(2), Source::Slot(3), Source::Constant(Ty(Type::scalar(1)), Int(0))] },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1983)], operands: &[Source::Immediate(Int(40)),
              Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: &[Source::Immediate(Int(32)), Source::Built(0),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(6), Source::Built(9)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(12), Source::Built(13)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(10), Source::Built(14)] },
    ], results: &[Source::Built(0), Source::Built(15)] });
static S1975: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }];
static S1977: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S1979: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])];
static S1987: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1835)];
static S1991: &[Source] = &[Source::Immediate(Int(40)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static S1993: &[Source] = &[Source::Immediate(Int(32)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static P63: Pattern = Pattern::new(("flags.td", 67,
      "semantics sub(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("SUB8rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Call(B::Equal, S1977), Call(B::Equal, S1979)]), Call(B::Equal, S1906)]),
                  Call(B::Equal, S1897)]), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]),
                  Call(B::WithElement, &[Call(B::WithElement, S1983), Ty(Type::scalar(32))])])]),
          Call(B::Equal, S1987)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1991 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1993 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1851 },
    ], results: &[Source::Built(0), Source::Built(16)] });
static S2003: &[Expr] = &[Call(B::Equal, S1977), Call(B::Equal, S1979)];
static S2006: &[Expr] = &[Call(B::WithElement, S1983), Ty(Type::scalar(32))];
static D_CARRY: Definition = Definition { name: "Carry", body: Int(2) };
static S2031: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1861)];
static S2032: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Built(2)];
static P64: Pattern = Pattern::new(("flags.td", 68,
      "semantics adc(x, y, flags) => add_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "flags", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("ADC8rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, S2003), Call(B::Equal, S1906)]), Call(B::Equal, S1897)]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S2006)])]), Call(B::Equal, &[
              Call(B::TypeOf, &[Int(1)]),
              Call(B::WithElement, &[Call(B::WithElement, S1861), Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(4)])],
            operands: &[Source::Slot(4), Source::Constant(Call(B::TypeOf, &[Int(4)]), Int(15))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Use(&D_CARRY, &[])])), Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1861)],
            operands: &[Source::Slot(2), Source::Slot(3), Source::Built(2)] },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: &[Source::Immediate(Int(40)), Source::Built(3),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: &[Source::Immediate(Int(32)), Source::Built(3),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(10)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(9), Source::Built(12)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(14), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(15), Source::Built(16)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(13), Source::Built(17)] },
    ], results: &[Source::Built(3), Source::Built(18)] });
static S2015: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }, Slot { name: "flags", kind: SlotKind::Register, class: 4 }];
static S2017: &[Expr] = &[Call(B::And, S2003), Call(B::Equal, S1906)];
static S2020: &[Expr] = &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))];
static S2022: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S2006)];
static S2024: &[Expr] = &[Call(B::WithElement, S1861), Ty(Type::scalar(32))];
static S2027: &[Expr] = &[Call(B::TypeOf, &[Int(4)])];
static S2028: &[Source] = &[Source::Slot(4), Source::Constant(Call(B::TypeOf, &[Int(4)]), Int(15))];
static S2030: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Use(&D_CARRY, &[])])),
    Source::Built(0)];
static S2033: &[Source] = &[Source::Immediate(Int(40)), Source::Built(3),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static S2035: &[Source] = &[Source::Immediate(Int(32)), Source::Built(3),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static P65: Pattern = Pattern::new(("flags.td", 69,
      "semantics sbb(x, y, flags) => subtract_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: S2015, nodes: &[
        Node { head: Head::Target("SBB8rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::And, S2017), Call(B::Equal, S1897)]), Call(B::Equal, S2020)]),
              Call(B::Equal, S2022)]), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S2024)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2030 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1886,
            operands: &[Source::Built(4), Source::Constant(Call(B::WithElement, S1861), Call(B::If, S1839))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2033 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2035 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(11)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(10), Source::Built(13)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(15), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(16), Source::Built(17)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(14), Source::Built(18)] },
    ], results: &[Source::Built(3), Source::Built(19)] });
static P66: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And,
        &[Call(B::And, &[On(23), Call(B::Equal, S953)]), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(8))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: &[Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_CARRY, &[])), Source::Built(1)] },
    ], results: &[Source::Built(0), Source::Built(2)] });
static S2063: &[Expr] = &[On(23), Call(B::Equal, S953)];
static S2064: &[Expr] = &[TypeAt(1), Ty(Type::scalar(8))];
static S2067: &[Source] = &[Source::Immediate(Use(&D_CARRY, &[])), Source::Built(1)];
static S2069: &[Source] = &[Source::Built(0), Source::Built(2)];
static P67: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_CARRY, &[])), class: 5 },
          Slot { name: "flags", kind: SlotKind::Register, class: 6 }], nodes: &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, &[Call(B::And, S2063), Call(B::Equal, S2064)]),
      condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(6)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(6)] },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2072: &[Expr] = &[Call(B::And, S2063), Call(B::Equal, S2064)];
static P68: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "carry", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Slot(4), Source::Constant(TypeAt(1), Int(1))] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))],
            operands: &[Source::Constant(Ty(Type::scalar(8)), Int(0)), Source::Built(0)] },
        Build { head: Head::Target("ADC8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: &[Source::Slot(2), Source::Slot(3), Source::Built(1)] },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_CARRY, &[])), Source::Built(3)] },
    ], results: &[Source::Built(2), Source::Built(4)] });
static S2061: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S2066: &[Source] = &[Source::Slot(2), Source::Slot(3)];
static D_OVERFLOW: Definition = Definition { name: "Overflow", body: Int(0) };
static P69: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: &[
        Node { head: Head::Generic(G_SADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(1)] },
    ], results: S2069 });
static S2070: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_CARRY, &[])), class: 5 },
    Slot { name: "flags", kind: SlotKind::Register, class: 6 }];
static S2074: &[Expr] = &[Call(B::TypeOf, &[Int(6)]), Ty(Type::scalar(32))];
static S2075: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Slot(6)];
static S2086: &[Source] = &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(1)];
static P70: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, S2072), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2077: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "carry", kind: SlotKind::Register, class: 1 }];
static S2079: &[Source] = &[Source::Slot(4), Source::Constant(TypeAt(1), Int(1))];
static S2080: &[Source] = &[Source::Constant(Ty(Type::scalar(8)), Int(0)), Source::Built(0)];
static S2081: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Built(1)];
static S2084: &[Source] = &[Source::Built(2), Source::Built(4)];
static P71: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("ADC8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(3)] },
    ], results: S2084 });
static P72: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: &[
        Node { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static P73: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, S2072), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2082: &[Source] = &[Source::Immediate(Use(&D_CARRY, &[])), Source::Built(3)];
static P74: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2082 },
    ], results: S2084 });
static P75: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: &[
        Node { head: Head::Generic(G_SSUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P76: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, S2072), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2091: &[Source] = &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(3)];
static P77: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S2072), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB8rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2091 },
    ], results: S2084 });
static P78: Pattern = Pattern::new(("flags.td", 52, "semantics cmp(x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("CMP16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::And, S1929), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))])]),
              Call(B::Equal, S1942)]), Call(B::Equal, S1935)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1838 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1838 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1844 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1847 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1849 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1851 },
    ], results: &[Source::Built(16)] });
static S1939: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Immediate, class: 2 }];
static S2106: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(16))];
static P79: Pattern = Pattern::new(("flags.td", 53, "semantics cmp_immediate(x, k) => compare(x, G_CONSTANT<ty>(k))"),
    Role::Semantics,
    LeftSide { slots: S1939, nodes: &[
        Node { head: Head::Target("CMP16ri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S1784), Call(B::Equal, S2106)]), Call(B::Equal, S1942)]),
          Call(B::Equal, S1935)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1945 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1945 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1844 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1847 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1849 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1851 },
    ], results: &[Source::Built(16)] });
static S1951: &[Source] = &[Source::Built(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(3))];
static S1952: &[Source] = &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))];
static S1953: &[Source] = &[Source::Built(3), Source::Built(6)];
static S1955: &[Source] = &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))];
static S1956: &[Source] = &[Source::Built(9), Source::Built(10)];
static S1957: &[Source] = &[Source::Built(7), Source::Built(11)];
static P80: Pattern = Pattern::new(("flags.td", 54,
      "semantics test(x, y) => flags_of(G_AND(x, y), G_CONSTANT<s1>(0), G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("TEST16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1929), Call(B::Equal, S2106)]), Call(B::Equal, S1942)]),
          Call(B::Equal, S1935)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1524 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1951 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1952 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1953 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1954 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1955 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1954 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1956 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1957 },
    ], results: &[Source::Built(12)] });
static S1960: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::Literal(Int(0)), class: 2 }];
static S2112: &[Expr] = &[Call(B::Equal, S1784), Call(B::Equal, S2106)];
static P81: Pattern = Pattern::new(("flags.td", 56, "preselect G_COMPARE(x, 0) => test(x, x)"), Role::Preselect,
    LeftSide { slots: S1960, nodes: S1828, guard: Bool(true), condition: Call(B::And, S2112) },
    RightSide { steps: &[
        Build { head: Head::Target("TEST16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S911 },
    ], results: &[Source::Built(0)] });
static S1962: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Constant, class: 2 }];
static S1970: &[Source] = &[Source::Slot(1), Source::Immediate(Call(B::Signed, S1966))];
static P82: Pattern = Pattern::new(("flags.td", 57,
      "preselect G_COMPARE(x, k: const) => cmp_immediate(x, k.signed) if fits_immediate(k.signed)"), Role::Preselect,
    LeftSide { slots: S1962, nodes: S1828, guard: Bool(true), condition: Call(B::And, &[
            Call(B::And, &[Use(&D_FITS_IMMEDIATE, &[Call(B::Signed, S1966)]), Call(B::Equal, S1784)]),
            Call(B::Equal, S2106)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP16ri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1970 },
    ], results: &[Source::Built(0)] });
static P83: Pattern = Pattern::new(("flags.td", 58, "preselect G_COMPARE(x, y) => cmp(x, y)"), Role::Preselect,
    LeftSide { slots: S1827, nodes: S1828, guard: Bool(true), condition: Call(B::And,
          &[Call(B::And, S2112), Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(16))])]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S1992: &[Source] = &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S1995: &[Source] = &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S1996: &[Source] = &[Source::Built(6), Source::Built(9)];
static S1997: &[Source] = &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S1998: &[Source] = &[Source::Built(12), Source::Built(13)];
static S1999: &[Source] = &[Source::Built(10), Source::Built(14)];
static S2001: &[Source] = &[Source::Built(0), Source::Built(15)];
static P84: Pattern = Pattern::new(("flags.td", 66, "semantics add(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0))"),
    Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("ADD16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                    &[Call(B::And, S2003), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(16))])]),
                  Call(B::Equal, S1897)]), Call(B::Equal, S2022)]), Call(B::Equal, S1987)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1991 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1992 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1993 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1995 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1996 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1997 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1998 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1999 },
    ], results: S2001 });
static S2130: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(16))];
static S2010: &[Source] = &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S2011: &[Source] = &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S2012: &[Source] = &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S2014: &[Source] = &[Source::Built(0), Source::Built(16)];
static P85: Pattern = Pattern::new(("flags.td", 67,
      "semantics sub(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("SUB16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::And, S2003), Call(B::Equal, S2130)]), Call(B::Equal, S1897)]),
              Call(B::Equal, S2022)]), Call(B::Equal, S1987)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1991 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2010 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1993 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2011 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2012 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1851 },
    ], results: S2014 });
static S2137: &[Expr] = &[Call(B::And, S2003), Call(B::Equal, S2130)];
static S2049: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S2024)];
static S2034: &[Source] = &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S2037: &[Source] = &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S2038: &[Source] = &[Source::Built(9), Source::Built(12)];
static S2039: &[Source] = &[Source::Built(14), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S2041: &[Source] = &[Source::Built(15), Source::Built(16)];
static S2042: &[Source] = &[Source::Built(13), Source::Built(17)];
static S2044: &[Source] = &[Source::Built(3), Source::Built(18)];
static P86: Pattern = Pattern::new(("flags.td", 68,
      "semantics adc(x, y, flags) => add_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: S2015, nodes: &[
        Node { head: Head::Target("ADC16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::And, S2137), Call(B::Equal, S1897)]), Call(B::Equal, S2020)]),
              Call(B::Equal, S2022)]), Call(B::Equal, S2049)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2030 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2033 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2034 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2035 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(10)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2037 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2038 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2039 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2041 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2042 },
    ], results: S2044 });
static S2143: &[Expr] = &[Call(B::And, S2137), Call(B::Equal, S1897)];
static S2051: &[Source] = &[Source::Built(4), Source::Constant(Call(B::WithElement, S1861), Call(B::If, S1839))];
static S2052: &[Source] = &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S2054: &[Source] = &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S2055: &[Source] = &[Source::Built(10), Source::Built(13)];
static S2056: &[Source] = &[Source::Built(15), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S2057: &[Source] = &[Source::Built(16), Source::Built(17)];
static S2058: &[Source] = &[Source::Built(14), Source::Built(18)];
static S2060: &[Source] = &[Source::Built(3), Source::Built(19)];
static P87: Pattern = Pattern::new(("flags.td", 69,
      "semantics sbb(x, y, flags) => subtract_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: S2015, nodes: &[
        Node { head: Head::Target("SBB16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S2143), Call(B::Equal, S2020)]), Call(B::Equal, S2022)]),
          Call(B::Equal, S2049)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2030 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1886, operands: S2051 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2033 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2052 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2035 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(11)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2054 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2055 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2056 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2057 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2058 },
    ], results: S2060 });
static S2062: &[Node] = &[
        Node { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P88: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2062, guard: Call(B::And,
          &[Call(B::And, &[On(23), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(16))])]), Call(B::Equal, S2064)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2071: &[Node] = &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static S2153: &[Expr] = &[TypeAt(0), Ty(Type::scalar(16))];
static P89: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2071,
        guard: Call(B::And, &[Call(B::And, &[On(23), Call(B::Equal, S2153)]), Call(B::Equal, S2064)]),
        condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2078: &[Node] = &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static S2157: &[Expr] = &[On(23), Call(B::Equal, S2153)];
static P90: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2078, guard: Call(B::And, &[Call(B::And, S2157), Call(B::Equal, S2064)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("ADC16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2082 },
    ], results: S2084 });
static S2085: &[Node] = &[
        Node { head: Head::Generic(G_SADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static S2160: &[Expr] = &[Call(B::And, S2157), Call(B::Equal, S2064)];
static P91: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2085, guard: Call(B::And, S2160), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2088: &[Node] = &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static P92: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2088, guard: Call(B::And, S2160), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2090: &[Node] = &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static P93: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2090, guard: Call(B::And, S2160), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("ADC16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2091 },
    ], results: S2084 });
static S2093: &[Node] = &[
        Node { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P94: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2093, guard: Call(B::And, S2160), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2095: &[Node] = &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static P95: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2095, guard: Call(B::And, S2160), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2097: &[Node] = &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static P96: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2097, guard: Call(B::And, S2160), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2082 },
    ], results: S2084 });
static S2099: &[Node] = &[
        Node { head: Head::Generic(G_SSUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P97: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2099, guard: Call(B::And, S2160), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2101: &[Node] = &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static P98: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2101, guard: Call(B::And, S2160), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2103: &[Node] = &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static P99: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2103, guard: Call(B::And, S2160), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2091 },
    ], results: S2084 });
static S2110: &[Build] = &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1838 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1838 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1844 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1847 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1849 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1851 },
    ];
static P100: Pattern = Pattern::new(("flags.td", 52, "semantics cmp(x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("CMP32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1929), Call(B::Equal, S1897)]), Call(B::Equal, S1942)]),
          Call(B::Equal, S1935)]) },
    RightSide { steps: S2110, results: &[Source::Built(16)] });
static S2115: &[Build] = &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1945 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1831, operands: S1945 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1844 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1847 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1849 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1851 },
    ];
static P101: Pattern = Pattern::new(("flags.td", 53, "semantics cmp_immediate(x, k) => compare(x, G_CONSTANT<ty>(k))"),
    Role::Semantics,
    LeftSide { slots: S1939, nodes: &[
        Node { head: Head::Target("CMP32ri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S1784), Call(B::Equal, S1897)]), Call(B::Equal, S1942)]),
          Call(B::Equal, S1935)]) },
    RightSide { steps: S2115, results: &[Source::Built(16)] });
static S2172: &[Expr] = &[Call(B::And, S1929), Call(B::Equal, S1897)];
static S2120: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1524 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1842 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1951 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: S1845 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1952 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1953 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1954 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1955 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1954 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1956 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1957 },
    ];
static P102: Pattern = Pattern::new(("flags.td", 54,
      "semantics test(x, y) => flags_of(G_AND(x, y), G_CONSTANT<s1>(0), G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("TEST32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2172), Call(B::Equal, S1942)]), Call(B::Equal, S1935)]) },
    RightSide { steps: S2120, results: &[Source::Built(12)] });
static S2176: &[Expr] = &[Call(B::Equal, S1784), Call(B::Equal, S1897)];
static P103: Pattern = Pattern::new(("flags.td", 56, "preselect G_COMPARE(x, 0) => test(x, x)"), Role::Preselect,
    LeftSide { slots: S1960, nodes: S1828, guard: Bool(true), condition: Call(B::And, S2176) },
    RightSide { steps: &[
        Build { head: Head::Target("TEST32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S911 },
    ], results: &[Source::Built(0)] });
static S2123: &[Expr] = &[Use(&D_FITS_IMMEDIATE, &[Call(B::Signed, S1966)]), Call(B::Equal, S1784)];
static P104: Pattern = Pattern::new(("flags.td", 57,
      "preselect G_COMPARE(x, k: const) => cmp_immediate(x, k.signed) if fits_immediate(k.signed)"), Role::Preselect,
    LeftSide { slots: S1962, nodes: S1828, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S2123), Call(B::Equal, S1897)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP32ri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1970 },
    ], results: &[Source::Built(0)] });
static P105: Pattern = Pattern::new(("flags.td", 58, "preselect G_COMPARE(x, y) => cmp(x, y)"), Role::Preselect,
    LeftSide { slots: S1827, nodes: S1828, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S2176), Call(B::Equal, S1786)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2135: &[Build] = &[
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1991 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1992 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1993 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1995 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1996 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1997 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1998 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1999 },
    ];
static P106: Pattern = Pattern::new(("flags.td", 66, "semantics add(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0))"),
    Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("ADD32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::And, S2003), Call(B::Equal, S1784)]), Call(B::Equal, S1897)]),
              Call(B::Equal, S2022)]), Call(B::Equal, S1987)]) },
    RightSide { steps: S2135, results: S2001 });
static S2188: &[Expr] = &[Call(B::And, S2003), Call(B::Equal, S1784)];
static S2141: &[Build] = &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1983, operands: S1989 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1937 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1991 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2010 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S1993 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2011 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1848 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2012 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1850 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S1851 },
    ];
static P107: Pattern = Pattern::new(("flags.td", 67,
      "semantics sub(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("SUB32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S2188), Call(B::Equal, S1897)]), Call(B::Equal, S2022)]),
          Call(B::Equal, S1987)]) },
    RightSide { steps: S2141, results: S2014 });
static S2193: &[Expr] = &[Call(B::And, S2188), Call(B::Equal, S1897)];
static S2147: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2030 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2033 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2034 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2035 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(10)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2037 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2038 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2039 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2041 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2042 },
    ];
static P108: Pattern = Pattern::new(("flags.td", 68,
      "semantics adc(x, y, flags) => add_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: S2015, nodes: &[
        Node { head: Head::Target("ADC32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S2193), Call(B::Equal, S2020)]), Call(B::Equal, S2022)]),
          Call(B::Equal, S2049)]) },
    RightSide { steps: S2147, results: S2044 });
static S2197: &[Expr] = &[Call(B::And, S2193), Call(B::Equal, S2020)];
static S2152: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2030 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2031, operands: S2032 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1886, operands: S2051 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2033 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2052 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2035 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(11)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2054 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2055 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2056 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2057 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2058 },
    ];
static P109: Pattern = Pattern::new(("flags.td", 69,
      "semantics sbb(x, y, flags) => subtract_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: S2015, nodes: &[
        Node { head: Head::Target("SBB32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2197), Call(B::Equal, S2022)]), Call(B::Equal, S2049)]) },
    RightSide { steps: S2152, results: S2060 });
static P110: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2062,
        guard: Call(B::And, &[Call(B::And, &[On(23), Call(B::Equal, S830)]), Call(B::Equal, S2064)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2203: &[Expr] = &[On(23), Call(B::Equal, S830)];
static P111: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2071, guard: Call(B::And, &[Call(B::And, S2203), Call(B::Equal, S2064)]),
        condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2206: &[Expr] = &[Call(B::And, S2203), Call(B::Equal, S2064)];
static P112: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2078, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("ADC32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2082 },
    ], results: S2084 });
static P113: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2085, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P114: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2088, guard: Call(B::And, S2206), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P115: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2090, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("ADC32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2091 },
    ], results: S2084 });
static P116: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2093, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static P117: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2095, guard: Call(B::And, S2206), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static P118: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2097, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2082 },
    ], results: S2084 });
static P119: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2099, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P120: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2101, guard: Call(B::And, S2206), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P121: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2103, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2091 },
    ], results: S2084 });
static P122: Pattern = Pattern::new(("flags.td", 52, "semantics cmp(x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("CMP64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::And, S1929), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])]),
              Call(B::Equal, S1942)]), Call(B::Equal, S1935)]) },
    RightSide { steps: S2110, results: &[Source::Built(16)] });
static S2219: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))];
static P123: Pattern = Pattern::new(("flags.td", 53, "semantics cmp_immediate(x, k) => compare(x, G_CONSTANT<ty>(k))"),
    Role::Semantics,
    LeftSide { slots: S1939, nodes: &[
        Node { head: Head::Target("CMP64ri32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S1784), Call(B::Equal, S2219)]), Call(B::Equal, S1942)]),
          Call(B::Equal, S1935)]) },
    RightSide { steps: S2115, results: &[Source::Built(16)] });
static P124: Pattern = Pattern::new(("flags.td", 54,
      "semantics test(x, y) => flags_of(G_AND(x, y), G_CONSTANT<s1>(0), G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("TEST64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1929), Call(B::Equal, S2219)]), Call(B::Equal, S1942)]),
          Call(B::Equal, S1935)]) },
    RightSide { steps: S2120, results: &[Source::Built(12)] });
static S2224: &[Expr] = &[Call(B::Equal, S1784), Call(B::Equal, S2219)];
static P125: Pattern = Pattern::new(("flags.td", 56, "preselect G_COMPARE(x, 0) => test(x, x)"), Role::Preselect,
    LeftSide { slots: S1960, nodes: S1828, guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: &[
        Build { head: Head::Target("TEST64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S911 },
    ], results: &[Source::Built(0)] });
static P126: Pattern = Pattern::new(("flags.td", 57,
      "preselect G_COMPARE(x, k: const) => cmp_immediate(x, k.signed) if fits_immediate(k.signed)"), Role::Preselect,
    LeftSide { slots: S1962, nodes: S1828, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S2123), Call(B::Equal, S2219)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP64ri32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1970 },
    ], results: &[Source::Built(0)] });
static P127: Pattern = Pattern::new(("flags.td", 58, "preselect G_COMPARE(x, y) => cmp(x, y)"), Role::Preselect,
    LeftSide { slots: S1827, nodes: S1828, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S2224), Call(B::Equal, S1808)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P128: Pattern = Pattern::new(("flags.td", 66, "semantics add(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0))"),
    Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("ADD64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::And, S2003), Call(B::Equal, S1806)]), Call(B::Equal, S1897)]),
              Call(B::Equal, S2022)]), Call(B::Equal, S1987)]) },
    RightSide { steps: S2135, results: S2001 });
static S2237: &[Expr] = &[Call(B::And, S2003), Call(B::Equal, S1806)];
static P129: Pattern = Pattern::new(("flags.td", 67,
      "semantics sub(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("SUB64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S2237), Call(B::Equal, S1897)]), Call(B::Equal, S2022)]),
          Call(B::Equal, S1987)]) },
    RightSide { steps: S2141, results: S2014 });
static S2242: &[Expr] = &[Call(B::And, S2237), Call(B::Equal, S1897)];
static P130: Pattern = Pattern::new(("flags.td", 68,
      "semantics adc(x, y, flags) => add_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: S2015, nodes: &[
        Node { head: Head::Target("ADC64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S2242), Call(B::Equal, S2020)]), Call(B::Equal, S2022)]),
          Call(B::Equal, S2049)]) },
    RightSide { steps: S2147, results: S2044 });
static S2246: &[Expr] = &[Call(B::And, S2242), Call(B::Equal, S2020)];
static P131: Pattern = Pattern::new(("flags.td", 69,
      "semantics sbb(x, y, flags) => subtract_with_flags(x, y, holds(Carry, flags))"), Role::Semantics,
    LeftSide { slots: S2015, nodes: &[
        Node { head: Head::Target("SBB64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2246), Call(B::Equal, S2022)]), Call(B::Equal, S2049)]) },
    RightSide { steps: S2152, results: S2060 });
static P132: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2062,
        guard: Call(B::And, &[Call(B::And, &[On(23), Call(B::Equal, S923)]), Call(B::Equal, S2064)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2252: &[Expr] = &[On(23), Call(B::Equal, S923)];
static P133: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2071, guard: Call(B::And, &[Call(B::And, S2252), Call(B::Equal, S2064)]),
        condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static S2255: &[Expr] = &[Call(B::And, S2252), Call(B::Equal, S2064)];
static P134: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2078, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("ADC64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2082 },
    ], results: S2084 });
static P135: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2085, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADD64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P136: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2088, guard: Call(B::And, S2255), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("ADC64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P137: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2090, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("ADC64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2091 },
    ], results: S2084 });
static P138: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2093, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static P139: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2095, guard: Call(B::And, S2255), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2067 },
    ], results: S2069 });
static P140: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2097, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2082 },
    ], results: S2084 });
static P141: Pattern = Pattern::new(("flags.td", 74, "preselect op(x, y) => with_condition(first, x, y, code)"),
    Role::Preselect,
    LeftSide { slots: S2061, nodes: S2099, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUB64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P142: Pattern = Pattern::new(("flags.td", 75,
      "preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code)"),
    Role::Preselect,
    LeftSide { slots: S2070, nodes: S2101, guard: Call(B::And, S2255), condition: Call(B::Equal, S2074) },
    RightSide { steps: &[
        Build { head: Head::Target("SBB64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2075 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P143: Pattern = Pattern::new(("flags.td", 77, "preselect chained_op(x, y, carry) => chained_with_condition(next, \
      x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code)"), Role::Preselect,
    LeftSide { slots: S2077, nodes: S2103, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2079 },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2080 },
        Build { head: Head::Target("SBB64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2081 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2091 },
    ], results: S2084 });
static S2268: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(1))];
static S2274: &[Expr] = &[Call(B::WithElement, S2268)];
static P144: Pattern = Pattern::new(("flags.td", 88, "semantics imul(x, y) => { let (product, overflow) = G_SMULO(x, \
      y); (product, flags_of(G_IMPLICIT_DEF<ty>(), overflow, overflow)) }"), Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("IMUL16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2143), Call(B::Equal, &[
                  Call(B::TypeOf, &[Int(1)]), Call(B::WithElement,
                    &[Call(B::WithElement, &[Ty(Type::scalar(16)), Ty(Type::scalar(1))]), Ty(Type::scalar(32))])])]),
          Call(B::Equal, S2022)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMULO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1983)], operands: S2066 },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(16))], operands: &[] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S2268)],
            operands: &[Source::Immediate(Int(40)), Source::Built(2), Source::Constant(Ty(Type::scalar(16)), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2274,
            operands: &[Source::Immediate(Int(32)), Source::Built(2), Source::Constant(Ty(Type::scalar(16)), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(7), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(5), Source::Built(8)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(10), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(11), Source::Built(12)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: &[Source::Built(9), Source::Built(13)] },
    ], results: &[Source::Built(0), Source::Built(14)] });
static P145: Pattern = Pattern::new(("flags.td", 92,
      "preselect G_SMULO(x, y) => with_condition(imul, x, y, Overflow) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S2061, nodes: &[
        Node { head: Head::Generic(G_SMULO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S2160), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("IMUL16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static P146: Pattern = Pattern::new(("flags.td", 97,
      "semantics cmov(otherwise, x, code, flags) => G_SELECT(holds(code, flags), x, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "otherwise", kind: SlotKind::Register, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "flags", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("CMOV16rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Use(&D_CONDITIONS, &[])]), Call(B::Equal, S2020)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Call(B::ValueOf, &[Int(3)])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(2), Source::Slot(2), Source::Slot(1)] },
    ], results: &[Source::Built(3)] });
static S1889: &[Node] = &[
        Node { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ];
static P147: Pattern = Pattern::new(("flags.td", 98,
      "preselect G_SELECT_IF(code, flags, a, b) => cmov(b, a, code, flags) if a.width == ty.bits"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: S1889, guard: Bool(true),
        condition: Call(B::And,
          &[Call(B::Equal, &[Call(B::Width, S1791), Call(B::Bits, &[Ty(Type::scalar(16))])]), Call(B::Equal, S1786)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMOV16rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(4), Source::Slot(3),
              Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S2273: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1983)];
static S2276: &[Source] = &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S2278: &[Source] = &[Source::Built(7), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S2279: &[Source] = &[Source::Built(5), Source::Built(8)];
static S2280: &[Source] = &[Source::Built(10), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S2281: &[Source] = &[Source::Built(11), Source::Built(12)];
static S2282: &[Source] = &[Source::Built(9), Source::Built(13)];
static S2284: &[Source] = &[Source::Built(0), Source::Built(14)];
static P148: Pattern = Pattern::new(("flags.td", 88, "semantics imul(x, y) => { let (product, overflow) = G_SMULO(x, \
      y); (product, flags_of(G_IMPLICIT_DEF<ty>(), overflow, overflow)) }"), Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("IMUL32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2193), Call(B::Equal, S2049)]), Call(B::Equal, S2022)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMULO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2273, operands: S2066 },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886,
            operands: &[Source::Immediate(Int(40)), Source::Built(2), Source::Constant(Ty(Type::scalar(32)), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2276 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886,
            operands: &[Source::Immediate(Int(32)), Source::Built(2), Source::Constant(Ty(Type::scalar(32)), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2278 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2279 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2280 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2281 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2282 },
    ], results: S2284 });
static S2285: &[Node] = &[
        Node { head: Head::Generic(G_SMULO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P149: Pattern = Pattern::new(("flags.td", 92,
      "preselect G_SMULO(x, y) => with_condition(imul, x, y, Overflow) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S2061, nodes: S2285, guard: Call(B::And, S2206), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("IMUL32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2287: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "otherwise", kind: SlotKind::Register, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "code", kind: SlotKind::Immediate, class: 3 },
    Slot { name: "flags", kind: SlotKind::Register, class: 4 }];
static S2289: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Use(&D_CONDITIONS, &[])];
static S2291: &[Expr] = &[Call(B::ValueOf, &[Int(3)])];
static S2293: &[Source] = &[Source::Built(2), Source::Slot(2), Source::Slot(1)];
static P150: Pattern = Pattern::new(("flags.td", 97,
      "semantics cmov(otherwise, x, code, flags) => G_SELECT(holds(code, flags), x, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: S2287, nodes: &[
        Node { head: Head::Target("CMOV32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::In, S2289), Call(B::Equal, S2020)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))],
            operands: &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S2291)), Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2293 },
    ], results: &[Source::Built(3)] });
static S2295: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 }, Slot { name: "a", kind: SlotKind::Register, class: 0 },
    Slot { name: "b", kind: SlotKind::Register, class: 0 }];
static S2298: &[Source] = &[Source::Slot(4), Source::Slot(3), Source::Immediate(Call(B::ValueOf, &[Int(1)])),
    Source::Slot(2)];
static P151: Pattern = Pattern::new(("flags.td", 98,
      "preselect G_SELECT_IF(code, flags, a, b) => cmov(b, a, code, flags) if a.width == ty.bits"), Role::Preselect,
    LeftSide { slots: S2295, nodes: S1889, guard: Bool(true), condition: Call(B::And,
          &[Call(B::Equal, &[Call(B::Width, S1791), Call(B::Bits, &[Ty(Type::scalar(32))])]), Call(B::Equal, S1786)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMOV32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2298 },
    ], results: &[Source::Built(0)] });
static S2315: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(1))];
static S2320: &[Expr] = &[Call(B::WithElement, S2315)];
static P152: Pattern = Pattern::new(("flags.td", 88, "semantics imul(x, y) => { let (product, overflow) = G_SMULO(x, \
      y); (product, flags_of(G_IMPLICIT_DEF<ty>(), overflow, overflow)) }"), Role::Semantics,
    LeftSide { slots: S1975, nodes: &[
        Node { head: Head::Target("IMUL64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2242), Call(B::Equal, &[
                  Call(B::TypeOf, &[Int(1)]), Call(B::WithElement,
                    &[Call(B::WithElement, &[Ty(Type::scalar(64)), Ty(Type::scalar(1))]), Ty(Type::scalar(32))])])]),
          Call(B::Equal, S2022)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMULO), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2273, operands: S2066 },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(64))], operands: &[] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S2315)],
            operands: &[Source::Immediate(Int(40)), Source::Built(2), Source::Constant(Ty(Type::scalar(64)), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2276 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2320,
            operands: &[Source::Immediate(Int(32)), Source::Built(2), Source::Constant(Ty(Type::scalar(64)), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2278 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2279 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2280 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2281 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1899, operands: S2282 },
    ], results: S2284 });
static P153: Pattern = Pattern::new(("flags.td", 92,
      "preselect G_SMULO(x, y) => with_condition(imul, x, y, Overflow) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S2061, nodes: S2285, guard: Call(B::And, S2255), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("IMUL64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S830, operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S2086 },
    ], results: S2069 });
static S2308: &[Expr] = &[Call(B::In, S2289), Call(B::Equal, S2020)];
static S2309: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S2291)), Source::Built(0)];
static P154: Pattern = Pattern::new(("flags.td", 97,
      "semantics cmov(otherwise, x, code, flags) => G_SELECT(holds(code, flags), x, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: S2287, nodes: &[
        Node { head: Head::Target("CMOV64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S2308) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2027, operands: S2028 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2309 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2293 },
    ], results: &[Source::Built(3)] });
static P155: Pattern = Pattern::new(("flags.td", 98,
      "preselect G_SELECT_IF(code, flags, a, b) => cmov(b, a, code, flags) if a.width == ty.bits"), Role::Preselect,
    LeftSide { slots: S2295, nodes: S1889, guard: Bool(true), condition: Call(B::And,
          &[Call(B::Equal, &[Call(B::Width, S1791), Call(B::Bits, &[Ty(Type::scalar(64))])]), Call(B::Equal, S1786)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMOV64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2298 },
    ], results: &[Source::Built(0)] });
static P156: Pattern = Pattern::new(("flags.td", 105,
      "semantics (x, y) => G_OR(G_SHL(G_ZEXT<s32>(G_FCMP(ueq, x, y)), 2), G_SHL(G_ZEXT<s32>(G_FCMP(ult, x, y)), 1))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S1784), Call(B::Equal, S1942)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841, operands: &[Source::Immediate(Int(9)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))] },
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1841,
            operands: &[Source::Immediate(Int(12)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(4), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Built(2), Source::Built(5)] },
    ], results: &[Source::Built(6)] });
static P157: Pattern = Pattern::new(("flags.td", 111, "semantics ucomis(x, y) => G_FCOMPARE(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("UCOMISSrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2172) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2330: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 1 }];
static S2331: &[Node] = &[
        Node { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P158: Pattern = Pattern::new(("flags.td", 112, "preselect G_FCOMPARE(x, y) => ucomis(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2330, nodes: S2331, guard: Call(B::Not, &[On(12)]), condition: Call(B::And, S2176) },
    RightSide { steps: &[
        Build { head: Head::Target("UCOMISSrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2340: &[Build] = &[
        Build { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ];
static P159: Pattern = Pattern::new(("flags.td", 111, "semantics ucomis(x, y) => G_FCOMPARE(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VUCOMISSrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2172) },
    RightSide { steps: S2340, results: &[Source::Built(0)] });
static P160: Pattern = Pattern::new(("flags.td", 112, "preselect G_FCOMPARE(x, y) => ucomis(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2330, nodes: S2331, guard: On(12), condition: Call(B::And, S2176) },
    RightSide { steps: &[
        Build { head: Head::Target("VUCOMISSrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2228: &[Expr] = &[Call(B::And, S1929), Call(B::Equal, S2219)];
static P161: Pattern = Pattern::new(("flags.td", 111, "semantics ucomis(x, y) => G_FCOMPARE(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("UCOMISDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2228) },
    RightSide { steps: S2340, results: &[Source::Built(0)] });
static P162: Pattern = Pattern::new(("flags.td", 112, "preselect G_FCOMPARE(x, y) => ucomis(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2330, nodes: S2331, guard: Call(B::Not, &[On(12)]), condition: Call(B::And, S2224) },
    RightSide { steps: &[
        Build { head: Head::Target("UCOMISDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P163: Pattern = Pattern::new(("flags.td", 111, "semantics ucomis(x, y) => G_FCOMPARE(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VUCOMISDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2228) },
    RightSide { steps: S2340, results: &[Source::Built(0)] });
static P164: Pattern = Pattern::new(("flags.td", 112, "preselect G_FCOMPARE(x, y) => ucomis(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2330, nodes: S2331, guard: On(12), condition: Call(B::And, S2224) },
    RightSide { steps: &[
        Build { head: Head::Target("VUCOMISDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2355: &[Expr] = &[Call(B::TypeOf, &[Int(4)]), Call(B::Scalar, &[Call(B::Width, S2027)])];
static D_CONDITION: Definition = Definition { name: "condition", body: Call(B::If, &[
        Call(B::Equal, &[Bound(0), Int(36)]), Int(2), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(35)]), Int(3),
            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(32)]), Int(4), Call(B::If, &[
                    Call(B::Equal, &[Bound(0), Int(33)]), Int(5), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(37)]),
                        Int(6), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(34)]), Int(7), Call(B::If, &[
                                Call(B::Equal, &[Bound(0), Int(40)]), Int(12), Call(B::If, &[
                                    Call(B::Equal, &[Bound(0), Int(39)]), Int(13), Call(B::If,
                                      &[Call(B::Equal, &[Bound(0), Int(41)]), Int(14), Int(15)])])])])])])])])]) };
static P165: Pattern = Pattern::new(("flags.td", 127,
      "preselect G_SELECT(G_ZEXT(G_ICMP(p, x, y)), a, b) => G_SELECT_IF(condition(p), compare_words(x, y), a, b)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
          Slot { name: "p", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "x", kind: SlotKind::Register, class: 4 },
          Slot { name: "y", kind: SlotKind::Register, class: 4 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 6, 7] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[2], operands: &[3, 4, 5] },
    ], guard: Call(B::And, &[Call(B::And, &[On(23), On(1)]),
          Call(B::In, &[TypeAt(0), Call(B::Concat, &[Use(&D_WIDE, &[]), Use(&D_POINTERS, &[])])])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(4)]), Call(B::Scalar, &[Call(B::Width, S2027)])])],
            operands: &[Source::Slot(4)] },
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S2355)], operands: &[Source::Slot(5)] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[Source::Built(0), Source::Built(1)] },
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Use(&D_CONDITION, S2291)),
              Source::Built(2), Source::Slot(6), Source::Slot(7)] },
    ], results: &[Source::Built(3)] });
static S2348: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "", kind: SlotKind::Result, class: 2 },
    Slot { name: "p", kind: SlotKind::Immediate, class: 3 }, Slot { name: "x", kind: SlotKind::Register, class: 4 },
    Slot { name: "y", kind: SlotKind::Register, class: 4 }, Slot { name: "a", kind: SlotKind::Register, class: 0 },
    Slot { name: "b", kind: SlotKind::Register, class: 0 }];
static S2351: &[Expr] = &[Use(&D_WIDE, &[]), Use(&D_POINTERS, &[])];
static D_INORDER: Definition = Definition { name: "InOrder",
    body: Call(B::List, &[Int(2), Int(3), Int(6), Int(9), Int(12), Int(13)]) };
static D_FLOAT_CONDITION: Definition = Definition { name: "float_condition", body: Call(B::If, &[
        Call(B::In, &[Bound(0), Call(B::List, &[Int(12), Int(10)])]), Int(2), Call(B::If, &[
            Call(B::In, &[Bound(0), Call(B::List, &[Int(3), Int(5)])]), Int(3), Call(B::If, &[
                Call(B::Equal, &[Bound(0), Int(9)]), Int(4), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(6)]), Int(5),
                    Call(B::If,
                      &[Call(B::In, &[Bound(0), Call(B::List, &[Int(13), Int(11)])]), Int(6), Int(7)])])])])]) };
static P166: Pattern = Pattern::new(("flags.td", 128, "preselect G_SELECT(G_ZEXT(G_FCMP(p, x, y)), a, b) => \
      G_SELECT_IF(float_condition(p), G_FCOMPARE(x, y), a, b) if x.type in SelectedFloats && p in InOrder"),
    Role::Preselect,
    LeftSide { slots: S2348, nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 6, 7] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3, 4, 5] },
    ], guard: Call(B::And, &[Call(B::And, &[On(23), On(1)]), Call(B::In, &[TypeAt(0), Call(B::Concat, S2351)])]),
      condition: Call(B::And, &[Call(B::In, &[Call(B::TypeOf, &[Int(4)]), Use(&D_SELECTEDFLOATS, &[])]),
          Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Use(&D_INORDER, &[])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[Source::Slot(4), Source::Slot(5)] },
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Use(&D_FLOAT_CONDITION, S2291)),
              Source::Built(0), Source::Slot(6), Source::Slot(7)] },
    ], results: &[Source::Built(1)] });
static S2380: &[Node] = &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 6, 7] },
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2] },
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[2], operands: &[3, 4, 5] },
    ];
static S2381: &[Expr] = &[TypeAt(0), Call(B::Concat, S2351)];
static S2383: &[Expr] = &[Call(B::TypeOf, &[Int(4)]), Use(&D_SELECTEDFLOATS, &[])];
static D_SWAPPED: Definition = Definition { name: "Swapped", body: Call(B::List, &[Int(4), Int(5), Int(10), Int(11)]) };
static S2400: &[Source] = &[Source::Immediate(Use(&D_FLOAT_CONDITION, S2291)), Source::Built(0), Source::Slot(6),
    Source::Slot(7)];
static P167: Pattern = Pattern::new(("flags.td", 130, "preselect G_SELECT(G_ZEXT(G_FCMP(p, x, y)), a, b) => \
      G_SELECT_IF(float_condition(p), G_FCOMPARE(y, x), a, b) if x.type in SelectedFloats && p in Swapped"),
    Role::Preselect,
    LeftSide { slots: S2348, nodes: S2380, guard: Call(B::And, &[Call(B::And, &[On(23), On(1)]), Call(B::In, S2381)]),
        condition: Call(B::And,
          &[Call(B::In, S2383), Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Use(&D_SWAPPED, &[])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[Source::Slot(5), Source::Slot(4)] },
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2400 },
    ], results: &[Source::Built(1)] });
static S2402: &[Expr] = &[Call(B::And, &[On(23), On(1)]), Call(B::In, S2381)];
static P168: Pattern = Pattern::new(("flags.td", 132,
      "preselect G_SELECT(G_CONDITION(code, flags), a, b) => G_SELECT_IF(code, flags, a, b)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "flags", kind: SlotKind::Register, class: 3 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4, 5] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S2402), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Call(B::ValueOf, &[Int(2)])),
              Source::Slot(3), Source::Slot(4), Source::Slot(5)] },
    ], results: &[Source::Built(0)] });
static S2415: &[Expr] = &[Call(B::TypeOf, &[Int(3)])];
static S2360: &[Source] = &[Source::Built(0), Source::Built(1)];
static P169: Pattern = Pattern::new(("flags.td", 134,
      "preselect G_BRCOND(G_TRUNC(G_ICMP(p, x, y)), to) => G_BRANCH_IF(condition(p), compare_words(x, y), to)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 3 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }, Slot { name: "to", kind: SlotKind::Any, class: 5 }],
        nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 5] },
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: On(23), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement,
                &[Call(B::TypeOf, &[Int(3)]), Call(B::Scalar, &[Call(B::Width, &[Call(B::TypeOf, &[Int(3)])])])])],
            operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(3)]), Call(B::Scalar, &[Call(B::Width, S2415)])])],
            operands: &[Source::Slot(4)] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2360 },
        Build { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[
              Source::Immediate(Use(&D_CONDITION, &[Call(B::ValueOf, &[Int(2)])])), Source::Built(2),
              Source::Slot(5)] },
    ], results: &[] });
static S2413: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "x", kind: SlotKind::Register, class: 3 }, Slot { name: "y", kind: SlotKind::Register, class: 3 },
    Slot { name: "to", kind: SlotKind::Any, class: 5 }];
static S2423: &[Expr] = &[Call(B::ValueOf, &[Int(2)])];
static P170: Pattern = Pattern::new(("flags.td", 135, "preselect G_BRCOND(G_TRUNC(G_FCMP(p, x, y)), to) => \
      G_BRANCH_IF(float_condition(p), G_FCOMPARE(x, y), to) if x.type in SelectedFloats && p in InOrder"),
    Role::Preselect,
    LeftSide { slots: S2413, nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 5] },
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: On(23), condition: Call(B::And, &[
          Call(B::In, &[Call(B::TypeOf, &[Int(3)]), Use(&D_SELECTEDFLOATS, &[])]),
          Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Use(&D_INORDER, &[])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[Source::Slot(3), Source::Slot(4)] },
        Build { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Immediate(Use(&D_FLOAT_CONDITION, S2423)), Source::Built(0), Source::Slot(5)] },
    ], results: &[] });
static S2426: &[Node] = &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 5] },
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3, 4] },
    ];
static S2427: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Use(&D_SELECTEDFLOATS, &[])];
static S2431: &[Source] = &[Source::Immediate(Use(&D_FLOAT_CONDITION, S2423)), Source::Built(0), Source::Slot(5)];
static P171: Pattern = Pattern::new(("flags.td", 137, "preselect G_BRCOND(G_TRUNC(G_FCMP(p, x, y)), to) => \
      G_BRANCH_IF(float_condition(p), G_FCOMPARE(y, x), to) if x.type in SelectedFloats && p in Swapped"),
    Role::Preselect,
    LeftSide { slots: S2413, nodes: S2426, guard: On(23), condition: Call(B::And,
          &[Call(B::In, S2427), Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Use(&D_SWAPPED, &[])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_FCOMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[Source::Slot(4), Source::Slot(3)] },
        Build { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S2431 },
    ], results: &[] });
static S2410: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(32))];
static P172: Pattern = Pattern::new(("flags.td", 139,
      "preselect G_BRCOND(G_TRUNC(G_CONDITION(code, flags)), to) => G_BRANCH_IF(code, flags, to)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "flags", kind: SlotKind::Register, class: 3 },
          Slot { name: "to", kind: SlotKind::Any, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: On(23), condition: Call(B::Equal, S2410) },
    RightSide { steps: &[
        Build { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Immediate(Call(B::ValueOf, &[Int(2)])), Source::Slot(3), Source::Slot(4)] },
    ], results: &[] });
static P173: Pattern = Pattern::new(("flags.td", 140,
      "preselect G_ZEXT(G_CONDITION(code, flags)) => G_CONDITION<type0>(code, flags)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "flags", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: On(23), condition: Call(B::Equal, S2410) },
    RightSide { steps: &[
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Call(B::ValueOf, &[Int(2)])), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S2441: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "code", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "flags", kind: SlotKind::Register, class: 3 }];
static S2443: &[Source] = &[Source::Immediate(Call(B::ValueOf, &[Int(2)])), Source::Slot(3)];
static P174: Pattern = Pattern::new(("flags.td", 141,
      "preselect G_ANYEXT(G_CONDITION(code, flags)) => G_CONDITION<type0>(code, flags)"), Role::Preselect,
    LeftSide { slots: S2441, nodes: &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: On(23), condition: Call(B::Equal, S2410) },
    RightSide { steps: &[
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2443 },
    ], results: &[Source::Built(0)] });
static S1582: &[Expr] = &[TypeAt(1), Use(&D_WORDS, &[])];
static P175: Pattern = Pattern::new(("flags.td", 142,
      "preselect G_ICMP(p, x, y: const) => G_CONDITION<s8>(condition(p), G_COMPARE(x, y)) if x.type in Words"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Constant, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[On(23), Call(B::In, S1582)]), Call(B::Equal, S953)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S2066 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Immediate(Use(&D_CONDITION, S1884)), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1855: &[Node] = &[
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P176: Pattern = Pattern::new(("flags.td", 144,
      "preselect G_CONDITION(code, flags) => G_ZEXT(SETCCr(code, flags))"), Role::Preselect,
    LeftSide { slots: S1854, nodes: S1855, guard: Bool(true), condition: Call(B::Equal, S1786) },
    RightSide { steps: &[
        Build { head: Head::Target("SETCCr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1894: &[Slot] = &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 },
    Slot { name: "flags", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }];
static S1895: &[Node] = &[
        Node { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ];
static P177: Pattern = Pattern::new(("flags.td", 145,
      "preselect G_BRANCH_IF(code, flags, to) => JCC_1(to, code, flags)"), Role::Preselect,
    LeftSide { slots: S1894, nodes: S1895, guard: Bool(true), condition: Call(B::Equal, S1897) },
    RightSide { steps: &[
        Build { head: Head::Target("JCC_1"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(0)])), Source::Slot(1)] },
    ], results: &[] });
static P178: Pattern = Pattern::new(("sse.td", 15, "semantics (x) => G_BITCAST(x)"), Role::Semantics,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Target("ARITH_FENCE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2462: &[Expr] = &[Call(B::Lanes, &[TypeAt(0)]), Int(2)];
static S2464: &[Expr] = &[TypeAt(0), Call(B::Divide, S2462)];
static S2467: &[Expr] = &[Call(B::WithLanes, S2464)];
static S2468: &[Expr] = &[Int(2), Call(B::Width, &[TypeAt(0)])];
static S2473: &[Expr] = &[Call(B::WithLanes, S2464), Call(B::Scalar, &[Call(B::Multiply, S2468)])];
static S2475: &[Expr] = &[Call(B::WithElement, S2473)];
static P179: Pattern = Pattern::new(("sse.td", 23,
      "semantics (x, y) => { let (a, _) = halves(x); let (b, _) = halves(y); interleave(a, b) }"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("G_UNPACK_LOW"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[
              Call(B::WithLanes, &[TypeAt(0), Call(B::Divide, &[Call(B::Lanes, &[TypeAt(0)]), Int(2)])]),
              Call(B::WithLanes, &[TypeAt(0), Call(B::Divide, S2462)])], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithLanes, S2464), Call(B::WithLanes, S2464)],
            operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithLanes, S2464)], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::WithLanes, S2464),
                  Call(B::Scalar, &[Call(B::Multiply, &[Int(2), Call(B::Width, &[TypeAt(0)])])])])],
            operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2467, operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::WithLanes, S2464), Call(B::Scalar, &[Call(B::Multiply, S2468)])])],
            operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, S2473)], operands: &[Source::Built(7),
              Source::Constant(Call(B::WithElement, S2473), Call(B::Width, &[TypeAt(0)]))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2475, operands: S2279 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(9)] },
    ], results: &[Source::Built(10)] });
static S2459: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S2461: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)];
static S2466: &[Expr] = &[Call(B::WithLanes, S2464), Call(B::WithLanes, S2464)];
static S2476: &[Source] = &[Source::Built(7),
    Source::Constant(Call(B::WithElement, S2473), Call(B::Width, &[TypeAt(0)]))];
static P180: Pattern = Pattern::new(("sse.td", 26,
      "semantics (x, y) => { let (_, a) = halves(x); let (_, b) = halves(y); interleave(a, b) }"), Role::Semantics,
    LeftSide { slots: S2459, nodes: &[
        Node { head: Head::Target("G_UNPACK_HIGH"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S2461) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2466, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2466, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2467, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2475, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2467, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2475, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2475, operands: S2476 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2475, operands: S2279 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(9)] },
    ], results: &[Source::Built(10)] });
static S1972: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(8))];
static S2489: &[Expr] = &[Call(B::WithElement, S1930)];
static P181: Pattern = Pattern::new(("sse.td", 30,
      "semantics (x, y) => G_CONCAT_VECTORS(G_TRUNC_SSAT_U<s8>(x), G_TRUNC_SSAT_U<s8>(y))"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("G_PACKUSWB"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(16, Type::scalar(8)))]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(8, Type::scalar(16)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(8, Type::scalar(16)))])]),
          Call(B::Equal, &[Call(B::WithElement, S1930), Call(B::WithElement, S1972)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1930)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2489, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_CONCAT_VECTORS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2360 },
    ], results: &[Source::Built(2)] });
static S2126: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(16))];
static S2499: &[Expr] = &[Call(B::WithElement, S2106)];
static P182: Pattern = Pattern::new(("sse.td", 33,
      "semantics (x, y) => G_CONCAT_VECTORS(G_TRUNC_SSAT_S<s16>(x), G_TRUNC_SSAT_S<s16>(y))"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("G_PACKSSDW"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(16)))]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(4, Type::scalar(32)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(4, Type::scalar(32)))])]),
          Call(B::Equal, &[Call(B::WithElement, S2106), Call(B::WithElement, S2126)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_SSAT_S), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S2106)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC_SSAT_S), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2499, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_CONCAT_VECTORS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2360 },
    ], results: &[Source::Built(2)] });
static P183: Pattern = Pattern::new(("sse.td", 36, "semantics (x) => G_BUILD_VECTOR(x, 0, 0, 0)"), Role::Semantics,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Target("G_MOVD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(32)))]),
          Call(B::Equal, S1897)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1),
              Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0)),
              Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0)),
              Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))] },
    ], results: &[Source::Built(0)] });
static S2502: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(32)))];
static S2493: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(4, Type::scalar(32)))];
static S2495: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(4, Type::scalar(32)))];
static P184: Pattern = Pattern::new(("sse.td", 41, "semantics (x, y, k) => G_BUILD_VECTOR(pick(x, k, 0), pick(x, k, 1), \
      pick(y, k, 2), pick(y, k, 3)) if k in 0..256"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 3 }], nodes: &[
        Node { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(256)])]),
                  Call(B::Equal, S2502)]), Call(B::Equal, S2493)]), Call(B::Equal, S2495)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1899)], operands: &[Source::Slot(1),
              Source::Constant(Call(B::Scalar, &[Call(B::Bits, S754)]), Call(B::BitAnd, &[
                    Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(3)]), Call(B::Multiply, &[Int(2), Int(0)])]),
                    Int(3)]))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1899)], operands: &[Source::Slot(1),
              Source::Constant(Call(B::Scalar, &[Call(B::Bits, S754)]), Call(B::BitAnd, &[
                    Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(3)]), Call(B::Multiply, &[Int(2), Int(1)])]),
                    Int(3)]))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1899)], operands: &[Source::Slot(2),
              Source::Constant(Call(B::Scalar, &[Call(B::Bits, S754)]), Call(B::BitAnd, &[
                    Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(3)]), Call(B::Multiply, &[Int(2), Int(2)])]),
                    Int(3)]))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::Element, S1899)], operands: &[Source::Slot(2),
              Source::Constant(Call(B::Scalar, &[Call(B::Bits, S754)]), Call(B::BitAnd, &[
                    Call(B::ShiftRight, &[Call(B::ValueOf, &[Int(3)]), Call(B::Multiply, &[Int(2), Int(3)])]),
                    Int(3)]))] },
        Build { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791,
            operands: &[Source::Built(0), Source::Built(1), Source::Built(2), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static S2482: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(16, Type::scalar(8)))];
static P185: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PUNPCKLBWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1783), Call(B::Equal, S1977)]), Call(B::Equal, S2482)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_UNPACK_LOW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2460: &[Node] = &[
        Node { head: Head::Target("G_UNPACK_LOW"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P186: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2460, guard: Call(B::And, &[On(23), Call(B::Not, &[On(12)])]),
        condition: Call(B::Equal, S2482) },
    RightSide { steps: &[
        Build { head: Head::Target("PUNPCKLBWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2534: &[Expr] = &[Call(B::Equal, S1783), Call(B::Equal, S1977)];
static S2492: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(16)))];
static S2536: &[Build] = &[
        Build { head: Head::Target("G_UNPACK_LOW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ];
static P187: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PUNPCKLWDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2534), Call(B::Equal, S2492)]) },
    RightSide { steps: S2536, results: &[Source::Built(0)] });
static S2537: &[Expr] = &[On(23), Call(B::Not, &[On(12)])];
static P188: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2460, guard: Call(B::And, S2537), condition: Call(B::Equal, S2492) },
    RightSide { steps: &[
        Build { head: Head::Target("PUNPCKLWDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P189: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PUNPCKLDQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2534), Call(B::Equal, S2502)]) },
    RightSide { steps: S2536, results: &[Source::Built(0)] });
static P190: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2460, guard: Call(B::And, S2537), condition: Call(B::Equal, S2502) },
    RightSide { steps: &[
        Build { head: Head::Target("PUNPCKLDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P191: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PUNPCKHBWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2534), Call(B::Equal, S2482)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_UNPACK_HIGH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2479: &[Node] = &[
        Node { head: Head::Target("G_UNPACK_HIGH"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P192: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2479, guard: Call(B::And, S2537), condition: Call(B::Equal, S2482) },
    RightSide { steps: &[
        Build { head: Head::Target("PUNPCKHBWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2540: &[Expr] = &[Call(B::And, S2534), Call(B::Equal, S2492)];
static S2547: &[Build] = &[
        Build { head: Head::Target("G_UNPACK_HIGH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ];
static P193: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PUNPCKHWDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2540) },
    RightSide { steps: S2547, results: &[Source::Built(0)] });
static P194: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2479, guard: Call(B::And, S2537), condition: Call(B::Equal, S2492) },
    RightSide { steps: &[
        Build { head: Head::Target("PUNPCKHWDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2543: &[Expr] = &[Call(B::And, S2534), Call(B::Equal, S2502)];
static P195: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PUNPCKHDQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2543) },
    RightSide { steps: S2547, results: &[Source::Built(0)] });
static P196: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2479, guard: Call(B::And, S2537), condition: Call(B::Equal, S2502) },
    RightSide { steps: &[
        Build { head: Head::Target("PUNPCKHDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2483: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(8, Type::scalar(16)))];
static S2485: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(8, Type::scalar(16)))];
static P197: Pattern = Pattern::new(("sse.td", 55, "semantics pack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PACKUSWBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S2482), Call(B::Equal, S2483)]), Call(B::Equal, S2485)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_PACKUSWB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2481: &[Node] = &[
        Node { head: Head::Target("G_PACKUSWB"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2554: &[Expr] = &[Call(B::Equal, S2482), Call(B::Equal, S2483)];
static P198: Pattern = Pattern::new(("sse.td", 56, "preselect pseudo(x, y) => pack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S1827, nodes: S2481, guard: Call(B::And, S2537),
        condition: Call(B::And, &[Call(B::And, S2554), Call(B::Equal, S2485)]) },
    RightSide { steps: &[
        Build { head: Head::Target("PACKUSWBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P199: Pattern = Pattern::new(("sse.td", 55, "semantics pack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("PACKSSDWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S2492), Call(B::Equal, S2493)]), Call(B::Equal, S2495)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_PACKSSDW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2491: &[Node] = &[
        Node { head: Head::Target("G_PACKSSDW"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2560: &[Expr] = &[Call(B::Equal, S2492), Call(B::Equal, S2493)];
static P200: Pattern = Pattern::new(("sse.td", 56, "preselect pseudo(x, y) => pack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S1827, nodes: S2491, guard: Call(B::And, S2537),
        condition: Call(B::And, &[Call(B::And, S2560), Call(B::Equal, S2495)]) },
    RightSide { steps: &[
        Build { head: Head::Target("PACKSSDWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P201: Pattern = Pattern::new(("sse.td", 59, "semantics movd(x) => G_MOVD(x)"), Role::Semantics,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Target("MOVDI2PDIrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2502), Call(B::Equal, S1897)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_MOVD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2501: &[Node] = &[
        Node { head: Head::Target("G_MOVD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2566: &[Expr] = &[Call(B::Equal, S2502), Call(B::Equal, S1897)];
static P202: Pattern = Pattern::new(("sse.td", 60, "preselect G_MOVD(x) => movd(x) if is_chosen"), Role::Preselect,
    LeftSide { slots: S888, nodes: S2501, guard: Call(B::And, S2537), condition: Call(B::And, S2566) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVDI2PDIrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P203: Pattern = Pattern::new(("sse.td", 63, "semantics pshufd(x, k) => G_SHUFPS(x, x, k & 255)"),
    Role::Semantics,
    LeftSide { slots: S1939, nodes: &[
        Node { head: Head::Target("PSHUFDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2502), Call(B::Equal, S2493)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1), Source::Slot(1),
              Source::Immediate(Call(B::BitAnd, &[Call(B::ValueOf, &[Int(2)]), Int(255)]))] },
    ], results: &[Source::Built(0)] });
static S2506: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "k", kind: SlotKind::Immediate, class: 3 }];
static S2570: &[Expr] = &[Call(B::Equal, S2502), Call(B::Equal, S2493)];
static P204: Pattern = Pattern::new(("sse.td", 64, "semantics shufps(x, y, k) => G_SHUFPS(x, y, k & 255)"),
    Role::Semantics,
    LeftSide { slots: S2506, nodes: &[
        Node { head: Head::Target("SHUFPSrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2570), Call(B::Equal, S2495)]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1), Source::Slot(2),
              Source::Immediate(Call(B::BitAnd, &[Call(B::ValueOf, &[Int(3)]), Int(255)]))] },
    ], results: &[Source::Built(0)] });
static P205: Pattern = Pattern::new(("sse.td", 65,
      "preselect G_SHUFPS(x, x, k) => pshufd(x, k) if is_chosen && k in 0..256"), Role::Preselect,
    LeftSide { slots: S1939, nodes: &[
        Node { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 1, 2] },
    ], guard: Call(B::And, S2537), condition: Call(B::And, &[Call(B::And, &[
              Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(0), Int(256)])]),
              Call(B::Equal, S2502)]), Call(B::Equal, S2493)]) },
    RightSide { steps: &[
        Build { head: Head::Target("PSHUFDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1370 },
    ], results: &[Source::Built(0)] });
static S2507: &[Node] = &[
        Node { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ];
static S2509: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(256)])];
static P206: Pattern = Pattern::new(("sse.td", 66,
      "preselect G_SHUFPS(x, y, k) => shufps(x, y, k) if is_chosen && k in 0..256"), Role::Preselect,
    LeftSide { slots: S2506, nodes: S2507, guard: Call(B::And, S2537), condition: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Call(B::In, S2509), Call(B::Equal, S2502)]), Call(B::Equal, S2493)]),
            Call(B::Equal, S2495)]) },
    RightSide { steps: &[
        Build { head: Head::Target("SHUFPSrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791,
            operands: &[Source::Slot(1), Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)]))] },
    ], results: &[Source::Built(0)] });
static S2546: &[Expr] = &[Call(B::And, S2534), Call(B::Equal, S2482)];
static P207: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPUNPCKLBWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2546) },
    RightSide { steps: S2536, results: &[Source::Built(0)] });
static P208: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2460, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::Equal, S2482) },
    RightSide { steps: &[
        Build { head: Head::Target("VPUNPCKLBWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P209: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPUNPCKLWDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2540) },
    RightSide { steps: S2536, results: &[Source::Built(0)] });
static P210: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2460, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::Equal, S2492) },
    RightSide { steps: &[
        Build { head: Head::Target("VPUNPCKLWDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P211: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPUNPCKLDQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2543) },
    RightSide { steps: S2536, results: &[Source::Built(0)] });
static P212: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2460, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::Equal, S2502) },
    RightSide { steps: &[
        Build { head: Head::Target("VPUNPCKLDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P213: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPUNPCKHBWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2546) },
    RightSide { steps: S2547, results: &[Source::Built(0)] });
static P214: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2479, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::Equal, S2482) },
    RightSide { steps: &[
        Build { head: Head::Target("VPUNPCKHBWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P215: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPUNPCKHWDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2540) },
    RightSide { steps: S2547, results: &[Source::Built(0)] });
static P216: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2479, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::Equal, S2492) },
    RightSide { steps: &[
        Build { head: Head::Target("VPUNPCKHWDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P217: Pattern = Pattern::new(("sse.td", 49, "semantics unpack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPUNPCKHDQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2543) },
    RightSide { steps: S2547, results: &[Source::Built(0)] });
static P218: Pattern = Pattern::new(("sse.td", 50, "preselect pseudo(x, y) => unpack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S2459, nodes: S2479, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::Equal, S2502) },
    RightSide { steps: &[
        Build { head: Head::Target("VPUNPCKHDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2557: &[Expr] = &[Call(B::And, S2554), Call(B::Equal, S2485)];
static S2556: &[Build] = &[
        Build { head: Head::Target("G_PACKUSWB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ];
static P219: Pattern = Pattern::new(("sse.td", 55, "semantics pack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPACKUSWBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2557) },
    RightSide { steps: S2556, results: &[Source::Built(0)] });
static P220: Pattern = Pattern::new(("sse.td", 56, "preselect pseudo(x, y) => pack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S1827, nodes: S2481, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::And, S2557) },
    RightSide { steps: &[
        Build { head: Head::Target("VPACKUSWBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2563: &[Expr] = &[Call(B::And, S2560), Call(B::Equal, S2495)];
static S2562: &[Build] = &[
        Build { head: Head::Target("G_PACKSSDW"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ];
static P221: Pattern = Pattern::new(("sse.td", 55, "semantics pack(x, y) => pseudo(x, y)"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Target("VPACKSSDWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2563) },
    RightSide { steps: S2562, results: &[Source::Built(0)] });
static P222: Pattern = Pattern::new(("sse.td", 56, "preselect pseudo(x, y) => pack(x, y) if is_chosen"),
    Role::Preselect,
    LeftSide { slots: S1827, nodes: S2491, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::And, S2563) },
    RightSide { steps: &[
        Build { head: Head::Target("VPACKSSDWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2567: &[Build] = &[
        Build { head: Head::Target("G_MOVD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P223: Pattern = Pattern::new(("sse.td", 59, "semantics movd(x) => G_MOVD(x)"), Role::Semantics,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Target("VMOVDI2PDIrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2566) },
    RightSide { steps: S2567, results: &[Source::Built(0)] });
static P224: Pattern = Pattern::new(("sse.td", 60, "preselect G_MOVD(x) => movd(x) if is_chosen"), Role::Preselect,
    LeftSide { slots: S888, nodes: S2501, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::And, S2566) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVDI2PDIrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2571: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(255)];
static P225: Pattern = Pattern::new(("sse.td", 63, "semantics pshufd(x, k) => G_SHUFPS(x, x, k & 255)"),
    Role::Semantics,
    LeftSide { slots: S1939, nodes: &[
        Node { head: Head::Target("VPSHUFDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2570) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791,
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Call(B::BitAnd, S2571))] },
    ], results: &[Source::Built(0)] });
static S2575: &[Expr] = &[Call(B::And, S2570), Call(B::Equal, S2495)];
static S2576: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(255)];
static P226: Pattern = Pattern::new(("sse.td", 64, "semantics shufps(x, y, k) => G_SHUFPS(x, y, k & 255)"),
    Role::Semantics,
    LeftSide { slots: S2506, nodes: &[
        Node { head: Head::Target("VSHUFPSrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S2575) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791,
            operands: &[Source::Slot(1), Source::Slot(2), Source::Immediate(Call(B::BitAnd, S2576))] },
    ], results: &[Source::Built(0)] });
static S2579: &[Node] = &[
        Node { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 1, 2] },
    ];
static S2580: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(0), Int(256)])];
static P227: Pattern = Pattern::new(("sse.td", 65,
      "preselect G_SHUFPS(x, x, k) => pshufd(x, k) if is_chosen && k in 0..256"), Role::Preselect,
    LeftSide { slots: S1939, nodes: S2579, guard: Call(B::And, &[On(23), On(12)]),
        condition: Call(B::And, &[Call(B::And, &[Call(B::In, S2580), Call(B::Equal, S2502)]), Call(B::Equal, S2493)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSHUFDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1370 },
    ], results: &[Source::Built(0)] });
static S2584: &[Expr] = &[Call(B::In, S2509), Call(B::Equal, S2502)];
static S2587: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)]))];
static P228: Pattern = Pattern::new(("sse.td", 66,
      "preselect G_SHUFPS(x, y, k) => shufps(x, y, k) if is_chosen && k in 0..256"), Role::Preselect,
    LeftSide { slots: S2506, nodes: S2507, guard: Call(B::And, &[On(23), On(12)]), condition: Call(B::And,
          &[Call(B::And, &[Call(B::And, S2584), Call(B::Equal, S2493)]), Call(B::Equal, S2495)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHUFPSrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2587 },
    ], results: &[Source::Built(0)] });
static P229: Pattern = Pattern::new(("sse.td", 72, "semantics constant() => G_CONSTANT<type0>(value)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Target("V_SET0"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S2461) },
    RightSide { steps: &[
    ], results: &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] });
static S2619: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 }];
static S2621: &[Source] = &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static P230: Pattern = Pattern::new(("sse.td", 72, "semantics constant() => G_CONSTANT<type0>(value)"), Role::Semantics,
    LeftSide { slots: S2619, nodes: &[
        Node { head: Head::Target("AVX_SET0"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S2461) },
    RightSide { steps: &[
    ], results: S2621 });
static P231: Pattern = Pattern::new(("sse.td", 72, "semantics constant() => G_CONSTANT<type0>(value)"), Role::Semantics,
    LeftSide { slots: S2619, nodes: &[
        Node { head: Head::Target("V_SETALLONES"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S2461) },
    RightSide { steps: &[
    ], results: &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))] });
static S2624: &[Source] = &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(-1))];
static P232: Pattern = Pattern::new(("sse.td", 72, "semantics constant() => G_CONSTANT<type0>(value)"), Role::Semantics,
    LeftSide { slots: S2619, nodes: &[
        Node { head: Head::Target("AVX2_SETALLONES"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Bool(true), condition: Call(B::Equal, S2461) },
    RightSide { steps: &[
    ], results: S2624 });
static D150_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And,
      &[Call(B::Equal, S1362), Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(8))])]) };
static P233: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("PCMPEQBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D150_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990,
            operands: &[Source::Immediate(Int(32)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2626: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 0 }, Slot { name: "b", kind: SlotKind::Register, class: 0 }];
static P234: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PCMPGTBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D150_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990,
            operands: &[Source::Immediate(Int(38)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2448: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P235: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }], nodes: S2448, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D150_IS_THIS, &[])]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPEQBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2636: &[Expr] = &[Call(B::And, S1361), Use(&D150_IS_THIS, &[])];
static P236: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }], nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2636), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPGTBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D151_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1389) };
static S2630: &[Source] = &[Source::Immediate(Int(32)), Source::Slot(1), Source::Slot(2)];
static P237: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PCMPEQWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D151_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2630 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2633: &[Source] = &[Source::Immediate(Int(38)), Source::Slot(1), Source::Slot(2)];
static P238: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PCMPGTWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D151_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2633 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2635: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
    Slot { name: "a", kind: SlotKind::Register, class: 2 }, Slot { name: "b", kind: SlotKind::Register, class: 2 }];
static P239: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D151_IS_THIS, &[])]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPEQWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2639: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 1 },
    Slot { name: "a", kind: SlotKind::Register, class: 2 }, Slot { name: "b", kind: SlotKind::Register, class: 2 }];
static S2646: &[Expr] = &[Call(B::And, S1361), Use(&D151_IS_THIS, &[])];
static P240: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2646), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPGTWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D152_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static S2643: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2630 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ];
static P241: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PCMPEQDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D152_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static S2645: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2633 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ];
static P242: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PCMPGTDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D152_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P243: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D152_IS_THIS, &[])]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPEQDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2653: &[Expr] = &[Call(B::And, S1361), Use(&D152_IS_THIS, &[])];
static P244: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2653), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPGTDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D153_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static P245: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PCMPEQQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D153_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P246: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PCMPGTQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D153_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P247: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D153_IS_THIS, &[])]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPEQQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2660: &[Expr] = &[Call(B::And, S1361), Use(&D153_IS_THIS, &[])];
static P248: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2660), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PCMPGTQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static P249: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("PSLLWri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D_IS_THIS, &[]), condition: Call(B::And, &[Call(B::GreaterOrEqual, S1504), Call(B::Less, S1369)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)]))] },
    ], results: &[Source::Built(0)] });
static S2665: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Immediate, class: 2 }];
static S2668: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)]))];
static P250: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("PSLLDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D100_IS_THIS, &[]),
      condition: Call(B::And, &[Call(B::GreaterOrEqual, S1504), Call(B::Less, S1378)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2668 },
    ], results: &[Source::Built(0)] });
static S2672: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2668 },
    ];
static P251: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("PSLLQri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D101_IS_THIS, &[]),
      condition: Call(B::And, &[Call(B::GreaterOrEqual, S1504), Call(B::Less, S1385)]) },
    RightSide { steps: S2672, results: &[Source::Built(0)] });
static S2667: &[Expr] = &[Call(B::GreaterOrEqual, S1504), Call(B::Less, S1369)];
static P252: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("PSRLWri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D102_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2668 },
    ], results: &[Source::Built(0)] });
static S2671: &[Expr] = &[Call(B::GreaterOrEqual, S1504), Call(B::Less, S1378)];
static S2676: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2668 },
    ];
static P253: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("PSRLDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D103_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static S2674: &[Expr] = &[Call(B::GreaterOrEqual, S1504), Call(B::Less, S1385)];
static P254: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("PSRLQri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D104_IS_THIS, &[]), condition: Call(B::And, S2674) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static P255: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("PSRAWri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D105_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2668 },
    ], results: &[Source::Built(0)] });
static S2680: &[Build] = &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S2668 },
    ];
static P256: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("PSRADri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Use(&D106_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2680, results: &[Source::Built(0)] });
static P257: Pattern = Pattern::new(("sse.td", 105,
      "semantics pmuludq(a, b) => G_MUL(G_AND(a, ones(32)), G_AND(b, ones(32))) if type0 == v(bits / 64, s64)"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("PMULUDQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal,
        &[TypeAt(0), Call(B::Vector, &[Call(B::Divide, &[Int(128), Int(64)]), Ty(Type::scalar(64))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Ones, &[Int(32)]))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791,
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Ones, &[Int(32)]))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2360 },
    ], results: &[Source::Built(2)] });
static P258: Pattern = Pattern::new(("sse.td", 107, "preselect G_MUL(a, b) => G_ADD(pmuludq(a, b), \
      G_SHL(G_ADD(pmuludq(G_LSHR(a, 32), b), pmuludq(a, G_LSHR(b, 32))), 32)) if type0.width == 64 && !(AVX512DQ && \
      AVX512VL)"), Role::Preselect,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, S1361), Call(B::Equal, S1362)]),
              Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Int(64)])]),
          Call(B::Not, &[Call(B::And, &[On(19), On(20)])])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("PMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Int(32))] },
        Build { head: Head::Target("PMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Constant(TypeAt(0), Int(32))] },
        Build { head: Head::Target("PMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Built(3)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(5), Source::Constant(TypeAt(0), Int(32))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0), Source::Built(6)] },
    ], results: &[Source::Built(7)] });
static S2628: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(8))];
static D154_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1362), Call(B::Equal, S2628)]) };
static P259: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D154_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P260: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D154_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P261: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D154_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2707: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D154_IS_THIS, &[])];
static P262: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2707), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D155_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1389) };
static P263: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D155_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P264: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D155_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P265: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D155_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2714: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D155_IS_THIS, &[])];
static P266: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2714), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D156_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P267: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D156_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P268: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D156_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P269: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D156_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2721: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D156_IS_THIS, &[])];
static P270: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2721), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D157_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static P271: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D157_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P272: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D157_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P273: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D157_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2728: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D157_IS_THIS, &[])];
static P274: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2728), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static P275: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSLLWri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D107_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: S2672, results: &[Source::Built(0)] });
static P276: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSLLDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D108_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2672, results: &[Source::Built(0)] });
static P277: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSLLQri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D109_IS_THIS, &[]), condition: Call(B::And, S2674) },
    RightSide { steps: S2672, results: &[Source::Built(0)] });
static P278: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRLWri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D110_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static P279: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRLDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D111_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static P280: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRLQri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D112_IS_THIS, &[]), condition: Call(B::And, S2674) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static P281: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRAWri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D113_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: S2680, results: &[Source::Built(0)] });
static P282: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRADri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D114_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2680, results: &[Source::Built(0)] });
static S2684: &[Expr] = &[Call(B::Divide, &[Int(128), Int(64)]), Ty(Type::scalar(64))];
static S2687: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Ones, &[Int(32)]))];
static S2688: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Ones, &[Int(32)]))];
static P283: Pattern = Pattern::new(("sse.td", 105,
      "semantics pmuludq(a, b) => G_MUL(G_AND(a, ones(32)), G_AND(b, ones(32))) if type0 == v(bits / 64, s64)"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPMULUDQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, &[TypeAt(0), Call(B::Vector, S2684)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2687 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2688 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2360 },
    ], results: &[Source::Built(2)] });
static S2690: &[Node] = &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S2692: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Int(64)];
static S2695: &[Expr] = &[Call(B::And, &[On(19), On(20)])];
static S2697: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Int(32))];
static S2698: &[Source] = &[Source::Built(1), Source::Slot(2)];
static S2699: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(0), Int(32))];
static S2700: &[Source] = &[Source::Slot(1), Source::Built(3)];
static S2701: &[Source] = &[Source::Built(5), Source::Constant(TypeAt(0), Int(32))];
static S2702: &[Source] = &[Source::Built(0), Source::Built(6)];
static P284: Pattern = Pattern::new(("sse.td", 107, "preselect G_MUL(a, b) => G_ADD(pmuludq(a, b), \
      G_SHL(G_ADD(pmuludq(G_LSHR(a, 32), b), pmuludq(a, G_LSHR(b, 32))), 32)) if type0.width == 64 && !(AVX512DQ && \
      AVX512VL)"), Role::Preselect,
    LeftSide { slots: S2626, nodes: S2690, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[On(23), On(12)]), Call(B::Equal, S1362)]), Call(B::Equal, S2692)]),
            Call(B::Not, S2695)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2697 },
        Build { head: Head::Target("VPMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2698 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2699 },
        Build { head: Head::Target("VPMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2700 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2701 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2702 },
    ], results: &[Source::Built(7)] });
static D158_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::Equal, S1447), Call(B::Equal, S2628)]) };
static P285: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQBYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D158_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P286: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTBYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D158_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P287: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D158_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQBYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2751: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D158_IS_THIS, &[])];
static P288: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2751), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTBYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D159_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1463) };
static P289: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQWYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D159_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P290: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTWYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D159_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P291: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D159_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQWYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2758: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D159_IS_THIS, &[])];
static P292: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2758), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTWYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D160_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1453) };
static P293: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQDYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D160_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P294: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTDYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D160_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P295: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D160_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQDYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2765: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D160_IS_THIS, &[])];
static P296: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2765), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTDYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static D161_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1458) };
static P297: Pattern = Pattern::new(("sse.td", 88, "semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPEQQYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D161_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2643, results: &[Source::Built(1)] });
static P298: Pattern = Pattern::new(("sse.td", 89, "semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPCMPGTQYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D161_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2645, results: &[Source::Built(1)] });
static P299: Pattern = Pattern::new(("sse.td", 90,
      "preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2635, nodes: S2448, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D161_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPEQQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static S2772: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D161_IS_THIS, &[])];
static P300: Pattern = Pattern::new(("sse.td", 91,
      "preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this"), Role::Preselect,
    LeftSide { slots: S2639, nodes: S2448,
        guard: Call(B::And, &[Call(B::And, S2772), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPCMPGTQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2066 },
    ], results: &[Source::Built(0)] });
static P301: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSLLWYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D115_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: S2672, results: &[Source::Built(0)] });
static P302: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSLLDYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D116_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2672, results: &[Source::Built(0)] });
static P303: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSLLQYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D117_IS_THIS, &[]), condition: Call(B::And, S2674) },
    RightSide { steps: S2672, results: &[Source::Built(0)] });
static P304: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRLWYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D118_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static P305: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRLDYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D119_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static P306: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRLQYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D120_IS_THIS, &[]), condition: Call(B::And, S2674) },
    RightSide { steps: S2676, results: &[Source::Built(0)] });
static P307: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRAWYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D121_IS_THIS, &[]), condition: Call(B::And, S2667) },
    RightSide { steps: S2680, results: &[Source::Built(0)] });
static P308: Pattern = Pattern::new(("sse.td", 98,
      "semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits"), Role::Semantics,
    LeftSide { slots: S2665, nodes: &[
        Node { head: Head::Target("VPSRADYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D122_IS_THIS, &[]), condition: Call(B::And, S2671) },
    RightSide { steps: S2680, results: &[Source::Built(0)] });
static S2743: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2687 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2688 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2360 },
    ];
static P309: Pattern = Pattern::new(("sse.td", 105,
      "semantics pmuludq(a, b) => G_MUL(G_AND(a, ones(32)), G_AND(b, ones(32))) if type0 == v(bits / 64, s64)"),
    Role::Semantics,
    LeftSide { slots: S2626, nodes: &[
        Node { head: Head::Target("VPMULUDQYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal,
        &[TypeAt(0), Call(B::Vector, &[Call(B::Divide, &[Int(256), Int(64)]), Ty(Type::scalar(64))])]),
      condition: Bool(true) },
    RightSide { steps: S2743, results: &[Source::Built(2)] });
static P310: Pattern = Pattern::new(("sse.td", 107, "preselect G_MUL(a, b) => G_ADD(pmuludq(a, b), \
      G_SHL(G_ADD(pmuludq(G_LSHR(a, 32), b), pmuludq(a, G_LSHR(b, 32))), 32)) if type0.width == 64 && !(AVX512DQ && \
      AVX512VL)"), Role::Preselect,
    LeftSide { slots: S2626, nodes: S2690, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[On(23), On(14)]), Call(B::Equal, S1447)]), Call(B::Equal, S2692)]),
            Call(B::Not, S2695)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPMULUDQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2697 },
        Build { head: Head::Target("VPMULUDQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2698 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2699 },
        Build { head: Head::Target("VPMULUDQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2700 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2701 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2702 },
    ], results: &[Source::Built(7)] });
static S2797: &[Expr] = &[Ty(Type::vector(4, Type::scalar(32)))];
static P311: Pattern = Pattern::new(("sse.td", 113, "preselect G_MUL(a: v4s32, b) => { let even = \
      PMULUDQrr(in_pairs(a), in_pairs(b)); let odd = PMULUDQrr(in_pairs(G_SHUFPS(a, a, 0xf5)), in_pairs(G_SHUFPS(b, b, \
      0xf5))); let products = G_SHUFPS(G_BITCAST<v4s32>(even), G_BITCAST<v4s32>(odd), 0x88); G_SHUFPS(products, \
      products, 0xd8) } if LlvmSelector && SSE2 && !SSE41"), Role::Preselect,
    LeftSide { slots: S2626, nodes: S2690, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(8)]), Call(B::Not, &[On(10)])]),
            Call(B::Equal, &[TypeAt(0), Ty(Type::vector(4, Type::scalar(32)))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(2)] },
        Build { head: Head::Target("PMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(1), Source::Built(3)] },
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::vector(4, Type::scalar(32)))],
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(245))] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(6)] },
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797,
            operands: &[Source::Slot(2), Source::Slot(2), Source::Immediate(Int(245))] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(9)] },
        Build { head: Head::Target("PMULUDQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: S1848 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797, operands: &[Source::Built(11)] },
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797,
            operands: &[Source::Built(12), Source::Built(13), Source::Immediate(Int(136))] },
        Build { head: Head::Target("G_SHUFPS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(14), Source::Built(14), Source::Immediate(Int(216))] },
    ], results: &[Source::Built(15)] });
static D162_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P312: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("VPSLLVDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D162_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P313: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Register, class: 2 }], nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D162_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLVDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static S2804: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Register, class: 0 }];
static D163_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static S2806: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S1524 },
    ];
static P314: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSLLVQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D163_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2806, results: &[Source::Built(0)] });
static S2807: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Register, class: 2 }];
static P315: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D163_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLVQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D164_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P316: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSRLVDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D164_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P317: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D164_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLVDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D165_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static S2816: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ];
static P318: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSRLVQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D165_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2816, results: &[Source::Built(0)] });
static P319: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D165_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLVQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D166_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static P320: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSRAVDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D166_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P321: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1404, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D166_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRAVDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D167_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1453) };
static P322: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSLLVDYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D167_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2806, results: &[Source::Built(0)] });
static P323: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D167_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLVDYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D168_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1458) };
static P324: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSLLVQYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D168_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2806, results: &[Source::Built(0)] });
static P325: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D168_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSLLVQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D169_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1453) };
static P326: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSRLVDYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D169_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2816, results: &[Source::Built(0)] });
static P327: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D169_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLVDYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D170_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1458) };
static P328: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSRLVQYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D170_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2816, results: &[Source::Built(0)] });
static P329: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1388, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D170_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRLVQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static D171_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1453) };
static S2825: &[Build] = &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ];
static P330: Pattern = Pattern::new(("sse.td", 125, "semantics shift(x, n) => op(x, n) if is_this"), Role::Semantics,
    LeftSide { slots: S2804, nodes: &[
        Node { head: Head::Target("VPSRAVDYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D171_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2825, results: &[Source::Built(0)] });
static P331: Pattern = Pattern::new(("sse.td", 126,
      "preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1404, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D171_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSRAVDYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
    ], results: &[Source::Built(0)] });
static P332: Pattern = Pattern::new(("sse.td", 151,
      "preselect G_ASHR(x, n) => with_sign(G_LSHR(x, n), G_LSHR(1 << 63, n)) if type0.width == 64"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1404, guard: Call(B::And, &[Call(B::And, S1494), Call(B::Equal, S2692)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1524 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Constant(TypeAt(0), Call(B::ShiftLeft, &[Int(1), Int(63)])), Source::Slot(2)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S2360 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(2), Source::Built(1)] },
    ], results: &[Source::Built(3)] });
static S839: &[Expr] = &[TypeAt(1), Ty(Type::scalar(1))];
static S2856: &[Expr] = &[Call(B::WithElement, S839)];
static P333: Pattern = Pattern::new(("sse.td", 153,
      "preselect op(x, n) => shift_below_8(op, x, n) if type0.width == 8 && type1 == type0"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1359,
        guard: Call(B::And, &[Call(B::And, S1511), Call(B::Equal, &[TypeAt(1), TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Slot(2), Source::Constant(TypeAt(1), Int(4))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S839)],
            operands: &[Source::Immediate(Int(32)), Source::Built(0), Source::Constant(TypeAt(1), Int(4))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Int(4))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1), Source::Built(2), Source::Slot(1)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Slot(2), Source::Constant(TypeAt(1), Int(2))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856,
            operands: &[Source::Immediate(Int(32)), Source::Built(4), Source::Constant(TypeAt(1), Int(2))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(3), Source::Constant(TypeAt(0), Int(2))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(5), Source::Built(6), Source::Built(3)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Slot(2), Source::Constant(TypeAt(1), Int(1))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856,
            operands: &[Source::Immediate(Int(32)), Source::Built(8), Source::Constant(TypeAt(1), Int(1))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(7), Source::Constant(TypeAt(0), Int(1))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(9), Source::Built(10), Source::Built(7)] },
    ], results: &[Source::Built(11)] });
static S2859: &[Source] = &[Source::Built(1), Source::Built(2), Source::Slot(1)];
static S2855: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(1), Int(4))];
static S2863: &[Source] = &[Source::Built(5), Source::Built(6), Source::Built(3)];
static S2860: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(1), Int(2))];
static S2867: &[Source] = &[Source::Built(9), Source::Built(10), Source::Built(7)];
static S2864: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(1), Int(1))];
static P334: Pattern = Pattern::new(("sse.td", 154,
      "preselect op(x, n) => shift_below_8(op, shift_if(op, x, n, 8), n) if type0.width == 16 && type1 == type0"),
    Role::Preselect,
    LeftSide { slots: S2807, nodes: S1359, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, S1494), Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Int(16)])]),
            Call(B::Equal, &[TypeAt(1), TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Slot(2), Source::Constant(TypeAt(1), Int(8))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856,
            operands: &[Source::Immediate(Int(32)), Source::Built(0), Source::Constant(TypeAt(1), Int(8))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Constant(TypeAt(0), Int(8))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2859 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2855 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856,
            operands: &[Source::Immediate(Int(32)), Source::Built(4), Source::Constant(TypeAt(1), Int(4))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(3), Source::Constant(TypeAt(0), Int(4))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2863 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2860 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856,
            operands: &[Source::Immediate(Int(32)), Source::Built(8), Source::Constant(TypeAt(1), Int(2))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(7), Source::Constant(TypeAt(0), Int(2))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2867 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2864 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856,
            operands: &[Source::Immediate(Int(32)), Source::Built(12), Source::Constant(TypeAt(1), Int(1))] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(11), Source::Constant(TypeAt(0), Int(1))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(13), Source::Built(14), Source::Built(11)] },
    ], results: &[Source::Built(15)] });
static S2854: &[Expr] = &[Call(B::And, S1511), Call(B::Equal, &[TypeAt(1), TypeAt(0)])];
static S2857: &[Source] = &[Source::Immediate(Int(32)), Source::Built(0), Source::Constant(TypeAt(1), Int(4))];
static S2858: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Int(4))];
static S2861: &[Source] = &[Source::Immediate(Int(32)), Source::Built(4), Source::Constant(TypeAt(1), Int(2))];
static S2862: &[Source] = &[Source::Built(3), Source::Constant(TypeAt(0), Int(2))];
static S2865: &[Source] = &[Source::Immediate(Int(32)), Source::Built(8), Source::Constant(TypeAt(1), Int(1))];
static S2866: &[Source] = &[Source::Built(7), Source::Constant(TypeAt(0), Int(1))];
static P335: Pattern = Pattern::new(("sse.td", 153,
      "preselect op(x, n) => shift_below_8(op, x, n) if type0.width == 8 && type1 == type0"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1388, guard: Call(B::And, S2854), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2855 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2857 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2858 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2859 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2860 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2861 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2862 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2863 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2864 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2865 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2866 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2867 },
    ], results: &[Source::Built(11)] });
static S2869: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Int(16)];
static S2872: &[Source] = &[Source::Slot(2), Source::Constant(TypeAt(1), Int(8))];
static S2873: &[Source] = &[Source::Immediate(Int(32)), Source::Built(0), Source::Constant(TypeAt(1), Int(8))];
static S2874: &[Source] = &[Source::Slot(1), Source::Constant(TypeAt(0), Int(8))];
static S2875: &[Source] = &[Source::Immediate(Int(32)), Source::Built(4), Source::Constant(TypeAt(1), Int(4))];
static S2876: &[Source] = &[Source::Built(3), Source::Constant(TypeAt(0), Int(4))];
static S2877: &[Source] = &[Source::Immediate(Int(32)), Source::Built(8), Source::Constant(TypeAt(1), Int(2))];
static S2878: &[Source] = &[Source::Built(7), Source::Constant(TypeAt(0), Int(2))];
static S2879: &[Source] = &[Source::Immediate(Int(32)), Source::Built(12), Source::Constant(TypeAt(1), Int(1))];
static S2880: &[Source] = &[Source::Built(11), Source::Constant(TypeAt(0), Int(1))];
static S2881: &[Source] = &[Source::Built(13), Source::Built(14), Source::Built(11)];
static P336: Pattern = Pattern::new(("sse.td", 154,
      "preselect op(x, n) => shift_below_8(op, shift_if(op, x, n, 8), n) if type0.width == 16 && type1 == type0"),
    Role::Preselect,
    LeftSide { slots: S2807, nodes: S1388, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1494), Call(B::Equal, S2869)]), Call(B::Equal, &[TypeAt(1), TypeAt(0)])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2872 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2873 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2874 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2859 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2855 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2875 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2876 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2863 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2860 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2877 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2878 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2867 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2864 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2879 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2880 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2881 },
    ], results: &[Source::Built(15)] });
static P337: Pattern = Pattern::new(("sse.td", 153,
      "preselect op(x, n) => shift_below_8(op, x, n) if type0.width == 8 && type1 == type0"), Role::Preselect,
    LeftSide { slots: S2807, nodes: S1404, guard: Call(B::And, S2854), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2855 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2857 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2858 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2859 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2860 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2861 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2862 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2863 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2864 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2865 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2866 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2867 },
    ], results: &[Source::Built(11)] });
static S2884: &[Expr] = &[Call(B::And, S1494), Call(B::Equal, S2869)];
static P338: Pattern = Pattern::new(("sse.td", 154,
      "preselect op(x, n) => shift_below_8(op, shift_if(op, x, n, 8), n) if type0.width == 16 && type1 == type0"),
    Role::Preselect,
    LeftSide { slots: S2807, nodes: S1404,
        guard: Call(B::And, &[Call(B::And, S2884), Call(B::Equal, &[TypeAt(1), TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2872 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2873 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2874 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2859 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2855 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2875 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2876 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2863 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2860 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2877 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2878 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2867 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2864 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2856, operands: S2879 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2880 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2881 },
    ], results: &[Source::Built(15)] });
static S2796: &[Source] = &[Source::Built(1), Source::Built(3)];
static P339: Pattern = Pattern::new(("sse.td", 156, "preselect G_MUL(a, b) => { let even = G_AND(G_MUL(in_pairs(a), \
      in_pairs(b)), 0xff); let odd = G_MUL(G_LSHR(in_pairs(a), 8), G_AND(in_pairs(b), 0xff00)); G_BITCAST(G_OR(even, \
      odd)) } if type0.width == 8"), Role::Preselect,
    LeftSide { slots: S2626, nodes: S2690, guard: Call(B::And, S1511), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1503, operands: S2796 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1503,
            operands: &[Source::Built(4), Source::Constant(Use(&D_WIDER_LANES, &[TypeAt(0)]), Int(255))] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503,
            operands: &[Source::Built(7), Source::Constant(Use(&D_WIDER_LANES, &[TypeAt(0)]), Int(8))] },
        Build { head: Head::Generic(G_FREEZE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1503, operands: &[Source::Built(9)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1503,
            operands: &[Source::Built(10), Source::Constant(Use(&D_WIDER_LANES, &[TypeAt(0)]), Int(65280))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1503, operands: &[Source::Built(8), Source::Built(11)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1503, operands: &[Source::Built(5), Source::Built(12)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(13)] },
    ], results: &[Source::Built(14)] });
static D172_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static D_COMPARISON: Definition = Definition { name: "comparison", body: Call(B::If, &[
        Call(B::Equal, &[Bound(0), Int(0)]), Int(1), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(1)]), Int(4),
            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(2)]), Int(5), Call(B::If, &[
                    Call(B::Equal, &[Bound(0), Int(3)]), Int(8), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(4)]),
                        Int(14), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(5)]), Int(11),
                            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(6)]), Int(10), Int(7)])])])])])])]) };
static P340: Pattern = Pattern::new(("sse.td", 179,
      "semantics cmp(a, b, k) => G_SEXT(G_FCMP(comparison(k), a, b)) if is_this && k in 0..8"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 3 }], nodes: &[
        Node { head: Head::Target("CMPPSrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D172_IS_THIS, &[]),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(8)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990,
            operands: &[Source::Immediate(Use(&D_COMPARISON, S2291)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static D_COMPARISON_NUMBER: Definition = Definition { name: "comparison_number", body: Call(B::If, &[
        Call(B::Equal, &[Bound(0), Int(1)]), Int(0), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(4)]), Int(1),
            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(5)]), Int(2), Call(B::If, &[
                    Call(B::Equal, &[Bound(0), Int(8)]), Int(3), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(14)]),
                        Int(4), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(11)]), Int(5),
                            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(10)]), Int(6), Int(7)])])])])])])]) };
static P341: Pattern = Pattern::new(("sse.td", 180,
      "preselect G_FCMP(p, a, b) => cmp(a, b, comparison_number(p)) if is_chosen && is_this && p in Comparisons"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "a", kind: SlotKind::Register, class: 2 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And,
        &[Call(B::And, &[Call(B::And, S1361), Use(&D172_IS_THIS, &[])]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Use(&D_COMPARISONS, &[])]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPPSrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Slot(3), Source::Immediate(Use(&D_COMPARISON_NUMBER, S1884))] },
    ], results: &[Source::Built(0)] });
static P342: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 2 }], nodes: &[
        Node { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D172_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2915: &[Expr] = &[Call(B::And, S1361), Use(&D172_IS_THIS, &[])];
static P343: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2915), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Immediate(Int(4))] },
    ], results: &[Source::Built(0)] });
static S2931: &[Node] = &[
        Node { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P344: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }], nodes: S2931,
        guard: Use(&D172_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2933: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P345: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2915), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static P346: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 2 }], nodes: S2931,
        guard: Use(&D172_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P347: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2915), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Immediate(Int(9))] },
    ], results: &[Source::Built(0)] });
static P348: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 2 }], nodes: S2931,
        guard: Use(&D172_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P349: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2915), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Immediate(Int(10))] },
    ], results: &[Source::Built(0)] });
static P350: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 2 }], nodes: S2931,
        guard: Use(&D172_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P351: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2915), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Immediate(Int(11))] },
    ], results: &[Source::Built(0)] });
static P352: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 2 }], nodes: S2931,
        guard: Use(&D172_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P353: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2915), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Immediate(Int(12))] },
    ], results: &[Source::Built(0)] });
static S2898: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 0 }, Slot { name: "b", kind: SlotKind::Register, class: 0 },
    Slot { name: "k", kind: SlotKind::Immediate, class: 3 }];
static D175_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static S2901: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(8)])];
static S2911: &[Source] = &[Source::Immediate(Use(&D_COMPARISON, S2291)), Source::Slot(1), Source::Slot(2)];
static P354: Pattern = Pattern::new(("sse.td", 179,
      "semantics cmp(a, b, k) => G_SEXT(G_FCMP(comparison(k), a, b)) if is_this && k in 0..8"), Role::Semantics,
    LeftSide { slots: S2898, nodes: &[
        Node { head: Head::Target("CMPPDrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D175_IS_THIS, &[]), condition: Call(B::In, S2901) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2911 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2913: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Immediate, class: 1 }, Slot { name: "a", kind: SlotKind::Register, class: 2 },
    Slot { name: "b", kind: SlotKind::Register, class: 2 }];
static S2914: &[Node] = &[
        Node { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S2917: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Use(&D_COMPARISONS, &[])];
static S2928: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Immediate(Use(&D_COMPARISON_NUMBER, S1884))];
static P355: Pattern = Pattern::new(("sse.td", 180,
      "preselect G_FCMP(p, a, b) => cmp(a, b, comparison_number(p)) if is_chosen && is_this && p in Comparisons"),
    Role::Preselect,
    LeftSide { slots: S2913, nodes: S2914, guard: Call(B::And,
          &[Call(B::And, &[Call(B::And, S1361), Use(&D175_IS_THIS, &[])]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
        condition: Call(B::In, S2917) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPPDrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2928 },
    ], results: &[Source::Built(0)] });
static S2930: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 2 }];
static S2932: &[Build] = &[
        Build { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P356: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2930, nodes: &[
        Node { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D175_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2932, results: &[Source::Built(0)] });
static S2934: &[Node] = &[
        Node { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2964: &[Expr] = &[Call(B::And, S1361), Use(&D175_IS_THIS, &[])];
static S2935: &[Source] = &[Source::Slot(1), Source::Immediate(Int(4))];
static P357: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, S2964), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2935 },
    ], results: &[Source::Built(0)] });
static S2937: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }];
static S2967: &[Node] = &[
        Node { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static S2938: &[Build] = &[
        Build { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P358: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2937, nodes: S2967, guard: Use(&D175_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2938, results: &[Source::Built(0)] });
static S2939: &[Node] = &[
        Node { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S2940: &[Source] = &[Source::Slot(1), Source::Immediate(Int(8))];
static P359: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S2964), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2940 },
    ], results: &[Source::Built(0)] });
static S2942: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 2 }];
static S2943: &[Build] = &[
        Build { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P360: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2942, nodes: S2967, guard: Use(&D175_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2943, results: &[Source::Built(0)] });
static S2944: &[Node] = &[
        Node { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2945: &[Source] = &[Source::Slot(1), Source::Immediate(Int(9))];
static P361: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S2964), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2945 },
    ], results: &[Source::Built(0)] });
static S2947: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 2 }];
static S2948: &[Build] = &[
        Build { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P362: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2947, nodes: S2967, guard: Use(&D175_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2948, results: &[Source::Built(0)] });
static S2949: &[Node] = &[
        Node { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2950: &[Source] = &[Source::Slot(1), Source::Immediate(Int(10))];
static P363: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S2964), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2950 },
    ], results: &[Source::Built(0)] });
static S2952: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 2 }];
static S2953: &[Build] = &[
        Build { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P364: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2952, nodes: S2967, guard: Use(&D175_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2953, results: &[Source::Built(0)] });
static S2954: &[Node] = &[
        Node { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S2955: &[Source] = &[Source::Slot(1), Source::Immediate(Int(11))];
static P365: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S2964), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2955 },
    ], results: &[Source::Built(0)] });
static S2957: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 2 }];
static S2958: &[Build] = &[
        Build { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P366: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2957, nodes: S2967, guard: Use(&D175_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2958, results: &[Source::Built(0)] });
static S2959: &[Node] = &[
        Node { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S2960: &[Source] = &[Source::Slot(1), Source::Immediate(Int(12))];
static P367: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S2964), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2960 },
    ], results: &[Source::Built(0)] });
static P368: Pattern = Pattern::new(("sse.td", 190,
      "semantics truncate(x) => G_FPTOSI(x) if type0 == v(bits / 32, s32)"), Role::Semantics,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Target("CVTTPS2DQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Equal,
        &[TypeAt(0), Call(B::Vector, &[Call(B::Divide, &[Int(128), Int(32)]), Ty(Type::scalar(32))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2976: &[Expr] = &[Call(B::Divide, &[Int(128), Int(32)]), Ty(Type::scalar(32))];
static P369: Pattern = Pattern::new(("sse.td", 191,
      "preselect G_FPTOSI(x) => truncate(x) if is_chosen && type0 == v(bits / 32, s32)"), Role::Preselect,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[
          Call(B::And, &[Call(B::And, S1361), Call(B::Equal, &[TypeAt(0), Call(B::Vector, S2976)])]),
          Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CVTTPS2DQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static D176_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1394) };
static S2963: &[Build] = &[
        Build { head: Head::Generic(G_FCMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1990, operands: S2911 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ];
static P370: Pattern = Pattern::new(("sse.td", 179,
      "semantics cmp(a, b, k) => G_SEXT(G_FCMP(comparison(k), a, b)) if is_this && k in 0..8"), Role::Semantics,
    LeftSide { slots: S2898, nodes: &[
        Node { head: Head::Target("VCMPPSrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D176_IS_THIS, &[]), condition: Call(B::In, S2901) },
    RightSide { steps: S2963, results: &[Source::Built(1)] });
static P371: Pattern = Pattern::new(("sse.td", 180,
      "preselect G_FCMP(p, a, b) => cmp(a, b, comparison_number(p)) if is_chosen && is_this && p in Comparisons"),
    Role::Preselect,
    LeftSide { slots: S2913, nodes: S2914, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D176_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Call(B::In, S2917) },
    RightSide { steps: &[
        Build { head: Head::Target("VCMPPSrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2928 },
    ], results: &[Source::Built(0)] });
static P372: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2930, nodes: &[
        Node { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D176_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2932, results: &[Source::Built(0)] });
static S2985: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D176_IS_THIS, &[])];
static P373: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, S2985), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2935 },
    ], results: &[Source::Built(0)] });
static S2988: &[Node] = &[
        Node { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P374: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2937, nodes: S2988, guard: Use(&D176_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2938, results: &[Source::Built(0)] });
static P375: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S2985), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2940 },
    ], results: &[Source::Built(0)] });
static P376: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2942, nodes: S2988, guard: Use(&D176_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2943, results: &[Source::Built(0)] });
static P377: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S2985), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2945 },
    ], results: &[Source::Built(0)] });
static P378: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2947, nodes: S2988, guard: Use(&D176_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2948, results: &[Source::Built(0)] });
static P379: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S2985), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2950 },
    ], results: &[Source::Built(0)] });
static P380: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2952, nodes: S2988, guard: Use(&D176_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2953, results: &[Source::Built(0)] });
static P381: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S2985), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2955 },
    ], results: &[Source::Built(0)] });
static P382: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2957, nodes: S2988, guard: Use(&D176_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2958, results: &[Source::Built(0)] });
static P383: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S2985), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2960 },
    ], results: &[Source::Built(0)] });
static D177_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1399) };
static P384: Pattern = Pattern::new(("sse.td", 179,
      "semantics cmp(a, b, k) => G_SEXT(G_FCMP(comparison(k), a, b)) if is_this && k in 0..8"), Role::Semantics,
    LeftSide { slots: S2898, nodes: &[
        Node { head: Head::Target("VCMPPDrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D177_IS_THIS, &[]), condition: Call(B::In, S2901) },
    RightSide { steps: S2963, results: &[Source::Built(1)] });
static P385: Pattern = Pattern::new(("sse.td", 180,
      "preselect G_FCMP(p, a, b) => cmp(a, b, comparison_number(p)) if is_chosen && is_this && p in Comparisons"),
    Role::Preselect,
    LeftSide { slots: S2913, nodes: S2914, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Use(&D177_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Call(B::In, S2917) },
    RightSide { steps: &[
        Build { head: Head::Target("VCMPPDrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2928 },
    ], results: &[Source::Built(0)] });
static P386: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2930, nodes: &[
        Node { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D177_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2932, results: &[Source::Built(0)] });
static S2996: &[Expr] = &[Call(B::And, &[On(23), On(12)]), Use(&D177_IS_THIS, &[])];
static P387: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, S2996), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2935 },
    ], results: &[Source::Built(0)] });
static S2999: &[Node] = &[
        Node { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P388: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2937, nodes: S2999, guard: Use(&D177_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2938, results: &[Source::Built(0)] });
static P389: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S2996), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2940 },
    ], results: &[Source::Built(0)] });
static P390: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2942, nodes: S2999, guard: Use(&D177_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2943, results: &[Source::Built(0)] });
static P391: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S2996), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2945 },
    ], results: &[Source::Built(0)] });
static P392: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2947, nodes: S2999, guard: Use(&D177_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2948, results: &[Source::Built(0)] });
static P393: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S2996), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2950 },
    ], results: &[Source::Built(0)] });
static P394: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2952, nodes: S2999, guard: Use(&D177_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2953, results: &[Source::Built(0)] });
static P395: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S2996), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2955 },
    ], results: &[Source::Built(0)] });
static P396: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2957, nodes: S2999, guard: Use(&D177_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2958, results: &[Source::Built(0)] });
static P397: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S2996), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2960 },
    ], results: &[Source::Built(0)] });
static S2980: &[Expr] = &[TypeAt(0), Call(B::Vector, S2976)];
static S2978: &[Build] = &[
        Build { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(1)] },
    ];
static P398: Pattern = Pattern::new(("sse.td", 190,
      "semantics truncate(x) => G_FPTOSI(x) if type0 == v(bits / 32, s32)"), Role::Semantics,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Target("VCVTTPS2DQrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S2980), condition: Bool(true) },
    RightSide { steps: S2978, results: &[Source::Built(0)] });
static S2979: &[Node] = &[
        Node { head: Head::Generic(G_FPTOSI), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P399: Pattern = Pattern::new(("sse.td", 191,
      "preselect G_FPTOSI(x) => truncate(x) if is_chosen && type0 == v(bits / 32, s32)"), Role::Preselect,
    LeftSide { slots: S888, nodes: S2979, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(12)]), Call(B::Equal, S2980)]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCVTTPS2DQrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static D178_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1453) };
static P400: Pattern = Pattern::new(("sse.td", 179,
      "semantics cmp(a, b, k) => G_SEXT(G_FCMP(comparison(k), a, b)) if is_this && k in 0..8"), Role::Semantics,
    LeftSide { slots: S2898, nodes: &[
        Node { head: Head::Target("VCMPPSYrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D178_IS_THIS, &[]), condition: Call(B::In, S2901) },
    RightSide { steps: S2963, results: &[Source::Built(1)] });
static P401: Pattern = Pattern::new(("sse.td", 180,
      "preselect G_FCMP(p, a, b) => cmp(a, b, comparison_number(p)) if is_chosen && is_this && p in Comparisons"),
    Role::Preselect,
    LeftSide { slots: S2913, nodes: S2914, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D178_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Call(B::In, S2917) },
    RightSide { steps: &[
        Build { head: Head::Target("VCMPPSYrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2928 },
    ], results: &[Source::Built(0)] });
static P402: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2930, nodes: &[
        Node { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D178_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2932, results: &[Source::Built(0)] });
static S3011: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D178_IS_THIS, &[])];
static P403: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, S3011), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2935 },
    ], results: &[Source::Built(0)] });
static S3014: &[Node] = &[
        Node { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P404: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2937, nodes: S3014, guard: Use(&D178_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2938, results: &[Source::Built(0)] });
static P405: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S3011), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2940 },
    ], results: &[Source::Built(0)] });
static P406: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2942, nodes: S3014, guard: Use(&D178_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2943, results: &[Source::Built(0)] });
static P407: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S3011), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2945 },
    ], results: &[Source::Built(0)] });
static P408: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2947, nodes: S3014, guard: Use(&D178_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2948, results: &[Source::Built(0)] });
static P409: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S3011), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2950 },
    ], results: &[Source::Built(0)] });
static P410: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2952, nodes: S3014, guard: Use(&D178_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2953, results: &[Source::Built(0)] });
static P411: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S3011), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2955 },
    ], results: &[Source::Built(0)] });
static P412: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2957, nodes: S3014, guard: Use(&D178_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2958, results: &[Source::Built(0)] });
static P413: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S3011), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPSYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2960 },
    ], results: &[Source::Built(0)] });
static D179_IS_THIS: Definition = Definition { name: "is_this", body: Call(B::And, S1458) };
static P414: Pattern = Pattern::new(("sse.td", 179,
      "semantics cmp(a, b, k) => G_SEXT(G_FCMP(comparison(k), a, b)) if is_this && k in 0..8"), Role::Semantics,
    LeftSide { slots: S2898, nodes: &[
        Node { head: Head::Target("VCMPPDYrri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Use(&D179_IS_THIS, &[]), condition: Call(B::In, S2901) },
    RightSide { steps: S2963, results: &[Source::Built(1)] });
static P415: Pattern = Pattern::new(("sse.td", 180,
      "preselect G_FCMP(p, a, b) => cmp(a, b, comparison_number(p)) if is_chosen && is_this && p in Comparisons"),
    Role::Preselect,
    LeftSide { slots: S2913, nodes: S2914, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Use(&D179_IS_THIS, &[])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Call(B::In, S2917) },
    RightSide { steps: &[
        Build { head: Head::Target("VCMPPDYrri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2928 },
    ], results: &[Source::Built(0)] });
static P416: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2930, nodes: &[
        Node { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Use(&D179_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2932, results: &[Source::Built(0)] });
static S3022: &[Expr] = &[Call(B::And, &[On(23), On(14)]), Use(&D179_IS_THIS, &[])];
static P417: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, S3022), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2935 },
    ], results: &[Source::Built(0)] });
static S3025: &[Node] = &[
        Node { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P418: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2937, nodes: S3025, guard: Use(&D179_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2938, results: &[Source::Built(0)] });
static P419: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S3022), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2940 },
    ], results: &[Source::Built(0)] });
static P420: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2942, nodes: S3025, guard: Use(&D179_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2943, results: &[Source::Built(0)] });
static P421: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S3022), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2945 },
    ], results: &[Source::Built(0)] });
static P422: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2947, nodes: S3025, guard: Use(&D179_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2948, results: &[Source::Built(0)] });
static P423: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S3022), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2950 },
    ], results: &[Source::Built(0)] });
static P424: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2952, nodes: S3025, guard: Use(&D179_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2953, results: &[Source::Built(0)] });
static P425: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S3022), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2955 },
    ], results: &[Source::Built(0)] });
static P426: Pattern = Pattern::new(("sse.td", 185, "semantics round(x, mode) => op(x) if is_this"), Role::Semantics,
    LeftSide { slots: S2957, nodes: S3025, guard: Use(&D179_IS_THIS, &[]), condition: Bool(true) },
    RightSide { steps: S2958, results: &[Source::Built(0)] });
static P427: Pattern = Pattern::new(("sse.td", 186, "preselect op(x) => round(x, mode) if is_chosen && is_this"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S3022), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDPDYri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2960 },
    ], results: &[Source::Built(0)] });
static P428: Pattern = Pattern::new(("sse.td", 190,
      "semantics truncate(x) => G_FPTOSI(x) if type0 == v(bits / 32, s32)"), Role::Semantics,
    LeftSide { slots: S2933, nodes: &[
        Node { head: Head::Target("VCVTTPS2DQYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::Equal,
        &[TypeAt(0), Call(B::Vector, &[Call(B::Divide, &[Int(256), Int(32)]), Ty(Type::scalar(32))])]),
      condition: Bool(true) },
    RightSide { steps: S2978, results: &[Source::Built(0)] });
static S3034: &[Expr] = &[Call(B::Divide, &[Int(256), Int(32)]), Ty(Type::scalar(32))];
static P429: Pattern = Pattern::new(("sse.td", 191,
      "preselect G_FPTOSI(x) => truncate(x) if is_chosen && type0 == v(bits / 32, s32)"), Role::Preselect,
    LeftSide { slots: S888, nodes: S2979, guard: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(23), On(14)]), Call(B::Equal, &[TypeAt(0), Call(B::Vector, S3034)])]),
            Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCVTTPS2DQYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1800: &[Expr] = &[Call(B::Equal, S1783), Call(B::Equal, S1784)];
static P430: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 2 }], nodes: &[
        Node { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1800) },
    RightSide { steps: S2932, results: &[Source::Built(0)] });
static P431: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 3 }], nodes: &[
        Node { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1977), Call(B::Equal, S1784)]), Call(B::Equal, S1897)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P432: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, &[Call(B::And, S2537), Call(B::Equal, S830)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2935 },
    ], results: &[Source::Built(0)] });
static P433: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, S2203), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(4))] },
    ], results: &[Source::Built(0)] });
static S3041: &[Node] = &[
        Node { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P434: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }], nodes: S3041, guard: Bool(true),
        condition: Call(B::And, S1800) },
    RightSide { steps: S2938, results: &[Source::Built(0)] });
static S3043: &[Node] = &[
        Node { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ];
static S3044: &[Expr] = &[Call(B::Equal, S1977), Call(B::Equal, S1784)];
static P435: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 3 }], nodes: S3043, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S3044), Call(B::Equal, S1897)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S3047: &[Expr] = &[Call(B::And, S2537), Call(B::Equal, S830)];
static P436: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S3047), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2940 },
    ], results: &[Source::Built(0)] });
static P437: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S2203), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(8))] },
    ], results: &[Source::Built(0)] });
static P438: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 2 }], nodes: S3041, guard: Bool(true),
        condition: Call(B::And, S1800) },
    RightSide { steps: S2943, results: &[Source::Built(0)] });
static S3053: &[Expr] = &[Call(B::And, S3044), Call(B::Equal, S1897)];
static P439: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 3 }], nodes: S3043, guard: Bool(true),
        condition: Call(B::And, S3053) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P440: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S3047), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2945 },
    ], results: &[Source::Built(0)] });
static P441: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S2203), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(9))] },
    ], results: &[Source::Built(0)] });
static P442: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 2 }], nodes: S3041, guard: Bool(true),
        condition: Call(B::And, S1800) },
    RightSide { steps: S2948, results: &[Source::Built(0)] });
static P443: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 3 }], nodes: S3043, guard: Bool(true),
        condition: Call(B::And, S3053) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P444: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S3047), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2950 },
    ], results: &[Source::Built(0)] });
static P445: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S2203), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(10))] },
    ], results: &[Source::Built(0)] });
static P446: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 2 }], nodes: S3041, guard: Bool(true),
        condition: Call(B::And, S1800) },
    RightSide { steps: S2953, results: &[Source::Built(0)] });
static P447: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 3 }], nodes: S3043, guard: Bool(true),
        condition: Call(B::And, S3053) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P448: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S3047), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2955 },
    ], results: &[Source::Built(0)] });
static P449: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S2203), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(11))] },
    ], results: &[Source::Built(0)] });
static P450: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 2 }], nodes: S3041, guard: Bool(true),
        condition: Call(B::And, S1800) },
    RightSide { steps: S2958, results: &[Source::Built(0)] });
static P451: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 3 }], nodes: S3043, guard: Bool(true),
        condition: Call(B::And, S3053) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P452: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S3047), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2960 },
    ], results: &[Source::Built(0)] });
static P453: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S2203), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSSri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(12))] },
    ], results: &[Source::Built(0)] });
static P454: Pattern = Pattern::new(("sse.td", 207, "semantics fma(a, b, c) => G_FMA(a, b, c)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 1 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 },
          Slot { name: "c", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("VFMADD213SSr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2534), Call(B::Equal, S1979)]), Call(B::Equal, S1784)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S3086: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3)];
static P455: Pattern = Pattern::new(("sse.td", 208, "preselect G_FMA(a, b, c) => fma(a, b, c) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 },
          Slot { name: "c", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S2203), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VFMADD213SSr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3086 },
    ], results: &[Source::Built(0)] });
static S3040: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 2 }];
static S1814: &[Expr] = &[Call(B::Equal, S1783), Call(B::Equal, S1806)];
static P456: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3040, nodes: &[
        Node { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1814) },
    RightSide { steps: S2932, results: &[Source::Built(0)] });
static S3042: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 3 }];
static S3046: &[Build] = &[
        Build { head: Head::Generic(G_FRINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ];
static P457: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3042, nodes: &[
        Node { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1977), Call(B::Equal, S1806)]), Call(B::Equal, S2219)]) },
    RightSide { steps: S3046, results: &[Source::Built(0)] });
static P458: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, &[Call(B::And, S2537), Call(B::Equal, S923)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2935 },
    ], results: &[Source::Built(0)] });
static S3049: &[Source] = &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(4))];
static P459: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2934, guard: Call(B::And, S2252), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3049 },
    ], results: &[Source::Built(0)] });
static S3051: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 2 }];
static S3091: &[Node] = &[
        Node { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P460: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3051, nodes: S3091, guard: Bool(true), condition: Call(B::And, S1814) },
    RightSide { steps: S2938, results: &[Source::Built(0)] });
static S3052: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(8)), class: 3 }];
static S3092: &[Node] = &[
        Node { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ];
static S3093: &[Expr] = &[Call(B::Equal, S1977), Call(B::Equal, S1806)];
static S3054: &[Build] = &[
        Build { head: Head::Generic(G_INTRINSIC_ROUNDEVEN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ];
static P461: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3052, nodes: S3092, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S3093), Call(B::Equal, S2219)]) },
    RightSide { steps: S3054, results: &[Source::Built(0)] });
static S3095: &[Expr] = &[Call(B::And, S2537), Call(B::Equal, S923)];
static P462: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S3095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2940 },
    ], results: &[Source::Built(0)] });
static S3056: &[Source] = &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(8))];
static P463: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2939, guard: Call(B::And, S2252), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3056 },
    ], results: &[Source::Built(0)] });
static S3058: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 2 }];
static P464: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3058, nodes: S3091, guard: Bool(true), condition: Call(B::And, S1814) },
    RightSide { steps: S2943, results: &[Source::Built(0)] });
static S3059: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(9)), class: 3 }];
static S3098: &[Expr] = &[Call(B::And, S3093), Call(B::Equal, S2219)];
static S3060: &[Build] = &[
        Build { head: Head::Generic(G_FFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ];
static P465: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3059, nodes: S3092, guard: Bool(true), condition: Call(B::And, S3098) },
    RightSide { steps: S3060, results: &[Source::Built(0)] });
static P466: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S3095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2945 },
    ], results: &[Source::Built(0)] });
static S3062: &[Source] = &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(9))];
static P467: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2944, guard: Call(B::And, S2252), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3062 },
    ], results: &[Source::Built(0)] });
static S3064: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 2 }];
static P468: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3064, nodes: S3091, guard: Bool(true), condition: Call(B::And, S1814) },
    RightSide { steps: S2948, results: &[Source::Built(0)] });
static S3065: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(10)), class: 3 }];
static S3066: &[Build] = &[
        Build { head: Head::Generic(G_FCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ];
static P469: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3065, nodes: S3092, guard: Bool(true), condition: Call(B::And, S3098) },
    RightSide { steps: S3066, results: &[Source::Built(0)] });
static P470: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S3095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2950 },
    ], results: &[Source::Built(0)] });
static S3068: &[Source] = &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(10))];
static P471: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2949, guard: Call(B::And, S2252), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3068 },
    ], results: &[Source::Built(0)] });
static S3070: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 2 }];
static P472: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3070, nodes: S3091, guard: Bool(true), condition: Call(B::And, S1814) },
    RightSide { steps: S2953, results: &[Source::Built(0)] });
static S3071: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(11)), class: 3 }];
static S3072: &[Build] = &[
        Build { head: Head::Generic(G_INTRINSIC_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ];
static P473: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3071, nodes: S3092, guard: Bool(true), condition: Call(B::And, S3098) },
    RightSide { steps: S3072, results: &[Source::Built(0)] });
static P474: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S3095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2955 },
    ], results: &[Source::Built(0)] });
static S3074: &[Source] = &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(11))];
static P475: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2954, guard: Call(B::And, S2252), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3074 },
    ], results: &[Source::Built(0)] });
static S3076: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 2 }];
static P476: Pattern = Pattern::new(("sse.td", 200, "semantics round(x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3076, nodes: S3091, guard: Bool(true), condition: Call(B::And, S1814) },
    RightSide { steps: S2958, results: &[Source::Built(0)] });
static S3077: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Register, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(12)), class: 3 }];
static S3078: &[Build] = &[
        Build { head: Head::Generic(G_FNEARBYINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Slot(2)] },
    ];
static P477: Pattern = Pattern::new(("sse.td", 201, "semantics vround(_, x, mode) => op(x)"), Role::Semantics,
    LeftSide { slots: S3077, nodes: S3092, guard: Bool(true), condition: Call(B::And, S3098) },
    RightSide { steps: S3078, results: &[Source::Built(0)] });
static P478: Pattern = Pattern::new(("sse.td", 202, "preselect op(x) => round(x, mode) if LlvmSelector && !AVX"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S3095), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S2960 },
    ], results: &[Source::Built(0)] });
static S3080: &[Source] = &[Source::Slot(1), Source::Slot(1), Source::Immediate(Int(12))];
static P479: Pattern = Pattern::new(("sse.td", 203, "preselect op(x) => vround(x, x, mode) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2933, nodes: S2959, guard: Call(B::And, S2252), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VROUNDSDri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3080 },
    ], results: &[Source::Built(0)] });
static S3082: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 1 }, Slot { name: "b", kind: SlotKind::Register, class: 2 },
    Slot { name: "c", kind: SlotKind::Register, class: 3 }];
static S3084: &[Expr] = &[Call(B::And, S2534), Call(B::Equal, S1979)];
static P480: Pattern = Pattern::new(("sse.td", 207, "semantics fma(a, b, c) => G_FMA(a, b, c)"), Role::Semantics,
    LeftSide { slots: S3082, nodes: &[
        Node { head: Head::Target("VFMADD213SDr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S3084), Call(B::Equal, S1806)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S3086 },
    ], results: &[Source::Built(0)] });
static S3088: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 0 }, Slot { name: "b", kind: SlotKind::Register, class: 0 },
    Slot { name: "c", kind: SlotKind::Register, class: 0 }];
static S3089: &[Node] = &[
        Node { head: Head::Generic(G_FMA), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P481: Pattern = Pattern::new(("sse.td", 208, "preselect G_FMA(a, b, c) => fma(a, b, c) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S3088, nodes: S3089, guard: Call(B::And, S2252), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VFMADD213SDr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S3086 },
    ], results: &[Source::Built(0)] });
static P482: Pattern = Pattern::new(("sse.td", 213,
      "semantics (x) => { let (low, _) = G_UNMERGE_VALUES<v4s16, v4s16>(x); G_FPEXT<s32>(low) }"), Role::Semantics,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Target("VCVTPH2PSrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S2502), Call(B::Equal, S2483)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]),
              Call(B::WithElement, &[Ty(Type::vector(4, Type::scalar(16))), Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UNMERGE_VALUES), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::vector(4, Type::scalar(16))), Ty(Type::vector(4, Type::scalar(16)))],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(2)] });
static P483: Pattern = Pattern::new(("sse.td", 216,
      "semantics (x) => G_CONCAT_VECTORS(G_FPTRUNC<s16>(x), G_CONSTANT<v4s16>(0))"), Role::Semantics,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Target("VCVTPS2PHrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2560),
          Call(B::Equal, &[Call(B::WithElement, S2106), Ty(Type::vector(4, Type::scalar(16)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2499, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CONCAT_VECTORS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791,
            operands: &[Source::Built(0), Source::Constant(Call(B::WithElement, S2106), Int(0))] },
    ], results: &[Source::Built(1)] });
static P484: Pattern = Pattern::new(("sse.td", 220, "preselect G_FPEXT(x) => \
      G_EXTRACT_VECTOR_ELT(VCVTPH2PSrr(G_BITCAST<v8s16>(G_MOVD(G_ZEXT<s32>(x)))), 0) for [(s32, s16)]"),
    Role::Preselect,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Generic(G_FPEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[On(23),
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S712)])])]),
          Call(B::Equal, &[Call(B::WithElement, S892), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S892)], operands: &[Source::Slot(1)] },
        Build { head: Head::Target("G_MOVD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::vector(8, Type::scalar(16)))], operands: &[Source::Built(1)] },
        Build { head: Head::Target("VCVTPH2PSrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797, operands: &[Source::Built(2)] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Built(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S754)]), Int(0))] },
    ], results: &[Source::Built(4)] });
static S3132: &[Expr] = &[Ty(Type::vector(8, Type::scalar(16)))];
static P485: Pattern = Pattern::new(("sse.td", 221, "preselect G_FPTRUNC(x) => \
      G_TRUNC(G_EXTRACT_VECTOR_ELT<s32>(G_BITCAST<v4s32>(VCVTPS2PHrr(G_BUILD_VECTOR<v4s32>(x, x, x, x))), 0)) for \
      [(s16, s32)]"), Role::Preselect,
    LeftSide { slots: S888, nodes: &[
        Node { head: Head::Generic(G_FPTRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And,
        &[On(23), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S713)])])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797,
            operands: &[Source::Slot(1), Source::Slot(1), Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Target("VCVTPS2PHrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S3132, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2797, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))],
            operands: &[Source::Built(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S754)]), Int(0))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P486: Pattern = Pattern::new(("x86.td", 97, "semantics (x, y) => { let distances = G_BITCAST<type0>(G_ABDU(x, \
      y)); let pairs = G_ADD(G_AND(distances, 0x00ff00ff00ff00ff), G_AND(G_LSHR(distances, 8), 0x00ff00ff00ff00ff)); \
      G_LSHR(G_MUL(pairs, 0x0001000100010001), 48) }"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.sse2.psad.bw"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S1829),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(64)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(16, Type::scalar(8)))])]),
          Call(B::Equal, S2461)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: S1524 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791,
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791,
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791,
            operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2084 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791,
            operands: &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(281479271743489))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791,
            operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(48))] },
    ], results: &[Source::Built(7)] });
static S3148: &[Source] = &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))];
static S3149: &[Source] = &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(8))];
static S3150: &[Source] = &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))];
static S3151: &[Source] = &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(281479271743489))];
static S3152: &[Source] = &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(48))];
static P487: Pattern = Pattern::new(("x86.td", 97, "semantics (x, y) => { let distances = G_BITCAST<type0>(G_ABDU(x, \
      y)); let pairs = G_ADD(G_AND(distances, 0x00ff00ff00ff00ff), G_AND(G_LSHR(distances, 8), 0x00ff00ff00ff00ff)); \
      G_LSHR(G_MUL(pairs, 0x0001000100010001), 48) }"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.avx2.psad.bw"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S1829),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(64)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(32, Type::scalar(8)))])]),
          Call(B::Equal, S2461)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: S1524 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S3148 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S3149 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S3150 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2084 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S3151 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S3152 },
    ], results: &[Source::Built(7)] });
static S3160: &[Build] = &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1899, operands: S1524 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S3148 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S3149 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S3150 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S2084 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1791, operands: S3151 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S3152 },
    ];
static P488: Pattern = Pattern::new(("x86.td", 97, "semantics (x, y) => { let distances = G_BITCAST<type0>(G_ABDU(x, \
      y)); let pairs = G_ADD(G_AND(distances, 0x00ff00ff00ff00ff), G_AND(G_LSHR(distances, 8), 0x00ff00ff00ff00ff)); \
      G_LSHR(G_MUL(pairs, 0x0001000100010001), 48) }"), Role::Semantics,
    LeftSide { slots: S1827, nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.avx512.psad.bw.512"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::Equal, S1829),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(64)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(64, Type::scalar(8)))])]),
          Call(B::Equal, S2461)]) },
    RightSide { steps: S3160, results: &[Source::Built(7)] });
static S3143: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(64)))];
static S3145: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(16, Type::scalar(8)))];
static P489: Pattern = Pattern::new(("x86.td", 108, "semantics psadbw(a, b) => intrinsic(a, b)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 1 },
          Slot { name: "b", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("PSADBWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S3143), Call(B::Equal, S3145)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.x86.sse2.psad.bw"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P490: Pattern = Pattern::new(("x86.td", 109,
      "preselect intrinsic(a, b) => psadbw(a, b) if LlvmSelector && is_chosen"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "a", kind: SlotKind::Register, class: 1 },
          Slot { name: "b", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.sse2.psad.bw"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: true, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2537), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1829), Call(B::Equal, S3143)]), Call(B::Equal, S3145)]) },
    RightSide { steps: &[
        Build { head: Head::Target("PSADBWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S3167: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 1 }, Slot { name: "b", kind: SlotKind::Register, class: 1 }];
static S3169: &[Expr] = &[Call(B::Equal, S3143), Call(B::Equal, S3145)];
static S3170: &[Build] = &[
        Build { head: Head::Intrinsic("llvm.x86.sse2.psad.bw"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S1791, operands: S1524 },
    ];
static P491: Pattern = Pattern::new(("x86.td", 108, "semantics psadbw(a, b) => intrinsic(a, b)"), Role::Semantics,
    LeftSide { slots: S3167, nodes: &[
        Node { head: Head::Target("VPSADBWrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S3169) },
    RightSide { steps: S3170, results: &[Source::Built(0)] });
static S3171: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "a", kind: SlotKind::Register, class: 1 }, Slot { name: "b", kind: SlotKind::Register, class: 2 }];
static S3172: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.x86.sse2.psad.bw"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: true, results: &[0], operands: &[1, 2] },
    ];
static S3173: &[Expr] = &[Call(B::Equal, S1829), Call(B::Equal, S3143)];
static P492: Pattern = Pattern::new(("x86.td", 109,
      "preselect intrinsic(a, b) => psadbw(a, b) if LlvmSelector && is_chosen"), Role::Preselect,
    LeftSide { slots: S3171, nodes: S3172, guard: Call(B::And, &[On(23), On(12)]),
        condition: Call(B::And, &[Call(B::And, S3173), Call(B::Equal, S3145)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSADBWrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static S3155: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(64)))];
static S3157: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(32, Type::scalar(8)))];
static P493: Pattern = Pattern::new(("x86.td", 108, "semantics psadbw(a, b) => intrinsic(a, b)"), Role::Semantics,
    LeftSide { slots: S3167, nodes: &[
        Node { head: Head::Target("VPSADBWYrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S3155), Call(B::Equal, S3157)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.x86.avx2.psad.bw"), flags: Flags::from_bits_retain(0x0),
            keeps_flags: false, is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
static P494: Pattern = Pattern::new(("x86.td", 109,
      "preselect intrinsic(a, b) => psadbw(a, b) if LlvmSelector && is_chosen"), Role::Preselect,
    LeftSide { slots: S3171, nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.avx2.psad.bw"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: true, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(23), On(14)]), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1829), Call(B::Equal, S3155)]), Call(B::Equal, S3157)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VPSADBWYrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1791, operands: S1524 },
    ], results: &[Source::Built(0)] });
