// Generated from rules/targets/arm.td by `gen-rules`. Edit that file, not this one.

#![allow(unused_imports)]

use gisel_legalizer::mir::{Flags, InstructionSet, Passing, Type, op::*};
use gisel_legalizer::rules::table::{Builtin as B, Expr::*, *};

/// The compiled rules.
pub static TABLE: Table =
    Table::new(SWITCHES, SETTINGS, CONVENTIONS, LIBCALLS, LISTS, PATTERNS, DECLARED).with_records(RECORDS);

const DECLARED: InstructionSet =
    InstructionSet::new(super::instructions::INSTRUCTIONS_, super::intrinsics::ALL)
    .with_registers(super::instructions::REGISTERS_).with_classes(&["gpr", "tgpr"]);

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
    Setting { class: "Machine", field: "layout", condition: Bool(true),
        value: Str("e-p:32:32-i64:64-v128:64:128-S64") },
    Setting { class: "Machine", field: "stack_pointer", condition: Bool(true), value: Str("sp") },
    Setting { class: "Machine", field: "flat_address_spaces", condition: Bool(true),
        value: Call(B::ShiftLeft, &[Int(1), Int(24)]) },
    Setting { class: "Machine", field: "selects_stack_guard", condition: Bool(true), value: Bool(true) },
    Setting { class: "Machine", field: "unsupported", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[Call(B::Or, &[On(6), On(22)]), Call(B::Not, &[On(9)])]),
            Str("this CPU runs only Thumb code, and the triple asks for ARM"), Str("")]) },
    Setting { class: "Machine", field: "function_align", condition: Bool(true), value: Int(4) },
    Setting { class: "Abi", field: "convention", condition: Bool(true), value: Call(B::If, &[
            Call(B::Or, &[On(101), Call(B::And, &[On(99), Call(B::Not, &[On(102)])])]), Str("AAPCS_VFP"),
            Str("AAPCS")]) },
    Setting { class: "Abi", field: "setup", condition: Bool(true), value: Call(B::Join, &[
            Call(B::Join, &[Str("ADJCALLSTACKDOWN {size}, 0, "), Use(&D_ALWAYS, &[])]),
            Str(", implicit-def $sp, implicit $sp")]) },
    Setting { class: "Abi", field: "call", condition: Bool(true), value: Call(B::Join, &[Call(B::If, &[On(105),
                Use(&D_FARCALL, &[]), Call(B::If, &[On(9),
                    Call(B::Join, &[Call(B::Join, &[Str("tBL "), Use(&D_ALWAYS, &[])]), Str(", {callee}")]),
                    Str("BL {callee}")])]), Use(&D_CALLOPERANDS, &[])]) },
    Setting { class: "Abi", field: "tail_call", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(5), Call(B::Not, &[On(105)])]), Str("TCRETURNdi {callee}, 0, {preserved}, implicit $sp"),
            Str("")]) },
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
    Setting { class: "Abi", field: "indirect_tail_call", condition: Bool(true), value: Call(B::If,
          &[On(5), Str("%0:tcgpr = COPY {callee}; TCRETURNri %0, 0, {preserved}, implicit $sp"), Str("")]) },
    Setting { class: "Abi", field: "tail_libcalls", condition: Bool(true), value: Bool(false) },
    Setting { class: "Abi", field: "unsupported_call", condition: Bool(true), value: Call(B::If, &[
            Call(B::And, &[On(105), Call(B::Not, &[Use(&D_HAS_ABSOLUTE_ADDRESSES, &[])])]),
            Str("`long-calls` is described only with `movt`, in code that is not position-independent"), Str("")]) },
    Setting { class: "Abi", field: "unsupported_return", condition: Bool(true), value: Call(B::If,
          &[On(107), Str("the return of an `interrupt` handler or of a secure entry is not described"), Str("")]) },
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
    Setting { class: "Runtime", field: "sync_atomics", condition: Bool(true), value: Use(&D_SYNCATOMICS, &[]) },
];

static CONVENTIONS: &[ConventionDef] = &[
    ConventionDef { name: "AAPCS", settings: &[
        Setting { class: "CallingConv", field: "names", condition: Bool(true), value: Str("arm_aapcscc") },
        Setting { class: "CallingConv", field: "preserved", condition: Bool(true), value: Str("csr_aapcs") },
        Setting { class: "CallingConv", field: "va_list", condition: Bool(true), value: Str("pointer") },
        Setting { class: "CallingConv", field: "describes_inreg", condition: Bool(true), value: Bool(true) },
    ], rules: &[
        AssignmentRule { place: ("abi.td", 22), condition: Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                Call(B::And, &[On(100), Call(B::Not, &[On(98)])])]), kind: AssignmentKind::Unsupported,
            parameters: &[Str("only the AAPCS is described, which this platform does not use")] },
        AssignmentRule { place: ("abi.td", 24),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 25), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 26), condition: Bool(true), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("r0 r1 r2 r3"),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(2), Int(1)]),
              Call(B::Equal, &[Bound(5), Int(0)]), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 27), condition: Bool(true), kind: AssignmentKind::AssignToStack,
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
        AssignmentRule { place: ("abi.td", 33),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 34), condition: Call(B::And, &[Call(B::And,
                  &[Call(B::And, &[Bound(0), On(16)]), Call(B::Equal, &[Call(B::Bits, &[Bound(16)]), Int(64)])]),
                Call(B::Not, &[Bound(14)])]), kind: AssignmentKind::BitConvertToType,
            parameters: &[Ty(Type::vector(8, Type::scalar(8)))] },
        AssignmentRule { place: ("abi.td", 37), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(9)])]),
                    Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(32)), Str("s{0..16}"), Int(1),
              Bool(false), Bool(true), Bool(false), Bool(true)] },
        AssignmentRule { place: ("abi.td", 38), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(9)])]),
                    Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
                Call(B::And, &[Call(B::And, &[Bound(14), Call(B::IsScalar, &[Bound(16)])]),
                    Call(B::LessOrEqual, &[Call(B::Bits, &[Bound(16)]), Int(32)])])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(8), Int(4)]), Int(1)] },
        AssignmentRule { place: ("abi.td", 41), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(9)])]),
                    Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
                Call(B::And, &[Call(B::Or, &[Bound(14), Call(B::IsVector, &[Bound(16)])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(64), Int(128)])])])]),
            kind: AssignmentKind::AssignToReg, parameters: &[Ty(Type::scalar(64)), Str("d{0..8}"),
              Call(B::Divide, &[Call(B::Bits, &[Bound(16)]), Int(64)]), Bool(false), Bool(true), Bool(false),
              Bool(true)] },
        AssignmentRule { place: ("abi.td", 42), condition: Call(B::And, &[Call(B::And, &[
                    Call(B::And, &[Use(&D_HAS_FP_REGISTERS, &[]), Call(B::Not, &[Bound(9)])]),
                    Call(B::Not, &[Call(B::Or, &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])])])]),
                Call(B::And, &[Call(B::Or, &[Bound(14), Call(B::IsVector, &[Bound(16)])]),
                    Call(B::In, &[Call(B::Bits, &[Bound(16)]), Call(B::List, &[Int(64), Int(128)])])])]),
            kind: AssignmentKind::AssignToStack, parameters: &[Ty(Type::scalar(32)), Int(8), Int(1)] },
        AssignmentRule { place: ("abi.td", 22), condition: Call(B::Or, &[
                Call(B::Or, &[Call(B::Or, &[On(104), On(86)]), Use(&D_IS_ANY_WINDOWS, &[])]),
                Call(B::And, &[On(100), Call(B::Not, &[On(98)])])]), kind: AssignmentKind::Unsupported,
            parameters: &[Str("only the AAPCS is described, which this platform does not use")] },
        AssignmentRule { place: ("abi.td", 24),
            condition: Call(B::And, &[Bound(3), Use(&D_IS_ODD_VECTOR, &[Bound(16)])]),
            kind: AssignmentKind::Unsupported, parameters: &[Use(&D_ODDVECTOR, &[])] },
        AssignmentRule { place: ("abi.td", 25), condition: Bool(true), kind: AssignmentKind::PromoteToType,
            parameters: &[Ty(Type::scalar(32))] },
        AssignmentRule { place: ("abi.td", 26), condition: Bool(true), kind: AssignmentKind::AssignToReg, parameters: &[
              Ty(Type::scalar(32)), Str("r0 r1 r2 r3"),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(2), Int(1)]),
              Call(B::Equal, &[Bound(5), Int(0)]), Bool(true), Bool(false), Bool(false)] },
        AssignmentRule { place: ("abi.td", 27), condition: Bool(true), kind: AssignmentKind::AssignToStack,
            parameters: &[Ty(Type::scalar(32)),
              Call(B::If, &[Call(B::GreaterOrEqual, &[Bound(15), Int(8)]), Int(8), Int(4)]), Int(1)] },
    ] },
];

static LIBCALLS: &[LibcallDef] = &[
    LibcallDef { condition: Call(B::And, &[On(98), Use(&D_IS_BARE_METAL, &[])]), name: Str("__aeabi_h2f"),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPEXT,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::And, &[On(98), Use(&D_IS_BARE_METAL, &[])]), name: Str("__aeabi_f2h"),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::Not, &[Call(B::And, &[On(98), Use(&D_IS_BARE_METAL, &[])])]),
        name: Str("__gnu_h2f_ieee"), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPEXT,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(16))]), predicate: Int(-1) } },
    LibcallDef { condition: Call(B::Not, &[Call(B::And, &[On(98), Use(&D_IS_BARE_METAL, &[])])]),
        name: Str("__gnu_f2h_ieee"), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(16)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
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
        kind: LibcallKind::Operation { opcode: G_LSHR,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_lasr"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_ASHR,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_f2d"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPEXT,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Str("__aeabi_d2f"), convention: Str("AAPCS"),
        kind: LibcallKind::Operation { opcode: G_FPTRUNC,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("add")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FADD,
          types: Call(B::List, &[Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("sub")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FSUB,
          types: Call(B::List, &[Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("mul")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FMUL,
          types: Call(B::List, &[Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("div")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FDIV,
          types: Call(B::List, &[Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("eq")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("lt")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(4) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("le")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(5) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("gt")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(2) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("ge")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(3) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("cmp")]), Str("un")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(8) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2")]), Str("i")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOSI,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2u")]), Str("i")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOUI,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("i")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_SITOFP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("i")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_UITOFP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2")]), Str("l")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOSI,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("f")]), Str("2u")]), Str("l")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOUI,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("l")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_SITOFP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("l")]), Str("2")]), Str("f")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_UITOFP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("add")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FADD,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("sub")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FSUB,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("mul")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FMUL,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("div")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FDIV,
          types: Call(B::List, &[Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("eq")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("lt")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(4) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("le")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(5) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("gt")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(2) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("ge")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(3) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("cmp")]), Str("un")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FCMP,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(8) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2")]), Str("i")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOSI,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2u")]), Str("i")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOUI,
          types: Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("i")]), Str("2")]), Str("d")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_SITOFP,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("i")]), Str("2")]), Str("d")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_UITOFP,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2")]), Str("l")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOSI,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98), name: Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("d")]), Str("2u")]), Str("l")]),
            Str("z")]), convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_FPTOUI,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_"), Str("l")]), Str("2")]), Str("d")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_SITOFP,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
    LibcallDef { condition: On(98),
        name: Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Str("__aeabi_u"), Str("l")]), Str("2")]), Str("d")]),
        convention: Str("AAPCS"), kind: LibcallKind::Operation { opcode: G_UITOFP,
          types: Call(B::List, &[Ty(Type::scalar(64)), Ty(Type::scalar(64))]), predicate: Int(-1) } },
];

static RECORDS: &[RecordDef] = &[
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
        Rule::new("arm.td", 70, "lower from_pool for [s32] if LlvmSelector && !has_movt && !is_cheap(imm(0))",
            Step::Lower(Method::FromPool), Call(B::And, &[
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), Call(B::And, &[
                      Call(B::And, &[On(0), Call(B::Not, &[Use(&D_HAS_MOVT, &[])])]),
                      Call(B::Not, &[Use(&D_IS_CHEAP, &[Call(B::Immediate, &[Int(0)])])])])])),
        Rule::new("arm.td", 72, "legal for [s32] + (if LlvmSelector then [] else [p0])",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat, &[Call(B::List, &[Ty(Type::scalar(32))]),
                      Call(B::If, &[On(0), Call(B::List, &[]), Call(B::List, &[Call(B::Pointer, &[Int(0)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("arm.td", 75, "lower () => G_CONSTANT(0) if LlvmSelector && type0.is_scalar",
            Step::Rewrite(&P0), Call(B::And, &[On(0), Call(B::IsScalar, &[TypeAt(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_IMPLICIT_DEF)], rules: &[
        Rule::new("arm.td", 76, "legal for [s32, p0] + Doubles if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::Concat, &[
                          Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]),
                          Use(&D_DOUBLES, &[])])]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FREEZE)], rules: &[
        Rule::new("arm.td", 79, "legal for [s32, p0] if !LlvmSelector",
            Step::Legal, Call(B::And, &[
                  Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PHI)], rules: &[
        Rule::new("arm.td", 82, "legal for [s32, p0] + Doubles",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::Concat,
                    &[Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]), Use(&D_DOUBLES, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SELECT)], rules: &[
        Rule::new("arm.td", 85, "legal for [s32, p0] * [s1]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]),
                      Call(B::List, &[Ty(Type::scalar(1))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRCOND)], rules: &[
        Rule::new("arm.td", 88, "legal for [s1]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(1))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BRJT)], rules: &[
        Rule::new("arm.td", 91, "lower by_compares if LlvmSelector",
            Step::Lower(Method::ByCompares), On(0)),
        Rule::new("arm.td", 92, "legal for [(p0, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRUNC)], rules: &[
        Rule::new("arm.td", 96, "legal for [s1, s8, s16] * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(8)), Ty(Type::scalar(16))]),
                      Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("arm.td", 100, "lower for [s32] * [s8, s16] if LlvmSelector && !V6",
            Step::Lower(Method::Usual), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]),
                          Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16))]), Int(1)])]),
                  Call(B::And, &[On(0), Call(B::Not, &[On(3)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ANYEXT), Subject::Opcode(G_ZEXT), Subject::Opcode(G_SEXT)], rules: &[
        Rule::new("arm.td", 103, "legal for [s32] * [s1, s8, s16]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(32))]),
                      Call(B::List, &[Ty(Type::scalar(1)), Ty(Type::scalar(8)), Ty(Type::scalar(16))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_MERGE_VALUES)], rules: &[
        Rule::new("arm.td", 107, "legal for [(s64, s32)] if has_fp_registers",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(64)), Ty(Type::scalar(32))])])]),
                  Use(&D_HAS_FP_REGISTERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UNMERGE_VALUES)], rules: &[
        Rule::new("arm.td", 110, "legal for [(s32, s64)] if has_fp_registers",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))])])]),
                  Use(&D_HAS_FP_REGISTERS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ADD), Subject::Opcode(G_SUB), Subject::Opcode(G_MUL),
          Subject::Opcode(G_AND), Subject::Opcode(G_OR), Subject::Opcode(G_XOR)], rules: &[
        Rule::new("arm.td", 116, "legal for [s32]",
            Step::Legal, Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UMULH), Subject::Opcode(G_SMULH)], rules: &[
        Rule::new("arm.td", 119, "legal for [s32] if !LlvmSelector && (V6T2 || !Thumb)",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::And, &[Call(B::Not, &[On(0)]), Call(B::Or, &[On(5), Call(B::Not, &[On(9)])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SDIV), Subject::Opcode(G_UDIV)], rules: &[
        Rule::new("arm.td", 122, "legal for [s32] if if Thumb then HWDivThumb else HWDivARM",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::If, &[On(9), On(10), On(11)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SHL), Subject::Opcode(G_LSHR), Subject::Opcode(G_ASHR)], rules: &[
        Rule::new("arm.td", 125, "legal for [(s32, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ICMP)], rules: &[
        Rule::new("arm.td", 128, "legal for [s1] * [s32, p0]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]), Call(B::Product, &[
                      Call(B::List, &[Ty(Type::scalar(1))]),
                      Call(B::List, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ)], rules: &[
        Rule::new("arm.td", 131, "legal for [(s32, s32)] if if Thumb then V6T2 else V5T",
            Step::Legal, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]),
                  Call(B::If, &[On(9), On(5), On(2)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_CTLZ_ZERO_UNDEF)], rules: &[
        Rule::new("arm.td", 134,
            "libcall for [(s32, s32)] if !legal(G_CTLZ, s32, s32) && has_libcall(opcode, s32, s32)",
            Step::Libcall, Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]), Call(B::And, &[
                      Call(B::Not, &[Call(B::IsLegal, &[Op(G_CTLZ), Ty(Type::scalar(32)), Ty(Type::scalar(32))])]),
                      Call(B::HasLibcall,
                        &[Call(B::CurrentOpcode, &[]), Ty(Type::scalar(32)), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BSWAP)], rules: &[
        Rule::new("arm.td", 137, "legal for [s32] if V6 && !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::And, &[On(3), Call(B::Not, &[On(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_BITREVERSE)], rules: &[
        Rule::new("arm.td", 140, "legal for [s32] if V6T2 && !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]),
                  Call(B::And, &[On(5), Call(B::Not, &[On(0)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCONSTANT)], rules: &[
        Rule::new("arm.td", 147, "legal for Floats if !ExecuteOnly",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::Not, &[On(20)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FADD), Subject::Opcode(G_FSUB), Subject::Opcode(G_FMUL),
          Subject::Opcode(G_FDIV), Subject::Opcode(G_FNEG)], rules: &[
        Rule::new("arm.td", 150, "legal for Floats",
            Step::Legal, Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FSQRT), Subject::Opcode(G_FABS)], rules: &[
        Rule::new("arm.td", 153, "legal for Floats if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FMA)], rules: &[
        Rule::new("arm.td", 156, "legal for Floats if VFP4SP",
            Step::Legal, Call(B::And, &[Call(B::In, &[TypeAt(0), Use(&D_FLOATS, &[])]), On(15)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FCMP)], rules: &[
        Rule::new("arm.td", 159, "lower if imm(0) in [fcmp_false, fcmp_true]",
            Step::Lower(Method::Usual),
              Call(B::In, &[Call(B::Immediate, &[Int(0)]), Call(B::List, &[Int(0), Int(15)])])),
        Rule::new("arm.td", 160, "legal for [s1] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(1))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPEXT), Subject::Opcode(G_FPTRUNC)], rules: &[
        Rule::new("arm.td", 163, "legal for Floats * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FPTOSI), Subject::Opcode(G_FPTOUI)], rules: &[
        Rule::new("arm.td", 167,
            "widen type1 to s64 for [(s32, s32)] if LlvmSelector && NeonForSingles && s64 in Floats",
            Step::Widen(1, Ty(Type::scalar(64))), Call(B::And, &[Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Ty(Type::scalar(32))])])]), Call(B::And,
                    &[Call(B::And, &[On(0), On(19)]), Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])])])])),
        Rule::new("arm.td", 168, "legal for [s32] * Floats",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Call(B::List, &[Ty(Type::scalar(32))]), Use(&D_FLOATS, &[]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_SITOFP), Subject::Opcode(G_UITOFP)], rules: &[
        Rule::new("arm.td", 171, "legal for Floats * [s32]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::Product, &[Use(&D_FLOATS, &[]), Call(B::List, &[Ty(Type::scalar(32))]), Int(1)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTR_ADD), Subject::Opcode(G_INTTOPTR)], rules: &[
        Rule::new("memory.td", 4, "legal for [(p0, s32)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Call(B::Pointer, &[Int(0)]), Ty(Type::scalar(32))])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_PTRTOINT)], rules: &[
        Rule::new("memory.td", 7, "legal for [(s32, p0)]",
            Step::Legal, Call(B::In, &[Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                  Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])])])),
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
        Rule::new("memory.td", 25, "bitcast type0 to s32 if type0 == p0 && mem.atomic && LlvmSelector",
            Step::Bitcast(0, Ty(Type::scalar(32))), Call(B::And, &[
                  Call(B::And, &[Call(B::Equal, &[TypeAt(0), Call(B::Pointer, &[Int(0)])]), Call(B::IsAtomic, &[])]),
                  On(0)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 36, "widen type0 to s32 if type0.bits < 32",
            Step::Widen(0, Ty(Type::scalar(32))), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                              Call(B::And, &[Call(B::And, &[
                                      Call(B::And, &[On(0), Call(B::Or, &[On(5), Call(B::Not, &[On(9)])])]),
                                      Call(B::IsAtomic, &[])]), Use(&D_IS_PLAIN, &[])]), Use(&D_IS_ALIGNED, &[])]),
                          Call(B::IsScalar, &[TypeAt(0)])]),
                      Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Int(32)])]),
                  Call(B::Less, &[Call(B::Bits, &[TypeAt(0)]), Int(32)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD)], rules: &[
        Rule::new("memory.td", 39, "emit (\"%1:gprnopc(p0) = COPY {0}; %0:rgpr(s32) = \" + access(\"LDR\", \"\") + \" \
            :: {memory}\") for [(s32, p0)]",
            Step::Emit(Call(B::Join, &[Call(B::Join,
                      &[Str("%1:gprnopc(p0) = COPY {0}; %0:rgpr(s32) = "), Use(&D_ACCESS, &[Str("LDR"), Str("")])]),
                    Str(" :: {memory}")])), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::And, &[On(0), Call(B::Or, &[On(5), Call(B::Not, &[On(9)])])]),
                                      Call(B::IsAtomic, &[])]), Use(&D_IS_PLAIN, &[])]), Use(&D_IS_ALIGNED, &[])]),
                          Call(B::IsScalar, &[TypeAt(0)])]),
                      Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Int(32)])]), Call(B::In, &[
                      Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 42, "emit (\"%1:gprnopc(p0) = COPY {1}; %2:rgpr(s32) = COPY {0}; \" + access(\"STR\", \
            \"%2, \") + \" :: {memory}\") for [(s32, p0)]",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[Str("%1:gprnopc(p0) = COPY {1}; %2:rgpr(s32) = COPY {0}; "),
                        Use(&D_ACCESS, &[Str("STR"), Str("%2, ")])]), Str(" :: {memory}")])), Call(B::And, &[
                  Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                      Call(B::And, &[On(0), Call(B::Or, &[On(5), Call(B::Not, &[On(9)])])]),
                                      Call(B::IsAtomic, &[])]), Use(&D_IS_PLAIN, &[])]), Use(&D_IS_ALIGNED, &[])]),
                          Call(B::IsScalar, &[TypeAt(0)])]),
                      Call(B::LessOrEqual, &[Call(B::MemoryBits, &[]), Int(32)])]), Call(B::In, &[
                      Call(B::Tuple, &[TypeAt(0), TypeAt(1)]),
                      Call(B::List, &[Call(B::Tuple, &[Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_LOAD), Subject::Opcode(G_STORE)], rules: &[
        Rule::new("memory.td", 47,
            "legal if is_plain && is_aligned && type0 in [s8, s16, s32, p0] && mem.bits == type0.bits",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Use(&D_IS_PLAIN, &[]), Use(&D_IS_ALIGNED, &[])]),
                      Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(8)), Ty(Type::scalar(16)),
                              Ty(Type::scalar(32)), Call(B::Pointer, &[Int(0)])])])]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Call(B::Bits, &[TypeAt(0)])])])),
        Rule::new("memory.td", 48,
            "legal if is_plain && type0 in Doubles && mem.bits == 64 && mem.align >= 4 && !mem.atomic",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Use(&D_IS_PLAIN, &[]), Call(B::In, &[TypeAt(0), Use(&D_DOUBLES, &[])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(64)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]),
                  Call(B::Not, &[Call(B::IsAtomic, &[])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ZEXTLOAD), Subject::Opcode(G_SEXTLOAD)], rules: &[
        Rule::new("memory.td", 51,
            "legal if !LlvmSelector && is_plain && is_aligned && type0 == s32 && mem.bits in [8, 16]",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And,
                        &[Call(B::And, &[Call(B::Not, &[On(0)]), Use(&D_IS_PLAIN, &[])]), Use(&D_IS_ALIGNED, &[])]),
                      Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                  Call(B::In, &[Call(B::MemoryBits, &[]), Call(B::List, &[Int(8), Int(16)])])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 62, "lower with_fences if is_ordered",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(false)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                              Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]), Use(&D_IS_ORDERED, &[])])),
        Rule::new("memory.td", 63, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(false)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                              Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 64,
            "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }",
            Step::Rewrite(&P1), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(false)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                              Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 62, "lower with_fences if is_ordered",
            Step::Lower(Method::WithFences), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(true)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                              Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]), Use(&D_IS_ORDERED, &[])])),
        Rule::new("memory.td", 63, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(true)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                              Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]), Call(B::Not, &[On(0)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_ATOMIC_CMPXCHG)], rules: &[
        Rule::new("memory.td", 64,
            "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }",
            Step::Rewrite(&P2), Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                                  Call(B::And, &[Call(B::Equal, &[On(9), Bool(true)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                              Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                          Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
                      Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]),
                  Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 71, "lower (_, 0) => MEMBARRIER()",
            Step::Rewrite(&P3), Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_FENCE)], rules: &[
        Rule::new("memory.td", 73, "legal if !LlvmSelector",
            Step::Legal, Call(B::And, &[On(7), Call(B::Not, &[On(0)])])),
        Rule::new("memory.td", 74, "emit (\"t2DMB \" + (if MClass then \"15, \" else \"11, \") + Always) if Thumb",
            Step::Emit(Call(B::Join, &[
                    Call(B::Join, &[Str("t2DMB "), Call(B::If, &[On(6), Str("15, "), Str("11, ")])]),
                    Use(&D_ALWAYS, &[])])), Call(B::And, &[On(7), On(9)])),
        Rule::new("memory.td", 75, "emit \"DMB 11\"",
            Step::Emit(Str("DMB 11")), On(7)),
        Rule::new("memory.td", 77, "emit (\"%2:_(s32) = G_CONSTANT i32 0; %1:gpr(s32) = COPY %2; MCR 15, 0, %1, 7, 10, \
            5, \" + Always) if V6 && !Thumb",
            Step::Emit(Call(B::Join, &[
                    Str("%2:_(s32) = G_CONSTANT i32 0; %1:gpr(s32) = COPY %2; MCR 15, 0, %1, 7, 10, 5, "),
                    Use(&D_ALWAYS, &[])])), Call(B::And, &[On(3), Call(B::Not, &[On(9)])])),
        Rule::new("memory.td", 78, "libcall",
            Step::Libcall, Bool(true)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldrex")], rules: &[
        Rule::new("memory.td", 89, "emit exclusive_load(\"LDREX\")",
            Step::Emit(Use(&D_EXCLUSIVE_LOAD, &[Str("LDREX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.ldaex")], rules: &[
        Rule::new("memory.td", 90, "emit exclusive_load(\"LDAEX\")",
            Step::Emit(Use(&D_EXCLUSIVE_LOAD, &[Str("LDAEX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.strex")], rules: &[
        Rule::new("memory.td", 91, "emit exclusive_store(\"STREX\")",
            Step::Emit(Use(&D_EXCLUSIVE_STORE, &[Str("STREX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.stlex")], rules: &[
        Rule::new("memory.td", 92, "emit exclusive_store(\"STLEX\")",
            Step::Emit(Use(&D_EXCLUSIVE_STORE, &[Str("STLEX")])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.clrex")], rules: &[
        Rule::new("memory.td", 93, "emit (if Thumb then \"t2CLREX \" + Always else \"CLREX\")",
            Step::Emit(Call(B::If, &[On(9), Call(B::Join, &[Str("t2CLREX "), Use(&D_ALWAYS, &[])]), Str("CLREX")])),
              On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.dmb")], rules: &[
        Rule::new("memory.td", 95, "emit (if Thumb then \"t2DMB 15, \" + Always else \"DMB 15\")",
            Step::Emit(Call(B::If, &[On(9), Call(B::Join, &[Str("t2DMB 15, "), Use(&D_ALWAYS, &[])]), Str("DMB 15")])),
              On(0)),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.mcr")], rules: &[
        Rule::new("memory.td", 96,
            "emit (\"%1:gpr = COPY {2}; \" + Prefix + \"MCR {0}, {1}, %1, {3}, {4}, {5}, \" + Always)",
            Step::Emit(Call(B::Join, &[Call(B::Join, &[
                        Call(B::Join, &[Str("%1:gpr = COPY {2}; "), Use(&D_PREFIX, &[])]),
                        Str("MCR {0}, {1}, %1, {3}, {4}, {5}, ")]), Use(&D_ALWAYS, &[])])), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("system.td", 19, "lower (code) => tUDF(code) if Thumb && code in 0..256",
            Step::Rewrite(&P4), Call(B::And, &[On(0), On(9)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_UBSANTRAP)], rules: &[
        Rule::new("system.td", 20, "lower (code) => UDF(256 + code) if !Thumb && code in 0..256",
            Step::Rewrite(&P5), Call(B::And, &[On(0), Call(B::Not, &[On(9)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRAP)], rules: &[
        Rule::new("system.td", 23, "rewrite () => tTRAP() if Thumb",
            Step::Rewrite(&P6), Call(B::And, &[On(0), On(9)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_TRAP)], rules: &[
        Rule::new("system.td", 24, "rewrite () => TRAP()",
            Step::Rewrite(&P7), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 27, "rewrite () => tBKPT(0) if Thumb && V5T",
            Step::Rewrite(&P8), Call(B::And, &[Call(B::And, &[On(0), On(9)]), On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 28, "rewrite () => BKPT(0) if V5T",
            Step::Rewrite(&P9), Call(B::And, &[On(0), On(2)])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 29, "rewrite () => UDF(16) if !Thumb",
            Step::Rewrite(&P10), Call(B::And, &[On(0), Call(B::Not, &[On(9)])])),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_DEBUGTRAP)], rules: &[
        Rule::new("system.td", 30, "unsupported \"Thumb has no breakpoint before version 5\"",
            Step::Unsupported("Thumb has no breakpoint before version 5"), On(0)),
    ] },
    RuleList { subjects: &[Subject::Opcode(G_GET_ROUNDING)], rules: &[
        Rule::new("system.td", 37, "emit (read_fpscr + \"%3:_(s32) = G_CONSTANT i32 3; %4:_(s32) = G_LSHR %1, %2; \
            %5:_(s32) = G_SUB %4, %3; %0:_(s32) = G_AND %5, %3\") for [s32] if has_fp_registers",
            Step::Emit(Call(B::Join, &[Use(&D_READ_FPSCR, &[]), Str("%3:_(s32) = G_CONSTANT i32 3; %4:_(s32) = G_LSHR \
                      %1, %2; %5:_(s32) = G_SUB %4, %3; %0:_(s32) = G_AND %5, %3")])), Call(B::And,
                &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), Use(&D_HAS_FP_REGISTERS, &[])])),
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
                        Use(&D_ALWAYS, &[])]), Str(", implicit-def $fpscr")])), Call(B::And,
                &[Call(B::In, &[TypeAt(0), Call(B::List, &[Ty(Type::scalar(32))])]), Use(&D_HAS_FP_REGISTERS, &[])])),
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
            Step::Emit(Use(&D_READ_COPROCESSOR, &[Str("%0"), Str("13, 0, 2")])), On(110)),
        Rule::new("system.td", 61, "emit read_coprocessor(\"%0\", \"13, 0, 3\") if InTpidruro",
            Step::Emit(Use(&D_READ_COPROCESSOR, &[Str("%0"), Str("13, 0, 3")])), On(111)),
        Rule::new("system.td", 62, "emit read_coprocessor(\"%0\", \"13, 0, 4\") if InTpidrprw",
            Step::Emit(Use(&D_READ_COPROCESSOR, &[Str("%0"), Str("13, 0, 4")])), On(112)),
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
              Call(B::And, &[Use(&D_IS_ELF, &[]), Call(B::Not, &[On(105)])])),
    ] },
    RuleList { subjects: &[Subject::Intrinsic("llvm.arm.qadd"), Subject::Intrinsic("llvm.arm.qsub"),
          Subject::Intrinsic("llvm.arm.smul*"), Subject::Intrinsic("llvm.arm.smlab*"),
          Subject::Intrinsic("llvm.arm.smlat*"), Subject::Intrinsic("llvm.arm.smlaw*"),
          Subject::Intrinsic("llvm.arm.neon.vhadd*"), Subject::Intrinsic("llvm.arm.neon.vrhadd*")], rules: &[
        Rule::new("intrinsics.td", 33, "lower",
            Step::Lower(Method::Usual), On(0)),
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
          Subject::Intrinsic("llvm.type.*"), Subject::Intrinsic("llvm.va_copy"), Subject::Intrinsic("llvm.xray.*"),
          Subject::Intrinsic("llvm.arm.*")], rules: &[
        Rule::new("generic-intrinsics.td", 19,
            "unsupported \"no lowering is known for this intrinsic, and LLVM's selector does not take it\"",
            Step::Unsupported("no lowering is known for this intrinsic, and LLVM's selector does not take it"), On(0)),
    ] },
];

static PATTERNS: &[&Pattern] = &[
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
];

static D_ALWAYS: Definition = Definition { name: "Always", body: Str("14, $noreg") };
static D_CALLEE: Definition = Definition { name: "Callee",
    body: Call(B::If, &[On(106), Str("%0:gprnoip"), Call(B::If, &[On(2), Str("%0:gprnopc"), Str("%0:tgpr")])]) };
static D_BRANCH: Definition = Definition { name: "Branch", body: Call(B::If, &[On(106), Call(B::If, &[On(9),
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
    body: Call(B::And, &[On(5), Call(B::Not, &[Call(B::Or, &[On(92), On(108)])])]) };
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
static D_HAS_EXCLUSIVES: Definition = Definition { name: "has_exclusives",
    body: Call(B::If, &[Call(B::Not, &[On(9)]), On(3), Call(B::If, &[On(6), On(4), Call(B::And, &[On(5), On(7)])])]) };
static D_SYNCATOMICS: Definition = Definition { name: "SyncAtomics", body: Call(B::If, &[Use(&D_HAS_EXCLUSIVES, &[]),
        Call(B::List, &[]), Call(B::If, &[
            Call(B::Or, &[Call(B::Or, &[On(82), On(109)]), Call(B::And, &[On(3), Call(B::Not, &[On(6)])])]),
            Call(B::List, &[Int(8), Int(16), Int(32)]), Call(B::List, &[])])]) };
static D_IS_ODD_VECTOR: Definition = Definition { name: "is_odd_vector", body: Call(B::And, &[
        Call(B::IsVector, &[Bound(0)]), Call(B::Not, &[Call(B::And, &[Call(B::And,
                  &[On(16), Call(B::In, &[Call(B::Bits, &[Bound(0)]), Call(B::List, &[Int(64), Int(128)])])]),
                Call(B::In,
                  &[Call(B::Width, &[Bound(0)]), Call(B::List, &[Int(8), Int(16), Int(32), Int(64)])])])])]) };
static D_ODDVECTOR: Definition = Definition { name: "OddVector",
    body: Str("how llc passes this vector of IR is not described") };
static D_HAS_FP_REGISTERS: Definition = Definition { name: "has_fp_registers", body: Call(B::And, &[
        Call(B::And, &[On(12), Call(B::Not, &[Call(B::Or, &[On(17), On(38)])])]),
        Call(B::Or, &[On(5), Call(B::Not, &[On(9)])])]) };
static D_HAS_MOVT: Definition = Definition { name: "has_movt",
    body: Call(B::And, &[On(5), Call(B::Or, &[Call(B::Not, &[On(21)]), On(20)])]) };
static D_SPANS: Definition = Definition { name: "spans", body: Call(B::Or, &[Call(B::Equal, &[Bound(1), Int(0)]),
        Call(B::Less, &[Call(B::ShiftRight, &[Bound(1),
                Call(B::BitAnd, &[Call(B::TrailingZeros, &[Bound(1)]), Call(B::BitXor, &[Int(1), Int(-1)])])]),
            Call(B::ShiftLeft, &[Int(1), Bound(0)])])]) };
static D_IS_CHEAP: Definition = Definition { name: "is_cheap", body: Call(B::Or, &[
        Use(&D_SPANS, &[Call(B::BitAnd, &[Bound(0), Call(B::Ones, &[Int(32)])]), Int(16)]), Use(&D_SPANS,
          &[Call(B::BitAnd, &[Call(B::BitXor, &[Bound(0), Int(-1)]), Call(B::Ones, &[Int(32)])]), Int(8)])]) };
static P0: Pattern = Pattern::new(("arm.td", 75, "lower () => G_CONSTANT(0) if LlvmSelector && type0.is_scalar"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[] },
    ], guard: Call(B::And, &[On(0), Call(B::IsScalar, &[TypeAt(0)])]), condition: Bool(true) },
    RightSide { steps: &[
    ], results: &[Source::Constant(TypeAt(0), Int(0))] });
static D_FLOATS: Definition = Definition { name: "Floats", body: Call(B::If, &[
        Call(B::Or, &[Call(B::Not, &[Use(&D_HAS_FP_REGISTERS, &[])]), Call(B::Not, &[On(14)])]), Call(B::List, &[]),
        Call(B::If, &[On(13), Call(B::List, &[Ty(Type::scalar(32)), Ty(Type::scalar(64))]),
            Call(B::List, &[Ty(Type::scalar(32))])])]) };
static D_DOUBLES: Definition = Definition { name: "Doubles", body: Call(B::If, &[
        Call(B::In, &[Ty(Type::scalar(64)), Use(&D_FLOATS, &[])]), Call(B::List, &[Ty(Type::scalar(64))]),
        Call(B::List, &[])]) };
static D_IS_ELF: Definition = Definition { name: "is_elf",
    body: Call(B::Not, &[Call(B::Or, &[On(86), Use(&D_IS_ANY_WINDOWS, &[])])]) };
static D_IS_ORDERED: Definition = Definition { name: "is_ordered", body: Call(B::Or, &[Call(B::Or,
          &[Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(3)]), Call(B::AtLeast, &[Call(B::Ordering, &[]), Int(4)])]),
        Call(B::AtLeast, &[Call(B::FailureOrdering, &[]), Int(3)])]) };
static D_IS_ALIGNED: Definition = Definition { name: "is_aligned", body: Call(B::Or, &[
        Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Call(B::MemoryBytes, &[])]), Call(B::And, &[Call(B::And,
              &[Call(B::And, &[On(3), Call(B::Or, &[On(5), Call(B::Not, &[On(9)])])]), Call(B::Not, &[On(18)])]),
            Call(B::Not, &[Call(B::IsAtomic, &[])])])]) };
static D_IS_PLAIN: Definition = Definition { name: "is_plain", body: Call(B::And, &[Call(B::And, &[
            Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])]),
            Call(B::Not, &[Call(B::IsVector, &[Call(B::MemoryType, &[])])])]),
        Call(B::Not, &[Use(&D_IS_ORDERED, &[])])]) };
static D_SIZE: Definition = Definition { name: "Size", body: Call(B::If, &[
        Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(8)]), Str("B"),
        Call(B::If, &[Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(16)]), Str("H"), Str("")])]) };
static D_ACCESS: Definition = Definition { name: "access", body: Call(B::If, &[On(9), Call(B::Join, &[Call(B::Join, &[
                Call(B::Join, &[Call(B::Join,
                      &[Call(B::Join, &[Call(B::Join, &[Str("t2"), Bound(1)]), Use(&D_SIZE, &[])]), Str("i12 ")]),
                    Bound(0)]), Str("%1, 0, ")]), Use(&D_ALWAYS, &[])]), Call(B::If, &[
            Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(16)]), Call(B::Join, &[Call(B::Join,
                  &[Call(B::Join, &[Call(B::Join, &[Bound(1), Str("H ")]), Bound(0)]), Str("%1, $noreg, 0, ")]),
                Use(&D_ALWAYS, &[])]), Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                      &[Call(B::Join, &[Call(B::Join, &[Bound(1), Use(&D_SIZE, &[])]), Str("i12 ")]), Bound(0)]),
                    Str("%1, 0, ")]), Use(&D_ALWAYS, &[])])])]) };
static P1: Pattern = Pattern::new(("memory.td", 64,
      "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }"),
    Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 0 },
          Slot { name: "new", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[On(9), Bool(false)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                      Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
              Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("CMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), Ty(Type::scalar(32))],
            operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static P2: Pattern = Pattern::new(("memory.td", 64,
      "rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old }"),
    Role::Rewrite,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "address", kind: SlotKind::Register, class: 1 },
          Slot { name: "expected", kind: SlotKind::Register, class: 0 },
          Slot { name: "new", kind: SlotKind::Register, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                          Call(B::And, &[Call(B::Equal, &[On(9), Bool(true)]), Use(&D_HAS_EXCLUSIVES, &[])]),
                          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]),
                      Call(B::Equal, &[TypeAt(1), Call(B::Pointer, &[Int(0)])])]),
                  Call(B::Equal, &[Call(B::MemoryBits, &[]), Int(32)])]),
              Call(B::GreaterOrEqual, &[Call(B::MemoryAlign, &[]), Int(4)])]),
          Call(B::Equal, &[TypeAt(0), Ty(Type::scalar(32))])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("tCMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[TypeAt(0), Ty(Type::scalar(32))],
            operands: &[Source::Slot(1), Source::Slot(2), Source::Slot(3)] },
    ], results: &[Source::Built(0)] });
static P3: Pattern = Pattern::new(("memory.td", 71, "lower (_, 0) => MEMBARRIER()"), Role::Lower,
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
static D_EXCLUSIVE_LOAD: Definition = Definition { name: "exclusive_load", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                          &[Call(B::Join, &[Str("%1:rgpr = COPY {0}; %0:rgpr = "), Use(&D_PREFIX, &[])]), Bound(0)]),
                        Use(&D_SIZE, &[])]), Str(" %1, ")]), Call(B::If, &[Call(B::And,
                      &[On(9), Call(B::Equal, &[Call(B::Join, &[Bound(0), Use(&D_SIZE, &[])]), Str("LDREX")])]),
                    Str("0, "), Str("")])]), Use(&D_ALWAYS, &[])]), Str(" :: {memory}")]) };
static D_EXCLUSIVE_STORE: Definition = Definition { name: "exclusive_store", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join,
                              &[Str("%1:rgpr = COPY {1}; %2:rgpr = COPY {0}; %0:rgpr = "), Use(&D_PREFIX, &[])]),
                            Bound(0)]), Use(&D_SIZE, &[])]), Str(" %2, %1, ")]), Call(B::If, &[Call(B::And,
                      &[On(9), Call(B::Equal, &[Call(B::Join, &[Bound(0), Use(&D_SIZE, &[])]), Str("STREX")])]),
                    Str("0, "), Str("")])]), Use(&D_ALWAYS, &[])]), Str(" :: {memory}")]) };
static P4: Pattern = Pattern::new(("system.td", 19, "lower (code) => tUDF(code) if Thumb && code in 0..256"),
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
static P5: Pattern = Pattern::new(("system.td", 20, "lower (code) => UDF(256 + code) if !Thumb && code in 0..256"),
    Role::Lower,
    LeftSide { slots: &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[0] },
    ], guard: Call(B::And, &[On(0), Call(B::Not, &[On(9)])]),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(0), Int(256)])]) },
    RightSide { steps: &[
        Build { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Immediate(Call(B::Add, &[Int(256), Call(B::ValueOf, &[Int(0)])]))] },
    ], results: &[] });
static P6: Pattern = Pattern::new(("system.td", 23, "rewrite () => tTRAP() if Thumb"), Role::Rewrite,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Call(B::And, &[On(0), On(9)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("tTRAP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P7: Pattern = Pattern::new(("system.td", 24, "rewrite () => TRAP()"), Role::Rewrite,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: On(0), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("TRAP"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[] },
    ], results: &[] });
static P8: Pattern = Pattern::new(("system.td", 27, "rewrite () => tBKPT(0) if Thumb && V5T"), Role::Rewrite,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Call(B::And, &[Call(B::And, &[On(0), On(9)]), On(2)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("tBKPT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(0))] },
    ], results: &[] });
static P9: Pattern = Pattern::new(("system.td", 28, "rewrite () => BKPT(0) if V5T"), Role::Rewrite,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Call(B::And, &[On(0), On(2)]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("BKPT"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Immediate(Int(0))] },
    ], results: &[] });
static P10: Pattern = Pattern::new(("system.td", 29, "rewrite () => UDF(16) if !Thumb"), Role::Rewrite,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Call(B::And, &[On(0), Call(B::Not, &[On(9)])]), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[], operands: &[Source::Immediate(Int(16))] },
    ], results: &[] });
static D_READ_FPSCR: Definition = Definition { name: "read_fpscr", body: Call(B::Join, &[
        Call(B::Join, &[Str("%1:gprnopc(s32) = VMRS "), Use(&D_ALWAYS, &[])]),
        Str(", implicit $fpscr; %2:_(s32) = G_CONSTANT i32 22; ")]) };
static D_READ_COPROCESSOR: Definition = Definition { name: "read_coprocessor", body: Call(B::Join, &[Call(B::Join, &[
            Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Call(B::Join, &[Bound(1), Str(":gprnopc(s32) = ")]),
                        Call(B::If, &[On(9), Str("t2MRC"), Str("MRC")])]), Str(" 15, 0, ")]), Bound(0)]), Str(", ")]),
        Use(&D_ALWAYS, &[])]) };
static P11: Pattern = Pattern::new(("machine.td", 12, "semantics () => G_FENCE(7, 0)"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("MEMBARRIER"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_FENCE), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Int(7)), Source::Immediate(Int(0))] },
    ], results: &[] });
static P12: Pattern = Pattern::new(("memory.td", 59, "semantics swap(address, expected, new) => \
      (G_ATOMIC_CMPXCHG<s32>(address, expected, new), G_IMPLICIT_DEF<s32>())"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 },
          Slot { name: "expected", kind: SlotKind::Register, class: 3 },
          Slot { name: "new", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("CMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(4)])])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(4)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: &[] },
    ], results: &[Source::Built(0), Source::Built(1)] });
static P13: Pattern = Pattern::new(("memory.td", 59, "semantics swap(address, expected, new) => \
      (G_ATOMIC_CMPXCHG<s32>(address, expected, new), G_IMPLICIT_DEF<s32>())"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "", kind: SlotKind::Result, class: 1 },
          Slot { name: "address", kind: SlotKind::Register, class: 2 },
          Slot { name: "expected", kind: SlotKind::Register, class: 3 },
          Slot { name: "new", kind: SlotKind::Register, class: 4 }], nodes: &[
        Node { head: Head::Target("tCMP_SWAP_32"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0, 1], operands: &[2, 3, 4] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(4)])])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ATOMIC_CMPXCHG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2), Source::Slot(3), Source::Slot(4)] },
        Build { head: Head::Generic(G_IMPLICIT_DEF), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(1)])], operands: &[] },
    ], results: &[Source::Built(0), Source::Built(1)] });
static P14: Pattern = Pattern::new(("system.td", 4, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("TRAP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P15: Pattern = Pattern::new(("system.td", 4, "semantics () => G_TRAP()"), Role::Semantics,
    LeftSide { slots: &[], nodes: &[
        Node { head: Head::Target("tTRAP"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_TRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P16: Pattern = Pattern::new(("system.td", 7, "semantics (_) => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Target("BKPT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P17: Pattern = Pattern::new(("system.td", 7, "semantics (_) => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Target("tBKPT"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P18: Pattern = Pattern::new(("system.td", 10, "semantics (code) => G_UBSANTRAP(code)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "code", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Target("tUDF"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[Source::Immediate(Call(B::ValueOf, &[Int(0)]))] },
    ], results: &[] });
static P19: Pattern = Pattern::new(("system.td", 14, "semantics (16) => G_DEBUGTRAP()"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::FixedImmediate(Int(16)), class: 0 }], nodes: &[
        Node { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true), condition: Bool(true) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_DEBUGTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[], operands: &[] },
    ], results: &[] });
static P20: Pattern = Pattern::new(("system.td", 15,
      "semantics (number) => G_UBSANTRAP(number - 256) if number in 256..512"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "number", kind: SlotKind::Immediate, class: 0 }], nodes: &[
        Node { head: Head::Target("UDF"), flags: Flags::from_bits_retain(0x0), has_one_use: false, commutes: false,
            results: &[], operands: &[0] },
    ], guard: Bool(true),
      condition: Call(B::In, &[Call(B::ValueOf, &[Int(0)]), Call(B::Range, &[Int(256), Int(512)])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UBSANTRAP), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[],
            operands: &[Source::Immediate(Call(B::Subtract, &[Call(B::ValueOf, &[Int(0)]), Int(256)]))] },
    ], results: &[] });
static P21: Pattern = Pattern::new(("intrinsics.td", 9, "semantics (x, y) => G_SADDSAT(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.qadd"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SADDSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P22: Pattern = Pattern::new(("intrinsics.td", 10, "semantics (x, y) => G_SSUBSAT(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.qsub"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SSUBSAT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P23: Pattern = Pattern::new(("intrinsics.td", 11, "semantics (x, y) => G_MUL(bottom(x), bottom(y))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulbb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(1), Source::Immediate(Int(16))] },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2), Source::Immediate(Int(16))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P24: Pattern = Pattern::new(("intrinsics.td", 12, "semantics (x, y) => G_MUL(bottom(x), top(y))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulbt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(1), Source::Immediate(Int(16))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P25: Pattern = Pattern::new(("intrinsics.td", 13, "semantics (x, y) => G_MUL(top(x), bottom(y))"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smultb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))] },
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2), Source::Immediate(Int(16))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P26: Pattern = Pattern::new(("intrinsics.td", 14, "semantics (x, y) => G_MUL(top(x), top(y))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smultt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(1), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])],
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(0)]), Int(16))] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Built(1)] },
    ], results: &[Source::Built(2)] });
static P27: Pattern = Pattern::new(("intrinsics.td", 15, "semantics (x, y) => by_word(x, bottom(y))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulwb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                      Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))]),
                      Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]), Call(B::Equal, &[
                  Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]),
                  Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])])]), Call(B::Equal, &[
              Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, &[
                  Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]),
                  Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SEXT_INREG), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(2)])],
            operands: &[Source::Slot(2), Source::Immediate(Int(16))] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(1), Source::Built(2)] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(3),
              Source::Constant(Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Int(16))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static P28: Pattern = Pattern::new(("intrinsics.td", 16, "semantics (x, y) => by_word(x, top(y))"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smulwt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[Call(B::And, &[
                      Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))]),
                      Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]), Call(B::Equal, &[
                  Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]),
                  Call(B::WithElement, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(64))])])]), Call(B::Equal, &[
              Call(B::TypeOf, &[Int(0)]), Call(B::WithElement, &[
                  Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]),
                  Ty(Type::scalar(32))])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(2)])],
            operands: &[Source::Slot(2), Source::Constant(Call(B::TypeOf, &[Int(2)]), Int(16))] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Slot(1)] },
        Build { head: Head::Generic(G_SEXT), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(0)] },
        Build { head: Head::Generic(G_MUL), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(1), Source::Built(2)] },
        Build { head: Head::Generic(G_ASHR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))])],
            operands: &[Source::Built(3),
              Source::Constant(Call(B::WithElement, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(64))]), Int(16))] },
        Build { head: Head::Generic(G_TRUNC), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(4)] },
    ], results: &[Source::Built(5)] });
static P29: Pattern = Pattern::new(("intrinsics.td", 18, "semantics (x, y, z) => G_ADD(int_arm_smulbb(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlabb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulbb"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static P30: Pattern = Pattern::new(("intrinsics.td", 19, "semantics (x, y, z) => G_ADD(int_arm_smulbt(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlabt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulbt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static P31: Pattern = Pattern::new(("intrinsics.td", 20, "semantics (x, y, z) => G_ADD(int_arm_smultb(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlatb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smultb"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static P32: Pattern = Pattern::new(("intrinsics.td", 21, "semantics (x, y, z) => G_ADD(int_arm_smultt(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlatt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smultt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static P33: Pattern = Pattern::new(("intrinsics.td", 22, "semantics (x, y, z) => G_ADD(int_arm_smulwb(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlawb"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulwb"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static P34: Pattern = Pattern::new(("intrinsics.td", 23, "semantics (x, y, z) => G_ADD(int_arm_smulwt(x, y), z)"),
    Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 },
          Slot { name: "z", kind: SlotKind::Register, class: 3 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.smlawt"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2, 3] },
    ], guard: Bool(true), condition: Call(B::And, &[Call(B::And, &[Call(B::And, &[
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(3)])]),
                  Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Ty(Type::scalar(32))])]),
              Call(B::Equal, &[Call(B::TypeOf, &[Int(1)]), Ty(Type::scalar(32))])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(2)]), Ty(Type::scalar(32))])]) },
    RightSide { steps: &[
        Build { head: Head::Intrinsic("llvm.arm.smulwt"), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
        Build { head: Head::Generic(G_ADD), flags: Flags::from_bits_retain(0x0), keeps_flags: false, is_aligned: false,
            types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Built(0), Source::Slot(3)] },
    ], results: &[Source::Built(1)] });
static P35: Pattern = Pattern::new(("intrinsics.td", 25, "semantics (x, y) => G_SAVGFLOOR(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vhadds"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P36: Pattern = Pattern::new(("intrinsics.td", 26, "semantics (x, y) => G_UAVGFLOOR(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vhaddu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UAVGFLOOR), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P37: Pattern = Pattern::new(("intrinsics.td", 27, "semantics (x, y) => G_SAVGCEIL(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vrhadds"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_SAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
static P38: Pattern = Pattern::new(("intrinsics.td", 28, "semantics (x, y) => G_UAVGCEIL(x, y)"), Role::Semantics,
    LeftSide { slots: &[Slot { name: "", kind: SlotKind::Result, class: 0 },
          Slot { name: "x", kind: SlotKind::Register, class: 1 },
          Slot { name: "y", kind: SlotKind::Register, class: 2 }], nodes: &[
        Node { head: Head::Intrinsic("llvm.arm.neon.vrhaddu"), flags: Flags::from_bits_retain(0x0), has_one_use: false,
            commutes: false, results: &[0], operands: &[1, 2] },
    ], guard: Bool(true), condition: Call(B::And, &[
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(1)])]),
          Call(B::Equal, &[Call(B::TypeOf, &[Int(0)]), Call(B::TypeOf, &[Int(2)])])]) },
    RightSide { steps: &[
        Build { head: Head::Generic(G_UAVGCEIL), flags: Flags::from_bits_retain(0x0), keeps_flags: false,
            is_aligned: false, types: &[Call(B::TypeOf, &[Int(0)])], operands: &[Source::Slot(1), Source::Slot(2)] },
    ], results: &[Source::Built(0)] });
