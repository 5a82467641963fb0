// Generated from rules/targets/arm.td by `gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table =
    Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&["$cpsr", "$r2", "$r3", "dpr", "gpr", "gprnopc",
          "qpr", "rgpr", "spr", "tgpr"]);

static SWITCHES: &[Switch] = &[
    Switch { trigger: Trigger::Feature, names: "llvm-selector", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "v4t", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "v5t", implies: &[1] },
    Switch { trigger: Trigger::Feature, names: "v6", implies: &[2] },
    Switch { trigger: Trigger::Feature, names: "v8m", implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "v6t2", implies: &[4] },
    Switch { trigger: Trigger::Feature, names: "mclass", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "db", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "perfmon", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "thumb-mode", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "hwdiv", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "hwdiv-arm", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fpregs", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fp64", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "vfp2sp", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "vfp4d16sp", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "neon", implies: &[14, 13] },
    Switch { trigger: Trigger::Feature, names: "soft-float", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "strict-align", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "neonfp", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "execute-only", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "no-movt", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "noarm", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "arm armv4 armv4t armv5* armv6* armv7* armv8* armv9* !*eb",
        implies: &[0] },
    Switch { trigger: Trigger::Triple,
        names: "thumb thumbv4t thumbv5* thumbv6* thumbv7* thumbv8* thumbv9* armv6m armv7m armv7em !*eb",
        implies: &[0, 9, 1] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv4t", implies: &[1] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv5* thumbv5*", implies: &[2] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv6* thumbv6*", implies: &[3] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv8m.base thumbv8m.base", implies: &[4] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv6t2 thumbv6t2", implies: &[5] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv7* thumbv7* armv8* thumbv8* armv9* thumbv9* !*m.base",
        implies: &[5, 7] },
    Switch { trigger: Trigger::DefaultCpu, names: "*m *m.base *m.main !arm", implies: &[6, 7] },
    Switch { trigger: Trigger::DefaultCpu,
        names: "armv7* thumbv7* armv8* thumbv8* armv9* thumbv9* !*m !*m.base !*m.main", implies: &[8] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv7 armv7a armv7l armv7hl armv7ve thumbv7 thumbv7a thumbv7ve",
        implies: &[14, 13] },
    Switch { trigger: Trigger::DefaultCpu, names: "*v7r *v7m *v7em *m.base *m.main", implies: &[10] },
    Switch { trigger: Trigger::DefaultCpu, names: "*v7ve", implies: &[10, 11, 16] },
    Switch { trigger: Trigger::DefaultCpu, names: "armv8* thumbv8* armv9* thumbv9* !*r !*m.base !*m.main",
        implies: &[10, 11, 15, 16] },
    Switch { trigger: Trigger::DefaultCpu, names: "*v8r", implies: &[10, 11, 15] },
    Switch { trigger: Trigger::Attribute, names: "use-soft-float=true", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "arm1020e arm1020t arm1022e arm10e arm10tdmi arm926ej-s arm946e-s arm966e-s \
        arm968e-s arm9e iwmmxt xscale", implies: &[2] },
    Switch { trigger: Trigger::Cpu,
        names: "arm1136j-s arm1176jz-s cortex-m0 cortex-m0plus cortex-m1 mpcorenovfp sc000", implies: &[3] },
    Switch { trigger: Trigger::Cpu, names: "arm1136jf-s arm1176jzf-s mpcore", implies: &[3, 14, 13] },
    Switch { trigger: Trigger::Cpu, names: "arm1156t2-s", implies: &[5] },
    Switch { trigger: Trigger::Cpu, names: "arm1156t2f-s cortex-a8 cortex-a9", implies: &[5, 14, 13] },
    Switch { trigger: Trigger::Cpu,
        names: "arm710t arm720t arm7tdmi arm7tdmi-s arm9 arm920 arm920t arm922t arm940t arm9tdmi ep9312",
        implies: &[1] },
    Switch { trigger: Trigger::Cpu, names: "arm8 arm810 strongarm strongarm110 strongarm1100 strongarm1110",
        implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a12 cortex-a15 cortex-a17 cortex-a7 cortex-m52 cortex-m55 cortex-m7 \
        cortex-m85 krait star-mc3 swift", implies: &[5, 11, 10, 13, 15] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a32 cortex-a35 cortex-a510 cortex-a53 cortex-a55 cortex-a57 \
        cortex-a710 cortex-a72 cortex-a73 cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae \
        cortex-a78c cortex-r52 cortex-r52plus cortex-x1 cortex-x1c cyclone exynos-m3 exynos-m4 exynos-m5 kryo \
        neoverse-n1 neoverse-n2 neoverse-v1", implies: &[5, 11, 10, 15, 16] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a5", implies: &[5, 13, 15] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m23", implies: &[4, 11, 10] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m3 sc300", implies: &[5, 11, 10] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m33 cortex-m35p cortex-m4 star-mc1", implies: &[5, 11, 10, 15] },
    Switch { trigger: Trigger::Cpu, names: "cortex-r4", implies: &[5, 10] },
    Switch { trigger: Trigger::Cpu, names: "cortex-r4f", implies: &[5, 10, 14, 13] },
    Switch { trigger: Trigger::Cpu, names: "cortex-r5 cortex-r7 cortex-r8", implies: &[5, 11, 10, 14, 13] },
    Switch { trigger: Trigger::Cpu, names: "cyclone", implies: &[19] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m0 cortex-m0plus cortex-m1 cortex-m23 cortex-m3 cortex-m33 \
        cortex-m35p cortex-m4 cortex-m52 cortex-m55 cortex-m7 cortex-m85 sc000 sc300 star-mc1 star-mc3",
        implies: &[6, 7] },
    Switch { trigger: Trigger::Cpu, names: "cortex-a12 cortex-a15 cortex-a17 cortex-a32 cortex-a35 cortex-a5 \
        cortex-a510 cortex-a53 cortex-a55 cortex-a57 cortex-a7 cortex-a710 cortex-a72 cortex-a73 cortex-a75 cortex-a76 \
        cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae cortex-a78c cortex-a8 cortex-a9 cortex-r4 cortex-r4f cortex-r5 \
        cortex-r52 cortex-r52plus cortex-r7 cortex-r8 cortex-x1 cortex-x1c cyclone exynos-m3 exynos-m4 exynos-m5 krait \
        kryo neoverse-n1 neoverse-n2 neoverse-v1 swift", implies: &[7, 8] },
    Switch { trigger: Trigger::Feature, names: "aes bf16 crypto dotprod i8mm sha2", implies: &[16] },
    Switch { trigger: Trigger::Feature, names: "armv4t", implies: &[1] },
    Switch { trigger: Trigger::Feature, names: "armv5t armv5te armv5tej iwmmxt iwmmxt2 v5te xscale", implies: &[2] },
    Switch { trigger: Trigger::Feature, names: "armv6 armv6j armv6k armv6kz v6k v6m", implies: &[3] },
    Switch { trigger: Trigger::Feature, names: "armv6-m armv6s-m", implies: &[3, 6, 7] },
    Switch { trigger: Trigger::Feature, names: "armv6t2 cde cdecp0 cdecp1 cdecp2 cdecp3 cdecp4 cdecp5 cdecp6 cdecp7 \
        thumb2 v7 v8 v8.1a v8.1m.main v8.2a v8.3a v8m.main", implies: &[5] },
    Switch { trigger: Trigger::Feature, names: "armv7-a armv7k armv7s", implies: &[5, 7, 8, 14, 13] },
    Switch { trigger: Trigger::Feature, names: "armv7-m armv7e-m armv8-m.main armv8.1-m.main",
        implies: &[5, 6, 7, 11, 10] },
    Switch { trigger: Trigger::Feature, names: "armv7-r", implies: &[5, 7, 8, 10] },
    Switch { trigger: Trigger::Feature, names: "armv7ve", implies: &[5, 7, 8, 11, 10, 16] },
    Switch { trigger: Trigger::Feature, names: "armv8-a armv8.1-a armv8.2-a armv8.3-a armv8.4-a armv8.5-a armv8.6-a \
        armv8.7-a armv8.8-a armv8.9-a armv9-a armv9.1-a armv9.2-a armv9.3-a armv9.4-a armv9.5-a armv9.6-a armv9.7-a",
        implies: &[5, 7, 8, 11, 10, 15, 16] },
    Switch { trigger: Trigger::Feature, names: "armv8-m.base", implies: &[4, 6, 7, 11, 10] },
    Switch { trigger: Trigger::Feature, names: "armv8-r", implies: &[5, 7, 8, 11, 10, 15] },
    Switch { trigger: Trigger::Feature, names: "exynos", implies: &[11, 16] },
    Switch { trigger: Trigger::Feature, names: "fp-armv8 fp-armv8d16 vfp4 vfp4d16", implies: &[13, 15] },
    Switch { trigger: Trigger::Feature, names: "fp-armv8d16sp fp-armv8sp fp16fml fullfp16 vfp4sp", implies: &[15] },
    Switch { trigger: Trigger::Feature, names: "fpregs16 fpregs64", implies: &[12] },
    Switch { trigger: Trigger::Feature, names: "mve", implies: &[5, 12] },
    Switch { trigger: Trigger::Feature, names: "mve.fp", implies: &[5, 15] },
    Switch { trigger: Trigger::Feature,
        names: "v8.4a v8.5a v8.6a v8.7a v8.8a v8.9a v9.1a v9.2a v9.3a v9.4a v9.5a v9.6a v9.7a v9a", implies: &[5, 16] },
    Switch { trigger: Trigger::Feature, names: "vfp2 vfp3 vfp3d16", implies: &[14, 13] },
    Switch { trigger: Trigger::Feature, names: "vfp3d16sp vfp3sp", implies: &[14] },
    Switch { trigger: Trigger::Feature, names: "virtualization", implies: &[11] },
    Switch { trigger: Trigger::IgnoredFeatures, names: "32bit big-endian-instructions 8msecext a12 a15 a17 a32 a35 a5 \
        a53 a55 a57 a7 a72 a73 a75 a76 a77 a78c a8 a9 aapcs-frame-chain aclass acquire-release armv4 avoid-movs-shop \
        avoid-muls avoid-partial-cpsr branch-align-64 cheap-predicable-cpsr clrbhb cortex-a510 cortex-a710 cortex-a78 \
        cortex-a78ae cortex-x1 cortex-x1c crc d32 dfb disable-postra-scheduler dont-widen-vmovs dsp expand-fp-mlx \
        fix-cmse-cve-2021-35465 fix-cortex-a57-aes-1742098 fp16 fpao fuse-aes fuse-literals harden-sls-nocomdat \
        harden-sls-retbr krait kryo lob loop-align m3 m55 m7 m85 mp muxed-units mve1beat mve2beat mve4beat neon-fpmovs \
        neoverse-v1 no-branch-predictor no-bti-at-return-twice no-neg-immediates nonpipelined-vfp pacbti prefer-ishst \
        prefer-vmovsr prof-unpr r4 r5 r52 r52plus r7 ras rclass reserve-r9 ret-addr-stack sb slow-fp-brcc \
        slow-load-D-subreg slow-odd-reg slow-vdup32 slow-vgetlni32 slowfpvfmx slowfpvmlx splat-vfp-neon swift trustzone \
        use-mipipeliner use-misched v7clrex vldn-align vmlx-forwarding vmlx-hazards wide-stride-vfp zcz",
        implies: &[] },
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
    Switch { trigger: Trigger::System, names: "eabi gnueabi musleabi android", implies: &[] },
    Switch { trigger: Trigger::System, names: "eabihf gnueabihf musleabihf", implies: &[] },
    Switch { trigger: Trigger::System, names: "netbsd", implies: &[] },
    Switch { trigger: Trigger::Option, names: "float-abi=hard", implies: &[] },
    Switch { trigger: Trigger::Option, names: "float-abi=soft", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=aapcs target-abi=aapcs-linux", implies: &[] },
    Switch { trigger: Trigger::Option, names: "target-abi=apcs-gnu target-abi=aapcs16", implies: &[] },
    Switch { trigger: Trigger::System, names: "watchos", implies: &[] },
    Switch { trigger: Trigger::Triple, names: "armv7k thumbv7k", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "fullfp16 fp16fml", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "mve mve.fp", implies: &[] },
    Switch { trigger: Trigger::Cpu, names: "cortex-m52 cortex-m55 cortex-m85 star-mc3", implies: &[108] },
    Switch { trigger: Trigger::Feature, names: "bf16", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "long-calls", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "harden-sls-blr", implies: &[] },
    Switch { trigger: Trigger::Attribute, names: "interrupt cmse_nonsecure_entry", implies: &[] },
    Switch { trigger: Trigger::Option, names: "relocation-model=ropi relocation-model=ropi-rwpi", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "atomics-32", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "read-tp-tpidrurw", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "read-tp-tpidruro", implies: &[] },
    Switch { trigger: Trigger::Feature, names: "read-tp-tpidrprw", implies: &[] },
];

static SETTINGS: &[Setting] = &[
    Setting { class: "Machine", field: "vector_booleans", condition: Bool(true), value: Str("zero_or_minus_one") },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("sp") },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true),
        value: Call(B::ShiftLeft, &[Int(1), Int(24)]) },
    Setting { class: "Machine", field: "selects_stack_guard", condition: Bool(true), value: Bool(true) },
    Setting { class: "Machine", field: "unsupported", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[Call(B::Or, &[On(6), On(22)]), Call(B::Not, &[On(9)])]),
            Str("this CPU runs only Thumb code, and the triple asks for ARM"), Str("")]) },
    Setting { class: "Machine", field: "costs", condition: Bool(true), value: Call(B::List, &[
            Call(B::Tuple, &[Op(G_MERGE_VALUES), Int(3)]), Call(B::Tuple, &[Op(G_UNMERGE_VALUES), Int(3)]),
            Call(B::Tuple, &[Op(G_BUILD_VECTOR), Int(3)])]) },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(4) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Call(B::If, &[Use(&D_USES_APCS, &[]),
            Str("APCS"), Call(B::If, &[Call(B::Or, &[On(101), Call(B::And, &[On(99), Call(B::Not, &[On(102)])])]),
                Str("AAPCS_VFP"), Str("AAPCS")])]) },
    Setting { class: "Abi", field: "setup", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Str("ADJCALLSTACKDOWN {size}, 0, "), Use(&D_ALWAYS, &[])]),
            Str(", implicit-def $sp, implicit $sp")]) },
    Setting { class: "Abi", field: "call", condition: Bool(true), value: Call(B::Join, &[Call(B::If, &[On(111),
                Use(&D_FARCALL, &[]), Call(B::If, &[On(9),
                    Call(B::Join, &[Call(B::Join, &[Str("tBL "), Use(&D_ALWAYS, &[])]), Str(", {callee}")]),
                    Str("BL {callee}")])]), Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[Call(B::And, &[On(5), Call(B::Not, &[On(111)])]), Call(B::Not, &[On(86)])]),
            Str("TCRETURNdi {callee}, 0, {preserved}, implicit $sp"), Str("")]) },
    Setting { class: "Abi", field: "destroy", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Str("ADJCALLSTACKUP {size}, -1, "), Use(&D_ALWAYS, &[])]),
            Str(", implicit-def $sp, implicit $sp")]) },
    Setting { class: "Abi", field: "results_before_destroy", condition: Bool(true), value: Bool(true) },
    Setting { class: "Abi", field: "return", condition: Bool(true), value: Call(B::Join, &[
            Call(B::If, &[On(9), Str("tBX_RET "), Call(B::If, &[On(1), Str("BX_RET "), Str("MOVPCLR ")])]),
            Use(&D_ALWAYS, &[])]) },
    Setting { class: "Abi", field: "indirect_call", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Use(&D_CALLEE, &[]), Str(" = COPY {callee}; ")]), Use(&D_BRANCH, &[])]),
            Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "indirect_tail_call", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(5), Call(B::Not, &[On(86)])]),
            Str("%0:tcgpr = COPY {callee}; TCRETURNri %0, 0, {preserved}, implicit $sp"), Str("")]) },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Abi", field: "unsupported_call", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(111), Call(B::Not, &[Use(&D_HAS_ABSOLUTE_ADDRESSES, &[])])]),
            Str("`long-calls` is described only with `movt`, in code that is not position-independent"), Str("")]) },
    Setting { class: "Abi", field: "unsupported_return", condition: Bool(true), value: Call(B::If,
          &[On(113), Str("the return of an `interrupt` handler or of a secure entry is not described"), Str("")]) },
    Setting { class: "Runtime", field: "stack_guard", condition: Bool(true), value: Use(&D_STACKGUARD, &[]) },
    Setting { class: "Runtime", field: "integers", condition: Bool(true), value: Call(B::List, &[Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "floats", condition: Bool(true),
        value: Call(B::List, &[Int(16), Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "long_double", condition: Bool(true), value: Int(64) },
    Setting { class: "Runtime", field: "libm", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "libc", condition: Bool(true), value: Bool(true) },
    Setting { class: "Runtime", field: "atomics", condition: Bool(true),
        value: Call(B::List, &[Int(8), Int(16), Int(32), Int(64)]) },
    Setting { class: "Runtime", field: "missing", condition: Bool(true), value: Call(B::Concat, &[
            Call(B::Concat, &[Call(B::List, &[Str("__truncdfhf2")]), Use(&D_MISSINGONPLATFORM, &[])]),
            Call(B::If, &[On(98), Use(&D_ONLYINGCC, &[]), Call(B::List, &[])])]) },
    Setting { class: "Runtime", field: "renamed", condition: Bool(true), value: Use(&D_RENAMEDONPLATFORM, &[]) },
    Setting { class: "Runtime", field: "sync_atomics", condition: Bool(true), value: Use(&D_SYNCATOMICS, &[]) },
    Setting { class: "Machine", field: "layout", condition: Bool(true), value: Call(B::If, &[Use(&D_USES_APCS, &[]),
            Str("e-p:32:32-f64:32:64-v64:32:64-v128:32:128-S32"), Str("e-p:32:32-i64:64-v128:64:128-S64")]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "OddVectors", settings: &[
    ], rules: &[
        AssignmentRule { place: ("abi.td", 34), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::And, &[Bound(3), Bound(14)]),
                        Call(B::Equal, &[Call(B::Width, &[Bound(16)]), Int(16)])]),
                    Call(B::Or, &[Call(B::IsVector, &[Bound(16)]), Bound(0)])]), Call(B::Or, &[
                    Call(B::Or, &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Bound(0)]), Call(B::Not, &[Call(B::If, &[
                            Call(B::Equal, &[Call(B::Element, &[Bound(16)]), Ty(Type::BF16)]), On(110),
                            On(107)])])])]), kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 37), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::And, &[Call(B::And, &[Bound(3), On(16)]), Use(&D_HAS_FP_REGISTERS, &[])]),
                        Call(B::Equal, &[Bound(2), Int(1)])]), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]), Call(B::And, &[
                    Call(B::And, &[Call(B::Not, &[Bound(14)]), Call(B::IsPow2, &[Call(B::Lanes, &[Bound(16)])])]),
                    Call(B::Not, &[Use(&D_IS_ODD_VECTOR, &[Use(&D_PROMOTED, &[Bound(16)])])])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 38), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Call(B::And, S165), Call(B::Equal, &[Bound(2), Int(1)])]),
                    Use(&D_IS_ODD_VECTOR, &[Bound(16)])]),
                Call(B::Not, &[Use(&D_IS_ODD_VECTOR, &[Use(&D_PADDED, &[Bound(16)])])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                            Call(B::And, &[Call(B::And, &[Bound(3), Call(B::Not, &[Call(B::Or, &[On(16), On(108)])])]),
                                Call(B::Equal, &[Bound(2), Int(1)])]), Call(B::IsVector, &[Bound(17)])]),
                        Call(B::Not, &[Bound(14)])]), Call(B::LessOrEqual, &[Call(B::Width, &[Bound(17)]), Int(32)])]),
                Call(B::Not, &[Use(&D_USES_APCS, &[])])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Call(B::Vector, &[Call(B::Lanes, &[Bound(16)]), Ty(Type::scalar(32))])] },
        AssignmentRule { place: ("abi.td", 43), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                            Call(B::And,
                              &[Call(B::And, &[Bound(3), Call(B::Not, S193)]), Call(B::Equal, &[Bound(2), Int(1)])]),
                            Call(B::IsVector, &[Bound(17)])]), Call(B::Not, &[Bound(14)])]),
                    Call(B::LessOrEqual, S199)]), Call(B::Not, &[Use(&D_USES_APCS, &[])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("r0 r1 r2 r3"), Call(B::If, &[
                  Call(B::And,
                    &[Call(B::Greater, &[Call(B::Bytes, &[Bound(17)]), Int(4)]), Call(B::Not, &[Bound(10)])]), Int(2),
                  Int(1)]), Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                            Call(B::And, &[Call(B::And, S204), Call(B::Equal, &[Bound(2), Int(1)])]),
                            Call(B::IsVector, &[Bound(17)])]), Call(B::Not, &[Bound(14)])]),
                    Call(B::LessOrEqual, S199)]), Call(B::Not, &[Use(&D_USES_APCS, &[])])]),
            kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, &[Call(B::Greater, S210), Int(8), Int(4)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 46),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
    ] },
    ConventionDef { name: "AAPCS", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("arm_aapcscc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_aapcs") },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 52), condition: Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                Call(B::And, &[On(100), Call(B::Not, &[On(98)])])]), kind: AssignmentKind::Unsupported,
            parameters: &[Str("this platform does not use the AAPCS, or a form of it that is not described")] },
        AssignmentRule { place: ("abi.td", 34), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[Call(B::And, &[Bound(3), Bound(14)]), Call(B::Equal, S141)]), Call(B::Or, S143)]),
                Call(B::Or,
                  &[Call(B::Or, S153), Call(B::Not, &[Call(B::If, &[Call(B::Equal, S154), On(110), On(107)])])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 37), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S185), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]), Call(B::And, &[
                    Call(B::And, &[Call(B::Not, &[Bound(14)]), Call(B::IsPow2, S170)]),
                    Call(B::Not, &[Use(&D_IS_ODD_VECTOR, S181)])])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 38),
            condition: Call(B::And, &[Call(B::And, S232), Call(B::Not, &[Use(&D_IS_ODD_VECTOR, S189)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                        Call(B::And, &[Call(B::And, S214), Call(B::IsVector, &[Bound(17)])]),
                        Call(B::Not, &[Bound(14)])]), Call(B::LessOrEqual, S199)]),
                Call(B::Not, &[Use(&D_USES_APCS, &[])])]), kind: AssignmentKind::PromoteLanesToType,
            parameters: &[Call(B::Vector, S203)] },
        AssignmentRule { place: ("abi.td", 43), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[Call(B::And, S239), Call(B::Not, &[Bound(14)])]), Call(B::LessOrEqual, S199)]),
                Call(B::Not, &[Use(&D_USES_APCS, &[])])]), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("r0 r1 r2 r3"),
              Call(B::If, &[Call(B::And, &[Call(B::Greater, S210), Call(B::Not, &[Bound(10)])]), Int(2), Int(1)]),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S243), Call(B::LessOrEqual, S199)]),
                Call(B::Not, &[Use(&D_USES_APCS, &[])])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, S219), Int(1)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, S220), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 55), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 56), condition: Bool(true), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("r0 r1 r2 r3"),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(2), Int(1)]),
              Call(B::Equal, &[Bound(5), Int(0)]), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 57), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(8), Int(4)]), Int(1)] },
    ] },
    ConventionDef { name: "AAPCS_VFP", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("arm_aapcs_vfpcc fastcc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_aapcs") },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "keeps_arrays_together", condition: Bool(true), value: Bool(true) },
        Setting { class: "CallingConv", field: "keeps_structs_together", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 34), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S226), Call(B::Or, S143)]),
                Call(B::Or, &[Call(B::Or, S153), Call(B::Not, &[Call(B::If, S228)])])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 37),
            condition: Call(B::And, &[Call(B::And, S232), Call(B::And, &[Call(B::And, S233), Call(B::Not, S234)])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 38), condition: Call(B::And, &[Call(B::And, S232), Call(B::Not, S237)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 42),
            condition: Call(B::And, &[Call(B::And, S248), Call(B::Not, &[Use(&D_USES_APCS, &[])])]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S203)] },
        AssignmentRule { place: ("abi.td", 43), condition: Call(B::And, S261), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("r0 r1 r2 r3"), Call(B::If, &[Call(B::And, S246), Int(2), Int(1)]),
              Bool(true), Bool(false), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, S261), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, S219), Int(1)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, S220), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 64), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[Bound(0), On(16)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(64)])]),
                Call(B::Not, &[Bound(14)])]), kind: AssignmentKind::BitConvertToType,
            parameters: &[Ty(Type::vector(8, Type::scalar(8)))] },
        AssignmentRule { place: ("abi.td", 67), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(9)])]),
                    Call(B::Not, &[Call(B::Or, S222)])]), Call(B::And, &[
                    Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("s{0..16}"), Int(1),
              Bool(false), Bool(true), Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 68), condition: Call(B::And, &[
                Call(B::And, &[Call(B::And, S268), Call(B::Not, &[Call(B::Or, S222)])]),
                Call(B::And, &[Call(B::And, S271), Call(B::LessOrEqual, S272)])]), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, S253), Int(1)] },
        AssignmentRule { place: ("abi.td", 70), condition: Call(B::And, &[Call(B::And, S275), Call(B::And,
                  &[Use(&D_IS_NEON, &[Bound(16)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(128)])])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("q{0..4}"), Int(1), Bool(false), Bool(true), Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 71), condition: Call(B::And,
              &[Call(B::And, S275), Call(B::And, &[Use(&D_IS_NEON, &[Bound(16)]), Call(B::Equal, S264)])]),
            kind: AssignmentKind::AssignToReg,
            parameters: &[Bound(16), Str("d{0..8}"), Int(1), Bool(false), Bool(true), Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 73), condition: Call(B::And, &[Call(B::And, S275), Call(B::And, &[
                    Call(B::Or, &[Bound(14), Call(B::IsVector, &[Bound(16)])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(64), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("d{0..8}"),
              Call(B::Divide, S264), Bool(false), Bool(true), Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 74),
            condition: Call(B::And, &[Call(B::And, S275), Call(B::And, &[Call(B::Or, S289), Call(B::In, S290)])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 52), condition: Call(B::Or, &[Call(B::Or, S222), Call(B::And, S224)]),
            kind: AssignmentKind::Unsupported,
            parameters: &[Str("this platform does not use the AAPCS, or a form of it that is not described")] },
        AssignmentRule { place: ("abi.td", 34), condition: Call(B::And, &[Call(B::And, S254), Call(B::Or, S256)]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 37), condition: Call(B::And, &[Call(B::And, S232), Call(B::And, S258)]),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PROMOTED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 38), condition: Call(B::And, S260),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Use(&D_PADDED, &[Bound(16)])] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, S261),
            kind: AssignmentKind::PromoteLanesToType, parameters: &[Call(B::Vector, S203)] },
        AssignmentRule { place: ("abi.td", 43), condition: Call(B::And, S261), kind: AssignmentKind::AssignToReg,
            parameters: &[Ty(Type::scalar(32)), Str("r0 r1 r2 r3"), Call(B::If, S262), Bool(true), Bool(false),
              Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 44), condition: Call(B::And, S261), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, S219), Int(1)] },
        AssignmentRule { place: ("abi.td", 46), condition: Call(B::And, S220), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 55), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 56), condition: Bool(true), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("r0 r1 r2 r3"), Call(B::If, S251), Call(B::Equal, &[Bound(5), Int(0)]),
              Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 57), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Call(B::If, S253), Int(1)] },
    ] },
    ConventionDef { name: "APCS", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("arm_apcscc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_ios") },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 82), condition: Call(B::Not, &[Use(&D_USES_APCS, &[])]),
            kind: AssignmentKind::Unsupported, parameters: &[Str("the APCS is described only as Darwin uses it")] },
        AssignmentRule { place: ("abi.td", 83), condition: Call(B::And, S220), kind: AssignmentKind::Unsupported,
            parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 84), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 85), condition: Bool(true), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("r0 r1 r2 r3"), Int(1), Bool(true), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 86), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)), Int(4), Int(1)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
    LibcallDef { condition: Call(B::And, &[On(98), Use(&D_IS_BARE_METAL, &[])]), name: Str("__aeabi_h2f"),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPEXT,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, S298), name: Str("__aeabi_f2h"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, &[Call(B::Not, &[Call(B::And, S298)]), Call(B::Not, &[On(86)])]),
        name: Str("__gnu_h2f_ieee"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPEXT, types: Call(B::List, S299), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, S302), name: Str("__gnu_f2h_ieee"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC, types: Call(B::List, S300), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_idiv"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SDIV, types: Call(B::List, &[Ty(Type::scalar(32))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_uidiv"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_UDIV, types: Call(B::List, &[Ty(Type::scalar(32))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_idivmod"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SDIVREM, types: Call(B::List, &[Ty(Type::scalar(32))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_uidivmod"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_UDIVREM, types: Call(B::List, &[Ty(Type::scalar(32))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_ldivmod"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SDIVREM, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_uldivmod"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_UDIVREM, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_lmul"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_MUL, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_llsl"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SHL,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_llsr"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_LSHR, types: Call(B::List, S305), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_lasr"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_ASHR, types: Call(B::List, S305), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_f2d"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPEXT, types: Call(B::List, S305), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_d2f"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("add")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FADD,
          types: Call(B::List, &[Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S307), Str("sub")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FSUB, types: Call(B::List, &[Ty(Type::scalar(32))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S307), Str("mul")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FMUL, types: Call(B::List, &[Ty(Type::scalar(32))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S307), Str("div")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FDIV, types: Call(B::List, &[Ty(Type::scalar(32))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S307), Str("cmp")]), Str("eq")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S312), Str("lt")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S314), predicate: Int(4) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S312), Str("le")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S314), predicate: Int(5) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S312), Str("gt")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S314), predicate: Int(2) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S312), Str("ge")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S314), predicate: Int(3) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S312), Str("un")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S314), predicate: Int(8) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S307), Str("2")]), Str("i")]), Str("z")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTOSI, types: Call(B::List, S314), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S307), Str("2u")]), Str("i")]), Str("z")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTOUI, types: Call(B::List, S314), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("i")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SITOFP, types: Call(B::List, S314), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("i")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_UITOFP, types: Call(B::List, S314), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S320), Str("l")]), Str("z")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTOSI, types: Call(B::List, S305), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S323), Str("l")]), Str("z")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTOUI, types: Call(B::List, S305), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("l")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SITOFP, types: Call(B::List, S306), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("l")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_UITOFP, types: Call(B::List, S306), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("add")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FADD,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S342), Str("sub")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FSUB, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S342), Str("mul")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FMUL, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S342), Str("div")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FDIV, types: Call(B::List, &[Ty(Type::scalar(64))]),
          predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S342), Str("cmp")]), Str("eq")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S306), predicate: Int(1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S347), Str("lt")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S306), predicate: Int(4) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S347), Str("le")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S306), predicate: Int(5) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S347), Str("gt")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S306), predicate: Int(2) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S347), Str("ge")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S306), predicate: Int(3) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, S347), Str("un")]), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FCMP, types: Call(B::List, S306), predicate: Int(8) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S342), Str("2")]), Str("i")]), Str("z")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTOSI, types: Call(B::List, S306), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S342), Str("2u")]), Str("i")]), Str("z")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTOUI, types: Call(B::List, S306), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S326), Str("2")]), Str("d")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SITOFP, types: Call(B::List, S305), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S329), Str("2")]), Str("d")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_UITOFP, types: Call(B::List, S305), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S354), Str("l")]), Str("z")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOSI,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S357), Str("l")]), Str("z")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTOUI, types: Call(B::List, S366), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S336), Str("2")]), Str("d")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_SITOFP, types: Call(B::List, S366), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, S339), Str("2")]), Str("d")]),
        convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_UITOFP, types: Call(B::List, S366), predicate: Int(-1) } },
];

static RECORDS: &[RecordDef] = &[
    RecordDef { class: "AsmRegisters", name: "AsmWords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Call(B::If,
              &[Use(&D_HAS_ONLY_LOW_REGISTERS, &[]), Str(""), Call(B::If, &[On(9), Str("r"), Str("r l")])]) },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("gpr") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(5) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Use(&D_CORENAMES, &[]) },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("r{0..13} sp lr pc") },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmLowWords", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true),
            value: Call(B::If, &[Use(&D_HAS_ONLY_LOW_REGISTERS, &[]), Str("r l"), Str("l")]) },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("tgpr") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(22) },
        Setting { class: "AsmRegisters", field: "extends", condition: Bool(true), value: Bool(true) },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: On(9) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmFlags", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("cc cpsr") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("cpsr") },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmSingles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(32)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("w t") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("spr") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(3) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("s{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("s{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true), value: Use(&D_HAS_FP_REGISTERS, &[]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmDoubles", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true), value: Ty(Type::scalar(64)) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("w") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("dpr") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(52) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("d{0..32}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("d{0..32}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true),
            value: Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), On(13)]) },
    ] },
    RecordDef { class: "AsmRegisters", name: "AsmQuads", operands: &[], settings: &[
        Setting { class: "AsmRegisters", field: "type", condition: Bool(true),
            value: Ty(Type::vector(2, Type::scalar(64))) },
        Setting { class: "AsmRegisters", field: "constraints", condition: Bool(true), value: Str("w") },
        Setting { class: "AsmRegisters", field: "class", condition: Bool(true), value: Str("qpr") },
        Setting { class: "AsmRegisters", field: "number", condition: Bool(true), value: Int(70) },
        Setting { class: "AsmRegisters", field: "names", condition: Bool(true), value: Str("q{0..16}") },
        Setting { class: "AsmRegisters", field: "registers", condition: Bool(true), value: Str("q{0..16}") },
        Setting { class: "AsmRegisters", field: "needs", condition: Bool(true),
            value: Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), On(16)]) },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("m") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true),
            value: Call(B::If, &[Use(&D_HAS_ONLY_LOW_REGISTERS, &[]), Str("tgpr"), Str("gprnopc")]) },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(4) },
    ] },
    RecordDef { class: "AsmMemory", name: "AsmBareAddress", operands: &[], settings: &[
        Setting { class: "AsmMemory", field: "constraints", condition: Bool(true), value: Str("Q") },
        Setting { class: "AsmMemory", field: "class", condition: Bool(true), value: Call(B::If, S380) },
        Setting { class: "AsmMemory", field: "number", condition: Bool(true), value: Int(8) },
    ] },
    RecordDef { class: "AsmImmediate", name: "AsmByte", operands: &[], settings: &[
        Setting { class: "AsmImmediate", field: "constraints", condition: Bool(true), value: Str("I") },
        Setting { class: "AsmImmediate", field: "min", condition: Bool(true), value: Int(0) },
        Setting { class: "AsmImmediate", field: "max", condition: Bool(true), value: Int(255) },
    ] },
];

static LISTS: &[RuleList] = &[
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("relocations.td", 25, "unsupported \"emulated thread-local storage is not described\" if EmulatesTls \
            || (OnAndroid && !AndroidHasTls)",
            Step::Unsupported("emulated thread-local storage is not described"), Call(B::And, &[
                  Call(B::Global, &[Str("thread_local")]),
                  Call(B::Or, &[On(96), Call(B::And, &[On(84), Call(B::Not, &[On(97)])])])])),
        Rule::new("relocations.td", 26,
            "unsupported \"the thread-local storage of Windows is not described\" if is_any_windows",
            Step::Unsupported("the thread-local storage of Windows is not described"),
              Call(B::And, &[Call(B::Global, &[Str("thread_local")]), Use(&D_IS_ANY_WINDOWS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT)], rules: &[
        Rule::new("arm.td", 79, "lower from_pool for [s32] if LlvmSelector && !has_movt && !is_cheap(imm(0))",
            Step::Lower(Method::FromPool), Call(B::And, &[
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), Call(B::And, &[
                      Call(B::And, &[On(0), Call(B::Not, &[Use(&D_HAS_MOVT, &[])])]),
                      Call(B::Not, &[Use(&D_IS_CHEAP, &[Call(B::Immediate, &[Int(0)])])])])])),
        Rule::new("arm.td", 81, "legal for [s32] + (if LlvmSelector then [] else [p0])",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]),
                      Call(B::If, &[On(0), Call(B::List, &[]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("arm.td", 84, "lower () => G_CONSTANT(0) if LlvmSelector && type0.is_scalar",
            Step::Rewrite(&P0), Call(B::And, S419)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("arm.td", 85, "legal for [s32, p0] + Doubles if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, &[
                          Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]),
                          Use(&D_DOUBLES, &[])])]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE)], rules: &[
        Rule::new("arm.td", 88, "legal for [s32, p0] if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, S422)]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI)], rules: &[
        Rule::new("arm.td", 91, "legal for [s32, p0] + Doubles",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, S422), Use(&D_DOUBLES, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("arm.td", 94, "legal for [s32, p0] * [s1]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, S422), Call(B::List, &[Ty(Type::scalar(1))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("arm.td", 97, "legal for [s1]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("arm.td", 100, "lower by_compares if LlvmSelector",
            Step::Lower(Method::ByCompares), On(0)),
        Rule::new("arm.td", 101, "legal for [(p0, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("arm.td", 105, "legal for [s1, s8, s16] * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(8)), Ty(Type::scalar(16))]),
                      Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("arm.td", 109, "lower for [s32] * [s8, s16] if LlvmSelector && !V6",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]),
                          Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16))]), Int(1)])]),
                  Call(B::And, &[On(0), Call(B::Not, &[On(3)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("arm.td", 112, "legal for [s32] * [s1, s8, s16]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Call(B::List, S446), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("arm.td", 116, "legal for [(s64, s32)] if has_fp_registers",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S305)])]),
                  Use(&D_HAS_FP_REGISTERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("arm.td", 119, "legal for [(s32, s64)] if has_fp_registers",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S306)])]),
                  Use(&D_HAS_FP_REGISTERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("arm.td", 125, "legal for [s32]",
            Step::Legal, Call(B::In, S387)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("arm.td", 129, "legal for [s32] if (V6T2 || !Thumb) && (V6 || !LlvmSelector)",
            Step::Legal, Call(B::And, &[Call(B::In, S387),
                  Call(B::And, &[Call(B::Or, S163), Call(B::Or, &[On(3), Call(B::Not, &[On(0)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UADDO), Subject::Opcode(G_UADDE), Subject::Opcode(G_USUBO),
          Subject::Opcode(G_USUBE), Subject::Opcode(G_SADDO), Subject::Opcode(G_SADDE), Subject::Opcode(G_SSUBO),
          Subject::Opcode(G_SSUBE)], rules: &[
        Rule::new("arm.td", 132, "legal for [(s32, s1)] if takes_all",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(1))])])]),
                  Use(&D_TAKES_ALL, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV), Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("arm.td", 135, "legal for [s32] if if Thumb then HWDivThumb else HWDivARM",
            Step::Legal, Call(B::And, &[Call(B::In, S387), Call(B::If, &[On(9), On(10), On(11)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("arm.td", 138, "legal for [(s32, s32)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S314)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ROTR)], rules: &[
        Rule::new("arm.td", 141, "legal for [(s32, s32)] if takes_all",
            Step::Legal, Call(B::And, &[Call(B::In, S475), Use(&D_TAKES_ALL, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("arm.td", 144, "legal for [s1] * [s32, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(1))]), Call(B::List, S422), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("arm.td", 147, "legal for [(s32, s32)] if if Thumb then V6T2 else V5T",
            Step::Legal, Call(B::And, &[Call(B::In, S475), Call(B::If, &[On(9), On(5), On(2)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("arm.td", 150,
            "libcall for [(s32, s32)] if !legal(G_CTLZ, s32, s32) && has_libcall(opcode, s32, s32)",
            Step::Libcall, Call(B::And, &[Call(B::In, S475), Call(B::And, &[
                      Call(B::Not, &[Call(B::IsLegal, &[Op(G_CTLZ), Ty(Type::scalar(32)), Ty(Type::scalar(32))])]),
                      Call(B::HasLibcall,
                        &[Call(B::CurrentOpcode, &[]), Ty(Type::scalar(32)), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTTZ)], rules: &[
        Rule::new("arm.td", 153, "rewrite (x) => G_CTLZ(G_BITREVERSE(x)) for [(s32, s32)] if V6T2",
            Step::Rewrite(&P1), Call(B::And, &[Call(B::In, S475), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("arm.td", 156, "legal for [s32] if V6 && takes_all",
            Step::Legal, Call(B::And, &[Call(B::In, S387), Call(B::And, &[On(3), Use(&D_TAKES_ALL, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("arm.td", 159, "legal for [s32] if V6T2",
            Step::Legal, Call(B::And, &[Call(B::In, S387), On(5)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("arm.td", 166, "legal for Floats if !ExecuteOnly",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::Not, &[On(20)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FNEG)], rules: &[
        Rule::new("arm.td", 169, "legal for Floats",
            Step::Legal, Call(B::In, S497)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSQRT), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("arm.td", 172, "legal for Floats",
            Step::Legal, Call(B::In, S497)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("arm.td", 175, "legal for Floats if VFP4SP",
            Step::Legal, Call(B::And, &[Call(B::In, S497), On(15)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("arm.td", 178, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("arm.td", 179, "legal for [s1] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("arm.td", 182, "legal for Floats * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("arm.td", 186,
            "widen type1 to s64 for [(s32, s32)] if LlvmSelector && NeonForSingles && s64 in Floats",
            Step::Widen(1, Ty(Type::scalar(64))),
              Call(B::And, &[Call(B::In, S475), Call(B::And, &[Call(B::And, &[On(0), On(19)]), Call(B::In, S428)])])),
        Rule::new("arm.td", 187, "legal for [s32] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI_SAT), Subject::Opcode(G_FPTOUI_SAT)], rules: &[
        Rule::new("arm.td", 190, "legal for [s32] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, S510)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("arm.td", 193, "legal for Floats * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 4, "legal for [(p0, s32)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S443)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 7, "legal for [(s32, p0)]",
            Step::Legal,
              Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S422)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONSTANT_POOL)], rules: &[
        Rule::new("memory.td", 11, "unsupported \"`execute-only` code has no constant pool\" if ExecuteOnly",
            Step::Unsupported("`execute-only` code has no constant pool"), On(20)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GLOBAL_VALUE)], rules: &[
        Rule::new("memory.td", 14, "unsupported \"the offset of a thread-local variable is a kind of pool entry that \
            MIR cannot spell\" if global(\"thread_local\")",
            Step::Unsupported("the offset of a thread-local variable is a kind of pool entry that MIR cannot spell"),
              Call(B::Global, &[Str("thread_local")])),
        Rule::new("memory.td", 15, "unsupported \"`execute-only` code has no constant pool, from which this address \
            would be read\" if ExecuteOnly && (!V6T2 || (PositionIndependent && is_elf))",
            Step::Unsupported("`execute-only` code has no constant pool, from which this address would be read"),
              Call(B::And,
                &[On(20), Call(B::Or, &[Call(B::Not, &[On(5)]), Call(B::And, &[On(92), Use(&D_IS_ELF, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 24,
            "lower with_fences if is_ordered && type1 == p0 && is_aligned && mem.bits <= 32 && !mem.type.is_vector",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Use(&D_IS_ORDERED, &[]), Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Use(&D_IS_ALIGNED, &[])]), Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Int(32)])]),
                  Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 28, "legal if is_plain && is_aligned && type0 in [s32, p0] && mem.bits == 32",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ALIGNED, &[])]), Call(B::In, S434)]),
                  Call(B::Equal, S539)])),
        Rule::new("memory.td", 29,
            "legal if is_plain && is_aligned && mem.bits in [8, 16] && type0 == (if takes_all then s32 else mem.type)",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, S547),
                      Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])])]), Call(B::Equal, &[
                      TypeAt(0),
                      Call(B::If, &[Use(&D_TAKES_ALL, &[]), Ty(Type::scalar(32)), Call(B::MemoryType, &[])])])])),
        Rule::new("memory.td", 30,
            "legal if is_plain && type0 in Doubles && mem.bits == 64 && mem.align >= 4 && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::In, &[TypeAt(0), Use(&D_DOUBLES, &[])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(64)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("memory.td", 33,
            "legal if takes_all && is_plain && is_aligned && type0 == s32 && mem.bits in [8, 16]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[Use(&D_TAKES_ALL, &[]), Use(&D_IS_PLAIN, &[])]), Use(&D_IS_ALIGNED, &[])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), Call(B::In, S551)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 44, "lower with_fences if is_ordered",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(false)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, S565)]), Call(B::Equal, S529)]), Call(B::Equal, S539)]),
                      Call(B::GreaterOrEqual, S560)]), Use(&D_IS_ORDERED, &[])])),
        Rule::new("memory.td", 45, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::And, S569), Call(B::Equal, S565)]), Call(B::Equal, S529)]),
                          Call(B::Equal, S539)]), Call(B::GreaterOrEqual, S560)]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 46,
            "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }",
            Step::Rewrite(&P2), Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Call(B::And, S582), Call(B::Equal, S539)]), Call(B::GreaterOrEqual, S560)]),
                  Call(B::Equal, S565)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 44, "lower with_fences if is_ordered",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(true)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, S565)]), Call(B::Equal, S529)]), Call(B::Equal, S539)]),
                      Call(B::GreaterOrEqual, S560)]), Use(&D_IS_ORDERED, &[])])),
        Rule::new("memory.td", 45, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And,
                            &[Call(B::And, &[Call(B::And, S592), Call(B::Equal, S565)]), Call(B::Equal, S529)]),
                          Call(B::Equal, S539)]), Call(B::GreaterOrEqual, S560)]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 46,
            "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }",
            Step::Rewrite(&P3), Call(B::And, &[Call(B::And,
                    &[Call(B::And, &[Call(B::And, S603), Call(B::Equal, S539)]), Call(B::GreaterOrEqual, S560)]),
                  Call(B::Equal, S565)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 53, "lower (_, 0) => MEMBARRIER()",
            Step::Rewrite(&P4), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 55, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[On(7), Call(B::Not, &[On(0)])])),
        Rule::new("memory.td", 56, "emit (\"t2DMB \" + (if MClass then \"15, \" else \"11, \") + Always) if Thumb",
            Step::Emit(Call(B::Join, &[
                    Call(B::Join, &[Str("t2DMB "), Call(B::If, &[On(6), Str("15, "), Str("11, ")])]),
                    Use(&D_ALWAYS, &[])])), Call(B::And, &[On(7), On(9)])),
        Rule::new("memory.td", 57, "emit \"DMB 11\"",
            Step::Emit(Str("DMB 11")), On(7)),
        Rule::new("memory.td", 59, "emit (\"%2:_(s32) = G_CONSTANT i32 0; %1:gpr(s32) = COPY %2; MCR 15, 0, %1, 7, 10, \
            5, \" + Always) if V6 && !Thumb",
            Step::Emit(Call(B::Join, &[
                    Str("%2:_(s32) = G_CONSTANT i32 0; %1:gpr(s32) = COPY %2; MCR 15, 0, %1, 7, 10, 5, "),
                    Use(&D_ALWAYS, &[])])), Call(B::And, &[On(3), Call(B::Not, &[On(9)])])),
        Rule::new("memory.td", 60, "libcall",
            Step::Libcall, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldrex")], rules: &[
        Rule::new("memory.td", 72, "emit exclusive_load(\"LDREX\")",
            Step::Emit(Use(&D_EXCLUSIVE_LOAD, &[Str("LDREX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldaex")], rules: &[
        Rule::new("memory.td", 73, "emit exclusive_load(\"LDAEX\")",
            Step::Emit(Use(&D_EXCLUSIVE_LOAD, &[Str("LDAEX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.strex")], rules: &[
        Rule::new("memory.td", 74, "emit exclusive_store(\"STREX\")",
            Step::Emit(Use(&D_EXCLUSIVE_STORE, &[Str("STREX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stlex")], rules: &[
        Rule::new("memory.td", 75, "emit exclusive_store(\"STLEX\")",
            Step::Emit(Use(&D_EXCLUSIVE_STORE, &[Str("STLEX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.clrex")], rules: &[
        Rule::new("memory.td", 76, "emit (if Thumb then \"t2CLREX \" + Always else \"CLREX\")",
            Step::Emit(Call(B::If, &[On(9), Call(B::Join, &[Str("t2CLREX "), Use(&D_ALWAYS, &[])]), Str("CLREX")])),
              On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.dmb")], rules: &[
        Rule::new("memory.td", 78, "emit (if Thumb then \"t2DMB 15, \" + Always else \"DMB 15\")",
            Step::Emit(Call(B::If, &[On(9), Call(B::Join, &[Str("t2DMB 15, "), Use(&D_ALWAYS, &[])]), Str("DMB 15")])),
              On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldrexd")], rules: &[
        Rule::new("memory.td", 92, "lower (address) => load(address)",
            Step::Rewrite(&P5), Call(B::And, S657)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.strexd")], rules: &[
        Rule::new("memory.td", 93, "lower (low, high, address) => store(low, high, address)",
            Step::Rewrite(&P6), Call(B::And, S657)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldrexd")], rules: &[
        Rule::new("memory.td", 92, "lower (address) => load(address)",
            Step::Rewrite(&P7), Call(B::And, S674)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.strexd")], rules: &[
        Rule::new("memory.td", 93, "lower (low, high, address) => store(low, high, address)",
            Step::Rewrite(&P8), Call(B::And, S674)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI), Subject::Opcode(G_AND), Subject::Opcode(G_OR),
          Subject::Opcode(G_XOR), Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_UADDSAT),
          Subject::Opcode(G_SADDSAT), Subject::Opcode(G_USUBSAT), Subject::Opcode(G_SSUBSAT)], rules: &[
        Rule::new("neon.td", 9, "legal if is_neon(type0)",
            Step::Legal, Use(&D_IS_NEON, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MUL), Subject::Opcode(G_SMIN), Subject::Opcode(G_SMAX),
          Subject::Opcode(G_UMIN), Subject::Opcode(G_UMAX), Subject::Opcode(G_ABS), Subject::Opcode(G_ABDS),
          Subject::Opcode(G_ABDU), Subject::Opcode(G_SAVGFLOOR), Subject::Opcode(G_UAVGFLOOR),
          Subject::Opcode(G_SAVGCEIL), Subject::Opcode(G_UAVGCEIL)], rules: &[
        Rule::new("neon.td", 12, "legal if has_small_lanes(type0)",
            Step::Legal, Use(&D_HAS_SMALL_LANES, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ), Subject::Opcode(G_CTPOP)], rules: &[
        Rule::new("neon.td", 15, "legal if has_small_lanes(type0) && has_small_lanes(type1) && type0 == type1 && \
            (opcode == G_CTLZ || type1.width == 8)",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_HAS_SMALL_LANES, &[TypeAt(0)]), Use(&D_HAS_SMALL_LANES, &[TypeAt(1)])]),
                      Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), Call(B::Or, &[
                      Call(B::Equal, &[Call(B::CurrentOpcode, &[]), Op(G_CTLZ)]),
                      Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(8)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("neon.td", 19, "widen type0 to type1 if type0.width < type1.width",
            Step::Widen(0, TypeAt(1)), Call(B::And, &[
                  Call(B::And, &[Use(&D_HAS_SMALL_LANES, &[TypeAt(1)]), Call(B::IsFixed, &[TypeAt(0)])]),
                  Call(B::Less, &[Call(B::Width, &[TypeAt(0)]), Call(B::Width, &[TypeAt(1)])])])),
        Rule::new("neon.td", 20,
            "legal if is_neon(type0) && type0 == type1 && imm(0) in [icmp_eq, icmp_sgt, icmp_sge, icmp_ugt, icmp_uge]",
            Step::Legal, Call(B::And, &[Call(B::And, S686), Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(0)]), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]),
                      Call(B::In, &[Call(B::Immediate, &[Int(0)]),
                          Call(B::List, &[Int(32), Int(38), Int(39), Int(34), Int(35)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("neon.td", 24, "legal if is_neon(type0) && is_neon(type1) && type0.bits == 128 && type1.bits == 64",
            Step::Legal, Call(B::And, &[Call(B::And, &[
                      Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(0)]), Use(&D_IS_NEON, &[TypeAt(1)])]),
                      Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(128)])]),
                  Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Int(64)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("neon.td", 27, "legal if is_neon(type0) && is_neon(type1) && type0.bits == 64 && type1.bits == 128",
            Step::Legal, Call(B::And, &[
                  Call(B::And, &[Call(B::And, S694), Call(B::Equal, &[Call(B::Bits, &[TypeAt(0)]), Int(64)])]),
                  Call(B::Equal, &[Call(B::Bits, &[TypeAt(1)]), Int(128)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITCAST)], rules: &[
        Rule::new("neon.td", 30, "legal if is_neon(type0) && is_neon(type1)",
            Step::Legal, Call(B::And, S694)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("neon.td", 33,
            "legal if is_neon(type0) && type1 == p0 && mem.type.is_vector && mem.bits == type0.bits && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(0)]), Call(B::Equal, S529)]),
                          Call(B::IsVector, &[Call(B::MemoryType, &[])])]),
                      Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BUILD_VECTOR)], rules: &[
        Rule::new("neon.td", 36, "custom join_lanes if is_neon(type0)",
            Step::Custom("join_lanes"), Use(&D_IS_NEON, &[TypeAt(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("neon.td", 40, "lower through_memory if is_neon(type1) && type0.element == type1.element && \
            (type0.is_scalar || is_neon(type0))",
            Step::Lower(Method::ThroughMemory), Call(B::And, &[Call(B::And, &[Use(&D_IS_NEON, &[TypeAt(1)]),
                      Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Call(B::Element, &[TypeAt(1)])])]),
                  Call(B::Or, &[Call(B::IsScalar, &[TypeAt(0)]), Use(&D_IS_NEON, &[TypeAt(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CONCAT_VECTORS)], rules: &[
        Rule::new("neon.td", 43, "lower through_memory if is_neon(type0) && is_neon(type1)",
            Step::Lower(Method::ThroughMemory), Call(B::And, S694)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P9), Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, S714)]), Call(B::Equal, S716)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P10), Call(B::And, S726)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P11), Call(B::And, S726)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P12), Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, S731)]), Call(B::Equal, S733)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P13), Call(B::And, S740)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P14), Call(B::And, S740)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P15), Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, S744)]), Call(B::Equal, S746)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P16), Call(B::And, S753)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P17), Call(B::And, S753)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P18), Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, S757)]), Call(B::Equal, S759)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P19), Call(B::And, S766)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P20), Call(B::And, S766)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P21), Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, S770)]), Call(B::Equal, S772)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P22), Call(B::And, S779)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P23), Call(B::And, S779)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P24), Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, S783)]), Call(B::Equal, S785)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P25), Call(B::And, S792)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P26), Call(B::And, S792)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P27), Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, S796)]), Call(B::Equal, S798)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LSHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P28), Call(B::And, S805)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 105,
            "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width",
            Step::Rewrite(&P29), Call(B::And, S805)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("neon.td", 116, "legal if is_neon(type0) && is_neon(type1) && type0 == type1",
            Step::Legal, Call(B::And, &[Call(B::And, S694), Call(B::Equal, &[TypeAt(0), TypeAt(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("system.td", 19, "lower (code) => tUDF(code) if Thumb && code in 0..256",
            Step::Rewrite(&P30), Call(B::And, &[On(0), On(9)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("system.td", 20, "lower (code) => UDF(256 + code) if !Thumb && code in 0..256",
            Step::Rewrite(&P31), Call(B::And, S817)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRAP)], rules: &[
        Rule::new("system.td", 23, "rewrite () => tTRAP() if Thumb",
            Step::Rewrite(&P32), Call(B::And, &[On(0), On(9)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRAP)], rules: &[
        Rule::new("system.td", 24, "rewrite () => TRAP()",
            Step::Rewrite(&P33), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 27, "rewrite () => tBKPT(0) if Thumb && V5T",
            Step::Rewrite(&P34), Call(B::And, S825)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 28, "rewrite () => BKPT(0) if V5T",
            Step::Rewrite(&P35), Call(B::And, &[On(0), On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 29, "rewrite () => UDF(16) if !Thumb",
            Step::Rewrite(&P36), Call(B::And, S817)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 30, "unsupported \"Thumb has no breakpoint before version 5\"",
            Step::Unsupported("Thumb has no breakpoint before version 5"), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("system.td", 37, "emit (read_fpscr + \"%3:_(s32) = G_CONSTANT i32 3; %4:_(s32) = G_LSHR %1, %2; \
            %5:_(s32) = G_SUB %4, %3; %0:_(s32) = G_AND %5, %3\") for [s32] if has_fp_registers",
            Step::Emit(Call(B::Join, &[Use(&D_READ_FPSCR, &[]), Str("%3:_(s32) = G_CONSTANT i32 3; %4:_(s32) = G_LSHR \
                      %1, %2; %5:_(s32) = G_SUB %4, %3; %0:_(s32) = G_AND %5, %3")])),
              Call(B::And, &[Call(B::In, S387), Use(&D_HAS_FP_REGISTERS, &[])])),
        Rule::new("system.td", 39, "lower if !FPRegs",
            Step::Lower(Method::Usual), Call(B::Not, &[On(12)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SET_ROUNDING)], rules: &[
        Rule::new("system.td", 43, "emit (read_fpscr + \"%3:_(s32) = G_CONSTANT i32 12582912; %4:_(s32) = G_SHL {0}, \
            %2; %5:_(s32) = G_ADD %4, %3; \" + \"%6:_(s32) = G_XOR %5, %1; %7:_(s32) = G_AND %6, %3; %0:gprnopc(s32) = \
            G_XOR %1, %7; \" + \"VMSR %0, \" + Always + \", implicit-def $fpscr\") for [s32] if has_fp_registers",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                    Use(&D_READ_FPSCR, &[]), Str("%3:_(s32) = G_CONSTANT i32 12582912; %4:_(s32) = \
                                      G_SHL {0}, %2; %5:_(s32) = G_ADD %4, %3; ")]), Str("%6:_(s32) = G_XOR %5, %1; \
                                  %7:_(s32) = G_AND %6, %3; %0:gprnopc(s32) = G_XOR %1, %7; ")]), Str("VMSR %0, ")]),
                        Use(&D_ALWAYS, &[])]), Str(", implicit-def $fpscr")])), Call(B::And, S835)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_READCYCLECOUNTER)], rules: &[
        Rule::new("system.td", 52,
            "emit (read_coprocessor(\"%1\", \"9, 13, 0\") + \"; %0:_(s64) = G_ZEXT %1\") for [s64] if PerfMon",
            Step::Emit(Call(B::Join,
                  &[Use(&D_READ_COPROCESSOR, &[Str("%1"), Str("9, 13, 0")]), Str("; %0:_(s64) = G_ZEXT %1")])),
              Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(64))])]), On(8)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.thread.pointer")], rules: &[
        Rule::new("system.td", 60, "emit read_coprocessor(\"%0\", \"13, 0, 2\") if InTpidrurw",
            Step::Emit(Use(&D_READ_COPROCESSOR, &[Str("%0"), Str("13, 0, 2")])), On(116)),
        Rule::new("system.td", 61, "emit read_coprocessor(\"%0\", \"13, 0, 3\") if InTpidruro",
            Step::Emit(Use(&D_READ_COPROCESSOR, &[Str("%0"), Str("13, 0, 3")])), On(117)),
        Rule::new("system.td", 62, "emit read_coprocessor(\"%0\", \"13, 0, 4\") if InTpidrprw",
            Step::Emit(Use(&D_READ_COPROCESSOR, &[Str("%0"), Str("13, 0, 4")])), On(118)),
        Rule::new("system.td", 64, "emit (\"ADJCALLSTACKDOWN 0, 0, \" + Always + \", implicit-def $sp, implicit $sp; \" \
            + (if Thumb then \"tTPsoft\" else \"TPsoft\") + \" implicit-def $r0, implicit-def $r12, implicit-def $lr, \
            implicit-def $cpsr, implicit $sp; %0:gpr = COPY $r0; \" + \"ADJCALLSTACKUP 0, -1, \" + Always + \", \
            implicit-def $sp, implicit $sp\") if is_elf && !LongCalls",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                        Call(B::Join, &[Str("ADJCALLSTACKDOWN 0, 0, "), Use(&D_ALWAYS, &[])]),
                                        Str(", implicit-def $sp, implicit $sp; ")]),
                                    Call(B::If, &[On(9), Str("tTPsoft"), Str("TPsoft")])]), Str(" implicit-def $r0, \
                                  implicit-def $r12, implicit-def $lr, implicit-def $cpsr, implicit $sp; %0:gpr = COPY \
                                  $r0; ")]), Str("ADJCALLSTACKUP 0, -1, ")]), Use(&D_ALWAYS, &[])]),
                    Str(", implicit-def $sp, implicit $sp")])),
              Call(B::And, &[Use(&D_IS_ELF, &[]), Call(B::Not, &[On(111)])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.cdp")], rules: &[
        Rule::new("coprocessors.td", 44, "emit (t2 + \"CDP\" + two + \" {0}, {1}, {2}, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Str(""), Str("CDP")]), Str("")]),
                        Str(" {0}, {1}, {2}, {3}, {4}, {5}")]), Str(", 14, $noreg")])),
              Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Not, &[On(9)])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcr")], rules: &[
        Rule::new("coprocessors.td", 45,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + \"MCR\" + two + \" {0}, {1}, %1, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                            Call(B::Join, &[Call(B::Join, &[Str("%1:rgpr = COPY {2}; "), Str("")]), Str("MCR")]),
                            Str("")]), Str(" {0}, {1}, %1, {3}, {4}, {5}")]), Str(", 14, $noreg")])),
              Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrc")], rules: &[
        Rule::new("coprocessors.td", 46,
            "emit (\"%0:rgpr = \" + t2 + \"MRC\" + two + \" {0}, {1}, {2}, {3}, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Call(B::Join, &[Str("%0:rgpr = "), Str("")]), Str("MRC")]), Str("")]),
                        Str(" {0}, {1}, {2}, {3}, {4}")]), Str(", 14, $noreg")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcrr")], rules: &[
        Rule::new("coprocessors.td", 47, "emit (\"%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; \" + t2 + \"MCRR\" + two + \" \
            {0}, {1}, %1, %2, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                Call(B::Join, &[Str("%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; "), Str("")]),
                                Str("MCRR")]), Str("")]), Str(" {0}, {1}, %1, %2, {4}")]), Str(", 14, $noreg")])),
              Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrrc")], rules: &[
        Rule::new("coprocessors.td", 48,
            "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)",
            Step::Rewrite(&P37), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldc")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S870), Str("LDC")]), Str("")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldcl")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S891), Str("")]), Str("L")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stc")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S870), Str("STC")]), Str("")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stcl")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S900), Str("")]), Str("L")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.cdp2")], rules: &[
        Rule::new("coprocessors.td", 44, "emit (t2 + \"CDP\" + two + \" {0}, {1}, {2}, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Str(""), Str("CDP")]), Str("2")]),
                        Str(" {0}, {1}, {2}, {3}, {4}, {5}")]), Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcr2")], rules: &[
        Rule::new("coprocessors.td", 45,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + \"MCR\" + two + \" {0}, {1}, %1, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S870), Str("MCR")]), Str("2")]),
                        Str(" {0}, {1}, %1, {3}, {4}, {5}")]), Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrc2")], rules: &[
        Rule::new("coprocessors.td", 46,
            "emit (\"%0:rgpr = \" + t2 + \"MRC\" + two + \" {0}, {1}, {2}, {3}, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S875), Str("MRC")]), Str("2")]),
                        Str(" {0}, {1}, {2}, {3}, {4}")]), Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcrr2")], rules: &[
        Rule::new("coprocessors.td", 47, "emit (\"%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; \" + t2 + \"MCRR\" + two + \" \
            {0}, {1}, %1, %2, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S880), Str("MCRR")]), Str("2")]),
                        Str(" {0}, {1}, %1, %2, {4}")]), Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrrc2")], rules: &[
        Rule::new("coprocessors.td", 48,
            "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)",
            Step::Rewrite(&P38), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldc2")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S891), Str("2")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldc2l")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[
                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, S926), Str("L")]), Str("_OFFSET {0}, {1}, %1, 0")]),
                    Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stc2")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S900), Str("2")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stc2l")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[
                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, S933), Str("L")]), Str("_OFFSET {0}, {1}, %1, 0")]),
                    Str("")])), Call(B::And, S869)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.cdp")], rules: &[
        Rule::new("coprocessors.td", 44, "emit (t2 + \"CDP\" + two + \" {0}, {1}, {2}, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Str("t2"), Str("CDP")]), Str("")]),
                        Str(" {0}, {1}, {2}, {3}, {4}, {5}")]), Str(", 14, $noreg")])),
              Call(B::And, &[Use(&D_PRESELECTS, &[]), On(9)])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcr")], rules: &[
        Rule::new("coprocessors.td", 45,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + \"MCR\" + two + \" {0}, {1}, %1, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                            Call(B::Join, &[Call(B::Join, &[Str("%1:rgpr = COPY {2}; "), Str("t2")]), Str("MCR")]),
                            Str("")]), Str(" {0}, {1}, %1, {3}, {4}, {5}")]), Str(", 14, $noreg")])),
              Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrc")], rules: &[
        Rule::new("coprocessors.td", 46,
            "emit (\"%0:rgpr = \" + t2 + \"MRC\" + two + \" {0}, {1}, {2}, {3}, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Call(B::Join, &[Str("%0:rgpr = "), Str("t2")]), Str("MRC")]), Str("")]),
                        Str(" {0}, {1}, {2}, {3}, {4}")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcrr")], rules: &[
        Rule::new("coprocessors.td", 47, "emit (\"%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; \" + t2 + \"MCRR\" + two + \" \
            {0}, {1}, %1, %2, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                                Call(B::Join, &[Str("%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; "), Str("t2")]),
                                Str("MCRR")]), Str("")]), Str(" {0}, {1}, %1, %2, {4}")]), Str(", 14, $noreg")])),
              Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrrc")], rules: &[
        Rule::new("coprocessors.td", 48,
            "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)",
            Step::Rewrite(&P39), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldc")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S945), Str("LDC")]), Str("")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldcl")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S961), Str("")]), Str("L")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stc")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, S945), Str("STC")]), Str("")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stcl")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S970), Str("")]), Str("L")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.cdp2")], rules: &[
        Rule::new("coprocessors.td", 44, "emit (t2 + \"CDP\" + two + \" {0}, {1}, {2}, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Str("t2"), Str("CDP")]), Str("2")]),
                        Str(" {0}, {1}, {2}, {3}, {4}, {5}")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcr2")], rules: &[
        Rule::new("coprocessors.td", 45,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + \"MCR\" + two + \" {0}, {1}, %1, {3}, {4}, {5}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S945), Str("MCR")]), Str("2")]),
                        Str(" {0}, {1}, %1, {3}, {4}, {5}")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrc2")], rules: &[
        Rule::new("coprocessors.td", 46,
            "emit (\"%0:rgpr = \" + t2 + \"MRC\" + two + \" {0}, {1}, {2}, {3}, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S950), Str("MRC")]), Str("2")]),
                        Str(" {0}, {1}, {2}, {3}, {4}")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcrr2")], rules: &[
        Rule::new("coprocessors.td", 47, "emit (\"%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; \" + t2 + \"MCRR\" + two + \" \
            {0}, {1}, %1, %2, {4}\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S955), Str("MCRR")]), Str("2")]),
                        Str(" {0}, {1}, %1, %2, {4}")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mrrc2")], rules: &[
        Rule::new("coprocessors.td", 48,
            "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)",
            Step::Rewrite(&P40), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldc2")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S961), Str("2")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldc2l")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[
                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, S995), Str("L")]), Str("_OFFSET {0}, {1}, %1, 0")]),
                    Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stc2")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Call(B::Join, &[Call(B::Join, S970), Str("2")]), Str("")]),
                        Str("_OFFSET {0}, {1}, %1, 0")]), Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stc2l")], rules: &[
        Rule::new("coprocessors.td", 50,
            "emit (\"%1:rgpr = COPY {2}; \" + t2 + stem + two + long + \"_OFFSET {0}, {1}, %1, 0\" + always)",
            Step::Emit(Call(B::Join, &[
                    Call(B::Join, &[Call(B::Join, &[Call(B::Join, S1002), Str("L")]), Str("_OFFSET {0}, {1}, %1, 0")]),
                    Str(", 14, $noreg")])), Call(B::And, S944)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.qadd"), Subject::Intrinsic("llvm.arm.qsub"),
          Subject::Intrinsic("llvm.arm.smul*"), Subject::Intrinsic("llvm.arm.smlab*"),
          Subject::Intrinsic("llvm.arm.smlat*"), Subject::Intrinsic("llvm.arm.smlaw*"),
          Subject::Intrinsic("llvm.arm.neon.vhadd*"), Subject::Intrinsic("llvm.arm.neon.vrhadd*"),
          Subject::Intrinsic("llvm.arm.neon.vminu"), Subject::Intrinsic("llvm.arm.neon.vmaxu"),
          Subject::Intrinsic("llvm.arm.neon.vabdu"), Subject::Intrinsic("llvm.arm.neon.vabs"),
          Subject::Intrinsic("llvm.arm.neon.vqabs"), Subject::Intrinsic("llvm.arm.neon.vqneg"),
          Subject::Intrinsic("llvm.arm.neon.vqmovn*"), Subject::Intrinsic("llvm.arm.neon.vmulls"),
          Subject::Intrinsic("llvm.arm.neon.vmullu"), Subject::Intrinsic("llvm.arm.neon.vbsl"),
          Subject::Intrinsic("llvm.arm.neon.vld1"), Subject::Intrinsic("llvm.arm.neon.vst1"),
          Subject::Intrinsic("llvm.arm.neon.vtbl1"), Subject::Intrinsic("llvm.arm.neon.vtbl2")], rules: &[
        Rule::new("intrinsics.td", 66, "lower",
            Step::Lower(Method::Usual), On(0)),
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
          Subject::Intrinsic("llvm.type.*"), Subject::Intrinsic("llvm.va_copy"), Subject::Intrinsic("llvm.xray.*"),
          Subject::Intrinsic("llvm.arm.*")], rules: &[
        Rule::new("generic-intrinsics.td", 19,
            "unsupported \"no lowering is known for this intrinsic, and LLVM's selector does not take it\"",
            Step::Unsupported("no lowering is known for this intrinsic, and LLVM's selector does not take it"), On(0)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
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
    &P652,
    &P653,
    &P654,
    &P655,
    &P656,
    &P657,
    &P658,
    &P659,
    &P660,
    &P661,
    &P662,
    &P663,
    &P664,
    &P665,
    &P666,
    &P667,
    &P668,
    &P669,
    &P670,
    &P671,
    &P672,
    &P673,
    &P674,
    &P675,
    &P676,
    &P677,
    &P678,
    &P679,
    &P680,
    &P681,
    &P682,
    &P683,
    &P684,
    &P685,
    &P686,
    &P687,
    &P688,
    &P689,
    &P690,
    &P691,
    &P692,
    &P693,
    &P694,
    &P695,
    &P696,
    &P697,
    &P698,
    &P699,
    &P700,
    &P701,
    &P702,
    &P703,
    &P704,
    &P705,
    &P706,
    &P707,
    &P708,
    &P709,
    &P710,
    &P711,
    &P712,
    &P713,
    &P714,
    &P715,
    &P716,
    &P717,
    &P718,
    &P719,
    &P720,
    &P721,
    &P722,
    &P723,
    &P724,
    &P725,
    &P726,
    &P727,
    &P728,
    &P729,
    &P730,
    &P731,
    &P732,
    &P733,
    &P734,
    &P735,
    &P736,
    &P737,
    &P738,
    &P739,
    &P740,
    &P741,
    &P742,
    &P743,
    &P744,
    &P745,
    &P746,
    &P747,
    &P748,
    &P749,
    &P750,
    &P751,
    &P752,
    &P753,
    &P754,
    &P755,
    &P756,
    &P757,
    &P758,
    &P759,
    &P760,
    &P761,
    &P762,
    &P763,
    &P764,
    &P765,
    &P766,
    &P767,
    &P768,
    &P769,
    &P770,
    &P771,
    &P772,
    &P773,
    &P774,
    &P775,
    &P776,
    &P777,
    &P778,
];

static D_USES_APCS: Definition = Definition { name: "uses_apcs", body: Call(B::And, &[On(86), Call(B::Not, &[
            Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[Call(B::Or,
                          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(6), On(105)]), On(106)]), On(98)]), On(90)]),
                        On(103)]), On(104)]), On(101)])])]) };
static D_ALWAYS: Definition = Definition { name: "Always", body: Str("14, $noreg") };
static D_CALLEE: Definition = Definition { name: "Callee",
    body: Call(B::If, &[On(112), Str("%0:gprnoip"), Call(B::If, &[On(2), Str("%0:gprnopc"), Str("%0:tgpr")])]) };
static D_BRANCH: Definition = Definition { name: "Branch", body: Call(B::If, &[On(112), Call(B::If, &[On(9),
            Call(B::Join, &[Call(B::Join, &[Str("tBLXr_noip "), Use(&D_ALWAYS, &[])]), Str(", %0")]),
            Str("BLX_noip %0")]), Call(B::If, &[Call(B::And, &[On(9), On(2)]),
            Call(B::Join, &[Call(B::Join, &[Str("tBLXr "), Use(&D_ALWAYS, &[])]), Str(", %0")]), Call(B::If, &[On(9),
                Str("tBX_CALL %0"), Call(B::If,
                  &[On(2), Str("BLX %0"), Call(B::If, &[On(1), Str("BX_CALL %0"), Str("BMOVPCRX_CALL %0")])])])])]) };
static D_FARCALL: Definition = Definition { name: "FarCall", body: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::If, &[On(9), Str("%1:rgpr = t2MOVi32imm"), Str("%1:gpr = MOVi32imm")]),
                    Str(" {callee}; ")]), Use(&D_CALLEE, &[])]), Str(" = COPY %1; ")]), Use(&D_BRANCH, &[])]) };
static D_CALLOPERANDS: Definition = Definition { name: "CallOperands",
    body: Str(", {preserved}, implicit-def $lr, implicit $sp") };
static D_HAS_ABSOLUTE_ADDRESSES: Definition = Definition { name: "has_absolute_addresses",
    body: Call(B::And, &[On(5), Call(B::Not, &[Call(B::Or, &[On(92), On(114)])])]) };
static D_IS_ANY_WINDOWS: Definition = Definition { name: "is_any_windows", body: Call(B::Or, &[On(87), On(88)]) };
static D_STACKGUARD: Definition = Definition { name: "StackGuard", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Or, &[Use(&D_IS_ANY_WINDOWS, &[]), On(84)]), On(91)]), Str(""),
        Str("__stack_chk_guard")]) };
static D_IS_BARE_METAL: Definition = Definition { name: "is_bare_metal", body: Call(B::And, &[On(90), Call(B::Not,
          &[Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(82), On(85)]), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])])])]) };
static D_HAS_GLIBC: Definition = Definition { name: "has_glibc", body: Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[Call(B::Or, &[On(83), On(84)]), On(85)]), On(86)]),
                Use(&D_IS_ANY_WINDOWS, &[])]), Use(&D_IS_BARE_METAL, &[])])]) };
static D_LIBM_FORMS: Definition = Definition { name: "libm_forms", body: Call(B::List, &[Bound(0),
        Call(B::Join, &[Bound(0), Str("f")]), Call(B::Join, &[Bound(0), Str("l")]),
        Call(B::Join, &[Bound(0), Str("f128")])]) };
static D_IS_MINGW: Definition = Definition { name: "is_mingw",
    body: Call(B::Or, &[On(88), Call(B::And, &[On(87), On(89)])]) };
static D_IS_MSVC: Definition = Definition { name: "is_msvc",
    body: Call(B::And, &[On(87), Call(B::Not, &[Use(&D_IS_MINGW, &[])])]) };
static D_MISSINGONPLATFORM: Definition = Definition { name: "MissingOnPlatform", body: Call(B::Concat, &[
        Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::Concat, &[Call(B::If, &[Use(&D_HAS_GLIBC, &[]),
                            Call(B::List, &[]), Call(B::Concat, &[Use(&D_LIBM_FORMS, &[Str("roundeven")]),
                                Call(B::List, &[Str("fegetmode"), Str("fesetmode")])])]), Call(B::If, &[
                            Call(B::Or, &[Use(&D_HAS_GLIBC, &[]), On(84)]), Call(B::List, &[]),
                            Use(&D_LIBM_FORMS, &[Str("sincos")])])]), Call(B::If, &[
                        Call(B::Or, &[Call(B::Or, &[On(84), On(85)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                        Use(&D_LIBM_FORMS, &[Str("exp10")]), Call(B::List, &[])])]),
                Call(B::If, &[On(86), Call(B::List, &[Str("exp10l")]), Call(B::List, &[])])]), Call(B::If, &[
                Use(&D_IS_ANY_WINDOWS, &[]),
                Call(B::List, &[Str("__powisf2"), Str("__powidf2"), Str("__powixf2"), Str("__powitf2")]),
                Call(B::List, &[])])]),
        Call(B::If, &[Use(&D_IS_MSVC, &[]), Call(B::List, &[Str("ldexpf"), Str("frexpf")]), Call(B::List, &[])])]) };
static D_ONLYINGCC: Definition = Definition { name: "OnlyInGcc", body: Call(B::List,
      &[Str("__modsi3"), Str("__umodsi3"), Str("__divdi3"), Str("__udivdi3"), Str("__moddi3"), Str("__umoddi3")]) };
static D_RENAMEDONPLATFORM: Definition = Definition { name: "RenamedOnPlatform", body: Call(B::If, &[On(86),
        Call(B::List,
          &[Call(B::Tuple, &[Str("exp10"), Str("__exp10")]), Call(B::Tuple, &[Str("exp10f"), Str("__exp10f")])]),
        Call(B::List, &[])]) };
static D_HAS_EXCLUSIVES: Definition = Definition { name: "has_exclusives",
    body: Call(B::If, &[Call(B::Not, &[On(9)]), On(3), Call(B::If, &[On(6), On(4), Call(B::And, &[On(5), On(7)])])]) };
static D_SYNCATOMICS: Definition = Definition { name: "SyncAtomics", body: Call(B::If, &[Use(&D_HAS_EXCLUSIVES, &[]),
        Call(B::List, &[]), Call(B::If, &[
            Call(B::Or, &[Call(B::Or, &[On(82), On(115)]), Call(B::And, &[On(3), Call(B::Not, &[On(6)])])]),
            Call(B::List, &[Int(8), Int(16), Int(32)]), Call(B::List, &[])])]) };
static S77: &[Expr] = &[Int(8), Int(16), Int(32), Int(64)];
static D_IS_ODD_VECTOR: Definition = Definition { name: "is_odd_vector", body: Call(B::And, &[
        Call(B::IsVector, &[Bound(0)]), Call(B::Not, &[Call(B::And, &[Call(B::And,
                  &[On(16), Call(B::In, &[Call(B::Bits, &[Bound(0)]), Call(B::List, &[Int(64), Int(128)])])]),
                Call(B::In, &[Call(B::Width, &[Bound(0)]), Call(B::List, S77)])])])]) };
static D_ODDVECTOR: Definition = Definition { name: "OddVector",
    body: Str("how llc passes this vector of IR is not described") };
static D_HAS_FP_REGISTERS: Definition = Definition { name: "has_fp_registers", body: Call(B::And, &[
        Call(B::And, &[On(12), Call(B::Not, &[Call(B::Or, &[On(17), On(38)])])]),
        Call(B::Or, &[On(5), Call(B::Not, &[On(9)])])]) };
static D_PROMOTED_WIDTH: Definition = Definition { name: "promoted_width", body: Call(B::Max, &[
        Call(B::Max, &[Int(8), Call(B::NextPow2, &[Call(B::Width, &[Bound(1)])])]),
        Call(B::Divide, &[Bound(0), Call(B::NextPow2, &[Call(B::Lanes, &[Bound(1)])])])]) };
static D_PROMOTED: Definition = Definition { name: "promoted", body: Call(B::Vector,
      &[Call(B::Lanes, &[Bound(0)]), Call(B::Scalar, &[Use(&D_PROMOTED_WIDTH, &[Bound(0), Int(64)])])]) };
static S165: &[Expr] = &[Call(B::And, &[Bound(3), On(16)]), Use(&D_HAS_FP_REGISTERS, &[])];
static D_PADDED: Definition = Definition { name: "padded",
    body: Call(B::WithLanes, &[Bound(0), Call(B::NextPow2, &[Call(B::Lanes, &[Bound(0)])])]) };
static S193: &[Expr] = &[Call(B::Or, &[On(16), On(108)])];
static S199: &[Expr] = &[Call(B::Width, &[Bound(17)]), Int(32)];
static S204: &[Expr] = &[Bound(3), Call(B::Not, S193)];
static S210: &[Expr] = &[Call(B::Bytes, &[Bound(17)]), Int(4)];
static S141: &[Expr] = &[Call(B::Width, &[Bound(16)]), Int(16)];
static S143: &[Expr] = &[Call(B::IsVector, &[Bound(16)]), Bound(0)];
static S153: &[Expr] = &[Use(&D_IS_ODD_VECTOR, &[Bound(16)]), Bound(0)];
static S154: &[Expr] = &[Call(B::Element, &[Bound(16)]), Ty(Type::BF16)];
static S185: &[Expr] = &[Call(B::And, S165), Call(B::Equal, &[Bound(2), Int(1)])];
static S170: &[Expr] = &[Call(B::Lanes, &[Bound(16)])];
static S181: &[Expr] = &[Use(&D_PROMOTED, &[Bound(16)])];
static S232: &[Expr] = &[Call(B::And, S185), Use(&D_IS_ODD_VECTOR, &[Bound(16)])];
static S189: &[Expr] = &[Use(&D_PADDED, &[Bound(16)])];
static S214: &[Expr] = &[Call(B::And, S204), Call(B::Equal, &[Bound(2), Int(1)])];
static S203: &[Expr] = &[Call(B::Lanes, &[Bound(16)]), Ty(Type::scalar(32))];
static S239: &[Expr] = &[Call(B::And, S214), Call(B::IsVector, &[Bound(17)])];
static S243: &[Expr] = &[Call(B::And, S239), Call(B::Not, &[Bound(14)])];
static S219: &[Expr] = &[Call(B::Greater, S210), Int(8), Int(4)];
static S220: &[Expr] = &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])];
static S226: &[Expr] = &[Call(B::And, &[Bound(3), Bound(14)]), Call(B::Equal, S141)];
static S228: &[Expr] = &[Call(B::Equal, S154), On(110), On(107)];
static S233: &[Expr] = &[Call(B::Not, &[Bound(14)]), Call(B::IsPow2, S170)];
static S234: &[Expr] = &[Use(&D_IS_ODD_VECTOR, S181)];
static S237: &[Expr] = &[Use(&D_IS_ODD_VECTOR, S189)];
static S248: &[Expr] = &[Call(B::And, S243), Call(B::LessOrEqual, S199)];
static S261: &[Expr] = &[Call(B::And, S248), Call(B::Not, &[Use(&D_USES_APCS, &[])])];
static S246: &[Expr] = &[Call(B::Greater, S210), Call(B::Not, &[Bound(10)])];
static S222: &[Expr] = &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])];
static S268: &[Expr] = &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(9)])];
static S271: &[Expr] = &[Bound(14), Call(B::IsScalar, &[Bound(16)])];
static S272: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(32)];
static S253: &[Expr] = &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(8), Int(4)];
static S275: &[Expr] = &[Call(B::And, S268), Call(B::Not, &[Call(B::Or, S222)])];
static S147: &[Expr] = &[Call(B::Bits, &[Bound(0)]), Call(B::List, &[Int(64), Int(128)])];
static D_IS_NEON: Definition = Definition { name: "is_neon", body: Call(B::And, &[Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(16), Use(&D_HAS_FP_REGISTERS, &[])]), Call(B::IsFixed, &[Bound(0)])]),
            Call(B::In, S147)]), Call(B::In, &[Call(B::Element, &[Bound(0)]), Call(B::List,
              &[Ty(Type::scalar(8)), Ty(Type::scalar(16)), Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]) };
static S264: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Int(64)];
static S289: &[Expr] = &[Bound(14), Call(B::IsVector, &[Bound(16)])];
static S290: &[Expr] = &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(64), Int(128)])];
static S224: &[Expr] = &[On(100), Call(B::Not, &[On(98)])];
static S254: &[Expr] = &[Call(B::And, S226), Call(B::Or, S143)];
static S256: &[Expr] = &[Call(B::Or, S153), Call(B::Not, &[Call(B::If, S228)])];
static S258: &[Expr] = &[Call(B::And, S233), Call(B::Not, S234)];
static S260: &[Expr] = &[Call(B::And, S232), Call(B::Not, S237)];
static S262: &[Expr] = &[Call(B::And, S246), Int(2), Int(1)];
static S251: &[Expr] = &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(2), Int(1)];
static S298: &[Expr] = &[On(98), Use(&D_IS_BARE_METAL, &[])];
static S299: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(16))];
static S302: &[Expr] = &[Call(B::Not, &[Call(B::And, S298)]), Call(B::Not, &[On(86)])];
static S300: &[Expr] = &[Ty(Type::scalar(16)), Ty(Type::scalar(32))];
static S305: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(32))];
static S307: &[Expr] = &[Str("__aeabi_"), Str("f")];
static S312: &[Expr] = &[Call(B::Join, S307), Str("cmp")];
static S314: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(32))];
static S320: &[Expr] = &[Call(B::Join, S307), Str("2")];
static S323: &[Expr] = &[Call(B::Join, S307), Str("2u")];
static S306: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(64))];
static S342: &[Expr] = &[Str("__aeabi_"), Str("d")];
static S347: &[Expr] = &[Call(B::Join, S342), Str("cmp")];
static S326: &[Expr] = &[Str("__aeabi_"), Str("i")];
static S329: &[Expr] = &[Str("__aeabi_u"), Str("i")];
static S354: &[Expr] = &[Call(B::Join, S342), Str("2")];
static S357: &[Expr] = &[Call(B::Join, S342), Str("2u")];
static S366: &[Expr] = &[Ty(Type::scalar(64)), Ty(Type::scalar(64))];
static S336: &[Expr] = &[Str("__aeabi_"), Str("l")];
static S339: &[Expr] = &[Str("__aeabi_u"), Str("l")];
static D_HAS_ONLY_LOW_REGISTERS: Definition = Definition { name: "has_only_low_registers",
    body: Call(B::And, &[On(9), Call(B::Not, &[On(5)])]) };
static D_CORENAMES: Definition = Definition { name: "CoreNames", body: Str("r{0..13} sp lr pc r{0..16}") };
static S380: &[Expr] = &[Use(&D_HAS_ONLY_LOW_REGISTERS, &[]), Str("tgpr"), Str("gprnopc")];
static D_HAS_MOVT: Definition = Definition { name: "has_movt",
    body: Call(B::And, &[On(5), Call(B::Or, &[Call(B::Not, &[On(21)]), On(20)])]) };
static D_SPANS: Definition = Definition { name: "spans", body: Call(B::Or, &[Call(B::Equal, &[Bound(1), Int(0)]),
        Call(B::Less, &[Call(B::ShiftRight, &[Bound(1),
                Call(B::BitAnd, &[Call(B::TrailingZeros, &[Bound(1)]), Call(B::BitXor, &[Int(1), Int(-1)])])]),
            Call(B::ShiftLeft, &[Int(1), Bound(0)])])]) };
static D_IS_CHEAP: Definition = Definition { name: "is_cheap", body: Call(B::Or, &[
        Use(&D_SPANS, &[Call(B::BitAnd, &[Bound(0), Call(B::Ones, &[Int(32)])]), Int(16)]), Use(&D_SPANS,
          &[Call(B::BitAnd, &[Call(B::BitXor, &[Bound(0), Int(-1)]), Call(B::Ones, &[Int(32)])]), Int(8)])]) };
static P0: Pattern = Pattern::new(("arm.td", 84, "lower () => G_CONSTANT(0) if LlvmSelector && type0.is_scalar"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Call(B::And, &[On(0), Call(B::IsScalar, &[TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Int(0))] });
static S419: &[Expr] = &[On(0), Call(B::IsScalar, &[TypeAt(0)])];
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Not, &[Use(&D_HAS_FP_REGISTERS, &[])]), Call(B::Not, &[On(14)])]), Call(B::List, &[]),
        Call(B::If, &[On(13), Call(B::List, S306), Call(B::List, &[Ty(Type::scalar(32))])])]) };
static D_DOUBLES: Definition = Definition { name: "Doubles", body: Call(B::If, &[
        Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])]), Call(B::List, &[Ty(Type::scalar(64))]),
        Call(B::List, &[])]) };
static S422: &[Expr] = &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])];
static S446: &[Expr] = &[Ty(Type::scalar(1)), Ty(Type::scalar(8)), Ty(Type::scalar(16))];
static S387: &[Expr] = &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])];
static S163: &[Expr] = &[On(5), Call(B::Not, &[On(9)])];
static D_PRESELECTS: Definition = Definition { name: "preselects", body: Call(B::And, &[On(0), Call(B::Or, S163)]) };
static D_TAKES_ALL: Definition = Definition { name: "takes_all",
    body: Call(B::Or, &[Use(&D_PRESELECTS, &[]), Call(B::Not, &[On(0)])]) };
static S475: &[Expr] = &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::List, &[Call(B::Tuple, S314)])];
static P1: Pattern = Pattern::new(("arm.td", 153, "rewrite (x) => G_CTLZ(G_BITREVERSE(x)) for [(s32, s32)] if V6T2"),
    Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_CTTZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::In, S475), On(5)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S497: &[Expr] = &[TypeAt(0), Use(&D_FLOATS, &[])];
static S428: &[Expr] = &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])];
static S510: &[Expr] = &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)];
static S443: &[Expr] = &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))];
static D_IS_ELF: Definition = Definition { name: "is_elf",
    body: Call(B::Not, &[Call(B::Or, &[On(86), Use(&D_IS_ANY_WINDOWS, &[])])]) };
static D_IS_ORDERED: Definition = Definition { name: "is_ordered", body: Call(B::Or, &[Call(B::Or,
          &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)]), Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])]),
        Call(B::AtLeast, &[Call(B::FailureOrdering, &[]), Int(3)])]) };
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]), Call(B::And, &[
            Call(B::And, &[Call(B::And, &[On(3), Call(B::Or, S163)]), Call(B::Not, &[On(18)])]),
            Call(B::Not, &[Call(B::IsAtomic, &[])])])]) };
static S529: &[Expr] = &[TypeAt(1), Call(B::Pointer, &[Int(0)])];
static S542: &[Expr] = &[Call(B::IsVector, &[Call(B::MemoryType, &[])])];
static D_IS_PLAIN: Definition = Definition { name: "is_plain", body: Call(B::And,
      &[Call(B::And, &[Call(B::Equal, S529), Call(B::Not, S542)]), Call(B::Not, &[Use(&D_IS_ORDERED, &[])])]) };
static S434: &[Expr] = &[TypeAt(0), Call(B::List, S422)];
static S539: &[Expr] = &[Call(B::MemoryBits, &[]), Int(32)];
static S547: &[Expr] = &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ALIGNED, &[])];
static S551: &[Expr] = &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])];
static S565: &[Expr] = &[TypeAt(0), Ty(Type::scalar(32))];
static S560: &[Expr] = &[Call(B::MemoryAlign, &[]), Int(4)];
static S569: &[Expr] = &[Call(B::Equal, &[On(9), Bool(false)]), Use(&D_HAS_EXCLUSIVES, &[])];
static S575: &[Expr] = &[Call(B::And, S569), Call(B::Equal, S565)];
static P2: Pattern = Pattern::new(("memory.td", 46,
      "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }"),
    Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 0 },
          Slot { name: "new", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::And, S575), Call(B::Equal, S529)]), Call(B::Equal, S539)]),
              Call(B::GreaterOrEqual, S560)]), Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static S582: &[Expr] = &[Call(B::And, S575), Call(B::Equal, S529)];
static S592: &[Expr] = &[Call(B::Equal, &[On(9), Bool(true)]), Use(&D_HAS_EXCLUSIVES, &[])];
static S580: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "address", kind: SlotKind::Register, class: 1 },
    Slot { name: "expected", kind: SlotKind::Register, class: 0 },
    Slot { name: "new", kind: SlotKind::Register, class: 0 }];
static S581: &[Node] = &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ];
static S598: &[Expr] = &[Call(B::And, S592), Call(B::Equal, S565)];
static S586: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Slot(3)];
static P3: Pattern = Pattern::new(("memory.td", 46,
      "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }"),
    Role::Rewrite,
    LeftSide { slots: S580, nodes: S581, guard: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Call(B::And, &[Call(B::And, S598), Call(B::Equal, S529)]), Call(B::Equal, S539)]),
                Call(B::GreaterOrEqual, S560)]), Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("tCMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S586 },
    ], results: &[Source::Built(0)] });
static S603: &[Expr] = &[Call(B::And, S598), Call(B::Equal, S529)];
static P4: Pattern = Pattern::new(("memory.td", 53, "lower (_, 0) => MEMBARRIER()"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(0)), class: 1 }], nodes: &[
        Node { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MEMBARRIER"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static D_PREFIX: Definition = Definition { name: "Prefix", body: Call(B::If, &[On(9), Str("t2"), Str("")]) };
static D_SIZE: Definition = Definition { name: "Size", body: Call(B::If, &[
        Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(8)]), Str("B"),
        Call(B::If, &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(16)]), Str("H"), Str("")])]) };
static D_EXCLUSIVE_LOAD: Definition = Definition { name: "exclusive_load", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Str("%1:rgpr = COPY {0}; %0:rgpr = "), Use(&D_PREFIX, &[])]), Bound(0)]),
                        Use(&D_SIZE, &[])]), Str(" %1, ")]), Call(B::If, &[Call(B::And,
                      &[On(9), Call(B::Equal, &[Call(B::Join, &[Bound(0), Use(&D_SIZE, &[])]), Str("LDREX")])]),
                    Str("0, "), Str("")])]), Use(&D_ALWAYS, &[])]), Str(" :: {memory}")]) };
static S630: &[Expr] = &[Bound(0), Use(&D_SIZE, &[])];
static D_EXCLUSIVE_STORE: Definition = Definition { name: "exclusive_store", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                              &[Str("%1:rgpr = COPY {1}; %2:rgpr = COPY {0}; %0:rgpr = "), Use(&D_PREFIX, &[])]),
                            Bound(0)]), Use(&D_SIZE, &[])]), Str(" %2, %1, ")]), Call(B::If, &[
                    Call(B::And, &[On(9), Call(B::Equal, &[Call(B::Join, S630), Str("STREX")])]), Str("0, "),
                    Str("")])]), Use(&D_ALWAYS, &[])]), Str(" :: {memory}")]) };
static P5: Pattern = Pattern::new(("memory.td", 92, "lower (address) => load(address)"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.ldrexd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2] },
    ], guard: Call(B::And, &[On(0), Call(B::Equal, &[On(9), Bool(false)])]), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Target("LDREXD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])],
            operands: &[Source::Slot(2)] },
    ], results: &[Source::Built(0), Source::Built(1)] });
static S657: &[Expr] = &[On(0), Call(B::Equal, &[On(9), Bool(false)])];
static S658: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))];
static S660: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))];
static P6: Pattern = Pattern::new(("memory.td", 93, "lower (low, high, address) => store(low, high, address)"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "low", kind: SlotKind::Register, class: 1 },
          Slot { name: "high", kind: SlotKind::Register, class: 2 },
          Slot { name: "address", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.strexd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S657), condition: Call(B::And, &[
          Call(B::And, &[Call(B::Equal, S658), Call(B::Equal, S660)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Target("STREXD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: S586 },
    ], results: &[Source::Built(0)] });
static S655: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "address", kind: SlotKind::Register, class: 2 }];
static S656: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.arm.ldrexd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2] },
    ];
static S668: &[Expr] = &[Call(B::Equal, S658), Call(B::Equal, S660)];
static S662: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])];
static S665: &[Source] = &[Source::Built(0), Source::Built(1)];
static P7: Pattern = Pattern::new(("memory.td", 92, "lower (address) => load(address)"), Role::Lower,
    LeftSide { slots: S655, nodes: S656, guard: Call(B::And, &[On(0), Call(B::Equal, &[On(9), Bool(true)])]),
        condition: Call(B::And, S668) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDREXD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S662, operands: &[Source::Slot(2)] },
    ], results: S665 });
static S674: &[Expr] = &[On(0), Call(B::Equal, &[On(9), Bool(true)])];
static S666: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "low", kind: SlotKind::Register, class: 1 },
    Slot { name: "high", kind: SlotKind::Register, class: 2 },
    Slot { name: "address", kind: SlotKind::Register, class: 3 }];
static S667: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.arm.strexd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ];
static S670: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))];
static S672: &[Expr] = &[Call(B::TypeOf, &[Int(0)])];
static P8: Pattern = Pattern::new(("memory.td", 93, "lower (low, high, address) => store(low, high, address)"),
    Role::Lower,
    LeftSide { slots: S666, nodes: S667, guard: Call(B::And, S674),
        condition: Call(B::And, &[Call(B::And, S668), Call(B::Equal, S670)]) },
    RightSide { steps: &[
        Build { head: Head::Target("t2STREXD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S586 },
    ], results: &[Source::Built(0)] });
static D_HAS_SMALL_LANES: Definition = Definition { name: "has_small_lanes",
    body: Call(B::And, &[Use(&D_IS_NEON, &[Bound(0)]), Call(B::Less, &[Call(B::Width, &[Bound(0)]), Int(64)])]) };
static S686: &[Expr] = &[Use(&D_HAS_SMALL_LANES, &[TypeAt(1)]), Call(B::IsFixed, &[TypeAt(0)])];
static S694: &[Expr] = &[Use(&D_IS_NEON, &[TypeAt(0)]), Use(&D_IS_NEON, &[TypeAt(1)])];
static S714: &[Expr] = &[Ty(Type::vector(8, Type::scalar(8)))];
static P9: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, &[On(0), Use(&D_IS_NEON, &[Ty(Type::vector(8, Type::scalar(8)))])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::vector(8, Type::scalar(8)))])]), condition: Call(B::And, &[
          Call(B::Greater, &[Call(B::ValueOf, &[Int(2)]), Int(0)]),
          Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S714)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLiv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::ValueOf, &[Int(2)]))] },
    ], results: &[Source::Built(0)] });
static S716: &[Expr] = &[TypeAt(0), Ty(Type::vector(8, Type::scalar(8)))];
static S712: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Constant, class: 2 }];
static S723: &[Expr] = &[On(0), Use(&D_IS_NEON, S714)];
static S718: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(0)];
static S719: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S714)];
static S721: &[Source] = &[Source::Slot(1), Source::Immediate(Call(B::ValueOf, &[Int(2)]))];
static P10: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Call(B::And, S723), Call(B::Equal, S716)]),
      condition: Call(B::And, &[Call(B::Greater, S718), Call(B::Less, S719)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S726: &[Expr] = &[Call(B::And, S723), Call(B::Equal, S716)];
static S727: &[Expr] = &[Call(B::Greater, S718), Call(B::Less, S719)];
static P11: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S726), condition: Call(B::And, S727) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S713: &[Node] = &[
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S731: &[Expr] = &[Ty(Type::vector(16, Type::scalar(8)))];
static P12: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S713, guard: Call(B::And, &[
            Call(B::And, &[On(0), Use(&D_IS_NEON, &[Ty(Type::vector(16, Type::scalar(8)))])]),
            Call(B::Equal, &[TypeAt(0), Ty(Type::vector(16, Type::scalar(8)))])]), condition: Call(B::And,
          &[Call(B::Greater, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S731)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLiv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S733: &[Expr] = &[TypeAt(0), Ty(Type::vector(16, Type::scalar(8)))];
static S725: &[Node] = &[
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S738: &[Expr] = &[On(0), Use(&D_IS_NEON, S731)];
static S735: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S731)];
static P13: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S725, guard: Call(B::And, &[Call(B::And, S738), Call(B::Equal, S733)]),
        condition: Call(B::And, &[Call(B::Greater, S718), Call(B::Less, S735)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S740: &[Expr] = &[Call(B::And, S738), Call(B::Equal, S733)];
static S729: &[Node] = &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S741: &[Expr] = &[Call(B::Greater, S718), Call(B::Less, S735)];
static P14: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S729, guard: Call(B::And, S740), condition: Call(B::And, S741) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S744: &[Expr] = &[Ty(Type::vector(4, Type::scalar(16)))];
static P15: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S713, guard: Call(B::And, &[
            Call(B::And, &[On(0), Use(&D_IS_NEON, &[Ty(Type::vector(4, Type::scalar(16)))])]),
            Call(B::Equal, &[TypeAt(0), Ty(Type::vector(4, Type::scalar(16)))])]), condition: Call(B::And,
          &[Call(B::Greater, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S744)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLiv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S746: &[Expr] = &[TypeAt(0), Ty(Type::vector(4, Type::scalar(16)))];
static S751: &[Expr] = &[On(0), Use(&D_IS_NEON, S744)];
static S748: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S744)];
static P16: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S725, guard: Call(B::And, &[Call(B::And, S751), Call(B::Equal, S746)]),
        condition: Call(B::And, &[Call(B::Greater, S718), Call(B::Less, S748)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S753: &[Expr] = &[Call(B::And, S751), Call(B::Equal, S746)];
static S754: &[Expr] = &[Call(B::Greater, S718), Call(B::Less, S748)];
static P17: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S729, guard: Call(B::And, S753), condition: Call(B::And, S754) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S757: &[Expr] = &[Ty(Type::vector(8, Type::scalar(16)))];
static P18: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S713, guard: Call(B::And, &[
            Call(B::And, &[On(0), Use(&D_IS_NEON, &[Ty(Type::vector(8, Type::scalar(16)))])]),
            Call(B::Equal, &[TypeAt(0), Ty(Type::vector(8, Type::scalar(16)))])]), condition: Call(B::And,
          &[Call(B::Greater, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S757)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLiv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S759: &[Expr] = &[TypeAt(0), Ty(Type::vector(8, Type::scalar(16)))];
static S764: &[Expr] = &[On(0), Use(&D_IS_NEON, S757)];
static S761: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S757)];
static P19: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S725, guard: Call(B::And, &[Call(B::And, S764), Call(B::Equal, S759)]),
        condition: Call(B::And, &[Call(B::Greater, S718), Call(B::Less, S761)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S766: &[Expr] = &[Call(B::And, S764), Call(B::Equal, S759)];
static S767: &[Expr] = &[Call(B::Greater, S718), Call(B::Less, S761)];
static P20: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S729, guard: Call(B::And, S766), condition: Call(B::And, S767) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S770: &[Expr] = &[Ty(Type::vector(2, Type::scalar(32)))];
static P21: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S713, guard: Call(B::And, &[
            Call(B::And, &[On(0), Use(&D_IS_NEON, &[Ty(Type::vector(2, Type::scalar(32)))])]),
            Call(B::Equal, &[TypeAt(0), Ty(Type::vector(2, Type::scalar(32)))])]), condition: Call(B::And,
          &[Call(B::Greater, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S770)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLiv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S772: &[Expr] = &[TypeAt(0), Ty(Type::vector(2, Type::scalar(32)))];
static S777: &[Expr] = &[On(0), Use(&D_IS_NEON, S770)];
static S774: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S770)];
static P22: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S725, guard: Call(B::And, &[Call(B::And, S777), Call(B::Equal, S772)]),
        condition: Call(B::And, &[Call(B::Greater, S718), Call(B::Less, S774)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S779: &[Expr] = &[Call(B::And, S777), Call(B::Equal, S772)];
static S780: &[Expr] = &[Call(B::Greater, S718), Call(B::Less, S774)];
static P23: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S729, guard: Call(B::And, S779), condition: Call(B::And, S780) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S783: &[Expr] = &[Ty(Type::vector(4, Type::scalar(32)))];
static P24: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S713, guard: Call(B::And, &[
            Call(B::And, &[On(0), Use(&D_IS_NEON, &[Ty(Type::vector(4, Type::scalar(32)))])]),
            Call(B::Equal, &[TypeAt(0), Ty(Type::vector(4, Type::scalar(32)))])]), condition: Call(B::And,
          &[Call(B::Greater, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S783)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLiv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S785: &[Expr] = &[TypeAt(0), Ty(Type::vector(4, Type::scalar(32)))];
static S790: &[Expr] = &[On(0), Use(&D_IS_NEON, S783)];
static S787: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S783)];
static P25: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S725, guard: Call(B::And, &[Call(B::And, S790), Call(B::Equal, S785)]),
        condition: Call(B::And, &[Call(B::Greater, S718), Call(B::Less, S787)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S792: &[Expr] = &[Call(B::And, S790), Call(B::Equal, S785)];
static S793: &[Expr] = &[Call(B::Greater, S718), Call(B::Less, S787)];
static P26: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S729, guard: Call(B::And, S792), condition: Call(B::And, S793) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S796: &[Expr] = &[Ty(Type::vector(2, Type::scalar(64)))];
static P27: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S713, guard: Call(B::And, &[
            Call(B::And, &[On(0), Use(&D_IS_NEON, &[Ty(Type::vector(2, Type::scalar(64)))])]),
            Call(B::Equal, &[TypeAt(0), Ty(Type::vector(2, Type::scalar(64)))])]), condition: Call(B::And,
          &[Call(B::Greater, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S796)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLiv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S798: &[Expr] = &[TypeAt(0), Ty(Type::vector(2, Type::scalar(64)))];
static S803: &[Expr] = &[On(0), Use(&D_IS_NEON, S796)];
static S800: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Width, S796)];
static P28: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S725, guard: Call(B::And, &[Call(B::And, S803), Call(B::Equal, S798)]),
        condition: Call(B::And, &[Call(B::Greater, S718), Call(B::Less, S800)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRuv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static S805: &[Expr] = &[Call(B::And, S803), Call(B::Equal, S798)];
static S806: &[Expr] = &[Call(B::Greater, S718), Call(B::Less, S800)];
static P29: Pattern = Pattern::new(("neon.td", 105,
      "lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width"), Role::Lower,
    LeftSide { slots: S712, nodes: S729, guard: Call(B::And, S805), condition: Call(B::And, S806) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHRsv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static P30: Pattern = Pattern::new(("system.td", 19, "lower (code) => tUDF(code) if Thumb && code in 0..256"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Call(B::And, &[On(0), On(9)]),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(0), Int(256)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("tUDF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Immediate(Call(B::ValueOf, &[Int(0)]))] },
    ], results: &[] });
static S810: &[Slot] = &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 }];
static S811: &[Node] = &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ];
static S814: &[Expr] = &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(0), Int(256)])];
static P31: Pattern = Pattern::new(("system.td", 20, "lower (code) => UDF(256 + code) if !Thumb && code in 0..256"),
    Role::Lower,
    LeftSide { slots: S810, nodes: S811, guard: Call(B::And, &[On(0), Call(B::Not, &[On(9)])]),
        condition: Call(B::In, S814) },
    RightSide { steps: &[
        Build { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Immediate(Call(B::Add, &[Int(256), Call(B::ValueOf, &[Int(0)])]))] },
    ], results: &[] });
static S817: &[Expr] = &[On(0), Call(B::Not, &[On(9)])];
static P32: Pattern = Pattern::new(("system.td", 23, "rewrite () => tTRAP() if Thumb"), Role::Rewrite,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Call(B::And, &[On(0), On(9)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("tTRAP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S821: &[Node] = &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ];
static P33: Pattern = Pattern::new(("system.td", 24, "rewrite () => TRAP()"), Role::Rewrite,
    LeftSide { slots: &[], nodes: S821, guard: On(0), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("TRAP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[] },
    ], results: &[] });
static P34: Pattern = Pattern::new(("system.td", 27, "rewrite () => tBKPT(0) if Thumb && V5T"), Role::Rewrite,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Call(B::And, &[Call(B::And, &[On(0), On(9)]), On(2)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("tBKPT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(0))] },
    ], results: &[] });
static S825: &[Expr] = &[Call(B::And, &[On(0), On(9)]), On(2)];
static S824: &[Node] = &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ];
static S826: &[Source] = &[Source::Immediate(Int(0))];
static P35: Pattern = Pattern::new(("system.td", 28, "rewrite () => BKPT(0) if V5T"), Role::Rewrite,
    LeftSide { slots: &[], nodes: S824, guard: Call(B::And, &[On(0), On(2)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BKPT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S826 },
    ], results: &[] });
static P36: Pattern = Pattern::new(("system.td", 29, "rewrite () => UDF(16) if !Thumb"), Role::Rewrite,
    LeftSide { slots: &[], nodes: S824, guard: Call(B::And, S817), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Immediate(Int(16))] },
    ], results: &[] });
static D_READ_FPSCR: Definition = Definition { name: "read_fpscr", body: Call(B::Join, &[
        Call(B::Join, &[Str("%1:gprnopc(s32) = VMRS "), Use(&D_ALWAYS, &[])]),
        Str(", implicit $fpscr; %2:_(s32) = G_CONSTANT i32 22; ")]) };
static S835: &[Expr] = &[Call(B::In, S387), Use(&D_HAS_FP_REGISTERS, &[])];
static D_READ_COPROCESSOR: Definition = Definition { name: "read_coprocessor", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Bound(1), Str(":gprnopc(s32) = ")]),
                        Call(B::If, &[On(9), Str("t2MRC"), Str("MRC")])]), Str(" 15, 0, ")]), Bound(0)]), Str(", ")]),
        Use(&D_ALWAYS, &[])]) };
static S869: &[Expr] = &[Use(&D_PRESELECTS, &[]), Call(B::Not, &[On(9)])];
static P37: Pattern = Pattern::new(("coprocessors.td", 48,
      "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "coprocessor", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "operation", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "register", kind: SlotKind::Immediate, class: 4 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.mrrc"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S869), condition: Call(B::And, S668) },
    RightSide { steps: &[
        Build { head: Head::Target("MRRC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S662, operands: &[Source::Immediate(Call(B::ValueOf, &[Int(2)])),
              Source::Immediate(Call(B::ValueOf, &[Int(3)])), Source::Immediate(Call(B::ValueOf, &[Int(4)]))] },
    ], results: S665 });
static S870: &[Expr] = &[Str("%1:rgpr = COPY {2}; "), Str("")];
static S891: &[Expr] = &[Call(B::Join, S870), Str("LDC")];
static S900: &[Expr] = &[Call(B::Join, S870), Str("STC")];
static S875: &[Expr] = &[Str("%0:rgpr = "), Str("")];
static S880: &[Expr] = &[Str("%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; "), Str("")];
static S885: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "coprocessor", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "operation", kind: SlotKind::Immediate, class: 3 },
    Slot { name: "register", kind: SlotKind::Immediate, class: 4 }];
static S889: &[Source] = &[Source::Immediate(Call(B::ValueOf, &[Int(2)])),
    Source::Immediate(Call(B::ValueOf, &[Int(3)])), Source::Immediate(Call(B::ValueOf, &[Int(4)]))];
static P38: Pattern = Pattern::new(("coprocessors.td", 48,
      "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)"),
    Role::Lower,
    LeftSide { slots: S885, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.mrrc2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S869), condition: Call(B::And, S668) },
    RightSide { steps: &[
        Build { head: Head::Target("MRRC2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S662, operands: S889 },
    ], results: S665 });
static S926: &[Expr] = &[Call(B::Join, S891), Str("2")];
static S933: &[Expr] = &[Call(B::Join, S900), Str("2")];
static S944: &[Expr] = &[Use(&D_PRESELECTS, &[]), On(9)];
static S886: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.arm.mrrc"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ];
static P39: Pattern = Pattern::new(("coprocessors.td", 48,
      "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)"),
    Role::Lower,
    LeftSide { slots: S885, nodes: S886, guard: Call(B::And, S944), condition: Call(B::And, S668) },
    RightSide { steps: &[
        Build { head: Head::Target("t2MRRC"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S662, operands: S889 },
    ], results: S665 });
static S945: &[Expr] = &[Str("%1:rgpr = COPY {2}; "), Str("t2")];
static S961: &[Expr] = &[Call(B::Join, S945), Str("LDC")];
static S970: &[Expr] = &[Call(B::Join, S945), Str("STC")];
static S950: &[Expr] = &[Str("%0:rgpr = "), Str("t2")];
static S955: &[Expr] = &[Str("%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; "), Str("t2")];
static S924: &[Node] = &[
        Node { head: Head::Intrinsic("llvm.arm.mrrc2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ];
static P40: Pattern = Pattern::new(("coprocessors.td", 48,
      "lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register)"),
    Role::Lower,
    LeftSide { slots: S885, nodes: S924, guard: Call(B::And, S944), condition: Call(B::And, S668) },
    RightSide { steps: &[
        Build { head: Head::Target("t2MRRC2"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S662, operands: S889 },
    ], results: S665 });
static S995: &[Expr] = &[Call(B::Join, S961), Str("2")];
static S1002: &[Expr] = &[Call(B::Join, S970), Str("2")];
static P41: Pattern = Pattern::new(("machine.td", 12, "semantics () => G_FENCE(7, 0)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MEMBARRIER"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(0))] },
    ], results: &[] });
static S412: &[Expr] = &[Call(B::Pointer, &[Int(0)])];
static P42: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("LDRi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S539), condition: Call(B::And,
        &[Call(B::GreaterOrEqual, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Int(4096)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: &[Source::Slot(1),
              Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Call(B::ValueOf, &[Int(2)]))] },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1012: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Immediate, class: 2 }];
static S625: &[Expr] = &[Call(B::MemoryBits, &[]), Int(16)];
static S1016: &[Expr] = &[Call(B::TypeOf, &[Int(1)])];
static S1018: &[Source] = &[Source::Slot(1),
    Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Call(B::ValueOf, &[Int(2)]))];
static P43: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("LDRH"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Call(B::And,
        &[Call(B::GreaterOrEqual, S718), Call(B::Less, &[Call(B::ValueOf, &[Int(2)]), Int(256)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S624: &[Expr] = &[Call(B::MemoryBits, &[]), Int(8)];
static S1014: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(4096)];
static S1023: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P44: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("LDRBi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S624), condition: Call(B::And, &[Call(B::GreaterOrEqual, S718), Call(B::Less, S1014)]) },
    RightSide { steps: S1023, results: &[Source::Built(1)] });
static S1021: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(256)];
static P45: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("LDRSH"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Call(B::And, &[Call(B::GreaterOrEqual, S718), Call(B::Less, S1021)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1027: &[Expr] = &[Call(B::GreaterOrEqual, S718), Call(B::Less, S1021)];
static S1028: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P46: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("LDRSB"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S624), condition: Call(B::And, S1027) },
    RightSide { steps: S1028, results: &[Source::Built(1)] });
static S1025: &[Expr] = &[Call(B::GreaterOrEqual, S718), Call(B::Less, S1014)];
static P47: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("t2LDRi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S539), condition: Call(B::And, S1025) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P48: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("t2LDRHi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Call(B::And, S1025) },
    RightSide { steps: S1023, results: &[Source::Built(1)] });
static P49: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("t2LDRBi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S624), condition: Call(B::And, S1025) },
    RightSide { steps: S1023, results: &[Source::Built(1)] });
static P50: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("t2LDRSHi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S625), condition: Call(B::And, S1025) },
    RightSide { steps: S1028, results: &[Source::Built(1)] });
static P51: Pattern = Pattern::new(("instructions.td", 26,
      "semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("t2LDRSBi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S624), condition: Call(B::And, S1025) },
    RightSide { steps: S1028, results: &[Source::Built(1)] });
static P52: Pattern = Pattern::new(("instructions.td", 29,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("STRi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S539), condition: Call(B::And, S1025) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Built(0)] },
    ], results: &[] });
static S1036: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Immediate, class: 2 }];
static S1038: &[Source] = &[Source::Slot(0), Source::Built(0)];
static P53: Pattern = Pattern::new(("instructions.td", 29,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"),
    Role::Semantics,
    LeftSide { slots: S1036, nodes: &[
        Node { head: Head::Target("STRH"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S625), condition: Call(B::And, S1027) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1038 },
    ], results: &[] });
static S1041: &[Build] = &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: S1018 },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1038 },
    ];
static P54: Pattern = Pattern::new(("instructions.td", 29,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"),
    Role::Semantics,
    LeftSide { slots: S1036, nodes: &[
        Node { head: Head::Target("STRBi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S624), condition: Call(B::And, S1025) },
    RightSide { steps: S1041, results: &[] });
static P55: Pattern = Pattern::new(("instructions.td", 29,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"),
    Role::Semantics,
    LeftSide { slots: S1036, nodes: &[
        Node { head: Head::Target("t2STRi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S539), condition: Call(B::And, S1025) },
    RightSide { steps: S1041, results: &[] });
static P56: Pattern = Pattern::new(("instructions.td", 29,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"),
    Role::Semantics,
    LeftSide { slots: S1036, nodes: &[
        Node { head: Head::Target("t2STRHi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S625), condition: Call(B::And, S1025) },
    RightSide { steps: S1041, results: &[] });
static P57: Pattern = Pattern::new(("instructions.td", 29,
      "semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end"),
    Role::Semantics,
    LeftSide { slots: S1036, nodes: &[
        Node { head: Head::Target("t2STRBi12"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S624), condition: Call(B::And, S1025) },
    RightSide { steps: S1041, results: &[] });
static S558: &[Expr] = &[Call(B::MemoryBits, &[]), Int(64)];
static P58: Pattern = Pattern::new(("instructions.td", 32,
      "semantics VLDRD(p, k) => G_LOAD(G_PTR_ADD(p, 4 * k)) if mem.bits == 64 && k in 0..256"), Role::Semantics,
    LeftSide { slots: S1012, nodes: &[
        Node { head: Head::Target("VLDRD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::Equal, S558),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(0), Int(256)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Slot(1), Source::Constant(Call(B::Scalar,
                  &[Call(B::Bits, S412)]), Call(B::Multiply, &[Int(4), Call(B::ValueOf, &[Int(2)])]))] },
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1047: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(0), Int(256)])];
static S1048: &[Expr] = &[Int(4), Call(B::ValueOf, &[Int(2)])];
static P59: Pattern = Pattern::new(("instructions.td", 33,
      "semantics VSTRD(x, p, k) => G_STORE(x, G_PTR_ADD(p, 4 * k)) if mem.bits == 64 && k in 0..256"), Role::Semantics,
    LeftSide { slots: S1036, nodes: &[
        Node { head: Head::Target("VSTRD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Call(B::Equal, S558), condition: Call(B::In, S1047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Slot(1),
              Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Call(B::Multiply, S1048))] },
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1038 },
    ], results: &[] });
static P60: Pattern = Pattern::new(("instructions.td", 40, "semantics (x, n) => G_ROTR(x, n) if n in 1..32"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "n", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("t2RORri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And,
            &[Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(1), Int(32)])]), Call(B::Equal, S662)]),
          Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)]))] },
    ], results: &[Source::Built(0)] });
static P61: Pattern = Pattern::new(("instructions.td", 43, "semantics (x, n) => G_ROTR(x, n)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "n", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("t2RORrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S658)]), Call(B::Equal, S670)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1054: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "n", kind: SlotKind::Immediate, class: 2 }];
static D_IS_SHIFT: Definition = Definition { name: "is_shift", body: Call(B::And, &[
        Call(B::In, &[Bound(1), Call(B::Range, &[Int(8), Int(256)])]),
        Call(B::Equal, &[Call(B::Remainder, &[Bound(1), Int(8)]), Bound(0)])]) };
static P62: Pattern = Pattern::new(("instructions.td", 56,
      "semantics MOVsi(x, n) => shift(x, n / 8) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("MOVsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(2)]), Int(1)]), Call(B::Equal, S662)]),
          Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Divide, &[Call(B::ValueOf, &[Int(2)]), Int(8)]))] },
    ], results: &[Source::Built(0)] });
static P63: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "n", kind: SlotKind::Immediate, class: 3 }], nodes: &[
        Node { head: Head::Target("ADDrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(3)]), Int(1)]), Call(B::Equal, S662)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(2),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Divide, &[Call(B::ValueOf, &[Int(3)]), Int(8)]))] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Slot(1), Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1080: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "n", kind: SlotKind::Immediate, class: 3 }];
static S1082: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(1)];
static S1084: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])];
static S1087: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(8)];
static S1089: &[Source] = &[Source::Slot(1), Source::Built(0)];
static P64: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("SUBrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Use(&D_IS_SHIFT, S1082), Call(B::Equal, S662)]), Call(B::Equal, S1084)]),
          Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672,
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Divide, S1087))] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1092: &[Expr] = &[Use(&D_IS_SHIFT, S1082), Call(B::Equal, S662)];
static S1095: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Divide, S1087))];
static P65: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("ANDrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1092), Call(B::Equal, S1084)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1098: &[Expr] = &[Call(B::And, S1092), Call(B::Equal, S1084)];
static P66: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("ORRrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1098), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1102: &[Expr] = &[Call(B::And, S1098), Call(B::Equal, S658)];
static P67: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("EORrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1102) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static P68: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("t2ADDrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1102) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static P69: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("t2SUBrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1102) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1100: &[Build] = &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P70: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("t2ANDrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1102) },
    RightSide { steps: S1100, results: &[Source::Built(1)] });
static S1103: &[Build] = &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P71: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("t2ORRrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1102) },
    RightSide { steps: S1103, results: &[Source::Built(1)] });
static S1105: &[Build] = &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P72: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: &[
        Node { head: Head::Target("t2EORrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1102) },
    RightSide { steps: S1105, results: &[Source::Built(1)] });
static S1068: &[Node] = &[
        Node { head: Head::Target("MOVsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S1077: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(8)];
static P73: Pattern = Pattern::new(("instructions.td", 56,
      "semantics MOVsi(x, n) => shift(x, n / 8) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1054, nodes: S1068, guard: Bool(true), condition: Call(B::And, &[
            Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(2)]), Int(2)]), Call(B::Equal, S662)]),
            Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Divide, S1077))] },
    ], results: &[Source::Built(0)] });
static S1081: &[Node] = &[
        Node { head: Head::Target("ADDrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P74: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1081, guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(3)]), Int(2)]), Call(B::Equal, S662)]),
                Call(B::Equal, S1084)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1091: &[Node] = &[
        Node { head: Head::Target("SUBrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1118: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(2)];
static P75: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1091, guard: Bool(true), condition: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Use(&D_IS_SHIFT, S1118), Call(B::Equal, S662)]), Call(B::Equal, S1084)]),
            Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1097: &[Node] = &[
        Node { head: Head::Target("ANDrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1123: &[Expr] = &[Use(&D_IS_SHIFT, S1118), Call(B::Equal, S662)];
static P76: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1097, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1123), Call(B::Equal, S1084)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1101: &[Node] = &[
        Node { head: Head::Target("ORRrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1127: &[Expr] = &[Call(B::And, S1123), Call(B::Equal, S1084)];
static P77: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1101, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S1127), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1104: &[Node] = &[
        Node { head: Head::Target("EORrsi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1130: &[Expr] = &[Call(B::And, S1127), Call(B::Equal, S658)];
static P78: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1104, guard: Bool(true), condition: Call(B::And, S1130) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1106: &[Node] = &[
        Node { head: Head::Target("t2ADDrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1122: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P79: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1106, guard: Bool(true), condition: Call(B::And, S1130) },
    RightSide { steps: S1122, results: &[Source::Built(1)] });
static S1108: &[Node] = &[
        Node { head: Head::Target("t2SUBrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1126: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P80: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1108, guard: Bool(true), condition: Call(B::And, S1130) },
    RightSide { steps: S1126, results: &[Source::Built(1)] });
static S1110: &[Node] = &[
        Node { head: Head::Target("t2ANDrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1129: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P81: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1110, guard: Bool(true), condition: Call(B::And, S1130) },
    RightSide { steps: S1129, results: &[Source::Built(1)] });
static S1111: &[Node] = &[
        Node { head: Head::Target("t2ORRrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1131: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P82: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1111, guard: Bool(true), condition: Call(B::And, S1130) },
    RightSide { steps: S1131, results: &[Source::Built(1)] });
static S1112: &[Node] = &[
        Node { head: Head::Target("t2EORrs"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ];
static S1132: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P83: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1112, guard: Bool(true), condition: Call(B::And, S1130) },
    RightSide { steps: S1132, results: &[Source::Built(1)] });
static S1116: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Divide, S1077))];
static P84: Pattern = Pattern::new(("instructions.td", 56,
      "semantics MOVsi(x, n) => shift(x, n / 8) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1054, nodes: S1068, guard: Bool(true), condition: Call(B::And, &[
            Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(2)]), Int(3)]), Call(B::Equal, S662)]),
            Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1116 },
    ], results: &[Source::Built(0)] });
static P85: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1081, guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(3)]), Int(3)]), Call(B::Equal, S662)]),
                Call(B::Equal, S1084)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1137: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(3)];
static P86: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1091, guard: Bool(true), condition: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Use(&D_IS_SHIFT, S1137), Call(B::Equal, S662)]), Call(B::Equal, S1084)]),
            Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1142: &[Expr] = &[Use(&D_IS_SHIFT, S1137), Call(B::Equal, S662)];
static P87: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1097, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1142), Call(B::Equal, S1084)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1146: &[Expr] = &[Call(B::And, S1142), Call(B::Equal, S1084)];
static P88: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1101, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S1146), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1149: &[Expr] = &[Call(B::And, S1146), Call(B::Equal, S658)];
static P89: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1104, guard: Bool(true), condition: Call(B::And, S1149) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1141: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P90: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1106, guard: Bool(true), condition: Call(B::And, S1149) },
    RightSide { steps: S1141, results: &[Source::Built(1)] });
static S1145: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P91: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1108, guard: Bool(true), condition: Call(B::And, S1149) },
    RightSide { steps: S1145, results: &[Source::Built(1)] });
static S1148: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P92: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1110, guard: Bool(true), condition: Call(B::And, S1149) },
    RightSide { steps: S1148, results: &[Source::Built(1)] });
static S1150: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P93: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1111, guard: Bool(true), condition: Call(B::And, S1149) },
    RightSide { steps: S1150, results: &[Source::Built(1)] });
static S1151: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P94: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1112, guard: Bool(true), condition: Call(B::And, S1149) },
    RightSide { steps: S1151, results: &[Source::Built(1)] });
static P95: Pattern = Pattern::new(("instructions.td", 56,
      "semantics MOVsi(x, n) => shift(x, n / 8) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1054, nodes: S1068, guard: Bool(true), condition: Call(B::And, &[
            Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(2)]), Int(4)]), Call(B::Equal, S662)]),
            Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1116 },
    ], results: &[Source::Built(0)] });
static P96: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1081, guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
                Call(B::And, &[Use(&D_IS_SHIFT, &[Call(B::ValueOf, &[Int(3)]), Int(4)]), Call(B::Equal, S662)]),
                Call(B::Equal, S1084)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1156: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(4)];
static P97: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1091, guard: Bool(true), condition: Call(B::And, &[
            Call(B::And, &[Call(B::And, &[Use(&D_IS_SHIFT, S1156), Call(B::Equal, S662)]), Call(B::Equal, S1084)]),
            Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1161: &[Expr] = &[Use(&D_IS_SHIFT, S1156), Call(B::Equal, S662)];
static P98: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1097, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1161), Call(B::Equal, S1084)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1165: &[Expr] = &[Call(B::And, S1161), Call(B::Equal, S1084)];
static P99: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1101, guard: Bool(true),
        condition: Call(B::And, &[Call(B::And, S1165), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1168: &[Expr] = &[Call(B::And, S1165), Call(B::Equal, S658)];
static P100: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1104, guard: Bool(true), condition: Call(B::And, S1168) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S1160: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P101: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1106, guard: Bool(true), condition: Call(B::And, S1168) },
    RightSide { steps: S1160, results: &[Source::Built(1)] });
static S1164: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P102: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1108, guard: Bool(true), condition: Call(B::And, S1168) },
    RightSide { steps: S1164, results: &[Source::Built(1)] });
static S1167: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P103: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1110, guard: Bool(true), condition: Call(B::And, S1168) },
    RightSide { steps: S1167, results: &[Source::Built(1)] });
static S1169: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P104: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1111, guard: Bool(true), condition: Call(B::And, S1168) },
    RightSide { steps: S1169, results: &[Source::Built(1)] });
static S1170: &[Build] = &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1095 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
    ];
static P105: Pattern = Pattern::new(("instructions.td", 58,
      "semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind)"), Role::Semantics,
    LeftSide { slots: S1080, nodes: S1112, guard: Bool(true), condition: Call(B::And, S1168) },
    RightSide { steps: S1170, results: &[Source::Built(1)] });
static S1064: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S658)];
static S1066: &[Source] = &[Source::Slot(1), Source::Slot(2)];
static P106: Pattern = Pattern::new(("instructions.td", 61, "semantics MOVsr(x, n, 4) => G_ROTR(x, n)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "n", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(4)), class: 3 }], nodes: &[
        Node { head: Head::Target("MOVsr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1064), Call(B::Equal, S670)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static S486: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static P107: Pattern = Pattern::new(("instructions.td", 75, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("REV"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1064) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P108: Pattern = Pattern::new(("instructions.td", 75, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("RBIT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1064) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1176: &[Build] = &[
        Build { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P109: Pattern = Pattern::new(("instructions.td", 75, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("t2REV"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1064) },
    RightSide { steps: S1176, results: &[Source::Built(0)] });
static S1178: &[Build] = &[
        Build { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P110: Pattern = Pattern::new(("instructions.td", 75, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("t2RBIT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1064) },
    RightSide { steps: S1178, results: &[Source::Built(0)] });
static P111: Pattern = Pattern::new(("instructions.td", 79, "semantics with_sign(x, low, last) => G_SBFX(x, low, last + \
      1) if low in 0..32 && last in 0..32 && low + last < 32"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "low", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "last", kind: SlotKind::Immediate, class: 3 }], nodes: &[
        Node { head: Head::Target("SBFX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                      Call(B::In, &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(0), Int(32)])]),
                      Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(32)])])]), Call(B::Less,
                    &[Call(B::Add, &[Call(B::ValueOf, &[Int(2)]), Call(B::ValueOf, &[Int(3)])]), Int(32)])]),
              Call(B::Equal, S662)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SBFX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)])),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, S1082))] },
    ], results: &[Source::Built(0)] });
static S1181: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "low", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "last", kind: SlotKind::Immediate, class: 3 }];
static S1184: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(0), Int(32)])];
static S1185: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::Range, &[Int(0), Int(32)])];
static S1187: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::ValueOf, &[Int(3)])];
static S1192: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)])),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::Add, S1082))];
static P112: Pattern = Pattern::new(("instructions.td", 80, "semantics with_zeros(x, low, last) => G_UBFX(x, low, last \
      + 1) if low in 0..32 && last in 0..32 && low + last < 32"), Role::Semantics,
    LeftSide { slots: S1181, nodes: &[
        Node { head: Head::Target("UBFX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::In, S1184), Call(B::In, S1185)]),
                  Call(B::Less, &[Call(B::Add, S1187), Int(32)])]), Call(B::Equal, S662)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UBFX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1192 },
    ], results: &[Source::Built(0)] });
static S1195: &[Expr] = &[Call(B::In, S1184), Call(B::In, S1185)];
static S1196: &[Expr] = &[Call(B::Add, S1187), Int(32)];
static P113: Pattern = Pattern::new(("instructions.td", 79, "semantics with_sign(x, low, last) => G_SBFX(x, low, last + \
      1) if low in 0..32 && last in 0..32 && low + last < 32"), Role::Semantics,
    LeftSide { slots: S1181, nodes: &[
        Node { head: Head::Target("t2SBFX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1195), Call(B::Less, S1196)]), Call(B::Equal, S662)]),
          Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SBFX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1192 },
    ], results: &[Source::Built(0)] });
static S1202: &[Expr] = &[Call(B::And, S1195), Call(B::Less, S1196)];
static S1200: &[Build] = &[
        Build { head: Head::Generic(G_UBFX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1192 },
    ];
static P114: Pattern = Pattern::new(("instructions.td", 80, "semantics with_zeros(x, low, last) => G_UBFX(x, low, last \
      + 1) if low in 0..32 && last in 0..32 && low + last < 32"), Role::Semantics,
    LeftSide { slots: S1181, nodes: &[
        Node { head: Head::Target("t2UBFX"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1202), Call(B::Equal, S662)]), Call(B::Equal, S658)]) },
    RightSide { steps: S1200, results: &[Source::Built(0)] });
static S1215: &[Source] = &[Source::Slot(2), Source::Slot(3)];
static P115: Pattern = Pattern::new(("instructions.td", 83,
      "semantics instruction(x, y) => (G_MUL(x, y), high(x, y))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Target("UMULL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S1084)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])])]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Slot(2), Source::Slot(3)] },
        Build { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1215 },
    ], results: S665 });
static S1209: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }];
static S1211: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S1084)];
static S1212: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])];
static P116: Pattern = Pattern::new(("instructions.td", 83,
      "semantics instruction(x, y) => (G_MUL(x, y), high(x, y))"), Role::Semantics,
    LeftSide { slots: S1209, nodes: &[
        Node { head: Head::Target("SMULL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S1212)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1215 },
        Build { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1215 },
    ], results: S665 });
static S1218: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S1212)];
static P117: Pattern = Pattern::new(("instructions.td", 83,
      "semantics instruction(x, y) => (G_MUL(x, y), high(x, y))"), Role::Semantics,
    LeftSide { slots: S1209, nodes: &[
        Node { head: Head::Target("t2UMULL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1218), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1215 },
        Build { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1215 },
    ], results: S665 });
static S1222: &[Expr] = &[Call(B::And, S1218), Call(B::Equal, S658)];
static S1220: &[Build] = &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1215 },
        Build { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1215 },
    ];
static P118: Pattern = Pattern::new(("instructions.td", 83,
      "semantics instruction(x, y) => (G_MUL(x, y), high(x, y))"), Role::Semantics,
    LeftSide { slots: S1209, nodes: &[
        Node { head: Head::Target("t2SMULL"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1222) },
    RightSide { steps: S1220, results: S665 });
static P119: Pattern = Pattern::new(("instructions.td", 86, "semantics (x) => G_FSQRT(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VSQRTS"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1064) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1226: &[Build] = &[
        Build { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P120: Pattern = Pattern::new(("instructions.td", 87, "semantics (x) => G_FSQRT(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VSQRTD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::Equal, S662), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: S1226, results: &[Source::Built(0)] });
static P121: Pattern = Pattern::new(("instructions.td", 88, "semantics (x) => G_FABS(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSS"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S1064) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1228: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(64))];
static S1231: &[Build] = &[
        Build { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P122: Pattern = Pattern::new(("instructions.td", 89, "semantics (x) => G_FABS(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S1228)]) },
    RightSide { steps: S1231, results: &[Source::Built(0)] });
static P123: Pattern = Pattern::new(("instructions.td", 95, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VTOSIZS"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S668) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1235: &[Build] = &[
        Build { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P124: Pattern = Pattern::new(("instructions.td", 95, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VTOSIZD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::Equal, S658), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])]) },
    RightSide { steps: S1235, results: &[Source::Built(0)] });
static P125: Pattern = Pattern::new(("instructions.td", 95, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VTOUIZS"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S668) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1237: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))];
static S1240: &[Build] = &[
        Build { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P126: Pattern = Pattern::new(("instructions.td", 95, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VTOUIZD"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S658), Call(B::Equal, S1237)]) },
    RightSide { steps: S1240, results: &[Source::Built(0)] });
static S1247: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))];
static S1254: &[Source] = &[Source::Slot(1), Source::Slot(2), Source::Constant(Ty(Type::scalar(1)), Int(0))];
static D_CARRY_IS_BORROW: Definition = Definition { name: "carry_is_borrow", body: Bool(false) };
static S1257: &[Expr] = &[Call(B::WithElement, S1247)];
static P127: Pattern = Pattern::new(("flags.td", 33, "semantics (x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])]), Call(B::Equal, S658)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, &[
                      Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(1))]),
                      Ty(Type::scalar(32))])])]), Call(B::Equal,
            &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, &[Ty(Type::scalar(1)), Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247,
            operands: &[Source::Slot(1), Source::Slot(2), Source::Constant(Ty(Type::scalar(1)), Int(0))] },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1254 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: &[Source::Built(1),
              Source::Constant(Ty(Type::scalar(1)), Call(B::If, &[Use(&D_CARRY_IS_BORROW, &[]), Int(0), Int(1)]))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1247)], operands: &[Source::Immediate(Int(40)),
              Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: &[Source::Immediate(Int(32)), Source::Built(0),
              Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(7), Source::Built(10)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(13), Source::Built(14)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(11), Source::Built(15)] },
    ], results: &[Source::Built(16)] });
static D_CONDITIONS: Definition = Definition { name: "Conditions", body: Call(B::Range, &[Int(0), Int(14)]) };
static S466: &[Expr] = &[Ty(Type::scalar(32)), Ty(Type::scalar(1))];
static D_FIRST_OF_PAIR: Definition = Definition { name: "first_of_pair", body: Call(B::If, &[
        Call(B::Equal, &[Bound(0), Int(0)]), Int(61680), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(2)]), Int(52428),
            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(4)]), Int(65280), Call(B::If, &[
                    Call(B::Equal, &[Bound(0), Int(6)]), Int(43690), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(8)]),
                        Int(3084),
                        Call(B::If, &[Call(B::Equal, &[Bound(0), Int(10)]), Int(43605), Int(2565)])])])])])]) };
static D_TRUTH_TABLE: Definition = Definition { name: "truth_table", body: Call(B::BitXor, &[
        Use(&D_FIRST_OF_PAIR, &[Call(B::BitAnd, &[Bound(0), Call(B::BitXor, &[Int(1), Int(-1)])])]),
        Call(B::Multiply, &[Int(65535), Call(B::BitAnd, &[Bound(0), Int(1)])])]) };
static P128: Pattern = Pattern::new(("flags.td", 36,
      "semantics (code, flags) => G_ZEXT<type0>(holds(code, flags)) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::In, &[Call(B::ValueOf, &[Int(1)]), Use(&D_CONDITIONS, &[])]), Call(B::Equal, S670)]),
          Call(B::Equal,
            &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, &[Call(B::WithElement, S466), TypeAt(0)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(2)])],
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(15))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Call(B::ValueOf, &[Int(1)])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S466)], operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(2)] },
    ], results: &[Source::Built(3)] });
static S1275: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Use(&D_CONDITIONS, &[])];
static S1280: &[Expr] = &[Call(B::TypeOf, &[Int(2)])];
static S1281: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(15))];
static S1299: &[Expr] = &[Call(B::ValueOf, &[Int(1)])];
static S1301: &[Expr] = &[Call(B::WithElement, S466)];
static P129: Pattern = Pattern::new(("flags.td", 39,
      "semantics (code, flags, x, y) => G_SELECT(holds(code, flags), x, y) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::In, S1275), Call(B::Equal, S670)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S1281 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))],
            operands: &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S1299)), Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(2), Source::Slot(3), Source::Slot(4)] },
    ], results: &[Source::Built(3)] });
static P130: Pattern = Pattern::new(("flags.td", 42,
      "semantics (code, flags, to) => G_BRCOND(holds(code, flags), to) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 },
          Slot { name: "flags", kind: SlotKind::Register, class: 1 },
          Slot { name: "to", kind: SlotKind::Any, class: 2 }], nodes: &[
        Node { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Use(&D_CONDITIONS, &[])]), Call(B::Equal, S660)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(15))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Call(B::ValueOf, &[Int(0)])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(2), Source::Slot(2)] },
    ], results: &[] });
static S1243: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S1245: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::TypeOf, &[Int(2)])];
static S1251: &[Expr] = &[Ty(Type::scalar(1)), Ty(Type::scalar(32))];
static S1255: &[Expr] = &[Use(&D_CARRY_IS_BORROW, &[]), Int(0), Int(1)];
static S1258: &[Source] = &[Source::Immediate(Int(40)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))];
static S1260: &[Source] = &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(3))];
static S1261: &[Source] = &[Source::Immediate(Int(32)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(0))];
static S1263: &[Source] = &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(2))];
static S1264: &[Source] = &[Source::Built(7), Source::Built(10)];
static S1266: &[Source] = &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(1))];
static S1268: &[Source] = &[Source::Built(13), Source::Built(14)];
static S1269: &[Source] = &[Source::Built(11), Source::Built(15)];
static P131: Pattern = Pattern::new(("instructions.td", 118, "semantics (x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("CMPrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::Equal, S1245), Call(B::Equal, S658)]), Call(B::Equal, S660)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]),
                  Call(B::WithElement, &[Call(B::WithElement, S1247), Ty(Type::scalar(32))])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1251)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1254 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1254 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))],
            operands: &[Source::Built(1), Source::Constant(Ty(Type::scalar(1)), Call(B::If, S1255))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1258 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1260 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1261 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1263 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1264 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1266 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1268 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1269 },
    ], results: &[Source::Built(16)] });
static S1320: &[Expr] = &[Call(B::Equal, S1245), Call(B::Equal, S658)];
static S1322: &[Expr] = &[Call(B::WithElement, S1247), Ty(Type::scalar(32))];
static S1325: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1251)];
static S1327: &[Source] = &[Source::Built(1), Source::Constant(Ty(Type::scalar(1)), Call(B::If, S1255))];
static P132: Pattern = Pattern::new(("instructions.td", 118, "semantics (x, y) => compare(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("t2CMPrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, S1320), Call(B::Equal, S660)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1322)])]), Call(B::Equal, S1325)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1254 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1254 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1327 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1258 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1260 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1261 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1263 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1264 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1266 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1268 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1269 },
    ], results: &[Source::Built(16)] });
static S1331: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S1322)];
static S1339: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(1)]), Call(B::ValueOf, &[Int(2)])),
    Source::Constant(Ty(Type::scalar(1)), Int(0))];
static P133: Pattern = Pattern::new(("instructions.td", 121, "semantics (x, k) => compare(x, G_CONSTANT<s32>(k))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 2 }], nodes: &[
        Node { head: Head::Target("CMPri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S668), Call(B::Equal, S1331)]), Call(B::Equal, S1325)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: &[Source::Slot(1),
              Source::Constant(Call(B::TypeOf, &[Int(1)]), Call(B::ValueOf, &[Int(2)])),
              Source::Constant(Ty(Type::scalar(1)), Int(0))] },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1339 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1327 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1258 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1260 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1261 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1263 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1264 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1266 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1268 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1269 },
    ], results: &[Source::Built(16)] });
static S1335: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Immediate, class: 2 }];
static S1337: &[Expr] = &[Call(B::And, S668), Call(B::Equal, S1331)];
static P134: Pattern = Pattern::new(("instructions.td", 121, "semantics (x, k) => compare(x, G_CONSTANT<s32>(k))"),
    Role::Semantics,
    LeftSide { slots: S1335, nodes: &[
        Node { head: Head::Target("t2CMPri"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1337), Call(B::Equal, S1325)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1339 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1247, operands: S1339 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1327 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1258 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1260 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S1261 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1263 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1264 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1266 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1268 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1269 },
    ], results: &[Source::Built(16)] });
static S1348: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))];
static S1354: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Constant(Ty(Type::scalar(1)), Int(0))];
static S1355: &[Expr] = &[Call(B::WithElement, S1348)];
static P135: Pattern = Pattern::new(("instructions.td", 131,
      "semantics adds(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1209, nodes: &[
        Node { head: Head::Target("ADDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::Equal, S1084), Call(B::Equal, S1212)]), Call(B::Equal, S658)]),
                  Call(B::Equal, S660)]), Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, &[
                      Call(B::WithElement, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(1))]),
                      Ty(Type::scalar(32))])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1251)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348,
            operands: &[Source::Slot(2), Source::Slot(3), Source::Constant(Ty(Type::scalar(1)), Int(0))] },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348, operands: S1354 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1348)], operands: &[Source::Immediate(Int(40)),
              Source::Built(0), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: &[Source::Immediate(Int(32)), Source::Built(0),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(6), Source::Built(9)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(12), Source::Built(13)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(10), Source::Built(14)] },
    ], results: &[Source::Built(0), Source::Built(15)] });
static S1345: &[Expr] = &[Call(B::Equal, S1084), Call(B::Equal, S1212)];
static S1352: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1251)];
static S1356: &[Source] = &[Source::Immediate(Int(40)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static S1358: &[Source] = &[Source::Immediate(Int(32)), Source::Built(0),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static P136: Pattern = Pattern::new(("instructions.td", 132,
      "semantics subs(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1209, nodes: &[
        Node { head: Head::Target("SUBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::And, &[Call(B::And, &[Call(B::And, S1345), Call(B::Equal, S658)]), Call(B::Equal, S660)]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]),
                  Call(B::WithElement, &[Call(B::WithElement, S1348), Ty(Type::scalar(32))])])]),
          Call(B::Equal, S1352)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348, operands: S1354 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348, operands: S1354 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1327 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1356 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1358 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1264 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1268 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1269 },
    ], results: &[Source::Built(0), Source::Built(16)] });
static S1368: &[Expr] = &[Call(B::And, S1345), Call(B::Equal, S658)];
static S1370: &[Expr] = &[Call(B::WithElement, S1348), Ty(Type::scalar(32))];
static D_CARRYSET: Definition = Definition { name: "CarrySet", body: Int(2) };
static S1393: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S466)];
static S1394: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Built(2)];
static P137: Pattern = Pattern::new(("instructions.td", 133,
      "semantics adcs(x, y, flags) => add_with_flags(x, y, holds(CarrySet, flags))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "flags", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("ADCrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::And, &[Call(B::And, S1368), Call(B::Equal, S660)]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1370)])]), Call(B::Equal, &[
              Call(B::TypeOf, &[Int(1)]),
              Call(B::WithElement, &[Call(B::WithElement, S466), Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(4)])],
            operands: &[Source::Slot(4), Source::Constant(Call(B::TypeOf, &[Int(4)]), Int(15))] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Use(&D_CARRYSET, &[])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S466)],
            operands: &[Source::Slot(2), Source::Slot(3), Source::Built(2)] },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1393, operands: S1394 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: &[Source::Immediate(Int(40)), Source::Built(3),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: &[Source::Immediate(Int(32)), Source::Built(3),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(10)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(9), Source::Built(12)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(14), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(15), Source::Built(16)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(13), Source::Built(17)] },
    ], results: &[Source::Built(3), Source::Built(18)] });
static S1379: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 2 },
    Slot { name: "y", kind: SlotKind::Register, class: 3 }, Slot { name: "flags", kind: SlotKind::Register, class: 4 }];
static S1381: &[Expr] = &[Call(B::And, S1368), Call(B::Equal, S660)];
static S1382: &[Expr] = &[Call(B::TypeOf, &[Int(4)]), Ty(Type::scalar(32))];
static S1384: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1370)];
static S1386: &[Expr] = &[Call(B::WithElement, S466), Ty(Type::scalar(32))];
static S1389: &[Expr] = &[Call(B::TypeOf, &[Int(4)])];
static S1390: &[Source] = &[Source::Slot(4), Source::Constant(Call(B::TypeOf, &[Int(4)]), Int(15))];
static D_CARRYCLEAR: Definition = Definition { name: "CarryClear", body: Int(3) };
static S1395: &[Source] = &[Source::Immediate(Int(40)), Source::Built(3),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static S1397: &[Source] = &[Source::Immediate(Int(32)), Source::Built(3),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0))];
static P138: Pattern = Pattern::new(("instructions.td", 134,
      "semantics sbcs(x, y, flags) => subtract_with_flags(x, y, holds(CarryClear, flags))"), Role::Semantics,
    LeftSide { slots: S1379, nodes: &[
        Node { head: Head::Target("SBCrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::And, S1381), Call(B::Equal, S1382)]), Call(B::Equal, S1384)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1386)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Use(&D_CARRYCLEAR, &[])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1393, operands: S1394 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1393, operands: S1394 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1301,
            operands: &[Source::Built(4), Source::Constant(Call(B::WithElement, S466), Call(B::If, S1255))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1395 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1397 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(11)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(10), Source::Built(13)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(15), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(16), Source::Built(17)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: &[Source::Built(14), Source::Built(18)] },
    ], results: &[Source::Built(3), Source::Built(19)] });
static S1357: &[Source] = &[Source::Built(5), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S1360: &[Source] = &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S1361: &[Source] = &[Source::Built(6), Source::Built(9)];
static S1362: &[Source] = &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S1363: &[Source] = &[Source::Built(12), Source::Built(13)];
static S1364: &[Source] = &[Source::Built(10), Source::Built(14)];
static S1366: &[Source] = &[Source::Built(0), Source::Built(15)];
static P139: Pattern = Pattern::new(("instructions.td", 131,
      "semantics adds(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1209, nodes: &[
        Node { head: Head::Target("t2ADDrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1381), Call(B::Equal, S1384)]), Call(B::Equal, S1352)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348, operands: S1354 },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348, operands: S1354 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1356 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1357 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1358 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1360 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1361 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1362 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1363 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1364 },
    ], results: S1366 });
static S1425: &[Expr] = &[Call(B::And, S1381), Call(B::Equal, S1384)];
static S1374: &[Source] = &[Source::Built(6), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S1375: &[Source] = &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S1376: &[Source] = &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S1378: &[Source] = &[Source::Built(0), Source::Built(16)];
static P140: Pattern = Pattern::new(("instructions.td", 132,
      "semantics subs(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0))"), Role::Semantics,
    LeftSide { slots: S1209, nodes: &[
        Node { head: Head::Target("t2SUBrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1425), Call(B::Equal, S1352)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348, operands: S1354 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1348, operands: S1354 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Ty(Type::scalar(1))], operands: S1327 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1356 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(5)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1374 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1358 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1375 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1264 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1376 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(3)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1268 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1269 },
    ], results: S1378 });
static S1408: &[Expr] = &[Call(B::And, S1381), Call(B::Equal, S1382)];
static S1410: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Call(B::WithElement, S1386)];
static S1392: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Use(&D_CARRYSET, &[])])),
    Source::Built(0)];
static S1396: &[Source] = &[Source::Built(8), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S1399: &[Source] = &[Source::Built(11), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S1400: &[Source] = &[Source::Built(9), Source::Built(12)];
static S1401: &[Source] = &[Source::Built(14), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S1403: &[Source] = &[Source::Built(15), Source::Built(16)];
static S1404: &[Source] = &[Source::Built(13), Source::Built(17)];
static S1406: &[Source] = &[Source::Built(3), Source::Built(18)];
static P141: Pattern = Pattern::new(("instructions.td", 133,
      "semantics adcs(x, y, flags) => add_with_flags(x, y, holds(CarrySet, flags))"), Role::Semantics,
    LeftSide { slots: S1379, nodes: &[
        Node { head: Head::Target("t2ADCrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1408), Call(B::Equal, S1384)]), Call(B::Equal, S1410)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1392 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1393, operands: S1394 },
        Build { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1393, operands: S1394 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1395 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1396 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1397 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(10)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1399 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1400 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(4)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1401 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1403 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1404 },
    ], results: S1406 });
static S1432: &[Expr] = &[Call(B::And, S1408), Call(B::Equal, S1384)];
static S1413: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Use(&D_CARRYCLEAR, &[])])),
    Source::Built(0)];
static S1414: &[Source] = &[Source::Built(4), Source::Constant(Call(B::WithElement, S466), Call(B::If, S1255))];
static S1415: &[Source] = &[Source::Built(9), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(3))];
static S1417: &[Source] = &[Source::Built(12), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(2))];
static S1418: &[Source] = &[Source::Built(10), Source::Built(13)];
static S1419: &[Source] = &[Source::Built(15), Source::Constant(Call(B::TypeOf, &[Int(1)]), Int(1))];
static S1420: &[Source] = &[Source::Built(16), Source::Built(17)];
static S1421: &[Source] = &[Source::Built(14), Source::Built(18)];
static S1423: &[Source] = &[Source::Built(3), Source::Built(19)];
static P142: Pattern = Pattern::new(("instructions.td", 134,
      "semantics sbcs(x, y, flags) => subtract_with_flags(x, y, holds(CarryClear, flags))"), Role::Semantics,
    LeftSide { slots: S1379, nodes: &[
        Node { head: Head::Target("t2SBCrr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1432), Call(B::Equal, S1410)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1413 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1393, operands: S1394 },
        Build { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1393, operands: S1394 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1301, operands: S1414 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1395 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(8)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1415 },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1355, operands: S1397 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(11)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1417 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1418 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(7)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1419 },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1420 },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1421 },
    ], results: S1423 });
static P143: Pattern = Pattern::new(("instructions.td", 139,
      "semantics (otherwise, x, code, flags) => G_SELECT(holds(code, flags), x, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "otherwise", kind: SlotKind::Register, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "flags", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("MOVCCr"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::In, &[Call(B::ValueOf, &[Int(3)]), Use(&D_CONDITIONS, &[])]), Call(B::Equal, S1382)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, &[Call(B::ValueOf, &[Int(3)])])),
              Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(2), Source::Slot(2), Source::Slot(1)] },
    ], results: &[Source::Built(3)] });
static S1438: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "otherwise", kind: SlotKind::Register, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "code", kind: SlotKind::Immediate, class: 3 },
    Slot { name: "flags", kind: SlotKind::Register, class: 4 }];
static S1440: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Use(&D_CONDITIONS, &[])];
static S1442: &[Expr] = &[Call(B::ValueOf, &[Int(3)])];
static S1444: &[Source] = &[Source::Built(2), Source::Slot(2), Source::Slot(1)];
static P144: Pattern = Pattern::new(("instructions.td", 139,
      "semantics (otherwise, x, code, flags) => G_SELECT(holds(code, flags), x, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: S1438, nodes: &[
        Node { head: Head::Target("t2MOVCCr"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::In, S1440), Call(B::Equal, S1382)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))],
            operands: &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S1442)), Source::Built(0)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1444 },
    ], results: &[Source::Built(3)] });
static S1448: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S1442)), Source::Built(0)];
static P145: Pattern = Pattern::new(("instructions.td", 142,
      "semantics (otherwise, k, code, flags) => G_SELECT(holds(code, flags), k, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "otherwise", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 3 },
          Slot { name: "flags", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("MOVCCi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::In, S1440), Call(B::Equal, S662)]), Call(B::Equal, S658)]),
          Call(B::Equal, S1382)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1448 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(2),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)])), Source::Slot(1)] },
    ], results: &[Source::Built(3)] });
static S1450: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "otherwise", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 3 },
    Slot { name: "flags", kind: SlotKind::Register, class: 4 }];
static S1452: &[Expr] = &[Call(B::In, S1440), Call(B::Equal, S662)];
static S1455: &[Source] = &[Source::Built(2),
    Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)])), Source::Slot(1)];
static P146: Pattern = Pattern::new(("instructions.td", 142,
      "semantics (otherwise, k, code, flags) => G_SELECT(holds(code, flags), k, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: S1450, nodes: &[
        Node { head: Head::Target("t2MOVCCi"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S1452), Call(B::Equal, S658)]), Call(B::Equal, S1382)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1448 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1455 },
    ], results: &[Source::Built(3)] });
static S1458: &[Expr] = &[Call(B::And, S1452), Call(B::Equal, S658)];
static P147: Pattern = Pattern::new(("instructions.td", 145,
      "semantics (otherwise, k, code, flags) => G_SELECT(holds(code, flags), ~k, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: S1450, nodes: &[
        Node { head: Head::Target("MVNCCi"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1458), Call(B::Equal, S1382)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1448 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(2),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::BitXor, &[Call(B::ValueOf, &[Int(2)]), Int(-1)])),
              Source::Slot(1)] },
    ], results: &[Source::Built(3)] });
static S1462: &[Expr] = &[Call(B::And, S1458), Call(B::Equal, S1382)];
static S1463: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Int(-1)];
static P148: Pattern = Pattern::new(("instructions.td", 145,
      "semantics (otherwise, k, code, flags) => G_SELECT(holds(code, flags), ~k, otherwise) if code in Conditions"),
    Role::Semantics,
    LeftSide { slots: S1450, nodes: &[
        Node { head: Head::Target("t2MVNCCi"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, S1462) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1389, operands: S1390 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1448 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(2),
              Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::BitXor, S1463)), Source::Slot(1)] },
    ], results: &[Source::Built(3)] });
static S1306: &[Expr] = &[Call(B::In, S1275), Call(B::Equal, S670)];
static S1307: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Use(&D_TRUTH_TABLE, S1299)), Source::Built(0)];
static P149: Pattern = Pattern::new(("instructions.td", 148,
      "semantics (to, code, flags) => G_BRCOND(holds(code, flags), to) if code in Conditions"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "to", kind: SlotKind::Any, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Target("Bcc"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1306) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S1281 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1307 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Built(2), Source::Slot(0)] },
    ], results: &[] });
static S1469: &[Slot] = &[Slot { name: "to", kind: SlotKind::Any, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 }];
static S1471: &[Source] = &[Source::Built(2), Source::Slot(0)];
static P150: Pattern = Pattern::new(("instructions.td", 148,
      "semantics (to, code, flags) => G_BRCOND(holds(code, flags), to) if code in Conditions"), Role::Semantics,
    LeftSide { slots: S1469, nodes: &[
        Node { head: Head::Target("t2Bcc"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1306) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S1281 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S1307 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1301, operands: &[Source::Built(1)] },
        Build { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1471 },
    ], results: &[] });
static P151: Pattern = Pattern::new(("memory.td", 41, "semantics swap(address, expected, new) => \
      (G_ATOMIC_CMPXCHG<s32>(address, expected, new), G_IMPLICIT_DEF<s32>())"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 },
          Slot { name: "expected", kind: SlotKind::Register, class: 3 },
          Slot { name: "new", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("CMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And,
                &[Call(B::Equal, S1212), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(4)])])]),
              Call(B::Equal, S658)]), Call(B::Equal, S660)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(4)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[] },
    ], results: S665 });
static S1475: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "address", kind: SlotKind::Register, class: 2 },
    Slot { name: "expected", kind: SlotKind::Register, class: 3 },
    Slot { name: "new", kind: SlotKind::Register, class: 4 }];
static S1477: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(4)])];
static S1481: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Slot(4)];
static P152: Pattern = Pattern::new(("memory.td", 41, "semantics swap(address, expected, new) => \
      (G_ATOMIC_CMPXCHG<s32>(address, expected, new), G_IMPLICIT_DEF<s32>())"), Role::Semantics,
    LeftSide { slots: S1475, nodes: &[
        Node { head: Head::Target("tCMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S1212), Call(B::Equal, S1477)]), Call(B::Equal, S658)]),
          Call(B::Equal, S660)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1481 },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1016, operands: &[] },
    ], results: S665 });
static D_IN_MODE: Definition = Definition { name: "in_mode",
    body: Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Equal, &[On(9), Bound(0)])]) };
static P153: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S539)]), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::Width, &[Call(B::TypeOf, &[Int(3)])]), Int(32)]),
          Call(B::Less, &[Call(B::ValueOf, &[Int(3)]), Int(4096)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)]))] },
    ], results: &[Source::Built(0)] });
static S1493: &[Expr] = &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S539)];
static P154: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And,
        &[Call(B::And, S1493), Call(B::Or, &[Call(B::IsAtomic, &[]), Call(B::Less, &[Int(32), Int(32)])])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Immediate(Int(0))] },
    ], results: &[Source::Built(0)] });
static S1488: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static S1494: &[Expr] = &[Call(B::TypeOf, &[Int(3)])];
static S1498: &[Source] = &[Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)]))];
static P155: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S625)]), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::Width, S1494), Int(32)]),
          Call(B::Less, &[Call(B::ValueOf, &[Int(3)]), Int(256)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1500: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }];
static S1508: &[Expr] = &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S625)];
static S1505: &[Source] = &[Source::Slot(1), Source::Immediate(Int(0))];
static P156: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And,
        &[Call(B::And, S1508), Call(B::Or, &[Call(B::IsAtomic, &[]), Call(B::Less, &[Int(16), Int(32)])])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static S1507: &[Node] = &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S1509: &[Expr] = &[Call(B::Width, S1494), Int(32)];
static S1496: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(4096)];
static P157: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1507,
        guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S624)]),
        condition: Call(B::And, &[Call(B::Equal, S1509), Call(B::Less, S1496)]) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1513: &[Node] = &[
        Node { head: Head::Generic(G_ZEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S1518: &[Expr] = &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S624)];
static P158: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1513, guard: Call(B::And,
          &[Call(B::And, S1518), Call(B::Or, &[Call(B::IsAtomic, &[]), Call(B::Less, &[Int(8), Int(32)])])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static S1510: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(256)];
static P159: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1508), condition: Call(B::And, &[Call(B::Equal, S1509), Call(B::Less, S1510)]) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRSH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1515: &[Expr] = &[Call(B::IsAtomic, &[]), Call(B::Less, &[Int(16), Int(32)])];
static P160: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S1508), Call(B::Or, S1515)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRSH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static S1525: &[Node] = &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S1526: &[Expr] = &[Call(B::Equal, S1509), Call(B::Less, S1510)];
static P161: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1525, guard: Call(B::And, S1518), condition: Call(B::And, S1526) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRSB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1528: &[Node] = &[
        Node { head: Head::Generic(G_SEXTLOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S1522: &[Expr] = &[Call(B::IsAtomic, &[]), Call(B::Less, &[Int(8), Int(32)])];
static P162: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1528, guard: Call(B::And, &[Call(B::And, S1518), Call(B::Or, S1522)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("LDRSB"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static S1489: &[Node] = &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S1519: &[Expr] = &[Call(B::Equal, S1509), Call(B::Less, S1496)];
static P163: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1489,
        guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S539)]), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1501: &[Node] = &[
        Node { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S1535: &[Expr] = &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S539)];
static S1503: &[Expr] = &[Call(B::IsAtomic, &[]), Call(B::Less, &[Int(32), Int(32)])];
static P164: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1501, guard: Call(B::And, &[Call(B::And, S1535), Call(B::Or, S1503)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static P165: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1507,
        guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S625)]), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1539: &[Expr] = &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S625)];
static P166: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1513, guard: Call(B::And, &[Call(B::And, S1539), Call(B::Or, S1515)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static P167: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1507,
        guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S624)]), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1543: &[Expr] = &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S624)];
static P168: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1513, guard: Call(B::And, &[Call(B::And, S1543), Call(B::Or, S1522)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static P169: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1525, guard: Call(B::And, S1539), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRSHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1541: &[Expr] = &[Call(B::And, S1539), Call(B::Or, S1515)];
static P170: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1528, guard: Call(B::And, S1541), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRSHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static P171: Pattern = Pattern::new(("selection.td", 11,
      "preselect op(G_PTR_ADD(p, k: const)) => load<type0>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1525, guard: Call(B::And, S1543), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRSBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ], results: &[Source::Built(0)] });
static S1545: &[Expr] = &[Call(B::And, S1543), Call(B::Or, S1522)];
static P172: Pattern = Pattern::new(("selection.td", 12,
      "preselect op(p) => load<type0>(p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1528, guard: Call(B::And, S1545), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2LDRSBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ], results: &[Source::Built(0)] });
static S1512: &[Build] = &[
        Build { head: Head::Target("LDRH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1498 },
    ];
static P173: Pattern = Pattern::new(("selection.td", 17,
      "preselect G_LOAD(G_PTR_ADD(p, k: const)) => load<s32>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1489, guard: Call(B::And, &[Call(B::And, S1508), Call(B::Equal, S565)]),
        condition: Call(B::And, S1526) },
    RightSide { steps: S1512, results: &[Source::Built(0)] });
static S1551: &[Expr] = &[Call(B::And, S1508), Call(B::Equal, S565)];
static S1517: &[Build] = &[
        Build { head: Head::Target("LDRH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: S1505 },
    ];
static P174: Pattern = Pattern::new(("selection.td", 18, "preselect G_LOAD(p) => load<s32>(p, 0)"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1501, guard: Call(B::And, S1551), condition: Bool(true) },
    RightSide { steps: S1517, results: &[Source::Built(0)] });
static S1520: &[Build] = &[
        Build { head: Head::Target("LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ];
static P175: Pattern = Pattern::new(("selection.td", 17,
      "preselect G_LOAD(G_PTR_ADD(p, k: const)) => load<s32>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1489, guard: Call(B::And, &[Call(B::And, S1518), Call(B::Equal, S565)]),
        condition: Call(B::And, S1519) },
    RightSide { steps: S1520, results: &[Source::Built(0)] });
static S1552: &[Expr] = &[Call(B::And, S1518), Call(B::Equal, S565)];
static S1524: &[Build] = &[
        Build { head: Head::Target("LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ];
static P176: Pattern = Pattern::new(("selection.td", 18, "preselect G_LOAD(p) => load<s32>(p, 0)"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1501, guard: Call(B::And, S1552), condition: Bool(true) },
    RightSide { steps: S1524, results: &[Source::Built(0)] });
static S1540: &[Build] = &[
        Build { head: Head::Target("t2LDRHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ];
static P177: Pattern = Pattern::new(("selection.td", 17,
      "preselect G_LOAD(G_PTR_ADD(p, k: const)) => load<s32>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1489, guard: Call(B::And, &[Call(B::And, S1539), Call(B::Equal, S565)]),
        condition: Call(B::And, S1519) },
    RightSide { steps: S1540, results: &[Source::Built(0)] });
static S1553: &[Expr] = &[Call(B::And, S1539), Call(B::Equal, S565)];
static S1542: &[Build] = &[
        Build { head: Head::Target("t2LDRHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ];
static P178: Pattern = Pattern::new(("selection.td", 18, "preselect G_LOAD(p) => load<s32>(p, 0)"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1501, guard: Call(B::And, S1553), condition: Bool(true) },
    RightSide { steps: S1542, results: &[Source::Built(0)] });
static S1544: &[Build] = &[
        Build { head: Head::Target("t2LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1498 },
    ];
static P179: Pattern = Pattern::new(("selection.td", 17,
      "preselect G_LOAD(G_PTR_ADD(p, k: const)) => load<s32>(p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1488, nodes: S1489, guard: Call(B::And, &[Call(B::And, S1543), Call(B::Equal, S565)]),
        condition: Call(B::And, S1519) },
    RightSide { steps: S1544, results: &[Source::Built(0)] });
static S1554: &[Expr] = &[Call(B::And, S1543), Call(B::Equal, S565)];
static S1546: &[Build] = &[
        Build { head: Head::Target("t2LDRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1505 },
    ];
static P180: Pattern = Pattern::new(("selection.td", 18, "preselect G_LOAD(p) => load<s32>(p, 0)"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1501, guard: Call(B::And, S1554), condition: Bool(true) },
    RightSide { steps: S1546, results: &[Source::Built(0)] });
static P181: Pattern = Pattern::new(("selection.td", 23,
      "preselect G_STORE(x, G_PTR_ADD(p, k: const)) => store(x, p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1493), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("STRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Slot(0), Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)]))] },
    ], results: &[] });
static P182: Pattern = Pattern::new(("selection.td", 24,
      "preselect G_STORE(x, p) => store(x, p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::And, &[Call(B::And, S1493), Call(B::Or, S1503)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("STRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(0), Source::Slot(1), Source::Immediate(Int(0))] },
    ], results: &[] });
static S1555: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Register, class: 1 },
    Slot { name: "k", kind: SlotKind::Constant, class: 3 }];
static S1556: &[Node] = &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ];
static S1557: &[Source] = &[Source::Slot(0), Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)]))];
static P183: Pattern = Pattern::new(("selection.td", 23,
      "preselect G_STORE(x, G_PTR_ADD(p, k: const)) => store(x, p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1555, nodes: S1556, guard: Call(B::And, S1508), condition: Call(B::And, S1526) },
    RightSide { steps: &[
        Build { head: Head::Target("STRH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1557 },
    ], results: &[] });
static S1559: &[Slot] = &[Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "p", kind: SlotKind::Register, class: 1 }];
static S1560: &[Node] = &[
        Node { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ];
static S1529: &[Expr] = &[Call(B::And, S1508), Call(B::Or, S1515)];
static S1562: &[Source] = &[Source::Slot(0), Source::Slot(1), Source::Immediate(Int(0))];
static P184: Pattern = Pattern::new(("selection.td", 24,
      "preselect G_STORE(x, p) => store(x, p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1559, nodes: S1560, guard: Call(B::And, S1529), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("STRH"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: S1562 },
    ], results: &[] });
static P185: Pattern = Pattern::new(("selection.td", 23,
      "preselect G_STORE(x, G_PTR_ADD(p, k: const)) => store(x, p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1555, nodes: S1556, guard: Call(B::And, S1518), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("STRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1557 },
    ], results: &[] });
static S1532: &[Expr] = &[Call(B::And, S1518), Call(B::Or, S1522)];
static P186: Pattern = Pattern::new(("selection.td", 24,
      "preselect G_STORE(x, p) => store(x, p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1559, nodes: S1560, guard: Call(B::And, S1532), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("STRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1562 },
    ], results: &[] });
static P187: Pattern = Pattern::new(("selection.td", 23,
      "preselect G_STORE(x, G_PTR_ADD(p, k: const)) => store(x, p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1555, nodes: S1556, guard: Call(B::And, S1535), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2STRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1557 },
    ], results: &[] });
static S1537: &[Expr] = &[Call(B::And, S1535), Call(B::Or, S1503)];
static P188: Pattern = Pattern::new(("selection.td", 24,
      "preselect G_STORE(x, p) => store(x, p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1559, nodes: S1560, guard: Call(B::And, S1537), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2STRi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1562 },
    ], results: &[] });
static P189: Pattern = Pattern::new(("selection.td", 23,
      "preselect G_STORE(x, G_PTR_ADD(p, k: const)) => store(x, p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1555, nodes: S1556, guard: Call(B::And, S1539), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2STRHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1557 },
    ], results: &[] });
static P190: Pattern = Pattern::new(("selection.td", 24,
      "preselect G_STORE(x, p) => store(x, p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1559, nodes: S1560, guard: Call(B::And, S1541), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2STRHi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1562 },
    ], results: &[] });
static P191: Pattern = Pattern::new(("selection.td", 23,
      "preselect G_STORE(x, G_PTR_ADD(p, k: const)) => store(x, p, k) if k.width == 32 && k < end"), Role::Preselect,
    LeftSide { slots: S1555, nodes: S1556, guard: Call(B::And, S1543), condition: Call(B::And, S1519) },
    RightSide { steps: &[
        Build { head: Head::Target("t2STRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1557 },
    ], results: &[] });
static P192: Pattern = Pattern::new(("selection.td", 24,
      "preselect G_STORE(x, p) => store(x, p, 0) if mem.atomic || bits < 32"), Role::Preselect,
    LeftSide { slots: S1559, nodes: S1560, guard: Call(B::And, S1545), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2STRBi12"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1562 },
    ], results: &[] });
static P193: Pattern = Pattern::new(("selection.td", 28,
      "preselect G_LOAD(G_PTR_ADD(p, k: const)) => VLDRD<type0>(p, k / 4) if k.width == 32 && k < 1024 && k % 4 == 0"),
    Role::Preselect,
    LeftSide { slots: S1488, nodes: S1489, guard: Call(B::And, &[
            Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Equal, S558)]),
            Call(B::Or, &[Call(B::Not, &[Call(B::IsVector, &[TypeAt(0)])]), Call(B::GreaterOrEqual, S560)])]),
        condition: Call(B::And, &[
            Call(B::And, &[Call(B::Equal, S1509), Call(B::Less, &[Call(B::ValueOf, &[Int(3)]), Int(1024)])]),
            Call(B::Equal, &[Call(B::Remainder, S1156), Int(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("VLDRD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(2), Source::Immediate(Call(B::Divide, S1156))] },
    ], results: &[Source::Built(0)] });
static S1574: &[Expr] = &[Use(&D_PRESELECTS, &[]), Call(B::Equal, S558)];
static S1575: &[Expr] = &[Call(B::IsVector, &[TypeAt(0)])];
static S1578: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Int(1024)];
static S1580: &[Expr] = &[Call(B::Remainder, S1156), Int(0)];
static P194: Pattern = Pattern::new(("selection.td", 29,
      "preselect G_STORE(x, G_PTR_ADD(p, k: const)) => VSTRD(x, p, k / 4) if k.width == 32 && k < 1024 && k % 4 == 0"),
    Role::Preselect,
    LeftSide { slots: S1555, nodes: S1556, guard: Call(B::And,
          &[Call(B::And, S1574), Call(B::Or, &[Call(B::Not, S1575), Call(B::GreaterOrEqual, S560)])]),
        condition: Call(B::And,
          &[Call(B::And, &[Call(B::Equal, S1509), Call(B::Less, S1578)]), Call(B::Equal, S1580)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VSTRD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Slot(0), Source::Slot(2), Source::Immediate(Call(B::Divide, S1156))] },
    ], results: &[] });
static S401: &[Expr] = &[Bound(0), Call(B::Ones, &[Int(32)])];
static D_IS_IMMEDIATE: Definition = Definition { name: "is_immediate",
    body: Use(&D_SPANS, &[Call(B::BitAnd, S401), Int(8)]) };
static P195: Pattern = Pattern::new(("selection.td", 34, "preselect G_PTR_ADD(p, k: const) => \
      G_INTTOPTR(G_ADD(G_PTRTOINT<s32>(p), k)) if is_immediate(k) || is_immediate(-k)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Equal, &[TypeAt(1), Call(B::WithElement, S565)])]),
      condition: Call(B::Or, &[Use(&D_IS_IMMEDIATE, &[Call(B::ValueOf, &[Int(2)])]),
          Use(&D_IS_IMMEDIATE, &[Call(B::Subtract, &[Int(0), Call(B::ValueOf, &[Int(2)])])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Built(0), Source::Slot(2)] },
        Build { head: Head::Generic(G_INTTOPTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static S1592: &[Expr] = &[TypeAt(1), Call(B::WithElement, S565)];
static S1599: &[Source] = &[Source::Built(0), Source::Slot(2)];
static P196: Pattern = Pattern::new(("selection.td", 35,
      "preselect G_PTR_ADD(p, k = one_use G_SHL(_, n: const)) => G_INTTOPTR(G_ADD(G_PTRTOINT<s32>(p), k))"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 0 }, Slot { name: "k", kind: SlotKind::Result, class: 2 },
          Slot { name: "", kind: SlotKind::Register, class: 2 },
          Slot { name: "n", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_PTR_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Equal, S1592)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S1599 },
        Build { head: Head::Generic(G_INTTOPTR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P197: Pattern = Pattern::new(("selection.td", 42, "preselect G_ASHR(G_SHL(x, up: const), down: const) => \
      with_sign(x, down - up, 31 - down) if up <= down && down < 32"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "up", kind: SlotKind::Constant, class: 3 },
          Slot { name: "down", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Use(&D_IN_MODE, &[Bool(false)]), On(5)]), Call(B::Equal, S565)]),
      condition: Call(B::And, &[Call(B::LessOrEqual, &[Call(B::ValueOf, &[Int(3)]), Call(B::ValueOf, &[Int(4)])]),
          Call(B::Less, &[Call(B::ValueOf, &[Int(4)]), Int(32)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("SBFX"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2),
              Source::Immediate(Call(B::Subtract, &[Call(B::ValueOf, &[Int(4)]), Call(B::ValueOf, &[Int(3)])])),
              Source::Immediate(Call(B::Subtract, &[Int(31), Call(B::ValueOf, &[Int(4)])]))] },
    ], results: &[Source::Built(0)] });
static S1607: &[Expr] = &[Use(&D_IN_MODE, &[Bool(false)]), On(5)];
static S1623: &[Expr] = &[Call(B::ValueOf, &[Int(4)])];
static P198: Pattern = Pattern::new(("selection.td", 43, "preselect G_AND(G_LSHR(x, low: const), mask: const) => \
      with_zeros(x, low, log2(mask)) if is_pow2(mask + 1) && mask > 0 && low + log2(mask) < 32"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "low", kind: SlotKind::Constant, class: 3 },
          Slot { name: "mask", kind: SlotKind::Constant, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, S1607), Call(B::Equal, S565)]), condition: Call(B::And, &[Call(B::And, &[
              Call(B::IsPow2, &[Call(B::Add, &[Call(B::ValueOf, &[Int(4)]), Int(1)])]),
              Call(B::Greater, &[Call(B::ValueOf, &[Int(4)]), Int(0)])]), Call(B::Less, &[
              Call(B::Add, &[Call(B::ValueOf, &[Int(3)]), Call(B::Log2, &[Call(B::ValueOf, &[Int(4)])])]),
              Int(32)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("UBFX"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)])),
              Source::Immediate(Call(B::Log2, S1623))] },
    ], results: &[Source::Built(0)] });
static S1605: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "up", kind: SlotKind::Constant, class: 3 }, Slot { name: "down", kind: SlotKind::Constant, class: 4 }];
static S1606: &[Node] = &[
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ];
static S1609: &[Expr] = &[Call(B::ValueOf, &[Int(3)]), Call(B::ValueOf, &[Int(4)])];
static S1610: &[Expr] = &[Call(B::ValueOf, &[Int(4)]), Int(32)];
static S1612: &[Expr] = &[Call(B::ValueOf, &[Int(4)]), Call(B::ValueOf, &[Int(3)])];
static S1613: &[Expr] = &[Int(31), Call(B::ValueOf, &[Int(4)])];
static P199: Pattern = Pattern::new(("selection.td", 42, "preselect G_ASHR(G_SHL(x, up: const), down: const) => \
      with_sign(x, down - up, 31 - down) if up <= down && down < 32"), Role::Preselect,
    LeftSide { slots: S1605, nodes: S1606,
        guard: Call(B::And, &[Call(B::And, &[Use(&D_IN_MODE, &[Bool(true)]), On(5)]), Call(B::Equal, S565)]),
        condition: Call(B::And, &[Call(B::LessOrEqual, S1609), Call(B::Less, S1610)]) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SBFX"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(2),
              Source::Immediate(Call(B::Subtract, S1612)), Source::Immediate(Call(B::Subtract, S1613))] },
    ], results: &[Source::Built(0)] });
static S1616: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 0 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "low", kind: SlotKind::Constant, class: 3 },
    Slot { name: "mask", kind: SlotKind::Constant, class: 0 }];
static S1617: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 4] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[1], operands: &[2, 3] },
    ];
static S1629: &[Expr] = &[Use(&D_IN_MODE, &[Bool(true)]), On(5)];
static S1619: &[Expr] = &[Call(B::ValueOf, &[Int(4)]), Int(1)];
static S1621: &[Expr] = &[Call(B::ValueOf, &[Int(4)]), Int(0)];
static S1627: &[Source] = &[Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(3)])),
    Source::Immediate(Call(B::Log2, S1623))];
static P200: Pattern = Pattern::new(("selection.td", 43, "preselect G_AND(G_LSHR(x, low: const), mask: const) => \
      with_zeros(x, low, log2(mask)) if is_pow2(mask + 1) && mask > 0 && low + log2(mask) < 32"), Role::Preselect,
    LeftSide { slots: S1616, nodes: S1617, guard: Call(B::And, &[Call(B::And, S1629), Call(B::Equal, S565)]),
        condition: Call(B::And, &[Call(B::And, &[Call(B::IsPow2, &[Call(B::Add, S1619)]), Call(B::Greater, S1621)]),
            Call(B::Less, &[Call(B::Add, &[Call(B::ValueOf, &[Int(3)]), Call(B::Log2, S1623)]), Int(32)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("t2UBFX"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1627 },
    ], results: &[Source::Built(0)] });
static P201: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Constant, class: 4 }], nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S565)]),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(4)]), Call(B::Range, &[Int(1), Int(32)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3),
              Source::Immediate(Call(B::Add, &[Call(B::Multiply, &[Int(8), Call(B::ValueOf, &[Int(4)])]), Int(1)]))] },
    ], results: &[Source::Built(0)] });
static S1641: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Constant, class: 4 }];
static S1643: &[Expr] = &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S565)];
static S1644: &[Expr] = &[Call(B::ValueOf, &[Int(4)]), Call(B::Range, &[Int(1), Int(32)])];
static S1645: &[Expr] = &[Int(8), Call(B::ValueOf, &[Int(4)])];
static P202: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3),
              Source::Immediate(Call(B::Add, &[Call(B::Multiply, S1645), Int(1)]))] },
    ], results: &[Source::Built(0)] });
static S1650: &[Expr] = &[Call(B::Multiply, S1645), Int(1)];
static P203: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1650))] },
    ], results: &[Source::Built(0)] });
static S1654: &[Source] = &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1650))];
static P204: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ORRrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1654 },
    ], results: &[Source::Built(0)] });
static P205: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("EORrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1654 },
    ], results: &[Source::Built(0)] });
static S1642: &[Node] = &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P206: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1642,
        guard: Call(B::And, &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S565)]), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1654 },
    ], results: &[Source::Built(0)] });
static S1649: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static S1660: &[Expr] = &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S565)];
static P207: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1649, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SUBrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1654 },
    ], results: &[Source::Built(0)] });
static S1653: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P208: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1653, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ANDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1654 },
    ], results: &[Source::Built(0)] });
static S1656: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P209: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1656, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ORRrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1654 },
    ], results: &[Source::Built(0)] });
static S1658: &[Node] = &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P210: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1658, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2EORrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1654 },
    ], results: &[Source::Built(0)] });
static S1057: &[Expr] = &[Call(B::ValueOf, &[Int(2)]), Call(B::Range, &[Int(1), Int(32)])];
static P211: Pattern = Pattern::new(("selection.td", 51,
      "preselect shift(x, n: const) => MOVsi(x, 8 * n + kind) if in_mode(false) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S712, nodes: S729, guard: Call(B::And, S1643), condition: Call(B::In, S1057) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1),
              Source::Immediate(Call(B::Add, &[Call(B::Multiply, &[Int(8), Call(B::ValueOf, &[Int(2)])]), Int(1)]))] },
    ], results: &[Source::Built(0)] });
static P212: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3),
              Source::Immediate(Call(B::Add, &[Call(B::Multiply, S1645), Int(2)]))] },
    ], results: &[Source::Built(0)] });
static S1671: &[Expr] = &[Call(B::Multiply, S1645), Int(2)];
static P213: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1671))] },
    ], results: &[Source::Built(0)] });
static S1675: &[Source] = &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1671))];
static P214: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static P215: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ORRrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static P216: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("EORrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static S1670: &[Node] = &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P217: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1670, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static S1674: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P218: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1674, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SUBrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static S1677: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P219: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1677, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ANDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static S1679: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P220: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1679, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ORRrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static S1681: &[Node] = &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P221: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1681, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2EORrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1675 },
    ], results: &[Source::Built(0)] });
static S1666: &[Expr] = &[Int(8), Call(B::ValueOf, &[Int(2)])];
static P222: Pattern = Pattern::new(("selection.td", 51,
      "preselect shift(x, n: const) => MOVsi(x, 8 * n + kind) if in_mode(false) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S712, nodes: S713, guard: Call(B::And, S1643), condition: Call(B::In, S1057) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::Add, &[Call(B::Multiply, S1666), Int(2)]))] },
    ], results: &[Source::Built(0)] });
static P223: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3),
              Source::Immediate(Call(B::Add, &[Call(B::Multiply, S1645), Int(3)]))] },
    ], results: &[Source::Built(0)] });
static S1692: &[Expr] = &[Call(B::Multiply, S1645), Int(3)];
static P224: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1692))] },
    ], results: &[Source::Built(0)] });
static S1696: &[Source] = &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1692))];
static P225: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static P226: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ORRrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static P227: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("EORrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static S1691: &[Node] = &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P228: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1691, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static S1695: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P229: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1695, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SUBrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static S1698: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P230: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1698, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ANDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static S1700: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P231: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1700, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ORRrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static S1702: &[Node] = &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P232: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1702, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2EORrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1696 },
    ], results: &[Source::Built(0)] });
static P233: Pattern = Pattern::new(("selection.td", 51,
      "preselect shift(x, n: const) => MOVsi(x, 8 * n + kind) if in_mode(false) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S712, nodes: S725, guard: Call(B::And, S1643), condition: Call(B::In, S1057) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::Add, &[Call(B::Multiply, S1666), Int(3)]))] },
    ], results: &[Source::Built(0)] });
static P234: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(3),
              Source::Immediate(Call(B::Add, &[Call(B::Multiply, S1645), Int(4)]))] },
    ], results: &[Source::Built(0)] });
static S1713: &[Expr] = &[Call(B::Multiply, S1645), Int(4)];
static P235: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1713))] },
    ], results: &[Source::Built(0)] });
static S1717: &[Source] = &[Source::Slot(1), Source::Slot(3), Source::Immediate(Call(B::Add, S1713))];
static P236: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ANDrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static P237: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("ORRrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static P238: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("EORrsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static S1712: &[Node] = &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P239: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1712, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static S1716: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P240: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1716, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SUBrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static S1719: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P241: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1719, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ANDrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static S1721: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P242: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1721, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ORRrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static S1723: &[Node] = &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2] },
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: true, commutes: false,
            results: &[2], operands: &[3, 4] },
    ];
static P243: Pattern = Pattern::new(("selection.td", 49, "preselect op(x, one_use shift(y, n: const)) => instruction(x, \
      y, 8 * n + kind) if in_mode(is_thumb) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S1641, nodes: S1723, guard: Call(B::And, S1660), condition: Call(B::In, S1644) },
    RightSide { steps: &[
        Build { head: Head::Target("t2EORrs"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1717 },
    ], results: &[Source::Built(0)] });
static P244: Pattern = Pattern::new(("selection.td", 51,
      "preselect shift(x, n: const) => MOVsi(x, 8 * n + kind) if in_mode(false) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S712, nodes: &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1643), condition: Call(B::In, S1057) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVsi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Immediate(Call(B::Add, &[Call(B::Multiply, S1666), Int(4)]))] },
    ], results: &[Source::Built(0)] });
static S1730: &[Node] = &[
        Node { head: Head::Generic(G_ROTR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P245: Pattern = Pattern::new(("selection.td", 53,
      "preselect G_ROTR(x, n: const) => t2RORri(x, n) if in_mode(true) && n in 1..32"), Role::Preselect,
    LeftSide { slots: S712, nodes: S1730, guard: Call(B::And, S1660), condition: Call(B::In, S1057) },
    RightSide { steps: &[
        Build { head: Head::Target("t2RORri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S721 },
    ], results: &[Source::Built(0)] });
static P246: Pattern = Pattern::new(("selection.td", 54, "preselect G_ROTR(x, n) => t2RORrr(x, n) if in_mode(true)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "n", kind: SlotKind::Register, class: 2 }], nodes: S1730,
        guard: Call(B::And, &[Call(B::And, S1660), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(32))])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2RORrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S1735: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "n", kind: SlotKind::Register, class: 2 }];
static S1736: &[Expr] = &[TypeAt(1), Ty(Type::scalar(32))];
static P247: Pattern = Pattern::new(("selection.td", 55, "preselect G_ROTR(x, n) => MOVsr(x, n, 4) if in_mode(false)"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S1730, guard: Call(B::And, &[Call(B::And, S1643), Call(B::Equal, S1736)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVsr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)],
            operands: &[Source::Slot(1), Source::Slot(2), Source::Immediate(Int(4))] },
    ], results: &[Source::Built(0)] });
static P248: Pattern = Pattern::new(("selection.td", 60, "preselect op(x) => instruction(x) if in_mode(is_thumb)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1643), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("REV"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1742: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }];
static P249: Pattern = Pattern::new(("selection.td", 60, "preselect op(x) => instruction(x) if in_mode(is_thumb)"),
    Role::Preselect,
    LeftSide { slots: S1742, nodes: &[
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1643), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("RBIT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1743: &[Node] = &[
        Node { head: Head::Generic(G_BSWAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P250: Pattern = Pattern::new(("selection.td", 60, "preselect op(x) => instruction(x) if in_mode(is_thumb)"),
    Role::Preselect,
    LeftSide { slots: S1742, nodes: S1743, guard: Call(B::And, S1660), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2REV"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1745: &[Node] = &[
        Node { head: Head::Generic(G_BITREVERSE), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static P251: Pattern = Pattern::new(("selection.td", 60, "preselect op(x) => instruction(x) if in_mode(is_thumb)"),
    Role::Preselect,
    LeftSide { slots: S1742, nodes: S1745, guard: Call(B::And, S1660), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2RBIT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P252: Pattern = Pattern::new(("selection.td", 63,
      "preselect op(x, y) => { let (_, high) = instruction(x, y); high } if in_mode(is_thumb)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1643), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("UMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32)), TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(1)] });
static S1749: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 0 }, Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S1751: &[Expr] = &[Ty(Type::scalar(32)), TypeAt(0)];
static P253: Pattern = Pattern::new(("selection.td", 63,
      "preselect op(x, y) => { let (_, high) = instruction(x, y); high } if in_mode(is_thumb)"), Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1643), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1751, operands: S1066 },
    ], results: &[Source::Built(1)] });
static S1750: &[Node] = &[
        Node { head: Head::Generic(G_UMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P254: Pattern = Pattern::new(("selection.td", 63,
      "preselect op(x, y) => { let (_, high) = instruction(x, y); high } if in_mode(is_thumb)"), Role::Preselect,
    LeftSide { slots: S1749, nodes: S1750, guard: Call(B::And, S1660), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2UMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1751, operands: S1066 },
    ], results: &[Source::Built(1)] });
static S1753: &[Node] = &[
        Node { head: Head::Generic(G_SMULH), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P255: Pattern = Pattern::new(("selection.td", 63,
      "preselect op(x, y) => { let (_, high) = instruction(x, y); high } if in_mode(is_thumb)"), Role::Preselect,
    LeftSide { slots: S1749, nodes: S1753, guard: Call(B::And, S1660), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SMULL"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1751, operands: S1066 },
    ], results: &[Source::Built(1)] });
static P256: Pattern = Pattern::new(("selection.td", 66, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S1742, nodes: &[
        Node { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSQRTS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1757: &[Node] = &[
        Node { head: Head::Generic(G_FSQRT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P257: Pattern = Pattern::new(("selection.td", 66, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S1742, nodes: S1757,
        guard: Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(64))])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSQRTD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1758: &[Expr] = &[Use(&D_PRESELECTS, &[]), Call(B::Equal, S565)];
static P258: Pattern = Pattern::new(("selection.td", 66, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S1742, nodes: &[
        Node { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1758), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1763: &[Node] = &[
        Node { head: Head::Generic(G_FABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S1760: &[Expr] = &[TypeAt(0), Ty(Type::scalar(64))];
static P259: Pattern = Pattern::new(("selection.td", 66, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S1742, nodes: S1763, guard: Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Equal, S1760)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P260: Pattern = Pattern::new(("selection.td", 69, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S1758), Call(B::Equal, S1736)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VTOSIZS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1767: &[Node] = &[
        Node { head: Head::Generic(G_FPTOSI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static P261: Pattern = Pattern::new(("selection.td", 69, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S1767,
        guard: Call(B::And, &[Call(B::And, S1758), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(64))])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VTOSIZD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1768: &[Expr] = &[Call(B::And, S1758), Call(B::Equal, S1736)];
static P262: Pattern = Pattern::new(("selection.td", 69, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1768), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VTOUIZS"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1773: &[Node] = &[
        Node { head: Head::Generic(G_FPTOUI_SAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S1770: &[Expr] = &[TypeAt(1), Ty(Type::scalar(64))];
static P263: Pattern = Pattern::new(("selection.td", 69, "preselect op(x) => instruction(x) if preselects"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S1773, guard: Call(B::And, &[Call(B::And, S1758), Call(B::Equal, S1770)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VTOUIZD"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P264: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, S1643), Call(B::Equal, &[TypeAt(1), Ty(Type::scalar(1))])]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_CARRYSET, &[])), Source::Built(1)] },
    ], results: &[Source::Built(0), Source::Built(2)] });
static S1777: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }];
static S1779: &[Expr] = &[TypeAt(1), Ty(Type::scalar(1))];
static D_OVERFLOW: Definition = Definition { name: "Overflow", body: Int(6) };
static S1783: &[Source] = &[Source::Built(0), Source::Built(2)];
static P265: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1777, nodes: &[
        Node { head: Head::Generic(G_SADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, S1643), Call(B::Equal, S1779)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("ADDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(1)] },
    ], results: S1783 });
static S1785: &[Expr] = &[Call(B::And, S1643), Call(B::Equal, S1779)];
static P266: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1777, nodes: &[
        Node { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S1785), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_CARRYCLEAR, &[])), Source::Built(1)] },
    ], results: S1783 });
static S1786: &[Source] = &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(1)];
static P267: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1777, nodes: &[
        Node { head: Head::Generic(G_SSUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ], guard: Call(B::And, S1785), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1786 },
    ], results: S1783 });
static S1781: &[Source] = &[Source::Immediate(Use(&D_CARRYSET, &[])), Source::Built(1)];
static P268: Pattern = Pattern::new(("selection.td", 80, "preselect op(x, y, G_CONDITION(CarrySet, carry)) => { let \
      (sum, flags) = adcs(x, y, carry); (sum, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_CARRYSET, &[])), class: 5 },
          Slot { name: "carry", kind: SlotKind::Register, class: 6 }], nodes: &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, S1785), condition: Call(B::Equal, &[Call(B::TypeOf, &[Int(6)]), Ty(Type::scalar(32))]) },
    RightSide { steps: &[
        Build { head: Head::Target("ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(6)] },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1781 },
    ], results: S1783 });
static P269: Pattern = Pattern::new(("selection.td", 82, "preselect op(x, y, carry) => { let (_, carry_flag) = \
      subs(G_ZEXT<s32>(carry), 1); let (sum, flags) = adcs(x, y, carry_flag); (sum, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "carry", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IN_MODE, &[Bool(false)]),
                  Call(B::Equal, &[Call(B::WithElement, S1736), Ty(Type::scalar(32))])]), Call(B::Equal, S565)]),
          Call(B::Equal, S1779)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1736)], operands: &[Source::Slot(4)] },
        Build { head: Head::Target("SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314,
            operands: &[Source::Built(0), Source::Constant(Ty(Type::scalar(32)), Int(1))] },
        Build { head: Head::Target("ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_CARRYSET, &[])), Source::Built(4)] },
    ], results: &[Source::Built(3), Source::Built(5)] });
static S1793: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_CARRYSET, &[])), class: 5 },
    Slot { name: "carry", kind: SlotKind::Register, class: 6 }];
static S1796: &[Expr] = &[Call(B::TypeOf, &[Int(6)]), Ty(Type::scalar(32))];
static S1797: &[Source] = &[Source::Slot(2), Source::Slot(3), Source::Slot(6)];
static P270: Pattern = Pattern::new(("selection.td", 80, "preselect op(x, y, G_CONDITION(CarrySet, carry)) => { let \
      (sum, flags) = adcs(x, y, carry); (sum, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1793, nodes: &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, S1785), condition: Call(B::Equal, S1796) },
    RightSide { steps: &[
        Build { head: Head::Target("ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1797 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1786 },
    ], results: S1783 });
static S1799: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "carry", kind: SlotKind::Register, class: 1 }];
static S1801: &[Expr] = &[Call(B::WithElement, S1736), Ty(Type::scalar(32))];
static S1805: &[Expr] = &[Call(B::WithElement, S1736)];
static S1807: &[Source] = &[Source::Built(0), Source::Constant(Ty(Type::scalar(32)), Int(1))];
static S1810: &[Source] = &[Source::Built(3), Source::Built(5)];
static P271: Pattern = Pattern::new(("selection.td", 82, "preselect op(x, y, carry) => { let (_, carry_flag) = \
      subs(G_ZEXT<s32>(carry), 1); let (sum, flags) = adcs(x, y, carry_flag); (sum, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1799, nodes: &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[Call(B::And,
            &[Call(B::And, &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S1801)]), Call(B::Equal, S565)]),
          Call(B::Equal, S1779)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1805, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314, operands: S1807 },
        Build { head: Head::Target("ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(4)] },
    ], results: S1810 });
static S1789: &[Source] = &[Source::Immediate(Use(&D_CARRYCLEAR, &[])), Source::Built(1)];
static P272: Pattern = Pattern::new(("selection.td", 89, "preselect op(x, y, G_CONDITION(CarryClear, borrow)) => { let \
      (difference, flags) = sbcs(x, y, borrow); (difference, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_CARRYCLEAR, &[])), class: 5 },
          Slot { name: "borrow", kind: SlotKind::Register, class: 6 }], nodes: &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, S1785), condition: Call(B::Equal, S1796) },
    RightSide { steps: &[
        Build { head: Head::Target("SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1797 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1789 },
    ], results: S1783 });
static S1814: &[Expr] = &[Use(&D_IN_MODE, &[Bool(false)]), Call(B::Equal, S1801)];
static P273: Pattern = Pattern::new(("selection.td", 93, "preselect op(x, y, borrow) => { let (_, borrow_flag) = \
      subs(0, G_ZEXT<s32>(borrow)); let (difference, flags) = sbcs(x, y, borrow_flag); (difference, \
      G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
          Slot { name: "y", kind: SlotKind::Register, class: 0 },
          Slot { name: "borrow", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, S1814), Call(B::Equal, S565)]), Call(B::Equal, S1779)]),
      condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1805, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314,
            operands: &[Source::Constant(Ty(Type::scalar(32)), Int(0)), Source::Built(0)] },
        Build { head: Head::Target("SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)],
            operands: &[Source::Immediate(Use(&D_CARRYCLEAR, &[])), Source::Built(4)] },
    ], results: S1810 });
static S1819: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 }, Slot { name: "", kind: SlotKind::Result, class: 1 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Use(&D_CARRYCLEAR, &[])), class: 5 },
    Slot { name: "borrow", kind: SlotKind::Register, class: 6 }];
static P274: Pattern = Pattern::new(("selection.td", 89, "preselect op(x, y, G_CONDITION(CarryClear, borrow)) => { let \
      (difference, flags) = sbcs(x, y, borrow); (difference, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1819, nodes: &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ], guard: Call(B::And, S1785), condition: Call(B::Equal, S1796) },
    RightSide { steps: &[
        Build { head: Head::Target("SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1797 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1786 },
    ], results: S1783 });
static S1822: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "x", kind: SlotKind::Register, class: 0 },
    Slot { name: "y", kind: SlotKind::Register, class: 0 },
    Slot { name: "borrow", kind: SlotKind::Register, class: 1 }];
static S1824: &[Expr] = &[Call(B::And, S1814), Call(B::Equal, S565)];
static S1826: &[Source] = &[Source::Constant(Ty(Type::scalar(32)), Int(0)), Source::Built(0)];
static S1817: &[Source] = &[Source::Immediate(Use(&D_OVERFLOW, &[])), Source::Built(4)];
static P275: Pattern = Pattern::new(("selection.td", 93, "preselect op(x, y, borrow) => { let (_, borrow_flag) = \
      subs(0, G_ZEXT<s32>(borrow)); let (difference, flags) = sbcs(x, y, borrow_flag); (difference, \
      G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1822, nodes: &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[Call(B::And, S1824), Call(B::Equal, S1779)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1805, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314, operands: S1826 },
        Build { head: Head::Target("SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1817 },
    ], results: S1810 });
static S1778: &[Node] = &[
        Node { head: Head::Generic(G_UADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P276: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1777, nodes: S1778, guard: Call(B::And, &[Call(B::And, S1660), Call(B::Equal, S1779)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1781 },
    ], results: S1783 });
static S1784: &[Node] = &[
        Node { head: Head::Generic(G_SADDO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static S1834: &[Expr] = &[Call(B::And, S1660), Call(B::Equal, S1779)];
static P277: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1777, nodes: S1784, guard: Call(B::And, S1834), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADDrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1786 },
    ], results: S1783 });
static S1788: &[Node] = &[
        Node { head: Head::Generic(G_USUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P278: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1777, nodes: S1788, guard: Call(B::And, S1834), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1789 },
    ], results: S1783 });
static S1791: &[Node] = &[
        Node { head: Head::Generic(G_SSUBO), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3] },
    ];
static P279: Pattern = Pattern::new(("selection.td", 77,
      "preselect op(x, y) => { let (value, flags) = instruction(x, y); (value, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1777, nodes: S1791, guard: Call(B::And, S1834), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1215 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1786 },
    ], results: S1783 });
static S1794: &[Node] = &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static P280: Pattern = Pattern::new(("selection.td", 80, "preselect op(x, y, G_CONDITION(CarrySet, carry)) => { let \
      (sum, flags) = adcs(x, y, carry); (sum, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1793, nodes: S1794, guard: Call(B::And, S1834), condition: Call(B::Equal, S1796) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1797 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1781 },
    ], results: S1783 });
static S1800: &[Node] = &[
        Node { head: Head::Generic(G_UADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static S1808: &[Source] = &[Source::Immediate(Use(&D_CARRYSET, &[])), Source::Built(4)];
static P281: Pattern = Pattern::new(("selection.td", 82, "preselect op(x, y, carry) => { let (_, carry_flag) = \
      subs(G_ZEXT<s32>(carry), 1); let (sum, flags) = adcs(x, y, carry_flag); (sum, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1799, nodes: S1800, guard: Call(B::And, &[Call(B::And,
              &[Call(B::And, &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S1801)]), Call(B::Equal, S565)]),
            Call(B::Equal, S1779)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1805, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("t2SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314, operands: S1807 },
        Build { head: Head::Target("t2ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1808 },
    ], results: S1810 });
static S1811: &[Node] = &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static P282: Pattern = Pattern::new(("selection.td", 80, "preselect op(x, y, G_CONDITION(CarrySet, carry)) => { let \
      (sum, flags) = adcs(x, y, carry); (sum, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1793, nodes: S1811, guard: Call(B::And, S1834), condition: Call(B::Equal, S1796) },
    RightSide { steps: &[
        Build { head: Head::Target("t2ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1797 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1786 },
    ], results: S1783 });
static S1813: &[Node] = &[
        Node { head: Head::Generic(G_SADDE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static S1840: &[Expr] = &[Use(&D_IN_MODE, &[Bool(true)]), Call(B::Equal, S1801)];
static P283: Pattern = Pattern::new(("selection.td", 82, "preselect op(x, y, carry) => { let (_, carry_flag) = \
      subs(G_ZEXT<s32>(carry), 1); let (sum, flags) = adcs(x, y, carry_flag); (sum, G_CONDITION<s1>(code, flags)) }"),
    Role::Preselect,
    LeftSide { slots: S1799, nodes: S1813,
        guard: Call(B::And, &[Call(B::And, &[Call(B::And, S1840), Call(B::Equal, S565)]), Call(B::Equal, S1779)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1805, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("t2SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314, operands: S1807 },
        Build { head: Head::Target("t2ADCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1817 },
    ], results: S1810 });
static S1820: &[Node] = &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static P284: Pattern = Pattern::new(("selection.td", 89, "preselect op(x, y, G_CONDITION(CarryClear, borrow)) => { let \
      (difference, flags) = sbcs(x, y, borrow); (difference, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1819, nodes: S1820, guard: Call(B::And, S1834), condition: Call(B::Equal, S1796) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1797 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1789 },
    ], results: S1783 });
static S1823: &[Node] = &[
        Node { head: Head::Generic(G_USUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static S1845: &[Expr] = &[Call(B::And, S1840), Call(B::Equal, S565)];
static S1827: &[Source] = &[Source::Immediate(Use(&D_CARRYCLEAR, &[])), Source::Built(4)];
static P285: Pattern = Pattern::new(("selection.td", 93, "preselect op(x, y, borrow) => { let (_, borrow_flag) = \
      subs(0, G_ZEXT<s32>(borrow)); let (difference, flags) = sbcs(x, y, borrow_flag); (difference, \
      G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1822, nodes: S1823, guard: Call(B::And, &[Call(B::And, S1845), Call(B::Equal, S1779)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1805, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("t2SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314, operands: S1826 },
        Build { head: Head::Target("t2SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1827 },
    ], results: S1810 });
static S1829: &[Node] = &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[4], operands: &[5, 6] },
    ];
static P286: Pattern = Pattern::new(("selection.td", 89, "preselect op(x, y, G_CONDITION(CarryClear, borrow)) => { let \
      (difference, flags) = sbcs(x, y, borrow); (difference, G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1819, nodes: S1829, guard: Call(B::And, S1834), condition: Call(B::Equal, S1796) },
    RightSide { steps: &[
        Build { head: Head::Target("t2SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1797 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1786 },
    ], results: S1783 });
static S1831: &[Node] = &[
        Node { head: Head::Generic(G_SSUBE), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0, 1], operands: &[2, 3, 4] },
    ];
static S1849: &[Expr] = &[Call(B::And, S1845), Call(B::Equal, S1779)];
static P287: Pattern = Pattern::new(("selection.td", 93, "preselect op(x, y, borrow) => { let (_, borrow_flag) = \
      subs(0, G_ZEXT<s32>(borrow)); let (difference, flags) = sbcs(x, y, borrow_flag); (difference, \
      G_CONDITION<s1>(code, flags)) }"), Role::Preselect,
    LeftSide { slots: S1822, nodes: S1831, guard: Call(B::And, S1849), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1805, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("t2SUBrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S314, operands: S1826 },
        Build { head: Head::Target("t2SBCrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S565, operands: S1394 },
        Build { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(1)], operands: S1817 },
    ], results: S1810 });
static S1856: &[Expr] = &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(32))];
static D_CONDITION: Definition = Definition { name: "condition", body: Call(B::If, &[
        Call(B::Equal, &[Bound(0), Int(32)]), Int(0), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(33)]), Int(1),
            Call(B::If, &[Call(B::Equal, &[Bound(0), Int(35)]), Int(2), Call(B::If, &[
                    Call(B::Equal, &[Bound(0), Int(36)]), Int(3), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(34)]),
                        Int(8), Call(B::If, &[Call(B::Equal, &[Bound(0), Int(37)]), Int(9), Call(B::If, &[
                                Call(B::Equal, &[Bound(0), Int(39)]), Int(10), Call(B::If, &[
                                    Call(B::Equal, &[Bound(0), Int(40)]), Int(11), Call(B::If,
                                      &[Call(B::Equal, &[Bound(0), Int(38)]), Int(12), Int(13)])])])])])])])])]) };
static S1595: &[Expr] = &[Call(B::ValueOf, &[Int(2)])];
static P288: Pattern = Pattern::new(("selection.td", 107,
      "preselect G_SELECT(G_ICMP(p, x, y), a, b) => G_SELECT_IF(condition(p), compare_words(x, y), a, b)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 3 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 5, 6] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[Use(&D_PRESELECTS, &[]), Call(B::Not, S1575)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(3)]), Ty(Type::scalar(32))])],
            operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1856)], operands: &[Source::Slot(4)] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S665 },
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Use(&D_CONDITION, S1595)),
              Source::Built(2), Source::Slot(5), Source::Slot(6)] },
    ], results: &[Source::Built(3)] });
static S1855: &[Expr] = &[Use(&D_PRESELECTS, &[]), Call(B::Not, S1575)];
static P289: Pattern = Pattern::new(("selection.td", 108,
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
    ], guard: Call(B::And, S1855), condition: Call(B::Equal, S1856) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Call(B::ValueOf, &[Int(2)])),
              Source::Slot(3), Source::Slot(4), Source::Slot(5)] },
    ], results: &[Source::Built(0)] });
static S1886: &[Expr] = &[Call(B::WithElement, S670)];
static P290: Pattern = Pattern::new(("selection.td", 109,
      "preselect G_BRCOND(G_ICMP(p, x, y), to) => G_BRANCH_IF(condition(p), compare_words(x, y), to)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }, Slot { name: "to", kind: SlotKind::Any, class: 4 }],
        nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 4] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S1855), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S670)], operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1886, operands: &[Source::Slot(3)] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S665 },
        Build { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Immediate(Use(&D_CONDITION, S1299)), Source::Built(2), Source::Slot(4)] },
    ], results: &[] });
static P291: Pattern = Pattern::new(("selection.td", 110,
      "preselect G_BRCOND(G_CONDITION(code, flags), to) => G_BRANCH_IF(code, flags, to)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "to", kind: SlotKind::Any, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_BRCOND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 3] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1855), condition: Call(B::Equal, S670) },
    RightSide { steps: &[
        Build { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2), Source::Slot(3)] },
    ], results: &[] });
static S1859: &[Expr] = &[Call(B::WithElement, S1856)];
static P292: Pattern = Pattern::new(("selection.td", 112, "preselect extend(c = G_ICMP(p, x, y)) => \
      G_SELECT_IF<s32>(condition(p), compare_words(x, y), truth, 0) if c.width == 1"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Result, class: 1 },
          Slot { name: "p", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "x", kind: SlotKind::Register, class: 3 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[
          Call(B::And, &[Call(B::And, S1855), Call(B::Equal, &[Call(B::Width, &[TypeAt(1)]), Int(1)])]),
          Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1859, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1859, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S665 },
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Use(&D_CONDITION, S1595)),
              Source::Built(2), Source::Constant(TypeAt(0), Int(1)), Source::Constant(TypeAt(0), Int(0))] },
    ], results: &[Source::Built(3)] });
static S1895: &[Expr] = &[Call(B::Width, &[TypeAt(1)]), Int(1)];
static P293: Pattern = Pattern::new(("selection.td", 113,
      "preselect extend(c = G_CONDITION(code, flags)) => G_SELECT_IF<s32>(code, flags, truth, 0) if c.width == 1"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "c", kind: SlotKind::Result, class: 1 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 2 },
          Slot { name: "flags", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, S1855), Call(B::Equal, S1895)]), Call(B::Equal, S565)]),
      condition: Call(B::Equal, S1856) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Call(B::ValueOf, &[Int(2)])),
              Source::Slot(3), Source::Constant(TypeAt(0), Int(1)), Source::Constant(TypeAt(0), Int(0))] },
    ], results: &[Source::Built(0)] });
static S1893: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Result, class: 1 }, Slot { name: "p", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "x", kind: SlotKind::Register, class: 3 }, Slot { name: "y", kind: SlotKind::Register, class: 3 }];
static S1902: &[Expr] = &[Call(B::And, S1855), Call(B::Equal, S1895)];
static S1898: &[Source] = &[Source::Immediate(Use(&D_CONDITION, S1595)), Source::Built(2),
    Source::Constant(TypeAt(0), Int(1)), Source::Constant(TypeAt(0), Int(0))];
static P294: Pattern = Pattern::new(("selection.td", 112, "preselect extend(c = G_ICMP(p, x, y)) => \
      G_SELECT_IF<s32>(condition(p), compare_words(x, y), truth, 0) if c.width == 1"), Role::Preselect,
    LeftSide { slots: S1893, nodes: &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, &[Call(B::And, S1902), Call(B::Equal, S565)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1859, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1859, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S665 },
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1898 },
    ], results: &[Source::Built(3)] });
static S1900: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "c", kind: SlotKind::Result, class: 1 }, Slot { name: "code", kind: SlotKind::Immediate, class: 2 },
    Slot { name: "flags", kind: SlotKind::Register, class: 3 }];
static S1907: &[Expr] = &[Call(B::And, S1902), Call(B::Equal, S565)];
static S1904: &[Source] = &[Source::Immediate(Call(B::ValueOf, &[Int(2)])), Source::Slot(3),
    Source::Constant(TypeAt(0), Int(1)), Source::Constant(TypeAt(0), Int(0))];
static P295: Pattern = Pattern::new(("selection.td", 113,
      "preselect extend(c = G_CONDITION(code, flags)) => G_SELECT_IF<s32>(code, flags, truth, 0) if c.width == 1"),
    Role::Preselect,
    LeftSide { slots: S1900, nodes: &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1907), condition: Call(B::Equal, S1856) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1904 },
    ], results: &[Source::Built(0)] });
static P296: Pattern = Pattern::new(("selection.td", 112, "preselect extend(c = G_ICMP(p, x, y)) => \
      G_SELECT_IF<s32>(condition(p), compare_words(x, y), truth, 0) if c.width == 1"), Role::Preselect,
    LeftSide { slots: S1893, nodes: &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[1], operands: &[2, 3, 4] },
    ], guard: Call(B::And, S1907), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1859, operands: &[Source::Slot(3)] },
        Build { head: Head::Generic(G_PTRTOINT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1859, operands: &[Source::Slot(4)] },
        Build { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: S665 },
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Use(&D_CONDITION, S1595)),
              Source::Built(2), Source::Constant(TypeAt(0), Int(-1)), Source::Constant(TypeAt(0), Int(0))] },
    ], results: &[Source::Built(3)] });
static P297: Pattern = Pattern::new(("selection.td", 113,
      "preselect extend(c = G_CONDITION(code, flags)) => G_SELECT_IF<s32>(code, flags, truth, 0) if c.width == 1"),
    Role::Preselect,
    LeftSide { slots: S1900, nodes: &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[1], operands: &[2, 3] },
    ], guard: Call(B::And, S1907), condition: Call(B::Equal, S1856) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Immediate(Call(B::ValueOf, &[Int(2)])),
              Source::Slot(3), Source::Constant(TypeAt(0), Int(-1)), Source::Constant(TypeAt(0), Int(0))] },
    ], results: &[Source::Built(0)] });
static S1272: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 }];
static S1273: &[Node] = &[
        Node { head: Head::Target("G_CONDITION"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P298: Pattern = Pattern::new(("selection.td", 115,
      "preselect G_CONDITION(code, flags) => G_TRUNC(G_SELECT_IF<s32>(code, flags, 1, 0))"), Role::Preselect,
    LeftSide { slots: S1272, nodes: S1273, guard: Call(B::And, S1855), condition: Call(B::Equal, S670) },
    RightSide { steps: &[
        Build { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(32))], operands: &[
              Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2),
              Source::Constant(Ty(Type::scalar(32)), Int(1)), Source::Constant(Ty(Type::scalar(32)), Int(0))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S1244: &[Node] = &[
        Node { head: Head::Target("G_COMPARE"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P299: Pattern = Pattern::new(("selection.td", 121,
      "preselect G_COMPARE(x, k: const) => cmp_immediate(x, k) if is_immediate(k)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "k", kind: SlotKind::Constant, class: 2 }], nodes: S1244,
        guard: Use(&D_IN_MODE, &[Bool(false)]), condition: Call(B::And,
          &[Call(B::And, &[Use(&D_IS_IMMEDIATE, S1595), Call(B::Equal, S658)]), Call(B::Equal, S660)]) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S721 },
    ], results: &[Source::Built(0)] });
static S676: &[Expr] = &[Call(B::And, S668), Call(B::Equal, S670)];
static P300: Pattern = Pattern::new(("selection.td", 122, "preselect G_COMPARE(x, y) => cmp(x, y)"), Role::Preselect,
    LeftSide { slots: S1243, nodes: S1244, guard: Use(&D_IN_MODE, &[Bool(false)]), condition: Call(B::And, S676) },
    RightSide { steps: &[
        Build { head: Head::Target("CMPrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static S1305: &[Node] = &[
        Node { head: Head::Target("G_SELECT_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3, 4] },
    ];
static P301: Pattern = Pattern::new(("selection.td", 123,
      "preselect G_SELECT_IF(code, flags, k: const, b: s32) => move_immediate(b, k, code, flags) if is_immediate(k)"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: S1305,
        guard: Use(&D_IN_MODE, &[Bool(false)]), condition: Call(B::And,
          &[Call(B::And, &[Use(&D_IS_IMMEDIATE, S1442), Call(B::Equal, S670)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVCCi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(4),
              Source::Immediate(Call(B::ValueOf, &[Int(3)])), Source::Immediate(Call(B::ValueOf, &[Int(1)])),
              Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P302: Pattern = Pattern::new(("selection.td", 124,
      "preselect G_SELECT_IF(code, flags, -1, b: s32) => move_not(b, 0, code, flags)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: S1305,
        guard: Use(&D_IN_MODE, &[Bool(false)]),
        condition: Call(B::And, &[Call(B::Equal, S670), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Target("MVNCCi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(4), Source::Immediate(Int(0)),
              Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P303: Pattern = Pattern::new(("selection.td", 125, "preselect G_SELECT_IF(code, flags, a: s32, k: const) => \
      move_immediate(a, k, code ^ 1, flags) if is_immediate(k)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "k", kind: SlotKind::Constant, class: 0 }], nodes: S1305,
        guard: Use(&D_IN_MODE, &[Bool(false)]), condition: Call(B::And,
          &[Call(B::And, &[Use(&D_IS_IMMEDIATE, S1623), Call(B::Equal, S670)]), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVCCi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(3),
              Source::Immediate(Call(B::ValueOf, &[Int(4)])),
              Source::Immediate(Call(B::BitXor, &[Call(B::ValueOf, &[Int(1)]), Int(1)])), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P304: Pattern = Pattern::new(("selection.td", 126,
      "preselect G_SELECT_IF(code, flags, a, b) => move(b, a, code, flags)"), Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
          Slot { name: "flags", kind: SlotKind::Register, class: 2 },
          Slot { name: "a", kind: SlotKind::Register, class: 0 },
          Slot { name: "b", kind: SlotKind::Register, class: 0 }], nodes: S1305,
        guard: Use(&D_IN_MODE, &[Bool(false)]), condition: Call(B::Equal, S670) },
    RightSide { steps: &[
        Build { head: Head::Target("MOVCCr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(4), Source::Slot(3),
              Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1310: &[Slot] = &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 },
    Slot { name: "flags", kind: SlotKind::Register, class: 1 }, Slot { name: "to", kind: SlotKind::Any, class: 2 }];
static S1311: &[Node] = &[
        Node { head: Head::Target("G_BRANCH_IF"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ];
static P305: Pattern = Pattern::new(("selection.td", 127,
      "preselect G_BRANCH_IF(code, flags, to) => branch(to, code, flags)"), Role::Preselect,
    LeftSide { slots: S1310, nodes: S1311, guard: Use(&D_IN_MODE, &[Bool(false)]), condition: Call(B::Equal, S660) },
    RightSide { steps: &[
        Build { head: Head::Target("Bcc"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(0)])), Source::Slot(1)] },
    ], results: &[] });
static S1919: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "k", kind: SlotKind::Constant, class: 2 }];
static S1920: &[Expr] = &[Use(&D_IS_IMMEDIATE, S1595), Call(B::Equal, S658)];
static P306: Pattern = Pattern::new(("selection.td", 121,
      "preselect G_COMPARE(x, k: const) => cmp_immediate(x, k) if is_immediate(k)"), Role::Preselect,
    LeftSide { slots: S1919, nodes: S1244, guard: Use(&D_IN_MODE, &[Bool(true)]),
        condition: Call(B::And, &[Call(B::And, S1920), Call(B::Equal, S660)]) },
    RightSide { steps: &[
        Build { head: Head::Target("t2CMPri"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S721 },
    ], results: &[Source::Built(0)] });
static P307: Pattern = Pattern::new(("selection.td", 122, "preselect G_COMPARE(x, y) => cmp(x, y)"), Role::Preselect,
    LeftSide { slots: S1243, nodes: S1244, guard: Use(&D_IN_MODE, &[Bool(true)]), condition: Call(B::And, S676) },
    RightSide { steps: &[
        Build { head: Head::Target("t2CMPrr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static S1924: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 }, Slot { name: "k", kind: SlotKind::Constant, class: 0 },
    Slot { name: "b", kind: SlotKind::Register, class: 0 }];
static S1925: &[Expr] = &[Use(&D_IS_IMMEDIATE, S1442), Call(B::Equal, S670)];
static S1927: &[Source] = &[Source::Slot(4), Source::Immediate(Call(B::ValueOf, &[Int(3)])),
    Source::Immediate(Call(B::ValueOf, &[Int(1)])), Source::Slot(2)];
static P308: Pattern = Pattern::new(("selection.td", 123,
      "preselect G_SELECT_IF(code, flags, k: const, b: s32) => move_immediate(b, k, code, flags) if is_immediate(k)"),
    Role::Preselect,
    LeftSide { slots: S1924, nodes: S1305, guard: Use(&D_IN_MODE, &[Bool(true)]),
        condition: Call(B::And, &[Call(B::And, S1925), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Target("t2MOVCCi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1927 },
    ], results: &[Source::Built(0)] });
static S1929: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 },
    Slot { name: "", kind: SlotKind::Literal(Int(-1)), class: 0 },
    Slot { name: "b", kind: SlotKind::Register, class: 0 }];
static S1930: &[Expr] = &[Call(B::Equal, S670), Call(B::Equal, S658)];
static S1931: &[Source] = &[Source::Slot(4), Source::Immediate(Int(0)), Source::Immediate(Call(B::ValueOf, &[Int(1)])),
    Source::Slot(2)];
static P309: Pattern = Pattern::new(("selection.td", 124,
      "preselect G_SELECT_IF(code, flags, -1, b: s32) => move_not(b, 0, code, flags)"), Role::Preselect,
    LeftSide { slots: S1929, nodes: S1305, guard: Use(&D_IN_MODE, &[Bool(true)]), condition: Call(B::And, S1930) },
    RightSide { steps: &[
        Build { head: Head::Target("t2MVNCCi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1931 },
    ], results: &[Source::Built(0)] });
static S1933: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 }, Slot { name: "a", kind: SlotKind::Register, class: 0 },
    Slot { name: "k", kind: SlotKind::Constant, class: 0 }];
static S1934: &[Expr] = &[Use(&D_IS_IMMEDIATE, S1623), Call(B::Equal, S670)];
static S1936: &[Expr] = &[Call(B::ValueOf, &[Int(1)]), Int(1)];
static P310: Pattern = Pattern::new(("selection.td", 125, "preselect G_SELECT_IF(code, flags, a: s32, k: const) => \
      move_immediate(a, k, code ^ 1, flags) if is_immediate(k)"), Role::Preselect,
    LeftSide { slots: S1933, nodes: S1305, guard: Use(&D_IN_MODE, &[Bool(true)]),
        condition: Call(B::And, &[Call(B::And, S1934), Call(B::Equal, S658)]) },
    RightSide { steps: &[
        Build { head: Head::Target("t2MOVCCi"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(3),
              Source::Immediate(Call(B::ValueOf, &[Int(4)])), Source::Immediate(Call(B::BitXor, S1936)),
              Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static S1939: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "code", kind: SlotKind::Immediate, class: 1 },
    Slot { name: "flags", kind: SlotKind::Register, class: 2 }, Slot { name: "a", kind: SlotKind::Register, class: 0 },
    Slot { name: "b", kind: SlotKind::Register, class: 0 }];
static S1940: &[Source] = &[Source::Slot(4), Source::Slot(3), Source::Immediate(Call(B::ValueOf, &[Int(1)])),
    Source::Slot(2)];
static P311: Pattern = Pattern::new(("selection.td", 126,
      "preselect G_SELECT_IF(code, flags, a, b) => move(b, a, code, flags)"), Role::Preselect,
    LeftSide { slots: S1939, nodes: S1305, guard: Use(&D_IN_MODE, &[Bool(true)]), condition: Call(B::Equal, S670) },
    RightSide { steps: &[
        Build { head: Head::Target("t2MOVCCr"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1940 },
    ], results: &[Source::Built(0)] });
static S1942: &[Source] = &[Source::Slot(2), Source::Immediate(Call(B::ValueOf, &[Int(0)])), Source::Slot(1)];
static P312: Pattern = Pattern::new(("selection.td", 127,
      "preselect G_BRANCH_IF(code, flags, to) => branch(to, code, flags)"), Role::Preselect,
    LeftSide { slots: S1310, nodes: S1311, guard: Use(&D_IN_MODE, &[Bool(true)]), condition: Call(B::Equal, S660) },
    RightSide { steps: &[
        Build { head: Head::Target("t2Bcc"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1942 },
    ], results: &[] });
static P313: Pattern = Pattern::new(("neon.td", 48,
      "semantics (x) => G_SPLAT_VECTOR(G_TRUNC<type0.element>(G_ANYEXT<s64>(x)))"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("G_VDUP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S660) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S1237)], operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::WithElement, S1237), Call(B::Element, &[TypeAt(0)])])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_SPLAT_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P314: Pattern = Pattern::new(("neon.td", 59, "semantics logic(x, y) => G_BITCAST(op(x, y))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("VANDd"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1066 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S699: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(64)];
static D_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Equal, S699)]) };
static P315: Pattern = Pattern::new(("neon.td", 60, "preselect op(x, y) => logic(x, y) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(0), Use(&D_IS_THIS, &[])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VANDd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S1965: &[Expr] = &[On(0), Use(&D_IS_THIS, &[])];
static P316: Pattern = Pattern::new(("neon.td", 61,
      "preselect G_BITCAST(x) => logic<type0>(x, x) if LlvmSelector && is_this"), Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Call(B::And, S1965), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VANDd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1), Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1960: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 1 }];
static P317: Pattern = Pattern::new(("neon.td", 59, "semantics logic(x, y) => G_BITCAST(op(x, y))"), Role::Semantics,
    LeftSide { slots: S1960, nodes: &[
        Node { head: Head::Target("VORRd"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1066 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P318: Pattern = Pattern::new(("neon.td", 60, "preselect op(x, y) => logic(x, y) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1965), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VORRd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S1967: &[Node] = &[
        Node { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ];
static S1968: &[Source] = &[Source::Slot(1), Source::Slot(1)];
static P319: Pattern = Pattern::new(("neon.td", 61,
      "preselect G_BITCAST(x) => logic<type0>(x, x) if LlvmSelector && is_this"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1967, guard: Call(B::And, S1965), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VORRd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1968 },
    ], results: &[Source::Built(0)] });
static P320: Pattern = Pattern::new(("neon.td", 64, "semantics xor(x, y) => G_XOR(x, y)"), Role::Semantics,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Target("VEORd"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P321: Pattern = Pattern::new(("neon.td", 65, "preselect G_XOR(x, y) => xor(x, y) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S1965), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VEORd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P322: Pattern = Pattern::new(("neon.td", 70, "semantics load(p) => G_LOAD(p) if mem.bits == bits"),
    Role::Semantics,
    LeftSide { slots: S1500, nodes: &[
        Node { head: Head::Target("VLD1d8"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S558), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P323: Pattern = Pattern::new(("neon.td", 71, "semantics store(p, x) => G_STORE(x, p) if mem.bits == bits"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "p", kind: SlotKind::Register, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 }], nodes: &[
        Node { head: Head::Target("VST1d8"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::Equal, S558), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Slot(1), Source::Slot(0)] },
    ], results: &[] });
static P324: Pattern = Pattern::new(("neon.td", 72,
      "preselect G_LOAD(p) => load<type0>(p) if LlvmSelector && is_this && mem.bits == bits"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1501, guard: Call(B::And, &[Call(B::And, S1965), Call(B::Equal, S558)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VLD1d8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1985: &[Expr] = &[Call(B::And, S1965), Call(B::Equal, S558)];
static S1983: &[Source] = &[Source::Slot(1), Source::Slot(0)];
static P325: Pattern = Pattern::new(("neon.td", 73,
      "preselect G_STORE(x, p) => store(p, x) if LlvmSelector && is_this && mem.bits == bits"), Role::Preselect,
    LeftSide { slots: S1559, nodes: S1560, guard: Call(B::And, S1985), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VST1d8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1983 },
    ], results: &[] });
static P326: Pattern = Pattern::new(("neon.td", 76, "semantics count(x) => G_CTPOP(x) if type0.width == 8"),
    Role::Semantics,
    LeftSide { slots: S1742, nodes: &[
        Node { head: Head::Target("VCNTd"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, &[Call(B::Width, &[TypeAt(0)]), Int(8)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P327: Pattern = Pattern::new(("neon.td", 77, "preselect G_CTPOP(x) => count(x) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S1965), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCNTd"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P328: Pattern = Pattern::new(("neon.td", 81, "semantics dup(x) => G_VDUP<type0>(x) if type0.element == lane"),
    Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VDUP8d"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(8))]),
      condition: Call(B::And, &[Call(B::Equal, S660), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("G_VDUP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1955: &[Node] = &[
        Node { head: Head::Target("G_VDUP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S1995: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(8))];
static S1996: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), TypeAt(0)];
static P329: Pattern = Pattern::new(("neon.td", 82,
      "preselect G_VDUP(x) => dup<type0>(x) if LlvmSelector && is_this && type0.element == lane"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1955, guard: Call(B::And, &[Call(B::And, S1965), Call(B::Equal, S1995)]),
        condition: Call(B::And, &[Call(B::Equal, S660), Call(B::Equal, S1996)]) },
    RightSide { steps: &[
        Build { head: Head::Target("VDUP8d"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2000: &[Expr] = &[Call(B::Equal, S660), Call(B::Equal, S1996)];
static S1998: &[Build] = &[
        Build { head: Head::Target("G_VDUP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P330: Pattern = Pattern::new(("neon.td", 81, "semantics dup(x) => G_VDUP<type0>(x) if type0.element == lane"),
    Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VDUP16d"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))]), condition: Call(B::And, S2000) },
    RightSide { steps: S1998, results: &[Source::Built(0)] });
static S2003: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(16))];
static P331: Pattern = Pattern::new(("neon.td", 82,
      "preselect G_VDUP(x) => dup<type0>(x) if LlvmSelector && is_this && type0.element == lane"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1955, guard: Call(B::And, &[Call(B::And, S1965), Call(B::Equal, S2003)]),
        condition: Call(B::And, S2000) },
    RightSide { steps: &[
        Build { head: Head::Target("VDUP16d"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P332: Pattern = Pattern::new(("neon.td", 81, "semantics dup(x) => G_VDUP<type0>(x) if type0.element == lane"),
    Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VDUP32d"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(32))]), condition: Call(B::And, S2000) },
    RightSide { steps: S1998, results: &[Source::Built(0)] });
static S2007: &[Expr] = &[Call(B::Element, &[TypeAt(0)]), Ty(Type::scalar(32))];
static P333: Pattern = Pattern::new(("neon.td", 82,
      "preselect G_VDUP(x) => dup<type0>(x) if LlvmSelector && is_this && type0.element == lane"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1955, guard: Call(B::And, &[Call(B::And, S1965), Call(B::Equal, S2007)]),
        condition: Call(B::And, S2000) },
    RightSide { steps: &[
        Build { head: Head::Target("VDUP32d"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S1962: &[Build] = &[
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1066 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P334: Pattern = Pattern::new(("neon.td", 59, "semantics logic(x, y) => G_BITCAST(op(x, y))"), Role::Semantics,
    LeftSide { slots: S1960, nodes: &[
        Node { head: Head::Target("VANDq"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S1962, results: &[Source::Built(1)] });
static S1963: &[Node] = &[
        Node { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S695: &[Expr] = &[Call(B::Bits, &[TypeAt(0)]), Int(128)];
static D58_IS_THIS: Definition = Definition { name: "is_this",
    body: Call(B::And, &[Call(B::IsVector, &[TypeAt(0)]), Call(B::Equal, S695)]) };
static P335: Pattern = Pattern::new(("neon.td", 60, "preselect op(x, y) => logic(x, y) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S1963, guard: Call(B::And, &[On(0), Use(&D58_IS_THIS, &[])]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VANDq"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2012: &[Expr] = &[On(0), Use(&D58_IS_THIS, &[])];
static P336: Pattern = Pattern::new(("neon.td", 61,
      "preselect G_BITCAST(x) => logic<type0>(x, x) if LlvmSelector && is_this"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1967, guard: Call(B::And, S2012), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VANDq"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1968 },
    ], results: &[Source::Built(0)] });
static S1971: &[Build] = &[
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1016, operands: S1066 },
        Build { head: Head::Generic(G_BITCAST), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P337: Pattern = Pattern::new(("neon.td", 59, "semantics logic(x, y) => G_BITCAST(op(x, y))"), Role::Semantics,
    LeftSide { slots: S1960, nodes: &[
        Node { head: Head::Target("VORRq"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S1971, results: &[Source::Built(1)] });
static S1972: &[Node] = &[
        Node { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P338: Pattern = Pattern::new(("neon.td", 60, "preselect op(x, y) => logic(x, y) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S1972, guard: Call(B::And, S2012), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VORRq"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P339: Pattern = Pattern::new(("neon.td", 61,
      "preselect G_BITCAST(x) => logic<type0>(x, x) if LlvmSelector && is_this"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1967, guard: Call(B::And, S2012), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VORRq"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1968 },
    ], results: &[Source::Built(0)] });
static S1976: &[Build] = &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ];
static P340: Pattern = Pattern::new(("neon.td", 64, "semantics xor(x, y) => G_XOR(x, y)"), Role::Semantics,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Target("VEORq"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S1976, results: &[Source::Built(0)] });
static S1977: &[Node] = &[
        Node { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P341: Pattern = Pattern::new(("neon.td", 65, "preselect G_XOR(x, y) => xor(x, y) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S1977, guard: Call(B::And, S2012), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VEORq"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S1980: &[Build] = &[
        Build { head: Head::Generic(G_LOAD), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P342: Pattern = Pattern::new(("neon.td", 70, "semantics load(p) => G_LOAD(p) if mem.bits == bits"),
    Role::Semantics,
    LeftSide { slots: S1500, nodes: &[
        Node { head: Head::Target("VLD1q8"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(128)]), condition: Bool(true) },
    RightSide { steps: S1980, results: &[Source::Built(0)] });
static S1981: &[Slot] = &[Slot { name: "p", kind: SlotKind::Register, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }];
static S2021: &[Expr] = &[Call(B::MemoryBits, &[]), Int(128)];
static P343: Pattern = Pattern::new(("neon.td", 71, "semantics store(p, x) => G_STORE(x, p) if mem.bits == bits"),
    Role::Semantics,
    LeftSide { slots: S1981, nodes: &[
        Node { head: Head::Target("VST1q8"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0, 1] },
    ], guard: Call(B::Equal, S2021), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1983 },
    ], results: &[] });
static P344: Pattern = Pattern::new(("neon.td", 72,
      "preselect G_LOAD(p) => load<type0>(p) if LlvmSelector && is_this && mem.bits == bits"), Role::Preselect,
    LeftSide { slots: S1500, nodes: S1501, guard: Call(B::And, &[Call(B::And, S2012), Call(B::Equal, S2021)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VLD1q8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2024: &[Expr] = &[Call(B::And, S2012), Call(B::Equal, S2021)];
static P345: Pattern = Pattern::new(("neon.td", 73,
      "preselect G_STORE(x, p) => store(p, x) if LlvmSelector && is_this && mem.bits == bits"), Role::Preselect,
    LeftSide { slots: S1559, nodes: S1560, guard: Call(B::And, S2024), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VST1q8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1983 },
    ], results: &[] });
static S1989: &[Expr] = &[Call(B::Width, &[TypeAt(0)]), Int(8)];
static S1990: &[Build] = &[
        Build { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P346: Pattern = Pattern::new(("neon.td", 76, "semantics count(x) => G_CTPOP(x) if type0.width == 8"),
    Role::Semantics,
    LeftSide { slots: S1742, nodes: &[
        Node { head: Head::Target("VCNTq"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S1989), condition: Bool(true) },
    RightSide { steps: S1990, results: &[Source::Built(0)] });
static S1991: &[Node] = &[
        Node { head: Head::Generic(G_CTPOP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P347: Pattern = Pattern::new(("neon.td", 77, "preselect G_CTPOP(x) => count(x) if LlvmSelector && is_this"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S1991,
        guard: Call(B::And, &[Call(B::And, S2012), Call(B::Equal, &[TypeAt(0), TypeAt(1)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCNTq"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P348: Pattern = Pattern::new(("neon.td", 81, "semantics dup(x) => G_VDUP<type0>(x) if type0.element == lane"),
    Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VDUP8q"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S1995), condition: Call(B::And, S2000) },
    RightSide { steps: S1998, results: &[Source::Built(0)] });
static P349: Pattern = Pattern::new(("neon.td", 82,
      "preselect G_VDUP(x) => dup<type0>(x) if LlvmSelector && is_this && type0.element == lane"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1955, guard: Call(B::And, &[Call(B::And, S2012), Call(B::Equal, S1995)]),
        condition: Call(B::And, S2000) },
    RightSide { steps: &[
        Build { head: Head::Target("VDUP8q"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P350: Pattern = Pattern::new(("neon.td", 81, "semantics dup(x) => G_VDUP<type0>(x) if type0.element == lane"),
    Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VDUP16q"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S2003), condition: Call(B::And, S2000) },
    RightSide { steps: S1998, results: &[Source::Built(0)] });
static P351: Pattern = Pattern::new(("neon.td", 82,
      "preselect G_VDUP(x) => dup<type0>(x) if LlvmSelector && is_this && type0.element == lane"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1955, guard: Call(B::And, &[Call(B::And, S2012), Call(B::Equal, S2003)]),
        condition: Call(B::And, S2000) },
    RightSide { steps: &[
        Build { head: Head::Target("VDUP16q"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P352: Pattern = Pattern::new(("neon.td", 81, "semantics dup(x) => G_VDUP<type0>(x) if type0.element == lane"),
    Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VDUP32q"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::Equal, S2007), condition: Call(B::And, S2000) },
    RightSide { steps: S1998, results: &[Source::Built(0)] });
static P353: Pattern = Pattern::new(("neon.td", 82,
      "preselect G_VDUP(x) => dup<type0>(x) if LlvmSelector && is_this && type0.element == lane"), Role::Preselect,
    LeftSide { slots: S486, nodes: S1955, guard: Call(B::And, &[Call(B::And, S2012), Call(B::Equal, S2007)]),
        condition: Call(B::And, S2000) },
    RightSide { steps: &[
        Build { head: Head::Target("VDUP32q"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P354: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VADDv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1211), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(8)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P355: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, &[On(0), Call(B::Equal, S716)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VADDv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2040: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(8)))];
static P356: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VSUBv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S2040)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2044: &[Expr] = &[On(0), Call(B::Equal, S716)];
static P357: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSUBv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2047: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S2040)];
static P358: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P359: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P360: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UADDSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P361: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_UADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P362: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P363: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P364: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_USUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P365: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_USUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S1060: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Call(B::ValueOf, &[Int(2)]))];
static P366: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHLiv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S727), Call(B::Equal, S662)]), Call(B::Equal, S2040)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1060 },
    ], results: &[Source::Built(0)] });
static S2068: &[Expr] = &[Call(B::And, S727), Call(B::Equal, S662)];
static P367: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2068), Call(B::Equal, S2040)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1060 },
    ], results: &[Source::Built(0)] });
static S2072: &[Expr] = &[Call(B::And, S2068), Call(B::Equal, S2040)];
static P368: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2072) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1060 },
    ], results: &[Source::Built(0)] });
static S1062: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "n", kind: SlotKind::Register, class: 2 }];
static P369: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S2040)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(8, Type::scalar(8)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(40)), Source::Slot(2),
              Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))] },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: &[Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0)), Source::Slot(2)] },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1), Source::Built(1)] },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0), Source::Built(2), Source::Built(3)] },
    ], results: &[Source::Built(4)] });
static P370: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S725, guard: Call(B::And, &[
            Call(B::And, &[On(0), Call(B::Equal, &[TypeAt(1), Ty(Type::vector(8, Type::scalar(8)))])]),
            Call(B::Equal, S716)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: &[Source::Constant(TypeAt(1), Int(0)), Source::Slot(2)] },
        Build { head: Head::Target("VSHLuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2087: &[Expr] = &[TypeAt(1), Ty(Type::vector(8, Type::scalar(8)))];
static P371: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713,
        guard: Call(B::And, &[Call(B::And, &[On(0), Call(B::Equal, S2087)]), Call(B::Equal, S716)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2077: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S2040)];
static S2078: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(8, Type::scalar(8)))];
static S2080: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(1))];
static S2082: &[Source] = &[Source::Immediate(Int(40)), Source::Slot(2),
    Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0))];
static S2083: &[Source] = &[Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(0)), Source::Slot(2)];
static S2084: &[Source] = &[Source::Slot(1), Source::Built(1)];
static S2085: &[Source] = &[Source::Built(0), Source::Built(2), Source::Built(3)];
static P372: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2077), Call(B::Equal, S2078)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S2080)], operands: S2082 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S2083 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2085 },
    ], results: &[Source::Built(4)] });
static S2092: &[Expr] = &[On(0), Call(B::Equal, S2087)];
static S2090: &[Source] = &[Source::Constant(TypeAt(1), Int(0)), Source::Slot(2)];
static P373: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S729, guard: Call(B::And, &[Call(B::And, S2092), Call(B::Equal, S716)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2099: &[Expr] = &[Call(B::And, S2092), Call(B::Equal, S716)];
static P374: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713, guard: Call(B::And, S2099), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2042: &[Build] = &[
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ];
static P375: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VADDv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1211), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(16, Type::scalar(8)))])]) },
    RightSide { steps: S2042, results: &[Source::Built(0)] });
static S2043: &[Node] = &[
        Node { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P376: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2043, guard: Call(B::And, &[On(0), Call(B::Equal, S733)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VADDv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2103: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(16, Type::scalar(8)))];
static S2048: &[Build] = &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ];
static P377: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VSUBv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S2103)]) },
    RightSide { steps: S2048, results: &[Source::Built(0)] });
static S2049: &[Node] = &[
        Node { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static S2105: &[Expr] = &[On(0), Call(B::Equal, S733)];
static P378: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2049, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSUBv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2108: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S2103)];
static S2052: &[Build] = &[
        Build { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P379: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2052, results: &[Source::Built(0)] });
static S2053: &[Node] = &[
        Node { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P380: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2053, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2056: &[Build] = &[
        Build { head: Head::Generic(G_UADDSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P381: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2056, results: &[Source::Built(0)] });
static S2057: &[Node] = &[
        Node { head: Head::Generic(G_UADDSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P382: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2057, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2060: &[Build] = &[
        Build { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P383: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2060, results: &[Source::Built(0)] });
static S2061: &[Node] = &[
        Node { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P384: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2061, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2064: &[Build] = &[
        Build { head: Head::Generic(G_USUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P385: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2064, results: &[Source::Built(0)] });
static S2065: &[Node] = &[
        Node { head: Head::Generic(G_USUBSAT), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P386: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2065, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2070: &[Build] = &[
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1060 },
    ];
static P387: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHLiv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S741), Call(B::Equal, S662)]), Call(B::Equal, S2103)]) },
    RightSide { steps: S2070, results: &[Source::Built(0)] });
static S2119: &[Expr] = &[Call(B::And, S741), Call(B::Equal, S662)];
static S2073: &[Build] = &[
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1060 },
    ];
static P388: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2119), Call(B::Equal, S2103)]) },
    RightSide { steps: S2073, results: &[Source::Built(0)] });
static S2122: &[Expr] = &[Call(B::And, S2119), Call(B::Equal, S2103)];
static S2075: &[Build] = &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1060 },
    ];
static P389: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2122) },
    RightSide { steps: S2075, results: &[Source::Built(0)] });
static S2097: &[Expr] = &[Call(B::WithElement, S2080)];
static P390: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S2103)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(16, Type::scalar(8)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2097, operands: S2082 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S2083 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2085 },
    ], results: &[Source::Built(4)] });
static P391: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S725, guard: Call(B::And, &[
            Call(B::And, &[On(0), Call(B::Equal, &[TypeAt(1), Ty(Type::vector(16, Type::scalar(8)))])]),
            Call(B::Equal, S733)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2129: &[Expr] = &[TypeAt(1), Ty(Type::vector(16, Type::scalar(8)))];
static P392: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713,
        guard: Call(B::And, &[Call(B::And, &[On(0), Call(B::Equal, S2129)]), Call(B::Equal, S733)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2125: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S2103)];
static S2126: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(16, Type::scalar(8)))];
static P393: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2125), Call(B::Equal, S2126)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2097, operands: S2082 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S2083 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2085 },
    ], results: &[Source::Built(4)] });
static S2133: &[Expr] = &[On(0), Call(B::Equal, S2129)];
static P394: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S729, guard: Call(B::And, &[Call(B::And, S2133), Call(B::Equal, S733)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2139: &[Expr] = &[Call(B::And, S2133), Call(B::Equal, S733)];
static P395: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713, guard: Call(B::And, S2139), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P396: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VADDv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1211), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(16)))])]) },
    RightSide { steps: S2042, results: &[Source::Built(0)] });
static P397: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2043, guard: Call(B::And, &[On(0), Call(B::Equal, S746)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VADDv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2143: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(16)))];
static P398: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VSUBv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S2143)]) },
    RightSide { steps: S2048, results: &[Source::Built(0)] });
static S2145: &[Expr] = &[On(0), Call(B::Equal, S746)];
static P399: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2049, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSUBv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2148: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S2143)];
static P400: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2052, results: &[Source::Built(0)] });
static P401: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2053, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P402: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2056, results: &[Source::Built(0)] });
static P403: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2057, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P404: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2060, results: &[Source::Built(0)] });
static P405: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2061, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P406: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2064, results: &[Source::Built(0)] });
static P407: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2065, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P408: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHLiv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S754), Call(B::Equal, S662)]), Call(B::Equal, S2143)]) },
    RightSide { steps: S2070, results: &[Source::Built(0)] });
static S2159: &[Expr] = &[Call(B::And, S754), Call(B::Equal, S662)];
static P409: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2159), Call(B::Equal, S2143)]) },
    RightSide { steps: S2073, results: &[Source::Built(0)] });
static S2162: &[Expr] = &[Call(B::And, S2159), Call(B::Equal, S2143)];
static P410: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2162) },
    RightSide { steps: S2075, results: &[Source::Built(0)] });
static S2128: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2097, operands: S2082 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S2083 },
        Build { head: Head::Generic(G_LSHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2085 },
    ];
static P411: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S2143)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(4, Type::scalar(16)))])]) },
    RightSide { steps: S2128, results: &[Source::Built(4)] });
static P412: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S725, guard: Call(B::And, &[
            Call(B::And, &[On(0), Call(B::Equal, &[TypeAt(1), Ty(Type::vector(4, Type::scalar(16)))])]),
            Call(B::Equal, S746)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2168: &[Expr] = &[TypeAt(1), Ty(Type::vector(4, Type::scalar(16)))];
static P413: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713,
        guard: Call(B::And, &[Call(B::And, &[On(0), Call(B::Equal, S2168)]), Call(B::Equal, S746)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2165: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S2143)];
static S2166: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(4, Type::scalar(16)))];
static S2138: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2097, operands: S2082 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1280, operands: S2083 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2084 },
        Build { head: Head::Generic(G_SHL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2085 },
    ];
static P414: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2165), Call(B::Equal, S2166)]) },
    RightSide { steps: S2138, results: &[Source::Built(4)] });
static S2172: &[Expr] = &[On(0), Call(B::Equal, S2168)];
static P415: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S729, guard: Call(B::And, &[Call(B::And, S2172), Call(B::Equal, S746)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2177: &[Expr] = &[Call(B::And, S2172), Call(B::Equal, S746)];
static P416: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713, guard: Call(B::And, S2177), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P417: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VADDv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1211), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(16)))])]) },
    RightSide { steps: S2042, results: &[Source::Built(0)] });
static P418: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2043, guard: Call(B::And, &[On(0), Call(B::Equal, S759)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VADDv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2181: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(8, Type::scalar(16)))];
static P419: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VSUBv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S2181)]) },
    RightSide { steps: S2048, results: &[Source::Built(0)] });
static S2183: &[Expr] = &[On(0), Call(B::Equal, S759)];
static P420: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2049, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSUBv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2186: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S2181)];
static P421: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2052, results: &[Source::Built(0)] });
static P422: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2053, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P423: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2056, results: &[Source::Built(0)] });
static P424: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2057, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P425: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2060, results: &[Source::Built(0)] });
static P426: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2061, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P427: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2064, results: &[Source::Built(0)] });
static P428: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2065, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P429: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHLiv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S767), Call(B::Equal, S662)]), Call(B::Equal, S2181)]) },
    RightSide { steps: S2070, results: &[Source::Built(0)] });
static S2197: &[Expr] = &[Call(B::And, S767), Call(B::Equal, S662)];
static P430: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2197), Call(B::Equal, S2181)]) },
    RightSide { steps: S2073, results: &[Source::Built(0)] });
static S2200: &[Expr] = &[Call(B::And, S2197), Call(B::Equal, S2181)];
static P431: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2200) },
    RightSide { steps: S2075, results: &[Source::Built(0)] });
static P432: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S2181)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(8, Type::scalar(16)))])]) },
    RightSide { steps: S2128, results: &[Source::Built(4)] });
static P433: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S725, guard: Call(B::And, &[
            Call(B::And, &[On(0), Call(B::Equal, &[TypeAt(1), Ty(Type::vector(8, Type::scalar(16)))])]),
            Call(B::Equal, S759)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2206: &[Expr] = &[TypeAt(1), Ty(Type::vector(8, Type::scalar(16)))];
static P434: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713,
        guard: Call(B::And, &[Call(B::And, &[On(0), Call(B::Equal, S2206)]), Call(B::Equal, S759)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2203: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S2181)];
static S2204: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(8, Type::scalar(16)))];
static P435: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2203), Call(B::Equal, S2204)]) },
    RightSide { steps: S2138, results: &[Source::Built(4)] });
static S2210: &[Expr] = &[On(0), Call(B::Equal, S2206)];
static P436: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S729, guard: Call(B::And, &[Call(B::And, S2210), Call(B::Equal, S759)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2215: &[Expr] = &[Call(B::And, S2210), Call(B::Equal, S759)];
static P437: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713, guard: Call(B::And, S2215), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P438: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VADDv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1211), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(32)))])]) },
    RightSide { steps: S2042, results: &[Source::Built(0)] });
static P439: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2043, guard: Call(B::And, &[On(0), Call(B::Equal, S772)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VADDv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2219: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(32)))];
static P440: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VSUBv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S2219)]) },
    RightSide { steps: S2048, results: &[Source::Built(0)] });
static S2221: &[Expr] = &[On(0), Call(B::Equal, S772)];
static P441: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2049, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSUBv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2224: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S2219)];
static P442: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2052, results: &[Source::Built(0)] });
static P443: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2053, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P444: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2056, results: &[Source::Built(0)] });
static P445: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2057, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P446: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2060, results: &[Source::Built(0)] });
static P447: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2061, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P448: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2064, results: &[Source::Built(0)] });
static P449: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2065, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P450: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHLiv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S780), Call(B::Equal, S662)]), Call(B::Equal, S2219)]) },
    RightSide { steps: S2070, results: &[Source::Built(0)] });
static S2235: &[Expr] = &[Call(B::And, S780), Call(B::Equal, S662)];
static P451: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2235), Call(B::Equal, S2219)]) },
    RightSide { steps: S2073, results: &[Source::Built(0)] });
static S2238: &[Expr] = &[Call(B::And, S2235), Call(B::Equal, S2219)];
static P452: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2238) },
    RightSide { steps: S2075, results: &[Source::Built(0)] });
static P453: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S2219)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(2, Type::scalar(32)))])]) },
    RightSide { steps: S2128, results: &[Source::Built(4)] });
static P454: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S725, guard: Call(B::And, &[
            Call(B::And, &[On(0), Call(B::Equal, &[TypeAt(1), Ty(Type::vector(2, Type::scalar(32)))])]),
            Call(B::Equal, S772)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2244: &[Expr] = &[TypeAt(1), Ty(Type::vector(2, Type::scalar(32)))];
static P455: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713,
        guard: Call(B::And, &[Call(B::And, &[On(0), Call(B::Equal, S2244)]), Call(B::Equal, S772)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2241: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S2219)];
static S2242: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(2, Type::scalar(32)))];
static P456: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2241), Call(B::Equal, S2242)]) },
    RightSide { steps: S2138, results: &[Source::Built(4)] });
static S2248: &[Expr] = &[On(0), Call(B::Equal, S2244)];
static P457: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S729, guard: Call(B::And, &[Call(B::And, S2248), Call(B::Equal, S772)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2253: &[Expr] = &[Call(B::And, S2248), Call(B::Equal, S772)];
static P458: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713, guard: Call(B::And, S2253), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P459: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VADDv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1211), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(32)))])]) },
    RightSide { steps: S2042, results: &[Source::Built(0)] });
static P460: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2043, guard: Call(B::And, &[On(0), Call(B::Equal, S785)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VADDv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2257: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(4, Type::scalar(32)))];
static P461: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VSUBv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S2257)]) },
    RightSide { steps: S2048, results: &[Source::Built(0)] });
static S2259: &[Expr] = &[On(0), Call(B::Equal, S785)];
static P462: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2049, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSUBv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2262: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S2257)];
static P463: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2052, results: &[Source::Built(0)] });
static P464: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2053, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P465: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2056, results: &[Source::Built(0)] });
static P466: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2057, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P467: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2060, results: &[Source::Built(0)] });
static P468: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2061, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P469: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2064, results: &[Source::Built(0)] });
static P470: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2065, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P471: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHLiv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S793), Call(B::Equal, S662)]), Call(B::Equal, S2257)]) },
    RightSide { steps: S2070, results: &[Source::Built(0)] });
static S2273: &[Expr] = &[Call(B::And, S793), Call(B::Equal, S662)];
static P472: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2273), Call(B::Equal, S2257)]) },
    RightSide { steps: S2073, results: &[Source::Built(0)] });
static S2276: &[Expr] = &[Call(B::And, S2273), Call(B::Equal, S2257)];
static P473: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2276) },
    RightSide { steps: S2075, results: &[Source::Built(0)] });
static P474: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S2257)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(4, Type::scalar(32)))])]) },
    RightSide { steps: S2128, results: &[Source::Built(4)] });
static P475: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S725, guard: Call(B::And, &[
            Call(B::And, &[On(0), Call(B::Equal, &[TypeAt(1), Ty(Type::vector(4, Type::scalar(32)))])]),
            Call(B::Equal, S785)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2282: &[Expr] = &[TypeAt(1), Ty(Type::vector(4, Type::scalar(32)))];
static P476: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713,
        guard: Call(B::And, &[Call(B::And, &[On(0), Call(B::Equal, S2282)]), Call(B::Equal, S785)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2279: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S2257)];
static S2280: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(4, Type::scalar(32)))];
static P477: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2279), Call(B::Equal, S2280)]) },
    RightSide { steps: S2138, results: &[Source::Built(4)] });
static S2286: &[Expr] = &[On(0), Call(B::Equal, S2282)];
static P478: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S729, guard: Call(B::And, &[Call(B::And, S2286), Call(B::Equal, S785)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2291: &[Expr] = &[Call(B::And, S2286), Call(B::Equal, S785)];
static P479: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713, guard: Call(B::And, S2291), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P480: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VADDv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, S1211), Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(64)))])]) },
    RightSide { steps: S2042, results: &[Source::Built(0)] });
static P481: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2043, guard: Call(B::And, &[On(0), Call(B::Equal, S798)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VADDv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2295: &[Expr] = &[Call(B::TypeOf, &[Int(0)]), Ty(Type::vector(2, Type::scalar(64)))];
static P482: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VSUBv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S2295)]) },
    RightSide { steps: S2048, results: &[Source::Built(0)] });
static S2297: &[Expr] = &[On(0), Call(B::Equal, S798)];
static P483: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2049, guard: Call(B::And, S2297), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSUBv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2300: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S2295)];
static P484: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDsv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2300) },
    RightSide { steps: S2052, results: &[Source::Built(0)] });
static P485: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2053, guard: Call(B::And, S2297), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDsv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P486: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQADDuv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2300) },
    RightSide { steps: S2056, results: &[Source::Built(0)] });
static P487: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2057, guard: Call(B::And, S2297), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQADDuv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P488: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBsv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2300) },
    RightSide { steps: S2060, results: &[Source::Built(0)] });
static P489: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2061, guard: Call(B::And, S2297), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBsv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P490: Pattern = Pattern::new(("neon.td", 97, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VQSUBuv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2300) },
    RightSide { steps: S2064, results: &[Source::Built(0)] });
static P491: Pattern = Pattern::new(("neon.td", 98, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2065, guard: Call(B::And, S2297), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VQSUBuv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P492: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHLiv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S806), Call(B::Equal, S662)]), Call(B::Equal, S2295)]) },
    RightSide { steps: S2070, results: &[Source::Built(0)] });
static S2311: &[Expr] = &[Call(B::And, S806), Call(B::Equal, S662)];
static P493: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRuv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2311), Call(B::Equal, S2295)]) },
    RightSide { steps: S2073, results: &[Source::Built(0)] });
static S2314: &[Expr] = &[Call(B::And, S2311), Call(B::Equal, S2295)];
static P494: Pattern = Pattern::new(("neon.td", 103, "semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width"),
    Role::Semantics,
    LeftSide { slots: S1054, nodes: &[
        Node { head: Head::Target("VSHRsv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2314) },
    RightSide { steps: S2075, results: &[Source::Built(0)] });
static P495: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLuv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::Equal, S662), Call(B::Equal, S2295)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(2, Type::scalar(64)))])]) },
    RightSide { steps: S2128, results: &[Source::Built(4)] });
static P496: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S725, guard: Call(B::And, &[
            Call(B::And, &[On(0), Call(B::Equal, &[TypeAt(1), Ty(Type::vector(2, Type::scalar(64)))])]),
            Call(B::Equal, S798)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLuv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2320: &[Expr] = &[TypeAt(1), Ty(Type::vector(2, Type::scalar(64)))];
static P497: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713,
        guard: Call(B::And, &[Call(B::And, &[On(0), Call(B::Equal, S2320)]), Call(B::Equal, S798)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLuv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2317: &[Expr] = &[Call(B::Equal, S662), Call(B::Equal, S2295)];
static S2318: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::vector(2, Type::scalar(64)))];
static P498: Pattern = Pattern::new(("neon.td", 110,
      "semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n))"), Role::Semantics,
    LeftSide { slots: S1062, nodes: &[
        Node { head: Head::Target("VSHLsv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2317), Call(B::Equal, S2318)]) },
    RightSide { steps: S2138, results: &[Source::Built(4)] });
static S2324: &[Expr] = &[On(0), Call(B::Equal, S2320)];
static P499: Pattern = Pattern::new(("neon.td", 111,
      "preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1735, nodes: S729, guard: Call(B::And, &[Call(B::And, S2324), Call(B::Equal, S798)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[TypeAt(1)], operands: S2090 },
        Build { head: Head::Target("VSHLsv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2329: &[Expr] = &[Call(B::And, S2324), Call(B::Equal, S798)];
static P500: Pattern = Pattern::new(("neon.td", 112, "preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1735, nodes: S713, guard: Call(B::And, S2329), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VSHLsv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P501: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMULv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P502: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMULv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P503: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P504: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P505: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P506: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P507: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P508: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P509: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P510: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P511: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P512: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_ABDS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P513: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P514: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P515: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P516: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P517: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P518: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P519: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P520: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P521: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2047) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ], results: &[Source::Built(0)] });
static P522: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: &[
        Node { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P523: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2077) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P524: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1742, nodes: &[
        Node { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2044), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P525: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VCLZv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2040),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(8, Type::scalar(8)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P526: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S2044), Call(B::Equal, S2087)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCLZv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2381: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(8, Type::scalar(8)))];
static P527: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCEQv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1245), Call(B::Equal, S2040)]), Call(B::Equal, S2381)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257,
            operands: &[Source::Immediate(Int(32)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2385: &[Expr] = &[Call(B::And, S2044), Call(B::Equal, S2087)];
static P528: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, S2385), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCEQv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2388: &[Expr] = &[Call(B::Equal, S1245), Call(B::Equal, S2040)];
static P529: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2388), Call(B::Equal, S2381)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257,
            operands: &[Source::Immediate(Int(38)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2393: &[Node] = &[
        Node { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: true,
            results: &[0], operands: &[1, 2, 3] },
    ];
static P530: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S2393, guard: Call(B::And, S2385),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2396: &[Expr] = &[Call(B::And, S2388), Call(B::Equal, S2381)];
static P531: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2396) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257,
            operands: &[Source::Immediate(Int(34)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P532: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(34)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S2393, guard: Call(B::And, S2385),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P533: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEsv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2396) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257,
            operands: &[Source::Immediate(Int(39)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P534: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S2393, guard: Call(B::And, S2385),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEsv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P535: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEuv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2396) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257,
            operands: &[Source::Immediate(Int(35)), Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static P536: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: S2393, guard: Call(B::And, S2385),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEuv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2333: &[Build] = &[
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1066 },
    ];
static P537: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMULv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2333, results: &[Source::Built(0)] });
static S2334: &[Node] = &[
        Node { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P538: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2334, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMULv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2337: &[Build] = &[
        Build { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P539: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2337, results: &[Source::Built(0)] });
static S2338: &[Node] = &[
        Node { head: Head::Generic(G_SMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P540: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2338, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2341: &[Build] = &[
        Build { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P541: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2341, results: &[Source::Built(0)] });
static S2342: &[Node] = &[
        Node { head: Head::Generic(G_UMIN), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P542: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2342, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2345: &[Build] = &[
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P543: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2345, results: &[Source::Built(0)] });
static S2346: &[Node] = &[
        Node { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P544: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2346, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2349: &[Build] = &[
        Build { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P545: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2349, results: &[Source::Built(0)] });
static S2350: &[Node] = &[
        Node { head: Head::Generic(G_UMAX), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P546: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2350, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2353: &[Build] = &[
        Build { head: Head::Generic(G_ABDS), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P547: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2353, results: &[Source::Built(0)] });
static S2354: &[Node] = &[
        Node { head: Head::Generic(G_ABDS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P548: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2354, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2357: &[Build] = &[
        Build { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P549: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2357, results: &[Source::Built(0)] });
static S2358: &[Node] = &[
        Node { head: Head::Generic(G_ABDU), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1, 2] },
    ];
static P550: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2358, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2361: &[Build] = &[
        Build { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P551: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2361, results: &[Source::Built(0)] });
static S2362: &[Node] = &[
        Node { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P552: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2362, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2365: &[Build] = &[
        Build { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P553: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2365, results: &[Source::Built(0)] });
static S2366: &[Node] = &[
        Node { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P554: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2366, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2369: &[Build] = &[
        Build { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P555: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2369, results: &[Source::Built(0)] });
static S2370: &[Node] = &[
        Node { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P556: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2370, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2373: &[Build] = &[
        Build { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
    ];
static P557: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2108) },
    RightSide { steps: S2373, results: &[Source::Built(0)] });
static S2374: &[Node] = &[
        Node { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ];
static P558: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2374, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static S2377: &[Build] = &[
        Build { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Slot(1)] },
    ];
static P559: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2125) },
    RightSide { steps: S2377, results: &[Source::Built(0)] });
static S2378: &[Node] = &[
        Node { head: Head::Generic(G_ABS), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P560: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1742, nodes: S2378, guard: Call(B::And, S2105), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2383: &[Build] = &[
        Build { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P561: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VCLZv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2103),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(16, Type::scalar(8)))])]) },
    RightSide { steps: S2383, results: &[Source::Built(0)] });
static S2384: &[Node] = &[
        Node { head: Head::Generic(G_CTLZ), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P562: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S486, nodes: S2384, guard: Call(B::And, &[Call(B::And, S2105), Call(B::Equal, S2129)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCLZv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2441: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(16, Type::scalar(8)))];
static S2390: &[Source] = &[Source::Immediate(Int(32)), Source::Slot(1), Source::Slot(2)];
static P563: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCEQv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1245), Call(B::Equal, S2103)]), Call(B::Equal, S2441)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2390 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2392: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(32)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static S2443: &[Expr] = &[Call(B::And, S2105), Call(B::Equal, S2129)];
static P564: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2392, nodes: S2393, guard: Call(B::And, S2443), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCEQv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2446: &[Expr] = &[Call(B::Equal, S1245), Call(B::Equal, S2103)];
static S2397: &[Source] = &[Source::Immediate(Int(38)), Source::Slot(1), Source::Slot(2)];
static P565: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2446), Call(B::Equal, S2441)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2397 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2399: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(38)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P566: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2399, nodes: S2393, guard: Call(B::And, S2443), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2451: &[Expr] = &[Call(B::And, S2446), Call(B::Equal, S2441)];
static S2402: &[Source] = &[Source::Immediate(Int(34)), Source::Slot(1), Source::Slot(2)];
static P567: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2451) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2402 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2404: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(34)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P568: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2404, nodes: S2393, guard: Call(B::And, S2443), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2407: &[Source] = &[Source::Immediate(Int(39)), Source::Slot(1), Source::Slot(2)];
static P569: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEsv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2451) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2407 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2409: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(39)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P570: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2409, nodes: S2393, guard: Call(B::And, S2443), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEsv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2412: &[Source] = &[Source::Immediate(Int(35)), Source::Slot(1), Source::Slot(2)];
static P571: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEuv16i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2451) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2412 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ], results: &[Source::Built(1)] });
static S2414: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "", kind: SlotKind::FixedImmediate(Int(35)), class: 1 },
    Slot { name: "x", kind: SlotKind::Register, class: 2 }, Slot { name: "y", kind: SlotKind::Register, class: 2 }];
static P572: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2414, nodes: S2393, guard: Call(B::And, S2443), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEuv16i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P573: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMULv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2333, results: &[Source::Built(0)] });
static P574: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2334, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMULv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P575: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2337, results: &[Source::Built(0)] });
static P576: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2338, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P577: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2341, results: &[Source::Built(0)] });
static P578: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2342, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P579: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2345, results: &[Source::Built(0)] });
static P580: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2346, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P581: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2349, results: &[Source::Built(0)] });
static P582: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2350, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P583: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2353, results: &[Source::Built(0)] });
static P584: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2354, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P585: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2357, results: &[Source::Built(0)] });
static P586: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2358, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P587: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2361, results: &[Source::Built(0)] });
static P588: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2362, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P589: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2365, results: &[Source::Built(0)] });
static P590: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2366, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P591: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2369, results: &[Source::Built(0)] });
static P592: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2370, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P593: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2148) },
    RightSide { steps: S2373, results: &[Source::Built(0)] });
static P594: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2374, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P595: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2165) },
    RightSide { steps: S2377, results: &[Source::Built(0)] });
static P596: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1742, nodes: S2378, guard: Call(B::And, S2145), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P597: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VCLZv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2143),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(4, Type::scalar(16)))])]) },
    RightSide { steps: S2383, results: &[Source::Built(0)] });
static P598: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S486, nodes: S2384, guard: Call(B::And, &[Call(B::And, S2145), Call(B::Equal, S2168)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCLZv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2488: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(4, Type::scalar(16)))];
static S2448: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2390 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P599: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCEQv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1245), Call(B::Equal, S2143)]), Call(B::Equal, S2488)]) },
    RightSide { steps: S2448, results: &[Source::Built(1)] });
static S2490: &[Expr] = &[Call(B::And, S2145), Call(B::Equal, S2168)];
static P600: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2392, nodes: S2393, guard: Call(B::And, S2490), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCEQv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2493: &[Expr] = &[Call(B::Equal, S1245), Call(B::Equal, S2143)];
static S2452: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2397 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P601: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2493), Call(B::Equal, S2488)]) },
    RightSide { steps: S2452, results: &[Source::Built(1)] });
static P602: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2399, nodes: S2393, guard: Call(B::And, S2490), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2497: &[Expr] = &[Call(B::And, S2493), Call(B::Equal, S2488)];
static S2455: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2402 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P603: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2497) },
    RightSide { steps: S2455, results: &[Source::Built(1)] });
static P604: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2404, nodes: S2393, guard: Call(B::And, S2490), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2458: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2407 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P605: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEsv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2497) },
    RightSide { steps: S2458, results: &[Source::Built(1)] });
static P606: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2409, nodes: S2393, guard: Call(B::And, S2490), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEsv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2461: &[Build] = &[
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1257, operands: S2412 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(0)] },
    ];
static P607: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEuv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2497) },
    RightSide { steps: S2461, results: &[Source::Built(1)] });
static P608: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2414, nodes: S2393, guard: Call(B::And, S2490), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEuv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P609: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMULv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2333, results: &[Source::Built(0)] });
static P610: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2334, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMULv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P611: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2337, results: &[Source::Built(0)] });
static P612: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2338, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P613: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2341, results: &[Source::Built(0)] });
static P614: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2342, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P615: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2345, results: &[Source::Built(0)] });
static P616: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2346, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P617: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2349, results: &[Source::Built(0)] });
static P618: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2350, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P619: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2353, results: &[Source::Built(0)] });
static P620: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2354, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P621: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2357, results: &[Source::Built(0)] });
static P622: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2358, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P623: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2361, results: &[Source::Built(0)] });
static P624: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2362, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P625: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2365, results: &[Source::Built(0)] });
static P626: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2366, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P627: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2369, results: &[Source::Built(0)] });
static P628: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2370, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P629: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2186) },
    RightSide { steps: S2373, results: &[Source::Built(0)] });
static P630: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2374, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P631: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2203) },
    RightSide { steps: S2377, results: &[Source::Built(0)] });
static P632: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1742, nodes: S2378, guard: Call(B::And, S2183), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P633: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VCLZv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2181),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(8, Type::scalar(16)))])]) },
    RightSide { steps: S2383, results: &[Source::Built(0)] });
static P634: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S486, nodes: S2384, guard: Call(B::And, &[Call(B::And, S2183), Call(B::Equal, S2206)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCLZv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2530: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(8, Type::scalar(16)))];
static P635: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCEQv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1245), Call(B::Equal, S2181)]), Call(B::Equal, S2530)]) },
    RightSide { steps: S2448, results: &[Source::Built(1)] });
static S2532: &[Expr] = &[Call(B::And, S2183), Call(B::Equal, S2206)];
static P636: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2392, nodes: S2393, guard: Call(B::And, S2532), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCEQv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2535: &[Expr] = &[Call(B::Equal, S1245), Call(B::Equal, S2181)];
static P637: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2535), Call(B::Equal, S2530)]) },
    RightSide { steps: S2452, results: &[Source::Built(1)] });
static P638: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2399, nodes: S2393, guard: Call(B::And, S2532), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2539: &[Expr] = &[Call(B::And, S2535), Call(B::Equal, S2530)];
static P639: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2539) },
    RightSide { steps: S2455, results: &[Source::Built(1)] });
static P640: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2404, nodes: S2393, guard: Call(B::And, S2532), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P641: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2539) },
    RightSide { steps: S2458, results: &[Source::Built(1)] });
static P642: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2409, nodes: S2393, guard: Call(B::And, S2532), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P643: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2539) },
    RightSide { steps: S2461, results: &[Source::Built(1)] });
static P644: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2414, nodes: S2393, guard: Call(B::And, S2532), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P645: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMULv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2333, results: &[Source::Built(0)] });
static P646: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2334, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMULv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P647: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2337, results: &[Source::Built(0)] });
static P648: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2338, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P649: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2341, results: &[Source::Built(0)] });
static P650: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2342, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P651: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2345, results: &[Source::Built(0)] });
static P652: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2346, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P653: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2349, results: &[Source::Built(0)] });
static P654: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2350, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P655: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2353, results: &[Source::Built(0)] });
static P656: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2354, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P657: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2357, results: &[Source::Built(0)] });
static P658: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2358, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P659: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2361, results: &[Source::Built(0)] });
static P660: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2362, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P661: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2365, results: &[Source::Built(0)] });
static P662: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2366, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P663: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2369, results: &[Source::Built(0)] });
static P664: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2370, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P665: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2224) },
    RightSide { steps: S2373, results: &[Source::Built(0)] });
static P666: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2374, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P667: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2241) },
    RightSide { steps: S2377, results: &[Source::Built(0)] });
static P668: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1742, nodes: S2378, guard: Call(B::And, S2221), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P669: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VCLZv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2219),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(2, Type::scalar(32)))])]) },
    RightSide { steps: S2383, results: &[Source::Built(0)] });
static P670: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S486, nodes: S2384, guard: Call(B::And, &[Call(B::And, S2221), Call(B::Equal, S2244)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCLZv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2572: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(2, Type::scalar(32)))];
static P671: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCEQv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1245), Call(B::Equal, S2219)]), Call(B::Equal, S2572)]) },
    RightSide { steps: S2448, results: &[Source::Built(1)] });
static S2574: &[Expr] = &[Call(B::And, S2221), Call(B::Equal, S2244)];
static P672: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2392, nodes: S2393, guard: Call(B::And, S2574), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCEQv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2577: &[Expr] = &[Call(B::Equal, S1245), Call(B::Equal, S2219)];
static P673: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2577), Call(B::Equal, S2572)]) },
    RightSide { steps: S2452, results: &[Source::Built(1)] });
static P674: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2399, nodes: S2393, guard: Call(B::And, S2574), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2581: &[Expr] = &[Call(B::And, S2577), Call(B::Equal, S2572)];
static P675: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2581) },
    RightSide { steps: S2455, results: &[Source::Built(1)] });
static P676: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2404, nodes: S2393, guard: Call(B::And, S2574), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P677: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEsv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2581) },
    RightSide { steps: S2458, results: &[Source::Built(1)] });
static P678: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2409, nodes: S2393, guard: Call(B::And, S2574), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEsv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P679: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEuv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2581) },
    RightSide { steps: S2461, results: &[Source::Built(1)] });
static P680: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2414, nodes: S2393, guard: Call(B::And, S2574), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEuv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P681: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMULv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2333, results: &[Source::Built(0)] });
static P682: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2334, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMULv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P683: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2337, results: &[Source::Built(0)] });
static P684: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2338, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P685: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMINuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2341, results: &[Source::Built(0)] });
static P686: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2342, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMINuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P687: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2345, results: &[Source::Built(0)] });
static P688: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2346, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P689: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VMAXuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2349, results: &[Source::Built(0)] });
static P690: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2350, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMAXuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P691: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2353, results: &[Source::Built(0)] });
static P692: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2354, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P693: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VABDuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2357, results: &[Source::Built(0)] });
static P694: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2358, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABDuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P695: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2361, results: &[Source::Built(0)] });
static P696: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2362, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P697: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VHADDuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2365, results: &[Source::Built(0)] });
static P698: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2366, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VHADDuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P699: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2369, results: &[Source::Built(0)] });
static P700: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2370, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P701: Pattern = Pattern::new(("neon.td", 124, "semantics binary(x, y) => op(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VRHADDuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2262) },
    RightSide { steps: S2373, results: &[Source::Built(0)] });
static P702: Pattern = Pattern::new(("neon.td", 125, "preselect op(x, y) => binary(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S1749, nodes: S2374, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VRHADDuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1066 },
    ], results: &[Source::Built(0)] });
static P703: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VABSv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2279) },
    RightSide { steps: S2377, results: &[Source::Built(0)] });
static P704: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S1742, nodes: S2378, guard: Call(B::And, S2259), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VABSv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P705: Pattern = Pattern::new(("neon.td", 129, "semantics unary(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VCLZv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2257),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(4, Type::scalar(32)))])]) },
    RightSide { steps: S2383, results: &[Source::Built(0)] });
static P706: Pattern = Pattern::new(("neon.td", 130, "preselect op(x) => unary(x) if LlvmSelector"), Role::Preselect,
    LeftSide { slots: S486, nodes: S2384, guard: Call(B::And, &[Call(B::And, S2259), Call(B::Equal, S2282)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCLZv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2614: &[Expr] = &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(4, Type::scalar(32)))];
static P707: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCEQv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S1245), Call(B::Equal, S2257)]), Call(B::Equal, S2614)]) },
    RightSide { steps: S2448, results: &[Source::Built(1)] });
static S2616: &[Expr] = &[Call(B::And, S2259), Call(B::Equal, S2282)];
static P708: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2392, nodes: S2393, guard: Call(B::And, S2616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCEQv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2619: &[Expr] = &[Call(B::Equal, S1245), Call(B::Equal, S2257)];
static P709: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2619), Call(B::Equal, S2614)]) },
    RightSide { steps: S2452, results: &[Source::Built(1)] });
static P710: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2399, nodes: S2393, guard: Call(B::And, S2616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static S2623: &[Expr] = &[Call(B::And, S2619), Call(B::Equal, S2614)];
static P711: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGTuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2623) },
    RightSide { steps: S2455, results: &[Source::Built(1)] });
static P712: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2404, nodes: S2393, guard: Call(B::And, S2616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGTuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P713: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2623) },
    RightSide { steps: S2458, results: &[Source::Built(1)] });
static P714: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2409, nodes: S2393, guard: Call(B::And, S2616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P715: Pattern = Pattern::new(("neon.td", 134, "semantics test(x, y) => G_SEXT(G_ICMP(p, x, y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Target("VCGEuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2623) },
    RightSide { steps: S2461, results: &[Source::Built(1)] });
static P716: Pattern = Pattern::new(("neon.td", 135, "preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S2414, nodes: S2393, guard: Call(B::And, S2616), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VCGEuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: S1215 },
    ], results: &[Source::Built(0)] });
static P717: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVLsv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2181), Call(B::Equal, S2381)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P718: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S2183), Call(B::Equal, S2087)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVLsv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2632: &[Expr] = &[Call(B::Equal, S2181), Call(B::Equal, S2381)];
static P719: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVLuv8i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2632) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2635: &[Expr] = &[Call(B::And, S2183), Call(B::Equal, S2087)];
static P720: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2635), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVLuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P721: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVNv8i8"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2040), Call(B::Equal, S2530)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P722: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, &[Call(B::And, S2044), Call(B::Equal, S2206)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVNv8i8"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2640: &[Build] = &[
        Build { head: Head::Target("VMOVLuv8i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ];
static P723: Pattern = Pattern::new(("neon.td", 148, "preselect G_ANYEXT(x) => zext(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ], guard: Call(B::And, S2635), condition: Bool(true) },
    RightSide { steps: S2640, results: &[Source::Built(0)] });
static S2633: &[Build] = &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P724: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVLsv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2257), Call(B::Equal, S2488)]) },
    RightSide { steps: S2633, results: &[Source::Built(0)] });
static S2634: &[Node] = &[
        Node { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P725: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2634, guard: Call(B::And, &[Call(B::And, S2259), Call(B::Equal, S2168)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVLsv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2649: &[Expr] = &[Call(B::Equal, S2257), Call(B::Equal, S2488)];
static S2638: &[Build] = &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P726: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVLuv4i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2649) },
    RightSide { steps: S2638, results: &[Source::Built(0)] });
static S2639: &[Node] = &[
        Node { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2650: &[Expr] = &[Call(B::And, S2259), Call(B::Equal, S2168)];
static P727: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2639, guard: Call(B::And, S2650), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVLuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2643: &[Build] = &[
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ];
static P728: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVNv4i16"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2143), Call(B::Equal, S2614)]) },
    RightSide { steps: S2643, results: &[Source::Built(0)] });
static S2644: &[Node] = &[
        Node { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static P729: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2644, guard: Call(B::And, &[Call(B::And, S2145), Call(B::Equal, S2282)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVNv4i16"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2647: &[Node] = &[
        Node { head: Head::Generic(G_ANYEXT), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[0], operands: &[1] },
    ];
static S2653: &[Build] = &[
        Build { head: Head::Target("VMOVLuv4i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ];
static P730: Pattern = Pattern::new(("neon.td", 148, "preselect G_ANYEXT(x) => zext(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2647, guard: Call(B::And, S2650), condition: Bool(true) },
    RightSide { steps: S2653, results: &[Source::Built(0)] });
static P731: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVLsv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2295), Call(B::Equal, S2572)]) },
    RightSide { steps: S2633, results: &[Source::Built(0)] });
static P732: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2634, guard: Call(B::And, &[Call(B::And, S2297), Call(B::Equal, S2244)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVLsv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2659: &[Expr] = &[Call(B::Equal, S2295), Call(B::Equal, S2572)];
static P733: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVLuv2i64"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, S2659) },
    RightSide { steps: S2638, results: &[Source::Built(0)] });
static S2660: &[Expr] = &[Call(B::And, S2297), Call(B::Equal, S2244)];
static P734: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2639, guard: Call(B::And, S2660), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVLuv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P735: Pattern = Pattern::new(("neon.td", 145, "semantics instruction(x) => op(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Target("VMOVNv2i32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::Equal, S2219),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::vector(2, Type::scalar(64)))])]) },
    RightSide { steps: S2643, results: &[Source::Built(0)] });
static P736: Pattern = Pattern::new(("neon.td", 146, "preselect op(x) => instruction(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2644, guard: Call(B::And, &[Call(B::And, S2221), Call(B::Equal, S2320)]),
        condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("VMOVNv2i32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static S2663: &[Build] = &[
        Build { head: Head::Target("VMOVLuv2i64"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0)], operands: &[Source::Slot(1)] },
    ];
static P737: Pattern = Pattern::new(("neon.td", 148, "preselect G_ANYEXT(x) => zext(x) if LlvmSelector"),
    Role::Preselect,
    LeftSide { slots: S486, nodes: S2647, guard: Call(B::And, S2660), condition: Bool(true) },
    RightSide { steps: S2663, results: &[Source::Built(0)] });
static P738: Pattern = Pattern::new(("system.td", 4, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("TRAP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S2670: &[Build] = &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P739: Pattern = Pattern::new(("system.td", 4, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("tTRAP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S2670, results: &[] });
static P740: Pattern = Pattern::new(("system.td", 7, "semantics (_) => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Target("BKPT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static S2672: &[Slot] = &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }];
static S2674: &[Build] = &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ];
static P741: Pattern = Pattern::new(("system.td", 7, "semantics (_) => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: S2672, nodes: &[
        Node { head: Head::Target("tBKPT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S2674, results: &[] });
static S815: &[Source] = &[Source::Immediate(Call(B::ValueOf, &[Int(0)]))];
static P742: Pattern = Pattern::new(("system.td", 10, "semantics (code) => G_UBSANTRAP(code)"), Role::Semantics,
    LeftSide { slots: S810, nodes: &[
        Node { head: Head::Target("tUDF"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S815 },
    ], results: &[] });
static P743: Pattern = Pattern::new(("system.td", 14, "semantics (16) => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(16)), class: 0 }], nodes: &[
        Node { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: S2674, results: &[] });
static S2679: &[Node] = &[
        Node { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ];
static P744: Pattern = Pattern::new(("system.td", 15,
      "semantics (number) => G_UBSANTRAP(number - 256) if number in 256..512"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "number", kind: SlotKind::Immediate, class: 0 }], nodes: S2679, guard: Bool(true),
        condition: Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(256), Int(512)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Immediate(Call(B::Subtract, &[Call(B::ValueOf, &[Int(0)]), Int(256)]))] },
    ], results: &[] });
static P745: Pattern = Pattern::new(("intrinsics.td", 9, "semantics (x, y) => G_SADDSAT(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.qadd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S1211), Call(B::Equal, S658)]) },
    RightSide { steps: S2052, results: &[Source::Built(0)] });
static S2687: &[Expr] = &[Call(B::And, S1211), Call(B::Equal, S658)];
static P746: Pattern = Pattern::new(("intrinsics.td", 10, "semantics (x, y) => G_SSUBSAT(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.qsub"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2687) },
    RightSide { steps: S2060, results: &[Source::Built(0)] });
static P747: Pattern = Pattern::new(("intrinsics.td", 11, "semantics (x, y) => G_MUL(bottom(x), bottom(y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulbb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2687) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1), Source::Immediate(Int(16))] },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(2), Source::Immediate(Int(16))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S665 },
    ], results: &[Source::Built(2)] });
static S2690: &[Source] = &[Source::Slot(1), Source::Immediate(Int(16))];
static P748: Pattern = Pattern::new(("intrinsics.td", 12, "semantics (x, y) => G_MUL(bottom(x), top(y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulbt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2687) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2690 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672,
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S665 },
    ], results: &[Source::Built(2)] });
static S2691: &[Source] = &[Source::Slot(2), Source::Immediate(Int(16))];
static P749: Pattern = Pattern::new(("intrinsics.td", 13, "semantics (x, y) => G_MUL(top(x), bottom(y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smultb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2687) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672,
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))] },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2691 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S665 },
    ], results: &[Source::Built(2)] });
static S2697: &[Source] = &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))];
static S2694: &[Source] = &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))];
static P750: Pattern = Pattern::new(("intrinsics.td", 14, "semantics (x, y) => G_MUL(top(x), top(y))"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smultt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S2687) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2697 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2694 },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S665 },
    ], results: &[Source::Built(2)] });
static S1956: &[Expr] = &[Call(B::WithElement, S1237)];
static P751: Pattern = Pattern::new(("intrinsics.td", 15, "semantics (x, y) => by_word(x, bottom(y))"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulwb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S676), Call(B::Equal, &[
                  Call(B::WithElement, S1237),
                  Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])])]), Call(B::Equal, &[
              Call(B::TypeOf, &[Int(0)]),
              Call(B::WithElement, &[Call(B::WithElement, S1237), Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1280, operands: S2691 },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1956, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1956, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1956, operands: &[Source::Built(1), Source::Built(2)] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1956,
            operands: &[Source::Built(3), Source::Constant(Call(B::WithElement, S1237), Int(16))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static S2702: &[Expr] = &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))];
static S2705: &[Expr] = &[Call(B::WithElement, S1237), Ty(Type::scalar(32))];
static S2708: &[Source] = &[Source::Built(1), Source::Built(2)];
static S2709: &[Source] = &[Source::Built(3), Source::Constant(Call(B::WithElement, S1237), Int(16))];
static P752: Pattern = Pattern::new(("intrinsics.td", 16, "semantics (x, y) => by_word(x, top(y))"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulwt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And,
            &[Call(B::And, S676), Call(B::Equal, &[Call(B::WithElement, S1237), Call(B::WithElement, S2702)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, S2705)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1280,
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(16))] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1956, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1956, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1956, operands: S2708 },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S1956, operands: S2709 },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static P753: Pattern = Pattern::new(("intrinsics.td", 18, "semantics (x, y, z) => G_ADD(int_arm_smulbb(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlabb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::And, &[Call(B::And, &[Call(B::Equal, S1212), Call(B::Equal, S658)]), Call(B::Equal, S660)]),
          Call(B::Equal, S670)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulbb"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static S2718: &[Slot] = &[Slot { name: "", kind: SlotKind::Result, class: 0 },
    Slot { name: "x", kind: SlotKind::Register, class: 1 }, Slot { name: "y", kind: SlotKind::Register, class: 2 },
    Slot { name: "z", kind: SlotKind::Register, class: 3 }];
static S2720: &[Expr] = &[Call(B::Equal, S1212), Call(B::Equal, S658)];
static S2723: &[Source] = &[Source::Built(0), Source::Slot(3)];
static P754: Pattern = Pattern::new(("intrinsics.td", 19, "semantics (x, y, z) => G_ADD(int_arm_smulbt(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: S2718, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlabt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true),
      condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2720), Call(B::Equal, S660)]), Call(B::Equal, S670)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulbt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S2723 },
    ], results: &[Source::Built(1)] });
static S2726: &[Expr] = &[Call(B::And, S2720), Call(B::Equal, S660)];
static P755: Pattern = Pattern::new(("intrinsics.td", 20, "semantics (x, y, z) => G_ADD(int_arm_smultb(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: S2718, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlatb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, S2726), Call(B::Equal, S670)]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smultb"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S2723 },
    ], results: &[Source::Built(1)] });
static S2730: &[Expr] = &[Call(B::And, S2726), Call(B::Equal, S670)];
static P756: Pattern = Pattern::new(("intrinsics.td", 21, "semantics (x, y, z) => G_ADD(int_arm_smultt(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: S2718, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlatt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S2730) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smultt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S2723 },
    ], results: &[Source::Built(1)] });
static P757: Pattern = Pattern::new(("intrinsics.td", 22, "semantics (x, y, z) => G_ADD(int_arm_smulwb(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: S2718, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlawb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S2730) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulwb"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S2723 },
    ], results: &[Source::Built(1)] });
static P758: Pattern = Pattern::new(("intrinsics.td", 23, "semantics (x, y, z) => G_ADD(int_arm_smulwt(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: S2718, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlawt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S2730) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulwt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1066 },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S2723 },
    ], results: &[Source::Built(1)] });
static P759: Pattern = Pattern::new(("intrinsics.td", 25, "semantics (x, y) => G_SAVGFLOOR(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vhadds"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1211) },
    RightSide { steps: S2361, results: &[Source::Built(0)] });
static P760: Pattern = Pattern::new(("intrinsics.td", 26, "semantics (x, y) => G_UAVGFLOOR(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vhaddu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1211) },
    RightSide { steps: S2365, results: &[Source::Built(0)] });
static P761: Pattern = Pattern::new(("intrinsics.td", 27, "semantics (x, y) => G_SAVGCEIL(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vrhadds"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1211) },
    RightSide { steps: S2369, results: &[Source::Built(0)] });
static P762: Pattern = Pattern::new(("intrinsics.td", 28, "semantics (x, y) => G_UAVGCEIL(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vrhaddu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1211) },
    RightSide { steps: S2373, results: &[Source::Built(0)] });
static P763: Pattern = Pattern::new(("intrinsics.td", 31, "semantics (x, y) => G_UMIN(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vminu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1211) },
    RightSide { steps: S2341, results: &[Source::Built(0)] });
static P764: Pattern = Pattern::new(("intrinsics.td", 32, "semantics (x, y) => G_UMAX(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vmaxu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1211) },
    RightSide { steps: S2349, results: &[Source::Built(0)] });
static P765: Pattern = Pattern::new(("intrinsics.td", 33, "semantics (x, y) => G_ABDU(x, y)"), Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vabdu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, S1211) },
    RightSide { steps: S2357, results: &[Source::Built(0)] });
static P766: Pattern = Pattern::new(("intrinsics.td", 35, "semantics (x) => G_ABS(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vabs"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S662) },
    RightSide { steps: S2377, results: &[Source::Built(0)] });
static P767: Pattern = Pattern::new(("intrinsics.td", 36, "semantics (x) => G_SMAX(x, G_SSUBSAT(0, x))"),
    Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vqabs"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S662) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672,
            operands: &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)), Source::Slot(1)] },
        Build { head: Head::Generic(G_SMAX), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S1089 },
    ], results: &[Source::Built(1)] });
static S2747: &[Source] = &[Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(0)), Source::Slot(1)];
static P768: Pattern = Pattern::new(("intrinsics.td", 37, "semantics (x) => G_SSUBSAT(0, x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vqneg"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Call(B::Equal, S662) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2747 },
    ], results: &[Source::Built(0)] });
static P769: Pattern = Pattern::new(("intrinsics.td", 38, "semantics (x) => G_TRUNC_SSAT_S(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vqmovns"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_SSAT_S), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P770: Pattern = Pattern::new(("intrinsics.td", 39, "semantics (x) => G_TRUNC_SSAT_U(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vqmovnsu"), flags: Flags::from_bits_retain(0x0),
            has_one_use: false, commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_SSAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P771: Pattern = Pattern::new(("intrinsics.td", 40, "semantics (x) => G_TRUNC_USAT_U(x)"), Role::Semantics,
    LeftSide { slots: S486, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vqmovnu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRUNC_USAT_U), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
    ], results: &[Source::Built(0)] });
static P772: Pattern = Pattern::new(("intrinsics.td", 41, "semantics (x, y) => G_MUL(G_SEXT(x), G_SEXT(y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vmulls"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S665 },
    ], results: &[Source::Built(2)] });
static P773: Pattern = Pattern::new(("intrinsics.td", 42, "semantics (x, y) => G_MUL(G_ZEXT(x), G_ZEXT(y))"),
    Role::Semantics,
    LeftSide { slots: S1243, nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vmullu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Slot(2)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S665 },
    ], results: &[Source::Built(2)] });
static P774: Pattern = Pattern::new(("intrinsics.td", 43,
      "semantics (mask, x, y) => G_XOR(y, G_AND(mask, G_XOR(x, y)))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "mask", kind: SlotKind::Register, class: 1 },
          Slot { name: "x", kind: SlotKind::Register, class: 2 },
          Slot { name: "y", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vbsl"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, S1218) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1215 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: S1089 },
        Build { head: Head::Generic(G_XOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Slot(3), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P775: Pattern = Pattern::new(("intrinsics.td", 46, "semantics (p, _) => G_LOAD(p)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "p", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vld1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S670) },
    RightSide { steps: S1980, results: &[Source::Built(0)] });
static S2023: &[Build] = &[
        Build { head: Head::Generic(G_STORE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: S1983 },
    ];
static P776: Pattern = Pattern::new(("intrinsics.td", 47, "semantics (p, x, _) => G_STORE(x, p)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "p", kind: SlotKind::Register, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vst1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0, 1, 2] },
    ], guard: Bool(true), condition: Call(B::Equal, S670) },
    RightSide { steps: S2023, results: &[] });
static S2775: &[Expr] = &[Ty(Type::scalar(8)), Ty(Type::scalar(32))];
static S2780: &[Expr] = &[Call(B::WithElement, S2775)];
static S2777: &[Expr] = &[Call(B::WithElement, S2775), Ty(Type::scalar(1))];
static S2785: &[Expr] = &[Call(B::WithElement, S2777)];
static P777: Pattern = Pattern::new(("intrinsics.td", 56, "semantics (table, indices) => look_up(table, indices)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "table", kind: SlotKind::Register, class: 1 },
          Slot { name: "indices", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vtbl1"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And,
        &[Call(B::And, &[Call(B::Equal, S2040), Call(B::Equal, S2381)]), Call(B::Equal, S2078)]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Ty(Type::scalar(8)), Ty(Type::scalar(32))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::WithElement, S2775), Ty(Type::scalar(1))])],
            operands: &[Source::Immediate(Int(36)), Source::Built(1),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, S2775)],
            operands: &[Source::Built(1), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(3)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(2), Source::Built(4), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, S2777)], operands: &[Source::Immediate(Int(36)),
              Source::Built(7), Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(7), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(9)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(8), Source::Built(10), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(2))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(12)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(13),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(13), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(15)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(14), Source::Built(16), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(3))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(18)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(19),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(19), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(21)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(20), Source::Built(22), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(4))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(24)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(25),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(25), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(27)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(26), Source::Built(28), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(5))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(30)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(31),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(31), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(33)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(32), Source::Built(34), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(6))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(36)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(37),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(37), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(39)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(38), Source::Built(40), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(2), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(7))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(42)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(43),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(43), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(1), Source::Built(45)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(44), Source::Built(46), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(5), Source::Built(11), Source::Built(17),
              Source::Built(23), Source::Built(29), Source::Built(35), Source::Built(41), Source::Built(47)] },
    ], results: &[Source::Built(48)] });
static S2771: &[Expr] = &[Call(B::Equal, S2040), Call(B::Equal, S2381)];
static S2779: &[Source] = &[Source::Immediate(Int(36)), Source::Built(1),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2781: &[Source] = &[Source::Built(1), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2782: &[Source] = &[Source::Slot(1), Source::Built(3)];
static S2783: &[Source] = &[Source::Built(2), Source::Built(4), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2786: &[Source] = &[Source::Immediate(Int(36)), Source::Built(7),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2787: &[Source] = &[Source::Built(7), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2788: &[Source] = &[Source::Slot(1), Source::Built(9)];
static S2789: &[Source] = &[Source::Built(8), Source::Built(10), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2792: &[Source] = &[Source::Immediate(Int(36)), Source::Built(13),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2793: &[Source] = &[Source::Built(13), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2794: &[Source] = &[Source::Slot(1), Source::Built(15)];
static S2795: &[Source] = &[Source::Built(14), Source::Built(16), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2798: &[Source] = &[Source::Immediate(Int(36)), Source::Built(19),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2799: &[Source] = &[Source::Built(19), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2800: &[Source] = &[Source::Slot(1), Source::Built(21)];
static S2801: &[Source] = &[Source::Built(20), Source::Built(22), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2804: &[Source] = &[Source::Immediate(Int(36)), Source::Built(25),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2805: &[Source] = &[Source::Built(25), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2806: &[Source] = &[Source::Slot(1), Source::Built(27)];
static S2807: &[Source] = &[Source::Built(26), Source::Built(28), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2810: &[Source] = &[Source::Immediate(Int(36)), Source::Built(31),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2811: &[Source] = &[Source::Built(31), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2812: &[Source] = &[Source::Slot(1), Source::Built(33)];
static S2813: &[Source] = &[Source::Built(32), Source::Built(34), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2816: &[Source] = &[Source::Immediate(Int(36)), Source::Built(37),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2817: &[Source] = &[Source::Built(37), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2818: &[Source] = &[Source::Slot(1), Source::Built(39)];
static S2819: &[Source] = &[Source::Built(38), Source::Built(40), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2822: &[Source] = &[Source::Immediate(Int(36)), Source::Built(43),
    Source::Constant(Call(B::WithElement, S2775), Int(8))];
static S2823: &[Source] = &[Source::Built(43), Source::Constant(Call(B::WithElement, S2775), Int(7))];
static S2824: &[Source] = &[Source::Slot(1), Source::Built(45)];
static S2825: &[Source] = &[Source::Built(44), Source::Built(46), Source::Constant(Ty(Type::scalar(8)), Int(0))];
static S2826: &[Source] = &[Source::Built(5), Source::Built(11), Source::Built(17), Source::Built(23),
    Source::Built(29), Source::Built(35), Source::Built(41), Source::Built(47)];
static P778: Pattern = Pattern::new(("intrinsics.td", 58,
      "semantics (low, high, indices) => G_OR(look_up(low, indices), look_up(high, G_SUB(indices, 8)))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "low", kind: SlotKind::Register, class: 1 },
          Slot { name: "high", kind: SlotKind::Register, class: 2 },
          Slot { name: "indices", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vtbl2"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, S2771), Call(B::Equal, S2078)]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(3)]), Ty(Type::vector(8, Type::scalar(8)))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2779 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2781 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2782 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2783 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(6)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2786 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2787 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2788 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2789 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(2))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(12)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2792 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2793 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2794 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2795 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(3))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(18)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2798 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2799 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2800 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2801 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(4))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(24)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2804 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2805 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2806 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2807 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(5))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(30)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2810 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2811 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2812 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2813 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(6))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(36)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2816 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2817 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2818 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2819 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Slot(3), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(7))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(42)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: S2822 },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: S2823 },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2824 },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: S2825 },
        Build { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: S2826 },
        Build { head: Head::Generic(G_SUB), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S1494, operands: &[Source::Slot(3), Source::Constant(Call(B::TypeOf, &[Int(3)]), Int(8))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(0))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(50)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(51),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(51), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(53)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(52), Source::Built(54), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(1))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(56)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(57),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(57), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(59)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(58), Source::Built(60), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(2))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(62)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(63),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(63), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(65)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(64), Source::Built(66), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(3))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(68)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(69),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(69), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(71)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(70), Source::Built(72), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(4))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(74)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(75),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(75), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(77)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(76), Source::Built(78), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(5))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(80)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(81),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(81), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(83)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(82), Source::Built(84), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(6))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(86)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(87),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(87), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(89)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(88), Source::Built(90), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(49), Source::Constant(Call(B::Scalar, &[Call(B::Bits, S412)]), Int(7))] },
        Build { head: Head::Generic(G_ZEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2780, operands: &[Source::Built(92)] },
        Build { head: Head::Generic(G_ICMP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S2785, operands: &[Source::Immediate(Int(36)), Source::Built(93),
              Source::Constant(Call(B::WithElement, S2775), Int(8))] },
        Build { head: Head::Generic(G_AND), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S2780, operands: &[Source::Built(93), Source::Constant(Call(B::WithElement, S2775), Int(7))] },
        Build { head: Head::Generic(G_EXTRACT_VECTOR_ELT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))], operands: &[Source::Slot(2), Source::Built(95)] },
        Build { head: Head::Generic(G_SELECT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Ty(Type::scalar(8))],
            operands: &[Source::Built(94), Source::Built(96), Source::Constant(Ty(Type::scalar(8)), Int(0))] },
        Build { head: Head::Generic(G_BUILD_VECTOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: S672, operands: &[Source::Built(55), Source::Built(61), Source::Built(67),
              Source::Built(73), Source::Built(79), Source::Built(85), Source::Built(91), Source::Built(97)] },
        Build { head: Head::Generic(G_OR), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: S672, operands: &[Source::Built(48), Source::Built(98)] },
    ], results: &[Source::Built(99)] });
