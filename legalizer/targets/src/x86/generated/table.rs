// Generated from rules/targets/x86.td by `gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table =
    Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&["gr32", "gr64"]);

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
    Switch { trigger: Trigger::Feature, names: "avx", implies: &[10] },
    Switch { trigger: Trigger::Feature, names: "avx2", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "fma", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "avx512f", implies: &[12, 13] },
    Switch { trigger: Trigger::Feature, names: "avx512bw", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "avx512cd", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "avx512dq", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "avx512vl", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "avx512vpopcntdq", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "soft-float", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "x86_64 amd64 x86_64h", implies: &[1, 2, 8, 21] },
    Switch { trigger: Trigger::Triple, names: "i386 i486 i586 i686", implies: &[21] },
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
        x86-64-v3 znver1 znver2 znver3", implies: &[0, 1, 3, 4, 5, 6, 12, 13] },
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
    Switch { trigger: Trigger::Cpu, names: "bdver1", implies: &[0, 1, 3, 4, 5, 11] },
    Switch { trigger: Trigger::Cpu, names: "bdver2 bdver3", implies: &[0, 1, 3, 4, 5, 6, 13] },
    Switch { trigger: Trigger::Cpu, names: "btver1", implies: &[0, 1, 3, 4, 5, 9] },
    Switch { trigger: Trigger::Cpu, names: "btver2", implies: &[0, 1, 3, 4, 5, 6, 11] },
    Switch { trigger: Trigger::Cpu,
        names: "c3 generic geode i586 k6 k6-2 k6-3 pentium pentium-mmx pentium_mmx winchip-c6 winchip2",
        implies: &[0, 2] },
    Switch { trigger: Trigger::Cpu,
        names: "cannonlake cascadelake cooperlake skx skylake-avx512 skylake_avx512 x86-64-v4",
        implies: &[0, 1, 3, 4, 5, 6, 15, 17, 18, 16] },
    Switch { trigger: Trigger::Cpu,
        names: "core-avx-i core_2nd_gen_avx core_3rd_gen_avx corei7-avx ivybridge sandybridge",
        implies: &[0, 1, 3, 4, 11] },
    Switch { trigger: Trigger::Cpu, names: "core_2_duo_sse4_1 penryn", implies: &[0, 1, 3, 10] },
    Switch { trigger: Trigger::Cpu, names: "diamondrapids emeraldrapids graniterapids graniterapids-d graniterapids_d \
        icelake-client icelake-server icelake_client icelake_server novalake rocketlake sapphirerapids tigerlake znver4 \
        znver5", implies: &[0, 1, 3, 4, 5, 6, 15, 17, 18, 16, 19] },
    Switch { trigger: Trigger::Cpu, names: "i486", implies: &[0] },
    Switch { trigger: Trigger::Cpu, names: "i386", implies: &[0] },
    Switch { trigger: Trigger::Cpu, names: "knl mic_avx512", implies: &[0, 1, 3, 4, 5, 6, 16] },
    Switch { trigger: Trigger::Cpu, names: "knm", implies: &[0, 1, 3, 4, 5, 6, 16, 19] },
    Switch { trigger: Trigger::Cpu, names: "lakemont", implies: &[2] },
    Switch { trigger: Trigger::Cpu, names: "nocona", implies: &[0, 1, 3, 8] },
    Switch { trigger: Trigger::Feature, names: "aes gfni kl pclmul sha sse3 sse4a widekl", implies: &[8] },
    Switch { trigger: Trigger::Feature, names: "amx-avx512 avx10.1 avx10.1-512 avx10.2 avx10.2-512",
        implies: &[15, 17, 18, 16, 19] },
    Switch { trigger: Trigger::Feature, names: "avx512bf16 avx512bitalg avx512fp16 avx512vbmi avx512vbmi2",
        implies: &[15] },
    Switch { trigger: Trigger::Feature, names: "avx512ifma avx512vnni avx512vp2intersect", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "avxifma avxneconvert avxvnni avxvnniint16 avxvnniint8 sha512 sm4 vaes",
        implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "f16c fma4 sm3 vpclmulqdq xop", implies: &[11] },
    Switch { trigger: Trigger::Feature, names: "sse4.2", implies: &[10] },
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
            Call(B::Or, &[On(24), Call(B::If, &[On(22), On(25), On(26)])]),
            Str("a feature names another mode than the triple"), Str("")]) },
    Setting { class: "Machine", field: "layout", condition: Bool(true), value: Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                Call(B::Join, &[Str("e"), Use(&D_SEGMENTS, &[])]),
                                Str("-p270:32:32-p271:32:32-p272:64:64")]),
                            Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("-p:64:64"), Str("-p:32:32")])]),
                        Call(B::If, &[Call(B::Or, &[On(22), On(29)]), Str("-i64:64"), Str("-f64:32:64")])]),
                    Str("-i128:128")]), Call(B::If,
                  &[Call(B::Or, &[Call(B::Or, &[On(22), On(29)]), On(28)]), Str("-f80:128"), Str("-f80:32")])]),
            Call(B::If, &[Call(B::And, &[On(29), Call(B::Not, &[On(22)])]), Str("-S32"), Str("-S128")])]) },
    Setting { class: "Machine", field: "vector_booleans", condition: Bool(true), value: Str("zero_or_minus_one") },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true),
        value: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("rsp"), Str("esp")]) },
    Setting { class: "Machine", field: "narrowest_copies", condition: Bool(true), value: Call(B::If, &[On(21),
            Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Str("xmm{0..32}")])]), Call(B::List, &[])]) },
    Setting { class: "Machine", field: "float_copies", condition: Bool(true), value: Call(B::If, &[Call(B::And,
              &[Call(B::And, &[Call(B::And, &[On(21), On(7)]), Use(&D_HAS_X87, &[])]), Call(B::Not, &[On(22)])]),
            Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(80)), Str("fp{0..8}")])]), Call(B::List, &[])]) },
    Setting { class: "Machine", field: "signed_address_spaces", condition: Bool(true),
        value: Call(B::List, &[Int(270)]) },
    Setting { class: "Machine", field: "probes_stack", condition: Bool(true), value: On(29) },
    Setting { class: "Machine", field: "costs", condition: Bool(true), value: Call(B::If, &[On(21), Call(B::List,
              &[Call(B::Tuple, &[Op(G_BUILD_VECTOR), Int(3)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(3)])]),
            Call(B::List, &[])]) },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true), value: Int(256) },
    Setting { class: "Machine", field: "selects_stack_guard", condition: Bool(true),
        value: Call(B::And, &[On(22), On(28)]) },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(16) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true), value: Call(B::If, &[
            Call(B::Or, &[Use(&D_IS_MSVC, &[]), Call(B::And, &[On(29), On(22)])]), Call(B::List, &[]),
            Call(B::If, &[On(22), Call(B::List, &[Int(64), Int(128)]), Call(B::List, &[Int(64)])])]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true), value: Call(B::If, &[Use(&D_IS_MSVC, &[]),
            Call(B::List, &[Int(32), Int(64)]), Call(B::If, &[On(29), Call(B::List, &[Int(16), Int(32), Int(64)]),
                Call(B::If, &[On(28), Call(B::List, &[Int(16), Int(32), Int(64), Int(80)]),
                    Call(B::List, &[Int(16), Int(32), Int(64), Int(80), Int(128)])])])]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true), value: Call(B::If, &[
            Call(B::Or, &[On(29), Call(B::And, &[On(63), Call(B::Not, &[On(22)])])]), Int(64),
            Call(B::If, &[On(63), Int(128), Int(80)])]) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(22), Call(B::Not, &[On(29)])]),
            Call(B::List, &[Int(8), Int(16), Int(32), Int(64), Int(128)]),
            Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])]) },
    Setting { class: "Runtime", field: "missing", condition: Bool(true), value: Call(B::Concat, &[
            Call(B::Concat, &[Use(&D_BYX87, &[]), Use(&D_MISSINGONPLATFORM, &[])]), Call(B::If, &[
                Call(B::And, &[Use(&D_IS_MSVC, &[]), Call(B::Not, &[On(22)])]), Use(&D_INLINEINMSVC, &[]),
                Call(B::List, &[])])]) },
    Setting { class: "Runtime", field: "renamed", condition: Bool(true), value: Use(&D_RENAMEDONPLATFORM, &[]) },
    Setting { class: "Runtime", field: "long", condition: Bool(true), value: Call(B::If,
          &[Call(B::And, &[Use(&D_HAS_LONG_POINTERS, &[]), Call(B::Not, &[On(29)])]), Int(64), Int(32)]) },
    Setting { class: "Runtime", field: "libm_f128", condition: Bool(true), value: Use(&D_HAS_GLIBC, &[]) },
    Setting { class: "Runtime", field: "stack_guard", condition: Bool(true), value: Use(&D_STACKGUARD, &[]) },
    Setting { class: "Runtime", field: "stack_guard_at", condition: Bool(true), value: Call(B::If, &[
            Call(B::Not, &[On(61)]), Call(B::List, &[]), Call(B::If, &[Call(B::Not, &[On(22)]),
                Call(B::List, &[Call(B::Tuple, &[Int(256), Int(20)])]), Call(B::If, &[On(27),
                    Call(B::List, &[Call(B::Tuple, &[Int(257), Int(24)])]), Call(B::If, &[On(77),
                        Call(B::List, &[Call(B::Tuple, &[Int(256), Int(40)])]),
                        Call(B::List, &[Call(B::Tuple, &[Int(257), Int(40)])])])])])]) },
    Setting { class: "Machine", field: "jump_table_kind", condition: Bool(true),
        value: Call(B::If, &[Call(B::And, &[On(71), On(22)]), Str("label-difference32"), Str("block-address")]) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Call(B::If, &[Call(B::Not, &[On(22)]),
            Str("CC_X86_32"), Call(B::If, &[On(29), Str("CC_X86_Win64"), Str("CC_X86_64_SysV")])]) },
    Setting { class: "Abi", field: "setup", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Str("ADJCALLSTACKDOWN"), Use(&D_SUFFIX, &[])]), Str(" {size}, 0, 0, ")]),
            Use(&D_ADJUSTED, &[])]) },
    Setting { class: "Abi", field: "call", condition: Bool(true),
        value: Call(B::Join, &[Use(&D_DIRECTCALL, &[]), Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Call(B::If, &[Call(B::Or, &[
                Call(B::Or, &[Use(&D_IS_FAR, &[]), Use(&D_CALLS_THROUGH_GOT, &[])]),
                Call(B::And, &[Use(&D_USES_PLT, &[]), Call(B::Not, &[On(22)])])]), Str(""), Call(B::Join, &[
                Call(B::Join, &[Call(B::Join,
                      &[Call(B::If, &[On(22), Str("TCRETURNdi64 "), Str("TCRETURNdi ")]), Use(&D_DIRECT, &[])]),
                    Str(", 0")]), Use(&D_CALLOPERANDS, &[])])]) },
    Setting { class: "Abi", field: "destroy", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Str("ADJCALLSTACKUP"), Use(&D_SUFFIX, &[])]), Str(" {size}, {popped}, ")]),
            Use(&D_ADJUSTED, &[])]) },
    Setting { class: "Abi", field: "results_before_destroy", condition: Bool(true), value: Bool(true) },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Str("RET {popped}") },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true), value: Call(B::If, &[On(27), Str(""),
            Call(B::Join, &[Call(B::If, &[On(22), Str("%0:gr64(p0) = COPY {callee}; CALL64r %0"),
                    Str("%0:gr32(p0) = COPY {callee}; CALL32r %0")]), Use(&D_CALLOPERANDS, &[])])]) },
    Setting { class: "Abi", field: "indirect_tail_call", condition: Bool(true), value: Call(B::If, &[
            Call(B::Not, &[Use(&D_HAS_LONG_POINTERS, &[])]), Str(""), Call(B::Join, &[Call(B::If, &[On(29),
                    Str("%0:gr64_tcw64(p0) = COPY {callee}; TCRETURN_WIN64ri %0, 0"),
                    Str("%0:gr64_tc(p0) = COPY {callee}; TCRETURNri64 %0, 0")]), Use(&D_CALLOPERANDS, &[])])]) },
    Setting { class: "Abi", field: "variadic_call", condition: Bool(true), value: Call(B::If, &[On(22), Call(B::Join, &[
                Call(B::Join,
                  &[Str("%0:_(s8) = G_CONSTANT i8 "), Call(B::If, &[Use(&D_USES_XMM, &[]), Str("8"), Str("0")])]),
                Str("; $al = COPY %0")]), Str("")]) },
    Setting { class: "Abi", field: "global_base", condition: Bool(true), value: Call(B::Join, &[
            Str("%1:gr32 = MOVPC32r 0, implicit $esp, implicit $ssp; "), Str("%0:gr32 = ADD32ri %1, \
              target-flags(x86-got-absolute-address) &_GLOBAL_OFFSET_TABLE_, implicit-def $eflags")]) },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Abi", field: "unsupported_call", condition: Bool(true), value: Call(B::If, &[Call(B::And,
              &[Use(&D_NEEDS_THUNKS, &[]), Call(B::Or, &[Use(&D_IS_FAR, &[]), Use(&D_CALLS_THROUGH_GOT, &[])])]),
            Use(&D_NOTHUNKS, &[]), Str("")]) },
    Setting { class: "Abi", field: "unsupported_indirect_call", condition: Bool(true),
        value: Call(B::If, &[Use(&D_NEEDS_THUNKS, &[]), Use(&D_NOTHUNKS, &[]), Str("")]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "RetCC_X86", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(3), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm0 xmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[
                Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[
                Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[Call(B::And,
                          &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                        Use(&D_USES_XMM, &[])]), On(8)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[
                Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                    Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                            Call(B::Not, &[On(22)]),
                            Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[
                Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])]), kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 84), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[
                Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And,
              &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::Or,
              &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: On(22), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bool(true), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
    ] },
    ConventionDef { name: "CC_X86_64_SysV", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(22), Str("x86_64_sysvcc"), Str("")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_64") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("sysv_x86_64") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Bound(10), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 99), condition: Bound(11), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 101), condition: Call(B::And, &[Bound(3), Call(B::Or, &[
                    Use(&D_IS_ODD_VECTOR, &[Bound(16)]),
                    Call(B::And, &[Use(&D_IS_SPLIT_VECTOR, &[Bound(16)]), Call(B::Not, &[Bound(8)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[
                Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])]), Call(B::Equal,
                  &[Call(B::Remainder, &[Bound(5), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])])]), Int(0)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..8}")]), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[Bound(3), Call(B::And,
                  &[Call(B::IsScalar, &[Bound(16)]), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes an integer of more than 128 bits is not described")] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]), Str("xmm{0..8}"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]), Call(B::And,
                  &[Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])]), Bound(8)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 111), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                Call(B::And, &[Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)]), Bound(8)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_USES_XMM, &[])]),
                Call(B::Not, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm{0..8}"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And,
              &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_USES_XMM, &[])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::Max, &[Bound(15), Int(8)]), Call(B::Max, &[Bound(15), Int(8)])] },
        AssignmentRule { place: ("abi.td", 119), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 120), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 121), condition: Use(&D_IS_SHORT_POINTER, &[Bound(16)]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 123), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 124),
            condition: Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("edi esi edx ecx r8d r9d"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 125),
            condition: Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 126), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]),
                  Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
              Call(B::If, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(128)]), Int(16), Int(8)]), Int(8)] },
    ] },
    ConventionDef { name: "CC_X86_Win64", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(22), Str("win64cc"), Str("")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_win64") },
        Setting { class: "CallingConv", field: "reserved_stack", condition: Bool(true), value: Int(32) },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And,
              &[Call(B::And, &[Bound(10), Bound(3)]), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_WIDESTPIECE, &[]), Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Bound(3), Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And,
                          &[Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[
                        Use(&D_HAS_X87, &[]), Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]),
                            Call(B::And, &[Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Call(B::And, &[Bound(10), Bound(3)]),
            kind: AssignmentKind::PromoteToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]),
                Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92),
            condition: Call(B::And, &[Call(B::And, &[Bound(10), Bound(3)]), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, &[Bound(10), Bound(3)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 135), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(64)])]),
                Call(B::Not, &[Call(B::Or, &[Bound(14), Bound(11)])])]), kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(64)), Str("xmm{0..4}"), Int(1), Bool(false)] },
        AssignmentRule { place: ("abi.td", 136), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(64)])]),
                Call(B::Not, &[Call(B::Or, &[Bound(14), Bound(11)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rcx rdx r8 r9"), Int(1), Bool(true), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 137), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(64)])]),
                Call(B::Not, &[Call(B::Or, &[Bound(14), Bound(11)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 139), condition: Call(B::And, &[Bound(3), Call(B::Or, &[
                    Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])]),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(64)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 141), condition: Call(B::And, &[Bound(10), Call(B::Or, &[
                    Call(B::Greater, &[Bound(7), Int(0)]), Call(B::And, &[
                        Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(64)]),
                        Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Bound(10), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 144), condition: Call(B::Or, &[
                Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(64)]),
                Call(B::And, &[Bound(11), Call(B::Not, &[Call(B::IsPow2, &[Call(B::Bits, &[Bound(16)])])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 146),
            condition: Call(B::And, &[Bound(14), Use(&D_IS_SSE_FLOAT, &[Bound(16)])]), kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(64)), Str("rcx rdx r8 r9"), Int(1), Bound(9)] },
        AssignmentRule { place: ("abi.td", 147),
            condition: Call(B::And, &[Bound(14), Use(&D_IS_SSE_FLOAT, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm{0..4}"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 148),
            condition: Call(B::And, &[Bound(14), Use(&D_IS_SSE_FLOAT, &[Bound(16)])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Bound(16), Int(8), Int(8)] },
        AssignmentRule { place: ("abi.td", 150), condition: Bool(true), kind: AssignmentKind::ShadowReg,
            parameters: &[Ty(Type::scalar(128)), Str("xmm{0..4}"), Int(1), Bool(false)] },
        AssignmentRule { place: ("abi.td", 151), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 152),
            condition: Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("ecx edx r8d r9d"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 153), condition: Bool(true), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(64)), Str("rcx rdx r8 r9"), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 154), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]),
                  Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(8), Int(8)] },
    ] },
    ConventionDef { name: "CC_X86_32_Stack", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Bound(10), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 160), condition: Call(B::And,
              &[Bound(3), Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 162), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Call(B::Join, &[Str("xmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 163), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]),
                Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Call(B::Join, &[Str("ymm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 164), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Call(B::Join, &[Str("zmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 166), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]), Call(B::In, &[Call(B::Bits, &[Bound(16)]),
                        Call(B::Range, &[Int(128), Call(B::Add, &[Use(&D_WIDEST_VECTOR, &[]), Int(1)])])])]),
                Call(B::Not, &[Call(B::And, &[On(29), Bound(9)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 167), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[On(28), Bound(14)]), Call(B::Equal, &[Bound(16), Ty(Type::scalar(80))])]),
                Use(&D_HAS_X87, &[])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 168), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 170), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[
                  Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_HAS_X87, &[])]),
                  Bound(16), Ty(Type::scalar(32))]), Call(B::If, &[Call(B::And, &[Call(B::And, &[
                          Call(B::GreaterOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)]),
                          Call(B::Not, &[Bound(11)])]), Call(B::Not, &[On(29)])]), Int(16), Int(4)]), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_32", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_32") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "pops_result_address", condition: Bool(true),
            value: Call(B::Not, &[On(29)]) },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 177), condition: Call(B::And, &[
                Call(B::And, &[Bound(4), Call(B::Not, &[Bound(9)])]),
                Call(B::Or, &[Call(B::Or, &[Bound(14), Bound(12)]), Call(B::IsVector, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("`inreg` on a float, a vector or a `sret` address is not described")] },
        AssignmentRule { place: ("abi.td", 178), condition: Call(B::And, &[Bound(4), Call(B::Not, &[Bound(9)])]),
            kind: AssignmentKind::PromoteToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 179), condition: Call(B::And, &[Bound(4), Call(B::Not, &[Bound(9)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 182), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                            Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[Bound(3), Bound(10)]), Bound(14)]), Bound(11)]),
                            Bound(9)]), Call(B::IsVector, &[Bound(16)])])]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(64)])]), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 183), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                            Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[Bound(3), Bound(10)]), Bound(14)]), Bound(11)]),
                            Bound(9)]), Call(B::IsVector, &[Bound(16)])])]),
                Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(64)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Use(&D_REGPARMS, &[]), Int(1), Bool(false), Bool(true), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Bound(10), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 160), condition: Call(B::And,
              &[Bound(3), Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 162), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Call(B::Join, &[Str("xmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 163), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]),
                Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Call(B::Join, &[Str("ymm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 164), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Call(B::Join, &[Str("zmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 166), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]), Call(B::In, &[Call(B::Bits, &[Bound(16)]),
                        Call(B::Range, &[Int(128), Call(B::Add, &[Use(&D_WIDEST_VECTOR, &[]), Int(1)])])])]),
                Call(B::Not, &[Call(B::And, &[On(29), Bound(9)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 167), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[On(28), Bound(14)]), Call(B::Equal, &[Bound(16), Ty(Type::scalar(80))])]),
                Use(&D_HAS_X87, &[])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 168), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 170), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[
                  Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_HAS_X87, &[])]),
                  Bound(16), Ty(Type::scalar(32))]), Call(B::If, &[Call(B::And, &[Call(B::And, &[
                          Call(B::GreaterOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)]),
                          Call(B::Not, &[Bound(11)])]), Call(B::Not, &[On(29)])]), Int(16), Int(4)]), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_32_Fast", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(22), Str(""), Str("fastcc")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_32") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 189), condition: Bound(9), kind: AssignmentKind::Unsupported,
            parameters: &[Str("`fastcc` is not described for a variadic function")] },
        AssignmentRule { place: ("abi.td", 191), condition: Call(B::And, &[
                Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                        Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])]),
                        Use(&D_USES_XMM, &[])]), On(8)])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm{0..3}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 192), condition: Call(B::And, &[
                Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[
                    Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(64)]), Use(&D_HAS_X87, &[])]),
                    Call(B::Not, &[Bound(10)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 195), condition: Call(B::Not, &[Call(B::Or, &[
                    Call(B::Or, &[Bound(11), Call(B::IsVector, &[Bound(16)])]), Call(B::And, &[
                        Call(B::And, &[Bound(14), Call(B::Or, &[Use(&D_HAS_X87, &[]), Use(&D_USES_XMM, &[])])]),
                        Call(B::Not, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])])]),
            kind: AssignmentKind::PromoteToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 196), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[
                        Call(B::Or, &[Bound(11), Call(B::IsVector, &[Bound(16)])]), Call(B::And, &[
                            Call(B::And, &[Bound(14), Call(B::Or, &[Use(&D_HAS_X87, &[]), Use(&D_USES_XMM, &[])])]),
                            Call(B::Not, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])])]),
                Bound(10)]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 197), condition: Call(B::And, &[Call(B::Not, &[Call(B::Or, &[
                        Call(B::Or, &[Bound(11), Call(B::IsVector, &[Bound(16)])]), Call(B::And, &[
                            Call(B::And, &[Bound(14), Call(B::Or, &[Use(&D_HAS_X87, &[]), Use(&D_USES_XMM, &[])])]),
                            Call(B::Not, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])])]),
                Call(B::Not, &[Bound(10)])]), kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)),
              Str("ecx edx"), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Bound(10), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 160), condition: Call(B::And,
              &[Bound(3), Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 162), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Call(B::Join, &[Str("xmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 163), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]),
                Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Call(B::Join, &[Str("ymm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 164), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Call(B::Join, &[Str("zmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 166), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]), Call(B::In, &[Call(B::Bits, &[Bound(16)]),
                        Call(B::Range, &[Int(128), Call(B::Add, &[Use(&D_WIDEST_VECTOR, &[]), Int(1)])])])]),
                Call(B::Not, &[Call(B::And, &[On(29), Bound(9)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 167), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[On(28), Bound(14)]), Call(B::Equal, &[Bound(16), Ty(Type::scalar(80))])]),
                Use(&D_HAS_X87, &[])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 168), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 170), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[
                  Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_HAS_X87, &[])]),
                  Bound(16), Ty(Type::scalar(32))]), Call(B::If, &[Call(B::And, &[Call(B::And, &[
                          Call(B::GreaterOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)]),
                          Call(B::Not, &[Bound(11)])]), Call(B::Not, &[On(29)])]), Int(16), Int(4)]), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_32_StdCall", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true),
            value: Call(B::If, &[On(22), Str(""), Str("x86_stdcallcc")]) },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_32") },
        Setting { class: "CallingConv", field: "returns_result_address", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "pops_arguments", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Bound(10), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 160), condition: Call(B::And,
              &[Bound(3), Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 162), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Call(B::Join, &[Str("xmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 163), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]),
                Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Call(B::Join, &[Str("ymm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 164), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Call(B::Join, &[Str("zmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 166), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]), Call(B::In, &[Call(B::Bits, &[Bound(16)]),
                        Call(B::Range, &[Int(128), Call(B::Add, &[Use(&D_WIDEST_VECTOR, &[]), Int(1)])])])]),
                Call(B::Not, &[Call(B::And, &[On(29), Bound(9)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 167), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[On(28), Bound(14)]), Call(B::Equal, &[Bound(16), Ty(Type::scalar(80))])]),
                Use(&D_HAS_X87, &[])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 168), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 170), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[
                  Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_HAS_X87, &[])]),
                  Bound(16), Ty(Type::scalar(32))]), Call(B::If, &[Call(B::And, &[Call(B::And, &[
                          Call(B::GreaterOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)]),
                          Call(B::Not, &[Bound(11)])]), Call(B::Not, &[On(29)])]), Int(16), Int(4)]), Int(4)] },
    ] },
    ConventionDef { name: "CC_X86_HalfAsInteger", settings: &[
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true),
            value: Call(B::If, &[On(22), Str("csr_64"), Str("csr_32")]) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 215), condition: Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)]),
            kind: AssignmentKind::BitConvertToType, parameters: &[Ty(Type::scalar(16))] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And,
              &[On(22), Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And,
              &[On(22), Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Bound(3), Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                            Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                            Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                            Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                        Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                            Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                        Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm0 zmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                        Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[
                            Call(B::And, &[Call(B::And,
                                  &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                                Use(&D_USES_XMM, &[])]), On(8)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[
                            Use(&D_HAS_X87, &[]), Call(B::Or, &[
                                Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                    Call(B::Not, &[On(22)]), Call(B::In,
                                      &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                        Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Call(B::And, &[On(22), Bound(10)]),
            kind: AssignmentKind::PromoteToType, parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]),
                        Call(B::Or, &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]),
                            Call(B::Not, &[On(22)])])])])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10),
                    Call(B::And,
                      &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(10), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Call(B::And, &[On(22), Bound(10)]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 99), condition: Call(B::And, &[On(22), Bound(11)]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 101), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(3), Call(B::Or,
                      &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]),
                        Call(B::And, &[Use(&D_IS_SPLIT_VECTOR, &[Bound(16)]), Call(B::Not, &[Bound(8)])])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 103), condition: Call(B::And, &[On(22), Call(B::And, &[
                    Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])]), Call(B::Equal,
                      &[Call(B::Remainder, &[Bound(5), Call(B::Bytes, &[Use(&D_WIDESTPIECE, &[])])]), Int(0)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..8}")]), Int(1), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 104),
            condition: Call(B::And, &[On(22), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 106), condition: Call(B::And, &[On(22), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsScalar, &[Bound(16)]),
                        Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("how llc passes an integer of more than 128 bits is not described")] },
        AssignmentRule { place: ("abi.td", 109), condition: Call(B::And, &[On(22), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 110), condition: Call(B::And, &[On(22), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::And, &[Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])]),
                        Bound(8)])])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Use(&D_AS_VECTOR, &[Bound(16), Int(256)]), Str("ymm{0..8}"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 111), condition: Call(B::And, &[On(22), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::And, &[Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)]), Bound(8)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Str("zmm{0..8}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 112), condition: Call(B::And, &[On(22), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(64)), Call(B::Max, &[Bound(15), Int(8)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 115), condition: Call(B::And, &[On(22), Call(B::And, &[Call(B::And,
                      &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_USES_XMM, &[])]),
                    Call(B::Not, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm{0..8}"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 116), condition: Call(B::And, &[On(22),
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_USES_XMM, &[])])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Call(B::Max, &[Bound(15), Int(8)]), Call(B::Max, &[Bound(15), Int(8)])] },
        AssignmentRule { place: ("abi.td", 119),
            condition: Call(B::And, &[On(22), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 120),
            condition: Call(B::And, &[On(22), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 121),
            condition: Call(B::And, &[On(22), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(64)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 123), condition: On(22), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 124),
            condition: Call(B::And, &[On(22), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("edi esi edx ecx r8d r9d"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 125),
            condition: Call(B::And, &[On(22), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rdi rsi rdx rcx r8 r9"),
              Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 126), condition: On(22), kind: AssignmentKind::AssignToStack, parameters: &[
              Call(B::If, &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Ty(Type::scalar(32)),
                  Ty(Type::scalar(64))]),
              Call(B::If, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(128)]), Int(16), Int(8)]), Int(8)] },
        AssignmentRule { place: ("abi.td", 67),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 68),
            condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_WIDESTPIECE, &[]),
              Use(&D_WIDEST_REGISTERS, &[Str("{0..4}")]), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 69), condition: Call(B::And, &[Bound(10), Call(B::And, &[Bound(3),
                    Call(B::And, &[Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm{0..4}"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 72), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Str("ymm0 ymm1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 74), condition: Call(B::And, &[Bound(10), Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]), Str("zmm0 zmm1"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 75), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])])]),
            kind: AssignmentKind::PassIndirect, parameters: &[] },
        AssignmentRule { place: ("abi.td", 78), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_IS_SSE_FLOAT, &[Bound(16)])])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Use(&D_IN_XMM, &[Bound(16)]), Str("xmm0 xmm1"), Int(1), Bool(false), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 79), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::Not, &[On(22)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(16)])]),
                            Use(&D_USES_XMM, &[])]), On(8)])])]), kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("xmm0"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 81), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Call(B::And, &[Use(&D_HAS_X87, &[]),
                        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(80)]), Call(B::And, &[
                                Call(B::Not, &[On(22)]), Call(B::In,
                                  &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(32), Int(64)])])])])])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("fp0 fp1"), Int(1), Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::And, &[On(22), Use(&D_USES_XMM, &[])])])]), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 84),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::ZeroExtendToType, parameters: &[Ty(Type::scalar(64))] },
        AssignmentRule { place: ("abi.td", 85),
            condition: Call(B::And, &[Bound(10), Use(&D_IS_SHORT_POINTER, &[Bound(16)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bound(10), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 88), condition: Call(B::And, &[Bound(10), Call(B::And, &[
                    Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), Call(B::Or,
                      &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx ecx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 89), condition: Call(B::And, &[Bound(10),
                Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::IsVector, &[Bound(16)])])]), On(22)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx rcx"), Int(1),
              Bool(false), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 91), condition: Call(B::And, &[Bound(10), Call(B::Or,
                  &[Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)]), Call(B::Not, &[On(22)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("eax edx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 92), condition: Call(B::And, &[Bound(10), On(22)]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("rax rdx"), Int(1), Bool(false),
              Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 93), condition: Bound(10), kind: AssignmentKind::PassIndirect,
            parameters: &[] },
        AssignmentRule { place: ("abi.td", 160), condition: Call(B::And,
              &[Bound(3), Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Use(&D_IS_SPLIT_VECTOR, &[Bound(16)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 162), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(128)]),
              Call(B::Join, &[Str("xmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 163), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]),
                Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::Range, &[Int(129), Int(257)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(256)]),
              Call(B::Join, &[Str("ymm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 164), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::IsVector, &[Bound(16)]),
                        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Use(&D_WIDEST_VECTOR, &[])])]),
                    Call(B::Not, &[Bound(9)])]), Call(B::Greater, &[Call(B::Bits, &[Bound(16)]), Int(256)])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Use(&D_AS_VECTOR, &[Bound(16), Int(512)]),
              Call(B::Join, &[Str("zmm"), Use(&D_FIRSTVECTORS, &[])]), Int(1), Bool(false), Bool(false), Bool(false),
              Bool(false)] },
        AssignmentRule { place: ("abi.td", 166), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::IsVector, &[Bound(16)]), Call(B::In, &[Call(B::Bits, &[Bound(16)]),
                        Call(B::Range, &[Int(128), Call(B::Add, &[Use(&D_WIDEST_VECTOR, &[]), Int(1)])])])]),
                Call(B::Not, &[Call(B::And, &[On(29), Bound(9)])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Bound(15), Int(1)] },
        AssignmentRule { place: ("abi.td", 167), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[On(28), Bound(14)]), Call(B::Equal, &[Bound(16), Ty(Type::scalar(80))])]),
                Use(&D_HAS_X87, &[])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Bound(16), Int(4), Int(16)] },
        AssignmentRule { place: ("abi.td", 168), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 170), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Call(B::If, &[
                  Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]), Use(&D_HAS_X87, &[])]),
                  Bound(16), Ty(Type::scalar(32))]), Call(B::If, &[Call(B::And, &[Call(B::And, &[
                          Call(B::GreaterOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(128)]),
                          Call(B::Not, &[Bound(11)])]), Call(B::Not, &[On(29)])]), Int(16), Int(4)]), Int(4)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
    LibcallDef { condition: Call(B::And, &[Use(&D_IS_MSVC, &[]), Call(B::Not, &[On(22)])]), name: Str("_alldiv"),
        convention: Str("CC_X86_32_StdCall"), kind: LibcallKind::Operation { opcode: G_SDIV,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, &[Use(&D_IS_MSVC, &[]), Call(B::Not, &[On(22)])]), name: Str("_aulldiv"),
        convention: Str("CC_X86_32_StdCall"), kind: LibcallKind::Operation { opcode: G_UDIV,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, &[Use(&D_IS_MSVC, &[]), Call(B::Not, &[On(22)])]), name: Str("_allrem"),
        convention: Str("CC_X86_32_StdCall"), kind: LibcallKind::Operation { opcode: G_SREM,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, &[Use(&D_IS_MSVC, &[]), Call(B::Not, &[On(22)])]), name: Str("_aullrem"),
        convention: Str("CC_X86_32_StdCall"), kind: LibcallKind::Operation { opcode: G_UREM,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(28), name: Str("__extendhfsf2"), convention: Str("CC_X86_HalfAsInteger"),
        kind: LibcallKind::Operation { opcode: G_FPEXT,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]), predicate: Int(-1) } },
    LibcallDef { condition: On(28), name: Str("__truncsfhf2"), convention: Str("CC_X86_HalfAsInteger"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(28), name: Str("__truncdfhf2"), convention: Str("CC_X86_HalfAsInteger"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
];

static RECORDS: &[RecordDef] = &[
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(75), Call(B::And, &[On(63), Call(B::Not, &[On(76)])])])])),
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
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat,
                    &[Call(B::Concat, &[Use(&D_WORDS, &[]), Use(&D_POINTERS, &[])]), Use(&D_EXTENDED, &[])])])),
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
                      Call(B::Or, &[On(21), Call(B::And, &[Call(B::Not, &[On(22)]), On(71)])]),
                      Use(&D_NEEDS_THUNKS, &[])]), On(82)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRINDIRECT)], rules: &[
        Rule::new("values.td", 31, "unsupported \"a jump through a retpoline or an LVI thunk is not described\" if \
            needs_thunks || ThunksBranches",
            Step::Unsupported("a jump through a retpoline or an LVI thunk is not described"),
              Call(B::Or, &[Use(&D_NEEDS_THUNKS, &[]), On(82)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("values.td", 43, "custom join_long if needs_memory(type0) && type1 == word",
            Step::Custom("join_long"),
              Call(B::And, &[Use(&D_NEEDS_MEMORY, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(1), Use(&D_WORD, &[])])])),
        Rule::new("values.td", 44, "legal if type1 == word && is_row_of_words(type0)",
            Step::Legal,
              Call(B::And, &[Call(B::Equal, &[TypeAt(1), Use(&D_WORD, &[])]), Use(&D_IS_ROW_OF_WORDS, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("values.td", 47, "custom cut_long if needs_memory(type1) && type0 == word",
            Step::Custom("cut_long"),
              Call(B::And, &[Use(&D_NEEDS_MEMORY, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), Use(&D_WORD, &[])])])),
        Rule::new("values.td", 48, "legal if type0 == word && is_row_of_words(type1)",
            Step::Legal,
              Call(B::And, &[Call(B::Equal, &[TypeAt(0), Use(&D_WORD, &[])]), Use(&D_IS_ROW_OF_WORDS, &[TypeAt(1)])])),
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
                  Call(B::And, &[On(21), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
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
            Step::Lower(Method::Usual), Call(B::And, &[
                  Call(B::And, &[On(21), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(1))])]),
                  Call(B::In, &[TypeAt(0), Use(&D_WORDS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("values.td", 75, "legal for Words * ([s1] + Words)",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[Use(&D_WORDS, &[]),
                      Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_WORDS, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SEXT_INREG)], rules: &[
        Rule::new("values.td", 79, "legal if !LlvmSelector && type0 in Wide && imm(1) in [8, 16, 32]",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]),
                  Call(B::In, &[Call(B::Immediate, &[Int(1)]), Call(B::List, &[Int(8), Int(16), Int(32)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER)], rules: &[
        Rule::new("values.td", 86, "lower if !CX8",
            Step::Lower(Method::Usual), Call(B::Not, &[On(2)])),
        Rule::new("values.td", 87, "emit ReadTimeStamp for [s64] if LlvmSelector",
            Step::Emit(Use(&D_READTIMESTAMP, &[])),
              Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])]), On(21)])),
        Rule::new("values.td", 88, "legal for [s64]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_AND),
          Subject::Opcode(G_OR), Subject::Opcode(G_XOR), Subject::Opcode(G_MUL), Subject::Opcode(G_UMULH),
          Subject::Opcode(G_UDIV), Subject::Opcode(G_SDIV), Subject::Opcode(G_UREM), Subject::Opcode(G_SREM)], rules: &[
        Rule::new("integers.td", 4, "legal for Words",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_WORDS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("integers.td", 8, "legal for if LlvmSelector then [s8] else Words",
            Step::Legal, Call(B::In,
                &[TypeAt(0), Call(B::If, &[On(21), Call(B::List, &[Ty(Type::scalar(8))]), Use(&D_WORDS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO), Subject::Opcode(G_USUBO)], rules: &[
        Rule::new("integers.td", 12, "legal for Words * [s8]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(8))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDE), Subject::Opcode(G_USUBE)], rules: &[
        Rule::new("integers.td", 16, "legal for Words * [s8] if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(8))]), Int(1)])]),
                  Call(B::Not, &[On(21)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SADDO), Subject::Opcode(G_SSUBO), Subject::Opcode(G_SADDE),
          Subject::Opcode(G_SSUBE), Subject::Opcode(G_UMULO), Subject::Opcode(G_SMULO)], rules: &[
        Rule::new("integers.td", 20, "legal for Words * [s8] if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(8))]), Int(1)])]),
                  Call(B::Not, &[On(21)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("integers.td", 24, "legal for [s8] * (Words + Pointers)",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(8))]),
                      Call(B::Concat, &[Use(&D_WORDS, &[]), Use(&D_POINTERS, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR),
          Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("integers.td", 29, "legal for Words * [s8]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_WORDS, &[]), Call(B::List, &[Ty(Type::scalar(8))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSHL), Subject::Opcode(G_FSHR)], rules: &[
        Rule::new("integers.td", 33, "legal for [s32, word] * [s8]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])]), Call(B::List, &[Ty(Type::scalar(8))]),
                      Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("integers.td", 37, "legal for [s32, word]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("integers.td", 41, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[On(4), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]), Call(B::In, &[TypeAt(1), Use(&D_WIDE, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("integers.td", 41, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[On(5), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]), Call(B::In, &[TypeAt(1), Use(&D_WIDE, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 41, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[On(6), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]), Call(B::In, &[TypeAt(1), Use(&D_WIDE, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 41, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Bool(true), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]), Call(B::In, &[TypeAt(1), Use(&D_WIDE, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 41, "legal if has && type0 == type1 && type0 in Wide && type1 in Wide",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]), Call(B::In, &[TypeAt(1), Use(&D_WIDE, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("integers.td", 54, "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)",
            Step::Rewrite(&P0), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 55, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT",
            Step::Rewrite(&P1), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[On(21), On(22)]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                              Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), Call(B::Not, &[On(5)])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 56, "rewrite (x) => lowest(x.width, x)",
            Step::Rewrite(&P2), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("integers.td", 54, "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)",
            Step::Rewrite(&P3), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("integers.td", 55, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT",
            Step::Rewrite(&P4), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[On(21), On(22)]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                              Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), Call(B::Not, &[On(5)])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("integers.td", 56, "rewrite (x) => lowest(x.width, x)",
            Step::Rewrite(&P5), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])])),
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
                      Call(B::Product, &[Use(&D_X87FLOATS, &[]), Use(&D_X87FLOATS, &[]), Int(1)])]), On(21)])),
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
              Call(B::In, &[TypeAt(0), Call(B::If, &[On(21), Use(&D_EXTENDED, &[]), Use(&D_X87FLOATS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("floats.td", 26, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("floats.td", 27, "legal for [s8] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(8))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("floats.td", 31, "legal for SseFloats * SseFloats + X87Floats * X87Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Concat, &[
                      Call(B::Product, &[Use(&D_SSEFLOATS, &[]), Use(&D_SSEFLOATS, &[]), Int(1)]),
                      Call(B::Product, &[Use(&D_X87FLOATS, &[]), Use(&D_X87FLOATS, &[]), Int(1)])])])),
        Rule::new("floats.td", 33, "legal for Floats * Floats if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])]),
                  Call(B::Not, &[On(21)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP)], rules: &[
        Rule::new("floats.td", 45, "legal for SseFloats * [s32, word]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product,
                    &[Use(&D_SSEFLOATS, &[]), Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])]), Int(1)])])),
        Rule::new("floats.td", 46, "custom load_integer for X87Floats * [s16, s32, s64]",
            Step::Custom("load_integer"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Use(&D_X87FLOATS, &[]),
                      Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("floats.td", 49, "legal for [s32, word] * SseFloats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product,
                    &[Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])]), Use(&D_SSEFLOATS, &[]), Int(1)])])),
        Rule::new("floats.td", 50, "custom store_integer for [s16, s32, s64] * X87Floats",
            Step::Custom("store_integer"), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
                      Use(&D_X87FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("floats.td", 53, "legal for SseFloats * [s32, word] if AVX512F",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                          Use(&D_SSEFLOATS, &[]), Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])]),
                          Int(1)])]), On(14)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("floats.td", 56, "legal for [s32, word] * SseFloats if AVX512F",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                          Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])]), Use(&D_SSEFLOATS, &[]),
                          Int(1)])]), On(14)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINNUM), Subject::Opcode(G_FMAXNUM)], rules: &[
        Rule::new("floats.td", 62, "libcall",
            Step::Libcall, Call(B::And, &[Call(B::And, &[On(21), Call(B::In, &[TypeAt(0), Use(&D_X87FLOATS, &[])])]),
                  Call(B::Not, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(80))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMINIMUM), Subject::Opcode(G_FMAXIMUM), Subject::Opcode(G_FMINIMUMNUM),
          Subject::Opcode(G_FMAXIMUMNUM), Subject::Opcode(G_FMINNUM_IEEE), Subject::Opcode(G_FMAXNUM_IEEE)], rules: &[
        Rule::new("floats.td", 65,
            "unsupported \"LLVM's selector cannot choose between two singles or doubles on the x87\"",
            Step::Unsupported("LLVM's selector cannot choose between two singles or doubles on the x87"), Call(B::And,
                &[Call(B::And, &[On(21), Call(B::In, &[TypeAt(0), Use(&D_X87FLOATS, &[])])]),
                  Call(B::Not, &[Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(80))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("floats.td", 72, "legal for SseFloats if FMA",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::In, &[TypeAt(0), Use(&D_SSEFLOATS, &[])])]),
                  On(13)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUNDEVEN)],
        rules: &[
        Rule::new("floats.td", 75, "legal for SseFloats if SSE41",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::In, &[TypeAt(0), Use(&D_SSEFLOATS, &[])])]),
                  On(10)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INTRINSIC_LRINT), Subject::Opcode(G_INTRINSIC_LLRINT)], rules: &[
        Rule::new("floats.td", 78, "legal for [s32, word] * SseFloats",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32)), Use(&D_WORD, &[])]),
                          Use(&D_SSEFLOATS, &[]), Int(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("floats.td", 87, "custom get_rounding if has_x87",
            Step::Custom("get_rounding"), Use(&D_HAS_X87, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("floats.td", 90, "custom set_rounding if has_x87",
            Step::Custom("set_rounding"), Use(&D_HAS_X87, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 48, "unsupported \"the thread-local variables of x32 and of Darwin on i386 are not \
            described\" if X32 || (Darwin && !X64)",
            Step::Unsupported("the thread-local variables of x32 and of Darwin on i386 are not described"),
              Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Or, &[On(27), Call(B::And, &[On(28), Call(B::Not, &[On(22)])])])])),
        Rule::new("globals.td", 49, "emit ByDescriptor if Darwin",
            Step::Emit(Use(&D_BYDESCRIPTOR, &[])), Call(B::And, &[Call(B::And, &[
                      Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), On(28)])),
        Rule::new("globals.td", 50, "emit LocalExec if is_local_exec",
            Step::Emit(Use(&D_LOCALEXEC, &[])), Call(B::And, &[Call(B::And, &[Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Use(&D_IS_LOCAL_EXEC, &[])])),
        Rule::new("globals.td", 51, "emit InitialExec if is_initial_exec",
            Step::Emit(Use(&D_INITIALEXEC, &[])), Call(B::And, &[Call(B::And, &[
                      Call(B::Global, &[Str("thread_local")]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Use(&D_IS_INITIAL_EXEC, &[])])),
        Rule::new("globals.td", 52, "emit GeneralDynamic",
            Step::Emit(Use(&D_GENERALDYNAMIC, &[])), Call(B::And,
                &[Call(B::Global, &[Str("thread_local")]), Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.thread.pointer")], rules: &[
        Rule::new("globals.td", 56, "emit thread_pointer(\"%0\") if is_elf",
            Step::Emit(Use(&D_THREAD_POINTER, &[Str("%0")])), Use(&D_IS_ELF, &[])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("globals.td", 69, "emit from_table(Here, \"x86-dllimport\") if global(\"dllimport\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Use(&D_HERE, &[]), Str("x86-dllimport")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                          Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), On(29)]),
                  Call(B::Global, &[Str("dllimport")])])),
        Rule::new("globals.td", 70,
            "emit from_table(Here, \"x86-coffstub\") if has_coff_stub && !global(\"dso_local\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Use(&D_HERE, &[]), Str("x86-coffstub")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                          Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), On(29)]),
                  Call(B::And, &[Use(&D_HAS_COFF_STUB, &[]), Call(B::Not, &[Call(B::Global, &[Str("dso_local")])])])])),
        Rule::new("globals.td", 71, "emit \"%0:gr64 = MOV64ri {0}\" if may_be_far",
            Step::Emit(Str("%0:gr64 = MOV64ri {0}")), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                          Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), On(29)]),
                  Use(&D_MAY_BE_FAR, &[])])),
        Rule::new("globals.td", 73,
            "emit from_table(\"$rip\", \"x86-gotpcrel-norelax\") if TaggedGlobals && !global(\"function\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("$rip"), Str("x86-gotpcrel-norelax")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                              Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Call(B::Not, &[On(29)])]),
                      On(22)]), Call(B::And, &[On(85), Call(B::Not, &[Call(B::Global, &[Str("function")])])])])),
        Rule::new("globals.td", 74,
            "emit \"%0:gr64 = MOV64ri {0}\" if may_be_far && !(PositionIndependent || Darwin || X32)",
            Step::Emit(Str("%0:gr64 = MOV64ri {0}")), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                              Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Call(B::Not, &[On(29)])]),
                      On(22)]), Call(B::And, &[Use(&D_MAY_BE_FAR, &[]),
                      Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(71), On(28)]), On(27)])])])])),
        Rule::new("globals.td", 75,
            "emit from_table(\"$rip\", \"x86-gotpcrel\") if may_be_far || !global(\"dso_local\") || global(\"ifunc\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("$rip"), Str("x86-gotpcrel")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                              Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Call(B::Not, &[On(29)])]),
                      On(22)]), Call(B::Or, &[
                      Call(B::Or, &[Use(&D_MAY_BE_FAR, &[]), Call(B::Not, &[Call(B::Global, &[Str("dso_local")])])]),
                      Call(B::Global, &[Str("ifunc")])])])),
        Rule::new("globals.td", 76,
            "emit (\"%0:gr64 = LEA64r $rip, 1, $noreg, {0}, $noreg\") if (KernelCodeModel || MediumCodeModel) && !X32",
            Step::Emit(Str("%0:gr64 = LEA64r $rip, 1, $noreg, {0}, $noreg")), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                              Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]), Call(B::Not, &[On(29)])]),
                      On(22)]), Call(B::And, &[Call(B::Or, &[On(77), On(84)]), Call(B::Not, &[On(27)])])])),
        Rule::new("globals.td", 78,
            "unsupported \"position-independent code for Darwin on i386 is not described\" if PositionIndependent",
            Step::Unsupported("position-independent code for Darwin on i386 is not described"), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                                  Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                              Call(B::Not, &[On(29)])]), Call(B::Not, &[On(22)])]), On(28)]), On(71)])),
        Rule::new("globals.td", 79, "emit from_table(\"$noreg\", \"x86-darwin-nonlazy\") if !global(\"dso_local\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("$noreg"), Str("x86-darwin-nonlazy")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                                  Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                              Call(B::Not, &[On(29)])]), Call(B::Not, &[On(22)])]), On(28)]),
                  Call(B::Not, &[Call(B::Global, &[Str("dso_local")])])])),
        Rule::new("globals.td", 81,
            "emit from_table(\"{global_base}\", \"x86-got\") if !global(\"dso_local\") || global(\"ifunc\")",
            Step::Emit(Use(&D_FROM_TABLE, &[Str("{global_base}"), Str("x86-got")])), Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                      Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                                      Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                                  Call(B::Not, &[On(29)])]), Call(B::Not, &[On(22)])]), Call(B::Not, &[On(28)])]),
                      On(71)]), Call(B::Or,
                    &[Call(B::Not, &[Call(B::Global, &[Str("dso_local")])]), Call(B::Global, &[Str("ifunc")])])])),
        Rule::new("globals.td", 82, "emit (\"%0:gr32 = LEA32r \" + at(\"{global_base}\", \"x86-gotoff\"))",
            Step::Emit(Call(B::Join,
                  &[Str("%0:gr32 = LEA32r "), Use(&D_AT, &[Str("{global_base}"), Str("x86-gotoff")])])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::Not, &[Call(B::Global, &[Str("thread_local")])]),
                                  Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])])]),
                              Call(B::Not, &[On(29)])]), Call(B::Not, &[On(22)])]), Call(B::Not, &[On(28)])]),
                  On(71)])),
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
                          Use(&D_IS_SEGMENT, &[TypeAt(1)]), Call(B::In, &[TypeAt(0), Call(B::Concat,
                                &[Use(&D_WORDS, &[]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])])]),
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
                      Call(B::And, &[Use(&D_IS_SEGMENT, &[TypeAt(1)]), Call(B::In, &[TypeAt(0), Call(B::Concat,
                                &[Use(&D_WORDS, &[]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 27, "legal for Pointers * [offset]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_POINTERS, &[]), Call(B::List, &[Use(&D_OFFSET, &[])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 30, "legal if type0 in [s1] + Words && type0.bits <= offset.bits && type1 in Pointers",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::In,
                        &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_WORDS, &[])])]),
                      Call(B::LessOrEqual, &[Call(B::Bits, &[TypeAt(0)]), Call(B::Bits, &[Use(&D_OFFSET, &[])])])]),
                  Call(B::In, &[TypeAt(1), Use(&D_POINTERS, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 39, "lower if is_exact && type0 in Words + Pointers && mem.ordering == seq_cst",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::And, &[Use(&D_IS_EXACT, &[]),
                      Call(B::In, &[TypeAt(0), Call(B::Concat, &[Use(&D_WORDS, &[]), Use(&D_POINTERS, &[])])])]),
                  Call(B::Equal, &[Call(B::Ordering, &[]), Int(6)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 42, "legal if is_exact && type0 in Words + Pointers",
            Step::Legal, Call(B::And, &[Use(&D_IS_EXACT, &[]),
                  Call(B::In, &[TypeAt(0), Call(B::Concat, &[Use(&D_WORDS, &[]), Use(&D_POINTERS, &[])])])])),
        Rule::new("memory.td", 43, "legal if is_exact && type0 in Extended && !mem.atomic",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, &[TypeAt(0), Use(&D_EXTENDED, &[])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
        Rule::new("memory.td", 44, "custom access_long if is_exact && type0 in Long && !mem.atomic",
            Step::Custom("access_long"), Call(B::And, &[
                  Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, &[TypeAt(0), Use(&D_LONG, &[])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("memory.td", 47,
            "legal if is_whole && type0 in Wide && mem.bits in [8, 16, 32] && mem.bits < type0.bits && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_WHOLE, &[]), Call(B::In, &[TypeAt(0), Use(&D_WIDE, &[])])]),
                          Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16), Int(32)])])]),
                      Call(B::Less, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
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
              Call(B::And, &[Call(B::And, &[Use(&D_IS_LOCKED, &[]), On(21)]), Call(B::Not, &[On(48)])])),
        Rule::new("memory.td", 67, "legal if is_locked && !Cpu386",
            Step::Legal, Call(B::And,
                &[Call(B::Not, &[On(21)]), Call(B::And, &[Use(&D_IS_LOCKED, &[]), Call(B::Not, &[On(48)])])])),
        Rule::new("memory.td", 68, "legal if is_exact && type0 == s(2 * word.bits) && (if X64 then CX16 else CX8)",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[Call(B::And, &[Use(&D_IS_EXACT, &[]),
                          Call(B::Equal, &[TypeAt(0), Call(B::Scalar,
                                &[Call(B::Multiply, &[Int(2), Call(B::Bits, &[Use(&D_WORD, &[])])])])])]),
                      Call(B::If, &[On(22), On(3), On(2)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 77, "lower (ordering, scope) => MEMBARRIER() if ordering in 4..8 && scope in 0..2 && \
            (ordering != seq_cst_fence || scope == single_thread)",
            Step::Rewrite(&P7), On(21)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 78, "lower (ordering, scope) => MFENCE() if SSE2",
            Step::Rewrite(&P8), Call(B::And, &[On(21), On(8)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 79, "custom select_fence",
            Step::Custom("select_fence"), On(21)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PREFETCH)], rules: &[
        Rule::new("memory.td", 85, "legal for Pointers if SSE && !LlvmSelector",
            Step::Legal, Call(B::And,
                &[Call(B::In, &[TypeAt(0), Use(&D_POINTERS, &[])]), Call(B::And, &[On(7), Call(B::Not, &[On(21)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_VAARG)], rules: &[
        Rule::new("memory.td", 89, "unsupported \"a System V `va_list` depends on the class of the argument, which only \
            a front end knows\" if X64 && !Windows",
            Step::Unsupported("a System V `va_list` depends on the class of the argument, which only a front end \
                knows"), Call(B::And, &[On(22), Call(B::Not, &[On(29)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DYN_STACKALLOC)], rules: &[
        Rule::new("memory.td", 94, "unsupported \"`split-stack` needs a call that allocates a new segment, which is not \
            described\" if SplitsStack",
            Step::Unsupported("`split-stack` needs a call that allocates a new segment, which is not described"),
              On(86)),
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
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Call(B::In, &[TypeAt(1), Use(&D_POINTERS, &[])])]),
                          Call(B::IsVector, &[Call(B::MemoryType, &[])])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONCAT_VECTORS)], rules: &[
        Rule::new("vectors.td", 27, "legal if is_part(type1, type0) && (type0.bits == 256 || AVX)",
            Step::Legal, Call(B::And, &[Use(&D_IS_PART, &[TypeAt(1), TypeAt(0)]),
                  Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(256)]), On(11)])])),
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
                      Call(B::Not, &[Call(B::Equal, &[TypeAt(1), TypeAt(0)])])]), Call(B::Equal,
                    &[Call(B::Remainder, &[Call(B::Immediate, &[Int(1)]), Call(B::Bits, &[TypeAt(0)])]), Int(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("vectors.td", 43, "legal if in_register(type0) && type1 in Words && !lanes_need_memory",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Call(B::In, &[TypeAt(1), Use(&D_WORDS, &[])])]),
                  Call(B::Not, &[Use(&D_LANES_NEED_MEMORY, &[])])])),
        Rule::new("vectors.td", 44, "legal if is_row(type0) && type1 in Pointers",
            Step::Legal,
              Call(B::And, &[Use(&D_IS_ROW, &[TypeAt(0)]), Call(B::In, &[TypeAt(1), Use(&D_POINTERS, &[])])])),
        Rule::new("vectors.td", 45, "custom join_lanes if in_register(type0)",
            Step::Custom("join_lanes"), Use(&D_IN_REGISTER, &[TypeAt(0)])),
        Rule::new("vectors.td", 47, "legal if has_lanes(type0) && type0.bits == 128 && uses_xmm",
            Step::Legal, Call(B::And, &[Call(B::And,
                    &[Use(&D_HAS_LANES, &[TypeAt(0)]), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(128)])]),
                  Use(&D_USES_XMM, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("vectors.td", 50,
            "custom cut_lanes if in_register(type1) && type0 == type1.element && lanes_need_memory",
            Step::Custom("cut_lanes"), Call(B::And, &[Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(1)]),
                      Call(B::Equal, &[TypeAt(0), Call(B::Element, &[TypeAt(1)])])]), Use(&D_LANES_NEED_MEMORY, &[])])),
        Rule::new("vectors.td", 51, "legal if is_row(type1) && type0 == type1.element && type0.bits >= 8",
            Step::Legal, Call(B::And, &[Call(B::And,
                    &[Use(&D_IS_ROW, &[TypeAt(1)]), Call(B::Equal, &[TypeAt(0), Call(B::Element, &[TypeAt(1)])])]),
                  Call(B::GreaterOrEqual, &[Call(B::Bits, &[TypeAt(0)]), Int(8)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_EXTRACT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 54, "lower through_memory if in_register(type1) && lanes_need_memory && !is_const(1)",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(1)]), Use(&D_LANES_NEED_MEMORY, &[])]),
                  Call(B::Not, &[Call(B::IsConstant, &[Int(1)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_INSERT_VECTOR_ELT)], rules: &[
        Rule::new("vectors.td", 57, "lower through_memory if in_register(type0) && lanes_need_memory && !is_const(2)",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Use(&D_LANES_NEED_MEMORY, &[])]),
                  Call(B::Not, &[Call(B::IsConstant, &[Int(2)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("vectors.td", 61, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Use(&D_IN_REGISTER, &[TypeAt(1)])]),
                  Call(B::Not, &[On(21)])])),
        Rule::new("vectors.td", 62, "custom reload",
            Step::Custom("reload"),
              Call(B::And, &[Use(&D_IN_REGISTER, &[TypeAt(0)]), Use(&D_IN_REGISTER, &[TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB)], rules: &[
        Rule::new("vectors.td", 71, "legal if of_integers(type0)",
            Step::Legal, Use(&D_OF_INTEGERS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDSAT), Subject::Opcode(G_SADDSAT), Subject::Opcode(G_USUBSAT),
          Subject::Opcode(G_SSUBSAT), Subject::Opcode(G_UAVGCEIL)], rules: &[
        Rule::new("vectors.td", 74, "legal if of_integers(type0) && lane in [s8, s16]",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]),
                  Call(B::In, &[Use(&D_LANE, &[]), Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL)], rules: &[
        Rule::new("vectors.td", 77, "legal if of_integers(type0) && (lane == s16 || (lane == s32 && SSE41) || (lane == \
            s64 && AVX512DQ && of_evex(type0)))",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::Or, &[Call(B::Or, &[
                          Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(16))]),
                          Call(B::And, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(32))]), On(10)])]),
                      Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))]), On(17)]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("vectors.td", 80, "legal if of_integers(type0) && lane == s16",
            Step::Legal, Call(B::And,
                &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(16))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX), Subject::Opcode(G_UMIN),
          Subject::Opcode(G_UMAX)], rules: &[
        Rule::new("vectors.td", 84,
            "legal if of_integers(type0) && (if lane == s64 then of_evex(type0) else SSE41 || lane == oldest)",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::If, &[
                      Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))]), Use(&D_OF_EVEX, &[TypeAt(0)]),
                      Call(B::Or, &[On(10), Call(B::Equal, &[Use(&D_LANE, &[]), Use(&D_OLDEST, &[])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ABS)], rules: &[
        Rule::new("vectors.td", 87, "legal if of_integers(type0) && (if lane == s64 then of_evex(type0) else SSSE3)",
            Step::Legal, Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Call(B::If, &[
                      Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))]), Use(&D_OF_EVEX, &[TypeAt(0)]),
                      On(9)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTL), Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("vectors.td", 91,
            "legal if has && type0 == type1 && of_evex(type0) && of_evex(type1) && lane in [s32, s64]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Bool(true), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])]), Use(&D_OF_EVEX, &[TypeAt(1)])]),
                  Call(B::In, &[Use(&D_LANE, &[]), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("vectors.td", 91,
            "legal if has && type0 == type1 && of_evex(type0) && of_evex(type1) && lane in [s32, s64]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[On(16), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])]), Use(&D_OF_EVEX, &[TypeAt(1)])]),
                  Call(B::In, &[Use(&D_LANE, &[]), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("vectors.td", 91,
            "legal if has && type0 == type1 && of_evex(type0) && of_evex(type1) && lane in [s32, s64]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[On(19), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])]), Use(&D_OF_EVEX, &[TypeAt(1)])]),
                  Call(B::In, &[Use(&D_LANE, &[]), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("vectors.td", 98, "legal if of_integers(type0) && in_register(type1) && type0.bits == 2 * type1.bits",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Use(&D_OF_INTEGERS, &[TypeAt(0)]), Use(&D_IN_REGISTER, &[TypeAt(1)])]), Call(B::Equal,
                    &[Call(B::Bits, &[TypeAt(0)]), Call(B::Multiply, &[Int(2), Call(B::Bits, &[TypeAt(1)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FSQRT)], rules: &[
        Rule::new("vectors.td", 104, "legal if of_floats(type0)",
            Step::Legal, Use(&D_OF_FLOATS, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("vectors.td", 107, "legal if of_floats(type0) && FMA",
            Step::Legal, Call(B::And, &[Use(&D_OF_FLOATS, &[TypeAt(0)]), On(13)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT)], rules: &[
        Rule::new("vectors.td", 110,
            "legal if of_floats(type0) && of_floats(type1) && lane == s64 && type1.element == s32",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_OF_FLOATS, &[TypeAt(0)]), Use(&D_OF_FLOATS, &[TypeAt(1)])]),
                      Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))])]),
                  Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("vectors.td", 114, "legal if lane == s32 && (opcode == G_SITOFP || of_evex(type0))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_FLOATS, &[TypeAt(0)])]),
                          Use(&D_OF_FLOATS, &[TypeAt(1)])]), On(8)]), Call(B::And, &[
                      Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(32))]), Call(B::Or, &[
                          Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_SITOFP)]),
                          Use(&D_OF_EVEX, &[TypeAt(0)])])])])),
        Rule::new("vectors.td", 115, "legal if lane == s64 && AVX512DQ && of_evex(type0)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_FLOATS, &[TypeAt(0)])]),
                          Use(&D_OF_FLOATS, &[TypeAt(1)])]), On(8)]), Call(B::And, &[
                      Call(B::And, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))]), On(17)]),
                      Use(&D_OF_EVEX, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("vectors.td", 123, "legal if type0 == type1 && of_integers(type0) && of_integers(type1) && type1.bits \
            < 512 && (AVX || lane != s64)",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And,
                                &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_INTEGERS, &[TypeAt(0)])]),
                              Use(&D_OF_INTEGERS, &[TypeAt(1)])]),
                          Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Int(512)])]), Call(B::Or,
                        &[On(11), Call(B::Not, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("vectors.td", 126,
            "legal if type0 == type1 && of_floats(type0) && of_floats(type1) && type1.bits < 512 && SSE2",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And,
                                &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_FLOATS, &[TypeAt(0)])]),
                              Use(&D_OF_FLOATS, &[TypeAt(1)])]),
                          Call(B::Less, &[Call(B::Bits, &[TypeAt(1)]), Int(512)])]), On(8)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("vectors.td", 130, "legal if AVX2 && (lane == s32 || (lane == s64 && opcode != G_ASHR))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_INTEGERS, &[TypeAt(0)])]),
                          Use(&D_OF_INTEGERS, &[TypeAt(1)])])]), Call(B::And, &[On(12), Call(B::Or, &[
                          Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(32))]), Call(B::And, &[
                              Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))]),
                              Call(B::Not, &[Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_ASHR)])])])])])])),
        Rule::new("vectors.td", 131, "legal if of_evex(type0) && (lane == s64 || (lane == s16 && AVX512BW))",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_INTEGERS, &[TypeAt(0)])]),
                          Use(&D_OF_INTEGERS, &[TypeAt(1)])])]), Call(B::And, &[Use(&D_OF_EVEX, &[TypeAt(0)]),
                      Call(B::Or, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(64))]),
                          Call(B::And, &[Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(16))]), On(15)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FFLOOR), Subject::Opcode(G_FCEIL), Subject::Opcode(G_FRINT),
          Subject::Opcode(G_FNEARBYINT), Subject::Opcode(G_INTRINSIC_TRUNC), Subject::Opcode(G_INTRINSIC_ROUNDEVEN)],
        rules: &[
        Rule::new("vectors.td", 135, "legal if of_floats(type0) && SSE41",
            Step::Legal,
              Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[Use(&D_OF_FLOATS, &[TypeAt(0)]), On(10)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI)], rules: &[
        Rule::new("vectors.td", 138,
            "legal if type0 == type1 && of_floats(type0) && of_floats(type1) && SSE2 && lane == s32",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And,
                                &[Call(B::Equal, &[TypeAt(0), TypeAt(1)]), Use(&D_OF_FLOATS, &[TypeAt(0)])]),
                              Use(&D_OF_FLOATS, &[TypeAt(1)])]), On(8)]),
                      Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("vectors.td", 141,
            "legal if of_floats(type0) && of_floats(type1) && lane == s32 && type1.element == s64",
            Step::Legal, Call(B::And, &[Call(B::Not, &[On(21)]), Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_OF_FLOATS, &[TypeAt(0)]), Use(&D_OF_FLOATS, &[TypeAt(1)])]),
                          Call(B::Equal, &[Use(&D_LANE, &[]), Ty(Type::scalar(32))])]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(1)]), Ty(Type::scalar(64))])])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.x86.sse2.psad.bw"), Subject::Intrinsic("llvm.x86.avx2.psad.bw"),
          Subject::Intrinsic("llvm.x86.avx512.psad.bw.512")], rules: &[
        Rule::new("x86.td", 97, "lower if LlvmSelector",
            Step::Lower(Method::Usual), On(21)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.experimental.vp.*"),
          Subject::Intrinsic("llvm.experimental.get.vector.length"),
          Subject::Intrinsic("llvm.experimental.vector.partial.reduce.add")], rules: &[
        Rule::new("generic-intrinsics.td", 24, "lower",
            Step::Lower(Method::Usual), Bool(true)),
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
            Step::Unsupported("no lowering is known for this intrinsic, and LLVM's selector does not take it"), On(21)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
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
];

static D_HAS_LONG_POINTERS: Definition = Definition { name: "has_long_pointers",
    body: Call(B::And, &[On(22), Call(B::Not, &[On(27)])]) };
static D_SEGMENTS: Definition = Definition { name: "Segments", body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]),
        Str("-p256:64:64-p257:64:64-p258:64:64"), Str("-p256:32:32-p257:32:32-p258:32:32")]) };
static D_IS_SOFT: Definition = Definition { name: "is_soft", body: Call(B::Or, &[On(20), On(30)]) };
static D_HAS_X87: Definition = Definition { name: "has_x87",
    body: Call(B::And, &[On(0), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(67), Call(B::And, &[On(66), On(68)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(66), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_BYX87: Definition = Definition { name: "ByX87", body: Call(B::List, &[Str("__addxf3"), Str("__subxf3"),
        Str("__mulxf3"), Str("__divxf3"), Str("__eqxf2"), Str("__extendsfxf2"), Str("__extenddfxf2"),
        Str("__truncxfsf2"), Str("__truncxfdf2"), Str("__fixxfsi"), Str("__floatsixf"), Str("__floatunsixf")]) };
static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(66), On(67)]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(69), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(61), On(64)]), On(65)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(62), On(63)]), On(64)]), On(65)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(63)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(63), On(64)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(65), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_INLINEINMSVC: Definition = Definition { name: "InlineInMsvc", body: Call(B::List, &[Str("acosf"),
        Str("asinf"), Str("atanf"), Str("atan2f"), Str("ceilf"), Str("cosf"), Str("coshf"), Str("expf"), Str("floorf"),
        Str("fmodf"), Str("logf"), Str("log10f"), Str("modff"), Str("powf"), Str("sinf"), Str("sinhf"), Str("sqrtf"),
        Str("tanf"), Str("tanhf")]) };
static D_RENAMEDONPLATFORM: Definition = Definition { name: "RenamedOnPlatform", body: Call(B::If, &[On(65),
        Call(B::List,
          &[Call(B::Tuple, &[Str("exp10"), Str("__exp10")]), Call(B::Tuple, &[Str("exp10f"), Str("__exp10f")])]),
        Call(B::List, &[])]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(63)]), On(70)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_SUFFIX: Definition = Definition { name: "Suffix",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("64"), Str("32")]) };
static D_STACK: Definition = Definition { name: "Stack",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str("$rsp"), Str("$esp")]) };
static D_ADJUSTED: Definition = Definition { name: "Adjusted", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Str("implicit-def "), Use(&D_STACK, &[])]),
                Str(", implicit-def $eflags, implicit-def $ssp, implicit ")]), Use(&D_STACK, &[])]),
        Str(", implicit $ssp")]) };
static D_IS_FAR: Definition = Definition { name: "is_far", body: Call(B::And, &[On(22), On(73)]) };
static D_USES_PLT: Definition = Definition { name: "uses_plt",
    body: Call(B::And, &[On(71), Call(B::Not, &[Call(B::Or, &[On(28), On(29)])])]) };
static D_IS_ELF: Definition = Definition { name: "is_elf",
    body: Call(B::Not, &[Call(B::Or, &[On(65), Use(&D_IS_ANY_WINDOWS, &[])])]) };
static D_CALLS_THROUGH_GOT: Definition = Definition { name: "calls_through_got", body: Call(B::If, &[On(22),
        Call(B::Or, &[Call(B::And, &[Use(&D_IS_FAR, &[]), Call(B::Or, &[Use(&D_USES_PLT, &[]), On(28)])]),
            Call(B::And, &[Call(B::And, &[On(74), Use(&D_IS_ELF, &[])]), Call(B::Not, &[On(27)])])]),
        Call(B::And, &[On(74), Use(&D_USES_PLT, &[])])]) };
static D_DIRECT: Definition = Definition { name: "Direct", body: Call(B::Join,
      &[Call(B::If, &[Use(&D_USES_PLT, &[]), Str("target-flags(x86-plt) "), Str("")]), Str("{callee}")]) };
static D_DIRECTCALL: Definition = Definition { name: "DirectCall", body: Call(B::If, &[
        Call(B::And, &[Use(&D_CALLS_THROUGH_GOT, &[]), On(22)]),
        Str("%0:gr64 = MOV64rm $rip, 1, $noreg, target-flags(x86-gotpcrel) {callee}, $noreg; CALL64r %0"), Call(B::If,
          &[Use(&D_CALLS_THROUGH_GOT, &[]),
            Str("%0:gr32 = MOV32rm {global_base}, 1, $noreg, target-flags(x86-got) {callee}, $noreg; CALL32r %0"),
            Call(B::If, &[Use(&D_IS_FAR, &[]), Str("%0:gr64 = MOV64ri {callee}; CALL64r %0"), Call(B::If, &[On(22),
                    Call(B::Join, &[Str("CALL64pcrel32 "), Use(&D_DIRECT, &[])]), Call(B::Join, &[Call(B::Join, &[
                            Call(B::If, &[Use(&D_USES_PLT, &[]), Str("$ebx = COPY {global_base}; "), Str("")]),
                            Str("CALLpcrel32 ")]), Use(&D_DIRECT, &[])])])])])]) };
static D_CALLOPERANDS: Definition = Definition { name: "CallOperands", body: Call(B::Join,
      &[Call(B::Join, &[Str(", {preserved}, implicit "), Use(&D_STACK, &[])]), Str(", implicit $ssp")]) };
static D_USES_XMM: Definition = Definition { name: "uses_xmm",
    body: Call(B::And, &[On(7), Call(B::Not, &[Use(&D_IS_SOFT, &[])])]) };
static D_NEEDS_THUNKS: Definition = Definition { name: "needs_thunks", body: Call(B::Or, &[On(81), On(83)]) };
static D_NOTHUNKS: Definition = Definition { name: "NoThunks",
    body: Str("a jump through a retpoline or an LVI thunk is not described") };
static D_WIDEST_VECTOR: Definition = Definition { name: "widest_vector", body: Call(B::If, &[
        Call(B::Not, &[Use(&D_USES_XMM, &[])]), Int(0),
        Call(B::If, &[On(14), Int(512), Call(B::If, &[On(11), Int(256), Int(128)])])]) };
static D_IS_ODD_VECTOR: Definition = Definition { name: "is_odd_vector", body: Call(B::And, &[
        Call(B::IsVector, &[Bound(0)]), Call(B::Or, &[Call(B::Or, &[
                Call(B::Equal, &[Use(&D_WIDEST_VECTOR, &[]), Int(0)]), Call(B::Not, &[Call(B::In,
                      &[Call(B::Width, &[Bound(0)]), Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])])])]),
            Call(B::And, &[Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Use(&D_WIDEST_VECTOR, &[])]),
                Call(B::Not, &[Call(B::IsPow2, &[Call(B::Bits, &[Bound(0)])])])])])]) };
static D_ODDVECTOR: Definition = Definition { name: "OddVector",
    body: Str("how llc passes this vector of IR is not described") };
static D_IS_SPLIT_VECTOR: Definition = Definition { name: "is_split_vector", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::IsVector, &[Bound(0)]), Call(B::Greater, &[Use(&D_WIDEST_VECTOR, &[]), Int(0)])]),
            Call(B::Greater, &[Call(B::Bits, &[Bound(0)]), Use(&D_WIDEST_VECTOR, &[])])]),
        Call(B::IsPow2, &[Call(B::Bits, &[Bound(0)])])]) };
static D_WIDESTPIECE: Definition = Definition { name: "WidestPiece", body: Call(B::Vector,
      &[Call(B::Divide, &[Call(B::Max, &[Use(&D_WIDEST_VECTOR, &[]), Int(128)]), Int(32)]), Ty(Type::scalar(32))]) };
static D_WIDEST_REGISTERS: Definition = Definition { name: "widest_registers", body: Call(B::Join,
      &[Call(B::If, &[On(14), Str("zmm"), Call(B::If, &[On(11), Str("ymm"), Str("xmm")])]), Bound(0)]) };
static D_AS_VECTOR: Definition = Definition { name: "as_vector", body: Call(B::If, &[Call(B::And, &[Call(B::And, &[
                Call(B::Equal, &[Call(B::Bits, &[Bound(1)]), Bound(0)]),
                Call(B::IsScalar, &[Call(B::Element, &[Bound(1)])])]),
            Call(B::In, &[Call(B::Width, &[Bound(1)]), Call(B::Range, &[Int(8), Int(65)])])]), Bound(1),
        Call(B::Vector, &[Call(B::Divide, &[Bound(0), Int(32)]), Ty(Type::scalar(32))])]) };
static D_IS_SSE_FLOAT: Definition = Definition { name: "is_sse_float", body: Call(B::And, &[
        Call(B::And, &[Use(&D_USES_XMM, &[]), Call(B::IsScalar, &[Bound(0)])]),
        Call(B::Not, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(80)])])]) };
static D_IN_XMM: Definition = Definition { name: "in_xmm",
    body: Call(B::Scalar, &[Call(B::Max, &[Call(B::Bits, &[Bound(0)]), Int(32)])]) };
static D_IS_SHORT_POINTER: Definition = Definition { name: "is_short_pointer", body: Call(B::And, &[
        Call(B::And, &[Call(B::And, &[On(27), On(22)]), Call(B::IsPointer, &[Bound(0)])]),
        Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(32)])]) };
static D_FIRSTVECTORS: Definition = Definition { name: "FirstVectors",
    body: Call(B::If, &[On(28), Str("{0..4}"), Str("{0..3}")]) };
static D_REGPARMS: Definition = Definition { name: "RegParms", body: Call(B::If, &[On(80), Str("eax edx ecx"),
        Call(B::If, &[On(79), Str("eax edx"), Call(B::If, &[On(78), Str("eax"), Str("")])])]) };
static D_WORDS: Definition = Definition { name: "Words", body: Call(B::Concat, &[
        Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32))]),
        Call(B::If, &[On(22), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]) };
static D_POINTERS: Definition = Definition { name: "Pointers", body: Call(B::If, &[Call(B::Or, &[On(21), On(27)]),
        Call(B::List, &[Call(B::Pointer, &[Int(0)])]), Call(B::If, &[On(22), Call(B::List, &[
                Call(B::Pointer, &[Int(0)]), Call(B::Pointer, &[Int(256)]), Call(B::Pointer, &[Int(257)]),
                Call(B::Pointer, &[Int(258)])]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])]) };
static D_EXTENDED: Definition = Definition { name: "Extended",
    body: Call(B::If, &[Use(&D_HAS_X87, &[]), Call(B::List, &[Ty(Type::scalar(80))]), Call(B::List, &[])]) };
static D_WIDE: Definition = Definition { name: "Wide", body: Call(B::Concat, &[
        Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]),
        Call(B::If, &[On(22), Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])])]) };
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
            Call(B::And, &[Call(B::Not, &[On(22)]), Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])]),
            Call(B::List, &[Ty(Type::scalar(64))]), Call(B::List, &[])]), Call(B::If, &[
            Call(B::Equal, &[Use(&D_SSEFLOATS, &[]), Call(B::List, &[])]), Call(B::List, &[]),
            Call(B::List, &[Ty(Type::scalar(128))])])]) };
static D_NEEDS_MEMORY: Definition = Definition { name: "needs_memory", body: Call(B::And, &[
        Call(B::In, &[Bound(0), Use(&D_LONG, &[])]),
        Call(B::Or, &[On(21), Call(B::In, &[Bound(0), Use(&D_X87FLOATS, &[])])])]) };
static D_WORD: Definition = Definition { name: "word",
    body: Call(B::If, &[On(22), Ty(Type::scalar(64)), Ty(Type::scalar(32))]) };
static D_IS_ROW_OF_WORDS: Definition = Definition { name: "is_row_of_words", body: Call(B::And, &[Call(B::And, &[
            Call(B::IsScalar, &[Bound(0)]), Call(B::Or, &[Call(B::IsPow2, &[Call(B::Bits, &[Bound(0)])]),
                Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(96)])])]),
        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]) };
static D_READTIMESTAMP: Definition = Definition { name: "ReadTimeStamp", body: Call(B::Join, &[
        Str("RDTSC implicit-def $rax, implicit-def $rdx; "),
        Str("%1:_(s32) = COPY $eax; %2:_(s32) = COPY $edx; %0:_(s64) = G_MERGE_VALUES %1, %2")]) };
static P0: Pattern = Pattern::new(("integers.td", 54,
      "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)"), Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Constant(Ty(Type::scalar(32)),
                Call(B::Subtract, &[Call(B::Multiply, &[Int(2), Call(B::Width, &[TypeAt(1)])]), Int(1)])),
              Source::Slot(1)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0),
              Source::Constant(TypeAt(0), Call(B::Subtract, &[Call(B::Width, &[TypeAt(1)]), Int(1)]))] },
    ], results: &[Source::Built(1)] });
static P1: Pattern = Pattern::new(("integers.td", 55, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT"),
    Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTLZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                      Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), Call(B::Not, &[On(5)])]),
              Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0),
              Source::Constant(TypeAt(0), Call(B::Subtract, &[Call(B::Width, &[TypeAt(1)]), Int(1)]))] },
    ], results: &[Source::Built(1)] });
static P2: Pattern = Pattern::new(("integers.td", 56, "rewrite (x) => lowest(x.width, x)"), Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSF32rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Constant(Ty(Type::scalar(32)), Call(B::Width, &[TypeAt(1)])), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P3: Pattern = Pattern::new(("integers.td", 54,
      "rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1)"), Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]),
              Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Constant(Ty(Type::scalar(64)),
                Call(B::Subtract, &[Call(B::Multiply, &[Int(2), Call(B::Width, &[TypeAt(1)])]), Int(1)])),
              Source::Slot(1)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0),
              Source::Constant(TypeAt(0), Call(B::Subtract, &[Call(B::Width, &[TypeAt(1)]), Int(1)]))] },
    ], results: &[Source::Built(1)] });
static P4: Pattern = Pattern::new(("integers.td", 55, "rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT"),
    Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTLZ_ZERO_UNDEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                      Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), Call(B::Not, &[On(5)])]),
              Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSR64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(1)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Built(0),
              Source::Constant(TypeAt(0), Call(B::Subtract, &[Call(B::Width, &[TypeAt(1)]), Int(1)]))] },
    ], results: &[Source::Built(1)] });
static P5: Pattern = Pattern::new(("integers.td", 56, "rewrite (x) => lowest(x.width, x)"), Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[On(21), On(22)]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
                  Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]),
              Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
          Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BSF64rr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Constant(Ty(Type::scalar(64)), Call(B::Width, &[TypeAt(1)])), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static D_IS_SHORT_ON_X87: Definition = Definition { name: "is_short_on_x87", body: Call(B::And, &[
        Call(B::And, &[On(21), Call(B::In, &[Bound(0), Use(&D_X87FLOATS, &[])])]),
        Call(B::Not, &[Call(B::Equal, &[Bound(0), Ty(Type::scalar(80))])])]) };
static D_IN_CALL_FRAME: Definition = Definition { name: "in_call_frame", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                    Call(B::Join, &[Call(B::Join, &[Str("ADJCALLSTACKDOWN"), Use(&D_SUFFIX, &[])]),
                                        Str(" 0, 0, 0, ")]), Use(&D_ADJUSTED, &[])]), Str("; ")]), Bound(0)]),
                        Str("; ADJCALLSTACKUP")]), Use(&D_SUFFIX, &[])]), Str(" 0, 0, ")]), Use(&D_ADJUSTED, &[])]),
        Call(B::If, &[On(22), Str("; %0:gr64 = COPY $rax"), Str("; %0:gr32 = COPY $eax")])]) };
static D_AT: Definition = Definition { name: "at", body: Call(B::Join, &[
        Call(B::Join, &[Call(B::Join, &[Bound(1), Str(", 1, $noreg, target-flags(")]), Bound(0)]),
        Str(") {0}, $noreg")]) };
static D_BYDESCRIPTOR: Definition = Definition { name: "ByDescriptor", body: Use(&D_IN_CALL_FRAME, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Str("$rdi = MOV64rm "), Use(&D_AT, &[Str("$rip"), Str("x86-tlvp")])]),
                Str("; CALL64m $rdi, 1, $noreg, 0, $noreg, csr_64_tls_darwin, ")]),
            Str("implicit $rsp, implicit $ssp, implicit-def $rax")])]) };
static D_LOADPOINTER: Definition = Definition { name: "LoadPointer",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Str(":gr64 = MOV64rm "), Str(":gr32 = MOV32rm ")]) };
static D_THREAD_POINTER: Definition = Definition { name: "thread_pointer", body: Call(B::Join, &[
        Call(B::Join, &[Call(B::Join, &[Bound(0), Use(&D_LOADPOINTER, &[])]), Str("$noreg, 1, $noreg, 0, ")]),
        Call(B::If, &[On(22), Str("$fs"), Str("$gs")])]) };
static D_LOCALEXEC: Definition = Definition { name: "LocalExec", body: Call(B::Join, &[
        Call(B::Join, &[Use(&D_THREAD_POINTER, &[Str("%1")]), Str("; ")]), Call(B::If, &[On(22),
            Call(B::Join, &[Str("%0:gr64 = LEA64r "), Use(&D_AT, &[Str("%1"), Str("x86-tpoff")])]),
            Call(B::Join, &[Str("%0:gr32 = LEA32r "), Use(&D_AT, &[Str("%1"), Str("x86-ntpoff")])])])]) };
static D_IS_SHARED_LIBRARY: Definition = Definition { name: "is_shared_library",
    body: Call(B::And, &[On(71), Call(B::Not, &[On(72)])]) };
static D_IS_LOCAL_EXEC: Definition = Definition { name: "is_local_exec", body: Call(B::Or, &[
        Call(B::Global, &[Str("localexec")]),
        Call(B::And, &[Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])]), Call(B::Global, &[Str("dso_local")])])]) };
static D_INITIALEXEC: Definition = Definition { name: "InitialExec", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Use(&D_THREAD_POINTER, &[Str("%1")]), Str("; ")]), Call(B::If, &[On(22),
                Call(B::Join, &[Str("%0:gr64 = ADD64rm %1, "), Use(&D_AT, &[Str("$rip"), Str("x86-gottpoff")])]),
                Call(B::If, &[On(71), Call(B::Join,
                      &[Str("%0:gr32 = ADD32rm %1, "), Use(&D_AT, &[Str("{global_base}"), Str("x86-gotntpoff")])]),
                    Call(B::Join,
                      &[Str("%0:gr32 = ADD32rm %1, "), Use(&D_AT, &[Str("$noreg"), Str("x86-indntpoff")])])])])]),
        Str(", implicit-def $eflags")]) };
static D_IS_INITIAL_EXEC: Definition = Definition { name: "is_initial_exec",
    body: Call(B::Or, &[Call(B::Global, &[Str("initialexec")]), Call(B::Not, &[Use(&D_IS_SHARED_LIBRARY, &[])])]) };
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
                                        On(22), Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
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
            On(22), Call(B::Join, &[
                Call(B::Join, &[Str("TLS_addr64 "), Use(&D_AT, &[Str("$noreg"), Str("x86-tlsgd")])]),
                Use(&D_OVERWRITTEN, &[])]), Call(B::Join, &[
                Str("$ebx = COPY {global_base}; TLS_addr32 $noreg, 1, $ebx, target-flags(x86-tlsgd) {0}, $noreg"),
                Use(&D_OVERWRITTEN, &[])])])]) };
static D_FROM_TABLE: Definition = Definition { name: "from_table", body: Call(B::Join, &[
        Call(B::Join, &[Call(B::Join, &[Str("%0"), Use(&D_LOADPOINTER, &[])]), Use(&D_AT, &[Bound(1), Bound(0)])]),
        Str(" :: (dereferenceable invariant load (p0) from got)")]) };
static D_HERE: Definition = Definition { name: "Here", body: Call(B::If, &[On(22), Str("$rip"), Str("$noreg")]) };
static D_HAS_COFF_STUB: Definition = Definition { name: "has_coff_stub", body: Call(B::Or, &[
        Call(B::Global, &[Str("extern_weak")]), Call(B::And, &[
            Call(B::And, &[Use(&D_IS_MINGW, &[]), Call(B::Global, &[Str("external")])]),
            Call(B::Not, &[Call(B::Global, &[Str("function")])])])]) };
static D_MAY_BE_FAR: Definition = Definition { name: "may_be_far", body: Call(B::And, &[On(22), Call(B::Or, &[On(73),
            Call(B::And, &[Call(B::Not, &[Call(B::Global, &[Str("function")])]),
                Call(B::Or, &[On(84), Call(B::Global, &[Str("code_model")])])])])]) };
static D_IS_SEGMENT: Definition = Definition { name: "is_segment", body: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                Call(B::IsPointer, &[Bound(0)]),
                Call(B::In, &[Call(B::Space, &[Bound(0)]), Call(B::Range, &[Int(256), Int(259)])])]),
            Call(B::Not, &[Call(B::In, &[Bound(0), Use(&D_POINTERS, &[])])])]), Call(B::Not, &[On(27)])]) };
static D_OFFSET: Definition = Definition { name: "offset",
    body: Call(B::If, &[Use(&D_HAS_LONG_POINTERS, &[]), Ty(Type::scalar(64)), Ty(Type::scalar(32))]) };
static D_OFFSET_IN_SEGMENT: Definition = Definition { name: "offset_in_segment", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[
                Call(B::Join, &[Call(B::If, &[On(22), Str("%3:_(s64)"), Str("%3:_(s32)")]), Str(" = G_PTRTOINT ")]),
                Bound(0)]), Call(B::If, &[On(22), Str("; %1:gr64(s64)"), Str("; %1:gr32(s32)")])]),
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
static D_IS_WHOLE: Definition = Definition { name: "is_whole", body: Call(B::And, &[Call(B::And, &[
            Call(B::In, &[TypeAt(1), Use(&D_POINTERS, &[])]),
            Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]), Call(B::Or, &[
            Call(B::Not, &[Call(B::IsAtomic, &[])]),
            Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])])])]) };
static D_IS_EXACT: Definition = Definition { name: "is_exact", body: Call(B::And,
      &[Use(&D_IS_WHOLE, &[]), Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]) };
static D_IS_LOCKED: Definition = Definition { name: "is_locked",
    body: Call(B::And, &[Use(&D_IS_EXACT, &[]), Call(B::In, &[TypeAt(0), Use(&D_WORDS, &[])])]) };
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
static D_ACCUMULATOR: Definition = Definition { name: "Accumulator", body: Call(B::If, &[
        Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(8)]), Str("$al"), Call(B::If, &[
            Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(16)]), Str("$ax"),
            Call(B::If, &[Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(32)]), Str("$eax"), Str("$rax")])])]) };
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
    ], guard: On(21), condition: Call(B::And, &[Call(B::And, &[
              Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(4), Int(8)])]),
              Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Call(B::Range, &[Int(0), Int(2)])])]), Call(B::Or, &[
              Call(B::Not, &[Call(B::Equal, &[Call(B::ValueOf, &[Int(0)]), Use(&D_SEQ_CST_FENCE, &[])])]),
              Call(B::Equal, &[Call(B::ValueOf, &[Int(1)]), Use(&D_SINGLE_THREAD, &[])])])]) },
    RightSide { steps: &[
        Build { head: Head::Target("MEMBARRIER"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P8: Pattern = Pattern::new(("memory.td", 78, "lower (ordering, scope) => MFENCE() if SSE2"), Role::Lower,
    LeftSide { slots: &[Slot { name: "ordering", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "scope", kind: SlotKind::Immediate, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::And, &[On(21), On(8)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MFENCE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static D_HAS_LANES: Definition = Definition { name: "has_lanes", body: Call(B::And, &[Call(B::IsFixed, &[Bound(0)]),
        Call(B::In, &[Call(B::Element, &[Bound(0)]), Call(B::List,
              &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]) };
static D_IN_REGISTER: Definition = Definition { name: "in_register", body: Call(B::And, &[
        Call(B::And, &[Call(B::Not, &[On(20)]), Use(&D_HAS_LANES, &[Bound(0)])]), Call(B::Or, &[Call(B::Or, &[
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(128)]), Call(B::Or, &[On(8),
                        Call(B::And,
                          &[On(7), Call(B::Equal, &[Call(B::Element, &[Bound(0)]), Ty(Type::scalar(32))])])])]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(256)]), On(11)])]),
            Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(512)]), On(14)])])]) };
static D_IS_ROW: Definition = Definition { name: "is_row", body: Call(B::And, &[
        Call(B::And, &[Call(B::IsFixed, &[Bound(0)]), Call(B::IsPow2, &[Call(B::Bits, &[Bound(0)])])]),
        Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(0)]), Int(512)])]) };
static D_IS_PART: Definition = Definition { name: "is_part", body: Call(B::And, &[
        Call(B::And, &[Use(&D_IN_REGISTER, &[Bound(1)]), Use(&D_IS_ROW, &[Bound(0)])]),
        Call(B::Equal, &[Call(B::Element, &[Bound(1)]), Call(B::Element, &[Bound(0)])])]) };
static D_LANES_NEED_MEMORY: Definition = Definition { name: "lanes_need_memory",
    body: Call(B::Or, &[On(21), Call(B::Not, &[On(10)])]) };
static D_OF_INTEGERS: Definition = Definition { name: "of_integers", body: Call(B::And, &[
        Call(B::And, &[Use(&D_IN_REGISTER, &[Bound(0)]), On(8)]), Call(B::Or, &[Call(B::Or, &[
                Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(128)]),
                Call(B::And, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(256)]), On(12)])]), Call(B::And, &[
                Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(512)]), Call(B::Or, &[On(15),
                    Call(B::GreaterOrEqual, &[Call(B::Bits, &[Call(B::Element, &[Bound(0)])]), Int(32)])])])])]) };
static D_LANE: Definition = Definition { name: "lane", body: Call(B::Element, &[TypeAt(0)]) };
static D_OF_EVEX: Definition = Definition { name: "of_evex", body: Call(B::And, &[
        Call(B::And, &[Use(&D_IN_REGISTER, &[Bound(0)]), On(14)]),
        Call(B::Or, &[Call(B::Equal, &[Call(B::Bits, &[Bound(0)]), Int(512)]), On(18)])]) };
static D_OLDEST: Definition = Definition { name: "oldest", body: Call(B::If, &[
        Call(B::In, &[Call(B::CurrentOpcode, &[]), Call(B::List, &[Op(G_SMIN), Op(G_SMAX)])]), Ty(Type::scalar(16)),
        Ty(Type::scalar(8))]) };
static D_OF_FLOATS: Definition = Definition { name: "of_floats", body: Call(B::And, &[Use(&D_IN_REGISTER, &[Bound(0)]),
        Call(B::In, &[Call(B::Element, &[Bound(0)]), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]) };
static P9: Pattern = Pattern::new(("machine.td", 20, "semantics () => G_FENCE(7, 1)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MFENCE"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(1))] },
    ], results: &[] });
static P10: Pattern = Pattern::new(("machine.td", 24, "semantics () => { G_FENCE(6, 1); G_FENCE(7, 0) }"),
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
static P11: Pattern = Pattern::new(("integers.td", 51,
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
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf,
                  &[Int(0)]), Call(B::Subtract, &[Call(B::Width, &[Call(B::TypeOf, &[Int(2)])]), Int(1)]))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(0), Source::Slot(1), Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P12: Pattern = Pattern::new(("integers.td", 52,
      "semantics lowest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_CTTZ(x))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "for_zero", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("BSF32rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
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
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(0), Source::Slot(1), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P13: Pattern = Pattern::new(("integers.td", 51,
      "semantics highest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_XOR(G_CTLZ(x), x.width - 1))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "for_zero", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("BSR64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(32)), Source::Slot(2),
              Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))] },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf,
                  &[Int(0)]), Call(B::Subtract, &[Call(B::Width, &[Call(B::TypeOf, &[Int(2)])]), Int(1)]))] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(0), Source::Slot(1), Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static P14: Pattern = Pattern::new(("integers.td", 52,
      "semantics lowest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_CTTZ(x))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "for_zero", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("BSF64rr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(32)), Source::Slot(2),
              Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))] },
        Build { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(0), Source::Slot(1), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P15: Pattern = Pattern::new(("floats.td", 38, "semantics (address) => G_SITOFP(G_LOAD<mem.type>(address))"),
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
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P16: Pattern = Pattern::new(("floats.td", 41,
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
static P17: Pattern = Pattern::new(("x86.td", 92, "semantics (x, y) => { let distances = G_BITCAST<type0>(G_ABDU(x, \
      y)); let pairs = G_ADD(G_AND(distances, 0x00ff00ff00ff00ff), G_AND(G_LSHR(distances, 8), 0x00ff00ff00ff00ff)); \
      G_LSHR(G_MUL(pairs, 0x0001000100010001), 48) }"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.sse2.psad.bw"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(64)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(16, Type::scalar(8)))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2), Source::Built(4)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(281479271743489))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(48))] },
    ], results: &[Source::Built(7)] });
static P18: Pattern = Pattern::new(("x86.td", 92, "semantics (x, y) => { let distances = G_BITCAST<type0>(G_ABDU(x, \
      y)); let pairs = G_ADD(G_AND(distances, 0x00ff00ff00ff00ff), G_AND(G_LSHR(distances, 8), 0x00ff00ff00ff00ff)); \
      G_LSHR(G_MUL(pairs, 0x0001000100010001), 48) }"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.avx2.psad.bw"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(64)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(32, Type::scalar(8)))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2), Source::Built(4)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(281479271743489))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(48))] },
    ], results: &[Source::Built(7)] });
static P19: Pattern = Pattern::new(("x86.td", 92, "semantics (x, y) => { let distances = G_BITCAST<type0>(G_ABDU(x, \
      y)); let pairs = G_ADD(G_AND(distances, 0x00ff00ff00ff00ff), G_AND(G_LSHR(distances, 8), 0x00ff00ff00ff00ff)); \
      G_LSHR(G_MUL(pairs, 0x0001000100010001), 48) }"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.x86.avx512.psad.bw.512"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(64)))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(64, Type::scalar(8)))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(3), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(71777214294589695))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(2), Source::Built(4)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(281479271743489))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(48))] },
    ], results: &[Source::Built(7)] });
